//! Talking: to a game, to the lobby or to one person.

use std::sync::Arc;

use super::allowance::MINUTE;
use super::{Answer, Handled, Lobby};
use crate::message::{Channel, ChatEvent, ChatLine, Event};
use crate::model::{NameKey, PlayerId};
use crate::text::{Refusal, SafeText};

const MAX_IGNORED: usize = 256;

/// What a line of chat is taken to cost besides its text.
const LINE_BYTES: u32 = 16;

impl Lobby {
    pub(super) fn say(&mut self, me: PlayerId, text: SafeText) -> Handled {
        self.require_voice(me)?;
        self.spend_chat(me, text.as_str())?;
        let speaker = &self.roster[me];
        let chat = Arc::new(ChatLine { channel: Channel::SaidBy(speaker.name.clone()), text });
        let Some(room) = speaker.room() else {
            return self.say_in_lobby(me, chat);
        };
        for listener in self.tables[&room].everyone() {
            self.deliver(me, listener, &chat);
        }
        Ok(Answer::Given)
    }

    pub(super) fn tell(&mut self, me: PlayerId, name: &NameKey, text: SafeText) -> Handled {
        self.require_voice(me)?;
        let them = self.roster.other(me, name)?;
        self.roster[them].mailbox.as_ref().ok_or(Refusal::Unreachable)?;
        self.spend_chat(me, text.as_str())?;
        let chat = |channel| Arc::new(ChatLine { channel, text: text.clone() });
        self.deliver(me, them, &chat(Channel::ToldBy(self.roster[me].name.clone())));
        self.reply(
            me,
            Event::Chat(ChatEvent::Line(chat(Channel::ToldTo(self.roster[them].name.clone())))),
        )
    }

    pub(super) fn ignore(&mut self, me: PlayerId, name: &NameKey) -> Handled {
        let (them, name) = self.roster.known(name)?;
        if them == me {
            return Err(Refusal::Yourself);
        }
        if self.roster[me].ignoring.remove(&them) {
            return self.reply(me, Event::Chat(ChatEvent::Ignoring(name, false)));
        }
        // Guests who have gone will never be back, and need not take up room.
        let mut ignoring = self.roster[me].ignoring.clone();
        ignoring.retain(|&id| self.roster.name_of(id).is_some());
        if ignoring.len() >= MAX_IGNORED {
            return Err(Refusal::ManyIgnored);
        }
        ignoring.insert(them);
        self.roster[me].ignoring = ignoring;
        self.reply(me, Event::Chat(ChatEvent::Ignoring(name, true)))
    }

    /// Takes one from the allowance that chat, challenges and renames share.
    pub(super) fn spend_line(&mut self, me: PlayerId) -> Result<(), Refusal> {
        if self.limits.chat_per_minute.is_some_and(|limit| self.roster[me].chat.used() >= limit) {
            return Err(Refusal::TooChatty);
        }
        self.roster[me].chat.spend(1, MINUTE);
        Ok(())
    }

    /// A line that others must read counts against its address too.
    pub(super) fn spend_chat(&mut self, me: PlayerId, text: &str) -> Result<(), Refusal> {
        let address = self.roster[me].address;
        if self.gate.chat.is_shut(address) {
            return Err(Refusal::TooChatty);
        }
        self.spend_line(me)?;
        self.gate.chat.spend(address, LINE_BYTES + text.len() as u32);
        Ok(())
    }

    fn require_voice(&self, me: PlayerId) -> Result<(), Refusal> {
        if !self.chat {
            Err(Refusal::ChatOff)
        } else if self.roster.muted.contains(&me) {
            Err(Refusal::Muted)
        } else {
            Ok(())
        }
    }

    pub(super) fn deliver(&self, speaker: PlayerId, listener: PlayerId, chat: &Arc<ChatLine>) {
        let listener = &self.roster[listener];
        if let Some(mailbox) =
            listener.mailbox.as_ref().filter(|_| !listener.ignoring.contains(&speaker))
        {
            mailbox.send(Event::Chat(ChatEvent::Line(chat.clone())));
        }
    }
}
