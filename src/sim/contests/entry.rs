//! Opening a contest, getting in and out of it, and stopping it.

use super::*;
use crate::games::{ContestTag, MatchSpec};
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn each_wrong_line_says_what_would_work_and_changes_nothing() {
    let mut class = Class::new("", 1).await;
    for (line, answer) in [
        ("contest", "Type contest and one of these"),
        ("contest ladder ttt", "Type contest and one of these"),
        ("contest league", "Type contest league and one of: tictactoe, race"),
        ("contest league 4", "Type contest league and one of"),
        ("contest league baseball", "Type contest league and one of"),
        ("contest league ttt 0", "Give a number from 1 to 100: contest league GAME [GAMES]"),
        ("contest league ttt -2", "Give a number from 1"),
        ("contest league ttt 99999999999", "Give a number from 1"),
        ("contest derby 51", "Give a number from 1 to 50: contest derby [ROUNDS] [same]"),
        ("contest derby tictactoe", "Type it like this: contest derby"),
        ("next", "No round is open"),
        ("start", "No contest is open"),
        ("stop", "There is no contest to stop"),
        ("join", "No contest is open"),
        ("withdraw", "You are not in a contest"),
        ("standings", "There has been no contest yet"),
        ("contest league tic tac toe 3 games\nstandings 7", "No contest has that number"),
        ("contest league race", "There is a contest already"),
        ("start", "It needs at least 2 to join first"),
        ("start all", "It needs at least 2 to play"),
        ("withdraw Ann", "That player is not in the contest"),
    ] {
        heard(&class.order(line).await, &format!("! {answer}"));
    }
    assert_eq!(class.table().await, "");
    for line in ["contest league ttt", "start", "stop", "withdraw Boss"] {
        heard(&class.ask(ANN, line).await, "! Only the host");
    }
    heard(&class.ask(ANN, "join\njoin").await, "! You are in the contest already");
}

#[tokio::test(start_paused = true)]
async fn a_league_takes_64_and_nobody_after_its_start() {
    let mut class = Class::new("", 0).await;
    class.order("contest league ttt").await;
    let mut crowd = Vec::new();
    for number in 0..65 {
        let mut peer = class.world.connect(1, ROOMY_PIPE);
        let answer = if number < 64 { "You joined the contest" } else { "! The contest is full" };
        let text = class.world.ask(&mut peer, "join").await;
        heard(&text, "Contest open: a league of tic-tac-toe");
        heard(&text, answer);
        crowd.push(peer);
    }
    heard(&class.order("start all").await, "! This contest takes 64 at most");
    class.world.ask(&mut crowd[0], "withdraw").await;
    heard(&class.order("start\nstart").await, "! The contest has started already");
    heard(&class.world.ask(&mut crowd[64], "join").await, "! This contest has started");
    assert_eq!(class.standings("").await["total"], 63);
}

#[tokio::test(start_paused = true)]
async fn in_a_full_contest_the_absentee_who_entered_last_gives_way() {
    let mut class = Class::new("", 0).await;
    let mut late = class.world.join("Late").await;
    let mut early = class.world.join("Early").await;
    class.order("contest league ttt").await;
    class.world.ask(&mut early, "join").await;
    class.world.ask(&mut late, "join").await;
    drop((early, late));
    let mut crowd = Vec::new();
    for _ in 0..63 {
        let mut peer = class.world.connect(1, ROOMY_PIPE);
        heard(&class.world.ask(&mut peer, "join").await, "You joined the contest");
        crowd.push(peer);
    }
    let table = class.standings("").await.to_string();
    assert!(table.contains("\"Early\"") && !table.contains("\"Late\""), "{table}");
}

#[tokio::test(start_paused = true)]
async fn a_solo_game_gives_way_and_one_between_people_is_played_out_first() {
    let mut class = Class::new(QUICK, 3).await;
    let mut outsider = class.world.join("Out").await;
    class.order("contest league ttt 1").await;
    class.ask(ANN, "join\n2\n012").await;
    class.ask(BOB, "join\nrace").await;
    class.world.ask(&mut outsider, "race").await;
    class.ask(CAT, "join\n1").await;
    class.order("start").await;

    let text = class.ask(ANN, "stats").await;
    heard(&text, "The game was stopped for the contest");
    heard(&text, "baseball: 0 won, 0 lost");
    heard(&text, "You play X against Cat");
    heard(&class.text(CAT), "Cancelled");
    heard(&class.text(BOB), "Finish this game");

    class.ask(ANN, "resign").await;
    for line in ["2", "1", "again", "challenge Out", "accept"] {
        heard(&class.ask(ANN, line).await, "! You are in the contest");
    }
    heard(&class.ask(ANN, "watch Bob").await, "You are watching");
    let text = class.world.ask(&mut outsider, "resign\nchallenge Cat").await;
    heard(&text, "! That player is in");
    heard(&class.text(BOB), "You play ");
}

#[tokio::test(start_paused = true)]
async fn an_entrant_who_drops_keeps_name_and_code_to_the_end_and_never_idles_out() {
    let mut class = Class::new("limits.idle_seconds = 10", 2).await;
    class.order("contest league ttt\njoin").await;
    heard(&class.ask(ANN, "join").await, "Your code is");
    class.ask(BOB, "join").await;
    class.drop(ANN).await;
    class.world.pass(1000).await;
    heard(&class.ask(BOB, "name Ann").await, "! That name is held");
    heard(&class.ask(BOB, "challenge Ann").await, "! That player's connection has dropped");
    heard(&class.resume(ANN).await, "You are back in the contest");
    class.drop(ANN).await;

    heard(&class.order("stop").await, "Contest over: it was called off");
    heard(&class.ask(BOB, "name Ann").await, "Your name is Ann");
    class.world.pass(11).await;
    heard(&class.text(BOB), "! You were idle");
}

#[tokio::test(start_paused = true)]
async fn a_rename_shows_in_the_table_and_forget_takes_the_name_off_it() {
    let mut class = Class::start("", 3, "league ttt").await;
    class.order("rename Ann Anna").await;
    class.ask(BOB, "name Robert").await;
    class.ask(CAT, "forget\nforget").await;
    assert_eq!(class.table().await, "1 Anna 0, 1 Robert 0, 1 ? 0");
    class.order("stop").await;
    class.ask(ANN, "forget\nforget").await;
    assert_eq!(class.table().await, "1 ? 4, 1 Robert 4, 3 ? 0");
}

#[tokio::test(start_paused = true)]
async fn stop_voids_the_games_in_play_and_the_next_line_can_open_another() {
    let mut class = Class::start(QUICK, 2, "league ttt").await;
    class.ask(ANN, "resign").await;
    class.ask(ANN, "5").await;
    let text = class.order("pause\nstop\nunpause\ncontest league race").await;
    heard(&text, "Contest over (stopped)");
    heard(&text, "Contest open: a league of the baseball race");
    let text = class.text(BOB);
    heard(&text, "The game was stopped");
    heard(&text, "Your place: 1 of 2, with 2 points");
    let standings = class.standings("1").await;
    assert_eq!([&standings["state"], &standings["players"][1]["name"]], ["stopped", "Ann"]);
}

#[tokio::test(start_paused = true)]
async fn a_guest_who_was_entered_takes_their_place_along_on_resuming() {
    let mut class = Class::new("", 2).await;
    class.ask(BOB, "register").await;
    class.drop(BOB).await;
    class.pupils[BOB] = class.world.connect(1, ROOMY_PIPE);
    class.world.settle().await;
    class.order("contest knockout ttt\nstart all").await;
    heard(
        &class.ask(BOB, &format!("resume {}", class.codes[BOB])).await,
        "You are back in the contest",
    );
    class.world.pass(6).await;
    heard(&class.text(ANN), "You play X against Bob");
    assert_eq!(class.table().await, "1 Ann 0, 1 Bob 0");
}

#[tokio::test(start_paused = true)]
async fn joining_and_dropping_over_and_over_takes_nobodys_place() {
    for (contest, from, rows) in [("league ttt", 1, 64), ("derby\nstart all", 2, 66)] {
        let mut class = Class::new("", 1).await;
        class.order(&format!("contest {contest}")).await;
        for _ in 0..100 {
            let mut pest = class.world.connect(1, ROOMY_PIPE);
            class.world.ask(&mut pest, "join").await;
            drop(pest);
            class.world.settle().await;
        }
        let mut late = class.world.connect(from, ROOMY_PIPE);
        heard(&class.world.ask(&mut late, "join").await, "You joined the contest");
        not_heard(&class.order("start all").await, "at most");
        assert_eq!(class.standings("").await["total"], rows);
    }
}

/// The contest's request can still be on its way while a player forgets and joins again.
#[tokio::test(start_paused = true)]
async fn a_match_that_was_asked_for_a_forgotten_row_is_not_played_by_its_players_new_one() {
    use crate::games::tests::ruleset;
    use crate::message::{ContestTerms, MatchError, MatchRequest, Unavailable};

    let mut class = Class::start("contest.break_seconds = 60", 2, "arena ttt").await;
    let occupants = ["Ann", "Bob"].map(|name| class.world.occupant(name));
    heard(&class.ask(BOB, "forget\nforget\njoin").await, "You joined the contest");
    let request = |entrants| {
        let tag = ContestTag { id: crate::model::ContestId(1), round: None };
        let (turn, grace, ends, seed) = Default::default();
        let contest = Some(ContestTerms { tag, turn, grace, ends, seed, deal: Default::default() });
        MatchRequest {
            spec: MatchSpec::of_people(ruleset("tictactoe")),
            occupants: occupants.into(),
            contest,
            entrants,
            keeping: None,
        }
    };
    let stale = class.world.organise(request(vec![ANN, BOB]));
    class.world.settle().await;
    let missing = vec![(occupants[BOB].person().unwrap(), Unavailable::NotInTheRunning)];
    assert_eq!(crate::sim::matches::answer(stale).unwrap_err(), MatchError::Unavailable(missing));
    class.world.pass(61).await;
    heard(&class.text(BOB), "You play");
}

#[tokio::test(start_paused = true)]
async fn a_contest_that_begins_while_a_question_waits_for_the_disk_is_not_shown_as_stopped() {
    for (question, answer) in [("standings", r#""final":false"#), ("contests", r#""total":0"#)] {
        let mut class = Class::new("", 2).await;
        let mut reader = class.world.join_from(9, "Reader").await;
        class.world.ask(&mut reader, "json").await;
        class.world.disk_hangs = true;
        reader.send(format!("{question}\n").as_bytes());
        class.world.settle().await;
        class.order("contest league ttt").await;
        for pupil in [ANN, BOB] {
            class.ask(pupil, "join").await;
        }
        class.order("start").await;
        class.world.disk_hangs = false;
        class.world.pass(1).await;
        let text = reader.text();
        assert!(text.contains(answer) && !text.contains("stopped"), "{text}");
    }
}
