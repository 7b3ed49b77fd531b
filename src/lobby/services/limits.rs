//! How many may come in, and how often each limit was met.

use std::collections::HashMap;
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
    pub address: IpAddr,
    pub opened: Instant,
    pub transport: Transport,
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

    pub fn admitted(&self, conn: ConnId) -> Option<&Admitted> {
        self.admitted.get(&conn)
    }

    pub fn connections_from(&self, address: IpAddr) -> u32 {
        self.from_address.get(&address).copied().unwrap_or(0)
    }

    /// Stops counting a connection. Doing so twice does no harm.
    pub fn release(&mut self, conn: ConnId) {
        let Some(Admitted { address, .. }) = self.admitted.remove(&conn) else { return };
        match self.connections_from(address) {
            0 | 1 => self.from_address.remove(&address),
            count => self.from_address.insert(address, count - 1),
        };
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
