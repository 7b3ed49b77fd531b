//! Talking: to a game, to the lobby or to one person.

use std::sync::Arc;

use tokio::time::Instant;

use super::{Answer, Handled, Lobby};
use crate::i18n::Refusal;
use crate::identity::{NameKey, PlayerId};
use crate::message::{Channel, Chat, Event, Limit};
use crate::text::SafeText;

const MAX_IGNORED: usize = 256;

impl Lobby {
    pub(super) fn say(&mut self, me: PlayerId, text: SafeText) -> Handled {
        self.require_voice(me)?;
        self.spend_chat(me)?;
        let speaker = &self.roster[me];
        let chat = Arc::new(Chat { channel: Channel::SaidBy(speaker.name.clone()), text });
        let deliver = |listener| self.deliver(me, listener, &chat);
        match speaker.room() {
            Some(room) => self.tables[&room].everyone().for_each(deliver),
            None => (self.roster.iter().filter(|(_, p)| p.room().is_none()))
                .for_each(|(id, _)| deliver(id)),
        }
        Ok(Answer::Given)
    }

    pub(super) fn tell(&mut self, me: PlayerId, name: &NameKey, text: SafeText) -> Handled {
        self.require_voice(me)?;
        let them = self.roster.other(me, name)?;
        self.roster[them].link.as_ref().ok_or(Refusal::Unreachable)?;
        self.spend_chat(me)?;
        let chat = |channel| Arc::new(Chat { channel, text: text.clone() });
        self.deliver(me, them, &chat(Channel::ToldBy(self.roster[me].name.clone())));
        self.reply(me, Event::Chat(chat(Channel::ToldTo(self.roster[them].name.clone()))))
    }

    pub(super) fn ignore(&mut self, me: PlayerId, name: &NameKey) -> Handled {
        let them = self.roster.other(me, name)?;
        let mut ignoring = std::mem::take(&mut self.roster[me].ignoring);
        // Guests who have gone will never be back, and need not take up room.
        ignoring.retain(|&id| self.roster.name_of(id).is_some());
        let (was_ignored, is_full) = (ignoring.remove(&them), ignoring.len() >= MAX_IGNORED);
        ignoring.extend((!was_ignored && !is_full).then_some(them));
        self.roster[me].ignoring = ignoring;
        match is_full {
            true => Err(Refusal::ManyIgnored),
            false => self.reply(me, Event::Ignoring(self.roster[them].name.clone(), !was_ignored)),
        }
    }

    /// Takes one from the allowance that chat, challenges and renames share.
    pub(super) fn spend_chat(&mut self, me: PlayerId) -> Result<(), Refusal> {
        let now = Instant::now();
        let used = self.roster[me].chat.used(now);
        if self.limits.chat_per_minute.is_some_and(|limit| used >= limit) {
            return Err(self.meet(Limit::ChatPerMinute));
        }
        self.roster[me].chat.spend(now);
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

    fn deliver(&self, speaker: PlayerId, listener: PlayerId, chat: &Arc<Chat>) {
        let listener = &self.roster[listener];
        if let Some(link) = listener.link.as_ref().filter(|_| !listener.ignoring.contains(&speaker))
        {
            link.send(Event::Chat(chat.clone()));
        }
    }
}
