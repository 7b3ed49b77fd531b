//! A puzzle as one viewer sees it, and its part of the JSON protocol.

use serde_json::{Value, json};

use super::TRIES;
use super::reasoning::{Step, solve};
use crate::games::Level;
use crate::games::baseball::{Clue, Number, Score};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub level: Level,
    pub is_daily: bool,
    pub clues: Vec<ShownClue>,
    pub tries: Vec<Try>,
    pub secret: Option<Number>,
    /// On a projector: how much of the solution has been gone through.
    pub steps_shown: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct ShownClue {
    pub guess: Option<Number>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug)]
pub struct Try {
    pub answer: Option<Number>,
    /// The first clue that rules it out, from 1, and the result that this clue would have had.
    pub breaks: Option<(usize, Score)>,
}

impl Sheet {
    pub fn is_solved(&self) -> bool {
        self.tries.last().is_some_and(|last| last.breaks.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.is_solved() || self.tries.len() >= TRIES.into()
    }

    /// A daily puzzle whose go did not count is still to be solved, so nothing may give it away.
    pub fn is_still_to_solve(&self) -> bool {
        self.is_daily && self.secret.is_none()
    }

    /// It comes from the clues alone. `None` if this viewer does not have them.
    pub fn solution(&self) -> Option<Vec<Step>> {
        let known = |clue: &ShownClue| Some(Clue { guess: clue.guess?, score: clue.score });
        let clues: Vec<Clue> = self.clues.iter().map(known).collect::<Option<_>>()?;
        solve(&clues, self.level)
    }

    pub fn clues_as_json(&self) -> Vec<Value> {
        let one = |&ShownClue { guess, score }: &ShownClue| json!({ "guess": text(guess), "strikes": score.strikes, "balls": score.balls });
        self.clues.iter().map(one).collect()
    }

    /// Fields may be added, but never changed. The tries are not called `guesses`, since a bot
    /// takes those for baseball's, with strikes and balls.
    pub fn state(&self) -> Value {
        let one = |&Try { answer, breaks }: &Try| {
            let (clue, score) = breaks.unzip();
            json!({ "guess": text(answer), "breaks": clue, "would_score": score })
        };
        json!({
            "digits": 3,
            "clues": self.clues_as_json(),
            "level": self.level.word().en,
            "daily": self.is_daily,
            "tries": TRIES,
            "moves": Vec::from_iter(self.tries.iter().map(one)),
            "secret": text(self.secret),
        })
    }
}

fn text(number: Option<Number>) -> Option<String> {
    number.map(|number| number.to_string())
}
