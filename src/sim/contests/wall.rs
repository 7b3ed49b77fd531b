//! What the host can put on the projectors, and what comes there by itself.

use serde_json::json;

use super::*;
use crate::sim::heard;

impl Class {
    async fn wall(&mut self) -> Value {
        self.world.pass(2).await;
        self.hosts_event("projector", "scoreboard").await
    }
}

#[tokio::test(start_paused = true)]
async fn a_finish_is_shown_before_its_round_is_over() {
    let mut class = Class::start(QUICK, 2, "derby").await;
    class.world.pass(3).await;
    class.ask(ANN, "resign").await;
    let rows = &class.wall().await["contest"]["players"];
    assert_eq!(rows[0]["finish"]["points"], 0);
    assert_eq!(rows[0]["finish"]["seconds"].as_f64().map(f64::round), Some(3.0));
    assert!(rows[1]["finish"].is_null());
    assert!(class.order("standings").await.contains("not found"));
}

#[tokio::test(start_paused = true)]
async fn a_final_result_stays_until_the_host_moves_on_and_can_be_put_back() {
    let mut class = Class::start(QUICK, 2, "league ttt 2").await;
    class.play_round().await;
    let recent =
        json!([{ "players": ["Bob", "Ann"], "winner": 0, "draw": false, "forfeit": false }]);
    assert_eq!(class.wall().await["contest"]["recent"], recent);
    class.order("withdraw Ann").await;
    class.world.pass(900).await;
    assert_eq!(class.wall().await["contest"]["state"], "over");
    class.hosts_event("show off", "done").await;
    assert!(class.wall().await["contest"].is_null());

    class.hosts_event("contest derby", "contest").await;
    assert_eq!(class.hosts_event("show contest 9", "refused").await["reason"], "no_such_contest");
    class.hosts_event("show contest 1", "done").await;
    assert_eq!(class.hosts_event("status", "status").await["showing"], 1);
    class.hosts_event("rename Bob Rob", "done").await;
    assert_eq!(class.wall().await["contest"]["players"][0]["name"], "Rob");
    class.hosts_event("show off", "done").await;
    assert_eq!(class.wall().await["contest"]["id"], 2);
}

#[tokio::test(start_paused = true)]
async fn a_stored_contest_stays_on_the_wall_through_a_failed_read() {
    let mut class = Class::start(QUICK, 2, "league ttt 1").await;
    class.play_round().await;
    class.world.pass(5).await;
    class.hosts_event("contest derby", "contest").await;
    class.hosts_event("show contest 1", "done").await;
    class.world.worker.db().execute_batch("ALTER TABLE entrants RENAME TO hidden").unwrap();
    class.world.pass(5).await;
    class.world.worker.db().execute_batch("ALTER TABLE hidden RENAME TO entrants").unwrap();
    assert_eq!(class.wall().await["contest"]["id"], 1);
}

#[tokio::test(start_paused = true)]
async fn an_announcement_is_up_for_two_minutes() {
    let mut class = Class::new("", 0).await;
    class.order("announce Five more minutes").await;
    assert_eq!(class.wall().await["announcement"], "Five more minutes");
    class.world.pass(120).await;
    assert!(class.wall().await["announcement"].is_null());
}

#[tokio::test(start_paused = true)]
async fn the_lower_half_can_be_hidden() {
    let mut class = Class::start(QUICK, 4, "swiss ttt 1").await;
    let pairs = class.play_round().await;
    heard(&class.order("show half").await, "The projectors hide the lower half");
    assert_eq!(class.wall().await["shown_rows"], 2);
    let mut projector = class.world.connect(9, ROOMY_PIPE);
    let text = class.world.ask(&mut projector, "projector").await;
    for pair in pairs {
        assert!(text.contains(NAMES[pair[0]]), "{text}");
        not_heard(&text, NAMES[pair[1]]);
    }
    class.order("show all").await;
    assert!(class.wall().await["shown_rows"].is_null());
}
