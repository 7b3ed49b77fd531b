//! The positions of the contest's games, so that a restart loses none.

use std::collections::BTreeMap;

use tokio::sync::watch;

use crate::formats::EntrantNo;
use crate::message::{Keeping, KeptGame};
use crate::model::PlayTime;

/// Who sits in a game, in the order of their seats.
pub type Seats = Vec<EntrantNo>;

#[derive(Default)]
pub struct Games {
    /// Those that a restart cut off, and that have no result yet.
    unfinished: BTreeMap<Seats, KeptGame>,
    /// Those for which a room has been asked.
    in_play: BTreeMap<Seats, watch::Receiver<Option<(KeptGame, PlayTime)>>>,
}

impl Games {
    pub fn taken_up(games: Vec<(Seats, KeptGame)>) -> Self {
        Self { unfinished: games.into_iter().collect(), in_play: BTreeMap::new() }
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Seats> {
        self.unfinished.keys()
    }

    pub fn is_unfinished_for(&self, entrant: EntrantNo) -> bool {
        self.unfinished().any(|seats| seats.contains(&entrant))
    }

    /// For a room that is about to be asked for.
    pub fn keep(&mut self, seats: &Seats) -> Keeping {
        let (latest, receiver) = watch::channel(None);
        self.in_play.insert(seats.clone(), receiver);
        Keeping { earlier: self.unfinished.get(seats).cloned(), latest }
    }

    /// The room could not be had, so an unfinished game waits for another.
    pub fn not_started(&mut self, seats: &[EntrantNo]) {
        self.in_play.remove(seats);
    }

    pub fn over(&mut self, seats: &[EntrantNo]) {
        self.in_play.remove(seats);
        self.unfinished.remove(seats);
    }

    /// The transcripts of the solo games in play, of those for which `is_wanted` holds.
    pub fn transcripts(
        &self,
        is_wanted: impl Fn(EntrantNo, &str) -> bool,
    ) -> Vec<(EntrantNo, String)> {
        let mut wanted = Vec::new();
        for (seats, latest) in &self.in_play {
            if let (&[entrant], Some((game, _))) = (&seats[..], &*latest.borrow())
                && is_wanted(entrant, &game.transcript)
            {
                wanted.push((entrant, game.transcript.clone()));
            }
        }
        wanted
    }

    /// Every game that has no result, with its thinking time up to `now`.
    pub fn as_of(&self, now: PlayTime) -> Vec<(Seats, KeptGame)> {
        let mut games = self.unfinished.clone();
        for (seats, latest) in &self.in_play {
            let Some((mut game, moved)) = latest.borrow().clone() else { continue };
            for seat in game.seats.iter_mut().filter(|seat| seat.is_to_move) {
                seat.thinking += now.since(moved);
            }
            games.insert(seats.clone(), game);
        }
        games.into_iter().collect()
    }
}
