//! Who holds how many of the stored games, and who must give one up next.
//!
//! It is whoever holds most, with all guests as one, since anyone can be any number of guests. Among
//! the guests it is whoever has played most.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::cache::RecordCache;
use super::sql::HISTORY_GAMES;
use crate::model::{GameId, PlayerId};

#[derive(Clone, Copy)]
pub struct Holder {
    is_registered: bool,
    /// They were a guest, and are gone.
    has_left: bool,
    held: usize,
    /// Those that they hold, and those that they have given up.
    played: usize,
    /// They have given up each of their games up to this one.
    released: GameId,
}

/// The last in this order gives way first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GuestRank {
    /// The game would not be missed from the `history` of anyone who is here.
    has_spare: bool,
    played: usize,
    player: Reverse<PlayerId>,
}

#[derive(Default)]
pub struct Holdings {
    holders: HashMap<PlayerId, Holder>,
    /// Those who hold more than their `history` shows, by how many they hold.
    registered: BTreeSet<(usize, Reverse<PlayerId>)>,
    guests: BTreeSet<GuestRank>,
    held_by_guests: usize,
    /// What registered players hold for their `history`, and never give up.
    pub reserved: usize,
}

impl Holdings {
    /// Gives a player `games` more. With none, it only notes that they have registered or left.
    pub fn add(&mut self, player: PlayerId, games: usize, cache: &RecordCache) {
        let is_registered = cache.is_registered(player);
        let has_left = !cache.has(player);
        let newcomer = Holder { is_registered, has_left, held: 0, played: 0, released: GameId(0) };
        let old = self.remove(player).unwrap_or(newcomer);
        let held = old.held + games;
        let played = old.played + games;
        self.put(player, Holder { is_registered, has_left, held, played, ..old });
    }

    /// A game that is older than one that they have given up counts as given up too.
    pub fn give(&mut self, player: PlayerId, game: GameId, cache: &RecordCache) {
        if self.holders.get(&player).is_none_or(|holder| holder.released < game) {
            self.add(player, 1, cache);
        }
    }

    pub fn take_away(&mut self, player: PlayerId, game: GameId) {
        if self.holds(player, game)
            && let Some(old) = self.remove(player)
        {
            self.put(player, Holder { held: old.held.saturating_sub(1), ..old });
        }
    }

    /// Who must give up a game, and the last one that they gave up.
    pub fn next_to_give_way(&self) -> Option<(PlayerId, GameId)> {
        let Reverse(player) = match self.registered.last() {
            Some(&(held, player)) if held > self.held_by_guests => player,
            _ => self.guests.last()?.player,
        };
        Some((player, self.holders[&player].released))
    }

    /// `game` is the oldest that the player holds.
    pub fn release(&mut self, player: PlayerId, game: GameId) {
        if let Some(old) = self.remove(player) {
            self.put(player, Holder { held: old.held - 1, released: game, ..old });
        }
    }

    /// `game` is one that the player had a seat in.
    pub fn holds(&self, player: PlayerId, game: GameId) -> bool {
        self.holders.get(&player).is_some_and(|holder| holder.released < game)
    }

    fn put(&mut self, player: PlayerId, holder: Holder) {
        let held = holder.held;
        if holder.has_left && held == 0 {
            return;
        }
        self.holders.insert(player, holder);
        if holder.is_registered {
            self.reserved += held.min(HISTORY_GAMES);
            if held > HISTORY_GAMES {
                self.registered.insert((held, Reverse(player)));
            }
        } else if held > 0 {
            self.held_by_guests += held;
            self.guests.insert(guest_rank(player, holder));
        }
    }

    pub fn remove(&mut self, player: PlayerId) -> Option<Holder> {
        let holder = self.holders.remove(&player)?;
        if holder.is_registered {
            self.reserved -= holder.held.min(HISTORY_GAMES);
            self.registered.remove(&(holder.held, Reverse(player)));
        } else {
            self.held_by_guests -= holder.held;
            self.guests.remove(&guest_rank(player, holder));
        }
        Some(holder)
    }
}

fn guest_rank(player: PlayerId, Holder { has_left, held, played, .. }: Holder) -> GuestRank {
    GuestRank { has_spare: has_left || held > HISTORY_GAMES, played, player: Reverse(player) }
}
