//! The host's computer: its files, its signals and its sleep.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use std::sync::mpsc;

use tempfile::TempDir;

use crate::client::{Client, PATIENCE};
use crate::dialogue::{Dialogue, dialogue};
use crate::server::{BINARY, Server, command, send_signal};

#[test]
fn a_new_store_and_its_new_folders_are_for_their_owner_alone() {
    let script = r#"umask 022 && exec "$0" --listen localhost:0 --store a/b/my.db"#;
    let server = Server::launch(TempDir::new().unwrap(), "sh", &["-c", script, BINARY]);
    server.join("Ann").ask("register", "Registered");
    let mode = |file: &str| server.path(file).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["a", "a/b"].map(mode), [0o700; 2]);
    assert_eq!(
        ["", "-wal", "-shm", ".lock"].map(|end| mode(&format!("a/b/my.db{end}"))),
        [0o600; 4]
    );
}

/// A server on a copy of one file alone.
fn reopened(server: &Server, file: &str) -> Dialogue {
    let folder = TempDir::new().unwrap();
    fs::copy(server.path(file), folder.path().join("test.db")).unwrap();
    Dialogue::at(Server::start_in(folder, ""))
}

#[test]
fn closing_the_terminal_says_goodbye_and_leaves_all_in_the_one_file() {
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
    let first = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = first.strip_prefix("Listening on ").unwrap().parse().unwrap();
    // More log lines than may wait for the log's thread.
    for _ in 0..3000 {
        Client::connect(address, None).pipe(b"");
    }
    let (exited, exit) = mpsc::channel();
    send_signal(&process, "TERM");
    std::thread::spawn(move || exited.send(process.wait().unwrap().code()));
    assert_eq!(exit.recv_timeout(PATIENCE), Ok(Some(0)));
}
