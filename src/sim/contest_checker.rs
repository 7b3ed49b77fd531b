//! Checks that each contest ends once, with standings that agree with what the clients saw.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

/// What all clients together have been told of contests.
#[derive(Default)]
pub struct ContestChecker {
    /// Each contest that anyone saw running.
    pub started: BTreeSet<i64>,
    /// The final standings of each, with the most rows that anyone got.
    finals: BTreeMap<i64, Value>,
    /// The most points in all that each was shown with, before its end.
    shown: BTreeMap<i64, u64>,
}

/// What one connection has seen of the latest contest.
#[derive(Default)]
pub struct SeenContest {
    ended: BTreeSet<i64>,
    /// Its endings, since it last became anyone.
    endings: Vec<Value>,
    /// It has been the same player since this contest opened, and so has missed no ending of it.
    saw_all_of: Option<i64>,
    /// The last round whose secret it was told.
    revealed: (i64, u64),
}

impl ContestChecker {
    pub fn hear(&mut self, event: &Value, seen: &mut SeenContest) {
        let (id, game_of) = (event["id"].as_i64().unwrap_or(0), event["contest"].as_i64());
        let round = game_of.zip(event["round"].as_u64());
        match (event["event"].as_str().unwrap(), event["state"].as_str()) {
            ("contest", Some("over")) => assert!(seen.ended.insert(id), "a contest ended twice"),
            ("contest", state) => {
                assert!(!seen.ended.contains(&id), "a contest went on after its end");
                match state {
                    Some("open") => (seen.endings, seen.saw_all_of) = (Vec::new(), Some(id)),
                    _ => _ = self.started.insert(id),
                }
            }
            ("name", _) => (seen.endings, seen.saw_all_of) = (Vec::new(), None),
            ("start" | "move", _) => {
                assert!(game_of.is_none_or(|id| !seen.ended.contains(&id)), "a game after the end");
                assert!(round.is_none_or(|round| round > seen.revealed), "a secret came early");
            }
            ("end", _) if game_of.is_some() => {
                seen.revealed = round.unwrap_or(seen.revealed);
                // `result` tells the last ending again, and that is no second result.
                let is_repeat = event["earlier"] == true && !seen.endings.is_empty();
                if !event["result"].is_null() && !is_repeat {
                    seen.endings.push(event.clone());
                }
            }
            ("standings", _) if event["final"] == true => {
                self.agree_on_final(id, event);
                if !event["you"].is_null() {
                    check_own_row(event, seen);
                }
            }
            ("standings", _) => {
                let most = self.shown.entry(id).or_default();
                *most = sum(event, "points").max(*most);
            }
            _ => {}
        }
    }

    /// Names aside, since they can change afterwards. Whatever the disk did, there is one table.
    fn agree_on_final(&mut self, id: i64, standings: &Value) {
        let first = self.finals.entry(id).or_insert(standings.clone());
        let figures = |row: &Value| {
            ["rank", "points", "won", "drawn", "lost", "rounds"].map(|f| row[f].clone())
        };
        assert!(rows(first).iter().zip(rows(standings)).all(|(a, b)| figures(a) == figures(b)));
        assert_eq!([&first["state"], &first["total"]], [&standings["state"], &standings["total"]]);
        if rows(standings).len() > rows(first).len() {
            *first = standings.clone();
        }
    }

    /// Checks each whole table. Returns how the contests ended, by format and state.
    pub fn check_finals(&self) -> Vec<(String, String)> {
        let whole = self.finals.iter().filter(|(_, table)| table["total"] == rows(table).len());
        let endings = whole.map(|(id, table)| {
            let [format, state] = ["format", "state"].map(|field| table[field].as_str().unwrap());
            assert!(
                sum(table, "points") >= self.shown.get(id).copied().unwrap_or(0),
                "points were lost"
            );
            let most_byes = if format == "swiss" { table["length"].as_u64().unwrap() } else { 0 };
            assert!(
                sum(table, "won") <= sum(table, "lost") + most_byes
                    && sum(table, "drawn").is_multiple_of(2)
            );
            rows(table).iter().for_each(|row| check_row(row, table, format, state == "over"));
            let is_by_play =
                |row: &Value| row["decided_by"] != "unplayed" && row["decided_by"] != "absent";
            if format == "knockout" && state == "over" && rows(table).iter().all(is_by_play) {
                assert_eq!([&rows(table)[0]["rank"], &rows(table)[1]["rank"]], [1, 2]);
            }
            (format.into(), state.into())
        });
        endings.collect()
    }
}

fn rows(standings: &Value) -> &[Value] {
    standings["players"].as_array().unwrap()
}

fn sum(standings: &Value, field: &str) -> u64 {
    rows(standings).iter().filter_map(|row| row[field].as_u64()).sum()
}

fn check_row(row: &Value, table: &Value, format: &str, is_played_out: bool) {
    let [won, drawn, lost] = ["won", "drawn", "lost"].map(|field| row[field].as_u64().unwrap_or(0));
    match format {
        "derby" | "quiz" => {
            let rounds =
                row["rounds"].as_array().unwrap().iter().map(|points| points.as_u64().unwrap());
            assert_eq!(row["points"], rounds.sum::<u64>());
        }
        "knockout" => {}
        _ => assert_eq!(row["points"], 2 * won + drawn),
    }
    if format == "league" && is_played_out {
        let opponents = rows(table).len() as u64 - 1;
        assert_eq!(won + drawn + lost, opponents * table["length"].as_u64().unwrap());
    }
}

/// Every ending that was shown with a result is in the row. Forfeits add wins and losses that
/// nobody saw, but never a draw or a derby's points.
fn check_own_row(standings: &Value, seen: &SeenContest) {
    let (you, is_latest) =
        (&standings["you"], seen.ended.last() == standings["id"].as_i64().as_ref());
    // The endings of earlier contests are no longer at hand.
    if !is_latest {
        return;
    }
    let own = || seen.endings.iter().filter(|end| end["contest"] == standings["id"]);
    if you["rounds"].is_array() {
        for end in own() {
            let state = &end["state"];
            let moves = state.get("guesses").unwrap_or(&state["moves"]).as_array().unwrap().len();
            let allowed = state.get("tries").unwrap_or(&state["innings"]).as_u64().unwrap();
            let points = if end["result"] == "won" { allowed + 1 - moves as u64 } else { 0 };
            assert_eq!(you["rounds"][end["round"].as_u64().unwrap() as usize - 1], json!(points));
        }
        return;
    }
    for result in ["won", "drawn", "lost"] {
        let (counted, told) =
            (you[result].as_u64().unwrap(), own().filter(|end| end["result"] == result));
        let told = told.count() as u64;
        let is_exact = result == "drawn" && seen.saw_all_of == standings["id"].as_i64();
        assert!(
            counted >= told && (counted == told || !is_exact),
            "{result}: {counted}, told {told}"
        );
    }
}
