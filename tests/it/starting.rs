//! Flags, the configuration file, exit statuses and shutdown.

use std::fs;
use std::net::TcpListener;

use tempfile::TempDir;

use crate::server::{BINARY, Server, command};
use crate::waiting;

/// Runs dugout to its end in a folder with `files`. Returns its status and all that it printed.
fn run(files: &[(&str, &[u8])], args: &[&str]) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let output = waiting::run(command(BINARY, folder.path()).args(args));
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[track_caller]
fn says((status, message): (i32, String), expected: i32, words: &[&str]) {
    assert!(status == expected && words.iter().all(|w| message.contains(w)), "{status}: {message}");
}

#[test]
fn with_no_file_it_says_how_to_join_where_the_records_are_and_a_host_key_that_works() {
    let server = Server::launch(TempDir::new().unwrap(), BINARY, &["--listen", "localhost:0"]);
    let after = |start| server.after(start).unwrap();
    assert!(after("  telnet ").starts_with(&format!("127.0.0.1 {}", server.address.port())));
    let store = std::path::Path::new(after("Records are kept in "));
    assert!(
        store.starts_with(server.path("")) && store.ends_with("dugout/dugout.db") && store.exists()
    );
    server.join("Ann").ask(&format!("host {}", after("Host key: ")), "You are the host");
}

#[test]
fn the_hosts_own_links_stay_on_this_computer_while_it_listens_on_every_interface() {
    let server = Server::launch(TempDir::new().unwrap(), BINARY, &["--listen", "0.0.0.0:0"]);
    let pages = format!("http://127.0.0.1:{}/", server.web_address().port());
    assert_eq!(server.after("For the host:").unwrap().trim(), format!("{pages}host"));
    assert_eq!(server.after("For the projector:").unwrap().trim(), format!("{pages}screen"));
}

#[test]
fn flags_override_a_file_saved_by_notepad() {
    let folder = TempDir::new().unwrap();
    let file = "\u{feff}[server]\r\nlisten = '127.0.0.1:1'\r\n[games]\r\ninnings = 7\r\n";
    fs::write(folder.path().join("my.toml"), file).unwrap();
    let listen = if TcpListener::bind("[::1]:0").is_ok() { "[::1]:0" } else { "127.0.0.1:0" };
    let args = ["--config", "my.toml", "--listen", listen, "--store", "club/my.db"];
    let server = Server::launch(folder, BINARY, &args);
    server.join("Ann").ask("2", "Inning 1 of 7");
    assert!(server.address.port() != 1 && server.path("club/my.db").exists());
}

#[test]
fn a_wrong_flag_or_setting_is_status_2_with_its_cause() {
    let check = |text: &[u8]| run(&[("config.toml", text)], &["--check-config"]);
    says(check(include_bytes!("../../config.toml")), 0, &["good"]);
    says(check(b"games.innings = 100"), 2, &["config.toml", "games.innings", "1 to 99"]);
    says(check(b"[games]\ninings = 9"), 2, &["config.toml", "games.inings", "unknown"]);
    says(check(b"server.motd = '\xbe\xdf'"), 2, &["config.toml", "UTF-8"]);
    says(run(&[], &["--check-config", "--config", "gone.toml"]), 2, &["gone.toml"]);
    says(run(&[], &["--check-config", "--listen", "here"]), 2, &["--listen", "localhost:2400"]);
    says(run(&[], &["--check-config", "--web", "yes"]), 2, &["--web", "\"off\""]);
    says(run(&[], &["--check-config", "--ssh", "yes"]), 2, &["--ssh", "\"off\""]);
    says(run(&[], &["--check-config", "--port"]), 2, &["--port"]);
}

#[test]
fn a_port_or_a_store_that_cannot_be_used_is_status_1_with_its_cause() {
    let server = Server::start("");
    let address = server.address.to_string();
    says(run(&[], &["--listen", &address, "--no-store"]), 1, &["port in use", "--listen"]);
    says(
        run(&[], &["--listen", "localhost:0", "--web", &address, "--no-store"]),
        1,
        &["port in use", "--web"],
    );
    let why = if cfg!(feature = "ssh") { "port in use" } else { "built without SSH" };
    says(run(&[], &["--listen", "localhost:0", "--ssh", &address]), 1, &[why, "--ssh"]);
    let with_store = |files, store| run(files, &["--listen", "localhost:0", "--store", store]);
    let taken = server.path("test.db");
    says(with_store(&[], taken.to_str().unwrap()), 1, &["in use by another dugout"]);
    says(with_store(&[("essay", b"Dear all")], "essay"), 1, &["essay", "not a dugout store"]);
}

#[test]
fn the_web_can_be_off_and_by_itself_takes_any_port_rather_than_fail() {
    assert!(!Server::start("web.listen = 'off'").banner.contains("http"));
    // If it cannot be had, something else has it, which serves as well.
    let _usual = TcpListener::bind("127.0.0.1:8023");
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let server = Server::launch(TempDir::new().unwrap(), BINARY, &["--listen", &free]);
    assert!(server.web_address().ip().is_loopback() && server.web_address().port() != 8023);
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_sigterm_tell_everyone_and_exit_with_0() {
    use crate::dialogue::{PAIRED, dialogue};
    for signal in ["INT", "TERM"] {
        let mut play = dialogue(PAIRED).then("Cat> watch ann => You are\nDan> 1 => Waiting");
        assert_eq!(play.server.stop(signal), Some(0));
        for name in ["Ann", "Bob", "Cat", "Dan"] {
            play = play.then(&format!("{name}: The server is shutting down\n{name} is gone"));
        }
        let log = play.server.log();
        assert!(log.contains("INFO connected") && log.contains("INFO game started"), "{log}");
    }
}

#[cfg(unix)]
#[test]
fn few_descriptors_lower_the_cap_and_running_out_anyway_is_survived() {
    let script = r#"ulimit -n 80 && exec "$0" --listen localhost:0"#;
    let mut server = Server::launch(TempDir::new().unwrap(), "sh", &["-c", script, BINARY]);
    let mut inside = Vec::from_iter((0..40).map(|n| server.join(&format!("p{n}"))));
    // Each of these holds a descriptor for a moment while it is turned away.
    let mut outside = Vec::from_iter((0..60).map(|_| server.connect()));
    outside.iter_mut().for_each(|client| _ = client.see("! The server is full"));
    inside[0].ask("quit", "Goodbye");
    server.join("Late");
    assert_eq!(server.stop("TERM"), Some(0));
    let log = server.log();
    assert!(log.contains("lowers limits.connections from 10000 to 40"), "{log}");
    assert!((1..10).contains(&log.matches("cannot accept connections").count()), "{log}");
}
