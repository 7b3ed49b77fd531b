//! The game that a player is in or is watching, as far as they have been told.

use std::sync::Arc;

use crate::games::{Perspective, View};
use crate::message::Lineup;
use crate::model::{Participant, Seat};

pub struct CurrentGame {
    pub lineup: Arc<Lineup>,
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    /// `None` until the room has sent its first position.
    pub view: Option<View>,
}

impl CurrentGame {
    pub fn perspective(&self) -> Perspective<'_> {
        let Lineup { players, options, .. } = &*self.lineup;
        let level = players.contains(&Participant::Computer).then_some(options.level);
        Perspective { players, me: self.seat, level }
    }

    /// The seats that may move.
    pub fn to_move(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.lineup.players.len()).filter(|&seat| self.may_move(seat))
    }

    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.may_move(seat))
    }

    /// Whether the last move has been made. The ending may have yet to come.
    pub fn is_over(&self) -> bool {
        self.view.is_some() && self.to_move().next().is_none()
    }

    /// Whether this is a player who has only the computer to wait for.
    pub fn awaits_computer(&self) -> bool {
        let is_computer = |seat: Seat| self.lineup.players[seat.index()] == Participant::Computer;
        self.seat.is_some() && self.to_move().map(is_computer).reduce(|a, b| a && b) == Some(true)
    }

    fn may_move(&self, seat: Seat) -> bool {
        self.view.as_ref().is_some_and(|view| view.may_move(seat))
    }
}
