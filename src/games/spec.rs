//! What a match is: a game, its options, and who sits where.

use super::{Level, Ruleset};

/// All that is decided about a match before its players are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchSpec {
    pub ruleset: Ruleset,
    /// `None` if there is a person in every seat.
    pub computer: Option<ComputerOpponent>,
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
        Self { ruleset, computer: None }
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
