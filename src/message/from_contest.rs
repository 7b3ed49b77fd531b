//! What a contest sends the lobby, besides its requests for matches. Few are answered.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::Progress;
use crate::formats::{ContestState, Standings};
use crate::games::{ContestTag, Deal, Ending};
use crate::model::{Outcome, PlayTime, PlayerId};

/// Each comes only once the standings that it follows from are settled.
#[derive(Debug)]
pub enum ContestOrder {
    /// The game is in the standings, so its players may hear how it ended.
    ShowEnding(Arc<Ending>),
    /// Ends this entrant's game, if they are still in one of the contest's.
    EndGame(PlayerId, Outcome),
    /// A round is over. It is answered once no entrant is doing a puzzle, so that all can hear how.
    EndPuzzles(oneshot::Sender<()>),
    /// This entrant has missed too much.
    Withdraw(PlayerId),
    /// For one entrant.
    Tell(PlayerId, Box<Progress>, Urgency),
    /// This entrant has won so many games by forfeit.
    Walkovers(PlayerId, u32),
    Publish(Arc<Standings>),
    Outage(OutageNews),
    /// An outage is over, and has used up none of this entrant's grace.
    GraceAfresh {
        player: PlayerId,
        is_silent: bool,
    },
    /// The last order. The standings last published are final.
    Over(ContestState),
}

/// How it stands with a room that has lost its network.
#[derive(Debug)]
pub enum OutageNews {
    /// It is answered once the games are paused, and the time in doubt has been given back.
    Began(oneshot::Sender<()>),
    /// Most are back, and play goes on after so long. With `None` they have gone again.
    Count(Option<Duration>),
    Over,
    /// They are not coming back.
    GivenUp,
}

/// Why an entrant is sent their [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    /// They are waiting for something else now.
    News,
    /// Only a figure has changed. That happens often, and is for what is redrawn in place.
    Refresh,
}

/// How one of a contest's games differs from any other.
#[derive(Clone, Copy, Debug)]
pub struct ContestTerms {
    pub tag: ContestTag,
    /// In place of `games.turn_seconds`.
    pub turn: Option<Duration>,
    /// In place of `games.grace_seconds`.
    pub grace: Duration,
    /// When the contest will end the game, if that is fixed.
    pub ends: Option<PlayTime>,
    /// Games with one seed have one secret.
    pub seed: Option<u64>,
    pub deal: Deal,
}
