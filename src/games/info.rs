//! The description that each game gives of itself.

use rand::rngs::StdRng;

use super::{AnyGame, Deal};
use crate::config::GameSettings;
use crate::model::Ranking;
use crate::text::{PageWords, StyledText, Word};

/// All that the rest of the server knows about a game.
pub struct GameInfo {
    /// Its name in commands.
    pub word: Word,
    /// 1 or 2. Where there are two, the computer can take one.
    pub seats: usize,
    /// The server makes it up as a [`Deal`] says. It is so short that an entrant may play it while
    /// they wait for a round.
    pub is_puzzle: bool,
    /// Each way in which it can be played, the usual one first.
    pub options: &'static [Options],
    /// How the help shows the other options, such as `[4]`.
    pub arguments: Word,
    pub ranking: Ranking,
    /// Its name in the middle of a sentence.
    pub title: fn(Options) -> Word,
    /// Its line in the menu.
    pub blurb: Word,
    /// What its moves look like, in the help.
    pub moves: fn(Options) -> Word,
    /// Writes the answer to `rules`.
    pub rules: fn(Options, &GameSettings, &mut StyledText),
    /// Starts a game. All chance must come from the generator, so that a seed replays exactly.
    pub start: fn(Options, Deal, &GameSettings, &mut StdRng) -> Box<dyn AnyGame>,
    /// Reads back what [`Game::transcript`](super::Game::transcript) wrote.
    pub restore: fn(Options, &str) -> Option<Box<dyn AnyGame>>,
    pub page: PageModule,
    #[cfg(test)]
    pub test_support: TestSupport,
}

/// What can be chosen about a game before it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Options {
    pub digits: Option<u8>,
}

impl Options {
    pub const NONE: Self = Self { digits: None };
}

/// A game's part of the player's page. Games that look alike share one.
pub struct PageModule {
    /// Names its script and style sheet in `web/games/`. `registry.js` there says what they do.
    pub name: &'static str,
    /// The words that only the page uses, and those that it shares with terminals.
    pub words: [PageWords; 2],
}

/// What the tests that run over every game need from each.
#[cfg(test)]
pub struct TestSupport {
    /// One of each way in which a move can be refused.
    pub illegal_moves: fn() -> Vec<Box<dyn crate::text::Reason>>,
    /// A move that is likely to be legal, given the game's `state` in JSON.
    pub random_move: fn(&serde_json::Value, &mut StdRng) -> String,
}
