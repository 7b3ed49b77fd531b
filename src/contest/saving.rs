//! What a contest sends the store: its results as they come, and a checkpoint every second.

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::time::Instant;
use tracing::warn;

use super::Contest;
use super::field::Entrant;
use crate::formats::{ContestResult, Standings};
use crate::games::{Ending, Saved};
use crate::message::Checkpoint;
use crate::model::PlayTime;
use crate::store::WriteReply;

/// How long the contest waits for the disk.
pub const STORE_TIMEOUT: Duration = Duration::from_millis(1500);

/// What the store has been sent.
#[derive(Default)]
pub struct Saving {
    pub results_sent: usize,
    /// The last save failed, and the store has yet to catch up.
    pub is_unsaved: bool,
    checkpoint_sent: Option<Arc<Checkpoint>>,
    /// For a checkpoint that nothing waits for. No other is sent until it is answered.
    reply: Option<WriteReply>,
    /// The contest as it stood when the server began to shut down.
    at_shutdown: Option<Checkpoint>,
}

impl Contest {
    /// `None` if there is nothing to go on with.
    fn checkpoint(&self, now: PlayTime) -> Option<Checkpoint> {
        let results = self.results.len();
        if let Some(mut last) = self.saving.at_shutdown.clone() {
            // A game may still have been played out in that moment.
            for result in &self.results[last.results..] {
                if let ContestResult::Game(played) = result {
                    last.games.retain(|(seats, _)| *seats != played.pair);
                }
            }
            return Some(Checkpoint { results, ..last });
        }
        if self.is_stopping || self.info.state.is_final() {
            return None;
        }
        Some(Checkpoint {
            results,
            entrants: self.field.iter().map(Entrant::kept).collect(),
            schedule: self.schedule.as_ref()?.kept(now),
            games: self.field.games.as_of(now),
        })
    }

    /// The games are about to be ended, and this is what a restart is to take up.
    pub(super) fn keep_for_restart(&mut self) {
        self.saving.at_shutdown = self.checkpoint(self.services.lobby.clock().now().certain);
    }

    /// Saves the games in play if anything has changed, without waiting for the disk.
    pub(super) fn save_checkpoint(&mut self, now: PlayTime) {
        self.saving.reply.take_if(|reply| reply.now_or_never().is_some());
        if let (None, Some(store)) = (&self.saving.reply, &self.services.store)
            && let Some(checkpoint) = self.checkpoint(now).map(Arc::new)
            && self.saving.checkpoint_sent.as_ref() != Some(&checkpoint)
        {
            self.saving.reply =
                Some(store.save_checkpoint(Some((self.info.id, checkpoint.clone()))));
            self.saving.checkpoint_sent = Some(checkpoint);
        }
    }

    /// Saves the standings, the new results, a checkpoint and the games of `endings`, with one
    /// flush. If that fails the contest goes on, and says so until the store has caught up.
    pub(super) async fn save(
        &mut self,
        standings: &Standings,
        now: PlayTime,
        endings: &mut [Arc<Ending>],
    ) {
        let first_new = std::mem::replace(&mut self.saving.results_sent, self.results.len());
        let mut games = Vec::new();
        // Each ending's `saved` field, to fill in when the store answers.
        let mut blanks = Vec::new();
        for ending in endings.iter_mut().filter(|ending| matches!(ending.saved, Saved::Withheld(_)))
        {
            let blank = &mut Arc::make_mut(ending).saved;
            if let Saved::Withheld(game) = std::mem::replace(blank, Saved::NotKept) {
                games.push(*game);
                blanks.push(blank);
            }
        }
        let Some(store) = &self.services.store else { return };
        let began = Instant::now();
        let results = (first_new..).zip(self.results[first_new..].to_vec()).collect();
        let checkpoint = self.checkpoint(now).map(Arc::new);
        self.saving.checkpoint_sent = checkpoint.clone();
        let reply = store.save_contest(standings.clone(), results, games, checkpoint);
        let saved = store.wait_for(reply, STORE_TIMEOUT).await;
        self.services.lobby.metrics().note_save(began.elapsed(), saved.is_ok());
        self.saving.is_unsaved = saved.is_err();
        match saved {
            Ok(receipts) => {
                for (blank, receipt) in blanks.into_iter().zip(receipts) {
                    *blank = Saved::As(receipt);
                }
            }
            Err(error) => {
                warn!(contest = self.info.id.0, %error, "standings not saved yet");
                for blank in blanks {
                    *blank = Saved::Later;
                }
            }
        }
    }
}
