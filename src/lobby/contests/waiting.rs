//! What an entrant may do while they wait for a round: a puzzle, or the review of their game.

use std::collections::BTreeSet;

use tokio::sync::oneshot;

use super::Contests;
use crate::games::{GameName, MatchSpec, View, Viewer};
use crate::lobby::status::require;
use crate::lobby::{Failure, Lobby};
use crate::model::{PlayerId, RoomId, Seat, SeatResult};
use crate::text::Refusal;

/// An entrant's last game in a derby's round.
pub(super) struct RoundGame {
    transcript: String,
    is_found: bool,
    /// Its round is over, and its ending has been shown.
    pub is_revealed: bool,
}

impl RoundGame {
    /// `None` for a game with no move, which has no transcript.
    pub fn new(transcript: Option<&str>, result: Option<SeatResult>) -> Option<Self> {
        let is_found = result == Some(SeatResult::Won);
        Some(Self { transcript: transcript?.to_owned(), is_found, is_revealed: false })
    }
}

impl Contests {
    /// Whether they have nothing to do until the round ends, or the next begins.
    fn is_idle(&self, player: PlayerId) -> bool {
        self.row(player).is_some_and(|row| row.is_idle)
    }

    /// Whether the contest leaves them free to start a game of their own.
    pub fn lets_play(&self, player: PlayerId, is_puzzle: bool) -> bool {
        !self.is_in_the_running(player) || (is_puzzle && self.is_idle(player))
    }

    fn round_game(&self, player: PlayerId) -> Option<&RoundGame> {
        self.row(player)?.round_game.as_ref()
    }

    pub fn has_round_game(&self, player: PlayerId) -> bool {
        self.round_game(player).is_some()
    }

    /// Whether the review of their round's game could help nobody else. Where the secret is shared
    /// and the round still open, that takes having found it.
    pub fn may_review(&self, player: PlayerId) -> bool {
        let is_shared = self.info().is_some_and(|info| info.plan.has_shared_secret());
        self.round_game(player).is_some_and(|game| game.is_revealed || game.is_found || !is_shared)
    }

    /// Until the round is over, the coach gets the game as its player saw it.
    pub fn game_to_review(&self, player: PlayerId) -> Result<(GameName, View), Failure> {
        require(self.may_review(player), Refusal::RoundIsOpen)?;
        let (info, kept) = self.info().zip(self.round_game(player)).ok_or(Refusal::NoLastGame)?;
        let ruleset = info.plan.ruleset;
        let game = ruleset.restore(&kept.transcript).ok_or(Refusal::NoLastGame)?;
        let viewer = if kept.is_revealed { Viewer::Afterwards } else { Viewer::Player(Seat(0)) };
        Ok((MatchSpec::of_people(ruleset).name(), game.view(viewer)))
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
