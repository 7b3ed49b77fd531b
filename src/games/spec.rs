//! What a match is: a game, its options, and who sits where.

use super::{Level, Ruleset};
use crate::model::Day;

/// All that is decided about a match before its players are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchSpec {
    pub ruleset: Ruleset,
    /// `None` if there is a person in every seat.
    pub computer: Option<ComputerOpponent>,
    pub deal: Deal,
}

/// Which puzzle is to be made. Other games take no notice of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Fresh(Level),
    /// The one that everyone gets on that day.
    Daily(Day),
    /// Those with one seed are the same puzzle, but each `number` has its digits swapped differently.
    Variant {
        level: Level,
        number: u16,
    },
}

impl Deal {
    pub const DAILY_LEVEL: Level = Level::Normal;

    pub fn level(self) -> Level {
        match self {
            Self::Fresh(level) | Self::Variant { level, .. } => level,
            Self::Daily(_) => Self::DAILY_LEVEL,
        }
    }
}

impl Default for Deal {
    fn default() -> Self {
        Self::Fresh(Level::Easy)
    }
}

/// The computer as the other player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ComputerOpponent {
    pub level: Level,
    /// The computer takes the second seat. Otherwise it takes the first.
    pub goes_second: bool,
}

impl MatchSpec {
    pub fn of_people(ruleset: Ruleset) -> Self {
        Self { ruleset, computer: None, deal: Deal::default() }
    }

    pub fn of_puzzle(deal: Deal) -> Self {
        Self { deal, ..Self::of_people(Ruleset::puzzle()) }
    }

    pub fn is_puzzle(self) -> bool {
        self.ruleset.game().is_puzzle
    }

    /// `Some` for a daily puzzle.
    pub fn day(self) -> Option<Day> {
        if let Deal::Daily(day) = self.deal { Some(day) } else { None }
    }

    /// What `again` plays after it. A puzzle is no fun twice, so that is a new one.
    pub fn again(self) -> Self {
        Self { deal: Deal::Fresh(self.deal.level()), ..self }
    }

    pub fn seats(self) -> usize {
        self.ruleset.game().seats
    }

    /// How many of the seats are for people.
    pub fn people(self) -> usize {
        self.seats() - usize::from(self.computer.is_some())
    }

    pub fn is_between_people(self) -> bool {
        self.people() == 2
    }
}
