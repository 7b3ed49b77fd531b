//! Checks what the simulation's JSON clients are told, each alone and against the others.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::contest_checker::ContestChecker;
use crate::games::{Ending, Saved};

/// How many endings were seen, by game and cause.
pub type Endings = BTreeMap<(String, String), u32>;

/// All that any client has been told.
#[derive(Default)]
pub struct EventChecker {
    /// Each saved game, as it was first told.
    results: BTreeMap<i64, [Value; 4]>,
    /// The seats of saved games that have heard their ending.
    told: BTreeSet<(i64, i64)>,
    /// By room, the results that the store could not take at once.
    owed: BTreeMap<u64, [Value; 4]>,
    pub endings: Endings,
    pub contests: ContestChecker,
    /// Every kind of event that has come.
    pub kinds: BTreeSet<String>,
    names: Vec<String>,
    codes: Vec<String>,
    claims: Vec<String>,
}

impl EventChecker {
    /// `game` is the last position that this client was sent, while it is in or watching a game.
    pub fn hear(&mut self, event: Value, game: &mut Option<Value>) {
        let text = |field: &str| event[field].as_str().unwrap().to_owned();
        self.kinds.insert(text("event"));
        match event["event"].as_str().unwrap() {
            "hello" | "name" => self.names.push(text("name")),
            "code" => self.codes.push(text("code")),
            "claim" if event["state"] == "sent" => self.claims.push(text("name")),
            "start" => {
                let seated = game.as_ref().filter(|game| !game["seat"].is_null());
                assert!(seated.is_none_or(|game| same_game(game, &event)), "in two games");
                hides(&event);
                *game = Some(event);
            }
            "move" => {
                let before = game.as_ref().expect("a move outside a game");
                assert!(same_game(before, &event), "a move from another game");
                assert_eq!(moves(before) + 1, moves(&event), "a move was skipped or repeated");
                hides(&event);
                *game = Some(event);
            }
            "renamed" => {
                let seat = event["seat"].as_u64().unwrap() as usize;
                game.as_mut().expect("a rename outside a game")["players"][seat] =
                    event["name"].clone();
            }
            "left" | "finished" | "signed_out" => *game = None,
            "end" if event["earlier"] == true => self.agree(&event),
            "end" => self.ending(&event, game.take()),
            "replay" => self.agree(&event),
            _ => {}
        }
    }

    pub fn recent_names(&self) -> &[String] {
        recent(&self.names)
    }

    pub fn recent_codes(&self) -> &[String] {
        recent(&self.codes)
    }

    /// Only the last two, since few claims wait for long.
    pub fn recent_claims(&self) -> &[String] {
        &self.claims[self.claims.len().saturating_sub(2)..]
    }

    /// Whoever asked for a match is given the result that its players were.
    pub fn agree_with_organiser(&self, ending: &Ending) {
        if let Saved::As(receipt) = &ending.saved
            && let Some([_, _, cause, state]) = self.results.get(&receipt.id.0)
        {
            assert_eq!(cause, ending.outcome.cause.key());
            assert_eq!(*state, ending.view.as_ref().unwrap().json());
        }
    }

    fn ending(&mut self, event: &Value, last: Option<Value>) {
        let [game, cause] = ["game", "cause"].map(|field| event[field].as_str().unwrap().into());
        *self.endings.entry((game, cause)).or_default() += 1;
        if event["points"].as_u64() > Some(0) {
            self.kinds.insert("a find in a derby".into());
        }
        self.agree(event);
        // A derby has taken its players out of their rooms by the time of their endings.
        let room = last.as_ref().filter(|_| event["round"].is_null()).map(|last| &last["room"]);
        if let Some(room) = room.and_then(Value::as_u64)
            && event["saved"] == "failed"
        {
            self.owed.insert(room, result(event));
            self.kinds.insert("a result that was saved later".into());
        }
        let Some(seat) = event["seat"].as_i64() else {
            return;
        };
        // Someone who resumes just as the game ends has seen none of it.
        if let Some(last) = last.filter(|last| !last["seat"].is_null() && event["cause"] != "fault")
        {
            assert!(same_game(&last, event) && moves(&last) == moves(event), "a wrong ending");
        }
        assert_eq!(event["result"] == "won", event["winner"] == seat);
        assert_eq!(event["result"] == "drawn", event["draw"] == true);
        let again = event["id"].as_i64().is_some_and(|id| !self.told.insert((id, seat)));
        assert!(!again, "a game ended twice");
    }

    /// Both players, every watcher and every replay have one result.
    fn agree(&mut self, event: &Value) {
        if let Some(id) = event["id"].as_i64() {
            assert_eq!(*self.results.entry(id).or_insert(result(event)), result(event));
        }
    }

    /// `stored` is the replay of every game in the store.
    pub fn check_stored(&self, stored: &[Value]) {
        let is_told = |game: &&Value| self.results.contains_key(&game["id"].as_i64().unwrap());
        assert_eq!(stored.iter().filter(is_told).count(), self.results.len(), "a game was lost");
        stored
            .iter()
            .filter(is_told)
            .for_each(|game| assert_eq!(result(game), self.results[&game["id"].as_i64().unwrap()]));
        // One that was saved later has no number that anyone was told at its end.
        let ids = BTreeSet::from_iter(self.told.iter().map(|&(id, _)| id));
        let is_numbered = |game: &&Value| ids.contains(&game["id"].as_i64().unwrap());
        let mut unmatched =
            Vec::from_iter(stored.iter().filter(|game| !is_numbered(game)).map(result));
        for told in self.owed.values() {
            let found = unmatched.iter().position(|game| game == told);
            unmatched.swap_remove(found.expect("a result never reached the store"));
        }
    }
}

fn result(event: &Value) -> [Value; 4] {
    ["winner", "draw", "cause", "state"].map(|field| event[field].clone())
}

fn recent(known: &[String]) -> &[String] {
    &known[known.len().saturating_sub(12)..]
}

fn same_game(a: &Value, b: &Value) -> bool {
    ["game", "players", "seat"].iter().all(|field| a[field] == b[field])
}

fn moves(event: &Value) -> usize {
    let state = &event["state"];
    let chosen =
        state["chosen"].as_array().into_iter().flatten().filter(|&has| has == true).count();
    state["moves"].as_array().or(state["guesses"].as_array()).unwrap().len() + chosen
}

fn hides(event: &Value) {
    assert!(event["state"]["secret"].is_null(), "the secret got out");
    let secrets = event["state"]["secrets"].as_array();
    assert!(secrets.into_iter().flatten().all(Value::is_null), "a duel's secret got out");
    if (event["state"]["guesses"].is_array() && event["players"][1].is_string())
        || !event["round"].is_null()
    {
        let state = &event["state"];
        for made in state.get("guesses").unwrap_or(&state["moves"]).as_array().unwrap() {
            // A puzzle has one seat, which its tries do not name.
            let seat = made["seat"].as_u64().unwrap_or(0);
            assert_eq!(made["guess"].is_null(), event["seat"] != seat, "a guess got out");
        }
    }
}
