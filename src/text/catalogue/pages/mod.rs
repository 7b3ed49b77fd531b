//! The words that only the web pages have. A page gets all of its own at once, and looks each up by its key.
//!
//! The page fills each `{gap}`. An empty one is the English plural ending of the number before it.

mod host;
mod player;
mod shared;
mod wall;

use super::{ClassMsg, ContestMsg, Dismissal, Msg, Refusal, ScreenMsg, Word};

/// Keys, with the words for each.
pub type PageWords = &'static [(&'static str, Word)];

/// All but those of the games.
pub const PAGE_WORDS: [PageWords; 10] = [
    shared::WORDS,
    player::WORDS,
    host::WORDS,
    wall::WORDS,
    Msg::FOR_PAGES,
    ClassMsg::FOR_PAGES,
    ContestMsg::FOR_PAGES,
    ScreenMsg::FOR_PAGES,
    Refusal::FOR_PAGES,
    Dismissal::FOR_PAGES,
];

/// Declares [`PageWords`]. As with `phrases!`, a missing translation does not compile.
macro_rules! page_words {
    ($(#[$meta:meta])* pub const $name:ident; $($key:tt => en($en:literal) ko($ko:literal),)*) => {
        $(#[$meta])*
        pub const $name: $crate::text::PageWords =
            &[$((stringify!($key), $crate::text::Word::new($en, $ko)),)*];
    };
}

pub(crate) use page_words;
