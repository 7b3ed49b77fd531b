//! Contests through real sockets, and what outlasts the server.

use std::fs;

use crate::client::Batter;
use crate::dialogue::Dialogue;
use crate::export::{exported, refused};
use crate::server::HOST_KEY;

/// Bob has won the first of two games, and the second has begun.
fn halfway_through_a_league() -> Dialogue {
    Dialogue::with("contest.break_seconds = 0").then(&format!(
        "Ann joins
         Bob> name -Bob => Your name is
         Boss> host {HOST_KEY} => You are the host
         Boss> contest league tictactoe => Contest open
         Boss> start all => The contest begins
         Ann: You joined the contest
         Ann: You play O
         Ann> resign => You lose"
    ))
}

#[test]
fn after_kill_9_or_a_shutdown_the_contest_is_there_as_stopped() {
    for shuts_down in [false, cfg!(unix)] {
        let mut dialogue = halfway_through_a_league();
        #[cfg(unix)]
        if shuts_down {
            assert_eq!(dialogue.server.stop("TERM"), Some(0));
            dialogue.client("Ann").see("Contest over (stopped)");
        }
        dialogue.server.crash_and_restart();
        let dialogue = dialogue.then(&format!(
            "New> contests => #1
             New> standings => (2 entrants, stopped)
             New:   1. -Bob
             New> host {HOST_KEY} => You are the host
             New> contest arena race => Contest open
             New> standings => Standings of contest 2"
        ));
        let expected = ["rank,name,points,won,drawn,lost", "1,'-Bob,2,1,0,0", "2,Ann,0,0,0,1"];
        assert_eq!(exported(&dialogue.server.path(""), "contest"), expected, "{shuts_down}");
    }
}

#[test]
fn forget_takes_a_name_off_stored_standings_and_out_of_the_file() {
    let mut dialogue = halfway_through_a_league().then(
        "Boss> rename Ann Forgettable => Renamed
         Ann> withdraw => Contest over
         Ann> forget => This deletes
         Ann> forget => Your record is deleted",
    );
    let folder = dialogue.server.path("");
    assert_eq!(exported(&folder, "contest 1")[2], "2,,0,0,0,2");
    assert!(exported(&folder, "games")[1].ends_with(",1"));
    assert!(refused(&folder, "export contest 2 --out a.csv").contains("has no contest 2"));
    dialogue.server.kill();
    for file in ["test.db", "test.db-wal"] {
        let bytes = fs::read(folder.join(file)).unwrap();
        assert!(!bytes.windows(11).any(|window| window == b"Forgettable"), "{file}");
    }
}

#[test]
fn a_derby_is_won_by_guesses_alone_and_its_secret_stays_out_of_the_log() {
    let mut dialogue = Dialogue::with("contest.break_seconds = 0").then(&format!(
        "Ann joins
         Bob joins
         Boss> host {HOST_KEY} => You are the host
         Boss> contest derby 1 same => Contest open
         Boss> start all => The contest begins
         Ann: Round 1 of 1
         Bob: Round 1 of 1"
    ));
    let mut batter = Batter::new();
    let misses = (0..).take_while(|_| !batter.swing(dialogue.client("Ann"))).count();
    let (secret, points) = (batter.guess(), 11 - misses);
    let mut dialogue = dialogue.then(&format!(
        "Ann: Found it! {points} points
         Bob> resign => The number was {secret}
         Bob: Contest over
         Bob: Your place: 2 of 2"
    ));
    let expected = format!("rank,name,points,round1 1,Ann,{points},{points} 2,Bob,0,0");
    assert_eq!(exported(&dialogue.server.path(""), "contest").join(" "), expected);
    dialogue.server.kill();
    let log = dialogue.server.log();
    let mut words = log.lines().flat_map(|line| line.split([' ', '=', ',', '/']).skip(1));
    assert!(!words.any(|word| word == secret), "{log}");
}
