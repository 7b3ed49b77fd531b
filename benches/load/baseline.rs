//! This build beside another, which `BASELINE` names and `cargo bench --no-run` has built.
//!
//! The machine's speed wanders by more than most changes are worth. So here the servers all stay
//! up and take turns of a fraction of a second, and each turn is compared with its neighbours.

use std::path::{Path, absolute};

use tempfile::TempDir;

use crate::generator::{Dialect, Generator};
use crate::moves::seat;
use crate::process::{Client, Server, UNPACED};
use crate::stats::{quantile, spread};

const CONNECTIONS: usize = 2000;
const TURNS: usize = 100;

/// A server that stays up, with its tables.
pub struct Subject {
    pub name: &'static str,
    server: Server,
    generator: Generator,
    /// KiB for each idle connection.
    pub idle: f64,
    /// Microseconds for each move, in each turn.
    pub cpu: Vec<f64>,
    /// All the server's time up to the end of its last turn. What it does between turns counts too.
    cpu_so_far: f64,
}

impl Subject {
    pub fn start(
        name: &'static str,
        server: Server,
        join: impl Fn(&Server) -> Client,
        seat: impl FnOnce(Vec<Client>) -> Generator,
    ) -> Self {
        let empty = server.memory();
        let clients = Vec::from_iter((0..CONNECTIONS).map(|_| join(&server)));
        let idle = (server.memory() - empty) / CONNECTIONS as f64;
        let generator = seat(clients);
        Self { name, cpu_so_far: server.cpu(), server, generator, idle, cpu: Vec::new() }
    }

    pub fn take_turn(&mut self) {
        let moves = self.generator.flat_out(1).latencies.len();
        let before = std::mem::replace(&mut self.cpu_so_far, self.server.cpu());
        self.cpu.push((self.cpu_so_far - before) / moves as f64);
    }

    /// The median ratio, and the range of the middle half.
    pub fn against(&self, other: &Self) -> String {
        let ratios = self.cpu.iter().zip(&other.cpu).map(|(own, theirs)| own / theirs);
        spread([0.25, 0.5, 0.75].map(|at| quantile(ratios.clone(), at)), 2)
    }
}

pub fn compare() {
    let Some(binary) = std::env::var_os("BASELINE").map(|path| absolute(path).unwrap()) else {
        return println!("Set BASELINE to another build of dugout to compare with it.");
    };
    for (has_store, heading) in [(false, "With the store off:"), (true, "With the store on:")] {
        println!("\n{heading}\n");
        compare_with(&binary, has_store);
    }
}

fn compare_with(binary: &Path, has_store: bool) {
    let folder = TempDir::new().unwrap();
    let store = |name| has_store.then(|| folder.path().join(name));
    let seat_all = |clients| seat(clients, has_store);
    let this = Server::dugout(UNPACED, store("this.db").as_deref());
    let mut this = Subject::start("this build", this, Server::join, seat_all);
    let other = Server::dugout_from(binary, UNPACED, store("other.db").as_deref());
    let mut other = Subject::start("baseline", other, Server::join, seat_all);
    other.generator.flat_out(1);
    let tally = this.generator.flat_out(1);
    let floor = Server::floor(tally.bytes / tally.lines / 2);
    let floor = Subject::start("floor", floor, Server::join, |clients| {
        Generator::new(Dialect::Floor, clients)
    });
    let mut subjects = [this, other, floor];
    for turn in 0..TURNS {
        // The two builds swap places, so that neither always follows the floor.
        [turn % 2, 1 - turn % 2, 2].into_iter().for_each(|index| subjects[index].take_turn());
    }
    println!(
        "| Server | CPU, µs a move | x floor | x baseline | KiB idle |\n|---|---|---|---|---|"
    );
    for subject in &subjects {
        let (Subject { name, idle, .. }, cpu) = (subject, quantile(subject.cpu.clone(), 0.5));
        let (floor, baseline) = (subject.against(&subjects[2]), subject.against(&subjects[1]));
        println!("| {name} | {cpu:.1} | {floor} | {baseline} | {idle:.1} |");
    }
}
