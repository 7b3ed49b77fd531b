//! Starting a game and clearing up after it. Every game starts here, whoever asked for it.

use std::sync::Arc;

use tracing::{error, info};

use super::player::{Keep, LastGame, Place, Player};
use super::{Handled, Lobby, Reply};
use crate::games::Ending;
use crate::message::{
    AccountEvent, GameEvent, Mailbox, MatchError, MatchRequest, MatchResponder, Occupant,
    Unavailable,
};
use crate::model::{Cause, Outcome, PlayerId, Seat};
use crate::room::CheckedOccupant;
use crate::text::Refusal;

impl Lobby {
    /// For matchmaking, which has a match to start once it has found everyone.
    pub(super) fn start_if_paired(&mut self, pairing: Option<MatchRequest>) -> Handled {
        if let Some(request) = pairing {
            let checked = self.check(&request);
            let checked = checked.inspect_err(|error| error!(%error, "matchmaking paired wrongly"));
            self.start(request, checked.or(Err(Refusal::OpponentGone))?, None);
        }
        Ok(Reply::DONE)
    }

    /// For a player in a queue, when an ignore or a pause that may have kept them there has ended.
    pub(super) fn pair_if_possible(&mut self, player: PlayerId) {
        if self.pause.is_none() {
            let pairing = self.matchmaking.pair_in_queue(&self.roster, player);
            let _ = self.start_if_paired(pairing);
        }
    }

    /// For another actor, which cannot know who is still here by the time that it is heard.
    pub(super) fn start_requested_match(
        &mut self,
        request: MatchRequest,
        responder: MatchResponder,
    ) {
        match self.check(&request) {
            Ok(checked) => self.start(request, checked, Some(responder)),
            Err(error) => {
                let _ = responder.send(Err(error));
            }
        }
    }

    /// Makes sure that the occupants fit the game, and that each person can play now.
    fn check(&self, request: &MatchRequest) -> Result<Vec<CheckedOccupant>, MatchError> {
        if self.pause.is_some() {
            return Err(MatchError::Paused);
        }
        let mut people = Vec::from_iter(request.occupants.iter().filter_map(Occupant::person));
        let named = people.len();
        people.sort();
        people.dedup();
        if request.occupants.len() != request.spec.seats()
            || named != request.spec.people()
            || people.len() != named
        {
            return Err(MatchError::WrongOccupants);
        }
        let mut checked = Vec::new();
        let mut unavailable = Vec::new();
        for &occupant in &request.occupants {
            match occupant {
                Occupant::Computer => checked.push(CheckedOccupant::Computer),
                Occupant::Person(id) => match self.mailbox_if_free(id, request) {
                    Ok(mailbox) => {
                        checked.push(CheckedOccupant::Person(id, self.roster[id].address, mailbox))
                    }
                    Err(why) => unavailable.push((id, why)),
                },
            }
        }
        if unavailable.is_empty() { Ok(checked) } else { Err(MatchError::Unavailable(unavailable)) }
    }

    fn mailbox_if_free(
        &self,
        id: PlayerId,
        request: &MatchRequest,
    ) -> Result<Mailbox, Unavailable> {
        let player = self.roster.get(id).ok_or(Unavailable::NotConnected)?;
        let mailbox = player.mailbox.clone().ok_or(Unavailable::NotConnected)?;
        if self.roster.is_projector(id) {
            Err(Unavailable::NotConnected)
        } else if player.seat().is_some() {
            Err(Unavailable::InAnotherGame)
        } else if self.accounts.is_erasing(id) {
            Err(Unavailable::BeingForgotten)
        } else if request.contest.is_some() && !self.contests.may_play_as(id, &request.entrants) {
            Err(Unavailable::NotInTheRunning)
        } else if request.contest.is_none()
            && !self.contests.lets_play(id, request.spec.is_puzzle())
        {
            Err(Unavailable::InTheRunning)
        } else {
            Ok(mailbox)
        }
    }

    fn start(
        &mut self,
        request: MatchRequest,
        checked: Vec<CheckedOccupant>,
        responder: Option<MatchResponder>,
    ) {
        let seats = Seat::all(checked.len()).zip(&request.occupants);
        let people = Vec::from_iter(seats.filter_map(|(seat, who)| Some((seat, who.person()?))));
        let followers = self.followers(&request);
        let (room, task) =
            self.rooms.open(&self.roster, request, checked, responder, &mut self.rng);
        let ids: Vec<PlayerId> = people.iter().map(|&(_, id)| id).collect();
        self.matchmaking.withdraw_together(&mut self.roster, &ids);
        for (seat, id) in people {
            self.rooms.stop_watching(&mut self.roster, id);
            self.roster[id].place = Place::Seated { room, seat };
            self.roster[id].has_played = true;
            self.roster.send(id, self.rooms[room].seating(Some(seat)));
            if self.roster[id].last.is_none() && !self.contests.has_row(id) {
                self.remind_of_code(id);
            }
        }
        // Only now, so that on any runtime the players hear `Seated` before the room speaks.
        self.rooms.spawn(task);
        for id in followers {
            self.rooms.add_watcher(&mut self.roster, id, room);
        }
    }

    /// Those who watched the last game of these very players, and are waiting for their next.
    fn followers(&self, request: &MatchRequest) -> Vec<PlayerId> {
        let people = || request.occupants.iter().filter_map(Occupant::person);
        let last_of = |id: PlayerId| self.roster[id].last.as_ref();
        let Some(last) = people().next().and_then(last_of) else { return Vec::new() };
        let room = last.ending.lineup.room;
        let is_rematch = request.contest.is_none()
            && people().count() == last.ending.lineup.spec.people()
            && people().all(|id| last_of(id).is_some_and(|last| last.ending.lineup.room == room));
        if !is_rematch {
            return Vec::new();
        }
        let follows = |one: &Player| one.follows == Some(room);
        let watchers = last.watchers.iter().copied();
        watchers.filter(|&id| self.roster.get(id).is_some_and(follows)).collect()
    }

    pub(super) fn remind_of_code(&self, id: PlayerId) {
        let reminder = if self.accounts.is_registered(id) {
            AccountEvent::LastingCode
        } else {
            AccountEvent::Code
        };
        self.roster.send(id, reminder(self.roster[id].code));
    }

    /// For a room whose task has ended.
    pub(super) fn end_match(&mut self, ending: Ending) {
        let Outcome { verdict, cause } = ending.outcome;
        info!(room = ending.lineup.room.0, ?verdict, cause = cause.key(), "game over");
        self.drop_claim_of_quitter(&ending);
        self.contests.note_room_closed(ending.lineup.room);
        if self.contests.owns(&ending.lineup) {
            self.hold_ending(Arc::new(ending))
        } else {
            self.show_ending(Arc::new(ending))
        }
    }

    /// Frees the seats before it sends the ending, so that a line typed after it finds them free.
    pub(super) fn show_ending(&mut self, ending: Arc<Ending>) {
        let Some(closed) = self.rooms.close(ending.lineup.room) else {
            return;
        };
        let company = closed.company();
        for id in closed.everyone() {
            let player = &mut self.roster[id];
            player.last_company = Some(company.clone());
            match player.seat() {
                Some((_, seat)) => {
                    let seen = player.sees_ending();
                    let last = LastGame::new(ending.clone(), seat, closed.occupants.clone(), seen);
                    let watchers = closed.watchers.iter().copied().collect();
                    player.last = Some(LastGame { watchers, ..last });
                }
                None => player.follows = ending.can_be_played_again().then_some(ending.lineup.room),
            }
            player.leave_room();
            self.shares.seats.give_back(player.address, id);
            self.roster.send(id, GameEvent::Ended(ending.clone()));
            // Their grace has run out already.
            if self.roster[id].keep == Keep::Briefly && ending.outcome.cause == Cause::Dropped {
                self.stop_keeping(id);
            }
        }
        if let Some(responder) = closed.responder {
            let _ = responder.send(Ok(ending));
        }
    }
}
