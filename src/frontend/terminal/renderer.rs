//! A session's output as bytes for one terminal: as scrolling lines, as a screen, or as JSON.
//!
//! [`lines`] and [`json`] say *what* an event reads as. [`Renderer`] decides which of them speaks,
//! and whether the words scroll on the [`Console`] or go to the [`Screen`].

use std::sync::Arc;

use super::console::Console;
use super::editor::Editor;
use super::lines;
use super::preferences::Preferences;
use super::projection::Projection;
use super::screen::{Scene, Screen};
use crate::config::Config;
use crate::frontend::{help, json};
use crate::games::Scratch;
use crate::message::{ContestEvent, Event, Overview, Progress};
use crate::session::{CurrentGame, Output, SessionState, Setting};
use crate::text::StyledText;

/// Gathers what a session shows, and draws it all at once when the connection is about to write.
pub struct Renderer {
    config: Arc<Config>,
    preferences: Preferences,
    console: Console,
    /// Text that will scroll.
    scrolling: StyledText,
    /// `Some` in screen mode.
    pub screen: Option<Box<Screen>>,
    /// A screen that cannot be drawn yet. It is given all the output too, because its first frame
    /// will scroll the printed lines out of view.
    standby: Option<Box<Screen>>,
    /// The last screen's scratch, kept so that it survives a spell in line mode.
    scratch: Scratch,
    /// `Some` while this is a projector. Boxed, since few are.
    projection: Option<Box<Projection>>,
    /// These two come only when they change, so they are kept for a screen that may come later.
    progress: Option<Box<Progress>>,
    overview: Option<Arc<Overview>>,
    /// In line mode, the player has asked to see the board or the menu again.
    wants_redraw: bool,
}

impl Renderer {
    pub fn new(config: Arc<Config>) -> Self {
        let preferences = Preferences::new(config.language());
        Self {
            config,
            preferences,
            console: Console::default(),
            scrolling: StyledText::new(preferences.format()),
            screen: None,
            standby: None,
            scratch: Scratch::default(),
            projection: None,
            progress: None,
            overview: None,
            wants_redraw: false,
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
        self.scrolling.format = new.format();
        if new.json && !old.json {
            self.console.leave_prompt();
        }
        self.switch_screen(game);
        let form_changed = new.is_screen() != old.is_screen() || new.reader != old.reader;
        let needs_board = form_changed && !new.is_screen() && !new.json;
        if needs_board && let Some(game) = game {
            lines::board(game, &mut self.scrolling);
        }
    }

    /// Puts a screen up, on standby or away, as the preferences now have it.
    fn switch_screen(&mut self, game: Option<&CurrentGame>) {
        let preferences = self.preferences;
        if !preferences.is_screen()
            && let Some(mut screen) = self.screen.take()
        {
            screen.window.let_go(&mut self.console.out);
            self.standby = Some(screen);
        }
        if preferences.is_screen() && self.screen.is_none() {
            self.screen = Some(self.standby.take().unwrap_or_else(|| self.new_screen(game)));
        }
        if !preferences.awaits_screen()
            && let Some(screen) = self.standby.take()
        {
            self.scratch = screen.scratch;
        }
        if let Some(screen) = self.screen.as_mut().or(self.standby.as_mut()) {
            screen.set_preferences(preferences, &self.config);
        }
    }

    fn new_screen(&mut self, game: Option<&CurrentGame>) -> Box<Screen> {
        let mut screen = Box::new(Screen::new(self.preferences));
        screen.scratch = std::mem::take(&mut self.scratch);
        match game {
            Some(game) => screen.scratch.use_for(game.lineup.room),
            None => screen.welcome(&self.config),
        }
        screen
    }

    /// It is done at the next [`Self::draw`], so that asking a thousand times costs no more.
    pub fn request_redraw(&mut self) {
        match &mut self.screen {
            Some(screen) => screen.forget_window(),
            None => self.wants_redraw = self.server_echoes(),
        }
    }

    fn redraw(&mut self, game: Option<&CurrentGame>) {
        self.console.leave_prompt();
        match game {
            Some(game) => lines::board(game, &mut self.scrolling),
            None if self.projection.is_none() => help::menu(&mut self.scrolling),
            None => {}
        }
    }

    pub fn show(&mut self, output: Output, game: Option<&CurrentGame>) {
        match output {
            Output::Hello(_) => {
                let mut preferences = self.preferences;
                preferences.json = true;
                self.set_preferences(preferences, game);
            }
            Output::Event(event) => self.note(event),
            _ => {}
        }
        let is_projector = self.projection.is_some();
        if self.preferences.json {
            if let Some(line) = json::encode(output, game, self.scrolling.format, &self.config) {
                self.write_json(&line);
            }
            return;
        }
        match (&mut self.screen, output) {
            // The scoreboard says all that these do.
            (_, Output::Event(Event::Contest(_))) if is_projector => {}
            // A goodbye goes under the last screen, where the client's own last words follow.
            (Some(screen), Output::Event(Event::Bye(_))) => {
                screen.is_closing = true;
                lines::output(output, game, &self.config, &mut self.scrolling);
            }
            (Some(screen), _) => screen.show(output, game, &self.config, is_projector),
            (None, _) => {
                if let Some(standby) = &mut self.standby {
                    standby.show(output, game, &self.config, is_projector);
                }
                lines::output(output, game, &self.config, &mut self.scrolling);
                // Someone who changes language or charset probably could not read the first menu.
                if let Output::Changed(Setting::Lang(_) | Setting::Charset(_), ..) = output
                    && game.is_none()
                    && !is_projector
                {
                    help::menu(&mut self.scrolling);
                }
            }
        }
    }

    fn note(&mut self, event: &Event) {
        match event {
            Event::Overview(overview) => self.overview = Some(overview.clone()),
            Event::Contest(ContestEvent::Progress(news, _)) => self.progress = Some(news.clone()),
            Event::Contest(ContestEvent::Withdrawn(..) | ContestEvent::Final(..)) => {
                self.progress = None
            }
            Event::Scoreboard(board) => match &mut self.projection {
                Some(projection) => projection.update(board.clone()),
                None => self.projection = Some(Box::new(Projection::new(board.clone()))),
            },
            Event::ProjectorOff | Event::Bye(_) => self.projection = None,
            _ => {}
        }
    }

    fn write_json(&mut self, line: &str) {
        self.preferences.charset.encode(line, &mut self.console.out);
        self.console.out.extend_from_slice(b"\r\n");
    }

    /// Shows the latest scoreboard, if this is a projector that has no screen.
    fn project(&mut self, state: SessionState) {
        let Some(projection) = &mut self.projection else { return };
        if self.screen.is_some() || !projection.take_news(self.console.out.len()) {
            return;
        }
        if self.preferences.json {
            let line =
                json::scoreboard(&projection.board, state.is_live, self.preferences.format().lang);
            self.write_json(&line);
        } else {
            projection.print(self.preferences.client, &mut self.scrolling);
        }
    }

    /// Notes that the line in `editor` is about to run.
    pub fn enter(&mut self, state: SessionState, editor: &Editor) {
        self.draw(state, editor);
        if self.screen.is_none() {
            self.console.enter(self.server_echoes());
        }
        // The standby starts only at the first line, or it would get the welcome twice.
        if self.preferences.awaits_screen() && self.standby.is_none() {
            self.standby = Some(self.new_screen(state.game));
        }
        if let Some(screen) = self.screen.as_mut().or(self.standby.as_mut()) {
            screen.enter(editor.is_empty());
        }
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
        if self.screen.is_some() {
            return self.draw_screen(state, editor);
        }
        self.print();
        if let Some(standby) = &mut self.standby {
            standby.mark_shown_in_lines();
        }
        if !state.ready {
            return;
        }
        let Preferences { client, charset, .. } = self.preferences;
        if !self.console.has_prompt() {
            self.console.prompt(&lines::prompt(state, self.scrolling.format));
        }
        if self.server_echoes() {
            self.console.echo.hides_digits = state.game.is_some_and(CurrentGame::hides_digits);
            self.console.echo(editor, client.columns, charset);
        }
    }

    /// What was said in lines goes above a new screen, and a goodbye goes under the last.
    fn draw_screen(&mut self, state: SessionState, editor: &Editor) {
        if self.screen.as_ref().is_some_and(|screen| !screen.window.is_taken()) {
            self.print();
            self.console.leave_prompt();
        }
        let scene = Scene {
            state,
            progress: self.progress.as_deref(),
            overview: self.overview.as_deref(),
            scoreboard: self.projection.as_ref().map(|projection| &*projection.board),
        };
        if let Some(screen) = &mut self.screen {
            screen.draw(scene, editor, &mut self.console.out);
        }
        self.print();
    }

    fn print(&mut self) {
        if !self.scrolling.as_str().is_empty() {
            self.console.print(&self.scrolling.encoded(), self.preferences.charset);
            self.scrolling.clear();
        }
    }

    pub fn server_echoes(&self) -> bool {
        self.preferences.client.echo && !self.preferences.json
    }
}
