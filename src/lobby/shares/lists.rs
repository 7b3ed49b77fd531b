//! Turns at long answers: `who all` and `games all`, each of which sorts the whole server, and a
//! contest's table.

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

/// How long each row of a table makes its address wait for the next table.
const TIME_A_ROW: Duration = Duration::from_micros(20);

/// When each address may next have a contest's table. A whole class asks for it at the same
/// moment, so nobody is refused.
pub struct TableTurns(Windows<IpAddr, Instant>);

impl TableTurns {
    pub fn new() -> Self {
        Self(Windows::new(MINUTE))
    }

    /// Returns how long it is until the asker's turn.
    pub fn book(&mut self, asker: &Asker, rows: usize) -> Duration {
        let now = Instant::now();
        let wait = self.0.get(&asker.address).map_or(Duration::ZERO, |next| next.value - now);
        self.0.restart(asker.address, now + wait + TIME_A_ROW * rows as u32);
        wait
    }
}
