//! The games: what the server needs of one, the table of them all, and a folder for each.
//!
//! A game has no I/O and no clock. To add one, write its folder and add its [`Entry`] to [`TABLE`].

mod baseball;
mod canvas;
mod cell;
mod choice;
mod entry;
mod kind;
mod mark;
mod rules;
#[cfg(test)]
pub mod tests;
mod tictactoe;
mod ultimate;
mod view;

pub use canvas::{Arrow, Canvas, Cursor, Scratch, Size};
pub use choice::{ComputerOpponent, GameChoice, Level};
#[cfg(test)]
pub use entry::TestSupport;
pub use entry::{Entry, PageModule, Placement, Seats};
pub use kind::{Kind, PerKind};
use rules::boxed;
pub use rules::{AnyGame, Game, Viewer};
use view::to_json;
pub use view::{Advice, Analysis, GameView, Perspective, View};

/// Every game. The menu, help, usage texts, rulebook, records and simulation all follow from this.
///
/// Add to the end only: a game's menu number is its place here, and scripts type those numbers.
const TABLE: &[&Entry] = &[
    &tictactoe::BETWEEN_PEOPLE,
    &baseball::SOLO,
    &tictactoe::AGAINST_COMPUTER,
    &baseball::RACE,
    &baseball::FOUR_DIGITS,
    &ultimate::ENTRY,
    &baseball::DUEL,
];
