//! The frontends: they turn what a client sends into a session's input, and its output into what
//! the client reads. They have no I/O and know no transport.

mod help;
pub mod json;
mod terminal;

use std::time::Duration;

pub use terminal::{Capabilities, Terminal};

/// To the nearest second, but never none.
fn seconds(duration: Duration) -> u64 {
    (duration.as_secs_f64().round() as u64).max(1)
}
