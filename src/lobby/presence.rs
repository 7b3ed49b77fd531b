//! Arriving, leaving, and coming back with a code.

use std::net::IpAddr;

use tracing::info;

use super::{Answer, Handled, Lobby};
use crate::message::{
    AccountEvent, Departure, Event, Farewell, Mailbox, MatchmakingEvent, RoomCommand,
};
use crate::model::{Cause, Code, ConnId, Limit, PlayerId};
use crate::text::Refusal;

impl Lobby {
    pub(super) fn arrive(&mut self, mailbox: Mailbox, address: IpAddr) {
        if let Err(dismissal) = self.gate.admit(address, self.roster.connected()) {
            let limit = Limit::behind_dismissal(dismissal);
            info!(%address, limit = limit.key(), "turned away");
            self.gate.count(limit);
            return mailbox.send(Event::Bye(Farewell::Dismissed(dismissal)));
        }
        let me = self.roster.add_guest(address, &mut self.rng);
        let name = &self.roster[me].name;
        info!(conn = mailbox.conn.0, %address, %name, "connected");
        mailbox.send(Event::Account(AccountEvent::Welcome(name.clone())));
        mailbox.send(Event::Done);
        self.roster.connect(me, mailbox, address);
    }

    pub(super) fn leave(&mut self, conn: ConnId, departure: Departure) {
        let Some(me) = self.roster.connected_as(conn) else {
            return;
        };
        let seat = self.roster[me].seat;
        match (departure, seat) {
            (Departure::Dropped, Some((room, seat))) if self.may_hold_seat(me) => {
                self.command(room, RoomCommand::Detach(seat))
            }
            (Departure::Dropped, _) => self.forfeit(me, Cause::Dropped),
            (Departure::Quit, _) => self.forfeit(me, Cause::Quit),
        }
        self.hang_up(me, None);
        self.retire_if_done(me);
    }

    /// Held seats cost memory that no connection pays for, so there are only so many.
    fn may_hold_seat(&mut self, me: PlayerId) -> bool {
        self.roster.held() < self.limits.connections
            && self.gate.held_seats.spend(self.roster[me].address, 1)
    }

    /// Sends a player away on the host's order.
    pub(super) fn expel(&mut self, player: PlayerId, farewell: Farewell) {
        self.forfeit(player, Cause::Removed);
        self.hang_up(player, Some(farewell));
        self.retire_if_done(player);
    }

    pub(super) fn resume(&mut self, me: PlayerId, code: Option<Code>) -> Handled {
        let (address, is_host) = (self.roster[me].address, self.roster[me].is_host);
        if self.gate.codes.is_shut(address) {
            return Err(Refusal::ManyWrongCodes);
        }
        let Some((code, them)) = code.and_then(|code| Some((code, self.roster.holder(code)?)))
        else {
            self.gate.codes.spend(address, 1);
            return Err(Refusal::WrongCode);
        };
        if them != me {
            self.require_free(me)?;
            self.roster.wake(them, code, address);
            self.hang_up(them, Some(Farewell::Replaced));
            self.stand_down(me);
            if let Some(mailbox) = self.roster.disconnect(me) {
                info!(conn = mailbox.conn.0, name = %self.roster[them].name, "resumed");
                self.roster.connect(them, mailbox, address);
            }
            self.roster[them].is_host = is_host;
            self.retire_if_done(me);
        }
        let player = &self.roster[them];
        self.roster.send(them, Event::Account(AccountEvent::Named(player.name.clone())));
        if let (Some((room, seat)), Some(mailbox)) = (player.seat, &player.mailbox) {
            mailbox.send(self.tables[&room].seating(Some(seat)));
            self.command(room, RoomCommand::Attach(seat, mailbox.clone()));
        }
        Ok(Answer::Given)
    }

    fn forfeit(&self, player: PlayerId, cause: Cause) {
        if let Some((room, seat)) = self.roster[player].seat {
            self.command(room, RoomCommand::Forfeit(seat, cause));
        }
    }

    /// Parts a player from their connection, if they have one. Their seat is not touched.
    fn hang_up(&mut self, player: PlayerId, farewell: Option<Farewell>) {
        let mailbox = self.roster.disconnect(player);
        self.end_wait(player);
        self.end_challenges(player);
        let Some(mailbox) = mailbox else {
            return;
        };
        self.unwatch(player, mailbox.conn);
        self.gate.release(self.roster[player].address);
        info!(conn = mailbox.conn.0, name = %self.roster[player].name, "disconnected");
        if let Some(farewell) = farewell {
            mailbox.send(Event::Bye(farewell));
        }
    }

    /// Ends all that a connected player is waiting for or watching, and tells them so.
    pub(super) fn stand_down(&mut self, player: PlayerId) {
        if self.end_wait(player) {
            self.roster.send(player, Event::Matchmaking(MatchmakingEvent::Cancelled));
        }
        self.end_challenges(player);
        // Not watching is as good as having stopped.
        let _ = self.stop_watching(player);
    }

    /// Lets go of a player once no connection, game or job of the store's refers to them.
    pub(super) fn retire_if_done(&mut self, id: PlayerId) {
        let Some(player) = self.roster.get(id) else {
            return;
        };
        if player.mailbox.is_some() || player.seat.is_some() || self.roster.saving.contains(&id) {
            return;
        }
        let has_record = player.last.is_some() && !self.roster.is_registered(id);
        if let Some(store) = self.store.as_ref().filter(|_| has_record) {
            self.departed.push(id);
            store.guests_left(&mut self.departed);
        }
        self.roster.remove(id);
    }
}
