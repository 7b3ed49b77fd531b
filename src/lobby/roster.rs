//! Who is here, and the ways to look them up: by id, connection, name or code.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use foldhash::HashMap;
use rand::Rng;

use super::ignores::IgnoreLists;
use super::name_index::NameIndex;
use super::player::{Keep, Player};
use crate::message::{Event, Mailbox, Occupant, PlayerStatus};
use crate::model::{Code, CodeHash, ConnId, Name, NameKey, PlayerId};
use crate::store::StartupData;
use crate::text::{Lang, Refusal};

/// Every present [`Player`].
#[derive(Default)]
pub struct Roster {
    /// Working out a status looks a player up many times, so this has a quick hash.
    players: HashMap<PlayerId, Box<Player>>,
    /// The same players in order, for going through them the same way every time.
    ids: BTreeSet<PlayerId>,
    connections: HashMap<ConnId, PlayerId>,
    /// These two also cover registered players who are not here, so that nobody is given theirs.
    pub names: NameIndex,
    codes: HashMap<CodeHash, PlayerId>,
    /// A pupil may have a second code, which ends with the lesson, or out of class with the visit.
    pub lesson_codes: HashMap<CodeHash, PlayerId>,
    pub ignores: IgnoreLists,
    /// Those whose connections are projectors. Other players do not see them.
    pub projectors: BTreeSet<PlayerId>,
    /// Those who may have changed since the lobby last [reconciled](super::reconcile).
    marked: BTreeSet<PlayerId>,
    absent: usize,
    last_id: i64,
    /// Of the names that guests are given, unless their browser asks for another.
    lang: Lang,
}

/// For an id that the lobby knows to be present. One from outside must go through [`Roster::get`].
impl Index<PlayerId> for Roster {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[&id]
    }
}

/// Whoever is borrowed to be changed is marked as changed.
impl IndexMut<PlayerId> for Roster {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        self.mark(id);
        self.players.get_mut(&id).expect("the lobby holds ids only of present players")
    }
}

impl Roster {
    pub fn new(stored: &StartupData, lang: Lang) -> Self {
        let mut names = NameIndex::default();
        for (id, account) in &stored.accounts {
            names.insert(&account.name.key(), *id);
        }
        let codes = stored.accounts.iter().map(|(id, account)| (account.code, *id)).collect();
        let ignores = IgnoreLists::new(&stored.ignoring);
        let claims = stored.classes.claims.iter();
        let lesson_codes = claims.filter_map(|(id, claim)| Some((claim.code?, *id))).collect();
        Self {
            names,
            codes,
            lesson_codes,
            ignores,
            last_id: stored.last_player,
            lang,
            ..Self::default()
        }
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id).map(Box::as_ref)
    }

    /// For a change that concerns a player, but is kept somewhere else.
    pub fn mark(&mut self, id: PlayerId) {
        self.marked.insert(id);
    }

    pub fn mark_all(&mut self) {
        self.marked.extend(&self.ids);
    }

    pub fn is_marked(&self, id: PlayerId) -> bool {
        self.marked.contains(&id)
    }

    pub fn next_marked(&mut self) -> Option<PlayerId> {
        self.marked.pop_first()
    }

    pub fn tell_status(&mut self, id: PlayerId, status: Arc<PlayerStatus>) {
        self.send(id, Event::Status(status.clone()));
        self.players.entry(id).and_modify(|player| player.status = Some(status));
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (PlayerId, &Player)> {
        self.ids.iter().map(|&id| (id, &self[id]))
    }

    /// Those who came later than `id`, oldest first.
    pub fn after(&self, id: PlayerId) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.ids.range(PlayerId(id.0 + 1)..).map(|&id| (id, &self[id]))
    }

    /// Without the projectors.
    pub fn connected(&self) -> usize {
        self.connections.len() - self.projectors.len()
    }

    /// Players without a connection, but for the absent.
    pub fn held(&self) -> usize {
        self.players.len() - self.connections.len() - self.absent
    }

    pub fn absent(&self) -> usize {
        self.absent
    }

    pub fn set_keep(&mut self, id: PlayerId, keep: Keep) {
        let before = std::mem::replace(&mut self[id].keep, keep);
        self.absent += usize::from(keep == Keep::Absent);
        self.absent -= usize::from(before == Keep::Absent);
    }

    pub fn is_connected(&self, id: PlayerId) -> bool {
        self.get(id).is_some_and(|player| player.mailbox.is_some())
    }

    pub fn is_projector(&self, id: PlayerId) -> bool {
        self.projectors.contains(&id)
    }

    pub fn connected_as(&self, conn: ConnId) -> Option<PlayerId> {
        self.connections.get(&conn).copied()
    }

    pub fn mailbox_of(&self, conn: ConnId) -> Option<&Mailbox> {
        self[self.connected_as(conn)?].mailbox.as_ref()
    }

    /// Whoever has that name, here or not.
    pub fn owner(&self, name: &NameKey) -> Option<PlayerId> {
        self.names.owner(name)
    }

    /// Whoever has that code, here or not.
    pub fn holder(&self, code: Code) -> Option<PlayerId> {
        let hash = code.hash();
        self.codes.get(&hash).or_else(|| self.lesson_codes.get(&hash)).copied()
    }

    pub fn is_taken(&self, code: CodeHash) -> bool {
        self.codes.contains_key(&code)
    }

    /// Someone who is here, other than `me`.
    pub fn other(&self, me: PlayerId, name: &NameKey) -> Result<PlayerId, Refusal> {
        match self.owner(name).filter(|&id| self.get(id).is_some() && !self.is_projector(id)) {
            None => Err(Refusal::NoSuchPlayer),
            Some(id) if id == me => Err(Refusal::Yourself),
            Some(id) => Ok(id),
        }
    }

    /// The other person in a player's last game, if they are still on the roster.
    pub fn last_opponent_here(&self, me: PlayerId) -> Option<PlayerId> {
        let mut people = self[me].last.as_ref()?.occupants.iter().filter_map(Occupant::person);
        people.find(|&id| id != me && self.get(id).is_some())
    }

    /// The same, if they are connected and free, and have played nothing since.
    pub fn last_opponent(&self, me: PlayerId) -> Option<PlayerId> {
        let id = self.last_opponent_here(me)?;
        let last_room = |player: &Player| player.last.as_ref().map(|last| last.ending.lineup.room);
        let other = &self[id];
        let is_free = other.mailbox.is_some() && other.seat().is_none() && !self.is_projector(id);
        (is_free && last_room(other) == last_room(&self[me])).then_some(id)
    }

    /// Does nothing if the player has no connection.
    pub fn send(&self, id: PlayerId, event: impl Into<Event>) {
        if let Some(mailbox) = self.get(id).and_then(|player| player.mailbox.as_ref()) {
            mailbox.send(event);
        }
    }

    pub fn send_unless_ignored(&self, from: PlayerId, to: PlayerId, event: impl Into<Event>) {
        if !self.ignores.ignores(to, from) {
            self.send(to, event);
        }
    }

    pub fn send_to_all<E: Into<Event>>(&self, event: impl Fn() -> E) {
        for mailbox in self.iter().filter_map(|(_, player)| player.mailbox.as_ref()) {
            mailbox.send(event());
        }
    }

    pub fn new_id(&mut self) -> PlayerId {
        self.last_id += 1;
        PlayerId(self.last_id)
    }

    /// Adds a new guest, not yet connected.
    pub fn add_guest(
        &mut self,
        address: IpAddr,
        lang: Option<Lang>,
        rng: &mut impl Rng,
    ) -> PlayerId {
        let id = self.new_id();
        let (name, code) = self.new_identity(id, lang, rng);
        self.add(id, Player { lang, ..Player::new(id, name, code, address) });
        id
    }

    /// Adds a guest from before a restart, who has no connection and so no address yet.
    pub fn restore_guest(
        &mut self,
        id: PlayerId,
        name: Option<Name>,
        earlier_code: Option<CodeHash>,
        rng: &mut impl Rng,
    ) {
        let name = name.filter(|name| self.names.exact_owner(&name.key()).is_none());
        let has_own_name = name.is_some();
        let name = name.unwrap_or_else(|| self.new_name(id, None, rng));
        let guest = Player::new(id, name, self.new_code(rng), Player::NOWHERE);
        let guest = Player { earlier_code, has_own_name, has_played: true, ..guest };
        self.claim_identity(id, &guest.name, guest.code_hash());
        self.add(id, guest);
        self.mark(id);
    }

    /// The player's name and code must be theirs already.
    pub fn add(&mut self, id: PlayerId, player: Player) {
        self.ids.insert(id);
        self.players.insert(id, Box::new(player));
    }

    /// The name and code stay taken until [`Self::free_identity`].
    pub fn remove(&mut self, id: PlayerId) -> Option<Box<Player>> {
        self.ids.remove(&id);
        self.players.remove(&id)
    }

    pub fn connect(&mut self, id: PlayerId, mailbox: Mailbox, address: IpAddr) {
        self.connections.insert(mailbox.conn, id);
        let player = &mut self[id];
        player.mailbox = Some(mailbox);
        player.address = address;
        player.status = None;
    }

    pub fn disconnect(&mut self, id: PlayerId) -> Option<Mailbox> {
        let mailbox = self[id].mailbox.take()?;
        self.connections.remove(&mailbox.conn);
        self.projectors.remove(&id);
        Some(mailbox)
    }

    /// `to` must have no connection.
    pub fn move_connection(&mut self, from: PlayerId, to: PlayerId) {
        let Player { address, browser, lang, .. } = self[from];
        if let Some(mailbox) = self.disconnect(from) {
            self.connect(to, mailbox, address);
            self[to].browser = browser;
            self[to].lang = lang;
        }
    }

    /// Keeps a name and a code for `id`, beside any that they have.
    pub fn claim_identity(&mut self, id: PlayerId, name: &Name, code: CodeHash) {
        self.claim_key(id, &name.key(), code);
    }

    /// The same, for a caller who has the name's key already.
    pub fn claim_key(&mut self, id: PlayerId, name: &NameKey, code: CodeHash) {
        self.names.insert(name, id);
        self.codes.insert(code, id);
    }

    /// Gives a present player a name and a code that are nobody else's, and frees their old ones.
    pub fn change_identity(&mut self, id: PlayerId, name: Name, code: Code) {
        let old_name = self[id].name.clone();
        let old_code = self[id].code;
        self.names.remove(&old_name.key(), id);
        self.names.insert(&name.key(), id);
        if code != old_code {
            self.change_code(id, self[id].code_hash(), code.hash());
            self[id].earlier_code = None;
        }
        self[id].has_spoken &= name == old_name;
        self[id].has_own_name = true;
        self[id].name = name;
        self[id].code = code;
    }

    pub fn change_code(&mut self, id: PlayerId, old: CodeHash, new: CodeHash) {
        self.codes.remove(&old);
        self.codes.insert(new, id);
    }

    /// Gives a present player a new name and code, and no last game, like a new guest.
    pub fn start_afresh(&mut self, id: PlayerId, rng: &mut impl Rng) {
        let (name, code) = self.new_identity(id, self[id].lang, rng);
        self.change_identity(id, name, code);
        self[id].has_own_name = false;
        self[id].is_dismissed = false;
        self.forget_last_game(id);
    }

    /// The opponent is marked here, since afterwards nothing leads to them, and their rematch is off.
    pub fn forget_last_game(&mut self, id: PlayerId) {
        if let Some(opponent) = self.last_opponent_here(id) {
            self.mark(opponent);
        }
        self[id].last = None;
    }

    pub fn give_random_name(&mut self, id: PlayerId, rng: &mut impl Rng) {
        let name = self.new_name(id, self[id].lang, rng);
        self.change_identity(id, name, self[id].code);
        self[id].has_own_name = false;
    }

    /// Nobody's code.
    pub fn new_code(&self, rng: &mut impl Rng) -> Code {
        loop {
            let code = Code::random(rng);
            if self.holder(code).is_none() {
                return code;
            }
        }
    }

    pub fn free_identity(&mut self, id: PlayerId, name: &Name, code: CodeHash) {
        self.names.remove(&name.key(), id);
        self.codes.remove(&code);
    }

    /// It takes the place of any that they had.
    pub fn give_lesson_code(&mut self, pupil: PlayerId, code: Code) {
        self.end_lesson_code(pupil);
        self.lesson_codes.insert(code.hash(), pupil);
    }

    /// Returns the code, if the pupil had one.
    pub fn end_lesson_code(&mut self, pupil: PlayerId) -> Option<CodeHash> {
        self.lesson_codes.extract_if(|_, &mut id| id == pupil).map(|(code, _)| code).last()
    }

    /// A free name and code, claimed for `id`.
    fn new_identity(
        &mut self,
        id: PlayerId,
        lang: Option<Lang>,
        rng: &mut impl Rng,
    ) -> (Name, Code) {
        let name = self.new_name(id, lang, rng);
        let code = self.new_code(rng);
        self.claim_identity(id, &name, code.hash());
        (name, code)
    }

    /// A name that `id` could have. They get longer only in a crowd.
    fn new_name(&self, id: PlayerId, lang: Option<Lang>, rng: &mut impl Rng) -> Name {
        // This leaves most names free, so that a try or two is enough in any crowd.
        let mut highest = (self.names.len() as u32 / 8).max(9);
        loop {
            let name = Name::random(rng, lang.unwrap_or(self.lang), highest);
            let key = name.key();
            if self.names.exact_owner(&key).is_none() && self.names.rival(&key, id).is_none() {
                return name;
            }
            highest = highest.saturating_mul(2);
        }
    }

    /// Checks that the lookups hold exactly these players, with at most `claims` names and codes more.
    #[cfg(test)]
    pub fn audit(&self, known: &std::collections::BTreeMap<PlayerId, &Name>, claims: usize) {
        self.names.audit();
        for (&id, name) in known {
            assert_eq!(self.owner(&name.key()), Some(id));
        }
        let names = known.len()..=known.len() + claims;
        assert!(names.contains(&self.codes.len()), "a code was lost or left behind");
        assert!(self.ignores.owners().all(|id| known.contains_key(&id)), "an ignore list is left");
        assert!(names.contains(&self.names.len()), "a name was lost or left behind");
        let connected = self.iter().filter_map(|(id, p)| Some((p.mailbox.as_ref()?.conn, id)));
        assert_eq!(self.connections, connected.collect());
    }
}
