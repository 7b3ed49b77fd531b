//! Names and accounts. An account changes here only after the store has changed it.

use tracing::info;

use super::{Handled, Lobby};
use crate::message::{AccountEvent, Event, HostAction};
use crate::model::{Name, NameKey, PlayerId};
use crate::store::Account;
use crate::text::Refusal;

/// Every account is held in memory, and anyone can make one.
const MAX_ACCOUNTS: usize = 100_000;

impl Lobby {
    /// One change to an account at a time.
    pub(super) fn require_settled(&self, player: PlayerId) -> Result<(), Refusal> {
        match self.roster.saving.contains(&player) {
            true => Err(Refusal::StoreFailed),
            false => Ok(()),
        }
    }

    pub(super) fn rename(&mut self, me: PlayerId, name: Name) -> Handled {
        if let Some(owner) = self.roster.owner(&name.key()).filter(|&owner| owner != me) {
            return Err(match self.roster.get(owner) {
                _ if self.roster.is_registered(owner) => Refusal::NameRegistered,
                Some(player) if player.mailbox.is_none() => Refusal::NameHeld,
                _ => Refusal::NameTaken,
            });
        }
        self.require_free(me)?;
        self.spend_line(me)?;
        info!(from = %self.roster[me].name, to = %name, "renaming");
        let event = Event::Account(AccountEvent::Named(name.clone()));
        if self.roster.is_registered(me) {
            return self.save_account(me, name, event);
        }
        self.roster.settle_name(me, name, true);
        self.reply(me, event)
    }

    pub(super) fn register(&mut self, me: PlayerId) -> Handled {
        self.store()?;
        if !self.roster.is_registered(me) {
            if self.roster.registered() >= MAX_ACCOUNTS {
                return Err(Refusal::StoreFull);
            }
            if !self.gate.accounts.spend(self.roster[me].address, 1) {
                return Err(Refusal::ManyAccounts);
            }
        }
        let (name, code) = (self.roster[me].name.clone(), self.roster[me].code);
        self.save_account(
            me,
            name.clone(),
            Event::Account(AccountEvent::Registered(Box::new((name, code)))),
        )
    }

    /// Stores a player's account under `name`, and only then sends `done`.
    fn save_account(&mut self, me: PlayerId, name: Name, done: Event) -> Handled {
        self.require_settled(me)?;
        let account = Account { name, code: self.roster[me].code.hash() };
        let answer = self.store()?.save_account(me, account.clone());
        self.roster.claim_name(me, &account.name);
        self.roster.saving.insert(me);
        self.later(me, answer, move |lobby, saved| {
            lobby.roster.saving.remove(&me);
            lobby.roster.settle_name(me, account.name.clone(), saved.is_some());
            if saved.is_some() {
                info!(name = %account.name, "registered");
                lobby.roster.save_account(me, account);
            }
            lobby.retire_if_done(me);
            saved.map(|()| vec![done]).ok_or(Refusal::StoreFailed)
        })
    }

    pub(super) fn forget(&mut self, me: PlayerId, confirmed: bool) -> Handled {
        self.store()?;
        self.require_free(me)?;
        if !confirmed {
            self.roster.send(me, Event::Account(AccountEvent::ForgetWarning));
            return self.reply(me, Event::Confirm);
        }
        self.erase(me, me, Vec::new())
    }

    pub(super) fn release(&mut self, host: PlayerId, name: &NameKey) -> Handled {
        self.store()?;
        let account = self.roster.known(name).ok().filter(|&(id, _)| self.roster.is_registered(id));
        let (owner, name) = account.ok_or(Refusal::NotRegistered)?;
        if self.roster.get(owner).is_some() {
            self.require_free(owner).or(Err(Refusal::Busy))?;
        }
        self.erase(host, owner, vec![HostAction::Released(name).into()])
    }

    /// Deletes the record of `player`, who is absent or free, and then sends `done` to `asker`.
    fn erase(&mut self, asker: PlayerId, player: PlayerId, done: Vec<Event>) -> Handled {
        self.require_settled(player)?;
        let answer = self.store()?.erase(player);
        if self.roster.get(player).is_some() {
            self.stand_down(player);
        }
        self.roster.saving.insert(player);
        self.later(asker, answer, move |lobby, erased| {
            lobby.roster.saving.remove(&player);
            if erased.is_some() {
                info!(name = lobby.roster.name_of(player).map(Name::as_str), "record deleted");
                if let Some(name) = lobby.roster.erase(player, &mut lobby.rng) {
                    lobby.roster.send(player, Event::Account(AccountEvent::Forgotten));
                    lobby.roster.send(player, Event::Account(AccountEvent::Named(name)));
                }
            }
            lobby.retire_if_done(player);
            erased.map(|()| done).ok_or(Refusal::StoreFailed)
        })
    }
}
