//! Holds the JSON protocol to a recording of the first release: `tests/fixtures/protocol-1.txt`.
//!
//! A later version may add fields, events of new kinds, and games. All that was recorded must
//! still come, in the same order. The top of the fixture explains its lines.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::Value;

use super::{Peer, ROOMY_PIPE, World};

const RECORDING: &str = include_str!("../../tests/fixtures/protocol-1.txt");

/// The fields that say what an event is about, and may take new values.
const ADDABLE: [&str; 2] = ["event", "game"];

/// It refused a hint with four digits, where there is now a coach.
const OUTGROWN: &str = "no_coach";

/// A player who dropped lost after a minute even if it was the other's turn. Now the minute begins
/// with their own, so this passage of the recording is played as the one below it.
const GRACE_THEN: &str = r#"* 60 seconds pass
Ann< {"event":"end","game":"tictactoe","players":["Ann","Bob"],"seat":0,"result":"won","winner":0,"draw":false,"cause":"dropped","state":{"board":"O...X....","moves":[5,1]}"#;
const GRACE_NOW: &str = r#"* 60 seconds pass
Ann> 2
Ann< {"event":"move"}
Ann< {"event":"away","seat":1,"seconds":60}
* 60 seconds pass
Ann< {"event":"end","game":"tictactoe","players":["Ann","Bob"],"seat":0,"result":"won","winner":0,"draw":false,"cause":"dropped","state":{"board":"OX..X....","moves":[5,1,2]}"#;

/// A client in JSON mode.
struct Program {
    peer: Peer,
    /// Events that no line of the recording has accounted for yet.
    unchecked: VecDeque<Value>,
    reads: bool,
}

struct Replay {
    world: World,
    programs: BTreeMap<String, Program>,
    /// The last code that each program was told.
    codes: BTreeMap<String, String>,
    /// The kinds of event, and the games, in the recording. Any other is an addition, and is passed
    /// over: `top`, for one, sends an event for each ranked game.
    known: [BTreeSet<String>; 2],
}

impl Replay {
    async fn step(&mut self, line: &str) {
        if let Some((name, expected)) = expectation(line) {
            let event = self.program(name).unchecked.pop_front().unwrap_or_default();
            if expected["reason"] == OUTGROWN {
                return assert_eq!(event["event"], "hint");
            }
            return assert!(holds(&event, &expected), "expected {line}\n     got {event}");
        }
        self.assert_all_checked();
        match line.strip_prefix("* ") {
            Some(action) => self.act(&Vec::from_iter(action.split(' '))).await,
            None => {
                let (name, typed) = line.split_once("> ").expect(line);
                self.send(name, typed).await;
            }
        }
        self.collect().await;
    }

    async fn act(&mut self, words: &[&str]) {
        match *words {
            [name, "joins", "from", host] => self.join(name, host, ROOMY_PIPE).await,
            [name, "joins", "from", host, "on", "a", "thin", "pipe"] => {
                self.join(name, host, 256).await;
            }
            [name, "drops"] => drop(self.programs.remove(name)),
            [name, "floods", "with", line] => {
                self.send(name, &[line; 20].join("\n")).await;
                self.keep_last_event(name);
            }
            [name, "repeats", count, "times", ref line @ ..] => {
                for number in 0..count.parse().unwrap() {
                    self.send(name, &line.join(" ").replace("{n}", &format!("{number}"))).await;
                    self.keep_last_event(name);
                }
            }
            [name, "finds", "the", "secret"] => self.find_secret(name).await,
            [name, "plays", "the", "computer", "until", "hinted", why] => {
                self.play_until_hinted(name, why).await;
            }
            [count, "extras", "join"] => {
                for number in 0..count.parse().unwrap() {
                    let name = format!("extra{number}");
                    self.join(&name, &(100 + number % 100).to_string(), ROOMY_PIPE).await;
                    self.program(&name).reads = false;
                }
            }
            [seconds, "seconds", "pass"] => self.world.pass(seconds.parse().unwrap()).await,
            ["the", "disk", "fills"] => self.world.worker.set_failing(true),
            ["the", "coach", "stops"] => self.world.thinking.advice.close(),
            ["the", "server", "stops"] => self.world.lobby.close().await,
            ["a", "room", "panics"] => self.world.lobby.panic_oldest_room(),
            _ => panic!("what does {words:?} mean?"),
        }
    }

    async fn join(&mut self, name: &str, host: &str, pipe: usize) {
        let mut peer = self.world.connect(host.parse().unwrap(), pipe);
        peer.send(format!("name {name}\n").as_bytes());
        self.world.settle().await;
        while !peer.receive().is_empty() {
            self.world.settle().await;
        }
        peer.send(b"json\n");
        let program = Program { peer, unchecked: VecDeque::new(), reads: true };
        self.programs.insert(name.into(), program);
    }

    async fn send(&mut self, name: &str, typed: &str) {
        let with_code = |line: String, (name, code): (&String, &String)| {
            line.replace(&format!("{{{name}}}"), code)
        };
        let line = self.codes.iter().fold(format!("{typed}\n"), with_code);
        let mut pieces = line.split("\\x");
        let mut bytes = Vec::from(pieces.next().unwrap());
        for (hex, rest) in pieces.map(|piece| piece.split_at(2)) {
            bytes.push(u8::from_str_radix(hex, 16).unwrap());
            bytes.extend(rest.bytes());
        }
        self.program(name).peer.send(&bytes);
        self.collect().await;
    }

    /// Lets the server answer, and takes all that it sends.
    async fn collect(&mut self) {
        for (name, program) in self.programs.iter_mut().filter(|(_, program)| program.reads) {
            let mut bytes = Vec::new();
            loop {
                self.world.settle().await;
                match program.peer.receive() {
                    more if more.is_empty() => break,
                    more => bytes.extend(more),
                }
            }
            for line in String::from_utf8_lossy(&bytes).lines() {
                // Telnet's answers, and the last prompt, are no part of the protocol.
                let Some(start) = line.find('{') else { continue };
                let event: Value = serde_json::from_str(&line[start..]).unwrap();
                self.codes.extend(event["code"].as_str().map(|code| (name.clone(), code.into())));
                let is_known = |(field, known): (&str, &BTreeSet<String>)| {
                    event[field].as_str().is_none_or(|value| known.contains(value))
                };
                let is_new_ladder = event["event"] == "top" && event["game"] == "baseball4";
                if !is_new_ladder && ADDABLE.into_iter().zip(&self.known).all(is_known) {
                    program.unchecked.push_back(event);
                }
            }
        }
        self.world.settle().await;
    }

    /// Always guesses the lowest number that fits the results so far.
    async fn find_secret(&mut self, name: &str) {
        let score = |guess: &str, secret: &str| {
            let strikes = guess.chars().zip(secret.chars()).filter(|(a, b)| a == b).count();
            (strikes, guess.chars().filter(|&digit| secret.contains(digit)).count() - strikes)
        };
        let mut possible = Vec::from_iter((100..1000).map(|number: u32| number.to_string()));
        possible.retain(|number| BTreeSet::from_iter(number.chars()).len() == 3);
        loop {
            let guess = possible[0].clone();
            self.send(name, &guess).await;
            let event = self.keep_last_event(name);
            if event["event"] == "end" {
                return;
            }
            let last = event["state"]["guesses"].as_array().unwrap().last().unwrap();
            possible.retain(|secret| {
                let (strikes, balls) = score(&guess, secret);
                last["strikes"] == strikes && last["balls"] == balls
            });
        }
    }

    /// Takes the first free cell in game after game, until a hint gives this reason.
    async fn play_until_hinted(&mut self, name: &str, why: &str) {
        for _ in 0..1000 {
            self.world.pass(1).await;
            self.send(name, "board").await;
            let board = self.keep_last_event(name)["state"]["board"].take();
            let Some(free) = board.as_str().and_then(|board| board.find('.')) else {
                self.send(name, "computer easy").await;
                continue;
            };
            self.send(name, "hint").await;
            if self.keep_last_event(name)["why"] == why {
                return;
            }
            self.send(name, &(free + 1).to_string()).await;
        }
        panic!("no hint says {why}");
    }

    fn keep_last_event(&mut self, name: &str) -> Value {
        let unchecked = &mut self.program(name).unchecked;
        unchecked.drain(..unchecked.len().saturating_sub(1));
        unchecked.back().cloned().unwrap_or_default()
    }

    fn program(&mut self, name: &str) -> &mut Program {
        self.programs.get_mut(name).expect(name)
    }

    fn assert_all_checked(&self) {
        for (name, program) in &self.programs {
            assert_eq!(program.unchecked.front(), None, "{name} got more than was recorded");
        }
    }
}

/// Who must get which event, if that is what `line` says.
fn expectation(line: &str) -> Option<(&str, Value)> {
    let (name, json) = line.split_once("< ")?;
    Some((name, serde_json::from_str(json).unwrap()))
}

/// Whether `value` has all that `recorded` has, with the fields in the same order.
fn holds(value: &Value, recorded: &Value) -> bool {
    match (value, recorded) {
        (Value::Object(fields), Value::Object(recorded)) => {
            let mut fields = fields.iter();
            recorded.iter().all(|(key, old)| fields.any(|(k, new)| k == key && holds(new, old)))
        }
        (Value::Array(items), Value::Array(recorded)) => {
            items.len() == recorded.len() && items.iter().zip(recorded).all(|(a, b)| holds(a, b))
        }
        _ => match recorded.as_str() {
            Some("<string>") => value.is_string(),
            Some("<number>") => value.is_number(),
            Some("<array>") => value.is_array(),
            _ => value == recorded,
        },
    }
}

fn recorded_events() -> impl Iterator<Item = Value> {
    let lines = RECORDING.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(expectation).map(|(_, event)| event)
}

#[tokio::test(start_paused = true)]
async fn every_event_of_the_first_release_still_comes_as_it_was_recorded() {
    let known = ADDABLE.map(|field| {
        BTreeSet::from_iter(
            recorded_events().filter_map(|event| event[field].as_str().map(String::from)),
        )
    });
    assert_eq!(known.each_ref().map(BTreeSet::len), [38, 5]);
    for scenario in RECORDING.replace(GRACE_THEN, GRACE_NOW).split("\n== ").skip(1) {
        let (heading, steps) = scenario.split_once('\n').unwrap();
        let (title, settings) = heading.split_once(" | ").unwrap_or((heading, ""));
        println!("== {title}");
        let world = match settings {
            "--no-store" => World::without_store(),
            _ => World::new(&settings.replace("; ", "\n"), 1),
        };
        let (programs, codes) = Default::default();
        let mut replay = Replay { world, programs, codes, known: known.clone() };
        for line in steps.lines().filter(|line| !line.is_empty()) {
            println!("{line}");
            replay.step(line).await;
        }
        replay.assert_all_checked();
    }
}

#[test]
fn every_reason_of_the_first_release_is_still_in_the_catalogue() {
    let listed = RECORDING.lines().filter_map(|line| line.strip_prefix("reasons: "));
    let released = BTreeSet::from_iter(listed.flat_map(str::split_whitespace));
    let current = BTreeSet::from_iter(crate::games::tests::reasons().map(|reason| reason.key()));
    assert_eq!(released.len(), 63);
    assert_eq!(Vec::from_iter(released.difference(&current)), [&OUTGROWN]);
}

#[test]
fn a_field_may_be_added_but_not_changed_dropped_or_moved() {
    let json = |text| serde_json::from_str(text).unwrap();
    let recorded = json(r#"{"a":[1],"b":null,"c":"<string>"}"#);
    assert!(holds(&json(r#"{"a":[1],"new":2,"b":null,"c":"x"}"#), &recorded));
    for broken in [
        r#"{"a":["1"],"b":null,"c":"x"}"#,
        r#"{"a":[1,2],"b":null,"c":"x"}"#,
        r#"{"a":[1],"c":"x"}"#,
        r#"{"a":[1],"b":null,"c":3}"#,
        r#"{"b":null,"a":[1],"c":"x"}"#,
    ] {
        assert!(!holds(&json(broken), &recorded), "{broken}");
    }
}
