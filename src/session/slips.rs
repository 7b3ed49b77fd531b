//! Input that a person did not mean: a paste, or a move that was too late for its game.
//!
//! Both are guarded against only where the server echoes. Every line of a script is meant.

use std::time::Duration;

use tokio::time::Instant;

use super::{Frontend, Input};
use crate::model::Cause;

/// After this many refusals with this much still waiting behind each, the rest is a paste.
const PASTE_REFUSALS: u8 = 3;
const PASTE_BYTES: usize = 200;
/// A paste is over when nothing more has come for this long.
const PASTE_PAUSE: Duration = Duration::from_millis(250);
/// How long it takes to notice that a game has ended, and stop typing.
const REACTION_TIME: Duration = Duration::from_secs(1);

/// Spots a paste, and throws it away. Running it would take minutes, while a clock may be running.
pub enum PasteGuard {
    Watching {
        refusals: u8,
    },
    /// `last` is the latest whole line, in case it is a move that was typed straight afterwards.
    Discarding {
        until: Instant,
        last: Option<Box<Input>>,
    },
}

impl PasteGuard {
    pub const NEW: Self = Self::Watching { refusals: 0 };

    pub fn note_refusal(&mut self, frontend: &impl Frontend, now: Instant) {
        if let Self::Watching { refusals } = self {
            let is_flood = frontend.typed_ahead().is_some_and(|bytes| bytes >= PASTE_BYTES);
            *refusals = if is_flood { *refusals + 1 } else { 0 };
            if *refusals == PASTE_REFUSALS {
                *self = Self::Discarding { until: now + PASTE_PAUSE, last: None };
            }
        }
    }

    /// `Some` while it is discarding.
    pub fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Watching { .. } => None,
            Self::Discarding { until, .. } => Some(*until),
        }
    }

    /// Discards what has come. Once the paste is over, returns `Some` with any move at its very end.
    pub fn discard(&mut self, frontend: &mut impl Frontend, now: Instant) -> Option<Option<Input>> {
        let Self::Discarding { until, last } = self else {
            return None;
        };
        if frontend.has_input() {
            *until = now + PASTE_PAUSE;
        }
        while let Some(input) = frontend.next_input(None).filter(|input| *input != Input::End) {
            frontend.discard_input();
            *last = Some(Box::new(input));
        }
        if now < *until && !frontend.has_hung_up() {
            return None;
        }
        let is_last_move = |input: &Input| is_digits(input) && frontend.typed_ahead() == Some(0);
        let last = last.take().map(|input| *input).filter(is_last_move);
        frontend.discard_input();
        *self = Self::NEW;
        Some(last)
    }
}

/// Keeps a move that was on its way when its game ended from being read as a choice from the menu.
#[derive(Default)]
pub enum LateMoveGuard {
    #[default]
    Off,
    /// The next line was begun before the ending.
    Begun,
    /// A game has ended without warning.
    Until(Instant),
}

impl LateMoveGuard {
    /// For a game that ended by anything but the player's own line.
    pub fn after_ending(cause: Cause, frontend: &impl Frontend, now: Instant) -> Self {
        match frontend.typed_ahead() {
            Some(1..) => Self::Begun,
            Some(0) if cause != Cause::Played => Self::Until(now + REACTION_TIME),
            _ => Self::Off,
        }
    }

    /// Only the first input after the ending is ever caught.
    pub fn catches(&mut self, input: &Input, now: Instant) -> bool {
        match std::mem::take(self) {
            Self::Off => false,
            Self::Begun => is_digits(input),
            Self::Until(until) => now < until && is_digits(input),
        }
    }
}

fn is_digits(input: &Input) -> bool {
    let Input::Line(line) = input else {
        return false;
    };
    line.contains(char::is_numeric) && line.chars().all(|c| c.is_numeric() || " ,()".contains(c))
}
