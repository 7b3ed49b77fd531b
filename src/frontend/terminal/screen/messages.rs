//! The pane of chat and news.

use std::collections::VecDeque;

use super::layout::Area;
use crate::text::StyledText;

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
    /// A notice: a refusal, a warning or a hint. A new one takes the place of the last.
    UntilNextLine,
}

/// How many of the messages a pane has room for.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    All,
    Part,
}

#[derive(Default)]
pub struct Messages {
    /// The oldest first.
    kept: VecDeque<Message>,
}

struct Message {
    text: StyledText,
    lasts: Lasts,
    is_read: bool,
}

impl Messages {
    pub fn add(&mut self, mut text: StyledText, lasts: Lasts) {
        if lasts == Lasts::UntilNextLine {
            self.drop(lasts);
        }
        if self.kept.len() == KEPT {
            self.kept.pop_front();
        }
        text.shrink();
        self.kept.push_back(Message { text, lasts, is_read: false });
    }

    pub fn drop_read_news(&mut self) {
        self.kept.retain(|message| message.lasts != Lasts::UntilNextGame || !message.is_read);
    }

    pub fn drop(&mut self, kind: Lasts) {
        self.kept.retain(|message| message.lasts != kind);
    }

    pub fn notice(&self) -> Option<&StyledText> {
        let notice = self.kept.iter().find(|message| message.lasts == Lasts::UntilNextLine);
        notice.map(|message| &message.text)
    }

    pub fn mark_read(&mut self) {
        for message in &mut self.kept {
            message.is_read = true;
        }
    }

    pub fn unread(&self) -> usize {
        let unread = self.kept.iter().filter(|message| !message.is_read);
        unread.filter(|message| message.lasts != Lasts::UntilNextLine).count()
    }

    pub fn all(&self, with_notice: bool) -> impl DoubleEndedIterator<Item = &StyledText> {
        let wanted = move |message: &&Message| with_notice || message.lasts != Lasts::UntilNextLine;
        self.kept.iter().filter(wanted).map(|message| &message.text)
    }
}

/// The latest of `texts` that fit `pane` whole, since the end of a line of chat without its start
/// could pass for the server's. If even the last is too long, it is as many of its lines as fit.
pub fn latest<'a>(
    texts: impl DoubleEndedIterator<Item = &'a StyledText>,
    pane: Area,
) -> (Vec<StyledText>, Shown) {
    let mut shown = Vec::new();
    let mut rows = 0;
    for text in texts.rev() {
        let wrapped = text.wrapped(pane.columns);
        rows += wrapped.rows();
        if rows > pane.rows {
            if shown.is_empty() {
                shown.push(first_lines(text, pane));
            }
            return (shown, Shown::Part);
        }
        shown.insert(0, wrapped);
    }
    (shown, Shown::All)
}

/// Half a sentence can mislead, so only the very first is ever cut.
fn first_lines(text: &StyledText, pane: Area) -> StyledText {
    let first = |count| {
        let mut start = text.clone();
        start.keep_rows(count);
        start.wrapped(pane.columns)
    };
    let mut starts = (2..text.rows()).rev().map(first);
    starts.find(|start| start.rows() <= pane.rows).unwrap_or_else(|| first(1))
}
