//! What only an arena does: late entry, and a time limit.

use super::*;
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn two_wait_ten_seconds_for_anyone_else_and_a_latecomer_is_paired_at_once() {
    let mut class = Class::start(QUICK, 2, "arena ttt 1").await;
    class.ask(ANN, "resign").await;
    class.world.pass(9).await;
    assert_eq!(class.text(ANN), "");
    class.world.pass(2).await;
    heard(&class.ask(ANN, "resign").await, "You play O against Bob");

    let mut late = class.world.connect(2, ROOMY_PIPE);
    let text = class.world.ask(&mut late, "name Late\njoin").await;
    heard(&text, "Contest open to latecomers");
    heard(&text, "You play ");
    assert_eq!(class.table().await, "1 Bob 4, 2 Ann 0, 2 Late 0");
}

#[tokio::test(start_paused = true)]
async fn the_games_under_way_at_the_end_are_played_out() {
    let mut class =
        Class::start(&format!("{QUICK}\ncontest.turn_seconds = 0"), 3, "arena ttt 1").await;
    class.order("pause").await;
    class.world.pass(100).await;
    assert_eq!(class.standings("").await["seconds_left"], 60);
    class.order("unpause").await;
    class.world.pass(100).await;
    heard(&class.text(CAT), "You have no games left");
    heard(&class.ask(CAT, "2").await, "Inning 1");
    heard(&class.ask(BOB, "resign").await, "Contest over: an arena of tic-tac-toe, 1 minute");
    assert_eq!(class.table().await, "1 Ann 2, 2 Bob 0, 2 Cat 0");
}
