//! The example bot. It needs Python, so it runs only with `--ignored`.

use std::process::{Command, Stdio};

use crate::server::Server;

#[test]
#[ignore = "needs python3"]
fn the_example_bot_wins_alone_and_races_itself() {
    let server = Server::start("games.innings = 99");
    let start = |game| {
        let bot = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
        let args = [bot, "127.0.0.1", &server.address.port().to_string(), game];
        Command::new("python3").args(args).stdout(Stdio::piped()).spawn().unwrap()
    };
    let mut results = ["baseball", "race", "race"].map(start).map(|bot| {
        let output = bot.wait_with_output().unwrap();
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
