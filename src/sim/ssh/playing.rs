//! What a client that behaves gets.

use crate::sim::{HOST_KEY, World, heard};

#[tokio::test(start_paused = true)]
async fn without_a_terminal_it_gets_what_nc_gets_whatever_its_locale() {
    let lines = "name Ann\nhelp\n2\n012\nboard\njson\nresign\nquit\n";
    let mut world = World::new("telnet.probe = false", 1);
    let mut nc = world.connect(9, 1 << 16);
    let expected = world.ask(&mut nc, lines.trim_end()).await;

    let mut world = World::new("", 1);
    let mut ann = world.ssh().await;
    ann.channel.set_env(true, "LANG", "ko_KR.UTF-8").await.unwrap();
    ann.channel.request_shell(true).await.unwrap();
    assert_eq!(ann.ask(&mut world, lines).await, expected);
    assert!(expected.contains(r#"{"event":"goodbye","reason":"quit"}"#));
    assert_eq!((ann.status, ann.closed, world.ssh_players()), (Some(0), true, 0));
}

#[tokio::test(start_paused = true)]
async fn a_terminal_gets_a_screen_of_its_size_and_of_each_new_size() {
    let mut world = World::new("", 1);
    let (mut ann, mut window) = (world.ssh().await, vt100::Parser::default());
    ann.request_terminal("xterm", 80, 24).await;
    ann.channel.exec(true, "baseball").await.unwrap();
    for (columns, rows) in [(80_u16, 24_u16), (120, 40), (40, 12)] {
        ann.channel.window_change(columns.into(), rows.into(), 0, 0).await.unwrap();
        world.pass(3).await;
        window.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        window.process(&ann.receive(&mut world).await);
        let screen = window.screen();
        let last_row = screen.rows(0, columns).last().unwrap();
        assert!(last_row.starts_with("guess>"), "{}", screen.contents());
        assert!(screen.cell(0, columns - 2).unwrap().inverse(), "the header is not that wide");
    }
    assert_eq!((&*ann.answers, world.ssh_players()), (&[true, true][..], 1));
    // No size that a client can name does harm.
    for size in [0, 1, u32::MAX] {
        ann.channel.window_change(size, size, 0, 0).await.unwrap();
        world.pass(3).await;
    }
    assert!(ann.ask(&mut world, "\x03\x03").await.contains("Goodbye") && ann.status == Some(0));
}

#[tokio::test(start_paused = true)]
async fn a_terminal_in_a_korean_locale_is_greeted_in_korean_and_a_dumb_one_only_echoed() {
    let mut world = World::new("", 1);
    for (locale, charset) in
        [("ko_KR.UTF-8", encoding_rs::UTF_8), ("ko.eucKR", encoding_rs::EUC_KR)]
    {
        let mut ann = world.ssh().await;
        ann.request_terminal("dumb", 0, 0).await;
        // More than russh would queue.
        for n in 0..50 {
            let name = format!("LC_{n}");
            world.see_to(ann.channel.set_env(false, name, "C")).await.unwrap();
        }
        ann.channel.set_env(false, "LANG", locale).await.unwrap();
        ann.channel.request_shell(false).await.unwrap();
        let welcome = ann.receive(&mut world).await;
        assert!(charset.decode(&welcome).0.contains("숫자 야구") && !welcome.contains(&0x1b));
        assert_eq!(ann.ask(&mut world, "wh").await, "wh");
    }
}

#[tokio::test(start_paused = true)]
async fn a_seat_is_held_when_ssh_drops_and_a_command_resumes_it() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = (world.join_by_ssh("Ann").await, world.join("Bob").await);
    let code = heard(&ann.ask(&mut world, "code\n1\n").await, "Your code is ").to_owned();
    world.ask(&mut bob, "1").await;
    drop(ann);
    world.settle().await;
    heard(&bob.text(), "The connection to Ann dropped");

    let (mut ann, mut window) = (world.ssh().await, vt100::Parser::default());
    ann.request_terminal("xterm", 80, 24).await;
    ann.channel.exec(false, format!("resume {code}")).await.unwrap();
    world.pass(1).await;
    window.process(ann.ask(&mut world, "5\r").await.as_bytes());
    heard(&bob.text(), "X plays 5");
    assert!(!window.screen().contents().contains(&code));
}

#[tokio::test(start_paused = true)]
async fn it_can_be_the_host_and_can_be_kicked() {
    let mut world = World::new("", 1);
    let (mut boss, mut pest) = (world.join_by_ssh("Boss").await, world.join_by_ssh("Pest").await);
    let told = boss.ask(&mut world, &format!("host {HOST_KEY}\nwho all\nkick pest\n")).await;
    assert!(told.contains("10.0.0.9") && told.contains("Kicked"), "{told}");
    assert!(pest.text(&mut world).await.contains("host") && pest.closed);
    world.pass(1).await;
    assert!(pest.ssh.is_closed() && !boss.ssh.is_closed());
}

#[tokio::test(start_paused = true)]
async fn a_long_script_is_paced_and_loses_no_line_and_its_end_is_the_end() {
    let mut world = World::new("", 1);
    let ann = world.join_by_ssh("Ann").await;
    let (mut output, input) = ann.channel.split();
    let mut text = Vec::new();
    let send = async {
        input.data(format!("ping{}\n", " ".repeat(60)).repeat(2000).as_bytes()).await.unwrap();
        input.eof().await.unwrap();
    };
    let read = async { tokio::io::copy(&mut output.make_reader(), &mut text).await.unwrap() };
    world.run_until(async { tokio::join!(send, read).0 }).await;
    let text = String::from_utf8(text).unwrap();
    assert_eq!((text.matches("here").count(), text.matches("\n! ").count()), (2000, 1));
}

#[tokio::test(start_paused = true)]
async fn a_silent_watcher_stays_but_an_idler_is_told_and_goes() {
    let mut world = World::new("games.turn_seconds = 0\nlimits.idle_seconds = 1000", 1);
    let (mut waiter, mut idler) = (world.join_by_ssh("Ann").await, world.join_by_ssh("Bob").await);
    waiter.ask(&mut world, "1\n").await;
    world.pass(4000).await;
    heard(&idler.text(&mut world).await, "! You were idle");
    heard(&waiter.ask(&mut world, "who\n").await, "Players here: 1");
}
