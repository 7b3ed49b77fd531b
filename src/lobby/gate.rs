//! Which addresses may come in and how much each may do, and how often each limit was met.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;
use std::time::Duration;

use ipnet::IpNet;

use super::allowance::{MINUTE, Throttle};
use crate::config::Config;
use crate::model::Limit;
use crate::text::Dismissal;

/// Wrong tries a minute for one address. A whole class may share it.
const WRONG_TRIES: u32 = 30;

/// Bytes of chat a second from one address: more than a class can type, and too little to swamp
/// a listener, who would be dropped for falling behind.
const CHAT_BYTES: u32 = 64 * 1024;

/// New accounts in an hour, for each connection that an address may have.
const ACCOUNTS_PER_CONNECTION: u32 = 4;

pub struct Gate {
    pub bans: BTreeSet<IpAddr>,
    /// Wrong tries.
    pub codes: Throttle,
    pub keys: Throttle,
    pub chat: Throttle,
    /// Accounts and held seats are scarce and outlast a connection, so no address may take all.
    pub accounts: Throttle,
    pub held_seats: Throttle,
    allow: Vec<IpNet>,
    capacity: usize,
    per_address: Option<u32>,
    inside: HashMap<IpAddr, u32>,
    met: HashMap<Limit, u64>,
}

impl Gate {
    pub fn new(config: &Config, bans: Vec<IpAddr>) -> Self {
        let per_address = config.limits.connections_per_address;
        let accounts = per_address.map(|limit| limit.saturating_mul(ACCOUNTS_PER_CONNECTION));
        let chat = config.limits.chat_per_minute.map(|_| CHAT_BYTES);
        Self {
            bans: bans.into_iter().collect(),
            codes: Throttle::new(Some(WRONG_TRIES), MINUTE),
            keys: Throttle::new(Some(WRONG_TRIES), MINUTE),
            chat: Throttle::new(chat, Duration::from_secs(1)),
            accounts: Throttle::new(accounts, 60 * MINUTE),
            held_seats: Throttle::new(per_address, config.games.grace.unwrap_or_default()),
            allow: config.allow.clone(),
            capacity: config.limits.connections,
            per_address,
            inside: HashMap::new(),
            met: Default::default(),
        }
    }

    /// Lets one more in from `address`, while `connected` are here.
    pub fn admit(&mut self, address: IpAddr, connected: usize) -> Result<(), Dismissal> {
        let crowded = |limit| self.connections_from(address) >= limit;
        if !self.allow.is_empty() && !self.allow.iter().any(|net| net.contains(&address)) {
            Err(Dismissal::NotAllowed)
        } else if self.bans.contains(&address) {
            Err(Dismissal::Banned)
        } else if connected >= self.capacity {
            Err(Dismissal::ServerFull)
        } else if self.per_address.is_some_and(crowded) {
            Err(Dismissal::AddressFull)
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
        *self.met.entry(limit).or_default() += 1;
    }

    pub fn refusals(&self) -> Vec<(Limit, u64)> {
        Limit::ALL
            .iter()
            .map(|&limit| (limit, self.met.get(&limit).copied().unwrap_or(0)))
            .collect()
    }

    #[cfg(test)]
    pub fn inside(&self) -> usize {
        self.inside.values().sum::<u32>() as usize
    }
}
