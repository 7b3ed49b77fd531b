//! Hints. They come from a player's guesses and their results, never from the secret.

use serde_json::{Value, json};

use super::Scoresheet;
use super::coach::Position;
use super::duel::RANDOM;
use super::number::{Length, Number};
use super::review_words::Text;
use crate::games::Advice;
use crate::model::Seat;
use crate::text::{Lang, Phrase, Style, StyledText};

#[derive(Debug)]
pub struct Hint {
    pub(super) guess: Number,
    pub(super) remaining: usize,
    /// If not, the guess is played only for what it reveals.
    fits: bool,
}

pub(super) fn hint(sheet: &Scoresheet, seat: Seat, budget: u32) -> Option<Hint> {
    let clues = sheet.clues(seat)?;
    let position = Position::new(sheet.length, &clues)?;
    let is_last = sheet.is_last_inning(clues.len());
    let guess = if is_last { position.possible_secret() } else { position.best_guess(budget) };
    Some(Hint { guess, remaining: position.remaining(), fits: guess.fits(&clues) })
}

impl Hint {
    fn reason(&self) -> Text {
        if self.fits { Text::FitsAll } else { Text::RuledOut }
    }
}

impl Advice for Hint {
    fn tell(&self, out: &mut StyledText) {
        out.push_styled_phrase(Style::Cyan, Text::Hint { guess: self.guess });
        out.line(Text::Remain { count: self.remaining });
        out.line(self.reason());
    }

    fn json(&self, lang: Lang) -> Value {
        let hint = Text::Hint { guess: self.guess }.to_text(lang);
        let remain = Text::Remain { count: self.remaining }.to_text(lang);
        let says = [hint + &remain, self.reason().to_text(lang)];
        let guess = self.guess.to_string();
        json!({ "move": guess, "remaining": self.remaining, "fits": self.fits, "says": says })
    }
}

/// The hint for someone who has yet to choose a secret.
#[derive(Debug)]
pub struct AnySecret(pub Length);

impl Advice for AnySecret {
    fn tell(&self, out: &mut StyledText) {
        out.styled_line(Style::Cyan, Text::HintAnySecret);
    }

    fn json(&self, lang: Lang) -> Value {
        let says = [Text::HintAnySecret.to_text(lang)];
        json!({ "move": RANDOM.en, "remaining": self.0.secrets(), "fits": true, "says": says })
    }
}
