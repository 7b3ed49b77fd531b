//! One timer for a deadline that keeps moving.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::Poll;

use tokio::task::coop::unconstrained;
use tokio::time::{Instant, Sleep, sleep_until};

/// A timer that belongs to one task.
///
/// Most deadlines here only ever move away: each line puts off the idle limit, and each move
/// starts a fresh turn. So while the timer is set to wake the task in time, it is not even looked
/// at, which would cost a cache miss for every move.
#[derive(Default)]
pub struct Alarm {
    timer: Option<Pin<Box<Sleep>>>,
    wakes_at: Option<Instant>,
}

impl Alarm {
    /// Cancel-safe. With no deadline, it never rings.
    pub fn ring_by(&mut self, deadline: Option<Instant>) -> impl Future<Output = ()> {
        poll_fn(move |cx| {
            let Some(deadline) = deadline else { return Poll::Pending };
            if self.wakes_at.is_some_and(|at| at <= deadline && Instant::now() < at) {
                return Poll::Pending;
            }
            self.wakes_at = Some(deadline);
            let timer = self.timer.get_or_insert_with(|| Box::pin(sleep_until(deadline)));
            timer.as_mut().reset(deadline);
            // A task that had used up its budget would otherwise not be noted as waiting.
            pin!(unconstrained(timer)).poll(cx)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::task::coop::{consume_budget, has_budget_remaining};
    use tokio::time::timeout;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn it_rings_at_the_last_deadline_whichever_way_that_moved_and_however_busy_the_task_was()
    {
        for (first, last) in [(5, 9), (9, 5), (5, 5)] {
            let (mut alarm, start) = (Alarm::default(), Instant::now());
            let at = |seconds| Some(start + Duration::from_secs(seconds));
            while has_budget_remaining() {
                consume_budget().await;
            }
            assert!(futures::future::poll_immediate(alarm.ring_by(at(first))).await.is_none());
            timeout(Duration::from_secs(60), alarm.ring_by(at(last))).await.unwrap();
            assert_eq!(Some(Instant::now()), at(last));
        }
    }
}
