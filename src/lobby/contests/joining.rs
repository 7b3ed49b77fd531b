//! Entering and leaving a contest, and keeping it told of its entrants.

use std::net::IpAddr;

use tracing::info;

use super::Row;
use crate::formats::ContestState;
use crate::lobby::Lobby;
use crate::lobby::player::Player;
use crate::lobby::reply::{Handled, Reply};
use crate::message::{ContestCommand, ContestEvent, EntrantState, Origin, RoomCommand, Withdrawal};
use crate::model::{Cause, Outcome, PlayerId, RoomId, Seat};
use crate::text::Refusal;

/// After the start a row stays to the end, so one address may leave only this many behind. That is
/// more than a class that has lost its network.
const MOST_DESERTED: usize = 64;
/// A game that keeps a contest waiting is stopped after the time of this many of the contest's moves.
const TURNS_TO_FINISH: u32 = 4;

impl Lobby {
    pub(in crate::lobby) fn join_contest(&mut self, me: PlayerId) -> Handled {
        let is_new = !self.contests.has_row(me);
        let contest = self.contests.active_mut()?;
        let most = contest.info.plan.format.rules().most_entrants;
        let is_late = contest.info.state != ContestState::Open;
        let rows = contest.row_count();
        if is_new && is_late && self.deserted_rows(self.roster[me].address) >= MOST_DESERTED {
            return Err(Refusal::ManyEntries.into());
        }
        if is_new && !self.make_room(rows + 1, most) {
            return Err(Refusal::ContestFull { most }.into());
        }
        self.enter(me);
        self.make_way_for_contest(me);
        Ok(Reply::DONE)
    }

    /// The rows from that address whose players are not connected.
    fn deserted_rows(&self, address: IpAddr) -> usize {
        let Some(contest) = &self.contests.current else { return 0 };
        let absent = contest.rows.iter().filter(|(_, row)| row.told.conn.is_none());
        let addresses =
            absent.map(|(&id, _)| &self.roster[id].address).chain(&contest.forgotten_addresses);
        addresses.filter(|&&theirs| theirs == address).count()
    }

    /// Returns whether `wanted` rows fit in `most`. Before the start, if it would then be so, the
    /// latest to have entered and dropped give up their places.
    pub(super) fn make_room(&mut self, wanted: usize, most: usize) -> bool {
        let open = self.contests.current.iter().filter(|c| c.info.state == ContestState::Open);
        let rows = open.flat_map(|contest| &contest.rows);
        let absent = rows.filter(|(_, row)| row.told.conn.is_none());
        let mut giving_way = Vec::from_iter(absent.map(|(&id, row)| (row.number, id)));
        giving_way.sort_by(|a, b| b.cmp(a));
        giving_way.truncate(wanted.saturating_sub(most));
        let fits = wanted - giving_way.len() <= most;
        if fits {
            for (_, id) in giving_way {
                self.withdraw(id, Withdrawal::Earlier);
            }
        }
        fits
    }

    /// For a guest who is resuming as `them`. Someone whom `start all` entered before they could
    /// type their code must not be shut out for it.
    pub(in crate::lobby) fn hand_entry_over(&mut self, guest: PlayerId, them: PlayerId) {
        let may_pass = self.contests.is_entrant(guest)
            && !self.accounts.is_registered(guest)
            && !self.contests.has_row(them)
            && !self.contests.is_barred(them)
            && self.require_free(them).is_ok();
        if may_pass
            && let Some(contest) = &mut self.contests.current
            && let Some(row) = contest.rows.remove(&guest)
        {
            contest.rows.insert(them, row);
            if let Some(owed) = contest.owed.remove(&guest) {
                contest.owed.insert(them, owed);
            }
        }
        self.withdraw(guest, Withdrawal::Own);
    }

    /// The caller has checked that there is a contest, and that the player may enter it.
    pub(super) fn enter(&mut self, id: PlayerId) {
        let state = self.entrant_state(id);
        let Some(contest) = &mut self.contests.current else { return };
        self.roster.send(id, ContestEvent::Joined(contest.info.id));
        self.roster.mark(id);
        let team = contest.smallest_team();
        if let Some(row) = contest.rows.get_mut(&id) {
            row.is_withdrawn = false;
            row.team = row.team.or(team);
            return;
        }
        let number = contest.row_count();
        let told = EntrantState { team, ..state };
        contest.handle.send(ContestCommand::Entrant(number, told.clone()));
        contest.rows.insert(id, Row::new(number, told));
        // They may drop before their first game, and will need it to come back.
        self.remind_of_code(id);
    }

    /// Ends all that could keep someone who is in the running from their next game. A game against
    /// another person is played out, but on the contest's clock.
    pub(super) fn make_way_for_contest(&mut self, id: PlayerId) {
        if !self.contests.is_in_the_running(id) {
            return;
        }
        self.stop_waiting(id);
        let (Some((room, _)), Some(contest)) = (self.roster[id].seat(), self.contests.info())
        else {
            return;
        };
        let room = &self.rooms[room];
        let services = &self.contests.services;
        if room.lineup.contest.is_some() {
            return;
        }
        if !room.lineup.spec.is_between_people() {
            room.handle.send(RoomCommand::End(Outcome::void(Cause::Stopped)));
        } else if let Some(turn) = contest.plan.times(services.settings).turn {
            let longest = services.grace.max(turn * TURNS_TO_FINISH);
            room.handle.send(RoomCommand::Hasten { turn, longest });
        }
    }

    /// Does nothing unless the player is an entrant.
    pub(in crate::lobby) fn withdraw(&mut self, id: PlayerId, why: Withdrawal) {
        if !self.contests.is_entrant(id) {
            return;
        }
        if let Some((room, seat)) = self.contest_seat(id) {
            let cause = if why == Withdrawal::ByHost { Cause::Removed } else { Cause::Resigned };
            self.rooms[room].handle.send(RoomCommand::Forfeit(seat, cause));
        }
        let Some(contest) = &mut self.contests.current else { return };
        info!(player = id.0, ?why, "withdrawn");
        self.roster.send(id, ContestEvent::Withdrawn(contest.info.id, why));
        self.roster.mark(id);
        if contest.info.state == ContestState::Open {
            contest.remove_row(id);
        } else if let Some(row) = contest.rows.get_mut(&id) {
            row.is_withdrawn = true;
        }
    }

    /// For a player whose record has been deleted, or was not theirs. The row stays, with no name.
    pub(in crate::lobby) fn give_up_row(&mut self, id: PlayerId) {
        self.contests.owe_nothing_to(id);
        self.withdraw(id, Withdrawal::Own);
        if let Some(contest) = &mut self.contests.current
            && let Some(row) = contest.rows.remove(&id)
        {
            contest.forgotten_addresses.push(self.roster[id].address);
            contest.handle.send(ContestCommand::Forget(row.number));
        }
    }

    /// Tells the contest of any change in an entrant's name, connection, availability or
    /// withdrawal.
    pub(in crate::lobby) fn update_entrant(&mut self, id: PlayerId) {
        if !self.contests.has_row(id) {
            return;
        }
        let state = self.entrant_state(id);
        if let Some(contest) = &mut self.contests.current
            && let Some(row) = contest.rows.get_mut(&id)
            && row.told != state
        {
            row.told = state.clone();
            contest.handle.send(ContestCommand::Entrant(row.number, state));
        }
    }

    pub(in crate::lobby) fn entrant_state(&self, id: PlayerId) -> EntrantState {
        let player = &self.roster[id];
        let is_erasing = self.accounts.is_erasing(id);
        let Player { address, browser, first_visit, .. } = *player;
        EntrantState {
            player: id,
            name: (!is_erasing).then(|| player.name.clone()),
            conn: player.conn(),
            last_heard: player.mailbox.as_ref().map(|mailbox| mailbox.last_heard.clone()),
            is_busy: is_erasing || (player.seat().is_some() && self.contest_seat(id).is_none()),
            is_withdrawn: self.contests.row(id).is_some_and(|row| row.is_withdrawn),
            is_barred: self.contests.is_barred(id),
            guest_code: (!self.accounts.is_registered(id)).then(|| player.code_hash()),
            team: self.contests.row(id).and_then(|row| row.team),
            origin: Origin { address, browser, first_visit, is_pupil: self.classes.is_pupil(id) },
        }
    }

    /// The player's seat, if it is in one of the contest's games.
    pub(in crate::lobby) fn contest_seat(&self, id: PlayerId) -> Option<(RoomId, Seat)> {
        let (room, seat) = self.roster.get(id)?.seat()?;
        self.contests.owns(&self.rooms[room].lineup).then_some((room, seat))
    }

    /// For a connection that has just become this player.
    pub(in crate::lobby) fn remind_of_contest(&self, id: PlayerId) {
        if let (Some(info), Some(row)) = (self.contests.info(), self.contests.row(id)) {
            let reminder = if self.contests.is_barred(id) {
                ContestEvent::Withdrawn(info.id, Withdrawal::ByHost)
            } else if row.is_withdrawn {
                ContestEvent::Withdrawn(info.id, Withdrawal::Earlier)
            } else {
                ContestEvent::Rejoined(info.id)
            };
            self.roster.send(id, reminder);
        }
    }
}
