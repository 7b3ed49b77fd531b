//! How many may come in, and how often each limit was met.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::time::Duration;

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
    capacity: usize,
    per_address: Option<u32>,
    /// Every connection that counts towards those two limits, and how many there are from each
    /// address.
    admitted: HashMap<ConnId, Admitted>,
    from_address: HashMap<IpAddr, u32>,
    handshakes: Windows<IpAddr, u32>,
    metrics: Metrics,
}

pub struct Admitted {
    address: IpAddr,
    opened: Instant,
    transport: Transport,
}

impl Limits {
    pub fn new(config: &Config, metrics: Metrics) -> Self {
        Self {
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
    ) -> Result<(), Dismissal> {
        let from_there = self.connections_from(address);
        let dismissal = if self.admitted.len() >= self.capacity {
            Dismissal::ServerFull
        } else if self.per_address.is_some_and(|limit| from_there >= limit) {
            Dismissal::AddressFull
        } else if transport == Transport::Ssh && !self.allows_handshake(address) {
            Dismissal::ManyHandshakes
        } else {
            self.admitted.insert(conn, Admitted { address, opened: Instant::now(), transport });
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

    pub fn turned_away(&mut self, address: IpAddr, dismissal: Dismissal) {
        let limit = Limit::behind_dismissal(dismissal);
        info!(%address, limit = limit.key(), "turned away");
        self.count(limit);
    }

    pub fn address_of(&self, conn: ConnId) -> Option<IpAddr> {
        self.admitted.get(&conn).map(|admitted| admitted.address)
    }

    pub fn transport_of(&self, conn: ConnId) -> Option<Transport> {
        self.admitted.get(&conn).map(|admitted| admitted.transport)
    }

    pub fn connections_from(&self, address: IpAddr) -> u32 {
        self.from_address.get(&address).copied().unwrap_or(0)
    }

    pub fn opened(&self, conn: ConnId) -> Option<Instant> {
        self.admitted.get(&conn).map(|admitted| admitted.opened)
    }

    /// Stops counting a connection. Doing so twice does no harm.
    pub fn release(&mut self, conn: ConnId) {
        let counted = self.admitted.remove(&conn).map(|gone| self.from_address.entry(gone.address));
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

    /// The connections that are counted.
    #[cfg(test)]
    pub fn audit(&self) -> &HashMap<ConnId, Admitted> {
        let by_address = self.from_address.values().sum::<u32>() as usize;
        assert_eq!(by_address, self.admitted.len(), "an address is miscounted");
        &self.admitted
    }
}
