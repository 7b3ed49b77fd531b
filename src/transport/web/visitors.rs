//! The connections that speak plain HTTP. They are no players, and have a cap of their own.
//!
//! At the cap a newcomer is never refused. The oldest connection of the address that has the
//! most is closed instead. A real request takes milliseconds, so whoever holds silent sockets open
//! cannot keep out even a classmate at the same address.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::IpAddr;

use tokio::task::{AbortHandle, Id, JoinSet};

/// Their tasks, which all end when this is dropped.
#[derive(Default)]
pub struct Visitors {
    cap: usize,
    tasks: JoinSet<()>,
    /// The oldest first.
    by_address: BTreeMap<IpAddr, VecDeque<AbortHandle>>,
    addresses: HashMap<Id, IpAddr>,
}

impl Visitors {
    pub fn new(cap: usize) -> Self {
        Self { cap, ..Self::default() }
    }

    pub fn admit(&mut self, address: IpAddr, visit: impl Future<Output = ()> + Send + 'static) {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.forget(ended.map_or_else(|failure| failure.id(), |(id, ())| id));
        }
        if self.addresses.len() >= self.cap
            && let Some(oldest) =
                self.by_address.values().max_by_key(|there| there.len()).and_then(VecDeque::front)
        {
            oldest.abort();
            self.forget(oldest.id());
        }
        // Boxed, so that a task that has ended holds next to nothing until it is collected above.
        let task = self.tasks.spawn(Box::pin(visit));
        self.addresses.insert(task.id(), address);
        self.by_address.entry(address).or_default().push_back(task);
    }

    fn forget(&mut self, id: Id) {
        let Some(address) = self.addresses.remove(&id) else { return };
        let there = self.by_address.entry(address).or_default();
        there.retain(|task| task.id() != id);
        if there.is_empty() {
            self.by_address.remove(&address);
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;
    use tokio::task::yield_now;

    use super::*;

    #[tokio::test]
    async fn at_the_cap_the_oldest_of_the_fullest_address_makes_way() {
        let (mut visitors, mut open) = (Visitors::new(4), Vec::new());
        for host in [1, 2, 2, 2, 2, 3] {
            let (sender, closed) = oneshot::channel::<()>();
            visitors.admit([10, 0, 0, host].into(), async { _ = closed.await });
            open.push(sender);
        }
        yield_now().await;
        let closed = Vec::from_iter(open.iter().map(oneshot::Sender::is_closed));
        assert_eq!(closed, [false, true, true, false, false, false]);

        open.clear();
        yield_now().await;
        visitors.admit([10, 0, 0, 4].into(), async {});
        assert_eq!((visitors.addresses.len(), visitors.by_address.len()), (1, 1));
    }
}
