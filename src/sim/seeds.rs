//! What the seeded simulations share: which seeds to run, and how to run one.

use std::cell::Cell;
use std::ops::Range;
use std::panic::{self, UnwindSafe};
use std::sync::Once;

use tokio::runtime::Builder;

thread_local! {
    static PANICKED: Cell<bool> = const { Cell::new(false) };
}

/// A few, unless more are asked for. With the 50 that CI runs, each test also checks that they
/// reached every case.
pub fn seeds() -> Range<u64> {
    let text = std::env::var("SIM_SEEDS").unwrap_or("0..5".into());
    let (start, end) = text.split_once("..").expect("SIM_SEEDS is a range, such as 0..100");
    start.parse().unwrap()..end.parse().unwrap()
}

/// If `run` fails, this says how to replay it.
pub fn naming_seed<T>(seed: u64, run: impl FnOnce() -> T + UnwindSafe) -> T {
    let Ok(result) = panic::catch_unwind(run) else {
        panic!("to replay this failure, set SIM_SEEDS={seed}..{}", seed + 1);
    };
    result
}

/// The server survives a panic in a room or a connection, but here any is a failure.
pub fn in_paused_time<T>(simulation: impl Future<Output = T>) -> T {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PANICKED.set(true);
            usual(info);
        }));
    });
    PANICKED.set(false);
    let runtime = Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
    let result = runtime.block_on(simulation);
    assert!(!PANICKED.get(), "a task panicked");
    result
}
