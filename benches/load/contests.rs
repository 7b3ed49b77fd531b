//! Contests at their largest, and an export while games go on.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::entrants::{Field, Manner};
use crate::moves::seat;
use crate::process::{BINARY, Client, Server, UNPACED, status_kib};
use crate::stats::{latencies, time};

pub const HOST_KEY: &str = "bench-host-key";

pub fn start(folder: &TempDir, settings: &str) -> Server {
    let settings = format!("host.key = '{HOST_KEY}'\n{settings}");
    Server::dugout(&settings, Some(&folder.path().join("bench.db")))
}

/// Starts a contest with all who are connected now.
pub fn begin(server: &Server, contest: &str) -> Client {
    let mut host = server.join();
    host.ask(&format!("host {HOST_KEY}\ncontest {contest}\nstart all"), "The contest begins");
    host
}

/// Ten quiet games go on beside it, and a projector shows it.
pub fn derby() {
    for (entrants, slowest, rest, rounds) in [(50, 2, 2, 3), (500, 2, 2, 3), (500, 0, 0, 50)] {
        let folder = TempDir::new().unwrap();
        let server = start(&folder, &format!("{UNPACED}\ncontest.break_seconds = {rest}"));
        // Hosts are not entered.
        let bystanders = [(); 20].map(|()| {
            let mut client = server.join();
            client.ask(&format!("host {HOST_KEY}"), "You are the host");
            client
        });
        let (mut quiet, mut projector) = (seat(bystanders.into(), false), server.join());
        projector.ask("projector", "To play");
        let programs = std::iter::repeat_n(Manner::Program, entrants - 2);
        let mut field = Field::connect(&server, programs.chain([Manner::Lines, Manner::Screen]));

        let (_host, began) = (begin(&server, &format!("derby {rounds}")), Instant::now());
        let mut waits = Vec::new();
        thread::scope(|scope| {
            let playing = scope.spawn(|| field.play(Duration::from_secs(slowest)));
            while !playing.is_finished() {
                waits.extend(quiet.leisurely(10, Duration::from_millis(2)).latencies);
            }
        });
        let seconds = began.elapsed().as_secs_f64();
        println!("{entrants} entrants, {rounds} rounds, up to {slowest} s a guess: {seconds:.1} s");
        println!("  a bystander's move: {}", latencies(&waits));
        let [programs, lines, screen] =
            [Manner::Program, Manner::Lines, Manner::Screen].map(|manner| {
                let those = field.entrants.iter().filter(|entrant| entrant.manner == manner);
                those.clone().map(|entrant| entrant.unasked_bytes).sum::<usize>() / those.count()
            });
        println!(
            "  unasked bytes for each: JSON {programs}, line mode {lines}, screen mode {screen}"
        );
    }
}

/// Each round waits for `next`, and is timed from that until its last game has begun.
pub fn swiss() {
    let folder = TempDir::new().unwrap();
    let server = start(&folder, &format!("{UNPACED}\ncontest.break_seconds = 0"));
    let mut field = Field::connect(&server, [Manner::Program; 500].into_iter());
    let rounds = 20;
    let mut host = begin(&server, &format!("swiss tictactoe {rounds} manual"));
    host.send("json");
    let mut times = Vec::new();
    for round in 1..rounds {
        field.play_until(Duration::ZERO, |entrant| entrant.endings == round);
        times.push(time(|| {
            host.send("next");
            field.play_until(Duration::from_secs(1), |entrant| entrant.starts > round);
        }));
        host.read_until(|text| text.contains("\"next\""));
    }
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "500 entrants, {rounds} rounds: drawn and seated in {median:.0} ms, at worst {worst:.0}"
    );
}

pub fn league() {
    for (pace, settings) in [("unpaced", UNPACED), ("at the default 20 lines a second", "")] {
        let folder = TempDir::new().unwrap();
        let server = start(&folder, &format!("{settings}\ncontest.break_seconds = 0"));
        let mut field = Field::connect(&server, [Manner::Program; 30].into_iter());
        let cpu = server.cpu();
        let took = time(|| {
            let _host = begin(&server, "league tictactoe 10");
            field.play(Duration::ZERO);
        });
        assert!(field.entrants.iter().all(|entrant| entrant.endings == 290));
        let (seconds, cpu) = (took / 1e3, (server.cpu() - cpu) / 1e6);
        println!("4,350 games, {pace}: {seconds:.1} s, with {cpu:.1} s of the server's CPU");
    }
}

/// Returns the rows that it wrote, and its peak memory in KiB.
fn export_games(store: &Path) -> (usize, f64) {
    let mut command = Command::new(BINARY);
    command.args(["export", "games", "--store"]).arg(store).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut out, mut bytes) = (child.stdout.take().unwrap(), vec![0; 1 << 16]);
    let (mut lines, mut peak) = (0, 0.0);
    while let count @ 1.. = out.read(&mut bytes).unwrap() {
        lines += bytes[..count].iter().filter(|&&byte| byte == b'\n').count();
        peak = status_kib(child.id(), "VmHWM:").unwrap_or(peak);
    }
    assert!(child.wait().unwrap().success());
    (lines - 1, peak)
}

/// A hundred tables play flat out meanwhile. The generator stops at any game that is not saved.
pub fn export() {
    let folder = TempDir::new().unwrap();
    let (server, store) = (start(&folder, UNPACED), folder.path().join("bench.db"));
    let mut tables = seat(Vec::from_iter((0..200).map(|_| server.join())), true);
    for more_games in [100, 900, 0, 0] {
        if more_games > 0 {
            tables.flat_out(more_games);
        }
        let (before, mut games, mut exported) = (server.memory(), 0, (0, 0.0));
        let took = thread::scope(|scope| {
            let exporting = scope.spawn(|| time(|| exported = export_games(&store)));
            while !exporting.is_finished() {
                games += tables.flat_out(1).games;
            }
            exporting.join().unwrap()
        });
        let [peak, before, after] = [exported.1, before, server.memory()].map(|kib| kib / 1024.0);
        println!(
            "{} games in {took:.0} ms and {peak:.1} MiB; {games} more were played and saved; \
             the server went from {before:.1} to {after:.1} MiB",
            exported.0
        );
    }
}
