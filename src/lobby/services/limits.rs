//! Who may come in, and how often each limit was met.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::time::Duration;

use ipnet::IpNet;
use tokio::time::Instant;
use tracing::info;

use crate::config::Config;
use crate::lobby::shares::Windows;
use crate::metrics::Metrics;
use crate::model::{ConnId, Limit, Transport};
use crate::text::Dismissal;

/// How many SSH handshakes an address may begin in that time: a whole hall at once, and about a
/// hundredth of the thread.
const HANDSHAKES: u32 = 256;
const HANDSHAKE_WINDOW: Duration = Duration::from_secs(10);

/// The limits that take the whole server to judge. A session enforces its own.
pub struct Limits {
    allow: Vec<IpNet>,
    capacity: usize,
    per_address: Option<u32>,
    /// Every connection that counts towards those two limits, with when it came; and how many
    /// there are from each address.
    admitted: HashMap<ConnId, (IpAddr, Instant)>,
    from_address: HashMap<IpAddr, u32>,
    handshakes: Windows<IpAddr, u32>,
    metrics: Metrics,
}

impl Limits {
    pub fn new(config: &Config, metrics: Metrics) -> Self {
        Self {
            allow: config.server.allow.clone(),
            capacity: config.limits.connections,
            per_address: config.limits.connections_per_address,
            admitted: HashMap::new(),
            from_address: HashMap::new(),
            handshakes: Windows::new(HANDSHAKE_WINDOW),
            metrics,
        }
    }

    /// Counts one more connection from `address`.
    pub fn admit(
        &mut self,
        conn: ConnId,
        address: IpAddr,
        transport: Transport,
        banned: bool,
    ) -> Result<(), Dismissal> {
        self.let_visit(address, banned)?;
        let from_there = self.connections_from(address);
        let dismissal = if self.admitted.len() >= self.capacity {
            Dismissal::ServerFull
        } else if self.per_address.is_some_and(|limit| from_there >= limit) {
            Dismissal::AddressFull
        } else if transport == Transport::Ssh && !self.allows_handshake(address) {
            Dismissal::ManyHandshakes
        } else {
            self.admitted.insert(conn, (address, Instant::now()));
            self.from_address.insert(address, from_there + 1);
            return Ok(());
        };
        self.turned_away(address, dismissal);
        Err(dismissal)
    }

    fn allows_handshake(&mut self, address: IpAddr) -> bool {
        let begun = self.handshakes.value(address);
        *begun = begun.saturating_add(1);
        self.per_address.is_none() || *begun <= HANDSHAKES
    }

    /// The part of admission that counts no connection.
    pub fn let_visit(&mut self, address: IpAddr, banned: bool) -> Result<(), Dismissal> {
        let dismissal = match (self.allows(address), banned) {
            (false, _) => Dismissal::NotAllowed,
            (true, true) => Dismissal::Banned,
            (true, false) => return Ok(()),
        };
        self.turned_away(address, dismissal);
        Err(dismissal)
    }

    pub fn turned_away(&mut self, address: IpAddr, dismissal: Dismissal) {
        let limit = Limit::behind_dismissal(dismissal);
        info!(%address, limit = limit.key(), "turned away");
        self.count(limit);
    }

    pub fn address_of(&self, conn: ConnId) -> Option<IpAddr> {
        self.admitted.get(&conn).map(|&(address, _)| address)
    }

    pub fn connections_from(&self, address: IpAddr) -> u32 {
        self.from_address.get(&address).copied().unwrap_or(0)
    }

    pub fn opened(&self, conn: ConnId) -> Option<Instant> {
        self.admitted.get(&conn).map(|&(_, opened)| opened)
    }

    /// Stops counting a connection. Doing so twice does no harm.
    pub fn release(&mut self, conn: ConnId) {
        let counted =
            self.admitted.remove(&conn).map(|(address, _)| self.from_address.entry(address));
        if let Some(Entry::Occupied(mut count)) = counted {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    pub fn count(&mut self, limit: Limit) {
        self.metrics.refusals(limit).inc();
    }

    pub fn counts(&self) -> Vec<(Limit, u64)> {
        Limit::ALL.iter().map(|&limit| (limit, self.metrics.refusals(limit).get())).collect()
    }

    fn allows(&self, address: IpAddr) -> bool {
        self.allow.is_empty() || self.allow.iter().any(|network| network.contains(&address))
    }

    /// The connections that are counted.
    #[cfg(test)]
    pub fn audit(&self) -> &HashMap<ConnId, (IpAddr, Instant)> {
        let by_address = self.from_address.values().sum::<u32>() as usize;
        assert_eq!(by_address, self.admitted.len(), "an address is miscounted");
        &self.admitted
    }
}
