//! Routes each of a player's requests to the parts of the lobby that it concerns.

use super::services::{Chat, Reports};
use super::shares::{Asker, MessageKind};
use super::{Completion, Handled, Lobby, Reply};
use crate::games::Ruleset;
use crate::message::{
    AccountEvent, ChatEvent, Event, GameEvent, HostAction, HostNotes, ListLength, ListOf, Report,
    Request, Withdrawal,
};
use crate::model::{NameKey, PlayerId};
use crate::text::Refusal;

impl Lobby {
    pub(super) fn handle(&mut self, asker: Asker, request: Request) -> Handled {
        let Asker { conn, player: me, .. } = asker;
        if self.roster.is_projector(me) && !request.suits_a_projector() {
            return Err(Refusal::Projecting.into());
        }
        if let Some(action) = request.action() {
            self.permit(me, action)?;
        }
        if request.asks_for_game() {
            self.roster[me].follows = None;
        }
        match request {
            Request::Play(spec) => {
                let pairing = self.matchmaking.play(&mut self.roster, me, spec);
                self.start_if_paired(pairing)
            }
            Request::Cancel => Ok(self.matchmaking.cancel(&mut self.roster, me)),
            Request::Again => {
                let pairing = self.matchmaking.again(&mut self.roster, me);
                self.start_if_paired(pairing)
            }
            Request::Challenge(name, ruleset) => self.challenge(&asker, &name, ruleset),
            Request::Accept(meant) => {
                let pairing = self.matchmaking.accept(&mut self.roster, me, &meant)?;
                self.start_if_paired(pairing)
            }
            Request::Decline(meant) => self.matchmaking.decline(&mut self.roster, me, &meant),
            Request::Watch(name) => self.rooms.watch(&mut self.roster, me, &name),
            Request::Live(on) => Ok(self.switch_live(&asker, on)),
            Request::Projector => self.ask_to_project(&asker),
            Request::StopWatching if self.roster.is_projector(me) => {
                self.roster.projectors.remove(&me);
                Ok(Reply::with(Event::ProjectorOff))
            }
            Request::StopWatching => {
                self.rooms.stop_watching(&mut self.roster, me);
                Ok(Reply::with(GameEvent::StoppedWatching))
            }

            Request::Say(listeners, text) => {
                self.chat.require_clean(text.as_str())?;
                self.spend_message(&asker, MessageKind::Chat)?;
                // After the rate limit, because searching the text for secrets is slow.
                self.require_no_secret(&asker, text.as_str())?;
                Ok(self.chat.say(&self.roster, &self.rooms, &asker, listeners, text)?)
            }
            Request::Tell(name, text) => {
                self.chat.require_clean(text.as_str())?;
                let them = self.roster.other(me, &name)?;
                self.roster[them].mailbox.as_ref().ok_or(Refusal::Unreachable)?;
                self.spend_message(&asker, MessageKind::Chat)?;
                self.require_no_secret(&asker, text.as_str())?;
                Ok(Chat::tell(&self.roster, me, them, text))
            }
            Request::Ignore(name) => self.ignore(me, &name),

            Request::Rename(typed) => self.choose_name(&asker, &typed),
            Request::Code => Ok(Reply::with(AccountEvent::Code(self.roster[me].code))),
            Request::Resume(code) => {
                self.note_codes_sent(&asker, code.as_slice());
                self.resume(&asker, code)
            }
            Request::BareCode(code) => {
                self.note_codes_sent(&asker, code.as_slice());
                Err(Refusal::BareCode.into())
            }
            Request::Register => {
                self.accounts.register(&mut self.roster, &asker, &mut self.shares.registrations)
            }
            Request::Forget { confirmed } => self.forget(me, confirmed),

            Request::Hint(view) => self.ask_for_hint(asker, view),
            Request::Review => self.ask_for_review(asker),
            Request::List(of, ListLength::All) if !self.host_keys.is_host(conn) => {
                Ok(Reply::after(self.shares.lists.book(&asker)?, Completion::LongList(of)))
            }
            Request::List(of, length) => Ok(self.list(&asker, of, length)),
            Request::Stats(name) => self.reports.stats(&self.roster, &self.accounts, me, name),
            Request::History(name) => self.reports.history(&self.roster, &self.accounts, me, name),
            Request::Top(ruleset) => self.reports.top(me, ruleset),
            Request::Replay(game) => self.reports.replay(game),

            Request::JoinContest => self.join_contest(me),
            Request::Withdraw => {
                self.withdraw(me, Withdrawal::Own);
                Ok(Reply::DONE)
            }
            Request::Standings(id) => self.ask_for_standings(id),
            Request::Contests => self.list_contests(),
            Request::Unlock(key) => self.unlock(&asker, &key),
            Request::Host(_) if !self.host_keys.is_host(conn) => Err(Refusal::NotHost.into()),
            Request::Host(command) => self.obey_host(&asker, command),
        }
    }

    fn challenge(&mut self, asker: &Asker, name: &NameKey, ruleset: Ruleset) -> Handled {
        let me = asker.player;
        let them = self.roster.other(me, name)?;
        self.require_free(them).or(Err(Refusal::Busy))?;
        self.roster[them].mailbox.as_ref().ok_or(Refusal::Unreachable)?;
        if self.contests.is_in_the_running(them) {
            return Err(Refusal::BusyInContest.into());
        }
        self.matchmaking.challenges.require_room_for(me, them)?;
        if self.chat.is_muted(me) {
            self.shares.messages.spend_on_muted_challenge(self.roster[me].first_visit)?;
        }
        self.spend_message(asker, MessageKind::Challenge)?;
        let pairing = self.matchmaking.challenge(&mut self.roster, me, them, ruleset);
        self.start_if_paired(pairing)
    }

    fn spend_message(&mut self, asker: &Asker, kind: MessageKind) -> Result<(), Refusal> {
        self.shares.messages.spend(asker, kind)?;
        self.roster[asker.player].has_spoken = true;
        Ok(())
    }

    fn ignore(&mut self, me: PlayerId, name: &NameKey) -> Handled {
        let (them, name) = self.accounts.find(&self.roster, name)?;
        if them == me {
            return Err(Refusal::Yourself.into());
        }
        let mut gone = self.roster.ignores.of(me);
        gone.retain(|&id| self.has_left(id));
        let answer = ChatEvent::Ignoring(name, self.roster.ignores.toggle(me, them, &gone)?);
        self.pair_if_possible(me);
        Ok(self.accounts.save_ignoring(&self.roster, me, answer.into()))
    }

    pub(super) fn list(&self, asker: &Asker, of: ListOf, length: ListLength) -> Reply {
        let roster = &self.roster;
        let is_host = self.host_keys.is_host(asker.conn);
        let for_host = |id| {
            is_host.then(|| HostNotes {
                address: roster[id].address,
                is_muted: self.chat.is_muted(id),
                is_registered: self.accounts.is_registered(id),
            })
        };
        let contest = self.contests.game();
        let me = Some(asker.player);
        Reply::with(match of {
            ListOf::Players => {
                Report::Who(Reports::players(roster, &self.rooms, contest, me, length, for_host))
            }
            ListOf::Games => Report::Games(Reports::games(&self.rooms, length)),
        })
    }

    fn forget(&mut self, me: PlayerId, confirmed: bool) -> Handled {
        self.accounts.store()?;
        self.require_free(me)?;
        if confirmed {
            self.erase(me, None)
        } else {
            Ok(Reply::Now(vec![AccountEvent::ForgetWarning.into(), Event::Confirm]))
        }
    }

    /// Deletes the record of a player who is absent or free. `action` is for a host who asked.
    pub(super) fn erase(&mut self, player: PlayerId, action: Option<HostAction>) -> Handled {
        let reply = self.accounts.erase(player, action)?;
        if let Some(present) = self.roster.get(player) {
            self.recent.note_name(player, present);
            self.stop_waiting_and_watching(player);
        }
        Ok(reply)
    }
}
