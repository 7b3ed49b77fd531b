//! The games: what the server needs of one, the table of them all, and a folder for each.
//!
//! A game has no I/O and no clock. To add one, write its folder and add its [`GameInfo`] to [`TABLE`].

mod baseball;
mod canvas;
mod cell;
mod ending;
mod grade;
mod info;
mod lineup;
mod mark;
mod names;
mod puzzle;
mod records;
mod rules;
mod ruleset;
mod spec;
#[cfg(test)]
pub mod tests;
mod tictactoe;
mod ultimate;
mod view;

pub use canvas::{Arrow, Canvas, Cursor, Scratch, Size};
pub use ending::{Ending, FinishedGame, FinishedSeat, Saved};
pub use grade::{Grade, MOST_LOSS_FOR_NO_FIND};
#[cfg(test)]
pub use info::TestSupport;
pub use info::{GameInfo, Options, PageModule};
pub use lineup::{ContestTag, Lineup, Round};
pub use names::GameName;
pub use puzzle::TRIES as PUZZLE_TRIES;
pub use records::{Ladder, LadderRow, ListedGame, Records, StoredGame};
use rules::boxed;
pub use rules::{AnyGame, Game, Viewer};
pub use ruleset::Ruleset;
pub use spec::{ComputerOpponent, Deal, MatchSpec};
pub use view::{Advice, Analysis, GameView, Level, Perspective, View};
use view::{in_words, to_json};

/// Every game. The menu, help, usage texts, rulebook, records and simulation all follow from this.
///
/// Add to the end only: a game's menu number follows from its place here, and scripts type those numbers.
const TABLE: &[&GameInfo] = &[
    &tictactoe::GAME,
    &baseball::SOLO,
    &baseball::RACE,
    &ultimate::GAME,
    &baseball::DUEL,
    &puzzle::GAME,
];
