//! Line mode: putting scrolling text on a terminal without harming the line being typed.

use super::echo::Echo;
use super::editor::Editor;
use crate::text::{Charset, StyledText};

/// Enough for the prompt that follows most text.
const PROMPT_BYTES: usize = 32;

/// The bytes on their way to a terminal, and what is known to be on its last row.
#[derive(Default)]
pub struct Console {
    pub out: Vec<u8>,
    /// The width of the prompt on the cursor's row, or 0 if that row is empty.
    prompt_width: usize,
    /// Enter was pressed at that prompt, so a new one is needed.
    entered: bool,
    pub echo: Echo,
}

impl Console {
    pub fn has_prompt(&self) -> bool {
        self.prompt_width > 0 && !self.entered
    }

    /// Writes whole rows, from the start of a row.
    pub fn print(&mut self, rows: &str, charset: Charset) {
        self.out.reserve(rows.len() + PROMPT_BYTES);
        self.leave_prompt();
        charset.encode(rows, &mut self.out);
    }

    pub fn prompt(&mut self, prompt: &StyledText) {
        self.leave_prompt();
        prompt.format.charset.encode(&prompt.encoded(), &mut self.out);
        self.prompt_width = prompt.column();
        self.echo.reset();
    }

    pub fn echo(&mut self, editor: &Editor, columns: usize, charset: Charset) {
        let room = columns.saturating_sub(self.prompt_width + 1);
        self.echo.update(editor, room, charset, &mut self.out);
    }

    pub fn enter(&mut self, server_echoes: bool) {
        if server_echoes {
            self.leave_prompt();
        } else {
            // A piped client has shown no line break, so one is still owed before any output.
            self.entered = true;
        }
    }

    /// Moves to a fresh row, leaving all that is drawn as it is.
    pub fn leave_prompt(&mut self) {
        if std::mem::take(&mut self.prompt_width) > 0 {
            self.out.extend_from_slice(b"\r\n");
        }
        self.entered = false;
    }
}
