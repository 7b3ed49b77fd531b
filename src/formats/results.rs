//! What has been decided in a contest, in the order that it happened.
//!
//! The store keeps these as JSON. So a field may be added, but never renamed or removed.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Reasoning;
use crate::model::{PlayTime, SeatResult};

/// An entrant's number in one contest, from 0 in the order that they joined.
pub type EntrantNo = usize;

/// Two entrants, in the order of their seats.
pub type Pair = [EntrantNo; 2];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ContestResult {
    /// Each entrant's rating at the start, in a format that has seeds.
    Seeding(Vec<i32>),
    Game(PlayedGame),
    Round(PlayedRound),
    Draw(RoundDraw),
    /// The host has struck out this entrant's games: those so far, and any until `Readmitted`.
    StruckOut(EntrantNo),
    Readmitted(EntrantNo),
}

/// Who is to meet in one round, in a format that draws each afresh. It has no pairs if no more
/// rounds can be drawn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RoundDraw {
    pub pairs: Vec<Pair>,
    pub bye: Option<EntrantNo>,
}

/// Why a game was not really played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    /// Whoever lost it never sat down.
    Absent,
    /// It ended before both had moved.
    NoMove,
}

/// A game between two, which was played or forfeited. Both may have lost it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub pair: Pair,
    pub results: [SeatResult; 2],
    pub thinking: [Duration; 2],
    pub forfeit: Option<Forfeit>,
    /// For pairing only. It means nothing once the server has stopped.
    #[serde(skip)]
    pub ended: PlayTime,
}

/// A round in which everyone played alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayedRound {
    pub length: Duration,
    /// One for each entrant who found the secret.
    pub finds: BTreeMap<EntrantNo, Find>,
    /// In a derby, one for each entrant who had a game in it.
    #[serde(default)]
    pub grades: BTreeMap<EntrantNo, Reasoning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub points: u32,
    pub time: Duration,
}

/// Every game, struck out or not.
pub fn games(results: &[ContestResult]) -> impl Iterator<Item = &PlayedGame> {
    results.iter().filter_map(|result| match result {
        ContestResult::Game(game) => Some(game),
        _ => None,
    })
}

/// The results as they count, which is without what the host has struck out.
pub struct Counted<'a> {
    results: &'a [ContestResult],
    /// For each entrant who was ever struck out, the first result that counts for them.
    counts_from: BTreeMap<EntrantNo, usize>,
}

impl<'a> Counted<'a> {
    pub fn of(results: &'a [ContestResult]) -> Self {
        let mut counts_from = BTreeMap::new();
        for (index, result) in results.iter().enumerate() {
            match *result {
                ContestResult::StruckOut(entrant) => counts_from.insert(entrant, usize::MAX),
                ContestResult::Readmitted(entrant) => counts_from.insert(entrant, index),
                _ => None,
            };
        }
        Self { results, counts_from }
    }

    /// Whether they are struck out, and have not been let back.
    pub fn is_struck_out(&self, entrant: EntrantNo) -> bool {
        self.counts_from.get(&entrant) == Some(&usize::MAX)
    }

    fn counts_for(&self, entrant: EntrantNo, index: usize) -> bool {
        self.counts_from.get(&entrant).is_none_or(|&first| index >= first)
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = &'a PlayedGame> {
        self.results.iter().enumerate().filter_map(|(index, result)| match result {
            ContestResult::Game(game) => {
                game.pair.iter().all(|&entrant| self.counts_for(entrant, index)).then_some(game)
            }
            _ => None,
        })
    }

    /// Whoever had each bye.
    pub fn byes(&self) -> impl Iterator<Item = EntrantNo> {
        self.results.iter().enumerate().filter_map(|(index, result)| match result {
            ContestResult::Draw(draw) => draw.bye.filter(|&one| self.counts_for(one, index)),
            _ => None,
        })
    }

    pub fn reasoning_of(&self, entrant: EntrantNo) -> Option<Reasoning> {
        Reasoning::of_all(self.results.iter().enumerate().filter_map(
            |(index, result)| match result {
                ContestResult::Round(round) if self.counts_for(entrant, index) => {
                    round.grades.get(&entrant).copied()
                }
                _ => None,
            },
        ))
    }

    /// The length of each round, and the entrant's find in it.
    pub fn finds_of(&self, entrant: EntrantNo) -> impl Iterator<Item = (Duration, Option<Find>)> {
        self.results.iter().enumerate().filter_map(move |(index, result)| match result {
            ContestResult::Round(round) if self.counts_for(entrant, index) => {
                Some((round.length, round.finds.get(&entrant).copied()))
            }
            ContestResult::Round(round) => Some((round.length, None)),
            _ => None,
        })
    }
}
