//! Screen mode: a window that is laid out, and kept current by sending only what has changed.
//!
//! [`Screen`] keeps what only a screen remembers, and [`intake`] changes that. When [`drawing`] finds
//! a frame due, [`compose`] makes a whole one of it and of the [`Scene`], and [`window`] sends its
//! difference from the last.

mod answer;
mod celebration;
mod compose;
mod drawing;
mod frame;
mod header;
mod intake;
mod key_line;
mod layout;
mod lobby;
mod messages;
mod placing;
mod window;

use answer::Answer;
use messages::{Lasts, Messages};
use window::Window;

use super::lines;
use super::preferences::Preferences;
use crate::config::Config;
use crate::games::Scratch;
use crate::message::{Overview, Progress, Scoreboard};
use crate::model::{Code, Outcome, PlayTime, SeatResult};
use crate::session::{CurrentGame, SessionState};
use crate::text::{Msg, Style, StyledText, TextFormat};

/// Messages are kept unwrapped, since their pane changes with the game and the window.
const UNWRAPPED: usize = 1000;

/// What a screen shows, but does not keep itself.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub state: SessionState<'a>,
    pub progress: Option<&'a Progress>,
    pub overview: Option<&'a Overview>,
    pub scoreboard: Option<&'a Scoreboard>,
}

/// A game that has ended, and stays in view until the player moves on to something else. So there
/// is none during a game.
struct LastBoard {
    game: CurrentGame,
    /// `None` while a derby keeps it secret.
    outcome: Option<Outcome>,
}

impl LastBoard {
    fn own_result(&self) -> Option<SeatResult> {
        Some(self.outcome?.verdict?.result(self.game.seat?))
    }
}

/// One terminal's screen.
#[derive(Default)]
pub struct Screen {
    preferences: Preferences,
    pub window: Window,
    messages: Messages,
    /// The code that a guest gets with their first game. It stays in view until their next line.
    new_code: Option<Code>,
    answer: Option<Answer>,
    last_board: Option<LastBoard>,
    pub scratch: Scratch,
    /// These two say how things stood at the last output.
    was_in_game: bool,
    was_my_turn: bool,
    /// Something has happened since the last frame, or a line has been entered.
    has_news: bool,
    has_entered: bool,
    /// When the last frame was drawn, unless a slot has been given since.
    last_frame: Option<PlayTime>,
    rings: bool,
    /// The session has said goodbye, so the next draw is the last.
    pub is_closing: bool,
}

impl Screen {
    pub fn new(preferences: Preferences) -> Self {
        Self { preferences, has_news: true, ..Self::default() }
    }

    /// Repeats the welcome, which was printed before screen mode began and has scrolled away.
    pub fn welcome(&mut self, config: &Config) {
        let mut out = StyledText::new(self.preferences.format().within(UNWRAPPED));
        lines::welcome(config, &mut out);
        out.styled_line(Style::Dim, Msg::OtherLanguage);
        self.messages.add(out, Lasts::UntilNextGame);
    }

    pub fn set_preferences(&mut self, new: Preferences, config: &Config) {
        let old = std::mem::replace(&mut self.preferences, new);
        if (new.client, new.charset) != (old.client, old.charset) {
            self.forget_window();
        }
        if new.lang != old.lang {
            self.messages.drop_read_news();
            self.welcome(config);
        }
        self.has_news = true;
    }

    /// The next draw starts from a blank window.
    pub fn forget_window(&mut self) {
        self.window.forget();
        self.has_news = true;
    }

    /// All that it holds has been printed as lines, so none of it is news any more.
    pub fn mark_shown_in_lines(&mut self) {
        self.messages.mark_read();
        if let Some(answer) = &mut self.answer {
            answer.mark_seen();
        }
        self.rings = false;
    }

    /// The move that the arrow keys have picked in `game`, unless an answer covers the board.
    pub fn pointed_move(&self, game: &CurrentGame) -> Option<String> {
        if self.answer.is_some() {
            return None;
        }
        game.view()?.move_at(self.scratch.cursor?)
    }

    /// One column short of the edge, where terminals disagree about wrapping.
    fn columns(&self) -> usize {
        self.preferences.client.columns - 1
    }

    fn format(&self) -> TextFormat {
        self.preferences.format().within(self.columns())
    }
}
