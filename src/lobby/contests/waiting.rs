//! What an entrant may do while they wait for a round: a puzzle, or the review of their game.

use std::collections::BTreeSet;

use tokio::sync::oneshot;

use super::Contests;
use crate::games::Ending;
use crate::lobby::Lobby;
use crate::model::{PlayerId, RoomId, Verdict};

impl Contests {
    /// Whether they have nothing to do until the round ends, or the next begins.
    fn is_idle(&self, player: PlayerId) -> bool {
        self.row(player).is_some_and(|row| row.is_idle)
    }

    /// Whether the contest leaves them free to start a game of their own.
    pub fn lets_play(&self, player: PlayerId, is_puzzle: bool) -> bool {
        !self.is_in_the_running(player) || (is_puzzle && self.is_idle(player))
    }

    /// Their game in the open round, if it is over and its review could help nobody else. Where the
    /// secret is shared, that takes having found it.
    pub fn game_to_review(&self, player: PlayerId) -> Option<&Ending> {
        let contest = self.current.as_ref()?;
        let &(room, Some(_)) = contest.owed.get(&player)? else { return None };
        let ending = contest.held.get(&room)?;
        let is_found = matches!(ending.outcome.verdict, Some(Verdict::Won(_)));
        let is_harmless = is_found || !contest.info.plan.has_shared_secret();
        (is_harmless && ending.withheld_transcript().is_some()).then_some(ending)
    }

    /// Answers the contest if that was the last puzzle that it was waiting for.
    pub fn note_room_closed(&mut self, room: RoomId) {
        if let Some(contest) = &mut self.current
            && let Some((puzzles, _)) = &mut contest.ending_puzzles
        {
            puzzles.remove(&room);
            // Dropping the responder is the answer.
            contest.ending_puzzles.take_if(|(puzzles, _)| puzzles.is_empty());
        }
    }
}

impl Lobby {
    /// Whoever stops being idle is about to be seated, so any puzzle of theirs is ended.
    pub(super) fn set_idle(&mut self, player: PlayerId, is_idle: bool) {
        let row = self.contests.current.as_mut().and_then(|contest| contest.rows.get_mut(&player));
        let Some(row) = row.filter(|row| row.is_idle != is_idle) else { return };
        row.is_idle = is_idle;
        self.roster.mark(player);
        if !is_idle {
            self.make_way_for_contest(player);
        }
    }

    pub(super) fn end_puzzles(&mut self, responder: oneshot::Sender<()>) {
        let mut puzzles = BTreeSet::new();
        let entrants = self.contests.entrants();
        for player in Vec::from_iter(entrants.filter(|&player| self.contests.is_idle(player))) {
            let room = self.roster[player].seat().map(|(room, _)| &*self.rooms[room].lineup);
            let puzzle = room.filter(|one| one.spec.is_puzzle() && one.contest.is_none());
            puzzles.extend(puzzle.map(|lineup| lineup.room));
            self.set_idle(player, false);
        }
        if let Some(contest) = &mut self.contests.current {
            contest.ending_puzzles = (!puzzles.is_empty()).then_some((puzzles, responder));
        }
    }
}
