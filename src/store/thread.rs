//! The store's thread: gives the worker its jobs in batches, and time for upkeep in between.

use std::io;
use std::time::Duration;

use tokio::runtime::Builder;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};

use super::worker::{BATCH, StoreJob, StoreWorker};

/// How often upkeep is done while there is any, such as trying again what could not be saved.
pub const UPKEEP_INTERVAL: Duration = Duration::from_millis(50);
/// How long it goes on trying at shutdown, which must be over in five seconds.
const LAST_TRIES: Duration = Duration::from_millis(2500);

/// The receiver is told once the thread has closed the file.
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
            let give_up_at = Instant::now() + LAST_TRIES;
            while worker.save_backlog().is_err() && Instant::now() < give_up_at {
                sleep(UPKEEP_INTERVAL).await;
            }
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
                // It may have waited long for a lock, so let the jobs run before the next upkeep.
                upkeep.reset();
            }
            count = queue.recv_many(&mut jobs, BATCH) => match count {
                0 => return,
                _ => worker.work(jobs.drain(..)),
            },
        }
    }
}
