//! What a player is doing outside any game, and what they may do now.
//!
//! The lobby works this out by the same rules that it judges requests by. Frontends only draw it.

use super::LessonStatus;
use crate::games::Ruleset;
use crate::model::Name;

/// It is sent whole whenever any of it changes, after the events that say why.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerStatus {
    pub role: Role,
    pub is_host: bool,
    /// The contest may seat them at any moment.
    pub is_in_the_running: bool,
    pub waiting: Option<Waiting>,
    /// Those who have yet to answer the player's challenges.
    pub challenged: Vec<Name>,
    /// What awaits the player's own answer. Of many challenges, only the first few.
    pub offers: Vec<Offer>,
    /// They watched a game to its end, and will be shown its rematch.
    pub is_following: bool,
    pub can: Actions,
    /// `Some` while a class is open.
    pub lesson: Option<LessonStatus>,
    /// Whom they have asked the host to be.
    pub claim: Option<Name>,
    /// Whose link they have followed, until that player's challenge comes.
    pub friend: Option<Name>,
}

impl PlayerStatus {
    /// The open class, if the player could be one of its pupils and has yet to say which.
    pub fn class_to_join(&self) -> Option<&LessonStatus> {
        let is_undecided = !self.is_host && self.claim.is_none();
        self.lesson.as_ref().filter(|lesson| is_undecided && !lesson.on_roll)
    }
}

/// What a connection is here for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Player,
    /// A player who has joined the contest, and has not withdrawn.
    Entrant,
    Projector,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Waiting {
    Queue(Ruleset),
    Rematch(Name),
}

/// A challenge, or an offer of a rematch.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub from: Name,
    pub ruleset: Ruleset,
    pub is_rematch: bool,
}

/// Something that a player may do only at times. One that is allowed can still be refused for its
/// arguments, or by a limit.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Asking for any game but a puzzle, or challenging anyone.
    Play,
    Again,
    Cancel,
    Accept,
    Decline,
    Watch,
    Leave,
    Hint,
    Review,
    Join,
    Withdraw,
    Say,
    Name,
    Puzzle,
}

impl Action {
    pub const ALL: [Self; 14] = {
        use Action::*;
        [
            Play, Again, Cancel, Accept, Decline, Watch, Leave, Hint, Review, Join, Withdraw, Say,
            Name, Puzzle,
        ]
    };
}

/// A set of them, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Actions(u16);

impl Actions {
    pub fn those_where(is_allowed: impl Fn(Action) -> bool) -> Self {
        let allowed = Action::ALL.into_iter().filter(|&action| is_allowed(action));
        Self(allowed.map(|action| 1 << action as u16).sum())
    }

    pub fn has(self, action: Action) -> bool {
        self.0 & (1 << action as u16) != 0
    }
}
