//! Puzzles: a few innings of number baseball, which exactly one secret fits.

mod advice;
mod lines;
mod making;
mod page;
mod reasoning;
mod secret_set;
mod sheet;
mod steps;
#[cfg(test)]
mod tests;
mod words;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::baseball::{self, Clue, Length, Number};
use super::{Deal, Game, GameInfo, Level, Options, Viewer, boxed};
use crate::model::{Ranking, Seat, Verdict};
use crate::text::Word;
use making::{CLUES, Riddle};
use sheet::{Sheet, ShownClue, Try};
use words::{IllegalMove, Text};

pub const TRIES: u8 = 3;
/// What a transcript has in place of the level.
const DAILY: &str = "daily";

pub const GAME: GameInfo = GameInfo {
    word: Word::new("puzzle", "퍼즐").or(&["야구퍼즐", "puzzles"]),
    seats: 1,
    is_puzzle: true,
    options: &[Options::NONE],
    arguments: Word::new("[easy|normal|hard]", "[쉬움|보통|어려움]"),
    ranking: Ranking::Unranked,
    title: |_| Word::new("puzzles", "야구 퍼즐"),
    blurb: Word::new(
        "Work out a number from clues (daily: today's puzzle)",
        "단서만 보고 정답 찾기 (하루 한 문제는 '오늘의퍼즐')",
    ),
    moves: |_| Word::new("three digits", "숫자 세 개"),
    rules: |_, _, out| out.line(Text::Rules),
    start: |_, deal, _, rng| boxed(Puzzle::dealt(deal, rng)),
    restore: |_, transcript| Puzzle::restore(transcript).map(boxed),
    page: page::PAGE,
    #[cfg(test)]
    test_support: tests::SUPPORT,
};

struct Puzzle {
    riddle: Riddle,
    level: Level,
    is_daily: bool,
    tries: Vec<Number>,
}

impl Puzzle {
    fn dealt(deal: Deal, rng: &mut StdRng) -> Self {
        let level = deal.level();
        let riddle = match deal {
            Deal::Fresh(_) => Riddle::new(level, 0, rng),
            Deal::Daily(day) => Riddle::new(level, 0, &mut StdRng::seed_from_u64(day.0 as u64)),
            Deal::Variant { number, .. } => Riddle::new(level, number, rng),
        };
        Self { riddle, level, is_daily: matches!(deal, Deal::Daily(_)), tries: Vec::new() }
    }

    fn restore(transcript: &str) -> Option<Self> {
        let number = |text| Number::parse(text, Length::Three).ok();
        let mut words = transcript.split(' ');
        let [secret, kind, guesses] = Vec::from_iter(words.next()?.split('/'))[..] else {
            return None;
        };
        let secret = number(secret)?;
        let clue = |text| number(text).map(|guess| Clue { guess, score: guess.score(secret) });
        let clues: Vec<Clue> = guesses.split(',').map(clue).collect::<Option<_>>()?;
        if !CLUES.contains(&clues.len()) {
            return None;
        }
        let is_daily = kind == DAILY;
        let named = Level::ALL.into_iter().find(|level| level.word().en == kind);
        let level = if is_daily { Deal::DAILY_LEVEL } else { named? };
        let mut game =
            Self { riddle: Riddle { secret, clues }, level, is_daily, tries: Vec::new() };
        for word in words {
            game.play(Seat(0), number(word)?).ok()?;
        }
        Some(game)
    }
}

impl Game for Puzzle {
    type Move = Number;
    type IllegalMove = IllegalMove;
    type View = Sheet;

    fn parse(&self, text: &str) -> Result<Number, IllegalMove> {
        Number::parse(text, Length::Three).map_err(|why| match why {
            baseball::IllegalMove::WrongLength { .. } => IllegalMove::WrongLength,
            baseball::IllegalMove::Repeated { digit, .. } => IllegalMove::Repeated { digit },
            _ => IllegalMove::NotAnAnswer,
        })
    }

    fn play(&mut self, seat: Seat, answer: Number) -> Result<(), IllegalMove> {
        if !self.may_move(seat) {
            return Err(IllegalMove::Over);
        }
        if !answer.can_be_secret() {
            return Err(IllegalMove::StartsWithZero);
        }
        if self.tries.contains(&answer) {
            return Err(IllegalMove::Tried);
        }
        self.tries.push(answer);
        Ok(())
    }

    fn may_move(&self, _: Seat) -> bool {
        self.verdict().is_none()
    }

    fn verdict(&self) -> Option<Verdict> {
        if self.tries.last() == Some(&self.riddle.secret) {
            return Some(Verdict::Won(Seat(0)));
        }
        (self.tries.len() >= TRIES.into()).then_some(Verdict::Lost)
    }

    fn view(&self, viewer: Viewer) -> Sheet {
        let Riddle { secret, ref clues } = self.riddle;
        // A rival has the same puzzle with other digits, and could match the two up.
        let shown = |number| (viewer != Viewer::Rival).then_some(number);
        let judge =
            |&answer: &Number| Try { answer: shown(answer), breaks: answer.first_broken(clues) };
        let show = |clue: &Clue| ShownClue { guess: shown(clue.guess), score: clue.score };
        // Leaving a daily puzzle before any try is no go at it.
        let is_no_go = self.is_daily && self.tries.is_empty();
        Sheet {
            level: self.level,
            is_daily: self.is_daily,
            clues: clues.iter().map(show).collect(),
            tries: self.tries.iter().map(judge).collect(),
            secret: (viewer == Viewer::Afterwards && !is_no_go).then_some(secret),
            steps_shown: 0,
        }
    }

    /// The secret, the level and the clues' guesses, and then the tries: `472/easy/135,274,906 427 472`.
    fn transcript(&self) -> String {
        let kind = if self.is_daily { DAILY } else { self.level.word().en };
        let guesses = Vec::from_iter(self.riddle.clues.iter().map(|clue| clue.guess.to_string()));
        let mut words = vec![format!("{}/{kind}/{}", self.riddle.secret, guesses.join(","))];
        words.extend(self.tries.iter().map(Number::to_string));
        words.join(" ")
    }

    /// The try that solved it.
    fn score(&self, as_lost: bool) -> Option<u32> {
        let is_won = self.verdict() == Some(Verdict::Won(Seat(0))) && !as_lost;
        Some(if is_won { self.tries.len() as u32 } else { u32::from(TRIES) + 1 })
    }
}
