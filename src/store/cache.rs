//! The records of registered players and present guests, in memory.
//!
//! A guest's record lives only here. A registered player's is also in the file, and changes here
//! only after it has changed there.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::FinishedGame;
use crate::games::{Kind, PerKind};
use crate::message::Records;
use crate::model::{PlayerId, Ranking, RatingChange, Record, Seat, Standing};

#[derive(Default)]
struct CachedPlayer {
    registered: bool,
    records: Records,
}

/// Answers `stats` and `top` without reading the file.
#[derive(Default)]
pub struct RecordCache {
    players: BTreeMap<PlayerId, Box<CachedPlayer>>,
    /// Kept in order, so that a crowd asking for `top` holds up nobody's result.
    ladders: PerKind<BTreeSet<LadderPlace>>,
}

/// Records as they will be if the transaction in progress commits.
pub type RecordChanges = BTreeMap<(PlayerId, Kind), Record>;

impl RecordCache {
    pub fn register(&mut self, player: PlayerId) {
        self.players.entry(player).or_default().registered = true;
    }

    pub fn records(&self, player: PlayerId) -> Records {
        self.players.get(&player).map(|entry| entry.records).unwrap_or_default()
    }

    fn record(&self, player: PlayerId, kind: Kind) -> Record {
        self.players.get(&player).map(|entry| entry.records[kind]).unwrap_or_default()
    }

    pub fn is_registered(&self, player: PlayerId) -> bool {
        self.players.get(&player).is_some_and(|entry| entry.registered)
    }

    /// Adds a game to `changes`, and returns how it moves the ratings.
    pub fn tally(&self, game: &FinishedGame, changes: &mut RecordChanges) -> Vec<RatingChange> {
        let (kind, ranking) = (game.kind, game.kind.entry().ranking);
        let seats = Seat::all(game.seats.len()).zip(&game.seats);
        let before = Vec::from_iter(seats.filter_map(|(seat, &(player, _))| {
            let player = player?;
            let pending = changes.get(&(player, kind)).copied();
            Some((seat, player, pending.unwrap_or_else(|| self.record(player, kind))))
        }));

        let score =
            game.score.filter(|_| matches!(ranking, Ranking::Average { .. }) && !game.hinted);
        let mut ratings = Vec::new();
        for &(seat, player, old) in &before {
            let opponent =
                before.iter().find(|other| other.0 != seat && ranking == Ranking::Rating);
            let new = old.after(game.verdict.result(seat), opponent.map(|other| &other.2), score);
            changes.insert((player, kind), new);
            ratings.extend(opponent.map(|_| RatingChange {
                before: old.points(),
                after: new.points(),
                provisional: new.is_provisional(),
            }));
        }
        ratings
    }

    pub fn apply(&mut self, changes: RecordChanges) {
        for ((player, kind), new) in changes {
            let entry = self.players.entry(player).or_default();
            let old = std::mem::replace(&mut entry.records[kind], new);
            let ladder = &mut self.ladders[kind];
            if let Some(place) = LadderPlace::new(player, kind, &old) {
                ladder.remove(&place);
            }
            ladder.extend(LadderPlace::new(player, kind, &new));
        }
    }

    pub fn remove(&mut self, player: PlayerId) {
        for (kind, record) in self.records(player).iter() {
            if let Some(place) = LadderPlace::new(player, kind, record) {
                self.ladders[kind].remove(&place);
            }
        }
        self.players.remove(&player);
    }

    pub fn top(&self, kind: Kind, count: usize) -> Vec<(PlayerId, Record)> {
        let best = self.ladders[kind].iter().take(count);
        best.map(|place| (place.player, self.record(place.player, kind))).collect()
    }

    #[cfg(test)]
    pub fn remembered(&self) -> usize {
        let mut places = self.ladders.iter().flat_map(|(_, ladder)| ladder);
        assert!(places.all(|place| self.players.contains_key(&place.player)));
        self.players.len()
    }
}

/// A place on a ladder. The best sorts first, and of equals whoever has played more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LadderPlace {
    rank: i64,
    games: Reverse<u32>,
    player: PlayerId,
}

impl LadderPlace {
    fn new(player: PlayerId, kind: Kind, record: &Record) -> Option<Self> {
        let rank = match record.standing(kind.entry().ranking)? {
            Standing::Rating { rating, .. } => -i64::from(rating),
            Standing::Average { score, .. } => (score * 1e9) as i64,
        };
        Some(Self { rank, games: Reverse(record.counted(kind.entry().ranking)), player })
    }
}
