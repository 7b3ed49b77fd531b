//! Input that a person did not mean: a paste, or a move that was too late for its game.
//!
//! Both are guarded against only where the server echoes. Every line of a script is meant.

use std::time::Duration;

use tokio::time::Instant;

use super::{Frontend, Input};
use crate::message::Listeners;
use crate::model::Cause;

/// After this many refusals with this much still waiting behind each, the rest is a paste.
const PASTE_REFUSALS: u8 = 3;
const PASTE_BYTES: usize = 200;
/// A paste is over when nothing more has come for this long.
const PASTE_PAUSE: Duration = Duration::from_millis(250);
/// How long it takes to notice that a game has ended, and stop typing.
const REACTION_TIME: Duration = Duration::from_secs(1);

/// What one session has noticed that makes the next input doubtful.
#[derive(Default)]
pub struct Slips {
    /// The session sets these two as events come, and [`Self::watch`] takes them in.
    pub was_refused: bool,
    /// A game has ended, for this cause, by anything but the player's own line.
    pub sudden_ending: Option<Cause>,
    /// Who should hear the half-typed line, if it is chat. Set when a game starts or ends mid-line.
    pub line_begun_with: Option<Listeners>,
    /// How many of the latest refused lines had a flood behind them.
    refusals: u8,
    paste: Option<Box<Paste>>,
    late_move: Option<LateMove>,
}

/// A paste that is being discarded. Running it would take minutes, while a clock may be running.
pub struct Paste {
    until: Instant,
    /// Its last line, if that is a move that was typed straight after it.
    pub last_move: Option<Input>,
}

/// Why the next line may be a move that missed its game, and so no choice from the menu.
enum LateMove {
    BegunBeforeEnding,
    TypedBefore(Instant),
}

impl Slips {
    /// Call this before taking any input. Returns a paste when the last of it has been discarded.
    pub fn watch(
        &mut self,
        is_between_lines: bool,
        frontend: &mut impl Frontend,
        now: Instant,
    ) -> Option<Box<Paste>> {
        if let Some(cause) = self.sudden_ending.take() {
            self.late_move = match frontend.typed_ahead() {
                Some(1..) => Some(LateMove::BegunBeforeEnding),
                Some(0) if cause != Cause::Played => {
                    Some(LateMove::TypedBefore(now + REACTION_TIME))
                }
                _ => None,
            };
        }
        if self.was_refused && is_between_lines && self.paste.is_none() {
            let is_flood = frontend.typed_ahead().is_some_and(|bytes| bytes >= PASTE_BYTES);
            self.refusals = if is_flood { self.refusals + 1 } else { 0 };
        }
        self.was_refused = false;
        if self.refusals == PASTE_REFUSALS {
            self.refusals = 0;
            self.paste = Some(Box::new(Paste { until: now + PASTE_PAUSE, last_move: None }));
        }
        self.paste.take_if(|paste| paste.discard(frontend, now))
    }

    /// `Some` while a paste is being discarded.
    pub fn deadline(&self) -> Option<Instant> {
        self.paste.as_ref().map(|paste| paste.until)
    }

    /// Whether this move was meant for the game that just ended. Only the first input can be.
    pub fn is_late_move(&mut self, input: &Input, now: Instant) -> bool {
        match self.late_move.take() {
            None => false,
            Some(LateMove::BegunBeforeEnding) => is_digits(input),
            Some(LateMove::TypedBefore(until)) => now < until && is_digits(input),
        }
    }
}

impl Paste {
    /// Discards what has come, and returns whether that was the end of it.
    fn discard(&mut self, frontend: &mut impl Frontend, now: Instant) -> bool {
        if frontend.has_input() {
            self.until = now + PASTE_PAUSE;
        }
        while let Some(input) = frontend.next_input(None).filter(|input| *input != Input::End) {
            frontend.discard_input();
            self.last_move = Some(input).filter(is_digits);
        }
        if now < self.until && !frontend.has_hung_up() {
            return false;
        }
        if frontend.typed_ahead() != Some(0) {
            self.last_move = None;
        }
        frontend.discard_input();
        true
    }
}

fn is_digits(input: &Input) -> bool {
    let Input::Line(line) = input else {
        return false;
    };
    line.contains(char::is_numeric) && line.chars().all(|c| c.is_numeric() || " ,()".contains(c))
}
