//! Which contest it is, and how far it has got.

use super::Format;
use crate::games::{Round, Ruleset};
use crate::model::ContestId;
use crate::text::{ContestMsg, Lang, Phrase};

/// What the host asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestPlan {
    pub format: Format,
    pub ruleset: Ruleset,
    /// Rounds, minutes or games, as the format has it.
    pub length: u16,
    /// In each round, all hunt one secret.
    pub same_secret: bool,
}

impl ContestPlan {
    /// The format, the game and the length, as a sentence has them.
    pub fn describe(self, lang: Lang) -> String {
        let rules = self.format.rules();
        let format = rules.word.text(lang);
        let game = self.ruleset.title().text(lang);
        let mut terms = rules.length.terms.counting(self.length.into(), lang);
        if self.same_secret {
            terms += &ContestMsg::SameSecret.to(lang).to_string();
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
            ContestState::Running => self.plan.format.rules().late_entry,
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
