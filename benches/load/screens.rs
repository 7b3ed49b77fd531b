//! What screen mode costs: its memory, a second of its clock and a move; and what it can cost others.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use crate::moves::seat;
use crate::process::{Client, PATIENCE, SCREEN_TERMINAL, Server, UNPACED};
use crate::stats::latencies;

const SCREENS: usize = 1000;
const SECONDS: u64 = 10;

fn unread_bytes(Client(stream): &mut Client) -> usize {
    let mut bytes = Vec::new();
    stream.set_nonblocking(true).unwrap();
    // It ends with `WouldBlock`, and keeps what it has read.
    let _ = stream.read_to_end(&mut bytes);
    stream.set_nonblocking(false).unwrap();
    bytes.len()
}

fn screen(server: &Server, (columns, rows): (u8, u8), line: &str, answer: &str) -> Client {
    let mut client = server.join();
    let size = [0xff, 0xfa, 0x1f, 0, columns, 0, rows, 0xff, 0xf0];
    client.0.write_all(&[&size, SCREEN_TERMINAL].concat()).unwrap();
    client.ask(line, answer);
    client
}

pub fn measure() {
    cost();
    redraw_storm();
}

/// Ten quiet games, beside all the connections that one address may have. Each of those has the
/// largest window, and asks for it to be drawn afresh as fast as it can.
fn redraw_storm() {
    let server = Server::dugout(UNPACED, None);
    let mut quiet = seat(Vec::from_iter((0..20).map(|_| server.join())), false);
    let pest = |_| screen(&server, (250, 100), "computer ultimate easy first", "Your turn");
    let (mut pests, stop) = (Vec::from_iter((0..256).map(pest)), AtomicBool::new(false));
    let moves = thread::scope(|scope| {
        scope.spawn(|| {
            let start = Instant::now();
            while !stop.load(Ordering::Relaxed) && start.elapsed() < PATIENCE {
                for pest in &mut pests {
                    pest.0.write_all(b"\x0c").unwrap();
                    unread_bytes(pest);
                }
                sleep(Duration::from_millis(10));
            }
        });
        let moves = quiet.leisurely(2000, Duration::from_millis(3)).latencies;
        stop.store(true, Ordering::Relaxed);
        moves
    });
    println!("a quiet move in a storm of redraws: {}", latencies(&moves));
}

/// Every screen is in a game of baseball, with its clock running.
fn cost() {
    for (columns, rows) in [(80, 24), (200, 60)] {
        let server = Server::dugout("", None);
        let empty = server.memory();
        let in_game = |_| screen(&server, (columns, rows), "baseball", "Inning 1");
        let mut screens = Vec::from_iter((0..SCREENS).map(in_game));
        screens.iter_mut().for_each(|screen| _ = unread_bytes(screen));

        let (cpu, ticks) = (server.cpu(), (SCREENS * SECONDS as usize) as f64);
        sleep(Duration::from_secs(SECONDS));
        let tick_cpu = (server.cpu() - cpu) / ticks;
        let tick_bytes = screens.iter_mut().map(unread_bytes).sum::<usize>() as f64 / ticks;

        let cpu = server.cpu();
        let move_bytes: usize =
            screens.iter_mut().map(|screen| screen.ask("012", "Inning 2").len()).sum();
        let move_cpu = (server.cpu() - cpu) / SCREENS as f64;
        let memory = (server.memory() - empty) / SCREENS as f64;
        println!(
            "{columns}x{rows}: {memory:.0} KiB; a tick {tick_bytes:.0} bytes, {tick_cpu:.0} us"
        );
        println!("  a guess {} bytes, {move_cpu:.0} us", move_bytes / SCREENS);
    }
}
