//! The host against a troublemaker who leaves, comes back and changes names.

use super::{ROOMY_PIPE, World, heard};

fn world() -> World {
    World::new("telnet.probe = false", 1)
}

#[tokio::test(start_paused = true)]
async fn a_ban_reaches_a_name_of_the_last_ten_minutes_and_may_be_for_some_minutes() {
    let mut world = world();
    let (mut boss, mut troll) = (world.host().await, world.join_from(2, "Troll").await);
    world.ask(&mut troll, "say boo\nname Angel\nquit").await;
    // A storm of visits does not wash the name away.
    for _ in 0..4200 {
        let mut visitor = world.connect(2, ROOMY_PIPE);
        world.ask(&mut visitor, "name Dust").await;
    }
    let mut back = world.join_from(2, "Saint").await;
    heard(&world.ask(&mut boss, "ban troll 0").await, "! Type it like this");
    heard(&world.ask(&mut boss, "ban troll 5").await, "Banned 10.0.0.2 for 5 minutes");
    heard(&back.text(), "! The host has banned");
    world.pass(299).await;
    heard(&world.ask(&mut boss, "status").await, "  10.0.0.2 (1 min left)");
    let mut early = world.connect(2, ROOMY_PIPE);
    heard(&world.ask(&mut early, "").await, "! The host has banned");
    world.pass(1).await;
    let _again = world.join_from(2, "Sorry").await;
    heard(&world.ask(&mut boss, "status").await, "Bans: 0");
    world.pass(300).await;
    heard(&world.ask(&mut boss, "ban angel").await, "! Nobody here has that name");
    heard(&world.ask(&mut boss, "ban 10.0.0.200").await, "! That player has your own address");
    heard(&world.ask(&mut boss, "ban 10.0.0.2").await, "Banned 10.0.0.2.");
}

#[tokio::test(start_paused = true)]
async fn a_mute_an_ignore_and_a_given_name_follow_a_guest_who_is_alone_at_an_address() {
    let mut world = world();
    let (mut boss, mut vic) = (world.host().await, world.join("Vic").await);
    let mut troll = world.join_from(2, "Troll").await;
    world.ask(&mut vic, "ignore troll").await;
    world.ask(&mut boss, "rename troll Tom").await;
    world.ask(&mut troll, "quit").await;
    heard(&world.ask(&mut boss, "mute troll").await, "Muted Troll");
    let mut back = world.connect(2, ROOMY_PIPE);
    heard(&world.ask(&mut back, "say boo").await, "! The host has muted you");
    heard(&world.ask(&mut boss, "unmute tom").await, "Unmuted Tom");
    heard(&world.ask(&mut back, "name Troll").await, "! The host renamed someone at your address");
    assert!(world.ask(&mut back, "say boo").await.contains("] boo"));
    assert_eq!(vic.text(), "");
    // It may be the next pupil at that computer, so the lock ends, registered or not.
    world.ask(&mut back, "register").await;
    world.pass(600).await;
    heard(&world.ask(&mut back, "name Ann").await, "Your name is Ann");
}

#[tokio::test(start_paused = true)]
async fn a_second_account_is_no_way_out_of_a_mute() {
    let mut world = world();
    let (mut boss, mut spare) = (world.host().await, world.join("Spare").await);
    let (code, mut troll) = (world.code(&mut spare).await, world.join("Troll").await);
    world.ask(&mut boss, "mute troll").await;
    heard(
        &world.ask(&mut troll, &format!("resume {code}\nsay boo")).await,
        "! The host has muted you",
    );
}

#[tokio::test(start_paused = true)]
async fn a_mute_does_not_pass_to_someone_else_at_a_shared_address() {
    let mut world = world();
    let (mut boss, _classmate) = (world.host().await, world.join("Classmate").await);
    let mut troll = world.join("Troll").await;
    world.ask(&mut boss, "mute troll").await;
    world.ask(&mut troll, "quit").await;
    let mut next = world.join("Next").await;
    heard(&world.ask(&mut next, "say hi").await, "[Next] hi");
    heard(&world.ask(&mut boss, "ban troll").await, "! That address is shared with 2 more");
}

#[tokio::test(start_paused = true)]
async fn a_muted_player_cannot_talk_through_names_and_has_three_challenges_a_minute() {
    let mut world = world();
    let (mut boss, mut vic) = (world.host().await, world.join("Vic").await);
    let mut troll = world.join_from(2, "Troll").await;
    world.ask(&mut boss, "mute troll").await;
    heard(&world.ask(&mut troll, "name Vic_is_slow").await, "! The host has muted you");
    let pester = ["challenge vic\ncancel"; 5].join("\n");
    heard(&world.ask(&mut troll, &format!("{pester}\nquit")).await, "! While you are muted");
    let mut back = world.connect(2, ROOMY_PIPE);
    world.ask(&mut back, &pester).await;
    let told = vic.text();
    assert!(told.matches("Challenge from").count() == 3 && !told.contains("slow"), "{told}");
    world.pass(60).await;
    heard(&world.ask(&mut back, "challenge vic").await, "You challenged");
}

#[tokio::test(start_paused = true)]
async fn a_rename_reaches_a_player_who_resumes_as_themselves_at_that_moment() {
    let mut world = World::new("", 1);
    let ((mut ann, _bob), mut host) = (world.pair("ttt").await, world.host().await);
    let code = world.code(&mut ann).await;
    host.send(b"rename Bob Robert\n");
    // Both lines are in the lobby's inbox before it takes either.
    ann.send(format!("resume {code}\n").as_bytes());
    tokio::task::yield_now().await;
    world.settle().await;
    heard(&ann.text(), "The host has renamed a player in this game, who is now Robert");
}

/// The store does one job at a time here, as if the server could be killed after any of them.
#[tokio::test(start_paused = true)]
async fn a_change_is_confirmed_only_when_the_store_has_all_of_it() {
    let mut world = world();
    let mut peers = [world.host().await, world.join("Ann").await, world.join("Troll").await];
    world.ask(&mut peers[1], "ignore Troll").await;
    world.disk_hangs = true;
    for (who, line, answer) in [
        (1, "register", "Registered"),
        (1, "ignore Troll", "You hear Troll again"),
        (0, "rename Ann Mina", "Renamed Ann"),
        (0, "rename Troll Kim", "Renamed Troll"),
    ] {
        let mut text = world.ask(&mut peers[who], line).await;
        while let Ok(job) = world.jobs.try_recv() {
            assert!(!text.contains(answer), "{line} is confirmed too soon");
            world.worker.work([job]);
            world.settle().await;
            text += &peers[who].text();
        }
        heard(&text, answer);
    }
}
