//! Which addresses may come in and try secrets, and how often each limit was met.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;

use ipnet::IpNet;
use tokio::time::Instant;

use super::allowance::Allowance;
use crate::config::Config;
use crate::message::Limit;

/// Wrong tries a minute for one address. A whole class may share it.
const WRONG_TRIES: u32 = 30;

pub struct Gate {
    pub bans: BTreeSet<IpAddr>,
    pub codes: Throttle,
    pub keys: Throttle,
    allow: Vec<IpNet>,
    capacity: usize,
    per_address: Option<u32>,
    inside: HashMap<IpAddr, u32>,
    met: [u64; Limit::ALL.len()],
}

impl Gate {
    pub fn new(config: &Config, bans: Vec<IpAddr>) -> Self {
        Self {
            bans: bans.into_iter().collect(),
            codes: Throttle::default(),
            keys: Throttle::default(),
            allow: config.allow.clone(),
            capacity: config.limits.connections,
            per_address: config.limits.connections_per_address,
            inside: HashMap::new(),
            met: Default::default(),
        }
    }

    /// Lets one more in from `address`, while `connected` are here.
    pub fn admit(&mut self, address: IpAddr, connected: usize) -> Result<(), Limit> {
        let crowded = |limit| self.connections_from(address) >= limit;
        if !self.allow.is_empty() && !self.allow.iter().any(|net| net.contains(&address)) {
            Err(Limit::Allow)
        } else if self.bans.contains(&address) {
            Err(Limit::Ban)
        } else if connected >= self.capacity {
            Err(Limit::Connections)
        } else if self.per_address.is_some_and(crowded) {
            Err(Limit::PerAddress)
        } else {
            *self.inside.entry(address).or_default() += 1;
            Ok(())
        }
    }

    pub fn release(&mut self, address: IpAddr) {
        match self.connections_from(address) {
            ..=1 => self.inside.remove(&address),
            count => self.inside.insert(address, count - 1),
        };
    }

    pub fn connections_from(&self, address: IpAddr) -> u32 {
        self.inside.get(&address).copied().unwrap_or(0)
    }

    pub fn count(&mut self, limit: Limit) {
        self.met[limit as usize] += 1;
    }

    pub fn refusals(&self) -> Vec<(Limit, u64)> {
        Limit::ALL.iter().map(|row| row.0).zip(self.met).collect()
    }

    #[cfg(test)]
    pub fn inside(&self) -> usize {
        self.inside.values().sum::<u32>() as usize
    }
}

/// Wrong tries by address, so that reconnecting does not reset the count.
#[derive(Default)]
pub struct Throttle {
    wrong: HashMap<IpAddr, Allowance>,
    sweep_at: usize,
}

impl Throttle {
    pub fn is_shut(&self, address: IpAddr) -> bool {
        let used = |tries: &Allowance| tries.used(Instant::now());
        self.wrong.get(&address).map_or(0, used) >= WRONG_TRIES
    }

    pub fn wrong_try(&mut self, address: IpAddr) {
        let now = Instant::now();
        // Sweeping only when the map has doubled keeps both its size and the work in proportion.
        if self.wrong.len() >= self.sweep_at {
            self.wrong.retain(|_, tries| tries.used(now) > 0);
            self.sweep_at = 2 * self.wrong.len() + 64;
        }
        self.wrong.entry(address).or_default().spend(now);
    }
}
