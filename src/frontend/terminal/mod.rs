//! The frontend for anything that sends keys and shows text, from nc to a full-screen terminal.
//!
//! Input passes through [`keys`] and then [`editor`]. Each is a small state machine that takes a
//! byte or a key at a time, so it cannot matter where a read ends. Output is [`renderer`]'s job.

mod console;
mod echo;
mod editor;
mod keymap;
mod keys;
mod lines;
mod preferences;
mod projection;
mod renderer;
mod screen;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

pub use preferences::Capabilities;

use editor::Editor;
use keymap::Key;
use keys::KeyDecoder;
use preferences::Preferences;
use renderer::Renderer;

use crate::config::Config;
use crate::games::Arrow;
use crate::model::PlayTime;
use crate::session::{CurrentGame, Frontend, Input, Output, SessionState, Setting};
use crate::text::Refusal;

/// A transport feeds it bytes and writes out what it has drawn. A session uses it as a [`Frontend`].
pub struct Terminal {
    /// Decoded only when asked for, because an earlier line may change the charset.
    typed: VecDeque<u8>,
    input_ended: bool,
    keys: KeyDecoder,
    editor: Editor,
    renderer: Renderer,
}

impl Terminal {
    pub fn new(config: Arc<Config>) -> Self {
        Self {
            typed: VecDeque::new(),
            input_ended: false,
            keys: KeyDecoder::default(),
            editor: Editor::new(config.limits.line_bytes),
            renderer: Renderer::new(config),
        }
    }

    /// Reading must stop while much earlier input waits, which bounds what a client can make us
    /// hold. Until then it goes on, so that a client who hangs up is noticed.
    pub fn wants_bytes(&self) -> bool {
        self.typed.len() < super::READ_AHEAD && !self.input_ended
    }

    /// Nothing has come for `length`, and now something has.
    pub fn note_silence(&mut self, length: Duration) {
        if self.typed.is_empty() {
            self.keys.silence(length);
        }
    }

    pub fn receive(&mut self, byte: u8) {
        self.typed.push_back(byte);
    }

    pub fn end_input(&mut self) {
        self.input_ended = true;
    }

    pub fn set_capabilities(&mut self, client: Capabilities, game: Option<&CurrentGame>) {
        let mut preferences = *self.renderer.preferences();
        preferences.client = client;
        self.renderer.set_preferences(preferences, game);
    }

    /// Adds all that has been shown, and the prompt, to the unsent bytes.
    pub fn draw(&mut self, state: SessionState) {
        self.renderer.draw(state, &self.editor);
    }

    /// The transport drains these as it writes them, and may add bytes of its own.
    pub fn unsent(&mut self) -> &mut Vec<u8> {
        self.renderer.unsent()
    }

    fn entered_line(&self, game: Option<&CurrentGame>) -> Input {
        let line = match self.editor.line(self.renderer.preferences().charset) {
            Ok(line) => line,
            Err(why) => return Input::BadLine(why),
        };
        if let Some(game) = game
            && let Some(screen) = &self.renderer.screen
            && let Some(pointed) = screen.pointed_move(game)
        {
            return Input::Pointed(game.lineup.room, pointed);
        }
        Input::Line(line.into())
    }

    /// Offers a key to the screen. Returns whether it is used up.
    fn point(&mut self, key: Key, game: Option<&CurrentGame>) -> bool {
        let own_game = game.filter(|game| game.seat.is_some());
        if let Some(screen) = &mut self.renderer.screen {
            screen.press(key, if self.editor.is_empty() { own_game } else { None });
        }
        // Up and down would recall lobby commands, which in a game would be taken for moves.
        own_game.is_some() && matches!(key, Key::Arrow(Arrow::Up | Arrow::Down))
    }
}

impl Frontend for Terminal {
    fn is_screen(&self) -> bool {
        self.renderer.screen.is_some()
    }

    fn needs_slot(&self, now: PlayTime) -> bool {
        self.renderer.screen.as_ref().is_some_and(|screen| screen.needs_slot(now))
    }

    fn give_slot(&mut self) {
        if let Some(screen) = &mut self.renderer.screen {
            screen.give_slot();
        }
    }

    /// The line stays in the editor, and so on the screen, until it runs.
    fn next_input(&mut self, game: Option<&CurrentGame>) -> Option<Input> {
        let Preferences { charset, client, .. } = *self.renderer.preferences();
        while let Some(key) = self.keys.next(&mut self.typed, charset, client.echo) {
            let is_basic =
                matches!(key, Key::Char(_) | Key::Backspace | Key::EraseWord | Key::EraseLine);
            match key {
                Key::Enter => return Some(self.entered_line(game)),
                Key::Interrupt => return Some(Input::Interrupt),
                Key::EndOfFile if self.editor.is_empty() => return Some(Input::Quit),
                Key::Redraw => self.renderer.request_redraw(),
                // The client shows its own line, and has not done what other keys would do to it.
                _ if !client.echo && !is_basic => {}
                _ if self.point(key, game) => {}
                _ => self.editor.press(key),
            }
        }
        // A script's last line may lack its line break.
        if self.input_ended && !self.editor.is_empty() && !client.echo {
            return Some(self.entered_line(game));
        }
        self.input_ended.then_some(Input::End)
    }

    fn has_input(&self) -> bool {
        !self.typed.is_empty() || self.input_ended
    }

    fn has_hung_up(&self) -> bool {
        self.input_ended
    }

    fn typed_ahead(&self) -> Option<usize> {
        let (before, after) = self.editor.halves();
        // An LF or NUL left over from the last Enter does not count as typing.
        let waiting = self.typed.iter().skip_while(|byte| b"\n\0".contains(byte)).count();
        self.renderer.server_echoes().then_some(before.len() + after.len() + waiting)
    }

    fn discard_input(&mut self) {
        self.editor.finish_line(false);
    }

    fn start_input(&mut self, state: SessionState, recallable: bool) {
        self.renderer.enter(state, &self.editor);
        self.editor.finish_line(recallable && self.renderer.preferences().client.echo);
    }

    fn show(&mut self, output: Output, game: Option<&CurrentGame>) {
        self.renderer.show(output, game);
    }

    fn apply(&mut self, setting: Setting, game: Option<&CurrentGame>) -> Result<(), Refusal> {
        self.renderer.set_preferences(self.renderer.preferences().with(setting)?, game);
        Ok(())
    }
}
