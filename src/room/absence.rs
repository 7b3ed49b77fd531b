//! How long a seat is held for a person who has dropped.
//!
//! Their grace runs only while the game waits for their move. However that goes, the seat is held
//! no longer than their name is.

use std::time::Duration;

use crate::message::{HeldFor, Holding};
use crate::model::PlayTime;

/// One time away from a game.
#[derive(Clone, Copy)]
pub struct Absence {
    pub holding: Holding,
    /// The grace that it began with, and what was left of that when it last stopped.
    grace: Duration,
    left: Duration,
    running_since: Option<PlayTime>,
    longest_until: PlayTime,
}

impl Absence {
    /// Its grace is not running yet.
    pub fn new(holding: Holding, grace: Duration, now: PlayTime) -> Self {
        let longest_until = now + grace.max(Holding::LONGEST);
        Self { holding, grace, left: grace, running_since: None, longest_until }
    }

    /// Starts or stops the grace. Returns whether that is a change.
    pub fn set_running(&mut self, is_running: bool, now: PlayTime) -> bool {
        if is_running == self.running_since.is_some() {
            return false;
        }
        self.left = self.held_for(now).grace;
        self.running_since = is_running.then_some(now);
        true
    }

    pub fn held_for(&self, now: PlayTime) -> HeldFor {
        let run = self.running_since.map_or(Duration::ZERO, |since| now.since(since));
        HeldFor { grace: self.left.saturating_sub(run), is_running: self.running_since.is_some() }
    }

    pub fn grace_used(&self, now: PlayTime) -> Duration {
        self.grace - self.held_for(now).grace
    }

    pub fn seat_lost_at(&self) -> PlayTime {
        match self.running_since {
            Some(since) => self.longest_until.min(since + self.left),
            None => self.longest_until,
        }
    }
}
