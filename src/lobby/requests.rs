//! Routes each of a player's requests to the parts of the lobby that it concerns.

use super::services::{Chat, Reports};
use super::{Failure, Handled, Lobby, Reply};
use crate::games::Kind;
use crate::message::{AccountEvent, Event, GameEvent, HostAction, Request};
use crate::model::{ConnId, NameKey, PlayerId};
use crate::text::Refusal;

impl Lobby {
    pub(super) fn handle(&mut self, conn: ConnId, me: PlayerId, request: Request) -> Handled {
        match request {
            Request::Play(_) | Request::Again | Request::Challenge(..) | Request::Accept(_)
                if self.pause.is_some() =>
            {
                Err(Refusal::Paused.into())
            }
            Request::Play(choice) => {
                self.require_free(me)?;
                let pairing = self.matchmaking.play(&mut self.roster, me, choice);
                self.start_if_paired(pairing)
            }
            Request::Cancel => self.matchmaking.cancel(&mut self.roster, me),
            Request::Again => self.again(me),
            Request::Challenge(name, kind) => self.challenge(me, &name, kind),
            Request::Accept(name) => {
                self.require_free(me)?;
                let pairing = self.matchmaking.challenges.accept(&self.roster, me, name)?;
                self.start_if_paired(Some(pairing))
            }
            Request::Decline(name) => {
                self.require_free(me)?;
                self.matchmaking.challenges.decline(&self.roster, me, name)
            }
            Request::Watch(name) => {
                self.require_free(me)?;
                self.rooms.watch(&mut self.roster, me, &name)
            }
            Request::StopWatching => match self.rooms.stop_watching(&mut self.roster, me) {
                true => Ok(Reply::with(GameEvent::StoppedWatching)),
                false if self.roster[me].seat().is_some() => Err(Refusal::InGame.into()),
                false => Err(Refusal::NotWatching.into()),
            },

            Request::Say(text) => self.chat.say(&self.roster, &self.rooms, conn, me, text),
            Request::Tell(name, text) => self.chat.tell(&self.roster, me, &name, text),
            Request::Ignore(name) => Chat::ignore(&mut self.roster, &self.accounts, me, &name),

            Request::Rename(name) => {
                self.chat.require_clean(name.as_str())?;
                self.accounts.require_unclaimed(&self.roster, me, &name)?;
                self.require_free(me)?;
                self.chat.spend_line(me)?;
                self.accounts.rename(&mut self.roster, me, name)
            }
            Request::Code => Ok(Reply::with(AccountEvent::Code(self.roster[me].code))),
            Request::Resume(code) => self.resume(me, code),
            Request::Register => self.accounts.register(&mut self.roster, me),
            Request::Forget { confirmed } => self.forget(me, confirmed),

            Request::Hint(view) => self.reports.hint(&self.roster[me], &mut self.rooms, view),
            Request::Review => {
                self.require_free(me)?;
                self.reports.review(&self.roster[me])
            }
            Request::Who => Ok(Reports::who(&self.roster, &self.rooms, me)),
            Request::Games => Ok(Reports::games(&self.rooms)),
            Request::Stats(name) => self.reports.stats(&self.roster, &self.accounts, me, name),
            Request::History(name) => self.reports.history(&self.roster, &self.accounts, me, name),
            Request::Top(kind) => self.reports.top(me, kind),
            Request::Replay(game) => self.reports.replay(game),

            Request::Unlock(key) => self.moderation.unlock(conn, &self.roster[me], &key),
            Request::Host(_) if !self.moderation.is_host(conn) => Err(Refusal::NotHost.into()),
            Request::Host(command) => self.obey_host(me, command),
        }
    }

    /// Whether a player may start a game, or become someone else.
    pub(super) fn require_free(&self, player: PlayerId) -> Result<(), Failure> {
        match self.roster[player].seat() {
            Some(_) => Err(Refusal::InGame.into()),
            None => self.accounts.require_settled(player),
        }
    }

    fn again(&mut self, me: PlayerId) -> Handled {
        self.require_free(me)?;
        if self.roster.last_opponents(me).iter().any(|&other| self.accounts.is_changing(other)) {
            return Err(Refusal::OpponentGone.into());
        }
        let pairing = self.matchmaking.again(&mut self.roster, me)?;
        self.start_if_paired(pairing)
    }

    fn challenge(&mut self, me: PlayerId, name: &NameKey, kind: Kind) -> Handled {
        self.require_free(me)?;
        let them = self.roster.other(me, name)?;
        self.require_free(them).or(Err(Refusal::Busy))?;
        self.matchmaking.challenges.require_room_for(me, them)?;
        self.chat.spend_message(me, self.roster[me].address, "")?;
        self.matchmaking.challenges.send(&self.roster, me, them, kind);
        Ok(Reply::DONE)
    }

    fn forget(&mut self, me: PlayerId, confirmed: bool) -> Handled {
        self.accounts.store()?;
        self.require_free(me)?;
        match confirmed {
            true => self.erase(me, None),
            false => Ok(Reply::Now(vec![AccountEvent::ForgetWarning.into(), Event::Confirm])),
        }
    }

    /// Deletes the record of a player who is absent or free. `action` is for a host who asked.
    pub(super) fn erase(&mut self, player: PlayerId, action: Option<HostAction>) -> Handled {
        let reply = self.accounts.erase(player, action)?;
        if self.roster.get(player).is_some() {
            self.stop_waiting_and_watching(player);
        }
        Ok(reply)
    }
}
