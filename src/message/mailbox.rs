//! The channel by which events reach a connection.

use futures::channel::mpsc;

use super::{Event, Farewell};
use crate::model::{ConnId, LastHeard};
use crate::text::Dismissal;

/// A connection's end of its mailbox. Tokio's channel would spread over several cache lines, all
/// cold by the next move, and set aside room for 32 events in every idle connection.
pub type EventReceiver = mpsc::UnboundedReceiver<Event>;

/// The sending end of one connection's events. The lobby and the player's room each hold a clone.
#[derive(Clone, Debug)]
pub struct Mailbox {
    pub conn: ConnId,
    pub last_heard: LastHeard,
    /// [`Self::send`] is what bounds it.
    sender: mpsc::UnboundedSender<Event>,
}

impl Mailbox {
    const CAPACITY: usize = 1024;
    /// Room kept for the news that the mailbox is full, with some over for senders that race.
    const RESERVE: usize = 32;

    pub fn new(conn: ConnId) -> (Self, EventReceiver) {
        let (sender, events) = mpsc::unbounded();
        (Self { conn, last_heard: LastHeard::default(), sender }, events)
    }

    /// Never waits, so no player can stall the sender. Never skips an event and carries on,
    /// either: where one does not fit, the connection is told to end.
    pub fn send(&self, event: impl Into<Event>) {
        let event = match Self::CAPACITY.saturating_sub(self.sender.len()) {
            0 => return,
            1..=Self::RESERVE => Event::Bye(Farewell::Dismissed(Dismissal::NotReading)),
            _ => event.into(),
        };
        // An error means that the connection has gone.
        let _ = self.sender.unbounded_send(event);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_mailbox_says_goodbye_before_it_loses_an_event() {
        let (mailbox, mut events) = Mailbox::new(ConnId(1));
        (0..5000).for_each(|_| mailbox.send(Event::Done));
        let received = Vec::from_iter(std::iter::from_fn(|| events.try_recv().ok()));
        let first_bye = received.iter().position(|e| matches!(e, Event::Bye(_)));
        assert_eq!(first_bye, Some(Mailbox::CAPACITY - Mailbox::RESERVE));
        assert_eq!(received.len(), Mailbox::CAPACITY);
    }
}
