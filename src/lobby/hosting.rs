//! Carries out the host's commands.

use std::sync::Arc;

use tracing::info;

use super::services::Chat;
use super::{Failure, Handled, Lobby, Reply};
use crate::message::{
    Event, Farewell, HostAction, HostCommand, HostEvent, Pause, Report, RoomCommand, Status,
};
use crate::model::{NameKey, PlayerId};
use crate::text::{Dismissal, Refusal};

impl Lobby {
    pub(super) fn obey_host(&mut self, me: PlayerId, command: HostCommand) -> Handled {
        info!(host = %self.roster[me].name, order = %command, "host command");
        match command {
            HostCommand::Kick(name) => {
                let them = self.roster.other(me, &name)?;
                let action = HostAction::Kicked(self.roster[them].name.clone());
                self.expel(them, Farewell::Kicked);
                Ok(Reply::with(action))
            }
            HostCommand::Ban { name, confirmed } => {
                let (expelled, reply) = self.moderation.ban(&self.roster, me, &name, confirmed)?;
                for player in expelled {
                    self.expel(player, Farewell::Dismissed(Dismissal::Banned));
                }
                Ok(reply)
            }
            HostCommand::Unban(address) => self.moderation.unban(address),
            HostCommand::Mute(name, muted) => self.chat.mute(&self.roster, me, &name, muted),
            HostCommand::Announce(text) => Ok(Chat::announce(&self.roster, text)),
            HostCommand::Chat(on) => Ok(self.chat.switch(&self.roster, on)),
            HostCommand::Pause(text) => {
                Ok(self.set_pause(Some(Pause { text: text.map(Arc::new) })))
            }
            HostCommand::Unpause if self.pause.is_none() => Err(Refusal::NotPaused.into()),
            HostCommand::Unpause => Ok(self.set_pause(None)),
            HostCommand::Reset { name, confirmed } => self.reset(name, confirmed),
            HostCommand::Status => Ok(Reply::with(Report::Status(self.status()))),
            HostCommand::Release(name) => {
                let (owner, name) = self.accounts.registered_as(&self.roster, &name)?;
                if self.roster.get(owner).is_some() {
                    self.require_free(owner).or(Err(Refusal::Busy))?;
                }
                self.erase(owner, Some(HostAction::Released(name)))
            }
        }
    }

    fn reset(&self, name: Option<NameKey>, confirmed: bool) -> Handled {
        let store = self.accounts.store()?;
        let found = name.map(|name| self.accounts.find(&self.roster, &name)).transpose()?;
        let (player, name) = found.unzip();
        if !confirmed {
            return Ok(Reply::Now(vec![
                Event::Host(HostEvent::ResetWarning(name)),
                Event::Confirm,
            ]));
        }
        let job = store.reset(player);
        Ok(Reply::when_ready(async {
            job.await.map(|()| HostAction::Reset(name)).map_err(Failure::NotSaved)
        }))
    }

    fn set_pause(&mut self, pause: Option<Pause>) -> Reply {
        self.clock.set_paused(pause.is_some());
        self.rooms.command_all(|| RoomCommand::CheckClock);
        self.roster.send_to_all(|| pause.clone().map_or(Event::PlayOn, Event::Paused));
        self.pause = pause;
        Reply::with(HostAction::Paused(self.pause.is_some()))
    }

    fn status(&self) -> Status {
        Status {
            players: self.roster.connected(),
            held: self.roster.held(),
            registered: self.accounts.count(),
            games: self.rooms.in_play(),
            finished: self.rooms.finished(),
            uptime: self.reports.uptime(),
            chat: self.chat.is_on(),
            paused: self.pause.is_some(),
            bans: self.moderation.bans(),
            refusals: self.limits.counts(),
        }
    }
}
