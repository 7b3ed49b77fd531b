//! A Swiss, from the host's line to the final standings.

use std::collections::BTreeSet;

use super::*;
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn five_play_three_rounds_with_a_bye_in_each() {
    let mut class = Class::new("", 5).await;
    heard(&class.order("contest swiss ttt").await, "Contest open: a swiss of tic-tac-toe, enough");
    heard(&class.order("start all").await, "The contest begins: a swiss of tic-tac-toe, 3 rounds");
    let mut met = BTreeSet::new();
    for round in 1..=3 {
        class.world.pass(6).await;
        assert_eq!(class.standings("").await["stage"]["round"], round);
        let pairs = class.play_round().await;
        assert_eq!(pairs.len(), 2);
        assert!(pairs.into_iter().all(|pair| met.insert(BTreeSet::from_iter(pair))));
    }
    let standings = class.standings("").await;
    assert_eq!(standings["state"], "over");
    let rows = standings["players"].as_array().unwrap();
    assert_eq!(rows.iter().map(|row| row["points"].as_u64().unwrap()).sum::<u64>(), 18);
    let told_of_bye = (0..5).filter(|&pupil| class.text(pupil).contains("You have the bye"));
    assert_eq!(told_of_bye.count(), 3);
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_is_drawn_in_the_next_round() {
    let mut class = Class::new(QUICK, 4).await;
    class.order("contest swiss ttt 2").await;
    for pupil in [ANN, BOB, CAT] {
        class.ask(pupil, "join").await;
    }
    class.order("start").await;
    heard(&class.ask(3, "join").await, "You play again when the next round begins");
    assert_eq!(class.play_round().await.len(), 1);
    assert_eq!(class.play_round().await.len(), 2);
    assert_eq!(class.standings("").await["state"], "over");
}

#[tokio::test(start_paused = true)]
async fn a_win_that_is_struck_out_counts_for_nothing_in_the_next_draw() {
    for struck in 0..3 {
        let mut class = Class::start(QUICK, 6, "swiss ttt 2 manual").await;
        let mut pairs = class.play_round().await;
        let loser = pairs.remove(struck)[1];
        class.order(&format!("withdraw {} void", NAMES[loser])).await;
        class.order("next").await;
        let leaders = BTreeSet::from_iter(pairs.iter().map(|pair| pair[0]));
        let drawn = class.play_round().await;
        assert!(drawn.into_iter().any(|pair| BTreeSet::from_iter(pair) == leaders), "{struck}");
    }
}
