//! Hints, reviews and a projector's notes. All are steps of the solution, which the clues alone give.

use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::reasoning::{Knowledge, Step};
use super::sheet::Sheet;
use super::steps::draw_grids;
use super::words::Text;
use crate::games::baseball::Length;
use crate::games::{Advice, Analysis, Level, in_words};
use crate::model::Seat;
use crate::text::{Lang, Style, StyledText};

impl Analysis for Sheet {
    fn computer_move(&self, _: Seat, _: Level, _: u32, _: &mut StdRng) -> Option<String> {
        None
    }

    /// The first step, and one more for each wrong try. The last step is left to the player.
    fn hint(&self, _: Seat, _: u32) -> Option<Box<dyn Advice>> {
        let mut steps = self.solution()?;
        steps.pop();
        steps.truncate(self.tries.len() + 1);
        Some(Box::new(Hint(steps)))
    }

    fn review(&self, _: Seat, _: u32) -> Option<Box<dyn Advice>> {
        let steps = if self.is_still_to_solve() { Vec::new() } else { self.solution()? };
        Some(Box::new(Review { sheet: self.clone(), steps }))
    }
}

#[derive(Debug)]
struct Hint(Vec<Step>);

impl Advice for Hint {
    fn tell(&self, out: &mut StyledText) {
        out.push_styled_phrase(Style::Cyan, Text::Hint);
        self.0.iter().for_each(|step| step.tell(out));
    }

    /// The latest step is enough, since its grid shows what the earlier ones found.
    fn json(&self, lang: Lang) -> Value {
        let mut fields = self.0.last().map_or(json!({}), |step| step.json(lang));
        fields["move"] = Value::Null;
        fields
    }
}

#[derive(Debug)]
struct Review {
    sheet: Sheet,
    steps: Vec<Step>,
}

impl Review {
    fn summary(&self) -> Text {
        if self.sheet.is_solved() {
            Text::Solved { tries: self.sheet.tries.len() }
        } else if self.sheet.is_still_to_solve() {
            Text::StillToTry
        } else {
            Text::Unsolved
        }
    }
}

impl Advice for Review {
    fn tell(&self, out: &mut StyledText) {
        out.styled_line(Style::Bold, Text::Review);
        self.sheet.tell_clues(out);
        self.sheet.tell_tries(out);
        if !self.steps.is_empty() {
            out.styled_line(Style::Bold, Text::WayToAnswer);
            for (number, step) in (1..).zip(&self.steps) {
                step.tell(out.push(format_args!("{number:3}. ")));
            }
            draw_grids(&self.steps, out);
        }
        out.line(self.summary());
    }

    fn json(&self, lang: Lang) -> Value {
        let moves = self.sheet.tries.iter().map(|one| {
            let answer = one.answer.map(|answer| answer.to_string());
            json!({ "move": answer, "says": in_words([one.sentence()], lang) })
        });
        json!({
            "moves": Vec::from_iter(moves),
            "seat": 0,
            "digits": 3,
            "clues": self.sheet.clues_as_json(),
            "steps": Vec::from_iter(self.steps.iter().map(|step| step.json(lang))),
            "summary": in_words([self.summary()], lang),
        })
    }
}

/// The steps so far, for a room that goes through a puzzle together.
#[derive(Debug)]
pub struct Walkthrough {
    sheet: Sheet,
    steps: Vec<Step>,
}

impl Walkthrough {
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let mut steps = sheet.solution()?;
        steps.truncate(sheet.steps_shown);
        Some(Self { sheet: sheet.clone(), steps })
    }
}

impl Advice for Walkthrough {
    fn tell(&self, out: &mut StyledText) {
        self.sheet.tell_clues(out);
        draw_grids(&self.steps, out);
        if let Some(last) = self.steps.last() {
            last.tell(out);
        }
    }

    fn json(&self, lang: Lang) -> Value {
        let start = Knowledge::at_the_start();
        let mut fields = match self.steps.last() {
            Some(last) => last.json(lang),
            None => {
                let remaining = Length::Three.secrets();
                json!({ "clues": [], "grid": start.grid.json(), "remaining": remaining, "says": [] })
            }
        };
        fields["earlier"] = json!(self.steps.last().map_or(start, |last| last.before).grid.json());
        fields["seat"] = json!(0);
        fields
    }
}
