//! Which contest it is, and how far it has got.

use std::time::Duration;

use super::Format;
use crate::config::ContestSettings;
use crate::games::{Round, Ruleset};
use crate::model::ContestId;
use crate::text::{ContestMsg, Lang, Phrase};

/// What the host asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestPlan {
    pub format: Format,
    pub ruleset: Ruleset,
    /// Rounds, minutes or games, as the format has it. 0 leaves it open until the start.
    pub length: u16,
    /// In each round, all hunt one secret.
    pub same_secret: bool,
    /// The time of a round or a move, in place of the server's.
    pub seconds: Option<u16>,
    /// How many teams there are, or 0.
    pub teams: u8,
    /// Each round after the first waits for the host's `next`.
    pub is_manual: bool,
}

impl ContestPlan {
    pub const MOST_SECONDS: u16 = 3600;
    pub const MOST_TEAMS: u8 = 250;

    /// With no options.
    #[cfg(test)]
    pub fn plain(format: Format, ruleset: Ruleset, length: u16) -> Self {
        Self {
            format,
            ruleset,
            length,
            same_secret: false,
            seconds: None,
            teams: 0,
            is_manual: false,
        }
    }

    /// The server's settings, with this contest's own time.
    pub fn times(self, usual: ContestSettings) -> ContestSettings {
        let own = self.seconds.map(|seconds| Duration::from_secs(seconds.into()));
        ContestSettings { round: own.or(usual.round), turn: own.or(usual.turn), ..usual }
    }

    /// Whether one entrant's answer would help another: it is the same secret, or the same puzzle.
    pub fn has_shared_secret(self) -> bool {
        self.same_secret || self.ruleset.game().is_puzzle
    }

    /// A length that was left open becomes enough rounds to find a winner among `entrants`.
    pub fn settle_length(&mut self, entrants: usize) {
        if self.length == 0 {
            self.length = entrants.max(2).next_power_of_two().ilog2() as u16;
        }
    }

    /// The format, the game and the length, as a sentence has them.
    pub fn describe(self, lang: Lang) -> String {
        let rules = self.format.rules();
        let format = rules.word.text(lang);
        let game = self.ruleset.title().text(lang);
        let mut terms = match self.length {
            0 => ContestMsg::EnoughRounds.to_text(lang),
            length => rules.length.terms.counting(length.into(), lang),
        };
        if self.same_secret {
            terms += &ContestMsg::SameSecret.to_text(lang);
        }
        if self.teams > 0 {
            terms += &ContestMsg::InTeams { count: self.teams }.to_text(lang);
        }
        ContestMsg::Plan { format, game, terms: &terms }.to(lang).to_string()
    }
}

/// Which contest, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestInfo {
    pub id: ContestId,
    pub plan: ContestPlan,
    pub state: ContestState,
}

impl ContestInfo {
    /// Whether someone who has never been in it may `join`.
    pub fn takes_entrants(&self) -> bool {
        match self.state {
            ContestState::Open => true,
            // A latecomer might be the second tab of someone who has learnt the secret.
            ContestState::Running => self.plan.format.rules().late_entry && !self.plan.same_secret,
            ContestState::Over | ContestState::Stopped => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestState {
    Open,
    Running,
    /// It was played to its end.
    Over,
    /// The host ended it early, or the server stopped.
    Stopped,
}

impl ContestState {
    pub fn is_final(self) -> bool {
        matches!(self, Self::Over | Self::Stopped)
    }
}

/// How much of a running contest has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// This round is being played.
    Round(Round),
    /// In the break after this round. Before the first round, its number is 0.
    AfterRound(Round),
    Games {
        played: u32,
        of: u32,
    },
    /// How many games have been played, in a format that goes on until the time is up.
    GamesSoFar(u32),
    /// How many entrants have not been knocked out.
    StillIn(usize),
}
