//! The duel: each player first chooses the secret that the other will hunt.

use rand::Rng;
use rand::rngs::StdRng;

use super::number::{Length, Number};
use super::words::IllegalMove;
use super::{Scoresheet, Secrets};
use crate::games::{Game, Viewer};
use crate::model::{Seat, Verdict};
use crate::text::Word;

/// What a player types to have the server pick their secret.
pub const RANDOM: Word = Word::new("random", "랜덤").or(&["무작위", "아무거나"]);

/// In a transcript, a secret that was never chosen.
const UNCHOSEN: &str = "-";

pub struct Duel {
    /// By the seat that chose it.
    chosen: [Option<Number>; 2],
    /// What `random` gives each seat. They are drawn at the start, as `play` has no generator.
    spares: [Option<Number>; 2],
    sheet: Scoresheet,
}

pub enum Move {
    /// A secret or a guess.
    Number(Number),
    RandomSecret,
}

impl Duel {
    pub fn new(length: Length, innings: u8, rng: &mut impl Rng) -> Self {
        let spares = [Some(Number::secret(length, rng)), Some(Number::secret(length, rng))];
        Self::with_spares(length, spares, innings)
    }

    fn with_spares(length: Length, spares: [Option<Number>; 2], innings: u8) -> Self {
        let secrets = Secrets::Chosen([false; 2], [None; 2]);
        Self { chosen: [None; 2], spares, sheet: Scoresheet::new(length, 2, innings, secrets) }
    }

    pub fn restore(length: Length, transcript: &str) -> Option<Self> {
        let mut words = transcript.split(' ');
        let (secrets, innings) = words.next()?.split_once('/')?;
        let mut game = Self::with_spares(length, [None; 2], innings.parse().ok()?);
        let secrets = Seat::all(2).zip(<[&str; 2]>::from(secrets.split_once(',')?));
        for (seat, secret) in secrets.filter(|&(_, secret)| secret != UNCHOSEN) {
            game.play(seat, game.parse(secret).ok()?).ok()?;
        }
        for word in words {
            let (seat, guess) = game.sheet.read_guess(word)?;
            game.play(seat, Move::Number(guess)).ok()?;
        }
        Some(game)
    }

    fn bad_secret(&self) -> IllegalMove {
        IllegalMove::BadSecret { count: self.sheet.length as u8 }
    }

    fn choose(&mut self, seat: Seat, secret: Option<Number>) -> Result<(), IllegalMove> {
        if !self.may_move(seat) {
            return Err(IllegalMove::AlreadyChosen);
        }
        let secret = secret.filter(|secret| secret.can_be_secret());
        self.chosen[seat.index()] = Some(secret.ok_or(self.bad_secret())?);
        self.sheet.secrets = Secrets::Chosen(self.chosen.map(|secret| secret.is_some()), [None; 2]);
        Ok(())
    }
}

impl Game for Duel {
    type Move = Move;
    type IllegalMove = IllegalMove;
    type View = Scoresheet;

    /// The refusal of a secret does not say which digit is wrong, since others may be looking on.
    fn parse(&self, text: &str) -> Result<Move, IllegalMove> {
        let number = Number::parse(text, self.sheet.length).map(Move::Number);
        if !self.sheet.is_choosing() {
            number
        } else if RANDOM.matches(text) {
            Ok(Move::RandomSecret)
        } else {
            number.or(Err(self.bad_secret()))
        }
    }

    fn play(&mut self, seat: Seat, typed: Move) -> Result<(), IllegalMove> {
        match (typed, self.chosen) {
            (Move::Number(guess), [Some(first), Some(second)]) => {
                self.sheet.add(seat, guess, [second, first][seat.index()])
            }
            (Move::Number(secret), _) => self.choose(seat, Some(secret)),
            (Move::RandomSecret, _) => self.choose(seat, self.spares[seat.index()]),
        }
    }

    fn may_move(&self, seat: Seat) -> bool {
        self.sheet.awaits(seat)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.sheet.verdict()
    }

    /// Not even its own player is sent a secret, so that no screen can show one.
    fn view(&self, viewer: Viewer) -> Scoresheet {
        let mut view = self.sheet.seen_by(viewer);
        if viewer == Viewer::Afterwards
            && let Secrets::Chosen(_, shown) = &mut view.secrets
        {
            *shown = self.chosen;
        }
        view
    }

    fn play_on(&mut self, rng: &mut StdRng) {
        self.spares = [(); 2].map(|()| Some(Number::secret(self.sheet.length, rng)));
    }

    /// As a race's, but with the secret that each seat chose: `472,935/11 0:123 1:456`.
    fn transcript(&self) -> String {
        let [first, second] =
            self.chosen.map(|secret| secret.map_or(UNCHOSEN.into(), |n| n.to_string()));
        format!("{first},{second}/{}", self.sheet.transcript())
    }
}
