//! What a player asks to play: a kind of game, and options for it.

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

/// What may differ between two games of one kind. They share a record whatever these are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Means nothing unless the computer plays.
    pub level: Level,
}

/// A kind of game, with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameChoice {
    pub kind: Kind,
    pub options: Options,
}

impl From<Kind> for GameChoice {
    fn from(kind: Kind) -> Self {
        Self { kind, options: Options::default() }
    }
}

impl GameChoice {
    /// What the command for `kind` means with `argument` after it, which must be folded already.
    pub fn parse(kind: Kind, argument: &str) -> Option<Self> {
        let means_itself = match kind.entry().placement {
            Placement::InMenu { argument: own } => own == Some(argument),
            Placement::VariantOf { .. } => false,
        };
        if argument.is_empty() || means_itself {
            return Some(kind.into());
        }
        if let Some(level) = Self::levels(kind).find(|level| level.word().matches(argument)) {
            return Some(Self { kind, options: Options { level } });
        }
        kind.variants().find(|&(name, _)| name == argument).map(|(_, variant)| variant.into())
    }

    /// None, unless the computer plays.
    pub fn levels(kind: Kind) -> impl Iterator<Item = Level> {
        Level::ALL.into_iter().filter(move |_| kind.entry().seats == Seats::AgainstComputer)
    }

    /// What [`Self::parse`] takes, as help shows it: `[easy|normal|hard]`.
    pub fn arguments(kind: Kind) -> Word {
        static ARGUMENTS: LazyLock<PerKind<Word>> = LazyLock::new(|| {
            PerKind::from_fn(|kind| {
                let variants = kind.variants().map(|(name, _)| Word::new(name, name));
                Word::NONE.then_one_of(GameChoice::levels(kind).map(Level::word).chain(variants))
            })
        });
        ARGUMENTS[kind]
    }
}
