//! How long single requests take: in a crowd, with a full store, and of the coach.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use crate::moves::seat;
use crate::process::{Client, Server, UNPACED, pair};
use crate::stats::{latencies, spread, time};

/// The server's CPU time for the lobby's work, among more and more players.
pub fn crowd() {
    const REPEATS: usize = 500;
    let visit = |server: &Server, _: &mut [Client; 2]| {
        let mut guest = server.visit();
        guest.see("");
        guest.send("quit");
        guest.read_until(|text| text.contains("Goodbye"));
    };
    let game = |_: &Server, [x, o]: &mut [Client; 2]| {
        pair(x, o);
        x.ask("resign", "You lose");
        o.see("You win");
    };
    let who = |_: &Server, [x, _]: &mut [Client; 2]| _ = x.ask("who", "Players here");
    let mut crowds = [200, 2000, 15_000].map(|connections| {
        let server = Server::dugout(UNPACED, None);
        let others = seat(Vec::from_iter((0..connections).map(|_| server.join())), false);
        ([server.join(), server.join()], server, others)
    });
    println!("| CPU, µs | 200 connections | 2,000 | 15,000 |\n|---|---|---|---|");
    type Work = fn(&Server, &mut [Client; 2]);
    let works: [(_, Work); 3] =
        [("join and leave", visit), ("pair and resign", game), ("`who`", who)];
    for (name, work) in works {
        let rounds = [(); 9].map(|()| {
            crowds.each_mut().map(|(two, server, _)| {
                let before = server.cpu();
                (0..REPEATS).for_each(|_| work(server, two));
                (server.cpu() - before) / REPEATS as f64
            })
        });
        let costs = [0, 1, 2].map(|crowd| spread(rounds.map(|round| round[crowd]), 0));
        println!("| {name} | {} |", costs.join(" | "));
    }
}

/// With 10,000 registered players who have played 100,000 games.
pub fn records() {
    let folder = TempDir::new().unwrap();
    let store = folder.path().join("bench.db");
    let mut server = Server::dugout(UNPACED, Some(&store));
    seat(Vec::from_iter((0..10_000).map(|_| server.join())), true).flat_out(20);
    server.terminate();
    println!("file: {:.1} MB", store.metadata().unwrap().len() as f64 / 1e6);

    let start = || Server::dugout(UNPACED, Some(&store));
    let starts = [(); 5].map(|()| time(|| start().join()));
    println!("start-up to the first welcome: {} ms", spread(starts, 0));
    let server = start();
    let mut client = server.join();
    for (command, answer) in [("top", "5. p"), ("stats", "drawn, rating"), ("history", "drew")] {
        let line = |n| if command == "top" { command.into() } else { format!("{command} p{n}") };
        let lines = (0..10_000).step_by(10).map(line);
        let times = Vec::from_iter(lines.map(|line| time(|| client.ask(&line, answer))));
        println!("{command}: {}", latencies(&times));
    }
}

/// Random guesses reach positions that good play never would. Each server starts knowing nothing.
pub fn coach() {
    for digits in [3, 4] {
        coach_with(digits);
    }
}

fn coach_with(digits: usize) {
    let (mut rng, mut hints, mut reviews) = (StdRng::seed_from_u64(1), Vec::new(), Vec::new());
    for _ in 0..20 {
        let server = Server::dugout(UNPACED, None);
        let mut client = server.join();
        for _ in 0..10 {
            client.ask(&format!("baseball {digits}"), "Inning");
            for _ in 0..=digits {
                hints.push(time(|| client.ask("hint", "Hint")));
                let guess =
                    String::from_iter(b"0123456789".sample(&mut rng, digits).map(|&d| d as char));
                if client.ask(&guess, "").contains("You win") {
                    break;
                }
            }
            client.ask("resign", "");
            reviews.push(time(|| client.ask("review", "Review")));
        }
    }
    println!("{digits} digits\n  hint: {}\n  review: {}", latencies(&hints), latencies(&reviews));
}
