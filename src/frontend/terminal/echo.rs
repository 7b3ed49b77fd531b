//! Showing the line being typed, for clients that leave that to the server.
//!
//! Only text, spaces and backspaces are sent, which suits every terminal and screen reader.
//! A long line scrolls sideways instead of wrapping, since backspace cannot climb a row.

use std::iter::repeat_n;

use super::editor::Editor;
use crate::session;
use crate::text::Charset;

/// What the terminal shows after the prompt.
#[derive(Default)]
pub struct Echo {
    shown: String,
    column: usize,
    /// The next move is a secret.
    pub hides_digits: bool,
}

impl Echo {
    /// Notes that a new prompt was drawn, with nothing after it.
    pub fn reset(&mut self) {
        self.shown.clear();
        self.column = 0;
    }

    /// Where the cursor is, counted from the end of the prompt.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Makes the terminal show `editor` in `room` columns, rewriting only what differs.
    pub fn update(&mut self, editor: &Editor, room: usize, charset: Charset, out: &mut Vec<u8>) {
        let (wanted, column) = window(editor, room, self.hides_digits, charset);
        let width = |text: &str| charset.width(text);
        if wanted == self.shown && column == self.column {
            return;
        }
        let kept = unchanged(&self.shown, &wanted, self.column, charset);
        let blanks = width(&self.shown).saturating_sub(width(&wanted));
        out.extend(repeat_n(0x08, self.column - width(&wanted[..kept])));
        charset.encode(&wanted[kept..], out);
        out.extend(repeat_n(b' ', blanks));
        out.extend(repeat_n(0x08, width(&wanted) + blanks - column));
        self.shown = wanted;
        self.column = column;
    }
}

/// The part of the line around the cursor that fits `room`, and the cursor's column in it.
fn window(editor: &Editor, room: usize, hides_digits: bool, charset: Charset) -> (String, usize) {
    let (before, after) = editor.halves();
    // Whoever is looking over the player's shoulder, or at the projector, must not read a secret.
    let secret_start = session::secret_start(&[before, after].concat()).unwrap_or(usize::MAX);
    let is_secret = |at: usize, c: char| at >= secret_start || (hides_digits && c.is_numeric());
    let masked = |half: &str, offset: usize| -> String {
        half.char_indices().map(|(at, c)| if is_secret(offset + at, c) { '*' } else { c }).collect()
    };
    let after = masked(after, before.len());
    let before = masked(before, 0);
    let mut used = 0;
    let mut fits = |c: &char| {
        used += charset.char_width(*c);
        used <= room
    };
    let left: usize = (before.chars().rev().take_while(&mut fits).map(char::len_utf8)).sum();
    let mut text = before[before.len() - left..].to_owned();
    let column = charset.width(&text);
    text.extend(after.chars().take_while(fits));
    (text, column)
}

/// How many bytes at the start of both lines, left of `column`, can stay as they are.
fn unchanged(old: &str, new: &str, column: usize, charset: Charset) -> usize {
    let starts_cell = |rest: &str| rest.chars().next().is_none_or(|c| charset.char_width(c) > 0);
    let mut kept = 0;
    let mut end = 0;
    let mut used = 0;
    for (a, b) in old.chars().zip(new.chars()) {
        end += a.len_utf8();
        used += charset.char_width(a);
        if a != b || used > column {
            break;
        }
        // A combining mark is drawn with its letter, so the two stay or go together.
        if starts_cell(&old[end..]) && starts_cell(&new[end..]) {
            kept = end;
        }
    }
    kept
}
