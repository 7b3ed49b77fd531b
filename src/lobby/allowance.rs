//! Counting uses by the minute.

use std::time::Duration;

use tokio::time::Instant;

const MINUTE: Duration = Duration::from_secs(60);

/// How often something was done in the minute that began with its first use.
#[derive(Default)]
pub struct Allowance {
    since: Option<Instant>,
    used: u32,
}

impl Allowance {
    pub fn used(&self, now: Instant) -> u32 {
        match self.since {
            Some(since) if now < since + MINUTE => self.used,
            _ => 0,
        }
    }

    pub fn spend(&mut self, now: Instant) {
        self.used = self.used(now).saturating_add(1);
        if self.used == 1 {
            self.since = Some(now);
        }
    }
}
