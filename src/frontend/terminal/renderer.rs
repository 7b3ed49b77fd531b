//! A session's output as bytes for one terminal: as scrolling lines, as a screen, or as JSON.
//!
//! [`lines`] and [`json`] say *what* an event reads as. [`Renderer`] decides which of them speaks
//! and where, and [`Console`] puts the result on the terminal around the line being typed.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::banners::{BANNER_ROWS, Banners};
use super::console::{Console, EchoMode};
use super::editor::Editor;
use super::lines::{self, ending};
use super::preferences::Preferences;
use super::projection::Projection;
use crate::config::Config;
use crate::frontend::{help, json};
use crate::games::{Canvas, Cursor};
use crate::message::{ContestEvent, Event, GameEvent, RoomEvent};
use crate::session::{CurrentGame, Output, Role, SessionState, Setting};
use crate::text::{Msg, Page, Phrase, Style, TextFormat};

const BELL: u8 = 0x07;
/// With fewer rows than this, the board has the window to itself.
const ROWS_FOR_PROGRESS: usize = 12;

/// Gathers what a session shows, and draws it all at once when the connection is about to write.
pub struct Renderer {
    config: Arc<Config>,
    preferences: Preferences,
    console: Console,
    /// Text that will scroll.
    page: Page,
    /// In screen mode, a refusal or a hint that stays under the board until the next line.
    notice: Page,
    banners: Banners,
    /// `Some` while this is a projector. Boxed, since few are.
    projection: Option<Box<Projection>>,
    /// In screen mode, the spot on the board that the arrow keys have picked.
    cursor: Option<Cursor>,
    /// In screen mode, the board must be drawn afresh.
    stale: bool,
    /// The player has asked for the whole window to be drawn afresh.
    wants_redraw: bool,
    /// Rows of text above the board that it should leave on the screen, if it can.
    above: usize,
}

impl Renderer {
    pub fn new(config: Arc<Config>) -> Self {
        let preferences = Preferences::new(config.server.language);
        let (page, notice) = (Page::new(preferences.format()), Page::new(preferences.format()));
        let console = Console::default();
        Self {
            config,
            preferences,
            console,
            page,
            notice,
            banners: Banners::default(),
            projection: None,
            cursor: None,
            stale: false,
            wants_redraw: false,
            above: 0,
        }
    }

    /// Bytes waiting to be written.
    pub fn unsent(&mut self) -> &mut Vec<u8> {
        &mut self.console.out
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// Shows the game again if this changes its form.
    pub fn set_preferences(&mut self, new: Preferences, game: Option<&CurrentGame>) {
        let old = std::mem::replace(&mut self.preferences, new);
        if new == old {
            return;
        }
        self.console.pads_cr = new.client.pads_cr;
        if new.json && !old.json {
            self.console.leave_prompt();
        }
        (self.page.format, self.notice, self.stale) = (new.format(), Page::new(new.format()), true);
        let form_changed = (new.is_screen(), new.reader) != (old.is_screen(), old.reader);
        if let Some(game) = game.filter(|_| form_changed && !new.is_screen() && !new.json) {
            self.board(game);
        }
    }

    pub fn cursor(&self) -> Option<Cursor> {
        self.cursor
    }

    pub fn set_cursor(&mut self, cursor: Option<Cursor>) {
        self.stale |= std::mem::replace(&mut self.cursor, cursor) != cursor;
    }

    /// It is done at the next [`Self::draw`], so that asking a thousand times costs no more.
    pub fn request_redraw(&mut self) {
        self.wants_redraw = self.preferences.client.echo;
    }

    fn redraw(&mut self, game: Option<&CurrentGame>) {
        match self.preferences.is_screen() {
            true => self.console.clear(),
            false => self.console.leave_prompt(),
        }
        self.above = 0;
        match game {
            None if self.projection.is_some() => {}
            None => help::menu(&mut self.page),
            Some(game) if !self.preferences.is_screen() => self.board(game),
            Some(_) => {}
        }
    }

    pub fn show(&mut self, output: Output, game: Option<&CurrentGame>) {
        if let Output::Hello(_) = output {
            let mut preferences = self.preferences;
            preferences.json = true;
            self.set_preferences(preferences, game);
        }
        if let Output::Event(Event::Game(GameEvent::Seated(_) | GameEvent::Ended(_))) = output {
            self.cursor = None;
        }
        if let Output::Event(event) = output {
            self.stale |= self.banners.note(event);
            match event {
                Event::Game(GameEvent::Room(_, RoomEvent::Renamed(..))) => self.stale = true,
                Event::PlayOn => self.notice.clear(),
                Event::Scoreboard(board) => match &mut self.projection {
                    Some(projection) => projection.update(board.clone()),
                    None => self.projection = Some(Box::new(Projection::new(board.clone()))),
                },
                Event::ProjectorOff | Event::Bye(_) => self.projection = None,
                _ => {}
            }
        }
        if self.preferences.json {
            let line = json::encode(output, game, self.page.format, &self.config);
            return line.into_iter().for_each(|line| self.write_json(&line));
        }
        match output {
            Output::Event(event) => self.event(event, game),
            Output::Warning(warning) if self.has_notices(game) => {
                lines::refusal(warning, self.new_notice())
            }
            Output::Warning(warning) => lines::refusal(warning, &mut self.page),
            Output::Board => game.into_iter().for_each(|game| self.board(game)),
            Output::Help { topic, is_host } => help::show(topic, is_host, &mut self.page),
            Output::Rules(kind) => help::rules(kind, &self.config.games, &mut self.page),
            Output::Changed(setting, name, value) => {
                let lang = self.preferences.lang;
                self.page.line(Msg::Setting { name: &name.text(lang), value: &value.text(lang) });
                // Whoever changes these could not read the first menu.
                if game.is_none()
                    && self.projection.is_none()
                    && matches!(setting, Setting::Lang(_) | Setting::Charset(_))
                {
                    help::menu(&mut self.page);
                }
            }
            Output::StillHere => self.page.line(Msg::StillHere),
            Output::Hello(_) | Output::Handled | Output::Clocks(_) | Output::Progress(_) => {}
        }
    }

    fn write_json(&mut self, line: &str) {
        self.preferences.charset.encode(line, &mut self.console.out);
        self.console.out.extend_from_slice(b"\r\n");
    }

    /// Shows the latest scoreboard, if this is a projector.
    fn project(&mut self, state: SessionState) {
        let Some(projection) = &mut self.projection else { return };
        let is_news = projection.take_news(self.console.out.len());
        if self.preferences.is_screen() {
            self.stale |= is_news;
            // Text would scroll straight off the top, so it stays underneath until the next line.
            if !self.page.as_str().is_empty() {
                self.new_notice();
                std::mem::swap(&mut self.notice, &mut self.page);
                self.notice.keep_rows(self.preferences.client.rows - 2);
            }
        } else if is_news && self.preferences.json {
            let line = json::scoreboard(&projection.board, state.is_live);
            self.write_json(&line);
        } else if is_news {
            projection.print(self.preferences.client, &mut self.page);
        }
    }

    /// Notes that the line in `editor` is about to run.
    pub fn enter(&mut self, state: SessionState, editor: &Editor) {
        let on_board = self.has_board(state.game);
        // In the lobby the entered line scrolls away, and must not take a copy of the banner along.
        let lifted =
            (!on_board && !self.banners.is_empty()).then(|| std::mem::take(&mut self.banners));
        self.stale |= lifted.is_some();
        self.draw(state, editor);
        if let Some(banners) = lifted {
            self.banners = banners;
        }
        self.console.enter(self.echo_mode(on_board));
        self.notice.clear();
        self.cursor = None;
        self.stale |= on_board;
    }

    /// Turns all that has been shown since the last call into bytes.
    pub fn draw(&mut self, state: SessionState, editor: &Editor) {
        if std::mem::take(&mut self.wants_redraw) && !self.preferences.json {
            self.redraw(state.game);
        }
        self.project(state);
        if self.preferences.json {
            return;
        }
        let on_board = self.has_board(state.game);
        let (mode, charset) = (self.echo_mode(on_board), self.preferences.charset);
        let has_text = !self.page.as_str().is_empty();
        if (std::mem::take(&mut self.stale) && mode.erases()) || has_text {
            if has_text {
                let may_have_board = state.game.is_some() && self.preferences.client.screen;
                self.above = if may_have_board { self.page.rows() } else { 0 };
            }
            self.console.print(self.page.as_str(), mode, charset);
            self.page.clear();
        }
        if !state.ready && !on_board {
            return;
        }
        if !self.console.has_prompt() {
            if on_board || (!self.banners.is_empty() && self.preferences.is_screen()) {
                self.panel(state.game);
            }
            self.console.prompt(&prompt(state, self.page.format), charset);
        }
        if mode != EchoMode::Local {
            self.console.echo.hides_digits = state.game.is_some_and(CurrentGame::hides_digits);
            self.console.echo(editor, self.preferences.client.columns, charset);
        }
    }

    /// Screen mode shows some events on or under the board. The rest scroll, as in line mode.
    fn event(&mut self, event: &Event, game: Option<&CurrentGame>) {
        use GameEvent::{Ended, Hint, Review, Room};
        let rows = self.preferences.client.rows;
        match (event, game.filter(|_| self.preferences.is_screen())) {
            (Event::Game(Room(_, RoomEvent::Moved(..))), Some(_)) => {
                self.notice.clear();
                // A move takes back rows that text had borrowed: in a low window, all of them.
                (self.stale, self.above) = (true, self.above.min(rows.saturating_sub(20).min(4)));
            }
            (Event::Game(Room(_, RoomEvent::Position(..))), Some(game)) => {
                lines::introduce(game, &mut self.page);
                let is_unforeseen =
                    game.lineup.is_between_people() || game.lineup.contest.is_some();
                self.ring_if(game.seat.is_some() && is_unforeseen);
                self.stale = true;
            }
            (
                Event::Refused(_)
                | Event::Game(Hint(..) | Review(_) | Room(_, RoomEvent::Hurry(_))),
                _,
            ) if self.has_notices(game) => {
                self.new_notice();
                lines::event(event, game, &self.config, &mut self.notice);
                self.ring_if(matches!(event, Event::Game(Room(..))));
            }
            // The scoreboard says all that these do.
            (Event::Contest(_), _) if self.projection.is_some() => self.notice.clear(),
            (Event::PlayOn, _) if self.projection.is_some() && self.preferences.is_screen() => {}
            (Event::Contest(ContestEvent::Progress(..)), _) if self.preferences.is_screen() => {}
            (Event::Paused(_), _) if self.preferences.is_screen() => {
                // Only a text that is too long for the banner scrolls as well.
                let mut whole = Page::new(self.panel_format());
                lines::event(event, game, &self.config, &mut whole);
                if whole.rows() > BANNER_ROWS {
                    self.page.append(&whole);
                }
            }
            (Event::Game(GameEvent::Sealed), Some(game)) => {
                self.notice.clear();
                ending::sealed_board(game, rows, &mut self.page);
                lines::event(event, Some(game), &self.config, &mut self.page);
            }
            (Event::Game(Ended(ending)), Some(game)) => {
                self.notice.clear();
                ending::last_board(ending, game.perspective(), rows, &mut self.page);
                ending::in_words(ending, game.perspective(), &mut self.page);
            }
            _ => lines::event(event, game, &self.config, &mut self.page),
        }
    }

    /// Shows the whole game again. A screen may not have room for all of it, so it is given as
    /// text there too, unless the picture holds it all.
    fn board(&mut self, game: &CurrentGame) {
        match game.view() {
            None => {}
            Some(view)
                if self.preferences.is_screen() && view.fits(self.preferences.client.rows) =>
            {
                (self.stale, self.above) = (true, 0);
            }
            Some(view) => view.position(game.perspective(), &mut self.page),
        }
    }

    /// Draws the board, the banner and the notice, which the next update will erase.
    fn panel(&mut self, game: Option<&CurrentGame>) {
        let Preferences { client, charset, .. } = self.preferences;
        let [mut panel, mut banner] = [(); 2].map(|()| Page::new(self.panel_format()));
        self.banners.draw(game.is_none() || client.rows >= ROWS_FOR_PROGRESS, &mut banner);
        let room = client.rows - 1;
        let rows = room.saturating_sub(banner.rows() + self.notice.rows() + self.above);
        if let Some((game, view)) = game.and_then(|game| Some((game, game.view()?))) {
            let canvas = Canvas { rows, cursor: self.cursor, over: false };
            view.picture(game.perspective(), canvas, &mut panel);
        }
        if let Some(projection) = &self.projection {
            panel.format.columns = client.columns - 1;
            projection.fill(room.saturating_sub(banner.rows() + self.notice.rows()), &mut panel);
        }
        panel.append(&banner);
        panel.append(&self.notice);
        self.console.panel(panel.as_str(), room, charset);
    }

    /// One column short of the edge, where terminals disagree about wrapping.
    fn panel_format(&self) -> TextFormat {
        let columns = self.page.format.columns.min(self.preferences.client.columns - 1);
        TextFormat { columns, ..self.page.format }
    }

    fn has_board(&self, game: Option<&CurrentGame>) -> bool {
        self.preferences.is_screen()
            && (self.projection.is_some() || game.is_some_and(|game| game.view().is_some()))
    }

    /// Only a player's board has a notice under it. For a watcher, that text scrolls.
    fn has_notices(&self, game: Option<&CurrentGame>) -> bool {
        self.has_board(game) && game.is_some_and(|game| game.seat.is_some())
    }

    fn new_notice(&mut self) -> &mut Page {
        self.stale = true;
        self.notice.clear();
        &mut self.notice
    }

    fn echo_mode(&self, on_board: bool) -> EchoMode {
        match (self.preferences.client.echo && !self.preferences.json, self.preferences.is_screen())
        {
            (false, _) => EchoMode::Local,
            (true, false) => EchoMode::Echoed,
            (true, true) if on_board => EchoMode::UnderBoard,
            (true, true) => EchoMode::Screen,
        }
    }

    fn ring_if(&mut self, wanted: bool) {
        self.console.out.extend(wanted.then_some(BELL));
    }
}

/// The word before the `> `.
fn prompt(state: SessionState, format: TextFormat) -> impl Display {
    let seated = state.game.and_then(|game| Some(game.view()?.prompt(game.seat?, format.lang)));
    let place = match state.game {
        Some(_) => Msg::WatchingPrompt,
        None if state.waiting => Msg::WaitingPrompt,
        None if state.role == Role::Entrant => Msg::ContestPrompt,
        None if state.role == Role::Projector => Msg::ProjectorPrompt,
        None => Msg::LobbyPrompt,
    };
    let word = fmt::from_fn(move |f| match seated {
        Some(word) => f.write_str(word),
        None => place.write(format.lang, f),
    });
    format.styled(Style::Bold, word)
}
