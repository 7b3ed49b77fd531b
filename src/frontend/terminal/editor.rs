//! The line being typed, and the lines typed before it.

use std::collections::VecDeque;

use unicode_normalization::char::compose;

use super::keys::Key;
use crate::games::Arrow;
use crate::session::BadLine;
use crate::text::Charset;

const HISTORY: usize = 16;

/// A line editor with a history. It only holds text; `Echo` shows it.
pub struct Editor {
    text: String,
    /// A byte offset into `text`, always between characters.
    cursor: usize,
    max_bytes: usize,
    overflowed: bool,
    /// The newest line is first.
    history: VecDeque<String>,
    /// While looking at the history: how far back, and the half-typed line to return to.
    recalled: Option<(usize, String)>,
}

impl Editor {
    pub fn new(max_bytes: usize) -> Self {
        Self {
            text: String::new(),
            cursor: 0,
            max_bytes,
            overflowed: false,
            history: VecDeque::new(),
            recalled: None,
        }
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
        match key {
            Key::Char(c) => self.insert(c),
            Key::Backspace => self.erase_back_to(previous()),
            Key::Delete => self.text.replace_range(self.cursor..next(), ""),
            Key::EraseWord => {
                let word_end = before.trim_end_matches(' ');
                self.erase_back_to(word_end.rfind(' ').map_or(0, |space| space + 1));
            }
            Key::EraseLine => self.set(String::new()),
            Key::Arrow(Arrow::Left) => self.cursor = previous(),
            Key::Arrow(Arrow::Right) => self.cursor = next(),
            Key::Arrow(Arrow::Up) => self.older(),
            Key::Arrow(Arrow::Down) => self.newer(),
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.text.len(),
            Key::Enter | Key::Interrupt | Key::EndOfFile => {}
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
        (self.cursor, self.recalled, self.overflowed) = (0, None, false);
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
            self.erase_back_to(self.cursor - last.len_utf8());
            c = composed;
        }
        self.overflowed |= self.text.len() + c.len_utf8() > self.max_bytes;
        if !self.overflowed {
            self.text.insert(self.cursor, c);
            self.cursor += c.len_utf8();
        }
    }

    fn erase_back_to(&mut self, start: usize) {
        self.text.replace_range(start..self.cursor, "");
        self.cursor = start;
    }

    fn set(&mut self, text: String) {
        (self.cursor, self.overflowed) = (text.len(), false);
        self.text = text;
    }

    fn older(&mut self) {
        let depth = self.recalled.as_ref().map_or(0, |(depth, _)| depth + 1);
        if let Some(line) = self.history.get(depth).cloned() {
            let changed = self.recalled.take().map(|(_, changed)| changed);
            self.recalled = Some((depth, changed.unwrap_or_else(|| self.text.clone())));
            self.set(line);
        }
    }

    fn newer(&mut self) {
        match self.recalled.take() {
            None => {}
            Some((0, changed)) => self.set(changed),
            Some((depth, changed)) => {
                self.set(self.history[depth - 1].clone());
                self.recalled = Some((depth - 1, changed));
            }
        }
    }
}
