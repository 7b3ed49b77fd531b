//! The endings of a contest's games, which nobody hears until the contest has them shown.

use std::sync::Arc;

use super::RoundGame;
use crate::games::Ending;
use crate::lobby::Lobby;
use crate::lobby::player::LastGame;
use crate::message::{GameEvent, Occupant};
use crate::model::Seat;

impl Lobby {
    /// Gives the contest an ending. The players keep their seats for the moment that it takes to
    /// save the standings. In a derby it takes the rest of the round, so there they are freed.
    pub(in crate::lobby) fn hold_ending(&mut self, ending: Arc<Ending>) {
        let room = ending.lineup.room;
        let Some(contest) = &mut self.contests.current else { return };
        contest.held.insert(room, ending.clone());
        if let Some(responder) = self.rooms.take_responder(room) {
            let _ = responder.send(Ok(ending.clone()));
        }
        let Some(closed) = ending.lineup.round().and_then(|_| self.rooms.close(room)) else {
            return;
        };
        let company = closed.company();
        for id in closed.everyone() {
            let player = &mut self.roster[id];
            player.last_company = Some(company.clone());
            let seat = player.seat().map(|(_, seat)| seat);
            // An entrant is owed only their own game's ending. One that they watched has another
            // secret.
            if seat.is_some() || !contest.rows.contains_key(&id) {
                contest.owed.insert(id, (room, seat));
            }
            if let Some(row) = seat.and(contest.rows.get_mut(&id)) {
                row.is_idle = true;
                let result = ending.outcome.verdict.map(|verdict| verdict.result(Seat(0)));
                row.round_game = RoundGame::new(ending.withheld_transcript(), result);
            }
            player.last.take_if(|_| seat.is_some());
            player.leave_room();
            self.roster.send(id, GameEvent::Sealed);
        }
    }

    pub(super) fn release_ending(&mut self, ending: Arc<Ending>) {
        let Some(contest) = &mut self.contests.current else { return };
        contest.held.remove(&ending.lineup.room);
        if ending.lineup.round().is_none() {
            return self.show_ending(ending);
        }
        let owed = contest.owed.extract_if(.., |_, (room, _)| *room == ending.lineup.room);
        for (id, (_, seat)) in owed {
            self.roster.mark(id);
            if let Some(seat) = seat {
                let row = contest.rows.get_mut(&id);
                if let Some(game) = row.and_then(|row| row.round_game.as_mut()) {
                    game.is_revealed = true;
                }
                let seen = self.roster[id].sees_ending();
                let last = LastGame::new(ending.clone(), seat, [Occupant::Person(id)].into(), seen);
                // It comes after any puzzle that they did meanwhile, but not after another game.
                let player = &mut self.roster[id];
                player.last.take_if(|earlier| earlier.ending.lineup.spec.is_puzzle());
                player.last.get_or_insert(last);
                if self.rooms.stop_watching(&mut self.roster, id) {
                    self.roster.send(id, GameEvent::StoppedWatching);
                }
            }
            // Whoever has gone on to another game is left to it.
            if self.roster[id].room().is_none() && !self.roster.is_projector(id) {
                self.roster.send(id, GameEvent::Revealed(ending.clone(), seat));
            }
        }
    }
}
