//! Which addresses the host has banned.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use tokio::time::Instant;

use crate::lobby::reply::{Handled, Reply};
use crate::lobby::status::require;
use crate::message::{HostAction, ListLength, Listing};
use crate::store::Store;
use crate::text::Refusal;

/// A change is in force at once: keeping order cannot wait for a disk.
pub struct Bans {
    /// Each with when it ends, unless it is for good. Some may have ended.
    bans: BTreeMap<IpAddr, Option<Instant>>,
    store: Option<Store>,
}

impl Bans {
    pub fn new(bans: &[(IpAddr, Option<i64>)], store: Option<Store>) -> Self {
        // A stored time too far off to reckon with is as good as never.
        let end = |left: i64| Instant::now().checked_add(Duration::from_secs(left.max(0) as u64));
        let bans = bans.iter().map(|&(address, left)| (address, left.and_then(end)));
        Self { bans: bans.collect(), store }
    }

    pub fn has(&self, address: IpAddr) -> bool {
        self.bans.get(&address).is_some_and(|end| end.is_none_or(|end| Instant::now() < end))
    }

    pub fn list(&self) -> Listing<(IpAddr, Option<Duration>)> {
        let in_force = self.bans.iter().filter(|&(&address, _)| self.has(address));
        let rows = in_force.map(|(&address, end)| (address, end.map(|end| end - Instant::now())));
        Listing {
            shown: rows.clone().take(ListLength::Short.rows()).collect(),
            total: rows.count(),
        }
    }

    /// The caller must expel those who are there.
    pub fn add(&mut self, address: IpAddr, minutes: Option<u32>) -> Reply {
        let length = minutes.map(|minutes| Duration::from_mins(minutes.into()));
        self.bans.insert(address, length.map(|length| Instant::now() + length));
        let answer = move |saved| match minutes {
            Some(minutes) => HostAction::BannedFor { address, minutes, saved },
            None => HostAction::Banned { address, saved },
        };
        Reply::after_saving(self.store.as_ref(), |store| store.ban(address, length), answer)
    }

    pub fn lift(&mut self, address: IpAddr) -> Handled {
        require(self.has(address), Refusal::NotBanned)?;
        self.bans.remove(&address);
        let answer = move |saved| HostAction::Unbanned { address, saved };
        Ok(Reply::after_saving(self.store.as_ref(), |store| store.unban(address), answer))
    }
}
