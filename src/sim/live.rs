//! What a page needs of the protocol: moves that are only moves, a heartbeat, clocks, and the
//! events that come only to a live connection.

use serde_json::{Value, json};

use super::{Peer, World, heard};

pub fn events(text: &str) -> Vec<Value> {
    let lines = text.lines().filter(|line| line.starts_with('{'));
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The last event of that kind.
#[track_caller]
pub fn event(text: &str, kind: &str) -> Value {
    let found = events(text).into_iter().rfind(|event| event["event"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in:\n{text}"))
}

async fn program(world: &mut World, name: &str) -> Peer {
    let mut peer = world.join(name).await;
    world.ask(&mut peer, "json").await;
    peer
}

#[tokio::test(start_paused = true)]
async fn a_move_that_comes_after_its_game_starts_no_other() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = world.pair("1").await;
    heard(&world.ask(&mut ann, "move 2 2").await, "X plays 5");
    heard(&world.ask(&mut bob, "move resign").await, "! That is not a move");
    world.ask(&mut ann, "resign").await;
    heard(&world.ask(&mut bob, "move 2").await, "! You are not playing");
}

#[tokio::test(start_paused = true)]
async fn a_ping_is_answered_but_is_no_sign_of_life_and_breaks_no_confirmation() {
    let mut world = World::new("limits.idle_seconds = 10", 1);
    let mut ann = world.join("Ann").await;
    heard(&world.ask(&mut ann, "forget\nping\nforget").await, "Your record is deleted");
    world.pass(8).await;
    heard(&world.ask(&mut ann, "ping").await, "Yes, dugout is here");
    world.pass(3).await;
    heard(&ann.text(), "! You were idle");
}

#[tokio::test(start_paused = true)]
async fn a_position_comes_with_the_time_that_each_seat_has_left() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = (live(&mut world, "Ann").await, live(&mut world, "Bob").await);
    let mut cat = live(&mut world, "Cat").await;
    world.ask(&mut ann, "1").await;
    assert_eq!(event(&world.ask(&mut bob, "1").await, "clocks")["seconds"], json!([120, null]));
    assert_eq!(event(&world.ask(&mut ann, "5").await, "clocks")["seconds"], json!([null, 120]));
    world.pass(20).await;
    drop(bob);
    world.pass(15).await;
    let seen = event(&world.ask(&mut cat, "watch Ann").await, "clocks");
    assert_eq!(seen["seconds"], json!([null, 100]));
    assert!(!kinds(&world.ask(&mut cat, "leave\n2").await).contains(&"clocks".into()));
    assert!(
        !kinds(&world.ask(&mut cat, "resign\nlive off\nwatch Ann").await)
            .contains(&"clocks".into())
    );
}

pub async fn live(world: &mut World, name: &str) -> Peer {
    let mut peer = program(world, name).await;
    world.ask(&mut peer, "live on").await;
    peer
}

fn kinds(text: &str) -> Vec<String> {
    events(text).iter().map(|event| event["event"].as_str().unwrap().into()).collect()
}

#[tokio::test(start_paused = true)]
async fn each_line_of_a_live_program_is_handled_once_after_all_that_it_caused() {
    let mut world = World::new("", 1);
    let mut ann = world.join("Ann").await;
    heard(&world.ask(&mut ann, "live on").await, "! That is for programs");
    let told =
        world.ask(&mut ann, "json\nlive on\nping\n\ndance\n2\n123\nresign\nlive off\nwho").await;
    let expected = "hello player_status live lobby handled here handled handled refused handled \
                    code player_status start handled move handled end player_status handled live who";
    assert_eq!(kinds(&told).join(" "), expected);
}

#[tokio::test(start_paused = true)]
async fn the_lobby_is_sent_when_it_has_changed_and_only_to_the_live_who_have_no_seat() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = (live(&mut world, "Ann").await, live(&mut world, "Bob").await);
    let (mut cat, mut dan) = (live(&mut world, "Cat").await, program(&mut world, "Dan").await);
    world.ask(&mut bob, "2").await;
    world.ask(&mut dan, "name Dee\nname Dan\n1").await;
    let _ = (ann.text(), cat.text());
    world.pass(3).await;
    for told in [ann.text(), cat.text()] {
        assert_eq!(kinds(&told), ["lobby"]);
        let lobby = event(&told, "lobby");
        assert_eq!((&lobby["total"], &lobby["waiting"]), (&json!(4), &json!({"tictactoe": "Dan"})));
        assert_eq!(
            lobby["games"],
            json!([{"game": "baseball", "players": ["Bob"], "watchers": 0}])
        );
        assert_eq!(
            lobby["players"][0],
            json!({"name": "Dan", "doing": "waiting", "game": "tictactoe"})
        );
    }
    assert_eq!([bob.text(), dan.text()], ["", ""]);
    world.ask(&mut bob, "resign").await;
    world.pass(1).await;
    assert_eq!(event(&bob.text(), "lobby")["in_play"], 0);
}

#[tokio::test(start_paused = true)]
async fn others_cannot_get_a_live_client_dropped_while_it_is_behind() {
    let mut world = World::new("limits.output_bytes = 300", 1);
    let (mut slow, mut pest) = (world.connect(1, 1024), world.join("Pest").await);
    world.ask(&mut slow, "json\nlive on").await;
    for _ in 0..30 {
        for line in ["1", "cancel"] {
            world.ask(&mut pest, line).await;
            world.pass(1).await;
        }
    }
    world.ask(&mut pest, "name Last").await;
    world.pass(1).await;
    let mut told = String::new();
    for _ in 0..3 {
        told += &slow.text();
        world.settle().await;
    }
    let last = told.lines().last().unwrap();
    assert_eq!(event(last, "lobby")["players"][0]["name"], "Last");
}

#[tokio::test(start_paused = true)]
async fn a_profile_says_what_a_player_may_do_and_follows_a_resume() {
    let mut world = World::new("server.motd = 'Room 3'", 1);
    let (mut host, mut ann) = (world.host().await, world.join("Ann").await);
    let code = world.code(&mut ann).await;
    world.ask(&mut ann, "register\nignore Boss").await;
    world.ask(&mut host, "mute Ann\nnames off\njson").await;
    let row = &event(&world.ask(&mut host, "who all").await, "who")["players"][0];
    assert_eq!((&row["muted"], &row["registered"]), (&json!(true), &json!(true)));
    let mut page = world.connect(2, 4096);
    let told = world.ask(&mut page, &format!("json\nlive on\nresume {code}")).await;
    let profile = json!({
        "event": "live", "on": true, "registered": true, "muted": true, "name_locked": false,
        "ignoring": ["Boss"], "chat": true, "names": false, "store": true, "motd": ["Room 3"],
        "player": 2, "named": true, "pupil": false,
    });
    assert_eq!(event(&told, "live"), profile);
}

#[tokio::test(start_paused = true)]
async fn a_live_entrant_gets_its_progress_and_a_live_projector_the_bracket() {
    let mut world = World::new("", 1);
    let mut host = world.host().await;
    let (mut ann, mut bob) = (live(&mut world, "Ann").await, program(&mut world, "Bob").await);
    let mut screen = live(&mut world, "Screen").await;
    world.ask(&mut screen, "projector").await;
    world.ask(&mut host, "contest derby 2\nstart all").await;
    let waiting = event(&ann.text(), "progress");
    assert_eq!((&waiting["next"], &waiting["seconds"]), (&json!("break"), &json!(5)));
    world.pass(6).await;
    let playing = event(&ann.text(), "progress");
    assert_eq!((&playing["next"], &playing["total"]), (&json!("playing"), &json!(2)));
    assert!((299..=300).contains(&playing["seconds_left"].as_u64().unwrap()));
    assert_eq!(playing["stage"], json!({"round": 1, "open": true}));
    assert!(!kinds(&bob.text()).contains(&"progress".into()));

    world.ask(&mut host, "stop\ncontest knockout tictactoe\nstart all").await;
    world.pass(2).await;
    let table = &event(&screen.text(), "scoreboard")["contest"];
    assert_eq!(table["bracket"][0][0]["players"], json!(["Ann", "Bob"]));
    assert_eq!(table["stage"], json!({"still_in": 2}));
}

/// Drops a live player, and returns their code.
pub async fn vanish(world: &mut World, mut peer: Peer) -> String {
    let code = event(&world.ask(&mut peer, "code").await, "code")["code"].clone();
    drop(peer);
    world.settle().await;
    code.as_str().unwrap().into()
}

#[tokio::test(start_paused = true)]
async fn a_live_guest_who_drops_is_kept_unseen_for_half_an_hour() {
    let mut world = World::new("limits.idle_seconds = 0", 1);
    let (mut host, mut ann) = (world.host().await, live(&mut world, "Ann").await);
    world.ask(&mut host, "rename Ann Mina\nmute Mina").await;
    world.ask(&mut ann, "2\n123\nresign").await;
    let code = vanish(&mut world, ann).await;
    world.pass(1700).await;
    heard(&world.ask(&mut host, "who").await, "Players here: 1");

    let mut back = live(&mut world, "New").await;
    let told = world.ask(&mut back, &format!("resume {code}\nstats\nreview")).await;
    assert_eq!(event(&told, "name")["name"], "Mina");
    assert_eq!(event(&told, "live")["muted"], true);
    assert_eq!(event(&told, "stats")["records"]["baseball"]["lost"], 1);
    assert_eq!(event(&told, "review")["moves"][0]["move"], "123");

    vanish(&mut world, back).await;
    world.pass(1801).await;
    heard(&world.ask(&mut host, &format!("resume {code}")).await, "! Nobody has that code");
}

#[tokio::test(start_paused = true)]
async fn an_absent_guest_keeps_the_name_but_gives_way_to_a_kick_and_newer_absentees_and_quit_is_final()
 {
    let mut world = World::new("limits.connections_per_address = 2", 1);
    let mut host = world.host().await;
    let mut codes = Vec::new();
    for name in ["Ann", "Bob", "Cat"] {
        let peer = live(&mut world, name).await;
        codes.push(vanish(&mut world, peer).await);
    }
    assert_eq!(world.lobby.player_named("Ann"), None);
    let mut other = live(&mut world, "Dan").await;
    assert_eq!(event(&world.ask(&mut other, "name Bob").await, "refused")["reason"], "name_held");
    heard(&world.ask(&mut host, "kick Cat").await, "Kicked Cat");
    for code in [&codes[0], &codes[2]] {
        let told = world.ask(&mut other, &format!("resume {code}")).await;
        assert_eq!(event(&told, "refused")["reason"], "wrong_code");
    }
    let name = event(&world.ask(&mut other, &format!("resume {}", codes[1])).await, "name")["name"]
        .clone();
    assert_eq!(name, "Bob");
    world.ask(&mut other, "quit").await;
    assert_eq!(world.lobby.player_named(name.as_str().unwrap()), None);
}

#[tokio::test(start_paused = true)]
async fn absentees_cannot_fill_an_ignore_list_and_so_escape_it() {
    let mut world = World::new("limits.connections_per_address = 0", 1);
    let (mut ann, mut pest) = (world.join_from(2, "Ann").await, live(&mut world, "Pest").await);
    world.ask(&mut ann, "ignore Pest").await;
    for _ in 0..300 {
        drop(pest);
        world.settle().await;
        pest = world.connect(1, 4096);
        world.ask(&mut pest, "json\nlive on").await;
    }
    world.ask(&mut pest, "say boo").await;
    assert_eq!(ann.text(), "");
}
