//! The quiz, and the puzzles that entrants do while they wait.

use serde_json::json;

use super::*;
use crate::sim::client::{likely_secret, secrets};
use crate::sim::heard;

/// The last event of that kind in what a program has been sent.
pub fn last(text: &str, kind: &str) -> Value {
    let found = events(text).into_iter().rfind(|event| event["event"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in:\n{text}"))
}

fn kinds(text: &str) -> Vec<String> {
    events(text).iter().map(|event| event["event"].as_str().unwrap().into()).collect()
}

impl Class {
    /// The answer to the pupil's puzzle, and then wrong ones.
    async fn answers(&mut self, pupil: usize) -> Vec<String> {
        let state = &last(&self.ask(pupil, "json\nboard").await, "board")["state"];
        let answer = likely_secret(state, &mut rand::SeedableRng::seed_from_u64(0));
        let wrong = secrets().filter(|other| *other != answer).take(3);
        [answer.clone()].into_iter().chain(wrong).collect()
    }
}

#[tokio::test(start_paused = true)]
async fn a_quiz_gives_each_a_puzzle_of_one_shape_with_another_answer_and_scores_by_the_try() {
    let mut class = Class::start(QUICK, 4, "quiz 3").await;
    for level in ["easy", "normal", "hard"] {
        let (mut shapes, mut secrets) = (Vec::new(), Vec::new());
        for pupil in 0..4 {
            let state = &last(&class.ask(pupil, "json\nboard").await, "board")["state"];
            assert_eq!(state["level"], level);
            let clues = state["clues"].as_array().unwrap().iter();
            shapes.push(json!(Vec::from_iter(clues.map(|one| [&one["strikes"], &one["balls"]]))));
            let answers = class.answers(pupil).await;
            let tries = answers[1..=pupil].iter().chain(&answers[..1]).take(3);
            class.ask(pupil, &Vec::from_iter(tries.cloned()).join("\n")).await;
            assert!(!secrets.contains(&answers[0]) && shapes[pupil] == shapes[0]);
            secrets.push(answers[0].clone());
        }
        class.world.pass(1).await;
    }
    assert_eq!(class.table().await, "1 Ann 9, 2 Bob 6, 3 Cat 3, 4 Dan 0");
    let table = class.standings("").await;
    assert!(table["sharpest"].is_null() && table["players"][0].get("loss").is_none());
}

#[tokio::test(start_paused = true)]
async fn nothing_in_an_open_round_of_a_quiz_helps_another_entrant() {
    let mut class = Class::start(QUICK, 3, "quiz 1").await;
    let answers = class.answers(BOB).await;
    let text =
        class.ask(BOB, &format!("hint\n{}\nreview\nwatch Cat", answers[1..].join("\n"))).await;
    let refusals = events(&text).into_iter().filter_map(|event| event.get("reason").cloned());
    assert_eq!(Vec::from_iter(refusals), ["hint_in_contest", "round_open"]);
    let watched = last(&text, "start");
    assert!(watched["state"]["clues"].as_array().unwrap().iter().all(|one| one["guess"].is_null()));
    not_heard(&text, &format!("\"{}\"", answers[0]));

    let answer = class.answers(ANN).await.remove(0);
    let review = last(&class.ask(ANN, &format!("{answer}\nreview")).await, "review");
    assert_eq!(review["summary"][0], "Solved in 1 try!");
}

#[tokio::test(start_paused = true)]
async fn a_quiz_takes_no_option_of_a_derby_and_a_derby_takes_no_puzzle() {
    let mut class = Class::new("", 1).await;
    for line in ["quiz same", "quiz digits=4", "quiz baseball", "derby puzzle", "league puzzle"] {
        heard(&class.order(&format!("contest {line}")).await, "! ");
    }
    heard(&class.order("contest quiz").await, "Contest open: a quiz of puzzles, 5 rounds");
}

#[tokio::test(start_paused = true)]
async fn a_puzzle_that_is_done_while_waiting_makes_way_for_the_rounds_result_and_the_next_round() {
    for settings in [QUICK, "contest.break_seconds = 5"] {
        let mut class = Class::start(settings, 2, "derby 2").await;
        class.world.pass(5).await;
        for then in ["start", "standings"] {
            heard(&class.ask(BOB, "puzzle").await, "! ");
            let text = class.ask(ANN, "json\n012\nresign\n2\npuzzle\nresign\nagain").await;
            assert_eq!(last(&text, "refused")["reason"], "in_contest");
            assert_eq!(kinds(&text).iter().rfind(|kind| *kind != "scored").unwrap(), "start");

            class.ask(BOB, "resign").await;
            class.world.pass(6).await;
            let text = class.text(ANN);
            let heard = events(&text).into_iter().filter(|event| event["event"] != "contest");
            let heard = heard.map(|event| json!([event["event"], event["game"], event["cause"]]));
            let wanted = [
                json!(["end", "puzzle", "stopped"]),
                json!(["end", "baseball", "resigned"]),
                json!([then, "baseball", null]),
            ];
            assert_eq!(Vec::from_iter(heard), wanted, "{text}");
        }
        assert_eq!(last(&class.ask(ANN, "review").await, "review")["game"], "baseball");
    }
}

#[tokio::test(start_paused = true)]
async fn a_rounds_game_is_reviewed_after_a_puzzle_and_gives_nothing_away_while_the_round_is_open() {
    let mut class = Class::start(QUICK, 3, "quiz 2 manual").await;
    let answers = class.answers(BOB).await;
    let bobs = format!("{}\npuzzle\nresign\nreview round", answers[1..].join("\n"));
    assert_eq!(last(&class.ask(BOB, &bobs).await, "refused")["reason"], "round_open");
    let answer = class.answers(ANN).await.remove(0);
    let text = class.ask(ANN, &format!("{answer}\npuzzle\nresign\nreview round")).await;
    assert_eq!(last(&text, "review")["summary"][0], "Solved in 1 try!");

    class.order("next").await;
    let text = class.ask(BOB, "puzzle\nresign\nreview round").await;
    assert!(last(&text, "review")["steps"].to_string().contains(&answers[0]), "{text}");
}

#[tokio::test(start_paused = true)]
async fn a_puzzle_in_a_break_is_ended_when_the_round_opens() {
    let mut class = Class::start("contest.break_seconds = 5", 1, "derby 1").await;
    heard(&class.ask(ANN, "daily").await, "Today's puzzle");
    class.world.pass(6).await;
    let text = class.text(ANN);
    heard(&text, "The game was stopped for the contest");
    heard(&text, "Round 1 of 1");
    not_heard(&text, "The number was");
}

#[tokio::test(start_paused = true)]
async fn a_daily_that_a_contest_cuts_short_keeps_its_answer_secret_and_its_go() {
    let mut class = Class::new("", 1).await;
    class.ask(ANN, "daily").await;
    let answers = class.answers(ANN).await;
    class.ask(ANN, &answers[1]).await;
    class.order("contest derby\nstart all\nstop").await;
    let text = class.ask(ANN, "review").await;
    assert!(last(&text, "end")["state"]["secret"].is_null());
    assert_eq!(last(&text, "review")["steps"], json!([]));
    let end = last(&class.ask(ANN, &format!("daily\nresign\nagain\n{}", answers[0])).await, "end");
    assert_eq!(end["streak"], json!({"days": 1, "counted": true}));
}
