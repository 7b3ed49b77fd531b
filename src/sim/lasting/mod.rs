//! A seeded simulation of one contest, in which the server crashes and the network splits.
//!
//! `SIM_SEEDS=0..10000 cargo test --lib lasting -- --nocapture` runs it for long.

mod ledger;
mod pupil;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tokio::task::yield_now;
use tokio::time::sleep;

use ledger::Ledger;
use pupil::Pupil;

use super::live::events;
use super::recount::select;
use super::seeds::{in_paused_time, naming_seed, seeds};
use super::{HOST_KEY, Peer, ROOMY_PIPE, World};

const STEPS: usize = 100;
const NAMES: [&str; 7] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"];
const CONTESTS: &[&str] = &[
    "derby 3",
    "derby 3 manual",
    "derby 2 same",
    "derby 2 teams=2",
    "quiz 3",
    "arena GAME 1",
    "arena GAME 1 teams=2",
    "league GAME 1",
    "knockout GAME 2",
    "knockout GAME 1 manual",
    "swiss GAME",
    "swiss GAME 2 manual teams=2",
];
const GAMES: &[&str] = &["ttt", "ttt", "ttt", "ttt", "race", "duel", "ultimate"];
const HOSTS_LINES: &[&str] = &[
    "contest continue",
    "contest continue",
    "next",
    "next",
    "standings",
    "standings",
    "pause",
    "unpause",
    "unpause",
    "withdraw NAME",
    "enter NAME",
    "enter NAME",
];

/// How often each thing has happened.
type Counts = BTreeMap<String, u64>;

struct Simulation {
    world: World,
    rng: StdRng,
    host: Peer,
    pupils: Vec<Pupil>,
    ledger: Ledger,
    counts: Counts,
    /// A planted fault: what each crash does to the store.
    damage: &'static str,
}

fn connect_host(world: &mut World) -> Peer {
    let mut host = world.connect(200, ROOMY_PIPE);
    host.send(format!("json\nhost {HOST_KEY}\n").as_bytes());
    host
}

impl Simulation {
    /// The contest has just begun, with all but the last pupil.
    async fn new(seed: u64, damage: &'static str) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut one_of = |values: &[u32]| *values.choose(&mut rng).unwrap();
        let settings = format!(
            "telnet.probe = false
             games = {{ innings = 7, grace_seconds = {} }}
             contest = {{ round_seconds = {}, turn_seconds = {}, break_seconds = {} }}",
            one_of(&[3, 10, 30]),
            one_of(&[10, 40]),
            one_of(&[4, 15]),
            one_of(&[0, 2]),
        );
        let mut world = World::new(&settings, seed);
        let host = connect_host(&mut world);
        let count = rng.random_range(3..=NAMES.len());
        let mut pupils = Vec::from_iter((10..).zip(&NAMES[..count]).map(Pupil::new));
        for pupil in &mut pupils[..count - 1] {
            pupil.come_back(&mut world);
            if rng.random_ratio(1, 3) {
                pupil.send("register");
            }
        }
        world.settle().await;
        let game = GAMES.choose(&mut rng).unwrap();
        let contest = CONTESTS.choose(&mut rng).unwrap().replace("GAME", game);
        let (ledger, counts) = Default::default();
        let mut simulation = Self { world, rng, host, pupils, ledger, counts, damage };
        simulation.order(&format!("contest {contest}\nstart all")).await;
        simulation
    }

    fn count(&mut self, what: &str) {
        *self.counts.entry(what.into()).or_default() += 1;
    }

    /// Everyone reads what has reached them. Returns the host's events.
    fn read(&mut self) -> Vec<Value> {
        let seen = events(&self.host.text());
        seen.iter().for_each(|event| self.ledger.note_table(event));
        for pupil in &mut self.pupils {
            pupil.read(&mut self.ledger);
        }
        seen
    }

    async fn order(&mut self, lines: &str) -> Vec<Value> {
        self.host.send(format!("{lines}\n").as_bytes());
        self.world.settle().await;
        self.read()
    }

    /// Asks over a connection of its own, which no limit on lists has caught up with.
    async fn look_up(&mut self, command: &str) -> Value {
        let mut reader = connect_host(&mut self.world);
        let seen = events(&self.world.ask(&mut reader, &format!("{command}\nquit")).await);
        seen.into_iter().find(|event| event["event"] == command).unwrap_or_default()
    }

    async fn pass_millis(&mut self, millis: u64) {
        self.world.run_until(sleep(Duration::from_millis(millis))).await;
        self.read();
    }

    fn send_moves(&mut self) {
        for pupil in &mut self.pupils {
            if self.rng.random_ratio(3, 4) {
                pupil.play(&mut self.rng);
            }
        }
    }

    async fn step(&mut self) {
        let someone = self.rng.random_range(0..self.pupils.len());
        match self.rng.random_range(0..100) {
            0..3 => self.crash().await,
            3 => self.shut_down().await,
            4..7 => self.split_network(),
            7 => self.have_outage().await,
            8 => self.crash_at_rest().await,
            9..11 => self.pupils[someone].lose_network(self.rng.random()),
            11..19 => self.pupils[someone].come_back(&mut self.world),
            19..27 => self.bring_all_back(),
            27..30 => self.pupils[someone].send("join"),
            30 => self.pupils[someone].send("resign"),
            31..41 => {
                let line = HOSTS_LINES.choose(&mut self.rng).unwrap();
                self.order(&line.replace("NAME", NAMES[someone])).await;
            }
            _ => self.send_moves(),
        }
        let millis = *[1, 150, 150, 150, 400, 400, 1000, 3000].choose(&mut self.rng).unwrap();
        self.pass_millis(millis).await;
    }

    /// `kill -9` while moves are on their way, and perhaps while the disk has yet to flush.
    async fn crash(&mut self) {
        self.count("crashes");
        self.send_moves();
        self.world.disk_hangs = self.rng.random_ratio(1, 3);
        for _ in 0..self.rng.random_range(0..12) {
            self.world.run_until(yield_now()).await;
        }
        self.start_again().await;
    }

    /// Every game in which nothing has happened for two seconds must come back as it was.
    async fn crash_at_rest(&mut self) {
        self.count("crashes");
        self.bring_all_back();
        self.pass_millis(500).await;
        let earlier = Vec::from_iter(self.pupils.iter().map(Pupil::position));
        self.pass_millis(2000).await;
        let last = Vec::from_iter(self.pupils.iter().map(Pupil::position));
        self.start_again().await;
        self.bring_all_back();
        self.order("contest continue").await;
        // Games between two wait for the break before the first.
        self.pass_millis(2300).await;
        for (number, position) in last.iter().enumerate() {
            if position.is_some() && *position == earlier[number] {
                self.count("positions compared");
                assert_eq!(
                    self.pupils[number].first_position, *position,
                    "a game has not come back"
                );
            }
        }
    }

    async fn shut_down(&mut self) {
        self.count("shutdowns");
        self.send_moves();
        for _ in 0..self.rng.random_range(0..6) {
            self.world.run_until(yield_now()).await;
        }
        self.world.shut_down().await;
        self.start_again().await;
    }

    async fn restart(&mut self) {
        self.read();
        self.pupils.iter_mut().for_each(|pupil| pupil.lose_network(true));
        self.world.worker.db().execute_batch(self.damage).unwrap();
        self.world.restart(self.rng.random());
        self.host = connect_host(&mut self.world);
        self.order("standings").await;
    }

    /// The pupils may come back before the host has the contest go on, or after.
    async fn start_again(&mut self) {
        self.restart().await;
        if self.rng.random() {
            self.bring_all_back();
        }
        if self.rng.random_ratio(3, 4) {
            self.order("contest continue").await;
        }
    }

    /// Any share of the room goes, each silently or with a reset.
    fn split_network(&mut self) {
        self.count("partitions");
        for pupil in &mut self.pupils {
            if self.rng.random_ratio(2, 3) {
                pupil.lose_network(self.rng.random());
            }
        }
    }

    fn bring_all_back(&mut self) {
        self.pupils.iter_mut().for_each(|pupil| pupil.come_back(&mut self.world));
    }

    /// The whole room goes while it is playing, and that must decide nothing.
    async fn have_outage(&mut self) {
        self.bring_all_back();
        self.order("unpause").await;
        self.pass_millis(1500).await;
        self.pupils.iter_mut().for_each(|pupil| pupil.lose_network(self.rng.random()));
        // A time that ran out just before is judged within this.
        self.pass_millis(1300).await;
        let games = self.look_up("matches").await["games"].take();
        let games = games.as_array().unwrap().iter().filter(|game| !game["contest"].is_null());
        let seated = games.flat_map(|game| game["players"].as_array());
        if seated.flatten().count() < 2 {
            return;
        }
        self.count("outages");
        let before = self.decided();
        let seconds = if self.rng.random_ratio(1, 10) { 600 } else { 90 };
        self.pass_millis(seconds * 1000).await;
        assert_eq!(self.decided(), before, "an outage has decided something");
        self.bring_all_back();
    }

    /// How many results, games and withdrawals the store has. A game that is due from someone who has
    /// withdrawn is forfeited whatever the network does, and so is left out.
    fn decided(&self) -> Vec<u32> {
        let sql = "SELECT count(*) FROM results WHERE NOT EXISTS (
                       SELECT 1 FROM entrants, json_each(result, '$.game.pair')
                       WHERE entrant = value AND withdrawn AND result ->> '$.game.forfeit' = 'absent')
                   UNION ALL SELECT count(*) FROM games WHERE contest = 1
                   UNION ALL SELECT sum(withdrawn) FROM entrants";
        select(self.world.worker.db(), sql, |row| row.get_unwrap(0))
    }

    /// After one more crash, the host lets it rest. Returns the final standings.
    async fn give_up(&mut self) -> Value {
        self.count("crashes");
        self.restart().await;
        self.order("stop").await;
        self.look_up("standings").await
    }

    /// The faults stop, though some pupils may have gone home. Returns the final standings.
    async fn play_out(&mut self) -> Value {
        self.pupils.retain(|_| self.rng.random_ratio(9, 10));
        self.bring_all_back();
        self.order("contest continue").await;
        for _ in 0..300 {
            let table = self.look_up("standings").await;
            self.ledger.note_table(&table);
            if table["final"] == true {
                // Only a derby stops by itself, when all have withdrawn.
                let mut rows = table["players"].as_array().unwrap().iter();
                let is_deserted = rows.all(|row| row["status"] == "withdrawn");
                assert!(table["state"] == "over" || is_deserted, "it could not be continued");
                return table;
            }
            self.order(if table["awaits_host"] == true { "unpause\nnext" } else { "unpause" })
                .await;
            for _ in 0..10 {
                self.send_moves();
                self.pass_millis(500).await;
            }
        }
        panic!("the contest never ends");
    }
}

fn simulate(seed: u64, damage: &'static str) -> Counts {
    in_paused_time(async {
        let mut simulation = Simulation::new(seed, damage).await;
        for _ in 0..STEPS {
            simulation.step().await;
            if simulation.ledger.has_ended {
                break;
            }
        }
        let table = match simulation.rng.random_ratio(1, 10) {
            true => simulation.give_up().await,
            false => simulation.play_out().await,
        };
        let db = simulation.world.worker.db();
        simulation.ledger.check_nothing_is_lost(&table, db);
        ledger::check_against_stored_games(&table, db);
        let [format, state] = ["format", "state"].map(|field| table[field].as_str().unwrap());
        simulation.count(&format!("{format} {state}"));
        simulation.counts.insert("scores shown".into(), simulation.ledger.scores_shown() as u64);
        simulation.counts
    })
}

#[test]
fn no_crash_or_partition_spoils_a_contest() {
    let mut counts = Counts::new();
    for seed in seeds() {
        for (what, count) in naming_seed(seed, || simulate(seed, "")) {
            *counts.entry(what).or_default() += count;
        }
    }
    println!("{counts:?}");
    if seeds().count() >= 50 {
        let formats = ["derby over", "arena over", "league over", "knockout over", "swiss over"];
        for what in formats.iter().chain(&["crashes", "shutdowns", "partitions", "outages"]) {
            assert!(counts.contains_key(*what), "no seed has {what}");
        }
    }
}

#[test]
fn a_seed_replays_exactly() {
    for seed in seeds().step_by(5) {
        assert_eq!(simulate(seed, ""), simulate(seed, ""));
    }
}

#[test]
fn a_crash_that_loses_anything_is_found() {
    for damage in [
        "UPDATE games SET contest = NULL",
        "UPDATE checkpoint SET state = json_replace(state, '$.schedule.round.finishes', json('[]'))",
        "UPDATE results SET result = replace(result, 'won', 'drawn')",
        "DELETE FROM checkpoint",
    ] {
        let fails = |seed| panic::catch_unwind(AssertUnwindSafe(|| simulate(seed, damage)));
        assert!((0..200).any(|seed| fails(seed).is_err()), "{damage}");
    }
}
