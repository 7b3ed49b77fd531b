//! The records of registered players and present guests, in memory.
//!
//! A guest's record lives only here. A registered player's is also in the file, and changes here
//! only after it has changed there.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::tally::Changes;
use crate::games::{Kind, PerKind};
use crate::message::{Ladder, LadderRow, Records};
use crate::model::{Opponent, PlayerId, Record, Standing};

#[derive(Default)]
struct CachedPlayer {
    registered: bool,
    records: Records,
    guest_games: Vec<GuestGame>,
}

/// Answers `stats` and `top` without reading the file.
#[derive(Default)]
pub struct RecordCache {
    players: BTreeMap<PlayerId, Box<CachedPlayer>>,
    /// Kept in order, so that a crowd asking for `top` holds up nobody's result.
    ladders: PerKind<BTreeSet<LadderKey>>,
}

/// A rated game against a guest, remembered for a day.
#[derive(Clone, Copy)]
pub struct GuestGame {
    pub opponent: Opponent,
    pub ended: i64,
}

impl RecordCache {
    pub fn register(&mut self, player: PlayerId) {
        self.players.entry(player).or_default().registered = true;
    }

    pub fn records(&self, player: PlayerId) -> Records {
        self.players.get(&player).map(|entry| entry.records).unwrap_or_default()
    }

    pub fn record(&self, player: PlayerId, kind: Kind) -> Record {
        self.players.get(&player).map(|entry| entry.records[kind]).unwrap_or_default()
    }

    pub fn is_registered(&self, player: PlayerId) -> bool {
        self.players.get(&player).is_some_and(|entry| entry.registered)
    }

    pub fn guest_games(&self, player: PlayerId) -> &[GuestGame] {
        self.players.get(&player).map_or(&[], |entry| &entry.guest_games)
    }

    /// What `reset` does to one player, or with `None` to all.
    pub fn afresh(&self, only: Option<PlayerId>) -> Changes {
        let mut changes = Changes::default();
        let players = self.players.iter().filter(|(id, _)| only.is_none_or(|only| only == **id));
        for (&player, entry) in players {
            let played = entry.records.iter().filter(|(_, record)| record.games() > 0);
            changes.records.extend(played.map(|(kind, record)| ((player, kind), record.afresh())));
            if !entry.guest_games.is_empty() {
                changes.guest_games.insert(player, Vec::new());
            }
        }
        changes
    }

    pub fn apply(&mut self, changes: Changes) {
        for (player, games) in changes.guest_games {
            self.players.entry(player).or_default().guest_games = games;
        }
        for ((player, kind), new) in changes.records {
            let entry = self.players.entry(player).or_default();
            let old = std::mem::replace(&mut entry.records[kind], new);
            let ladder = &mut self.ladders[kind];
            if let Some(place) = LadderKey::new(player, kind, &old) {
                ladder.remove(&place);
            }
            ladder.extend(LadderKey::new(player, kind, &new));
        }
    }

    pub fn remove(&mut self, player: PlayerId) {
        for (kind, record) in self.records(player).iter() {
            if let Some(place) = LadderKey::new(player, kind, record) {
                self.ladders[kind].remove(&place);
            }
        }
        self.players.remove(&player);
    }

    /// The best `count`, and where `asker` stands.
    pub fn top(&self, kind: Kind, count: usize, asker: PlayerId, now: i64) -> Ladder<PlayerId> {
        let row = |who, rank| LadderRow { rank, who, record: self.record(who, kind).as_of(now) };
        let best =
            (1..=count).zip(&self.ladders[kind]).map(|(n, place)| row(place.player, Some(n)));
        let own = LadderKey::new(asker, kind, &self.record(asker, kind));
        let rank = own.map(|place| self.ladders[kind].range(..=place).count());
        Ladder { kind, best: best.collect(), own: row(asker, rank) }
    }

    #[cfg(test)]
    pub fn remembered(&self) -> usize {
        let mut places = self.ladders.iter().flat_map(|(_, ladder)| ladder);
        assert!(places.all(|place| self.players.contains_key(&place.player)));
        self.players.len()
    }
}

/// A line of a ladder. Those who have earned a place sort first, then the best, and of equals
/// whoever has played more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LadderKey {
    unplaced: bool,
    rank: i64,
    games: Reverse<u32>,
    player: PlayerId,
}

impl LadderKey {
    fn new(player: PlayerId, kind: Kind, record: &Record) -> Option<Self> {
        let ranking = kind.entry().ranking;
        let rank = match record.standing(ranking)? {
            Standing::Rating { rating, .. } => -i64::from(rating),
            Standing::Average { score, .. } => (score * 1e9) as i64,
        };
        Some(Self {
            unplaced: !record.has_place(ranking),
            rank,
            games: Reverse(record.counted(ranking)),
            player,
        })
    }
}
