//! The lobby: the one task that knows who is here, and decides where each of them is.
//!
//! It never waits for anyone. Its handlers are plain functions, and one that needs the store or
//! the coach leaves a continuation with [`Lobby::later`]. They are grouped by subject in the
//! files beside this one.

mod accounts;
mod allowance;
#[cfg(test)]
pub mod audit;
mod challenges;
mod chat;
mod fanout;
mod gate;
mod hosting;
mod pairing;
mod presence;
mod questions;
mod roster;
mod tables;

use std::collections::BTreeMap;
use std::pin::pin;

use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use rand::rngs::StdRng;
use tokio::sync::mpsc;
use tokio::task::{JoinSet, yield_now};
use tokio::time::Instant;

use crate::config::{self, Config, GameSettings};
use crate::games::Kind;
use crate::message::{
    AccountEvent, Ending, Event, Farewell, Mailbox, Request, RoomCommand, ToLobby,
};
use crate::model::{ConnId, HostKey, Limit, PlayerId, RoomId};
use crate::store::{StartupData, Store};
use crate::text::Refusal;
use crate::thinker::Thinker;
use challenges::Challenges;
use fanout::ChatFanout;
use gate::Gate;
use roster::Roster;
use tables::Table;

/// Each connection has one request in flight at most, so this is never reached in earnest.
/// Slots cost nothing until they are used.
const INBOX: usize = 1 << 16;

pub type Handle = mpsc::Sender<ToLobby>;

/// What the lobby is given to work with. A test can serve each of these in its own way.
pub struct Services {
    pub store: Option<Store>,
    pub loaded: StartupData,
    pub thinker: Thinker,
    pub host_key: HostKey,
    pub rng: StdRng,
}

pub struct Lobby {
    roster: Roster,
    gate: Gate,
    queues: BTreeMap<Kind, Vec<PlayerId>>,
    challenges: Challenges,
    fanout: ChatFanout,
    tables: BTreeMap<RoomId, Table>,
    rooms: JoinSet<Ending>,
    pending: FuturesUnordered<BoxFuture<'static, Continuation>>,
    store: Option<Store>,
    thinker: Thinker,
    host_key: HostKey,
    rng: StdRng,
    rules: GameSettings,
    limits: config::Limits,
    chat: bool,
    started: Instant,
    games_started: u64,
    departed: Vec<PlayerId>,
    inbox: mpsc::Receiver<ToLobby>,
}

type Continuation = Box<dyn FnOnce(&mut Lobby) + Send>;

/// How a request went.
type Handled = Result<Answer, Refusal>;

enum Answer {
    Given,
    /// A continuation, or the fan-out, will give it.
    Later,
}

impl Lobby {
    pub fn new(config: &Config, services: Services) -> (Self, Handle) {
        let Services { store, loaded, thinker, host_key, rng } = services;
        let (handle, inbox) = mpsc::channel(INBOX);
        let lobby = Self {
            roster: Roster::new(loaded.accounts, loaded.last_player),
            gate: Gate::new(config, loaded.bans),
            queues: BTreeMap::new(),
            challenges: Challenges::default(),
            fanout: ChatFanout::default(),
            tables: BTreeMap::new(),
            rooms: JoinSet::new(),
            pending: FuturesUnordered::new(),
            store,
            thinker,
            host_key,
            rng,
            rules: config.games,
            limits: config.limits,
            chat: config.chat,
            started: Instant::now(),
            games_started: 0,
            departed: Vec::new(),
            inbox,
        };
        (lobby, handle)
    }

    pub async fn run(mut self, shutdown: impl Future<Output = ()>) {
        let mut shutdown = pin!(shutdown);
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
            () = yield_now(), if self.fanout.is_busy() => self.cry(),
            Some(Ok(ending)) = self.rooms.join_next() => self.game_over(ending),
            Some(continuation) = self.pending.next() => continuation(self),
            Some(lapsed) = self.challenges.next_lapsed() => self.lapse(lapsed),
            Some(message) = self.inbox.recv() => self.receive(message),
            else => std::future::pending().await,
        }
    }

    /// Stops the games, lets those that have just ended be saved, then tells everyone.
    pub async fn close(&mut self) {
        self.inbox.close();
        for table in self.tables.values() {
            table.handle.send(RoomCommand::Stop);
        }
        while let Some(Ok(ending)) = self.rooms.join_next().await {
            self.game_over(ending);
        }
        let bye = |mailbox: &Mailbox| mailbox.send(Event::Bye(Farewell::Shutdown));
        self.roster.iter().filter_map(|(_, player)| player.mailbox.as_ref()).for_each(bye);
        while let Ok(message) = self.inbox.try_recv() {
            if let ToLobby::Arrive(mailbox, _) = message {
                bye(&mailbox);
            }
        }
    }

    fn receive(&mut self, message: ToLobby) {
        match message {
            ToLobby::Arrive(mailbox, address) => self.arrive(mailbox, address),
            ToLobby::LimitMet(limit) => self.gate.count(limit),
            ToLobby::Leave(conn, departure) => self.leave(conn, departure),
            ToLobby::Request(conn, request) => {
                if let Some(me) = self.roster.connected_as(conn) {
                    let handled = self.handle(me, request);
                    if let Some(limit) =
                        handled.as_ref().err().copied().and_then(Limit::behind_refusal)
                    {
                        self.gate.count(limit);
                    }
                    self.conclude(conn, handled);
                }
            }
        }
    }

    fn handle(&mut self, me: PlayerId, request: Request) -> Handled {
        match request {
            Request::Play(kind) => self.play(me, kind),
            Request::Cancel => self.cancel(me),
            Request::Again => self.again(me),
            Request::Challenge(name, kind) => self.challenge(me, &name, kind),
            Request::Accept(name) => self.accept(me, name),
            Request::Decline(name) => self.decline(me, name),
            Request::Watch(name) => self.watch(me, &name),
            Request::StopWatching => self.stop_watching(me),
            Request::Who => self.who(me),
            Request::Games => self.games(me),
            Request::Say(text) => self.say(me, text),
            Request::Tell(name, text) => self.tell(me, &name, text),
            Request::Ignore(name) => self.ignore(me, &name),
            Request::Rename(name) => self.rename(me, name),
            Request::Code => {
                self.reply(me, Event::Account(AccountEvent::Code(self.roster[me].code)))
            }
            Request::Resume(code) => self.resume(me, code),
            Request::Hint(view) => self.hint(me, view),
            Request::Review => self.review(me),
            Request::Register => self.register(me),
            Request::Forget { confirmed } => self.forget(me, confirmed),
            Request::Stats(name) => self.stats(me, name),
            Request::Top(kind) => self.top(me, kind),
            Request::History(name) => self.history(me, name),
            Request::Replay(game) => self.replay(me, game),
            Request::Unlock(key) => self.unlock(me, &key),
            Request::Host(order) => self.order(me, order),
        }
    }

    /// Tells a connection, if it is still here, that its request is dealt with.
    fn conclude(&self, conn: ConnId, handled: Handled) {
        let Some(mailbox) = self.roster.mailbox_of(conn) else {
            return;
        };
        match handled {
            Ok(Answer::Later) => return,
            Ok(Answer::Given) => {}
            Err(refusal) => mailbox.refuse(refusal),
        }
        mailbox.send(Event::Done);
    }

    /// Finishes a request when `answer` comes. `then` gets `None` if the job failed, and returns
    /// the events for the asker, who may have gone by then.
    fn later<T: Send + 'static, E>(
        &mut self,
        me: PlayerId,
        answer: impl Future<Output = Result<T, E>> + Send + 'static,
        then: impl FnOnce(&mut Self, Option<T>) -> Result<Vec<Event>, Refusal> + Send + 'static,
    ) -> Handled {
        let asker = self.roster[me].mailbox.clone();
        let continuation = answer.map(|value| -> Continuation {
            let value = value.ok();
            Box::new(move |lobby| {
                let events = then(lobby, value);
                if let Some(mailbox) = asker {
                    let sent =
                        events.map(|events| events.into_iter().for_each(|e| mailbox.send(e)));
                    lobby.conclude(mailbox.conn, sent.map(|()| Answer::Given));
                }
            })
        });
        self.pending.push(continuation.boxed());
        Ok(Answer::Later)
    }

    fn reply(&self, me: PlayerId, event: Event) -> Handled {
        self.roster.send(me, event);
        Ok(Answer::Given)
    }

    fn store(&self) -> Result<&Store, Refusal> {
        self.store.as_ref().ok_or(Refusal::NoStore)
    }
}
