//! Talking: to a game, to the lobby or to one person, and who may.

use std::collections::HashMap;
use std::sync::Arc;

use super::fanout::ChatFanout;
use crate::config::Config;
use crate::lobby::reply::Reply;
use crate::lobby::rooms::Rooms;
use crate::lobby::roster::Roster;
use crate::lobby::shares::Asker;
use crate::message::{Channel, ChatEvent, ChatLine, Listeners};
use crate::model::PlayerId;
use crate::text::{BlockedWords, Refusal, SafeText};

/// Who may talk, and what the lobby has yet to hear.
pub struct Chat {
    on: bool,
    muted: HashMap<PlayerId, Mute>,
    blocked: BlockedWords,
    fanout: ChatFanout,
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
        let on = config.server.chat;
        let blocked = config.server.blocked_words.clone();
        Self { on, muted: HashMap::new(), blocked, fanout: ChatFanout::default() }
    }

    pub fn is_on(&self) -> bool {
        self.on
    }

    /// Whether [`Self::deliver_some`] has work to do.
    pub fn is_delivering(&self) -> bool {
        self.fanout.is_busy()
    }

    pub fn deliver_some(&mut self, roster: &Roster) {
        self.fanout.step(roster);
    }

    pub fn say(
        &mut self,
        roster: &Roster,
        rooms: &Rooms,
        asker: &Asker,
        listeners: Listeners,
        text: SafeText,
    ) -> Result<Reply, Refusal> {
        let me = asker.player;
        let channel = Channel::SaidBy(roster[me].name.clone(), listeners);
        let line = Arc::new(ChatLine { channel, text });
        let company = match listeners {
            Listeners::Lobby => {
                self.fanout.add(roster, asker.conn, me, line);
                return Ok(Reply::Queued);
            }
            Listeners::Room(room) if roster[me].room() == Some(room) => rooms[room].company(),
            Listeners::Room(room) => {
                let last = roster[me].last_company.clone();
                last.filter(|last| last.room == room).ok_or(Refusal::AudienceGone)?
            }
        };
        for &listener in company.people.iter().filter(|&&id| !roster.is_projector(id)) {
            roster.send_unless_ignored(me, listener, ChatEvent::Line(line.clone()));
        }
        Ok(Reply::DONE)
    }

    pub fn tell(roster: &Roster, me: PlayerId, them: PlayerId, text: SafeText) -> Reply {
        let line = |channel| ChatEvent::Line(Arc::new(ChatLine { channel, text: text.clone() }));
        roster.send_unless_ignored(me, them, line(Channel::ToldBy(roster[me].name.clone())));
        Reply::with(line(Channel::ToldTo(roster[them].name.clone())))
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

    pub fn announce(roster: &Roster, text: SafeText) -> Reply {
        let line = Arc::new(ChatLine { channel: Channel::Announced, text });
        roster.send_to_all(|| ChatEvent::Line(line.clone()));
        Reply::DONE
    }

    pub fn switch(&mut self, roster: &Roster, on: bool) -> Reply {
        self.on = on;
        roster.send_to_all(|| ChatEvent::Switched(on));
        Reply::DONE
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
