//! Many games against the computer at its hardest, and what they cost a game between people.

use std::io::{BufRead, BufReader};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::moves::seat;
use crate::process::{Client, PATIENCE, Server, UNPACED};
use crate::stats::{latencies, millis};

const NEW_GAME: &str = "computer ultimate hard";

/// Moves at once and at random, game after game. Returns how long each of the computer's moves took.
fn play(mut client: Client, seed: u64, stop: &AtomicBool) -> Vec<f64> {
    let (mut rng, mut waits, start) = (StdRng::seed_from_u64(seed), Vec::new(), Instant::now());
    client.see("");
    let lines = BufReader::new(client.0.try_clone().unwrap()).lines().map(Result::unwrap);
    client.send(&format!("json\n{NEW_GAME}"));
    let mut asked = Instant::now();
    for line in lines.filter(|line| line.starts_with('{')) {
        let event: Value = serde_json::from_str(&line).unwrap();
        assert!(event["event"] != "refused", "{event}");
        if event["your_turn"] == true {
            waits.push(millis(asked.elapsed()));
            if stop.load(Ordering::Relaxed) || start.elapsed() > PATIENCE {
                break;
            }
            client.send(
                &event["state"]["legal"].as_array().unwrap().choose(&mut rng).unwrap().to_string(),
            );
        } else if event["event"] == "end" {
            client.send(NEW_GAME);
        } else {
            continue;
        }
        asked = Instant::now();
    }
    waits
}

/// Ten quiet games, beside ever more against `hard`. One of those is from an address of its own.
pub fn crowd() {
    for games in [0, 1, 100] {
        let server = Server::dugout(&format!("{UNPACED}\ngames.bot_pause_ms = 0"), None);
        let mut quiet = seat(Vec::from_iter((0..20).map(|_| server.join())), false);
        let (stop, cpu, start) = (&AtomicBool::new(false), server.cpu(), Instant::now());
        let (moves, waits) = thread::scope(|scope| {
            let players = Vec::from_iter((0..games).map(|seed| {
                let client = if seed == 0 { server.visit() } else { server.connect() };
                scope.spawn(move || play(client, seed, stop))
            }));
            let moves = quiet.leisurely(5000, Duration::from_millis(3)).latencies;
            stop.store(true, Ordering::Relaxed);
            (moves, Vec::from_iter(players.into_iter().map(|player| player.join().unwrap())))
        });
        let busy = (server.cpu() - cpu) / start.elapsed().as_micros() as f64;
        println!("{games} against hard, {busy:.2} cores. A quiet move: {}", latencies(&moves));
        if let Some((own, shared)) = waits.split_first() {
            println!("  the computer, for the one address: {}", latencies(own));
            if !shared.is_empty() {
                println!("  for the crowd: {}", latencies(&shared.concat()));
            }
        }
    }
}
