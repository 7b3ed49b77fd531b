//! What a player is offered must be what the lobby would accept, no more and no less.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::terminal::Terminal;
use super::{Peer, World, heard};

const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

/// Each line, with the action that offers it. OTHER is another player's name.
#[rustfmt::skip]
const LINES: &[(&str, &str)] = &[
    ("tictactoe", "play"), ("tictactoe", "play"), ("race4", "play"), ("baseball", "play"),
    ("challenge OTHER duel", "play"), ("challenge OTHER", "play"), ("again", "again"),
    ("again", "again"), ("again", "again"), ("cancel", "cancel"), ("cancel", "cancel"),
    ("accept OFFER", "accept"), ("decline OFFER", "decline"), ("watch OTHER", "watch"),
    ("leave", "leave"), ("hint", "hint"), ("review", "review"), ("join", "join"), ("join", "join"),
    ("withdraw", "withdraw"), ("say hi", "say"), ("name OWN", "name"),
    ("resign", ""), ("resign", ""), ("resign", ""), ("ignore OTHER", ""), ("top", ""),
];

#[rustfmt::skip]
const HOST_LINES: &[&str] = &[
    "contest league ttt 1", "contest derby 1", "start", "start", "next", "stop", "stop", "pause",
    "unpause", "unpause", "unpause", "chat off", "chat on", "chat on", "names off", "names on",
    "mute Ann", "unmute Ann", "withdraw Bob", "rename Cat Cat",
];

/// These are about the argument, or are limits. An offer says nothing of them.
const EXCUSES: [&str; 5] =
    ["player_busy", "not_playing", "already_challenged", "muted", "too_much_chat"];

struct Page {
    peer: Peer,
    status: Value,
}

impl Page {
    async fn open(world: &mut World, name: &str) -> Self {
        let mut page = Self { peer: world.join(name).await, status: Value::Null };
        page.ask(world, "json\nlive on").await;
        page
    }

    /// Takes in what has come, and returns the reason of any refusal.
    fn read(&mut self) -> Option<String> {
        let mut refusal = None;
        for line in self.peer.text().lines().filter(|line| line.starts_with('{')) {
            let event: Value = serde_json::from_str(line).unwrap();
            match event["event"].as_str().unwrap() {
                "player_status" => self.status = event,
                "refused" => refusal = event["reason"].as_str().map(String::from),
                _ => {}
            }
        }
        refusal
    }

    async fn ask(&mut self, world: &mut World, lines: &str) -> Option<String> {
        self.read();
        self.peer.send(format!("{lines}\n").as_bytes());
        world.settle().await;
        self.read()
    }

    fn can(&mut self, action: &str) -> bool {
        self.read();
        self.status["can"].as_array().unwrap().contains(&json!(action))
    }
}

#[tokio::test(start_paused = true)]
async fn a_random_room_is_offered_just_what_would_be_accepted() {
    let mut tried = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let settings = "limits = { chat_per_minute = 0, idle_seconds = 0, lines_per_second = 0 }";
        let mut world = World::new(settings, seed);
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut host = world.host().await;
        let mut pages = Vec::new();
        for name in NAMES {
            pages.push(Page::open(&mut world, name).await);
        }
        for step in 0..600 {
            match rng.random_range(0..40) {
                0..4 => _ = world.ask(&mut host, HOST_LINES.choose(rng).unwrap()).await,
                4 => world.pass(*[6, 61].choose(rng).unwrap()).await,
                _ => {}
            }
            let own = rng.random_range(0..NAMES.len());
            let other = NAMES[(own + rng.random_range(1..NAMES.len())) % NAMES.len()];
            let (line, action) = *LINES.choose(rng).unwrap();
            let page = &mut pages[own];
            let is_offered = page.can(action);
            let offer = match page.status["offers"].as_array().unwrap().choose(rng) {
                Some(offer) if offer["rematch"] == true => format!("{} again", offer["name"]),
                Some(offer) => offer["name"].to_string(),
                None => String::new(),
            };
            let line = line.replace("OFFER", &offer.replace('"', ""));
            let line = line.replace("OTHER", other).replace("OWN", NAMES[own]);
            let refusal = page.ask(&mut world, &line).await;
            let is_excused = |reason: &str| EXCUSES.contains(&reason) && line.contains(other);
            let is_right = match refusal.as_deref() {
                None => is_offered,
                Some(reason) => !is_offered || is_excused(reason),
            };
            assert!(is_right || action.is_empty(), "seed {seed}, step {step}: {line}: {refusal:?}");
            tried.insert((action, is_offered));
        }
    }
    assert_eq!(tried.len(), 2 * 13 + 1, "some action was never tried both ways: {tried:?}");
}

/// Ann and Bob, who have just finished a game.
async fn after_a_game(world: &mut World) -> (Page, Page) {
    let mut ann = Page::open(world, "Ann").await;
    let mut bob = Page::open(world, "Bob").await;
    ann.ask(world, "tictactoe").await;
    bob.ask(world, "tictactoe\nresign").await;
    (ann, bob)
}

#[tokio::test(start_paused = true)]
async fn a_rematch_that_is_taken_back_leaves_the_other_screen() {
    let mut world = World::new("", 1);
    let mut ann = world.join("Ann").await;
    let mut bob = Terminal::new(&mut world, (80, 24), "name Bob\r1\r").await;
    world.ask(&mut ann, "1\nresign\nagain").await;
    assert!(bob.press(&mut world, "").await.contains("accept | decline"));
    world.ask(&mut ann, "cancel").await;
    let screen = bob.press(&mut world, "").await;
    assert!(!screen.contains("accept") && screen.contains("The rematch with Ann is"), "{screen}");
}

#[tokio::test(start_paused = true)]
async fn a_rematch_and_a_challenge_from_one_player_are_answered_apart() {
    for (answer, left) in [("decline Ann again", "duel"), ("decline Ann", "tictactoe")] {
        let mut world = World::new("", 1);
        let (mut ann, mut bob) = after_a_game(&mut world).await;
        ann.ask(&mut world, "again\nchallenge Bob duel").await;
        bob.ask(&mut world, answer).await;
        let offer = json!({"name": "Ann", "game": left, "rematch": left != "duel"});
        assert_eq!(bob.status["offers"], json!([offer]));
    }
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = after_a_game(&mut world).await;
    ann.ask(&mut world, "again\nchallenge Bob duel").await;
    heard(
        &world.ask(&mut bob.peer, "accept Ann again").await,
        r#"{"event":"start","game":"tictactoe""#,
    );
}

#[tokio::test(start_paused = true)]
async fn a_fourth_offer_of_a_rematch_is_refused_and_the_other_can_still_ask() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = after_a_game(&mut world).await;
    assert_eq!(ann.ask(&mut world, &["again\ncancel"; 3].join("\n")).await, None);
    assert!(!ann.can("again"));
    assert_eq!(ann.ask(&mut world, "again").await.unwrap(), "too_many_challenges");
    bob.ask(&mut world, "again").await;
    heard(&world.ask(&mut ann.peer, "again").await, r#"{"event":"start""#);
}

#[tokio::test(start_paused = true)]
async fn a_person_who_looks_at_the_ladder_still_sees_the_rematch_and_a_script_does_not() {
    for (mode, follows) in [("", true), ("json\nlive on\n", true), ("json\n", false)] {
        let mut world = World::new("", 1);
        let (mut ann, mut bob) = world.pair("1").await;
        let mut cat = world.join("Cat").await;
        world.ask(&mut cat, &format!("{mode}watch Ann")).await;
        world.ask(&mut ann, "resign\nagain").await;
        world.ask(&mut cat, "top\nstats\nwho").await;
        world.ask(&mut bob, "again").await;
        let text = cat.text();
        assert_eq!(
            text.contains("You are watching") || text.contains("\"start\""),
            follows,
            "{text}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_note_typed_in_baseball_is_not_an_answer_to_a_challenge() {
    let mut world = World::new("", 1);
    let mut ann = world.join("Ann").await;
    world.ask(&mut ann, "baseball").await;
    for note in ["n 8", "no 8", "y 3", "x8"] {
        heard(&world.ask(&mut ann, note).await, "! A guess is 3 digits. For a note");
    }
}
