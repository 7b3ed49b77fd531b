//! Number baseball on a terminal: what is said of it. [`picture`] draws its scoreboard.

use serde_json::Value;

use super::innings::push_score;
use super::number::Score;
use super::walkthrough::Walkthrough;
use super::words::Text;
use super::{ScoredGuess, Scoresheet, json, notes, picture};
use crate::games::{Advice, Arrow, Canvas, Cursor, GameView, Perspective, Scratch, Size, View};
use crate::model::{Seat, SeatResult};
use crate::text::{Lang, Phrase, Style, StyledText, Word};

impl GameView for Scoresheet {
    fn may_move(&self, seat: Seat) -> bool {
        self.awaits(seat)
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.by(seat).next().is_some()
    }

    fn hides_digits(&self) -> bool {
        self.is_choosing()
    }

    fn prompt(&self, _: Seat, lang: Lang) -> &'static str {
        let word = if self.is_choosing() {
            Word::new("secret", "비밀")
        } else {
            Word::new("guess", "숫자")
        };
        word.text(lang)
    }

    fn opening(&self, perspective: Perspective, out: &mut StyledText) {
        if let Some(other) = perspective.me.and(perspective.opponent()) {
            let who = &perspective.full_name(other, out.format.lang);
            let text = if self.is_duel() { Text::Duelling { who } } else { Text::Racing { who } };
            out.push_styled_phrase(Style::Bold, text).end_line();
        }
        if self.is_choosing() {
            out.line(Text::Key);
        } else {
            self.how_to_hunt(out);
        }
    }

    fn position(&self, perspective: Perspective, out: &mut StyledText) {
        for scored in &self.guesses {
            tell_guess(scored, perspective, out);
        }
        self.tell_turn(perspective, true, out);
    }

    fn last_move(&self, perspective: Perspective, out: &mut StyledText) {
        match self.guesses.last() {
            Some(scored) => tell_guess(scored, perspective, out),
            None if self.is_choosing() => return self.one_has_chosen(perspective, out),
            None => {
                out.line(Text::BothChose);
                if perspective.me.is_some() {
                    self.how_to_hunt(out);
                }
            }
        }
        self.tell_turn(perspective, self.between_innings(), out);
    }

    fn picture(&self, perspective: Perspective, canvas: Canvas, out: &mut StyledText) {
        picture::draw(self, perspective, canvas, out);
    }

    fn least_size(&self) -> Size {
        picture::LEAST
    }

    fn has_more_than_picture(&self) -> bool {
        !self.guesses.is_empty()
    }

    fn caption(&self, perspective: Perspective, is_over: bool, out: &mut StyledText) {
        if is_over || self.is_choosing() || self.verdict().is_some() {
            return;
        }
        if perspective.me.is_some() && self.is_found() {
            self.tell_turn(perspective, false, out);
        } else {
            self.tell_inning(out);
        }
    }

    fn keys(&self, is_my_turn: bool, scratch: &Scratch, lang: Lang) -> Vec<String> {
        let count = self.length as u8;
        let keys: &[Text] = match (is_my_turn, self.is_choosing()) {
            (true, true) => &[Text::KeysToChoose { count }],
            (false, true) => &[],
            _ if scratch.cursor.is_some() => &[Text::KeysToNote, Text::KeysTried],
            (true, false) => &[Text::KeysToGuess { count }, Text::KeysForNotes],
            (false, false) => &[Text::KeysForNotes],
        };
        keys.iter().map(|key| key.to(lang).to_string()).collect()
    }

    fn press_arrow(&self, arrow: Arrow, scratch: &mut Scratch) {
        if !self.is_choosing() {
            notes::press(arrow, scratch);
        }
    }

    /// The cursor only picks a digit to make a note on, so Enter plays nothing there.
    fn move_at(&self, _: Cursor) -> Option<String> {
        None
    }

    fn replay(&self, perspective: Perspective, out: &mut StyledText) {
        for (index, scored) in self.guesses.iter().enumerate() {
            if index.is_multiple_of(self.seats) {
                out.line(Text::Inning { number: index / self.seats + 1, of: self.innings });
            }
            tell_guess(scored, perspective, out);
        }
    }

    fn moves_made(&self) -> usize {
        self.guesses.len()
    }

    fn slides(&self) -> Vec<View> {
        let earlier = (0..self.guesses.len()).map(|guesses| self.rewound(guesses));
        earlier.chain([self.clone()]).map(View::new).collect()
    }

    fn slide_notes(&self) -> Vec<Box<dyn Advice>> {
        let notes = Seat::all(self.seats).filter_map(|seat| Walkthrough::of(self, seat));
        notes.map(|note| Box::new(note) as _).collect()
    }

    fn explain(&self, result: SeatResult, out: &mut StyledText) {
        out.push_phrase(match (result, self.is_found()) {
            (SeatResult::Won, _) => Text::Found { innings: self.completed() },
            (SeatResult::Lost, true) => Text::Outrun,
            (SeatResult::Lost, false) => Text::OutOfInnings,
            (SeatResult::Drawn, true) => Text::BothFound,
            (SeatResult::Drawn, false) => Text::NobodyFound,
        });
    }

    fn reveal(&self, perspective: Perspective, out: &mut StyledText) {
        self.reveal_secrets(perspective, out);
        if self.seats > 1 {
            let others = perspective.seats().filter(|&seat| Some(seat) != perspective.me);
            for seat in others.filter(|&seat| self.has_moved(seat)) {
                let who = &perspective.who(seat).to(out.format.lang);
                out.push_phrase(Text::GuessesOf { who });
                for guess in self.by(seat).filter_map(|scored| scored.guess) {
                    out.push_str(" ").push(guess);
                }
                out.end_line();
            }
        }
    }

    fn json(&self) -> Value {
        json::state(self)
    }
}

impl Scoresheet {
    fn how_to_hunt(&self, out: &mut StyledText) {
        out.line(Text::Goal { count: self.length as u8 });
        out.line(Text::Key);
        let how = Text::HowToGuess { count: self.length as u8, example: self.length.example() };
        out.push_phrase(how).line(Text::ZeroIsFine);
    }

    fn one_has_chosen(&self, perspective: Perspective, out: &mut StyledText) {
        match perspective.seats().find(|&seat| !self.awaits(seat)) {
            Some(seat) if perspective.me != Some(seat) => {
                out.line(Text::HasChosen { who: &perspective.who(seat).to(out.format.lang) })
            }
            _ => self.tell_turn(perspective, false, out),
        }
    }

    fn reveal_secrets(&self, perspective: Perspective, out: &mut StyledText) {
        // In a duel each seat has its own secret to find, so a watcher is told of both below.
        if (!self.is_duel() || perspective.me.is_some())
            && let Some(secret) = &self.hunted_by(perspective.me.unwrap_or(Seat(0)))
        {
            out.push_styled_phrase(Style::Bold, Text::Secret { secret }).end_line();
        }
        if !self.is_duel() {
            return;
        }
        for seat in perspective.seats().filter(|&seat| perspective.me != Some(seat)) {
            let who = &perspective.who(seat).to(out.format.lang);
            match (&self.hunted_by(seat), perspective.me) {
                (Some(secret), Some(_)) => out.line(Text::OwnSecret { secret }),
                (Some(secret), None) => out.line(Text::SecretFor { secret, who }),
                (None, _) => {}
            }
        }
    }

    pub(super) fn tell_turn(
        &self,
        perspective: Perspective,
        with_inning: bool,
        out: &mut StyledText,
    ) {
        let Some(awaited) = perspective.seats().find(|&seat| self.awaits(seat)) else {
            return;
        };
        if self.is_choosing() {
            match perspective.me {
                Some(me) if self.awaits(me) => {
                    out.push_styled_phrase(Style::Good, Text::Choose);
                    out.line(Text::HowToChoose { count: self.length as u8 });
                }
                Some(_) => {
                    out.line(Text::YouChose { who: &perspective.who(awaited).to(out.format.lang) });
                }
                None => out.line(Text::AreChoosing),
            }
            return;
        }
        if with_inning {
            self.tell_inning(out);
        }
        let Some(me) = perspective.me else { return };
        match (self.awaits(me), self.is_found()) {
            (true, true) => out.push_styled_phrase(Style::Warning, Text::LastChance).end_line(),
            (false, true) => out.push_styled_phrase(Style::Good, Text::FoundFirst).end_line(),
            (false, false) => perspective.wait_for(awaited, out),
            (true, false) => {}
        }
    }

    fn tell_inning(&self, out: &mut StyledText) {
        let inning = Text::Inning { number: self.completed() + 1, of: self.innings };
        out.push_styled_phrase(Style::Bold, inning).end_line();
    }
}

/// One guess and its result, in line mode.
fn tell_guess(scored: &ScoredGuess, perspective: Perspective, out: &mut StyledText) {
    let format = out.format;
    if perspective.players.len() > 1 && perspective.me != Some(scored.seat) {
        out.push_phrase(Text::GuessBy { who: &perspective.who(scored.seat).to(format.lang) });
    }
    if let Some(guess) = scored.guess {
        out.push(guess).push_str(": ");
    }
    push_score(scored.score, false, out);
    if format.symbols {
        let Score { strikes, balls } = scored.score;
        out.push_str(" ").push("🟡".repeat(strikes.into())).push("🟢".repeat(balls.into()));
        out.push_str(if scored.score.is_out() { "🔴" } else { "" });
    }
    out.end_line();
}
