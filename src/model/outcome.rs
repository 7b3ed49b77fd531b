//! Seats, and how a game ends for each of them.

use serde::{Deserialize, Serialize};

use super::keyed::keyed_enum;

/// A place at a game, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(pub u8);

impl Seat {
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Seat),
    Drawn,
    /// Nobody won, as when a lone player runs out of innings.
    Lost,
}

keyed_enum! {
    /// How a game went for one seat.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum SeatResult {
        Won = "won",
        Lost = "lost",
        Drawn = "drawn",
    }
}

impl Verdict {
    pub fn result(self, seat: Seat) -> SeatResult {
        match self {
            Self::Won(winner) if winner == seat => SeatResult::Won,
            Self::Won(_) | Self::Lost => SeatResult::Lost,
            Self::Drawn => SeatResult::Drawn,
        }
    }

    /// The verdict when `leavers` give up a game of `seats`.
    pub fn by_forfeit(seats: usize, leavers: &[Seat]) -> Self {
        let mut staying = Seat::all(seats).filter(|seat| !leavers.contains(seat));
        match (staying.next(), staying.next()) {
            (Some(last), None) => Self::Won(last),
            _ if seats == 1 => Self::Lost,
            _ => Self::Drawn,
        }
    }
}

keyed_enum! {
    /// Why a game ended.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Cause {
        Played = "played",
        Resigned = "resigned",
        Quit = "quit",
        Dropped = "dropped",
        Time = "time",
        Removed = "removed",
        Shutdown = "shutdown",
        Fault = "fault",
        /// A contest needed its player, or was itself stopped.
        Stopped = "stopped",
    }
}

/// Who won, and why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` if the game was cut short and counts for nobody.
    pub verdict: Option<Verdict>,
    pub cause: Cause,
}

impl Outcome {
    pub fn void(cause: Cause) -> Self {
        Self { verdict: None, cause }
    }

    pub fn is_quit_by(self, seat: Seat) -> bool {
        self.cause == Cause::Quit && self.verdict != Some(Verdict::Won(seat))
    }
}
