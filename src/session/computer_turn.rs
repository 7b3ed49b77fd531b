//! Telling a long move of the computer's from an ordinary one.
//!
//! Lines wait out an ordinary move, so that a script gets the same game whenever its lines arrive.
//! Behind a long one, a player must still be able to talk, resign or leave.

use std::time::Duration;

use tokio::time::Instant;

const LONG_MOVE: Duration = Duration::from_secs(1);

/// How long the computer has been thinking, as one session sees it.
pub struct ComputerTurn {
    /// Zero if the computer's pause alone makes every move a long one.
    patience: Duration,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    NotItsTurn,
    Ordinary { until: Instant },
    Long,
}

impl ComputerTurn {
    pub fn new(pause: Duration) -> Self {
        let patience = if pause >= LONG_MOVE { Duration::ZERO } else { LONG_MOVE };
        Self { patience, state: State::NotItsTurn }
    }

    pub fn update(&mut self, is_thinking: bool, now: Instant) {
        if !is_thinking {
            self.state = State::NotItsTurn;
        } else if self.state == State::NotItsTurn {
            self.state = State::Ordinary { until: now + self.patience };
        }
        if self.deadline().is_some_and(|until| until <= now) {
            self.state = State::Long;
        }
    }

    pub fn is_long(&self) -> bool {
        self.state == State::Long
    }

    /// When the move under way becomes a long one.
    pub fn deadline(&self) -> Option<Instant> {
        match self.state {
            State::Ordinary { until } => Some(until),
            State::NotItsTurn | State::Long => None,
        }
    }
}
