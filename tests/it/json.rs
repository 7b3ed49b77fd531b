//! JSON mode. The events here are a promise: add to them, and change none.

use serde_json::{Value, json};

use crate::client::Client;
use crate::server::Server;

fn program(server: &Server, name: &str) -> Client {
    let mut client = server.join(name);
    assert_eq!(
        client.ask("json", "{"),
        format!(r#""event":"hello","protocol":1,"name":"{name}"}}"#)
    );
    client
}

/// Sends `line`, and checks that the next event of its kind has at least these fields.
#[track_caller]
fn answers(client: &mut Client, line: &str, expected: Value) {
    client.send(line);
    let event = client.event(&[expected["event"].as_str().unwrap()]);
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(event.get(field), Some(value), "{field} of {event}");
    }
}

#[test]
#[rustfmt::skip]
fn a_program_gets_one_object_a_line_for_everything() {
    let server = Server::start("");
    let (ann, bob) = (&mut program(&server, "Ann"), &mut program(&server, "Bob"));
    let players = ["Ann", "Bob"];
    answers(ann, "dance", json!({"event": "refused", "reason": "unknown_command"}));
    answers(ann, "color on", json!({"event": "setting", "name": "color", "value": "on"}));
    answers(ann, "help", json!({"event": "help"}));
    answers(ann, "rules", json!({"event": "rules"}));
    answers(ann, "name Ann", json!({"event": "name", "name": "Ann"}));
    answers(ann, "race", json!({"event": "waiting", "game": "race"}));
    answers(ann, "cancel", json!({"event": "cancelled"}));
    answers(ann, "say \"안녕\"", json!({"event": "chat", "kind": "say", "name": "Ann", "text": "\"안녕\""}));
    answers(ann, "challenge bob", json!({"event": "challenge", "state": "sent", "name": "Bob", "game": "tictactoe"}));
    answers(bob, "accept", json!({"event": "start", "game": "tictactoe", "players": players, "seat": 1, "to_move": [0], "your_turn": false}));
    answers(ann, "5", json!({"event": "move", "to_move": [1], "state": {"board": "....X....", "moves": [5]}}));
    answers(bob, "board", json!({"event": "board", "your_turn": true}));
    answers(bob, "5", json!({"event": "refused", "reason": "cell_taken"}));
    answers(bob, "games", json!({"event": "games", "total": 1, "games": [{"game": "tictactoe", "players": players, "watchers": 0}]}));
    answers(bob, "1", json!({"event": "move", "to_move": [0]}));
    answers(bob, "resign", json!({"event": "end", "result": "lost", "winner": 0, "draw": false, "cause": "resigned", "saved": "yes", "id": 1,
        "rating": {"before": 1500, "after": 1338, "provisional": true}}));
    answers(bob, "review", json!({"event": "review", "moves": [{"mark": "X", "move": "5", "threw_away": null, "best": null, "yours": false, "says": []},
        {"mark": "O", "move": "1", "threw_away": null, "best": null, "yours": true, "says": []}]}));
    answers(bob, "again", json!({"event": "rematch", "state": "sent", "name": "Ann"}));
    answers(bob, "who", json!({"event": "who", "total": 2, "players": [
        {"name": "Bob", "doing": "waiting", "game": "tictactoe"}, {"name": "Ann", "doing": "lobby", "game": null}]}));
    answers(bob, "2", json!({"event": "start", "state": {"digits": 3, "innings": 11, "guesses": [], "secret": null}}));
    answers(bob, "hint", json!({"event": "hint", "move": "123", "remaining": 648}));
    answers(ann, "watch bob", json!({"event": "start", "game": "baseball", "seat": null}));
    answers(ann, "leave", json!({"event": "left"}));
    answers(ann, "ignore bob", json!({"event": "ignore", "name": "Bob", "on": true}));
    answers(ann, "register", json!({"event": "registered", "name": "Ann"}));
    answers(ann, "stats", json!({"event": "stats", "name": "Ann", "registered": true}));
    answers(ann, "top race", json!({"event": "top", "game": "race", "players": []}));
    answers(ann, "history", json!({"event": "history", "name": "Ann"}));
    answers(ann, "replay 1", json!({"event": "replay", "id": 1, "players": players, "winner": 0}));
    answers(ann, "forget", json!({"event": "confirm", "command": "forget"}));
    answers(ann, "forget", json!({"event": "forgotten"}));
    answers(ann, "host open-sesame", json!({"event": "host"}));
    answers(ann, "chat off", json!({"event": "chat_switched", "on": false}));
    answers(ann, "mute bob", json!({"event": "done", "command": "mute", "target": "Bob"}));
    answers(bob, "", json!({"event": "muted", "on": true}));
    answers(ann, "status", json!({"event": "status", "players": 2, "games": 1, "finished": 1, "chat": false}));
    answers(bob, "quit", json!({"event": "goodbye", "reason": "quit"}));

    let manual = include_str!("../../docs/json.md");
    for client in [ann, bob] {
        for line in client.transcript.iter().skip_while(|line| !line.starts_with('{')) {
            let event: Value = serde_json::from_str(line).unwrap();
            assert!(manual.contains(&format!("`{}`", event["event"].as_str().unwrap())), "{line}");
        }
    }
}

#[test]
fn a_racing_program_gets_only_the_counts_of_its_rival() {
    let server = Server::start("games.innings = 1");
    let (ann, bob) = (&mut program(&server, "Ann"), &mut program(&server, "Bob"));
    answers(ann, "race", json!({"event": "waiting"}));
    answers(bob, "race", json!({"event": "start", "to_move": [0, 1]}));
    ann.send("012");
    let state = bob.event(&["move"])["state"].take();
    assert!(state["secret"].is_null() && state["guesses"][0]["guess"].is_null());
    assert!(state["guesses"][0]["strikes"].is_u64());
    bob.send("034");
    let end = bob.event(&["end"]);
    assert!(end["state"]["secret"].is_string() && end["state"]["guesses"][0]["guess"] == "012");
    assert_eq!(end["result"], "drawn");
}
