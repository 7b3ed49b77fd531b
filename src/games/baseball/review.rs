//! The review of a game: what each guess cost, said so that a child learns from it.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::Scoresheet;
use super::coach::{Loss, Position};
use super::facts::GuessFacts;
use super::grid::DigitGrid;
use super::innings::push_score;
use super::number::{Length, Number};
use super::review_words::Text;
use crate::games::{Advice, Grade, in_words};
use crate::model::Seat;
use crate::text::{Lang, Style, StyledText};

/// A guess that costs less than this many innings is not faulted.
const WORTH_SAYING: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    HomeRun,
    /// It could have been the secret, and cost little or was the last.
    Sound,
    /// It could not have been the secret, and cost little.
    Probe,
    /// It went against a clue, and cost more.
    Slip,
    /// It cost more without going against a clue, or it probed in the last inning.
    Costly,
}

impl Verdict {
    fn of(facts: &GuessFacts, loss: Loss, is_last_inning: bool) -> Self {
        match (loss.innings < WORTH_SAYING, facts.fits) {
            _ if facts.is_home_run() => Self::HomeRun,
            (true, true) => Self::Sound,
            // No inning is left in which to use what a guess finds out, so only its chance counts.
            (false, true) if is_last_inning => Self::Sound,
            (true, false) if is_last_inning => Self::Costly,
            (true, false) => Self::Probe,
            (false, _) if facts.contradicts.is_some() => Self::Slip,
            (false, _) => Self::Costly,
        }
    }
}

/// Adds to `grade` the guesses that have been made since.
pub(super) fn grade(sheet: &Scoresheet, seat: Seat, mut grade: Grade) -> Option<Grade> {
    let clues = sheet.clues(seat)?;
    let facts = GuessFacts::of_each(sheet.length, &clues);
    for (index, facts) in facts.iter().enumerate().skip(grade.guesses) {
        let loss = Position::new(sheet.length, &clues[..index])?.loss(facts.guess());
        grade.loss += loss.innings;
        let verdict = Verdict::of(facts, loss, sheet.is_last_inning(index));
        grade.slips += u32::from(verdict == Verdict::Slip);
    }
    grade.guesses = clues.len();
    grade.remaining = facts.last().map_or(sheet.length.secrets(), |last| last.remaining);
    Some(grade)
}

/// One guess of a review.
#[derive(Debug)]
pub(super) struct Note {
    pub facts: GuessFacts,
    /// How many secrets were possible before it.
    pub before: usize,
    pub loss: Loss,
    pub verdict: Verdict,
    /// The player's own guess, if none was better.
    pub best: Number,
    /// `Some` if `best` is worth naming.
    advantage: Option<Advantage>,
}

/// Why another guess was better.
#[derive(Clone, Copy, Debug)]
enum Advantage {
    CouldWin,
    /// The most secrets that it can leave, and the most that the player's own can.
    Narrows(usize, usize),
    Evener,
}

#[derive(Debug)]
pub struct Review {
    length: Length,
    seat: Seat,
    par: f64,
    pub(super) notes: Vec<Note>,
}

pub(super) fn review(sheet: &Scoresheet, seat: Seat) -> Option<Review> {
    let clues = sheet.clues(seat)?;
    let mut notes = Vec::new();
    for (index, facts) in GuessFacts::of_each(sheet.length, &clues).into_iter().enumerate() {
        let earlier = &clues[..index];
        let guess = facts.guess();
        let position = Position::new(sheet.length, earlier)?;
        let loss = position.loss(guess);
        let verdict = Verdict::of(&facts, loss, sheet.is_last_inning(index));
        let best = match sheet.is_last_inning(index) {
            true if facts.fits => guess,
            true => position.possible_secret(),
            false if loss.innings == 0.0 => guess,
            false => position.best_guess(u32::MAX),
        };
        let mut advantage = None;
        if best != guess && matches!(verdict, Verdict::Slip | Verdict::Costly) {
            advantage = Some(Advantage::of(best, guess, &sheet.length.secrets_that_fit(earlier)));
        }
        notes.push(Note { facts, before: position.remaining(), loss, verdict, best, advantage });
    }
    Some(Review { length: sheet.length, seat, par: Position::par(sheet.length), notes })
}

impl Advantage {
    fn of(better: Number, own: Number, secrets: &[Number]) -> Self {
        let most_left = |guess: Number| {
            let mut sizes = HashMap::new();
            for &secret in secrets {
                *sizes.entry(guess.score(secret)).or_default() += 1;
            }
            sizes.into_values().max().unwrap_or_default()
        };
        if secrets.contains(&better) && !secrets.contains(&own) {
            Self::CouldWin
        } else if most_left(better) < most_left(own) {
            Self::Narrows(most_left(better), most_left(own))
        } else {
            Self::Evener
        }
    }
}

impl Note {
    fn sentences(&self) -> Vec<Text> {
        let Self { before, best: better, .. } = *self;
        let mut sentences = Vec::from_iter(self.facts.why_not());
        sentences.extend(match self.verdict {
            Verdict::HomeRun if before == 1 => Some(Text::OnlyOne),
            Verdict::HomeRun => Some(Text::OneOf { count: before }),
            Verdict::Sound if before == better.length().secrets() => Some(Text::GoodStart),
            Verdict::Sound if better == self.facts.guess() => Some(Text::Best),
            Verdict::Sound => Some(Text::Sound),
            Verdict::Probe => Some(Text::Probe),
            Verdict::Costly if self.facts.fits => Some(Text::Fits),
            Verdict::Costly | Verdict::Slip => None,
        });
        sentences.extend(self.advantage.map(|advantage| match advantage {
            Advantage::CouldWin if before == 1 => Text::OnlyLeft { better },
            Advantage::CouldWin => Text::CouldWin { better },
            Advantage::Narrows(at_most, own) => Text::Narrows { better, before, at_most, own },
            Advantage::Evener => Text::Evener { better, before },
        }));
        sentences
    }

    fn json(&self, lang: Lang) -> Value {
        let GuessFacts { clue, fits, contradicts, remaining, grid } = self.facts;
        json!({
            "move": clue.guess.to_string(),
            "strikes": clue.score.strikes,
            "balls": clue.score.balls,
            "remaining": remaining,
            "best": self.best.to_string(),
            "before": self.before,
            "fits": fits,
            "contradicts": contradicts.map(|(inning, _)| inning),
            "would_score": contradicts.map(|(_, score)| score),
            "loss": self.loss.innings,
            "exact": self.loss.is_exact,
            "verdict": self.verdict,
            "better": self.advantage.map(|_| self.best.to_string()),
            "grid": grid.json(),
            "says": in_words(self.sentences(), lang),
        })
    }
}

impl Review {
    fn loss(&self) -> f64 {
        self.notes.iter().fold(0.0, |sum, note| sum + note.loss.innings)
    }

    /// Once the secret is found: the innings that chance saved, or if negative cost.
    fn luck(&self) -> Option<f64> {
        let is_found = self.notes.last()?.verdict == Verdict::HomeRun;
        is_found.then(|| self.par + self.loss() - self.notes.len() as f64)
    }

    fn summary(&self) -> Vec<Text> {
        let Some(last) = self.notes.last() else { return vec![Text::NoGuesses] };
        let mut sentences = Vec::new();
        if self.luck().is_some() {
            // Luck comes from the rounded figures, so that the sum works for a child who checks it.
            let [par, loss] =
                [self.par, self.loss()].map(|innings| (innings * 10.0).round() / 10.0);
            let luck = par + loss - self.notes.len() as f64;
            sentences.push(Text::Took { innings: self.notes.len(), par });
            sentences.push(match luck {
                0.05.. => Text::GoodLuck { loss, luck },
                ..-0.05 => Text::BadLuck { loss, luck: -luck },
                _ => Text::NoLuck { loss },
            });
            if self.length == Length::Four {
                sentences.push(Text::Estimated);
            }
        } else {
            sentences
                .push(Text::Narrowed { from: self.length.secrets(), to: last.facts.remaining });
        }
        if self.notes.iter().any(|note| note.verdict == Verdict::Slip) {
            sentences.push(Text::CheckFirst);
        } else if self.notes.len() > 1 {
            sentences.push(Text::NoSlips);
        }
        sentences
    }
}

impl Advice for Review {
    fn tell(&self, out: &mut StyledText) {
        out.styled_line(Style::Bold, Text::Review);
        for (inning, note) in (1..).zip(&self.notes) {
            out.push(format_args!("{inning:3}. {}: ", note.facts.guess()));
            push_score(note.facts.clue.score, false, out);
            out.push_str(". ");
            let is_praise = matches!(note.verdict, Verdict::HomeRun | Verdict::Sound);
            for sentence in note.sentences() {
                if is_praise {
                    out.push_styled_phrase(Style::Good, sentence);
                } else {
                    out.end_line();
                    out.push_str("     ").push_phrase(sentence);
                }
            }
            out.end_line();
        }
        let rows = (1..).zip(&self.notes).map(|(inning, note)| note.facts.row(inning));
        DigitGrid::draw_table(&Vec::from_iter(rows), out);
        for sentence in self.summary() {
            out.line(sentence);
        }
    }

    fn json(&self, lang: Lang) -> Value {
        json!({
            "moves": Vec::from_iter(self.notes.iter().map(|note| note.json(lang))),
            "seat": self.seat.0,
            "digits": self.length as u8,
            "par": self.par,
            "loss": self.loss(),
            "luck": self.luck(),
            "summary": in_words(self.summary(), lang),
        })
    }
}
