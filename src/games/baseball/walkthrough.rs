//! One player's guesses so far, for a room that goes through a game together. It says what the
//! clues allowed, and passes no judgement.

use serde_json::{Value, json};

use super::Scoresheet;
use super::facts::GuessFacts;
use super::grid::DigitGrid;
use super::number::Length;
use super::review_words::Text;
use crate::games::{Advice, in_words};
use crate::model::Seat;
use crate::text::{Lang, Phrase, StyledText};

#[derive(Debug)]
pub struct Walkthrough {
    length: Length,
    seat: Seat,
    /// The latest guess of the game is this player's.
    is_latest: bool,
    guesses: Vec<GuessFacts>,
}

impl Walkthrough {
    pub fn of(sheet: &Scoresheet, seat: Seat) -> Option<Self> {
        let guesses = GuessFacts::of_each(sheet.length, &sheet.clues(seat)?);
        let is_latest = sheet.guesses.last().is_some_and(|last| last.seat == seat);
        Some(Self { length: sheet.length, seat, is_latest, guesses })
    }

    fn grid_after(&self, guesses: usize) -> DigitGrid {
        match self.guesses[..guesses].last() {
            Some(last) => last.grid,
            None => DigitGrid::of(self.length, self.length.all_secrets()),
        }
    }

    /// About the latest guess. Of a first one there is nothing to say.
    fn sentence(&self) -> Option<Text> {
        let last = self.guesses.last()?;
        match last.why_not() {
            None if last.is_home_run() => Some(Text::HomeRun),
            None if self.guesses.len() > 1 => Some(Text::CouldBeIt { guess: last.guess() }),
            why_not => why_not,
        }
    }
}

impl Advice for Walkthrough {
    fn tell(&self, out: &mut StyledText) {
        let start = format!("     {}", Text::AtTheStart.to(out.format.lang));
        let mut rows = vec![(start, self.grid_after(0), self.length.secrets())];
        rows.extend((1..).zip(&self.guesses).map(|(inning, facts)| facts.row(inning)));
        DigitGrid::draw_table(&rows, out);
        if let Some(sentence) = self.sentence() {
            out.line(sentence);
        }
    }

    fn json(&self, lang: Lang) -> Value {
        let last = self.guesses.last();
        let contradicted = last.and_then(|last| last.contradicts).map(|(inning, _)| inning);
        json!({
            "seat": self.seat.0,
            "remaining": last.map_or(self.length.secrets(), |last| last.remaining),
            "grid": self.grid_after(self.guesses.len()).json(),
            "earlier": self.grid_after(self.guesses.len() - usize::from(self.is_latest)).json(),
            "says": in_words(self.sentence(), lang),
            "clues": Vec::from_iter(contradicted),
        })
    }
}
