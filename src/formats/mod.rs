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
mod quiz;
mod reasoning;
mod results;
mod season;
mod spread;
mod standings;
mod swiss;
mod swiss_draw;
mod teams;
#[cfg(test)]
mod tests;

pub use knockout::seed_teams_apart;
pub use plan::{ContestInfo, ContestPlan, ContestState, Stage};
pub use points::game_points;
pub use reasoning::Reasoning;
pub use results::{
    ContestResult, Counted, EntrantNo, Find, Forfeit, Pair, PlayedGame, PlayedRound, RoundDraw,
};
pub use season::{Finish, Season, SeasonContest, SeasonRow};
pub use standings::{
    Bracket, BracketMatch, Breakdown, EntrantStatus, GameTotals, RowLabel, RowNews, Score,
    Standings, StandingsRow, Tally, Tiebreak,
};
pub use teams::{Team, TeamRow};

use crate::games::{Level, Round, Ruleset};
use crate::model::PlayTime;
use crate::text::Word;

/// Every format. The commands, the help, the panel and the simulation all follow from this.
const TABLE: &[&FormatRules] = &[
    &derby::FORMAT,
    &arena::FORMAT,
    &league::FORMAT,
    &knockout::FORMAT,
    &swiss::FORMAT,
    &quiz::FORMAT,
];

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

    /// Whether everyone plays alone.
    pub fn is_solo(self) -> bool {
        matches!(self.rules().play, Play::InRounds { .. })
    }

    /// The game of a format in which everyone plays alone. In any other, the host picks one.
    pub fn own_game(self) -> Option<Ruleset> {
        match self.rules().play {
            Play::InRounds { puzzle_level: None, .. } => Some(Ruleset::first_with_seats(1)),
            Play::InRounds { .. } => Some(Ruleset::puzzle()),
            Play::InPairs(_) => None,
        }
    }

    /// Whether everyone hunts a secret. Then it can be the `same` one, and their guesses are graded.
    pub fn is_a_hunt(self) -> bool {
        matches!(self.rules().play, Play::InRounds { puzzle_level: None, .. })
    }

    /// How many seats each of its games has.
    pub fn seats(self) -> usize {
        if self.is_solo() { 1 } else { 2 }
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
    /// It has rounds, between which it can wait for the host.
    pub can_be_manual: bool,
    /// What parts any two with the same points. With `None`, each [`Score`] has its own reason.
    pub tiebreak: Option<Tiebreak>,
    pub play: Play,
    /// Works out the scores, given the number of entrants and the results.
    pub tally: fn(ContestPlan, usize, &[ContestResult]) -> Tally,
}

/// What a format counts its length in.
pub struct Length {
    /// With 0, it follows from the number of entrants.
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
    InRounds {
        points: fn(u8, u32) -> u32,
        /// `Some` if each round is a puzzle.
        puzzle_level: Option<fn(Round) -> Level>,
    },
    /// Two play each other. The function is given each entrant's rating, and when play begins.
    InPairs(fn(ContestPlan, &[i32], PlayTime) -> Box<dyn Pairing>),
}

/// Says who plays whom. It keeps only what pairing needs, and not the standings.
pub trait Pairing: Send + Sync {
    /// The games that are due now. Nobody is in two of them, and nobody who is occupied is in one.
    fn due(&self, field: &[Readiness], teams: &[Option<Team>], now: PlayTime) -> Vec<Pair>;

    fn record(&mut self, game: PlayedGame);

    /// `Some` if a round must be drawn before any more games are due.
    fn next_draw(&self, _field: &[Readiness], _teams: &[Option<Team>]) -> Option<DrawJob> {
        None
    }

    /// Takes what that job gave.
    fn begin_round(&mut self, _: &RoundDraw) {}

    /// Whether the entrant has yet to finish a game of that round.
    fn is_drawn(&self, _: EntrantNo) -> bool {
        false
    }

    /// Whoever sits out the round that was drawn, while it lasts.
    fn bye(&self) -> Option<EntrantNo> {
        None
    }

    /// How many rounds are wholly decided, in a format that can be manual.
    fn rounds_over(&self) -> u16 {
        0
    }

    /// Once it is false, it stays so.
    fn has_games_left(&self, entrant: EntrantNo, now: PlayTime) -> bool;

    fn stage(&self) -> Stage;

    fn deadline(&self) -> Option<PlayTime> {
        None
    }
}

/// The work of drawing a round. It borrows nothing, so another thread can do it.
/// It is given each entrant's points as the table has them, since the host may strike games out.
pub type DrawJob = Box<dyn FnOnce(&[u32]) -> RoundDraw + Send + Sync>;

/// Whether an entrant could sit down now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readiness {
    Ready,
    /// In a game, or in the break after one.
    Occupied,
    Away,
    Withdrawn,
}
