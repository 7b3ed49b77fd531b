//! The example bot. It needs Python, so it runs only with `--ignored`.

use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::server::{HOST_KEY, Server};
use crate::waiting::output_of;

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");

/// Runs the bot that is its first argument, with a `choose` that returns its second.
const WITH_FIXED_GUESS: &str = "
import runpy, sys
main = runpy.run_path(sys.argv[1])['main']
main.__globals__['choose'] = lambda past: sys.argv[2]
main(*sys.argv[3:])
";

/// `script` is what Python runs, and `args` follow the server's address.
fn start_python(script: &[&str], server: &Server, args: &[&str]) -> Child {
    let port = server.address.port().to_string();
    let mut python = Command::new("python3");
    python.args(script).args(["127.0.0.1", &port]).args(args);
    python.stdout(Stdio::piped()).spawn().unwrap()
}

fn start_bot(server: &Server, args: &[&str]) -> Child {
    start_python(&[BOT], server, args)
}

/// All that a bot prints. It must end well.
fn printed_by(bot: Child) -> String {
    let output = output_of(bot);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{text}");
    text
}

/// The last word of a game in which nothing was refused.
fn result_of(bot: Child) -> String {
    let text = printed_by(bot);
    assert!(text.contains("Result: ") && !text.contains("Refused: "), "{text}");
    text.split_whitespace().last().unwrap().to_owned()
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_wins_alone() {
    let server = Server::start("games.innings = 99");
    for game in ["baseball", "baseball4"] {
        assert_eq!(result_of(start_bot(&server, &[game])), "won", "{game}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_plays_each_game_for_two_against_itself_and_the_computer() {
    let server = Server::start("");
    for game in ["race", "race4", "duel", "duel4", "tictactoe", "ultimate"] {
        let mut results = [(); 2].map(|()| start_bot(&server, &[game])).map(result_of);
        results.sort();
        assert!(results == ["lost", "won"] || results == ["drawn", "drawn"], "{game}: {results:?}");

        let result = result_of(start_bot(&server, &[&format!("computer {game} easy")]));
        assert!(["won", "lost", "drawn"].contains(&result.as_str()), "{game}: {result}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_takes_a_name_and_plays_on_if_that_is_refused() {
    let server = Server::start("");
    let mut rival = server.connect();
    rival.send("json\nrace");
    rival.event(&["waiting"]);
    let bot = start_bot(&server, &["race", "Robo"]);
    assert_eq!(rival.event(&["start"])["players"][1], "Robo");
    rival.send("resign");
    let text = printed_by(bot);
    assert!(text.trim_end().ends_with("Result: won"), "{text}");

    let text = printed_by(start_bot(&server, &["baseball", "host"]));
    assert!(text.starts_with("Refused: ") && text.contains("Result: "), "{text}");
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_says_why_a_guess_was_refused_and_plays_another() {
    let server = Server::start("");
    for (guess, why) in [("112", "The digit 1 is repeated"), ("", "That is not a guess")] {
        let script = ["-c", WITH_FIXED_GUESS, BOT, guess];
        let text = printed_by(start_python(&script, &server, &["baseball"]));
        assert!(text.starts_with(&format!("Refused: {why}")), "{text}");
        assert!(text.contains("Result: ") && !text.contains("resign"), "{text}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_joins_each_kind_of_contest_and_plays_to_the_final_standings() {
    let server = Server::start("contest.break_seconds = 0");
    let mut host = server.connect();
    host.send(&format!("json\nhost {HOST_KEY}\nprojector"));
    let contests = [
        "derby 3",
        "quiz 3",
        "derby baseball4 1",
        "league race",
        "league duel",
        "swiss race",
        "knockout tictactoe",
        "knockout ultimate",
    ];
    for contest in contests {
        host.send(&format!("contest {contest}"));
        let bots = [
            start_bot(&server, &["join"]),
            start_bot(&server, &["join"]),
            // Its refused guesses must keep nobody waiting.
            start_python(&["-c", WITH_FIXED_GUESS, BOT, "112"], &server, &["join"]),
        ];
        let is_full =
            |board: Value| board["contest"]["total"] == 3 && board["contest"]["state"] == "open";
        while !is_full(host.event(&["scoreboard"])) {}
        host.send("start");
        let places = bots.map(|bot| {
            let text = printed_by(bot);
            assert!(text.contains("Result: "), "{text}");
            text.lines().last().unwrap().to_owned()
        });
        assert!(places.iter().all(|place| place.starts_with("Place ")), "{places:?}");
        assert!(places.iter().any(|place| place.starts_with("Place 1 of 3")), "{places:?}");
    }
}
