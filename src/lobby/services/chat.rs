//! Who may talk, and which words nobody may use.

use std::collections::HashMap;

use crate::config::Config;
use crate::lobby::roster::Roster;
use crate::message::ChatEvent;
use crate::model::PlayerId;
use crate::text::{BlockedWords, Refusal};

pub struct Chat {
    pub is_on: bool,
    muted: HashMap<PlayerId, Mute>,
    blocked: BlockedWords,
}

#[derive(Clone, Copy, PartialEq)]
enum Mute {
    /// A registered player stays so on coming back.
    ByHost,
    /// From someone whom they are taken to be. That may be wrong, so it ends with their visit.
    Passed,
}

impl Chat {
    pub fn new(config: &Config) -> Self {
        let blocked = config.server.blocked_words.clone();
        Self { is_on: config.server.chat, muted: HashMap::new(), blocked }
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
        if self.blocked.are_in(text) { Err(Refusal::BlockedWord) } else { Ok(()) }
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
