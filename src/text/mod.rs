//! Text: the catalogue of all that players read, styling and wrapping it, and the checks
//! that make what a player typed safe to pass on.

mod bitmap;
mod blocked;
mod catalogue;
mod charset;
pub mod class_list;
mod forms;
mod keyboard;
mod lettering;
mod obscene;
mod order;
mod safe;
mod startup;
mod style;
mod styled;
mod wrap;

pub use bitmap::{Bitmap, Ink};
pub use blocked::BlockedWords;
pub use catalogue::{
    Arg, ClassMsg, ContestMsg, Dismissal, Lang, Msg, PAGE_WORDS, PageWords, Phrase, Reason,
    Refusal, ScreenMsg, Warning, Word, plural, without_typing,
};
pub(crate) use catalogue::{page_words, phrases, reasons};
pub use charset::{Charset, Decoded};
pub use forms::{capitalised, fold, plain_digits, readings, tidy, unbracketed};
pub use keyboard::keystrokes;
pub use lettering::large_text;
pub use obscene::is_obscene;
pub use order::name_order;
pub use safe::{SafeText, is_visible};
pub use startup::Startup;
pub use style::{Style, TextFormat};
pub use styled::{Span, StyledText};
pub use wrap::{cells, padded, shortened, widest, width};
