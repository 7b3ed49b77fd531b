//! A league, and with it all that the formats for two people share.

use serde_json::json;

use super::*;
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn a_league_runs_by_itself_with_a_break_before_each_game() {
    let mut class = Class::start("", 2, "league ttt").await;
    let text = class.text(ANN);
    heard(&text, "Contest open");
    heard(&text, "You joined the contest");
    heard(&text, "Get ready");
    class.world.pass(4).await;
    assert_eq!(class.text(ANN), "");
    class.world.pass(1).await;
    heard(&class.text(ANN), "You play O against Bob");

    let text = class.ask(BOB, "resign").await;
    heard(&text, "Your place: 2 of 2, with 0 points. (1 of 2 games played)");
    not_heard(&text, "You can now type");
    class.world.pass(6).await;
    heard(&class.text(ANN), "You play X against Bob");
    for (pupil, cell) in [ANN, BOB].into_iter().cycle().zip("1 2 3 5 4 6 8 7".split(' ')) {
        class.ask(pupil, cell).await;
    }
    let text = class.ask(ANN, "9").await;
    heard(&text, "Draw");
    heard(&text, "Contest over: a league of tic-tac-toe, 2 games a pair");
    heard(&text, "  1. Ann  3 points");
    heard(&class.text(BOB), "Your place: 2 of 2, with 1 point");
    heard(&class.ask(ANN, "replay 2").await, "Game #2");
}

#[tokio::test(start_paused = true)]
async fn a_program_needs_only_join() {
    let mut class = Class::new(QUICK, 2).await;
    class.order("contest league ttt 1").await;
    let mut seen = events(&class.ask(ANN, "json\njoin").await);
    class.ask(BOB, "join").await;
    class.order("start").await;
    class.ask(BOB, "resign").await;
    seen.extend(events(&class.text(ANN)));

    let kinds = Vec::from_iter(seen.iter().map(|event| event["event"].as_str().unwrap()));
    let expected = "hello contest joined code contest start end contest standings";
    assert_eq!(kinds.join(" "), expected);
    assert_eq!([1, 4, 7].map(|at| &seen[at]["state"]), ["open", "running", "over"]);
    assert_eq!([5, 6].map(|at| &seen[at]["contest"]), [1, 1]);
    let you = json!({
        "rank": 1, "name": "Ann", "points": 2,
        "won": 1, "drawn": 0, "lost": 0, "tiebreak": 0.0, "status": null,
        "team": null, "decided_by": null,
    });
    assert_eq!(
        [&seen[8]["players"][0], &seen[8]["you"], &seen[8]["final"]],
        [&you, &you, &json!(true)]
    );
}

#[tokio::test(start_paused = true)]
async fn whoever_is_away_for_the_grace_period_when_due_loses_that_game_and_a_pause_does_not_count()
{
    let mut class = Class::start("", 2, "league ttt").await;
    class.drop(BOB).await;
    class.world.pass(64).await;
    heard(&class.text(ANN), "Your opponent Bob has dropped");
    class.order("pause").await;
    class.world.pass(500).await;
    assert_eq!(class.table().await, "1 Ann 0, 1 Bob 0");
    class.order("unpause").await;
    class.world.pass(2).await;
    assert_eq!(class.table().await, "1 Ann 2, 2 Bob 0");
    heard(&class.resume(BOB).await, "You play O against Ann");
}

#[tokio::test(start_paused = true)]
async fn two_losses_on_time_withdraw_an_entrant_who_may_join_again() {
    let mut class = Class::start("", 2, "league race 4").await;
    for _ in 0..2 {
        class.world.pass(6).await;
        not_heard(&class.text(BOB), "withdrawn");
        class.ask(ANN, "012").await;
        class.world.pass(45).await;
    }
    heard(&class.text(BOB), "You were withdrawn");
    heard(&class.ask(BOB, "join").await, "You joined the contest");
    class.world.pass(6).await;
    heard(&class.text(BOB), "You race Ann");
}

#[tokio::test(start_paused = true)]
async fn a_withdrawn_entrants_games_are_forfeited_as_each_opponent_comes_free() {
    let mut class = Class::start(QUICK, 3, "league ttt").await;
    class.ask(CAT, "withdraw").await;
    class.ask(ANN, "resign").await;
    assert_eq!(class.table().await, "1 Bob 6, 2 Ann 4, 3 Cat 0");

    let mut outsider = class.world.join("Out").await;
    class.world.ask(&mut outsider, "race").await;
    heard(&class.ask(CAT, "race\njoin").await, "! You are in a game");
}

#[tokio::test(start_paused = true)]
async fn the_games_of_whoever_withdraws_quits_or_is_kicked_are_forfeited_without_a_wait() {
    for (pupil_line, host_line) in
        [("withdraw", ""), ("quit", ""), ("", "withdraw bob"), ("", "kick bob")]
    {
        let mut class = Class::start(QUICK, 2, "league ttt 100").await;
        class.ask(BOB, pupil_line).await;
        class.order(host_line).await;
        let text = class.text(ANN);
        heard(&text, "Your opponent did not play");
        heard(&text, "Contest over");
        assert_eq!(class.table().await, "1 Ann 200, 2 Bob 0");
    }
}

#[tokio::test(start_paused = true)]
async fn it_goes_on_without_its_host_and_a_game_that_fails_is_played_again() {
    let mut class = Class::start(QUICK, 2, "league ttt 1").await;
    class.host.end_input();
    class.text(ANN);
    class.world.lobby.panic_oldest_room();
    class.world.settle().await;
    heard(&class.text(ANN), "You play O against Bob");
    heard(&class.ask(ANN, "hint\nresign").await, "Contest over");
    assert_eq!(class.table().await, "1 Bob 2, 2 Ann 0");
}

#[tokio::test(start_paused = true)]
async fn stop_gives_everyone_their_forfeits_and_not_just_whoever_was_free() {
    let mut class = Class::start(QUICK, 3, "league ttt").await;
    class.ask(CAT, "withdraw").await;
    class.order("stop").await;
    assert_eq!(class.table().await, "1 Ann 4, 1 Bob 4, 3 Cat 0");
}
