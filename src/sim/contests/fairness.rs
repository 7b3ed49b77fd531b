//! What a pest might try, and what the host can see of it and do about it.

use serde_json::json;

use super::*;
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn nobody_gets_a_second_secret_in_a_round() {
    let mut class = Class::new(QUICK, 3).await;
    class.ask(BOB, "browser one").await;
    class.order("contest derby 2\nstart all").await;
    let text = class.ask(ANN, "resign\nforget\nforget\njoin").await;
    heard(&text, "You play again when the next round begins");
    let mut second_tab = class.world.join("Gus").await;
    heard(&class.world.ask(&mut second_tab, "browser one\njoin").await, "You play again when");
    assert_eq!(class.pairs().await.len(), 2);

    let who = class.hosts_event("who all", "who").await;
    let rows = who["players"].as_array().unwrap().iter();
    let marked =
        rows.filter_map(|row| Some([row["name"].as_str()?, row["same_browser"].as_str()?]));
    assert_eq!(Vec::from_iter(marked), [["Bob", "Gus"], ["Gus", "Bob"]]);
    class.ask(BOB, "resign").await;
    class.ask(CAT, "resign").await;
    assert_eq!(class.hosts_event("matches", "matches").await["total"], 4);
}

#[tokio::test(start_paused = true)]
async fn only_the_host_enters_a_latecomer_where_all_hunt_one_secret() {
    let mut class = Class::start(QUICK, 2, "derby same").await;
    let mut late = class.world.join("Gus").await;
    heard(&class.world.ask(&mut late, "join").await, "! This contest has started. Ask the host");
    heard(&class.order("enter Gus").await, "Entered Gus");
    heard(&late.text(), "Round 1 of 5");
    heard(&class.order("enter Gus").await, "! That player is in the contest already");
}

#[tokio::test(start_paused = true)]
async fn whoever_the_host_withdrew_is_back_only_on_the_hosts_word() {
    let mut class = Class::new(QUICK, 3).await;
    class.order("contest arena ttt").await;
    class.ask(ANN, "join").await;
    class.order("withdraw Ann\nstart all").await;
    assert_eq!(class.standings("").await["total"], 2);
    heard(&class.ask(ANN, "join").await, "! The host has withdrawn you");
    class.order("enter Ann\nwithdraw Bob").await;
    heard(&class.ask(BOB, "join").await, "! The host has withdrawn you");
    class.order("enter Bob").await;
    class.ask(BOB, "withdraw").await;
    heard(&class.ask(BOB, "join").await, "You joined");
}

#[tokio::test(start_paused = true)]
async fn a_league_takes_no_latecomer_even_from_the_host() {
    let mut class = Class::start(QUICK, 2, "league ttt").await;
    let _late = class.world.join("Gus").await;
    heard(&class.order("enter Gus").await, "! A league or a knockout takes no latecomers");
}

#[tokio::test(start_paused = true)]
async fn void_strikes_out_an_entrants_games_for_both_sides() {
    let mut class = Class::start(QUICK, 2, "league ttt 4").await;
    class.play_round().await;
    class.play_round().await;
    assert_eq!(class.table().await, "1 Ann 2, 1 Bob 2");
    heard(&class.order("withdraw Bob void").await, "Withdrew Bob from the contest, and struck");
    assert_eq!(class.table().await, "1 Ann 0, 1 Bob 0");
    crate::sim::recount::check_every_contest(class.world.worker.db());
}

#[tokio::test(start_paused = true)]
async fn a_friendly_game_that_keeps_a_contest_waiting_is_on_its_clock() {
    for is_dragged_out in [false, true] {
        let mut class = Class::new(QUICK, 3).await;
        class.ask(ANN, "ultimate").await;
        class.ask(CAT, "ultimate").await;
        class.order("contest knockout ttt").await;
        class.ask(ANN, "join").await;
        class.ask(BOB, "join").await;
        class.order("start").await;
        let moves = if is_dragged_out { &["55", "51", "15", "52"][..] } else { &[] };
        for square in moves {
            class.world.pass(40).await;
            // Only one of them is to move.
            class.ask(ANN, square).await;
            class.ask(CAT, square).await;
        }
        not_heard(&class.text(BOB), "You play");
        class.world.pass(if is_dragged_out { 21 } else { 46 }).await;
        heard(&class.text(BOB), "You play");
    }
}

#[tokio::test(start_paused = true)]
async fn matches_says_who_is_to_move_against_whom_and_for_how_long() {
    let mut class = Class::start(QUICK, 2, "league race").await;
    class.world.pass(20).await;
    class.ask(ANN, "012").await;
    class.world.pass(10).await;
    let game = json!({
        "game": "race", "players": ["Bob", "Ann"], "to_move": ["Bob"], "waited": 30, "away": [],
        "contest": 1,
    });
    assert_eq!(class.hosts_event("matches", "matches").await["games"], json!([game]));
    heard(&class.order("matches").await, "- Bob vs Ann: Bob to move for 30 s");
    heard(&class.ask(ANN, "matches").await, "! ");
}

#[tokio::test(start_paused = true)]
async fn whoever_the_host_withdrew_cannot_come_back_on_a_new_guests_entry() {
    let mut class = Class::new(QUICK, 3).await;
    class.order("contest derby").await;
    for pupil in [ANN, BOB, CAT] {
        class.ask(pupil, "join").await;
    }
    class.order("withdraw Ann").await;
    let mut tab = class.world.connect(1, ROOMY_PIPE);
    class.world.ask(&mut tab, &format!("join\nresume {}", class.codes[ANN])).await;
    class.order("start").await;
    assert_eq!(class.table().await, "1 Bob 0, 1 Cat 0");
}
