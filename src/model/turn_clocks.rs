//! The clocks of one game, as its room reports them.

use std::time::Duration;

use super::{PlayTime, Seat};

/// A game's clocks, as they stood when this was sent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TurnClocks {
    pub at: PlayTime,
    pub game_began: PlayTime,
    /// In a derby whose rounds have a limit.
    pub game_ends: Option<PlayTime>,
    /// The time that each seat had for its move, if its clock was on.
    pub left: [Option<Duration>; 2],
    /// The clock of a player who has dropped stands still.
    pub is_away: [bool; 2],
}

/// The one clock that a screen has room for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockFace {
    pub seconds: u64,
    /// It shows the time left for a move or a round. If not, it shows how long the game has lasted.
    pub counts_down: bool,
    /// When it will next read differently.
    pub changes_at: PlayTime,
}

impl TurnClocks {
    /// The viewer's own clock while that runs, and otherwise that of whoever is to move.
    pub fn face(&self, viewer: Option<Seat>, now: PlayTime) -> ClockFace {
        let whole_seconds_since = |start| Duration::from_secs(now.since(start).as_secs());
        let left = |seat: Seat| {
            let is_running = !self.is_away[seat.index()];
            let used = if is_running { whole_seconds_since(self.at) } else { Duration::ZERO };
            Some(self.left[seat.index()]?.saturating_sub(used))
        };
        let left = viewer.and_then(left).or(Seat::all(2).filter_map(left).min());
        let left =
            left.or(self.game_ends.map(|end| end.since(self.at + whole_seconds_since(self.at))));
        let start = if left.is_some() { self.at } else { self.game_began };
        ClockFace {
            seconds: left.unwrap_or(whole_seconds_since(start)).as_secs_f64().round() as u64,
            counts_down: left.is_some(),
            changes_at: start + whole_seconds_since(start) + Duration::from_secs(1),
        }
    }
}
