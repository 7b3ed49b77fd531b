//! The seeded simulation: a crowd does things at random, while the disk and the rooms fail.
//!
//! `SIM_SEEDS=0..10000 cargo test --lib crowd -- --nocapture` runs it for long.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hasher};
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tokio::runtime::Handle;
use tokio::task::yield_now;

use super::checker::{Endings, EventChecker};
use super::client::{SimClient, class_line};
use super::contest_checker::SeenContest;
use super::matches::{Asked, answer};
use super::seeds::{in_paused_time, naming_seed, seeds};
use super::{HOST_KEY, Peer, ROOMY_PIPE, World, recount};
use crate::formats::{ContestState, Format};
use crate::games::{GameName, Ruleset};
use crate::lobby::audit::Fault;
use crate::message::{MatchError, MatchRequest, Occupant};

const STEPS: usize = 1500;
const CROWD: usize = 16;

struct Simulation {
    world: World,
    rng: StdRng,
    clients: Vec<SimClient>,
    /// The host who runs the contests and the classes. Each line comes over a new connection, and the last drops.
    teacher: Option<Peer>,
    checker: EventChecker,
    /// The matches that were asked for from outside, with their occupants.
    matches: Vec<(Asked, Vec<Occupant>)>,
    /// Of every byte that any client has received.
    digest: DefaultHasher,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut one_of = |values: &[u32]| *values.choose(&mut rng).unwrap();
        let settings = format!(
            "telnet.probe = false
             games = {{ innings = {}, bot_pause_ms = {}, turn_seconds = {}, grace_seconds = {} }}
             contest = {{ round_seconds = {}, turn_seconds = {}, break_seconds = {} }}
            limits = {{ connections = {}, output_bytes = {}, idle_seconds = 300 }}",
            one_of(&[2, 11]),
            one_of(&[0, 1000]),
            one_of(&[0, 4, 20]),
            one_of(&[0, 2, 10]),
            one_of(&[5, 30]),
            one_of(&[3, 20]),
            one_of(&[0, 2]),
            one_of(&[8, 100, 100]),
            one_of(&[2048, 65_536]),
        );
        let (checker, matches, digest) = Default::default();
        let mut world = World::new(&settings, seed);
        world.coach_pace = Duration::from_millis(one_of(&[0, 300]).into());
        Self { world, rng, clients: Vec::new(), teacher: None, checker, matches, digest }
    }

    async fn step(&mut self) {
        let Self { world, rng, clients, teacher, checker, matches, .. } = self;
        let someone = rng.random_range(0..CROWD);
        match rng.random_range(0..1000) {
            _ if someone >= clients.len() => {
                let peer = world.connect(rng.random_range(1..9), *[64, 4096].choose(rng).unwrap());
                clients.push(SimClient::new(peer, rng));
            }
            0..20 => drop(clients.swap_remove(someone)),
            20..25 => clients[someone].peer.end_input(),
            25..40 => clients[someone].stalled = rng.random_ratio(1, 3),
            40..50 => world.disk_hangs = rng.random_ratio(1, 4),
            50..56 => world.worker.set_failing(rng.random_ratio(1, 4)),
            56..60 => world.worker.set_failing_halfway(rng.random_ratio(1, 4)),
            60..62 => world.lobby.panic_oldest_room(),
            62..90 => world.pass(*[1, 1, 2, 4].choose(rng).unwrap()).await,
            90..100 => world.computer_hangs = rng.random_ratio(1, 3),
            100..120 => {
                let spec = GameName::all().choose(rng).unwrap().spec();
                let mut names = Vec::from_iter(
                    checker.recent_names().sample(rng, spec.people()).map(String::as_str),
                );
                names.extend(spec.computer.map(|_| "computer"));
                let occupants = Vec::from_iter(names.into_iter().map(|name| world.occupant(name)));
                let request = MatchRequest::new(spec, occupants.clone());
                matches.push((world.organise(request), occupants));
            }
            roll @ 120..160 => {
                let line = if roll < 135 {
                    teachers_line(world.lobby.contest_state(), rng)
                } else {
                    class_line(checker, rng)
                };
                teacher
                    .insert(world.connect(200, ROOMY_PIPE))
                    .send(format!("host {HOST_KEY}\n{line}\n").as_bytes());
            }
            _ => clients[someone].act(checker, rng),
        }
        // Mostly the tasks get only a few turns, so that requests cross each other halfway.
        match rng.random_range(0..8) {
            0 => world.settle().await,
            1 => yield_now().await,
            2 | 3 => {}
            _ => world.run_until(yield_now()).await,
        }
        self.exchange();
    }

    /// Returns whether each client, closed or not, received anything.
    fn exchange(&mut self) -> Vec<bool> {
        self.clients.retain(|client| !client.peer.closed);
        let received = self.clients.iter_mut().map(|client| {
            let bytes = client.exchange(&mut self.checker);
            self.digest.write(&bytes);
            !bytes.is_empty() || client.peer.closed
        });
        received.collect()
    }

    /// Lets time pass until every pipe is empty, and the clients hear nothing new. Any pause
    /// ends, since it would hold lines back for ever.
    async fn drain(&mut self) {
        for _ in 0..5000 {
            self.world.lobby.end_any_pause();
            self.world.settle().await;
            let unsent = self.clients.iter().any(|client| !client.peer.unsent.is_empty());
            if !self.exchange().contains(&true) && !unsent {
                return;
            }
            if unsent {
                self.world.pass(1).await;
            }
        }
        panic!("someone's input is never read");
    }

    /// One that is running must end by itself. One that is only open waits for its host.
    async fn see_contest_out(&mut self) {
        for round in 0.. {
            assert!(round < 500, "a contest never ends");
            match self.world.lobby.contest_state() {
                None => break,
                Some(ContestState::Open) => self.world.lobby.call_off_contest(),
                Some(_) => self.world.pass(10).await,
            }
            self.drain().await;
        }
    }

    /// Has the checker compare each contest's final standings with those in the store.
    async fn read_contests_back(&mut self) {
        self.clients.clear();
        self.world.settle().await;
        let (mut reader, mut seen) = (self.world.connect(201, ROOMY_PIPE), SeenContest::default());
        reader.send(b"json\n");
        for id in self.checker.contests.started.clone() {
            reader.send(format!("standings {id}\n").as_bytes());
        }
        self.world.pass(2).await;
        for line in reader.text().lines().filter(|line| line.starts_with('{')) {
            self.checker.contests.hear(&serde_json::from_str(line).unwrap(), &mut seen);
        }
    }

    /// Every result that anyone was told of is in the store, whatever the disk did at the time.
    async fn read_games_back(&mut self) {
        let count = "SELECT count(*) FROM games";
        let count: u32 = self.world.worker.db().query_row(count, [], |row| row.get(0)).unwrap();
        let mut reader = self.world.connect(201, ROOMY_PIPE);
        reader.send(b"json\n");
        for id in 1..=count {
            reader.send(format!("replay {id}\n").as_bytes());
        }
        self.world.pass(count.into()).await;
        let text = reader.text();
        let events = text.lines().filter(|line| line.starts_with(r#"{"event":"replay""#));
        let stored = Vec::from_iter(events.map(|line| serde_json::from_str(line).unwrap()));
        assert_eq!(stored.len(), count as usize);
        self.checker.check_stored(&stored);
    }

    /// The faults stop, and then all must come to rest.
    async fn finish(&mut self) {
        (self.world.disk_hangs, self.world.computer_hangs) = (false, false);
        self.world.worker.set_failing(false);
        self.world.worker.set_failing_halfway(false);
        self.clients.iter_mut().for_each(|client| client.stalled = false);
        // Until a whole round passes in silence, since lines sent ahead may still be waiting.
        for round in 0.. {
            assert!(round < 1000, "the crowd never comes to rest");
            self.drain().await;
            self.world.pass(10).await;
            if !self.exchange().contains(&true) && round >= 3 {
                break;
            }
        }
        // The first three bytes end any telnet sequence that junk left open.
        self.clients.iter_mut().for_each(|v| v.peer.send(b"\0\xff\xf0\x15\nwho\n"));
        self.world.pass(2).await;
        assert!(!self.exchange().contains(&false), "someone waits for ever");

        self.see_contest_out().await;
        // The last wait is for the seats of pages that nobody is waiting for.
        for seconds in [301, 301, 1800] {
            self.drain().await;
            self.world.pass(seconds).await;
        }
        self.drain().await;
        assert_eq!(self.world.lobby.games_in_play(), 0, "a game never ends");
        assert!(self.clients.iter().all(|v| v.game.is_none()), "an ending was never told");

        for (asked, occupants) in self.matches.drain(..) {
            match answer(asked) {
                Ok(ending) => self.checker.agree_with_organiser(&ending),
                Err(MatchError::Unavailable(missing)) => {
                    assert!(
                        missing.iter().all(|&(id, _)| occupants.contains(&Occupant::Person(id)))
                    );
                }
                Err(error) => {
                    assert!(matches!(error, MatchError::WrongOccupants | MatchError::Paused))
                }
            }
        }

        self.read_contests_back().await;
        self.read_games_back().await;
        recount::check_every_contest(self.world.worker.db());
        self.teacher = None;
        // Long enough for the absent to be let go.
        self.world.pass(1802).await;
        assert!(
            self.world.worker.remembered() == self.world.lobby.audit_empty(),
            "a record is left"
        );
        assert_eq!(Handle::current().metrics().num_alive_tasks(), 0, "a task is left");
    }
}

fn teachers_line(contest: Option<ContestState>, rng: &mut StdRng) -> String {
    let game = Ruleset::for_two().choose(rng).unwrap().key();
    let format = Format::all().filter(|format| format.seats() == 2).choose(rng).unwrap().key();
    let lines: &[&str] = match contest {
        None => &[
            "contest derby 3",
            "contest derby 2 same",
            "contest derby 1 digits=4",
            "contest quiz 2",
            "contest quiz",
            "contest FORMAT GAME 1",
            "contest FORMAT GAME 1",
            "contest FORMAT GAME 2",
            "contest FORMAT GAME 2 teams=2 seconds=5",
            "start",
            "next",
        ],
        Some(ContestState::Open) => {
            &["start all", "start all", "start all", "start", "contest derby"]
        }
        Some(_) => &["next", "next", "unpause", "unpause", "unpause", "start", "stop"],
    };
    lines.choose(rng).unwrap().replace("GAME", game).replace("FORMAT", format)
}

/// Returns the digest, the endings, and the kinds of event and of contest that were seen.
fn simulate(seed: u64, fault: Option<Fault>) -> (u64, Endings, BTreeSet<String>) {
    in_paused_time(async {
        let mut simulation = Simulation::new(seed);
        for step in 0..STEPS {
            simulation.step().await;
            fault.filter(|_| step % 100 == 99).inspect(|&f| simulation.world.lobby.plant(f));
        }
        simulation.finish().await;
        let checker = simulation.checker;
        let (endings, mut kinds, contests) = (checker.endings, checker.kinds, checker.contests);
        kinds.extend(
            contests.check_finals().iter().map(|(format, state)| format!("{format} {state}")),
        );
        (simulation.digest.finish(), endings, kinds)
    })
}

#[test]
fn a_random_crowd_breaks_no_rule() {
    let (mut endings, mut kinds) = (Endings::new(), BTreeMap::<String, u32>::new());
    for seed in seeds() {
        let (_, seen, kinds_seen) = naming_seed(seed, || simulate(seed, None));
        kinds_seen.into_iter().for_each(|ruleset| *kinds.entry(ruleset).or_default() += 1);
        seen.into_iter().for_each(|(ending, n)| *endings.entry(ending).or_default() += n);
    }
    println!("endings seen: {endings:?}\nseeds with each event and contest: {kinds:?}");
    if seeds().count() >= 50 {
        let (games, causes): (BTreeSet<_>, BTreeSet<_>) = endings.into_keys().unzip();
        assert_eq!(games.len(), GameName::all().count(), "the crowd misses some game");
        assert_eq!(causes.len(), 8, "the crowd misses some ending");
        let contests =
            Format::all().flat_map(|f| ["over", "stopped"].map(|end| format!("{} {end}", f.key())));
        let events = [
            "paused",
            "renamed",
            "muted",
            "chat_skipped",
            "scored",
            "withdrawn",
            "scoreboard",
            "lobby",
            "progress",
            "claim",
            "signed_out",
            "roll",
            "season",
            "a find in a derby",
            "a result that was saved later",
        ];
        for ruleset in contests.chain(events.map(String::from)) {
            assert!(kinds.contains_key(&ruleset), "the crowd never gets {ruleset}");
        }
    }
}

#[test]
fn a_seed_replays_exactly() {
    for seed in seeds().step_by(5) {
        assert_eq!(simulate(seed, None), simulate(seed, None));
    }
    assert_ne!(simulate(0, None), simulate(1, None));
}

#[test]
fn a_planted_fault_is_found() {
    for fault in [Fault::SeatFreedEarly, Fault::NameLeftBehind, Fault::RequestsLost] {
        let fails = |seed| panic::catch_unwind(AssertUnwindSafe(|| simulate(seed, Some(fault))));
        assert!((0..3).any(|seed| fails(seed).is_err()), "{fault:?}");
    }
}
