//! Clients at their worst, and what they cost everyone else.

use std::io::{ErrorKind, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use socket2::SockRef;

use crate::moves::seat;
use crate::process::{Client, PATIENCE, Server, UNPACED};
use crate::stats::{latencies, time};

/// How a nuisance goes about it.
#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// It sends its lines over and over, and reads the answers.
    Repeats,
    /// The same, and never reads.
    Deaf,
    /// It sends its lines once, hangs up when it has read this, and comes back.
    Visits(&'static str),
}

/// How many there are of each, and what they send. `NNN` is a random guess.
const NUISANCES: [(usize, &str, Manner); 16] = [
    (13, "who\n", Manner::Repeats),
    (13, "say hello everyone\n", Manner::Repeats),
    (13, "2\nNNN\nNNN\nhint\nresign\nreview\ntop\n", Manner::Repeats),
    (13, "a line that never ends ", Manner::Repeats),
    (12, "\u{ff}\u{fd}\x06\u{ff}\u{fb}\x63\x1b[A\u{ed}\u{95}", Manner::Repeats),
    (12, "rules\n", Manner::Deaf),
    (12, "\u{ff}\u{fd}\x06", Manner::Deaf),
    (12, "", Manner::Visits("Welcome")),
    (3, "TELLS", Manner::Visits("lobby> ")),
    (255, "2\nNNN\nNNN\nNNN\nresign\nreview\n", Manner::Visits("The number was")),
    (50, "2\n123\nresign\n", Manner::Repeats),
    (3, "resume 00000-00000\nhost wrong-key\n", Manner::Repeats),
    (3, "2\n", Manner::Visits("Inning")),
    (3, "register\nforget\nforget\n", Manner::Repeats),
    (3, "who all\ngames all\n", Manner::Repeats),
    (3, "\u{ff}\u{fd}\x01A line of prose, pasted by the thousand.\r", Manner::Repeats),
];
/// Those who play a game at each visit come back no sooner than this.
const VISIT_EVERY: Duration = Duration::from_secs(2);

fn guess(rng: &mut StdRng) -> String {
    b"0123456789".sample(rng, 3).map(|&digit| char::from(digit)).collect()
}

struct Nuisance {
    /// `None` between visits.
    client: Option<Client>,
    script: &'static str,
    manner: Manner,
    bytes: Vec<u8>,
    came: Instant,
}

impl Nuisance {
    fn connect(&mut self, server: &Server, rng: &mut StdRng) {
        let mut script =
            self.script.replace("TELLS", &format!("tell Paused {}\n", "x".repeat(900)).repeat(30));
        while script.contains("NNN") {
            script = script.replacen("NNN", &guess(rng), 1);
        }
        let once = Vec::from_iter(script.chars().map(|c| c as u8));
        let client = server.connect();
        SockRef::from(&client.0).set_recv_buffer_size(4096).unwrap();
        client.0.set_nonblocking(true).unwrap();
        self.bytes = match self.manner {
            Manner::Visits(_) => once,
            _ => once.repeat(4096 / once.len()),
        };
        (self.client, self.came) = (Some(client), Instant::now());
    }

    fn act(&mut self, server: &Server, rng: &mut StdRng, sink: &mut [u8]) {
        let Some(Client(stream)) = &mut self.client else {
            if !self.script.contains("review") || self.came.elapsed() > VISIT_EVERY {
                self.connect(server, rng);
            }
            return;
        };
        let failed = !self.bytes.is_empty()
            && stream.write(&self.bytes).is_err_and(|e| e.kind() != ErrorKind::WouldBlock);
        let count = if self.manner == Manner::Deaf { 0 } else { stream.read(sink).unwrap_or(0) };
        let mut is_done = false;
        if let Manner::Visits(words) = self.manner {
            self.bytes.clear();
            is_done = String::from_utf8_lossy(&sink[..count]).contains(words);
        }
        if failed || is_done {
            self.client = None;
        }
    }
}

fn storm(server: &Server, stop: &AtomicBool) {
    let (mut rng, came) = (StdRng::seed_from_u64(1), Instant::now() - VISIT_EVERY);
    let mut nuisances = Vec::from_iter(NUISANCES.iter().flat_map(|&(count, script, manner)| {
        (0..count).map(move |_| Nuisance { client: None, script, manner, bytes: Vec::new(), came })
    }));
    let (end, mut sink) = (Instant::now() + PATIENCE, [0; 16_384]);
    while !stop.load(Ordering::Relaxed) && Instant::now() < end {
        nuisances.iter_mut().for_each(|nuisance| nuisance.act(server, &mut rng, &mut sink));
        thread::sleep(Duration::from_millis(1));
    }
}

/// How long a player at the nuisances' own address waits for each hint, after two random guesses.
fn hints(player: &mut Client, stop: &AtomicBool) -> Vec<f64> {
    let (mut rng, mut waits) = (StdRng::seed_from_u64(2), Vec::new());
    while !stop.load(Ordering::Relaxed) && waits.len() < 1000 {
        player.ask("baseball", "Inning");
        let mut has_won =
            |guess: String| player.ask(&guess, &format!("{guess}: ")).contains("You win");
        let first = guess(&mut rng);
        let second =
            std::iter::repeat_with(|| guess(&mut rng)).find(|other| *other != first).unwrap();
        if !has_won(first) && !has_won(second) {
            waits.push(time(|| player.ask("hint", "Hint: try")));
            player.ask("resign", "You lose");
        }
        thread::sleep(Duration::from_millis(250));
    }
    waits
}

/// Ten quiet games among 2,000 connections, with the limits on lines and chat at their defaults.
pub fn bystanders() {
    println!("With the others in games:");
    bystanders_among(|others| seat(others, false));
    println!("With the others in the lobby, where they hear the chat:");
    bystanders_among(|others| others);
}

fn bystanders_among<T>(place: fn(Vec<Client>) -> T) {
    let folder = tempfile::TempDir::new().unwrap();
    let server = Server::dugout("", Some(&folder.path().join("bench.db")));
    let _others = place(Vec::from_iter((0..1880).map(|_| server.join())));
    let mut quiet = seat(Vec::from_iter((0..20).map(|_| server.join())), false);
    let (mut asker, mut paused) = (server.join(), server.join());
    paused.ask("name Paused\nbaseball", "Inning");
    let mut measure = |name| {
        let (cpu, start, stop) = (server.cpu(), Instant::now(), AtomicBool::new(false));
        let (moves, hints) = thread::scope(|scope| {
            let hints = scope.spawn(|| hints(&mut asker, &stop));
            let moves = quiet.leisurely(2500, Duration::from_millis(3)).latencies;
            stop.store(true, Ordering::Relaxed);
            (moves, hints.join().unwrap())
        });
        let busy = (server.cpu() - cpu) / start.elapsed().as_micros() as f64;
        let memory = server.memory() / 1024.0;
        println!("{name}: {}; {busy:.2} cores, {memory:.0} MiB", latencies(&moves));
        println!("  hints: {}", latencies(&hints));
    };
    measure("calm");
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| storm(&server, &stop));
        measure("storm");
        stop.store(true, Ordering::Relaxed);
    });
    // The reader who took none of the chat must still be in their game.
    paused.ask("012", "Inning 2");
}

/// 10,000 connections, half of them in games, and 100 more that have stopped reading.
pub fn shutdown() {
    let folder = tempfile::TempDir::new().unwrap();
    let settings = format!("{UNPACED}\nlimits.output_bytes = 100000000");
    let mut server = Server::dugout(&settings, Some(&folder.path().join("bench.db")));
    let mut clients = Vec::from_iter((0..10_000).map(|_| server.join()));
    clients[..5000].iter_mut().for_each(|client| _ = client.ask("baseball", "Inning"));
    let mut deaf = Vec::from_iter((0..100).map(|_| server.join()));
    // Enough to fill the kernel's buffers, so that the server's writes block.
    deaf.iter_mut().for_each(|client| client.send(&"rules\n".repeat(8000)));
    let is_idle = |_| {
        let before = server.cpu();
        thread::sleep(Duration::from_millis(100));
        server.cpu() - before < 1000.0
    };
    assert!((0..600).any(is_idle));

    let took = time(|| server.terminate());
    let told = clients.iter_mut().map(|c| c.read_until(|text| text.contains("shutting down")));
    println!("exited after {took:.0} ms; all {} who could be told were", told.count());
}
