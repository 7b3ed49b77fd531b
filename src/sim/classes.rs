//! Classes over hours, and while the disk fails or hangs.

use serde_json::{Value, json};

use super::live::{event, events};
use super::{Peer, World, heard};

const HOUR: u64 = 3600;

/// A server whose open class is Red, with Mina and Jun, and its host in JSON.
async fn lesson() -> (World, Peer) {
    let mut world = World::new("telnet.probe = false\nlimits.idle_seconds = 0", 1);
    let mut host = world.host().await;
    world.ask(&mut host, "json\nclass Red\nenrol Mina\nenrol Jun").await;
    (world, host)
}

/// A new connection that has sent those lines, and what it was told.
async fn visit(world: &mut World, lines: &str) -> (Peer, String) {
    let mut peer = world.connect(1, super::ROOMY_PIPE);
    world.settle().await;
    peer.text();
    let told = world.ask(&mut peer, lines).await;
    (peer, told)
}

async fn pupil(world: &mut World, name: &str) -> Peer {
    let (peer, told) = visit(world, &format!("iam {name}")).await;
    heard(&told, &format!("Your name is {name}"));
    peer
}

/// The name that a code gives, if it works.
async fn name_by(world: &mut World, code: &str) -> Option<String> {
    let (_, told) = visit(world, &format!("resume {code}")).await;
    let name = told.lines().find_map(|line| line.strip_prefix("Your name is "));
    name.map(|name| name.trim_end_matches('.').into())
}

async fn is_open(world: &mut World, host: &mut Peer) -> bool {
    event(&world.ask(host, "classes").await, "classes")["classes"][0]["open"] == true
}

async fn recode(world: &mut World, host: &mut Peer, name: &str) -> String {
    let done = event(&world.ask(host, &format!("recode {name}")).await, "done");
    done["code"].as_str().unwrap().into()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Trouble {
    Fails,
    Hangs,
}

fn set_trouble(world: &mut World, trouble: Option<Trouble>) {
    world.worker.set_failing(trouble == Some(Trouble::Fails));
    world.disk_hangs = trouble == Some(Trouble::Hangs);
}

/// Waits for longer than an answer waits for the disk.
async fn ask_patiently(world: &mut World, peer: &mut Peer, line: &str) -> String {
    let at_once = world.ask(peer, line).await;
    world.pass(2).await;
    at_once + &peer.text()
}

#[tokio::test(start_paused = true)]
async fn a_class_closes_two_hours_after_its_last_pupil_left_whoever_else_is_here() {
    let (mut world, mut host) = lesson().await;
    let _guest = world.join("Gecko").await;
    let mut mina = pupil(&mut world, "Mina").await;
    let code = world.code(&mut mina).await;
    world.pass(3 * HOUR).await;
    assert!(is_open(&mut world, &mut host).await);

    drop(mina);
    world.pass(2 * HOUR - 5).await;
    assert!(is_open(&mut world, &mut host).await);
    world.pass(10).await;
    assert!(!is_open(&mut world, &mut host).await);
    assert_eq!(name_by(&mut world, &code).await, None);

    world.restart(2);
    assert_eq!(name_by(&mut world, &code).await, None);
}

#[tokio::test(start_paused = true)]
async fn a_class_that_was_left_open_is_closed_at_a_start_two_hours_later() {
    for (seconds_off, stays_open) in [(2 * HOUR - 600, true), (2 * HOUR, false)] {
        let (mut world, _host) = lesson().await;
        let mut mina = pupil(&mut world, "Mina").await;
        let code = world.code(&mut mina).await;
        // Paused time does not move the wall clock, so the lesson is made older instead.
        let age = format!("UPDATE lesson SET last_seen = last_seen - {seconds_off}");
        world.worker.db().execute(&age, []).unwrap();
        world.restart(2);
        assert_eq!(name_by(&mut world, &code).await.is_some(), stays_open);
    }
}

#[tokio::test(start_paused = true)]
async fn enrolments_and_claims_hold_at_once_on_a_bad_disk_and_are_saved_when_it_mends() {
    for trouble in [Trouble::Fails, Trouble::Hangs] {
        let (mut world, mut host) = lesson().await;
        let mut impostor = pupil(&mut world, "Mina").await;
        let old_code = world.code(&mut impostor).await;
        set_trouble(&mut world, Some(trouble));

        let done = event(&ask_patiently(&mut world, &mut host, "enrol Sora").await, "done");
        assert!(done["target"] == "Sora" && done["saved"] == false, "{trouble:?}: {done}");
        let mut sora = pupil(&mut world, "Sora").await;
        world.pass(2).await;
        let soras_code = world.code(&mut sora).await;

        let (mut mina, _) = visit(&mut world, "iam Mina").await;
        ask_patiently(&mut world, &mut host, "admit Mina").await;
        heard(&mina.text(), "Your name is Mina");
        let minas_code = world.code(&mut mina).await;
        assert_eq!(name_by(&mut world, &old_code).await, None);

        let mut jun = pupil(&mut world, "Jun").await;
        world.pass(2).await;
        let denied_code = world.code(&mut jun).await;
        let done = event(&ask_patiently(&mut world, &mut host, "deny Jun").await, "done");
        assert_eq!(done["saved"], false);
        assert_eq!(name_by(&mut world, &denied_code).await, None);

        set_trouble(&mut world, None);
        world.pass(1).await;
        world.restart(2);
        assert_eq!(name_by(&mut world, &soras_code).await.unwrap(), "Sora");
        assert_eq!(name_by(&mut world, &minas_code).await.unwrap(), "Mina");
        assert_eq!(name_by(&mut world, &old_code).await, None);
        assert_eq!(name_by(&mut world, &denied_code).await, None);
        pupil(&mut world, "Jun").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_deletion_that_the_disk_refuses_changes_nothing_then_or_later() {
    let (mut world, mut host) = lesson().await;
    let mut mina = pupil(&mut world, "Mina").await;
    let code = world.code(&mut mina).await;
    world.worker.set_failing(true);
    event(&world.ask(&mut host, "class delete Red\nclass delete Red").await, "refused");
    world.worker.set_failing(false);
    world.pass(5).await;
    assert!(is_open(&mut world, &mut host).await && world.store_mentions("Mina"));
    assert_eq!(name_by(&mut world, &code).await.unwrap(), "Mina");
    pupil(&mut world, "Jun").await;

    event(&world.ask(&mut host, "class delete Red\nclass delete Red").await, "done");
    assert!(!world.store_mentions("Mina") && !world.store_mentions("Red"));
}

#[tokio::test(start_paused = true)]
async fn a_deletion_waits_for_a_disk_that_hangs_and_nobody_joins_the_class_meanwhile() {
    let (mut world, mut host) = lesson().await;
    let mut mina = pupil(&mut world, "Mina").await;
    let code = world.code(&mut mina).await;
    world.disk_hangs = true;
    world.ask(&mut mina, "baseball\n123\nresign").await;
    let told = ask_patiently(&mut world, &mut host, "class delete Red\nclass delete Red").await;
    assert!(!told.contains(r#""done""#), "{told}");
    let (_guest, told) = visit(&mut world, "iam Jun").await;
    heard(&told, "! ");
    let (_other_host, told) =
        visit(&mut world, &format!("host {}\nenrol Sora", super::HOST_KEY)).await;
    heard(&told, "! ");

    world.disk_hangs = false;
    world.pass(1).await;
    event(&host.text(), "done");
    assert_eq!(name_by(&mut world, &code).await, None);
    for name in ["Red", "Mina", "Jun", "Sora"] {
        assert!(!world.store_mentions(name), "{name}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_game_that_ends_just_as_its_class_is_deleted_stores_no_name() {
    // The last move comes a little later each time, until it is too late to count.
    for turns in 0..12 {
        let (mut world, mut host) = lesson().await;
        let mut mina = pupil(&mut world, "Mina").await;
        world.ask(&mut mina, "baseball\n123").await;
        world.ask(&mut host, "class delete Red").await;
        host.send(b"class delete Red\n");
        for _ in 0..turns {
            world.run_until(tokio::task::yield_now()).await;
        }
        mina.send(b"resign\n");
        world.pass(1).await;
        assert!(!world.store_mentions("Mina"), "after {turns} turns");
    }
}

#[tokio::test(start_paused = true)]
async fn a_contest_that_outlasts_a_deleted_class_stores_no_name_of_it() {
    let contests = ["derby 1", "league tictactoe 1"];
    for (contest, disk_hangs) in contests.into_iter().flat_map(|one| [(one, false), (one, true)]) {
        let (mut world, mut host) = lesson().await;
        let code = recode(&mut world, &mut host, "Mina").await;
        world.ask(&mut host, "class off").await;
        let (mut mina, _) = visit(&mut world, &format!("resume {code}")).await;
        let _guest = world.join("Gecko").await;
        world.ask(&mut host, &format!("contest {contest}\nstart all")).await;
        world.pass(10).await;
        world.ask(&mut mina, "move 123").await;
        world.disk_hangs = disk_hangs;
        world.ask(&mut host, "class delete Red\nclass delete Red").await;
        world.ask(&mut mina, "resign").await;
        world.disk_hangs = false;
        world.pass(600).await;
        assert!(world.store_mentions("Gecko") && !world.store_mentions("Mina"), "{contest}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_deletion_takes_a_name_off_a_guests_games_in_whatever_case_they_typed_it() {
    let (mut world, mut host) = lesson().await;
    let mut guest = world.join("sora").await;
    world.ask(&mut guest, "baseball\n123\nresign\nquit").await;
    world.ask(&mut host, "enrol Sora\nclass delete Red\nclass delete Red").await;
    assert!(!world.store_mentions("Sora"));
}

#[tokio::test(start_paused = true)]
async fn whoever_the_host_puts_out_cannot_come_back_by_a_lasting_code() {
    for answer in ["admit Mina", "deny Mina Mina"] {
        let (mut world, mut host) = lesson().await;
        let _impostor = pupil(&mut world, "Mina").await;
        let code = recode(&mut world, &mut host, "Mina").await;
        let _mina = visit(&mut world, "iam Mina").await;
        event(&world.ask(&mut host, answer).await, "done");
        assert_eq!(name_by(&mut world, &code).await, None, "{answer}");
        world.restart(2);
        assert_eq!(name_by(&mut world, &code).await, None, "{answer}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_lasting_code_that_nobody_came_by_outlasts_claims_and_the_hosts_answers() {
    for answer in ["classes", "admit Mina", "deny Mina Mina"] {
        let (mut world, mut host) = lesson().await;
        let code = recode(&mut world, &mut host, "Mina").await;
        let _first = pupil(&mut world, "Mina").await;
        let _second = visit(&mut world, "iam Mina").await;
        assert!(!world.ask(&mut host, &format!("{answer}\nclass off")).await.contains("refused"));
        assert_eq!(name_by(&mut world, &code).await.unwrap(), "Mina", "{answer}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_closed_classs_pupil_is_not_named_among_those_whom_someone_ignores() {
    let (mut world, mut host) = lesson().await;
    let (mut guest, told) = visit(&mut world, "json\nignore Mina\nlive on").await;
    assert_eq!(event(&told, "live")["ignoring"][0], "Mina");
    world.ask(&mut host, "class off").await;
    assert!(!world.ask(&mut guest, "live on").await.contains("Mina"));
}

#[tokio::test(start_paused = true)]
async fn the_opponent_of_a_false_pupil_is_no_longer_offered_a_rematch() {
    let (mut world, mut host) = lesson().await;
    let mut impostor = pupil(&mut world, "Mina").await;
    let (mut opponent, _) = visit(&mut world, "json\nlive on\nttt").await;
    world.ask(&mut impostor, "ttt\nresign").await;
    let offers_rematch =
        |told: &str| event(told, "player_status")["can"].to_string().contains("again");
    assert!(offers_rematch(&opponent.text()));
    world.ask(&mut host, "deny Mina").await;
    assert!(!offers_rematch(&opponent.text()));
}

#[tokio::test(start_paused = true)]
async fn a_crowd_that_is_told_in_steps_hears_of_each_class_in_order() {
    let (mut world, mut host) = lesson().await;
    let mut pages = Vec::new();
    for _ in 0..30 {
        let (page, _) = visit(&mut world, "json\nlive on").await;
        pages.push(page);
    }
    world.ask(&mut host, "class Blue\nclass Green").await;
    for page in &mut pages {
        let told = page.text();
        let news = events(&told).into_iter().filter(|event| event["event"] == "class");
        let names = Value::from_iter(news.map(|event| event["name"].clone()));
        assert_eq!(names, json!([null, "Blue", null, "Green"]));
        assert_eq!(event(&told, "player_status")["lesson"]["class"], "Green");
    }
}

#[tokio::test(start_paused = true)]
async fn a_closed_classs_pupil_who_has_left_a_contest_is_listed_only_to_hosts() {
    let (mut world, mut host) = lesson().await;
    let code = recode(&mut world, &mut host, "Mina").await;
    world.ask(&mut host, "class off").await;
    let (mut mina, _) = visit(&mut world, &format!("resume {code}")).await;
    let mut guest = world.join("Gecko").await;
    world.ask(&mut host, "contest derby\nstart all").await;
    world.ask(&mut mina, "quit").await;
    assert!(event(&world.ask(&mut host, "who").await, "who").to_string().contains("Mina"));
    assert!(!event(&world.ask(&mut guest, "json\nwho").await, "who").to_string().contains("Mina"));
}
