//! A row of the table of games.

use rand::rngs::StdRng;

use super::AnyGame;
use crate::config::GameSettings;
use crate::model::Ranking;
use crate::text::{Page, PageWords, Phrase, Word};

/// All that the rest of the server knows about a kind of game.
pub struct Entry {
    /// Its name in commands. The English one is also its name in JSON and in the store.
    pub word: Word,
    pub placement: Placement,
    pub seats: Seats,
    /// If its [`Analysis`](super::Analysis) plays: the name that games against the computer have in
    /// JSON and in the store. That is its own, except for tic-tac-toe.
    pub against_computer: Option<&'static str>,
    pub ranking: Ranking,
    /// Its name in a sentence.
    pub title: &'static dyn Phrase,
    /// Its line in the menu.
    pub blurb: &'static dyn Phrase,
    /// What its moves look like, in the help.
    pub moves: Word,
    /// Writes the answer to `rules`.
    pub rules: fn(&GameSettings, &mut Page),
    /// Starts a game. All chance must come from the generator, so that a seed replays exactly.
    pub start: fn(&GameSettings, &mut StdRng) -> Box<dyn AnyGame>,
    /// Reads back what [`Game::transcript`](super::Game::transcript) wrote.
    pub restore: fn(&str) -> Option<Box<dyn AnyGame>>,
    pub page: PageModule,
    #[cfg(test)]
    pub test_support: TestSupport,
}

/// A game's part of the player's page. Games that look alike share one.
pub struct PageModule {
    /// Of its script and its style sheet in `web/games/`. `registry.js` there says what they do.
    pub name: &'static str,
    pub words: PageWords,
}

/// Who plays a kind of game, unless the computer is asked to take a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Solo,
    TwoPeople,
    AgainstComputer,
}

impl Seats {
    pub fn count(self) -> usize {
        if self == Self::Solo { 1 } else { 2 }
    }

    pub fn people(self) -> usize {
        if self == Self::TwoPeople { 2 } else { 1 }
    }
}

/// How a player finds a game.
pub enum Placement {
    /// It has a number in the menu.
    InMenu {
        /// If it has variants: the argument that means this game itself, as in `baseball 3`.
        argument: Option<&'static str>,
    },
    /// It is played with another game's command and an argument, as in `baseball 4`.
    VariantOf { game: &'static Entry, argument: &'static str },
}

/// What the tests that run over every game need from each.
#[cfg(test)]
pub struct TestSupport {
    /// One of each way in which a move can be refused.
    pub illegal_moves: fn() -> Vec<Box<dyn crate::text::Reason>>,
    /// A move that is likely to be legal, given the game's `state` in JSON.
    pub random_move: fn(&serde_json::Value, &mut StdRng) -> String,
}
