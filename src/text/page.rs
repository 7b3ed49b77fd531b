//! Styled text on its way to one player.

use std::fmt::{self, Display, Write};

use super::wrap::wrap;
use super::{Charset, Lang, Phrase};

/// Room for a move with its board, so that most pages are allocated once.
const USUAL_BYTES: usize = 512;

/// How text is written for one player: their language, their window and their settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextFormat {
    pub lang: Lang,
    pub color: bool,
    pub symbols: bool,
    pub reader: bool,
    pub columns: usize,
    pub charset: Charset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Bold,
    Dim,
    Good,
    Bad,
    Warning,
    Cyan,
    Magenta,
    Inverse,
    YellowLamp,
    GreenLamp,
    RedLamp,
    CyanLamp,
    MagentaLamp,
}

impl Style {
    fn sequence(self) -> &'static str {
        match self {
            Self::Plain => "\x1b[0m",
            Self::Bold => "\x1b[1m",
            Self::Dim => "\x1b[2m",
            Self::Good => "\x1b[1;32m",
            Self::Bad => "\x1b[1;31m",
            Self::Warning => "\x1b[33m",
            Self::Cyan => "\x1b[1;36m",
            Self::Magenta => "\x1b[1;35m",
            Self::Inverse => "\x1b[1;7m",
            Self::YellowLamp => "\x1b[30;43m",
            Self::GreenLamp => "\x1b[30;42m",
            Self::RedLamp => "\x1b[30;41m",
            Self::CyanLamp => "\x1b[30;46m",
            Self::MagentaLamp => "\x1b[97;45m",
        }
    }
}

impl TextFormat {
    /// `text` in `style`, for those who have colour.
    pub fn styled<T: Display>(self, style: Style, text: T) -> impl Display + use<T> {
        fmt::from_fn(move |f| match self.color && style != Style::Plain {
            true => write!(f, "{}{text}{}", style.sequence(), Style::Plain.sequence()),
            false => text.fmt(f),
        })
    }
}

/// Rows of text, each ended by CRLF and no wider than the player's window.
pub struct Page {
    pub format: TextFormat,
    text: String,
    /// Where the unfinished line starts.
    start: usize,
}

impl Page {
    pub fn new(format: TextFormat) -> Self {
        Self { format, text: String::new(), start: 0 }
    }

    /// Adds to the current line.
    pub fn push_str(&mut self, text: &str) -> &mut Self {
        self.buffer().push_str(text);
        self
    }

    /// Adds any value to the current line.
    pub fn push(&mut self, text: impl Display) -> &mut Self {
        // Writing to a `String` cannot fail.
        let _ = write!(self.buffer(), "{text}");
        self
    }

    /// Adds any value to the current line, in `style` for those who have colour.
    pub fn push_styled(&mut self, style: Style, text: impl Display) -> &mut Self {
        self.push(self.format.styled(style, text))
    }

    /// Adds a phrase to the current line, in the player's language.
    pub fn push_phrase(&mut self, phrase: impl Phrase) -> &mut Self {
        self.push(phrase.to(self.format.lang))
    }

    /// Adds a phrase to the current line, in `style` for those who have colour.
    pub fn push_styled_phrase(&mut self, style: Style, phrase: impl Phrase) -> &mut Self {
        self.push_styled(style, phrase.to(self.format.lang))
    }

    /// Adds a phrase and ends the line.
    pub fn line(&mut self, phrase: impl Phrase) {
        self.push_phrase(phrase).end_line();
    }

    /// Ends the current line, wrapping it if need be.
    pub fn end_line(&mut self) {
        let line = &self.text[self.start..];
        if line.len() <= self.format.columns && !line.as_bytes().contains(&b'\n') {
            self.text.push_str("\r\n");
        } else {
            for line in self.text.split_off(self.start).split('\n') {
                wrap(line, self.format.columns, self.format.charset, &mut self.text);
            }
        }
        self.start = self.text.len();
    }

    /// Adds the finished rows of another page.
    pub fn append(&mut self, other: &Self) {
        self.text.push_str(&other.text);
        self.start = self.text.len();
    }

    /// Drops all rows after the first `count`, and ends any style that ran on into them.
    pub fn keep_rows(&mut self, count: usize) {
        let kept: usize = self.text.split_inclusive('\n').take(count).map(str::len).sum();
        if count == 0 {
            self.clear();
        } else if kept < self.text.len() {
            self.text.truncate(kept - "\r\n".len());
            self.text.extend(self.format.color.then_some(Style::Plain.sequence()));
            self.text.push_str("\r\n");
            self.start = self.text.len();
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn rows(&self) -> usize {
        self.text.bytes().filter(|&byte| byte == b'\n').count()
    }

    /// Empties the page and gives up its memory. The next player's page then gets that same
    /// block, still in the cache, where a buffer kept for each player would be cold.
    pub fn clear(&mut self) {
        *self = Self::new(self.format);
    }

    fn buffer(&mut self) -> &mut String {
        if self.text.capacity() == 0 {
            self.text.reserve(USUAL_BYTES);
        }
        &mut self.text
    }
}
