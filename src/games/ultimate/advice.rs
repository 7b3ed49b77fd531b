//! Hints and reviews. The game is too large to solve, so they are the search's estimates.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::Ultimate;
use super::position::{Move, Position};
use super::search::{Estimate, search};
use super::words::Text;
use crate::games::mark::Mark;
use crate::games::{Advice, in_words};
use crate::model::Verdict;
use crate::text::{Lang, Style, StyledText};

/// A smaller fall in a player's chances may be only the search's noise.
const MISTAKE_PERCENT: u8 = 12;
/// A game has up to 81 moves, so the reader is told only of their worst few.
const MISTAKES_TOLD: usize = 3;

/// The seed is fixed, so that asking twice gives one answer.
fn estimate(position: &Position, playouts: u32) -> Option<Estimate> {
    search(position, playouts, &mut StdRng::seed_from_u64(0))
}

fn percent(score: f32) -> u8 {
    (100.0 * score).round() as u8
}

#[derive(Debug)]
pub struct Hint {
    pub best: Move,
    /// In percent, with a draw as half a win.
    pub chance: u8,
}

pub(super) fn hint(game: &Ultimate, nodes: u32) -> Option<Hint> {
    let Estimate { best, score } = estimate(&game.position, nodes)?;
    Some(Hint { best, chance: percent(score) })
}

impl Advice for Hint {
    fn tell(&self, out: &mut StyledText) {
        out.push_styled_phrase(Style::Cyan, Text::Hint { best: self.best });
        out.line(Text::Chance { percent: self.chance });
    }

    fn json(&self, _: Lang) -> Value {
        json!({ "move": self.best.to_string(), "chance": self.chance, "estimate": true })
    }
}

/// One move of a review, with its maker's chances before and after it.
#[derive(Debug)]
pub struct Note {
    pub mark: Mark,
    pub chosen: Move,
    pub before: u8,
    pub after: u8,
    /// `Some` if the move looks like a mistake.
    pub better: Option<Move>,
}

#[derive(Debug)]
pub struct Review {
    game: Ultimate,
    reader: Mark,
    pub notes: Vec<Note>,
}

/// The budget of `nodes` is divided evenly among the positions of the game.
pub(super) fn review(game: &Ultimate, reader: Mark, nodes: u32) -> Option<Review> {
    let playouts = nodes / (game.moves.len() as u32 + 1);
    // From the end back, since what a move is worth is what it leaves for the other player.
    let mut left_for_other = match game.position.verdict() {
        Some(Verdict::Drawn) => 0.5,
        Some(_) => 0.0,
        None => estimate(&game.position, playouts)?.score,
    };
    let mut notes = Vec::new();
    for (position, chosen) in Vec::from_iter(game.steps()).into_iter().rev() {
        let Estimate { best, score } = estimate(&position, playouts)?;
        let before = percent(score);
        let after = percent(1.0 - left_for_other);
        let better = (best != chosen && before >= after + MISTAKE_PERCENT).then_some(best);
        notes.push(Note { mark: position.mover(), chosen, before, after, better });
        left_for_other = score;
    }
    notes.reverse();
    Some(Review { game: game.clone(), reader, notes })
}

impl Review {
    /// The reader's own, the worst first. Each has the number of moves before it.
    fn mistakes(&self) -> Vec<(usize, Text<'static>)> {
        let own = self.notes.iter().enumerate().filter(|(_, note)| note.mark == self.reader);
        let mut mistakes =
            Vec::from_iter(own.filter_map(|(at, note)| Some((at, note, note.better?))));
        mistakes.sort_by_key(|(_, note, _)| Reverse(note.before - note.after));
        let in_words = |(at, &Note { chosen, before, after, .. }, better)| {
            (at, Text::Mistake { number: at / 2 + 1, chosen, before, after, better })
        };
        mistakes.into_iter().take(MISTAKES_TOLD).map(in_words).collect()
    }

    fn summary(&self) -> Text<'static> {
        let mark = self.reader.as_str();
        match self.mistakes().len() {
            0 => Text::NoMistake { mark },
            count => Text::Mistakes { mark, count },
        }
    }
}

impl Advice for Review {
    /// The boards are large, so only the worst mistake has them.
    fn tell(&self, out: &mut StyledText) {
        out.styled_line(Style::Bold, Text::Review);
        out.line(self.summary());
        let mistakes = self.mistakes();
        for (_, sentence) in &mistakes {
            out.line(sentence);
        }
        match mistakes.first() {
            Some(&(at, _)) => {
                out.line(Text::BoardBefore { number: at / 2 + 1 });
                self.game.rewound(at).boards(false, out);
            }
            None => self.game.boards(true, out),
        }
    }

    fn json(&self, lang: Lang) -> Value {
        let mistakes = self.mistakes();
        let moves = self.notes.iter().enumerate().map(|(index, note)| {
            let told = mistakes.iter().filter(|(at, _)| *at == index);
            json!({
                "mark": note.mark.as_str(),
                "move": note.chosen.to_string(),
                "chance_before": note.before,
                "chance": note.after,
                "best": note.better.map(|better| better.to_string()),
                "yours": note.mark == self.reader,
                "says": in_words(told.map(|(_, sentence)| sentence), lang),
            })
        });
        json!({
            "moves": Vec::from_iter(moves),
            "estimate": true,
            "seat": self.reader.seat().0,
            "summary": in_words([self.summary()], lang),
        })
    }
}
