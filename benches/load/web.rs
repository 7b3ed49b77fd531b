//! A WebSocket beside telnet, and what a flood of page requests does to a quiet game.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::baseline::Subject;
use crate::generator::{Dialect, Generator};
use crate::moves::seat;
use crate::process::{Client, Server, UNPACED};
use crate::stats::{latencies, quantile, time};

const TURNS: usize = 60;
const FLOODERS: usize = 2000;
const HANDSHAKE: &str = "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n\
    Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

/// A short line as a client's message. A mask of zeros costs the server what any other does.
pub fn frame(line: &str) -> Vec<u8> {
    [&[0x81, 0x80 | line.len() as u8, 0, 0, 0, 0], line.as_bytes()].concat()
}

fn expect(client: &mut Client, event: &str) {
    let words = format!(r#"{{"event":"{event}""#);
    client.read_until(|text| text.ends_with('}') && text.contains(&words));
}

fn ask(client: &mut Client, line: &str, event: &str) {
    client.0.write_all(&frame(line)).unwrap();
    expect(client, event);
}

fn join(server: &Server, is_live: bool) -> Client {
    let mut client = server.connect_to_web();
    client.0.write_all(HANDSHAKE.as_bytes()).unwrap();
    expect(&mut client, "hello");
    if is_live {
        ask(&mut client, "live on", "handled");
    }
    client
}

fn seat_all(mut clients: Vec<Client>) -> Generator {
    for [x, o] in clients.as_chunks_mut().0 {
        ask(x, "1", "waiting");
        ask(o, "1", "start");
        expect(x, "start");
    }
    Generator::new(Dialect::WebSocket, clients)
}

pub fn compare() {
    let server = || Server::dugout(UNPACED, None);
    let mut subjects = [
        Subject::start("telnet", server(), Server::join, |clients| seat(clients, false)),
        Subject::start("WebSocket", server(), |server| join(server, false), seat_all),
        Subject::start(
            "WebSocket, live as a page is",
            server(),
            |server| join(server, true),
            seat_all,
        ),
    ];
    for turn in 0..TURNS {
        (0..3).for_each(|index| subjects[(turn + index) % 3].take_turn());
    }
    println!("| Way in | CPU, µs a move | x telnet | KiB idle |\n|---|---|---|---|");
    for subject in &subjects {
        let (Subject { name, idle, .. }, cpu) = (subject, quantile(subject.cpu.clone(), 0.5));
        println!("| {name} | {cpu:.1} | {} | {idle:.1} |", subject.against(&subjects[0]));
    }
    drop(subjects);
    flood();
}

/// Each flooder asks ahead for all that is dear to make, and names a new host each time.
fn flood() {
    let server = Server::dugout(UNPACED, None);
    let mut games = seat(Vec::from_iter((0..20).map(|_| server.join())), false);
    let (before, is_over) = (server.memory(), AtomicBool::new(false));
    std::thread::scope(|scope| {
        let mut flooders = Vec::from_iter((0..FLOODERS).map(|_| server.connect_to_web()));
        let is_over = &is_over;
        scope.spawn(move || {
            let (paths, mut sink) = (["/", "/qr.svg", "/icon.svg"], vec![0; 1 << 16]);
            flooders.iter().for_each(|client| client.0.set_nonblocking(true).unwrap());
            for round in (0..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                for (index, Client(stream)) in flooders.iter_mut().enumerate() {
                    let (path, host) = (paths[index % 3], (round + index) % 256);
                    let request = format!("GET {path} HTTP/1.1\r\nHost: 10.0.0.{host}\r\n\r\n");
                    let _ = (stream.write(request.as_bytes()), stream.read(&mut sink));
                }
            }
        });
        let moves = games.leisurely(3000, Duration::from_millis(2)).latencies;
        let page = Vec::from_iter((0..20).map(|_| {
            time(|| {
                let mut visitor = server.connect_to_web();
                visitor.send("GET / HTTP/1.1\r\nHost: localhost\r\n\r");
                visitor.read_until(|text| text.contains("</html>"));
            })
        }));
        let grown = (server.memory() - before) / 1024.0;
        is_over.store(true, Ordering::Relaxed);
        println!("\nWhile {FLOODERS} connections ask for pages, and take {grown:.0} MiB:");
        println!("- a move: {}\n- a page: {}", latencies(&moves), latencies(&page));
    });
}
