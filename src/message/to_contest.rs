//! What a contest is sent. All of it comes from the lobby, which never waits for an answer.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::oneshot;

use super::{Checkpoint, HostAction};
use crate::formats::{ContestPlan, ContestResult, EntrantNo, Standings, Team};
use crate::games::Grade;
use crate::model::{BrowserId, Cause, CodeHash, ConnId, LastHeard, Name, PlayerId};

/// The lobby decides who is in a contest, and the contest what they play.
#[derive(Debug)]
pub enum ContestCommand {
    /// A player has entered, or something about an entrant has changed.
    Entrant(EntrantNo, EntrantState),
    /// An entrant has left before the start. Those after them move up by one.
    Remove(EntrantNo),
    /// An entrant has deleted their record after the start. Their row stays, with no name.
    Forget(EntrantNo),
    /// With the plan as it stands now that the entrants are known.
    Start(ContestPlan),
    /// In place of that, for one that a restart cut off.
    Continue(Box<Checkpoint>, Vec<ContestResult>),
    /// The host's `next`. It is answered with what that did, if anything.
    Next(oneshot::Sender<Option<HostAction>>),
    /// The host has struck out this entrant's games.
    StrikeOut(EntrantNo),
    /// Games in play end with this cause. `Over` follows.
    Stop(Cause),
    /// It is answered with standings that take in all that came before this.
    Standings(oneshot::Sender<Arc<Standings>>),
    /// For the host. It is answered once every move so far has been graded.
    Grades(oneshot::Sender<Grades>),
}

/// How each entrant's hunt in the open round of a derby is going.
pub type Grades = BTreeMap<PlayerId, Grade>;

/// All that a contest knows of one of its entrants.
#[derive(Clone, Debug, PartialEq)]
pub struct EntrantState {
    /// It changes if a guest resumes as someone else, who then takes over the row.
    pub player: PlayerId,
    /// `None` while the store is erasing it, so that no later save brings it back.
    pub name: Option<Name>,
    /// These two are `None` while they have no connection.
    pub conn: Option<ConnId>,
    pub last_heard: Option<LastHeard>,
    /// Something other than this contest keeps them from sitting down.
    pub is_busy: bool,
    pub is_withdrawn: bool,
    /// Only the host can enter them again.
    pub is_barred: bool,
    pub guest_code: Option<CodeHash>,
    pub team: Option<Team>,
    pub origin: Origin,
}

/// Where an entrant plays from. It tells when several of them are likely to be one person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Origin {
    pub address: IpAddr,
    pub browser: Option<BrowserId>,
    /// It stays the same when a player deletes their record, or connects again alone.
    pub first_visit: PlayerId,
    /// They are on a class's list, and so are nobody's second name.
    pub is_pupil: bool,
}

impl Origin {
    pub fn is_same_person(&self, other: &Self) -> bool {
        self.first_visit == other.first_visit
            || (self.browser.is_some() && self.browser == other.browser)
    }
}
