//! This build beside another, which `BASELINE` names and `cargo bench --no-run` has built.
//!
//! The machine's speed wanders by more than most changes are worth. So here the servers all stay
//! up and take turns of a fraction of a second, and each turn is compared with its neighbours.

use std::path::absolute;

use crate::generator::{Dialect, Generator};
use crate::moves::seat;
use crate::process::{Server, UNPACED};
use crate::stats::{quantile, spread};

const CONNECTIONS: usize = 2000;
const TURNS: usize = 100;

struct Subject {
    name: &'static str,
    server: Server,
    generator: Generator,
    /// KiB for each idle connection.
    idle: f64,
    /// Microseconds for each move, in each turn.
    cpu: Vec<f64>,
}

impl Subject {
    fn start(name: &'static str, server: Server, dialect: Dialect) -> Self {
        let empty = server.memory();
        let clients = Vec::from_iter((0..CONNECTIONS).map(|_| server.join()));
        let idle = (server.memory() - empty) / CONNECTIONS as f64;
        let generator = match dialect {
            Dialect::Dugout => seat(clients, false),
            _ => Generator::new(dialect, clients),
        };
        Self { name, server, generator, idle, cpu: Vec::new() }
    }

    fn take_turn(&mut self) {
        let before = self.server.cpu();
        let moves = self.generator.flat_out(1).latencies.len();
        self.cpu.push((self.server.cpu() - before) / moves as f64);
    }

    /// The median ratio, and the range of the middle half.
    fn against(&self, other: &Self) -> String {
        let ratios = self.cpu.iter().zip(&other.cpu).map(|(own, theirs)| own / theirs);
        spread([0.25, 0.5, 0.75].map(|at| quantile(ratios.clone(), at)), 2)
    }
}

pub fn compare() {
    let Some(binary) = std::env::var_os("BASELINE").map(|path| absolute(path).unwrap()) else {
        return println!("Set BASELINE to another build of dugout to compare with it.");
    };
    let mut this = Subject::start("this build", Server::dugout(UNPACED, None), Dialect::Dugout);
    let other = Server::dugout_from(&binary, UNPACED, None);
    let mut other = Subject::start("baseline", other, Dialect::Dugout);
    other.generator.flat_out(1);
    let tally = this.generator.flat_out(1);
    let floor = Server::floor(tally.bytes / tally.lines / 2);
    let mut subjects = [this, other, Subject::start("floor", floor, Dialect::Floor)];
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
