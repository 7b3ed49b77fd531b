//! A long answer, such as the help or a ladder. It covers the stage, a screenful at a time.

use super::celebration;
use super::frame::Frame;
use super::layout::Area;
use super::messages::Messages;
use crate::games::Size;
use crate::text::{ScreenMsg, StyledText, TextFormat};

/// An answer is set in the middle as if it were this wide, so that all start in one column.
const USUAL_COLUMNS: usize = 76;

/// The rows that a trophy takes above the text.
const TROPHY_ROWS: usize = 8;

pub struct Answer {
    text: StyledText,
    kind: AnswerKind,
    /// The one in view, counted from 0.
    screenful: usize,
    /// How many there were at the last draw, or 0 before the first.
    screenfuls: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AnswerKind {
    Plain,
    /// The messages, which PgUp has asked for.
    History,
    /// The end of a contest that the player has won.
    Triumph,
}

impl Answer {
    pub fn new(text: StyledText, kind: AnswerKind) -> Self {
        Self { text, kind, screenful: 0, screenfuls: 0 }
    }

    /// All the messages, open at the last screenful.
    pub fn history(messages: &Messages, format: TextFormat) -> Self {
        let mut text = StyledText::new(format);
        for message in messages.all(true) {
            text.append(message);
        }
        Self { screenful: usize::MAX, ..Self::new(text, AnswerKind::History) }
    }

    pub fn is_history(&self) -> bool {
        self.kind == AnswerKind::History
    }

    pub fn is_unseen(&self) -> bool {
        self.screenfuls == 0 && !self.is_history()
    }

    pub fn mark_seen(&mut self) {
        self.screenfuls = self.screenfuls.max(1);
    }

    pub fn extend(&mut self, more: &StyledText) {
        self.text.append(more);
    }

    pub fn into_text(self) -> StyledText {
        self.text
    }

    /// Whether it can be read in `pane`. A sentence may be wrapped there, but not a table.
    pub fn suits(&self, pane: Area) -> bool {
        let rows = self.text.wrapped(pane.columns).rows();
        self.kind == AnswerKind::Plain
            && rows <= pane.rows
            && (self.text.rows() <= 2 || rows == self.text.rows())
    }

    /// The size it wants in a window of `columns`. The history takes it all, to hide the pane.
    pub fn size(&self, columns: usize) -> Size {
        let text = self.text.wrapped(columns);
        match self.kind {
            AnswerKind::Plain => Size { rows: text.rows(), columns: text.columns() },
            AnswerKind::History => Size { rows: usize::MAX, columns },
            AnswerKind::Triumph => Size { rows: text.rows() + TROPHY_ROWS, columns },
        }
    }

    pub fn count_screenfuls(&mut self, stage: Area) {
        self.screenfuls = self.text.wrapped(stage.columns).rows().div_ceil(stage.rows).max(1);
        self.screenful = self.screenful.min(self.screenfuls - 1);
    }

    /// Moves to the next screenful. Returns false if there is none.
    pub fn scroll_down(&mut self) -> bool {
        self.screenful = self.screenful.saturating_add(1);
        self.screenful < self.screenfuls
    }

    pub fn scroll_up(&mut self) {
        self.screenful = self.screenful.saturating_sub(1);
    }

    /// The last screenful is a full one, and so may repeat rows of the one before.
    pub fn draw(&self, stage: Area, frame: &mut Frame) {
        let text = self.text.wrapped(stage.columns);
        let first = (self.screenful * stage.rows).min(text.rows().saturating_sub(stage.rows));
        let margin = usize::from(text.rows() < stage.rows);
        let (top, columns) = match self.kind {
            AnswerKind::Plain => (stage.below(margin), text.columns().max(USUAL_COLUMNS)),
            AnswerKind::History => (stage, stage.columns),
            AnswerKind::Triumph => (celebration::trophy(stage, text.rows(), frame), text.columns()),
        };
        let area = top.centre(Size { rows: top.rows, columns });
        frame.write(area, &text, first);
        if self.kind == AnswerKind::Triumph {
            let taken = Area { top: stage.top, rows: area.top - stage.top + text.rows(), ..area };
            celebration::confetti(stage, taken, frame);
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = ScreenMsg<'static>> {
        let number = self.screenful + 1;
        let enter = if number < self.screenfuls {
            ScreenMsg::NextScreenful { number, of: self.screenfuls }
        } else {
            ScreenMsg::LastScreenful
        };
        [enter].into_iter().chain((self.screenful > 0).then_some(ScreenMsg::ScrollUp))
    }
}
