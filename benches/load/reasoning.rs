//! Puzzles, the coach with four digits, and a derby's grades: how quick they are, and how telling.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::Value;
use tempfile::TempDir;

use crate::contests::{HOST_KEY, begin, start};
use crate::moves::seat;
use crate::process::{Client, Server, UNPACED};
use crate::stats::{latencies, spread, time};

struct Program(BufReader<TcpStream>);

impl Program {
    fn join(server: &Server) -> Self {
        let Client(stream) = server.join();
        let mut program = Self(BufReader::new(stream));
        program.ask("json", &["hello"]);
        program
    }

    fn send(&mut self, lines: &str) {
        self.0.get_mut().write_all(format!("{lines}\n").as_bytes()).unwrap();
    }

    /// The next event of one of those kinds.
    fn event(&mut self, kinds: &[&str]) -> Value {
        let mut events =
            (&mut self.0).lines().flat_map(|line| serde_json::from_str(&line.unwrap()));
        events.find(|event: &Value| kinds.iter().any(|kind| event["event"] == *kind)).unwrap()
    }

    fn ask(&mut self, lines: &str, kinds: &[&str]) -> Value {
        self.send(lines);
        self.event(kinds)
    }
}

fn secrets(digits: u32) -> Vec<String> {
    let numbers = (10_u32.pow(digits - 1)..10_u32.pow(digits)).map(|number| number.to_string());
    numbers.filter(|text| text.chars().all(|digit| text.matches(digit).count() == 1)).collect()
}

pub fn measure() {
    puzzles();
    four_digits();
    grading(3);
    grading(4);
}

fn puzzles() {
    let server = Server::dugout(UNPACED, None);
    let mut program = Program::join(&server);
    for level in ["easy", "normal", "hard"] {
        let mut one = || {
            let took = time(|| program.ask(&format!("puzzle {level}"), &["start"]));
            program.ask("resign", &["end"]);
            took
        };
        println!("puzzle {level}: {}", latencies(&Vec::from_iter((0..5000).map(|_| one()))));
    }
}

/// The hard computer plays the coach's hints, and in a duel it can be given every secret in turn.
fn four_digits() {
    let server = Server::dugout(&format!("{UNPACED}\ngames.bot_pause_ms = 0"), None);
    let mut program = Program::join(&server);
    let (mut innings, mut waits) = (Vec::new(), Vec::new());
    for secret in secrets(4) {
        program.ask("computer duel4 hard first", &["start"]);
        // No secret starts with 0, so these never win.
        let moves = [&secret, "0123", "0124", "0125", "0126", "0127", "0128", "0129", "0134"];
        for (made, own_move) in moves.into_iter().enumerate() {
            let mut position = program.ask(own_move, &["move"]);
            let is_complete = |position: &Value| {
                let state = &position["state"];
                state["choosing"] == false && state["guesses"].as_array().unwrap().len() == 2 * made
            };
            waits.push(time(|| {
                while !is_complete(&position) {
                    position = program.event(&["move"]);
                }
            }));
            if position["to_move"].as_array().unwrap().is_empty() {
                innings.push(made);
                break;
            }
        }
        program.event(&["end"]);
    }
    let (total, most) = (innings.iter().sum::<usize>(), innings.iter().max().unwrap());
    println!("four digits, {} secrets: {total} guesses, and {most} at most", innings.len());
    println!("  working out one of them: {}", latencies(&waits));
}

/// The hardest case: a new server, and 30 who each send a whole game of random guesses at once.
fn grading(digits: u32) {
    let (rng, all) = (&mut StdRng::seed_from_u64(1), secrets(digits));
    let (mut delays, mut moves) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        let folder = TempDir::new().unwrap();
        let server = start(&folder, &format!("{UNPACED}\ncontest.break_seconds = 0"));
        // Hosts are not entered.
        let bystanders = [(); 20].map(|()| {
            let mut client = server.join();
            client.ask(&format!("host {HOST_KEY}"), "You are the host");
            client
        });
        let mut quiet = seat(bystanders.into(), false);
        let mut class = [(); 30].map(|()| Program::join(&server));
        let _host = begin(&server, &format!("derby 1 digits={digits}"));
        for pupil in &mut class {
            pupil.event(&["start"]);
        }
        let mut play = || {
            for pupil in &mut class {
                let guesses = all.sample(rng, 11).map(|guess| format!("move {guess}"));
                pupil.send(&Vec::from_iter(guesses).join("\n"));
            }
            for pupil in &mut class {
                pupil.event(&["finished"]);
            }
            time(|| assert!(class[0].event(&["standings"])["you"]["loss"].is_f64()))
        };
        thread::scope(|scope| {
            let playing = scope.spawn(&mut play);
            while !playing.is_finished() {
                moves.extend(quiet.leisurely(1, Duration::from_millis(2)).latencies);
            }
            delays.push(playing.join().unwrap());
        });
    }
    println!("a round of 30 with {digits} digits is graded in {} ms", spread(delays, 0));
    println!("  a bystander's move: {}", latencies(&moves));
}

/// Each pupil guesses at random among the secrets that fit the results that they remember.
fn hunt(pupil: &mut Program, memory: usize, all: &[String], rng: &mut StdRng) {
    let mut position = pupil.event(&["start"]);
    while position["your_turn"] == true {
        let made = position["state"]["guesses"].as_array().unwrap();
        let allows = |clue: &Value, secret: &str| {
            let guess = clue["guess"].as_str().unwrap();
            let strikes = guess.chars().zip(secret.chars()).filter(|(a, b)| a == b).count();
            let shared = guess.chars().filter(|&digit| secret.contains(digit)).count();
            clue["strikes"] == strikes && clue["balls"] == shared - strikes
        };
        let is_wanted = |secret: &&String| {
            made.iter().rev().take(memory).all(|clue| allows(clue, secret))
                && made.iter().all(|clue| clue["guess"] != secret.as_str())
        };
        let guess = *Vec::from_iter(all.iter().filter(is_wanted)).choose(rng).unwrap();
        position = pupil.ask(guess, &["move"]);
    }
}

/// Over every pair of a pupil who uses every clue and one who remembers three. A tie counts as half.
pub fn ranking() {
    let (rng, all) = (&mut StdRng::seed_from_u64(1), secrets(3));
    let (mut by_loss, mut by_points) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        let folder = TempDir::new().unwrap();
        let server = start(&folder, &format!("{UNPACED}\ncontest.break_seconds = 0"));
        let mut class = Vec::from_iter((0..500).map(|_| Program::join(&server)));
        let _host = begin(&server, "derby 5");
        for _ in 0..5 {
            for (index, pupil) in class.iter_mut().enumerate() {
                hunt(pupil, if index < 250 { usize::MAX } else { 3 }, &all, rng);
            }
        }
        let rows =
            Vec::from_iter(class.iter_mut().map(|one| one.event(&["standings"])["you"].take()));
        let percent_higher = |field: &str| {
            let figures = Vec::from_iter(rows.iter().map(|row| row[field].as_f64().unwrap()));
            let (careful, forgetful) = figures.split_at(250);
            let pairs =
                careful.iter().flat_map(|one| forgetful.iter().map(|other| one.total_cmp(other)));
            let halves: i32 = pairs.map(|order| order as i32 + 1).sum();
            50.0 * f64::from(halves) / (250.0 * 250.0)
        };
        by_loss.push(100.0 - percent_higher("loss"));
        by_points.push(percent_higher("points"));
    }
    println!("the careful pupil is ahead by loss in {}% of pairs", spread(by_loss, 1));
    println!("the careful pupil is ahead by points in {}% of pairs", spread(by_points, 1));
}
