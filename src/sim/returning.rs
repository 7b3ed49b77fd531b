//! Coming back: whose time runs while a player is away, and what they find on their return.

use super::live::{event, events, live, vanish};
use super::{World, heard};

fn world() -> World {
    World::new("telnet.probe = false\nlimits.idle_seconds = 0", 1)
}

#[tokio::test(start_paused = true)]
async fn grace_runs_only_once_the_opponent_waits_for_the_move() {
    for (game, anns_move) in [("ttt", "5"), ("race", "012")] {
        let mut world = world();
        let (mut ann, bob) = world.pair(game).await;
        drop(bob);
        world.pass(100).await;
        let text = ann.text();
        assert!(text.contains("once their move is awaited") && !text.contains("You win"), "{text}");
        let text = world.ask(&mut ann, anns_move).await;
        heard(&text, "The connection to Bob dropped. The seat is held for 60 seconds.");
        world.pass(59).await;
        assert_eq!(ann.text(), "");
        world.pass(1).await;
        heard(&ann.text(), "You win");
    }
}

#[tokio::test(start_paused = true)]
async fn a_pages_solo_game_waits_as_long_as_its_name_however_often_the_phone_locks() {
    let mut world = world();
    let mut ann = live(&mut world, "Ann").await;
    world.ask(&mut ann, "2\n012").await;
    for seconds in [1790].into_iter().chain([1; 70]) {
        let code = vanish(&mut world, ann).await;
        world.pass(seconds).await;
        ann = live(&mut world, "New").await;
        let told = world.ask(&mut ann, &format!("resume {code}")).await;
        assert_eq!(event(&told, "start")["state"]["guesses"][0]["guess"], "012");
    }
    vanish(&mut world, ann).await;
    world.pass(1801).await;
    assert_eq!(world.lobby.games_in_play(), 0);
}

#[tokio::test(start_paused = true)]
async fn two_pages_that_both_drop_lose_no_grace_until_one_is_back_and_waiting() {
    let mut world = world();
    let mut ann = live(&mut world, "Ann").await;
    let mut bob = live(&mut world, "Bob").await;
    world.ask(&mut ann, "1").await;
    world.ask(&mut bob, "1").await;
    let code = vanish(&mut world, bob).await;
    vanish(&mut world, ann).await;
    world.pass(600).await;
    let mut bob = live(&mut world, "New").await;
    let away = event(&world.ask(&mut bob, &format!("resume {code}")).await, "away");
    assert!(away["seconds"] == 60 && away["running"] == true, "{away}");
    world.pass(60).await;
    assert_eq!(event(&bob.text(), "end")["result"], "won");
}

#[tokio::test(start_paused = true)]
async fn whoever_comes_back_is_shown_the_ending_that_they_missed_and_can_review_and_replay_it() {
    for was_noticed in [true, false] {
        let mut world = world();
        let (mut ann, mut bob) = world.pair("ttt").await;
        let code = world.code(&mut bob).await;
        world.ask(&mut ann, "5").await;
        world.ask(&mut bob, "1").await;
        let _dead_link = (!was_noticed).then_some(bob);
        world.settle().await;
        world.ask(&mut ann, "resign").await;
        world.pass(5).await;

        let mut bob = world.join("New").await;
        let text = world.ask(&mut bob, &format!("resume {code}")).await;
        heard(&text, "Your last game is over: tic-tac-toe");
        heard(&text, "You win");
        assert!(!world.ask(&mut bob, "review\nagain").await.contains("! "));
        heard(&world.ask(&mut ann, "again").await, "You play O");
    }
}

#[tokio::test(start_paused = true)]
async fn a_program_is_told_an_ending_once_unless_it_asks_again() {
    let mut world = world();
    let mut ann = live(&mut world, "Ann").await;
    world.ask(&mut ann, "2").await;
    let code = event(&world.ask(&mut ann, "code\n012\nresign").await, "code")["code"].clone();
    let mut back = live(&mut world, "New").await;
    let told = world.ask(&mut back, &format!("resume {}", code.as_str().unwrap())).await;
    assert!(events(&told).iter().all(|event| event["event"] != "end"));
    let end = event(&world.ask(&mut back, "result").await, "end");
    assert!(end["earlier"] == true && end["result"] == "lost", "{end}");
}
