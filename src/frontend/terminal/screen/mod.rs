//! Screen mode: a window that is laid out, and kept current by sending only what has changed.
//!
//! [`Screen`] keeps what only a screen remembers. At each draw, [`compose`] makes a whole
//! [`Frame`] of that and of the [`Scene`], and [`window`] sends its difference from the last.

mod answer;
mod celebration;
mod compose;
mod frame;
mod header;
mod key_line;
mod layout;
mod lobby;
mod messages;
mod placing;
mod window;

use answer::Answer;
use frame::Frame;
use layout::Layout;
use messages::{Lasts, Messages};
use placing::Place;
use window::Window;

use super::editor::Editor;
use super::keys::Key;
use super::lines;
use super::preferences::Preferences;
use crate::config::Config;
use crate::frontend::REDRAW_WAITS_AT;
use crate::games::{Cursor, Scratch};
use crate::message::{
    ContestEvent, Ending, Event, GameEvent, MatchmakingEvent, Overview, Progress, RoomEvent,
    Scoreboard,
};
use crate::model::{Outcome, SeatResult};
use crate::session::{CurrentGame, Output, SessionState};
use crate::text::{Msg, Page, Style, TextFormat};

const BELL: u8 = 0x07;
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

/// A game that has ended, and stays in view until the player turns to something else.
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
pub struct Screen {
    preferences: Preferences,
    window: Window,
    messages: Messages,
    /// A refusal, a warning or a hint. It stays until the next line.
    notice: Option<Page>,
    answer: Option<Answer>,
    last_board: Option<LastBoard>,
    scratch: Scratch,
    was_my_turn: bool,
    /// Something has happened since the last frame, or a line has been entered.
    has_news: bool,
    has_entered: bool,
    rings: bool,
    is_closing: bool,
}

impl Screen {
    pub fn new(preferences: Preferences, config: &Config) -> Self {
        let mut screen = Self {
            preferences,
            window: Window::default(),
            messages: Messages::default(),
            notice: None,
            answer: None,
            last_board: None,
            scratch: Scratch::default(),
            was_my_turn: false,
            has_news: true,
            has_entered: false,
            rings: false,
            is_closing: false,
        };
        screen.welcome(config);
        screen
    }

    /// The first one came before the terminal was known, and has scrolled away.
    fn welcome(&mut self, config: &Config) {
        let mut page = Page::new(self.preferences.format().within(UNWRAPPED));
        lines::welcome(config, &mut page);
        page.push_styled_phrase(Style::Dim, Msg::OtherLanguage).end_line();
        self.messages.add(page, Lasts::UntilNextGame);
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

    /// Whether anything has been drawn yet.
    pub fn has_window(&self) -> bool {
        self.window.is_taken()
    }

    /// The next draw starts from a blank window.
    pub fn forget_window(&mut self) {
        self.window.forget();
        self.has_news = true;
    }

    /// Leaves the last frame where it is, and lets text scroll from under it.
    pub fn let_go(&mut self, out: &mut Vec<u8>) {
        self.window.let_go(out);
    }

    pub fn say_goodbye(&mut self) {
        self.is_closing = true;
    }

    /// The spot on the board that the arrow keys have picked.
    pub fn cursor(&self) -> Option<Cursor> {
        self.scratch.cursor
    }

    /// `game` is the player's own, if an arrow key may point at it.
    pub fn press(&mut self, key: Key, game: Option<&CurrentGame>) {
        let before = self.scratch;
        match (key, game.and_then(CurrentGame::view), &mut self.answer) {
            (Key::PageUp, _, Some(answer)) => answer.turn_back(),
            (Key::PageUp, _, None) => {
                self.answer = Some(Answer::history(&self.messages, self.preferences.format()))
            }
            (Key::PageDown, ..) => _ = self.answer.take_if(|answer| !answer.turn_on()),
            (Key::Escape, _, Some(_)) | (Key::Arrow(_), Some(_), Some(_)) => self.answer = None,
            (Key::Arrow(arrow), Some(view), None) => view.press_arrow(arrow, &mut self.scratch),
            _ => {
                self.scratch.put_cursors_away();
                self.has_news |= self.scratch != before;
                return;
            }
        }
        self.has_news = true;
    }

    /// A line is about to run. An empty one turns an answer's page, or puts the last board away.
    pub fn enter(&mut self, is_empty: bool) {
        match &mut self.answer {
            Some(_) => _ = self.answer.take_if(|answer| !is_empty || !answer.turn_on()),
            None => _ = self.last_board.take_if(|_| is_empty),
        }
        self.scratch.put_cursors_away();
        (self.notice, self.has_entered) = (None, true);
    }

    pub fn show(
        &mut self,
        output: Output,
        game: Option<&CurrentGame>,
        config: &Config,
        is_projector: bool,
    ) {
        self.has_news = true;
        if let Output::Event(event) = output {
            self.note(event, game);
        }
        let stage_rows = || self.layout_for(game).stage.rows;
        let place = placing::place(output, game, stage_rows);
        let format = self.preferences.format();
        let columns =
            if place == Place::Answer { format.columns.min(self.columns()) } else { UNWRAPPED };
        let mut page = Page::new(format.within(columns));
        match (place, output, game) {
            (Place::Nowhere, ..) => {}
            (
                _,
                Output::Event(Event::Game(GameEvent::Room(_, RoomEvent::Position(..)))),
                Some(game),
            ) => lines::introduce(game, &mut page),
            _ => lines::output(output, game, config, &mut page),
        }
        match place {
            _ if page.as_str().is_empty() => {}
            Place::Nowhere => {}
            // A pause has a row of its own there.
            _ if is_projector
                && matches!(output, Output::Event(Event::Paused(_) | Event::PlayOn)) => {}
            _ if is_projector => self.notice = Some(page),
            Place::Notice => self.notice = Some(page),
            Place::Answer => self.answer = Some(Answer::new(page)),
            Place::Messages(lasts) => self.messages.add(page, lasts),
        }
    }

    /// Takes in all but the words of `event`.
    fn note(&mut self, event: &Event, game: Option<&CurrentGame>) {
        use GameEvent::{Ended, Revealed, Room, Sealed, Seated};
        match (event, game) {
            (Event::Game(Seated(_)), _) => {
                self.messages.drop_read_news();
                self.scratch = Scratch::default();
                (self.notice, self.answer, self.last_board) = (None, None, None);
            }
            (Event::Game(Room(_, RoomEvent::Position(..))), Some(game)) => {
                let is_unforeseen =
                    game.lineup.is_between_people() || game.lineup.contest.is_some();
                self.rings |= game.seat.is_some() && is_unforeseen;
            }
            (Event::Game(Room(_, RoomEvent::Hurry(_))), _) => self.rings = true,
            (Event::Game(Ended(ending)), Some(game)) => self.keep_board(game.clone(), Some(ending)),
            (Event::Game(Sealed), Some(game)) => self.keep_board(game.clone(), None),
            (Event::Game(Revealed(ending, _)), _) => {
                let is_shown = |last: &mut LastBoard| last.game.lineup.room == ending.lineup.room;
                if let Some(last) = self.last_board.take_if(is_shown) {
                    self.keep_board(last.game, Some(ending));
                }
            }
            (Event::PlayOn, _) => self.notice = None,
            (
                Event::Matchmaking(MatchmakingEvent::Waiting(_))
                | Event::Game(GameEvent::StoppedWatching)
                | Event::Contest(ContestEvent::Joined(_))
                | Event::Scoreboard(_),
                _,
            ) => self.last_board = None,
            _ => {}
        }
        // "Not yet" is no longer true.
        let is_my_turn = game.is_some_and(CurrentGame::is_my_turn);
        if !std::mem::replace(&mut self.was_my_turn, is_my_turn) && is_my_turn {
            self.notice = None;
        }
    }

    fn keep_board(&mut self, mut game: CurrentGame, ending: Option<&Ending>) {
        if let Some(view) = ending.and_then(|ending| ending.view.clone()) {
            game.set_view(view);
        }
        self.scratch.put_cursors_away();
        (self.notice, self.answer) = (None, None);
        let outcome = ending.map(|ending| ending.outcome);
        self.last_board = game.view().is_some().then_some(LastBoard { game, outcome });
    }

    /// Adds to `out` whatever brings the terminal up to date.
    pub fn draw(&mut self, scene: Scene, editor: &Editor, out: &mut Vec<u8>) {
        if self.is_closing {
            // The session has let go of any game, so only one that has ended can be drawn again.
            if self.has_news && self.last_board.is_some() {
                self.draw_frame(scene, out);
            }
            return self.let_go(out);
        }
        let SessionState { game, ready, name, .. } = scene.state;
        let is_unseen = name.is_none() || game.is_some_and(|game| game.view().is_none());
        // As in line mode, a new prompt says that the last line has been dealt with.
        let awaits_answer = self.has_entered && !self.has_news && !ready;
        if is_unseen || awaits_answer || out.len() >= REDRAW_WAITS_AT {
            return;
        }
        let format = self.format();
        if self.has_news || self.has_entered {
            self.draw_frame(scene, out);
            self.window.prompt(&lines::prompt(scene.state, format), out);
        } else if game.is_some() && self.layout(scene).has_header {
            let mut frame = Frame::new(1, format);
            header::draw(scene, None, &mut frame);
            self.window.tick(frame, editor.is_empty(), out);
        }
        self.window.echo(editor, game.is_some_and(CurrentGame::hides_digits), out);
    }

    fn draw_frame(&mut self, scene: Scene, out: &mut Vec<u8>) {
        if !scene.state.waiting {
            self.messages.drop_waits();
        }
        // An answer that fits among the messages need not cover anything.
        let pane = self.layout_for(self.game_in_view(scene)).messages;
        let fits = |answer: &mut Answer| pane.is_some_and(|pane| answer.suits(pane));
        if let Some(answer) = self.answer.take_if(fits) {
            self.messages.add(answer.into_page(), Lasts::UntilNextGame);
        }
        let layout = self.layout(scene);
        if let Some(answer) = &mut self.answer {
            answer.break_into_pages(layout.stage);
        }
        if layout.messages.is_some() || self.answer.as_ref().is_some_and(Answer::is_history) {
            self.messages.mark_read();
        }
        let frame = self.compose(scene, &layout);
        out.extend(std::mem::take(&mut self.rings).then_some(BELL));
        self.window.show(frame, out);
        (self.has_news, self.has_entered) = (false, false);
    }

    fn game_in_view<'a>(&'a self, scene: Scene<'a>) -> Option<&'a CurrentGame> {
        scene.state.game.or(self.last_board.as_ref().map(|last| &last.game))
    }

    fn layout(&self, scene: Scene) -> Layout {
        match &self.answer {
            Some(answer) => Layout::for_answer(self.preferences.client, answer),
            None => self.layout_for(self.game_in_view(scene)),
        }
    }

    fn layout_for(&self, game: Option<&CurrentGame>) -> Layout {
        match game.and_then(CurrentGame::view) {
            Some(view) => Layout::for_game(self.preferences.client, view.least_size()),
            None => {
                let newest = self.messages.all().next_back();
                let rows = newest.map_or(0, |text| text.wrapped(self.columns()).rows());
                Layout::for_lobby(self.preferences.client, rows)
            }
        }
    }

    /// One column short of the edge, where terminals disagree about wrapping.
    fn columns(&self) -> usize {
        self.preferences.client.columns - 1
    }

    fn format(&self) -> TextFormat {
        self.preferences.format().within(self.columns())
    }
}
