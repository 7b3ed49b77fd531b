//! Remembering something about a player or an address for a while.
//!
//! This is our own because it must read tokio's clock, which the simulation pauses, and must tell
//! whether an allowance is used up without spending any of it.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use tokio::time::Instant;

pub const MINUTE: Duration = Duration::from_secs(60);

/// A value that lasts for a fixed time from its first use.
pub struct Window<V> {
    pub began: Instant,
    pub value: V,
}

/// A [`Window`] for each key. Those that have ended take no lasting room.
pub struct Windows<K, V> {
    length: Duration,
    open: HashMap<K, Window<V>>,
    sweep_at: usize,
}

impl<K: Hash + Eq, V> Windows<K, V> {
    pub fn new(length: Duration) -> Self {
        Self { length, open: HashMap::new(), sweep_at: 0 }
    }

    pub fn get(&mut self, key: &K) -> Option<&mut Window<V>> {
        self.open.get_mut(key).filter(|window| window.began.elapsed() < self.length)
    }

    /// The key's value, in a new window if its last has ended.
    pub fn value(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.sweep();
        let fresh = || Window { began: Instant::now(), value: V::default() };
        let window = self.open.entry(key).or_insert_with(fresh);
        if window.began.elapsed() >= self.length {
            *window = fresh();
        }
        &mut window.value
    }

    /// Begins a new window, whether or not the last has ended.
    pub fn restart(&mut self, key: K, value: V) {
        self.sweep();
        self.open.insert(key, Window { began: Instant::now(), value });
    }

    pub fn take(&mut self, key: &K) -> Option<V> {
        let window = self.open.remove(key)?;
        (window.began.elapsed() < self.length).then_some(window.value)
    }

    /// Only when the map has doubled, which keeps both its size and the work in proportion.
    fn sweep(&mut self) {
        if self.open.len() >= self.sweep_at {
            let now = Instant::now();
            self.open.retain(|_, window| now - window.began < self.length);
            self.sweep_at = 2 * self.open.len() + 64;
        }
    }
}
