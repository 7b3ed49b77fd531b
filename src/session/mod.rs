//! One player's state machine. Lines, events and the time go in; requests and things to show come
//! out. It has no I/O, reads no clock, and knows its client only as a [`Frontend`].
//!
//! A session runs one line at a time, and takes the next only when the last is answered. That
//! alone gives lines that were sent ahead their order.

mod commands;
mod computer_turn;
mod contest_plan;
mod current_game;
mod dispatch;
mod events;
mod frontend;
mod game_words;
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

use computer_turn::ComputerTurn;
use pace::{Idle, Idleness, Pace};
use parse::Intent;
use slips::{LateMoveGuard, PasteGuard};

use crate::config::Config;
use crate::formats::ContestInfo;
use crate::message::{
    Action, Departure, Event, Farewell, Listeners, Pause, PlayerStatus, Request, Role, RoomRequest,
    RoomSender,
};
use crate::model::{Cause, Limit, Name, Now, PlayTime};
use crate::text::{Dismissal, Warning};

/// Past this, a program's lines wait unread for the end of a pause.
const MOST_POSTPONED: usize = 32;
/// A contest sets hundreds of programs going at once. A move that comes sooner than this is one of
/// theirs, and takes its turn as a line sent ahead does, so that other games do not queue behind it.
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
    /// The lobby, which may by now have given this connection a seat.
    Resumption,
    /// The lobby, which has yet to hear if the client has hung up meanwhile.
    Coach,
    Room,
}

/// Whether the next input must wait for a turn among all the lines that were sent ahead.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    /// It came by itself, or has had its turn.
    Free,
    /// It came with the one before it, or is a program's move in a contest.
    Needed,
    /// Nothing else is keeping it.
    Awaited,
}

/// A request that takes effect only if it is sent twice running.
enum Unconfirmed {
    Sent(Box<Request>),
    /// The lobby has answered it with `Confirm`.
    Warned(Box<Request>),
}

/// What one connection knows of its player. The lobby's word on any of it is final.
pub struct Session {
    /// `None` until the lobby's welcome.
    name: Option<Name>,
    status: Arc<PlayerStatus>,
    /// The client has asked for JSON.
    is_program: bool,
    /// And for the events that come often.
    is_live: bool,
    /// What [`Frontend::is_screen`] last said, and whether it has ever said so.
    is_screen: bool,
    has_been_screen: bool,
    /// As of the last [`Self::advance`].
    now: PlayTime,
    /// A line has run, and has not yet been found to be dealt with.
    is_handling: bool,
    pause: Option<Pause>,
    /// The contest that is open or running.
    contest: Option<Arc<ContestInfo>>,
    /// A move that a program made in a pause, and what it has asked for since that must follow it.
    postponed: VecDeque<Intent>,
    game: Option<CurrentGame>,
    /// `Some` while the player has a seat.
    room: Option<RoomSender>,
    awaiting: Option<Awaiting>,
    /// The next input, held until it may run.
    held: Option<Input>,
    turn: Turn,
    /// The last input was an interrupt in a game, so another quits.
    interrupted: bool,
    /// Lasts until the next input but a ping.
    unconfirmed: Option<Unconfirmed>,
    /// The goodbye that waits for the ending of the game that the player has just forfeited.
    quitting: Option<Farewell>,
    departure: Option<Departure>,
    /// Since the last [`Self::advance`]: a line was refused, and a game ended for this cause by
    /// anything but the player's own line.
    was_refused: bool,
    sudden_ending: Option<Cause>,
    paste: PasteGuard,
    late_move: LateMoveGuard,
    /// Whom the player was with when they began the line that they are typing, if a game has
    /// started or ended since.
    line_begun_with: Option<Listeners>,
    pace: Pace,
    idle: Idle,
    computer_turn: ComputerTurn,
    outgoing: VecDeque<Outgoing>,
}

impl Session {
    /// The session of a connection that has asked to join, and has yet to be answered.
    pub fn new(config: &Config, now: Instant) -> Self {
        Self {
            name: None,
            status: Arc::default(),
            is_program: false,
            is_live: false,
            is_screen: false,
            has_been_screen: false,
            now: PlayTime::default(),
            is_handling: false,
            pause: None,
            contest: None,
            postponed: VecDeque::new(),
            game: None,
            room: None,
            awaiting: Some(Awaiting::Lobby),
            held: None,
            turn: Turn::Free,
            interrupted: false,
            unconfirmed: None,
            quitting: None,
            departure: None,
            was_refused: false,
            sudden_ending: None,
            paste: PasteGuard::NEW,
            late_move: LateMoveGuard::Off,
            line_begun_with: None,
            pace: Pace::new(config.limits.lines_per_second, now),
            idle: Idle::new(config.limits.idle),
            computer_turn: ComputerTurn::new(config.games.bot_pause),
            outgoing: VecDeque::new(),
        }
    }

    /// Does all that is due at `now`, but runs one input at most.
    pub fn advance(&mut self, now: Now, frontend: &mut impl Frontend) {
        self.now = now.play;
        self.run_what_is_due(now, frontend);
        self.is_screen = frontend.is_screen();
        // Only once, since resizing a window is not paced as lines are.
        if self.is_screen && !std::mem::replace(&mut self.has_been_screen, true) {
            self.outgoing.push_back(Outgoing::ShowsLobby);
        }
    }

    fn run_what_is_due(&mut self, now: Now, frontend: &mut impl Frontend) {
        self.acknowledge(frontend);
        self.watch_idleness(now.play, frontend);
        self.computer_turn.update(self.awaits_computer(), now.real);
        while self.pause.is_none()
            && self.is_ready()
            && let Some(intent) = self.postponed.pop_front()
        {
            self.carry_out_or_refuse(Ok(intent), frontend);
        }
        if self.awaiting == Some(Awaiting::Coach) && frontend.has_hung_up() {
            self.awaiting = Some(Awaiting::Lobby);
            self.outgoing.push_back(Outgoing::HungUp);
        }
        self.watch_for_slips(now.real, frontend);
        if self.wants_input() && self.paste.deadline().is_none() {
            self.held = frontend.next_input(self.game.as_ref());
            if self.held.is_none() {
                self.turn = Turn::Free;
                // They have rubbed that line out.
                self.line_begun_with.take_if(|_| frontend.typed_ahead() == Some(0));
            } else if self.is_in_contest_game()
                && self.idle.is_sooner_than(QUICKEST_PERSON, now.play)
            {
                self.turn = Turn::Needed;
            }
        }
        if !self.may_run_held() {
            return;
        }
        let is_line = self.held != Some(Input::End);
        if is_line && !self.pace.is_due(now.real) {
            if self.pace.should_warn() {
                self.outgoing.push_back(Outgoing::LimitMet(Limit::LinesPerSecond));
                self.show(Output::Warning(Warning::TooFast), frontend);
            }
        } else if is_line && self.turn != Turn::Free {
            self.turn = Turn::Awaited;
        } else if let Some(input) = self.held.take() {
            self.pace.count_line();
            self.run(input, now, frontend);
            self.is_handling = true;
            self.acknowledge(frontend);
            self.turn = if frontend.has_input() { Turn::Needed } else { Turn::Free };
        }
    }

    /// Whether [`Self::advance`] would ask the frontend for input. That waits until the session
    /// knows where it is, since the last line may change what the next keys mean.
    pub fn wants_input(&self) -> bool {
        self.held.is_none() && self.is_settled()
    }

    /// When [`Self::advance`] must be called, if nothing else happens first.
    pub fn deadline(&self, now: Now) -> Option<Instant> {
        let paced =
            (self.may_run_held() && self.turn != Turn::Awaited).then(|| self.pace.next_line());
        let idle = self.idle.deadline().and_then(|due| now.when(due));
        let on_screen = self.game.as_ref().filter(|_| self.is_screen);
        let tick =
            on_screen.and_then(|game| now.when(game.clocks.face(game.seat, now.play).changes_at));
        [paced, idle, tick, self.computer_turn.deadline(), self.paste.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether an input that was sent ahead would run now, if it had [`Self::give_turn`].
    pub fn needs_turn(&self) -> bool {
        self.turn == Turn::Awaited
    }

    pub fn give_turn(&mut self) {
        if self.needs_turn() {
            self.turn = Turn::Free;
        }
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
            is_live: self.is_live,
            ready: self.is_ready(),
        }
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

    /// A seat is held only if this session knows of it, or may just have been given it by `resume`.
    /// The lobby may have paired a player who left before hearing so; they will not be back.
    /// An entrant's place is held between games too, and a live page comes back by itself.
    fn unplanned_departure(&self) -> Departure {
        match self.is_seated()
            || self.is_live
            || self.status.role == Role::Entrant
            || self.awaiting == Some(Awaiting::Resumption)
        {
            true => Departure::Dropped,
            false => Departure::Quit,
        }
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
            (self.departure, self.game) = (Some(departure), None);
            self.show(Output::Event(&Event::Bye(farewell)), frontend);
        }
    }

    fn acknowledge(&mut self, frontend: &mut impl Frontend) {
        if self.is_settled() && std::mem::take(&mut self.is_handling) && self.is_live {
            self.show(Output::Handled, frontend);
        }
    }

    fn watch_for_slips(&mut self, now: Instant, frontend: &mut impl Frontend) {
        if let Some(cause) = self.sudden_ending.take() {
            self.late_move = LateMoveGuard::after_ending(cause, frontend, now);
        }
        if std::mem::take(&mut self.was_refused) && self.held.is_none() {
            self.paste.note_refusal(frontend, now);
        }
        if let Some(last_move) = self.paste.discard(frontend, now) {
            self.show(Output::Warning(Warning::PasteDropped), frontend);
            self.held = last_move.filter(|_| self.is_seated());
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

    /// Whether no request is in flight, and any game has been seen.
    fn is_settled(&self) -> bool {
        let game_seen = self.game.as_ref().is_none_or(|game| game.view().is_some());
        self.departure.is_none() && self.awaiting.is_none() && game_seen
    }

    /// Lines wait while the computer is choosing, and between the last move and the ending. A
    /// script's next line was written for what comes after those.
    fn is_ready(&self) -> bool {
        self.is_settled() && !self.expects_ending() && !self.awaits_computer()
    }

    /// In a pause the computer does not move, and the next line may be the host's `unpause`.
    fn awaits_computer(&self) -> bool {
        self.pause.is_none() && self.game.as_ref().is_some_and(CurrentGame::awaits_computer)
    }

    /// Only the next input is ever looked at, so none overtakes another.
    fn may_run_held(&self) -> bool {
        let Some(input) = &self.held else {
            return false;
        };
        if !self.postponed.is_empty() {
            let has_room = self.postponed.len() < MOST_POSTPONED && *input != Input::End;
            return has_room && self.pause.is_some() && self.is_ready();
        }
        self.is_ready()
            || (self.computer_turn.is_long()
                && self.is_settled()
                && self.understand(input).is_ok_and(|intent| intent.is_urgent()))
    }

    fn ask_lobby(&mut self, request: Request) {
        // A person was promised the rematch, and may look at the ladder meanwhile. A script was not.
        let keeps_following = matches!(request.action(), Some(Action::Say | Action::Leave));
        if self.status.is_following && self.is_program && !self.is_live && !keeps_following {
            self.outgoing.push_back(Outgoing::MovedOn);
        }
        self.awaiting = Some(match request {
            Request::Resume(_) | Request::Rename(_) => Awaiting::Resumption,
            Request::Hint(_) | Request::Review => Awaiting::Coach,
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
