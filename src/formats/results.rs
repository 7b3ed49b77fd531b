//! What has been decided in a contest, in the order that it happened.
//!
//! The store keeps these as JSON. So a field may be added, but never renamed or removed.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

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
}

/// A game between two, which was played or forfeited. Both may have lost it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PlayedGame {
    pub pair: Pair,
    pub results: [SeatResult; 2],
    pub thinking: [Duration; 2],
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
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Find {
    pub points: u32,
    pub time: Duration,
}

pub fn games(results: &[ContestResult]) -> impl Iterator<Item = &PlayedGame> {
    results.iter().filter_map(|result| match result {
        ContestResult::Game(game) => Some(game),
        ContestResult::Seeding(_) | ContestResult::Round(_) => None,
    })
}

pub fn rounds(results: &[ContestResult]) -> impl Iterator<Item = &PlayedRound> {
    results.iter().filter_map(|result| match result {
        ContestResult::Round(round) => Some(round),
        ContestResult::Seeding(_) | ContestResult::Game(_) => None,
    })
}
