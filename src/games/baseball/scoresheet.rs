//! The guesses and results of a game of any form, and the rules of its innings.

use super::number::{Clue, Length, Number, Score};
use super::words::IllegalMove;
use crate::games::Viewer;
use crate::model::{Seat, Verdict};

/// One guess and its result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoredGuess {
    pub seat: Seat,
    /// `None` where the viewer may not know it.
    pub guess: Option<Number>,
    pub score: Score,
}

/// What is known of the secrets. No number is here until the game is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Secrets {
    /// All hunt the one that the server dealt.
    Dealt(Option<Number>),
    /// In a duel: whether each seat has chosen one for the other, and which.
    Chosen([bool; 2], [Option<Number>; 2]),
}

/// The game as one viewer sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scoresheet {
    pub length: Length,
    pub seats: usize,
    pub innings: u8,
    pub guesses: Vec<ScoredGuess>,
    pub secrets: Secrets,
}

impl Scoresheet {
    pub fn new(length: Length, seats: usize, innings: u8, secrets: Secrets) -> Self {
        Self { length, seats, innings, guesses: Vec::new(), secrets }
    }

    pub fn by(&self, seat: Seat) -> impl Iterator<Item = &ScoredGuess> {
        self.guesses.iter().filter(move |scored| scored.seat == seat)
    }

    /// The guesses of `seat` with their results, unless this viewer may not know them.
    pub fn clues(&self, seat: Seat) -> Option<Vec<Clue>> {
        self.by(seat)
            .map(|scored| Some(Clue { guess: scored.guess?, score: scored.score }))
            .collect()
    }

    /// Whether a guess that follows so many `earlier` ones is the last that is allowed.
    pub fn is_last_inning(&self, earlier: usize) -> bool {
        earlier + 1 >= self.innings.into()
    }

    /// The sheet as it was after so many guesses, when no secret was known.
    pub fn rewound(&self, guesses: usize) -> Self {
        let secrets = match self.secrets {
            Secrets::Dealt(_) => Secrets::Dealt(None),
            Secrets::Chosen(chosen, _) => Secrets::Chosen(chosen, [None; 2]),
        };
        Self { guesses: self.guesses[..guesses].into(), secrets, ..*self }
    }

    pub fn is_duel(&self) -> bool {
        matches!(self.secrets, Secrets::Chosen(..))
    }

    /// True in a duel until both secrets are chosen.
    pub fn is_choosing(&self) -> bool {
        matches!(self.secrets, Secrets::Chosen(chosen, _) if chosen != [true; 2])
    }

    /// The secret that `seat` was after, once the game is over.
    pub fn hunted_by(&self, seat: Seat) -> Option<Number> {
        match self.secrets {
            Secrets::Dealt(secret) => secret,
            Secrets::Chosen(_, secrets) => secrets[1 - seat.index()],
        }
    }

    /// Innings in which anyone has guessed.
    pub fn started(&self) -> usize {
        self.guesses.len().div_ceil(self.seats)
    }

    /// Innings in which every seat has guessed.
    pub fn completed(&self) -> usize {
        self.guesses.len() / self.seats
    }

    pub fn between_innings(&self) -> bool {
        self.guesses.len().is_multiple_of(self.seats)
    }

    pub fn is_found(&self) -> bool {
        self.guesses.iter().any(|scored| scored.score.solves(self.length))
    }

    /// The game is judged only between innings, so that guessing first is no advantage.
    pub fn verdict(&self) -> Option<Verdict> {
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

    pub fn awaits(&self, seat: Seat) -> bool {
        match self.secrets {
            Secrets::Chosen(chosen, _) if self.is_choosing() => !chosen[seat.index()],
            _ => self.by(seat).count() == self.completed() && self.verdict().is_none(),
        }
    }

    /// Scores a guess against the secret that `seat` is after.
    pub fn add(&mut self, seat: Seat, guess: Number, secret: Number) -> Result<(), IllegalMove> {
        if !self.awaits(seat) {
            return Err(IllegalMove::AlreadyGuessed);
        }
        if let Some(index) = self.by(seat).position(|p| p.guess == Some(guess)) {
            return Err(IllegalMove::Tried { inning: index + 1 });
        }
        self.guesses.push(ScoredGuess { seat, guess: Some(guess), score: guess.score(secret) });
        Ok(())
    }

    /// A copy without the digits of any guess that could tell `viewer` a secret.
    pub fn seen_by(&self, viewer: Viewer) -> Self {
        let mut view = self.clone();
        if viewer == Viewer::Rival || (self.seats > 1 && viewer != Viewer::Afterwards) {
            for scored in &mut view.guesses {
                if viewer != Viewer::Player(scored.seat) {
                    scored.guess = None;
                }
            }
        }
        view
    }

    /// The innings allowed, then each seat's guesses in order: `11 0:123 1:456`.
    pub fn transcript(&self) -> String {
        let guesses = self.guesses.iter();
        let guesses =
            guesses.filter_map(|scored| Some(format!(" {}:{}", scored.seat.0, scored.guess?)));
        format!("{}{}", self.innings, String::from_iter(guesses))
    }

    /// Reads one guess of a transcript.
    pub fn read_guess(&self, word: &str) -> Option<(Seat, Number)> {
        let (seat, guess) = word.split_once(':')?;
        let seat = Seat::all(self.seats).nth(seat.parse().ok()?)?;
        Some((seat, Number::parse(guess, self.length).ok()?))
    }
}
