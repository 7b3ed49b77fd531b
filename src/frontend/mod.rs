//! The frontends: they turn what a client sends into a session's input, and its output into what
//! the client reads. They have no I/O and know no transport.

mod help;
mod json;
pub mod pages;
mod terminal;

use std::time::Duration;

pub use json::MessageFrontend;
pub use terminal::{Capabilities, Terminal};

/// A client is not read while this many bytes of its input are waiting.
const READ_AHEAD: usize = 1024;
/// With this much output still unsent, a new scoreboard or screen waits, and a later one takes its place.
const REDRAW_WAITS_AT: usize = 4096;

/// To the nearest second, but never none.
fn seconds(duration: Duration) -> u64 {
    (duration.as_secs_f64().round() as u64).max(1)
}
