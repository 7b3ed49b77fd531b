//! What players have done at each game: their records, the ladders, and the games that are stored.

use std::collections::BTreeMap;

use super::{GameName, Ruleset, View};
use crate::model::{GameId, Outcome, Participant, Record, Verdict};

/// One player's record at each game.
#[derive(Clone, Debug, Default)]
pub struct Records(BTreeMap<GameName, Record>);

impl Records {
    pub fn get(&self, name: GameName) -> Record {
        self.0.get(&name).copied().unwrap_or_default()
    }

    /// Returns the record that it replaces.
    pub fn set(&mut self, name: GameName, record: Record) -> Record {
        self.0.insert(name, record).unwrap_or_default()
    }

    /// The record at every game, including games that were never played.
    pub fn iter(&self) -> impl Iterator<Item = (GameName, Record)> {
        GameName::all().map(|name| (name, self.get(name)))
    }
}

/// The top of one ladder, and the asker's own line. The store knows players by id, and the lobby
/// adds their names.
#[derive(Debug, PartialEq)]
pub struct Ladder<Who> {
    pub ruleset: Ruleset,
    pub best: Vec<LadderRow<Who>>,
    pub own: LadderRow<Who>,
}

#[derive(Debug, PartialEq)]
pub struct LadderRow<Who> {
    /// From 1. `None` for an asker who has nothing to rank yet.
    pub rank: Option<usize>,
    pub who: Who,
    pub record: Record,
}

/// One game of a contest, as `played` lists it.
#[derive(Debug)]
pub struct ListedGame {
    pub id: GameId,
    pub round: Option<u16>,
    pub players: Vec<Participant>,
    pub verdict: Verdict,
}

/// A finished game, as the store reads it back.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub id: GameId,
    /// When it ended, in seconds since 1970. `ended_text` is the same in the server's local time.
    pub ended: i64,
    pub ended_text: String,
    pub name: GameName,
    pub players: Vec<Participant>,
    pub outcome: Outcome,
    pub view: View,
}
