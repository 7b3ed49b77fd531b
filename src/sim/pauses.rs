//! The host's `pause`.

use super::terminal::Terminal;
use super::{HOST_KEY, ROOMY_PIPE, World, heard};

#[tokio::test(start_paused = true)]
async fn a_pause_stops_every_clock_and_refuses_moves_and_new_games() {
    let mut world = World::new("", 1);
    let ((mut ann, mut bob), mut boss) = (world.pair("ttt").await, world.host().await);
    let [mut cat, mut dan] = [world.join("Cat").await, world.join("Dan").await];
    let mut eve = world.join("Eve").await;
    world.ask(&mut cat, "challenge dan").await;
    world.ask(&mut eve, "baseball").await;
    let code = world.code(&mut eve).await;
    drop(eve);
    world.pass(40).await;
    heard(&world.ask(&mut ann, "pause").await, "! Only the host");
    heard(&world.ask(&mut boss, "unpause").await, "! The games are not paused");
    heard(&world.ask(&mut boss, "pause Eyes up").await, "Paused: Eyes up");
    heard(&bob.text(), "Paused: Eyes up");
    heard(&world.ask(&mut ann, "5").await, "! The games are paused");
    for line in ["1", "baseball", "accept", "challenge cat", "again"] {
        heard(&world.ask(&mut dan, line).await, "! The games are paused");
    }
    let mut late = world.connect(2, ROOMY_PIPE);
    heard(&world.ask(&mut late, "say hi").await, "Paused: Eyes up");
    heard(&cat.text(), "[");

    world.pass(2000).await;
    assert_eq!([ann.text(), bob.text(), cat.text()], ["", "", ""]);
    heard(&world.ask(&mut boss, "status").await, "The games are paused");
    heard(&world.ask(&mut boss, "unpause").await, "Play on");
    heard(&world.ask(&mut late, &format!("resume {code}")).await, "Inning 1");
    world.pass(19).await;
    assert!(!cat.text().contains("lapsed"));
    world.pass(1).await;
    assert!(cat.text().contains("lapsed"));
    world.pass(59).await;
    assert!(!bob.text().contains("You win"));
    world.pass(1).await;
    heard(&bob.text(), "You win! Time ran out");
}

#[tokio::test(start_paused = true)]
async fn a_programs_moves_wait_for_unpause_and_keep_their_order() {
    let mut world = World::new("", 1);
    let mut bot = world.join("Bot").await;
    world.ask(&mut bot, &format!("host {HOST_KEY}\nbaseball\npause")).await;
    let greeting = world.ask(&mut bot, "json").await;
    heard(&greeting, r#"{"event":"paused","on":true,"text":null,"cause":"host","seconds":null}"#);
    let waiting = world.ask(&mut bot, "012\nwho").await;
    assert!(waiting.starts_with(r#"{"event":"who""#) && waiting.lines().count() == 1, "{waiting}");
    assert!(world.ask(&mut bot, "unpause").await.contains(r#""guess":"012""#));

    assert!(!world.ask(&mut bot, "pause\n013\n014\nresign").await.contains("refused"));
    world.pass(100).await;
    assert_eq!(bot.text(), "");
    let mut boss = world.host().await;
    world.ask(&mut boss, "unpause").await;
    let text = bot.text();
    let events = Vec::from_iter(text.lines().map(|line| line.split('"').nth(3).unwrap()));
    assert_eq!(events, ["paused", "move", "move", "end"]);
    let own = world.ask(&mut bot, "2\npause\n012\n013\nunpause").await;
    assert!(own.contains(r#""guess":"013""#), "{own}");
}

#[tokio::test(start_paused = true)]
async fn the_computer_waits_out_a_pause_and_its_opponent_can_end_it() {
    let mut world = World::new("", 1);
    let (mut ann, mut boss) = (world.join("Ann").await, world.host().await);
    world.ask(&mut ann, "computer").await;
    world.ask(&mut boss, "pause").await;
    world.pass(10).await;
    assert!(!ann.text().contains("X plays"));
    heard(&world.ask(&mut ann, &format!("host {HOST_KEY}\nunpause")).await, "X plays");
}

#[tokio::test(start_paused = true)]
async fn on_a_screen_the_banner_stays_by_the_prompt_until_the_games_go_on() {
    let mut world = World::new("", 1);
    let mut player = Terminal::new(&mut world, (40, 12), "2\r").await;
    let mut idler = Terminal::new(&mut world, (80, 24), "").await;
    let mut boss = world.host().await;
    world.ask(&mut boss, "pause Eyes up").await;
    let by_the_prompt = |screen: &str| screen.lines().nth_back(1).unwrap().to_owned();
    for terminal in [&mut player, &mut idler] {
        let screen = terminal.press(&mut world, "who\rhelp\rcode\r").await;
        assert!(by_the_prompt(&screen).starts_with("Paused: Eyes up"), "{screen}");
        assert!(screen.lines().next().unwrap().contains("Paused"), "{screen}");
    }
    world.ask(&mut boss, &format!("pause {}", "long ".repeat(100))).await;
    assert!(player.press(&mut world, "").await.contains("4 ...\n 0   1   2"));
    world.ask(&mut boss, "pause\nunpause").await;
    let screen = idler.press(&mut world, "").await;
    assert!(screen.contains("\nPlay on! The clocks are running again.\n"), "{screen}");
    assert!(
        by_the_prompt(&screen).starts_with("Type 1-7") && screen.ends_with("lobby>"),
        "{screen}"
    );
}
