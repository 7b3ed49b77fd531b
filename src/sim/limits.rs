//! The limits that need a clock or a client that does not read.

use super::{HOST_KEY, ROOMY_PIPE, World, heard};

/// How often `status` says that a limit was met.
pub async fn met(world: &mut World, limit: &str) -> u32 {
    let mut host = world.connect(200, ROOMY_PIPE);
    let status = world.ask(&mut host, &format!("host {HOST_KEY}\nstatus")).await;
    heard(&status, &format!("  {limit}: ")).parse().unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_flood_is_told_once_and_read_at_20_lines_a_second_with_none_lost() {
    let mut world = World::new("", 1);
    let mut ann = world.join("Ann").await;
    world.pass(1).await;
    let burst = world.ask(&mut ann, &["code"; 300].join("\n")).await;
    assert_eq!(burst.matches("Your code is").count(), 200);
    assert!(heard(&burst, "! ").contains("limits.lines_per_second"));
    world.pass(2).await;
    assert_eq!(ann.text().matches("Your code is").count(), 40);
    world.pass(3).await;
    let rest = ann.text();
    assert_eq!((rest.matches("Your code is").count(), rest.contains("! ")), (60, false));
    assert_eq!(met(&mut world, "limits.lines_per_second").await, 1);
}

#[tokio::test(start_paused = true)]
async fn chat_challenges_and_renames_share_an_allowance_that_comes_back() {
    let mut world = World::new("limits.chat_per_minute = 4", 1);
    let (mut ann, _bob) = (world.join("Ann").await, world.join("Bob").await);
    assert!(!world.ask(&mut ann, "say a\ntell bob b\nchallenge bob").await.contains("! "));
    assert!(heard(&world.ask(&mut ann, "say c").await, "! ").contains("limits.chat_per_minute"));
    world.pass(60).await;
    heard(&world.ask(&mut ann, "say d").await, "[Ann] d");
    assert_eq!(met(&mut world, "limits.chat_per_minute").await, 1);
}

#[tokio::test(start_paused = true)]
async fn idling_earns_a_warning_and_a_goodbye_but_waiting_and_watching_do_not() {
    let mut world = World::new("games.turn_seconds = 0", 1);
    let [mut idle, mut waiter] = [world.join("Idle").await, world.join("Waiter").await];
    let [mut solo, mut watcher] = [world.join("Solo").await, world.join("Watcher").await];
    world.ask(&mut waiter, "ttt").await;
    world.ask(&mut solo, "baseball").await;
    world.ask(&mut watcher, "watch solo").await;
    world.pass(1740).await;
    assert!(heard(&idle.text(), "! You seem idle").contains("limits.idle_seconds"));
    world.ask(&mut solo, "").await;
    world.pass(60).await;
    heard(&idle.text(), "Goodbye");
    world.pass(1000).await;
    assert_eq!([waiter.text(), watcher.text(), solo.text()], ["", "", ""]);
    assert_eq!((idle.closed, met(&mut world, "limits.idle_seconds").await), (true, 1));
}

#[tokio::test(start_paused = true)]
async fn of_200_watchers_the_one_who_never_reads_is_dropped_and_the_game_goes_on() {
    let mut world = World::new("limits.output_bytes = 2048", 1);
    let (mut ann, mut bob) = world.pair("ttt").await;
    let mut stalled = world.connect(2, 64);
    let mut watchers = Vec::from_iter((1..200).map(|_| world.connect(3, ROOMY_PIPE)));
    watchers.iter_mut().chain([&mut stalled]).for_each(|watcher| watcher.send(b"watch ann\n"));
    world.settle().await;
    assert!(world.ask(&mut ann, "games").await.contains("(200 watching)"));
    for (turn, cell) in "123546879".chars().enumerate() {
        if turn == 8 {
            assert!(world.ask(&mut ann, "games").await.contains("(199 watching)"));
        }
        let (mover, mark) = if turn % 2 == 0 { (&mut ann, 'X') } else { (&mut bob, 'O') };
        let told = format!("{mark} plays {cell}");
        heard(&world.ask(mover, &cell.to_string()).await, &told);
        watchers.iter_mut().for_each(|watcher| _ = heard(&watcher.text(), &told));
    }
    heard(&bob.text(), "Draw");
    assert_eq!(met(&mut world, "limits.output_bytes").await, 1);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_only_provokes_telnet_replies_is_dropped_too() {
    let mut world = World::new("", 1);
    let mut peer = world.connect(1, 4096);
    for _ in 0..100 {
        peer.send(&b"\xff\xfd\x06".repeat(1000));
        world.settle().await;
    }
    assert_eq!(met(&mut world, "limits.output_bytes").await, 1);
}

#[tokio::test(start_paused = true)]
async fn a_full_disk_is_told_and_saving_resumes() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = world.pair("ttt").await;
    world.worker.set_failing(true);
    heard(&world.ask(&mut bob, "resign").await, "This result was not saved");
    heard(&world.ask(&mut ann, "register").await, "! The records are out of reach");
    world.worker.set_failing(false);
    world.ask(&mut ann, "register\nagain").await;
    world.ask(&mut bob, "again\n5").await;
    world.ask(&mut ann, "1").await;
    heard(&world.ask(&mut bob, "resign").await, "Your rating: 1500 -> 1338");
    heard(&world.ask(&mut ann, "stats").await, "tictactoe: 2 won, 0 lost");
}

#[tokio::test(start_paused = true)]
async fn a_thousand_challengers_do_not_overflow_a_mailbox() {
    let mut world = World::new("", 1);
    let mut ann = world.join("Ann").await;
    let mut crowd = Vec::from_iter((0..1100).map(|n| world.connect((n % 100) as u8, ROOMY_PIPE)));
    for challenger in &mut crowd {
        world.ask(challenger, "challenge ann").await;
    }
    heard(&world.ask(&mut ann, "baseball").await, "Inning 1");
}

#[tokio::test(start_paused = true)]
async fn a_crowded_lobby_hears_all_chat_in_one_order_and_a_move_does_not_wait_for_it() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = world.pair("ttt").await;
    let mut crowd = Vec::from_iter((0..200).map(|_| world.connect(2, ROOMY_PIPE)));
    world.settle().await;
    crowd.iter_mut().for_each(|listener| _ = listener.receive());
    crowd[..50].iter_mut().for_each(|speaker| speaker.send(b"say one\nsay two\n"));
    while !crowd[0].text().contains("] one") {
        world.run_until(tokio::task::yield_now()).await;
    }
    ann.send(b"5\n");
    while !bob.text().contains("X plays 5") {
        world.run_until(tokio::task::yield_now()).await;
    }
    assert_eq!(crowd[199].text(), "");
    world.settle().await;
    let chat = |peer: &mut super::Peer| {
        Vec::from_iter(peer.text().lines().filter(|line| line.starts_with('[')).map(String::from))
    };
    let heard = Vec::from_iter(crowd[1..].iter_mut().map(chat));
    assert!(heard.iter().all(|lines| lines.len() == 100 && *lines == heard[0]));
}
