//! Who may talk, and which words nobody may use.

use std::collections::{BTreeMap, HashMap};

use tokio::time::Instant;

use crate::config::Config;
use crate::lobby::roster::Roster;
use crate::message::ChatEvent;
use crate::model::{BrowserId, PlayerId};
use crate::text::{BlockedWords, Refusal};

pub struct Chat {
    pub is_on: bool,
    muted: HashMap<PlayerId, Mute>,
    /// The browser of each player whom the host has muted there, and until when its guests are too.
    pub muted_browsers: BTreeMap<PlayerId, (BrowserId, Instant)>,
    /// `server.blocked_words`, and the host's own list.
    blocked: BlockedWords,
    blocked_by_host: BlockedWords,
}

#[derive(Clone, Copy, PartialEq)]
enum Mute {
    /// A registered player stays so on coming back.
    ByHost,
    /// From someone whom they are taken to be. That may be wrong, so it ends with their visit.
    Passed,
    /// They are a guest in a muted player's browser, and it ends when that browser's mute does.
    OfBrowser,
}

impl Chat {
    pub fn new(config: &Config) -> Self {
        let blocked = config.server.blocked_words.clone();
        Self {
            is_on: config.server.chat,
            muted: HashMap::new(),
            muted_browsers: BTreeMap::new(),
            blocked,
            blocked_by_host: BlockedWords::default(),
        }
    }

    pub fn is_muted(&self, player: PlayerId) -> bool {
        self.muted.contains_key(&player)
    }

    pub fn was_muted_by_host(&self, player: PlayerId) -> bool {
        self.muted.get(&player) == Some(&Mute::ByHost)
    }

    pub fn pass_mute_to(&mut self, roster: &mut Roster, player: PlayerId) {
        self.muted.entry(player).or_insert(Mute::Passed);
        roster.mark(player);
        roster.send(player, ChatEvent::Muted(true));
    }

    /// Mutes a guest whose browser is muted, and lets them talk again when it no longer is.
    pub fn follow_browser(&mut self, roster: &mut Roster, guest: PlayerId) {
        let mut muted = self.muted_browsers.values();
        let is_browser_muted = muted.any(|&(browser, _)| Some(browser) == roster[guest].browser);
        match self.muted.get(&guest) {
            None if is_browser_muted => self.muted.insert(guest, Mute::OfBrowser),
            Some(Mute::OfBrowser) if !is_browser_muted => self.muted.remove(&guest),
            _ => return,
        };
        roster.mark(guest);
        roster.send(guest, ChatEvent::Muted(is_browser_muted));
    }

    pub fn set_muted(&mut self, roster: &mut Roster, player: PlayerId, muted: bool) {
        if muted {
            self.muted.insert(player, Mute::ByHost);
        } else {
            self.muted.remove(&player);
        }
        roster.mark(player);
        roster.send(player, ChatEvent::Muted(muted));
    }

    pub fn player_left(&mut self, player: PlayerId, is_guest: bool) {
        if is_guest || !self.was_muted_by_host(player) {
            self.muted.remove(&player);
        }
    }

    pub fn require_clean(&self, text: &str) -> Result<(), Refusal> {
        let is_blocked = self.blocked.are_in(text) || self.blocked_by_host.are_in(text);
        if is_blocked { Err(Refusal::BlockedWord) } else { Ok(()) }
    }

    pub fn block_for_host(&mut self, words: &[String]) -> Result<(), Refusal> {
        let words = Vec::from_iter(words.iter().map(String::as_str));
        self.blocked_by_host = BlockedWords::new(&words).ok_or(Refusal::EmptyWord)?;
        Ok(())
    }

    /// Checks that nothing is kept for someone who will not be back.
    #[cfg(test)]
    pub fn audit(&self, roster: &Roster, accounts: &super::Accounts) {
        assert!(
            self.muted.keys().all(|&id| accounts.name_of(roster, id).is_some()),
            "a mute is left"
        );
    }
}
