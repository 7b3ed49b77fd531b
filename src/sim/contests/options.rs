//! `seconds=N`, `teams=N` and `manual`.

use serde_json::json;

use super::*;
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn seconds_is_the_time_of_a_round_or_a_move() {
    for contest in ["derby 1", "league ttt 1"] {
        let mut class = Class::start(QUICK, 2, &format!("{contest} seconds=7")).await;
        class.world.pass(6).await;
        assert_eq!(class.standings("").await["state"], "running");
        class.world.pass(2).await;
        let standings = class.standings("").await;
        assert_eq!([&standings["state"], &standings["seconds"]], [&json!("over"), &json!(7)]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_bad_option_is_refused_with_what_would_work() {
    let mut class = Class::new("", 0).await;
    for (line, words) in [
        ("contest derby seconds=0", "! Give seconds a number from 1 to 3600"),
        ("contest derby teams=1", "! Give teams a number from 2 to 250"),
        ("contest derby teams=four", "! Give teams a number from 2 to 250"),
        ("contest arena ttt manual", "! Only a derby, a knockout or a swiss"),
    ] {
        heard(&class.order(line).await, words);
    }
}

#[tokio::test(start_paused = true)]
async fn a_manual_contest_waits_for_next_between_rounds() {
    for contest in ["derby 2", "swiss ttt 2", "knockout ttt 1"] {
        let mut class = Class::start(QUICK, 4, &format!("{contest} manual")).await;
        for pair in class.pairs().await {
            class.ask(pair[0], "resign").await;
        }
        class.world.pass(600).await;
        assert!(class.pairs().await.is_empty(), "{contest}");
        assert_eq!(class.standings("").await["awaits_host"], true);
        assert!((0..4).any(|pupil| class.text(pupil).contains("The host will start the next")));
        heard(&class.order("next").await, "You started the next round");
        for pair in class.pairs().await {
            class.ask(pair[0], "resign").await;
        }
        assert_eq!(class.standings("").await["state"], "over", "{contest}");
    }
}

fn team_sizes(standings: &Value) -> Vec<u64> {
    let teams = standings["teams"].as_array().unwrap().iter();
    teams.map(|team| team["members"].as_u64().unwrap()).collect()
}

#[tokio::test(start_paused = true)]
async fn teams_are_even_at_the_start_whoever_left_before_it() {
    let mut class = Class::new(QUICK, 6).await;
    class.order("contest derby teams=2").await;
    for pupil in 0..6 {
        class.ask(pupil, "join").await;
    }
    for pupil in [ANN, CAT] {
        class.ask(pupil, "withdraw").await;
    }
    class.order("start").await;
    assert_eq!(team_sizes(&class.standings("").await), [2, 2]);
}

#[tokio::test(start_paused = true)]
async fn the_host_moves_someone_and_the_teams_outlast_a_restart() {
    let mut class = Class::start("", 4, "swiss ttt 1 teams=2").await;
    heard(&class.text(BOB), "You are in team 2");
    heard(&class.order("team Bob 3").await, "! The teams are numbered from 1 to 2");
    heard(&class.order("team Bob 1\nteam Cat 2").await, "Moved Cat to team 2");
    class.world.pass(6).await;
    for pair in class.play_round().await {
        assert_ne!(pair[0] < CAT, pair[1] < CAT, "teammates met");
    }
    heard(&class.text(ANN), "Teams:");
    let before = class.standings("").await;
    assert_eq!(team_sizes(&before), [2, 2]);
    class.world.restart(2);
    let after = class.standings("").await;
    assert_eq!([&after["teams"], &after["players"]], [&before["teams"], &before["players"]]);
}

#[tokio::test(start_paused = true)]
async fn rows_that_are_nobodys_count_for_no_team() {
    let mut class = Class::start(QUICK, 5, "derby teams=2").await;
    for _ in 0..3 {
        class.ask(4, "resign\nforget\nforget\njoin").await;
    }
    class.ask(4, "name Eve").await;
    class.order("withdraw Eve void").await;
    assert_eq!(team_sizes(&class.standings("").await), [2, 2]);
    class.order("enter Eve").await;
    assert_eq!(team_sizes(&class.standings("").await), [3, 2]);
}
