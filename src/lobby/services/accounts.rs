//! Registered players, names and codes. An account changes here only after the store has changed it,
//! except that what the host says of a name, a pupil or a claim holds at once.

use std::collections::HashMap;
use std::net::IpAddr;

use futures::FutureExt;
use rand::Rng;
use tracing::{debug, info};

use crate::games::LadderRow;
use crate::lobby::player::Player;
use crate::lobby::reply::{Completion, Failure, Handled, Reply};
use crate::lobby::roster::Roster;
use crate::lobby::shares::{Asker, Registrations};
use crate::lobby::status::require;
use crate::message::{AccountEvent, Event, HostAction};
use crate::model::{Code, Name, NameKey, PlayerId};
use crate::store::{Account, Store, StoreError, WriteReply};
use crate::text::Refusal;

/// Every account is held in memory, and anyone can make one.
const MAX_ACCOUNTS: usize = 100_000;

/// What the store has been asked to do to an account.
pub enum AccountChange {
    Save(Account, Edit),
    /// The action is the answer for a host who asked.
    Erase(Option<HostAction>),
}

/// Why an account is saved.
pub enum Edit {
    Register(Code),
    Rename,
    Recode(Code),
}

/// The accounts as the store has them, and the changes that it has yet to confirm.
#[derive(Default)]
pub struct Accounts {
    registered: HashMap<PlayerId, Account>,
    /// Accounts that the store is working on. Each has one change under way at most.
    changing: HashMap<PlayerId, ChangeKind>,
    /// Guests whose leaving did not yet fit in the store's queue.
    departed: Vec<PlayerId>,
    store: Option<Store>,
}

#[derive(PartialEq)]
enum ChangeKind {
    Saving,
    Erasing,
}

impl Accounts {
    pub fn new(stored: Vec<(PlayerId, Account)>, store: Option<Store>) -> Self {
        Self { registered: stored.into_iter().collect(), store, ..Self::default() }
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

    /// Whether it is the code that their account has, and so lasts.
    pub fn is_code_of(&self, id: PlayerId, code: Code) -> bool {
        self.registered.get(&id).is_some_and(|account| account.code == code.hash())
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

    /// A ladder's row with its player's name, unless that is a guest who has left.
    pub fn name_row(&self, roster: &Roster, row: &LadderRow<PlayerId>) -> Option<LadderRow<Name>> {
        let LadderRow { rank, who, record } = *row;
        Some(LadderRow { rank, who: self.name_of(roster, who)?.clone(), record })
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

    /// Puts a registered player on the roster, if they are not on it, with the code that they came by.
    pub fn make_present(&self, roster: &mut Roster, id: PlayerId, code: Code, address: IpAddr) {
        if let (None, Some(account)) = (roster.get(id), self.registered.get(&id)) {
            let player = Player::new(id, account.name.clone(), code, address);
            roster
                .add(id, Player { name_locked: account.name_locked, has_own_name: true, ..player });
        }
        roster[id].code = code;
        roster[id].earlier_code = None;
        roster[id].is_dismissed = false;
    }

    pub fn has_room_for(&self, more: usize) -> bool {
        self.count() + more <= MAX_ACCOUNTS
    }

    /// Registers a new pupil, with a code that nobody is ever told. The caller must save the account.
    pub fn add_pupil(
        &mut self,
        roster: &mut Roster,
        name: Name,
        key: &NameKey,
        rng: &mut impl Rng,
    ) -> (PlayerId, Account) {
        let id = roster.new_id();
        let account = Account { name, code: roster.new_code(rng).hash(), name_locked: false };
        roster.claim_key(id, key, account.code);
        self.registered.insert(id, account.clone());
        (id, account)
    }

    /// Gives anyone who is here or registered a new code at once, and the old one ends.
    pub fn replace_code(
        &mut self,
        roster: &mut Roster,
        id: PlayerId,
        code: Code,
    ) -> Option<WriteReply> {
        let Some(account) = self.registered.get_mut(&id) else {
            roster.change_code(id, roster[id].code_hash(), code.hash());
            return None;
        };
        roster.change_code(id, account.code, code.hash());
        account.code = code.hash();
        Some(self.store.as_ref()?.save_code(id, code.hash()))
    }

    /// The name must be unclaimed.
    pub fn rename(&mut self, roster: &mut Roster, player: PlayerId, name: Name) -> Handled {
        debug!(player = player.0, %name, "renaming");
        match self.registered.get(&player) {
            Some(account) => {
                let account = Account { name, name_locked: false, ..*account };
                self.save(roster, player, account, Edit::Rename)
            }
            None => Ok(self.adopt(roster, player, name, Edit::Rename)),
        }
    }

    /// For the host. The name must be unclaimed, and the caller must save it. Returns the old one.
    pub fn give_name(
        &mut self,
        roster: &mut Roster,
        player: PlayerId,
        name: &Name,
    ) -> Result<Name, Refusal> {
        let old = self.name_of(roster, player).cloned().ok_or(Refusal::NoSuchPlayer)?;
        debug!(player = player.0, %name, "renaming");
        if let Some(account) = self.registered.get_mut(&player) {
            roster.free_identity(player, &old, account.code);
            roster.claim_identity(player, name, account.code);
            account.name = name.clone();
            account.name_locked = true;
        }
        if let Some(present) = roster.get(player) {
            roster.change_identity(player, name.clone(), present.code);
            roster[player].name_locked = true;
            roster.send(player, AccountEvent::NamedByHost(name.clone()));
        }
        Ok(old)
    }

    pub fn register(
        &mut self,
        roster: &mut Roster,
        asker: &Asker,
        shares: &mut Registrations,
    ) -> Handled {
        self.store()?;
        let me = asker.player;
        if !self.is_registered(me) {
            require(self.has_room_for(1), Refusal::StoreFull)?;
            shares.spend(asker, |id| self.is_registered(id) || self.is_changing(id))?;
        }
        let Player { code, name_locked, .. } = roster[me];
        let account = Account { name: roster[me].name.clone(), code: code.hash(), name_locked };
        self.save(roster, me, account, Edit::Register(code))
    }

    pub fn recode(&mut self, roster: &mut Roster, name: &NameKey, rng: &mut impl Rng) -> Handled {
        let (player, _) = self.registered_as(roster, name)?;
        let code = roster.new_code(rng);
        let account = Account { code: code.hash(), ..self.registered[&player].clone() };
        self.save(roster, player, account, Edit::Recode(code))
    }

    /// Saves a registered player's list of those whom they ignore, and then answers.
    pub fn save_ignoring(&self, roster: &Roster, player: PlayerId, answer: Event) -> Reply {
        let store = if self.is_registered(player) { self.store.as_ref() } else { None };
        let others = roster.ignores.of(player);
        Reply::after_saving(store, |store| store.save_ignoring(player, others), |_| answer)
    }

    /// Asks the store to keep `account`, whose name and code nobody else can take meanwhile.
    fn save(
        &mut self,
        roster: &mut Roster,
        player: PlayerId,
        account: Account,
        edit: Edit,
    ) -> Handled {
        self.require_settled(player)?;
        let job = self.store()?.save_account(player, account.clone());
        roster.claim_identity(player, &account.name, account.code);
        self.changing.insert(player, ChangeKind::Saving);
        roster.mark(player);
        Ok(after(job, player, AccountChange::Save(account, edit)))
    }

    /// Makes an edit to the player, if they are here, and answers whoever asked for it.
    fn adopt(&self, roster: &mut Roster, player: PlayerId, name: Name, edit: Edit) -> Reply {
        if let Some(present) = roster.get(player) {
            let code = if let Edit::Recode(code) = edit { code } else { present.code };
            roster.change_identity(player, name.clone(), code);
        }
        match edit {
            Edit::Register(code) => {
                let answer = AccountEvent::Registered(name, code).into();
                if roster.ignores.of(player).is_empty() {
                    return Reply::Now(vec![answer]);
                }
                self.save_ignoring(roster, player, answer)
            }
            Edit::Rename => Reply::with(AccountEvent::Named(name)),
            Edit::Recode(code) => {
                roster.end_lesson_code(player);
                roster.send(player, AccountEvent::Recoded(code));
                let in_use = roster.is_connected(player);
                Reply::with(HostAction::Recoded { name, code, in_use })
            }
        }
    }

    /// Asks the store to delete a player's record, and their account if they have one.
    pub fn erase(&mut self, player: PlayerId, action: Option<HostAction>) -> Handled {
        self.require_settled(player)?;
        let job = self.store()?.erase(player);
        self.note_erasing(player);
        Ok(after(job, player, AccountChange::Erase(action)))
    }

    /// For accounts that the store is erasing as part of another job. Each needs [`Self::finish`].
    pub fn note_erasing(&mut self, player: PlayerId) {
        self.changing.insert(player, ChangeKind::Erasing);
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
            AccountChange::Save(account, edit) => {
                let guest = || (roster[player].name.clone(), roster[player].code.hash());
                let old = self
                    .registered
                    .get(&player)
                    .map_or_else(guest, |old| (old.name.clone(), old.code));
                let new = (account.name.clone(), account.code);
                let (kept, freed) = if result.is_ok() { (new, old) } else { (old, new) };
                roster.free_identity(player, &freed.0, freed.1);
                roster.claim_identity(player, &kept.0, kept.1);
                result.map_err(Failure::NotSaved)?;
                info!(player = player.0, "account saved");
                self.registered.insert(player, account);
                Ok(self.adopt(roster, player, kept.0, edit))
            }
            AccountChange::Erase(action) => {
                result.map_err(Failure::NotSaved)?;
                info!(player = player.0, "record deleted");
                if let Some(account) = self.registered.remove(&player) {
                    roster.free_identity(player, &account.name, account.code);
                }
                if roster.get(player).is_some() {
                    roster.start_afresh(player, rng);
                    roster.send(player, AccountEvent::Forgotten);
                    roster.send(player, AccountEvent::Named(roster[player].name.clone()));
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

fn after(job: WriteReply, player: PlayerId, change: AccountChange) -> Reply {
    Reply::Later(
        job.map(move |result| Completion::Account(player, change, result.map(drop))).boxed(),
    )
}
