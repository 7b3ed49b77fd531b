//! Number baseball (숫자 야구): alone, as a race for one secret, or as a duel.

mod advice;
mod computer;
mod duel;
mod entropy;
mod innings;
mod json;
mod lines;
mod notes;
mod number;
mod page;
mod picture;
mod scoresheet;
mod solver;
mod tables;
#[cfg(test)]
mod tests;
mod words;

use std::cell::RefCell;

use rand::Rng;
use rand::rngs::StdRng;

use super::{Advice, Analysis, Game, GameInfo, Level, Options, Viewer, boxed};
use crate::config::GameSettings;
use crate::model::{Ranking, Seat, Verdict};
use crate::text::Word;
use duel::Duel;
use number::{Length, Number};
use scoresheet::{ScoredGuess, Scoresheet, Secrets};
use solver::Solver;
use words::{IllegalMove, Text};

pub const SOLO: GameInfo = GameInfo {
    word: Word::new("baseball", "야구").or(&["숫자야구", "numberbaseball"]),
    seats: 1,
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
    start: |options, settings, rng| {
        boxed(Baseball::random(Length::of(options), 1, settings.innings, rng))
    },
    restore: |options, transcript| Baseball::restore(Length::of(options), 1, transcript).map(boxed),
    page: page::PAGE,
    #[cfg(test)]
    test_support: tests::SUPPORT,
};

pub const RACE: GameInfo = GameInfo {
    word: Word::new("race", "대결").or(&["경주", "야구대결", "숫자야구대결", "baseballrace"]),
    seats: 2,
    ranking: Ranking::Rating,
    title: |options| match Length::of(options) {
        Length::Three => Word::new("the baseball race", "숫자 야구 대결"),
        Length::Four => Word::new("the four-digit race", "네 자리 야구 대결"),
    },
    blurb: Word::new("Number baseball against another person", "다른 사람과 숫자 야구 대결"),
    rules: |options, settings, out| {
        out.push_phrase(basic_rules(options, settings)).line(Text::RaceRules);
    },
    start: |options, settings, rng| {
        boxed(Baseball::random(Length::of(options), 2, settings.innings, rng))
    },
    restore: |options, transcript| Baseball::restore(Length::of(options), 2, transcript).map(boxed),
    ..SOLO
};

pub const DUEL: GameInfo = GameInfo {
    word: Word::new("duel", "듀얼").or(&["결투", "야구듀얼", "숫자야구듀얼", "baseballduel"]),
    title: |options| match Length::of(options) {
        Length::Three => Word::new("the baseball duel", "숫자 야구 듀얼"),
        Length::Four => Word::new("the four-digit duel", "네 자리 야구 듀얼"),
    },
    blurb: Word::new(
        "Number baseball: each picks the other's secret",
        "숫자 야구 듀얼: 서로 낸 숫자 맞히기",
    ),
    rules: |options, settings, out| {
        out.push_phrase(basic_rules(options, settings));
        out.push_phrase(Text::RaceRules).line(Text::DuelRules);
    },
    start: |options, settings, rng| boxed(Duel::new(Length::of(options), settings.innings, rng)),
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

thread_local! {
    /// Kept between questions for its memo, which makes answers quicker and never changes one.
    static SOLVER: RefCell<Solver> = RefCell::default();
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
        let guess = SOLVER
            .with_borrow_mut(|solver| computer::guess(self, seat, level, solver, budget, rng));
        Some(guess?.to_string())
    }

    fn hint(&self, seat: Seat, budget: u32) -> Option<Box<dyn Advice>> {
        if self.is_choosing() {
            return Some(Box::new(advice::AnySecret(self.length)));
        }
        Some(Box::new(SOLVER.with_borrow_mut(|solver| advice::hint(self, seat, solver, budget))?))
    }

    fn review(&self, seat: Seat, budget: u32) -> Option<Box<dyn Advice>> {
        Some(Box::new(SOLVER.with_borrow_mut(|solver| advice::review(self, seat, solver, budget))?))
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
