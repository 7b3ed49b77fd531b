//! What the host sets while the server runs, the backup from the panel, and stopping from there.

use std::fs;
use std::io::{Read, Write};

use tempfile::TempDir;

use crate::dialogue::{PAIRED, dialogue};
use crate::server::{HOST_KEY, Server};

#[test]
fn what_the_host_has_set_outlasts_a_crash() {
    let mut server = dialogue(&format!(
        "Boss> set words oops => ! Only the host
         Boss> host {HOST_KEY} => You are the host
         Boss> names off => Only the host can change names
         Boss> set words 바보, ... => ! A word of nothing but punctuation
         Boss> set address 203.0.113.9 => ! That is not an address of this computer's
         Boss> set allow school => ! Type it like this: set
         Boss> set words 바보, dumb head => Your list now has 2 blocked words.
         Boss> say you DumbHead => ! That has a word"
    ))
    .server;
    server.crash_and_restart();
    let mut guest = server.connect();
    assert!(guest.ask("say 바 보", "! ").contains("word"));
    guest.ask("name Ann", "! The host has turned off choosing names");
    guest.ask(&format!("host {HOST_KEY}"), "You are the host");
    guest.ask("status", "Blocked words: 바보, dumb head");
    guest.ask("set words", "! Type it like this");
    guest.ask("set words none", "Your list now has 0 blocked words.");
    assert!(guest.ask("say 바보", "[").contains("바보"));
}

#[test]
fn shutdown_must_be_sent_twice_and_then_ends_the_server_as_ctrl_c_does() {
    let mut play = dialogue(PAIRED).then(&format!(
        "Cat> shutdown => ! Only the host
         Cat> host {HOST_KEY} => You are the host
         Cat> shutdown => This stops the server
         Cat> code => Your code is
         Cat> shutdown => This stops the server
         Ann hears nothing
         Cat> shutdown => The server is shutting down
         Ann: The server is shutting down
         Bob is gone"
    ));
    assert_eq!(play.server.exit_code(), Some(0));
}

#[test]
fn the_backup_from_the_panel_needs_the_key_and_is_a_whole_store() {
    let play = dialogue(
        "Ann> register => Registered\nAnn> 2\nAnn> 012\nAnn> resign\nAnn> stats => baseball: 0 won, 1 lost",
    );
    let refused = play.server.request(None, "POST /export/backup.db", "Host: localhost", "guess");
    assert_eq!(refused.status, 403);

    let mut stream = play.server.web_stream(None);
    let length = HOST_KEY.len();
    let head = format!("Host: localhost\r\nContent-Length: {length}");
    write!(stream, "POST /export/backup.db HTTP/1.0\r\n{head}\r\n\r\n{HOST_KEY}").unwrap();
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply).unwrap();
    let body = reply.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4;
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("test.db"), &reply[body..]).unwrap();

    let restored = Server::start_in(folder, "");
    let mut ann = restored.connect();
    ann.ask(&format!("resume {}", play.code("Ann")), "Your name is Ann");
    ann.ask("stats", "baseball: 0 won, 1 lost");
}
