//! Keeping a player who has dropped, so that a phone that was locked comes back as itself.
//!
//! A seat or a contest keeps a player anyway. This is for afterwards, and for the lobby: the name,
//! the code, the last game, a guest's record and any mute all stay. An absentee is in no list of
//! who is here.

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

use super::Lobby;
use super::player::Keep;
use crate::config::Config;
use crate::message::Holding;
use crate::model::{PlayTime, PlayerId};

/// Those who are kept, with when each is let go.
pub struct Absentees {
    /// The longest gone first.
    by_address: BTreeMap<IpAddr, VecDeque<(PlayerId, PlayTime)>>,
    /// As many as could be connected, in all and from one address.
    most: usize,
    most_at_an_address: usize,
    grace: Duration,
}

impl Absentees {
    pub fn new(config: &Config) -> Self {
        let most = config.limits.connections;
        let most_at_an_address = config.limits.connections_per_address.map_or(most, |n| n as usize);
        let grace = config.games.grace.unwrap_or_default();
        Self { by_address: BTreeMap::new(), most, most_at_an_address, grace }
    }

    #[cfg(test)]
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.by_address.values().flatten().map(|&(id, _)| id)
    }
}

impl Lobby {
    /// For a player whom nothing else keeps. Past a limit, the longest gone at their own address
    /// makes way, and that may be they.
    pub(super) fn keep_absent(&mut self, id: PlayerId) {
        let Absentees { by_address, most, most_at_an_address, grace } = &mut self.absentees;
        let length = if self.roster[id].keep == Keep::Briefly { *grace } else { Holding::LONGEST };
        self.roster.set_keep(id, Keep::Absent);
        let there = by_address.entry(self.roster[id].address).or_default();
        there.push_back((id, self.clock.now().play + length));
        if there.len() > *most_at_an_address || self.roster.absent() > *most {
            let (oldest, _) = there[0];
            self.stop_keeping(oldest);
        }
    }

    /// For a player who is back, or is not to come back.
    pub(super) fn stop_keeping(&mut self, id: PlayerId) {
        if self.roster[id].keep == Keep::Absent {
            let address = self.roster[id].address;
            let there = self.absentees.by_address.entry(address).or_default();
            there.retain(|&(other, _)| other != id);
            if there.is_empty() {
                self.absentees.by_address.remove(&address);
            }
        }
        self.contests.stop_holding(id);
        self.roster.set_keep(id, Keep::No);
    }

    pub(super) fn let_overdue_go(&mut self, now: PlayTime) {
        let all = self.absentees.by_address.values().flatten();
        let overdue = all.filter(|&&(_, until)| until <= now).map(|&(id, _)| id);
        for id in Vec::from_iter(overdue) {
            self.stop_keeping(id);
        }
    }

    /// Whether it is a guest who has gone, or is only kept in case they come back.
    pub(super) fn has_left(&self, id: PlayerId) -> bool {
        !self.accounts.is_registered(id)
            && self.roster.get(id).is_none_or(|guest| guest.keep == Keep::Absent)
    }
}
