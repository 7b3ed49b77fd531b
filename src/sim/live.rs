//! What a page needs of the protocol: moves that are only moves, a heartbeat and clocks.

use serde_json::{Value, json};

use super::{Peer, World, heard};

fn events(text: &str) -> Vec<Value> {
    let lines = text.lines().filter(|line| line.starts_with('{'));
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The last event of that kind.
#[track_caller]
fn event(text: &str, kind: &str) -> Value {
    let found = events(text).into_iter().rfind(|event| event["event"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in:\n{text}"))
}

async fn program(world: &mut World, name: &str) -> Peer {
    let mut peer = world.join(name).await;
    world.ask(&mut peer, "json").await;
    peer
}

#[tokio::test(start_paused = true)]
async fn a_move_that_comes_after_its_game_starts_no_other() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = world.pair("1").await;
    heard(&world.ask(&mut ann, "move 2 2").await, "X plays 5");
    heard(&world.ask(&mut bob, "move resign").await, "! That is not a move");
    world.ask(&mut ann, "resign").await;
    heard(&world.ask(&mut bob, "move 2").await, "! You are not playing");
}

#[tokio::test(start_paused = true)]
async fn a_ping_is_answered_but_is_no_sign_of_life_and_breaks_no_confirmation() {
    let mut world = World::new("limits.idle_seconds = 10", 1);
    let mut ann = world.join("Ann").await;
    heard(&world.ask(&mut ann, "forget\nping\nforget").await, "Your record is deleted");
    world.pass(8).await;
    heard(&world.ask(&mut ann, "ping").await, "Yes, dugout is here");
    world.pass(3).await;
    heard(&ann.text(), "! You were idle");
}

#[tokio::test(start_paused = true)]
async fn a_position_comes_with_the_time_that_each_seat_has_left() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = (program(&mut world, "Ann").await, program(&mut world, "Bob").await);
    let mut cat = program(&mut world, "Cat").await;
    world.ask(&mut ann, "1").await;
    assert_eq!(event(&world.ask(&mut bob, "1").await, "start")["clocks"], json!([120, null]));
    assert_eq!(event(&world.ask(&mut ann, "5").await, "move")["clocks"], json!([null, 120]));
    world.pass(20).await;
    drop(bob);
    world.pass(15).await;
    let seen = event(&world.ask(&mut cat, "watch Ann").await, "start");
    assert_eq!(seen["clocks"], json!([null, 100]));
    assert_eq!(event(&world.ask(&mut cat, "2").await, "refused")["reason"], "watching");
    assert_eq!(event(&world.ask(&mut cat, "leave\n2").await, "start").get("clocks"), None);
}
