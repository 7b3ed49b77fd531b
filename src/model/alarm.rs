//! One timer for a deadline that keeps moving.

use std::pin::Pin;

use tokio::time::{Instant, Sleep, sleep_until};

/// Rings no later than the deadline that it was last given, and perhaps earlier.
///
/// Most deadlines here only ever move away: each line puts off the idle limit, and each move
/// starts a fresh turn. Leaving the timer alone until it rings saves re-arming it every time.
#[derive(Default)]
pub struct Alarm(Option<Pin<Box<Sleep>>>);

impl Alarm {
    /// Cancel-safe. With no deadline, it never rings.
    pub async fn ring_by(&mut self, deadline: Option<Instant>) {
        let Some(deadline) = deadline else {
            return std::future::pending().await;
        };
        let sleep = self.0.get_or_insert_with(|| Box::pin(sleep_until(deadline)));
        if sleep.is_elapsed() || deadline < sleep.deadline() {
            sleep.as_mut().reset(deadline);
        }
        sleep.await;
    }
}
