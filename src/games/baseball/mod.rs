//! Number baseball (숫자 야구): alone, or as a race for one secret.

mod advice;
mod computer;
mod json;
mod number;
mod page;
mod picture;
mod solver;
mod tables;
#[cfg(test)]
mod tests;
mod words;

use std::cell::RefCell;

use rand::Rng;
use rand::rngs::StdRng;

use super::{Advice, Analysis, Entry, Game, Level, Placement, Seats, Viewer, boxed};
use crate::model::{Ranking, Seat, Verdict};
use crate::text::Word;
use number::{Length, Number, Score};
use solver::Solver;
use words::{IllegalMove, Text};

pub const SOLO: Entry = Entry {
    word: Word::new("baseball", "야구").or(&["숫자야구", "numberbaseball"]),
    placement: Placement::InMenu { argument: Some("3") },
    seats: Seats::Solo,
    against_computer: None,
    ranking: Ranking::Average { unit: Word::new("innings", "이닝") },
    coached: true,
    title: &Text::Title,
    blurb: &Text::Blurb,
    moves: Word::new("three digits", "숫자 세 개"),
    rules: |settings, page| page.line(Text::Rules { innings: settings.innings }),
    start: |settings, rng| boxed(Baseball::random(Length::Three, 1, settings.innings, rng)),
    restore: |transcript| Baseball::restore(1, transcript).map(boxed),
    page: page::MODULE,
    #[cfg(test)]
    test_support: tests::SUPPORT,
};

pub const FOUR_DIGITS: Entry = Entry {
    word: Word::new("baseball4", "야구4"),
    placement: Placement::VariantOf { game: &SOLO, argument: "4" },
    ranking: Ranking::Unranked,
    coached: false,
    title: &Text::FourTitle,
    blurb: &Text::FourTitle,
    moves: Word::new("four digits", "숫자 네 개"),
    rules: |settings, page| {
        page.push_phrase(Text::Rules { innings: settings.innings }).line(Text::FourRules);
    },
    start: |settings, rng| boxed(Baseball::random(Length::Four, 1, settings.innings, rng)),
    ..SOLO
};

pub const RACE: Entry = Entry {
    word: Word::new("race", "대결").or(&["경주", "야구대결", "숫자야구대결", "baseballrace"]),
    placement: Placement::InMenu { argument: None },
    seats: Seats::TwoPeople,
    against_computer: Some("race"),
    ranking: Ranking::Rating,
    title: &Text::RaceTitle,
    blurb: &Text::RaceBlurb,
    rules: |settings, page| {
        page.push_phrase(Text::Rules { innings: settings.innings }).line(Text::RaceRules);
    },
    start: |settings, rng| boxed(Baseball::random(Length::Three, 2, settings.innings, rng)),
    restore: |transcript| Baseball::restore(2, transcript).map(boxed),
    ..SOLO
};

/// One guess and its result.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ScoredGuess {
    seat: Seat,
    /// `None` where the viewer may not know it.
    guess: Option<Number>,
    score: Score,
}

/// The game as one viewer sees it.
#[derive(Clone, Debug, PartialEq)]
struct Scoresheet {
    length: Length,
    seats: usize,
    innings: u8,
    guesses: Vec<ScoredGuess>,
    /// `None` until the game is over.
    secret: Option<Number>,
}

impl Scoresheet {
    fn by(&self, seat: Seat) -> impl Iterator<Item = &ScoredGuess> {
        self.guesses.iter().filter(move |scored| scored.seat == seat)
    }

    /// Innings in which every seat has guessed.
    fn completed(&self) -> usize {
        self.guesses.len() / self.seats
    }

    fn between_innings(&self) -> bool {
        self.guesses.len().is_multiple_of(self.seats)
    }

    /// A race is judged only between innings, so that guessing first is no advantage.
    fn verdict(&self) -> Option<Verdict> {
        let mut solved = self.guesses.iter().filter(|p| p.score.solves(self.length));
        match (solved.next(), solved.next()) {
            _ if !self.between_innings() => None,
            (Some(scored), None) => Some(Verdict::Won(scored.seat)),
            (Some(_), Some(_)) => Some(Verdict::Drawn),
            _ if self.completed() < self.innings.into() => None,
            _ if self.seats == 1 => Some(Verdict::Lost),
            _ => Some(Verdict::Drawn),
        }
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.by(seat).count() == self.completed() && self.verdict().is_none()
    }
}

thread_local! {
    /// Kept between questions for its memo, which makes answers quicker and never changes one.
    static SOLVER: RefCell<Solver> = RefCell::default();
}

impl Analysis for Scoresheet {
    fn computer_move(&self, seat: Seat, level: Level, _: u32, rng: &mut StdRng) -> Option<String> {
        let guess =
            SOLVER.with_borrow_mut(|solver| computer::guess(self, seat, level, solver, rng));
        Some(guess?.to_string())
    }

    fn hint(&self, seat: Seat, _: u32) -> Option<Box<dyn Advice>> {
        Some(Box::new(SOLVER.with_borrow_mut(|solver| advice::hint(self, seat, solver))?))
    }

    fn review(&self, seat: Seat, _: u32) -> Option<Box<dyn Advice>> {
        Some(Box::new(SOLVER.with_borrow_mut(|solver| advice::review(self, seat, solver))?))
    }
}

/// One game, with its secret.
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
        let length = secret.length();
        let sheet = Scoresheet { length, seats, innings, guesses: Vec::new(), secret: None };
        Self { secret, sheet }
    }

    fn restore(seats: usize, transcript: &str) -> Option<Self> {
        let mut words = transcript.split(' ');
        let (secret, innings) = words.next()?.split_once('/')?;
        let lengths = [Length::Three, Length::Four].into_iter();
        let secret = lengths.flat_map(|length| Number::parse(secret, length)).next()?;
        let mut game = Self::new(secret, seats, innings.parse().ok()?);
        for word in words {
            let (seat, guess) = word.split_once(':')?;
            let seat = Seat::all(seats).nth(seat.parse().ok()?)?;
            game.play(seat, game.parse(guess).ok()?).ok()?;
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
        if !self.may_move(seat) {
            return Err(IllegalMove::AlreadyGuessed);
        }
        if let Some(index) = self.sheet.by(seat).position(|p| p.guess == Some(guess)) {
            return Err(IllegalMove::Tried { inning: index + 1 });
        }
        let score = guess.score(self.secret);
        self.sheet.guesses.push(ScoredGuess { seat, guess: Some(guess), score });
        Ok(())
    }

    fn may_move(&self, seat: Seat) -> bool {
        self.sheet.awaits(seat)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.sheet.verdict()
    }

    fn view(&self, viewer: Viewer) -> Scoresheet {
        let mut view = self.sheet.clone();
        if viewer == Viewer::Afterwards {
            view.secret = Some(self.secret);
        } else if view.seats > 1 || viewer == Viewer::Rival {
            for scored in &mut view.guesses {
                scored.guess = scored.guess.filter(|_| viewer == Viewer::Player(scored.seat));
            }
        }
        view
    }

    /// The secret and the innings allowed, then each seat's guesses in order: `472/11 0:123 1:456`.
    fn transcript(&self) -> String {
        let guesses = self.sheet.guesses.iter();
        let guesses =
            guesses.filter_map(|scored| Some(format!(" {}:{}", scored.seat.0, scored.guess?)));
        format!("{}/{}{}", self.secret, self.sheet.innings, String::from_iter(guesses))
    }

    /// A loss counts as one inning more than were allowed, so resigning never helps an average.
    fn score(&self, as_lost: bool) -> Option<u32> {
        Some(match self.verdict() {
            Some(Verdict::Won(_)) if !as_lost => self.sheet.completed() as u32,
            _ => u32::from(self.sheet.innings) + 1,
        })
    }
}
