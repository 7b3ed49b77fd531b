//! The host's computer: its files, its signals and its sleep.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::signal::unix::{SignalKind, signal};

use crate::client::Client;
use crate::dialogue::{Dialogue, dialogue};
use crate::server::{BINARY, Server, command, send_signal};
use crate::waiting::{self, exit_of, in_time};

#[test]
fn a_new_store_and_its_new_folders_are_for_their_owner_alone() {
    let script = r#"umask 022 && exec "$0" --listen localhost:0 --store a/b/my.db"#;
    let server = Server::launch(TempDir::new().unwrap(), "sh", &["-c", script, BINARY]);
    server.join("Ann").ask("register", "Registered");
    let mode = |file: &str| server.path(file).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["a", "a/b"].map(mode), [0o700; 2]);
    assert_eq!(
        ["", "-wal", "-shm", ".lock", ".saving"].map(|end| mode(&format!("a/b/my.db{end}"))),
        [0o600; 5]
    );
}

/// A server on a copy of one file alone.
fn reopened(server: &Server, file: &str) -> Dialogue {
    let folder = TempDir::new().unwrap();
    fs::copy(server.path(file), folder.path().join("test.db")).unwrap();
    Dialogue::at(Server::start_in(folder, ""))
}

#[tokio::test]
async fn closing_the_terminal_says_goodbye_and_leaves_all_in_the_one_file() {
    // Under `nohup cargo test` the server would inherit the ignoring of this signal. A signal that
    // has a handler is back to its default in a child.
    let _handler = signal(SignalKind::hangup()).unwrap();
    let mut play = dialogue("Ann> register => Registered");
    assert_eq!(play.server.stop("HUP"), Some(0));
    let play = play.then("Ann: The server is shutting down\nAnn is gone");
    reopened(&play.server, "test.db").then("Bob> name ann => ! That name is registered");
}

#[test]
fn under_nohup_the_server_outlives_its_terminal() {
    let server =
        Server::launch(TempDir::new().unwrap(), "nohup", &[BINARY, "--listen", "localhost:0"]);
    server.signal("HUP");
    Dialogue::at(server).then("Ann> 2 => Inning 1\nAnn> 012 => Inning 2\nBob joins");
}

#[test]
fn it_stops_when_asked_though_its_output_is_closed_and_its_log_is_full() {
    let (folder, (_unread, mut log)) = (TempDir::new().unwrap(), UnixStream::pair().unwrap());
    log.set_nonblocking(true).unwrap();
    while log.write(&[b'x'; 512]).is_ok() {}
    log.set_nonblocking(false).unwrap();
    let mut command = command(BINARY, folder.path());
    command.args(["--listen", "localhost:0"]).stdout(Stdio::piped()).stderr(OwnedFd::from(log));
    let mut process = command.spawn().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let first = in_time(move || lines.next()).flatten().unwrap().unwrap();
    let address = first.strip_prefix("Listening on ").unwrap().parse().unwrap();
    // More log lines than may wait for the log's thread.
    for _ in 0..3000 {
        Client::connect(address, None).pipe(b"");
    }
    send_signal(&process, "TERM");
    assert_eq!(exit_of(&mut process).code(), Some(0));
}

#[test]
fn nothing_is_called_saved_while_the_store_is_moved_replaced_or_without_its_log() {
    for (file, replaced) in [("test.db", false), ("test.db", true), ("test.db-wal", false)] {
        let mut play = dialogue("Cat> register => Registered");
        let (place, elsewhere) = (play.server.path(file), play.server.path("elsewhere"));
        fs::rename(&place, &elsewhere).unwrap();
        if replaced {
            fs::write(&place, "").unwrap();
        }
        play = play.then(
            "Ann> register => ! The records are out of reach, so this was not saved
             Ann> 2
             Ann> 012
             Ann> resign => This result was not saved",
        );
        if file == "test.db" {
            reopened(&play.server, "elsewhere").then("Bob> name cat => ! That name is registered");
        }
        fs::rename(&elsewhere, &place).unwrap();
        play = play.then("Ann> register => Registered");
        play.server.stop("TERM");
        assert!(play.server.log().contains(&format!("{file} was deleted, moved or replaced")));
        reopened(&play.server, "test.db").then("Bob> name ann => ! That name is registered");
    }
}

#[test]
fn a_tilde_is_the_home_folder_even_beside_a_folder_of_that_name() {
    let start = |folder: TempDir| {
        fs::write(folder.path().join("my.toml"), "store.path = '~/club/records.db'").unwrap();
        Server::launch(folder, BINARY, &["--listen", "localhost:0", "--config", "~/my.toml"])
    };
    let new = start(TempDir::new().unwrap());
    assert!(new.path("club/records.db").exists() && !new.path("~").exists());

    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("~/club")).unwrap();
    fs::write(folder.path().join("~/club/records.db"), include_bytes!("../fixtures/store-1.db"))
        .unwrap();
    let beside = start(folder);
    assert!(beside.path("club/records.db").exists());
}

#[test]
fn a_backup_is_whole_and_private_and_never_overwrites_or_comes_out_empty() {
    let mut play = dialogue("Ann> register => Registered");
    let (home, other) = (play.server.path(""), TempDir::new().unwrap());
    let run = |folder: &std::path::Path, args: &[&str]| {
        let output = waiting::run(command(BINARY, folder).args(args));
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert_eq!(run(&home, &["backup", "live.db"]).0, Some(0));
    reopened(&play.server, "live.db").then("Bob> name ann => ! That name is registered");
    assert_eq!(play.server.path("live.db").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let before = fs::read(play.server.path("live.db")).unwrap();
    play = play.then("Bob> register => Registered");
    for (folder, args, words) in [
        (&*home, &["backup", "live.db"][..], "exists already"),
        (&home, &["backup", "no/such/folder.db"], "cannot be written"),
        (&home, &["--no-store", "backup", "b.db"], "nothing to copy"),
        (&home, &["backup", "b.db", "--store", "config.toml"], "not a dugout store"),
        (other.path(), &["backup", "b.db"], "holds no store"),
    ] {
        let (status, message) = run(folder, args);
        assert!(status == Some(1) && message.contains(words), "{message}");
    }
    assert!(fs::read(play.server.path("live.db")).unwrap() == before);
    assert!(!home.join("b.db").exists() && fs::read_dir(&other).unwrap().count() == 0);

    play.server.kill();
    let [store, target] = ["test.db", "after.db"].map(|file| home.join(file).display().to_string());
    assert_eq!(run(other.path(), &["--store", &store, "backup", &target]).0, Some(0));
    reopened(&play.server, "after.db").then("Cat> name bob => ! That name is registered");
}
