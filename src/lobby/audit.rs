//! What the simulation checks after each of the lobby's steps, and the faults that it can plant.

use std::collections::{BTreeMap, BTreeSet};

use super::Lobby;
pub use super::classes::faults::ClaimFault;
use super::player::{Keep, Place, Wait};
use crate::formats::ContestState;
use crate::message::{Occupant, RoomCommand};
use crate::model::{Cause, NameKey, PlayerId};

/// A mistake that the lobby might have made.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    SeatFreedEarly,
    NameLeftBehind,
    RequestsLost,
}

impl Lobby {
    pub fn audit(&self) {
        let Self { roster, matchmaking, rooms, accounts, .. } = self;
        let (registered, changing) = accounts.audit();
        let present = roster.iter().map(|(id, player)| (id, &player.name));
        roster.audit(&BTreeMap::from_iter(registered.chain(present)), changing);
        let (entrants, held) = self.contests.audit();
        rooms.audit(held.map(|ending| ending.lineup.room));
        for told in entrants {
            assert_eq!(*told, self.entrant_state(told.player), "stale entrant");
        }
        self.chat.audit(roster, accounts);
        assert!(
            self.host_keys.hosts().all(|conn| roster.mailbox_of(conn).is_some()),
            "a host is left"
        );
        assert!(self.friends.players().all(|id| roster.get(id).is_some()), "a friend is left");
        self.live.audit(roster);
        self.classes.audit(roster, accounts);
        for (&conn, &them) in self.claims.all() {
            let asker = roster.connected_as(conn).expect("a claim has outlived its connection");
            assert!(asker != them && accounts.name_of(roster, them).is_some(), "a claim is left");
        }
        let admitted = self.limits.audit();
        let mut mailboxes = roster.iter().filter_map(|(_, player)| player.mailbox.as_ref());
        assert!(
            mailboxes.all(|mailbox| admitted.contains_key(&mailbox.conn)),
            "a connection is not counted"
        );

        let is_away = |id| roster[id].mailbox.is_none() && roster[id].seat().is_some();
        assert!(self.shares.seats.players().all(is_away), "a seat is counted as held");
        for room in rooms.iter() {
            let here = Some(room.lineup.room);
            let mut people = room.occupants.iter().filter_map(Occupant::person);
            assert!(
                people.all(|id| roster[id].seat().map(|(room, _)| room) == here),
                "a seat is wrong"
            );
            assert!(room.watchers.iter().all(|&id| roster[id].watching() == here));
        }
        let is_free = |id| roster[id].mailbox.is_some() && roster[id].seat().is_none();
        for &id in &roster.projectors {
            assert!(
                is_free(id) && roster[id].place == Place::IDLE && !self.contests.is_entrant(id)
            );
        }
        let absent =
            BTreeSet::from_iter(self.absentees.players().chain(self.contests.held_guests()));
        assert_eq!(absent.len(), roster.absent());
        let mut seats = BTreeSet::new();
        for (id, player) in roster.iter() {
            let wanted = player.mailbox.is_some() || player.seat().is_some();

            assert!(player.mailbox.is_none() || player.keep == Keep::No);
            assert_eq!(player.keep == Keep::Absent, absent.contains(&id), "an absentee is wrong");
            assert!(!absent.contains(&id) || !(wanted || self.contests.has_row(id)));
            assert!(
                wanted
                    || absent.contains(&id)
                    || accounts.is_changing(id)
                    || self.contests.has_row(id),
                "a player was left behind"
            );
            assert!(player.room().is_none_or(|room| rooms[room].everyone().any(|p| p == id)));
            assert!(player.seat().is_none_or(|(room, seat)| seats.insert((room, seat.0))));
            assert!(is_free(id) || (player.wait().is_none() && player.watching().is_none()));
            assert!(player.wait().is_none() || !self.contests.is_in_the_running(id));
            match player.wait() {
                Some(Wait::Queue(ruleset)) => assert!(matchmaking.queues[&ruleset].contains(&id)),
                Some(Wait::Rematch(other)) => {
                    assert_eq!(roster.last_opponent(id), Some(other), "a vain wait")
                }
                None => {}
            }
        }
        for (&ruleset, queue) in &matchmaking.queues {
            let apart = |a, b| a == b || roster.ignores.either_ignores(a, b);
            let none_suit = queue.iter().all(|&a| queue.iter().all(|&b| apart(a, b)));
            assert!(none_suit || self.pause.is_some(), "two in a queue were not seated");
            assert!(queue.iter().all(|&id| roster[id].wait() == Some(Wait::Queue(ruleset))));
        }
        let may_play =
            |id| is_free(id) && !self.contests.is_in_the_running(id) && !roster.is_projector(id);
        assert!(matchmaking.challenges.pairs().all(|(from, to)| may_play(from) && may_play(to)));
    }

    /// This costs too much to check at every step.
    pub fn audit_statuses(&self) {
        // Some have yet to get the lesson in theirs, and are checked once they have.
        if self.class_news.is_delivering() {
            return;
        }
        for (id, player) in self.roster.iter() {
            if player.mailbox.is_some() {
                assert_eq!(player.status.as_deref(), Some(&self.status_of(id)), "a stale status");
            }
        }
    }

    pub fn games_in_play(&self) -> usize {
        self.rooms.in_play()
    }

    /// Whoever has this name, here or not.
    pub fn player_named(&self, name: &str) -> Option<PlayerId> {
        self.roster.owner(&NameKey::new(name))
    }

    /// Checks that nothing is left but accounts, and returns how many there are of those.
    pub fn audit_empty(&self) -> usize {
        self.audit();
        assert_eq!((self.roster.iter().count(), self.rooms.in_play()), (0, 0), "someone is left");
        assert!(
            self.pending.is_empty() && !self.fanout.is_delivering() && self.accounts.audit().1 == 0
        );
        assert!(self.contests.info().is_none(), "a contest is left");
        assert!(self.shares.coach.is_empty(), "a question is left");
        assert!(self.limits.audit().is_empty(), "a connection is still counted");
        self.accounts.count()
    }

    pub fn contest_state(&self) -> Option<ContestState> {
        self.contests.info().map(|contest| contest.state)
    }

    pub fn call_off_contest(&mut self) {
        assert!(self.stop_contest(None, Cause::Stopped).is_ok());
        self.reconcile();
    }

    pub fn end_any_pause(&mut self) {
        if self.pause.is_some() {
            self.set_pause(None);
            self.reconcile();
        }
    }

    pub fn panic_oldest_room(&self) {
        self.rooms.iter().next().inspect(|room| room.handle.send(RoomCommand::Panic));
    }

    pub fn plant(&mut self, fault: Fault) {
        let seated = self.roster.iter().find(|(_, player)| player.seat().is_some());
        match (fault, seated.map(|(id, _)| id)) {
            (Fault::RequestsLost, _) => while self.inbox.try_recv().is_ok() {},
            (Fault::SeatFreedEarly, Some(id)) => self.roster[id].place = Place::IDLE,
            (Fault::NameLeftBehind, Some(id)) => {
                self.roster.names.insert(&NameKey::new("Ghost"), id)
            }
            (_, None) => {}
        }
    }
}
