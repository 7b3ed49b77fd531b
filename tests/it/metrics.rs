//! `/metrics`, read as Prometheus would read it.

use std::fs;

use crate::dialogue::{PAIRED, dialogue};
use crate::server::Server;

impl Server {
    /// `series` is its name after `dugout_`, with its labels.
    #[track_caller]
    pub fn metric(&self, series: &str) -> f64 {
        let (text, start) = (self.get("/metrics").body, format!("dugout_{series} "));
        let value = text.lines().find_map(|line| line.strip_prefix(&start));
        value.unwrap_or_else(|| panic!("no {series} in:\n{text}")).parse().unwrap()
    }
}

#[test]
fn players_are_counted_by_their_way_in_and_a_page_request_is_none() {
    let server = Server::start("");
    let count = |transport| server.metric(&format!("connections{{transport=\"{transport}\"}}"));
    assert_eq!(["telnet", "web", "ssh"].map(count), [0.0; 3]);
    let (mut ann, _bob, mut cat) = (server.join("Ann"), server.join("Bob"), server.websocket(None));
    cat.event("hello");
    let _visitor = server.web_stream(None);
    assert_eq!(["telnet", "web", "ssh"].map(count), [2.0, 1.0, 0.0]);
    ann.ask("quit", "Goodbye");
    assert_eq!(count("telnet"), 1.0);
}

#[test]
fn games_refusals_and_saves_are_counted_without_a_name_or_an_address() {
    let play = dialogue(PAIRED).then("Ann> resign => You lose");
    let (server, mut cat) = (&play.server, play.server.join("Cat"));
    let finished = |game, cause| {
        server.metric(&format!("games_finished_total{{game=\"{game}\",cause=\"{cause}\"}}"))
    };
    assert_eq!([finished("tictactoe", "resigned"), finished("duel", "played")], [1.0, 0.0]);
    cat.ask(&"x".repeat(2000), "! ");
    cat.ask("who", "Players here");
    assert_eq!(server.metric("refusals_total{limit=\"limits.line_bytes\"}"), 1.0);
    let saves = || ["save_duration_seconds_count", "saves_failed_total"].map(|s| server.metric(s));
    assert_eq!(saves(), [1.0, 0.0]);
    assert!(server.metric("save_duration_seconds_sum") > 0.0);

    let reply = server.get("/metrics");
    assert!(reply.header("content-type").starts_with("text/plain; version=0.0.4"));
    assert!(!["Ann", "Bob", "Cat", "127.0.0.1"].iter().any(|word| reply.body.contains(word)));

    // Windows would not let the file go while the server has it open.
    if cfg!(unix) {
        fs::remove_file(server.path("test.db")).unwrap();
        cat.send("2\n012\nresign");
        cat.see("You lose");
        assert_eq!(saves(), [2.0, 1.0]);
    }
}
