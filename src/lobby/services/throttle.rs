//! Counting uses in a window of time, for one player or by address.
//!
//! These are our own because they must read tokio's clock, which the simulation pauses, and must
//! tell whether an allowance is used up without spending any of it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use tokio::time::Instant;

pub const MINUTE: Duration = Duration::from_secs(60);

/// Wrong codes, or wrong host keys, a minute for one address. A whole class may share it.
pub const WRONG_TRIES: u32 = 30;

/// How much was used in the window that began with its first use.
#[derive(Default)]
pub struct Allowance {
    until: Option<Instant>,
    used: u32,
}

impl Allowance {
    pub fn used(&self) -> u32 {
        match self.until {
            Some(until) if Instant::now() < until => self.used,
            _ => 0,
        }
    }

    pub fn spend(&mut self, amount: u32, window: Duration) {
        match self.used() {
            0 => *self = Self { until: Some(Instant::now() + window), used: amount },
            used => self.used = used.saturating_add(amount),
        }
    }
}

/// An allowance for each address, which reconnecting does not reset.
pub struct Throttle {
    /// `None` if it is turned off.
    limit: Option<u32>,
    window: Duration,
    used: HashMap<IpAddr, Allowance>,
    sweep_at: usize,
}

impl Throttle {
    pub fn new(limit: Option<u32>, window: Duration) -> Self {
        Self { limit, window, used: HashMap::new(), sweep_at: 0 }
    }

    pub fn is_shut(&self, address: IpAddr) -> bool {
        self.limit.is_some_and(|limit| self.used.get(&address).map_or(0, Allowance::used) >= limit)
    }

    /// Spends `amount`, unless the address has used up its allowance. Returns whether it did.
    pub fn spend(&mut self, address: IpAddr, amount: u32) -> bool {
        if self.limit.is_none() {
            return true;
        }
        if self.is_shut(address) {
            return false;
        }
        // Sweeping only when the map has doubled keeps both its size and the work in proportion.
        if self.used.len() >= self.sweep_at {
            self.used.retain(|_, allowance| allowance.used() > 0);
            self.sweep_at = 2 * self.used.len() + 64;
        }
        self.used.entry(address).or_default().spend(amount, self.window);
        true
    }
}
