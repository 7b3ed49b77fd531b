//! Routes each of a player's requests to the parts of the lobby that it concerns.

use std::sync::Arc;

use super::services::AccountChange;
use super::shares::{Asker, MessageKind};
use super::status::require;
use super::{Completion, Handled, Lobby, Reply};
use crate::games::{Deal, MatchSpec, Ruleset};
use crate::message::{
    AccountEvent, Channel, ChatEvent, ChatLine, Event, GameEvent, GameMeant, HostAction,
    ListLength, Listeners, Request, Seen, Withdrawal,
};
use crate::model::{NameKey, PlayerId};
use crate::store::{self, StoreError};
use crate::text::{Refusal, SafeText};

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
        if let Some(last) = &mut self.roster[me].last {
            last.seen = Seen::Yes;
        }
        match request {
            Request::Play(spec) => {
                let pairing = self.matchmaking.play(&mut self.roster, me, spec);
                self.start_if_paired(pairing)
            }
            Request::Daily => {
                let spec = MatchSpec::of_puzzle(Deal::Daily(store::today()?));
                self.handle(asker, Request::Play(spec))
            }
            Request::Cancel => {
                // Someone who queues for a game while they wait for the host means the queue.
                if !self.is_waiting_for_game(me) {
                    self.claims.remove(conn);
                }
                self.friends.stop_waiting(me);
                Ok(self.matchmaking.cancel(&mut self.roster, me))
            }
            Request::Again if self.roster[me].has_daily_go_left() => {
                self.handle(asker, Request::Daily)
            }
            Request::Again => {
                let pairing = self.matchmaking.again(&mut self.roster, me);
                self.start_if_paired(pairing)
            }
            Request::Challenge(name, ruleset) => self.challenge(&asker, &name, ruleset),
            Request::InviteFriend(ruleset) => Ok(self.invite_friend(me, ruleset)),
            Request::FollowFriendLink(key) => self.follow_friend_link(&asker, key),
            Request::Accept(meant) => {
                let pairing = self.matchmaking.accept(&mut self.roster, me, &meant)?;
                self.start_if_paired(pairing)
            }
            Request::Decline(meant) => self.matchmaking.decline(&mut self.roster, me, &meant),
            Request::Watch(name) => {
                let them = self.roster.other(me, &name)?;
                let (room, _) = self.roster[them].seat().ok_or(Refusal::NotPlaying)?;
                self.rooms.add_watcher(&mut self.roster, me, room);
                Ok(Reply::DONE)
            }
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

            Request::Say(listeners, text) => self.say(&asker, listeners, text),
            Request::Tell(name, text) => self.tell(&asker, &name, text),
            Request::Ignore(name) => self.ignore(me, &name),

            Request::Rename(typed) => self.choose_name(&asker, &typed),
            Request::Code => Ok(Reply::with(AccountEvent::Code(self.roster[me].code))),
            Request::Browser(browser) => Ok(self.note_browser(me, browser)),
            Request::Resume(code) => {
                self.note_codes_sent(&asker, code.as_slice());
                self.resume(&asker, code)
            }
            Request::BareCode(Some(key)) if self.friends.has_link(key) => {
                self.handle(asker, Request::FollowFriendLink(Some(key)))
            }
            Request::BareCode(code) => {
                self.note_codes_sent(&asker, code.as_slice());
                Err(Refusal::BareCode.into())
            }
            Request::Claim(typed) => self.claim(&asker, &typed),
            Request::Register | Request::Forget { .. } if self.classes.is_pupil(me) => {
                Err(Refusal::PupilsRecord.into())
            }
            Request::Register => {
                self.accounts.register(&mut self.roster, &asker, &mut self.shares.registrations)
            }
            Request::Forget { confirmed } => self.forget(me, confirmed),

            Request::Hint(view) => self.ask_for_hint(asker, view),
            Request::LastEnding => self.repeat_ending(me),
            Request::Review(GameMeant::Last) => self.ask_for_review(asker),
            Request::Review(GameMeant::OfRound) if self.contests.has_round_game(me) => {
                self.review_round_game(asker)
            }
            Request::Review(GameMeant::OfRound) => {
                self.handle(asker, Request::Review(GameMeant::Last))
            }
            Request::Review(GameMeant::Stored(game)) => self.look_for_game_to_review(&asker, game),
            Request::List(of, ListLength::All) if !self.host_keys.is_host(conn) => {
                Ok(Reply::after(self.shares.lists.book(&asker)?, Completion::LongList(of)))
            }
            Request::List(of, length) => Ok(self.list(me, of, length)),
            Request::Stats(name) => self.stats(me, name),
            Request::History(name) => self.history(me, name),
            Request::Top(ruleset) => self.top(me, ruleset),
            Request::Replay(game) => self.replay(game),

            Request::JoinContest => self.join_contest(me),
            Request::Withdraw => {
                self.withdraw(me, Withdrawal::Own);
                Ok(Reply::DONE)
            }
            Request::Standings(id) => self.ask_for_standings(id),
            Request::Contests => self.list_contests(),
            Request::Roll => self.call_roll(&asker),
            Request::Season(class) => self.ask_for_season(class),
            Request::Unlock(key) => self.unlock(&asker, &key),
            Request::Host(_) if !self.host_keys.is_host(conn) => Err(Refusal::NotHost.into()),
            Request::Host(command) => self.obey_host(&asker, command),
        }
    }

    fn challenge(&mut self, asker: &Asker, name: &NameKey, ruleset: Ruleset) -> Handled {
        let me = asker.player;
        let them = self.roster.other(me, name)?;
        self.require_free(them).or(Err(Refusal::Busy))?;
        require(self.roster[them].mailbox.is_some(), Refusal::Unreachable)?;
        require(!self.contests.is_in_the_running(them), Refusal::BusyInContest)?;
        self.matchmaking.challenges.require_room_for(me, them)?;
        if self.chat.is_muted(me) {
            self.shares.messages.spend_on_muted_challenge(self.roster[me].first_visit)?;
        }
        self.spend_message(asker, MessageKind::Challenge)?;
        let pairing = self.matchmaking.challenge(&mut self.roster, me, them, ruleset);
        self.start_if_paired(pairing)
    }

    fn say(&mut self, asker: &Asker, listeners: Listeners, text: SafeText) -> Handled {
        self.chat.require_clean(text.as_str())?;
        self.spend_message(asker, MessageKind::Chat)?;
        // After the rate limit, because searching the text for secrets is slow.
        self.require_no_secret(asker, text.as_str())?;
        let me = asker.player;
        let roster = &self.roster;
        let channel = Channel::SaidBy(roster[me].name.clone(), listeners);
        let line = Arc::new(ChatLine { channel, text });
        let company = match listeners {
            Listeners::Lobby => {
                self.fanout.add(roster, asker.conn, me, line);
                return Ok(Reply::Queued);
            }
            Listeners::Room(room) if roster[me].room() == Some(room) => self.rooms[room].company(),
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

    fn tell(&mut self, asker: &Asker, name: &NameKey, text: SafeText) -> Handled {
        let me = asker.player;
        self.chat.require_clean(text.as_str())?;
        let them = self.roster.other(me, name)?;
        require(self.roster[them].mailbox.is_some(), Refusal::Unreachable)?;
        self.spend_message(asker, MessageKind::Chat)?;
        self.require_no_secret(asker, text.as_str())?;
        let line = |channel| ChatEvent::Line(Arc::new(ChatLine { channel, text: text.clone() }));
        let told = line(Channel::ToldBy(self.roster[me].name.clone()));
        self.roster.send_unless_ignored(me, them, told);
        Ok(Reply::with(line(Channel::ToldTo(self.roster[them].name.clone()))))
    }

    pub(super) fn spend_message(
        &mut self,
        asker: &Asker,
        kind: MessageKind,
    ) -> Result<(), Refusal> {
        self.shares.messages.spend(asker, kind)?;
        self.roster[asker.player].has_spoken = true;
        Ok(())
    }

    fn ignore(&mut self, me: PlayerId, name: &NameKey) -> Handled {
        let (them, name) = match self.accounts.find(&self.roster, name)? {
            (them, name) if self.roster.ignores.ignores(me, them) => (them, name),
            _ => self.find_for(me, name)?,
        };
        require(them != me, Refusal::Yourself)?;
        let mut gone = self.roster.ignores.of(me);
        gone.retain(|&id| self.has_left(id));
        let answer = ChatEvent::Ignoring(name, self.roster.ignores.toggle(me, them, &gone)?);
        self.pair_if_possible(me);
        Ok(self.accounts.save_ignoring(&self.roster, me, answer.into()))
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

    /// For a change that the store has made, or has failed to make.
    pub(super) fn finish_account_change(
        &mut self,
        player: PlayerId,
        change: AccountChange,
        result: Result<(), StoreError>,
    ) -> Handled {
        let is_erased = matches!(change, AccountChange::Erase(_)) && result.is_ok();
        if is_erased {
            self.drop_claims_to(|_, them| them == player);
            self.classes.remove_pupil(player);
            self.roster.end_lesson_code(player);
        }
        let handled = self.accounts.finish(player, change, result, &mut self.roster, &mut self.rng);
        if is_erased {
            self.contests.rename_in_previous(player, None);
            self.give_up_row(player);
        }
        self.mark_claimants();
        self.roster.mark(player);
        handled
    }
}
