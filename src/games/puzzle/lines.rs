//! A puzzle on a terminal, in lines and on a screen.

use serde_json::Value;

use super::TRIES;
use super::advice::Walkthrough;
use super::sheet::{Sheet, ShownClue, Try};
use super::words::{Shown, Text};
use crate::games::baseball::{self, Digits, Score, ScoreInWords, notes, push_score};
use crate::games::{Advice, Arrow, Canvas, Cursor, GameView, Perspective, Scratch, Size, View};
use crate::model::{Seat, SeatResult};
use crate::text::{Lang, Phrase, Style, StyledText, Word};

/// Six clues in two columns, the tries, and the notes.
const LEAST: Size = Size { rows: 5, columns: 30 };
/// Of `  Clue 1  123: 2 strikes, 0 balls`.
const COLUMNS_IN_WORDS: usize = 33;

impl GameView for Sheet {
    fn may_move(&self, _: Seat) -> bool {
        !self.is_over()
    }

    fn has_moved(&self, _: Seat) -> bool {
        !self.tries.is_empty()
    }

    fn prompt(&self, _: Seat, lang: Lang) -> &'static str {
        Word::new("answer", "정답").text(lang)
    }

    fn opening(&self, _: Perspective, out: &mut StyledText) {
        out.styled_line(Style::Bold, self.heading());
        out.line(Text::Goal);
        out.line(baseball::Text::Key);
    }

    fn position(&self, _: Perspective, out: &mut StyledText) {
        self.tell_clues(out);
        self.tell_tries(out);
        self.tell_turn(out);
    }

    fn last_move(&self, _: Perspective, out: &mut StyledText) {
        if let Some(last) = self.tries.last() {
            out.line(last.sentence());
        }
        self.tell_turn(out);
    }

    fn picture(&self, perspective: Perspective, canvas: Canvas, out: &mut StyledText) {
        let is_roomy = canvas.rows >= self.clues.len() + 6;
        let gap = |out: &mut StyledText| {
            if is_roomy {
                out.end_line();
            }
        };
        if is_roomy {
            out.styled_line(Style::Bold, self.heading());
        }
        gap(out);
        if canvas.rows >= self.clues.len() + 2 && out.format.columns >= COLUMNS_IN_WORDS {
            self.draw_clues(true, out);
        } else {
            self.draw_clues_in_pairs(out);
        }
        gap(out);
        out.push_styled_phrase(Style::Dim, Text::Tries);
        for index in 0..TRIES.into() {
            match self.tries.get(index) {
                Some(Try { answer, breaks }) => {
                    let style = if breaks.is_some() { Style::Bad } else { Style::Good };
                    out.push_str(" ").push_styled(style, Shown(*answer))
                }
                None => out.push_styled(Style::Dim, " ..."),
            };
        }
        out.end_line();
        if perspective.me.is_some() {
            gap(out);
            notes::draw(Digits::default(), canvas.scratch, out);
        }
    }

    fn least_size(&self) -> Size {
        LEAST
    }

    fn has_more_than_picture(&self) -> bool {
        !self.tries.is_empty()
    }

    fn caption(&self, _: Perspective, is_over: bool, out: &mut StyledText) {
        match self.tries.last() {
            Some(last) => out.line(last.sentence()),
            None if is_over => {}
            None => self.tell_turn(out),
        }
    }

    fn keys(&self, _: bool, scratch: &Scratch, lang: Lang) -> Vec<String> {
        use baseball::Text::{KeysForNotes, KeysToGuess, KeysToNote};
        let for_notes = if scratch.cursor.is_some() { KeysToNote } else { KeysForNotes };
        vec![KeysToGuess { count: 3 }.to_text(lang), for_notes.to_text(lang)]
    }

    fn press_arrow(&self, arrow: Arrow, scratch: &mut Scratch) {
        notes::press(arrow, scratch);
    }

    /// The cursor only picks a digit to make a note on, so Enter plays nothing there.
    fn move_at(&self, _: Cursor) -> Option<String> {
        None
    }

    fn replay(&self, _: Perspective, out: &mut StyledText) {
        self.tell_clues(out);
        self.tell_tries(out);
    }

    fn moves_made(&self) -> usize {
        self.tries.len()
    }

    fn slides(&self) -> Vec<View> {
        let steps = self.solution().unwrap_or_default().len();
        let earlier =
            |steps_shown| Self { tries: Vec::new(), secret: None, steps_shown, ..self.clone() };
        let last = Self { steps_shown: steps, ..self.clone() };
        (0..steps).map(earlier).chain([last]).map(View::new).collect()
    }

    fn slide_notes(&self) -> Vec<Box<dyn Advice>> {
        Vec::from_iter(Walkthrough::of(self).map(|note| Box::new(note) as _))
    }

    fn explain(&self, result: SeatResult, out: &mut StyledText) {
        out.push_phrase(match result {
            SeatResult::Won => Text::Solved { tries: self.tries.len() },
            SeatResult::Lost | SeatResult::Drawn => Text::OutOfTries,
        });
    }

    fn reveal(&self, _: Perspective, out: &mut StyledText) {
        if let Some(secret) = self.secret {
            out.styled_line(Style::Bold, Text::Secret { secret });
        }
    }

    fn json(&self) -> Value {
        self.state()
    }
}

impl Sheet {
    fn heading(&self) -> Text {
        if self.is_daily { Text::Daily } else { Text::AtLevel { level: self.level.word() } }
    }

    pub fn tell_clues(&self, out: &mut StyledText) {
        self.draw_clues(false, out);
    }

    fn draw_clues(&self, is_lit: bool, out: &mut StyledText) {
        for (number, &ShownClue { guess, score }) in (1..).zip(&self.clues) {
            out.push_str("  ").push_styled_phrase(Style::Dim, Text::Clue { number });
            out.push(format_args!("  {}: ", Shown(guess)));
            push_score(score, is_lit, out);
            out.end_line();
        }
    }

    fn draw_clues_in_pairs(&self, out: &mut StyledText) {
        for (number, &ShownClue { guess, score: Score { strikes, balls } }) in
            (1..).zip(&self.clues)
        {
            out.push_styled(Style::Dim, format_args!("{number}."));
            out.push(format_args!(" {} {strikes}S {balls}B", Shown(guess)));
            if number % 2 == 0 || number == self.clues.len() {
                out.end_line();
            } else {
                out.push_str("   ");
            }
        }
    }

    pub fn tell_tries(&self, out: &mut StyledText) {
        for one in &self.tries {
            out.line(one.sentence());
        }
    }

    fn tell_turn(&self, out: &mut StyledText) {
        if !self.is_over() {
            out.styled_line(Style::Bold, Text::TryOf { number: self.tries.len() + 1, of: TRIES });
        }
    }
}

impl Try {
    pub fn sentence(&self) -> Text {
        let answer = Shown(self.answer);
        match self.breaks {
            Some((clue, score)) => Text::Breaks { answer, clue, score: ScoreInWords(score) },
            None => Text::Fits { answer },
        }
    }
}
