//! What the simulation checks after each of the lobby's steps, and the faults that it can plant.

use std::collections::BTreeSet;

use super::Lobby;
use super::roster::Wait;
use crate::message::RoomCommand;
use crate::model::Name;

/// A mistake that the lobby might have made.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    SeatFreedEarly,
    NameLeftBehind,
    RequestsLost,
}

impl Lobby {
    pub fn audit(&self) {
        self.roster.audit();
        assert_eq!(self.gate.inside(), self.roster.connected(), "an address is miscounted");
        assert_eq!(self.rooms.len(), self.tables.len(), "a room has no table");
        for (&room, table) in &self.tables {
            let room_of = |id| self.roster[id].seat.map(|(room, _)| room);
            assert!(table.people.iter().all(|&id| room_of(id) == Some(room)), "a seat is wrong");
            assert!(table.watchers.iter().all(|&id| self.roster[id].watching == Some(room)));
        }
        let is_free = |id| self.roster[id].mailbox.is_some() && self.roster[id].seat.is_none();
        let mut seats = BTreeSet::new();
        for (id, player) in self.roster.iter() {
            let wanted = player.mailbox.is_some() || player.seat.is_some();
            assert!(wanted || self.roster.saving.contains(&id), "a player was left behind");
            assert!(
                player.room().is_none_or(|room| self.tables[&room].everyone().any(|p| p == id))
            );
            assert!(player.seat.is_none_or(|(room, seat)| seats.insert((room, seat.0))));
            assert!(is_free(id) || (player.wait.is_none() && player.watching.is_none()));
            match player.wait {
                Some(Wait::Queue(kind)) => assert!(self.queues[&kind].contains(&id)),
                Some(Wait::Rematch) => assert!(!self.last_opponents(id).is_empty(), "a vain wait"),
                None => {}
            }
        }
        for (&kind, queue) in &self.queues {
            assert!(queue.len() < kind.entry().seats.people(), "a full queue was not seated");
            assert!(queue.iter().all(|&id| self.roster[id].wait == Some(Wait::Queue(kind))));
        }
        assert!(self.challenges.pairs().all(|(from, to)| is_free(from) && is_free(to)));
    }

    pub fn games_in_play(&self) -> usize {
        self.tables.len()
    }

    /// Checks that nothing is left but accounts, and returns how many there are of those.
    pub fn audit_empty(&self) -> usize {
        self.audit();
        assert_eq!((self.roster.iter().count(), self.tables.len()), (0, 0), "someone is left");
        assert!(self.pending.is_empty() && !self.fanout.is_busy() && self.roster.saving.is_empty());
        self.roster.registered()
    }

    pub fn panic_oldest_room(&self) {
        self.tables.values().next().inspect(|table| table.handle.send(RoomCommand::Panic));
    }

    pub fn plant(&mut self, fault: Fault) {
        let seated = self.roster.iter().find(|(_, player)| player.seat.is_some());
        match (fault, seated.map(|(id, _)| id)) {
            (Fault::RequestsLost, _) => while self.inbox.try_recv().is_ok() {},
            (Fault::SeatFreedEarly, Some(id)) => self.roster[id].seat = None,
            (Fault::NameLeftBehind, Some(id)) => self.roster.claim_name(id, &Name::stored("Ghost")),
            (_, None) => {}
        }
    }
}
