//! Slots at long answers: `who all` and `games all`, each of which sorts the whole server, and a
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

/// How long each row of a table makes its address wait for the next table.
const TIME_A_ROW: Duration = Duration::from_micros(20);

/// When each address may next have one of each.
pub struct ListSlots {
    lists: Slots,
    tables: Slots,
}

impl ListSlots {
    pub fn new() -> Self {
        Self { lists: Slots(Windows::new(MINUTE)), tables: Slots(Windows::new(MINUTE)) }
    }

    /// Returns how long it is until the asker's slot.
    pub fn book(&mut self, asker: &Asker) -> Result<Duration, Refusal> {
        if self.lists.wait(asker.address) > LONGEST_WAIT {
            return Err(Refusal::ManyLists);
        }
        Ok(self.lists.take(asker.address, INTERVAL))
    }

    /// The same for a table. A whole class asks for it at the same moment, so nobody is refused.
    pub fn book_table(&mut self, asker: &Asker, rows: usize) -> Duration {
        self.tables.take(asker.address, TIME_A_ROW * rows as u32)
    }
}

/// When the slots that each address has booked are over.
struct Slots(Windows<IpAddr, Instant>);

impl Slots {
    fn wait(&mut self, address: IpAddr) -> Duration {
        self.0.get(&address).map_or(Duration::ZERO, |next| next.value - Instant::now())
    }

    /// Books a slot of `length`, and returns how long it is until that begins.
    fn take(&mut self, address: IpAddr, length: Duration) -> Duration {
        let wait = self.wait(address);
        self.0.restart(address, Instant::now() + wait + length);
        wait
    }
}
