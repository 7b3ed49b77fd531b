//! The formats of contest, with a file for each: its words, who plays whom, and how it is scored.
//!
//! They know entrants only by their numbers, and have no I/O, clock or chance. To add one, write
//! its file and add its [`FormatRules`] to [`TABLE`].

mod arena;
mod derby;
mod knockout;
mod league;
mod plan;
mod points;
mod results;
mod season;
mod standings;
#[cfg(test)]
mod tests;

pub use plan::{ContestInfo, ContestPlan, ContestState, Stage};
pub use results::{ContestResult, EntrantNo, Find, Pair, PlayedGame, PlayedRound};
pub use season::{Finish, Season, SeasonContest, SeasonRow};
pub use standings::{
    Bracket, BracketMatch, Breakdown, EntrantStatus, GameTotals, RowLabel, Score, Standings,
    StandingsRow, Tally,
};

use crate::model::PlayTime;
use crate::text::Word;

/// Every format. The commands, the help, the panel and the simulation all follow from this.
const TABLE: &[&FormatRules] =
    &[&derby::FORMAT, &arena::FORMAT, &league::FORMAT, &knockout::FORMAT];

/// One of the formats, held as its index in [`TABLE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(usize);

impl Format {
    /// The one that help suggests.
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLE.len()).map(Self)
    }

    /// `folded` is any spelling of its name, after [`crate::text::fold`].
    pub fn named(folded: &str) -> Option<Self> {
        Self::all().find(|format| format.rules().word.matches(folded))
    }

    /// Its name in JSON and in the store.
    pub fn key(self) -> &'static str {
        self.rules().word.en
    }

    pub fn rules(self) -> &'static FormatRules {
        TABLE[self.0]
    }

    pub fn has_rounds(self) -> bool {
        matches!(self.rules().play, Play::InRounds { .. })
    }

    /// How many seats each of its games has.
    pub fn seats(self) -> usize {
        if self.has_rounds() { 1 } else { 2 }
    }
}

/// All that the rest of the server knows about a format.
pub struct FormatRules {
    pub word: Word,
    /// What the host may type after its name.
    pub arguments: Word,
    /// How it is won, in a line.
    pub about: Word,
    pub length: Length,
    pub least_entrants: usize,
    pub most_entrants: usize,
    pub late_entry: bool,
    /// Entrants are seeded by their ratings, and places mean nothing until it is over.
    pub has_bracket: bool,
    pub play: Play,
    /// Works out the scores, given the number of entrants and the results.
    pub tally: fn(ContestPlan, usize, &[ContestResult]) -> Tally,
}

/// What a format counts its length in.
pub struct Length {
    pub usual: u16,
    pub most: u16,
    /// The label of its field in the host's panel.
    pub label: Word,
    /// The length in words, such as "5 rounds", for [`Word::counting`].
    pub terms: Word,
}

/// How a format's games come about.
pub enum Play {
    /// Everyone plays alone, a round at a time. `points` is given the innings allowed, and those taken.
    InRounds { points: fn(u8, u32) -> u32 },
    /// Two play each other. The function is given each entrant's rating, and when play begins.
    InPairs(fn(ContestPlan, &[i32], PlayTime) -> Box<dyn Pairing>),
}

/// Says who plays whom. It keeps only what pairing needs, and not the standings.
pub trait Pairing: Send + Sync {
    /// The games that are due now. Nobody is in two of them, and nobody who is occupied is in one.
    fn due(&self, field: &[Readiness], now: PlayTime) -> Vec<Pair>;

    fn record(&mut self, game: PlayedGame);

    /// Once it is false, it stays so.
    fn has_games_left(&self, entrant: EntrantNo, now: PlayTime) -> bool;

    fn stage(&self) -> Stage;

    fn deadline(&self) -> Option<PlayTime> {
        None
    }
}

/// Whether an entrant could sit down now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readiness {
    Ready,
    /// In a game, or in the break after one.
    Occupied,
    Away,
    Withdrawn,
}
