//! The store's thread: gives the worker its jobs in batches, and time for upkeep in between.

use std::io;
use std::time::Duration;

use tokio::runtime::Builder;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};

use super::worker::BATCH;
use super::{StoreJob, StoreWorker};

/// How often upkeep is done while there is any, such as trying again what could not be saved.
pub const UPKEEP_INTERVAL: Duration = Duration::from_millis(50);
/// How long it goes on trying at shutdown, which must be over in five seconds.
const LAST_TRIES: Duration = Duration::from_millis(2500);

/// It ends when all handles are gone, and answers once the file is closed.
pub fn spawn(
    mut worker: StoreWorker,
    mut queue: mpsc::Receiver<StoreJob>,
) -> io::Result<oneshot::Receiver<()>> {
    // Nothing else runs on it, so the worker may block. It is here to wait for a job or a timer.
    let runtime = Builder::new_current_thread().enable_time().build()?;
    let (done, closed) = oneshot::channel();
    std::thread::Builder::new().name("store".into()).spawn(move || {
        runtime.block_on(async {
            serve(&mut worker, &mut queue).await;
            save_the_rest(&mut worker).await;
        });
        drop(worker);
        let _ = done.send(());
    })?;
    Ok(closed)
}

async fn serve(worker: &mut StoreWorker, queue: &mut mpsc::Receiver<StoreJob>) {
    let mut jobs = Vec::new();
    let mut upkeep = interval(UPKEEP_INTERVAL);
    upkeep.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            _ = upkeep.tick(), if worker.needs_upkeep() => {
                worker.do_upkeep();
                // It may have waited long for a lock, and the jobs must have their turn.
                upkeep.reset();
            }
            count = queue.recv_many(&mut jobs, BATCH) => match count {
                0 => return,
                _ => worker.work(jobs.drain(..)),
            },
        }
    }
}

async fn save_the_rest(worker: &mut StoreWorker) {
    let give_up_at = Instant::now() + LAST_TRIES;
    while worker.save_backlog().is_err() && Instant::now() < give_up_at {
        sleep(UPKEEP_INTERVAL).await;
    }
}
