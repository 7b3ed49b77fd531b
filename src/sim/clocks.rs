//! Turn clocks, held seats and the other things that take time, and what can cross with them.

use std::time::Duration;

use futures::FutureExt;
use tokio::task::yield_now;
use tokio::time::{Instant, advance, sleep, sleep_until};

use super::{World, heard};

fn world() -> World {
    World::new("telnet.probe = false", 1)
}

#[tokio::test(start_paused = true)]
async fn a_slow_player_is_warned_and_then_loses_on_time() {
    let mut world = world();
    let (mut ann, mut bob) = world.pair("ttt").await;
    world.pass(89).await;
    assert_eq!(ann.text(), "");
    world.pass(1).await;
    heard(&ann.text(), "Hurry: 30 seconds left");
    world.ask(&mut ann, "5").await;
    world.pass(119).await;
    assert_eq!(ann.text(), "");
    // A refused move buys no time.
    heard(&world.ask(&mut bob, "5").await, "! Cell 5 is taken");
    world.pass(1).await;
    heard(&bob.text(), "You lose. You ran out of time");
    heard(&ann.text(), "You win! Time ran out for Bob");
}

#[tokio::test(start_paused = true)]
async fn in_a_race_whoever_has_not_guessed_runs_out_of_time() {
    let mut world = world();
    let (mut ann, mut bob) = world.pair("race").await;
    world.pass(120).await;
    heard(&ann.text(), "Draw. Nobody moved in time");
    world.ask(&mut ann, "again").await;
    world.ask(&mut bob, "again\n012").await;
    world.pass(120).await;
    heard(&bob.text(), "You win! Time ran out for Ann");
}

#[tokio::test(start_paused = true)]
async fn there_is_no_clock_alone_or_when_it_is_set_to_0() {
    let mut world = world();
    let mut solo = world.join("Solo").await;
    world.ask(&mut solo, "baseball").await;
    let mut unhurried = World::new("games.turn_seconds = 0", 1);
    let (mut ann, _bob) = unhurried.pair("ttt").await;
    world.pass(1000).await;
    unhurried.settle().await;
    assert_eq!((solo.text(), ann.text()), (String::new(), String::new()));
}

#[tokio::test(start_paused = true)]
async fn the_computer_pauses_and_a_line_sent_meanwhile_waits_for_it() {
    let mut world = World::new("games.bot_pause_ms = 2000", 1);
    let mut ann = world.join("Ann").await;
    let early = world.ask(&mut ann, "computer\nwho").await;
    world.pass(1).await;
    assert!((early + &ann.text()).ends_with("The computer is choosing...\r\n"));
    world.pass(1).await;
    let later = ann.text();
    assert!(later.starts_with("X plays") && later.contains("Players here"), "{later}");
}

#[tokio::test(start_paused = true)]
async fn say_resign_and_quit_wait_out_an_ordinary_move_but_not_a_long_one() {
    for (line, answer) in [("say hi", "[Ann] hi"), ("resign", "You lose"), ("quit", "Goodbye")] {
        let script = format!("computer\n{line}");
        let mut ordinary = world();
        let mut ann = ordinary.join("Ann").await;
        assert!(ordinary.ask(&mut ann, &script).await.ends_with("choosing...\r\n"));
        ordinary.pass(1).await;
        let text = ann.text();
        assert!(text.starts_with("X plays") && text.contains(answer), "{text}");

        let mut thoughtful = world();
        let mut ann = thoughtful.join("Ann").await;
        thoughtful.computer_hangs = true;
        assert!(!thoughtful.ask(&mut ann, &script).await.contains(answer));
        thoughtful.pass(1).await;
        heard(&ann.text(), answer);

        let mut slow = World::new("games.bot_pause_ms = 5000", 1);
        let mut ann = slow.join("Ann").await;
        heard(&slow.ask(&mut ann, &script).await, answer);
    }
}

#[tokio::test(start_paused = true)]
async fn lines_sent_ahead_keep_their_order_behind_a_long_move() {
    let mut world = World::new("games.bot_pause_ms = 5000", 1);
    let mut ann = world.join("Ann").await;
    let early = world.ask(&mut ann, "computer\nsay first\n0\nsay second\nresign").await;
    world.pass(4).await;
    assert!((early + &ann.text()).ends_with("[Ann] first\r\n"));
    world.pass(1).await;
    let later = ann.text();
    let mut lines = later.lines();
    let starts = ["X plays", "! That is off the board", "[Ann] second", "You lose"];
    assert!(starts.iter().all(|start| lines.any(|line| line.starts_with(start))), "{later}");
}

#[tokio::test(start_paused = true)]
async fn a_dropped_player_keeps_name_and_seat_for_the_grace_period_and_then_loses() {
    let mut world = world();
    let (ann, mut bob) = world.pair("ttt").await;
    drop(ann);
    world.pass(59).await;
    heard(&bob.text(), "The connection to Ann dropped. The seat is held for 60 seconds");
    let mut other = world.join("Other").await;
    assert!(heard(&world.ask(&mut other, "name ann").await, "! ").contains("resume"));
    world.pass(1).await;
    heard(&bob.text(), "You win! The connection to Ann dropped");
    heard(&world.ask(&mut other, "name ann").await, "Your name is ann");
}

#[tokio::test(start_paused = true)]
async fn the_clock_stops_while_a_player_is_away() {
    let mut world = world();
    let (mut ann, mut bob) = world.pair("ttt").await;
    let code = world.code(&mut ann).await;
    world.pass(100).await;
    drop(ann);
    world.pass(50).await;
    let mut ann = world.join("New").await;
    heard(&world.ask(&mut ann, &format!("resume {code}")).await, "Hurry: 20 seconds left");
    heard(&bob.text(), "The game goes on: Ann is back");
    world.pass(19).await;
    assert_eq!(bob.text(), "");
    world.pass(1).await;
    heard(&bob.text(), "You win! Time ran out for Ann");
}

/// Ways to send a line around a deadline: milliseconds before it, and then task switches before
/// the clock jumps past it.
fn crossings() -> impl Iterator<Item = (u64, usize)> {
    [0, 1, 2].into_iter().flat_map(|early| (0..6).map(move |switches| (early, switches)))
}

async fn cross(world: &mut World, switches: usize) {
    world
        .run_until(async {
            for _ in 0..switches {
                yield_now().await;
            }
        })
        .await;
    advance(Duration::from_millis(3)).await;
    world.settle().await;
}

#[tokio::test(start_paused = true)]
async fn a_move_as_the_clock_runs_out_is_either_played_or_late_for_both() {
    let mut outcomes = Vec::new();
    for (early, switches) in crossings() {
        let mut world = world();
        let (mut ann, mut bob) = world.pair("ttt").await;
        world.run_until(sleep(Duration::from_millis(119_999 - early))).await;
        ann.send(b"5\n");
        cross(&mut world, switches).await;
        let (ann, bob) = (ann.text(), bob.text());
        let played = bob.contains("X plays 5");
        let seen = [ann.contains("X plays 5"), !ann.contains("You lose"), !bob.contains("You win")];
        assert_eq!(seen, [played; 3], "{ann}\n{bob}");
        outcomes.push(played);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[tokio::test(start_paused = true)]
async fn a_resume_as_the_grace_ends_finds_the_game_or_its_end() {
    let mut outcomes = Vec::new();
    for (early, switches) in crossings() {
        let mut world = world();
        let (mut ann, mut bob) = world.pair("ttt").await;
        let (code, mut back) = (world.code(&mut ann).await, world.join("New").await);
        drop(ann);
        let dropped = Instant::now();
        world.settle().await;
        world.run_until(sleep_until(dropped + Duration::from_millis(60_000 - early))).await;
        back.send(format!("resume {code}\n").as_bytes());
        cross(&mut world, switches).await;
        let (ann, bob) = (world.ask(&mut back, "5").await, bob.text());
        let goes_on = ann.contains("X plays 5");
        assert_eq!([bob.contains("X plays 5"), !bob.contains("You win")], [goes_on; 2]);
        assert!(goes_on || ann.contains("You lose") || ann.contains("! Nobody has that code"));
        outcomes.push(goes_on);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[tokio::test(start_paused = true)]
async fn a_challenge_lapses_after_a_minute() {
    let mut world = world();
    let (mut ann, mut bob) = (world.join("Ann").await, world.join("Bob").await);
    world.ask(&mut ann, "challenge bob").await;
    world.pass(59).await;
    assert_eq!(ann.text(), "");
    world.pass(1).await;
    heard(&ann.text(), "The challenge between you and Bob has lapsed");
    heard(&world.ask(&mut bob, "accept").await, "! No such challenge");
}

#[tokio::test(start_paused = true)]
async fn a_disk_that_hangs_delays_no_move_and_an_ending_by_under_two_seconds() {
    let mut world = world();
    let (mut ann, mut bob) = world.pair("ttt").await;
    world.disk_hangs = true;
    heard(&world.ask(&mut ann, "5").await, "X plays 5");
    world.ask(&mut bob, "resign").await;
    world.run_until(tokio::time::sleep(Duration::from_millis(1990))).await;
    let ending = ann.text();
    heard(&ending, "You win");
    heard(&ending, "This result was not saved");
    world.disk_hangs = false;
    heard(&world.ask(&mut ann, "stats").await, "tictactoe: 1 won, 0 lost");
}

#[tokio::test(start_paused = true)]
async fn a_room_that_panics_ends_only_its_own_game() {
    let mut world = world();
    let (mut ann, mut bob) = world.pair("ttt").await;
    let mut solo = world.join("Solo").await;
    world.ask(&mut solo, "baseball").await;
    world.lobby.panic_oldest_room();
    heard(&world.ask(&mut ann, "5").await, "Something went wrong in the server");
    heard(&world.ask(&mut bob, "stats").await, "tictactoe: 0 won, 0 lost");
    heard(&world.ask(&mut solo, "012").await, "Inning 2 of 11");
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_dies_while_resuming_leaves_the_seat_held() {
    let mut world = world();
    let (mut ann, mut bob) = world.pair("ttt").await;
    let (code, mut back) = (world.code(&mut ann).await, world.join("New").await);
    back.send(format!("resume {code}\n").as_bytes());
    // The telnet reply is what finds the connection dead.
    back.send(b"\xff\xfd\x06");
    drop((ann, back));
    world.settle().await;
    let told = bob.text();
    assert!(told.contains("The seat is held") && !told.contains("You win"), "{told}");
}

#[tokio::test(start_paused = true)]
async fn a_player_has_three_grace_periods_in_all_for_one_game() {
    let mut world = world();
    let (mut ann, mut bob) = world.pair("ttt").await;
    let resume = format!("resume {}", world.code(&mut ann).await);
    for (away, cells) in [(55, ["1", "2"]), (55, ["3", "5"]), (55, ["8", "4"])] {
        drop(ann);
        world.pass(away).await;
        assert!(bob.text().contains("held for 60 seconds"));
        ann = world.join("New").await;
        world.ask(&mut ann, &format!("{resume}\n{}", cells[0])).await;
        heard(&world.ask(&mut bob, cells[1]).await, "O plays");
    }
    drop(ann);
    world.pass(14).await;
    assert!(heard(&bob.text(), "The connection to Ann").ends_with("held for 15 seconds."));
    world.pass(1).await;
    heard(&bob.text(), "You win! The connection to Ann dropped");
}

#[tokio::test(start_paused = true)]
async fn a_gap_in_the_servers_running_is_charged_to_no_clock_seat_challenge_or_idler() {
    let mut world = world();
    let (mut ann, mut bob) = world.pair("ttt").await;
    let [mut cat, mut dan] = [world.join("Cat").await, world.join("Dan").await];
    let mut eve = world.join("Eve").await;
    world.ask(&mut eve, "baseball").await;
    world.ask(&mut cat, "challenge dan").await;
    let code = world.code(&mut eve).await;
    drop(eve);
    world.pass(50).await;
    // No task runs while the time jumps, as when a laptop sleeps.
    ann.send(b"5\n");
    advance(Duration::from_secs(4000)).now_or_never();
    world.pass(5).await;
    heard(&bob.text(), "X plays 5");
    assert_eq!(cat.text(), "");
    heard(&world.ask(&mut dan, "decline").await, "You declined");
    heard(&world.ask(&mut dan, &format!("resume {code}")).await, "Inning 1");
    world.pass(116).await;
    heard(&bob.text(), "You lose. You ran out of time");
}
