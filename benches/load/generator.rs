//! Plays the same drawn game at many tables, again and again, from one thread.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};

use crate::process::{Client, PATIENCE};
use crate::stats::millis;
use crate::web;

/// Each line, with words and an event that dugout then sends to both players. The players take
/// turns, and an odd number of lines leaves the next game's first move to the other, as a rematch does.
const GAME: [(&str, &str, &str); 11] = [
    ("1\n", "X plays 1", r#""event":"move""#),
    ("2\n", "O plays 2", r#""event":"move""#),
    ("3\n", "X plays 3", r#""event":"move""#),
    ("5\n", "O plays 5", r#""event":"move""#),
    ("4\n", "X plays 4", r#""event":"move""#),
    ("6\n", "O plays 6", r#""event":"move""#),
    ("8\n", "X plays 8", r#""event":"move""#),
    ("7\n", "O plays 7", r#""event":"move""#),
    ("9\n", "Draw", r#""event":"end""#),
    ("again\n", "ematch", r#""event":"rematch""#),
    ("again\n", "You play", r#""event":"start""#),
];
const MOVES: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Dugout,
    WebSocket,
    Floor,
    /// Each line is a message to the other player, who is `p` and their index.
    Irc,
}

struct Table {
    streams: [TcpStream; 2],
    heard: [Vec<u8>; 2],
    /// The players who have yet to hear of the line in flight.
    waiting: [bool; 2],
    lines: usize,
    sent: Instant,
}

#[derive(Default)]
pub struct Tally {
    pub games: usize,
    pub lines: usize,
    pub bytes: usize,
    /// For each move, the milliseconds until both players had the answer.
    pub latencies: Vec<f64>,
    /// The same, apart: only the last move of a game waits for the store.
    pub early_moves: Vec<f64>,
    pub last_moves: Vec<f64>,
}

pub struct Generator {
    dialect: Dialect,
    tables: Vec<Table>,
    poll: Poll,
}

impl Generator {
    /// `clients` are in pairs, each at the start of a game.
    pub fn new(dialect: Dialect, clients: Vec<Client>) -> Self {
        let poll = Poll::new().unwrap();
        let mut streams = clients.into_iter().enumerate().map(|(index, Client(stream))| {
            stream.set_nonblocking(true).unwrap();
            let mut stream = TcpStream::from_std(stream);
            poll.registry().register(&mut stream, Token(index), Interest::READABLE).unwrap();
            stream
        });
        let tables = Vec::from_iter(std::iter::from_fn(|| {
            let (streams, (heard, waiting)) =
                ([streams.next()?, streams.next()?], Default::default());
            Some(Table { streams, heard, waiting, lines: 0, sent: Instant::now() })
        }));
        Self { dialect, tables, poll }
    }

    /// Every table plays `games` whole games, sending each line as soon as the last is answered.
    pub fn flat_out(&mut self, games: usize) -> Tally {
        let (mut tally, last) = (Tally::default(), self.tables[0].lines + games * GAME.len());
        (0..self.tables.len()).for_each(|table| self.send(table));
        self.finish(self.tables.len(), &mut tally, |table| table.lines < last);
        tally
    }

    /// The tables take turns to send one line, with a pause after each.
    pub fn leisurely(&mut self, lines: usize, pause: Duration) -> Tally {
        let mut tally = Tally::default();
        for table in (0..self.tables.len()).cycle().take(lines) {
            self.send(table);
            self.finish(1, &mut tally, |_| false);
            std::thread::sleep(pause);
        }
        tally
    }

    fn finish(&mut self, mut busy: usize, tally: &mut Tally, goes_on: impl Fn(&Table) -> bool) {
        let (mut events, mut buffer) = (Events::with_capacity(1024), [0; 16384]);
        while busy > 0 {
            self.poll.poll(&mut events, Some(PATIENCE)).unwrap();
            assert!(!events.is_empty(), "{busy} games are stuck");
            for Token(index) in events.iter().map(|event| event.token()) {
                let (table, player) = (&mut self.tables[index / 2], index % 2);
                let Ok(count) = table.streams[player].read(&mut buffer) else {
                    continue;
                };
                assert!(count > 0, "the server hung up");
                tally.bytes += count;
                if table.hears_the_rest(player, &buffer[..count], self.dialect) {
                    table.count(tally);
                    if goes_on(table) { self.send(index / 2) } else { busy -= 1 }
                }
            }
        }
    }

    fn send(&mut self, index: usize) {
        let table = &mut self.tables[index];
        let (mover, line) = (table.lines % 2, GAME[table.lines % GAME.len()].0);
        (table.sent, table.waiting) = (Instant::now(), [true; 2]);
        let stream = &mut table.streams[mover];
        if self.dialect == Dialect::Irc {
            table.waiting[mover] = false;
            let message = format!("PRIVMSG p{} :{line}", 2 * index + 1 - mover);
            stream.write_all(message.as_bytes()).unwrap();
        } else if self.dialect == Dialect::WebSocket {
            stream.write_all(&web::frame(line.trim_end())).unwrap();
        } else {
            stream.write_all(line.as_bytes()).unwrap();
        }
    }
}

impl Table {
    /// Takes bytes for one player. Returns whether both now have the whole answer.
    fn hears_the_rest(&mut self, player: usize, bytes: &[u8], dialect: Dialect) -> bool {
        let (heard, (_, words, event)) = (&mut self.heard[player], GAME[self.lines % GAME.len()]);
        heard.extend(bytes);
        let text = String::from_utf8_lossy(heard);
        assert!(!text.contains("not saved"), "a game was lost");
        let whole = match dialect {
            Dialect::Dugout => text.ends_with("> ") && text.contains(words),
            Dialect::WebSocket => text.ends_with('}') && text.contains(event),
            Dialect::Floor => text.ends_with("> "),
            Dialect::Irc => text.ends_with('\n') && text.contains("PRIVMSG"),
        };
        if whole {
            heard.clear();
            self.waiting[player] = false;
        }
        whole && self.waiting == [false; 2]
    }

    fn count(&mut self, tally: &mut Tally) {
        let number = self.lines % GAME.len() + 1;
        let latency = millis(self.sent.elapsed());
        if number <= MOVES {
            tally.latencies.push(latency);
            let apart = if number < MOVES { &mut tally.early_moves } else { &mut tally.last_moves };
            apart.push(latency);
        }
        self.lines += 1;
        tally.lines += 1;
        tally.games += usize::from(self.lines.is_multiple_of(GAME.len()));
    }
}
