//! A person's seat: their connection, their clock, and how long the seat is held if they drop.

use std::time::Duration;

use tokio::time::Instant;

use crate::message::Mailbox;
use crate::model::{Cause, ConnId, PlayerId, Seat};

/// The warning comes this long before the end of a turn, or halfway through a short one.
const WARNING: Duration = Duration::from_secs(30);

/// Being away stops the clock, so without a limit a player could stall a game for ever.
const DROPS_PER_MOVE: u8 = 10;

/// One person as a player in one room.
pub struct PersonSeat {
    pub seat: Seat,
    pub player: PlayerId,
    pub has_moved: bool,
    /// `None` while the player is away.
    mailbox: Option<Mailbox>,
    /// The time allowed for a move. `None` if there is no clock.
    turn: Option<Duration>,
    clock: Clock,
    warned: bool,
    /// While the player is away: when the seat is lost.
    held_until: Option<Instant>,
    /// How often the player has dropped since their last move.
    drops: u8,
}

/// It is stopped between turns, and paused while the player is away in their turn.
#[derive(Clone, Copy, PartialEq)]
enum Clock {
    Stopped,
    Running { until: Instant },
    Paused { left: Duration },
}

impl PersonSeat {
    pub fn new(seat: Seat, player: PlayerId, mailbox: Mailbox, turn: Option<Duration>) -> Self {
        Self {
            seat,
            player,
            has_moved: false,
            mailbox: Some(mailbox),
            turn,
            clock: Clock::Stopped,
            warned: false,
            held_until: None,
            drops: 0,
        }
    }

    pub fn mailbox(&self) -> Option<&Mailbox> {
        self.mailbox.as_ref()
    }

    pub fn holds(&self, conn: ConnId) -> bool {
        self.mailbox().is_some_and(|mailbox| mailbox.conn == conn)
    }

    pub fn moved(&mut self) {
        (self.has_moved, self.clock, self.drops) = (true, Clock::Stopped, 0);
    }

    /// Starts or stops the clock. One that is already running runs on.
    pub fn set_to_move(&mut self, to_move: bool, now: Instant) {
        match self.turn.filter(|_| to_move) {
            None => self.clock = Clock::Stopped,
            Some(turn) if self.clock == Clock::Stopped => {
                self.warned = false;
                self.clock = match self.held_until {
                    None => Clock::Running { until: now + turn },
                    Some(_) => Clock::Paused { left: turn },
                };
            }
            Some(_) => {}
        }
    }

    pub fn deserves_grace(&self) -> bool {
        self.turn.is_none() || self.drops < DROPS_PER_MOVE
    }

    pub fn detach(&mut self, grace: Duration, now: Instant) {
        (self.mailbox, self.held_until) = (None, Some(now + grace));
        self.drops = self.drops.saturating_add(1);
        if let Clock::Running { until } = self.clock {
            self.clock = Clock::Paused { left: until - now };
        }
    }

    pub fn attach(&mut self, mailbox: Mailbox, now: Instant) {
        // The new connection has not seen any warning.
        (self.mailbox, self.held_until, self.warned) = (Some(mailbox), None, false);
        if let Clock::Paused { left } = self.clock {
            self.clock = Clock::Running { until: now + left };
        }
    }

    pub fn grace_left(&self, now: Instant) -> Option<Duration> {
        self.held_until.map(|until| until - now)
    }

    /// When this seat next needs looking at.
    pub fn deadline(&self) -> Option<Instant> {
        self.held_until.or(self.warning_at()).or(self.runs_out())
    }

    /// The time left, once, when a warning is due.
    pub fn take_warning(&mut self, now: Instant) -> Option<Duration> {
        self.warning_at().filter(|&at| at <= now)?;
        self.warned = true;
        self.runs_out().map(|until| until - now)
    }

    /// Why the player has lost by now, if they have.
    pub fn overdue(&self, now: Instant) -> Option<Cause> {
        let passed = |deadline: Option<Instant>| deadline.is_some_and(|at| at <= now);
        if passed(self.held_until) {
            Some(Cause::Dropped)
        } else {
            passed(self.runs_out()).then_some(Cause::Time)
        }
    }

    fn runs_out(&self) -> Option<Instant> {
        match self.clock {
            Clock::Running { until } => Some(until),
            Clock::Stopped | Clock::Paused { .. } => None,
        }
    }

    fn warning_at(&self) -> Option<Instant> {
        Some(self.runs_out().filter(|_| !self.warned)? - WARNING.min(self.turn? / 2))
    }
}
