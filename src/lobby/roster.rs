//! Who is here and who is registered, and the ways to look them up.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::net::IpAddr;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use rand::Rng;

use super::allowance::Allowance;
use crate::games::Kind;
use crate::message::{Ending, Event, Mailbox};
use crate::model::{Code, CodeHash, ConnId, Name, NameKey, PlayerId, RoomId, Seat};
use crate::store::Account;
use crate::text::Refusal;

/// Someone who is connected, or whose seat or account is still being seen to.
pub struct Player {
    pub name: Name,
    pub code: Code,
    pub address: IpAddr,
    pub mailbox: Option<Mailbox>,
    /// Belongs to the connection: a code alone never makes anyone the host.
    pub is_host: bool,
    pub seat: Option<(RoomId, Seat)>,
    pub watching: Option<RoomId>,
    pub wait: Option<Wait>,
    pub last: Option<LastGame>,
    pub chat: Allowance,
    pub ignoring: BTreeSet<PlayerId>,
}

impl Player {
    /// The game that this player is in, or is watching.
    pub fn room(&self) -> Option<RoomId> {
        self.seat.map(|(room, _)| room).or(self.watching)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Queue(Kind),
    Rematch,
}

pub struct LastGame {
    pub ending: Arc<Ending>,
    pub seat: Seat,
    /// Everyone who played, in the order of their seats.
    pub people: Arc<[PlayerId]>,
    /// How often this player has asked for a rematch of it.
    pub offers: u8,
}

#[derive(Default)]
pub struct Roster {
    players: BTreeMap<PlayerId, Box<Player>>,
    accounts: HashMap<PlayerId, Account>,
    /// These two cover both players and accounts.
    names: HashMap<NameKey, PlayerId>,
    codes: HashMap<CodeHash, PlayerId>,
    connections: HashMap<ConnId, PlayerId>,
    /// Apart from the players, so that a registered one stays muted on coming back.
    pub muted: HashSet<PlayerId>,
    /// Those whose account the store is changing.
    pub saving: HashSet<PlayerId>,
    last_id: i64,
}

impl Index<PlayerId> for Roster {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[&id]
    }
}

impl IndexMut<PlayerId> for Roster {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        self.players.get_mut(&id).expect("the lobby holds ids only of present players")
    }
}

impl Roster {
    pub fn new(accounts: Vec<(PlayerId, Account)>, last_id: i64) -> Self {
        let mut roster = Self { last_id, ..Self::default() };
        for (id, account) in accounts {
            roster.names.insert(account.name.key(), id);
            roster.codes.insert(account.code, id);
            roster.accounts.insert(id, account);
        }
        roster
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id).map(|player| &**player)
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (PlayerId, &Player)> {
        self.players.iter().map(|(&id, player)| (id, &**player))
    }

    /// Those who came later than `id`, oldest first.
    pub fn after(&self, id: PlayerId) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.players.range(PlayerId(id.0 + 1)..).map(|(&id, player)| (id, &**player))
    }

    pub fn send(&self, id: PlayerId, event: Event) {
        if let Some(mailbox) = self.get(id).and_then(|player| player.mailbox.as_ref()) {
            mailbox.send(event);
        }
    }

    pub fn connected(&self) -> usize {
        self.connections.len()
    }

    /// Players without a connection.
    pub fn held(&self) -> usize {
        self.players.len() - self.connections.len()
    }

    pub fn registered(&self) -> usize {
        self.accounts.len()
    }

    pub fn is_registered(&self, id: PlayerId) -> bool {
        self.accounts.contains_key(&id)
    }

    pub fn connected_as(&self, conn: ConnId) -> Option<PlayerId> {
        self.connections.get(&conn).copied()
    }

    pub fn mailbox_of(&self, conn: ConnId) -> Option<&Mailbox> {
        self[self.connected_as(conn)?].mailbox.as_ref()
    }

    /// Whoever has that name, here or not.
    pub fn owner(&self, name: &NameKey) -> Option<PlayerId> {
        self.names.get(name).copied()
    }

    pub fn name_of(&self, id: PlayerId) -> Option<&Name> {
        let registered = || self.accounts.get(&id).map(|account| &account.name);
        self.get(id).map(|player| &player.name).or_else(registered)
    }

    /// Someone who is here or registered.
    pub fn known(&self, name: &NameKey) -> Result<(PlayerId, Name), Refusal> {
        let found = self.owner(name).and_then(|id| Some((id, self.name_of(id)?.clone())));
        found.ok_or(Refusal::NoSuchPlayer)
    }

    /// Someone who is here, other than `me`.
    pub fn other(&self, me: PlayerId, name: &NameKey) -> Result<PlayerId, Refusal> {
        match self.owner(name).filter(|&id| self.get(id).is_some()) {
            None => Err(Refusal::NoSuchPlayer),
            Some(id) if id == me => Err(Refusal::Yourself),
            Some(id) => Ok(id),
        }
    }

    pub fn holder(&self, code: Code) -> Option<PlayerId> {
        self.codes.get(&code.hash()).copied()
    }

    /// Adds a new guest, not yet connected.
    pub fn add_guest(&mut self, address: IpAddr, rng: &mut impl Rng) -> PlayerId {
        self.last_id += 1;
        let id = PlayerId(self.last_id);
        let (name, code) = self.new_identity(id, rng);
        self.add(id, name, code, address);
        id
    }

    /// Makes a registered player present, if they are not.
    pub fn wake(&mut self, id: PlayerId, code: Code, address: IpAddr) {
        if let (None, Some(account)) = (self.get(id), self.accounts.get(&id)) {
            self.add(id, account.name.clone(), code, address);
        }
    }

    fn add(&mut self, id: PlayerId, name: Name, code: Code, address: IpAddr) {
        let player = Player {
            name,
            code,
            address,
            mailbox: None,
            is_host: false,
            seat: None,
            watching: None,
            wait: None,
            last: None,
            chat: Allowance::default(),
            ignoring: BTreeSet::new(),
        };
        self.players.insert(id, Box::new(player));
    }

    /// A free name and code, claimed for `id`. The names get longer only in a crowd.
    fn new_identity(&mut self, id: PlayerId, rng: &mut impl Rng) -> (Name, Code) {
        // This leaves most names free, so that a try or two is enough in any crowd.
        let mut highest = (self.names.len() as u32 / 8).max(9);
        loop {
            let (name, code) = (Name::random(rng, highest), Code::random(rng));
            if self.owner(&name.key()).is_none() && self.holder(code).is_none() {
                self.names.insert(name.key(), id);
                self.codes.insert(code.hash(), id);
                return (name, code);
            }
            highest = highest.saturating_mul(2);
        }
    }

    pub fn connect(&mut self, id: PlayerId, mailbox: Mailbox, address: IpAddr) {
        self.connections.insert(mailbox.conn, id);
        (self[id].mailbox, self[id].address) = (Some(mailbox), address);
    }

    pub fn disconnect(&mut self, id: PlayerId) -> Option<Mailbox> {
        self[id].is_host = false;
        let mailbox = self[id].mailbox.take()?;
        self.connections.remove(&mailbox.conn);
        Some(mailbox)
    }

    /// Takes a player away. A guest's name and code go too.
    pub fn remove(&mut self, id: PlayerId) {
        if let Some(player) = self.players.remove(&id)
            && !self.is_registered(id)
        {
            self.free(id, &player.name, player.code.hash());
        }
    }

    /// Keeps `name` for `id` alongside the present one, until [`Self::settle_name`].
    pub fn claim_name(&mut self, id: PlayerId, name: &Name) {
        self.names.insert(name.key(), id);
    }

    /// Of a player's present name and a claimed one, keeps one and frees the other.
    pub fn settle_name(&mut self, id: PlayerId, claimed: Name, adopt: bool) {
        let unused = match adopt {
            true => std::mem::replace(&mut self[id].name, claimed),
            false => claimed,
        };
        self.names.remove(&unused.key());
        self.names.insert(self[id].name.key(), id);
    }

    pub fn save_account(&mut self, id: PlayerId, account: Account) {
        self.accounts.insert(id, account);
    }

    /// Deletes an account. Its player, if present, goes on as a guest: returns their new name.
    pub fn erase(&mut self, id: PlayerId, rng: &mut impl Rng) -> Option<Name> {
        let account = self.accounts.remove(&id);
        let Some((old_name, old_code)) = self.get(id).map(|p| (p.name.clone(), p.code)) else {
            if let Some(account) = account {
                self.free(id, &account.name, account.code);
            }
            return None;
        };
        (self[id].name, self[id].code) = self.new_identity(id, rng);
        self[id].last = None;
        self.names.remove(&old_name.key());
        self.codes.remove(&old_code.hash());
        Some(self[id].name.clone())
    }

    fn free(&mut self, id: PlayerId, name: &Name, code: CodeHash) {
        self.names.remove(&name.key());
        self.codes.remove(&code);
        self.muted.remove(&id);
    }

    /// Checks that the lookups hold exactly the players and the accounts.
    #[cfg(test)]
    pub fn audit(&self) {
        let ids = BTreeSet::from_iter(self.players.keys().chain(self.accounts.keys()));
        assert_eq!(self.codes.len(), ids.len(), "a code was lost or left behind");
        let names = ids.len()..=ids.len() + self.saving.len();
        assert!(names.contains(&self.names.len()), "a name was lost or left behind");
        for &id in ids {
            assert_eq!(self.owner(&self.name_of(id).unwrap().key()), Some(id));
        }
        let linked = self.iter().filter_map(|(id, p)| Some((p.mailbox.as_ref()?.conn, id)));
        assert_eq!(self.connections, linked.collect());
        assert!(self.muted.iter().all(|&id| self.name_of(id).is_some()));
    }
}
