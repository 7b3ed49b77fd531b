//! Talking: to a game, to the lobby or to one person, and how much of it each player may do.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::Accounts;
use super::fanout::ChatFanout;
use super::throttle::{Allowance, MINUTE, Throttle};
use crate::config::Config;
use crate::lobby::reply::{Handled, Reply};
use crate::lobby::rooms::Rooms;
use crate::lobby::roster::Roster;
use crate::message::{Channel, ChatEvent, ChatLine, HostAction};
use crate::model::{ConnId, NameKey, PlayerId};
use crate::text::{BlockedWords, Refusal, SafeText};

const MAX_IGNORED: usize = 256;

/// Bytes of chat a second from one address: more than a class can type, and too little to swamp
/// a listener, who would be dropped for falling behind.
const BYTES_PER_SECOND: u32 = 64 * 1024;

/// What a line of chat is taken to cost besides its text.
const LINE_BYTES: u32 = 16;

/// Who may talk, how much each has said lately, and what the lobby has yet to hear.
pub struct Chat {
    on: bool,
    muted: HashSet<PlayerId>,
    blocked: BlockedWords,
    lines_per_minute: Option<u32>,
    lines: HashMap<PlayerId, Allowance>,
    bytes: Throttle,
    fanout: ChatFanout,
}

impl Chat {
    pub fn new(config: &Config) -> Self {
        let lines_per_minute = config.limits.chat_per_minute;
        Self {
            on: config.server.chat,
            muted: HashSet::new(),
            blocked: config.server.blocked_words.clone(),
            lines_per_minute,
            lines: HashMap::new(),
            bytes: Throttle::new(
                lines_per_minute.and(Some(BYTES_PER_SECOND)),
                Duration::from_secs(1),
            ),
            fanout: ChatFanout::default(),
        }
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
        conn: ConnId,
        me: PlayerId,
        text: SafeText,
    ) -> Handled {
        self.require_voice(me)?;
        self.require_clean(text.as_str())?;
        self.spend_message(me, roster[me].address, text.as_str())?;
        let line = Arc::new(ChatLine { channel: Channel::SaidBy(roster[me].name.clone()), text });
        let Some(room) = roster[me].room() else {
            self.fanout.add(roster, conn, me, line);
            return Ok(Reply::OnceDelivered);
        };
        for listener in rooms[room].everyone() {
            roster.send_unless_ignored(me, listener, ChatEvent::Line(line.clone()));
        }
        Ok(Reply::DONE)
    }

    pub fn tell(
        &mut self,
        roster: &Roster,
        me: PlayerId,
        name: &NameKey,
        text: SafeText,
    ) -> Handled {
        self.require_voice(me)?;
        self.require_clean(text.as_str())?;
        let them = roster.other(me, name)?;
        roster[them].mailbox.as_ref().ok_or(Refusal::Unreachable)?;
        self.spend_message(me, roster[me].address, text.as_str())?;
        let line = |channel| ChatEvent::Line(Arc::new(ChatLine { channel, text: text.clone() }));
        roster.send_unless_ignored(me, them, line(Channel::ToldBy(roster[me].name.clone())));
        Ok(Reply::with(line(Channel::ToldTo(roster[them].name.clone()))))
    }

    /// Starts or stops ignoring someone. The list is the player's, since matchmaking heeds it too.
    pub fn ignore(
        roster: &mut Roster,
        accounts: &Accounts,
        me: PlayerId,
        name: &NameKey,
    ) -> Handled {
        let (them, name) = accounts.find(roster, name)?;
        if them == me {
            return Err(Refusal::Yourself.into());
        }
        if roster[me].ignoring.remove(&them) {
            return Ok(Reply::with(ChatEvent::Ignoring(name, false)));
        }
        // Guests who have gone will never be back, and need not take up room.
        let mut ignoring = roster[me].ignoring.clone();
        ignoring.retain(|&id| accounts.name_of(roster, id).is_some());
        if ignoring.len() >= MAX_IGNORED {
            return Err(Refusal::ManyIgnored.into());
        }
        ignoring.insert(them);
        roster[me].ignoring = ignoring;
        Ok(Reply::with(ChatEvent::Ignoring(name, true)))
    }

    pub fn mute(
        &mut self,
        roster: &Roster,
        host: PlayerId,
        name: &NameKey,
        muted: bool,
    ) -> Handled {
        let them = roster.other(host, name)?;
        match muted {
            true => self.muted.insert(them),
            false => self.muted.remove(&them),
        };
        roster.send(them, ChatEvent::Muted(muted));
        Ok(Reply::with(HostAction::Muted(roster[them].name.clone(), muted)))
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

    /// Takes one from the allowance that chat, challenges and renames share.
    pub fn spend_line(&mut self, me: PlayerId) -> Result<(), Refusal> {
        if let Some(limit) = self.lines_per_minute {
            let allowance = self.lines.entry(me).or_default();
            if allowance.used() >= limit {
                return Err(Refusal::TooChatty);
            }
            allowance.spend(1, MINUTE);
        }
        Ok(())
    }

    /// A line that others must read counts against its address too.
    pub fn spend_message(
        &mut self,
        me: PlayerId,
        address: IpAddr,
        text: &str,
    ) -> Result<(), Refusal> {
        if self.bytes.is_shut(address) {
            return Err(Refusal::TooChatty);
        }
        self.spend_line(me)?;
        self.bytes.spend(address, LINE_BYTES + text.len() as u32);
        Ok(())
    }

    /// A registered player who is muted stays so on coming back.
    pub fn player_left(&mut self, id: PlayerId, is_guest: bool) {
        self.lines.remove(&id);
        if is_guest {
            self.muted.remove(&id);
        }
    }

    pub fn require_clean(&self, text: &str) -> Result<(), Refusal> {
        if self.blocked.are_in(text) { Err(Refusal::BlockedWord) } else { Ok(()) }
    }

    fn require_voice(&self, me: PlayerId) -> Result<(), Refusal> {
        if !self.on {
            Err(Refusal::ChatOff)
        } else if self.muted.contains(&me) {
            Err(Refusal::Muted)
        } else {
            Ok(())
        }
    }

    /// Checks that nothing is kept for someone who will not be back.
    #[cfg(test)]
    pub fn audit(&self, roster: &Roster, accounts: &Accounts) {
        assert!(self.lines.keys().all(|&id| roster.get(id).is_some()), "an allowance is left");
        assert!(
            self.muted.iter().all(|&id| accounts.name_of(roster, id).is_some()),
            "a mute is left"
        );
    }
}
