//! Who is let in, and who may be the host.

use super::{HOST_KEY, ROOMY_PIPE, World, heard};
use crate::model::HostKey;

#[tokio::test(start_paused = true)]
async fn the_host_is_told_of_the_first_stranger_and_of_what_would_let_them_in() {
    for (settings, why, remedy) in [
        (
            "",
            "not on a local network.",
            "list the networks in server.allow, or start with --public.",
        ),
        (
            "server.allow = ['10.0.0.0/8']",
            "not in server.allow.",
            "add its network there, or start with --public.",
        ),
    ] {
        let mut world = World::new(settings, 1);
        let (mut host, mut ann) = (world.host().await, world.join("Ann").await);
        for address in [[203, 0, 113, 5], [203, 0, 113, 6]] {
            let mut stranger = world.connect_from(address.into(), ROOMY_PIPE);
            heard(&world.ask(&mut stranger, "who").await, "! Your network is not allowed");
        }
        let told = host.text();
        assert_eq!(heard(&told, "Turned away 203.0.113.5: "), why);
        assert_eq!(heard(&told, "To let it in, "), remedy);
        assert!(!told.contains("113.6") && ann.text().is_empty());
        heard(&world.ask(&mut host, "status").await, "Turned away 203.0.113.5");
    }
}

#[tokio::test(start_paused = true)]
async fn a_public_server_lets_anyone_in() {
    let mut config: crate::Config = "server.allow = ['10.0.0.0/8']".parse().unwrap();
    config.set_public();
    let mut world = World::build(config, 1, true, HostKey::chosen(HOST_KEY));
    for address in ["203.0.113.5", "2001:db8::1"] {
        let mut stranger = world.connect_from(address.parse().unwrap(), ROOMY_PIPE);
        heard(&world.ask(&mut stranger, "").await, "Your name is");
    }
}

#[tokio::test(start_paused = true)]
async fn an_invitation_lasts_two_minutes_and_only_a_host_can_make_one() {
    let mut world = World::new("", 1);
    let (mut host, mut phone) = (world.host().await, world.join("Phone").await);
    for line in ["invite host", "pass", "lock"] {
        heard(&world.ask(&mut phone, line).await, "! Only the host");
    }
    for (wait, answer) in [(120, "! That is not the host key"), (118, "You are the host")] {
        let key = heard(&world.ask(&mut host, "초대 방장").await, "Host invitation: ").to_owned();
        world.pass(wait).await;
        heard(&world.ask(&mut phone, &format!("host {key}")).await, answer);
    }
    heard(&world.ask(&mut phone, "lock").await, "You are no longer the host");
    heard(&world.ask(&mut phone, "status").await, "! Only the host");
    heard(&world.ask(&mut host, "status").await, "Players:");
}

#[tokio::test(start_paused = true)]
async fn a_neighbour_who_guesses_at_the_key_does_not_lock_out_a_pass() {
    let mut world = World::new("", 1);
    let mut host = world.host().await;
    let pass = heard(&world.ask(&mut host, "pass").await, "Host pass: ").to_owned();
    let mut pest = world.join("Pest").await;
    world.ask(&mut pest, &["host guess"; 31].join("\n")).await;
    let mut panel = world.join("Panel").await;
    heard(&world.ask(&mut panel, &format!("host {HOST_KEY}")).await, "! Too many wrong tries");
    heard(&world.ask(&mut panel, &format!("host {pass}")).await, "You are the host");
}

#[tokio::test(start_paused = true)]
async fn the_invitation_from_start_up_works_once_and_only_on_this_computer() {
    let mut world = World::new("telnet.probe = false", 1);
    let unlock = format!("host {}", world.ways_in.borrow().own_invitation);
    for (device, answer) in
        [(7, "! That is not"), (250, "You are the host"), (250, "! That is not")]
    {
        let mut peer = world.connect(device, ROOMY_PIPE);
        heard(&world.ask(&mut peer, &unlock).await, answer);
    }
}
