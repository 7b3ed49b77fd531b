//! Whom a mute reaches, so that connecting again does not escape it.
//!
//! A terminal is known only by its address, so there a mute passes to the next who is alone at it.
//! A page says which browser it is in, and there a mute covers that browser's guests. Whoever shows
//! that they are somebody else, by a code or from the class's list, is not covered. But a muted guest
//! who does that takes their own mute along.

use std::time::Duration;

use tokio::time::Instant;

use super::services::Sighting;
use super::{Handled, Lobby, Reply};
use crate::message::HostAction;
use crate::model::{BrowserId, NameKey, PlayerId, Transport};
use crate::text::Refusal;

/// How long a browser stays muted after its muted player has left. Signing out is no quick way to
/// talk again, and the next lesson's pupil finds a shared computer free.
const BROWSER_MUTED_FOR: Duration = Duration::from_mins(2);

impl Lobby {
    /// Reaches the player, any guest that they have come back as, and the next that they will.
    pub(super) fn mute(&mut self, host: PlayerId, name: &NameKey, muted: bool) -> Handled {
        let answer =
            |name| if muted { HostAction::Muted { name } } else { HostAction::Unmuted { name } };
        let Sighting { name, player, first_visit, address, browser } =
            match self.sighting(host, name) {
                Err(Refusal::NoSuchPlayer) => {
                    let (registered, name) = self.accounts.find(&self.roster, name)?;
                    self.chat.set_muted(&mut self.roster, registered, muted);
                    return Ok(Reply::with(answer(name)));
                }
                found => found?,
            };
        if self.accounts.name_of(&self.roster, player).is_some() {
            self.chat.set_muted(&mut self.roster, player, muted);
        }
        if !self.roster.is_connected(player) {
            let later = self
                .roster
                .after(player)
                .filter(|&(id, later)| later.first_visit == first_visit && !self.is_on_web(id));
            for guest in later.map(|(guest, _)| guest).collect::<Vec<_>>() {
                self.chat.set_muted(&mut self.roster, guest, muted);
            }
            if let Some(last) = self.recent.leavers.get(&address)
                && last.value.first_visit == first_visit
            {
                last.value.muted = muted;
            }
        }
        if !muted {
            let browsers = &mut self.chat.muted_browsers;
            browsers.retain(|&id, &mut (other, _)| id != player && Some(other) != browser);
            self.follow_browsers();
        } else if let Some(browser) = browser {
            self.mute_browser(player, browser);
        }
        Ok(Reply::with(answer(name)))
    }

    pub(super) fn note_browser(&mut self, me: PlayerId, browser: BrowserId) -> Reply {
        self.roster[me].browser.get_or_insert(browser);
        self.match_mute_with_browser(me);
        Reply::DONE
    }

    /// For a player who has just come to a browser. Either may bring a mute to the other.
    pub(super) fn match_mute_with_browser(&mut self, player: PlayerId) {
        if self.chat.was_muted_by_host(player) {
            if let Some(browser) = self.roster[player].browser {
                self.mute_browser(player, browser);
            }
        } else if !self.accounts.is_registered(player) {
            self.chat.follow_browser(&mut self.roster, player);
        }
    }

    fn mute_browser(&mut self, player: PlayerId, browser: BrowserId) {
        let until = Instant::now() + BROWSER_MUTED_FOR;
        let before = self.chat.muted_browsers.insert(player, (browser, until));
        if before.is_none_or(|(other, _)| other != browser) {
            self.follow_browsers();
        }
    }

    pub(super) fn end_overdue_browser_mutes(&mut self) {
        let now = Instant::now();
        let before = self.chat.muted_browsers.len();
        self.chat.muted_browsers.retain(|&id, (_, until)| {
            if self.roster.is_connected(id) {
                *until = now + BROWSER_MUTED_FOR;
            }
            now < *until
        });
        if self.chat.muted_browsers.len() < before {
            self.follow_browsers();
        }
    }

    fn follow_browsers(&mut self) {
        for id in Vec::from_iter(self.roster.iter().map(|(id, _)| id)) {
            if !self.accounts.is_registered(id) || self.chat.is_muted(id) {
                self.chat.follow_browser(&mut self.roster, id);
            }
        }
    }

    pub(super) fn is_on_web(&self, player: PlayerId) -> bool {
        let admitted = self.roster[player].conn().and_then(|conn| self.limits.admitted(conn));
        admitted.is_some_and(|one| one.transport == Transport::Web)
    }
}
