//! The key that start-up makes, invitations and passes.

use serde_json::Value;
use tempfile::TempDir;

use crate::client::Client;
use crate::server::{BINARY, HOST_KEY, Server};

fn with_made_key() -> (Server, String) {
    let server = Server::launch(TempDir::new().unwrap(), BINARY, &["--listen", "127.0.0.1:0"]);
    let key = server.after("Host key: ").unwrap().into();
    (server, key)
}

fn pass(server: &Server, key: &str) -> String {
    let mut host = server.websocket(None);
    host.ask(&format!("host {key}"), "host");
    host.ask("pass", "pass")["key"].as_str().unwrap().into()
}

fn answer_to(server: &Server, key: &str) -> Value {
    let mut client: Client = server.connect();
    client.send(&format!("json\nhost {key}"));
    let event = client.event(&["host", "refused"]);
    event.get("reason").unwrap_or(&event["event"]).clone()
}

/// Linux alone has more than one loopback address without being asked.
#[cfg(target_os = "linux")]
#[test]
fn from_another_computer_the_made_key_opens_nothing_and_an_invitation_opens_once() {
    let (server, key) = with_made_key();
    let elsewhere = "127.0.0.2".parse().ok();
    let download =
        |from, key| server.request(from, "POST /export/players.csv", "Host: localhost", key).status;
    let mut phone = Client::connect(server.address, elsewhere).named("Phone");
    phone.ask(&format!("host {key}"), "! That key works only on the server's computer");
    let refused = server.websocket(elsewhere).ask(&format!("host {key}"), "refused");
    assert_eq!(refused["reason"], "key_not_here");
    assert_eq!([download(elsewhere, &key), download(None, &key)], [403, 200]);

    let mut host = server.join("Boss");
    host.ask(&format!("host {key}"), "You are the host");
    let invitation = host.ask("invite host", "Host invitation: ");
    assert_eq!(host.see("Or open "), format!("http://{}/host#{invitation}", server.web_address()));
    phone.ask(&format!("host {}", invitation.to_lowercase()), "You are the host");
    assert_eq!(answer_to(&server, &invitation), "wrong_key");
    let pass = phone.ask("pass", "Host pass: ");
    assert_eq!(download(elsewhere, &pass), 200);
}

#[test]
fn an_invitations_qr_code_reads_as_its_link() {
    let server = Server::start("");
    let mut host = server.websocket(None);
    host.ask(&format!("host {HOST_KEY}"), "host");
    let invitation = host.ask("invite host", "invitation");
    let rows = Vec::from_iter(invitation["qr"].as_array().unwrap().iter().flat_map(Value::as_str));
    let square =
        |x: usize, y: usize| rows.get(y.checked_sub(4)?)?.as_bytes().get(x.checked_sub(4)?);
    let brightness = |x, y| if square(x / 4, y / 4) == Some(&b'1') { 0 } else { 255 };
    let side = 4 * (rows.len() + 8);
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(side, side, brightness);
    assert_eq!(picture.detect_grids()[0].decode().unwrap().1, invitation["link"]);
}

#[test]
fn a_pass_outlasts_a_crash_until_it_is_locked_and_is_not_in_the_store() {
    let (mut server, key) = with_made_key();
    let [kept, locked] = [(); 2].map(|()| pass(&server, &key));
    server.crash_and_restart();
    assert_eq!(answer_to(&server, &key), "wrong_key");
    let [mut one_tab, mut another] = [(); 2].map(|()| server.websocket(None));
    one_tab.ask(&format!("host {locked}"), "host");
    another.ask(&format!("host {locked}"), "host");
    assert_eq!(one_tab.ask("lock", "done")["command"], "lock");
    another.event("locked");
    assert_eq!(another.ask("status", "refused")["reason"], "not_host");
    server.crash_and_restart();
    assert_eq!([answer_to(&server, &kept), answer_to(&server, &locked)], ["host", "wrong_key"]);
    let file = std::fs::read(server.after("Records are kept in ").unwrap()).unwrap();
    assert!(!String::from_utf8_lossy(&file).contains(&kept[..11]));
}

#[test]
fn a_second_pass_ends_the_first_and_is_not_shown_in_chat() {
    let (server, key) = with_made_key();
    let mut host = server.websocket(None);
    host.ask(&format!("host {key}"), "host");
    let [first, second] = [(); 2].map(|()| host.ask("pass", "pass")["key"].clone());
    let [first, second] = [&first, &second].map(|pass| pass.as_str().unwrap());
    assert_eq!([answer_to(&server, first), answer_to(&server, second)], ["wrong_key", "host"]);
    let said = server.websocket(None).ask(&format!("say host {second}"), "refused");
    assert_eq!(said["reason"], "secret_code");
}

#[test]
fn a_pass_ends_after_twelve_hours_or_when_the_key_is_changed() {
    let mut server = Server::start("");
    let pass = pass(&server, HOST_KEY);
    let age_by = |server: &mut Server, minutes: i64| {
        server.kill();
        let store = rusqlite::Connection::open(server.path("test.db")).unwrap();
        store.execute("UPDATE host_passes SET until = until - 60 * ?", [minutes]).unwrap();
        drop(store);
        server.crash_and_restart();
    };
    age_by(&mut server, 12 * 60 - 5);
    assert_eq!(answer_to(&server, &pass), "host");

    let config = server.path("config.toml");
    let settings = std::fs::read_to_string(&config).unwrap();
    std::fs::write(&config, settings.replace(HOST_KEY, "another-key")).unwrap();
    server.crash_and_restart();
    assert_eq!(answer_to(&server, &pass), "wrong_key");

    std::fs::write(&config, settings).unwrap();
    age_by(&mut server, 5);
    assert_eq!(answer_to(&server, &pass), "wrong_key");
}
