//! Keeping SSH's cryptography out of the way of everyone's moves.
//!
//! A key exchange costs as much as a dozen moves, and a client may ask for another at any time
//! without our being told. So all of russh's work waits for slots, and is timed. A connection that has
//! lately taken much of the thread waits in a queue of its own, where those who only type pass it.

use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use tokio::time::Instant;

use crate::transport::FloodGate;

/// A connection may have one part in this many of the thread, which is enough for typing.
const SHARE: u32 = 1000;
/// It may run this far ahead of that share.
const CREDIT: Duration = Duration::from_millis(500);
/// A newcomer starts with this, since a handshake comes first. Nobody owes more, because the time
/// that is measured includes any in which the system ran something else.
const MOST_DEBT: Duration = Duration::from_secs(3);

/// The two queues, for all SSH connections together.
pub struct Slots {
    light: FloodGate,
    heavy: FloodGate,
}

impl Slots {
    pub fn new() -> Self {
        Self { light: FloodGate::new(), heavy: FloodGate::new() }
    }

    /// Runs `work` to its end, with a slot for each time that it is woken.
    pub async fn run<T>(&self, mut work: impl Future<Output = T> + Unpin) -> T {
        let mut paid_up_at = Instant::now() + MOST_DEBT;
        loop {
            let is_heavy = paid_up_at > Instant::now() + CREDIT;
            let queue = if is_heavy { &self.heavy } else { &self.light };
            queue.slot().await;
            let began = Instant::now();
            if let Some(output) = futures::future::poll_immediate(&mut work).await {
                return output;
            }
            paid_up_at = (paid_up_at.max(began) + began.elapsed() * SHARE).min(began + MOST_DEBT);
            next_wake().await;
        }
    }
}

/// Waits until something else wakes the task. The work that was just polled holds its waker.
fn next_wake() -> impl Future<Output = ()> {
    let mut has_waited = false;
    poll_fn(move |_| {
        let poll = if has_waited { Poll::Ready(()) } else { Poll::Pending };
        has_waited = true;
        poll
    })
}
