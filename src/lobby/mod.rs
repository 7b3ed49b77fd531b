//! The lobby: the one task that knows who is here, and decides where each of them is.
//!
//! - It **owns** the players, and all that the table below lists.
//! - It **hears** [`ToLobby`] from connections and the contest, and each room's ending.
//! - It **sends** [`Event`]s to connections, commands to rooms and the contest, and jobs to the store.
//!
//! This file is its loop: it deals with one thing, and then [`reconcile`]s. It never waits for
//! anyone. A handler that needs the store or the thinker returns a future, and the loop finishes
//! the request when that is ready.
//!
//! | State | Owner |
//! |---|---|
//! | Who is here, and where | [`roster`], of [`player`]s, with a [`name_index`] and [`ignores`] |
//! | Who has dropped, and may come back | [`absentees`] |
//! | Who wants to play whom | [`matchmaking`], with [`challenges`], and [`friends`] |
//! | The games in progress | [`rooms`] |
//! | Who is in the contest | [`contests`] |
//! | Who is in which class, and who asks to be whom | [`classes`] |
//! | What projectors show | [`projectors`] |
//! | Who is told of the lobby as it changes | [`live`] |
//! | Chat, accounts, networks, bans, the host's keys, limits | [`services`] |
//! | Who has had how much of what is scarce | [`shares`] |
//!
//! What takes more than one owner is a method of [`Lobby`]: see [`requests`], [`status`],
//! [`hosting`], [`choices`], [`access`], [`presence`], [`returning`], [`naming`], [`mutes`],
//! [`coaching`], [`shown_game`], [`reports`] and [`mod@matches`].

mod absentees;
mod access;
#[cfg(test)]
pub mod audit;
mod challenges;
mod choices;
mod classes;
mod coaching;
mod contests;
mod friends;
mod hosting;
mod ignores;
mod live;
mod matches;
mod matchmaking;
mod mutes;
mod name_index;
mod naming;
mod player;
mod presence;
mod projectors;
mod reconcile;
mod reply;
mod reports;
mod requests;
mod returning;
mod rooms;
mod roster;
mod secrets;
mod services;
mod shares;
mod shown_game;
mod status;

use std::pin::pin;
use std::time::Duration;

use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use rand::rngs::StdRng;
use tokio::sync::{mpsc, watch};
use tokio::task::yield_now;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use tracing::info;

use absentees::Absentees;
use classes::{Claims, ClassNews, Classes};
use contests::Contests;
use friends::Friends;
use live::LiveLobby;
use matchmaking::Matchmaking;
use player::Player;
use projectors::Projectors;
use reconcile::Switches;
use reply::{Completion, Failure, Handled, Reply};
use rooms::Rooms;
use roster::Roster;
use services::{
    Accounts, Bans, Chat, ChatFanout, HostKeys, Limits, Networks, ReadInterfaces, RecentPlayers,
};
use shares::{Asker, Shares};

use crate::config::Config;
use crate::contest::ContestServices;
use crate::formats::ContestState;
use crate::message::{Event, Farewell, ListLength, LobbyHandle, Pause, RoomCommand, ToLobby};
use crate::model::{Cause, ConnId, HostChoices, HostKey, Limit, Outcome, PlayClock, WaysIn};
use crate::room::RoomServices;
use crate::store::{StartupData, Store};
use crate::thinker::Thinker;

/// How long shutdown waits for a contest, which may itself be waiting for the disk.
const CONTEST_CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// What the lobby is given to work with. A test can serve each of these in its own way.
pub struct LobbySetup {
    pub store: Option<Store>,
    pub stored: StartupData,
    pub thinker: Thinker,
    pub host_key: HostKey,
    pub interfaces: ReadInterfaces,
    pub ways_in: watch::Sender<WaysIn>,
    /// Whoever cancels this stops the server.
    pub closing: CancellationToken,
    pub rng: StdRng,
}

/// The actor. Other tasks reach it through a [`LobbyHandle`].
pub struct Lobby {
    inbox: mpsc::Receiver<ToLobby>,
    /// Requests that wait for the store or the thinker, each with the connection that made it.
    pending: FuturesUnordered<BoxFuture<'static, (ConnId, Completion)>>,
    /// Connections whose requests have just been answered, and that are still owed `Done`.
    answered: Vec<ConnId>,
    /// As they were when the lobby last reconciled.
    switches: Switches,
    /// The source of all names, codes and secrets.
    rng: StdRng,
    started: Instant,
    closing: CancellationToken,
    /// Only the lobby changes it. The pages and start-up's directions watch it.
    ways_in: watch::Sender<WaysIn>,
    choices: HostChoices,

    clock: PlayClock,
    /// Keeps the clock read while nothing else happens, and the projectors and the live lobby up to date.
    tick: Interval,
    /// `Some` while the games are paused.
    pause: Option<Pause>,
    roster: Roster,
    absentees: Absentees,
    matchmaking: Matchmaking,
    friends: Friends,
    rooms: Rooms,
    contests: Contests,
    classes: Classes,
    class_news: ClassNews,
    claims: Claims,
    projectors: Projectors,
    live: LiveLobby,

    accounts: Accounts,
    chat: Chat,
    fanout: ChatFanout,
    limits: Limits,
    networks: Networks,
    bans: Bans,
    host_keys: HostKeys,
    recent: RecentPlayers,
    shares: Shares,
    thinker: Thinker,
}

impl Lobby {
    pub fn new(config: &Config, setup: LobbySetup) -> (Self, LobbyHandle) {
        let LobbySetup { store, stored, thinker, host_key, interfaces, ways_in, closing, rng } =
            setup;
        let own_invitation = ways_in.borrow().own_invitation;
        let (handle, inbox) = LobbyHandle::channel();
        let clock = handle.clock().clone();
        let mut tick = interval(PlayClock::TICK);
        tick.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let metrics = handle.metrics().clone();
        let mut lobby = Self {
            inbox,
            pending: FuturesUnordered::new(),
            answered: Vec::new(),
            switches: Switches::default(),
            rng,
            started: Instant::now(),
            closing,
            ways_in,
            choices: stored.host_choices.clone(),
            clock: clock.clone(),
            tick,
            pause: None,
            roster: Roster::new(&stored, config.language()),
            absentees: Absentees::new(config),
            matchmaking: Matchmaking::new(clock.clone()),
            friends: Friends::default(),
            accounts: Accounts::new(stored.accounts, store.clone()),
            chat: Chat::new(config),
            fanout: ChatFanout::default(),
            limits: Limits::new(config, metrics.clone()),
            networks: Networks::new(config.server.allow.clone(), interfaces),
            bans: Bans::new(&stored.bans, store.clone()),
            host_keys: HostKeys::new(host_key, own_invitation, stored.host_passes),
            recent: RecentPlayers::new(),
            shares: Shares::new(config),
            thinker: thinker.clone(),
            classes: Classes::new(stored.classes),
            class_news: ClassNews::default(),
            claims: Claims::default(),
            projectors: Projectors::default(),
            live: LiveLobby::default(),
            contests: Contests::new(
                ContestServices {
                    settings: config.contest,
                    grace: config.games.grace.unwrap_or_default(),
                    innings: config.games.innings,
                    lobby: handle.clone(),
                    store: store.clone(),
                    thinker: thinker.clone(),
                },
                stored.last_contest,
            ),
            rooms: Rooms::new(RoomServices {
                settings: config.games,
                store,
                thinker,
                clock,
                metrics,
            }),
        };
        lobby.restore_choices();
        // Before anyone can see the list of a class that was left open last week.
        lobby.watch_lesson();
        if let Some(contest) = stored.interrupted {
            lobby.note_interrupted(contest);
            lobby.reconcile();
        }
        (lobby, handle)
    }

    pub async fn run(mut self) {
        let mut shutdown = pin!(self.closing.clone().cancelled_owned());
        loop {
            tokio::select! {
                biased;
                () = &mut shutdown => break,
                () = self.step() => {}
            }
        }
        self.close().await;
    }

    /// Waits for one thing to happen and deals with it. Cancel-safe.
    pub async fn step(&mut self) {
        tokio::select! {
            biased;
            () = yield_now(), if self.fanout.is_delivering() => self.fanout.deliver_some(&self.roster),
            () = yield_now(), if self.class_news.is_delivering() => self.deliver_class_news(),
            Some(ending) = self.rooms.next_ending() => self.end_match(ending),
            Some((conn, completion)) = self.pending.next() => self.complete(conn, completion),
            () = self.matchmaking.challenges.lapse_next(&mut self.roster) => {}
            Some(message) = self.inbox.recv() => self.receive(message),
            () = yield_now(), if self.live.is_delivering() => self.live.deliver_some(&self.roster),
            _ = self.tick.tick() => {
                self.let_overdue_go(self.clock.now().play);
                self.end_overdue_passes();
                self.end_overdue_browser_mutes();
                self.watch_lesson();
                self.challenge_friends();
                self.contests.note_if_saved();
                self.refresh_projectors();
                self.refresh_live();
            }
        }
        self.reconcile();
    }

    /// Stops the games, lets those that have just ended be saved, then tells everyone.
    pub async fn close(&mut self) {
        self.rooms.command_all(|| RoomCommand::End(Outcome::void(Cause::Shutdown)));
        if self.stop_contest(None, Cause::Shutdown).is_ok() {
            let _ = timeout(CONTEST_CLOSE_TIMEOUT, self.see_contest_out()).await;
            self.end_contest(ContestState::Stopped);
        }
        self.inbox.close();
        while let Some(ending) = self.rooms.next_ending().await {
            self.end_match(ending);
        }
        self.reconcile();
        self.roster.send_to_all(|| Event::Bye(Farewell::Shutdown));
        // Whoever is still on the way in sees their channel close, and takes that as a goodbye.
        while self.inbox.try_recv().is_ok() {}
    }

    /// Serves the contest and nobody else, until it has settled its last standings.
    async fn see_contest_out(&mut self) {
        while self.contests.info().is_some() {
            tokio::select! {
                biased;
                Some(ending) = self.rooms.next_ending() => self.end_match(ending),
                Some(message) = self.inbox.recv() => {
                    if let ToLobby::Contest(order) = message {
                        self.obey_contest(order);
                    }
                }
            }
            self.reconcile();
        }
    }

    fn receive(&mut self, message: ToLobby) {
        match message {
            ToLobby::Admit(conn, address, transport, responder) => {
                let may_visit = self.let_visit(address);
                let admitted = may_visit.and_then(|()| self.limits.admit(conn, address, transport));
                let _ = responder.send(admitted);
            }
            ToLobby::Visit(address, responder) => {
                let _ = responder.send(self.let_visit(address));
            }
            ToLobby::TryKey(address, key, responder) => {
                self.allow_download(address, &key, responder)
            }
            ToLobby::Enrol(list, responder) => self.enrol_list(*list, responder),
            ToLobby::Join(mailbox, lang) => self.join(mailbox, lang),
            ToLobby::Request(conn, request) => {
                // A connection that was kicked or replaced may not know it yet.
                if let Some(asker) = self.asker(conn) {
                    self.roster.mark(asker.player);
                    let handled = self.handle(asker, request);
                    self.answer(conn, handled);
                }
            }
            ToLobby::HungUp(conn) => self.shares.coach.hung_up(conn),
            ToLobby::MovedOn(conn) => {
                if let Some(player) = self.roster.connected_as(conn) {
                    self.roster[player].follows = None;
                }
            }
            ToLobby::ShowsLobby(conn) => self.show_lobby_on_screen(conn),
            ToLobby::LimitMet(limit) => self.limits.count(limit),
            ToLobby::Leave(conn, departure) => self.leave(conn, departure),
            ToLobby::Match(request, responder) => self.start_requested_match(*request, responder),
            ToLobby::Contest(order) => self.obey_contest(order),
            ToLobby::Addresses(now) => self.ways_in.send_modify(|ways| ways.own_addresses = now),
        }
    }

    fn asker(&self, conn: ConnId) -> Option<Asker> {
        let player = self.roster.connected_as(conn)?;
        let opened = self.limits.admitted(conn)?.opened;
        let Player { address, arrived, .. } = self.roster[player];
        let connections_there = self.limits.connections_from(address);
        Some(Asker { conn, player, address, opened, arrived, connections_there })
    }

    /// Goes on with a request whose job is done. Its connection may have gone by now.
    fn complete(&mut self, conn: ConnId, completion: Completion) {
        let handled = match completion {
            Completion::Ready(handled) => handled,
            Completion::LongList(of) => match self.roster.connected_as(conn) {
                Some(me) => Ok(self.list(me, of, ListLength::All)),
                None => Ok(Reply::DONE),
            },
            Completion::LookForStandings(id) => self.past_standings(id),
            Completion::Standings(found) => found.map(|standings| {
                self.asker(conn).map_or(Reply::DONE, |asker| self.give_standings(&asker, standings))
            }),
            Completion::Interrupted(found) => self.take_up_contest(found),
            Completion::StoredForWall(found) => self.put_up_stored(found),
            Completion::GameForWall { found, is_anonymous } => {
                self.put_up_game(found, is_anonymous)
            }
            Completion::StoredForReview(found) => match (found, self.asker(conn)) {
                (Ok(game), Some(asker)) => self.review_stored(asker, game),
                (Ok(_), None) => Ok(Reply::DONE),
                (Err(error), _) => Err(error.into()),
            },
            Completion::Projector(ladders) => match self.asker(conn) {
                Some(asker) => self.start_projecting(&asker, ladders),
                None => Ok(Reply::DONE),
            },
            Completion::Advice(question, advice) => self.give_advice(question, advice),
            Completion::Ladders(Ok(ladders)) => Ok(self.name_ladders(ladders)),
            Completion::Ladders(Err(error)) => Err(error.into()),
            Completion::StoredName { name, new, stored } => match stored {
                Ok(stored) => self.finish_looking(name, new, stored),
                Err(error) => Err(error.into()),
            },
            Completion::Season(found) => match (found, self.asker(conn)) {
                (Ok(season), Some(asker)) => self.give_season(&asker, season),
                (Ok(_), None) => Ok(Reply::DONE),
                (Err(error), _) => Err(error.into()),
            },
            Completion::Unenrolled { pupil, is_blank, answer } => {
                self.finish_unenrolling(pupil, is_blank, answer)
            }
            Completion::ClassErased(class, result) => self.finish_deleting_class(class, result),
            Completion::Account(player, change, result) => {
                self.finish_account_change(player, change, result)
            }
        };
        self.answer(conn, handled);
    }

    /// Sends a request's answer, or sets the request aside until later.
    fn answer(&mut self, conn: ConnId, handled: Handled) {
        let events = match handled {
            Ok(Reply::Now(events)) => events,
            Ok(Reply::Later(job)) => {
                return self.pending.push(job.map(move |done| (conn, done)).boxed());
            }
            Ok(Reply::Queued) => return,
            Err(failure) => {
                if !matches!(failure, Failure::Refused(_)) {
                    info!(conn = conn.0, error = %failure, "request failed");
                }
                if let Some(limit) = Limit::behind_refusal(failure.refusal()) {
                    self.limits.count(limit);
                }
                vec![Event::Refused(failure.refusal().into())]
            }
        };
        if let Some(mailbox) = self.roster.mailbox_of(conn) {
            for event in events {
                mailbox.send(event);
            }
            self.answered.push(conn);
        }
    }
}
