//! The registry of games. A new game is a folder here and a line in each `match` below.

pub mod baseball;
mod rules;
pub mod tictactoe;
mod view;

use rand::Rng;

pub use rules::{Game, Viewer};
pub use view::{Advice, Arrow, Canvas, Cursor, GameView, Perspective};

use crate::config::GameSettings;
use crate::model::Seat;
use crate::text::{Page, Phrase, Word};
use baseball::{Baseball, Length, Solver};
use tictactoe::{Level, TicTacToe};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    TicTacToe,
    Baseball,
    Computer(Level),
    Race,
    Baseball4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Rating,
    Average,
    Unranked,
}

/// All that the rest of the server knows about a kind of game.
pub struct Entry {
    /// Its name in commands. The English one is also its name in JSON and in the store.
    pub word: Word,
    /// What may follow that name.
    pub args: Word,
    /// What its moves look like, in the help.
    pub moves: Word,
    pub title: &'static dyn Phrase,
    pub blurb: &'static dyn Phrase,
    pub rules: fn(innings: u8, &mut Page),
    pub people: usize,
    /// The computer, if it plays, takes the first seat.
    pub computer: bool,
    pub coached: bool,
    pub ranking: Ranking,
}

/// Receives a new game as its own type, which lets the room be generic without naming any game.
pub trait Table {
    type Output;

    fn host<G: Game<View: Into<View>>>(self, game: G) -> Self::Output;
}

impl Kind {
    /// One kind for each line of a player's record. The first four are the menu.
    pub const ALL: [Self; 5] = [
        Self::TicTacToe,
        Self::Baseball,
        Self::Computer(Level::Normal),
        Self::Race,
        Self::Baseball4,
    ];
    pub const MENU: &[Self] = Self::ALL.split_at(4).0;

    /// Between them, the rules of these cover every game.
    pub const RULEBOOK: [Self; 2] = [Self::TicTacToe, Self::Race];

    pub fn entry(self) -> &'static Entry {
        match self {
            Self::TicTacToe => &tictactoe::BETWEEN_PEOPLE,
            Self::Computer(_) => &tictactoe::AGAINST_COMPUTER,
            Self::Baseball => &baseball::SOLO,
            Self::Baseball4 => &baseball::FOUR_DIGITS,
            Self::Race => &baseball::RACE,
        }
    }

    /// The kind that this one's command means with `args` after it.
    pub fn with(self, args: &str) -> Option<Self> {
        match (self, args) {
            (_, "") | (Self::Baseball, "3") => Some(self),
            (Self::Baseball, "4") => Some(Self::Baseball4),
            (Self::Computer(_), _) => Level::parse(args).map(Self::Computer),
            _ => None,
        }
    }

    pub fn deal<T: Table>(self, rules: GameSettings, rng: &mut impl Rng, table: T) -> T::Output {
        let people = self.entry().people;
        let mut baseball = |length| Baseball::random(length, people, rules.innings, rng);
        match self {
            Self::TicTacToe => table.host(TicTacToe::default()),
            Self::Computer(level) => table.host(TicTacToe::against(level)),
            Self::Baseball | Self::Race => table.host(baseball(Length::Three)),
            Self::Baseball4 => table.host(baseball(Length::Four)),
        }
    }

    /// Reads back what [`Game::transcript`] wrote.
    pub fn restore(self, transcript: &str) -> Option<View> {
        fn seen<G: Game<View: Into<View>>>(game: G) -> View {
            game.view(Viewer::Afterwards).into()
        }
        match self {
            Self::TicTacToe | Self::Computer(_) => TicTacToe::restore(transcript).map(seen),
            Self::Baseball | Self::Baseball4 | Self::Race => {
                Baseball::restore(self.entry().people, transcript).map(seen)
            }
        }
    }

    pub fn key(self) -> &'static str {
        self.entry().word.en
    }

    pub fn named(folded: &str) -> Option<Self> {
        let found = |kind: &Self| kind.entry().word.matches(folded);
        Self::ALL.into_iter().find(found)
    }

    /// Its place in [`Self::ALL`]. The computer's levels share one.
    pub fn index(self) -> usize {
        let same = |kind: &Self| std::mem::discriminant(kind) == std::mem::discriminant(&self);
        Self::ALL.iter().position(same).unwrap_or_default()
    }

    pub fn seats(self) -> usize {
        self.entry().people + usize::from(self.entry().computer)
    }

    pub fn is_between_people(self) -> bool {
        self.entry().people > 1
    }
}

/// What one viewer may know of one game.
#[derive(Clone, Debug, PartialEq)]
pub enum View {
    TicTacToe(TicTacToe),
    Baseball(Box<baseball::View>),
}

impl From<TicTacToe> for View {
    fn from(view: TicTacToe) -> Self {
        Self::TicTacToe(view)
    }
}

impl From<baseball::View> for View {
    fn from(view: baseball::View) -> Self {
        Self::Baseball(Box::new(view))
    }
}

impl View {
    pub fn game_view(&self) -> &dyn GameView {
        match self {
            Self::TicTacToe(view) => view,
            Self::Baseball(view) => &**view,
        }
    }
}

/// Gives advice on any game. It may compute for a while, so keep it off the async threads.
#[derive(Default)]
pub struct Adviser {
    solver: Solver,
}

impl Adviser {
    pub fn hint(&mut self, view: &View, seat: Seat) -> Option<Box<dyn Advice>> {
        Some(match view {
            View::TicTacToe(game) => Box::new(tictactoe::hint(game)?),
            View::Baseball(view) => Box::new(baseball::hint(view, seat, &mut self.solver)?),
        })
    }

    pub fn review(&mut self, view: &View, seat: Seat) -> Option<Box<dyn Advice>> {
        Some(match view {
            View::TicTacToe(game) => Box::new(tictactoe::review(game)),
            View::Baseball(view) => Box::new(baseball::review(view, seat, &mut self.solver)?),
        })
    }
}
