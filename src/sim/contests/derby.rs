//! The derby: its rounds, its points, and its secrets.

use super::*;
use crate::sim::client::{secrets, strikes_and_balls};
use crate::sim::heard;

/// Strikes and balls, as the server words them.
fn result(guess: &str, secret: &str) -> String {
    let (strikes, balls) = strikes_and_balls(guess, secret);
    let words = |count, what| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    match strikes + balls {
        0 => "out".into(),
        _ => format!("{}, {}", words(strikes, "strike"), words(balls, "ball")),
    }
}

impl Class {
    /// Finds the pupil's secret. Returns that, the points that it is worth, and the last answer.
    pub async fn hunt(&mut self, pupil: usize) -> (String, u32, String) {
        let mut possible = Vec::from_iter(secrets());
        for inning in 1.. {
            let guess = possible[0].clone();
            let text = self.ask(pupil, &guess).await;
            let answer = heard(&text, &format!("{guess}: ")).to_owned();
            if answer.starts_with('3') {
                return (guess, 12 - inning, text);
            }
            possible.retain(|secret| result(&guess, secret) == answer);
        }
        unreachable!()
    }
}

#[tokio::test(start_paused = true)]
async fn a_round_ends_when_all_are_done_and_leaves_solo_records_alone() {
    let mut class = Class::start("", 3, "derby 2").await;
    class.world.pass(5).await;
    heard(&class.text(CAT), "Round 1 of 2");
    let (secret, points, text) = class.hunt(ANN).await;
    heard(&text, &format!("Found it! {points} points for this round. Still hunting: Bob, Cat"));
    heard(&class.ask(BOB, "012\nresign").await, "No points this time. Still hunting: Cat");
    assert_eq!(class.table().await, "1 Ann 0, 1 Bob 0, 1 Cat 0");

    heard(&class.ask(CAT, "resign").await, "The number was");
    let text = class.ask(ANN, "stats\nhistory\nreview").await;
    heard(&text, &format!("The end of round 1: {points} points for you"));
    heard(&text, "You win");
    heard(&text, &format!("The number was {secret}"));
    heard(&text, &format!("Your place: 1 of 3, with {points} points"));
    heard(&text, "Get ready: round 2");
    heard(&text, "baseball: 0 won, 0 lost");
    heard(&text, "#1 ");
    heard(&text, "Review of your game");
    assert_eq!(class.table().await, format!("1 Ann {points}, 2 Bob 0, 2 Cat 0"));

    class.world.pass(6).await;
    heard(&class.order("next").await, "Contest over");
    heard(&class.text(BOB), "You lose. The round ended before you found it");
}

#[tokio::test(start_paused = true)]
async fn with_same_all_hunt_one_secret_and_of_equals_the_quicker_is_ahead() {
    for (contest, is_same) in [("derby 1 same", true), ("derby 1", false)] {
        let mut class = Class::start(QUICK, 2, contest).await;
        let (first, points, _) = class.hunt(BOB).await;
        class.world.pass(3).await;
        assert_eq!(class.hunt(ANN).await.0 == first, is_same);
        if is_same {
            assert_eq!(class.table().await, format!("1 Bob {points}, 2 Ann {points}"));
        }
    }
}

#[tokio::test(start_paused = true)]
async fn while_a_round_is_open_nothing_gives_its_secret_away() {
    let mut class = Class::start(QUICK, 6, "derby 1 same").await;
    let mut onlooker = class.world.join("Onlooker").await;
    let mut seen = class.world.ask(&mut onlooker, "watch Ann").await;
    let (secret, ..) = class.hunt(ANN).await;
    seen += &class.ask(ANN, "board\nresult\nwatch Bob").await;
    heard(&seen, "! Others are still hunting");
    heard(&class.ask(BOB, "hint").await, "! There are no hints in a contest");
    class.hunt(BOB).await;

    let prying =
        "review\nhistory\nhistory Ann\nreplay 1\nreplay 2\nstandings\nagain\njson\nstandings";
    for (pupil, way_out) in [(2, "012\nresign"), (3, "012\nwithdraw\njoin"), (4, "012\nquit")] {
        seen += &class.ask(pupil, &format!("{way_out}\n{prying}")).await;
    }
    seen += &class.resume(4).await;
    seen += &(class.text(ANN) + &onlooker.text() + &class.order(prying).await);
    heard(&seen, "3 strikes, 0 balls");
    for words in [&secret, "The number was", "You win", "You lose", "\"end\""] {
        not_heard(&seen, words);
    }

    class.order("kick Fay").await;
    not_heard(&class.text(5), &secret);
    for text in [class.text(ANN), class.text(4), onlooker.text()] {
        heard(&text, &format!("The number was {secret}"));
    }
}

#[tokio::test(start_paused = true)]
async fn someone_who_drops_can_come_back_all_round_but_is_waited_for_only_so_long() {
    let mut class = Class::start(QUICK, 2, "derby 5").await;
    class.ask(BOB, "012").await;
    class.drop(BOB).await;
    class.world.pass(100).await;
    let text = class.resume(BOB).await;
    heard(&text, "Round 1 of 5");
    heard(&text, "Inning 2");

    class.drop(BOB).await;
    class.ask(ANN, "resign").await;
    class.world.pass(59).await;
    assert_eq!(class.text(ANN), "");
    class.world.pass(2).await;
    heard(&class.text(ANN), "Round 2 of 5");
    heard(&class.ask(ANN, "resign").await, "Round 3 of 5");
    heard(&class.resume(BOB).await, "You were withdrawn");
    heard(&class.ask(BOB, "join").await, "Round 3 of 5");
}

#[tokio::test(start_paused = true)]
async fn two_rounds_lost_on_time_withdraw_an_entrant_and_those_that_the_host_ends_do_not() {
    let mut class = Class::start(QUICK, 2, "derby 9").await;
    for _ in 0..3 {
        heard(&class.order("next").await, "You ended the round");
    }
    for round in [4, 5] {
        heard(&class.ask(ANN, "resign").await, &format!("Round {round} of 9"));
        class.world.pass(271).await;
        let text = class.text(BOB);
        heard(&text, "Hurry: 30 seconds left in this round");
        not_heard(&text, "withdrawn");
        class.world.pass(30).await;
    }
    heard(&class.text(BOB), "You were withdrawn");
    heard(&class.ask(ANN, "resign").await, "Round 7 of 9");
    heard(&class.ask(ANN, "withdraw").await, "Contest over");
}

#[tokio::test(start_paused = true)]
async fn stop_counts_a_round_only_if_someone_has_scored_in_it() {
    let mut class = Class::start(QUICK, 2, "derby").await;
    class.ask(ANN, "012\nresign").await;
    class.order("stop").await;
    heard(&class.text(ANN), "The game was stopped");
    assert_eq!(class.standings("").await["players"][0]["rounds"], serde_json::json!([]));

    class.order("contest derby\nstart all").await;
    let (_, points, _) = class.hunt(BOB).await;
    class.order("stop").await;
    heard(&class.text(BOB), "You win");
    assert_eq!(class.table().await, format!("1 Bob {points}, 2 Ann 0"));
}

#[tokio::test(start_paused = true)]
async fn a_name_that_is_erased_before_the_round_ends_is_not_stored_with_its_game() {
    let mut class = Class::start(QUICK, 2, "derby 1").await;
    class.ask(ANN, "012\nresign\nforget\nforget").await;
    let text = class.ask(BOB, "resign\nreplay 1").await;
    assert!(heard(&text, "Game #1").ends_with("(forgotten)"), "{text}");
}

#[tokio::test(start_paused = true)]
async fn a_room_that_has_all_been_withdrawn_has_one_more_grace_period_to_come_back() {
    for comes_back in [true, false] {
        let mut class = Class::start(QUICK, 1, "derby").await;
        class.drop(ANN).await;
        class.world.pass(115).await;
        if comes_back {
            class.resume(ANN).await;
            heard(&class.ask(ANN, "join").await, "Round 3 of 5");
        } else {
            class.world.pass(10).await;
            heard(&class.host.text(), "Contest over (stopped)");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_guest_who_becomes_someone_else_before_the_round_ends_leaves_no_record_behind() {
    let mut class = Class::new(QUICK, 3).await;
    class.ask(ANN, "2\n012\nresign").await;
    class.ask(CAT, "projector").await;
    class.order("contest derby\nstart all").await;
    assert_eq!(class.world.worker.remembered(), 1);
    class.ask(ANN, &format!("resign\nresume {}", class.codes[CAT])).await;
    assert_eq!(class.table().await, "1 Cat 0, 1 Bob 0");
    heard(&class.ask(ANN, "stats").await, "baseball: 0 won, 1 lost");
    assert_eq!(class.world.worker.remembered(), 1);
    class.order("stop").await;
    class.ask(ANN, "quit").await;
    assert_eq!(class.world.worker.remembered(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_derby_can_have_four_digits() {
    let mut world = World::new("contest.break_seconds = 0", 1);
    let mut host = world.host().await;
    let mut ann = world.join("Ann").await;
    for (line, answer) in [
        ("contest derby digits=5", "! Type it like this: contest derby"),
        ("contest league tictactoe digits=4", "! Type it like this: contest league"),
        ("contest derby digits=4 1 same", "Contest open: a derby of four-digit baseball, 1 round,"),
    ] {
        heard(&world.ask(&mut host, line).await, answer);
    }
    world.ask(&mut ann, "json").await;
    world.ask(&mut host, "start all").await;
    world.pass(1).await;
    let text = world.ask(&mut ann, "0123\nresign").await;
    heard(
        &text,
        r#"{"event":"contest","id":1,"state":"running","format":"derby","game":"baseball4""#,
    );
    heard(&text, r#"{"event":"move","game":"baseball4""#);
}

#[tokio::test(start_paused = true)]
async fn a_crowds_finishes_share_a_save() {
    let mut class = Class::new(QUICK, 0).await;
    for number in 0..70 {
        class.pupils.push(class.world.join_from(number + 1, &format!("Kid{number}")).await);
    }
    class.order("contest derby 1\nstart all").await;
    let before = class.commits();
    for pupil in 0..69 {
        class.ask(pupil, "resign").await;
    }
    class.world.pass(1).await;
    assert!(class.commits() <= before + 3);
    heard(&class.text(68), "No points this time. Still hunting: Kid69");
}
