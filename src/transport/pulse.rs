//! Checking every second that an entrant can still be reached. In an outage nothing closes: packets
//! vanish, and only the missing answers show it.
//!
//! A page is asked over its WebSocket, which works through a proxy too. For any other client there
//! is only what TCP knows of its [`Link`].

use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::Instant;

use super::Wire;
use crate::model::{ConnId, LastHeard};
use crate::session::Frontend;

const INTERVAL: Duration = Duration::from_secs(1);

/// The network under a client's stream.
pub trait Link: Send + Sync {
    /// While it is watched, the other end is made to acknowledge something every second.
    fn set_watched(&self, is_watched: bool);

    /// How long ago it last did, if the system says.
    fn silence(&self) -> Option<Duration>;
}

/// What a transport serves: a socket, or in tests a pipe.
pub trait ClientStream: AsyncRead + AsyncWrite + Unpin + Send + 'static {
    fn link(&self) -> Option<Arc<dyn Link>>;
}

pub struct Pulse {
    link: Option<Arc<dyn Link>>,
    last_heard: LastHeard,
    /// How far into each second its check comes, so that 500 do not come at once.
    offset: Duration,
    /// `Some` while it is being taken.
    next_check: Option<Instant>,
    watched_since: Instant,
}

impl Pulse {
    pub fn new(conn: ConnId, link: Option<Arc<dyn Link>>, last_heard: LastHeard) -> Self {
        let offset = INTERVAL * (conn.0 * 37 % 1000) as u32 / 1000;
        Self { link, last_heard, offset, next_check: None, watched_since: Instant::now() }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next_check
    }

    /// Starts or stops the checks.
    pub fn set_wanted(&mut self, is_wanted: bool, now: Instant) {
        if is_wanted == self.next_check.is_some() {
            return;
        }
        self.next_check = is_wanted.then_some(now + self.offset);
        if let Some(link) = &self.link {
            link.set_watched(is_wanted);
        }
        // Its silence so far says nothing, since nobody was asking.
        self.watched_since = now;
        self.last_heard.set(None);
    }

    /// Only a client that `has_heartbeat` is judged by its answers. Any other program may well not
    /// be reading.
    pub fn check(&mut self, wire: &mut impl Wire, has_heartbeat: bool, now: Instant) {
        let Some(next_check) = self.next_check else { return };
        // While a line waits its turn nothing more is read, and so no answer is seen.
        let has_heartbeat = has_heartbeat && !wire.frontend().has_input();
        let mut heard = if has_heartbeat { wire.last_answer() } else { None };
        if next_check <= now {
            self.next_check = Some(now + INTERVAL);
            if has_heartbeat {
                wire.ask_for_answer();
            }
            heard = heard.or_else(|| now.checked_sub(self.link.as_ref()?.silence()?));
        }
        if let Some(heard) = heard {
            self.last_heard
                .set(Some(heard.max(self.last_heard.get().unwrap_or(self.watched_since))));
        }
    }
}
