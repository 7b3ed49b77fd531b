//! Counting a season a piece at a time, so that no result waits for all of it.
//!
//! A question that is not done with its piece goes to the back of the store's queue.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use rusqlite::{Connection, Result};
use tokio::sync::oneshot;
use tracing::error;

use super::worker::{Responder, StoreJob, StoreWorker};
use super::{Store, StoreError, StoreReply, sql};
use crate::formats::{Finish, Season};
use crate::model::ClassId;

/// Rows of standings in one piece, which then takes less than a millisecond.
const PIECE: usize = 500;
/// A change to a season begins its count again, and a running contest makes many. So after this many
/// pieces the rest is read at once.
const MOST_PIECES: usize = 400;

type Answer = Option<Arc<Season>>;

/// All that has been read since anything in a season changed. A whole class may ask at once.
#[derive(Default)]
pub struct Seasons {
    counted: RefCell<HashMap<ClassId, Arc<Season>>>,
    /// For a season that is not counted yet, the finishes so far by the contest's number.
    begun: RefCell<HashMap<ClassId, HashMap<i64, Vec<Finish>>>>,
}

impl Seasons {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Returns whether there may be more to read.
    fn read_piece(&self, db: &Connection, class: ClassId) -> Result<bool> {
        if self.counted.borrow().contains_key(&class) {
            return Ok(false);
        }
        let mut begun = self.begun.borrow_mut();
        let read = begun.entry(class).or_default();
        let mut contests = sql::contests_of_class(db, class)?;
        contests.retain(|contest| !read.contains_key(&contest.0));
        let mut rows = 0;
        for contest in contests {
            let mut finishes = sql::finishes(db, contest)?;
            // The count sorts them too, and is then the quicker for it.
            finishes.sort_by_key(|finish| finish.rank);
            rows += finishes.len();
            read.insert(contest.0, finishes);
            if rows >= PIECE {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn finish(&self, db: &Connection, class: ClassId) -> Result<Answer> {
        let mut counted = self.counted.borrow_mut();
        let read = self.begun.borrow_mut().remove(&class).unwrap_or_default();
        if !counted.contains_key(&class)
            && let Some(season) = sql::season_from(db, class, read)?
        {
            counted.insert(class, Arc::new(season));
        }
        Ok(counted.get(&class).cloned())
    }
}

impl Store {
    pub fn season(&self, class: ClassId) -> StoreReply<Answer> {
        let (responder, reply) = oneshot::channel();
        self.go_on_counting(class, MOST_PIECES, responder);
        StoreReply(reply)
    }

    fn go_on_counting(&self, class: ClassId, pieces_left: usize, responder: Responder<Answer>) {
        let store = self.clone();
        self.queue(responder, move |responder| {
            StoreJob::Read(Box::new(move |worker: &StoreWorker| {
                let answer = match worker.seasons.read_piece(&worker.db, class) {
                    Ok(true) if pieces_left > 0 => {
                        return store.go_on_counting(class, pieces_left - 1, responder);
                    }
                    Ok(_) => worker.seasons.finish(&worker.db, class),
                    Err(error) => Err(error),
                };
                let answer = answer.inspect_err(|error| error!(%error, "the store cannot be read"));
                let _ = responder.send(answer.map_err(StoreError::from));
            }))
        });
    }
}
