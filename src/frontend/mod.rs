//! Input to lines, and events to output.

mod terminal;
mod ui;

pub use terminal::{BadLine, Client, Echo, Editor, Key, Keyboard, PROBE};
pub use ui::{CurrentGame, Frame, Settings, Topic, Ui};
