//! The message catalogue: everything that a player reads, in every language.
//!
//! A catalogue is an enum declared with [`phrases!`]. Each variant has to give every language,
//! so a missing translation does not compile. Each game keeps a catalogue of its own. The pages
//! use the same phrases where they say the same thing, and [`pages`] has what only they say.
//!
//! Three rules hold for the words.
//!
//! - In English no line starts with text that a player chose. In Korean a line may start with a
//!   name, but only with " 님" straight after it. No name has a space, so that line cannot pass for
//!   the server's or for chat.
//! - No particle follows a name directly, so none depends on its spelling.
//! - What a player must replace is in capitals in English, and in angle brackets in Korean.

mod classes;
mod contests;
mod dismissals;
mod messages;
mod pages;
mod refusals;
mod screen;
mod warnings;

use std::fmt::{self, Display, Formatter};

pub use classes::ClassMsg;
pub use contests::ContestMsg;
pub use dismissals::Dismissal;
pub use messages::Msg;
pub(crate) use pages::page_words;
pub use pages::{PAGE_WORDS, PageWords};
pub use refusals::Refusal;
pub use screen::ScreenMsg;
pub use warnings::Warning;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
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

    fn to_text(&self, lang: Lang) -> String {
        fmt::from_fn(|f| self.write(lang, f)).to_string()
    }
}

impl<P: Phrase + ?Sized> Phrase for &P {
    fn write(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        (**self).write(lang, f)
    }
}

/// A refusal, warning or dismissal: words for people, and a stable key for programs.
///
/// Its wording may have parts in «», which are only of use to someone who types commands. So it is
/// shown by one of these two methods, and never as a bare [`Phrase`].
pub trait Reason: Phrase + fmt::Debug + Send + Sync {
    fn key(&self) -> &'static str;

    fn for_terminal(&self, lang: Lang) -> String {
        self.to_text(lang).replace(['«', '»'], "")
    }

    fn for_page(&self, lang: Lang) -> String {
        without_typing(&self.to_text(lang))
    }
}

/// A wording without its parts in «».
pub fn without_typing(wording: &str) -> String {
    wording.split(['«', '»']).step_by(2).collect()
}

impl<R: Reason + 'static> From<R> for Box<dyn Reason> {
    fn from(reason: R) -> Self {
        Box::new(reason)
    }
}

/// A part of a phrase that is already in the reader's language.
pub type Arg<'a> = &'a dyn Display;

/// The English plural ending for `count`.
pub fn plural<N: PartialEq + From<u8>>(count: &N) -> &'static str {
    if *count == N::from(1) { "" } else { "s" }
}

/// Declares an enum that implements [`Phrase`]. `en(..)` and `ko(..)` take what `format!` takes.
///
/// `as some_key` gives the pages the same words, which their scripts then fill in.
macro_rules! phrases {
    (
        $(#[$meta:meta])*
        pub enum $name:ident $(<$life:lifetime>)? {
            $($variant:ident $({ $($field:ident: $type:ty),* })? $(as $page_key:ident)?
                => en($en:tt $($en_args:tt)*) ko($ko:tt $($ko_args:tt)*),)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone)]
        pub enum $name $(<$life>)? {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl $(<$life>)? $name $(<$life>)? {
            #[allow(dead_code, reason = "some catalogues have nothing for the pages")]
            pub const FOR_PAGES: $crate::text::PageWords =
                &[$($((stringify!($page_key), $crate::text::Word::new($en, $ko)),)?)*];
        }

        impl $(<$life>)? $crate::text::Phrase for $name $(<$life>)? {
            #[allow(unused_variables, reason = "a phrase need not say all that it holds")]
            fn write(
                &self,
                lang: $crate::text::Lang,
                f: &mut std::fmt::Formatter<'_>,
            ) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => match lang {
                        $crate::text::Lang::En => write!(f, $en $($en_args)*),
                        $crate::text::Lang::Ko => write!(f, $ko $($ko_args)*),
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
            $($variant:ident $({ $($field:ident: $type:ty),* })? = $key:literal $(as $page_key:ident)?
                => en($($en:tt)*) ko($($ko:tt)*),)*
        }
    ) => {
        $crate::text::phrases! {
            $(#[$meta])*
            #[derive(Copy, Debug, PartialEq, Eq)]
            pub enum $name {
                $($variant $({ $($field: $type),* })? $(as $page_key)? => en($($en)*) ko($($ko)*),)*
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

impl Phrase for Word {
    fn write(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.text(lang))
    }
}

impl Word {
    pub const NONE: Self = Self::new("", "");

    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko, also: &[] }
    }

    pub const fn or(self, also: &'static [&'static str]) -> Self {
        Self { also, ..self }
    }

    /// This, followed by an optional choice: `NAME [tictactoe|race]`. The text is never freed, so
    /// keep the result in a static.
    pub fn then_one_of(self, choices: impl Iterator<Item = Self>) -> Self {
        let choices = Vec::from_iter(choices);
        let text = |lang| {
            let list = Vec::from_iter(choices.iter().map(|word| word.text(lang))).join("|");
            format!("{} [{list}]", self.text(lang)).leak().trim_start()
        };
        if choices.is_empty() { self } else { Self::new(text(Lang::En), text(Lang::Ko)) }
    }

    /// With `count` in the place of `{n}`, and the English plural ending in the place of `{}`.
    pub fn counting(&self, count: u32, lang: Lang) -> String {
        self.text(lang).replace("{n}", &count.to_string()).replace("{}", plural(&count))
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
