//! Who the host is, and which addresses are banned.

use std::collections::{BTreeSet, HashSet};
use std::net::IpAddr;

use tracing::{info, warn};

use super::reports::listing;
use super::throttle::{MINUTE, Throttle, WRONG_TRIES};
use crate::lobby::player::Player;
use crate::lobby::reply::{Handled, Reply};
use crate::lobby::roster::Roster;
use crate::message::{Event, HostAction, HostEvent, Listing};
use crate::model::{ConnId, HostKey, NameKey, PlayerId};
use crate::store::Store;
use crate::text::Refusal;

/// The host's key, the connections that have given it, and the bans.
pub struct Moderation {
    key: HostKey,
    wrong_keys: Throttle,
    /// Connections, not players: a code alone never makes anyone the host.
    hosts: HashSet<ConnId>,
    bans: BTreeSet<IpAddr>,
    store: Option<Store>,
}

impl Moderation {
    pub fn new(key: HostKey, bans: Vec<(IpAddr, Option<i64>)>, store: Option<Store>) -> Self {
        let wrong_keys = Throttle::new(Some(WRONG_TRIES), MINUTE);
        Self {
            key,
            wrong_keys,
            hosts: HashSet::new(),
            bans: bans.into_iter().map(|(address, _)| address).collect(),
            store,
        }
    }

    pub fn is_host(&self, conn: ConnId) -> bool {
        self.hosts.contains(&conn)
    }

    pub fn is_banned(&self, address: IpAddr) -> bool {
        self.bans.contains(&address)
    }

    pub fn bans(&self) -> Listing<IpAddr> {
        listing(self.bans.iter().copied(), self.bans.len())
    }

    pub fn unlock(&mut self, conn: ConnId, player: &Player, key: &HostKey) -> Handled {
        let Player { name, address, .. } = player;
        if self.wrong_keys.is_shut(*address) {
            return Err(Refusal::ManyWrongKeys.into());
        }
        if !self.key.is_opened_by(key) {
            warn!(%name, %address, "wrong host key");
            self.wrong_keys.spend(*address, 1);
            return Err(Refusal::WrongKey.into());
        }
        info!(%name, %address, "became the host");
        self.hosts.insert(conn);
        Ok(Reply::with(Event::Host(HostEvent::Unlocked)))
    }

    pub fn connection_closed(&mut self, conn: ConnId) {
        self.hosts.remove(&conn);
    }

    /// Bans the address of `name`. Returns the players there, whom the caller must expel.
    pub fn ban(
        &mut self,
        roster: &Roster,
        host: PlayerId,
        name: &NameKey,
        confirmed: bool,
    ) -> Result<(Vec<PlayerId>, Reply), Refusal> {
        let address = roster[roster.other(host, name)?].address;
        if address == roster[host].address {
            return Err(Refusal::OwnAddress);
        }
        let there = roster.iter().filter(|(_, player)| player.address == address);
        let there = Vec::from_iter(there.map(|(id, _)| id));
        if there.len() > 1 && !confirmed {
            roster.send(host, Event::Confirm);
            return Err(Refusal::SharedAddress { others: there.len() - 1 });
        }
        self.bans.insert(address);
        Ok((there, self.save(address, true)))
    }

    pub fn unban(&mut self, address: IpAddr) -> Handled {
        match self.bans.remove(&address) {
            true => Ok(self.save(address, false)),
            false => Err(Refusal::NotBanned.into()),
        }
    }

    /// The change is in force whether or not this works: keeping order cannot wait for a disk.
    fn save(&self, address: IpAddr, banned: bool) -> Reply {
        let did = move |saved| HostAction::Ban { address, banned, saved };
        match self
            .store
            .as_ref()
            .map(|store| if banned { store.ban(address, None) } else { store.unban(address) })
        {
            Some(job) => Reply::when_ready(async move { Ok(did(job.await.is_ok())) }),
            None => Reply::with(did(false)),
        }
    }

    #[cfg(test)]
    pub fn audit(&self, roster: &Roster) {
        assert!(
            self.hosts.iter().all(|&conn| roster.connected_as(conn).is_some()),
            "a host is left"
        );
    }
}
