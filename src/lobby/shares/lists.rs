//! Turns at `who all` and `games all`, each of which sorts the whole server.

use std::net::IpAddr;
use std::time::Duration;

use tokio::time::Instant;

use super::{Asker, MINUTE, Windows};
use crate::text::Refusal;

/// Between two lists for one address.
const INTERVAL: Duration = Duration::from_millis(40);
/// The asker's next lines wait too, so past this a refusal is kinder.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// When each address may next have one.
pub struct ListTurns(Windows<IpAddr, Instant>);

impl ListTurns {
    pub fn new() -> Self {
        Self(Windows::new(MINUTE))
    }

    /// Returns how long it is until the asker's turn.
    pub fn book(&mut self, asker: &Asker) -> Result<Duration, Refusal> {
        let now = Instant::now();
        let wait = self.0.get(&asker.address).map_or(Duration::ZERO, |next| next.value - now);
        if wait > LONGEST_WAIT {
            return Err(Refusal::ManyLists);
        }
        self.0.restart(asker.address, now + wait + INTERVAL);
        Ok(wait)
    }
}
