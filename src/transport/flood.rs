//! Keeping floods of bytes, lines and connections out of the way of people who are typing.
//!
//! All tasks share one thread and run in the order that they woke. So a move waits for all that is
//! ready to run, and the way to keep it quick is to let little be ready at a time.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::yield_now;
use tokio::time::Instant;

/// About a twentieth of what the thread could take in.
const BYTES_PER_SECOND: u32 = 2 << 20;
/// This long a stretch of bytes at that rate may come at once.
const BURST: Duration = Duration::from_millis(250);

/// How many slots are given between two looks at the sockets.
const SLOTS_PER_ROUND: usize = 2;

/// One for all clients together. A line that a person types never waits for it.
#[derive(Clone)]
pub struct FloodGate(Arc<Shared>);

struct Shared {
    /// When the bytes counted so far would be finished, if read at `BYTES_PER_SECOND`.
    caught_up_at: Mutex<Instant>,
    slots: Semaphore,
}

impl FloodGate {
    pub fn new() -> Self {
        let slots = Semaphore::new(SLOTS_PER_ROUND);
        Self(Arc::new(Shared { caught_up_at: Mutex::new(Instant::now()), slots }))
    }

    /// Waits for a slot, for a line that was sent ahead, a screen that is drawn again soon, or a
    /// new connection. On a quiet server that is at once.
    pub async fn slot(&self) {
        // Boxed, since few connections ever wait here and every task would carry the room for it.
        let _slot = Box::pin(self.0.slots.acquire()).await;
        yield_now().await;
    }

    /// Counts a read that filled its buffer, as from an endless line or a paste, which no session
    /// paces. Returns when that client may be read again, unless that is at once.
    pub fn count_read(&self, bytes: u32) -> Option<Instant> {
        let now = Instant::now();
        let mut caught_up_at = self.0.caught_up_at.lock().unwrap_or_else(PoisonError::into_inner);
        *caught_up_at = now.max(*caught_up_at) + Duration::from_secs(1) * bytes / BYTES_PER_SECOND;
        (*caught_up_at - now > BURST).then(|| *caught_up_at - BURST)
    }
}
