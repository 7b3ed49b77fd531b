//! Coming back: a connection becomes a player whom the lobby knows already.

use tracing::info;

use super::player::Player;
use super::shares::Asker;
use super::status::require;
use super::{Completion, Handled, Lobby, Reply};
use crate::message::{
    AccountEvent, Action, Event, Farewell, GameEvent, RoomCommand, Seen, SignOut,
};
use crate::model::{Code, PlayerId};
use crate::text::Refusal;

impl Lobby {
    /// Makes the asker's connection the player whose code this is.
    pub(super) fn resume(&mut self, asker: &Asker, code: Option<Code>) -> Handled {
        let me = asker.player;
        let Some((them, code)) = code.and_then(|code| Some((self.roster.holder(code)?, code)))
        else {
            let wait = self.shares.tries.note_wrong_code(asker).ok_or(Refusal::WrongCode)?;
            return Ok(Reply::after(wait, Completion::Ready(Err(Refusal::ManyWrongCodes.into()))));
        };
        if them != me {
            self.require_free(me)?;
            self.accounts.make_present(&mut self.roster, them, code, asker.address);
            self.disconnect(them, Some(Farewell::Replaced));
            self.become_player(me, them);
        }
        self.welcome_back(them);
        Ok(Reply::DONE)
    }

    /// Gives the connection of `me`, who is free, to `them`, who is on the roster without one.
    pub(super) fn become_player(&mut self, me: PlayerId, them: PlayerId) {
        if let Some(conn) = self.roster[me].conn() {
            self.claims.remove(conn);
        }
        self.stop_keeping(them);
        self.shares.seats.give_back(self.roster[them].address, them);
        self.stop_waiting_and_watching(me);
        self.hand_games_over(me, them);
        self.hand_entry_over(me, them);
        self.friends.hand_over(me, them);
        // The name that this connection had now leads to the player that it has become.
        self.recent.note_name(them, &self.roster[me]);
        self.roster.move_connection(me, them);
        info!(player = them.0, was = me.0, "resumed");
        if self.chat.was_muted_by_host(me) {
            self.chat.pass_mute_to(&mut self.roster, them);
        }
        self.match_mute_with_browser(them);
    }

    /// Makes whoever is connected as that player a new guest. The player's seat is not touched.
    pub(super) fn sign_out(&mut self, id: PlayerId, why: SignOut) {
        let Some(conn) = self.roster[id].conn() else { return };
        if self.roster.is_projector(id) {
            self.roster.send(id, Event::ProjectorOff);
        }
        self.claims.remove(conn);
        self.stop_waiting_and_watching(id);
        let Player { address, lang, .. } = self.roster[id];
        let guest = self.roster.add_guest(address, lang, &mut self.rng);
        self.roster.move_connection(id, guest);
        info!(player = guest.0, was = id.0, ?why, "signed out");
        self.roster.send(guest, AccountEvent::SignedOut(why, self.roster[id].name.clone()));
        if self.chat.is_muted(id) {
            self.chat.pass_mute_to(&mut self.roster, guest);
        }
        self.welcome_back(guest);
    }

    /// What a guest played before saying who they are goes to their record.
    fn hand_games_over(&mut self, guest: PlayerId, them: PlayerId) {
        if self.accounts.is_registered(guest) || self.accounts.is_erasing(them) {
            return;
        }
        let name = self.roster[them].name.clone();
        let had_row = self.contests.hand_previous_row_over(guest, them, &name);
        let has_played = self.roster[guest].has_played;
        self.roster[them].has_played |= has_played;
        if (has_played || had_row)
            && let Ok(store) = self.accounts.store()
        {
            // If this fails the store tries again, and any later question is answered after it.
            drop(store.merge(guest, them, name));
        }
    }

    /// Tells a connection who it now is, and puts it where that player was.
    pub(super) fn welcome_back(&mut self, id: PlayerId) {
        let player = &self.roster[id];
        let Some(mailbox) = &player.mailbox else { return };
        mailbox.send(AccountEvent::Named(player.name.clone()));
        if self.live.has(mailbox.conn) {
            mailbox.send(self.profile(id));
        }
        self.remind_of_contest(id);
        if let Some((room, seat)) = player.seat() {
            mailbox.send(self.rooms[room].seating(Some(seat)));
            self.rooms[room].handle.send(RoomCommand::Attach(seat, mailbox.clone()));
        } else if let Some(last) = player.last.as_ref().filter(|last| last.seen != Seen::Yes) {
            mailbox.send(GameEvent::Missed(last.ending.clone(), last.seat, last.seen));
        }
    }

    pub(super) fn repeat_ending(&self, me: PlayerId) -> Handled {
        self.require_free(me)?;
        require(!self.contests.owes_ending(me), Refusal::RoundIsOpen)?;
        self.permit(me, Action::Review)?;
        require(self.roster[me].watching().is_none(), Refusal::OnlyWatching)?;
        let last = self.roster[me].last.as_ref().ok_or(Refusal::NoLastGame)?;
        Ok(Reply::with(GameEvent::Missed(last.ending.clone(), last.seat, Seen::Yes)))
    }
}
