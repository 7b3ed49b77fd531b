//! What the lobby, a room and its connections all know about one game.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::Round;
use crate::games::{ComputerOpponent, GameChoice, Kind, View};
use crate::model::{
    Cause, ContestId, Outcome, Participant, PlayTime, PlayerId, RoomId, SaveReceipt, Seat, Verdict,
};

/// Who plays what. Only a name ever changes during a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub room: RoomId,
    pub kind: Kind,
    pub computer: Option<ComputerOpponent>,
    /// In the order of their seats.
    pub players: Vec<Participant>,
    pub contest: Option<ContestTag>,
}

/// Marks a game as one of a contest's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContestTag {
    pub id: ContestId,
    /// In a derby.
    pub round: Option<Round>,
}

impl Lineup {
    pub fn choice(&self) -> GameChoice {
        GameChoice { kind: self.kind, computer: self.computer }
    }

    pub fn is_between_people(&self) -> bool {
        self.choice().is_between_people()
    }

    /// `Some` in a derby.
    pub fn round(&self) -> Option<Round> {
        self.contest?.round
    }
}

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

/// How a game ended. It is the value of the room's task, and the lobby passes it on.
#[derive(Clone, Debug)]
pub struct Ending {
    pub lineup: Arc<Lineup>,
    pub outcome: Outcome,
    /// With nothing hidden. `None` if the room panicked.
    pub view: Option<View>,
    pub saved: Saved,
    /// For a contest: how long each seat has been to move, in all.
    pub thinking: Vec<Duration>,
    /// What it scored in a derby, which the contest fills in.
    pub points: Option<u32>,
}

impl Ending {
    /// Whether its players may yet ask for it `again`.
    pub fn can_be_played_again(&self) -> bool {
        let all_stayed =
            matches!(self.outcome.cause, Cause::Played | Cause::Resigned | Cause::Time);
        all_stayed && self.lineup.contest.is_none()
    }

    /// For one that will not be in its contest's standings, and so must show no result.
    pub fn make_void(&mut self, cause: Cause) {
        (self.outcome, self.saved) = (Outcome::void(cause), Saved::NotKept);
    }
}

/// Whether a game reached the store.
#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    As(SaveReceipt),
    /// The store failed or was slow, and goes on trying.
    Later,
    /// A solo game that was left before the first move.
    Uncounted,
    /// There is no store, or no verdict.
    NotKept,
    /// Its contest saves it, along with the standings. In a derby that waits for the end of the
    /// round, since `replay` would give the secret away.
    Withheld(Box<FinishedGame>),
}

/// A game to save.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    pub kind: Kind,
    pub seats: Vec<FinishedSeat>,
    pub verdict: Verdict,
    pub cause: Cause,
    pub transcript: String,
    pub all_moved: bool,
    pub hinted: bool,
    /// What it adds to its player's average, if anything.
    pub score: Option<u32>,
    pub contest: Option<ContestId>,
}

impl FinishedGame {
    /// The people in it.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter_map(|seat| Some(seat.person?.0))
    }

    /// It can be replayed, but changes no record.
    pub fn is_derby_round(&self) -> bool {
        self.contest.is_some() && self.seats.len() == 1
    }

    /// Which of its players' records it goes into.
    pub fn counts_as(&self) -> Kind {
        let has_computer = self.seats.iter().any(|seat| seat.person.is_none());
        if has_computer { Kind::for_computer() } else { self.kind }
    }
}

/// Who sat in one seat of a [`FinishedGame`].
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedSeat {
    /// `None` for the computer.
    pub person: Option<(PlayerId, IpAddr)>,
    pub who: Participant,
}
