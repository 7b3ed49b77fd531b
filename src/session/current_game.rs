//! The game that a player is in or is watching, as far as they have been told.

use std::sync::Arc;

use crate::games::{Lineup, Perspective, View};
use crate::model::{Participant, Seat, TurnClocks};

/// The session's copy of its game, which frontends draw from.
#[derive(Clone)]
pub struct CurrentGame {
    pub lineup: Arc<Lineup>,
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    pub clocks: TurnClocks,
    /// `None` until the room has sent its first position.
    view: Option<View>,
    turn: Turn,
}

/// Who is to move. It follows from the view, but is asked for far more often than that changes.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Mine,
    /// The computer alone, and this is its opponent rather than a watcher.
    Computer,
    /// Anyone else, or not yet known.
    Others,
    Nobody,
}

impl CurrentGame {
    pub fn new(lineup: Arc<Lineup>, seat: Option<Seat>) -> Self {
        Self { lineup, seat, clocks: TurnClocks::default(), view: None, turn: Turn::Others }
    }

    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    pub fn set_view(&mut self, view: View) {
        self.view = Some(view);
        let is_computer = |seat: Seat| self.lineup.players[seat.index()] == Participant::Computer;
        let turn = match (self.to_move().next(), self.seat) {
            (None, _) => Turn::Nobody,
            (_, Some(me)) if self.may_move(me) => Turn::Mine,
            (_, Some(_)) if self.to_move().all(is_computer) => Turn::Computer,
            _ => Turn::Others,
        };
        self.turn = turn;
    }

    pub fn perspective(&self) -> Perspective<'_> {
        let Lineup { players, spec, .. } = &*self.lineup;
        Perspective { players, me: self.seat, level: spec.computer.map(|computer| computer.level) }
    }

    /// The seats that may move.
    pub fn to_move(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.lineup.players.len()).filter(|&seat| self.may_move(seat))
    }

    pub fn is_my_turn(&self) -> bool {
        self.turn == Turn::Mine
    }

    /// Whether the last move has been made. The ending may have yet to come.
    pub fn is_over(&self) -> bool {
        self.turn == Turn::Nobody
    }

    /// Whether this is a player who has only the computer to wait for.
    pub fn awaits_computer(&self) -> bool {
        self.turn == Turn::Computer
    }

    /// Whether digits that are typed now may be this player's secret.
    pub fn hides_digits(&self) -> bool {
        self.seat.is_some() && self.view.as_ref().is_some_and(|view| view.hides_digits())
    }

    fn may_move(&self, seat: Seat) -> bool {
        self.view.as_ref().is_some_and(|view| view.may_move(seat))
    }
}
