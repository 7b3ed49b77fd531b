//! The games in progress: starting a room, sending watchers to it, and clearing up after it.

use std::collections::BTreeSet;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures::FutureExt;
use tracing::{error, info};

use super::roster::LastGame;
use super::{Answer, Handled, Lobby};
use crate::games::{GameChoice, Seats};
use crate::message::{AccountEvent, Ending, Event, GameEvent, Lineup, RoomCommand, Saved, Seating};
use crate::model::{Cause, ConnId, NameKey, Outcome, Participant, PlayerId, RoomId, Seat};
use crate::room::{Room, RoomHandle, RoomServices, Sitter};
use crate::text::Refusal;

/// The lobby's side of a room.
pub struct Table {
    pub lineup: Arc<Lineup>,
    pub handle: RoomHandle,
    pub people: Arc<[PlayerId]>,
    pub watchers: BTreeSet<PlayerId>,
}

impl Table {
    pub fn seating(&self, seat: Option<Seat>) -> Event {
        let seat = seat.map(|seat| (seat, self.handle.requests.clone()));
        Event::Game(GameEvent::Seated(Box::new(Seating { lineup: self.lineup.clone(), seat })))
    }

    pub fn everyone(&self) -> impl Iterator<Item = PlayerId> {
        self.people.iter().chain(&self.watchers).copied()
    }
}

impl Lobby {
    /// Seats `people`, who are all connected and free, in that order.
    pub(super) fn start(&mut self, choice: GameChoice, people: Vec<PlayerId>) -> Handled {
        let GameChoice { kind, options } = choice;
        self.games_started += 1;
        let room = RoomId(self.games_started);
        let computer = (kind.entry().seats == Seats::AgainstComputer).then_some(None);
        let seats = Vec::from_iter(computer.into_iter().chain(people.iter().copied().map(Some)));
        // All sit down first, so that none is told that the others have called anything off.
        for (seat, id) in Seat::all(seats.len()).zip(&seats) {
            if let &Some(id) = id {
                self.roster[id].seat = Some((room, seat));
            }
        }
        let who = |id: &Option<PlayerId>| {
            id.map_or(Participant::Computer, |id| Participant::Person(self.roster[id].name.clone()))
        };
        let lineup =
            Arc::new(Lineup { room, kind, options, players: seats.iter().map(who).collect() });
        info!(room = room.0, game = kind.key(), players = %lineup, "game started");

        let sitter = |id: &Option<PlayerId>| match id
            .and_then(|id| Some((id, self.roster[id].mailbox.clone()?)))
        {
            Some((id, mailbox)) => Sitter::Person(id, mailbox),
            None => Sitter::Computer,
        };
        let sitters = seats.iter().map(sitter).collect();
        let services = RoomServices {
            settings: self.rules,
            store: self.store.clone(),
            thinker: self.thinker.clone(),
        };
        let (mut task, handle) = Room::new(lineup.clone(), sitters, &services, &mut self.rng);
        let table = Table {
            lineup: lineup.clone(),
            handle,
            people: people.into(),
            watchers: BTreeSet::new(),
        };
        for &id in table.people.iter() {
            self.end_wait(id);
            self.end_challenges(id);
            if let Some(conn) = self.roster[id].mailbox.as_ref().map(|mailbox| mailbox.conn) {
                self.unwatch(id, conn);
            }
            let player = &self.roster[id];
            self.roster.send(id, table.seating(player.seat.map(|(_, seat)| seat)));
            if player.last.is_none() {
                self.roster.send(id, Event::Account(AccountEvent::Code(player.code)));
            }
        }
        self.tables.insert(room, table);

        // A panic ends this game and no other.
        self.rooms.spawn(AssertUnwindSafe(async move { task.run().await }).catch_unwind().map(
            |result| {
                result.unwrap_or_else(|_| {
                    error!(room = lineup.room.0, "the room panicked");
                    Ending {
                        lineup,
                        outcome: Outcome::void(Cause::Fault),
                        view: None,
                        saved: Saved::NotKept,
                    }
                })
            },
        ));
        Ok(Answer::Given)
    }

    /// Frees the seats before it sends the ending, so that a line typed after it finds them free.
    pub(super) fn game_over(&mut self, ending: Ending) {
        let room = ending.lineup.room;
        let Some(table) = self.tables.remove(&room) else {
            return;
        };
        let Outcome { verdict, cause } = ending.outcome;
        info!(room = room.0, ?verdict, cause = cause.key(), "game over");
        let ending = Arc::new(ending);
        for id in table.everyone() {
            let player = &mut self.roster[id];
            player.watching = None;
            if let Some((_, seat)) = player.seat.take() {
                let (ending, people) = (ending.clone(), table.people.clone());
                player.last = Some(LastGame { ending, seat, people, offers: 0 });
            }
            self.roster.send(id, Event::Game(GameEvent::Ended(ending.clone())));
            self.retire_if_done(id);
        }
    }

    pub(super) fn watch(&mut self, me: PlayerId, name: &NameKey) -> Handled {
        self.require_free(me)?;
        let them = self.roster.other(me, name)?;
        let (room, _) = self.roster[them].seat.ok_or(Refusal::NotPlaying)?;
        if let Some(mailbox) = self.roster[me].mailbox.clone() {
            self.unwatch(me, mailbox.conn);
            self.roster[me].watching = Some(room);
            let table = self.tables.get_mut(&room).ok_or(Refusal::NotPlaying)?;
            table.watchers.insert(me);
            mailbox.send(table.seating(None));
            table.handle.send(RoomCommand::Watch(mailbox));
        }
        Ok(Answer::Given)
    }

    pub(super) fn stop_watching(&mut self, me: PlayerId) -> Handled {
        let player = &self.roster[me];
        match (player.watching, &player.mailbox) {
            (Some(_), Some(mailbox)) => self.unwatch(me, mailbox.conn),
            _ if player.seat.is_some() => return Err(Refusal::InGame),
            _ => return Err(Refusal::NotWatching),
        }
        self.reply(me, Event::Game(GameEvent::StoppedWatching))
    }

    pub(super) fn unwatch(&mut self, me: PlayerId, conn: ConnId) {
        let room = self.roster[me].watching.take();
        if let Some(table) = room.and_then(|room| self.tables.get_mut(&room)) {
            table.watchers.remove(&me);
            table.handle.send(RoomCommand::Unwatch(conn));
        }
    }

    pub(super) fn command(&self, room: RoomId, command: RoomCommand) {
        self.tables[&room].handle.send(command);
    }
}
