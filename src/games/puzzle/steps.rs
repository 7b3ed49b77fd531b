//! The steps of a solution, in words and as a picture.

use serde_json::{Value, json};

use super::reasoning::{Knowledge, Step};
use super::words::{Listed, Text};
use crate::games::baseball::{DigitGrid, Digits, Length};
use crate::games::in_words;
use crate::text::{Lang, Phrase, StyledText, Word};

const PLACES: [Word; 3] =
    [Word::new("1st", "첫째"), Word::new("2nd", "둘째"), Word::new("3rd", "셋째")];

impl Step {
    /// Where to look, and then what is new. What follows at once from that is left to the grid.
    pub fn sentences(&self) -> Vec<Text> {
        let Self { before, after, .. } = self;
        let mut sentences = vec![Text::FromClues { clues: Listed(self.clues.clone()) }];
        if self.remaining == 1 {
            sentences.push(Text::OnlyLeft { answer: after.grid.json().concat() });
            return sentences;
        }
        let places = after.grid.places();
        let settled = Digits::those_where(|digit| {
            places.iter().any(|one| one.count() == 1 && one.has(digit))
        });
        let absent = before.grid.anywhere().without(after.grid.anywhere());
        if absent.count() > 0 {
            sentences.push(Text::Absent { digits: absent });
        }
        let present = after.present.without(before.present).without(settled);
        if present.count() > 0 {
            sentences.push(Text::Present { digits: present });
        }
        for ((place, earlier), &left) in PLACES.into_iter().zip(before.grid.places()).zip(places) {
            let ruled_out = earlier.without(left).without(absent).without(settled);
            if left != *earlier && left.count() <= ruled_out.count().max(1) {
                sentences.push(Text::PlaceIs { place, digits: left });
            } else if ruled_out.count() > 0 {
                sentences.push(Text::PlaceIsNot { place, digits: ruled_out });
            }
        }
        sentences
    }

    pub fn tell(&self, out: &mut StyledText) {
        out.push(in_words(self.sentences(), out.format.lang).join(" ")).end_line();
    }

    pub fn json(&self, lang: Lang) -> Value {
        json!({
            "clues": self.clues,
            "grid": self.after.grid.json(),
            "remaining": self.remaining,
            "says": in_words(self.sentences(), lang),
        })
    }
}

/// What was still possible after each step. With no steps, it is what was at the start.
pub fn draw_grids(steps: &[Step], out: &mut StyledText) {
    let label = |number| format!("  {}", Text::StepNumber { number }.to(out.format.lang));
    let row = |(number, step): (usize, &Step)| (label(number), step.after.grid, step.remaining);
    let mut rows = Vec::from_iter((1..).zip(steps).map(row));
    if rows.is_empty() {
        rows.push((label(0), Knowledge::at_the_start().grid, Length::Three.secrets()));
    }
    DigitGrid::draw_table(&rows, out);
}
