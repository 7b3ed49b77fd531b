//! The web's routes, other than the WebSocket.

use std::io::{Read, Write};

use flate2::read::GzDecoder;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::dialogue::{PAIRED, dialogue};
use crate::http::Reply;
use crate::server::{BINARY, HOST_KEY, Server, command};
use crate::waiting;

fn export(server: &Server, name: &str, key: &str) -> Reply {
    server.request(None, &format!("POST /export/{name}"), "Host: localhost", key)
}

/// Reads the picture's squares, each of which starts `Mx y`.
fn decode_qr(svg: &str) -> String {
    let path = svg.rsplit_once(" d=\"M").unwrap().1.split('"').next().unwrap();
    let corner = |square: &str| {
        let mut numbers = square.split([' ', 'h']).map(|number| number.parse::<usize>().unwrap());
        (numbers.next().unwrap(), numbers.next().unwrap())
    };
    let dark = Vec::from_iter(path.split('M').map(corner));
    let brightness = |x, y| if dark.contains(&(x / 4, y / 4)) { 0 } else { 255 };
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(200, 200, brightness);
    picture.detect_grids()[0].decode().unwrap().1
}

#[test]
fn the_qr_code_and_the_banner_give_the_link_to_the_players_page() {
    let server = Server::start("web.hosts = ['games.example']");
    let link = format!("http://{}/", server.web_address());
    assert!(server.banner.contains(&format!("\n  {link}")) && !server.banner.contains('█'));
    assert_eq!(decode_qr(&server.get("/qr.svg").body), link);
    let named = server.request(None, "GET /qr.svg", "Host: games.example:81", "");
    assert_eq!(decode_qr(&named.body), "http://games.example:81/");
    let telnet = format!("127.0.0.1 {}", server.address.port());
    let ssh = server.ssh_address().map(|address| format!("-p {} 127.0.0.1", address.port()));
    let invitation: Value = server.get("/join.json").body.parse().unwrap();
    assert_eq!(invitation, json!({"link": link, "telnet": telnet, "ssh": ssh, "local_only": true}));
}

#[test]
fn a_download_is_what_export_writes_and_the_server_goes_on_saving() {
    let mut play = dialogue(PAIRED).then(&format!(
        "Ann> resign => You lose
         Ann> register => Registered
         Boss> host {HOST_KEY} => You are the host
         Boss> contest derby 1
         Boss> start all => The contest begins
         Boss> stop => Contest over"
    ));
    for (name, table) in [
        ("players.csv", "players"),
        ("games.csv", "games"),
        ("contest.csv", "contest"),
        ("contest-1.csv", "contest"),
    ] {
        let written = waiting::run(command(BINARY, &play.server.path("")).args(["export", table]));
        let reply = export(&play.server, name, HOST_KEY);
        assert_eq!((reply.status, reply.body.as_bytes()), (200, &*written.stdout));
        assert!(reply.body.contains("Ann") && reply.header("content-type").starts_with("text/csv"));
    }
    assert_eq!(export(&play.server, "contest-2.csv", HOST_KEY).status, 404);
    // Had a download dropped the server's locks, those exports would have deleted its log.
    play = play.then("Boss> register => Registered");
    play.server.crash_and_restart();
    assert!(export(&play.server, "players.csv", HOST_KEY).body.contains("Boss"));
}

#[test]
fn an_export_needs_the_key_in_its_body_and_wrong_ones_count_with_telnets() {
    let server = Server::start("");
    assert_eq!(server.get(&format!("/export/players.csv?key={HOST_KEY}")).status, 405);
    let foreign = "Host: localhost\r\nOrigin: http://evil.example";
    assert_eq!(server.request(None, "POST /export/games.csv", foreign, HOST_KEY).status, 403);
    assert_eq!(export(&server, "players.csv", &"x".repeat(2000)).status, 413);
    let mut guesser = server.join("Ann");
    for _ in 0..15 {
        guesser.ask("host guess", "! That is not the host key");
        assert_eq!(export(&server, "players.csv", "").status, 403);
    }
    assert_eq!(export(&server, "players.csv", HOST_KEY).status, 429);
    guesser.ask(&format!("host {HOST_KEY}"), "! Too many wrong tries");

    let bare =
        Server::launch(TempDir::new().unwrap(), BINARY, &["--listen", "localhost:0", "--no-store"]);
    let key = bare.after("Host key: ").unwrap();
    assert!(export(&bare, "games.csv", key).body.contains("keeps no records"));
}

#[test]
fn a_request_that_is_huge_or_no_http_at_all_is_refused() {
    let server = Server::start("");
    let endless = format!("GET / HTTP/1.1\r\nHost: localhost\r\nA: {}", "a".repeat(32 * 1024 - 36));
    let whole =
        |bytes| format!("GET / HTTP/1.1\r\nHost: localhost\r\nA: {}\r\n\r\n", "a".repeat(bytes));
    for (request, status) in [
        (&*endless, "431"),
        (&whole(40_000), "431"),
        (&whole(33_000), "431"),
        (&whole(32_000), "200"),
        ("\x16\x03\x01\0\r\n", "400"),
        ("who\r\n", "400"),
    ] {
        let (mut stream, mut start) = (server.web_stream(None), [0; 12]);
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_exact(&mut start).unwrap();
        assert!(start.ends_with(status.as_bytes()), "{}", String::from_utf8_lossy(&start));
    }
    for path in ["/../Cargo.toml", "/export/", "/export/contest-x.csv", "/%00", "//"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn each_page_is_one_document_under_a_strict_policy() {
    let server = Server::start("");
    for (path, script) in [("/", "player"), ("/screen", "screen"), ("/host", "host")] {
        let reply = server.get(path);
        assert!(reply.header("content-type").starts_with("text/html"));
        assert!(reply.body.contains(&format!(" {script}/main.js\n")));
        let policy = reply.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'; script-src 'sha256-"), "{policy}");
        assert!(!policy.contains("unsafe"), "{policy}");
        for sink in ["innerHTML", "outerHTML", "insertAdjacentHTML"] {
            assert!(!reply.body.contains(sink), "{path} has {sink}");
        }
    }
    assert_eq!(server.get("/icon.svg").header("content-type"), "image/svg+xml");
    assert_eq!(server.get("/join.json").header("cache-control"), "no-store");
    assert_eq!(server.request(None, "POST /", "Host: localhost", "").status, 405);
}

#[test]
fn the_players_page_is_compressed_to_63_kb_and_is_not_sent_again_until_it_changes() {
    let server = Server::start("");
    let plain = server.get("/");
    let (mut stream, mut bytes) = (server.web_stream(None), Vec::new());
    let request = "GET / HTTP/1.0\r\nHost: localhost\r\nAccept-Encoding: gzip, deflate\r\n\r\n";
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_end(&mut bytes).unwrap();
    // The rest of a first visit's 70 kB is for the requests, the icon, the greeting and the packets.
    assert!(bytes.len() < 63_000, "{} bytes", bytes.len());
    let body = bytes.windows(4).position(|gap| gap == b"\r\n\r\n").unwrap() + 4;
    assert_eq!(std::io::read_to_string(GzDecoder::new(&bytes[body..])).unwrap(), plain.body);

    let having = |tag: &str| {
        server.request(None, "GET /", &format!("Host: localhost\r\nIf-None-Match: {tag}"), "")
    };
    let again = having(plain.header("etag"));
    assert_eq!((again.status, &*again.body, again.header("cache-control")), (304, "", "no-cache"));
    // The browser puts these headers in place of those that it kept.
    assert_eq!(again.header("content-security-policy"), plain.header("content-security-policy"));
    assert_eq!(having("W/\"0123456789abcdef\"").body, plain.body);
}

#[test]
fn a_page_is_found_however_its_path_was_typed() {
    let server = Server::start("");
    for (page, paths) in [
        ("/host", "/Host /HOST/ /host. /host%20 //host /host.html /host?x=1 /panel"),
        ("/screen", "/Screen /screen/ /screen, /screen.html /Projector"),
        ("/", "/index.html /?from=qr /Play"),
    ] {
        let meant = server.get(page);
        for path in paths.split(' ') {
            assert_eq!(server.get(path).header("etag"), meant.header("etag"), "{path}");
        }
    }
    let lost = server.get("/hots").body;
    assert!(lost.contains("The pages are /") && lost.contains("없는 주소입니다"), "{lost}");
}
