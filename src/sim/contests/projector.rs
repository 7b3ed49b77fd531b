//! The projector, and what an entrant's screen shows.

use super::*;
use crate::sim::terminal::Terminal;
use crate::sim::{HOST_KEY, heard};

#[tokio::test(start_paused = true)]
async fn a_projector_is_no_player_and_never_idles_out() {
    let mut class = Class::new("limits.idle_seconds = 30", 2).await;
    heard(&class.ask(BOB, "projector").await, "To play: telnet 192.168.0.12 2323");
    for line in ["1", "join", "say hi", "watch Ann", "name Beamer", "123"] {
        heard(&class.ask(BOB, line).await, "! This terminal is a projector");
    }
    let text = class.ask(ANN, "say hello\nwho\nchallenge Bob").await;
    heard(&text, "Players here: 2");
    heard(&text, "! Nobody here has that name");
    not_heard(&text, "Bob");
    class.order("contest derby\nstart all").await;
    assert_eq!(class.table().await, "1 Ann 0");
    heard(&class.ask(ANN, "projector").await, "! You are in the contest");

    class.world.pass(100).await;
    not_heard(&class.text(BOB), "hello");
    // In line mode the clock alone prints nothing.
    class.world.pass(20).await;
    assert_eq!(class.text(BOB), "");
    heard(&class.ask(BOB, "leave\n2").await, "Inning 1");

    class.ask(BOB, "resign\nprojector").await;
    class.host = class.world.host().await;
    heard(&class.order("status").await, "Projectors: Bob");
    heard(&class.order("kick Bob").await, "Kicked Bob");
}

#[tokio::test(start_paused = true)]
async fn a_projector_that_is_not_read_is_kept_and_then_gets_the_latest() {
    let mut class = Class::start("limits.output_bytes = 8192", 2, "arena ttt 60").await;
    let mut slow = class.world.connect(3, 64);
    slow.send(b"json\nprojector\n");
    class.world.pass(1000).await;
    let mut text = String::new();
    for _ in 0..300 {
        text += &slow.text();
        class.world.settle().await;
    }
    let latest = events(&text).pop().unwrap();
    assert!(latest["contest"]["seconds_left"].as_u64().unwrap() < 2610, "{latest}");
    assert!(text.len() < 8192 && !slow.closed);
}

#[tokio::test(start_paused = true)]
async fn a_derby_looks_right_to_a_pupil_and_on_the_projector() {
    for (lang, size) in [("en", (80, 24)), ("ko", (80, 24)), ("en", (40, 12))] {
        let (mut class, mut album) = (Class::new("", 3).await, String::new());
        let lines = |more| format!("lang {lang}\r{more}\r");
        let mut wall = Terminal::new(&mut class.world, size, &lines("projector")).await;
        let mut mina = Terminal::new(&mut class.world, size, &lines("name 민아")).await;
        class.order("contest derby 2").await;
        mina.press(&mut class.world, "join\r").await;
        class.world.pass(2).await;
        wall.shoot(&mut class.world, "", &mut album).await;

        class.order("start all").await;
        class.world.pass(6).await;
        mina.shoot(&mut class.world, "123\r456\r", &mut album).await;
        for pupil in [ANN, BOB] {
            class.hunt(pupil).await;
        }
        mina.shoot(&mut class.world, "resign\r", &mut album).await;
        class.hunt(CAT).await;
        mina.shoot(&mut class.world, "", &mut album).await;
        class.world.pass(6).await;
        class.hunt(ANN).await;
        class.world.pass(2).await;
        wall.shoot(&mut class.world, "", &mut album).await;

        class.order("next").await;
        class.world.pass(2).await;
        mina.shoot(&mut class.world, "standings\r", &mut album).await;
        wall.shoot(&mut class.world, "", &mut album).await;
        class.ask(ANN, "2").await;
        class.hunt(ANN).await;
        class.world.pass(180).await;
        wall.shoot(&mut class.world, "", &mut album).await;
        insta::assert_snapshot!(format!("derby_{lang}_{}x{}", size.0, size.1), album);
    }
}

#[tokio::test(start_paused = true)]
async fn the_scoreboard_fits_any_window_and_a_usual_one_has_the_whole_class() {
    for contest in ["derby", "arena ttt", "knockout ttt"] {
        let mut class = Class::new(QUICK, 0).await;
        let mut crowd = Vec::new();
        for number in 10..50 {
            let name = if number % 7 == 0 { "아주아주긴이름" } else { "P" };
            crowd.push(class.world.join(&format!("{name}{number}")).await);
        }
        class.order(&format!("contest {contest}\nstart all")).await;
        for peer in &mut crowd {
            class.world.ask(peer, "resign").await;
        }
        class.world.pass(2).await;
        for (columns, rows) in [(32, 10), (50, 14), (80, 24), (120, 30), (200, 80)] {
            let mut wall = Terminal::new(&mut class.world, (columns, rows), "projector\r").await;
            let screen = wall.press(&mut class.world, "").await;
            assert!(
                screen.starts_with("To play: telnet") && screen.ends_with("\nprojector>"),
                "{screen}"
            );
            assert_eq!(screen.lines().count(), usize::from(rows));
            if columns >= 80 && contest != "knockout ttt" {
                assert_eq!(screen.matches("아주").count(), 2 * 6, "{screen}");
                assert_eq!(screen.matches(". P").count(), 34, "{screen}");
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn an_address_has_32_projectors_and_a_host_can_always_have_one() {
    let (mut class, mut walls) = (Class::new("", 1).await, Vec::new());
    for _ in 0..32 {
        let mut wall = class.world.connect(1, ROOMY_PIPE);
        heard(&class.world.ask(&mut wall, "projector").await, "To play");
        walls.push(wall);
    }
    heard(&class.ask(ANN, "projector").await, "! Too many projectors");
    heard(&class.ask(ANN, &format!("host {HOST_KEY}\nprojector")).await, "To play");
}
