//! A person's seat: their connection, their clock, and how long the seat is held if they drop.

use std::net::IpAddr;
use std::time::Duration;

use super::absence::Absence;
use crate::message::{HeldFor, Holding, KeptSeat, Mailbox};
use crate::model::{Cause, ConnId, PlayTime, PlayerId, Seat};

/// The warning comes this long before the end of a turn, or halfway through a short one.
const WARNING: Duration = Duration::from_secs(30);

/// Being away stops the clock, so a player has only this many grace periods for a whole game.
const GRACE_PERIODS: u32 = 3;
/// The shortest absence uses up this part of a grace period, since the others hear of every one.
const SHORTEST_ABSENCE: u32 = 20;

/// One person as a player in one room.
pub struct PersonSeat {
    pub seat: Seat,
    pub player: PlayerId,
    /// From where they sat down.
    pub address: IpAddr,
    pub has_moved: bool,
    /// `None` while the player is away.
    mailbox: Option<Mailbox>,
    /// The time allowed for a move. `None` if there is no clock.
    turn: Option<Duration>,
    clock: Clock,
    warned: bool,
    /// The time spent on earlier turns, and since when more is being added. It runs on while they are away.
    thought: Duration,
    to_move_since: Option<PlayTime>,
    /// When this turn began. In a race the other's move restarts the last field, and not this.
    turn_began: Option<PlayTime>,
    /// The longest that the seat is held at a time, and what is left for the rest of the game.
    grace: Duration,
    grace_in_hand: Duration,
    /// `Some` while the player is away.
    absence: Option<Absence>,
}

/// What the other person in the game is doing, as it matters to one who is away.
#[derive(Clone, Copy)]
pub enum Opponent {
    Waiting,
    /// In a race both are to move at once.
    Thinking,
    /// They are away too, or there is no other person.
    NotThere,
}

/// It is stopped between turns, and paused while the player is away in their turn.
#[derive(Clone, Copy, PartialEq)]
enum Clock {
    Stopped,
    Running { until: PlayTime },
    Paused { left: Duration },
}

impl PersonSeat {
    pub fn new(
        seat: Seat,
        player: PlayerId,
        address: IpAddr,
        mailbox: Mailbox,
        turn: Option<Duration>,
        grace: Duration,
    ) -> Self {
        Self {
            seat,
            player,
            address,
            has_moved: false,
            mailbox: Some(mailbox),
            turn,
            clock: Clock::Stopped,
            warned: false,
            thought: Duration::ZERO,
            to_move_since: None,
            turn_began: None,
            grace,
            grace_in_hand: grace * GRACE_PERIODS,
            absence: None,
        }
    }

    pub fn mailbox(&self) -> Option<&Mailbox> {
        self.mailbox.as_ref()
    }

    pub fn holds(&self, conn: ConnId) -> bool {
        self.mailbox().is_some_and(|mailbox| mailbox.conn == conn)
    }

    pub fn moved(&mut self) {
        self.has_moved = true;
        self.turn_began = None;
        self.clock = Clock::Stopped;
    }

    /// Starts or stops the clock. One that is already running runs on.
    pub fn set_to_move(&mut self, to_move: bool, now: PlayTime) {
        self.thought = self.thinking_time(now);
        self.to_move_since = to_move.then_some(now);
        self.turn_began = to_move.then_some(self.turn_began.unwrap_or(now));
        if !to_move {
            self.clock = Clock::Stopped;
        } else if let Some(turn) = self.turn
            && self.clock == Clock::Stopped
        {
            self.warned = false;
            self.clock = match self.absence {
                None => Clock::Running { until: now + turn },
                Some(_) => Clock::Paused { left: turn },
            };
        }
    }

    /// Allows no more than `turn` for this move, or any later one.
    pub fn shorten_turn(&mut self, turn: Duration, now: PlayTime) {
        self.turn = Some(self.turn.map_or(turn, |usual| usual.min(turn)));
        if self.time_left(now).is_none_or(|left| left > turn) {
            self.clock = Clock::Stopped;
            self.set_to_move(self.is_to_move(), now);
        }
    }

    /// How long the game has now waited for their move.
    pub fn waited(&self, now: PlayTime) -> Duration {
        self.turn_began.map_or(Duration::ZERO, |began| now.since(began))
    }

    pub fn is_to_move(&self) -> bool {
        self.to_move_since.is_some()
    }

    /// Returns whether the seat is held, which it is unless the player has no grace left.
    pub fn detach(&mut self, holding: Holding, now: PlayTime) -> bool {
        let grace = self.grace.min(self.grace_in_hand);
        if grace.is_zero() {
            return false;
        }
        self.mailbox = None;
        self.absence = Some(Absence::new(holding, grace, now));
        if let Clock::Running { until } = self.clock {
            self.clock = Clock::Paused { left: until.since(now) };
        }
        true
    }

    /// Starts or stops the grace of a player who is away. Returns whether that is a change.
    pub fn update_grace(&mut self, opponent: Opponent, now: PlayTime) -> bool {
        let is_to_move = self.is_to_move();
        let Some(absence) = &mut self.absence else { return false };
        let is_awaited = match opponent {
            Opponent::Waiting => true,
            Opponent::Thinking => false,
            Opponent::NotThere => absence.holding == Holding::Briefly,
        };
        absence.set_running(is_to_move && is_awaited, now)
    }

    pub fn attach(&mut self, mailbox: Mailbox, is_solo: bool, now: PlayTime) {
        self.mailbox = Some(mailbox);
        // The new connection has not seen any warning.
        self.warned = false;
        if let Some(absence) = self.absence.take() {
            let mut used = absence.grace_used(now);
            if !is_solo || absence.holding == Holding::Briefly {
                used = used.max(self.grace / SHORTEST_ABSENCE);
            }
            self.grace_in_hand = self.grace_in_hand.saturating_sub(used);
        }
        if let Clock::Paused { left } = self.clock {
            self.clock = Clock::Running { until: now + left };
        }
    }

    pub fn give_grace_afresh(&mut self, is_silent: bool, now: PlayTime) {
        self.grace_in_hand = self.grace * GRACE_PERIODS;
        if let Some(absence) = &mut self.absence {
            *absence = Absence::new(absence.holding, self.grace, now);
        } else if is_silent && let Clock::Running { until } = &mut self.clock {
            *until = *until + self.grace;
        }
    }

    pub fn kept(&self, now: PlayTime) -> KeptSeat {
        KeptSeat {
            has_moved: self.has_moved,
            is_to_move: self.is_to_move(),
            thinking: self.thinking_time(now),
        }
    }

    pub fn take_up(&mut self, kept: KeptSeat) {
        self.has_moved = kept.has_moved;
        self.thought = kept.thinking;
    }

    pub fn thinking_time(&self, now: PlayTime) -> Duration {
        self.thought + self.to_move_since.map_or(Duration::ZERO, |since| now.since(since))
    }

    /// `None` unless the player is to move, against a clock.
    pub fn time_left(&self, now: PlayTime) -> Option<Duration> {
        match self.clock {
            Clock::Stopped => None,
            Clock::Running { until } => Some(until.since(now)),
            Clock::Paused { left } => Some(left),
        }
    }

    /// `None` unless the player is away.
    pub fn held_for(&self, now: PlayTime) -> Option<HeldFor> {
        self.absence.map(|absence| absence.held_for(now))
    }

    fn held_until(&self) -> Option<PlayTime> {
        self.absence.map(|absence| absence.seat_lost_at())
    }

    /// When this seat next needs looking at.
    pub fn deadline(&self) -> Option<PlayTime> {
        self.held_until().or(self.warning_at()).or(self.runs_out())
    }

    /// The time left, once, when a warning is due.
    pub fn take_warning(&mut self, now: PlayTime) -> Option<Duration> {
        self.warning_at().filter(|&at| at <= now)?;
        self.warned = true;
        self.runs_out().map(|until| until.since(now))
    }

    /// Why the player has lost by now, if they have.
    pub fn overdue(&self, now: PlayTime) -> Option<Cause> {
        let passed = |deadline: Option<PlayTime>| deadline.is_some_and(|at| at <= now);
        if passed(self.held_until()) {
            Some(Cause::Dropped)
        } else {
            passed(self.runs_out()).then_some(Cause::Time)
        }
    }

    fn runs_out(&self) -> Option<PlayTime> {
        match self.clock {
            Clock::Running { until } => Some(until),
            Clock::Stopped | Clock::Paused { .. } => None,
        }
    }

    fn warning_at(&self) -> Option<PlayTime> {
        if self.warned {
            return None;
        }
        Some(self.runs_out()? - WARNING.min(self.turn? / 2))
    }
}
