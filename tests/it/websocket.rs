//! `/ws`: the JSON protocol in messages, under the same limits as telnet.

use std::io::Write;

use serde_json::json;
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;
use tungstenite::handshake::HandshakeError;

use crate::client::Client;
use crate::server::{HOST_KEY, Server};

#[test]
fn hello_comes_first_and_then_a_game_against_nc_is_the_usual_events() {
    let server = Server::start("");
    let mut host = server.join("Boss");
    host.ask(&format!("host {HOST_KEY}\npause"), "Paused");
    let mut ann = server.websocket(None);
    let hello = ann.next();
    assert_eq!((&hello["event"], &hello["protocol"]), (&json!("hello"), &json!(1)));
    assert_eq!(ann.next()["event"], "paused");
    host.ask("unpause", "Play on");

    ann.ask("charset cp949", "setting");
    assert_eq!(ann.ask("이름 민아", "name")["name"], "민아");
    ann.ask("1", "waiting");
    host.ask("1", "You play O against 민아");
    for (cell, answer) in [("1", "4"), ("2", "5")] {
        ann.ask(cell, "move");
        host.see(&format!("X plays {cell}"));
        host.send(answer);
        while ann.event("move")["your_turn"] != true {}
    }
    assert_eq!(ann.ask("3", "end")["result"], "won");
    host.see("You lose");
    assert_eq!(ann.ask("quit", "goodbye")["reason"], "quit");
    assert_eq!(ann.close_code(), 1000);
}

#[test]
fn a_message_is_one_line_and_no_control_character_in_it_reaches_a_terminal() {
    let server = Server::start("");
    let (mut ann, mut bob) = (server.websocket(None), server.join("Bob"));
    ann.ask("name Ann\r\n", "name");
    ann.ask("say \x1b[2Jhi\u{9b}\u{7}\r\nquit\0\u{202e}", "chat");
    assert_eq!(bob.see("[Ann] "), "[2Jhi quit");
    ann.ask("ping", "here");
}

#[test]
fn a_long_message_is_refused_and_a_huge_binary_or_endless_one_closes_the_socket() {
    let server = Server::start("");
    let mut ann = server.websocket(None);
    assert_eq!(ann.ask(&"x".repeat(5000), "refused")["reason"], "line_too_long");
    ann.0.send(Message::binary("who")).unwrap();
    assert_eq!(ann.close_code(), 1003);

    let huge = [&b"\x81\xff"[..], &(1_u64 << 40).to_be_bytes(), &[0; 4]].concat();
    let fragment = |first| [&[first, 0xfd, 0, 0, 0, 0][..], &[b'x'; 125]].concat();
    let endless = [fragment(1), fragment(0).repeat(200)].concat();
    for (bytes, code) in
        [(&*huge, 1009), (&endless, 1009), (b"\x81\x03who", 1002), (b"\x81\x81\0\0\0\0\xff", 1007)]
    {
        let mut pest = server.websocket(None);
        pest.0.get_mut().write_all(bytes).unwrap();
        assert_eq!(pest.close_code(), code);
    }
    server.join("Bob").ask("who", "Players here: 1");
}

#[test]
fn another_site_or_an_unknown_name_gets_403() {
    let server = Server::start("web.hosts = ['games.example']");
    let status = |host: &str, origin: &str| {
        let mut request = format!("ws://{host}/ws").into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        match tungstenite::client(request, server.web_stream(None)) {
            Ok((_, response)) => response.status(),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => response.status(),
            Err(error) => panic!("{error}"),
        }
    };
    assert_eq!(status("games.example:1", "http://games.example:1"), 101);
    assert_eq!(status("127.0.0.1:1", "http://evil.example"), 403);
    assert_eq!(status("127.0.0.1:1", "http://127.0.0.1:2"), 403);
    assert_eq!(status("evil.example:1", "http://evil.example:1"), 403);
    assert_eq!(server.request(None, "GET /", "Host: evil.example", "").status, 403);
    let plain = server.get("/ws");
    assert!(plain.status == 400 && plain.body.contains("WebSocket"));
    assert_eq!(plain.header("x-content-type-options"), "nosniff");
}

#[test]
fn both_ways_in_share_one_limit_and_silent_visitors_take_none_of_it() {
    let server = Server::start("limits.connections_per_address = 2");
    let _silent = Vec::from_iter((0..50).map(|_| server.web_stream(None)));
    let (_ann, mut bob) = (server.join("Ann"), server.websocket(None));
    bob.event("hello");
    assert_eq!(
        server.websocket(None).next(),
        json!({"event": "goodbye", "reason": "address_full"})
    );
    server.connect().see("! Too many connections from your address");
    assert_eq!(server.get("/nothing").status, 404);
}

#[cfg(target_os = "linux")]
#[test]
fn a_ban_and_the_allowed_networks_hold_for_pages_and_sockets() {
    let server = Server::start("server.allow = ['127.0.0.0/30']");
    let [banned, outside] = ["127.0.0.2", "127.0.0.9"].map(|address| address.parse().ok());
    let (mut host, mut pest) = (server.websocket(None), server.websocket(banned));
    pest.ask("name Pest", "name");
    host.ask(&format!("host {HOST_KEY}"), "host");
    host.ask("ban Pest", "done");
    assert_eq!(pest.event("goodbye")["reason"], "banned");
    Client::connect(server.address, banned).see("! The host has banned");
    for (from, reason) in [(banned, "banned"), (outside, "address_not_allowed")] {
        assert_eq!(server.websocket(from).next()["reason"], reason);
        assert_eq!(server.request(from, "GET /", "Host: localhost", "").status, 403);
    }
}

#[cfg(unix)]
#[test]
fn shutdown_tells_a_websocket_and_waits_for_no_visitor() {
    let mut server = Server::start("");
    let (_silent, mut ann) = (server.web_stream(None), server.websocket(None));
    ann.event("hello");
    assert_eq!(server.stop("TERM"), Some(0));
    assert_eq!(ann.event("goodbye")["reason"], "shutdown");
    assert!(!server.log().contains("did not close in time"));
}

#[test]
fn a_guest_is_named_in_the_language_that_their_browser_asks_for() {
    let server = Server::start("");
    for (asked, is_korean) in [("ko-KR,ko;q=0.9,en;q=0.8", true), ("fr,en;q=0.5,ko", false)] {
        let url = format!("ws://{}/ws", server.web_address());
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("Accept-Language", asked.parse().unwrap());
        let (mut socket, _) = tungstenite::client(request, server.web_stream(None)).unwrap();
        let hello = socket.read().unwrap();
        assert_eq!(!hello.to_text().unwrap().is_ascii(), is_korean, "{hello}");
    }
}

#[test]
fn a_mute_does_not_pass_to_the_next_page_at_an_address() {
    let server = Server::start("");
    let mut host = server.join("Boss");
    let shared = Some([127, 0, 0, 9].into());
    let mut pest = server.websocket(shared);
    pest.ask("name Pest", "name");
    host.ask(&format!("host {HOST_KEY}\nmute Pest"), "Muted Pest");
    pest.ask("quit", "goodbye");
    pest.close_code();
    server.websocket(shared).ask("say hello", "chat");
}
