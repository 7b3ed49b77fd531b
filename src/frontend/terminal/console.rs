//! Putting text on a terminal without harming the line being typed.
//!
//! Screen mode keeps a *live* part at the bottom: the board, if there is one, and the prompt. To
//! print, it erases that part, writes, and draws the part again. Everything else scrolls as usual,
//! so there is no alternate screen to leave, and a dropped connection leaves the terminal sound.

use std::fmt::{Display, Write as _};
use std::io::Write as _;

use super::echo::Echo;
use super::editor::Editor;
use crate::text::{Charset, width};

/// Enough for the prompt that follows most text.
const PROMPT_BYTES: usize = 32;

/// Who shows what is typed, and where.
#[derive(Clone, Copy, PartialEq)]
pub enum EchoMode {
    /// The client echoes for itself.
    Local,
    /// The server echoes, in line mode.
    Echoed,
    Screen,
    /// Screen mode in a game: an entered line vanishes, so that the board stays where it is.
    UnderBoard,
}

impl EchoMode {
    pub fn erases(self) -> bool {
        matches!(self, Self::Screen | Self::UnderBoard)
    }
}

/// The bytes on their way to a terminal, and what is known to be on its last rows.
#[derive(Default)]
pub struct Console {
    pub out: Vec<u8>,
    /// The prompt on the cursor's row, or nothing if that row is empty.
    prompt: String,
    /// Enter was pressed at that prompt, so it is spent.
    entered: bool,
    /// Rows of board above the prompt.
    panel_rows: usize,
    pub echo: Echo,
    pub pads_cr: bool,
}

impl Console {
    pub fn has_prompt(&self) -> bool {
        !self.prompt.is_empty() && !self.entered
    }

    /// Writes whole rows, from the start of a row.
    pub fn print(&mut self, rows: &str, mode: EchoMode, charset: Charset) {
        self.out.reserve(rows.len() + PROMPT_BYTES);
        if mode.erases() || self.panel_rows > 0 {
            self.erase();
        }
        self.leave_prompt();
        charset.encode(rows, &mut self.out);
    }

    /// Draws the last `room` rows of `panel` at most, since rows above the window cannot be erased.
    pub fn panel(&mut self, panel: &str, room: usize, charset: Charset) {
        self.erase();
        let rows = Vec::from_iter(panel.split_inclusive('\n'));
        let rows = &rows[rows.len().saturating_sub(room)..];
        rows.iter().for_each(|row| charset.encode(row, &mut self.out));
        self.panel_rows = rows.len();
    }

    pub fn prompt(&mut self, word: &impl Display, charset: Charset) {
        if !self.prompt.is_empty() {
            self.leave_prompt();
        }
        let _ = write!(self.prompt, "{word}> ");
        charset.encode(&self.prompt, &mut self.out);
        self.echo.reset();
    }

    pub fn echo(&mut self, editor: &Editor, columns: usize, charset: Charset) {
        let room = columns.saturating_sub(width(&self.prompt) + 1);
        self.echo.update(editor, room, charset, &mut self.out);
    }

    pub fn enter(&mut self, mode: EchoMode) {
        match mode {
            // A piped client has shown no line break, so one is still owed before any output.
            EchoMode::Local | EchoMode::UnderBoard => self.entered = true,
            EchoMode::Echoed | EchoMode::Screen => self.leave_prompt(),
        }
    }

    /// Moves to a fresh row, leaving all that is drawn as it is.
    pub fn leave_prompt(&mut self) {
        if !self.prompt.is_empty() {
            self.out.extend_from_slice(b"\r\n");
        }
        self.forget();
    }

    /// Wipes the whole window, whatever else has been written on it.
    pub fn clear(&mut self) {
        self.out.extend_from_slice(b"\x1b[0m\x1b[H\x1b[2J");
        self.forget();
    }

    fn erase(&mut self) {
        let cr = if self.pads_cr { "\r\0" } else { "\r" };
        let _ = match self.panel_rows {
            0 if self.prompt.is_empty() => Ok(()),
            0 => write!(self.out, "{cr}\x1b[J"),
            rows => write!(self.out, "{cr}\x1b[{rows}A\x1b[J"),
        };
        self.forget();
    }

    fn forget(&mut self) {
        self.prompt.clear();
        (self.entered, self.panel_rows) = (false, 0);
    }
}
