//! The records of registered players and present guests, in memory.
//!
//! A guest's record lives only here. A registered player's is also in the file, and changes here
//! only after it has changed there.

use std::collections::BTreeMap;

use super::Finished;
use crate::game::Seat;
use crate::games::{Kind, Ranking};
use crate::identity::PlayerId;
use crate::record::{RatingChange, Record, Records, Standing};

#[derive(Default)]
pub struct Entry {
    pub registered: bool,
    pub records: Records,
}

#[derive(Default)]
pub struct Ledger(pub BTreeMap<PlayerId, Box<Entry>>);

/// Records as they will be if the transaction in progress commits.
pub type Draft = BTreeMap<(PlayerId, Kind), Record>;

impl Ledger {
    pub fn entry(&mut self, player: PlayerId) -> &mut Entry {
        self.0.entry(player).or_default()
    }

    pub fn records(&self, player: PlayerId) -> Records {
        self.0.get(&player).map(|entry| entry.records).unwrap_or_default()
    }

    pub fn is_registered(&self, player: PlayerId) -> bool {
        self.0.get(&player).is_some_and(|entry| entry.registered)
    }

    /// Adds a game to `draft`, and returns how it moves the ratings.
    pub fn tally(&self, game: &Finished, draft: &mut Draft) -> Vec<RatingChange> {
        let (kind, ranking) = (Kind::ALL[game.kind.index()], game.kind.entry().ranking);
        let seats = Seat::all(game.seats.len()).zip(&game.seats);
        let before = Vec::from_iter(seats.filter_map(|(seat, &(player, _))| {
            let drafted = draft.get(&(player?, kind)).copied();
            let known = self.0.get(&player?).map(|entry| entry.records[kind.index()]);
            Some((seat, player?, drafted.or(known).unwrap_or_default()))
        }));

        let score = game.score.filter(|_| ranking == Ranking::Average && !game.hinted);
        let mut changes = Vec::new();
        for &(seat, player, old) in &before {
            let opponent =
                before.iter().find(|other| other.0 != seat && ranking == Ranking::Rating);
            let new = old.after(game.verdict.fate(seat), opponent.map(|other| &other.2), score);
            draft.insert((player, kind), new);
            changes.extend(opponent.map(|_| RatingChange {
                before: old.points(),
                after: new.points(),
                provisional: new.is_provisional(),
            }));
        }
        changes
    }

    pub fn apply(&mut self, draft: Draft) {
        for ((player, kind), record) in draft {
            self.entry(player).records[kind.index()] = record;
        }
    }

    /// The best `count` at `kind`. Of equals, whoever has played more comes first.
    pub fn top(&self, kind: Kind, count: usize) -> Vec<(PlayerId, Record)> {
        let index = kind.index();
        let mut best: Vec<((f64, u32), PlayerId, Record)> = Vec::with_capacity(count + 1);
        for (&player, entry) in &self.0 {
            let record = &entry.records[index];
            let merit = match record.standing(kind) {
                None => continue,
                Some(Standing::Rating { rating, .. }) => (f64::from(rating), record.counted(kind)),
                Some(Standing::Average(average)) => (-average, record.counted(kind)),
            };
            let place = best.partition_point(|&(other, ..)| other >= merit);
            if place < count {
                best.insert(place, (merit, player, *record));
                best.truncate(count);
            }
        }
        best.into_iter().map(|(_, player, record)| (player, record)).collect()
    }
}
