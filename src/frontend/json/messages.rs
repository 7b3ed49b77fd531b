//! The frontend for a transport that carries whole messages: a line in, and a JSON event out.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::config::Config;
use crate::frontend::{READ_AHEAD, REDRAW_WAITS_AT};
use crate::message::{Event, Scoreboard};
use crate::session::{BadLine, CurrentGame, Frontend, Input, Output, SessionState, Setting};
use crate::text::{Refusal, TextFormat};

/// What a waiting line costs besides its text, so that empty ones count too.
const LINE_OVERHEAD: usize = 16;

/// A transport feeds it lines, and sends the events that it takes from it.
pub struct MessageFrontend {
    config: Arc<Config>,
    /// For help and rules. Only its language ever changes: a message is always UTF-8.
    format: TextFormat,
    lines: VecDeque<Result<String, BadLine>>,
    waiting_bytes: usize,
    input_ended: bool,
    events: Vec<String>,
    /// The latest, until the client is ready for it.
    scoreboard: Option<Arc<Scoreboard>>,
}

impl MessageFrontend {
    pub fn new(config: Arc<Config>) -> Self {
        Self {
            format: TextFormat::plain(config.language(), 80),
            config,
            lines: VecDeque::new(),
            waiting_bytes: 0,
            input_ended: false,
            events: Vec::new(),
            scoreboard: None,
        }
    }

    /// Reading must stop while much earlier input waits.
    pub fn wants_input(&self) -> bool {
        self.waiting_bytes + self.lines.len() * LINE_OVERHEAD < READ_AHEAD && !self.input_ended
    }

    /// Any line break in it is taken for a space, so one message never runs two commands.
    pub fn receive(&mut self, line: &str) {
        if line.len() > self.config.limits.line_bytes {
            return self.receive_bad(BadLine::TooLong);
        }
        self.waiting_bytes += line.len();
        self.lines.push_back(Ok(line.into()));
    }

    pub fn receive_bad(&mut self, why: BadLine) {
        self.lines.push_back(Err(why));
    }

    pub fn end_input(&mut self) {
        self.input_ended = true;
    }

    /// All that has been shown, for a client that has left `unsent` bytes untaken.
    pub fn take_events(&mut self, state: SessionState, unsent: usize) -> Vec<String> {
        if unsent < REDRAW_WAITS_AT
            && let Some(board) = self.scoreboard.take()
        {
            self.events.push(super::scoreboard(&board, state.is_live, self.format.lang));
        }
        std::mem::take(&mut self.events)
    }
}

impl Frontend for MessageFrontend {
    fn is_program(&self) -> bool {
        true
    }

    fn next_input(&mut self, _: Option<&CurrentGame>) -> Option<Input> {
        let Some(line) = self.lines.pop_front() else {
            return self.input_ended.then_some(Input::End);
        };
        self.waiting_bytes -= line.as_ref().map_or(0, String::len);
        Some(line.map_or_else(Input::BadLine, Input::Line))
    }

    fn has_input(&self) -> bool {
        !self.lines.is_empty() || self.input_ended
    }

    fn has_hung_up(&self) -> bool {
        self.input_ended
    }

    fn show(&mut self, output: Output, game: Option<&CurrentGame>) {
        match output {
            Output::Event(Event::Scoreboard(board)) => self.scoreboard = Some(board.clone()),
            Output::Event(Event::ProjectorOff | Event::Bye(_)) => self.scoreboard = None,
            _ => {}
        }
        self.events.extend(super::encode(output, game, self.format, &self.config));
    }

    fn apply(&mut self, setting: Setting, _: Option<&CurrentGame>) -> Result<(), Refusal> {
        match setting {
            Setting::Screen(true) => return Err(Refusal::NoScreen),
            Setting::Lang(lang) => self.format.lang = lang,
            _ => {}
        }
        Ok(())
    }
}
