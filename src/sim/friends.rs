//! "Invite a friend", when one of the two is not there yet, is busy, or never comes.

use super::live::{event, live, vanish};
use super::{Peer, World, heard};

fn world() -> World {
    World::new("telnet.probe = false\nlimits.idle_seconds = 0", 1)
}

/// The line with which a friend follows that page's link.
async fn invite(world: &mut World, inviter: &mut Peer, game: &str) -> String {
    let made = event(&world.ask(inviter, &format!("invite {game}")).await, "friend_link");
    let key = made["key"].as_str().unwrap();
    assert_eq!(made["link"], format!("http://192.168.0.12:8023/?friend={key}"));
    format!("friend {key}")
}

#[tokio::test(start_paused = true)]
async fn a_link_that_is_pasted_at_a_terminal_leads_to_a_challenge_and_a_game() {
    let mut world = world();
    let (mut ann, mut bob) = (world.join("Ann").await, world.join("Bob").await);
    let link = format!("http:{}", heard(&world.ask(&mut ann, "invite race 4").await, "http:"));
    heard(&world.ask(&mut ann, &format!("friend {link}")).await, "! That is your own invitation");
    heard(&world.ask(&mut bob, "friend ABCDE-FGHJK").await, "! That invitation has ended");
    world.ask(&mut ann, "name Anna").await;
    for pasted in [&link, link.split_once('=').unwrap().1] {
        heard(&world.ask(&mut bob, pasted).await, "Anna has invited you to ");
    }
    world.pass(1).await;
    heard(&bob.text(), "Challenge from Anna");
    assert!(world.ask(&mut bob, "accept").await.contains("4 secret digits"));
    world.ask(&mut bob, "resign").await;
    world.pass(120).await;
    assert!(!bob.text().contains("Challenge from"));
}

#[tokio::test(start_paused = true)]
async fn the_challenge_waits_for_a_phone_that_is_in_its_messenger_and_comes_again_if_cut_off() {
    let mut world = world();
    let mut ann = live(&mut world, "Ann").await;
    let follow = invite(&mut world, &mut ann, "ultimate").await;
    let mut code = vanish(&mut world, ann).await;
    let mut bob = live(&mut world, "Bob").await;
    assert_eq!(event(&world.ask(&mut bob, &follow).await, "player_status")["friend"], "Ann");
    for _ in 0..2 {
        world.pass(600).await;
        assert!(!bob.text().contains("received"));
        let mut ann = live(&mut world, "New").await;
        world.ask(&mut ann, &format!("resume {code}")).await;
        world.pass(1).await;
        let challenge = event(&bob.text(), "challenge");
        assert!(challenge["state"] == "received" && challenge["game"] == "ultimate", "{challenge}");
        code = vanish(&mut world, ann).await;
    }
    world.pass(600).await;
    bob.text();
    world.pass(1300).await;
    let told = bob.text();
    assert_eq!(event(&told, "challenge")["state"], "off");
    assert!(event(&told, "player_status")["friend"].is_null());
    assert_eq!(
        event(&world.ask(&mut bob, &follow).await, "refused")["reason"],
        "no_such_invitation"
    );
}

#[tokio::test(start_paused = true)]
async fn the_challenge_waits_for_a_game_to_end_and_a_no_is_final() {
    for (is_inviter, no) in [(false, "decline"), (true, "cancel")] {
        let mut world = world();
        let (mut ann, mut bob) = (live(&mut world, "Ann").await, live(&mut world, "Bob").await);
        let follow = invite(&mut world, &mut ann, "").await;
        world.ask(&mut ann, "baseball").await;
        world.ask(&mut bob, &follow).await;
        world.pass(30).await;
        assert!(!bob.text().contains(r#""event":"challenge""#));
        world.ask(&mut ann, "resign").await;
        world.pass(1).await;
        assert_eq!(event(&bob.text(), "challenge")["state"], "received");
        world.ask(if is_inviter { &mut ann } else { &mut bob }, no).await;
        world.pass(120).await;
        assert!(!bob.text().contains("received"));
    }
}

#[tokio::test(start_paused = true)]
async fn a_link_brings_no_challenge_to_someone_who_is_ignored_or_has_stopped_waiting() {
    let mut world = world();
    let mut ann = live(&mut world, "Ann").await;
    let follow = invite(&mut world, &mut ann, "").await;
    let (mut bob, mut cat) = (live(&mut world, "Bob").await, live(&mut world, "Cat").await);
    world.ask(&mut ann, "ignore Bob").await;
    world.ask(&mut bob, &follow).await;
    world.ask(&mut cat, &format!("{follow}\ncancel")).await;
    world.pass(5).await;
    assert!(!ann.text().contains(r#""event":"challenge""#));
}

#[tokio::test(start_paused = true)]
async fn either_may_say_who_they_are_after_the_link_was_made_or_followed() {
    let mut world = world();
    let mut codes = Vec::new();
    for name in ["Ann", "Bob"] {
        let page = live(&mut world, name).await;
        codes.push(vanish(&mut world, page).await);
    }
    let (mut ann, mut bob) = (live(&mut world, "One").await, live(&mut world, "Two").await);
    let follow = invite(&mut world, &mut ann, "").await;
    world.ask(&mut bob, &follow).await;
    world.pass(1).await;
    world.ask(&mut ann, &format!("resume {}", codes[0])).await;
    world.pass(1).await;
    world.ask(&mut bob, &format!("resume {}", codes[1])).await;
    world.pass(1).await;
    let start = event(&world.ask(&mut bob, "accept").await, "start");
    assert_eq!(start["players"], serde_json::json!(["Ann", "Bob"]));
}
