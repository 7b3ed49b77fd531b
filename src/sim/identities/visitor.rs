//! One connection that is no host's, and the checks on all that it is told.

use std::collections::BTreeSet;

use serde_json::Value;

use super::model::{Device, Model, Who};
use crate::sim::Peer;

/// These tell of what was played, and may name anyone who played it.
const RESULTS: [&str; 4] = ["standings", "end", "replay", "history"];

pub struct Visitor {
    pub peer: Peer,
    pub device: Device,
    /// `None` until its first `live`.
    pub who: Option<Who>,
    pub name: String,
    /// `None` from when it becomes someone until it has been told their code.
    pub code: Option<String>,
    pub status: Value,
    /// The line that it sent in this step, if it sent one.
    pub line: String,
    /// Whom it has asked the host to be, and whether the host has agreed.
    pub asked_for: Option<Who>,
    pub is_admitted: bool,
    number: i64,
    is_signed_out: bool,
}

impl Visitor {
    pub fn new(peer: Peer, device: Device) -> Self {
        Self {
            peer,
            device,
            who: None,
            name: String::new(),
            code: None,
            status: Value::Null,
            line: String::new(),
            asked_for: None,
            is_admitted: false,
            number: 0,
            is_signed_out: false,
        }
    }

    /// Whoever may watch is in no game.
    pub fn is_free(&self) -> bool {
        self.status["can"].as_array().is_some_and(|can| can.contains(&"watch".into()))
    }

    /// `reached` gets a word for each case that the simulation is meant to come to.
    pub fn hear(&mut self, event: &Value, model: &mut Model, reached: &mut BTreeSet<String>) {
        let text = |field: &str| event[field].as_str().unwrap();
        match text("event") {
            "hello" | "name" => self.name = text("name").into(),
            "player_status" => self.status = event.clone(),
            "live" => {
                reached.insert(self.become_player(event, model).into());
            }
            "signed_out" => {
                self.is_signed_out = true;
                reached.insert(format!("signed out: {}", text("cause")));
            }
            "forgotten" => {
                self.who = Some(Who::Other(self.number));
                self.code = None;
            }
            "code" => {
                let who = self.who.as_ref().unwrap();
                model.note_code(text("code"), who, matches!(who, Who::Pupil(_)));
                self.code = Some(text("code").into());
            }
            "registered" => {
                model.registered.extend(self.who.clone());
                model.codes.get_mut(text("code")).unwrap().is_promised = true;
            }
            "claim" if event["state"] == "sent" => {
                let who = model.who_is(text("name"));
                self.is_admitted &= who == self.asked_for;
                self.asked_for = who;
            }
            "claim" if event["state"] == "denied" => self.end_claim(),
            "refused" if event["reason"] == "wrong_code" => {
                if let Some(code) = model.codes.get(self.argument()) {
                    assert!(!code.is_promised, "a good code was refused: {code:?}");
                    reached.extend(code.ended_by.map(|why| format!("refused after {why}")));
                }
            }
            _ => {}
        }
    }

    /// Returns what gave it the right.
    fn become_player(&mut self, live: &Value, model: &mut Model) -> &'static str {
        let number = live["player"].as_i64().unwrap();
        if number == self.number {
            return "the same player";
        }
        let is_pupil = live["pupil"] == true;
        let who = if is_pupil { Who::Pupil(self.name.clone()) } else { Who::Other(number) };
        let right = if self.who.is_none() || self.is_signed_out {
            let is_new = live["registered"] == false && !model.numbers.contains(&number);
            assert!(is_new, "a new guest is {who:?}");
            "a new guest"
        } else {
            self.right_to_be(&who, model)
        };
        model.numbers.insert(number);
        model.held.remove(&who);
        self.number = number;
        self.who = Some(who);
        self.code = None;
        self.is_signed_out = false;
        self.end_claim();
        right
    }

    fn right_to_be(&self, who: &Who, model: &mut Model) -> &'static str {
        if let Some(code) = model.codes.get(self.argument()) {
            assert!(code.owner == *who, "without the right: {who:?} by {code:?}");
            assert!(code.ended_by.is_none(), "without the right: by {code:?}");
            return if code.is_for_lesson { "by a lesson's code" } else { "by a lasting code" };
        }
        if self.is_admitted && self.asked_for.as_ref() == Some(who) {
            model.put_out("`admit`", who);
            model.note_claim(who, self.device);
            return "by the host's word";
        }
        // A pupil whose name was taken plays with a number after it, and is found by either.
        let listed = self.name.trim_end_matches(char::is_numeric);
        let is_asked_for =
            self.line.starts_with("iam ") && [&self.name, listed].contains(&self.argument());
        assert!(is_asked_for, "without the right: {who:?} after {:?}", self.line);
        if let Some(bar) = model.bar_to_claim(who, self.device) {
            panic!("without the right: {who:?} by the class, though {bar}");
        }
        model.note_claim(who, self.device);
        "by the class"
    }

    /// `hidden` are the names of the closed classes' pupils who are not here.
    pub fn check_privacy(&self, event: &Value, hidden: &[String]) {
        let kind = event["event"].as_str().unwrap();
        let mut shown = event.clone();
        match kind {
            "history" => shown = event["name"].clone(),
            "season" => shown["players"].as_array_mut().unwrap().retain(|row| row["total"] == 0),
            // These only say back the name that it typed after `iam`.
            "claim" => shown["name"] = Value::Null,
            "player_status" => shown["claim"] = Value::Null,
            // Whoever ignores a pupil may always stop, and has typed the name to do so.
            "ignore" if event["on"] == false => return,
            _ if RESULTS.contains(&kind) => return,
            _ => {}
        }
        let shown = shown.to_string();
        for name in hidden {
            assert!(!shown.contains(name), "{name}, whose class is closed, is in {event}");
        }
    }

    /// Whoever came by a code that has ended may only finish their game.
    pub fn check_stay(&self, model: &Model) {
        let code = &model.codes[self.code.as_ref().unwrap()];
        assert!(code.ended_by.is_none() || !self.is_free(), "someone stays by {code:?}");
    }

    fn end_claim(&mut self) {
        self.asked_for = None;
        self.is_admitted = false;
    }

    fn argument(&self) -> &str {
        self.line.split_once(' ').map_or("", |(_, rest)| rest)
    }
}
