//! What screen mode costs: its memory, a second of its clock, and a move.

use std::io::{Read, Write};
use std::thread::sleep;
use std::time::Duration;

use crate::process::{Client, SCREEN_TERMINAL, Server};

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

/// Every screen is in a game of baseball, with its clock running.
pub fn cost() {
    for (columns, rows) in [(80, 24), (200, 60)] {
        let server = Server::dugout("", None);
        let empty = server.memory();
        let mut screens = Vec::from_iter((0..SCREENS).map(|_| {
            let mut client = server.join();
            let size = [0xff, 0xfa, 0x1f, 0, columns, 0, rows, 0xff, 0xf0];
            client.0.write_all(&[&size, SCREEN_TERMINAL].concat()).unwrap();
            client.ask("baseball", "Inning 1");
            client
        }));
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
