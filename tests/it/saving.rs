//! The store and its disk: flushes, failures, plain copies and restores.

use std::fs;

use tempfile::TempDir;

use crate::dialogue::{Dialogue, PAIRED, dialogue};
use crate::server::{BINARY, HOST_KEY, Server, command};
use crate::waiting::{run, wait_for};

/// Another program, which keeps the store from being written until it is dropped.
fn lock(server: &Server) -> rusqlite::Connection {
    let intruder = rusqlite::Connection::open(server.path("test.db")).unwrap();
    intruder.busy_timeout(crate::client::PATIENCE).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    intruder
}

/// In a copy of the store's one file. `None` if that was caught in the middle of a change.
fn games_in_copy(server: &Server) -> Option<i64> {
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("copy.db");
    fs::copy(server.path("test.db"), &copy).unwrap();
    let db = rusqlite::Connection::open(copy).unwrap();
    db.query_row("SELECT count(*) FROM games", [], |row| row.get(0)).ok()
}

const ONE_GAME: &str = "Ann> 2\nAnn> 012\nAnn> resign => You lose";

#[test]
fn while_the_store_is_locked_play_goes_on_and_the_result_is_saved_after_it() {
    let play = dialogue(PAIRED).then("Boss> host open-sesame => You are the host");
    let intruder = lock(&play.server);
    let play = play.moves(["Ann", "Bob"], "1 4 2 5 3").then(
        "Ann: This result was not saved yet
         Boss> status => Some results are not saved yet",
    );
    drop(intruder);
    wait_for("the game to be saved", || (games_in_copy(&play.server) == Some(1)).then_some(()));
    play.then("Ann> stats => tictactoe: 1 won, 0 lost, 0 drawn, rating 1662");
}

#[test]
fn no_export_gives_an_older_table_while_a_contests_last_round_waits_for_the_store() {
    let mut play = Dialogue::with("contest.break_seconds = 0").then(
        "Ann joins
         Boss> host open-sesame
         Boss> contest derby 2
         Boss> start all
         Ann: Round 1 of 2
         Ann> resign => Round 2 of 2",
    );
    let intruder = lock(&play.server);
    play = play.then("Ann> resign => Contest over");
    let server = &play.server;
    let download = || server.request(None, "POST /export/contest.csv", "Host: localhost", HOST_KEY);
    let export = || run(command(BINARY, &server.path("")).args(["export", "contest"]));
    assert_eq!(download().status, 503);
    let refused = export();
    assert_eq!((refused.status.code(), &refused.stdout[..]), (Some(1), &b""[..]));
    assert!(String::from_utf8(refused.stderr).unwrap().contains("not been able to save yet"));

    drop(intruder);
    let downloaded = download().body;
    assert!(downloaded.contains("round1,round2,loss,slips\r\n1,Ann,"), "{downloaded}");
    assert_eq!(export().stdout, downloaded.as_bytes());
}

#[cfg(unix)]
#[test]
fn what_is_waiting_for_the_store_is_tried_again_at_shutdown() {
    let mut play = dialogue("Ann> register => Registered");
    let intruder = lock(&play.server);
    play = play.then(ONE_GAME).then("Ann: This result was not saved yet");
    play.server.signal("TERM");
    play = play.then("Ann is gone");
    drop(intruder);
    assert_eq!(play.server.exit_code(), Some(0));
    play.server.crash_and_restart();
    play.then("Bob> stats ann => baseball: 0 won, 1 lost");
}

#[test]
fn a_plain_copy_of_a_live_store_is_whole_and_putting_it_back_holds() {
    let mut play = dialogue("Ann> register => Registered").then(&[ONE_GAME; 6].join("\n"));
    let is_at_rest = |server: &Server, games| {
        let log_is_empty = fs::read(server.path("test.db-wal")).unwrap().is_empty();
        (log_is_empty && games_in_copy(server) == Some(games)).then_some(())
    };
    wait_for("the file to be whole", || is_at_rest(&play.server, 6));
    fs::copy(play.server.path("test.db"), play.server.path("copy.db")).unwrap();
    play = play.then(ONE_GAME);
    wait_for("the file to be whole", || is_at_rest(&play.server, 7));
    play.server.kill();
    fs::copy(play.server.path("copy.db"), play.server.path("test.db")).unwrap();
    play.server.crash_and_restart();
    play.then("Bob> stats ann => baseball: 0 won, 6 lost");
}

/// What a power cut spares is what was flushed, so this watches the server's system calls.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn nothing_is_shown_as_saved_until_the_log_that_holds_it_has_been_flushed() {
    let folder = TempDir::new().unwrap();
    let settings = format!("host.key = '{HOST_KEY}'\ncontest.break_seconds = 0");
    fs::write(folder.path().join("config.toml"), settings).unwrap();
    // A slow flush gives an ending that did not wait for it every chance to come first. With -D,
    // the process that is started is the server itself.
    let strace = "-D -f -y -s 8192 -o calls -e trace=pwrite64,fsync,fdatasync,write,writev,sendto \
                  -e inject=fsync,fdatasync:delay_enter=30000";
    let server = [BINARY, "--listen", "localhost:0", "--store", "test.db"];
    let args = Vec::from_iter(strace.split_whitespace().chain(server));
    let mut play = Dialogue::at(Server::launch(folder, "strace", &args)).then(
        "Reggie> register => Registered
         Reggie> quit
         Reggie is gone
         Solomon> 2
         Solomon> 012
         Solomon> resign => You lose
         Solomon> quit
         Solomon is gone
         Ann joins
         Bob joins
         Boss> host open-sesame
         Boss> contest league tictactoe 1
         Boss> start all",
    );
    play.client("Ann").see("You play");
    play = play.then("Ann> resign\nBob: You win");
    play.server.stop("TERM");
    let calls = wait_for("strace to finish", || {
        fs::read_to_string(play.server.path("calls")).ok().filter(|all| all.contains("You win"))
    });
    let calls = Vec::from_iter(calls.lines());
    for (stored, shown) in
        [("Reggie", "Registered"), ("Solomon", "You lose"), ("tictactoeresigned", "You win")]
    {
        let first = |from: usize, is_it: &dyn Fn(&str) -> bool| {
            from + calls[from..].iter().position(|call| is_it(call)).expect(stored)
        };
        let written = first(0, &|call| call.contains("test.db-wal>") && call.contains(stored));
        let thread = calls[written].split(' ').next().unwrap();
        let is_flush = |call: &str| call.starts_with(thread) && call.contains("sync");
        let begun = first(written, &|call| is_flush(call) && call.contains("test.db-wal>"));
        let flushed = first(begun, &|call| is_flush(call) && call.contains("= 0"));
        let sent = first(0, &|call| call.contains("<socket:") && call.contains(shown));
        assert!(flushed < sent, "{shown} was sent at call {sent}, and flushed at {flushed}");
    }
}
