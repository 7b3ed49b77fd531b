//! The thinker: works out the computer's moves, the coach's advice and a derby's grades away from
//! the runtime's thread, so that no person's move waits for them.
//!
//! - It **owns** three queues and their threads, and no state of any game.
//! - It **hears** [`MoveRequest`]s from rooms, questions for the coach from the lobby, and games to
//!   grade from the contest.
//! - It **sends** only the answer to each, to whoever asked.
//!
//! [`Thinker`] is the handle. Each kind of work has a queue and a thread of its own, so that a crowd
//! asking for reviews holds up neither the computer nor the end of a round. Moves are served in
//! [`round`]s, and the lobby decides whose question the coach gets next.

mod round;
#[cfg(test)]
mod tests;

use std::io;
use std::net::IpAddr;
use std::panic::{self, AssertUnwindSafe};
use std::thread;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::{mpsc, oneshot};
use tracing::error;

pub use round::{WaitingMove, think_round};

use crate::games::{Advice, Grade, Level, View};
use crate::model::Seat;

/// Moves that may wait for their round. A room has one at most.
const QUEUE: usize = 4096;

/// The positions that one round of moves, or one piece of advice, may search. A limit in time would
/// make a seed replay differently on another machine.
const NODES: u32 = 300_000;

/// The computer's turn. This and its share of the round are all that the move depends on.
pub struct MoveRequest {
    /// What the computer may know, like any player in its seat.
    pub view: View,
    pub seat: Seat,
    pub level: Level,
    /// The opponent's address. Thinking is shared out equally among addresses.
    pub address: IpAddr,
    pub seed: u64,
}

/// What the coach is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoachTopic {
    Hint,
    Review,
}

/// Why no answer came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ThinkerError {
    #[error("the thinker's thread has stopped")]
    Stopped,
    #[error("the game had no answer, or its code panicked")]
    NoAnswer,
}

/// A cheap handle. The threads end when all handles are gone.
#[derive(Clone)]
pub struct Thinker {
    moves: mpsc::Sender<WaitingMove>,
    /// The lobby sends one question at a time.
    advice: mpsc::Sender<ThinkerJob>,
    /// So does the contest.
    grades: mpsc::Sender<ThinkerJob>,
}

/// The other ends of a handle's queues. Whoever holds them must run the jobs.
pub struct ThinkerQueues {
    pub moves: mpsc::Receiver<WaitingMove>,
    pub advice: mpsc::Receiver<ThinkerJob>,
    pub grades: mpsc::Receiver<ThinkerJob>,
}

impl Thinker {
    /// A handle with no threads. The simulation runs the jobs itself, in an order that it can replay.
    pub fn channel() -> (Self, ThinkerQueues) {
        let (moves, move_jobs) = mpsc::channel(QUEUE);
        let (advice, advice_jobs) = mpsc::channel(1);
        let (grades, grade_jobs) = mpsc::channel(1);
        let queues = ThinkerQueues { moves: move_jobs, advice: advice_jobs, grades: grade_jobs };
        (Self { moves, advice, grades }, queues)
    }

    pub fn start() -> io::Result<Self> {
        let (thinker, ThinkerQueues { mut moves, advice, grades }) = Self::channel();
        thread::Builder::new().name("computer".into()).spawn(move || {
            let mut waiting = Vec::new();
            while moves.blocking_recv_many(&mut waiting, QUEUE) > 0 {
                think_round(waiting.drain(..), NODES);
            }
        })?;
        for (name, mut jobs) in [("coach", advice), ("grader", grades)] {
            thread::Builder::new().name(name.into()).spawn(move || {
                while let Some(job) = jobs.blocking_recv() {
                    job.run(NODES);
                }
            })?;
        }
        Ok(thinker)
    }

    /// For a room. A game cannot do without its move, so this waits for a place in the queue.
    pub async fn choose_move(&self, request: MoveRequest) -> Result<String, ThinkerError> {
        let MoveRequest { view, seat, level, address, seed } = request;
        let (job, reply) = ThinkerJob::new(move |nodes| {
            view.computer_move(seat, level, nodes, &mut StdRng::seed_from_u64(seed))
        });
        self.moves.send((address, job)).await.or(Err(ThinkerError::Stopped))?;
        reply.await
    }

    /// For the lobby, which never waits: the question is queued at once, or the answer is an error.
    pub fn advise(
        &self,
        topic: CoachTopic,
        view: View,
        seat: Seat,
    ) -> impl Future<Output = Result<Box<dyn Advice>, ThinkerError>> + use<> {
        let (job, reply) = ThinkerJob::new(move |nodes| match topic {
            CoachTopic::Hint => view.hint(seat, nodes),
            CoachTopic::Review => view.review(seat, nodes),
        });
        // A job that is not taken is dropped, which its reply reports.
        let _ = self.advice.try_send(job);
        reply
    }

    /// For the contest: brings each grade up to date with the solo game that is beside it.
    pub async fn grade(self, games: Vec<(View, Grade)>) -> Result<Vec<Grade>, ThinkerError> {
        let (job, reply) = ThinkerJob::new(move |_| {
            games.iter().map(|(view, so_far)| view.grade(Seat(0), *so_far)).collect()
        });
        self.grades.send(job).await.or(Err(ThinkerError::Stopped))?;
        reply.await
    }
}

/// A piece of thinking, which sends its own answer.
pub struct ThinkerJob(Box<dyn FnOnce(u32) + Send>);

impl ThinkerJob {
    fn new<T: Send + 'static>(
        think: impl FnOnce(u32) -> Option<T> + Send + 'static,
    ) -> (Self, impl Future<Output = Result<T, ThinkerError>>) {
        let (responder, reply) = oneshot::channel();
        let job = Self(Box::new(move |nodes| {
            // Nobody is waiting if, say, the player has resigned meanwhile.
            if responder.is_closed() {
                return;
            }
            // A panic in one game's code must not take the thread from all the others.
            let answer = panic::catch_unwind(AssertUnwindSafe(|| think(nodes)));
            let answer = answer.inspect_err(|_| error!("the thinker panicked")).unwrap_or(None);
            let _ = responder.send(answer.ok_or(ThinkerError::NoAnswer));
        }));
        (job, async { reply.await.unwrap_or(Err(ThinkerError::Stopped)) })
    }

    /// It may search `nodes` positions.
    pub fn run(self, nodes: u32) {
        self.0(nodes);
    }
}
