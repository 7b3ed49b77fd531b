//! Events to bytes, for one player: as scrolling lines, as a screen, or as JSON.
//!
//! [`text`], [`reports`] and [`json`] say *what* an event reads as. [`Ui`] decides which of them
//! speaks, and [`Console`] puts the result on the terminal around the line being typed.

mod console;
mod ending;
mod help;
mod reports;
mod text;

use std::sync::Arc;

pub use help::Topic;

use super::json::{self, Message};
use super::{Client, Editor};
use crate::config::Config;
use crate::games::{Canvas, Cursor, GameView, Kind, Perspective, View};
use crate::message::{Event, GameEvent, Lineup, RoomEvent};
use crate::model::{Name, Participant, Seat};
use crate::text::{Charset, Lang, Msg, Page, Phrase, Reason, Style, TextFormat, Word};
use console::{Console, Input};

/// The least window that holds a board, its messages and a prompt.
const SCREEN_COLUMNS: usize = 32;
const SCREEN_ROWS: usize = 10;
const TEXT_COLUMNS: usize = 80;

/// The game that a player is in or is watching, as far as they have been told.
pub struct CurrentGame {
    pub lineup: Arc<Lineup>,
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    /// `None` until the room has spoken.
    pub view: Option<View>,
    pub cursor: Option<Cursor>,
}

impl CurrentGame {
    pub fn game_view(&self) -> Option<&dyn GameView> {
        self.view.as_deref()
    }

    pub fn to_move(&self) -> impl Iterator<Item = Seat> {
        let may_move = |&seat: &Seat| self.view.as_ref().is_some_and(|view| view.may_move(seat));
        Seat::all(self.lineup.players.len()).filter(may_move)
    }

    pub fn is_my_turn(&self) -> bool {
        self.game_view().zip(self.seat).is_some_and(|(game_view, seat)| game_view.may_move(seat))
    }

    pub fn is_over(&self) -> bool {
        self.game_view().is_some_and(|game_view| {
            !self.perspective().seats().any(|seat| game_view.may_move(seat))
        })
    }

    /// False once the game is over, and for a player while the computer is choosing.
    pub fn awaits_person(&self) -> bool {
        let counts = |&seat: &Seat| {
            self.seat.is_none() || *self.perspective().who(seat) != Participant::Computer
        };
        self.game_view().is_some_and(|game_view| {
            self.perspective().seats().filter(counts).any(|seat| game_view.may_move(seat))
        })
    }

    fn perspective(&self) -> Perspective<'_> {
        let Lineup { players, options, .. } = &*self.lineup;
        let level = players.contains(&Participant::Computer).then_some(options.level);
        Perspective { players, me: self.seat, level }
    }
}

/// What a player has chosen. `None` leaves it to what the client can do.
#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub lang: Lang,
    pub charset: Charset,
    pub color: Option<bool>,
    pub screen: bool,
    pub symbols: bool,
    pub reader: bool,
    pub json: bool,
}

/// Where the player is, for drawing the prompt.
pub struct Frame<'a> {
    pub current: Option<&'a CurrentGame>,
    pub waiting: bool,
    /// Whether a line would be run now.
    pub ready: bool,
    pub editor: &'a Editor,
}

pub struct Ui {
    config: Arc<Config>,
    settings: Settings,
    client: Client,
    console: Console,
    /// Text that will scroll.
    page: Page,
    /// In screen mode, a refusal or a hint that stays under the board until the next line.
    notice: Page,
    /// In screen mode, the board must be drawn afresh.
    stale: bool,
    /// Rows of text above the board that it should leave on the screen, if it can.
    above: usize,
}

impl Ui {
    pub fn new(config: Arc<Config>, client: Client) -> Self {
        let settings = Settings {
            lang: config.language,
            charset: Charset::Utf8,
            color: None,
            screen: true,
            symbols: false,
            reader: false,
            json: false,
        };
        let format = format(settings, client);
        let (page, notice) = (Page::new(format), Page::new(format));
        Self {
            config,
            settings,
            client,
            console: Console::default(),
            page,
            notice,
            stale: false,
            above: 0,
        }
    }

    /// Bytes waiting to be written.
    pub fn output(&mut self) -> &mut Vec<u8> {
        &mut self.console.out
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn client(&self) -> Client {
        self.client
    }

    pub fn fits_screen(&self) -> bool {
        self.client.columns >= SCREEN_COLUMNS && self.client.rows >= SCREEN_ROWS
    }

    pub fn is_screen(&self) -> bool {
        let Settings { screen, reader, json, .. } = self.settings;
        screen && !reader && !json && self.client.screen && self.fits_screen()
    }

    /// Takes new settings, or news of the client, and shows the game again if its form changes.
    pub fn adapt(&mut self, settings: Settings, client: Client, current: Option<&CurrentGame>) {
        if (settings, client) == (self.settings, self.client) {
            return;
        }
        let form = |ui: &Self| (ui.is_screen(), ui.settings.reader);
        let before = form(self);
        if settings.json && !self.settings.json {
            self.console.leave_prompt();
        }
        (self.settings, self.client, self.stale) = (settings, client, true);
        (self.page.format, self.notice.format) =
            (format(settings, client), format(settings, client));
        self.notice.clear();
        let to_lines = form(self) != before && !self.is_screen() && !settings.json;
        if let Some(current) = current.filter(|_| to_lines) {
            self.board(current);
        }
    }

    /// Shows an event. `current` has already taken it in, except that it outlives an ending.
    pub fn event(&mut self, event: &Event, current: Option<&CurrentGame>) {
        if self.settings.json {
            return json::event(event, current).into_iter().for_each(|value| self.emit(&value));
        }
        let (screen, on_board) = (self.is_screen(), self.has_board(current));
        match (event, current) {
            (Event::Game(GameEvent::Room(_, RoomEvent::Moved(_))), _) if screen => {
                self.notice.clear();
                // A move takes back rows that text had borrowed: in a low window, all of them.
                let spare = self.client.rows.saturating_sub(20).min(4);
                (self.stale, self.above) = (true, self.above.min(spare));
            }
            (Event::Game(GameEvent::Room(_, RoomEvent::Position(_))), Some(current)) if screen => {
                text::watching(current, &mut self.page);
                self.ring_if(current.seat.is_some() && current.lineup.kind.is_between_people());
                self.stale = true;
            }
            (
                Event::Refused(_)
                | Event::Game(GameEvent::Hint(_) | GameEvent::Review(_))
                | Event::Game(GameEvent::Room(_, RoomEvent::Hurry(_))),
                Some(CurrentGame { seat: Some(_), .. }),
            ) if on_board => {
                self.notice.clear();
                text::event(event, current, &self.config, &mut self.notice);
                self.ring_if(matches!(event, Event::Game(GameEvent::Room(..))));
                self.stale = true;
            }
            (Event::Game(GameEvent::Ended(ending)), Some(current)) => {
                self.notice.clear();
                let rows = screen.then_some(self.client.rows);
                ending::show(ending, current, rows, &mut self.page);
            }
            _ => text::event(event, current, &self.config, &mut self.page),
        }
    }

    pub fn refuse(&mut self, reason: impl Reason + 'static, current: Option<&CurrentGame>) {
        self.event(&Event::Refused(Box::new(reason)), current);
    }

    /// Shows the whole game again. A screen may not have room for all of it, so it is given as
    /// text there too, unless the picture holds it all.
    pub fn board(&mut self, current: &CurrentGame) {
        match current.game_view() {
            None => {}
            Some(_) if self.settings.json => self.emit(&Message::Board(json::position(current))),
            Some(game_view) if self.is_screen() && game_view.fits(self.client.rows) => {
                (self.stale, self.above) = (true, 0)
            }
            Some(game_view) => game_view.position(current.perspective(), &mut self.page),
        }
    }

    /// Has the board drawn afresh in screen mode.
    pub fn touch(&mut self) {
        self.stale = true;
    }

    pub fn help(&mut self, topic: Topic, is_host: bool) {
        self.prose(|lines| Message::Help { lines }, |page| help::show(topic, is_host, page));
    }

    pub fn rules(&mut self, kind: Option<Kind>) {
        let settings = self.config.games;
        self.prose(|lines| Message::Rules { lines }, |page| help::rules(kind, &settings, page));
    }

    /// Confirms a setting. With `menu`, shows the menu in its new form too.
    pub fn setting(&mut self, name: Word, value: Word, menu: bool) {
        if self.settings.json {
            return self.emit(&Message::Setting { name: name.en, value: value.en });
        }
        let lang = self.settings.lang;
        self.page.line(Msg::Setting { name: &name.text(lang), value: &value.text(lang) });
        if menu {
            help::menu(&mut self.page);
        }
    }

    pub fn hello(&mut self, name: &Name) {
        self.emit(&json::hello(name));
    }

    /// Notes that the line in `frame` is about to run.
    pub fn enter(&mut self, frame: &Frame) {
        self.draw(frame);
        let on_board = self.has_board(frame.current);
        self.console.enter(self.input(on_board));
        self.notice.clear();
        self.stale |= on_board;
    }

    /// Turns all that has been shown since the last call into output.
    pub fn draw(&mut self, frame: &Frame) {
        if self.settings.json {
            return;
        }
        let on_board = self.has_board(frame.current);
        let (input, charset) = (self.input(on_board), self.settings.charset);
        let has_text = !self.page.as_str().is_empty();
        if (std::mem::take(&mut self.stale) && input.erases()) || has_text {
            self.console.print(self.page.as_str(), input, charset);
            if has_text {
                self.above = if frame.current.is_some() { self.page.rows() } else { 0 };
            }
            self.page.clear();
        }
        if !frame.ready && !on_board {
            return;
        }
        if !self.console.has_prompt() {
            if let Some(current) = frame.current.filter(|_| on_board) {
                self.panel(current);
            }
            self.console.prompt(&prompt(frame, self.page.format), charset);
        }
        if input != Input::Local {
            self.console.echo(frame.editor, self.client.columns, charset);
        }
    }

    /// Draws the board and the notice, which the next update will erase.
    fn panel(&mut self, current: &CurrentGame) {
        // One column short of the edge, where terminals disagree about wrapping.
        let columns = self.page.format.columns.min(self.client.columns - 1);
        let mut panel = Page::new(TextFormat { columns, ..self.page.format });
        let room = self.client.rows - 1;
        let rows = room.saturating_sub(self.notice.rows() + self.above);
        if let Some(game_view) = current.game_view() {
            game_view.picture(
                current.perspective(),
                Canvas { rows, cursor: current.cursor, over: false },
                &mut panel,
            );
        }
        panel.append(&self.notice);
        self.console.panel(panel.as_str(), room, self.settings.charset);
    }

    fn has_board(&self, current: Option<&CurrentGame>) -> bool {
        self.is_screen() && current.is_some_and(|current| current.view.is_some())
    }

    fn input(&self, on_board: bool) -> Input {
        match (self.client.echo && !self.settings.json, self.is_screen()) {
            (false, _) => Input::Local,
            (true, false) => Input::Echoed,
            (true, true) if on_board => Input::UnderBoard,
            (true, true) => Input::Screen,
        }
    }

    fn ring_if(&mut self, wanted: bool) {
        self.console.out.extend(wanted.then_some(0x07));
    }

    /// Text that has no structure worth giving to a program.
    fn prose(
        &mut self,
        message: fn(Vec<String>) -> Message<'static>,
        write: impl FnOnce(&mut Page),
    ) {
        write(&mut self.page);
        if self.settings.json {
            self.emit(&message(self.page.as_str().lines().map(String::from).collect()));
            self.page.clear();
        }
    }

    fn emit(&mut self, message: &Message) {
        let line = serde_json::to_string(message).unwrap_or_default();
        self.settings.charset.encode(&format!("{line}\r\n"), &mut self.console.out);
    }
}

fn format(settings: Settings, client: Client) -> TextFormat {
    TextFormat {
        lang: settings.lang,
        color: !settings.json && settings.color.unwrap_or(client.color && !settings.reader),
        symbols: settings.symbols && settings.charset == Charset::Utf8 && !settings.reader,
        reader: settings.reader,
        columns: client.columns.min(TEXT_COLUMNS),
    }
}

fn prompt(frame: &Frame, format: TextFormat) -> impl std::fmt::Display {
    let seated = frame
        .current
        .and_then(|current| Some(current.game_view()?.prompt(current.seat?, format.lang)));
    let place = match frame.current {
        Some(_) => Msg::WatchingPrompt,
        None if frame.waiting => Msg::WaitingPrompt,
        None => Msg::LobbyPrompt,
    };
    let word = std::fmt::from_fn(move |f| match seated {
        Some(word) => f.write_str(word),
        None => place.write(format.lang, f),
    });
    format.styled(Style::Bold, word)
}
