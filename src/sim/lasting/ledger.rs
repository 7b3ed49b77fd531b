//! All that was shown as scored, and the checks that the final standings must pass.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Connection;
use serde_json::Value;

use crate::formats::{ContestResult, Forfeit};
use crate::sim::recount::{check_every_contest, select};

#[derive(Default)]
pub struct Ledger {
    /// A game's id, a player and their result.
    endings: BTreeSet<(i64, String, String)>,
    /// A player, a round of a derby and their points in it.
    finds: BTreeSet<(String, u64, u64)>,
    /// The most that any table has given each.
    points: BTreeMap<String, u64>,
    pub has_ended: bool,
}

fn rows(table: &Value) -> impl Iterator<Item = (&str, &Value)> {
    table["players"].as_array().unwrap().iter().map(|row| (row["name"].as_str().unwrap(), row))
}

impl Ledger {
    /// For each event that reaches a pupil.
    pub fn note(&mut self, name: &str, event: &Value) {
        if let (Some(round), Some(points)) = (event["round"].as_u64(), event["points"].as_u64()) {
            self.finds.insert((name.into(), round, points));
        }
        if let (Some(id), Some(result)) = (event["id"].as_i64(), event["result"].as_str()) {
            self.endings.insert((id, name.into(), result.into()));
        }
        let is_known = self.points.contains_key(name) && !self.has_ended;
        assert!(!is_known || event["reason"] != "wrong_code", "{name} cannot come back");
    }

    /// For each event that reaches the host.
    pub fn note_table(&mut self, event: &Value) {
        self.has_ended |= event["event"] == "contest" && event["state"] == "over";
        if event["event"] != "standings" {
            return;
        }
        self.has_ended = event["final"] == true && event["interrupted"] == false;
        for (name, row) in rows(event) {
            let most = self.points.entry(name.into()).or_default();
            *most = row["points"].as_u64().unwrap().max(*most);
            if let Some(points) = row["finish"]["points"].as_u64() {
                self.finds.insert((name.into(), event["stage"]["round"].as_u64().unwrap(), points));
            }
        }
    }

    pub fn scores_shown(&self) -> usize {
        self.endings.len() + self.finds.len()
    }

    pub fn check_nothing_is_lost(&self, table: &Value, db: &Connection) {
        let rows = BTreeMap::from_iter(rows(table));
        for (name, &shown) in &self.points {
            assert!(rows[&**name]["points"].as_u64().unwrap() >= shown, "{name} has lost points");
        }
        for (name, round, points) in &self.finds {
            // A round that was given up before anyone had scored is not counted.
            let kept = rows[&**name]["rounds"][*round as usize - 1].as_u64().unwrap_or(0);
            assert_eq!(kept, *points, "{name} in round {round}");
        }
        let stored = select(db, "SELECT game, name, result FROM seats", |row| {
            (row.get_unwrap(0), row.get_unwrap(1), row.get_unwrap(2))
        });
        for ending in &self.endings {
            assert!(stored.contains(ending), "{ending:?} is not in the store");
        }
    }
}

/// Counts the table again from the games' own records. Only forfeits and byes have none.
pub fn check_against_stored_games(table: &Value, db: &Connection) {
    check_every_contest(db);
    let sql = "SELECT name, result, transcript FROM seats JOIN games ON games.id = seats.game
               WHERE contest = 1";
    let seats: Vec<[String; 3]> = select(db, sql, |row| [0, 1, 2].map(|at| row.get_unwrap(at)));
    let unplayed = unplayed_games(db);
    for (name, row) in rows(table) {
        let own = || seats.iter().filter(|[player, ..]| player == name);
        if table["format"] == "derby" || table["format"] == "quiz" {
            assert!(own().count() as u64 <= table["length"].as_u64().unwrap(), "a second secret");
            let finds = own().filter(|[_, result, _]| result == "won");
            assert_eq!(row["points"], finds.map(|[.., moves]| derby_points(moves)).sum::<usize>());
            continue;
        }
        for kind in ["won", "drawn", "lost"] {
            let played = own().filter(|[_, result, _]| result == kind).count();
            let given =
                unplayed.iter().filter(|(player, result)| player == name && *result == kind);
            assert_eq!(row[kind], played + given.count(), "{name} has {kind} another number");
        }
    }
}

/// A transcript is such as `472/7 0:123 0:472`, or in a quiz `472/easy/135,274,906 472`.
fn derby_points(transcript: &str) -> usize {
    let innings = transcript.split(['/', ' ']).nth(1).unwrap().parse().unwrap_or(3);
    innings + 1 - transcript.matches(' ').count()
}

/// A name and a result for each bye, and for each side of a game that someone stayed away from.
fn unplayed_games(db: &Connection) -> Vec<(String, &'static str)> {
    let names: Vec<String> =
        select(db, "SELECT name FROM entrants ORDER BY entrant", |row| row.get_unwrap(0));
    let results = select(db, "SELECT result FROM results", |row| {
        serde_json::from_str(&row.get_unwrap::<_, String>(0)).unwrap()
    });
    let mut unplayed = Vec::new();
    for result in results {
        match result {
            ContestResult::Game(game) if game.forfeit == Some(Forfeit::Absent) => {
                unplayed.extend(game.pair.into_iter().zip(game.results.map(|one| one.key())));
            }
            ContestResult::Draw(draw) => unplayed.extend(draw.bye.map(|entrant| (entrant, "won"))),
            _ => {}
        }
    }
    unplayed.into_iter().map(|(entrant, result)| (names[entrant].clone(), result)).collect()
}
