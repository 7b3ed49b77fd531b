//! The scoreboard that a terminal shows while it is a projector.

use std::sync::Arc;

use super::Capabilities;
use super::lines::scoreboard;
use crate::frontend::REDRAW_WAITS_AT;
use crate::message::Scoreboard;
use crate::text::StyledText;

pub struct Projection {
    pub board: Arc<Scoreboard>,
    is_drawn: bool,
    /// In line mode, the text that was last printed.
    printed: String,
}

impl Projection {
    pub fn new(board: Arc<Scoreboard>) -> Self {
        Self { board, is_drawn: false, printed: String::new() }
    }

    pub fn update(&mut self, board: Arc<Scoreboard>) {
        self.board = board;
        self.is_drawn = false;
    }

    /// True once for each scoreboard that the terminal is ready for.
    pub fn take_news(&mut self, unsent: usize) -> bool {
        unsent < REDRAW_WAITS_AT && !std::mem::replace(&mut self.is_drawn, true)
    }

    /// For line mode, where it scrolls: it is printed only if it reads differently.
    pub fn print(&mut self, client: Capabilities, out: &mut StyledText) {
        let mut text = StyledText::new(out.format.within(client.columns));
        scoreboard::draw(&self.board, client.rows.max(8) - 2, false, &mut text);
        if text.encoded() != self.printed {
            self.printed = text.encoded().into();
            out.end_line();
            out.append(&text);
        }
    }
}
