//! A game with its options, and the lists that follow from the table of games.

use super::{AnyGame, GameInfo, Options, PageModule, TABLE};
use crate::text::{Lang, Word, capitalised};

/// A game with its options, such as the race with four digits. Each has its own queue and ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ruleset {
    /// Its place in [`TABLE`].
    game: u8,
    pub options: Options,
}

impl Ruleset {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::usual().flat_map(Self::alternatives)
    }

    /// Each game once, as it is played unless options are given.
    pub fn usual() -> impl Iterator<Item = Self> + Clone {
        (0..).zip(TABLE).map(|(game, info)| Self { game, options: info.options[0] })
    }

    /// The rulesets for two players, which are the ones that a challenge can name.
    pub fn for_two() -> impl Iterator<Item = Self> {
        Self::all().filter(|ruleset| ruleset.is_for_two())
    }

    /// What is played where a command names no game.
    pub fn first_with_seats(seats: usize) -> Self {
        let found = Self::usual().find(|ruleset| ruleset.game().seats == seats);
        found.expect("the table has games for one and for two")
    }

    pub fn puzzle() -> Self {
        Self::usual().find(|ruleset| ruleset.game().is_puzzle).expect("the table has a puzzle")
    }

    /// The games' page modules. One that several games share is listed once.
    pub fn page_modules() -> Vec<&'static PageModule> {
        let mut modules: Vec<_> = TABLE.iter().map(|info| &info.page).collect();
        modules.sort_by_key(|module| module.name);
        modules.dedup_by_key(|module| module.name);
        modules
    }

    pub fn game(self) -> &'static GameInfo {
        TABLE[usize::from(self.game)]
    }

    /// The same game with each of its options, the usual first.
    pub fn alternatives(self) -> impl Iterator<Item = Self> + Clone {
        self.game().options.iter().map(move |&options| Self { options, ..self })
    }

    pub fn with_usual_options(self) -> Self {
        Self { options: self.game().options[0], ..self }
    }

    /// The same game with that many digits, if it can be played so.
    pub fn with_digits(self, typed: &str) -> Option<Self> {
        let digits = Some(typed.parse().ok()?);
        self.alternatives().find(|other| other.options.digits == digits)
    }

    pub fn is_usual(self) -> bool {
        self == self.with_usual_options()
    }

    pub fn is_for_two(self) -> bool {
        self.game().seats == 2
    }

    /// Its name in the middle of a sentence: "the baseball race".
    pub fn title(self) -> Word {
        (self.game().title)(self.options)
    }

    /// Its name where that stands alone: "Baseball race".
    pub fn heading(self, lang: Lang) -> String {
        capitalised(self.title().text(lang).trim_start_matches("the "))
    }

    pub fn restore(self, transcript: &str) -> Option<Box<dyn AnyGame>> {
        (self.game().restore)(self.options, transcript)
    }
}
