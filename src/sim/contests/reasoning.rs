//! Grades in a derby, and a game on the projectors.

use serde_json::json;

use super::quiz::last;
use super::*;
use crate::sim::heard;

/// Ann's guesses go against her first clue, unless it is three balls. Bob hunts properly.
async fn a_round_in_which_ann_slips() -> Class {
    let mut class = Class::start(QUICK, 3, "derby 2 manual").await;
    class.ask(ANN, "012\n021\n098").await;
    class.hunt(BOB).await;
    class
}

fn row<'a>(table: &'a Value, name: &str) -> &'a Value {
    table["players"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()
}

#[tokio::test(start_paused = true)]
async fn the_host_sees_the_thinking_at_once_and_the_table_has_it_when_the_round_is_over() {
    let mut class = a_round_in_which_ann_slips().await;
    let matches = class.hosts_event("matches", "matches").await;
    let game_of = |name: &str| {
        let games = matches["games"].as_array().unwrap();
        games.iter().find(|game| game["players"][0] == name).unwrap().clone()
    };
    let [ann, cat] = ["Ann", "Cat"].map(game_of);
    assert_eq!(json!([cat["inning"], cat["remaining"], cat["slips"]]), json!([1, 648, 0]));
    assert!(ann["inning"] == 4 && ann["slips"].as_u64() > Some(0), "{ann}");

    class.world.pass(2).await;
    let table = class.standings("").await;
    assert!(row(&table, "Ann")["base"].is_u64() && row(&table, "Cat").get("base").is_none());
    let seen = table.to_string() + &class.ask(ANN, "standings\nreview\nmatches").await;
    for grading in ["loss", "slip", "remaining", " left,"] {
        not_heard(&seen, grading);
    }
    let bobs = last(&class.ask(BOB, "json\nreview").await, "review");

    class.order("next").await;
    let anns = last(&class.ask(ANN, "json\nreview").await, "review");
    let table = class.standings("").await;
    let left = (ann["remaining"].as_f64().unwrap() / 10.0).min(3.0);
    let [of_ann, of_bob] = [&anns, &bobs].map(|review| review["loss"].as_f64().unwrap());
    for (name, loss) in [("Ann", of_ann + left), ("Bob", of_bob), ("Cat", 3.0)] {
        assert!((row(&table, name)["loss"].as_f64().unwrap() - loss).abs() < 1e-6, "{table}");
    }
    assert_eq!(row(&table, "Ann")["slips"], ann["slips"]);
    assert!(table["sharpest"].is_null());

    // Bob's second round has no guess, so his mean is halfway to 3.
    class.order("next").await;
    class.world.pass(1).await;
    heard(&class.order("next").await, "Sharpest reasoner: Bob");
    let loss = class.standings("").await["sharpest"]["loss"].as_f64().unwrap();
    assert!((loss - (of_bob + 3.0) / 2.0).abs() < 1e-6);
}

#[tokio::test(start_paused = true)]
async fn a_round_that_is_stopped_waits_for_its_grades_and_counts() {
    let mut class = a_round_in_which_ann_slips().await;
    class.world.grader_hangs = true;
    class.ask(CAT, "012").await;
    not_heard(&class.order("stop").await, "Contest over");
    class.world.grader_hangs = false;
    class.world.pass(1).await;
    heard(&class.text(BOB), "You win");
    let table = class.standings("").await;
    assert!(row(&table, "Bob")["points"] != 0 && row(&table, "Cat")["loss"].is_f64(), "{table}");
}

#[tokio::test(start_paused = true)]
async fn a_grade_is_struck_out_with_its_games() {
    let mut class = a_round_in_which_ann_slips().await;
    class.order("next\nwithdraw Bob void\nstop").await;
    let table = class.standings("").await;
    assert!(row(&table, "Bob").get("loss").is_none() && table["sharpest"].is_null(), "{table}");
}

#[tokio::test(start_paused = true)]
async fn a_stored_game_is_reviewed_by_its_player_or_the_host_and_by_nobody_else() {
    let mut class = a_round_in_which_ann_slips().await;
    class.order("next").await;
    heard(&class.ask(ANN, "review 1").await, "  1. 012: ");
    heard(&class.order("review 1").await, "  1. 012: ");
    heard(&class.ask(BOB, "review 1").await, "! You can review only your own games");
    heard(&class.ask(BOB, "review 9").await, "! No stored game");
}

#[tokio::test(start_paused = true)]
async fn the_host_steps_through_a_game_whose_secret_comes_last_and_whose_grid_shrinks() {
    let mut class = a_round_in_which_ann_slips().await;
    assert_eq!(class.hosts_event("played", "played").await["total"], 0);
    heard(&class.order("show game 1").await, "! No stored game");
    heard(&class.order("next\nshow next").await, "! No game is on the projectors");
    let played = class.hosts_event("played", "played").await;
    let bobs = json!({"id": 2, "round": 1, "players": ["Bob"], "winner": 0, "draw": false});
    assert_eq!((&played["total"], &played["games"][0]), (&json!(2), &bobs));
    heard(&class.ask(ANN, "show game 2").await, "! ");

    let mut wall = class.world.connect(9, ROOMY_PIPE);
    let mut lines = class.world.connect(9, ROOMY_PIPE);
    class.world.ask(&mut wall, "json\nprojector").await;
    class.world.ask(&mut lines, "projector").await;
    class.order("show game 2 anonymous\nshow back").await;
    let mut slide = last(&wall.text(), "scoreboard")["game"].clone();
    assert_eq!(json!([slide["id"], slide["players"], slide["step"]]), json!([null, null, 0]));
    while slide["step"] != slide["steps"] {
        assert!(slide["state"]["secret"].is_null(), "{slide}");
        class.order("show next").await;
        let next = last(&wall.text(), "scoreboard")["game"].clone();
        assert_eq!(next["open"][0]["earlier"], slide["open"][0]["grid"]);
        assert!(next["open"][0]["remaining"].as_u64() <= slide["open"][0]["remaining"].as_u64());
        slide = next;
    }
    let text = lines.text();
    heard(&text, &format!("The number was {}", slide["state"]["secret"].as_str().unwrap()));
    not_heard(&text, "Bob");

    class.order("show game 2\nrename Bob Rob").await;
    class.world.pass(3).await;
    assert_eq!(last(&wall.text(), "scoreboard")["game"]["players"], json!(["Rob"]));
    class.order("next").await;
    class.world.pass(2).await;
    assert!(last(&wall.text(), "scoreboard")["game"].is_null());
}

#[tokio::test(start_paused = true)]
async fn a_long_race_fits_a_terminal_projector_with_its_newest_guesses_and_its_secret() {
    let mut class = Class::new("", 2).await;
    class.ask(ANN, "race").await;
    class.ask(BOB, "race").await;
    for guess in ["012", "021", "013", "031", "014", "041", "015", "051", "016", "061", "098"] {
        class.ask(ANN, guess).await;
        class.ask(BOB, guess).await;
    }
    let mut wall = class.world.connect(9, ROOMY_PIPE);
    class.world.ask(&mut wall, "projector").await;
    class.order(&format!("show game 1{}", "\nshow next".repeat(21))).await;
    class.world.pass(3).await;
    wall.text();
    class.order("show next").await;
    class.world.pass(3).await;
    let text = wall.text();
    assert_eq!(text.matches(" 11. 098").count(), 2, "{text}");
    heard(&text, "The number was");
}
