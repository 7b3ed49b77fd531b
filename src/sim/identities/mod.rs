//! A seeded simulation of who is who. People claim names and try old codes from shared browsers,
//! their own and terminals, while the host runs classes, the disk fails and the server restarts.
//!
//! Each step is one line, and the server comes to rest before the next. So the [`model`] can say
//! exactly who had the right to be whom. Requests that cross are left to the [crowd](super::crowd).
//!
//! A lesson also reads the wall clock, but only to close after two real hours, which no seed takes.

mod lines;
mod model;
mod visitor;

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};
use std::panic;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tokio::time::sleep;

use self::lines::Lines;
use self::model::{Device, Model, Pupil, Who};
use self::visitor::Visitor;
use super::live::events;
use super::recount::select;
use super::seeds::{in_paused_time, naming_seed, seeds};
use super::{HOST_KEY, Peer, ROOMY_PIPE, World};
use crate::lobby::audit::ClaimFault;

const STEPS: usize = 600;
const VISITORS: usize = 7;
const SHARED_BROWSERS: u32 = 2;
/// No limit may hold a line back, since its answer would then come in a later step.
const SETTINGS: &str = "telnet.probe = false
    games = { turn_seconds = 30, grace_seconds = 10 }
    contest = { round_seconds = 20, turn_seconds = 20, break_seconds = 0 }
    limits = { idle_seconds = 0, lines_per_second = 0 }";

struct Simulation {
    world: World,
    rng: StdRng,
    model: Model,
    host: Peer,
    /// What the host sent in this step.
    hosts_line: String,
    visitors: Vec<Visitor>,
    connections: u32,
    enrolled: usize,
    reached: BTreeSet<String>,
    /// Of every byte that anyone has received.
    digest: DefaultHasher,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut world = World::new(SETTINGS, seed);
        Self {
            host: connect_host(&mut world),
            world,
            rng: StdRng::seed_from_u64(seed),
            model: Model::default(),
            hosts_line: String::new(),
            visitors: Vec::new(),
            connections: 0,
            enrolled: 0,
            reached: BTreeSet::new(),
            digest: DefaultHasher::new(),
        }
    }

    async fn step(&mut self) {
        let here_before = self.here();
        let someone = self.rng.random_range(0..VISITORS);
        let lines = Lines { model: &self.model, visitors: &self.visitors, enrolled: self.enrolled };
        match self.rng.random_range(0..200) {
            _ if someone >= self.visitors.len() => self.connect(),
            0..8 => self.part_with(someone),
            8..10 => self.restart().await,
            10..14 => self.world.worker.set_failing(self.rng.random_ratio(1, 4)),
            14..20 => self.world.pass(self.rng.random_range(1..15)).await,
            20..70 => {
                self.hosts_line = lines.for_host(&mut self.rng);
                self.host.send(format!("{}\n", self.hosts_line).as_bytes());
            }
            _ => {
                let line = lines.for_visitor(&mut self.rng);
                self.visitors[someone].peer.send(format!("{line}\n").as_bytes());
                self.visitors[someone].line = line;
            }
        }
        self.listen(&here_before).await;
        // Everyone keeps each code that they can get, to try it again later.
        while self.visitors.iter().any(|visitor| visitor.code.is_none()) {
            for visitor in self.visitors.iter_mut().filter(|visitor| visitor.code.is_none()) {
                visitor.peer.send(b"code\n");
            }
            self.listen(&here_before).await;
        }
        assert_eq!(self.here().len(), self.visitors.len(), "two connections are one player");
        for visitor in &self.visitors {
            visitor.check_stay(&self.model);
        }
    }

    fn here(&self) -> BTreeSet<Who> {
        self.visitors.iter().filter_map(|visitor| visitor.who.clone()).collect()
    }

    /// Each comes from a new address, so that wrong codes are never answered slowly.
    fn connect(&mut self) {
        self.connections += 1;
        let device = match self.rng.random_range(0..4) {
            0 => Device::Terminal(self.connections),
            1 => Device::Browser(SHARED_BROWSERS + self.connections),
            _ => Device::Browser(self.rng.random_range(0..SHARED_BROWSERS)),
        };
        let mut peer = self.world.connect(1 + (self.connections % 199) as u8, ROOMY_PIPE);
        peer.send(b"json\nlive on\n");
        if let Device::Browser(token) = device {
            peer.send(format!("browser b{token}\n").as_bytes());
        }
        self.visitors.push(Visitor::new(peer, device));
    }

    fn part_with(&mut self, index: usize) {
        let visitor = self.visitors.remove(index);
        if !visitor.is_free() || visitor.status["entrant"] == true {
            self.model.held.extend(visitor.who);
        }
    }

    /// The disk is mended first, since a crash loses what the host was told is not saved yet.
    async fn restart(&mut self) {
        self.world.worker.set_failing(false);
        self.world.pass(1).await;
        self.listen(&self.here()).await;
        self.check_erasures();
        let lesson = self.model.lesson.as_ref().map(|lesson| lesson.number);
        self.visitors.clear();
        self.world.restart(self.rng.random());
        let checkpoints = select(self.world.worker.db(), "SELECT 1 FROM checkpoint", |_| ());
        self.model.restart(!checkpoints.is_empty());
        self.host = connect_host(&mut self.world);
        self.listen(&BTreeSet::new()).await;
        let after = self.model.lesson.as_ref().map(|lesson| lesson.number);
        assert_eq!(after, lesson, "a restart changed the lesson");
    }

    /// Lets the server come to rest, and judges all that it has said. The host is heard first, since
    /// the host's word is the cause of what the others are told.
    async fn listen(&mut self, here_before: &BTreeSet<Who>) {
        self.world.run_until(sleep(Duration::from_millis(5))).await;
        let mut hidden = self.pupils_of_closed_classes();
        let text = self.host.text();
        self.digest.write(text.as_bytes());
        for event in events(&text) {
            self.hear_as_host(&event);
        }
        self.hosts_line.clear();

        let mut heard = Vec::new();
        for visitor in &mut self.visitors {
            let text = visitor.peer.text();
            self.digest.write(text.as_bytes());
            let events = events(&text);
            for event in &events {
                visitor.hear(event, &mut self.model, &mut self.reached);
            }
            visitor.line.clear();
            if visitor.status["entrant"] == true {
                self.model.entrants.extend(visitor.who.clone());
            }
            if let Some(Who::Other(number)) = visitor.who {
                self.model.others.insert(visitor.name.clone(), number);
            }
            heard.push(events);
        }

        // A class that opened or closed in this step was open for a part of it.
        let still_closed = self.pupils_of_closed_classes();
        let here = self.here();
        hidden.retain(|name| {
            let who = Who::Pupil(name.clone());
            let is_about = [here_before, &here, &self.model.held].iter().any(|s| s.contains(&who));
            still_closed.contains(name) && !is_about
        });
        for (visitor, events) in self.visitors.iter().zip(heard) {
            for event in events {
                visitor.check_privacy(&event, &hidden);
            }
        }
        while let Some(index) = self.visitors.iter().position(|visitor| visitor.peer.closed) {
            self.part_with(index);
        }
    }

    fn pupils_of_closed_classes(&self) -> Vec<String> {
        let pupils = self.model.pupils.iter();
        let closed = pupils.filter(|(_, pupil)| !self.model.is_open(&pupil.class));
        closed.map(|(name, _)| name.clone()).collect()
    }

    fn hear_as_host(&mut self, event: &Value) {
        match event["event"].as_str().unwrap() {
            "player_status" => {
                let lesson = &event["lesson"];
                self.model.note_lesson(lesson["class"].as_str().zip(lesson["number"].as_u64()));
            }
            "contest" if event["state"] == "open" => self.model.entrants.clear(),
            "contest" => self.model.note_contest(event["state"] == "running"),
            "done" => self.note_done(event),
            _ => {}
        }
    }

    fn note_done(&mut self, done: &Value) {
        let target = done["target"].as_str().unwrap();
        let who = self.model.who_is(target);
        match done["command"].as_str().unwrap() {
            "enrol" => {
                let class = self.model.lesson.as_ref().unwrap().class.clone();
                self.model.pupils.insert(target.into(), Pupil { class, is_on_roll: true });
                self.enrolled += 1;
            }
            "unenrol" => self.model.unenrol(target),
            "class" if self.hosts_line.starts_with("class delete") => {
                self.model.delete_class(target);
                self.check_erasures();
            }
            "recode" => {
                let who = who.unwrap();
                self.model.end_codes("`recode`", |code| code.owner == who);
                self.model.note_code(done["code"].as_str().unwrap(), &who, false);
            }
            "admit" => {
                let by = self.hosts_line.split(' ').nth(2);
                let askers = self.visitors.iter_mut().filter(|one| one.asked_for == who);
                let waiting = askers.filter(|one| !one.is_admitted);
                let mut meant = waiting.filter(|one| by.is_none_or(|by| by == one.name));
                meant.next().expect("nobody had asked to be admitted").is_admitted = true;
                assert!(meant.next().is_none(), "the host did not say which of two to admit");
            }
            // Only a claim that is undone has anything to save.
            "deny" if !done["saved"].is_null() => self.model.undo_claim(&who.unwrap()),
            _ => {}
        }
    }

    fn check_erasures(&self) {
        for name in &self.model.erased {
            assert!(!self.world.store_mentions(name), "{name}, of a deleted class, is stored");
        }
    }
}

fn connect_host(world: &mut World) -> Peer {
    let mut host = world.connect(200, ROOMY_PIPE);
    host.send(format!("json\nhost {HOST_KEY}\nlive on\n").as_bytes());
    host
}

/// Returns the digest, and the cases that were reached.
fn simulate(seed: u64, fault: Option<ClaimFault>) -> (u64, BTreeSet<String>) {
    in_paused_time(async {
        let mut simulation = Simulation::new(seed);
        for _ in 0..STEPS {
            simulation.step().await;
            if let Some(fault) = fault {
                simulation.world.lobby.plant_in_claims(fault);
            }
        }
        simulation.restart().await;
        (simulation.digest.finish(), simulation.reached)
    })
}

#[test]
fn nobody_becomes_another_player_without_the_right() {
    let mut reached = BTreeSet::new();
    for seed in seeds() {
        let (_, cases) = naming_seed(seed, || simulate(seed, None));
        reached.extend(cases);
    }
    if seeds().count() < 50 {
        return;
    }
    for case in [
        "by the class",
        "by the host's word",
        "by a lesson's code",
        "by a lasting code",
        "signed out: claimed",
        "signed out: denied",
        "signed out: lesson_over",
        "refused after the end of its lesson",
        "refused after `admit`",
        "refused after `deny`",
        "refused after `recode`",
        "refused after `unenrol`",
        "refused after `class delete`",
        "refused after a restart",
    ] {
        assert!(reached.contains(case), "no seed comes to: {case}");
    }
}

#[test]
fn a_seed_replays_exactly() {
    for seed in 0..3 {
        assert_eq!(simulate(seed, None), simulate(seed, None));
    }
    assert_ne!(simulate(0, None), simulate(1, None));
}

#[test]
fn a_planted_fault_is_found_by_the_model() {
    for (fault, words) in [
        (ClaimFault::AdmittedUnasked, "without the right"),
        (ClaimFault::ContestForgotten, "though a contest has started"),
        (ClaimFault::DevicesForgotten, "though the device has claimed a pupil"),
    ] {
        let mut failures =
            (0..20).filter_map(|seed| panic::catch_unwind(|| simulate(seed, Some(fault))).err());
        let failure = failures.next().unwrap_or_else(|| panic!("{fault:?} was not found"));
        let message = failure.downcast_ref::<String>().unwrap();
        assert!(message.contains(words), "{fault:?}: {message}");
    }
}
