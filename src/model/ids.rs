//! The numbers by which things are known.

use sha2::{Digest, Sha256};

/// Stays the same through renames and reconnections, and for a registered player through restarts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub i64);

/// One connection. Requests carry it, so that one replaced by `resume` can do nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnId(pub u64);

/// A game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(pub u64);

impl RoomId {
    /// Stands for the game that an entrant finished before a restart. No real room gets so high.
    pub fn before_restart(entrant: usize) -> Self {
        Self(u64::MAX - entrant as u64)
    }
}

/// A stored game: the number that `replay` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub i64);

/// A contest: the number that `standings` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestId(pub i64);

/// All the tabs of one browser. A page chooses it, so it proves nothing of who is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BrowserId(pub i64);

impl BrowserId {
    pub fn of(token: &str) -> Self {
        let hash = Sha256::digest(token);
        Self(i64::from_le_bytes(std::array::from_fn(|index| hash[index])))
    }
}

/// A class. People know it by its name, and the web's routes by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct ClassId(pub i64);
