//! Standings and the disk.

use super::*;
use crate::sim::heard;

#[tokio::test(start_paused = true)]
async fn an_ending_is_not_shown_until_the_standings_have_it() {
    let mut class = Class::start(QUICK, 2, "league ttt 1").await;
    class.text(BOB);
    class.world.disk_hangs = true;
    class.ask(ANN, "resign").await;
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
        class.world.pass(2).await;
        heard(&class.ask(BOB, "history").await, "#1 ");
        not_heard(&class.ask(BOB, "standings").await, "not saved");
        heard(&class.ask(BOB, "contests").await, "#1 ");
    }
}

#[tokio::test(start_paused = true)]
async fn a_final_table_that_could_not_be_saved_is_saved_later_and_the_wall_says_so_until_then() {
    for hangs in [false, true] {
        let mut class = Class::start(QUICK, 2, "league ttt 1").await;
        let mut wall = class.world.connect(9, ROOMY_PIPE);
        class.world.ask(&mut wall, "json\nprojector").await;
        let mut is_unsaved = || events(&wall.text()).pop().map(|board| board["unsaved"] == true);
        class.world.disk_hangs = hangs;
        class.world.worker.set_failing(!hangs);
        class.ask(ANN, "resign").await;
        class.world.pass(6).await;
        assert_eq!(is_unsaved(), Some(true));
        let shown = class.standings("").await;
        assert_eq!([&shown["final"], &shown["unsaved"]], [true, true]);

        class.world.disk_hangs = false;
        class.world.worker.set_failing(false);
        class.world.pass(2).await;
        assert_eq!(is_unsaved(), Some(false));
        assert_eq!(class.standings("").await["unsaved"], false);
        class.order("contest league race\nstart all\nstop").await;
        let stored = class.standings("1").await;
        assert_eq!([&stored["state"], &stored["players"]], [&shown["state"], &shown["players"]]);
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
