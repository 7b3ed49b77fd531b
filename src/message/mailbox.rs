//! The channel by which events reach a connection.

use tokio::sync::mpsc;

use super::{Event, Farewell};
use crate::model::ConnId;
use crate::text::Dismissal;

/// A connection's end of its mailbox. Events are boxed, because a channel sets aside room for 32
/// at once, and most connections are idle.
pub type EventReceiver = mpsc::Receiver<Box<Event>>;

/// The sending end of one connection's events. The lobby and the player's room each hold a clone.
#[derive(Clone, Debug)]
pub struct Mailbox {
    pub conn: ConnId,
    sender: mpsc::Sender<Box<Event>>,
}

impl Mailbox {
    const CAPACITY: usize = 1024;
    /// Slots kept for the news that the mailbox is full, with some over for senders that race.
    const RESERVE: usize = 32;

    pub fn new(conn: ConnId) -> (Self, EventReceiver) {
        let (sender, events) = mpsc::channel(Self::CAPACITY);
        (Self { conn, sender }, events)
    }

    /// Never waits, so no player can stall the sender. Never skips an event and carries on,
    /// either: where one does not fit, the connection is told to end.
    pub fn send(&self, event: impl Into<Event>) {
        let fits = self.sender.capacity() > Self::RESERVE;
        let overflow = Event::Bye(Farewell::Dismissed(Dismissal::NotReading));
        // An error means that the connection has gone, or has been told to.
        let _ = self.sender.try_send(Box::new(if fits { event.into() } else { overflow }));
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
        let first_bye = received.iter().position(|e| matches!(**e, Event::Bye(_)));
        assert_eq!(first_bye, Some(Mailbox::CAPACITY - Mailbox::RESERVE));
        assert_eq!(received.len(), Mailbox::CAPACITY);
    }
}
