//! A line of chat reaches those whom it was written for, or nobody.

use serde_json::Value;

use super::terminal::Terminal;
use super::{Peer, World, heard};

/// Mina at a terminal that echoes, and Bob and Cat, all in the lobby.
async fn three() -> (World, Terminal, Peer, Peer) {
    let mut world = World::new("", 1);
    let mina = Terminal::new(&mut world, (80, 24), "name Mina\r").await;
    let (bob, cat) = (world.join("Bob").await, world.join("Cat").await);
    (world, mina, bob, cat)
}

#[tokio::test(start_paused = true)]
async fn a_line_begun_in_a_game_goes_to_that_game_though_it_has_ended() {
    let (mut world, mut mina, mut bob, mut cat) = three().await;
    world.ask(&mut bob, "1").await;
    mina.press(&mut world, "1\r").await;
    mina.press(&mut world, "say just betw").await;
    world.ask(&mut bob, "resign").await;
    assert!(mina.press(&mut world, "een us\r").await.contains("[Mina] just between us"));
    heard(&bob.text(), "[Mina] just between us");
    assert_eq!(cat.text(), "");
    mina.press(&mut world, "say hello all\r").await;
    heard(&cat.text(), "[Mina] hello all");
}

#[tokio::test(start_paused = true)]
async fn a_line_begun_in_the_lobby_goes_there_unless_it_is_rubbed_out_and_begun_again() {
    for (keys, is_for_lobby) in [(["", "lo\r"], true), (["\x15", "say hello\r"], false)] {
        let (mut world, mut mina, mut bob, mut cat) = three().await;
        mina.press(&mut world, "1\r").await;
        mina.press(&mut world, "say hel").await;
        world.ask(&mut bob, "1").await;
        mina.press(&mut world, keys[0]).await;
        assert_eq!(mina.press(&mut world, keys[1]).await.matches("[Mina] hello").count(), 1);
        assert_eq!(cat.text().contains("[Mina] hello"), is_for_lobby);
        assert_eq!(bob.text().contains("[Mina] hello"), !is_for_lobby);
    }
}

#[tokio::test(start_paused = true)]
async fn sayto_reaches_the_last_games_players_and_watchers_and_no_other_game() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = world.pair("1").await;
    let (mut cat, mut dan) = (world.join("Cat").await, world.join("Dan").await);
    world.ask(&mut cat, "watch ann").await;
    let board = world.ask(&mut ann, "json").await;
    let board: Value = serde_json::from_str(board.lines().last().unwrap()).unwrap();
    let room = &board["room"];
    heard(&world.ask(&mut dan, &format!("sayto {room} psst")).await, "! That was for a game");
    world.ask(&mut bob, "resign\n2").await;
    let echo = world.ask(&mut ann, &format!("sayto {room} gg")).await;
    assert!(echo.contains(&format!(r#""text":"gg","room":{room}"#)), "{echo}");
    heard(&bob.text(), "[Ann] gg");
    heard(&cat.text(), "[Ann] gg");
    assert_eq!(dan.text(), "");
    let late = world.ask(&mut ann, &format!("2\nresign\nsayto {room} gg")).await;
    assert!(late.contains("audience_gone"), "{late}");
    assert!(world.ask(&mut ann, "sayto lobby hi").await.contains(r#""text":"hi","room":null"#));
}
