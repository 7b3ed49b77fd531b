//! What only a knockout does: seeds, level matches and the bracket.

use super::*;
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn the_best_rated_has_the_bye_and_whoever_is_out_may_play_others() {
    let mut class = Class::new(QUICK, 3).await;
    for (pupil, line) in [(CAT, "1"), (ANN, "1"), (CAT, "5"), (ANN, "1\nresign")] {
        class.ask(pupil, line).await;
    }
    class.order("contest knockout ttt 1\nstart all").await;
    heard(&class.text(BOB), "You play X against Ann");
    let text = class.ask(ANN, "resign\n2").await;
    heard(&text, "Your match against Bob ended 0:2, and you are out");
    heard(&text, "You have no games left");
    heard(&text, "Inning 1");
    let text = class.order("standings").await.replace('\r', "");
    let bracket = "
- Cat -----+
           +- Cat ----+
- (bye) ---+          |
                      +- ?
- Bob 2 ---+          |
           +- Bob ----+
- Ann 0 ---+
";
    assert!(text.contains(bracket), "{text}");
    heard(&class.order("reader on\nstandings").await, "- Bob 2:0 Ann, won by Bob");
    class.ask(CAT, "resign").await;
    assert_eq!(class.table().await, "1 Bob 2, 2 Cat 1, 3 Ann 0");
}

#[tokio::test(start_paused = true)]
async fn a_level_match_gets_two_more_games_and_then_goes_to_whoever_thought_less() {
    let mut class = Class::start(QUICK, 2, "knockout ttt").await;
    for game in 0..4 {
        let turns = [ANN, BOB].into_iter().cycle().skip(game);
        for (pupil, cell) in turns.zip("1 2 3 5 4 6 8 7 9".split(' ')) {
            class.world.pass(if pupil == ANN { 2 } else { 1 }).await;
            class.ask(pupil, cell).await;
        }
    }
    heard(&class.text(ANN), "The final was level");
    let standings = class.standings("").await;
    assert_eq!(standings["bracket"][0][0]["points"], serde_json::json!([4, 4]));
    assert_eq!(class.table().await, "1 Bob 1, 2 Ann 0");
}
