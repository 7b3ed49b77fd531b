//! One player's state machine, which their connection's task drives.
//!
//! - It **owns** what this connection knows: its name, its status and its copy of the game.
//! - It **hears** [`Input`] from the client ([`dispatch`]), and [`Event`]s from its mailbox ([`events`]).
//! - It **sends** [`Outgoing`] requests to the lobby and the room, and [`Output`] to the client.
//!
//! It has no I/O, reads no clock, and knows its client only as a [`Frontend`]. It runs one line at
//! a time, when its [`input_gate`] lets it.

mod commands;
mod computer_turn;
mod contest_plan;
mod current_game;
mod dispatch;
mod events;
mod frontend;
mod game_words;
mod host_setting;
mod input_gate;
mod pace;
mod parse;
mod slips;
mod spelling;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

pub use commands::{ALL, COMMANDS, Command, Group, Verb};
pub use current_game::CurrentGame;
pub use frontend::{BadLine, Frontend, HelpTopic, Input, Output, SessionState, Setting};
pub use game_words::arguments as game_arguments;
pub use spelling::secret_start;

use input_gate::{InputGate, Release, Situation};
use pace::{Idle, Idleness};
use slips::Slips;

use crate::config::Config;
use crate::formats::ContestInfo;
use crate::message::{
    Action, Departure, Event, Farewell, Listeners, Pause, PlayerStatus, Request, Role, RoomRequest,
    RoomSender,
};
use crate::model::{Cause, Limit, Name, Now, PlayTime};
use crate::text::{Dismissal, Warning};

/// No person answers sooner than this, so a quicker move in a contest is a program's. Hundreds of
/// those can come at once, so each waits for a slot, and people's moves go first.
const QUICKEST_PERSON: Duration = Duration::from_millis(100);

/// A message that the connection must send for the session.
#[derive(Debug)]
pub enum Outgoing {
    ToLobby(Request),
    ToRoom(RoomSender, RoomRequest),
    LimitMet(Limit),
    HungUp,
    MovedOn,
    ShowsLobby,
}

/// Who owes the answer to the request in flight.
#[derive(Clone, Copy, PartialEq)]
enum Awaiting {
    Lobby,
    /// The lobby, for a request that can put this connection back in a held seat.
    Resumption,
    /// The lobby, for a hint or a review. It is told if the client hangs up, to save the work.
    Coach,
    Room,
}

/// Who is at the other end.
#[derive(Clone, Copy, PartialEq)]
enum Client {
    Person,
    /// It has asked for JSON.
    Program,
    /// It has asked for JSON and for the events that come often, as a page does.
    LiveProgram,
}

/// Something that takes effect only if it is done twice running.
enum Unconfirmed {
    Sent(Box<Request>),
    /// The lobby has answered that request with `Confirm`.
    Warned(Box<Request>),
    /// Ctrl-C in a game.
    Interrupt,
}

/// What one connection knows of its player. The lobby's word on any of it is final.
pub struct Session {
    /// `None` until the lobby's welcome.
    name: Option<Name>,
    status: Arc<PlayerStatus>,
    pause: Option<Pause>,
    /// The contest that is open or running.
    contest: Option<Arc<ContestInfo>>,
    game: Option<CurrentGame>,
    /// `Some` while the player has a seat.
    room: Option<RoomSender>,

    client: Client,
    has_been_screen: bool,
    has_pinged: bool,
    /// As of the last [`Self::advance`].
    now: PlayTime,
    gate: InputGate,
    slips: Slips,
    idle: Idle,

    awaiting: Option<Awaiting>,
    /// A line has run, and a live program has yet to be told that it is dealt with.
    owes_handled: bool,
    /// Lasts until the next input but a ping.
    unconfirmed: Option<Unconfirmed>,
    /// The goodbye that waits for the ending of the game that the player has just forfeited.
    quitting: Option<Farewell>,
    departure: Option<Departure>,
    outgoing: VecDeque<Outgoing>,
}

impl Session {
    /// The session of a connection that has asked to join, and has yet to be answered.
    pub fn new(config: &Config, now: Instant) -> Self {
        Self {
            name: None,
            status: Arc::default(),
            pause: None,
            contest: None,
            game: None,
            room: None,
            client: Client::Person,
            has_been_screen: false,
            has_pinged: false,
            now: PlayTime::default(),
            gate: InputGate::new(config, now),
            slips: Slips::default(),
            idle: Idle::new(config.limits.idle),
            awaiting: Some(Awaiting::Lobby),
            owes_handled: false,
            unconfirmed: None,
            quitting: None,
            departure: None,
            outgoing: VecDeque::new(),
        }
    }

    /// Does all that is due at `now`, but runs one input at most.
    pub fn advance(&mut self, now: Now, frontend: &mut impl Frontend) {
        self.now = now.play;
        self.acknowledge(frontend);
        self.watch_idleness(now.play, frontend);
        self.gate.update_computer_turn(self.situation(), now.real);
        while let Some(intent) = self.gate.next_postponed(self.situation()) {
            self.carry_out_or_refuse(Ok(intent), frontend);
        }
        if self.awaiting == Some(Awaiting::Coach) && frontend.has_hung_up() {
            self.awaiting = Some(Awaiting::Lobby);
            self.outgoing.push_back(Outgoing::HungUp);
        }
        self.take_input(now, frontend);
        if self.is_gate_open() {
            self.run_held_input(now, frontend);
        }
        // Only once, since resizing a window is not paced as lines are.
        if frontend.is_screen() && !self.has_been_screen {
            self.has_been_screen = true;
            self.outgoing.push_back(Outgoing::ShowsLobby);
        }
    }

    fn take_input(&mut self, now: Now, frontend: &mut impl Frontend) {
        if let Some(paste) = self.slips.watch(self.gate.is_empty(), frontend, now.real) {
            self.show(Output::Warning(Warning::PasteDropped), frontend);
            self.gate.hold(if self.is_seated() { paste.last_move } else { None });
        }
        if !self.wants_input() || self.slips.deadline().is_some() {
            return;
        }
        self.gate.hold(frontend.next_input(self.game.as_ref()));
        if self.gate.is_empty() {
            if frontend.typed_ahead() == Some(0) {
                // They have rubbed that line out.
                self.slips.line_begun_with = None;
            }
        } else if self.is_in_contest_game() && self.idle.is_sooner_than(QUICKEST_PERSON, now.play) {
            self.gate.require_slot();
        }
    }

    fn run_held_input(&mut self, now: Now, frontend: &mut impl Frontend) {
        match self.gate.release(now.real) {
            Release::Wait => {}
            Release::TooFast => {
                self.outgoing.push_back(Outgoing::LimitMet(Limit::LinesPerSecond));
                self.show(Output::Warning(Warning::TooFast), frontend);
            }
            Release::Run(input) => {
                self.run(input, now, frontend);
                self.owes_handled = true;
                self.acknowledge(frontend);
                if frontend.has_input() {
                    self.gate.require_slot();
                }
            }
        }
    }

    /// Whether [`Self::advance`] would ask the frontend for input. That waits until the session
    /// knows where it is, since the last line may change what the next keys mean.
    pub fn wants_input(&self) -> bool {
        self.gate.is_empty() && self.is_settled()
    }

    /// When [`Self::advance`] must be called, if nothing else happens first.
    pub fn deadline(&self, now: Now, is_screen: bool) -> Option<Instant> {
        let gate = self.gate.deadline(self.is_gate_open());
        let idle = self.idle.deadline().and_then(|due| now.when(due));
        let tick = match &self.game {
            Some(game) if is_screen => now.when(game.clocks.face(game.seat, now.play).changes_at),
            _ => None,
        };
        [gate, idle, tick, self.slips.deadline()].into_iter().flatten().min()
    }

    /// Whether an input that was sent ahead would run now, if it had [`Self::give_slot`].
    pub fn needs_slot(&self) -> bool {
        self.gate.needs_slot()
    }

    pub fn give_slot(&mut self) {
        self.gate.give_slot();
    }

    pub fn next_outgoing(&mut self) -> Option<Outgoing> {
        self.outgoing.pop_front()
    }

    pub fn state(&self) -> SessionState<'_> {
        SessionState {
            name: self.name.as_ref(),
            status: &self.status,
            now: self.now,
            pause: self.pause.as_ref(),
            contest: self.contest.as_deref(),
            game: self.game.as_ref(),
            is_live: self.client == Client::LiveProgram,
            ready: self.situation().is_ready(),
        }
    }

    pub fn is_in_the_running(&self) -> bool {
        self.status.is_in_the_running
    }

    /// Whether the client minds its own connection, as a page does, and so is always reading.
    pub fn has_heartbeat(&self) -> bool {
        self.client == Client::LiveProgram && self.has_pinged
    }

    /// Whether the last move has been made, and the ending has yet to come.
    pub fn expects_ending(&self) -> bool {
        self.game.as_ref().is_some_and(CurrentGame::is_over)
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
    pub fn close(&mut self, farewell: Farewell, frontend: &mut impl Frontend) {
        if farewell == Farewell::Dismissed(Dismissal::NotReading) {
            self.outgoing.push_back(Outgoing::LimitMet(Limit::OutputBytes));
        }
        self.say_goodbye(farewell, self.unplanned_departure(), frontend);
    }

    /// A seat is held only if this session knows of it, or may just have been given it by `resume`
    /// or by the host's `admit`.
    /// The lobby may have paired a player who left before hearing so; they will not be back.
    /// An entrant's place is held between games too, and a live page comes back by itself.
    fn unplanned_departure(&self) -> Departure {
        let may_come_back = self.is_seated()
            || self.client == Client::LiveProgram
            || self.status.role == Role::Entrant
            || self.status.claim.is_some()
            || self.awaiting == Some(Awaiting::Resumption);
        if may_come_back { Departure::Dropped } else { Departure::Quit }
    }

    /// In a game this forfeits first, so that the player sees how it ended.
    fn quit(&mut self, farewell: Farewell, frontend: &mut impl Frontend) {
        if self.is_seated() {
            self.quitting = Some(farewell);
            self.ask_room(RoomRequest::Forfeit(Cause::Quit));
        } else {
            self.say_goodbye(farewell, Departure::Quit, frontend);
        }
    }

    fn say_goodbye(
        &mut self,
        farewell: Farewell,
        departure: Departure,
        frontend: &mut impl Frontend,
    ) {
        if self.departure.is_none() {
            self.departure = Some(departure);
            self.game = None;
            self.show(Output::Event(&Event::Bye(farewell)), frontend);
        }
    }

    fn acknowledge(&mut self, frontend: &mut impl Frontend) {
        if self.owes_handled && self.is_settled() {
            self.owes_handled = false;
            if self.client == Client::LiveProgram {
                self.show(Output::Handled, frontend);
            }
        }
    }

    fn watch_idleness(&mut self, now: PlayTime, frontend: &mut impl Frontend) {
        let others_to_act = match &self.game {
            Some(game) => !game.is_my_turn(),
            None => {
                self.status.waiting.is_some()
                    || self.status.role != Role::Player
                    || (self.status.is_host && self.contest.is_some())
            }
        };
        match self.idle.check(others_to_act || !self.is_settled(), now) {
            None => {}
            Some(Idleness::Warning(left)) => {
                let seconds = left.as_secs().max(1);
                self.show(Output::Warning(Warning::IdleSoon { seconds }), frontend);
            }
            Some(Idleness::Over) => {
                self.outgoing.push_back(Outgoing::LimitMet(Limit::Idle));
                self.quit(Farewell::Dismissed(Dismissal::Idle), frontend);
            }
        }
    }

    fn is_seated(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.seat.is_some())
    }

    /// Who would hear a line that was begun now.
    fn listeners(&self) -> Listeners {
        self.game.as_ref().map_or(Listeners::Lobby, |game| Listeners::Room(game.lineup.room))
    }

    fn is_in_contest_game(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.lineup.contest.is_some())
    }

    /// Whether no request is in flight, and the first position of any game has arrived.
    fn is_settled(&self) -> bool {
        let game_seen = self.game.as_ref().is_none_or(|game| game.view().is_some());
        self.departure.is_none() && self.awaiting.is_none() && game_seen
    }

    fn situation(&self) -> Situation {
        let is_paused = self.pause.is_some();
        Situation {
            is_settled: self.is_settled(),
            expects_ending: self.expects_ending(),
            // In a pause the computer does not move, and the next line may be the host's `unpause`.
            awaits_computer: !is_paused
                && self.game.as_ref().is_some_and(CurrentGame::awaits_computer),
            is_paused,
        }
    }

    fn is_gate_open(&self) -> bool {
        let is_urgent =
            |input: &Input| self.understand(input).is_ok_and(|intent| intent.is_urgent());
        self.gate.is_open(self.situation(), is_urgent)
    }

    fn ask_lobby(&mut self, request: Request) {
        // A watcher is brought along to a rematch. A program is not told so, and it would be
        // surprised by that game once it has asked for something else.
        let keeps_following = matches!(request.action(), Some(Action::Say | Action::Leave));
        if self.status.is_following && self.client == Client::Program && !keeps_following {
            self.outgoing.push_back(Outgoing::MovedOn);
        }
        self.awaiting = Some(match request {
            Request::Resume(_) | Request::Rename(_) | Request::Claim(_) => Awaiting::Resumption,
            Request::Hint(_) | Request::Review(_) => Awaiting::Coach,
            _ => Awaiting::Lobby,
        });
        self.outgoing.push_back(Outgoing::ToLobby(request));
    }

    fn ask_room(&mut self, request: RoomRequest) {
        if let Some(room) = &self.room {
            self.awaiting = Some(Awaiting::Room);
            self.outgoing.push_back(Outgoing::ToRoom(room.clone(), request));
        }
    }

    fn show(&self, output: Output, frontend: &mut impl Frontend) {
        frontend.show(output, self.game.as_ref());
    }
}
