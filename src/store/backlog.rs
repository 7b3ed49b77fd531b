//! What the store could not take. It is kept in order, and tried again until it is saved.

use std::collections::HashSet;
use std::mem::discriminant;

use tracing::error;

use super::ClassChange;
use super::unsaved::{Debt, Unsaved};
use super::writer::Change;
use crate::formats::Standings;
use crate::model::{ContestId, Name, NameKey, Participant, PlayerId};

/// Players fill half of the room at most, so that a flood of games cannot crowd out a contest's.
const MOST_FROM_PLAYERS: usize = 50_000;
const MOST: usize = 2 * MOST_FROM_PLAYERS;

/// A change, with when it was asked for, in seconds since 1970.
pub type Dated = (Change, i64);

#[derive(Default)]
pub struct Backlog {
    changes: Vec<Dated>,
    /// Those who have a game in it.
    players: HashSet<PlayerId>,
    /// Changes for which there was no room, since it was last empty.
    lost: usize,
    pub unsaved: Unsaved,
    /// `Some` unless it is empty.
    debt: Option<Debt>,
}

impl Backlog {
    pub fn new(unsaved: Unsaved) -> Self {
        Self { unsaved, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.changes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn has_game_of(&self, player: PlayerId) -> bool {
        self.players.contains(&player)
    }

    /// Keeps a change that failed, if it has taken effect in the server all the same.
    pub fn keep(&mut self, change: Change, asked: i64) {
        let room = match &change {
            // These are refused when they fail, and whoever asked is told to try again.
            Change::Account(..)
            | Change::Erase(_)
            | Change::Reset(_)
            | Change::Class(ClassChange::Delete(_)) => return,
            Change::Game(game) if game.contest.is_none() => MOST_FROM_PLAYERS,
            Change::Ignoring(..) | Change::Merge { .. } => MOST_FROM_PLAYERS,
            // There is one for each contest at most.
            Change::Standings(_) | Change::Checkpoint(_) => usize::MAX,
            _ => MOST,
        };
        if let Some(index) = self.outdated_by(&change) {
            self.changes.remove(index);
        } else if self.changes.len() >= room {
            if self.lost == 0 {
                error!("too much is waiting for the store, so new results are being lost");
            }
            self.lost += 1;
            return;
        }
        match &change {
            Change::Game(game) => self.players.extend(game.players()),
            Change::Merge { guest, player, .. } => self.players.extend([guest, player]),
            _ => {}
        }
        self.changes.push((change, asked));
        self.debt = Some(self.unsaved.owe());
    }

    /// The standings of that contest, or with `None` of the last, if they are waiting here.
    pub fn standings(&self, contest: Option<ContestId>) -> Option<Standings> {
        self.changes.iter().rev().find_map(|(change, _)| match change {
            Change::Standings(table) if contest.is_none_or(|id| id == table.contest.id) => {
                Some(Standings { is_unsaved: true, ..(**table).clone() })
            }
            _ => None,
        })
    }

    /// How that name is spelt in a game that is waiting here, if any has it.
    pub fn name_in_games(&self, name: &NameKey) -> Option<Name> {
        let games = self.changes.iter().filter_map(|(change, _)| match change {
            Change::Game(game) => Some(game),
            _ => None,
        });
        games.flat_map(|game| &game.seats).find_map(|seat| match &seat.who {
            Participant::Person(seated) if seated.key() == *name => Some(seated.clone()),
            _ => None,
        })
    }

    pub fn oldest(&self, most: usize) -> &[Dated] {
        &self.changes[..most.min(self.len())]
    }

    /// Drops the oldest `count` changes, once they have been saved.
    pub fn settle(&mut self, count: usize) {
        self.changes.drain(..count);
        if self.is_empty() {
            if self.lost > 0 {
                error!(lost = self.lost, "some results were lost while the store was out of reach");
            }
            *self = Self::new(self.unsaved.clone());
        }
    }

    /// Where the change is that this one would overwrite whole.
    fn outdated_by(&self, change: &Change) -> Option<usize> {
        let mut earlier = self.changes.iter().map(|(earlier, _)| earlier);
        match change {
            Change::Standings(new) => earlier.rposition(
                |old| matches!(old, Change::Standings(old) if old.contest.id == new.contest.id),
            ),
            Change::Ignoring(new, _) => {
                earlier.rposition(|old| matches!(old, Change::Ignoring(old, _) if old == new))
            }
            Change::Checkpoint(_) | Change::HostPasses(_) | Change::HostChoices(_) => {
                earlier.rposition(|old| discriminant(old) == discriminant(change))
            }
            _ => None,
        }
    }
}
