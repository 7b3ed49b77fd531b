//! Registered players, names and codes. An account changes here only after the store has changed it.

use std::collections::HashMap;
use std::net::IpAddr;

use futures::FutureExt;
use rand::Rng;
use tracing::info;

use super::throttle::{MINUTE, Throttle, WRONG_TRIES};
use crate::config::Config;
use crate::lobby::player::Player;
use crate::lobby::reply::{Completion, Failure, Handled, Reply};
use crate::lobby::roster::Roster;
use crate::message::{AccountEvent, HostAction};
use crate::model::{Code, Name, NameKey, PlayerId};
use crate::store::{Account, Store, StoreError, StoreReply};
use crate::text::Refusal;

/// Every account is held in memory, and anyone can make one.
const MAX_ACCOUNTS: usize = 100_000;

/// New accounts in an hour, for each connection that an address may have.
const ACCOUNTS_PER_CONNECTION: u32 = 4;

/// What the store has been asked to do to an account.
pub enum AccountChange {
    /// Registers or renames. The event is the answer if that works.
    Save(Account, AccountEvent),
    /// The action is the answer for a host who asked.
    Erase(Option<HostAction>),
}

/// The accounts as the store has them, and the changes that it has yet to confirm.
pub struct Accounts {
    registered: HashMap<PlayerId, Account>,
    /// Accounts that the store is working on. Each has one change under way at most.
    changing: HashMap<PlayerId, ChangeKind>,
    /// Guests whose leaving did not yet fit in the store's queue.
    departed: Vec<PlayerId>,
    registrations: Throttle,
    wrong_codes: Throttle,
    store: Option<Store>,
}

#[derive(PartialEq)]
enum ChangeKind {
    Saving,
    Erasing,
}

impl Accounts {
    pub fn new(config: &Config, stored: Vec<(PlayerId, Account)>, store: Option<Store>) -> Self {
        let per_address = config.limits.connections_per_address;
        let hourly = per_address.map(|limit| limit.saturating_mul(ACCOUNTS_PER_CONNECTION));
        Self {
            registered: stored.into_iter().collect(),
            changing: HashMap::new(),
            departed: Vec::new(),
            registrations: Throttle::new(hourly, 60 * MINUTE),
            wrong_codes: Throttle::new(Some(WRONG_TRIES), MINUTE),
            store,
        }
    }

    pub fn store(&self) -> Result<&Store, Refusal> {
        self.store.as_ref().ok_or(Refusal::NoStore)
    }

    pub fn count(&self) -> usize {
        self.registered.len()
    }

    pub fn is_registered(&self, id: PlayerId) -> bool {
        self.registered.contains_key(&id)
    }

    pub fn is_changing(&self, id: PlayerId) -> bool {
        self.changing.contains_key(&id)
    }

    pub fn is_erasing(&self, id: PlayerId) -> bool {
        self.changing.get(&id) == Some(&ChangeKind::Erasing)
    }

    pub fn require_settled(&self, id: PlayerId) -> Result<(), Failure> {
        if self.is_changing(id) { Err(Failure::AccountBusy) } else { Ok(()) }
    }

    /// The name of someone who is here or registered.
    pub fn name_of<'a>(&'a self, roster: &'a Roster, id: PlayerId) -> Option<&'a Name> {
        let registered = || self.registered.get(&id).map(|account| &account.name);
        roster.get(id).map(|player| &player.name).or_else(registered)
    }

    /// Someone who is here or registered, with the name as they spell it.
    pub fn find(&self, roster: &Roster, name: &NameKey) -> Result<(PlayerId, Name), Refusal> {
        let found = roster.owner(name).and_then(|id| Some((id, self.name_of(roster, id)?.clone())));
        found.ok_or(Refusal::NoSuchPlayer)
    }

    pub fn registered_as(
        &self,
        roster: &Roster,
        name: &NameKey,
    ) -> Result<(PlayerId, Name), Refusal> {
        self.store()?;
        let found = self.find(roster, name).ok();
        found.filter(|&(id, _)| self.is_registered(id)).ok_or(Refusal::NotRegistered)
    }

    /// Whose code this is. A wrong one counts against `address`.
    pub fn check_code(
        &mut self,
        roster: &Roster,
        address: IpAddr,
        code: Option<Code>,
    ) -> Result<(PlayerId, Code), Refusal> {
        if self.wrong_codes.is_shut(address) {
            return Err(Refusal::ManyWrongCodes);
        }
        code.and_then(|code| Some((roster.holder(code)?, code))).ok_or_else(|| {
            self.wrong_codes.spend(address, 1);
            Refusal::WrongCode
        })
    }

    /// Puts a registered player on the roster, if they are not on it.
    pub fn make_present(&self, roster: &mut Roster, id: PlayerId, code: Code, address: IpAddr) {
        if let (None, Some(account)) = (roster.get(id), self.registered.get(&id)) {
            roster.add(id, Player::new(account.name.clone(), code, address));
        }
    }

    pub fn require_unclaimed(
        &self,
        roster: &Roster,
        me: PlayerId,
        name: &Name,
    ) -> Result<(), Refusal> {
        let Some(owner) = roster.names.rival(&name.key(), me) else {
            return Ok(());
        };
        Err(match roster.get(owner) {
            _ if self.is_registered(owner) => Refusal::NameRegistered,
            Some(player) if player.mailbox.is_none() => Refusal::NameHeld,
            _ => Refusal::NameTaken,
        })
    }

    /// The name must be unclaimed.
    pub fn rename(&mut self, roster: &mut Roster, me: PlayerId, name: Name) -> Handled {
        info!(from = %roster[me].name, to = %name, "renaming");
        let answer = AccountEvent::Named(name.clone());
        if self.is_registered(me) {
            return self.save(roster, me, name, answer);
        }
        roster.settle_name(me, name, true);
        Ok(Reply::with(answer))
    }

    pub fn register(&mut self, roster: &mut Roster, me: PlayerId) -> Handled {
        self.store()?;
        if !self.is_registered(me) {
            if self.count() >= MAX_ACCOUNTS {
                return Err(Refusal::StoreFull.into());
            }
            if !self.registrations.spend(roster[me].address, 1) {
                return Err(Refusal::ManyAccounts.into());
            }
        }
        let (name, code) = (roster[me].name.clone(), roster[me].code);
        self.save(roster, me, name.clone(), AccountEvent::Registered(name, code))
    }

    /// Asks the store to keep a player under `name`, which nobody else can take meanwhile.
    fn save(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
        name: Name,
        answer: AccountEvent,
    ) -> Handled {
        self.require_settled(me)?;
        let account = Account { name, code: roster[me].code.hash(), name_locked: false };
        let job = self.store()?.save_account(me, account.clone());
        roster.claim_name(me, &account.name);
        self.changing.insert(me, ChangeKind::Saving);
        Ok(after(job, me, AccountChange::Save(account, answer)))
    }

    /// Asks the store to delete a player's record, and their account if they have one.
    pub fn erase(&mut self, player: PlayerId, action: Option<HostAction>) -> Handled {
        self.require_settled(player)?;
        let job = self.store()?.erase(player);
        self.changing.insert(player, ChangeKind::Erasing);
        Ok(after(job, player, AccountChange::Erase(action)))
    }

    /// Makes the change here too if the store has made it.
    pub fn finish(
        &mut self,
        player: PlayerId,
        change: AccountChange,
        result: Result<(), StoreError>,
        roster: &mut Roster,
        rng: &mut impl Rng,
    ) -> Handled {
        self.changing.remove(&player);
        match change {
            AccountChange::Save(account, answer) => {
                roster.settle_name(player, account.name.clone(), result.is_ok());
                result.map_err(Failure::NotSaved)?;
                info!(name = %account.name, "registered");
                self.registered.insert(player, account);
                Ok(Reply::with(answer))
            }
            AccountChange::Erase(action) => {
                result.map_err(Failure::NotSaved)?;
                info!(name = self.name_of(roster, player).map(Name::as_str), "record deleted");
                let account = self.registered.remove(&player);
                if roster.get(player).is_some() {
                    roster.start_afresh(player, rng);
                    roster.send(player, AccountEvent::Forgotten);
                    roster.send(player, AccountEvent::Named(roster[player].name.clone()));
                } else if let Some(account) = account {
                    roster.free_identity(player, &account.name, account.code);
                }
                Ok(action.map_or(Reply::DONE, Reply::with))
            }
        }
    }

    pub fn drop_guest_record(&mut self, guest: PlayerId) {
        if let Some(store) = &self.store {
            self.departed.push(guest);
            store.guests_left(&mut self.departed);
        }
    }

    /// Every account's name, and how many accounts are changing.
    #[cfg(test)]
    pub fn audit(&self) -> (impl Iterator<Item = (PlayerId, &Name)>, usize) {
        (self.registered.iter().map(|(&id, account)| (id, &account.name)), self.changing.len())
    }
}

fn after(job: StoreReply<()>, player: PlayerId, change: AccountChange) -> Reply {
    Reply::Later(job.map(move |result| Completion::Account(player, change, result)).boxed())
}
