//! What a move costs, beside the floor and ngircd; and whether memory grows with games played.

use std::path::Path;
use std::time::Instant;

use tempfile::TempDir;

use crate::generator::{Dialect, Generator};
use crate::process::{Client, NGIRCD, Server, UNPACED, pair};
use crate::stats::{quantile, spread};

pub const SIZES: [usize; 4] = [2, 200, 2000, 15_000];
const RUNS: usize = 9;
const GAMES_PER_RUN: usize = 3000;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    StoreOff,
    StoreOn,
    Floor,
    Ngircd,
}

struct Run {
    /// Microseconds for each move.
    cpu: f64,
    moves_per_second: f64,
    median: f64,
    high: f64,
    /// KiB for each connection.
    idle: f64,
    playing: f64,
    reply_bytes: usize,
}

/// Registered players, if asked, cost the store the most.
pub fn seat(mut clients: Vec<Client>, register: bool) -> Generator {
    for (index, client) in clients.iter_mut().enumerate().filter(|_| register) {
        client.ask(&format!("name p{index}\nregister"), "Registered");
    }
    clients.as_chunks_mut().0.iter_mut().for_each(|[x, o]| pair(x, o));
    Generator::new(Dialect::Dugout, clients)
}

fn run(subject: Subject, connections: usize, reply_bytes: usize) -> Run {
    let folder = TempDir::new().unwrap();
    let server = match subject {
        Subject::StoreOff => Server::dugout(UNPACED, None),
        Subject::StoreOn => Server::dugout(UNPACED, Some(&folder.path().join("bench.db"))),
        Subject::Floor => Server::floor(reply_bytes),
        Subject::Ngircd => Server::ngircd(),
    };
    let empty = server.memory();
    let memory = || (server.memory() - empty) / connections as f64;
    let clients = Vec::from_iter((0..connections).map(|index| {
        if subject != Subject::Ngircd {
            return server.join();
        }
        let mut client = server.connect();
        client.send(&format!("NICK p{index}\nUSER p 0 * :p"));
        client.read_until(|text| text.contains(" 376 ") && text.ends_with('\n'));
        client
    }));
    let idle = memory();
    let mut generator = match subject {
        Subject::Floor => Generator::new(Dialect::Floor, clients),
        Subject::Ngircd => Generator::new(Dialect::Irc, clients),
        _ => seat(clients, subject == Subject::StoreOn),
    };
    generator.flat_out(1);

    let (cpu, start) = (server.cpu(), Instant::now());
    let tally = generator.flat_out((GAMES_PER_RUN / (connections / 2)).clamp(1, 500));
    let moves = tally.latencies.len() as f64;
    Run {
        cpu: (server.cpu() - cpu) / moves,
        moves_per_second: moves / start.elapsed().as_secs_f64(),
        median: quantile(tally.latencies.iter().copied(), 0.5),
        high: quantile(tally.latencies.iter().copied(), 0.99),
        idle,
        playing: memory(),
        reply_bytes: tally.bytes / tally.lines / 2,
    }
}

pub fn compare(sizes: &[usize]) {
    let mut subjects = vec![
        (Subject::StoreOff, "dugout, store off"),
        (Subject::Floor, "floor"),
        (Subject::StoreOn, "dugout, store on"),
    ];
    subjects.extend(Path::new(NGIRCD).exists().then_some((Subject::Ngircd, "ngircd")));
    println!("Each figure is the median of {RUNS} runs, with the least and the greatest.\n");
    println!(
        "| Connections | Server | CPU, µs a move | x floor | Thousand moves a second | Median, ms \
         | 99th percentile, ms | KiB idle | KiB playing |\n|{}",
        "---|".repeat(9)
    );
    for &connections in sizes {
        // The servers take turns, so that a change in the machine's mood touches them all.
        let rounds = Vec::from_iter((0..RUNS).map(|_| {
            let first = run(Subject::StoreOff, connections, 0);
            let rest = subjects[1..].iter().map(|s| run(s.0, connections, first.reply_bytes));
            let rest = Vec::from_iter(rest);
            Vec::from_iter([first].into_iter().chain(rest))
        }));
        for (index, (_, name)) in subjects.iter().enumerate() {
            let of =
                |figure: fn(&Run) -> f64| rounds.iter().map(move |round| figure(&round[index]));
            // With few connections, what the process takes anyway would swamp their share.
            let memory = |figure| match connections {
                ..100 => String::new(),
                _ => format!("{:.1}", quantile(of(figure), 0.5)),
            };
            let decimals = if connections < 100 { 3 } else { 1 };
            let cells = [
                spread(of(|run| run.cpu), 1),
                spread(rounds.iter().map(|round| round[index].cpu / round[1].cpu), 2),
                spread(of(|run| run.moves_per_second / 1e3), 0),
                spread(of(|run| run.median), decimals),
                spread(of(|run| run.high), decimals),
                memory(|run| run.idle),
                memory(|run| run.playing),
            ];
            println!("| {connections} | {name} | {} |", cells.join(" | "));
        }
    }
}

/// Each batch of games has new guests, so that whatever a visit leaves behind adds up too.
pub fn leaks() {
    let folder = TempDir::new().unwrap();
    // Each batch drops in mid-game. A minute's grace would keep the seats of several at once.
    let settings = format!("{UNPACED}\ngames.grace_seconds = 0");
    let server = Server::dugout(&settings, Some(&folder.path().join("bench.db")));
    let mut games = 0;
    while games < 1_000_000 {
        let mut generator = seat(Vec::from_iter((0..2000).map(|_| server.join())), false);
        games += generator.flat_out(20).games;
        if games % 100_000 == 0 {
            println!("{games} games: {:.1} MiB", server.memory() / 1024.0);
        }
    }
}
