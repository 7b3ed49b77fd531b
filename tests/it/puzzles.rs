//! Puzzles, and the daily one.

use serde_json::{Value, json};

use crate::client::Client;
use crate::server::Server;

fn ask(client: &mut Client, line: &str, kind: &str) -> Value {
    client.send(line);
    client.event(&[kind])
}

/// The secrets that fit the clues, and those that do not.
fn answers(start: &Value) -> (Vec<String>, Vec<String>) {
    let fits = |secret: &String| {
        start["state"]["clues"].as_array().unwrap().iter().all(|clue| {
            let guess = clue["guess"].as_str().unwrap();
            let strikes = guess.chars().zip(secret.chars()).filter(|(a, b)| a == b).count();
            let shared = guess.chars().filter(|&digit| secret.contains(digit)).count();
            clue["strikes"] == strikes && clue["balls"] == shared - strikes
        })
    };
    let numbers = (100..1000).map(|number| number.to_string());
    numbers
        .filter(|text| text.chars().all(|digit| text.matches(digit).count() == 1))
        .partition(fits)
}

#[test]
fn a_wrong_try_is_told_which_clue_it_breaks_and_a_right_one_wins() {
    let server = Server::start("");
    let ann = &mut server.connect();
    ann.send("json");
    for (line, level) in
        [("7", "easy"), ("puzzle hard", "hard"), ("again", "hard"), ("퍼즐 보통", "normal")]
    {
        let start = ask(ann, line, "start");
        assert_eq!(json!([start["game"], start["state"]["level"]]), json!(["puzzle", level]));
        let (right, wrong) = answers(&start);
        assert_eq!(right.len(), 1);
        let tried = &ask(ann, &wrong[0], "move")["state"]["moves"][0];
        let clue = &start["state"]["clues"][tried["breaks"].as_u64().unwrap() as usize - 1];
        assert_ne!(
            tried["would_score"],
            json!({"strikes": clue["strikes"], "balls": clue["balls"]})
        );
        let end = ask(ann, &right[0], "end");
        assert_eq!(json!([end["result"], end["state"]["secret"]]), json!(["won", right[0]]));
    }
    assert_eq!(ask(ann, "stats", "stats")["records"]["puzzle"]["won"], 4);
    assert_eq!(ask(ann, "review 1", "review")["summary"][0], "Solved in 2 tries!");
    assert_eq!(ask(ann, "top puzzle", "refused")["reason"], "usage");
}

#[test]
fn the_daily_is_the_same_for_all_and_after_a_restart_and_only_the_first_go_counts() {
    let mut server = Server::start("");
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    let code = ask(&mut ann, "json\nregister", "registered")["code"].as_str().unwrap().to_owned();
    let start = ask(&mut ann, "daily", "start");
    let (right, wrong) = answers(&start);
    assert!(ask(&mut ann, "resign", "end")["state"]["secret"].is_null());
    assert_eq!(ask(&mut ann, "again", "start")["state"], start["state"]);
    ask(&mut ann, "resign", "end");
    let go = |client: &mut Client, tries: &[String]| {
        assert_eq!(ask(client, "json\ndaily", "start")["state"], start["state"]);
        ask(client, &tries.join("\n"), "end")["streak"].clone()
    };
    assert_eq!(go(&mut ann, &right), json!({"days": 1, "counted": true}));
    assert_eq!(go(&mut bob, &wrong[..3]), json!({"days": 0, "counted": true}));
    assert_eq!(go(&mut bob, &right), json!({"days": 0, "counted": false}));
    assert_eq!(ask(&mut bob, "again", "start")["state"]["daily"], false);

    server.crash_and_restart();
    let ann = &mut server.connect();
    ask(ann, &format!("json\nresume {code}"), "name");
    assert_eq!(go(ann, &wrong[..3]), json!({"days": 1, "counted": false}));
    assert_eq!(ask(ann, "stats", "stats")["records"]["puzzle"]["streak"], 1);
}
