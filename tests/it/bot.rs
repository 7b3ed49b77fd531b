//! The example bot. It needs Python, so it runs only with `--ignored`.

use std::process::{Command, Stdio};

use serde_json::Value;

use crate::server::{HOST_KEY, Server};
use crate::waiting::output_of;

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");

#[test]
#[ignore = "needs python3"]
fn the_example_bot_wins_alone_and_races_itself() {
    let server = Server::start("games.innings = 99");
    let start = |game| {
        let args = [BOT, "127.0.0.1", &server.address.port().to_string(), game];
        Command::new("python3").args(args).stdout(Stdio::piped()).spawn().unwrap()
    };
    let mut results = ["baseball", "race", "race"].map(start).map(|bot| {
        let output = output_of(bot);
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success(), "{text}");
        text.split_whitespace().last().unwrap().to_owned()
    });
    results[1..].sort();
    assert!(
        results == ["won", "lost", "won"] || results == ["won", "drawn", "drawn"],
        "{results:?}"
    );
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_joins_each_kind_of_contest_and_plays_to_the_final_standings() {
    let server = Server::start("contest.break_seconds = 0");
    let (mut host, port) = (server.connect(), server.address.port().to_string());
    host.send(&format!("json\nhost {HOST_KEY}\nprojector"));
    for contest in ["derby 3", "league race", "knockout tictactoe"] {
        host.send(&format!("contest {contest}"));
        let bots = [(); 3].map(|()| {
            let args = [BOT, "127.0.0.1", &port, "join"];
            Command::new("python3").args(args).stdout(Stdio::piped()).spawn().unwrap()
        });
        let is_full =
            |board: Value| board["contest"]["total"] == 3 && board["contest"]["state"] == "open";
        while !is_full(host.event(&["scoreboard"])) {}
        host.send("start");
        let places = bots.map(|bot| {
            let output = output_of(bot);
            let text = String::from_utf8(output.stdout).unwrap();
            assert!(output.status.success() && text.contains("Result: "), "{text}");
            text.lines().last().unwrap().to_owned()
        });
        assert!(places.iter().all(|place| place.starts_with("Place ")), "{places:?}");
        assert!(places.iter().any(|place| place.starts_with("Place 1 of 3")), "{places:?}");
    }
}
