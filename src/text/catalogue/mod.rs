//! The message catalogue: everything that a player reads, in every language.
//!
//! A catalogue is an enum declared with [`phrases!`]. Each variant has to give every language,
//! so a missing translation does not compile. Each game keeps a catalogue of its own.
//!
//! Two rules hold for the words. No line starts with text that a player chose. In Korean a name
//! is followed by 님 or by no particle at all, so that no particle depends on its spelling.

mod help;
mod messages;
mod refusals;

use std::fmt::{self, Display, Formatter};

pub use help::Help;
pub use messages::Msg;
pub use refusals::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

/// Something that can be said in any language.
pub trait Phrase {
    fn write(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result;

    fn to(&self, lang: Lang) -> impl Display
    where
        Self: Sized,
    {
        fmt::from_fn(move |f| self.write(lang, f))
    }
}

impl<P: Phrase + ?Sized> Phrase for &P {
    fn write(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        (**self).write(lang, f)
    }
}

/// Why a line was refused: words for people, and a stable key for programs.
pub trait Reason: Phrase + fmt::Debug + Send + Sync {
    fn key(&self) -> &'static str;
}

/// A part of a phrase that is already in the reader's language.
pub type Arg<'a> = &'a dyn Display;

/// The English plural ending for `count`.
pub fn plural<N: PartialEq + From<u8>>(count: &N) -> &'static str {
    if *count == N::from(1) { "" } else { "s" }
}

/// Declares an enum that implements [`Phrase`]. `en(..)` and `ko(..)` take what `format!` takes.
macro_rules! phrases {
    (
        $(#[$meta:meta])*
        pub enum $name:ident $(<$life:lifetime>)? {
            $($variant:ident $({ $($field:ident: $type:ty),* })?
                => en($($en:tt)*) ko($($ko:tt)*),)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy)]
        pub enum $name $(<$life>)? {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl $(<$life>)? $crate::text::Phrase for $name $(<$life>)? {
            fn write(
                &self,
                lang: $crate::text::Lang,
                f: &mut std::fmt::Formatter<'_>,
            ) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => match lang {
                        $crate::text::Lang::En => write!(f, $($en)*),
                        $crate::text::Lang::Ko => write!(f, $($ko)*),
                    },)*
                }
            }
        }
    };
}

/// Like [`phrases!`], for an enum that implements [`Reason`]: each variant also gives its key.
macro_rules! reasons {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* })? = $key:literal
                => en($($en:tt)*) ko($($ko:tt)*),)*
        }
    ) => {
        $crate::text::phrases! {
            $(#[$meta])*
            #[derive(Debug, PartialEq, Eq)]
            pub enum $name {
                $($variant $({ $($field: $type),* })? => en($($en)*) ko($($ko)*),)*
            }
        }

        impl $crate::text::Reason for $name {
            fn key(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $key,)*
                }
            }
        }

        #[cfg(test)]
        impl $name {
            /// One of each variant, for tests of the whole catalogue.
            pub fn samples() -> Vec<Box<dyn $crate::text::Reason>> {
                vec![$(Box::new(Self::$variant $({ $($field: Default::default()),* })?),)*]
            }
        }
    };
}

pub(crate) use {phrases, reasons};

/// A word that can be typed in either language. Any spelling is accepted from anyone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub en: &'static str,
    pub ko: &'static str,
    pub also: &'static [&'static str],
}

impl Word {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko, also: &[] }
    }

    pub const fn or(self, also: &'static [&'static str]) -> Self {
        Self { also, ..self }
    }

    /// `typed` must be folded already.
    pub fn matches(&self, typed: &str) -> bool {
        typed == self.en || typed == self.ko || self.also.contains(&typed)
    }

    pub fn text(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::games::{baseball, tictactoe};
    use crate::text::{Charset, width};

    pub fn reasons() -> impl Iterator<Item = Box<dyn Reason>> {
        [Refusal::samples(), tictactoe::IllegalMove::samples(), baseball::IllegalMove::samples()]
            .into_iter()
            .flatten()
    }

    #[test]
    fn a_refusal_is_one_line_of_80_columns_in_ascii_or_in_korean_that_cp949_has() {
        for reason in reasons() {
            let [en, ko] = [Lang::En, Lang::Ko].map(|lang| format!("! {}", (&&*reason).to(lang)));
            assert!(en.is_ascii() && !ko.is_ascii(), "{reason:?}");
            assert!(width(&en) <= 80 && width(&ko) <= 80, "{en}\n{ko}");
            let mut encoded = Vec::new();
            Charset::Cp949.encode(&ko, &mut encoded);
            assert_eq!(encoding_rs::EUC_KR.decode(&encoded).0, ko);
        }
    }

    #[test]
    fn the_manual_lists_the_key_of_every_refusal() {
        let manual = include_str!("../../../docs/json.md");
        for reason in reasons() {
            assert!(manual.contains(&format!("`{}`", reason.key())), "{}", reason.key());
        }
    }
}
