//! When the player's next input may run.
//!
//! Inputs run one at a time and in order. The next is held here while any of these is so:
//!
//! 1. The last is not answered yet, or the game is about to end, or the computer is choosing.
//! 2. The client is sending faster than its [`Pace`].
//! 3. It was sent ahead, or is a program's move in a contest, and has yet to be given a slot among
//!    all such lines on the server.

use std::collections::VecDeque;

use tokio::time::Instant;

use super::Input;
use super::computer_turn::ComputerTurn;
use super::pace::Pace;
use super::parse::Intent;
use crate::config::Config;

/// Past this, a program's lines wait unread for the end of a pause.
const MOST_POSTPONED: usize = 32;

/// What the gate needs to know of its session.
#[derive(Clone, Copy)]
pub struct Situation {
    /// No request is in flight, and if there is a game, its first position has arrived.
    pub is_settled: bool,
    /// The last move has been made, and the ending has yet to come.
    pub expects_ending: bool,
    pub awaits_computer: bool,
    pub is_paused: bool,
}

impl Situation {
    /// A script's next line was written for what comes after the computer's move, or the ending.
    pub fn is_ready(self) -> bool {
        self.is_settled && !self.expects_ending && !self.awaits_computer
    }
}

pub enum Release {
    Run(Input),
    Wait,
    /// Wait, and warn the client that it is sending too fast.
    TooFast,
}

/// Whether the held input must wait for the server's flood gate. That lets through only a few
/// lines at a time of all that were sent ahead, so that they cannot crowd out a person's move.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    NotNeeded,
    /// It will ask for one when nothing else holds it back.
    Needed,
    Asked,
}

pub struct InputGate {
    held: Option<Input>,
    slot: Slot,
    pace: Pace,
    computer_turn: ComputerTurn,
    /// A move that a program made in a pause, and whatever it has sent since that must follow it.
    postponed: VecDeque<Intent>,
}

impl InputGate {
    pub fn new(config: &Config, now: Instant) -> Self {
        Self {
            held: None,
            slot: Slot::NotNeeded,
            pace: Pace::new(config.limits.lines_per_second, now),
            computer_turn: ComputerTurn::new(config.games.bot_pause),
            postponed: VecDeque::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_none()
    }

    /// Takes the next input, or with `None` notes that the client has sent no more.
    pub fn hold(&mut self, input: Option<Input>) {
        if input.is_none() {
            self.slot = Slot::NotNeeded;
        }
        self.held = input;
    }

    /// Makes the next input wait for a slot.
    pub fn require_slot(&mut self) {
        self.slot = Slot::Needed;
    }

    pub fn needs_slot(&self) -> bool {
        self.slot == Slot::Asked
    }

    pub fn give_slot(&mut self) {
        if self.needs_slot() {
            self.slot = Slot::NotNeeded;
        }
    }

    pub fn update_computer_turn(&mut self, situation: Situation, now: Instant) {
        self.computer_turn.update(situation.awaits_computer, now);
    }

    /// Checks condition 1 at the top of this file. An urgent input skips a slow computer's move.
    pub fn is_open(&self, situation: Situation, is_urgent: impl Fn(&Input) -> bool) -> bool {
        let Some(input) = &self.held else { return false };
        if self.has_postponed() {
            let has_room = self.postponed.len() < MOST_POSTPONED && *input != Input::End;
            return has_room && situation.is_paused && situation.is_ready();
        }
        situation.is_ready()
            || (situation.is_settled && self.computer_turn.is_long() && is_urgent(input))
    }

    /// Checks conditions 2 and 3. Call it only when the gate [`Self::is_open`]. The end of the
    /// input is no line, and never waits.
    pub fn release(&mut self, now: Instant) -> Release {
        if self.held != Some(Input::End) {
            if !self.pace.is_due(now) {
                return if self.pace.should_warn() { Release::TooFast } else { Release::Wait };
            }
            if self.slot != Slot::NotNeeded {
                self.slot = Slot::Asked;
                return Release::Wait;
            }
        }
        self.pace.count_line();
        self.held.take().map_or(Release::Wait, Release::Run)
    }

    /// When the passing of time alone may let the held input go.
    pub fn deadline(&self, is_open: bool) -> Option<Instant> {
        if is_open && !self.needs_slot() {
            return Some(self.pace.next_line());
        }
        self.computer_turn.deadline()
    }

    pub fn has_postponed(&self) -> bool {
        !self.postponed.is_empty()
    }

    /// For a move that the room returned because play is paused. It goes before whatever came after
    /// it.
    pub fn postpone_move(&mut self, text: String) {
        self.postponed.push_front(Intent::Other(text));
    }

    pub fn postpone(&mut self, intent: Intent) {
        self.postponed.push_back(intent);
    }

    pub fn next_postponed(&mut self, situation: Situation) -> Option<Intent> {
        if situation.is_paused || !situation.is_ready() {
            return None;
        }
        self.postponed.pop_front()
    }
}
