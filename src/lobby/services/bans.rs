//! Who the host is, and which addresses are banned.

use std::collections::{BTreeMap, HashSet};
use std::net::IpAddr;
use std::time::Duration;

use tokio::time::Instant;
use tracing::{info, warn};

use crate::lobby::reply::{Handled, Reply};
use crate::lobby::shares::{Asker, Tries};
use crate::message::{Event, HostAction, HostEvent, ListLength, Listing};
use crate::model::{ConnId, HostKey, Name};
use crate::store::{Store, StoreReply};
use crate::text::Refusal;

/// The host's key, the connections that have given it, and the bans.
pub struct Moderation {
    key: HostKey,
    /// Connections, not players: a code alone never makes anyone the host.
    hosts: HashSet<ConnId>,
    /// Each with when it ends, unless it is for good. Some may have ended.
    bans: BTreeMap<IpAddr, Option<Instant>>,
    store: Option<Store>,
}

impl Moderation {
    pub fn new(key: HostKey, bans: &[(IpAddr, Option<i64>)], store: Option<Store>) -> Self {
        // A stored time too far off to reckon with is as good as never.
        let end = |left: i64| Instant::now().checked_add(Duration::from_secs(left.max(0) as u64));
        let bans = bans.iter().map(|&(address, left)| (address, left.and_then(end)));
        Self { key, hosts: HashSet::new(), bans: bans.collect(), store }
    }

    pub fn is_host(&self, conn: ConnId) -> bool {
        self.hosts.contains(&conn)
    }

    pub fn is_banned(&self, address: IpAddr) -> bool {
        self.bans.get(&address).is_some_and(|end| end.is_none_or(|end| Instant::now() < end))
    }

    pub fn bans(&self) -> Listing<(IpAddr, Option<Duration>)> {
        let in_force = self.bans.iter().filter(|&(&address, _)| self.is_banned(address));
        let rows = in_force.map(|(&address, end)| (address, end.map(|end| end - Instant::now())));
        Listing {
            shown: rows.clone().take(ListLength::Short.rows()).collect(),
            total: rows.count(),
        }
    }

    pub fn unlock(
        &mut self,
        asker: &Asker,
        name: &Name,
        key: &HostKey,
        tries: &mut Tries,
    ) -> Handled {
        let address = asker.address;
        self.try_key(address, Some((asker, name)), key, tries)?;
        info!(%name, %address, "became the host");
        self.hosts.insert(asker.conn);
        Ok(Reply::with(Event::Host(HostEvent::Unlocked)))
    }

    /// `player` is whoever is trying, unless it is a download.
    pub fn try_key(
        &self,
        address: IpAddr,
        player: Option<(&Asker, &Name)>,
        key: &HostKey,
        tries: &mut Tries,
    ) -> Result<(), Refusal> {
        let (asker, name) = player.unzip();
        if !tries.may_try_key(address, asker) {
            return Err(Refusal::ManyWrongKeys);
        }
        if !self.key.is_opened_by(key) {
            warn!(name = name.map(Name::as_str), %address, "wrong host key");
            tries.note_wrong_key(address, asker);
            return Err(Refusal::WrongKey);
        }
        Ok(())
    }

    pub fn connection_closed(&mut self, conn: ConnId) {
        self.hosts.remove(&conn);
    }

    /// The caller must expel those who are there.
    pub fn ban(&mut self, address: IpAddr, minutes: Option<u32>) -> Reply {
        let length = minutes.map(|minutes| Duration::from_mins(minutes.into()));
        self.bans.insert(address, length.map(|length| Instant::now() + length));
        let job = self.store.as_ref().map(|store| store.ban(address, length));
        once_saved(job, move |saved| HostAction::Banned { address, minutes, saved })
    }

    pub fn unban(&mut self, address: IpAddr) -> Handled {
        if !self.is_banned(address) {
            return Err(Refusal::NotBanned.into());
        }
        self.bans.remove(&address);
        let job = self.store.as_ref().map(|store| store.unban(address));
        Ok(once_saved(job, move |saved| HostAction::Unbanned { address, saved }))
    }

    #[cfg(test)]
    pub fn audit(&self, roster: &crate::lobby::roster::Roster) {
        assert!(
            self.hosts.iter().all(|&conn| roster.connected_as(conn).is_some()),
            "a host is left"
        );
    }
}

/// The change is in force whether or not `job` works: keeping order cannot wait for a disk.
fn once_saved(
    job: Option<StoreReply<()>>,
    did: impl FnOnce(bool) -> HostAction + Send + 'static,
) -> Reply {
    match job {
        Some(job) => Reply::when_ready(async move { Ok(did(job.await.is_ok())) }),
        None => Reply::with(did(false)),
    }
}
