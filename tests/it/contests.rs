//! Contests through real sockets, and what outlasts the server.

use std::fs;

use crate::client::{Batter, Client};
use crate::dialogue::Dialogue;
use crate::export::{exported, refused};
use crate::server::{HOST_KEY, Server};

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
             New> standings => (2 entrants, stopped, waiting for the host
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
fn after_kill_9_guests_resume_and_the_contest_goes_on_to_its_end() {
    let mut dialogue = halfway_through_a_league().then("Ann: You play X");
    dialogue.server.crash_and_restart();
    let dialogue = dialogue
        .then(&format!(
            "Tab> resume {{Ann}} => Your name is Ann
             Phone> resume {{Bob}} => Your name is -Bob
             New> host {HOST_KEY} => You are the host
             New> contest continue => Contest 1 goes on
             Tab: You play X"
        ))
        .moves(["Tab", "Phone"], "1 4 2 5 3")
        .then("Tab: Contest over");
    let expected = ["rank,name,points,won,drawn,lost", "1,Ann,2,1,0,1", "1,'-Bob,2,1,0,1"];
    assert_eq!(exported(&dialogue.server.path(""), "contest"), expected);
}

/// A socket that is not read answers no ping, just as one whose network is out.
#[test]
fn when_the_pages_fall_silent_the_contest_pauses_until_they_are_back() {
    let server = Server::start("contest.break_seconds = 0");
    let mut pages = ["a", "b"].map(|browser| {
        let mut page = server.websocket(None);
        page.ask("live on", "live");
        page.ask(&format!("browser {browser}"), "handled");
        page.ask("ping", "here");
        page
    });
    let mut host = server.join("Boss");
    host.ask(&format!("host {HOST_KEY}\ncontest knockout ttt\nstart all"), "The contest begins");
    for page in &mut pages {
        while !page.0.read().unwrap().is_ping() {}
        page.0.flush().unwrap();
    }
    host.see("Paused: most players are out of reach");
    std::thread::scope(|scope| {
        for page in &mut pages {
            scope.spawn(|| {
                assert_eq!(page.event("paused")["cause"], "outage");
                while page.event("paused")["on"] == true {}
            });
        }
    });
    host.see("Paused: most players are back");
    host.see("Play on");
}

#[test]
fn exports_give_the_reason_for_a_tie_the_teams_and_each_players_derbies() {
    let mut dialogue = Dialogue::with("contest.break_seconds = 0").then(&format!(
        "Ann> register => Registered
         Bob joins
         Boss> host {HOST_KEY} => You are the host
         Boss> contest derby 1 same teams=2 => Contest open
         Boss> start all => The contest begins
         Ann: Round 1 of 1
         Bob: Round 1 of 1"
    ));
    // The same guesses find the same secret, and Bob's come at least a second later.
    let find = |client: &mut Client| {
        let mut batter = Batter::new();
        11 - (0..).take_while(|_| !batter.swing(client)).count()
    };
    let points = find(dialogue.client("Ann"));
    let timer = dialogue.client("Timer");
    timer.send(&format!("json\nhost {HOST_KEY}"));
    while timer.ask("matches", r#"{"event":"matches""#).contains(r#""waited":0,"#) {}
    find(dialogue.client("Bob"));
    let dialogue = dialogue.then("Boss: Contest over");
    let table = exported(&dialogue.server.path(""), "contest");
    assert_eq!(
        table[0],
        "rank,name,points,round1,loss,slips,decided_by,tiebreak,team,team_rank,team_points"
    );
    let loss = table[1].split(',').nth(4).unwrap();
    assert!(table[1].starts_with(&format!("1,Ann,{points},{points},{loss},0,time,")), "{table:?}");
    assert!(table[2].starts_with(&format!("2,Bob,{points},{points},{loss},0,time,")), "{table:?}");
    assert!(table[2].ends_with(&format!(",1,{points}.00")), "{table:?}");
    let players = exported(&dialogue.server.path(""), "players");
    assert!(
        players[0]
            .ends_with(",contests,derby_rounds,derby_found,derby_points,derby_loss,derby_slips")
    );
    assert!(players[1].ends_with(&format!(",1,1,1,{points},{loss},0")), "{players:?}");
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
    let loss = &dialogue.client("Bob").ask("standings", "Sharpest reasoner: Ann, ")[..4];
    let rows = [&format!("1,Ann,{points},{points},{loss},0"), "2,Bob,0,0,3.00,0"];
    let table = exported(&dialogue.server.path(""), "contest");
    assert_eq!(table, ["rank,name,points,round1,loss,slips", rows[0], rows[1]]);
    dialogue.server.kill();
    let log = dialogue.server.log();
    let mut words = log.lines().flat_map(|line| line.split([' ', '=', ',', '/']).skip(1));
    assert!(!words.any(|word| word == secret), "{log}");
}
