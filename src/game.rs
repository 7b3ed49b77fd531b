//! What the room needs to know of a game. A game has no I/O and no clock.

use rand::rngs::StdRng;

use crate::i18n::Reason;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Seat),
    Watcher,
    /// Anyone, once the game is over and nothing needs hiding.
    Afterwards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Seat),
    Drawn,
    /// Nobody won, as when a lone player runs out of innings.
    Lost,
}

/// How a game went for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Lost,
    Drawn,
}

impl Verdict {
    pub fn fate(self, seat: Seat) -> Fate {
        match self {
            Self::Won(winner) if winner == seat => Fate::Won,
            Self::Won(_) | Self::Lost => Fate::Lost,
            Self::Drawn => Fate::Drawn,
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

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Played,
    Resigned,
    Quit,
    Dropped,
    Time,
    Removed,
    Shutdown,
    Fault,
}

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
}

pub trait Game: Send + Sync + 'static {
    type Move;
    type Foul: Reason + 'static;
    /// Holds only what one viewer may know, so that no renderer can leak a secret.
    type View;

    /// Reads a move without judging it.
    fn parse(&self, text: &str) -> Result<Self::Move, Self::Foul>;

    /// Makes a move. A foul changes nothing.
    fn play(&mut self, seat: Seat, chosen: Self::Move) -> Result<(), Self::Foul>;

    /// True of several seats at once in a race, and of none once the game is over.
    fn may_move(&self, seat: Seat) -> bool;

    /// `Some` once the rules have ended the game.
    fn verdict(&self) -> Option<Verdict>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// The game so far, in the form that the store keeps and that the game can read back.
    fn transcript(&self) -> String;

    /// The computer's choice, in a game that has a computer player.
    fn computer_move(&self, _rng: &mut StdRng) -> Option<Self::Move> {
        None
    }

    /// What a finished solo game adds to a player's average. Lower is better.
    fn score(&self) -> Option<u32> {
        None
    }
}

/// Names for an enum that are stored or sent to programs, and so never change.
macro_rules! keys {
    ($type:ident { $($variant:ident = $key:literal),* $(,)? }) => {
        impl $type {
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)*
                }
            }

            pub fn from_key(key: &str) -> Option<Self> {
                match key {
                    $($key => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

keys!(Fate { Won = "won", Lost = "lost", Drawn = "drawn" });
keys!(Cause {
    Played = "played",
    Resigned = "resigned",
    Quit = "quit",
    Dropped = "dropped",
    Time = "time",
    Removed = "removed",
    Shutdown = "shutdown",
    Fault = "fault",
});
