//! The two limits on a session's timing: too fast, and too slow.
//!
//! These are our own because a session reads no clock: the time is passed in.

use std::time::Duration;

use tokio::time::Instant;

use crate::model::PlayTime;

/// Lines that may come at once before the pace applies.
const BURST: u32 = 200;

/// The idle warning comes this long before the end, or halfway through a short limit.
const IDLE_WARNING: Duration = Duration::from_secs(60);

/// A token bucket, kept as the time at which it will be full again.
pub struct Pace {
    interval: Duration,
    full_at: Instant,
    told: bool,
}

impl Pace {
    pub fn new(lines_per_second: Option<u32>, now: Instant) -> Self {
        let interval = lines_per_second.map_or(Duration::ZERO, |n| Duration::from_secs(1) / n);
        Self { interval, full_at: now, told: false }
    }

    /// Whether a line may run now.
    pub fn is_due(&mut self, now: Instant) -> bool {
        if self.full_at <= now {
            self.full_at = now;
            self.told = false;
        }
        self.full_at - now <= self.interval * (BURST - 1)
    }

    pub fn count_line(&mut self) {
        self.full_at += self.interval;
    }

    /// When the next line may run, if one may not now.
    pub fn next_line(&self) -> Instant {
        self.full_at.checked_sub(self.interval * (BURST - 1)).unwrap_or(self.full_at)
    }

    /// True once in each flood.
    pub fn should_warn(&mut self) -> bool {
        !std::mem::replace(&mut self.told, true)
    }
}

pub enum Idleness {
    Warning(Duration),
    Over,
}

/// How long a player has been silent without reason.
pub struct Idle {
    limit: Option<Duration>,
    /// `None` while the player has good reason to be silent.
    since: Option<PlayTime>,
    warned: bool,
}

impl Idle {
    pub fn new(limit: Option<Duration>) -> Self {
        Self { limit, since: None, warned: false }
    }

    pub fn restart(&mut self, now: PlayTime) {
        self.since = Some(now);
        self.warned = false;
    }

    /// Whether the player has had less than `least` to think since their last line, or their turn.
    pub fn is_sooner_than(&self, least: Duration, now: PlayTime) -> bool {
        self.since.is_some_and(|since| now.since(since) < least)
    }

    pub fn deadline(&self) -> Option<PlayTime> {
        let end = self.since? + self.limit?;
        Some(if self.warned { end } else { end - self.notice()? })
    }

    pub fn check(&mut self, excused: bool, now: PlayTime) -> Option<Idleness> {
        match self.since {
            _ if excused => self.since = None,
            None => self.restart(now),
            Some(_) => {}
        }
        self.deadline().filter(|&deadline| deadline <= now)?;
        if self.warned {
            return Some(Idleness::Over);
        }
        self.warned = true;
        self.notice().map(Idleness::Warning)
    }

    fn notice(&self) -> Option<Duration> {
        Some(IDLE_WARNING.min(self.limit? / 2))
    }
}
