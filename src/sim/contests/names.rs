//! The host can always take a name off the wall.

use super::*;
use crate::sim::heard;

async fn names(class: &mut Class) -> String {
    let standings = class.standings("").await;
    let rows = standings["players"].as_array().unwrap().iter();
    Vec::from_iter(rows.map(|row| row["name"].as_str().unwrap_or("?"))).join(" ")
}

#[tokio::test(start_paused = true)]
async fn a_name_comes_off_the_final_table_with_no_store_or_one_that_fails_or_hangs() {
    for trouble in ["none kept", "fails", "hangs"] {
        let world = if trouble == "none kept" { World::without_store() } else { World::new("", 1) };
        let mut class = Class::in_world(world, 3).await;
        class.ask(CAT, "register").await;
        class.order("contest league ttt\nstart all\nstop").await;
        for pupil in [ANN, BOB, CAT] {
            class.ask(pupil, "quit").await;
        }
        class.world.worker.set_failing(trouble == "fails");
        class.world.disk_hangs = trouble == "hangs";
        class.order("rename ann Sol\nrelease bob\nrename cat Kit").await;
        class.world.pass(5).await;
        assert_eq!(names(&mut class).await, "Sol ? Kit", "{trouble}");

        class.world.worker.set_failing(false);
        class.world.disk_hangs = false;
        class.world.pass(1).await;
        let stored = "SELECT ifnull(group_concat(ifnull(name, '?'), ' '), '') FROM entrants";
        let stored: String =
            class.world.worker.db().query_row(stored, [], |row| row.get(0)).unwrap();
        assert_eq!(stored, if trouble == "none kept" { "" } else { "Sol ? Kit" });
    }
}

#[tokio::test(start_paused = true)]
async fn release_takes_the_name_of_a_guest_who_is_playing_and_it_is_not_stored_afterwards() {
    let mut class = Class::start(QUICK, 2, "league ttt 1").await;
    heard(&class.order("release ann").await, "Released Ann");
    let new = heard(&class.text(ANN), "Your name is ").to_owned();
    class.ask(BOB, "resign").await;
    assert_eq!(names(&mut class).await, format!("{new} Bob"));
    assert!(heard(&class.ask(BOB, "history").await, "#1 ").ends_with(&format!("against {new}")));
}

#[tokio::test(start_paused = true)]
async fn a_name_that_its_player_has_since_dropped_is_still_reached() {
    let mut class = Class::start(QUICK, 2, "league ttt 1").await;
    class.ask(BOB, "resign").await;
    class.ask(ANN, "name Angel").await;
    heard(&class.order("rename ann Sol").await, "Renamed Ann to Sol");
    assert_eq!(names(&mut class).await, "Sol Bob");
    assert!(heard(&class.ask(BOB, "history").await, "#1 ").ends_with("against Sol"));
}

#[tokio::test(start_paused = true)]
async fn a_forgotten_winners_matches_keep_their_scores_and_are_no_byes() {
    let mut class = Class::start(QUICK, 3, "knockout ttt 1").await;
    class.ask(CAT, "resign").await;
    class.ask(ANN, "resign").await;
    class.ask(BOB, "forget\nforget").await;
    let mut bracket = class.standings("").await["bracket"].take();
    for one in
        bracket.as_array_mut().unwrap().iter_mut().flat_map(|round| round.as_array_mut().unwrap())
    {
        assert_eq!(one.as_object_mut().unwrap().remove("decided_by"), Some(Value::Null));
    }
    let expected = serde_json::json!([
        [
            { "players": ["Ann", null], "points": [0, 0], "winner": 0, "filled": [true, false] },
            { "players": [null, "Cat"], "points": [2, 0], "winner": 0, "filled": [true, true] },
        ],
        [{ "players": ["Ann", null], "points": [0, 2], "winner": 1, "filled": [true, true] }],
    ]);
    assert_eq!(bracket, expected);
}
