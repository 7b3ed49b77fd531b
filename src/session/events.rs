//! Taking in an event: the session notes what it changes, and has the frontend show it.

use super::{Awaiting, Client, CurrentGame, Frontend, Output, Session, Unconfirmed};
use crate::message::{AccountEvent, ContestEvent, Departure, Event, GameEvent, RoomEvent, Seen};
use crate::model::{Cause, RoomId};
use crate::text::Refusal;

impl Session {
    pub fn receive(&mut self, event: Event, frontend: &mut impl Frontend) {
        if self.departure.is_some() {
            return;
        }
        let is_sudden = self.is_seated() && self.awaiting != Some(Awaiting::Room);
        let moves_player = matches!(
            event,
            Event::Game(
                GameEvent::Seated(_)
                    | GameEvent::Ended(_)
                    | GameEvent::Sealed
                    | GameEvent::StoppedWatching
            )
        );
        // A half-typed line is meant for where the player was. If their own request moved them,
        // though, they typed it for where they were going.
        if moves_player && self.awaiting.is_none() && frontend.typed_ahead() > Some(0) {
            self.slips.line_begun_with = self.slips.line_begun_with.or(Some(self.listeners()));
        }
        match &event {
            Event::Done => {
                self.awaiting = None;
                return;
            }
            Event::Bye(farewell) => return self.close(*farewell, frontend),
            Event::Account(AccountEvent::Welcome(name)) if frontend.is_program() => {
                self.name = Some(name.clone());
                self.client = Client::Program;
                return self.show(Output::Hello(name), frontend);
            }
            Event::Confirm => {
                if let Some(Unconfirmed::Sent(request)) = self.unconfirmed.take() {
                    self.unconfirmed = Some(Unconfirmed::Warned(request));
                }
            }
            Event::Account(
                AccountEvent::Welcome(name)
                | AccountEvent::Named(name)
                | AccountEvent::NamedByHost(name),
            ) => {
                self.name = Some(name.clone());
            }
            Event::Refused(_) => self.slips.was_refused = true,
            Event::Game(GameEvent::Ended(ending)) if is_sudden => {
                self.slips.sudden_ending = Some(ending.outcome.cause)
            }
            Event::Game(GameEvent::Sealed) if is_sudden => {
                self.slips.sudden_ending = Some(Cause::Time)
            }
            Event::Paused(pause) => self.pause = Some(pause.clone()),
            Event::PlayOn => self.pause = None,
            // A person can see the pause and type the move again, but a program would give up.
            Event::Game(GameEvent::Room(_, RoomEvent::MoveReturned(text))) => {
                if self.client == Client::Person {
                    return self.receive(Event::Refused(Refusal::Paused.into()), frontend);
                }
                return self.gate.postpone_move(text.clone());
            }
            // The lobby still sends these to a client that was a screen before it asked for JSON.
            Event::Overview(_) if self.client == Client::Program => return,
            Event::Live(None) => self.client = Client::Program,
            Event::Live(Some(_)) => {
                self.client = Client::LiveProgram;
                self.show(Output::Event(&Event::Status(self.status.clone())), frontend);
            }
            Event::Contest(ContestEvent::Progress(progress, _))
                if self.client == Client::LiveProgram =>
            {
                self.show(Output::Progress(progress), frontend)
            }
            Event::Contest(
                ContestEvent::Announced(contest, _) | ContestEvent::Continued(contest),
            ) => self.contest = Some(contest.clone()).filter(|contest| !contest.state.is_final()),
            Event::Status(status) => {
                self.status = status.clone();
                if self.client == Client::Program {
                    return;
                }
            }
            Event::Game(GameEvent::Seated(seating)) => {
                let (seat, room) = seating.seat.clone().unzip();
                self.game = Some(CurrentGame::new(seating.lineup.clone(), seat));
                self.room = room;
            }
            Event::Game(GameEvent::Room(room, news)) if !self.note_position(*room, news) => return,
            Event::Game(GameEvent::StoppedWatching) => self.game = None,
            // A person does not mind reading it twice, but a program might count it twice.
            Event::Game(GameEvent::Missed(.., Seen::Perhaps)) if self.client != Client::Person => {
                return;
            }
            _ => {}
        }
        self.show(Output::Event(&event), frontend);
        if let Event::Game(GameEvent::Room(
            _,
            RoomEvent::Position(_, clocks) | RoomEvent::Moved(_, clocks),
        )) = event
            && self.client == Client::LiveProgram
            && clocks.left != [None; 2]
        {
            self.show(Output::Clocks(clocks), frontend);
        }
        if let Event::Game(GameEvent::Ended(_) | GameEvent::Sealed)
        | Event::Account(AccountEvent::SignedOut(..)) = event
        {
            self.game = None;
            self.room = None;
            self.awaiting.take_if(|from| *from == Awaiting::Room);
            if let Some(farewell) = self.quitting {
                self.say_goodbye(farewell, Departure::Quit, frontend);
            }
        }
    }

    /// Returns whether the news is of the current game. A room may go on sending to a watcher for
    /// a moment after they have left it, or have left it and come back.
    fn note_position(&mut self, room: RoomId, news: &RoomEvent) -> bool {
        let Some(game) = self.game.as_mut().filter(|game| game.lineup.room == room) else {
            return false;
        };
        if let (RoomEvent::Position(view, _), _) | (RoomEvent::Moved(view, _), Some(_)) =
            (news, game.view())
        {
            game.set_view(view.clone());
        }
        if let RoomEvent::Position(_, clocks)
        | RoomEvent::Moved(_, clocks)
        | RoomEvent::Clocks(clocks) = news
        {
            game.clocks = *clocks;
        }
        // A player who resumes as themselves is still told, while the position is on its way again.
        if let RoomEvent::Renamed(_, lineup) = news
            && (game.view().is_some() || game.seat.is_some())
        {
            game.lineup = lineup.clone();
            return true;
        }
        game.view().is_some()
    }
}
