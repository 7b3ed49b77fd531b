//! The real lobby, rooms and connections, joined by pipes and run in paused time.
//!
//! A paused clock moves only when every task is idle. So a short wait lets all that can happen
//! happen, a long one costs nothing, and a seed always replays exactly.

mod access;
mod checker;
mod choices;
mod classes;
mod client;
mod clocks;
mod contest_checker;
mod contests;
mod crowd;
mod friends;
pub mod fuzz;
mod identities;
mod lasting;
mod layers;
mod limits;
mod listeners;
mod live;
mod matches;
mod moderation;
mod offers;
mod pauses;
mod pests;
mod protocol;
mod readme_picture;
mod recount;
mod returning;
mod screen_mode;
mod screens;
mod seeds;
mod shares;
#[cfg(feature = "ssh")]
mod ssh;
mod terminal;
mod transports;
mod typing;
mod wifi;

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::OptionFuture;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::sync::{mpsc, watch};
use tokio::task::coop::unconstrained;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use wifi::{OverWifi, Wifi};

use crate::config::Config;
use crate::lobby::{Lobby, LobbySetup};
use crate::message::LobbyHandle;
use crate::model::{HostKey, WaysIn};
use crate::store::{StartupData, Store, StoreJob, StoreWorker, UPKEEP_INTERVAL};
use crate::thinker::{Thinker, ThinkerJob, ThinkerQueues, think_round};
use crate::transport::{self, FloodGate};

const HOST_KEY: &str = "open-sesame";
const ROOMY_PIPE: usize = 1 << 20;
/// Far less than a real thinker's budget, since a crowd plays thousands of games.
const NODES: u32 = 1000;

struct World {
    config: Arc<Config>,
    lobby: Lobby,
    handle: LobbyHandle,
    ways_in: watch::Receiver<WaysIn>,
    gate: FloodGate,
    worker: StoreWorker,
    jobs: mpsc::Receiver<StoreJob>,
    upkeep: Interval,
    /// While this is set, the store takes no job.
    disk_hangs: bool,
    thinking: ThinkerQueues,
    /// While this is set, the computer thinks on and on.
    computer_hangs: bool,
    grader_hangs: bool,
    /// How long the coach takes over each question, and the one that it is working on.
    coach_pace: Duration,
    coach_job: Option<(Instant, ThinkerJob)>,
    questions_answered: usize,
}

impl World {
    fn new(settings: &str, seed: u64) -> Self {
        Self::build(settings.parse().unwrap(), seed, true, HostKey::chosen(HOST_KEY))
    }

    fn without_store() -> Self {
        Self::build(Config::default(), 1, false, HostKey::chosen(HOST_KEY))
    }

    fn build(config: Config, seed: u64, has_store: bool, host_key: HostKey) -> Self {
        let worker = StoreWorker::in_memory(config.store.keep_games);
        Self::start(config, seed, has_store, host_key, worker, StartupData::default())
    }

    /// Kills the server, and starts another on the same store. Every connection is lost, and so is
    /// all that the store had not saved. `seed` must be a new one, or the old codes would come again.
    fn restart(&mut self, seed: u64) {
        let config = Config::clone(&self.config);
        let keep_games = config.store.keep_games;
        let old = std::mem::replace(&mut self.worker, StoreWorker::in_memory(keep_games));
        let (worker, stored) = old.restart(keep_games);
        *self = Self::start(config, seed, true, HostKey::chosen(HOST_KEY), worker, stored);
    }

    /// Stops the server as Ctrl-C does.
    async fn shut_down(&mut self) {
        let Self { lobby, jobs, worker, .. } = self;
        let store = async {
            while let Some(job) = jobs.recv().await {
                worker.work([job]);
            }
        };
        tokio::select! {
            biased;
            () = lobby.close() => {}
            () = store => {}
        }
        sleep(Duration::from_millis(1)).await;
    }

    fn start(
        config: Config,
        seed: u64,
        has_store: bool,
        host_key: HostKey,
        worker: StoreWorker,
        stored: StartupData,
    ) -> Self {
        let (store, jobs) = Store::channel(&worker);
        let (thinker, thinking) = Thinker::channel();
        let mut ways = WaysIn::of_laptop("wlan0=192.168.0.12");
        ways.chosen = stored.host_choices.address.clone();
        let ways_in = watch::Sender::new(ways);
        let setup = LobbySetup {
            store: has_store.then_some(store),
            stored,
            thinker,
            host_key,
            interfaces: || vec!["10.0.0.250/24".parse().unwrap()],
            ways_in: ways_in.clone(),
            closing: CancellationToken::new(),
            rng: StdRng::seed_from_u64(seed),
        };
        let (lobby, handle) = Lobby::new(&config, setup);
        let mut upkeep = interval(UPKEEP_INTERVAL);
        upkeep.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            config: Arc::new(config),
            ways_in: ways_in.subscribe(),
            upkeep,
            lobby,
            handle,
            gate: FloodGate::new(),
            worker,
            jobs,
            disk_hangs: false,
            thinking,
            computer_hangs: false,
            grader_hangs: false,
            coach_pace: Duration::ZERO,
            coach_job: None,
            questions_answered: 0,
        }
    }

    /// Connects from `10.0.0.host`, through a pipe that holds `capacity` bytes.
    fn connect(&mut self, host: u8, capacity: usize) -> Peer {
        self.connect_from(Ipv4Addr::new(10, 0, 0, host).into(), capacity)
    }

    fn connect_from(&mut self, address: IpAddr, capacity: usize) -> Peer {
        let (ours, theirs) = tokio::io::duplex(capacity);
        let (config, lobby) = (self.config.clone(), self.handle.clone());
        tokio::spawn(transport::telnet::serve(theirs, address, config, lobby, self.gate.clone()));
        Peer { stream: ours, unsent: Vec::new(), closed: false }
    }

    /// The same as [`Self::connect`], over a network that can go out.
    fn connect_over(&mut self, wifi: &Arc<Wifi>, host: u8) -> Peer {
        let (ours, theirs) = tokio::io::duplex(ROOMY_PIPE);
        let (theirs, address) =
            (OverWifi(theirs, wifi.clone()), Ipv4Addr::new(10, 0, 0, host).into());
        let (config, lobby) = (self.config.clone(), self.handle.clone());
        tokio::spawn(transport::telnet::serve(theirs, address, config, lobby, self.gate.clone()));
        Peer { stream: ours, unsent: Vec::new(), closed: false }
    }

    /// Runs the lobby, the store and the thinker until `done`, auditing the lobby at every step.
    async fn run_until(&mut self, done: impl Future<Output = ()>) {
        let (mut done, mut jobs, mut moves) = (std::pin::pin!(done), Vec::new(), Vec::new());
        loop {
            let advice_due = self.coach_job.as_ref().map(|(due, _)| *due);
            tokio::select! {
                biased;
                () = &mut done => return self.lobby.audit_statuses(),
                () = self.lobby.step() => self.lobby.audit(),
                1.. = self.jobs.recv_many(&mut jobs, 100), if !self.disk_hangs => {
                    self.worker.work(jobs.drain(..));
                }
                _ = self.upkeep.tick(), if self.worker.has_backlog() && !self.disk_hangs => {
                    self.worker.do_upkeep();
                }
                1.. = self.thinking.moves.recv_many(&mut moves, 100), if !self.computer_hangs => {
                    think_round(moves.drain(..), NODES);
                }
                Some(job) = self.thinking.grades.recv(), if !self.grader_hangs => job.run(NODES),
                Some(job) = self.thinking.advice.recv() => match self.coach_pace {
                    Duration::ZERO => job.run(NODES),
                    pace => self.coach_job = Some((Instant::now() + pace, job)),
                },
                Some(()) = OptionFuture::from(advice_due.map(sleep_until)) => {
                    self.coach_job.take().unwrap().1.run(NODES);
                    self.questions_answered += 1;
                }
            }
        }
    }

    async fn pass(&mut self, seconds: u64) {
        self.run_until(sleep(Duration::from_secs(seconds))).await;
        self.settle().await;
    }

    /// Lets all happen that needs no time.
    async fn settle(&mut self) {
        self.run_until(sleep(Duration::from_millis(1))).await;
    }

    /// Sends lines, and returns what that peer has been sent since it last looked.
    async fn ask(&mut self, peer: &mut Peer, lines: &str) -> String {
        peer.send(format!("{lines}\n").as_bytes());
        self.settle().await;
        peer.text()
    }

    async fn join(&mut self, name: &str) -> Peer {
        self.join_from(1, name).await
    }

    /// The host, from an address of its own.
    async fn host(&mut self) -> Peer {
        let mut peer = self.join_from(200, "Boss").await;
        heard(&self.ask(&mut peer, &format!("host {HOST_KEY}")).await, "You are the host");
        peer
    }

    async fn join_from(&mut self, host: u8, name: &str) -> Peer {
        let mut peer = self.connect(host, ROOMY_PIPE);
        heard(&self.ask(&mut peer, &format!("name {name}")).await, &format!("Your name is {name}"));
        peer
    }

    /// Ann and Bob, in that order, at the start of a game.
    async fn pair(&mut self, game: &str) -> (Peer, Peer) {
        let (mut ann, mut bob) = (self.join("Ann").await, self.join("Bob").await);
        self.ask(&mut ann, game).await;
        self.ask(&mut bob, game).await;
        ann.text();
        (ann, bob)
    }

    /// Whether any cell of any table has that text in it, whatever the case.
    fn store_mentions(&self, text: &str) -> bool {
        let db = self.worker.db();
        let mut columns = db
            .prepare(
                "SELECT tables.name, columns.name
                 FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                 WHERE tables.type = 'table' AND columns.type = 'TEXT'",
            )
            .unwrap();
        let mut columns = columns.query([]).unwrap();
        while let Some(row) = columns.next().unwrap() {
            let table: String = row.get_unwrap(0);
            let column: String = row.get_unwrap(1);
            let select = format!("SELECT 1 FROM {table} WHERE {column} LIKE '%' || ? || '%'");
            if db.prepare(&select).unwrap().exists([text]).unwrap() {
                return true;
            }
        }
        false
    }

    async fn code(&mut self, peer: &mut Peer) -> String {
        heard(&self.ask(peer, "code").await, "Your code is ").to_owned()
    }
}

/// The client's end of a pipe. Nothing on it ever waits.
struct Peer {
    stream: DuplexStream,
    unsent: Vec<u8>,
    closed: bool,
}

impl Peer {
    /// What does not fit in the pipe goes with a later call.
    fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend(bytes);
        if let Some(Ok(count)) = unconstrained(self.stream.write(&self.unsent)).now_or_never() {
            self.unsent.drain(..count);
        }
    }

    fn end_input(&mut self) {
        self.stream.shutdown().now_or_never();
    }

    fn receive(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let result = unconstrained(self.stream.read_to_end(&mut bytes)).now_or_never();
        self.closed = result.is_some();
        bytes
    }

    fn text(&mut self) -> String {
        String::from_utf8_lossy(&self.receive()).into_owned()
    }
}

/// The rest of the line of `text` that starts with `start`.
#[track_caller]
fn heard<'a>(text: &'a str, start: &str) -> &'a str {
    let rest = text.lines().find_map(|line| line.strip_prefix(start));
    rest.unwrap_or_else(|| panic!("no line starts with {start:?} in:\n{text}"))
}
