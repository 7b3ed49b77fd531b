//! The terminal's window: what it is known to show, and the prompt on its last row.
//!
//! It uses no alternate screen, hidden cursor or scroll region, and every write ends at the prompt
//! with no style on. So a dropped connection leaves the terminal sound, with the last board in it.

use super::frame::{ERASE_TO_END, Frame, go_to};
use crate::frontend::terminal::echo::Echo;
use crate::frontend::terminal::editor::Editor;
use crate::text::{Style, StyledText};

const ERASE_BELOW: &str = "\x1b[J";
const PROMPT_END: &str = "> ";

#[derive(Default)]
pub struct Window {
    /// All but the last row. `None` until the first is drawn.
    shown: Option<Frame>,
    /// What it shows is no longer known.
    is_unknown: bool,
    has_key_line: bool,
    prompt_width: usize,
    echo: Echo,
}

impl Window {
    /// Whether anything has been drawn yet.
    pub fn is_taken(&self) -> bool {
        self.shown.is_some()
    }

    pub fn forget(&mut self) {
        self.is_unknown = true;
    }

    /// [`Self::prompt`] or [`Self::let_go`] must follow.
    pub fn show(&mut self, frame: Frame, has_key_line: bool, out: &mut Vec<u8>) {
        self.has_key_line = has_key_line;
        let format = frame.format;
        let mut text = String::new();
        if self.shown.is_none() {
            // What the window held scrolls into the terminal's history.
            text = "\r\n".repeat(frame.rows() + 1);
        }
        if std::mem::take(&mut self.is_unknown) || self.shown.is_none() {
            text.extend([Style::RESET, "\x1b[H", ERASE_BELOW]);
            self.shown = None;
        }
        let shown = self.shown.get_or_insert_with(|| Frame::new(frame.rows(), format));
        shown.change_to(frame, &mut text);
        format.charset.encode(&text, out);
    }

    pub fn prompt(&mut self, prompt: &StyledText, out: &mut Vec<u8>) {
        let Some(shown) = &self.shown else { return };
        let mut text = String::new();
        go_to(shown.rows(), 0, &mut text);
        text.extend([ERASE_TO_END, &prompt.encoded()]);
        shown.format.charset.encode(&text, out);
        self.prompt_width = prompt.column();
        self.echo.reset();
    }

    /// Changes the first rows, if they differ, and goes back to the line being typed.
    pub fn tick(&mut self, top: Frame, is_line_empty: bool, out: &mut Vec<u8>) {
        let Some(shown) = &mut self.shown else { return };
        let mut text = String::new();
        shown.change_to(top, &mut text);
        if text.is_empty() {
            return;
        }
        // A script knows that it may type when the stream ends as a prompt does.
        let again = if is_line_empty && self.echo.column() == 0 { PROMPT_END } else { "" };
        go_to(shown.rows(), self.prompt_width + self.echo.column() - again.len(), &mut text);
        shown.format.charset.encode(&(text + again), out);
    }

    pub fn echo(&mut self, editor: &Editor, hides_digits: bool, out: &mut Vec<u8>) {
        let Some(Frame { format, .. }) = &self.shown else { return };
        self.echo.hides_digits = hides_digits;
        self.echo.update(editor, format.columns - self.prompt_width, format.charset, out);
    }

    /// Leaves the last frame where it is, and erases the prompt and key line so text can follow.
    pub fn let_go(&mut self, out: &mut Vec<u8>) {
        if let Some(shown) = self.shown.take() {
            let mut text = String::new();
            go_to(shown.rows() - usize::from(self.has_key_line), 0, &mut text);
            out.extend_from_slice((text + ERASE_BELOW).as_bytes());
        }
    }
}
