//! What a disk that is slow to flush costs a move, and an ending.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::generator::{Generator, Tally};
use crate::moves::seat;
use crate::process::{Server, UNPACED};
use crate::stats::latencies;

const QUIET_LINES: usize = 5500;

/// Ten quiet games are timed, beside ten that end all the time and so keep the disk flushing.
pub fn measure() {
    for delay in [Duration::ZERO, Duration::from_millis(30)] {
        let folder = TempDir::new().unwrap();
        let server = Server::on_slow_disk(UNPACED, &folder.path().join("bench.db"), delay);
        let mut busy = seat(Vec::from_iter((0..20).map(|_| server.join())), true);
        let mut quiet = seat(Vec::from_iter((0..20).map(|_| server.join())), false);
        let stop = AtomicBool::new(false);
        let (tally, rate) = thread::scope(|scope| {
            let crowd = scope.spawn(|| keep_playing(&mut busy, &stop));
            let tally = quiet.leisurely(QUIET_LINES, Duration::from_millis(1));
            stop.store(true, Ordering::Relaxed);
            (tally, crowd.join().unwrap())
        });
        report(delay, rate, &tally);
    }
}

/// Returns how many games ended in a second.
fn keep_playing(tables: &mut Generator, stop: &AtomicBool) -> f64 {
    let start = Instant::now();
    let mut games = 0;
    while !stop.load(Ordering::Relaxed) {
        games += tables.flat_out(1).games;
        thread::sleep(Duration::from_millis(10));
    }
    games as f64 / start.elapsed().as_secs_f64()
}

fn report(delay: Duration, rate: f64, tally: &Tally) {
    println!("{delay:?} added to each flush, beside {rate:.0} endings a second");
    println!("  a move: {}", latencies(&tally.early_moves));
    println!("  the last move, to its ending: {}", latencies(&tally.last_moves));
}
