//! Entering and leaving a contest, and keeping it told of its entrants.

use std::net::IpAddr;

use tracing::info;

use super::Entry;
use crate::formats::ContestState;
use crate::games::Lineup;
use crate::lobby::Lobby;
use crate::lobby::reply::{Handled, Reply};
use crate::message::{ContestCommand, ContestEvent, EntrantState, RoomCommand, Withdrawal};
use crate::model::{Cause, Outcome, PlayerId, RoomId, Seat};
use crate::text::Refusal;

/// After the start a row stays to the end, so one address may leave only this many behind. That is
/// more than a class that has lost its network.
const MOST_DESERTED: usize = 64;

impl Lobby {
    pub(in crate::lobby) fn join_contest(&mut self, me: PlayerId) -> Handled {
        self.accounts.require_settled(me)?;
        let contest = self.contests.live()?;
        let (rules, is_open) =
            (contest.info.plan.format.rules(), contest.info.state == ContestState::Open);
        let rows = contest.rows();
        match contest.entries.get(&me).map(|entry| entry.state.is_withdrawn) {
            Some(false) => return Err(Refusal::AlreadyEntered.into()),
            // Or anyone could keep an opponent waiting, by leaving for one long game after another.
            Some(true) if self.is_playing_someone_else(me) => return Err(Refusal::InGame.into()),
            Some(true) => {}
            None if !is_open && !rules.late_entry => return Err(Refusal::EntryClosed.into()),
            None if !is_open && self.deserted_rows(self.roster[me].address) >= MOST_DESERTED => {
                return Err(Refusal::ManyEntries.into());
            }
            None if !self.make_room(rows + 1, rules.most_entrants) => {
                return Err(Refusal::ContestFull { most: rules.most_entrants }.into());
            }
            None => {}
        }
        self.enter(me);
        self.make_way_for_contest(me);
        Ok(Reply::DONE)
    }

    fn is_playing_someone_else(&self, id: PlayerId) -> bool {
        let lineup = self.roster[id].seat().map(|(room, _)| &self.rooms[room].lineup);
        lineup.is_some_and(|lineup| lineup.contest.is_none() && lineup.spec.is_between_people())
    }

    /// The rows from that address whose players are not connected.
    fn deserted_rows(&self, address: IpAddr) -> usize {
        let Some(contest) = &self.contests.current else { return 0 };
        let absent = contest.entries.iter().filter(|(_, entry)| entry.state.conn.is_none());
        let addresses = absent.map(|(&id, _)| &self.roster[id].address).chain(&contest.forgotten);
        addresses.filter(|&&theirs| theirs == address).count()
    }

    /// Returns whether `wanted` rows fit in `most`. Before the start, if it would then be so, the
    /// latest to have entered and dropped give up their places.
    pub(super) fn make_room(&mut self, wanted: usize, most: usize) -> bool {
        let open = self.contests.current.iter().filter(|c| c.info.state == ContestState::Open);
        let absent =
            open.flat_map(|c| c.entries.iter().rev()).filter(|(_, e)| e.state.conn.is_none());
        let giving_way =
            Vec::from_iter(absent.map(|(&id, _)| id).take(wanted.saturating_sub(most)));
        let fits = wanted - giving_way.len() <= most;
        for id in giving_way.into_iter().filter(|_| fits) {
            self.withdraw(id, Withdrawal::Earlier);
            self.retire_if_done(id);
        }
        fits
    }

    /// For a guest who is resuming as `them`. Someone whom `start all` entered before they could
    /// type their code must not be shut out for it.
    pub(in crate::lobby) fn hand_entry_over(&mut self, guest: PlayerId, them: PlayerId) {
        let may_pass = self.contests.is_entrant(guest)
            && !self.accounts.is_registered(guest)
            && !self.contests.has_row(them)
            && self.require_free(them).is_ok();
        if may_pass
            && let Some(contest) = &mut self.contests.current
            && let Some(entry) = contest.entries.remove(&guest)
        {
            contest
                .entries
                .insert(them, Entry { forgotten_before: contest.forgotten.len(), ..entry });
            contest.handle.send(ContestCommand::HandOver { from: guest, to: them });
        }
        self.withdraw(guest, Withdrawal::Own);
    }

    /// The caller has checked that there is a contest, and that the player may enter it.
    pub(super) fn enter(&mut self, id: PlayerId) {
        let state = self.entrant_state(id, false);
        let Some(contest) = &mut self.contests.current else { return };
        let earlier = contest.entries.remove(&id);
        let has_games_left = earlier.as_ref().is_none_or(|entry| entry.has_games_left);
        let forgotten_before =
            earlier.as_ref().map_or(contest.forgotten.len(), |entry| entry.forgotten_before);
        contest.handle.send(ContestCommand::Entrant(state.clone()));
        contest.entries.insert(id, Entry { state, has_games_left, forgotten_before });
        self.roster.send(id, ContestEvent::Joined(contest.info.id));
        // They may drop before their first game, and will need it to come back.
        if earlier.is_none() {
            self.remind_of_code(id);
        }
    }

    /// Ends all that could keep someone who is in the running from their next game, except a game
    /// against another person.
    pub(super) fn make_way_for_contest(&mut self, id: PlayerId) {
        if !self.contests.is_in_the_running(id) {
            return;
        }
        self.stop_waiting(id);
        if let Some((room, _)) = self.roster[id].seat()
            && let lineup @ Lineup { contest: None, .. } = &*self.rooms[room].lineup
            && !lineup.spec.is_between_people()
        {
            self.rooms[room].handle.send(RoomCommand::End(Outcome::void(Cause::Stopped)));
        }
    }

    /// Does nothing unless the player is an entrant. The caller must then retire them if need be.
    pub(in crate::lobby) fn withdraw(&mut self, id: PlayerId, why: Withdrawal) {
        if !self.contests.is_entrant(id) {
            return;
        }
        if let Some((room, seat)) = self.contest_seat(id) {
            let cause = if why == Withdrawal::ByHost { Cause::Removed } else { Cause::Resigned };
            self.rooms[room].handle.send(RoomCommand::Forfeit(seat, cause));
        }
        let state = self.entrant_state(id, true);
        let Some(contest) = &mut self.contests.current else { return };
        info!(player = id.0, ?why, "withdrawn");
        self.roster.send(id, ContestEvent::Withdrawn(contest.info.id, why));
        if contest.info.state == ContestState::Open {
            contest.entries.remove(&id);
            contest.handle.send(ContestCommand::Remove(id));
        } else if let Some(entry) = contest.entries.get_mut(&id) {
            entry.state = state.clone();
            contest.handle.send(ContestCommand::Entrant(state));
        }
    }

    /// For a player whose record has been deleted. Their row stays, and is no longer theirs.
    pub(in crate::lobby) fn forget_entrant(&mut self, id: PlayerId) {
        self.contests.rename_in_previous(id, None);
        self.contests.owe_nothing_to(id);
        self.withdraw(id, Withdrawal::Own);
        if let Some(contest) = &mut self.contests.current
            && contest.entries.remove(&id).is_some()
        {
            contest.forgotten.push(self.roster[id].address);
            contest.handle.send(ContestCommand::Remove(id));
        }
    }

    /// Call this whenever a player's name, connection or seat may have changed.
    pub(in crate::lobby) fn update_entrant(&mut self, id: PlayerId) {
        let Some(entry) = self.contests.entry(id) else { return };
        let state = self.entrant_state(id, entry.state.is_withdrawn);
        if state != entry.state
            && let Some(contest) = &mut self.contests.current
        {
            contest.entries.entry(id).and_modify(|entry| entry.state = state.clone());
            contest.handle.send(ContestCommand::Entrant(state));
        }
    }

    pub(in crate::lobby) fn entrant_state(&self, id: PlayerId, is_withdrawn: bool) -> EntrantState {
        let (player, is_erasing) = (&self.roster[id], self.accounts.is_erasing(id));
        EntrantState {
            player: id,
            name: (!is_erasing).then(|| player.name.clone()),
            conn: player.mailbox.as_ref().map(|mailbox| mailbox.conn),
            is_busy: is_erasing || (player.seat().is_some() && self.contest_seat(id).is_none()),
            is_withdrawn,
        }
    }

    /// The player's seat, if it is in one of the contest's games.
    pub(in crate::lobby) fn contest_seat(&self, id: PlayerId) -> Option<(RoomId, Seat)> {
        self.roster
            .get(id)?
            .seat()
            .filter(|&(room, _)| self.contests.owns(&self.rooms[room].lineup))
    }

    /// For a connection that has just become this player.
    pub(in crate::lobby) fn remind_of_contest(&self, id: PlayerId) {
        if let (Some(info), Some(entry)) = (self.contests.info(), self.contests.entry(id)) {
            self.roster.send(
                id,
                match entry.state.is_withdrawn {
                    true => ContestEvent::Withdrawn(info.id, Withdrawal::Earlier),
                    false => ContestEvent::Rejoined(info.id),
                },
            );
        }
    }
}
