//! Joining, leaving, and coming back with a code.

use tracing::info;

use super::player::Player;
use super::{Handled, Lobby, Reply};
use crate::message::{
    AccountEvent, Departure, Event, Farewell, GameEvent, Mailbox, MatchmakingEvent, RoomCommand,
};
use crate::model::{Cause, Code, ConnId, PlayerId};
use crate::text::Dismissal;

impl Lobby {
    /// Makes an admitted connection a new guest.
    pub(super) fn join(&mut self, mailbox: Mailbox) {
        let Some(address) = self.limits.address_of(mailbox.conn) else {
            return;
        };
        // A handshake may take a while, and the ban may have come since admission.
        if self.moderation.is_banned(address) {
            self.limits.turned_away(address, Dismissal::Banned);
            return mailbox.send(Event::Bye(Farewell::Dismissed(Dismissal::Banned)));
        }
        let me = self.roster.add_guest(address, &mut self.rng);
        let name = &self.roster[me].name;
        info!(conn = mailbox.conn.0, %address, %name, "connected");
        mailbox.send(AccountEvent::Welcome(name.clone()));
        self.pause.iter().for_each(|pause| mailbox.send(Event::Paused(pause.clone())));
        mailbox.send(Event::Done);
        self.roster.connect(me, mailbox, address);
    }

    pub(super) fn leave(&mut self, conn: ConnId, departure: Departure) {
        let Some(me) = self.roster.connected_as(conn) else {
            // It never joined, or it was kicked or replaced.
            return self.limits.release(conn);
        };
        if let Some((room, seat)) = self.roster[me].seat() {
            let (address, held) = (self.roster[me].address, self.roster.held());
            self.rooms[room].handle.send(match departure {
                Departure::Dropped if self.limits.hold_seat(address, held) => {
                    RoomCommand::Detach(seat)
                }
                Departure::Dropped => RoomCommand::Forfeit(seat, Cause::Dropped),
                Departure::Quit => RoomCommand::Forfeit(seat, Cause::Quit),
            });
        }
        self.disconnect(me, None);
        self.retire_if_done(me);
    }

    /// Sends a player away on the host's command.
    pub(super) fn expel(&mut self, player: PlayerId, farewell: Farewell) {
        if let Some((room, seat)) = self.roster[player].seat() {
            self.rooms[room].handle.send(RoomCommand::Forfeit(seat, Cause::Removed));
        }
        self.disconnect(player, Some(farewell));
        self.retire_if_done(player);
    }

    /// Makes the connection of `me` the player whose code this is, in their game if they have one.
    pub(super) fn resume(&mut self, me: PlayerId, code: Option<Code>) -> Handled {
        let address = self.roster[me].address;
        let (them, code) = self.accounts.check_code(&self.roster, address, code)?;
        if them != me {
            self.require_free(me)?;
            self.accounts.make_present(&mut self.roster, them, code, address);
            self.disconnect(them, Some(Farewell::Replaced));
            self.stop_waiting_and_watching(me);
            if let Some(mailbox) = self.roster.disconnect(me) {
                info!(conn = mailbox.conn.0, name = %self.roster[them].name, "resumed");
                self.roster.connect(them, mailbox, address);
            }
            self.retire_if_done(me);
        }
        let player = &self.roster[them];
        self.roster.send(them, AccountEvent::Named(player.name.clone()));
        if let (Some((room, seat)), Some(mailbox)) = (player.seat(), &player.mailbox) {
            mailbox.send(self.rooms[room].seating(Some(seat)));
            self.rooms[room].handle.send(RoomCommand::Attach(seat, mailbox.clone()));
        }
        Ok(Reply::DONE)
    }

    /// Parts a player from their connection, if they have one. Their seat is not touched.
    fn disconnect(&mut self, player: PlayerId, farewell: Option<Farewell>) {
        self.rooms.stop_watching(&mut self.roster, player);
        let mailbox = self.roster.disconnect(player);
        self.matchmaking.withdraw(&mut self.roster, player);
        let Some(mailbox) = mailbox else {
            return;
        };
        self.limits.release(mailbox.conn);
        self.moderation.connection_closed(mailbox.conn);
        info!(conn = mailbox.conn.0, name = %self.roster[player].name, "disconnected");
        if let Some(farewell) = farewell {
            mailbox.send(Event::Bye(farewell));
        }
    }

    /// Ends all that a player is waiting for or watching, and tells them so.
    pub(super) fn stop_waiting_and_watching(&mut self, player: PlayerId) {
        if self.roster[player].wait().is_some() {
            self.roster.send(player, MatchmakingEvent::Cancelled);
        }
        self.matchmaking.withdraw(&mut self.roster, player);
        if self.rooms.stop_watching(&mut self.roster, player) {
            self.roster.send(player, GameEvent::StoppedWatching);
        }
    }

    /// Lets go of a player once no connection, game or job of the store's refers to them.
    pub(super) fn retire_if_done(&mut self, id: PlayerId) {
        let in_use = |player: &Player| player.mailbox.is_some() || player.seat().is_some();
        if self.roster.get(id).is_some_and(in_use) || self.accounts.is_changing(id) {
            return;
        }
        let is_guest = !self.accounts.is_registered(id);
        self.chat.player_left(id, is_guest);
        if let Some(guest) = self.roster.remove(id).filter(|_| is_guest) {
            self.roster.free_identity(id, &guest.name, guest.code.hash());
            if guest.last.is_some() {
                self.accounts.drop_guest_record(id);
            }
        }
    }
}
