//! Joining and leaving.

use tokio::time::Instant;
use tracing::info;

use super::Lobby;
use super::player::{Keep, Player};
use super::services::{Leaver, REMEMBERED_FOR};
use super::shares::{SeatNeed, SeatShare};
use crate::message::{
    AccountEvent, Audience, ClassEvent, ContestEvent, Departure, Event, Farewell, GameEvent,
    Holding, Mailbox, MatchmakingEvent, Occupant, RoomCommand, Withdrawal,
};
use crate::model::{Cause, ConnId, Outcome, PlayerId, RoomId, Seat};
use crate::text::{Dismissal, Lang};

impl Lobby {
    /// Makes an admitted connection a new guest.
    pub(super) fn join(&mut self, mailbox: Mailbox, lang: Option<Lang>) {
        let Some(admitted) = self.limits.admitted(mailbox.conn) else { return };
        let address = admitted.address;
        // A handshake may take a while, and the ban may have come since admission.
        if self.bans.has(address) {
            self.limits.turned_away(address, Dismissal::Banned);
            return mailbox.send(Event::Bye(Farewell::Dismissed(Dismissal::Banned)));
        }
        let me = self.roster.add_guest(address, lang, &mut self.rng);
        info!(conn = mailbox.conn.0, %address, player = me.0, "connected");
        mailbox.send(AccountEvent::Welcome(self.roster[me].name.clone()));
        if let Some(pause) = &self.pause {
            mailbox.send(Event::Paused(pause.clone()));
        }
        if let Some(contest) = self.contests.info() {
            mailbox.send(ContestEvent::Announced(contest.clone(), Audience::Newcomer));
        }
        if let Some(contest) = self.contests.lately_interrupted() {
            mailbox.send(ContestEvent::Interrupted(contest));
        }
        if let Some(class) = self.classes.open_name() {
            mailbox.send(ClassEvent::Opened(class.clone()));
        }
        for (ruleset, name) in self.matchmaking.first_in_queues(&self.roster) {
            mailbox.send(MatchmakingEvent::OtherWaits(ruleset, name));
        }
        let conn = mailbox.conn;
        self.roster.connect(me, mailbox, address);
        if self.limits.connections_from(address) == 1
            && let Some(leaver) = self.recent.leavers.take(&address)
        {
            self.take_over_from(leaver, me);
        }
        self.answered.push(conn);
    }

    /// What was held against the last player at an address passes to the next, who is alone there
    /// and so most likely the same person.
    fn take_over_from(&mut self, leaver: Leaver, guest: PlayerId) {
        let player = &mut self.roster[guest];
        player.first_visit = leaver.first_visit;
        player.no_naming_until = leaver.no_naming_until;
        if leaver.muted && !self.is_on_web(guest) {
            self.chat.pass_mute_to(&mut self.roster, guest);
        }
        let is_gone = self.accounts.name_of(&self.roster, leaver.player).is_none();
        let mut ignores = std::mem::take(&mut self.roster.ignores);
        ignores.follow(leaver.player, guest, is_gone, |id| self.has_left(id));
        self.roster.ignores = ignores;
    }

    pub(super) fn leave(&mut self, conn: ConnId, departure: Departure) {
        let Some(me) = self.roster.connected_as(conn) else {
            // It never joined, or it was kicked or replaced.
            return self.limits.release(conn);
        };
        let is_live = self.live.has(conn);
        if departure == Departure::Dropped && !self.roster.is_projector(me) {
            let keep = match self.roster[me].seat() {
                _ if is_live => Keep::Later,
                Some(_) if self.accounts.is_registered(me) => Keep::Later,
                Some(_) => Keep::Briefly,
                None => Keep::No,
            };
            self.roster.set_keep(me, keep);
        }
        match (departure, self.roster[me].seat()) {
            (Departure::Dropped, Some((room, seat))) => self.hold_seat(me, room, seat, is_live),
            (Departure::Dropped, None) => {}
            (Departure::Quit, _) => {
                self.forfeit(me, Cause::Quit);
                if !self.contests.has_played_all(me) {
                    self.withdraw(me, Withdrawal::Own);
                }
            }
        }
        self.disconnect(me, None);
    }

    fn hold_seat(&mut self, me: PlayerId, room: RoomId, seat: Seat, is_live: bool) {
        // A contest's seats are as many as its entrants, and take nothing from an address's share.
        if self.contest_seat(me).is_some() {
            return self.rooms[room].handle.send(RoomCommand::Detach(seat, Holding::Briefly));
        }
        let roster = &self.roster;
        let need = |id: PlayerId| {
            let occupants =
                roster[id].seat().into_iter().flat_map(|(room, _)| &*self.rooms[room].occupants);
            match occupants.filter_map(Occupant::person).find(|&other| other != id) {
                None => SeatNeed::Solo,
                Some(other) if roster[other].mailbox.is_none() => SeatNeed::Deserted,
                Some(_) => SeatNeed::OpponentWaits,
            }
        };
        match self.shares.seats.hold(roster[me].address, me, roster[me].arrived.elapsed(), need) {
            SeatShare::Held => {}
            SeatShare::HeldInsteadOf(other) => self.forfeit(other, Cause::Dropped),
            SeatShare::Refused => return self.forfeit(me, Cause::Dropped),
        }
        let holding = if is_live { Holding::Patiently } else { Holding::Briefly };
        self.rooms[room].handle.send(RoomCommand::Detach(seat, holding));
    }

    /// Does nothing if the player is in no game.
    fn forfeit(&self, player: PlayerId, cause: Cause) {
        if let Some((room, seat)) = self.roster[player].seat() {
            self.rooms[room].handle.send(RoomCommand::Forfeit(seat, cause));
        }
    }

    /// Ends the player's game with no result, if they are in one that is no contest's.
    pub(super) fn void_friendly_game(&self, player: PlayerId) {
        if let (Some((room, _)), None) = (self.roster[player].seat(), self.contest_seat(player)) {
            self.rooms[room].handle.send(RoomCommand::End(Outcome::void(Cause::Removed)));
        }
    }

    /// Sends a player away on the host's command.
    pub(super) fn expel(&mut self, player: PlayerId, farewell: Farewell) {
        self.stop_keeping(player);
        self.forfeit(player, Cause::Removed);
        self.disconnect(player, Some(farewell));
        self.withdraw(player, Withdrawal::ByHost);
    }

    /// Parts a player from their connection, if they have one. Their seat is not touched.
    pub(super) fn disconnect(&mut self, player: PlayerId, farewell: Option<Farewell>) {
        self.rooms.stop_watching(&mut self.roster, player);
        let mailbox = self.roster.disconnect(player);
        self.matchmaking.withdraw(&mut self.roster, player);
        let Some(mailbox) = mailbox else {
            return;
        };
        self.limits.release(mailbox.conn);
        self.host_keys.connection_closed(mailbox.conn);
        self.shares.coach.connection_closed(mailbox.conn);
        self.shares.tries.connection_closed(mailbox.conn);
        self.live.remove(mailbox.conn);
        self.claims.remove(mailbox.conn);
        self.recent.note_name(player, &self.roster[player]);
        if farewell != Some(Farewell::Replaced) {
            let Player { address, first_visit, name_locked, no_naming_until, .. } =
                self.roster[player];
            // A registered player's lock stays with their account.
            let is_locked_guest = name_locked && !self.accounts.is_registered(player);
            let no_naming_until =
                is_locked_guest.then(|| Instant::now() + REMEMBERED_FOR).or(no_naming_until);
            let muted = self.chat.is_muted(player);
            let leaver = Leaver { player, first_visit, muted, no_naming_until };
            self.recent.leavers.restart(address, leaver);
        }
        info!(conn = mailbox.conn.0, player = player.0, "disconnected");
        if let Some(farewell) = farewell {
            mailbox.send(Event::Bye(farewell));
        }
    }

    /// Ends all that a player is waiting for, and tells them so.
    pub(super) fn stop_waiting(&mut self, player: PlayerId) {
        if self.roster[player].wait().is_some() {
            self.roster.send(player, MatchmakingEvent::Cancelled);
        }
        self.matchmaking.withdraw(&mut self.roster, player);
    }

    pub(super) fn stop_waiting_and_watching(&mut self, player: PlayerId) {
        self.stop_waiting(player);
        if self.rooms.stop_watching(&mut self.roster, player) {
            self.roster.send(player, GameEvent::StoppedWatching);
        }
    }

    /// Lets go of a player once no connection, game, contest or job of the store's refers to them.
    pub(super) fn retire_if_done(&mut self, id: PlayerId) {
        let in_use = |player: &Player| player.mailbox.is_some() || player.seat().is_some();
        if self.roster.get(id).is_some_and(in_use)
            || self.accounts.is_changing(id)
            || self.contests.has_row(id)
        {
            return;
        }
        match self.roster.get(id).map(|player| player.keep) {
            Some(Keep::Later | Keep::Briefly) => return self.keep_absent(id),
            Some(Keep::Absent) => return,
            Some(Keep::No) | None => {}
        }
        let is_guest = !self.accounts.is_registered(id);
        if is_guest && self.roster.get(id).is_some() && self.contests.hold_for_continuing(id) {
            return self.roster.set_keep(id, Keep::Absent);
        }
        self.contests.owe_nothing_to(id);
        self.friends.player_left(id);
        self.chat.player_left(id, is_guest);
        if self.classes.is_pupil(id) && !self.classes.is_claimed(id) {
            self.roster.end_lesson_code(id);
        }
        if is_guest {
            self.shares.messages.guest_left(id);
            self.roster.ignores.remove(id);
            self.drop_claims_to(|_, them| them == id);
        }
        if let Some(guest) = self.roster.remove(id)
            && is_guest
        {
            self.roster.free_identity(id, &guest.name, guest.code_hash());
            if guest.has_played {
                self.accounts.drop_guest_record(id);
            }
        }
    }
}
