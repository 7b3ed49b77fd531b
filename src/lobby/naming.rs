//! Names: a player's choice of their own, and the host's `rename` and `release` of anyone's.
//!
//! The host's name is looked for by its spelling first: among the players, then in the last
//! contest's table, then in the store. Only after those does one that looks alike do, so that a
//! command meant for an impostor who has left misses the real player.

use futures::FutureExt;
use tokio::time::Instant;

use super::shares::Asker;
use super::status::require;
use super::{Completion, Handled, Lobby, Reply};
use crate::message::{AccountEvent, Action, HostAction};
use crate::model::{Code, Name, NameKey, PlayerId};
use crate::text::Refusal;

impl Lobby {
    /// Someone who was told that their name needs its code may well type that in the same place.
    pub(super) fn choose_name(&mut self, asker: &Asker, typed: &str) -> Handled {
        let me = asker.player;
        let name = Name::parse(typed);
        // What can be no name is never shown, and is too long to search through for free.
        let codes = match &name {
            Ok(name) => Code::all_in(name.as_str()),
            Err(_) => Vec::from_iter(Code::parse(typed)),
        };
        self.note_codes_sent(asker, &codes);
        if let Some(code) = codes.into_iter().find(|&code| self.roster.holder(code).is_some()) {
            return self.resume(asker, Some(code));
        }
        let name = name?;
        self.permit(me, Action::Name)?;
        if !self.is_host(me) {
            let must_wait = self.roster[me].no_naming_until.is_some_and(|end| Instant::now() < end);
            require(!must_wait, Refusal::NameLockedHere)?;
            require(!name.is_for_hosts(), Refusal::HostsName)?;
        }
        self.require_fit_to_show(asker, &name)?;
        self.require_no_mistyped_code(asker, &name)?;
        self.require_unclaimed(me, &name)?;
        self.shares.messages.spend_on_name(me)?;
        self.recent.note_name(me, &self.roster[me]);
        self.mark_claimants();
        self.accounts.rename(&mut self.roster, me, name)
    }

    fn require_unclaimed(&self, player: PlayerId, name: &Name) -> Result<(), Refusal> {
        let Some(owner) = self.roster.names.rival(&name.key(), player) else { return Ok(()) };
        Err(match self.roster.get(owner) {
            _ if self.accounts.is_registered(owner) => Refusal::NameRegistered,
            Some(guest) if guest.mailbox.is_none() => Refusal::NameHeld,
            _ => Refusal::NameTaken,
        })
    }

    fn require_fit_to_show(&mut self, asker: &Asker, name: &Name) -> Result<(), Refusal> {
        self.chat.require_clean(name.as_str())?;
        self.require_no_secret(asker, name.as_str())
    }

    pub(super) fn rename(&mut self, host: &Asker, name: NameKey, new: Name) -> Handled {
        self.require_fit_to_show(host, &new)?;
        match self.roster.names.exact_owner(&name) {
            Some(player) => self.rename_player(player, new),
            None => self.look_in_records(name, Some(new)),
        }
    }

    pub(super) fn release(&mut self, name: NameKey) -> Handled {
        match self.roster.names.exact_owner(&name) {
            Some(player) if self.accounts.is_registered(player) => self.release_account(&name),
            Some(guest) if self.contests.has_row(guest) => {
                self.relabel(self.roster[guest].name.clone(), None)
            }
            _ => self.look_in_records(name, None),
        }
    }

    /// `new` is `None` for `release`.
    fn look_in_records(&mut self, name: NameKey, new: Option<Name>) -> Handled {
        if let Some(old) = self.contests.name_in_previous(|shown| *shown == name) {
            return self.relabel(old, new);
        }
        match self.accounts.store() {
            Ok(store) => {
                let job = store.stored_name(name.clone());
                let done = |stored| Completion::StoredName { name, new, stored };
                Ok(Reply::Later(job.map(done).boxed()))
            }
            Err(_) => self.finish_looking(name, new, None),
        }
    }

    /// The second half of that, with what the store has found.
    pub(super) fn finish_looking(
        &mut self,
        name: NameKey,
        new: Option<Name>,
        stored: Option<Name>,
    ) -> Handled {
        let alike = || self.contests.name_in_previous(|shown| shown.looks_like(&name));
        match (stored.or_else(alike), new) {
            (Some(old), new) => self.relabel(old, new),
            (None, Some(new)) => {
                let (player, _) = self.accounts.find(&self.roster, &name)?;
                self.rename_player(player, new)
            }
            (None, None) => self.release_account(&name),
        }
    }

    /// It holds at once, whatever the store does, since the name may be on the wall.
    fn rename_player(&mut self, player: PlayerId, new: Name) -> Handled {
        self.accounts.require_settled(player)?;
        self.require_unclaimed(player, &new)?;
        self.roster.get(player).inspect(|present| self.recent.note_name(player, present));
        let old = self.accounts.give_name(&mut self.roster, player, &new)?;
        self.contests.rename_in_previous(player, Some(new.clone()));
        self.mark_claimants();
        let action = HostAction::Renamed { old, new: new.clone() };
        let store = self.accounts.store().ok();
        Ok(Reply::after_saving(store, |store| store.rename(player, new), |_| action))
    }

    fn release_account(&mut self, name: &NameKey) -> Handled {
        let (owner, name) = self.accounts.registered_as(&self.roster, name)?;
        if self.roster.get(owner).is_some() {
            self.require_free(owner).or(Err(Refusal::Busy))?;
        }
        self.erase(owner, Some(HostAction::Released { name }))
    }

    /// Changes a name in all tables and stored games, or with `None` takes it off them.
    fn relabel(&mut self, old: Name, new: Option<Name>) -> Handled {
        let key = old.key();
        let owner = self.roster.names.exact_owner(&key);
        if let Some(guest) = owner.filter(|&id| new.is_none() && !self.accounts.is_registered(id)) {
            self.accounts.require_settled(guest)?;
            // Or their next game would store it again.
            self.take_name_from(guest);
        }
        self.contests.relabel_in_previous(&key, new.as_ref());
        let action = match new.clone() {
            Some(new) => HostAction::Renamed { old, new },
            None => HostAction::TookOff { name: old },
        };
        let store = self.accounts.store().ok();
        Ok(Reply::after_saving(store, |store| store.relabel(key, new), |_| action))
    }

    /// Gives a random name to a guest who is not registering.
    pub(super) fn take_name_from(&mut self, guest: PlayerId) {
        self.drop_claims_to(|_, them| them == guest);
        self.recent.note_name(guest, &self.roster[guest]);
        self.roster.give_random_name(guest, &mut self.rng);
        self.roster.send(guest, AccountEvent::Named(self.roster[guest].name.clone()));
    }
}
