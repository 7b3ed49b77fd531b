//! Fair shares: one player uses up all that they can, and a classmate at the same address plays on.

use std::time::Duration;

use tokio::time::sleep;

use super::limits::met;
use super::{HOST_KEY, Peer, ROOMY_PIPE, World, heard};

/// A visit from the classmate's address that sends `lines` and then drops. Returns what it heard.
async fn visit(world: &mut World, lines: &str) -> String {
    let mut pest = world.connect(1, ROOMY_PIPE);
    let answer = world.ask(&mut pest, lines).await;
    drop(pest);
    world.settle().await;
    answer
}

#[tokio::test(start_paused = true)]
async fn reconnecting_buys_no_more_chat_and_a_classmate_keeps_hers() {
    let mut world = World::new("", 1);
    let (mut ann, _bob) = (world.join("Ann").await, world.join_from(2, "Bob").await);
    for _ in 0..50 {
        visit(&mut world, &["tell ann hey"; 30].join("\n")).await;
    }
    // An allowance for each of the two connections, and five more.
    assert_eq!(ann.text().matches("hey").count(), 7 * 30);
    heard(&visit(&mut world, "say hey").await, "! Too much has come from your address");
    heard(&world.ask(&mut ann, "say I can still talk").await, "[Ann] I can");
    heard(&visit(&mut world, "name Late\nchallenge bob").await, "You challenged Bob");
    world.pass(60).await;
    assert!(visit(&mut world, "say hey").await.contains("] hey"));
}

#[tokio::test(start_paused = true)]
async fn a_class_at_one_address_has_everyones_whole_allowance() {
    let mut world = World::new("", 1);
    let mut class = Vec::from_iter((0..30).map(|_| world.connect(1, ROOMY_PIPE)));
    for pupil in &mut class {
        assert!(!world.ask(pupil, &["say hi"; 30].join("\n")).await.contains("\n! "));
    }
}

#[tokio::test(start_paused = true)]
async fn chat_is_left_out_for_a_reader_who_is_behind_and_one_line_says_how_much() {
    let mut world = World::new("limits = { chat_per_minute = 0, output_bytes = 2048 }", 1);
    let (mut ann, mut bob) = (world.connect(1, 1000), world.join("Bob").await);
    world.ask(&mut ann, "name Ann\nttt").await;
    world.ask(&mut bob, "ttt").await;
    let mut senders = [(); 3].map(|()| world.connect(2, ROOMY_PIPE));
    let burst = vec![format!("tell ann {}", "x".repeat(1000)); 100].join("\n") + "\n";
    senders.iter_mut().for_each(|sender| sender.send(burst.as_bytes()));
    world.pass(20).await;
    heard(&world.ask(&mut bob, "say hello?").await, "[Bob]");
    let mut text = world.ask(&mut ann, "5").await;
    for _ in 0..100 {
        world.settle().await;
        text += &ann.text();
    }
    let count = heard(&text, "Chat was left out while your connection was behind: ");
    let skipped: usize = count.strip_suffix(" messages.").unwrap().parse().unwrap();
    assert_eq!(
        (skipped + text.matches(" to you]").count(), text.matches("left out").count()),
        (301, 1)
    );
    heard(&text, "X plays 5");
    heard(&bob.text(), "X plays 5");
}

/// 255 connections that each have a review waiting, with a coach who takes 90 ms over each.
async fn crowd_the_coach(world: &mut World, host: impl Fn(u8) -> u8, then: &str) -> Vec<Peer> {
    world.coach_pace = Duration::from_millis(90);
    let mut pests = Vec::from_iter((0..255).map(|n| world.connect(host(n), ROOMY_PIPE)));
    let script = format!("computer\nresign\nreview\n{then}");
    pests.iter_mut().for_each(|pest| pest.send(script.as_bytes()));
    world.settle().await;
    pests
}

async fn within_200_ms(world: &mut World, peer: &mut Peer, lines: &str) -> String {
    let early = world.ask(peer, lines).await;
    world.run_until(sleep(Duration::from_millis(199))).await;
    early + &peer.text()
}

#[tokio::test(start_paused = true)]
async fn a_hint_and_the_next_move_wait_for_one_review_however_many_are_asked_for() {
    let addresses: [fn(u8) -> u8; 3] = [|_| 1, |_| 2, |n| n];
    for host in addresses {
        let mut world = World::new("games.bot_pause_ms = 0", 1);
        let _pests = crowd_the_coach(&mut world, host, "review\nreview\n").await;
        let mut ann = world.join("Ann").await;
        let answer = within_200_ms(&mut world, &mut ann, "2\nhint\n012").await;
        assert!(answer.contains("Hint: try") && answer.contains("Inning 2"), "{answer}");
    }
}

#[tokio::test(start_paused = true)]
async fn work_for_those_who_hang_up_is_dropped_and_a_script_alone_is_still_answered() {
    let mut world = World::new("games.bot_pause_ms = 0", 1);
    let mut pests = crowd_the_coach(&mut world, |_| 1, "quit\n").await;
    pests.iter_mut().for_each(Peer::end_input);
    let mut ann = world.join("Ann").await;
    heard(&within_200_ms(&mut world, &mut ann, "2\nresign\nreview").await, "Review");
    world.pass(30).await;
    assert!(world.questions_answered < 15, "{}", world.questions_answered);
    heard(&pests[254].text(), "! The coach is busy");

    let mut script = world.connect(1, ROOMY_PIPE);
    script.send(b"2\nhint\n");
    script.end_input();
    world.pass(1).await;
    heard(&script.text(), "Hint: try");
}

#[tokio::test(start_paused = true)]
async fn a_right_code_works_at_once_and_only_the_guesser_is_slowed() {
    let mut world = World::new("", 1);
    let (mut ann, mut guesser) = (world.join("Ann").await, world.join("Pest").await);
    let resume = format!("resume {}", world.code(&mut ann).await);
    let answers = world.ask(&mut guesser, &["resume 00000-00000"; 100].join("\n")).await;
    assert_eq!(answers.matches("! Nobody has that code").count(), 30);
    let mut classmate = world.connect(1, ROOMY_PIPE);
    heard(&world.ask(&mut classmate, &resume).await, "Your name is Ann");
    heard(&world.ask(&mut classmate, &format!("host {HOST_KEY}")).await, "You are the host");
    world.pass(11).await;
    assert_eq!(guesser.text().matches("! Nobody has that code").count(), 5);
    assert_eq!(met(&mut world, "wrong_codes").await, 5);
}

#[tokio::test(start_paused = true)]
async fn wrong_host_keys_lock_out_whoever_sent_one_or_came_after_they_began() {
    let mut world = World::new("", 1);
    let [mut teacher, mut pest] = [world.join("Boss").await, world.join("Pest").await];
    let right = format!("host {HOST_KEY}");
    world.ask(&mut pest, "host wrong").await;
    let mut second = world.join("Second").await;
    world.ask(&mut pest, &["host wrong"; 29].join("\n")).await;
    for locked_out in [&mut pest, &mut second] {
        heard(&world.ask(locked_out, &right).await, "! Too many wrong tries");
    }
    heard(&world.ask(&mut teacher, &right).await, "You are the host");
    assert_eq!(met(&mut world, "wrong_keys").await, 2);
    world.pass(60).await;
    heard(&world.ask(&mut second, &right).await, "You are the host");
}

#[tokio::test(start_paused = true)]
async fn dropped_solo_games_and_deserted_ones_give_way_to_a_classmates() {
    let mut world = World::new("", 1);
    let ((ann, mut bob), mut boss) = (world.pair("ttt").await, world.host().await);
    let mut cat = world.join("Cat").await;
    let resume = format!("resume {}", world.code(&mut cat).await);
    world.ask(&mut cat, "baseball").await;
    drop(cat);
    for _ in 0..300 {
        visit(&mut world, "baseball").await;
    }
    heard(&world.ask(&mut boss, "status").await, "Players: 3 connected, 256 dropped");
    heard(&visit(&mut world, &resume).await, "Inning 1");
    for _ in 0..150 {
        let mut partner = world.connect(1, ROOMY_PIPE);
        world.ask(&mut partner, "race").await;
        visit(&mut world, "race").await;
    }
    drop(ann);
    for _ in 0..20 {
        visit(&mut world, "baseball").await;
    }
    let told = bob.text();
    assert!(told.contains("The seat is held") && !told.contains("You win"), "{told}");
}

#[tokio::test(start_paused = true)]
async fn seats_and_accounts_that_were_given_back_no_longer_count() {
    let mut world = World::new("limits.connections_per_address = 3", 1);
    let (mut ann, mut bob) = world.pair("ttt").await;
    let resume = format!("resume {}", world.code(&mut ann).await);
    for _ in 0..20 {
        heard(&visit(&mut world, "register\nforget\nforget").await, "Registered");
        drop(ann);
        world.settle().await;
        assert!(bob.text().contains("The seat is held"));
        ann = world.connect(1, ROOMY_PIPE);
        world.ask(&mut ann, &resume).await;
    }
    heard(&world.ask(&mut ann, "register").await, "Registered");
}

#[tokio::test(start_paused = true)]
async fn endless_lines_are_read_at_2_mib_a_second_in_all_and_a_move_does_not_wait_for_them() {
    let mut world = World::new("", 1);
    let (mut ann, _bob) = world.pair("ttt").await;
    let mut pests = [(); 3].map(|()| world.connect(1, 4 << 20));
    pests.iter_mut().for_each(|pest| pest.send(&[&[b'x'; 3 << 19][..], b"\n"].concat()));
    world.run_until(sleep(Duration::from_millis(1900))).await;
    heard(&world.ask(&mut ann, "5").await, "X plays 5");
    assert!(pests.iter_mut().all(|pest| !pest.text().contains("too long")));
    world.pass(2).await;
    assert!(pests.iter_mut().all(|pest| pest.text().contains("too long")));
}

#[tokio::test(start_paused = true)]
async fn long_lists_take_turns_at_an_address_and_the_hosts_never_waits() {
    let mut world = World::new("", 1);
    let (mut pest, mut boss) = (world.join("Pest").await, world.host().await);
    let mut text = world.ask(&mut pest, &["who all"; 100].join("\n")).await;
    heard(&world.ask(&mut boss, "who all").await, "Players here");
    world.pass(1).await;
    text += &pest.text();
    assert_eq!(text.matches("Players here").count(), 26);
}

#[tokio::test(start_paused = true)]
async fn one_address_cannot_use_up_the_accounts_or_the_held_seats() {
    let mut world = World::new("limits = { connections = 8, connections_per_address = 2 }", 1);
    let mut classmate = world.join_from(2, "Cat").await;
    for visit in 0..20 {
        let mut pest = world.connect(2, ROOMY_PIPE);
        let answer = world.ask(&mut pest, "register\nbaseball").await;
        heard(&answer, if visit < 8 { "Registered" } else { "! Too many names" });
        drop(pest);
        world.settle().await;
    }
    heard(&world.ask(&mut classmate, "register").await, "Registered");
    let (mut ann, mut bob) = world.pair("ttt").await;
    heard(&world.ask(&mut ann, "register").await, "Registered");
    drop(ann);
    world.settle().await;
    assert!(bob.text().contains("The seat is held"));
}
