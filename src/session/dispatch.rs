//! Running an input: here and now if the session can, or else by asking the lobby or the room.

use super::parse::{Intent, parse};
use super::spelling::{NearMiss, is_bare_code, secret_start};
use super::{
    BadLine, Client, CurrentGame, Frontend, Group, HelpTopic, Input, Outgoing, Output, Session,
    SessionState, Unconfirmed,
};
use crate::message::{
    Audience, ContestEvent, Event, Farewell, HostCommand, Request, Role, RoomRequest,
};
use crate::model::{Cause, Code, Limit, Now};
use crate::text::{Reason, Refusal, Warning};

impl Session {
    pub(super) fn run(&mut self, input: Input, now: Now, frontend: &mut impl Frontend) {
        let intent = match input {
            Input::End if self.is_seated() => return self.lose_connection(),
            Input::End => return self.close(Farewell::Quit, frontend),
            _ if self.slips.is_late_move(&input, now.real) && self.game.is_none() => {
                Err(Refusal::LateMove)
            }
            _ => self.understand(&input),
        };
        // Whoever sits at this terminal next must not find a secret under the up arrow.
        let is_secret =
            |line: &str| secret_start(line).is_some() || line.split(' ').any(is_bare_code);
        let recallable = !self.is_seated()
            && !matches!(intent, Ok(Intent::Nothing))
            && matches!(&input, Input::Line(line) if !is_secret(line));
        frontend.start_input(SessionState { ready: true, ..self.state() }, recallable);

        // A page pings by itself, which shows nothing of whether anyone is looking at it.
        if !matches!(intent, Ok(Intent::Ping)) {
            self.idle.restart(now.play);
        }
        match intent {
            // Behind a postponed move a program may still talk and ask, and end the pause.
            Ok(intent) if self.gate.has_postponed() && !intent.leaves_game_alone() => {
                self.gate.postpone(intent)
            }
            _ => self.carry_out_or_refuse(intent, frontend),
        }
        self.slips.line_begun_with = None;
    }

    pub(super) fn carry_out_or_refuse(
        &mut self,
        intent: Result<Intent, Refusal>,
        frontend: &mut impl Frontend,
    ) {
        let previous =
            if matches!(intent, Ok(Intent::Ping)) { None } else { self.unconfirmed.take() };
        if let Err(refusal) = intent.and_then(|intent| self.carry_out(intent, previous, frontend)) {
            self.outgoing.extend(Limit::behind_refusal(refusal).map(Outgoing::LimitMet));
            self.receive(Event::Refused(refusal.into()), frontend);
        }
    }

    /// A line that is no command is a move, if there is a game for it.
    fn try_as_move(&mut self, text: String, frontend: &mut impl Frontend) -> Result<(), Refusal> {
        if self.game.is_none() && is_bare_code(&text) {
            self.ask_lobby(Request::BareCode(Code::parse(&text)));
            return Ok(());
        }
        let refusal = match self.game {
            None if self.status.role == Role::Player => Some(Refusal::UnknownCommand),
            _ => self.own_game().err(),
        };
        let key = refusal.map_or("bad_move", |refusal| refusal.key());
        match (NearMiss::of(&text, self.status.is_host, key), refusal) {
            (Some(near), _) => self.receive(Event::Refused(near.into()), frontend),
            (None, Some(refusal)) => return Err(refusal),
            (None, None) => self.ask_room(RoomRequest::Move(text)),
        }
        Ok(())
    }

    pub(super) fn understand(&self, input: &Input) -> Result<Intent, Refusal> {
        let is_current = |room| self.game.as_ref().is_some_and(|game| game.lineup.room == room);
        match input {
            Input::Line(line) => parse(line, self.game.is_some()),
            Input::BadLine(BadLine::TooLong) => Err(Refusal::LineTooLong),
            Input::BadLine(BadLine::Unreadable) => Err(Refusal::BadText),
            Input::Pointed(room, text) if is_current(*room) => Ok(Intent::Other(text.clone())),
            Input::Pointed(..) | Input::End => Ok(Intent::Nothing),
            Input::Interrupt
                if self.is_seated()
                    && !matches!(self.unconfirmed, Some(Unconfirmed::Interrupt)) =>
            {
                Ok(Intent::Interrupt)
            }
            Input::Interrupt | Input::Quit => Ok(Intent::Quit),
        }
    }

    /// `previous` is what the line before this one asked for, if that needs confirming.
    fn carry_out(
        &mut self,
        intent: Intent,
        previous: Option<Unconfirmed>,
        frontend: &mut impl Frontend,
    ) -> Result<(), Refusal> {
        match intent {
            Intent::Nothing => {}
            Intent::Other(text) => self.try_as_move(text, frontend)?,
            Intent::Move(text) => {
                self.own_game()?;
                self.ask_room(RoomRequest::Move(text));
            }
            Intent::Ping => {
                self.has_pinged = true;
                self.show(Output::StillHere, frontend);
            }
            Intent::Resign => {
                self.own_game()?;
                self.ask_room(RoomRequest::Forfeit(Cause::Resigned));
            }
            Intent::Hint => {
                let view = self.own_game()?.view().cloned().ok_or(Refusal::NotInGame)?;
                self.ask_lobby(Request::Hint(view));
            }
            Intent::Lobby(Request::Live(_)) if self.client == Client::Person => {
                return Err(Refusal::NotJson);
            }
            Intent::Lobby(request) => self.ask_or_confirm(request, previous),
            Intent::Say(text) => {
                let listeners = self.slips.line_begun_with.unwrap_or(self.listeners());
                self.ask_lobby(Request::Say(listeners, text));
            }
            Intent::Board if self.game.is_none() => return Err(self.no_game()),
            Intent::Board => self.show(Output::Board, frontend),
            Intent::Help(Some(HelpTopic::Command(command)))
                if command.group == Group::Hosting && !self.status.is_host =>
            {
                return Err(Refusal::NotHost);
            }
            Intent::Help(topic) => {
                let topic = topic.unwrap_or(self.help_for_here());
                self.show(Output::Help { topic, status: &self.status }, frontend);
            }
            Intent::Rules(ruleset) => {
                let playing = self.game.as_ref().map(|game| game.lineup.spec.ruleset);
                self.show(Output::Rules(ruleset.or(playing)), frontend);
            }
            Intent::Set(command, word, setting) => {
                frontend.apply(setting, self.game.as_ref())?;
                self.show(Output::Changed(setting, command.word, word), frontend);
            }
            Intent::Json => {
                if self.client == Client::Person {
                    self.client = Client::Program;
                }
                if let Some(name) = &self.name {
                    self.show(Output::Hello(name), frontend);
                }
                if let Some(pause) = &self.pause {
                    self.show(Output::Event(&Event::Paused(pause.clone())), frontend);
                }
                if let Some(contest) = &self.contest {
                    let news = ContestEvent::Announced(contest.clone(), Audience::Newcomer);
                    self.show(Output::Event(&news.into()), frontend);
                }
                if self.game.is_some() {
                    self.show(Output::Board, frontend);
                }
            }
            Intent::Interrupt => {
                self.unconfirmed = Some(Unconfirmed::Interrupt);
                self.show(Output::Warning(Warning::Interrupted), frontend);
            }
            Intent::Quit => self.quit(Farewell::Quit, frontend),
        }
        Ok(())
    }

    fn own_game(&self) -> Result<&CurrentGame, Refusal> {
        let game = self.game.as_ref().ok_or(self.no_game())?;
        game.seat.map(|_| game).ok_or(Refusal::OnlyWatching)
    }

    fn no_game(&self) -> Refusal {
        match self.status.role {
            Role::Player => Refusal::NotInGame,
            Role::Entrant => Refusal::BetweenGames,
            Role::Projector => Refusal::Projecting,
        }
    }

    fn help_for_here(&self) -> HelpTopic {
        match &self.game {
            None if self.status.role == Role::Entrant => HelpTopic::Entrant,
            None if self.status.role == Role::Projector => HelpTopic::Projector,
            None => HelpTopic::Lobby,
            Some(CurrentGame { seat: None, .. }) => HelpTopic::Watching,
            Some(game) => HelpTopic::Playing {
                spec: game.lineup.spec,
                in_contest: game.lineup.contest.is_some(),
            },
        }
    }

    fn ask_or_confirm(&mut self, mut request: Request, previous: Option<Unconfirmed>) {
        let repeated = matches!(previous, Some(Unconfirmed::Warned(warned)) if *warned == request);
        if let Request::Forget { confirmed }
        | Request::Host(
            HostCommand::Ban { confirmed, .. }
            | HostCommand::Reset { confirmed, .. }
            | HostCommand::Shutdown { confirmed }
            | HostCommand::DeleteClass { confirmed, .. },
        ) = &mut request
        {
            *confirmed = repeated;
            self.unconfirmed = Some(Unconfirmed::Sent(Box::new(request.clone())));
        }
        self.ask_lobby(request);
    }
}
