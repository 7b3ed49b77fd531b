//! What is done about a client that is not taking its output.
//!
//! It is dropped if the output piles up. But others must not be able to bring that about, so while
//! it is behind their chat is left out, the live lobby waits, and what was already on its way is
//! not held against it.

use std::sync::Arc;

use crate::message::{ChatEvent, Event, Farewell, Overview};
use crate::text::Dismissal;

/// One connection's standing as a reader.
pub struct Backlog {
    limit: usize,
    /// Chat or a long list has been taken in since the last write.
    has_bulk: bool,
    /// The unsent bytes that do not count. They are from one write, so they are bounded too.
    excused: usize,
    skipped: u32,
    /// The latest, kept until the client has caught up.
    overview: Option<Arc<Overview>>,
}

impl Backlog {
    pub fn new(limit: usize) -> Self {
        Self { limit, has_bulk: false, excused: 0, skipped: 0, overview: None }
    }

    /// Whether to pass `event` on to a client that has left `unsent` bytes untaken.
    pub fn admits(&mut self, event: &Event, unsent: usize) -> bool {
        match event {
            Event::Overview(overview) if unsent > 0 => {
                self.overview = Some(overview.clone());
                return false;
            }
            Event::Overview(_) | Event::Live(_) => self.overview = None,
            _ => {}
        }
        if unsent == 0 {
            self.has_bulk |= event.is_chatter() || event.is_long_list();
        } else if event.is_chatter() {
            self.skipped = self.skipped.saturating_add(1);
            return false;
        }
        true
    }

    /// Call this after each write. Returns what the client must now be told, if anything.
    pub fn after_write(&mut self, unsent: usize) -> Option<Event> {
        self.excused =
            if std::mem::take(&mut self.has_bulk) { unsent } else { self.excused.min(unsent) };
        if unsent - self.excused > self.limit {
            Some(Event::Bye(Farewell::Dismissed(Dismissal::NotReading)))
        } else if unsent == 0 && self.skipped > 0 {
            Some(ChatEvent::Skipped(std::mem::take(&mut self.skipped)).into())
        } else {
            self.overview.take_if(|_| unsent == 0).map(Event::Overview)
        }
    }
}
