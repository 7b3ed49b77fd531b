//! Who the host is, and the three things that make one so: the key, an invitation and a pass.

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

use rand::Rng;
use tokio::time::Instant;
use tracing::warn;

use crate::lobby::shares::{Asker, Tries};
use crate::model::{Code, ConnId, HostKey, HostPass, unix_time};
use crate::text::Refusal;

pub const INVITATION_LASTS: Duration = Duration::from_mins(2);
const PASS_SECONDS: i64 = 12 * 60 * 60;
/// Of invitations, and of passes. Past that the oldest ends.
const MOST_OPEN: usize = 64;

/// How a try at the key has reached the server.
#[derive(Clone, Copy)]
pub struct Route {
    pub address: IpAddr,
    pub is_this_computer: bool,
    pub is_encrypted: bool,
}

pub struct HostKeys {
    key: HostKey,
    /// Who first sent the key that start-up made across the network, where others could read it.
    /// From then on it is no good over SSH to anyone else.
    exposed_by: Option<IpAddr>,
    /// Each with when it ends. These and the passes are oldest first.
    invitations: VecDeque<(Code, Instant)>,
    pub passes: Vec<HostPass>,
    /// The invitation that waits for whoever starts dugout. It has no time limit, so it works only on
    /// this computer. `None` just after it was used.
    own_invitation: Option<Code>,
    /// Connections, not players: a code alone never makes anyone the host. One that came with a
    /// pass, or was given one, is the host only for as long as that lasts.
    hosts: BTreeMap<ConnId, Option<HostPass>>,
}

impl HostKeys {
    pub fn new(key: HostKey, own_invitation: Code, mut passes: Vec<HostPass>) -> Self {
        passes.retain(|pass| unix_time() < pass.until);
        Self {
            key,
            exposed_by: None,
            invitations: VecDeque::new(),
            passes,
            own_invitation: Some(own_invitation),
            hosts: BTreeMap::new(),
        }
    }

    pub fn is_host(&self, conn: ConnId) -> bool {
        self.hosts.contains_key(&conn)
    }

    pub fn hosts(&self) -> impl Iterator<Item = ConnId> {
        self.hosts.keys().copied()
    }

    /// Whether it is the key that start-up made.
    pub fn is_made_key(&self, code: Code) -> bool {
        self.key.is_code(code)
    }

    /// Whether it is that key, or an open invitation.
    pub fn opens(&self, code: Code) -> bool {
        self.is_made_key(code)
            || self.own_invitation == Some(code)
            || self.invitations.iter().any(|&(open, _)| open == code)
    }

    /// A chosen key is looked for only in a host's own text. It may be a plain word, and a refusal
    /// would tell anyone else that they had guessed it.
    pub fn is_pass_or_own_key_in(&self, text: &str, writer: ConnId) -> bool {
        let is_host = self.is_host(writer);
        if self.passes.is_empty() && !is_host {
            return false;
        }
        let mut parts = text.split(' ').chain([text]).map(HostKey::chosen);
        parts.any(|part| self.pass_for(&part).is_some() || (is_host && part == self.key))
    }

    /// For the key that start-up made.
    pub fn note_key_sent(&mut self, route: Route) {
        if !route.is_this_computer && !route.is_encrypted {
            self.exposed_by.get_or_insert(route.address);
        }
    }

    /// Makes the asker the host.
    pub fn unlock(
        &mut self,
        asker: &Asker,
        route: Route,
        typed: &HostKey,
        tries: &mut Tries,
    ) -> Result<(), Refusal> {
        let is_meant =
            |&(code, until): &(Code, Instant)| typed.is_code(code) && Instant::now() < until;
        if let Some(used) = self.invitations.iter().position(is_meant) {
            self.invitations.remove(used);
        } else if route.is_this_computer
            && self.own_invitation.is_some_and(|code| typed.is_code(code))
        {
            self.own_invitation = None;
        } else {
            self.check(Some(asker), route, typed, tries)?;
        }
        self.hosts.insert(asker.conn, self.pass_for(typed));
        Ok(())
    }

    /// For the key or a pass. There is no `asker` for a download.
    pub fn check(
        &mut self,
        asker: Option<&Asker>,
        route: Route,
        typed: &HostKey,
        tries: &mut Tries,
    ) -> Result<(), Refusal> {
        let address = route.address;
        // Nobody can guess a pass, so others' wrong tries need not keep the host's panel out.
        if self.pass_for(typed).is_some() {
            return Ok(());
        }
        if !tries.may_try_key(address, asker) {
            return Err(Refusal::ManyWrongKeys);
        }
        if !self.key.is_opened_by(typed) {
            warn!(%address, "wrong host key");
            tries.note_wrong_key(address, asker);
            return Err(Refusal::WrongKey);
        }
        if !self.key.was_made() || route.is_this_computer {
            return Ok(());
        }
        if !route.is_encrypted {
            warn!(%address, "the host key was sent from another computer, where it does not work");
            self.note_key_sent(route);
            return Err(Refusal::KeyNotHere);
        }
        match self.exposed_by {
            Some(sender) if sender != address => Err(Refusal::KeyExposed),
            _ => Ok(()),
        }
    }

    pub fn invite(&mut self, rng: &mut impl Rng) -> Code {
        if self.invitations.len() == MOST_OPEN {
            self.invitations.pop_front();
        }
        let code = Code::random(rng);
        self.invitations.push_back((code, Instant::now() + INVITATION_LASTS));
        code
    }

    /// Gives the next, if the last has been used.
    pub fn renew_own_invitation(&mut self, rng: &mut impl Rng) -> Option<Code> {
        if self.own_invitation.is_some() {
            return None;
        }
        self.own_invitation = Some(Code::random(rng));
        self.own_invitation
    }

    /// It takes the place of any that the connection had, so that `lock` leaves none behind.
    pub fn give_pass(&mut self, conn: ConnId, rng: &mut impl Rng) -> String {
        self.end_pass_of(conn);
        if self.passes.len() >= MOST_OPEN {
            self.passes.remove(0);
        }
        let text = format!("{}-{}", Code::random(rng), Code::random(rng));
        let hash = self.key.pass_hash(&HostKey::new(&text));
        let pass = HostPass { hash, until: unix_time() + PASS_SECONDS };
        self.passes.push(pass);
        self.hosts.insert(conn, Some(pass));
        text
    }

    /// Ends a connection's hosting, and its pass. Returns all who are no longer hosts.
    pub fn lock(&mut self, conn: ConnId) -> Vec<ConnId> {
        self.end_pass_of(conn);
        self.hosts.remove(&conn);
        [vec![conn], self.drop_hosts_without_pass()].concat()
    }

    /// Returns those who are no longer hosts.
    pub fn end_overdue(&mut self) -> Vec<ConnId> {
        self.invitations.retain(|&(_, until)| Instant::now() < until);
        self.passes.retain(|pass| unix_time() < pass.until);
        self.drop_hosts_without_pass()
    }

    pub fn connection_closed(&mut self, conn: ConnId) {
        self.hosts.remove(&conn);
    }

    fn end_pass_of(&mut self, conn: ConnId) {
        let ended = self.hosts.get(&conn).copied().flatten();
        self.passes.retain(|&pass| Some(pass) != ended);
    }

    fn pass_for(&self, typed: &HostKey) -> Option<HostPass> {
        let hash = self.key.pass_hash(typed);
        self.passes.iter().copied().find(|pass| pass.hash == hash)
    }

    fn drop_hosts_without_pass(&mut self) -> Vec<ConnId> {
        let has_ended = |pass: HostPass| !self.passes.contains(&pass);
        let ended = self.hosts.extract_if(.., |_, pass| pass.is_some_and(has_ended));
        ended.map(|(conn, _)| conn).collect()
    }
}
