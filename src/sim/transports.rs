//! The web's port, over pipes: WebSockets beside telnet, and clients that are slow or silent.

use std::io::{self, Cursor, Read, Write};
use std::net::{IpAddr, Ipv4Addr};

use futures::FutureExt;
use serde_json::{Value, json};
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

use super::{HOST_KEY, Peer, ROOMY_PIPE, World, heard};
use crate::message::Farewell;
use crate::model::Transport;
use crate::transport::{Admission, web};

const ELSEWHERE: IpAddr = IpAddr::V4(Ipv4Addr::new(10, 0, 0, 9));
const HANDSHAKE: &str = "GET /ws HTTP/1.1\r\nHost: 10.0.0.100:8023\r\nConnection: Upgrade\r\n\
    Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

impl World {
    fn visit(&mut self, capacity: usize) -> Peer {
        let (ours, theirs) = tokio::io::duplex(capacity);
        let (config, lobby, gate) = (self.config.clone(), self.handle.clone(), self.gate.clone());
        let ways_in = self.ways_in.clone();
        let site = web::Site::new(config, lobby, gate, Default::default(), ways_in, None);
        tokio::spawn(web::serve(theirs, ELSEWHERE, site.into()));
        Peer { stream: ours, unsent: Vec::new(), closed: false }
    }

    async fn browser(&mut self, capacity: usize) -> Browser {
        let mut peer = self.visit(capacity);
        peer.send(HANDSHAKE.as_bytes());
        self.settle().await;
        let mut unread = Cursor::new(peer.receive());
        let head = unread.get_ref().windows(4).position(|end| end == b"\r\n\r\n").unwrap();
        assert!(unread.get_ref().starts_with(b"HTTP/1.1 101 "));
        unread.set_position(head as u64 + 4);
        Browser(WebSocket::from_raw_socket(Pipe { peer, unread }, Role::Client, None))
    }
}

/// A [`Peer`], as the stream that tungstenite wants.
struct Pipe {
    peer: Peer,
    unread: Cursor<Vec<u8>>,
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.unread.get_mut().extend(self.peer.receive());
        Some(self.unread.read(buffer)?).filter(|&n| n > 0).ok_or(io::ErrorKind::WouldBlock.into())
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.peer.send(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Browser(WebSocket<Pipe>);

impl Browser {
    /// Sends the lines, and returns the last event that has come.
    async fn ask(&mut self, world: &mut World, lines: &[&str]) -> Value {
        lines.iter().for_each(|&line| self.0.send(line.into()).unwrap());
        world.settle().await;
        let last = std::iter::from_fn(|| self.0.read().ok()).filter(Message::is_text).last();
        serde_json::from_str(last.unwrap().to_text().unwrap()).unwrap()
    }
}

async fn admit(world: &mut World) -> Result<Admission, Farewell> {
    let asked =
        tokio::spawn(Admission::request(world.handle.clone(), ELSEWHERE, None, Transport::Web));
    world.settle().await;
    asked.await.unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_browser_plays_someone_on_telnet_and_its_seat_is_held_when_it_goes() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = (world.join("Ann").await, world.browser(ROOMY_PIPE).await);
    assert_eq!(bob.ask(&mut world, &["name Bob", "1"]).await["event"], "waiting");
    heard(&world.ask(&mut ann, "1").await, "You play O against Bob");
    assert_eq!(bob.ask(&mut world, &["5"]).await["state"]["board"], "....X....");
    heard(&world.ask(&mut ann, "1").await, "X plays 5");
    assert_eq!(bob.ask(&mut world, &["1"]).await["reason"], "cell_taken");
    bob.0.close(None).unwrap();
    world.settle().await;
    heard(&ann.text(), "The connection to Bob dropped");
}

#[tokio::test(start_paused = true)]
async fn a_handshake_takes_a_place_but_is_no_player_and_giving_up_frees_the_place() {
    let mut world = World::new("limits.connections = 2", 1);
    let (mut ann, handshake) = (world.join("Ann").await, admit(&mut world).await);
    heard(&world.ask(&mut ann, "who").await, "Players here: 1");
    let mut late = world.browser(ROOMY_PIPE).await;
    assert_eq!(
        late.ask(&mut world, &[]).await,
        json!({"event": "goodbye", "reason": "server_full"})
    );
    drop(handshake);
    // So does giving up between the lobby's answer and reading it.
    let mut impatient =
        Box::pin(Admission::request(world.handle.clone(), ELSEWHERE, None, Transport::Web));
    assert!(impatient.as_mut().now_or_never().is_none());
    world.settle().await;
    drop(impatient);
    world.join("Bob").await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_also_stops_a_client_that_was_admitted_before_it() {
    let mut world = World::new("", 1);
    let (mut host, mut pest) = (world.join("Boss").await, world.connect(9, ROOMY_PIPE));
    world.ask(&mut pest, "name Pest").await;
    // The answer to its handshake does not fit, so that stays unfinished.
    let mut slow = world.visit(HANDSHAKE.len());
    slow.send(HANDSHAKE.as_bytes());
    world.settle().await;
    heard(&world.ask(&mut host, &format!("host {HOST_KEY}\nban pest")).await, "Banned 10.0.0.9");
    let mut told = String::new();
    while !slow.closed {
        told += &slow.text();
        world.settle().await;
    }
    assert!(told.contains(r#"{"event":"goodbye","reason":"banned"}"#) && !told.contains("hello"));
    heard(&world.ask(&mut host, "status").await, "  banned: 1");
}

#[tokio::test(start_paused = true)]
async fn a_silent_or_a_slow_request_is_closed_after_ten_seconds() {
    let mut world = World::new("", 1);
    let (mut silent, mut slow) = (world.visit(4096), world.visit(4096));
    slow.send(b"GET / HTTP/1.1\r\n");
    let mut keyless = world.visit(4096);
    keyless
        .send(b"POST /export/games.csv HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n");
    for second in 1..=10 {
        slow.send(b"A: b\r\n");
        world.pass(1).await;
        let _ = (silent.receive(), slow.receive());
        assert_eq!([silent.closed, slow.closed], [second == 10; 2]);
    }
    assert!(keyless.text().starts_with("HTTP/1.1 408 ") && keyless.closed);
}

#[tokio::test(start_paused = true)]
async fn a_visitor_that_asks_and_never_reads_is_not_read_either_and_is_closed_in_the_end() {
    let mut world = World::new("", 1);
    let mut deaf = world.visit(4096);
    deaf.send("GET /qr.svg HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(5000).as_bytes());
    for _ in 0..121 {
        deaf.send(b"");
        world.pass(1).await;
    }
    assert!(deaf.unsent.len() > 150_000 && deaf.receive().len() == 4096 && deaf.closed);
}

#[tokio::test(start_paused = true)]
async fn a_websocket_that_asks_or_pings_and_never_reads_is_dropped() {
    for message in [Message::text("help"), Message::Ping(vec![0; 125].into())] {
        let mut world = World::new("limits.output_bytes = 4000", 1);
        let (mut host, mut deaf) = (world.host().await, world.browser(4096).await);
        for _ in 0..100 {
            deaf.0.send(message.clone()).unwrap();
            world.settle().await;
        }
        let status = world.ask(&mut host, "status").await;
        heard(&status, "Players: 1 connected");
        heard(&status, "  limits.output_bytes: 1");
    }
}

#[tokio::test(start_paused = true)]
async fn a_websocket_is_paced_and_idles_out_like_any_other() {
    let mut world = World::new("limits.idle_seconds = 60", 1);
    let mut ann = world.browser(ROOMY_PIPE).await;
    assert_eq!(ann.ask(&mut world, &["ping"; 220]).await["reason"], "too_fast");
    world.pass(2).await;
    assert_eq!(ann.ask(&mut world, &[]).await["event"], "here");
    world.pass(60).await;
    assert_eq!(ann.ask(&mut world, &[]).await, json!({"event": "goodbye", "reason": "idle"}));
}
