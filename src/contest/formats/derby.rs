//! The derby: in each round everyone hunts a secret, and scores by how soon they find it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Score;
use crate::message::{EntrantNo, Results};

pub struct Derby {
    innings: u8,
    /// How long each round lasted, and who found their secret in it.
    rounds: Vec<(Duration, BTreeMap<EntrantNo, Find>)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Find {
    pub inning: u32,
    pub time: Duration,
}

impl Derby {
    pub fn new(innings: u8) -> Self {
        Self { innings, rounds: Vec::new() }
    }

    pub fn rounds_played(&self) -> u16 {
        self.rounds.len() as u16
    }

    /// The last inning is worth 1, and each before it one more.
    pub fn points(&self, find: Option<Find>) -> u32 {
        find.map_or(0, |find| (u32::from(self.innings) + 1).saturating_sub(find.inning))
    }

    pub fn record(&mut self, length: Duration, finds: BTreeMap<EntrantNo, Find>) {
        self.rounds.push((length, finds));
    }

    /// Of equals, whoever took less time is ahead. A round without a find takes its whole length,
    /// or giving up at once would beat trying.
    pub fn scores(&self, entrants: usize) -> Vec<Score> {
        let score = |entrant| {
            let rounds =
                self.rounds.iter().map(|(length, finds)| (*length, finds.get(&entrant).copied()));
            let points = Vec::from_iter(rounds.clone().map(|(_, find)| self.points(find)));
            let time: Duration =
                rounds.map(|(length, find)| find.map_or(length, |find| find.time)).sum();
            // To the millisecond, as it is stored.
            let millis = time.as_millis() as u64;
            Score {
                points: points.iter().sum(),
                tiebreak: -(millis as i64),
                results: Results::Rounds(points, Duration::from_millis(millis)),
            }
        };
        (0..entrants).map(score).collect()
    }
}
