//! The pane of chat and news.

use std::collections::VecDeque;

use super::frame::Frame;
use super::layout::Area;
use crate::text::Page;

/// Enough to fill the highest window, and all that PgUp can show.
const KEPT: usize = 60;

/// How long a message is of use.
#[derive(Clone, Copy, PartialEq)]
pub enum Lasts {
    /// Until newer ones push it out.
    Always,
    /// So that the last game's "You win" is never read beside the next one's board.
    UntilNextGame,
    WhileWaiting,
}

#[derive(Default)]
pub struct Messages {
    /// The oldest first.
    entries: VecDeque<Entry>,
}

struct Entry {
    text: Page,
    lasts: Lasts,
    is_read: bool,
}

impl Messages {
    pub fn add(&mut self, mut text: Page, lasts: Lasts) {
        if self.entries.len() == KEPT {
            self.entries.pop_front();
        }
        text.shrink();
        self.entries.push_back(Entry { text, lasts, is_read: false });
    }

    pub fn drop_read_news(&mut self) {
        self.entries.retain(|entry| entry.lasts != Lasts::UntilNextGame || !entry.is_read);
    }

    pub fn drop_waits(&mut self) {
        self.entries.retain(|entry| entry.lasts != Lasts::WhileWaiting);
    }

    pub fn mark_read(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.is_read = true);
    }

    pub fn unread(&self) -> usize {
        self.entries.iter().filter(|entry| !entry.is_read).count()
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Page> {
        self.entries.iter().map(|entry| &entry.text)
    }
}

/// Draws the latest of `texts` that fit, and returns whether that was all. If even the last is too
/// long, its start is shown.
pub fn draw<'a>(
    texts: impl DoubleEndedIterator<Item = &'a Page>,
    pane: Area,
    frame: &mut Frame,
) -> bool {
    let (mut texts, mut shown, mut rows) = (texts.rev().peekable(), Vec::new(), 0);
    while let Some(text) = texts.next_if(|_| rows < pane.rows) {
        let text = text.wrapped(pane.columns);
        rows += text.rows();
        shown.push(text);
    }
    let mut cut = if shown.len() > 1 { rows.saturating_sub(pane.rows) } else { 0 };
    let mut rest = pane;
    for text in shown.iter().rev() {
        frame.write(rest, text, cut);
        rest = rest.below(text.rows() - std::mem::take(&mut cut));
    }
    rows <= pane.rows && texts.peek().is_none()
}
