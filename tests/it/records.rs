//! Records: what is kept, and that it is never lost.

use std::fs;
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

use crate::client::{Batter, Client, PATIENCE};
use crate::dialogue::{Dialogue, PAIRED, dialogue};
use crate::server::{BINARY, Server, command};
use crate::waiting::exit_of;

#[test]
fn a_registered_record_outlasts_a_restart_and_a_guests_ends_with_the_guest() {
    let mut play = dialogue(PAIRED).moves(["Ann", "Bob"], "1 4 2 5 3").then(
        "Ann: Your rating: 1500 -> 1662 (+162) (provisional)
         Ann> register => Registered
         Ann: Your code is {Ann}
         Ann> name Annie => Your name is Annie
         Ann> top tictactoe =>   1. Annie  rating 1662 (provisional), 1 game
         Ann:   2. Bob    rating 1338
         Ann> stats bob => tictactoe: 0 won, 1 lost, 0 drawn
         Bob> quit
         Bob is gone
         Ann> stats bob => ! Nobody here has that name
         Ann> top tictactoe =>   1. Annie
         Ann hears nothing",
    );
    play.server.crash_and_restart();
    let play = play.then(
        "Bob> stats => tictactoe: 0 won, 0 lost, 0 drawn
         Bob> history => No games are stored
         Bob> name ANNIE => ! That name is registered
         Bob> history annie => #1
         Bob> replay 2 => ! No stored game has that number
         Bob> replay #1 => X plays 1
         Bob: X wins (Ann)
         New> resume {Ann} => Your name is Annie
         New> stats => tictactoe: 1 won, 0 lost, 0 drawn, rating 1662",
    );
    let files = ["test.db", "test.db-wal"].map(|file| fs::read(play.server.path(file)).unwrap());
    assert!(!String::from_utf8_lossy(&files.concat()).contains(&play.code("Ann")[..5]));
}

#[test]
fn forget_needs_to_be_sent_twice_running_and_takes_the_name_off_the_games() {
    let mut play = dialogue(PAIRED).then(
        "Ann> resign => You lose
         Ann> register => Registered
         Ann> forget => This deletes your record
         Ann> stats => tictactoe: 0 won, 1 lost
         Ann> forget => This deletes your record
         Ann> forget => Your record is deleted
         Ann> stats => tictactoe: 0 won, 0 lost
         Bob> name Ann => Your name is Ann",
    );
    assert!(play.client("Bob").ask("history", "#1 ").ends_with("won against (forgotten)"));
    play.server.crash_and_restart();
    play.then("New> resume {Ann} => ! Nobody has that code");
}

#[test]
fn with_no_store_nothing_is_written_and_the_commands_say_so() {
    let args = ["--listen", "localhost:0", "--no-store"];
    let server = Server::launch(TempDir::new().unwrap(), BINARY, &args);
    let mut play = Dialogue::at(server).then(PAIRED).then("Ann> resign => You lose");
    for line in ["register", "stats", "top", "history", "replay 1", "forget"] {
        play.client("Ann").ask(line, "! This server keeps no records");
    }
    let files = fs::read_dir(play.server.path("")).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(Vec::from_iter(files), ["log"]);
}

#[cfg(unix)]
#[test]
fn a_game_cut_short_by_shutdown_counts_for_nobody() {
    let mut play = dialogue("Ann> register => Registered").then(PAIRED).then("Ann> 5 => X plays 5");
    play.server.stop("TERM");
    play.client("Ann").see("The game has stopped, and counts for nobody");
    play.server.crash_and_restart();
    play.then("Cat> stats ann => tictactoe: 0 won, 0 lost, 0 drawn\nCat> history ann => No games");
}

/// Registers, then loses game after game until the server dies. Returns the endings it was shown.
fn lose_until_killed(mut client: Client, finished: &mpsc::Sender<()>) -> Vec<Value> {
    let mut endings = Vec::new();
    client.send(&format!("json\n{}", "2\n012\nresign\n".repeat(500)));
    while let Some(line) = client.line() {
        if line.starts_with(r#"{"event":"end""#) {
            endings.push(serde_json::from_str(&line).unwrap());
            finished.send(()).unwrap();
        }
    }
    endings
}

#[test]
fn every_result_that_was_shown_survives_kill_9() {
    let mut server = Server::start("limits.lines_per_second = 0");
    for round in 0..20 {
        let names = [0, 1, 2, 3].map(|n| format!("r{round}n{n}"));
        let (finished, endings) = mpsc::channel();
        let players = names.each_ref().map(|name| {
            let mut client = server.join(name);
            client.ask("register", "Registered");
            client
        });
        let shown = thread::scope(|scope| {
            let threads =
                players.map(|client| scope.spawn(|| lose_until_killed(client, &finished)));
            (0..=round * 7).for_each(|_| endings.recv_timeout(PATIENCE).unwrap());
            server.crash_and_restart();
            threads.map(|thread| thread.join().unwrap())
        });

        let mut checker = server.connect();
        checker.send("json");
        for (name, shown) in names.iter().zip(shown) {
            for ending in &shown {
                checker.send(&format!("replay {}", ending["id"]));
                assert_eq!(checker.event(&["replay"])["state"], ending["state"]);
            }
            checker.send(&format!("stats {name}"));
            let lost = checker.event(&["stats"])["records"]["baseball"]["lost"].as_i64().unwrap();
            assert!(lost >= shown.len() as i64);
            // A game and its record are saved together or not at all.
            let store = rusqlite::Connection::open(server.path("test.db")).unwrap();
            let games = "SELECT count(*) FROM seats WHERE name = ?";
            assert_eq!(store.query_row(games, [name], |row| row.get(0)), Ok(lost));
        }
    }
}

/// Every later version must pass this test as it stands, with the file as it stands.
#[test]
fn a_store_of_format_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("test.db"), include_bytes!("../fixtures/store-1.db")).unwrap();
    let server = Server::start_in(folder, "");
    let mut client = server.connect();
    client.send("json");
    let steps = include_str!("../fixtures/store-1.txt").lines();
    assert_eq!(steps.clone().count(), 24);
    for step in steps {
        let (line, expected) = step.split_once(" => ").unwrap();
        let expected: Value = serde_json::from_str(expected).unwrap();
        client.send(line);
        let event = client.event(&[expected["event"].as_str().unwrap()]);
        assert!(holds(&event, &expected), "{line}:\n{event}\n{expected}");
    }
}

/// The same goes for this one.
#[test]
fn a_store_of_format_2_opens_whole() {
    read_back(
        include_bytes!("../fixtures/store-2.db"),
        include_str!("../fixtures/store-2.txt"),
        21,
    );
}

#[test]
fn a_store_of_format_3_opens_whole() {
    read_back(include_bytes!("../fixtures/store-3.db"), include_str!("../fixtures/store-3.txt"), 9);
}

/// It has ultimate and the duel, between people, against the computer and in contests.
#[test]
fn a_store_with_the_later_games_opens_whole() {
    read_back(
        include_bytes!("../fixtures/store-3-games.db"),
        include_str!("../fixtures/store-3-games.txt"),
        14,
    );
}

/// It has the same games, and an SSH key.
#[test]
fn a_store_of_format_4_opens_whole() {
    read_back(
        include_bytes!("../fixtures/store-4.db"),
        include_str!("../fixtures/store-3-games.txt"),
        14,
    );
}

/// It adds games against guests, a name that the host took off, and a forgotten champion.
#[test]
fn a_store_of_format_5_opens_whole() {
    read_back(
        include_bytes!("../fixtures/store-5.db"),
        include_str!("../fixtures/store-5.txt"),
        20,
    );
}

/// It adds two classes, with namesakes, a pupil who was taken off the roll, a season, and a lesson
/// that was left open.
#[test]
fn a_store_of_format_6_opens_whole() {
    read_back(
        include_bytes!("../fixtures/store-6.db"),
        include_str!("../fixtures/store-6.txt"),
        13,
    );
}

/// It adds a Swiss in teams, an entrant who was struck out, and a derby that `kill -9` cut off.
#[test]
fn a_store_of_format_7_opens_whole() {
    read_back(include_bytes!("../fixtures/store-7.db"), include_str!("../fixtures/store-7.txt"), 8);
}

/// It adds a graded derby, a quiz, and a daily puzzle.
#[test]
fn a_store_of_format_8_opens_whole() {
    read_back(include_bytes!("../fixtures/store-8.db"), include_str!("../fixtures/store-8.txt"), 9);
}

/// It adds the host's settings.
#[test]
fn a_store_of_format_9_opens_whole() {
    read_back(include_bytes!("../fixtures/store-9.db"), include_str!("../fixtures/store-9.txt"), 3);
}

/// Each step is one of two clients, a line that it sends, and the answer that it must get.
fn read_back(store: &[u8], steps: &str, count: usize) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("test.db"), store).unwrap();
    let server = Server::start_in(folder, "");
    let mut clients = [server.connect(), server.connect()];
    clients.iter().for_each(|client| client.send("json"));
    let steps = steps.lines();
    assert_eq!(steps.clone().count(), count);
    for step in steps {
        let (line, expected) = step.split_once(" => ").unwrap();
        let (client, line) = line.split_once("> ").unwrap();
        let (client, expected) = (
            &mut clients[client.parse::<usize>().unwrap()],
            serde_json::from_str::<Value>(expected).unwrap(),
        );
        client.send(line);
        let event = client.event(&[expected["event"].as_str().unwrap()]);
        assert!(holds(&event, &expected), "{line}:\n{event}\n{expected}");
    }
}

/// Whether `value` has all that `expected` has. Later versions may add fields.
fn holds(value: &Value, expected: &Value) -> bool {
    match (value, expected) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, field)| holds(&value[key], field)),
        (Value::Array(items), Value::Array(expected)) => {
            items.len() == expected.len() && items.iter().zip(expected).all(|(a, b)| holds(a, b))
        }
        _ => value == expected,
    }
}

#[test]
fn a_game_is_rated_only_if_both_have_moved_and_says_when_it_is_not() {
    dialogue(PAIRED).then(
        "Ann> 5 => X plays 5
         Bob> resign => You lose
         Bob: Not rated
         Ann: You win
         Ann: Not rated
         Ann> stats => tictactoe: 1 won, 0 lost, 0 drawn
         Ann> top tictactoe =>   Nobody yet",
    );
}

#[test]
fn a_late_hint_counts_as_a_loss_in_the_average_and_an_early_one_as_practice() {
    let mut play = dialogue("Ann> 2 => Inning 1");
    let (ann, mut batter, mut innings) = (play.client("Ann"), Batter::new(), 1);
    while !batter.swing(ann) {
        innings += 1;
    }
    let mut play = play.then(
        "Ann> 2
         Ann> hint => This game is now practice
         Ann> 012
         Ann> hint => This game is now practice
         Ann> resign
         Ann> 2
         Ann> 012
         Ann> hint => In your average this game now counts as a loss",
    );
    let ann = play.client("Ann");
    loop {
        let guess = ann.ask("hint", "Hint: try ")[..3].to_owned();
        if ann.ask(&guess, &format!("{guess}: ")).starts_with("3 strikes") {
            break;
        }
    }
    let average = format!("average {:.2} innings", f64::from(innings + 12) / 2.0);
    assert_eq!(ann.ask("stats", "baseball: 2 won, 1 lost, "), average);
    assert_eq!(ann.ask("top baseball", "  1. Ann  "), average + ", 2 games, no place yet (you)");
    play.then("Bob> top baseball => You: not on this ladder yet");
}

#[test]
fn reset_is_sent_twice_and_starts_ratings_afresh() {
    dialogue(PAIRED).moves(["Ann", "Bob"], "1 4 2 5 3").then(
        "Ann> top tictactoe => You: 1. Ann  rating 1662 (provisional), 1 game, no place yet
         Ann> host open-sesame
         Ann> reset nobody => ! Nobody here has that name
         Ann> reset bob => This starts the ratings and averages of Bob afresh
         Ann> reset all => This starts everyone's
         Ann> stats bob => tictactoe: 0 won, 1 lost, 0 drawn, rating 1338
         Ann> reset all => This starts everyone's
         Ann> reset all => Reset everyone's
         Ann> top tictactoe =>   Nobody yet
         Ann> history => #1",
    );
}

#[test]
fn kill_9_during_the_migration_leaves_a_store_that_opens() {
    let folder = TempDir::new().unwrap();
    let (file, log) = (folder.path().join("test.db"), folder.path().join("test.db-wal"));
    fs::write(&file, include_bytes!("../fixtures/store-1.db")).unwrap();
    // So many that the migration writes to the log long before it commits.
    let crowd = "WITH RECURSIVE n(id) AS (SELECT 100 UNION ALL SELECT id + 1 FROM n LIMIT 40000)
                 INSERT INTO players SELECT id, 'p' || id, randomblob(32) FROM n;
                 INSERT INTO records SELECT id, 'race', 7, 0, 0, 1600, 90, 0.06, 0, 0, 0
                 FROM players WHERE id >= 100";
    let open = || rusqlite::Connection::open(&file).unwrap();
    open().execute_batch(crowd).unwrap();
    let (original, mut formats) = (fs::read(&file).unwrap(), Vec::<i64>::new());
    // A kill may come too late, so this goes on until one has not.
    for written in [3_000_000, 300_000].into_iter().chain([1; 30]) {
        if written == 1 && formats.contains(&1) {
            break;
        }
        fs::write(&file, &original).unwrap();
        let mut command = command(BINARY, folder.path());
        command.args(["--listen", "localhost:0", "--store", "test.db"]).stdout(Stdio::null());
        let (mut server, started) = (command.spawn().unwrap(), Instant::now());
        while !log.metadata().is_ok_and(|log| log.len() >= written) && started.elapsed() < PATIENCE
        {
            thread::yield_now();
        }
        server.kill().unwrap();
        exit_of(&mut server);

        let copy = TempDir::new().unwrap();
        for left in [&file, &log] {
            fs::copy(left, copy.path().join(left.file_name().unwrap())).unwrap();
        }
        Dialogue::at(Server::start_in(copy, "")).then(
            "Cat> stats ann => tictactoe: 3 won, 0 lost, 1 drawn, rating 1728
             Cat> stats p40099 => race: 7 won, 0 lost, 0 drawn, rating 1600",
        );
        formats.push(open().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap());
    }
    assert!(formats.contains(&1), "no kill came during the migration");
}

#[test]
fn forgotten_names_leave_the_files_bytes_while_the_server_runs_however_many_go_at_once() {
    let server = Server::start("");
    for n in 0..20 {
        let mut client = server.join(&format!("Leaver{n}"));
        client.ask("register\n2\n012\nresign\nforget\nforget", "Your record is deleted");
    }
    let (files, started) =
        (["test.db", "test.db-wal"].map(|file| server.path(file)), Instant::now());
    while files
        .iter()
        .any(|file| fs::read(file).unwrap().windows(6).any(|bytes| bytes == b"Leaver"))
    {
        assert!(started.elapsed() < PATIENCE, "a name is still there");
        thread::yield_now();
    }
}
