//! What a player asks to play: a kind of game, and whether against the computer.

use std::sync::LazyLock;

use super::{Kind, PerKind, Placement, Seats};
use crate::text::Word;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn word(self) -> Word {
        match self {
            Self::Easy => Word::new("easy", "쉬움"),
            Self::Normal => Word::new("normal", "보통"),
            Self::Hard => Word::new("hard", "어려움"),
        }
    }
}

/// Takes the first seat from the computer.
const FIRST: Word = Word::new("first", "선공").or(&["먼저"]);

/// The computer as the other player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ComputerOpponent {
    pub level: Level,
    /// The person has the first seat, which is otherwise the computer's.
    pub goes_second: bool,
}

/// A kind of game, and the computer if it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameChoice {
    pub kind: Kind,
    pub computer: Option<ComputerOpponent>,
}

impl From<Kind> for GameChoice {
    fn from(kind: Kind) -> Self {
        let needs_computer = kind.entry().seats == Seats::AgainstComputer;
        Self { kind, computer: needs_computer.then(ComputerOpponent::default) }
    }
}

impl GameChoice {
    /// What the command for `kind` means with `argument` after it, which must be folded already.
    pub fn parse(kind: Kind, argument: &str) -> Option<Self> {
        if kind.entry().seats == Seats::AgainstComputer {
            return Self::against_computer(kind, argument);
        }
        let means_itself = match kind.entry().placement {
            Placement::InMenu { argument: own } => own == Some(argument),
            Placement::VariantOf { .. } => false,
        };
        if argument.is_empty() || means_itself {
            return Some(kind.into());
        }
        kind.variants().find(|&(name, _)| name == argument).map(|(_, variant)| variant.into())
    }

    /// Reads a game, a level and `first`. Each is optional, and they may come in any order.
    fn against_computer(usual: Kind, arguments: &str) -> Option<Self> {
        let (mut level, mut goes_second, mut name) = (None, false, String::new());
        for word in arguments.split_whitespace() {
            match Level::ALL.into_iter().find(|level| level.word().matches(word)) {
                Some(named) if level.is_none() => level = Some(named),
                _ if FIRST.matches(word) => goes_second = true,
                // A game's name may have spaces in it.
                _ => name += word,
            }
        }
        let kind = match name.parse::<usize>() {
            _ if name.is_empty() => usual,
            Ok(number) => Kind::numbered(number)?,
            Err(_) => Kind::named(&name)?,
        };
        let computer = Some(ComputerOpponent { level: level.unwrap_or_default(), goes_second });
        Some(Self { kind: kind.against_computer()?, computer })
    }

    pub fn seats(self) -> Seats {
        self.computer.map_or(self.kind.entry().seats, |_| Seats::AgainstComputer)
    }

    pub fn is_between_people(self) -> bool {
        self.seats() == Seats::TwoPeople
    }

    /// What [`Self::parse`] takes besides the usual, as help shows it: `[4]`.
    pub fn arguments(kind: Kind) -> Word {
        static ARGUMENTS: LazyLock<PerKind<Word>> = LazyLock::new(|| {
            PerKind::from_fn(|kind| match kind.entry().seats {
                Seats::AgainstComputer => {
                    let others = Kind::between_people()
                        .filter(|&game| game.against_computer() == Some(game));
                    Word::NONE
                        .then_one_of(Level::ALL.into_iter().map(Level::word))
                        .then_one_of(others.map(|game| game.entry().word))
                        .then_one_of([FIRST].into_iter())
                }
                _ => Word::NONE.then_one_of(kind.variants().map(|(name, _)| Word::new(name, name))),
            })
        });
        ARGUMENTS[kind]
    }
}
