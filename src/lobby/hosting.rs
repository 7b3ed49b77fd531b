//! The host's commands.

use std::net::IpAddr;
use std::sync::Arc;

use tracing::{info, warn};

use super::questions::LISTED;
use super::{Answer, Handled, Lobby};
use crate::message::{
    Channel, ChatEvent, ChatLine, Event, Farewell, HostAction, HostCommand, HostEvent, Listing,
    Report, Status,
};
use crate::model::{HostKey, NameKey, PlayerId};
use crate::text::{Dismissal, Refusal};

impl Lobby {
    pub(super) fn unlock(&mut self, me: PlayerId, key: &HostKey) -> Handled {
        let (name, address) = (self.roster[me].name.clone(), self.roster[me].address);
        if self.gate.keys.is_shut(address) {
            return Err(Refusal::ManyWrongKeys);
        }
        if *key != self.host_key {
            warn!(%name, %address, "wrong host key");
            self.gate.keys.spend(address, 1);
            return Err(Refusal::WrongKey);
        }
        info!(%name, %address, "became the host");
        self.roster[me].is_host = true;
        self.reply(me, Event::Host(HostEvent::Unlocked))
    }

    pub(super) fn order(&mut self, me: PlayerId, order: HostCommand) -> Handled {
        if !self.roster[me].is_host {
            return Err(Refusal::NotHost);
        }
        info!(host = %self.roster[me].name, %order, "host command");
        match order {
            HostCommand::Kick(name) => {
                let them = self.roster.other(me, &name)?;
                let action = HostAction::Kicked(self.roster[them].name.clone());
                self.expel(them, Farewell::Kicked);
                self.reply(me, action.into())
            }
            HostCommand::Ban { name, confirmed } => self.ban(me, &name, confirmed),
            HostCommand::Unban(address) => match self.gate.bans.remove(&address) {
                true => self.save_ban(me, address, false),
                false => Err(Refusal::NotBanned),
            },
            HostCommand::Mute(name, muted) => {
                let them = self.roster.other(me, &name)?;
                match muted {
                    true => self.roster.muted.insert(them),
                    false => self.roster.muted.remove(&them),
                };
                self.roster.send(them, Event::Chat(ChatEvent::Muted(muted)));
                self.reply(me, HostAction::Muted(self.roster[them].name.clone(), muted).into())
            }
            HostCommand::Announce(text) => {
                let chat = Arc::new(ChatLine { channel: Channel::Announced, text });
                self.tell_everyone(|| Event::Chat(ChatEvent::Line(chat.clone())))
            }
            HostCommand::Chat(on) => {
                self.chat = on;
                self.tell_everyone(|| Event::Chat(ChatEvent::Switched(on)))
            }
            HostCommand::Status => self.reply(me, Report::Status(self.status()).into()),
            HostCommand::Release(name) => self.release(me, &name),
        }
    }

    fn ban(&mut self, me: PlayerId, name: &NameKey, confirmed: bool) -> Handled {
        let address = self.roster[self.roster.other(me, name)?].address;
        if address == self.roster[me].address {
            return Err(Refusal::OwnAddress);
        }
        let there = self.roster.iter().filter(|(_, player)| player.address == address);
        let there = Vec::from_iter(there.map(|(id, _)| id));
        if there.len() > 1 && !confirmed {
            self.roster.send(me, Event::Confirm);
            return Err(Refusal::SharedAddress { others: there.len() - 1 });
        }
        self.gate.bans.insert(address);
        for player in there {
            self.expel(player, Farewell::Dismissed(Dismissal::Banned));
        }
        self.save_ban(me, address, true)
    }

    /// The change is in force already: keeping order cannot wait for a disk.
    fn save_ban(&mut self, me: PlayerId, address: IpAddr, banned: bool) -> Handled {
        let did = move |saved| HostAction::Ban { address, banned, saved }.into();
        match self.store().map(|store| store.ban(address, banned)) {
            Ok(answer) => self.later(me, answer, move |_, saved| Ok(vec![did(saved.is_some())])),
            Err(_) => self.reply(me, did(false)),
        }
    }

    fn tell_everyone(&self, event: impl Fn() -> Event) -> Handled {
        let links = self.roster.iter().filter_map(|(_, player)| player.mailbox.as_ref());
        links.for_each(|mailbox| mailbox.send(event()));
        Ok(Answer::Given)
    }

    fn status(&self) -> Status {
        let bans = &self.gate.bans;
        Status {
            players: self.roster.connected(),
            held: self.roster.held(),
            registered: self.roster.registered(),
            games: self.tables.len(),
            finished: self.games_started - self.tables.len() as u64,
            uptime: self.started.elapsed(),
            chat: self.chat,
            bans: Listing { shown: bans.iter().copied().take(LISTED).collect(), total: bans.len() },
            refusals: self.gate.refusals(),
        }
    }
}
