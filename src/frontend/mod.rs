//! Input to lines, and events to output.

mod json;
mod terminal;
mod ui;

use std::time::Duration;

pub use terminal::{BadLine, Client, Echo, Editor, Key, Keyboard, PROBE};
pub use ui::{CurrentGame, Frame, Settings, Topic, Ui};

/// To the nearest second, but never none.
fn seconds(duration: Duration) -> u64 {
    (duration.as_secs_f64().round() as u64).max(1)
}
