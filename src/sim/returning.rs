//! Coming back: whose time runs while a player is away, and what they find on their return.

use super::live::{event, events, live, vanish};
use super::{World, heard};

fn world() -> World {
    World::new("telnet.probe = false\nlimits.idle_seconds = 0", 1)
}

#[tokio::test(start_paused = true)]
async fn grace_runs_only_once_the_opponent_waits_for_the_move() {
    for (game, anns_move) in [("ttt", "5"), ("race", "012")] {
        let mut world = world();
        let (mut ann, bob) = world.pair(game).await;
        drop(bob);
        world.pass(100).await;
        let text = ann.text();
        assert!(text.contains("once their move") && !text.contains("You win"), "{text}");
        let text = world.ask(&mut ann, anns_move).await;
        heard(&text, "The connection to Bob dropped. The seat is held for 60 seconds.");
        world.pass(59).await;
        assert_eq!(ann.text(), "");
        world.pass(1).await;
        heard(&ann.text(), "You win");
    }
}

#[tokio::test(start_paused = true)]
async fn a_pages_solo_game_waits_as_long_as_its_name_however_often_the_phone_locks() {
    let mut world = world();
    let mut ann = live(&mut world, "Ann").await;
    world.ask(&mut ann, "2\n012").await;
    for seconds in [1790].into_iter().chain([1; 70]) {
        let code = vanish(&mut world, ann).await;
        world.pass(seconds).await;
        ann = live(&mut world, "New").await;
        let told = world.ask(&mut ann, &format!("resume {code}")).await;
        assert_eq!(event(&told, "start")["state"]["guesses"][0]["guess"], "012");
    }
    vanish(&mut world, ann).await;
    world.pass(1801).await;
    assert_eq!(world.lobby.games_in_play(), 0);
}

#[tokio::test(start_paused = true)]
async fn two_pages_that_both_drop_lose_no_grace_until_one_is_back_and_waiting() {
    let mut world = world();
    let mut ann = live(&mut world, "Ann").await;
    let mut bob = live(&mut world, "Bob").await;
    world.ask(&mut ann, "1").await;
    world.ask(&mut bob, "1").await;
    let code = vanish(&mut world, bob).await;
    vanish(&mut world, ann).await;
    world.pass(600).await;
    let mut bob = live(&mut world, "New").await;
    let away = event(&world.ask(&mut bob, &format!("resume {code}")).await, "away");
    assert!(away["seconds"] == 60 && away["running"] == true, "{away}");
    world.pass(60).await;
    assert_eq!(event(&bob.text(), "end")["result"], "won");
}

#[tokio::test(start_paused = true)]
async fn whoever_comes_back_is_shown_the_ending_that_they_missed_and_can_review_and_replay_it() {
    for was_noticed in [true, false] {
        let mut world = world();
        let (mut ann, mut bob) = world.pair("ttt").await;
        let code = world.code(&mut bob).await;
        world.ask(&mut ann, "5").await;
        world.ask(&mut bob, "1").await;
        let _dead_link = (!was_noticed).then_some(bob);
        world.settle().await;
        world.ask(&mut ann, "resign").await;
        world.pass(5).await;

        let mut bob = world.join("New").await;
        let text = world.ask(&mut bob, &format!("resume {code}")).await;
        heard(&text, "Your last game is over: tic-tac-toe");
        heard(&text, "You win");
        assert!(!world.ask(&mut bob, "review\nagain").await.contains("! "));
        heard(&world.ask(&mut ann, "again").await, "You play O");
    }
}

#[tokio::test(start_paused = true)]
async fn a_program_is_told_an_ending_once_unless_it_asks_again() {
    let mut world = world();
    let mut ann = live(&mut world, "Ann").await;
    world.ask(&mut ann, "2").await;
    let code = event(&world.ask(&mut ann, "code\n012\nresign").await, "code")["code"].clone();
    let mut back = live(&mut world, "New").await;
    let told = world.ask(&mut back, &format!("resume {}", code.as_str().unwrap())).await;
    assert!(events(&told).iter().all(|event| event["event"] != "end"));
    let end = event(&world.ask(&mut back, "result").await, "end");
    assert!(end["earlier"] == true && end["result"] == "lost", "{end}");
}

#[tokio::test(start_paused = true)]
async fn games_played_before_signing_in_go_to_the_record_even_while_the_disk_fails() {
    for disk_fails in [false, true] {
        let mut world = world();
        let mut ann = world.join("Ann").await;
        world.ask(&mut ann, "register\n2\n012\nresign").await;
        let code = world.code(&mut ann).await;
        world.ask(&mut ann, "quit").await;

        let mut guest = world.join("Gecko").await;
        let mut bob = world.join("Bob").await;
        world.ask(&mut guest, "2\n345\nresign\n1").await;
        world.ask(&mut bob, "1").await;
        world.ask(&mut guest, "5").await;
        world.worker.set_failing(disk_fails);
        world.ask(&mut bob, "1\nresign").await;
        world.ask(&mut guest, &format!("resume {code}")).await;
        world.worker.set_failing(false);
        world.pass(1).await;

        let text = world.ask(&mut guest, "stats\nhistory").await;
        heard(&text, "baseball: 0 won, 2 lost");
        heard(&text, "tictactoe: 1 won, 0 lost, 0 drawn, rating 1662");
        assert_eq!(text.lines().filter(|line| line.starts_with('#')).count(), 3, "{text}");
        let text = world.ask(&mut bob, "history").await;
        assert!(text.contains("Ann") && !text.contains("Gecko"), "{text}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_mute_covers_the_guests_of_its_browser_until_two_minutes_after_its_player_has_left() {
    let mut world = world();
    let mut host = world.host().await;
    let mut tabs = Vec::new();
    for (name, browser) in [("Pest", "a"), ("Second", "a"), ("Known", "a"), ("Other", "b")] {
        let mut tab = world.join(name).await;
        world.ask(&mut tab, &format!("browser {browser}")).await;
        tabs.push(tab);
    }
    world.ask(&mut tabs[2], "register").await;
    world.ask(&mut host, "mute Pest").await;
    world.pass(600).await;
    for (tab, may_talk) in tabs.iter_mut().zip([false, false, true, true]) {
        assert_eq!(world.ask(tab, "say hi").await.contains("! "), !may_talk);
    }

    world.ask(&mut tabs[0], "quit").await;
    let mut next = world.join("Next").await;
    heard(&world.ask(&mut next, "browser a\nbrowser c\nsay hi").await, "! The host has muted");
    world.pass(121).await;
    heard(&world.ask(&mut next, "say hi").await, "[Next] hi");
    heard(&world.ask(&mut tabs[1], "say hi").await, "[Second] hi");
}
