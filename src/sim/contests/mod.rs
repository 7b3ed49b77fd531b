//! Contests, from the host's first line to the final standings.

mod arena;
mod derby;
mod entry;
mod fairness;
mod knockout;
mod league;
mod names;
mod options;
mod outages;
mod projector;
mod quiz;
mod reasoning;
mod restarts;
mod saving;
mod swiss;
mod wall;

use std::time::Duration;

use serde_json::Value;
use tokio::time::sleep;

use super::live::events;
use super::{HOST_KEY, Peer, ROOMY_PIPE, World};

const QUICK: &str = "contest.break_seconds = 0";

/// A host, and pupils whose output has all been read.
struct Class {
    world: World,
    host: Peer,
    pupils: Vec<Peer>,
    codes: Vec<String>,
}

const NAMES: [&str; 6] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];
const ANN: usize = 0;
const BOB: usize = 1;
const CAT: usize = 2;

impl Class {
    async fn new(settings: &str, pupils: usize) -> Self {
        Self::in_world(World::new(settings, 1), pupils).await
    }

    async fn in_world(mut world: World, count: usize) -> Self {
        let (host, mut pupils, mut codes) = (world.host().await, Vec::new(), Vec::new());
        for name in &NAMES[..count] {
            let mut pupil = world.join(name).await;
            codes.push(world.code(&mut pupil).await);
            pupils.push(pupil);
        }
        Self { world, host, pupils, codes }
    }

    /// Opens a contest, and starts it with everyone.
    async fn start(settings: &str, pupils: usize, contest: &str) -> Self {
        let mut class = Self::new(settings, pupils).await;
        class.order(&format!("contest {contest}\nstart all")).await;
        class
    }

    async fn order(&mut self, lines: &str) -> String {
        self.world.ask(&mut self.host, lines).await
    }

    /// Returns all that the pupil has been sent since they last looked.
    async fn ask(&mut self, pupil: usize, lines: &str) -> String {
        self.world.ask(&mut self.pupils[pupil], lines).await
    }

    fn text(&mut self, pupil: usize) -> String {
        self.pupils[pupil].text()
    }

    async fn drop(&mut self, pupil: usize) {
        self.pupils[pupil].end_input();
        self.world.settle().await;
    }

    async fn resume(&mut self, pupil: usize) -> String {
        self.pupils[pupil] = self.world.connect(1, ROOMY_PIPE);
        self.ask(pupil, &format!("resume {}", self.codes[pupil])).await
    }

    /// The `standings` event, as a newcomer's program gets it.
    async fn standings(&mut self, id: &str) -> Value {
        let mut reader = self.world.connect(9, ROOMY_PIPE);
        let text = self.world.ask(&mut reader, &format!("json\nstandings {id}\nquit")).await;
        let found = events(&text).into_iter().find(|event| event["event"] == "standings");
        found.unwrap_or_else(|| panic!("{text}"))
    }

    /// The last event of that kind that a new host's program gets for a line.
    async fn hosts_event(&mut self, line: &str, kind: &str) -> Value {
        let mut reader = self.world.connect(9, ROOMY_PIPE);
        let text = self.world.ask(&mut reader, &format!("json\nhost {HOST_KEY}\n{line}")).await;
        let found = events(&text).into_iter().rfind(|event| event["event"] == kind);
        found.unwrap_or_else(|| panic!("{text}"))
    }

    /// The pupils in each game in play.
    async fn pairs(&mut self) -> Vec<Vec<usize>> {
        let matches = self.hosts_event("matches", "matches").await;
        let pupil = |name: &Value| NAMES.iter().position(|known| name == known).unwrap();
        let players =
            |game: &Value| game["players"].as_array().unwrap().iter().map(pupil).collect();
        matches["games"].as_array().unwrap().iter().map(players).collect()
    }

    /// Plays out each game of tic-tac-toe that has just begun. Whoever moves first wins.
    async fn play_round(&mut self) -> Vec<Vec<usize>> {
        let pairs = self.pairs().await;
        for pair in &pairs {
            for (&pupil, cell) in pair.iter().cycle().zip(["1", "4", "2", "5", "3"]) {
                self.pupils[pupil].send(format!("{cell}\n").as_bytes());
                self.world.run_until(sleep(Duration::from_millis(110))).await;
            }
        }
        pairs
    }

    fn commits(&self) -> i64 {
        let db = self.world.worker.db();
        db.query_row("SELECT commits FROM stamp", [], |row| row.get(0)).unwrap()
    }

    /// Such as `1 Ann 4, 2 Bob 0`.
    async fn table(&mut self) -> String {
        let standings = self.standings("").await;
        let rows = standings["players"].as_array().unwrap().iter().map(|row| {
            format!("{} {} {}", row["rank"], row["name"].as_str().unwrap_or("?"), row["points"])
        });
        Vec::from_iter(rows).join(", ")
    }
}

#[track_caller]
fn not_heard(text: &str, words: &str) {
    assert!(!text.contains(words), "{words:?} is in:\n{text}");
}
