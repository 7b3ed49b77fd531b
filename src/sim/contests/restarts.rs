//! The server dies or is stopped in the middle of a contest, and the host has it go on.

use super::*;
use crate::sim::client::{secrets, strikes_and_balls};
use crate::sim::heard;

impl Class {
    /// Kills the server. Only the host comes back by themselves.
    async fn restart(&mut self, seed: u64) {
        self.world.restart(seed);
        self.host = self.world.host().await;
    }

    /// The `state` of the pupil's game.
    async fn position(&mut self, pupil: usize) -> Value {
        let seen = events(&self.ask(pupil, "json\nboard").await);
        seen.into_iter().rfind(|event| event["event"] == "board").expect("a game")["state"].take()
    }

    /// Plays the pupil's derby game until it is won, and returns its `scored`.
    async fn find_secret(&mut self, pupil: usize) -> Value {
        loop {
            let state = self.position(pupil).await;
            let fits = |secret: &String| {
                state["guesses"].as_array().unwrap().iter().all(|old| {
                    let (strikes, balls) =
                        strikes_and_balls(old["guess"].as_str().unwrap(), secret);
                    old["strikes"] == strikes && old["balls"] == balls
                })
            };
            self.world.pass(1).await;
            let seen = events(&self.ask(pupil, &secrets().find(fits).unwrap()).await);
            if let Some(scored) = seen.into_iter().find(|event| event["event"] == "scored") {
                return scored;
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn every_game_of_every_format_comes_back_as_it_was() {
    for (contest, moves) in [
        ("derby", &["012"][..]),
        ("arena ttt", &["5"]),
        ("league ultimate", &["55"]),
        ("knockout race", &["012"]),
        ("swiss duel", &["123", "012"]),
    ] {
        for is_polite in [false, true] {
            let mut class = Class::start(QUICK, 4, contest).await;
            class.ask(BOB, "register").await;
            for line in moves {
                for pupil in 0..4 {
                    class.ask(pupil, line).await;
                }
            }
            let mut before = Vec::new();
            for pupil in 0..4 {
                before.push(class.position(pupil).await);
            }
            if is_polite {
                class.world.shut_down().await;
                not_heard(&class.text(ANN), "\"secret\":\"");
            } else {
                class.world.pass(2).await;
            }
            // The second comes before anyone is back.
            for seed in [2, 3] {
                class.restart(seed).await;
                assert_eq!(class.standings("").await["state"], "stopped");
            }
            let text = class.resume(ANN).await;
            heard(&text, "Contest cut off by a restart");
            heard(&text, "Your name is Ann");
            heard(&class.order("contest continue").await, "Contest 1 goes on");
            heard(&class.text(ANN), "The contest goes on");
            class.world.pass(8).await;
            for pupil in 1..4 {
                class.resume(pupil).await;
            }
            for (pupil, before) in before.iter().enumerate() {
                assert_eq!(class.position(pupil).await, *before, "{contest}");
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_find_that_was_shown_is_kept_with_the_rounds_time_and_its_secret() {
    let mut class = Class::start(QUICK, 3, "derby 1 same").await;
    class.world.pass(100).await;
    let scored = class.find_secret(ANN).await;
    let left = class.standings("").await["seconds_left"].as_u64().unwrap();
    class.restart(2).await;
    class.world.pass(1000).await;
    for pupil in [ANN, BOB, CAT] {
        class.resume(pupil).await;
    }
    class.order("contest continue").await;
    assert!(class.standings("").await["seconds_left"].as_u64().unwrap().abs_diff(left) <= 1);
    heard(&class.text(ANN), "Found it!");
    heard(&class.ask(ANN, "review").await, "Review of your game");
    class.ask(ANN, "json").await;
    class.find_secret(BOB).await;
    class.ask(CAT, "resign").await;

    let end =
        |text: String| events(&text).into_iter().find(|event| event["event"] == "end").unwrap();
    let (anns, bobs) = (end(class.text(ANN)), end(class.text(BOB)));
    assert_eq!([&anns["points"], &anns["saved"]], [&scored["points"], &"yes".into()]);
    assert_eq!(anns["state"]["secret"], bobs["state"]["secret"]);
    assert_eq!(class.standings("").await["state"], "over");
}

#[tokio::test(start_paused = true)]
async fn a_find_that_was_shown_counts_even_if_the_contest_is_never_continued() {
    for line in ["stop", "contest arena ttt"] {
        let mut class = Class::start(QUICK, 3, "derby 3").await;
        let scored = class.find_secret(BOB).await;
        class.restart(2).await;
        class.order(&format!("rename Bob Rob\n{line}")).await;
        for seed in [3, 4] {
            let first = class.standings("1").await["players"][0].take();
            assert_eq!([&first["name"], &first["points"]], [&"Rob".into(), &scored["points"]]);
            assert_eq!(class.hosts_event("replay 1", "replay").await["players"][0], "Rob");
            class.restart(seed).await;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_duel_that_was_cut_off_can_still_deal_a_random_secret() {
    let mut class = Class::start(QUICK, 2, "league duel").await;
    class.world.pass(2).await;
    class.restart(2).await;
    class.resume(ANN).await;
    class.resume(BOB).await;
    class.order("contest continue").await;
    heard(&class.ask(ANN, "random").await, "Your secret is set");
}

#[tokio::test(start_paused = true)]
async fn whoever_does_not_come_back_loses_after_a_whole_grace() {
    let mut class = Class::start(QUICK, 2, "knockout ttt 1").await;
    class.world.pass(2).await;
    class.restart(2).await;
    class.resume(BOB).await;
    class.world.pass(600).await;
    class.order("contest continue").await;
    heard(&class.text(BOB), "Your opponent Ann has dropped");
    class.world.pass(59).await;
    assert_eq!(class.standings("").await["state"], "running");
    class.world.pass(2).await;
    assert_eq!(class.table().await, "1 Bob 1, 2 Ann 0");
}

#[tokio::test(start_paused = true)]
async fn a_room_that_is_not_back_yet_is_waited_for_as_in_an_outage() {
    let mut class = Class::start(QUICK, 4, "knockout ttt 1").await;
    class.restart(2).await;
    class.resume(ANN).await;
    class.order("contest continue").await;
    class.world.pass(600).await;
    assert_eq!(class.hosts_event("ping", "paused").await["cause"], "outage");
    for pupil in 1..4 {
        class.resume(pupil).await;
    }
    class.world.pass(6).await;
    assert_eq!(class.pairs().await.len(), 2);
    assert_eq!(class.table().await, "1 Ann 0, 1 Bob 0, 1 Cat 0, 1 Dan 0");
}

#[tokio::test(start_paused = true)]
async fn two_who_are_back_do_not_outweigh_four_who_are_not() {
    let mut class = Class::start(QUICK, 6, "knockout ttt 1").await;
    class.restart(2).await;
    class.resume(ANN).await;
    class.resume(BOB).await;
    class.order("contest continue").await;
    class.world.pass(90).await;
    assert_eq!(class.hosts_event("ping", "paused").await["cause"], "outage");
}

#[tokio::test(start_paused = true)]
async fn a_restart_gives_nobody_a_second_secret() {
    let mut class = Class::start(QUICK, 2, "derby").await;
    class.ask(ANN, "resign\nforget\nforget\nname Ann\njoin").await;
    class.codes[ANN] = class.world.code(&mut class.pupils[ANN]).await;
    class.restart(2).await;
    class.resume(ANN).await;
    class.resume(BOB).await;
    class.order("contest continue").await;
    assert_eq!(class.pairs().await, [[BOB]]);
}

#[tokio::test(start_paused = true)]
async fn what_was_done_to_names_and_entries_before_and_meanwhile_holds() {
    let mut class = Class::start(QUICK, 4, "arena ttt teams=2").await;
    class.order("withdraw Dan").await;
    class.restart(2).await;
    class.resume(ANN).await;
    class.ask(ANN, "forget\nforget").await;
    class.order("rename Bob Rob\ncontest continue").await;
    // Each of the two who have gone has forfeited the game that they were in.
    assert_eq!(class.table().await, "1 Rob 2, 1 Cat 2, 3 ? 0, 3 Dan 0");
    assert!(!class.world.store_mentions("Ann"));
    heard(&class.resume(BOB).await, "Your name is Rob");
    class.resume(3).await;
    heard(&class.ask(3, "join").await, "! The host has withdrawn you");
}

#[tokio::test(start_paused = true)]
async fn a_code_that_was_replaced_meanwhile_stays_replaced_after_another_restart() {
    let mut class = Class::start(QUICK, 2, "league ttt").await;
    class.restart(2).await;
    let mut newcomer = class.world.connect(1, ROOMY_PIPE);
    class.world.ask(&mut newcomer, "iam Ann").await;
    class.order("admit Ann").await;
    let new_code = class.world.code(&mut newcomer).await;
    class.restart(3).await;
    heard(&class.resume(ANN).await, "! Nobody has that code");
    class.codes[ANN] = new_code;
    heard(&class.resume(ANN).await, "Your name is Ann");
}

#[tokio::test(start_paused = true)]
async fn it_can_be_continued_only_until_it_is_stopped_or_another_is_opened() {
    for line in ["stop", "contest derby"] {
        let mut class = Class::start(QUICK, 2, "league ttt").await;
        class.restart(2).await;
        assert_eq!(class.hosts_event("status", "status").await["interrupted"]["id"], 1);
        class.order(line).await;
        heard(&class.resume(ANN).await, "! ");
        for seed in [3, 4] {
            heard(&class.order("contest continue").await, "! No contest was cut off");
            class.restart(seed).await;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_checkpoint_that_is_damaged_leaves_the_contest_stopped() {
    for damage in ["UPDATE checkpoint SET state = '{'", "DELETE FROM entrants WHERE entrant = 0"] {
        let mut class = Class::start(QUICK, 2, "league ttt").await;
        class.world.worker.db().execute_batch(damage).unwrap();
        class.restart(2).await;
        heard(&class.order("contest continue").await, "! No contest was cut off");
    }
}

#[tokio::test(start_paused = true)]
async fn a_move_is_no_write_and_a_paused_contest_makes_none() {
    let mut class = Class::start(QUICK, 6, "derby").await;
    let before = class.commits();
    for pupil in (0..6).cycle().take(30) {
        class.ask(pupil, "012").await;
    }
    class.world.pass(1).await;
    assert_eq!(class.commits(), before + 1);
    class.order("pause").await;
    class.world.pass(2).await;
    let before = class.commits();
    class.world.pass(60).await;
    assert_eq!(class.commits(), before);
}
