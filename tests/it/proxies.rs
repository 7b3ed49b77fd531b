//! The pages behind a proxy. `tests/browser/proxy.test.js` has real ones.

use serde_json::Value;

use crate::server::{HOST_KEY, Server};

const BEHIND_PROXY: &str = "web.link = 'https://club.example:8443'\nweb.proxies = ['127.0.0.1']";

fn status_for(server: &Server, headers: &str) -> u16 {
    server.request(None, "GET /", headers, "").status
}

#[test]
fn a_listed_proxys_word_counts_for_the_allowed_networks_and_for_bans() {
    let server = Server::start(BEHIND_PROXY);
    let from =
        |hops| status_for(&server, &format!("Host: club.example\r\nX-Forwarded-For: {hops}"));
    assert_eq!(["10.0.0.7", "203.0.113.5", "10.0.0.7, 203.0.113.5"].map(from), [200, 403, 403]);
    let mut host = server.join("Boss");
    host.ask(&format!("host {HOST_KEY}"), "You are the host");
    host.ask("ban 10.0.0.7", "Banned");
    assert_eq!(["10.0.0.7", "10.0.0.8"].map(from), [403, 200]);
}

#[test]
fn the_key_from_start_up_does_not_work_through_a_listed_proxy() {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("config.toml"), BEHIND_PROXY).unwrap();
    let server = Server::launch(folder, crate::server::BINARY, &["--listen", "127.0.0.1:0"]);
    let key = server.after("Host key: ").unwrap();
    let export = |headers| server.request(None, "POST /export/players.csv", headers, key).status;
    assert_eq!(export("Host: club.example\r\nX-Forwarded-For: 10.0.0.7"), 403);
    assert_eq!(export("Host: localhost"), 200);
}

#[test]
fn the_link_from_the_settings_is_shared_and_its_pages_are_ours_whatever_host_says() {
    let server = Server::start(BEHIND_PROXY);
    assert!(server.banner.contains("\n  https://club.example:8443/\n"), "{}", server.banner);
    let join: Value = serde_json::from_str(&server.get("/join.json").body).unwrap();
    assert!(join["link"] == "https://club.example:8443/" && join["telnet"].is_null(), "{join}");
    for host in ["127.0.0.1:8023", "club.example", "club.example:8443"] {
        let from = |origin| status_for(&server, &format!("Host: {host}\r\nOrigin: {origin}"));
        assert_eq!(["https://club.example:8443", "https://evil.example"].map(from), [200, 403]);
    }
}

#[cfg(unix)]
#[test]
fn each_wrong_setting_is_named_in_the_log_once() {
    let page = "Host: 127.0.0.1:8023\r\nOrigin: https://club.example:8443";
    for (settings, headers, named) in [
        ("", page, "set web.link"),
        ("", "Host: localhost\r\nX-Forwarded-For: 203.0.113.5", "add it to web.proxies"),
        (BEHIND_PROXY, page, "sends no X-Forwarded-For"),
        (BEHIND_PROXY, &format!("{page}\r\nSec-WebSocket-Key: AAAA"), "lost its Upgrade header"),
    ] {
        let mut server = Server::start(settings);
        for _ in 0..2 {
            server.request(None, "GET /ws", headers, "");
        }
        server.stop("TERM");
        assert_eq!(server.log().matches(named).count(), 1, "{}", server.log());
    }
}
