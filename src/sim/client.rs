//! One of the simulation's clients, and the things that it may do.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::Value;

use super::checker::EventChecker;
use super::contest_checker::SeenContest;
use super::{HOST_KEY, Peer, pests};
use crate::games::{Level, Ruleset};

/// Repeats make a line likelier. GAME is any game in the table, and PAIRED one between people.
#[rustfmt::skip]
const LINES: &[&str] = &[
    "PAIRED", "PAIRED", "PAIRED", "PAIRED", "GAME", "GAME", "GAME", "GAME", "GAME",
    "again", "again", "again", "cancel", "resign", "board", "hint", "review", "who", "games", "help",
    "challenge NAME", "challenge NAME", "challenge NAME PAIRED", "accept", "accept", "accept NAME",
    "decline", "watch NAME", "watch NAME", "leave", "ignore NAME", "name NAME", "name Ann", "code",
    "resume CODE", "resume CODE", "resume CODE", "say \x1b[2Jhi\u{202e}\x07", "tell NAME \u{9b}You win",
    "register", "forget\nforget", "stats NAME", "top", "history NAME", "replay N", "replay N",
    "kick NAME", "mute NAME", "release NAME", "ban NAME", "unban 10.0.0.N", "announce hi", "status",
    "pause hush", "unpause", "unpause", "unpause", "unpause", "rename NAME NickN", "rename NAME NickN",
    "rename NAME NAME", "names off", "names on", "recode NAME", "reset NAME\nreset NAME", "who all",
    "games all", "ban NAME N", "unmute NAME", "yes", "no", "chalenge NAME",
    "lang ko", "lang en", "quit",
    "join", "join", "join", "withdraw", "withdraw NAME", "standings", "standings N", "contests",
    "enter NAME", "team NAME N", "matches", "show contest N", "show off", "show half",
    "projector", "leave", "next", "live on", "live off", "ping", "move N", "result",
    "name CODE", "say CODE", "sayto lobby hi", "sayto 3 hi", "invite host", "pass", "lock",
    "iam NAME", "iam NAME", "iam N", "iam N", "iam N", "iam CODE", "browser N", "roll", "season",
    "season Red", "admit CLAIMED", "deny CLAIMED", "class Red", "class off", "enrol NAME", "unenrol N",
    "puzzle", "puzzle hard", "daily", "review N", "review round", "played", "show game N", "show next", "show back",
];

/// The teacher's lines about classes. CLAIMED is a name that someone has lately asked to be. A class
/// is often closed, since `start all` enters only its pupils.
#[rustfmt::skip]
const CLASS_LINES: &[&str] = &[
    "class Red\nenrol NAME\nenrol KidN", "class Blue\nenrol NAME\nenrol KidN", "enrol NAME", "unenrol N",
    "class off", "class off", "class off", "class delete Red\nclass delete Red",
    "admit CLAIMED", "admit CLAIMED", "admit CLAIMED", "admit CLAIMED NAME", "deny CLAIMED", "deny N",
    "deny NAME NAME", "recode NAME",
];

#[derive(Clone, Copy, PartialEq)]
pub enum ClientKind {
    Json,
    Lines,
    Screen,
    Junk,
    Pest,
}

pub struct SimClient {
    pub peer: Peer,
    pub stalled: bool,
    pub game: Option<Value>,
    /// It has been told of a pause, and not yet of its end.
    paused: bool,
    contest: SeenContest,
    kind: ClientKind,
    /// The start of a line that has not all come.
    unread: Vec<u8>,
}

impl SimClient {
    pub fn new(mut peer: Peer, rng: &mut StdRng) -> Self {
        let kinds = [ClientKind::Lines, ClientKind::Screen, ClientKind::Junk, ClientKind::Pest];
        let kind = kinds.get(rng.random_range(0..11)).copied().unwrap_or(ClientKind::Json);
        match kind {
            ClientKind::Json if rng.random() => peer.send(b"json\nlive on\n"),
            ClientKind::Json => peer.send(b"json\n"),
            ClientKind::Screen => peer.send(b"\xff\xfd\x01"),
            ClientKind::Lines | ClientKind::Junk | ClientKind::Pest => {}
        }
        if rng.random_ratio(1, 6) {
            peer.send(format!("host {HOST_KEY}\n").as_bytes());
        }
        Self {
            peer,
            stalled: false,
            game: None,
            paused: false,
            contest: SeenContest::default(),
            kind,
            unread: Vec::new(),
        }
    }

    pub fn act(&mut self, checker: &EventChecker, rng: &mut StdRng) {
        let my_turn = self.game.as_ref().is_some_and(|game| game["your_turn"] == true);
        let line = match self.kind {
            ClientKind::Junk if rng.random() => {
                let length = *[3, 30, 3000].choose(rng).unwrap();
                return self.peer.send(&Vec::from_iter((0..length).map(|_| rng.random::<u8>())));
            }
            ClientKind::Pest => {
                let victim = checker.recent_names().choose(rng).map_or("Ann", String::as_str);
                pests::abuse(victim, rng)
            }
            ClientKind::Screen if rng.random_ratio(1, 8) => {
                let (columns, rows) = (rng.random_range(20..120), rng.random_range(6..40));
                return self.peer.send(&[0xff, 0xfa, 0x1f, 0, columns, 0, rows, 0xff, 0xf0]);
            }
            ClientKind::Screen if rng.random() => "\x1b[A\x1b[D".into(),
            _ if rng.random_bool(if my_turn { 0.8 } else { 0.1 }) => match &self.game {
                Some(game) => some_move(game, rng),
                None => rng.random_range(1..10).to_string(),
            },
            _ => some_line(LINES, checker, rng),
        };
        self.peer.send(format!("{line}\n").as_bytes());
    }

    /// Sends what was held up, checks what has come, and returns that.
    pub fn exchange(&mut self, checker: &mut EventChecker) -> Vec<u8> {
        if self.stalled {
            return Vec::new();
        }
        self.peer.send(b"");
        let bytes = self.peer.receive();
        self.unread.extend(&bytes);
        let whole = self.unread.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let lines = Vec::from_iter(self.unread.drain(..whole));
        if matches!(self.kind, ClientKind::Json | ClientKind::Lines) {
            for line in str::from_utf8(&lines).unwrap().lines() {
                assert!(!line.contains(|c: char| c.is_control() || c == '\u{202e}'), "{line:?}");
                if line.starts_with('{') {
                    let event: Value = serde_json::from_str(line).unwrap();
                    if event["event"] == "paused" {
                        self.paused = event["on"] == true;
                    }
                    assert!(!self.paused || event["event"] != "move", "a move in a pause");
                    checker.contests.hear(&event, &mut self.contest);
                    checker.hear(event, &mut self.game);
                }
            }
        }
        bytes
    }
}

/// `game` is the last event that gave its position.
pub fn some_move(game: &Value, rng: &mut StdRng) -> String {
    if !game["round"].is_null() && !game["seat"].is_null() {
        return likely_secret(&game["state"], rng);
    }
    let ruleset = crate::games::tests::ruleset(game["game"].as_str().unwrap());
    (ruleset.game().test_support.random_move)(&game["state"], rng)
}

/// A number that fits every result so far. Random guesses would hardly ever score in a derby.
pub fn likely_secret(state: &Value, rng: &mut StdRng) -> String {
    let fits = |secret: &String| {
        state.get("clues").unwrap_or(&state["guesses"]).as_array().unwrap().iter().all(|scored| {
            let (strikes, balls) = strikes_and_balls(scored["guess"].as_str().unwrap(), secret);
            scored["strikes"] == strikes && scored["balls"] == balls
        })
    };
    secrets_of(state["digits"].as_u64().unwrap() as u32).filter(fits).choose(rng).unwrap()
}

pub fn secrets() -> impl Iterator<Item = String> {
    secrets_of(3)
}

fn secrets_of(digits: u32) -> impl Iterator<Item = String> {
    let numbers =
        (10_u32.pow(digits - 1)..10_u32.pow(digits)).map(|number: u32| number.to_string());
    numbers.filter(|number| number.chars().all(|digit| number.matches(digit).count() == 1))
}

pub fn strikes_and_balls(guess: &str, secret: &str) -> (usize, usize) {
    let strikes = guess.chars().zip(secret.chars()).filter(|(a, b)| a == b).count();
    (strikes, guess.chars().filter(|&digit| secret.contains(digit)).count() - strikes)
}

pub fn class_line(checker: &EventChecker, rng: &mut StdRng) -> String {
    some_line(CLASS_LINES, checker, rng)
}

fn some_line(lines: &[&str], checker: &EventChecker, rng: &mut StdRng) -> String {
    let mut pick = |known: &[String]| known.choose(rng).cloned().unwrap_or_default();
    let (name, code) = (pick(checker.recent_names()), pick(checker.recent_codes()));
    let claimed = pick(checker.recent_claims());
    let (line, number) = (lines.choose(rng).unwrap(), rng.random_range(1..9).to_string());
    let (paired, game) = (Ruleset::for_two().choose(rng).unwrap().key(), some_game(rng));
    let line = line.strip_suffix('N').map_or(line.to_string(), |start| format!("{start}{number}"));
    line.replace("PAIRED", paired)
        .replace("GAME", &game)
        .replace("NAME", &name)
        .replace("CLAIMED", &claimed)
        .replace("CODE", &code)
}

fn some_game(rng: &mut StdRng) -> String {
    let ruleset = Ruleset::all().choose(rng).unwrap();
    if ruleset.is_for_two() && rng.random() {
        let (level, first) = (Level::ALL.choose(rng).unwrap().word().en, ["", "first"].choose(rng));
        return format!("computer {} {level} {}", ruleset.key(), first.unwrap());
    }
    ruleset.key().into()
}
