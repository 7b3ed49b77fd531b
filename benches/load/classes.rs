//! A class of 500 with a season of 100 contests, and what its host's work does to a quiet game.

use std::io::{Read, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, params};
use tempfile::TempDir;

use crate::contests::{HOST_KEY, start};
use crate::generator::Generator;
use crate::moves::seat;
use crate::process::{Client, Server, UNPACED};
use crate::stats::{latencies, millis};

const PUPILS: u32 = 500;
const CONTESTS: u32 = 100;
const REPEATS: u32 = 100;
/// Each of these makes a class, whose pupils stay in the store.
const PASTES: u32 = 40;
/// Between two repeats, so that each finds the server at rest.
const REST: Duration = Duration::from_millis(30);
/// An address gets one such season in 110 ms, and that wait is not what is measured.
const REST_AFTER_SEASON: Duration = Duration::from_millis(130);
/// Between two moves. It is short, so that even the quickest work has moves beside it.
const PAUSE: Duration = Duration::from_micros(300);

/// When something began and ended.
struct Span {
    began: Instant,
    ended: Instant,
}

impl Span {
    fn of<T>(work: impl FnOnce() -> T) -> Self {
        let began = Instant::now();
        work();
        Self { began, ended: Instant::now() }
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.began < other.ended && other.began < self.ended
    }
}

/// Two who play on, and the pages that are only there.
struct Bystanders {
    game: Generator,
    pages: Vec<Client>,
}

impl Bystanders {
    fn connect(server: &Server) -> Self {
        let mut pages = Vec::new();
        for _ in 0..PUPILS {
            let mut page = server.join();
            ask(&mut page, "json\nlive on", "handled");
            page.0.set_nonblocking(true).unwrap();
            pages.push(page);
        }
        Self { game: seat(vec![server.join(), server.join()], false), pages }
    }

    /// Repeats `work`, which returns the part of itself that counts. Prints how long that took, and
    /// how long the moves took that were under way at the same time.
    fn watch(&mut self, title: &str, repeats: u32, mut work: impl FnMut(u32) -> Span + Send) {
        let mut moves = Vec::new();
        let spans = thread::scope(|scope| {
            let working = scope.spawn(|| Vec::from_iter((0..repeats).map(&mut work)));
            while !working.is_finished() {
                let began = Instant::now();
                let tally = self.game.leisurely(1, Duration::ZERO);
                moves.push((Span { began, ended: Instant::now() }, tally));
                thread::sleep(PAUSE);
            }
            working.join().unwrap()
        });
        let mut early_moves = Vec::new();
        let mut last_moves = Vec::new();
        for (played, tally) in moves {
            if spans.iter().any(|span| span.overlaps(&played)) {
                early_moves.extend(tally.early_moves);
                last_moves.extend(tally.last_moves);
            }
        }
        let times = Vec::from_iter(spans.iter().map(|span| millis(span.ended - span.began)));
        println!("{title}: {}", latencies(&times));
        for (kind, waits) in [("move", early_moves), ("last move, which is saved", last_moves)] {
            if !waits.is_empty() {
                println!("  a bystander's {kind}: {}", latencies(&waits));
            }
        }
        self.empty_pages();
    }

    /// A page that never read would be dropped in the end.
    fn empty_pages(&mut self) {
        let mut sink = vec![0; 1 << 16];
        for Client(stream) in &mut self.pages {
            while let Ok(count) = stream.read(&mut sink) {
                assert!(count > 0, "the server hung up on a page");
            }
        }
    }
}

pub fn measure() {
    let folder = TempDir::new().unwrap();
    let mut server = start(&folder, UNPACED);
    ask(&mut join_as_host(&server), "class Big", "done");
    paste(&server, 1);
    server.terminate();
    store_contests(&folder.path().join("bench.db"));

    let server = &start(&folder, UNPACED);
    let host = &mut join_as_host(server);
    let mut bystanders = Bystanders::connect(server);
    let season = ask(host, "season", "season");
    assert_eq!(season.matches(r#""total""#).count(), PUPILS as usize);
    assert!(!season.contains("null"), "a pupil was absent");

    bystanders.watch("nothing", 1, |_| Span::of(|| thread::sleep(Duration::from_secs(5))));
    bystanders.watch("opening the class", REPEATS, |_| {
        ask(host, "class off", "done");
        after(REST, || ask(host, "class Big", "done"))
    });
    bystanders.watch("`roll`", REPEATS, |_| after(REST, || ask(host, "roll", "roll")));
    bystanders.watch("`season`, counted afresh", REPEATS, |_| {
        // This adds nobody, but the store must take it for a change to the class.
        ask(host, &format!("enrol 1 {}", name(1, 1)), "done");
        after(REST_AFTER_SEASON, || ask(host, "season", "season"))
    });
    bystanders.watch("`season`, cached", REPEATS, |_| {
        after(REST_AFTER_SEASON, || ask(host, "season", "season"))
    });
    bystanders.watch("the season's workbook", REPEATS, |_| {
        after(REST, || post(server, "/export/season-1.xlsx", HOST_KEY))
    });
    bystanders.watch("pasting the same 500 again", PASTES, |_| after(REST, || paste(server, 1)));
    bystanders.watch("pasting 500 new pupils", PASTES, |repeat| {
        let class = repeat + 2;
        ask(host, &format!("class {class}"), "done");
        after(REST, || paste(server, class))
    });
}

fn after<T>(rest: Duration, work: impl FnOnce() -> T) -> Span {
    thread::sleep(rest);
    Span::of(work)
}

fn join_as_host(server: &Server) -> Client {
    let mut host = server.join();
    ask(&mut host, &format!("json\nhost {HOST_KEY}"), "host");
    host
}

/// Reads to the end of that event.
fn ask(client: &mut Client, line: &str, event: &str) -> String {
    let start = format!(r#"{{"event":"{event}""#);
    client.send(line);
    client.read_until(|text| {
        let is_whole = text.ends_with('\n');
        assert!(!is_whole || !text.contains(r#""event":"refused""#), "{text}");
        is_whole && text.contains(&start)
    })
}

/// A Korean name that no other pupil has. Those cost more to compare than English ones.
fn name(class: u32, number: u32) -> String {
    // Syllables that are 28 apart have no final consonant, and do not look alike.
    let syllable = |index: u32| char::from_u32('가' as u32 + 28 * index).unwrap();
    let surname = ['김', '이', '박', '최', '정'][number as usize % 5];
    format!("{surname}{}{}", syllable(class), syllable(number / 5))
}

fn paste(server: &Server, class: u32) {
    let mut body = format!("{HOST_KEY}\n번호\t이름\n");
    for number in 1..=PUPILS {
        body += &format!("{number}\t{}\n", name(class, number));
    }
    let answer = post(server, &format!("/class/{class}/enrol"), &body);
    assert_eq!(String::from_utf8_lossy(&answer).matches(r#""listed""#).count(), PUPILS as usize);
}

fn post(server: &Server, path: &str, body: &str) -> Vec<u8> {
    let Client(mut stream) = server.connect_to_web();
    let request = format!(
        "POST {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
         Content-Length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    assert!(answer.starts_with(b"HTTP/1.1 200"), "{}", String::from_utf8_lossy(&answer));
    answer
}

/// Playing them would take far longer than all the rest. Each has every pupil, in another order.
fn store_contests(store: &Path) {
    let mut db = Connection::open(store).unwrap();
    let db = db.transaction().unwrap();
    for contest in 1..=CONTESTS {
        let insert =
            "INSERT INTO contests (id, started, format, game, length, same, finished, bracket)
                      VALUES (?, unixepoch(), 'derby', 'baseball', 1, false, true, '[]')";
        db.execute(insert, [contest]).unwrap();
        db.execute("INSERT INTO class_contests VALUES (?, 1)", [contest]).unwrap();
        let insert = "INSERT INTO entrants
                          (contest, entrant, player, name, rank, points, withdrawn, rounds, millis,
                           loss, slips, graded)
                      SELECT ?1, number - 1, id, name, rank, (?2 - rank) / 10, false,
                             json_array((?2 - rank) / 10), rank, rank / 200.0, rank % 4, 1
                      FROM (SELECT *, 1 + (number * 37 + ?1 * 101) % ?2 AS rank
                            FROM pupils JOIN players ON id = player)";
        db.execute(insert, params![contest, PUPILS]).unwrap();
    }
    db.commit().unwrap();
}
