//! The line being typed, and the lines typed before it.

use std::collections::VecDeque;
use std::ops::Range;

use unicode_normalization::char::compose;

use super::keymap::Key;
use crate::games::Arrow;
use crate::session::BadLine;
use crate::text::Charset;

const HISTORY: usize = 16;

/// A line editor with a history. It only holds text; `Echo` shows it.
#[derive(Default)]
pub struct Editor {
    text: String,
    /// A byte offset into `text`, always between characters.
    cursor: usize,
    max_bytes: usize,
    overflowed: bool,
    /// What `Yank` puts back. It is cleared when the line ends, since it may be a secret.
    erased: String,
    /// The newest line is first.
    history: VecDeque<String>,
    /// While looking at the history: how far back, and the half-typed line to return to.
    recalled: Option<(usize, String)>,
}

impl Editor {
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, ..Self::default() }
    }

    /// The text before the cursor, and from it on.
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && !self.overflowed
    }

    pub fn press(&mut self, key: Key) {
        let (before, after) = self.halves();
        let previous = || self.cursor - before.chars().next_back().map_or(0, char::len_utf8);
        let next = || self.cursor + after.chars().next().map_or(0, char::len_utf8);
        let word_start = || before.trim_end_matches(' ').rfind(' ').map_or(0, |space| space + 1);
        let word_end = || {
            let rest = after.trim_start_matches(' ');
            self.text.len() - rest.len() + rest.find(' ').unwrap_or(rest.len())
        };
        match key {
            Key::Char(c) => self.insert(c),
            Key::Backspace => self.delete(previous()..self.cursor),
            Key::Delete | Key::EndOfFile => self.delete(self.cursor..next()),
            Key::EraseWord => self.erase(word_start()..self.cursor),
            Key::EraseNextWord => self.erase(self.cursor..word_end()),
            Key::EraseToEnd => self.erase(self.cursor..self.text.len()),
            Key::EraseLine => {
                self.erase(0..self.text.len());
                self.overflowed = false;
            }
            Key::Yank => self.yank(),
            Key::Transpose => self.transpose(),
            Key::Arrow(Arrow::Left) => self.cursor = previous(),
            Key::Arrow(Arrow::Right) => self.cursor = next(),
            Key::Arrow(Arrow::Up) => self.older(),
            Key::Arrow(Arrow::Down) => self.newer(),
            Key::WordLeft => self.cursor = word_start(),
            Key::WordRight => self.cursor = word_end(),
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.text.len(),
            Key::Enter | Key::Escape | Key::Redraw | Key::Interrupt => {}
            Key::PageUp | Key::PageDown => {}
        }
    }

    /// The line as it stands, or why it cannot be run.
    pub fn line(&self, charset: Charset) -> Result<&str, BadLine> {
        if self.overflowed {
            Err(BadLine::TooLong)
        } else if charset.misread(&self.text) {
            Err(BadLine::Unreadable)
        } else {
            Ok(&self.text)
        }
    }

    /// Starts an empty line. With `remember`, the old one goes into the history.
    pub fn finish_line(&mut self, remember: bool) {
        let line = std::mem::take(&mut self.text);
        self.erased.clear();
        self.cursor = 0;
        self.recalled = None;
        self.overflowed = false;
        if remember && self.history.front() != Some(&line) {
            self.history.truncate(HISTORY - 1);
            self.history.push_front(line);
        }
    }

    fn insert(&mut self, mut c: char) {
        // macOS may send Hangul in parts. Composed, one backspace erases the whole syllable.
        if !c.is_ascii()
            && !self.overflowed
            && let Some(last) = self.halves().0.chars().next_back()
            && let Some(composed) = compose(last, c)
        {
            self.delete(self.cursor - last.len_utf8()..self.cursor);
            c = composed;
        }
        self.overflowed |= self.text.len() + c.len_utf8() > self.max_bytes;
        if !self.overflowed {
            self.text.insert(self.cursor, c);
            self.cursor += c.len_utf8();
        }
    }

    fn delete(&mut self, range: Range<usize>) {
        self.cursor = range.start;
        self.text.drain(range);
    }

    /// Deletes `range`, and keeps its text for `Yank`.
    fn erase(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.erased = self.text[range.clone()].to_owned();
            self.delete(range);
        }
    }

    fn yank(&mut self) {
        if self.text.len() + self.erased.len() <= self.max_bytes {
            self.text.insert_str(self.cursor, &self.erased);
            self.cursor += self.erased.len();
        }
    }

    /// Swaps the two characters at the cursor, or at the end of the line the last two.
    fn transpose(&mut self) {
        let (before, after) = self.halves();
        let end = before.len() + after.chars().next().map_or(0, char::len_utf8);
        let mut backwards = self.text[..end].char_indices().rev();
        let Some((_, second)) = backwards.next() else { return };
        let Some((start, first)) = backwards.next() else { return };
        self.text.replace_range(start..end, &String::from_iter([second, first]));
        self.cursor = end;
    }

    fn set(&mut self, text: String) {
        self.cursor = text.len();
        self.overflowed = false;
        self.text = text;
    }

    fn older(&mut self) {
        let depth = self.recalled.as_ref().map_or(0, |(depth, _)| depth + 1);
        if let Some(line) = self.history.get(depth).cloned() {
            let half_typed = self.recalled.take().map(|(_, half_typed)| half_typed);
            self.recalled = Some((depth, half_typed.unwrap_or_else(|| self.text.clone())));
            self.set(line);
        }
    }

    fn newer(&mut self) {
        match self.recalled.take() {
            None => {}
            Some((0, half_typed)) => self.set(half_typed),
            Some((depth, half_typed)) => {
                self.set(self.history[depth - 1].clone());
                self.recalled = Some((depth - 1, half_typed));
            }
        }
    }
}
