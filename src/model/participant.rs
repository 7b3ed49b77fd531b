//! A player as others see them in a game.

use std::fmt::{self, Formatter};

use super::Name;
use crate::text::{Lang, Msg, Phrase};

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Participant {
    Person(Name),
    Computer,
    /// In a stored game, someone who has since deleted their record.
    Forgotten,
}

impl Participant {
    /// No player may take this name.
    pub const COMPUTER: &str = "computer";

    /// The name that programs and the store see.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Person(name) => Some(name.as_str()),
            Self::Computer => Some(Self::COMPUTER),
            Self::Forgotten => None,
        }
    }

    pub fn from_id(id: Option<&str>) -> Self {
        match id {
            None => Self::Forgotten,
            Some(Self::COMPUTER) => Self::Computer,
            Some(name) => Self::Person(Name::stored(name)),
        }
    }
}

impl Phrase for Participant {
    fn write(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => Msg::Person { name }.write(lang, f),
            Self::Computer => Msg::Computer.write(lang, f),
            Self::Forgotten => Msg::Forgotten.write(lang, f),
        }
    }
}
