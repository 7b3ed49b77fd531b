//! Who ignores whom. They get none of that player's chat or offers, and are not paired with them.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::PlayerId;
use crate::text::Refusal;

const MAX_IGNORED: usize = 256;

/// The lists of present and of registered players. None is empty.
#[derive(Default)]
pub struct IgnoreLists(BTreeMap<PlayerId, BTreeSet<PlayerId>>);

impl IgnoreLists {
    pub fn new(pairs: &[(PlayerId, PlayerId)]) -> Self {
        let mut lists = Self::default();
        for &(player, other) in pairs {
            lists.0.entry(player).or_default().insert(other);
        }
        lists
    }

    pub fn ignores(&self, player: PlayerId, other: PlayerId) -> bool {
        self.0.get(&player).is_some_and(|list| list.contains(&other))
    }

    pub fn either_ignores(&self, a: PlayerId, b: PlayerId) -> bool {
        self.ignores(a, b) || self.ignores(b, a)
    }

    pub fn of(&self, player: PlayerId) -> Vec<PlayerId> {
        self.0.get(&player).into_iter().flatten().copied().collect()
    }

    /// Returns whether `player` now ignores `other`. If the list is full, `gone` make room.
    pub fn toggle(
        &mut self,
        player: PlayerId,
        other: PlayerId,
        gone: &[PlayerId],
    ) -> Result<bool, Refusal> {
        let list = self.0.entry(player).or_default();
        if list.remove(&other) {
            if list.is_empty() {
                self.remove(player);
            }
            return Ok(false);
        }
        if list.len() >= MAX_IGNORED {
            list.retain(|id| !gone.contains(id));
        }
        if list.len() >= MAX_IGNORED {
            return Err(Refusal::ManyIgnored);
        }
        Ok(list.insert(other))
    }

    /// Has all who ignored `leaver` ignore the guest that they have come back as. In a full
    /// list, others who have left make room.
    pub fn follow(
        &mut self,
        leaver: PlayerId,
        guest: PlayerId,
        leaver_is_gone: bool,
        has_left: impl Fn(PlayerId) -> bool,
    ) {
        for list in self.0.values_mut().filter(|list| list.contains(&leaver)) {
            if leaver_is_gone {
                list.remove(&leaver);
            }
            if list.len() >= MAX_IGNORED {
                list.retain(|&id| id == leaver || !has_left(id));
            }
            list.extend((list.len() < MAX_IGNORED).then_some(guest));
        }
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }

    #[cfg(test)]
    pub fn owners(&self) -> impl Iterator<Item = PlayerId> {
        self.0.keys().copied()
    }
}
