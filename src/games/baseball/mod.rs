//! Number baseball (숫자 야구): alone, as a race for one secret, or as a duel.

mod coach;
mod computer;
mod duel;
mod estimate;
mod facts;
mod grid;
mod hint;
mod innings;
mod json;
mod lines;
pub(super) mod notes;
mod number;
mod page;
mod picture;
mod review;
mod review_words;
mod scoresheet;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod walkthrough;
mod words;

use rand::Rng;
use rand::rngs::StdRng;

use super::{Advice, Analysis, Game, GameInfo, Grade, Level, Options, Viewer, boxed};
use crate::config::GameSettings;
use crate::model::{Ranking, Seat, Verdict};
use crate::text::Word;
use duel::Duel;
use scoresheet::{ScoredGuess, Scoresheet, Secrets};

// A puzzle is made of the same numbers and clues.
pub(super) use grid::{DigitGrid, Digits};
pub(super) use innings::push_score;
pub(super) use number::{Clue, Length, Number, Score};
pub(super) use review_words::ScoreInWords;
pub(super) use words::{IllegalMove, Text};

pub const SOLO: GameInfo = GameInfo {
    word: Word::new("baseball", "야구").or(&["숫자야구", "numberbaseball"]),
    seats: 1,
    is_puzzle: false,
    options: &[Options { digits: Some(3) }, Options { digits: Some(4) }],
    arguments: Word::new("[4]", "[4]"),
    ranking: Ranking::Average { unit: Word::new("innings", "이닝") },
    title: |options| match Length::of(options) {
        Length::Three => Word::new("number baseball", "숫자 야구"),
        Length::Four => Word::new("four-digit baseball", "네 자리 숫자 야구"),
    },
    blurb: Word::new(
        "Number baseball: find three secret digits",
        "숫자 야구: 숨은 숫자 세 개 맞히기",
    ),
    moves: |options| match Length::of(options) {
        Length::Three => Word::new("three digits", "숫자 세 개"),
        Length::Four => Word::new("four digits", "숫자 네 개"),
    },
    rules: |options, settings, out| out.line(basic_rules(options, settings)),
    start: |options, _, settings, rng| {
        boxed(Baseball::random(Length::of(options), 1, settings.innings, rng))
    },
    restore: |options, transcript| Baseball::restore(Length::of(options), 1, transcript).map(boxed),
    page: page::PAGE,
    #[cfg(test)]
    test_support: tests::SUPPORT,
};

pub const RACE: GameInfo = GameInfo {
    word: Word::new("race", "대결").or(&[
        "경주",
        "야구대결",
        "숫자야구대결",
        "먼저맞히기야구",
        "baseballrace",
    ]),
    seats: 2,
    ranking: Ranking::Rating,
    title: |options| match Length::of(options) {
        Length::Three => Word::new("the baseball race", "먼저 맞히기 야구"),
        Length::Four => Word::new("the four-digit race", "네 자리 먼저 맞히기 야구"),
    },
    blurb: Word::new(
        "Number baseball against another person",
        "먼저 맞히기 야구: 같은 수를 상대보다 먼저 맞히기",
    ),
    rules: |options, settings, out| {
        out.push_phrase(basic_rules(options, settings)).line(Text::RaceRules);
    },
    start: |options, _, settings, rng| {
        boxed(Baseball::random(Length::of(options), 2, settings.innings, rng))
    },
    restore: |options, transcript| Baseball::restore(Length::of(options), 2, transcript).map(boxed),
    ..SOLO
};

pub const DUEL: GameInfo = GameInfo {
    word: Word::new("duel", "듀얼").or(&[
        "결투",
        "야구듀얼",
        "숫자야구듀얼",
        "문제내기야구",
        "baseballduel",
    ]),
    title: |options| match Length::of(options) {
        Length::Three => Word::new("the baseball duel", "문제 내기 야구"),
        Length::Four => Word::new("the four-digit duel", "네 자리 문제 내기 야구"),
    },
    blurb: Word::new(
        "Number baseball: each picks the other's secret",
        "문제 내기 야구: 서로 낸 수 맞히기",
    ),
    rules: |options, settings, out| {
        out.push_phrase(basic_rules(options, settings));
        out.push_phrase(Text::RaceRules).line(Text::DuelRules);
    },
    start: |options, _, settings, rng| boxed(Duel::new(Length::of(options), settings.innings, rng)),
    restore: |options, transcript| Duel::restore(Length::of(options), transcript).map(boxed),
    ..RACE
};

fn basic_rules(options: Options, settings: &GameSettings) -> Text<'static> {
    let innings = settings.innings;
    match Length::of(options) {
        Length::Three => Text::Rules { innings, count: 3, secret: "472", near: "274", out: "135" },
        Length::Four => {
            Text::Rules { innings, count: 4, secret: "4729", near: "2748", out: "1356" }
        }
    }
}

impl Analysis for Scoresheet {
    fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        budget: u32,
        rng: &mut StdRng,
    ) -> Option<String> {
        if self.is_choosing() {
            return Some(duel::RANDOM.en.into());
        }
        Some(computer::guess(self, seat, level, budget, rng)?.to_string())
    }

    fn hint(&self, seat: Seat, budget: u32) -> Option<Box<dyn Advice>> {
        if self.is_choosing() {
            return Some(Box::new(hint::AnySecret(self.length)));
        }
        Some(Box::new(hint::hint(self, seat, budget)?))
    }

    fn review(&self, seat: Seat, _: u32) -> Option<Box<dyn Advice>> {
        Some(Box::new(review::review(self, seat)?))
    }

    fn grade(&self, seat: Seat, so_far: Grade) -> Option<Grade> {
        review::grade(self, seat, so_far)
    }
}

/// A game in which the server deals the one secret.
struct Baseball {
    secret: Number,
    /// Every guess in the open. [`Game::view`] hides some.
    sheet: Scoresheet,
}

impl Baseball {
    fn random(length: Length, seats: usize, innings: u8, rng: &mut impl Rng) -> Self {
        Self::new(Number::secret(length, rng), seats, innings)
    }

    fn new(secret: Number, seats: usize, innings: u8) -> Self {
        let sheet = Scoresheet::new(secret.length(), seats, innings, Secrets::Dealt(None));
        Self { secret, sheet }
    }

    fn restore(length: Length, seats: usize, transcript: &str) -> Option<Self> {
        let mut words = transcript.split(' ');
        let (secret, innings) = words.next()?.split_once('/')?;
        let secret = Number::parse(secret, length).ok()?;
        let mut game = Self::new(secret, seats, innings.parse().ok()?);
        for word in words {
            let (seat, guess) = game.sheet.read_guess(word)?;
            game.play(seat, guess).ok()?;
        }
        Some(game)
    }
}

impl Game for Baseball {
    type Move = Number;
    type IllegalMove = IllegalMove;
    type View = Scoresheet;

    fn parse(&self, text: &str) -> Result<Number, IllegalMove> {
        Number::parse(text, self.sheet.length)
    }

    fn play(&mut self, seat: Seat, guess: Number) -> Result<(), IllegalMove> {
        self.sheet.add(seat, guess, self.secret)
    }

    fn may_move(&self, seat: Seat) -> bool {
        self.sheet.awaits(seat)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.sheet.verdict()
    }

    fn view(&self, viewer: Viewer) -> Scoresheet {
        let secret = if viewer == Viewer::Afterwards { Some(self.secret) } else { None };
        Scoresheet { secrets: Secrets::Dealt(secret), ..self.sheet.seen_by(viewer) }
    }

    /// The secret and the innings allowed, then each seat's guesses in order: `472/11 0:123 1:456`.
    fn transcript(&self) -> String {
        format!("{}/{}", self.secret, self.sheet.transcript())
    }

    /// A loss counts as one inning more than were allowed, so resigning never helps an average.
    fn score(&self, as_lost: bool) -> Option<u32> {
        Some(match self.verdict() {
            Some(Verdict::Won(_)) if !as_lost => self.sheet.completed() as u32,
            _ => u32::from(self.sheet.innings) + 1,
        })
    }
}
