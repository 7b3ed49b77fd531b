//! Clients at their worst, and what they cost everyone else.

use std::io::{ErrorKind, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use socket2::SockRef;

use crate::moves::seat;
use crate::process::{Client, PATIENCE, Server, UNPACED};
use crate::stats::{latencies, time};

/// What one kind of nuisance sends over and over, and whether it reads. With nothing to send, it
/// reconnects over and over.
const NUISANCES: [(&[u8], bool); 8] = [
    (b"who\n", true),
    (b"say hello everyone\n", true),
    (b"2\n123\n456\nhint\nresign\nreview\ntop\n", true),
    (b"a line that never ends ", true),
    (b"\xff\xfd\x06\xff\xfb\x63\x1b[A\xed\x95", true),
    (b"rules\n", false),
    (b"\xff\xfd\x06", false),
    (b"", true),
];

fn nuisance(server: &Server) -> Client {
    let client = server.connect();
    SockRef::from(&client.0).set_recv_buffer_size(4096).unwrap();
    client.0.set_nonblocking(true).unwrap();
    client
}

fn storm(server: &Server, stop: &AtomicBool) {
    let kinds = NUISANCES.map(|(bytes, reads)| (bytes.repeat(4096 / bytes.len().max(1)), reads));
    let mut clients = Vec::from_iter(kinds.iter().cycle().take(100).map(|k| (nuisance(server), k)));
    let (end, mut sink) = (Instant::now() + PATIENCE, [0; 16_384]);
    while !stop.load(Ordering::Relaxed) && Instant::now() < end {
        for (client, (bytes, reads)) in &mut clients {
            let failed = client.0.write(bytes).is_err_and(|e| e.kind() != ErrorKind::WouldBlock);
            let welcomed = *reads && client.0.read(&mut sink).is_ok() && bytes.is_empty();
            if failed || welcomed {
                *client = nuisance(server);
            }
        }
        thread::sleep(Duration::from_millis(1));
    }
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
    let mut measure = |name| {
        let (cpu, start) = (server.cpu(), Instant::now());
        let moves = quiet.leisurely(2500, Duration::from_millis(3)).latencies;
        let busy = (server.cpu() - cpu) / start.elapsed().as_micros() as f64;
        let memory = server.memory() / 1024.0;
        println!("{name}: {}; {busy:.2} cores, {memory:.0} MiB", latencies(&moves));
    };
    measure("calm");
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| storm(&server, &stop));
        measure("storm");
        stop.store(true, Ordering::Relaxed);
    });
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
