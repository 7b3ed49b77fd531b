//! The web's routes, other than the WebSocket.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::dialogue::{PAIRED, dialogue};
use crate::http::Reply;
use crate::server::{BINARY, HOST_KEY, Server, command};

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
        let written =
            command(BINARY, &play.server.path("")).args(["export", table]).output().unwrap();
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
    for (request, status) in [(&*endless, "431"), ("\x16\x03\x01\0\r\n", "400"), ("who\r\n", "400")]
    {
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
fn every_file_in_web_is_served_as_it_is_under_a_strict_policy_and_all_fit_250_kb() {
    let (server, web) = (Server::start(""), Path::new(env!("CARGO_MANIFEST_DIR")).join("web"));
    let mut paths = Vec::from(["/", "/screen", "/host", "/icon.svg"].map(String::from));
    for folder in ["css", "games", "host", "lib", "player", "screen"] {
        for file in fs::read_dir(web.join(folder)).unwrap() {
            paths.push(format!("/{folder}/{}", file.unwrap().file_name().display()));
        }
    }
    // It has only types.
    paths.retain(|path| path != "/lib/protocol.js");
    let made = ["/catalogue/en.json", "/catalogue/ko.json", "/join.json", "/qr.svg"];
    let mut bytes = made.iter().map(|path| server.get(path).body.len()).sum::<usize>();
    for path in paths {
        let reply = server.get(&path);
        let (file, kind) = match path.rsplit_once('.') {
            None if path == "/" => ("index.html".into(), "html"),
            None => (format!("{}.html", &path[1..]), "html"),
            Some((_, "js")) => (path[1..].into(), "javascript"),
            Some((_, extension)) => (path[1..].into(), extension),
        };
        assert_eq!(reply.body, fs::read_to_string(web.join(file)).unwrap(), "{path}");
        assert!(reply.header("content-type").contains(kind), "{path}");
        let policy = reply.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'none'; script-src 'self';")
                && !policy.contains("unsafe")
        );
        assert!(
            !["innerHTML", "outerHTML", "insertAdjacentHTML"]
                .iter()
                .any(|sink| reply.body.contains(sink))
        );
        bytes += reply.body.len();
    }
    println!("{bytes} bytes");
    assert!(bytes < 250_000);
    assert_eq!(server.request(None, "POST /", "Host: localhost", "").status, 405);
}
