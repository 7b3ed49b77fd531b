//! A crowd that plays a contest, from one thread.

use std::collections::BTreeSet;
use std::io::{ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::process::{Client, SCREEN_TERMINAL, Server};

/// No contest here takes nearly so long.
const LONGEST: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Plays properly, through JSON.
    Program,
    /// These two give up each round at once, and so spend all of it being told about the others.
    Lines,
    Screen,
}

pub struct Entrant {
    pub manner: Manner,
    /// Of a program, all but its `move` events.
    pub unasked_bytes: usize,
    pub starts: usize,
    pub endings: usize,
    stream: TcpStream,
    unread: Vec<u8>,
    secrets: Vec<[u8; 3]>,
    next_move: String,
    is_done: bool,
}

pub struct Field {
    pub entrants: Vec<Entrant>,
    poll: Poll,
    rng: StdRng,
    /// When each who has a move to make will send it.
    due: BTreeSet<(Instant, usize)>,
}

impl Field {
    pub fn connect(server: &Server, manners: impl Iterator<Item = Manner>) -> Self {
        let poll = Poll::new().unwrap();
        let entrants = manners.enumerate().map(|(index, manner)| {
            let mut client = server.join();
            match manner {
                Manner::Program => client.send("json"),
                Manner::Lines => {}
                Manner::Screen => client.0.write_all(SCREEN_TERMINAL).unwrap(),
            }
            client.send("who");
            client.read_until(|text| text.contains("\"who\"") || text.contains("Players here"));
            let Client(stream) = client;
            stream.set_nonblocking(true).unwrap();
            let mut stream = TcpStream::from_std(stream);
            poll.registry().register(&mut stream, Token(index), Interest::READABLE).unwrap();
            let (unasked_bytes, starts, endings, unread, secrets, next_move, is_done) =
                Default::default();
            Entrant {
                manner,
                unasked_bytes,
                starts,
                endings,
                stream,
                unread,
                secrets,
                next_move,
                is_done,
            }
        });
        let (rng, due) = (StdRng::seed_from_u64(1), BTreeSet::new());
        Self { entrants: entrants.collect(), poll, rng, due }
    }

    /// Until all have heard the end. Each move takes a random time, up to `slowest`.
    pub fn play(&mut self, slowest: Duration) {
        self.play_until(slowest, |entrant| entrant.is_done);
    }

    pub fn play_until(&mut self, slowest: Duration, is_there: impl Fn(&Entrant) -> bool) {
        let Self { rng, due, .. } = self;
        let (mut events, end) = (Events::with_capacity(1024), Instant::now() + LONGEST);
        while !self.entrants.iter().all(&is_there) {
            assert!(Instant::now() < end, "the contest is stuck");
            let wait = due.first().map_or(Duration::from_secs(1), |(at, _)| *at - Instant::now());
            self.poll.poll(&mut events, Some(wait)).unwrap();
            for Token(index) in events.iter().map(|event| event.token()) {
                if self.entrants[index].read(rng) {
                    due.insert((Instant::now() + slowest.mul_f64(rng.random()), index));
                }
            }
            for (_, index) in due.extract_if(..(Instant::now(), 0), |_| true) {
                let entrant = &mut self.entrants[index];
                entrant.stream.write_all(format!("{}\n", entrant.next_move).as_bytes()).unwrap();
            }
        }
    }
}

impl Entrant {
    /// Returns whether it now has a move to make.
    fn read(&mut self, rng: &mut StdRng) -> bool {
        let (mut bytes, mut has_move) = ([0; 8192], false);
        loop {
            match self.stream.read(&mut bytes) {
                Ok(0) => panic!("the server hung up"),
                Ok(count) => self.unread.extend(&bytes[..count]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) => panic!("{error}"),
            }
        }
        // A screen has no lines. It is in a game if it has been given that prompt.
        let manner = self.manner;
        let ends_text = |unread: &[u8]| match manner {
            Manner::Screen => unread.ends_with(b"> ").then(|| unread.len() - 1),
            _ => unread.iter().position(|&byte| byte == b'\n'),
        };
        let in_game = if self.manner == Manner::Screen { "guess\x1b[0m> " } else { "Round " };
        while let Some(end) = ends_text(&self.unread) {
            let line = Vec::from_iter(self.unread.drain(..=end));
            let text = String::from_utf8_lossy(&line);
            self.unasked_bytes +=
                if text.starts_with("{\"event\":\"move\"") { 0 } else { line.len() };
            if self.manner == Manner::Program {
                has_move |= self.hear(&serde_json::from_str(&text).unwrap(), rng);
            } else {
                (has_move, self.next_move) = (has_move || text.contains(in_game), "resign".into());
                self.is_done |= text.contains("Contest over");
            }
        }
        has_move
    }

    fn hear(&mut self, event: &Value, rng: &mut StdRng) -> bool {
        assert!(event["saved"] != "failed" && event["unsaved"] != true, "{event}");
        assert!(event["event"] != "refused" || event["reason"] == "too_fast", "{event}");
        self.starts += usize::from(event["event"] == "start");
        self.endings += usize::from(event["event"] == "end");
        self.is_done |= event["event"] == "standings";
        if event["your_turn"] != true {
            return false;
        }
        let state = &event["state"];
        self.next_move = match state["board"].as_str() {
            Some(board) => (board.match_indices('.').choose(rng).unwrap().0 + 1).to_string(),
            None => self.guess(state["guesses"].as_array().unwrap().last(), rng),
        };
        true
    }

    /// Any number that could still be the secret.
    fn guess(&mut self, last: Option<&Value>, rng: &mut StdRng) -> String {
        match last {
            None => {
                let numbers =
                    (100..1000_u32).map(|n| [n / 100, n / 10 % 10, n % 10].map(|d| b'0' + d as u8));
                self.secrets = numbers.filter(|[a, b, c]| a != b && b != c && a != c).collect();
            }
            Some(last) => {
                let guess = last["guess"].as_str().unwrap().as_bytes();
                let [strikes, balls] =
                    ["strikes", "balls"].map(|key| last[key].as_u64().unwrap() as usize);
                self.secrets.retain(|secret| {
                    secret.iter().zip(guess).filter(|(a, b)| a == b).count() == strikes
                        && secret.iter().filter(|digit| guess.contains(digit)).count()
                            == strikes + balls
                });
            }
        }
        String::from_utf8_lossy(self.secrets.choose(rng).unwrap()).into()
    }
}
