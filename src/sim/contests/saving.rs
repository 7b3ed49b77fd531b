//! Standings and the disk.

use super::*;
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn an_ending_is_not_shown_until_the_standings_have_it() {
    let mut class = Class::start(QUICK, 2, "league ttt 1").await;
    class.text(BOB);
    class.world.disk_hangs = true;
    class.ask(ANN, "resign").await;
    let game = class.world.jobs.try_recv().unwrap();
    class.world.worker.work([game]);
    class.world.settle().await;
    assert_eq!(class.text(BOB), "");
    class.world.disk_hangs = false;
    class.world.settle().await;
    heard(&class.text(BOB), "You win");
}

#[tokio::test(start_paused = true)]
async fn a_disk_that_fails_or_hangs_stops_no_contest_and_the_standings_catch_up() {
    for hangs in [false, true] {
        let mut class = Class::start(QUICK, 2, "league ttt 3").await;
        class.world.disk_hangs = hangs;
        class.world.worker.set_failing(!hangs);
        class.ask(ANN, "resign").await;
        class.world.pass(4).await;
        heard(&class.text(BOB), "You win");
        heard(&class.ask(BOB, "standings").await, "These standings were not saved");
        class.world.disk_hangs = false;
        class.world.worker.set_failing(false);
        class.world.pass(11).await;
        not_heard(&class.ask(BOB, "standings").await, "not saved");
        heard(&class.ask(BOB, "contests").await, "#1 ");
    }
}

#[tokio::test(start_paused = true)]
async fn stored_standings_are_those_that_were_shown() {
    for contest in ["derby 9 same", "arena ttt", "league ttt", "knockout ttt"] {
        let mut class = Class::start(QUICK, 5, contest).await;
        for pupil in (0..5).cycle().take(12) {
            class.ask(pupil, "resign").await;
        }
        class.ask(CAT, "withdraw").await;
        class.order("stop").await;
        let shown = class.standings("").await;
        class.order("contest league race\nstart all\nstop").await;
        assert_eq!(class.standings("1").await, shown);
    }
}

#[tokio::test(start_paused = true)]
async fn without_a_store_the_standings_last_until_the_next_contest() {
    let mut class = Class::in_world(World::without_store(), 2).await;
    class.order("contest knockout ttt\nstart all\nwithdraw Ann").await;
    class.world.pass(6).await;
    assert_eq!(class.table().await, "1 Bob 1, 2 Ann 0");
    class.order("contest league race\nstart all\nstop").await;
    heard(&class.ask(ANN, "standings 1").await, "! No contest has that number");
    heard(&class.ask(ANN, "contests").await, "! This server keeps no records");
}
