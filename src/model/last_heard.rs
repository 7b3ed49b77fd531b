//! When a client last showed that it can be reached.

use std::sync::{Arc, Mutex, PoisonError};

use tokio::time::Instant;

/// A connection writes this, and the contest reads it. It is shared, and not sent, since a message
/// a second from each of 500 entrants would be most of what the lobby hears.
#[derive(Clone, Debug, Default)]
pub struct LastHeard(Arc<Mutex<Option<Instant>>>);

impl LastHeard {
    /// `None` if the connection is not being watched, or there is no way to tell.
    pub fn get(&self) -> Option<Instant> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set(&self, heard: Option<Instant>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = heard;
    }
}

/// Two are equal if they are of one connection.
impl PartialEq for LastHeard {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
