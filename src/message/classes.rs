//! What is said of classes, and of those who ask to be someone.

use serde::Serialize;

use crate::model::{ClassId, ClassName, ListedName, ListedPupil, Name};

/// News of the open class, and of claims.
#[derive(Debug)]
pub enum ClassEvent {
    /// To all but the hosts, and to a newcomer after the welcome.
    Opened(ClassName),
    Closed,
    Claim(ClaimState, Claim),
}

/// Someone who is called `by` says that they are `name`.
#[derive(Clone, Debug, Serialize)]
pub struct Claim {
    pub name: Name,
    pub by: Name,
    /// Someone is connected as `name`, or has dropped and is held.
    pub in_use: bool,
    /// `name` is a pupil who has been claimed in this lesson, which the host can undo.
    pub claimed: bool,
}

/// What has become of a claim that went to the host.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ClaimState {
    Sent,
    /// To each host.
    Received,
    /// It takes effect when the asker's game is over. One who is in no game just gets `Named`.
    Admitted,
    Denied,
}

/// Why a connection has become a new guest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SignOut {
    /// The host has admitted someone else as this player.
    Claimed,
    /// The host has undone this connection's own claim.
    Denied,
    LessonOver,
}

/// The lesson, as one player's status has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LessonStatus {
    pub class: ClassName,
    pub number: u32,
    /// The player is one of its pupils.
    pub on_roll: bool,
}

/// One row of `roll`.
#[derive(Debug, Serialize)]
pub struct RollRow {
    pub number: u32,
    pub name: Name,
    pub here: bool,
    /// Someone has become this pupil in this lesson.
    pub claimed: bool,
}

/// One row of `classes`.
#[derive(Debug, Serialize)]
pub struct ClassRow {
    pub id: ClassId,
    pub name: ClassName,
    pub pupils: usize,
    pub open: bool,
}

/// A list that the host has pasted.
#[derive(Debug)]
pub struct PastedList {
    /// It must be the open one. Another host may have opened the next meanwhile.
    pub class: ClassId,
    pub rows: Vec<ListedPupil>,
    /// If not, the host only wants to see what it would become.
    pub is_final: bool,
}

/// What one row of a list becomes.
#[derive(Clone, Debug, Serialize)]
pub struct Enrolment {
    pub number: u32,
    pub listed: ListedName,
    pub name: Name,
    /// They are not on the roll yet.
    pub new: bool,
}
