//! What is done about a client that is not taking its output.
//!
//! It is dropped if the output piles up. But others must not be able to bring that about, so while
//! it is behind their chat is left out, the live lobby and the status wait, and what was already on its way is
//! not held against it.

use std::sync::Arc;

use crate::message::{ChatEvent, Event, Farewell, Overview, PlayerStatus, Role};
use crate::text::Dismissal;

/// One connection's standing as a reader.
pub struct Backlog {
    limit: usize,
    /// Chat or a long list has been taken in since the last write.
    has_bulk: bool,
    /// The unsent bytes that do not count. They are from one write, so they are bounded too.
    excused: usize,
    skipped: u32,
    /// The latest of each, kept until the client has caught up.
    overview: Option<Arc<Overview>>,
    status: Option<Arc<PlayerStatus>>,
    /// In the last status that was passed on. The session must hear of a new one at once.
    role: Role,
}

impl Backlog {
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            has_bulk: false,
            excused: 0,
            skipped: 0,
            overview: None,
            status: None,
            role: Role::Player,
        }
    }

    /// Whether to pass `event` on to a client that has left `unsent` bytes untaken.
    pub fn admits(&mut self, event: &Event, unsent: usize) -> bool {
        match event {
            Event::Overview(overview) if unsent > 0 => {
                self.overview = Some(overview.clone());
                return false;
            }
            Event::Overview(_) | Event::Live(_) => self.overview = None,
            Event::Status(status) if unsent > 0 && status.role == self.role => {
                self.status = Some(status.clone());
                return false;
            }
            Event::Status(status) => {
                self.status = None;
                self.role = status.role;
            }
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

    /// Call this after each write. Returns what the client must now be told.
    pub fn after_write(&mut self, unsent: usize) -> Vec<Event> {
        self.excused = if self.has_bulk { unsent } else { self.excused.min(unsent) };
        self.has_bulk = false;
        let mut news = Vec::new();
        if unsent - self.excused > self.limit {
            news.push(Event::Bye(Farewell::Dismissed(Dismissal::NotReading)));
        } else if unsent == 0 {
            if self.skipped > 0 {
                news.push(ChatEvent::Skipped(std::mem::take(&mut self.skipped)).into());
            }
            news.extend(self.overview.take().map(Event::Overview));
            news.extend(self.status.take().map(Event::Status));
        }
        news
    }
}
