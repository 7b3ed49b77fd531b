//! Those who were here a moment ago, so that leaving or changing one's name escapes nothing.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use tokio::time::Instant;

use crate::lobby::player::Player;
use crate::lobby::shares::Windows;
use crate::model::{BrowserId, Name, PlayerId};

pub const REMEMBERED_FOR: Duration = Duration::from_secs(600);
/// Of names under which nothing was said, and of the others. Speaking is rationed and connecting is
/// not, so they are kept apart, and the second holds all that one address can say in that time.
const MOST_SIGHTINGS: [usize; 2] = [4096, 65_536];

/// A name, and who had it.
#[derive(Clone)]
pub struct Sighting {
    pub name: Name,
    pub player: PlayerId,
    pub first_visit: PlayerId,
    pub address: IpAddr,
    pub browser: Option<BrowserId>,
}

impl Sighting {
    pub fn of(id: PlayerId, player: &Player) -> Self {
        let Player { first_visit, address, browser, .. } = *player;
        Self { name: player.name.clone(), player: id, first_visit, address, browser }
    }
}

/// The last player to leave an address. If the next to come is alone there, it is taken to be them.
pub struct Leaver {
    pub player: PlayerId,
    pub first_visit: PlayerId,
    pub muted: bool,
    pub no_naming_until: Option<Instant>,
}

/// The last ten minutes.
pub struct RecentPlayers {
    /// Oldest first: the silent, and those who spoke.
    sightings: [VecDeque<(Instant, Sighting)>; 2],
    pub leavers: Windows<IpAddr, Leaver>,
}

impl RecentPlayers {
    pub fn new() -> Self {
        Self { sightings: Default::default(), leavers: Windows::new(REMEMBERED_FOR) }
    }

    /// For a player who is leaving, or giving up their name.
    pub fn note_name(&mut self, id: PlayerId, player: &Player) {
        let which = usize::from(player.has_spoken);
        let list = &mut self.sightings[which];
        while list.len() == MOST_SIGHTINGS[which]
            || list.front().is_some_and(|(at, _)| at.elapsed() >= REMEMBERED_FOR)
        {
            list.pop_front();
        }
        list.push_back((Instant::now(), Sighting::of(id, player)));
    }

    /// The latest player whose name passes the test.
    pub fn find(&self, is_meant: impl Fn(&Name) -> bool) -> Option<&Sighting> {
        let latest = self.sightings.iter().filter_map(|list| {
            let mut recent = list.iter().rev().take_while(|(at, _)| at.elapsed() < REMEMBERED_FOR);
            recent.find(|(_, sighting)| is_meant(&sighting.name))
        });
        latest.max_by_key(|(at, _)| at).map(|(_, sighting)| sighting)
    }
}
