//! "Invite a friend": a link that leads to a challenge.
//!
//! A challenge stands only while both sides are here, but whoever sends a link is in a messenger
//! just then. So following a link starts a wait, and the challenge is sent once both are free.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::shares::{Asker, MessageKind};
use super::status::require;
use super::{Handled, Lobby, Reply};
use crate::games::Ruleset;
use crate::message::{Action, ChallengeState, FriendLink, MatchmakingEvent};
use crate::model::{Code, CodeHash, Name, PlayerId};
use crate::text::Refusal;

/// A player has one link and follows one at most, and both end when the player is let go.
#[derive(Default)]
pub struct Friends {
    links: BTreeMap<PlayerId, (Code, Ruleset)>,
    inviters: HashMap<CodeHash, PlayerId>,
    waits: BTreeMap<PlayerId, FriendWait>,
}

#[derive(Clone)]
struct FriendWait {
    inviter: PlayerId,
    /// As they were when the link was followed.
    name: Name,
    ruleset: Ruleset,
    is_challenged: bool,
}

impl Friends {
    pub fn awaited_by(&self, friend: PlayerId) -> Option<&Name> {
        let wait = self.waits.get(&friend)?;
        if wait.is_challenged { None } else { Some(&wait.name) }
    }

    pub fn has_link(&self, key: Code) -> bool {
        self.inviters.contains_key(&key.hash())
    }

    pub fn stop_waiting(&mut self, friend: PlayerId) {
        self.waits.remove(&friend);
    }

    /// For a guest who turns out to be another player. Their link and their wait go with them.
    pub fn hand_over(&mut self, guest: PlayerId, them: PlayerId) {
        if let Some(wait) = self.waits.remove(&guest)
            && wait.inviter != them
        {
            self.waits.insert(them, FriendWait { is_challenged: false, ..wait });
        }
        if !self.links.contains_key(&them)
            && let Some(link @ (key, _)) = self.links.remove(&guest)
        {
            self.links.insert(them, link);
            self.inviters.insert(key.hash(), them);
            self.waits.retain(|&friend, wait| friend != them || wait.inviter != guest);
            for wait in self.waits.values_mut().filter(|wait| wait.inviter == guest) {
                wait.inviter = them;
                wait.is_challenged = false;
            }
        }
    }

    pub fn player_left(&mut self, player: PlayerId) {
        self.stop_waiting(player);
        if let Some((key, _)) = self.links.remove(&player) {
            self.inviters.remove(&key.hash());
        }
    }

    #[cfg(test)]
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        assert_eq!(self.inviters.len(), self.links.len());
        self.links.keys().chain(self.waits.keys()).copied()
    }
}

impl Lobby {
    /// Asking again changes only the game, so a link that has been sent goes on working.
    pub(super) fn invite_friend(&mut self, me: PlayerId, ruleset: Ruleset) -> Reply {
        let earlier = self.friends.links.get(&me).map(|&(key, _)| key);
        let key = earlier.unwrap_or_else(|| Code::random(&mut self.rng));
        self.friends.links.insert(me, (key, ruleset));
        self.friends.inviters.insert(key.hash(), me);
        let link = self.ways_in.borrow().link().map(|pages| format!("{pages}?friend={key}"));
        Reply::with(MatchmakingEvent::FriendLink(Box::new(FriendLink { key, ruleset, link })))
    }

    pub(super) fn follow_friend_link(&mut self, asker: &Asker, key: Option<Code>) -> Handled {
        self.note_codes_sent(asker, key.as_slice());
        let found = key.and_then(|key| self.friends.inviters.get(&key.hash()));
        let inviter = *found.ok_or(Refusal::NoSuchInvitation)?;
        require(inviter != asker.player, Refusal::OwnInvitation)?;
        self.spend_message(asker, MessageKind::Challenge)?;
        let (_, ruleset) = self.friends.links[&inviter];
        let name = self.roster[inviter].name.clone();
        let wait = FriendWait { inviter, name: name.clone(), ruleset, is_challenged: false };
        self.friends.waits.insert(asker.player, wait);
        Ok(Reply::with(MatchmakingEvent::Invited(ruleset, name)))
    }

    /// This runs once a second, and sends one challenge of each inviter at most. So a link that has
    /// got out cannot be used to flood them.
    pub(super) fn challenge_friends(&mut self) {
        let mut served = BTreeSet::new();
        for (friend, wait) in self.friends.waits.clone() {
            let pair = (wait.inviter, friend);
            let Some(&(_, ruleset)) = self.friends.links.get(&wait.inviter) else {
                let news =
                    MatchmakingEvent::Challenge(ChallengeState::Off, wait.ruleset, wait.name);
                self.roster.send(friend, news);
                self.replace_wait(friend, None);
                continue;
            };
            if self.matchmaking.challenges.ruleset_of(pair).is_some() {
                if !wait.is_challenged {
                    self.replace_wait(friend, Some(FriendWait { is_challenged: true, ..wait }));
                }
            } else if wait.is_challenged {
                // It was answered, or has lapsed. But one that a lost connection ended is sent again.
                let was_cut_off = !self.are_connected(pair);
                let renewed = FriendWait { is_challenged: false, ..wait };
                self.replace_wait(friend, was_cut_off.then_some(renewed));
            } else if self.may_challenge(pair) && served.insert(wait.inviter) {
                self.matchmaking.challenges.send(&mut self.roster, wait.inviter, friend, ruleset);
                self.replace_wait(friend, Some(FriendWait { is_challenged: true, ..wait }));
            }
        }
    }

    fn replace_wait(&mut self, friend: PlayerId, wait: Option<FriendWait>) {
        match wait {
            Some(wait) => self.friends.waits.insert(friend, wait),
            None => self.friends.waits.remove(&friend),
        };
        self.roster.mark(friend);
    }

    fn are_connected(&self, (inviter, friend): (PlayerId, PlayerId)) -> bool {
        self.roster.is_connected(inviter) && self.roster.is_connected(friend)
    }

    fn may_challenge(&self, (inviter, friend): (PlayerId, PlayerId)) -> bool {
        self.are_connected((inviter, friend))
            && self.permit(inviter, Action::Play).is_ok()
            && self.permit(friend, Action::Play).is_ok()
            && !self.roster.ignores.either_ignores(inviter, friend)
            && self.matchmaking.challenges.require_room_for(inviter, friend).is_ok()
    }
}
