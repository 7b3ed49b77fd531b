//! One player's state machine: bytes, events and the time go in; bytes and requests come out.
//! It has no I/O and reads no clock.
//!
//! A session runs one line at a time, and takes the next only when the last is answered. That
//! alone gives lines that were sent ahead their order.

pub mod commands;
mod dispatch;
mod pace;
mod parse;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tokio::time::Instant;

use crate::config::Config;
use crate::frontend::{BadLine, CurrentGame, Editor, Frame, Key, Keyboard, PROBE, Ui};
use crate::games::Arrow;
use crate::message::{
    AccountEvent, Departure, Event, Farewell, GameEvent, HostEvent, MatchmakingEvent, RematchState,
    Request, RoomEvent, RoomRequest, RoomSender,
};
use crate::model::{Cause, Limit, Name, Seat};
use crate::text::{Dismissal, Reason, Refusal, Warning};
use pace::{Idle, Idleness, Pace};

/// What the connection must do for the session.
#[derive(Debug)]
pub enum Action {
    Ask(Request),
    Play(RoomSender, RoomRequest),
    Count(Limit),
}

/// Who owes an answer.
#[derive(Clone, Copy, PartialEq)]
enum Awaiting {
    Lobby,
    /// The lobby, which may by now have given this connection a seat.
    Resumption,
    Room,
}

/// A request that must be sent twice.
enum Risky {
    Sent(Request),
    /// The lobby has asked whether we are sure.
    Warned(Request),
}

pub struct Session {
    keyboard: Keyboard,
    editor: Editor,
    ui: Ui,
    probe: bool,
    /// `None` until the lobby has let us in.
    name: Option<Name>,
    is_host: bool,
    waiting: bool,
    current: Option<CurrentGame>,
    room: Option<RoomSender>,
    awaiting: Option<Awaiting>,
    /// A key that finishes a line, held until the line can be run.
    held: Option<Key>,
    input_ended: bool,
    /// The last thing typed was a Ctrl-C in a game, so another quits.
    interrupted: bool,
    /// Lasts until the next line.
    risky: Option<Risky>,
    /// Why we will say goodbye as soon as our forfeit has been told.
    quitting: Option<Farewell>,
    departure: Option<Departure>,
    pace: Pace,
    idle: Idle,
    actions: Vec<Action>,
}

impl Session {
    pub fn new(config: Arc<Config>, now: Instant) -> Self {
        let keyboard = Keyboard::default();
        Self {
            editor: Editor::new(config.limits.line_bytes),
            pace: Pace::new(config.limits.lines_per_second, now),
            idle: Idle::new(config.limits.idle, now),
            probe: config.probe,
            ui: Ui::new(config, keyboard.client()),
            keyboard,
            name: None,
            is_host: false,
            waiting: false,
            current: None,
            room: None,
            awaiting: Some(Awaiting::Lobby),
            held: None,
            input_ended: false,
            interrupted: false,
            risky: None,
            quitting: None,
            departure: None,
            actions: Vec::new(),
        }
    }

    /// Reading stops while earlier input waits, which bounds what a client can make us hold.
    pub fn wants_input(&self) -> bool {
        self.name.is_some() && !self.input_ended && !self.keyboard.has_input()
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.keyboard.receive(bytes, self.ui.output());
        self.ui.adapt(self.ui.settings(), self.keyboard.client(), self.current.as_ref());
    }

    pub fn end_input(&mut self) {
        self.input_ended = true;
    }

    pub fn event(&mut self, event: Event) {
        if self.departure.is_some() {
            return;
        }
        match &event {
            Event::Done => return self.awaiting = None,
            Event::Confirm => {
                if let Some(Risky::Sent(request)) = self.risky.take() {
                    self.risky = Some(Risky::Warned(request));
                }
            }
            Event::Account(AccountEvent::Named(name)) => self.name = Some(name.clone()),
            Event::Account(AccountEvent::Welcome(name)) => {
                self.name = Some(name.clone());
                if self.probe {
                    self.ui.output().extend_from_slice(PROBE);
                    self.keyboard.probed();
                }
            }
            Event::Host(HostEvent::Unlocked) => self.is_host = true,
            Event::Matchmaking(MatchmakingEvent::Waiting(_))
            | Event::Matchmaking(MatchmakingEvent::Rematch(RematchState::Sent, _)) => {
                self.waiting = true
            }
            Event::Matchmaking(MatchmakingEvent::Cancelled)
            | Event::Matchmaking(MatchmakingEvent::Rematch(RematchState::Off, _)) => {
                self.waiting = false
            }
            Event::Game(GameEvent::Seated(seating)) => {
                let (seat, room) = seating.seat.clone().unzip();
                self.current = Some(CurrentGame {
                    lineup: seating.lineup.clone(),
                    seat,
                    view: None,
                    cursor: None,
                });
                self.waiting &= seat.is_none();
                self.room = room;
            }
            Event::Game(GameEvent::Room(room, news)) => {
                let Some(current) =
                    self.current.as_mut().filter(|current| current.lineup.room == *room)
                else {
                    return;
                };
                match (news, &current.view) {
                    (RoomEvent::Position(view), _) | (RoomEvent::Moved(view), Some(_)) => {
                        current.view = Some(view.clone());
                    }
                    // Left over from watching this same room a moment ago.
                    (_, None) => return,
                    (_, Some(_)) => {}
                }
            }
            Event::Game(GameEvent::StoppedWatching) => self.current = None,
            Event::Bye(farewell) => return self.close(*farewell),
            _ => {}
        }
        self.ui.event(&event, self.current.as_ref());
        if let Event::Game(GameEvent::Ended(_)) = event {
            (self.current, self.room) = (None, None);
            self.awaiting.take_if(|from| *from == Awaiting::Room);
            if let Some(farewell) = self.quitting {
                self.say_goodbye(farewell, Departure::Quit);
            }
        }
    }

    /// Does all that is due at `now`, but runs one line at most.
    pub fn advance(&mut self, now: Instant) {
        self.watch_idleness(now);
        self.type_ahead();
        if !self.is_ready() {
            return;
        }
        // A script's last line may lack its line break.
        if self.input_ended && !self.editor.is_empty() && !self.ui.client().echo {
            self.held.get_or_insert(Key::Enter);
        }
        match self.held {
            None if self.input_ended && self.seat().is_some() => self.lose_connection(),
            None if self.input_ended => self.say_goodbye(Farewell::Quit, Departure::Quit),
            None => {}
            Some(key) if self.pace.admit(now) => {
                self.held = None;
                self.idle.restart(now);
                self.finish_line(key);
            }
            Some(_) if self.pace.is_news() => self.meet(Limit::LinesPerSecond, Warning::TooFast),
            Some(_) => {}
        }
    }

    /// Whether [`Self::advance`] has more to do without waiting for anything.
    pub fn has_work(&self) -> bool {
        self.is_ready() && self.held.is_none() && (self.keyboard.has_input() || self.input_ended)
    }

    /// Whether the last move has been made, and the ending has yet to come.
    pub fn expects_ending(&self) -> bool {
        self.current.as_ref().is_some_and(CurrentGame::is_over)
    }

    /// When [`Self::advance`] must be called, if nothing else happens first.
    pub fn deadline(&self) -> Option<Instant> {
        let paced = (self.held.is_some() && self.is_ready()).then(|| self.pace.next_line());
        paced.into_iter().chain(self.idle.deadline()).min()
    }

    pub fn next_action(&mut self) -> Option<Action> {
        self.actions.pop()
    }

    /// Brings the terminal up to date, and returns all that has yet to be written.
    pub fn output(&mut self) -> &mut Vec<u8> {
        let (current, editor) = (self.current.as_ref(), &self.editor);
        self.ui.draw(&Frame { current, editor, waiting: self.waiting, ready: self.is_ready() });
        self.ui.output()
    }

    /// `Some` once the session is over.
    pub fn departure(&self) -> Option<Departure> {
        self.departure
    }

    /// Ends the session because the client can no longer be reached.
    pub fn lose_connection(&mut self) {
        self.departure.get_or_insert(self.unplanned_departure());
    }

    /// Ends the session on someone else's decision.
    pub fn close(&mut self, farewell: Farewell) {
        if farewell == Farewell::Dismissed(Dismissal::NotReading) {
            self.actions.push(Action::Count(Limit::OutputBytes));
        }
        self.say_goodbye(farewell, self.unplanned_departure());
    }

    /// A player who was paired but has not been told cannot be meaning to come back.
    fn unplanned_departure(&self) -> Departure {
        match self.seat().is_some() || self.awaiting == Some(Awaiting::Resumption) {
            true => Departure::Dropped,
            false => Departure::Quit,
        }
    }

    fn say_goodbye(&mut self, farewell: Farewell, departure: Departure) {
        if self.departure.is_none() {
            self.departure = Some(departure);
            self.current = None;
            self.ui.event(&Event::Bye(farewell), None);
        }
    }

    fn seat(&self) -> Option<Seat> {
        self.current.as_ref()?.seat
    }

    /// Whether we know where we are, so that keys can be given their meaning.
    fn is_settled(&self) -> bool {
        let seated = self.current.as_ref().is_none_or(|current| current.view.is_some());
        self.departure.is_none() && self.awaiting.is_none() && seated
    }

    /// Lines wait while the computer is choosing, and between the last move and the ending.
    fn is_ready(&self) -> bool {
        self.is_settled() && self.current.as_ref().is_none_or(CurrentGame::awaits_person)
    }

    /// Feeds keys to the editor and the board's cursor, up to the end of a line.
    fn type_ahead(&mut self) {
        while self.held.is_none() && self.is_settled() {
            let Some(key) = self.keyboard.next_key(self.ui.settings().charset) else {
                return;
            };
            match key {
                Key::Enter | Key::Interrupt => self.held = Some(key),
                Key::EndOfFile if self.editor.is_empty() => self.held = Some(key),
                Key::Arrow(_) | Key::Home | Key::End | Key::Delete if !self.ui.client().echo => {}
                _ if self.point(key) => {}
                _ => self.editor.press(key),
            }
        }
    }

    /// Offers a key to the board. Returns whether it is used up.
    fn point(&mut self, key: Key) -> bool {
        let Some(current) = self.current.as_mut().filter(|current| current.seat.is_some()) else {
            return false;
        };
        let before = current.cursor.take();
        if let (Key::Arrow(arrow), true) = (key, self.editor.is_empty() && self.ui.is_screen()) {
            current.cursor =
                current.game_view().and_then(|game_view| game_view.move_cursor(before, arrow));
        }
        if current.cursor != before {
            self.ui.touch();
        }
        // Up and down would recall lobby commands, which in a game would be taken for moves.
        matches!(key, Key::Arrow(Arrow::Up | Arrow::Down))
    }

    fn finish_line(&mut self, key: Key) {
        let (current, editor) = (self.current.as_ref(), &self.editor);
        self.ui.enter(&Frame { current, editor, waiting: self.waiting, ready: true });
        let line = self.editor.take(self.ui.settings().charset);
        let cursor = self.current.as_mut().and_then(|current| current.cursor.take());
        let (interrupted, risky) = (std::mem::take(&mut self.interrupted), self.risky.take());
        match (key, line, cursor.filter(|_| self.ui.is_screen())) {
            (Key::Interrupt, ..) if self.seat().is_some() && !interrupted => {
                self.interrupted = true;
                self.refuse(Warning::Interrupted);
            }
            (Key::Interrupt | Key::EndOfFile, ..) => self.quit(Farewell::Quit),
            (_, Err(BadLine::TooLong), _) => self.meet(Limit::LineBytes, Refusal::LineTooLong),
            (_, Err(BadLine::Unreadable), _) => self.refuse(Refusal::BadText),
            (_, Ok(_), Some(cursor)) => self.play(RoomRequest::Move(cursor.0.to_string())),
            (_, Ok(line), None) => {
                if let Err(refusal) = self.run(&line, risky) {
                    self.refuse(refusal);
                }
            }
        }
    }

    /// In a game this forfeits first, so that the player sees how it ended.
    fn quit(&mut self, farewell: Farewell) {
        match self.seat() {
            None => self.say_goodbye(farewell, Departure::Quit),
            Some(_) => {
                self.quitting = Some(farewell);
                self.play(RoomRequest::Forfeit(Cause::Quit));
            }
        }
    }

    fn watch_idleness(&mut self, now: Instant) {
        let others_to_act =
            self.waiting || self.current.as_ref().is_some_and(|current| !current.is_my_turn());
        match self.idle.check(others_to_act || !self.is_settled(), now) {
            None => {}
            Some(Idleness::Warning(left)) => {
                self.refuse(Warning::IdleSoon { seconds: left.as_secs().max(1) })
            }
            Some(Idleness::Over) => {
                self.actions.push(Action::Count(Limit::Idle));
                self.quit(Farewell::Dismissed(Dismissal::Idle));
            }
        }
    }

    fn ask(&mut self, request: Request) {
        self.awaiting = Some(match request {
            Request::Resume(_) => Awaiting::Resumption,
            _ => Awaiting::Lobby,
        });
        self.actions.push(Action::Ask(request));
    }

    fn play(&mut self, play: RoomRequest) {
        if let Some(room) = &self.room {
            self.awaiting = Some(Awaiting::Room);
            self.actions.push(Action::Play(room.clone(), play));
        }
    }

    fn meet(&mut self, limit: Limit, reason: impl Reason + 'static) {
        self.actions.push(Action::Count(limit));
        self.refuse(reason);
    }

    fn refuse(&mut self, refusal: impl Reason + 'static) {
        self.ui.refuse(refusal, self.current.as_ref());
    }
}
