//! Styled text on its way to one player.

use std::fmt::{self, Display, Write};

use super::wrap::{cells, wrap};
use super::{Charset, Lang, Phrase};

/// Room for a move with its board, so that most pages are allocated once.
const USUAL_BYTES: usize = 512;

/// How text is written for one player: their language, their window and their settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextFormat {
    pub lang: Lang,
    pub color: bool,
    /// The terminal has 256 colours, which no theme changes.
    pub many_colors: bool,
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
    UnlitLamp,
}

impl Style {
    /// Ends every other style.
    pub const RESET: &str = "\x1b[0m";

    /// Text must read on white and on black. So of 256 colours it has those of middling brightness,
    /// and of 8 it has no yellow, and no bold green or cyan, which many terminals make pale.
    fn sequence(self, many_colors: bool) -> &'static str {
        let (of_8, of_256) = match self {
            Self::Plain => return Self::RESET,
            Self::Bold => return "\x1b[1m",
            Self::Dim => return "\x1b[2m",
            Self::Inverse => return "\x1b[1;7m",
            Self::Good => ("\x1b[32m", "\x1b[1;38;5;28m"),
            Self::Bad => ("\x1b[1;31m", "\x1b[1;38;5;196m"),
            Self::Warning => ("\x1b[31m", "\x1b[38;5;166m"),
            Self::Cyan => ("\x1b[36m", "\x1b[1;38;5;32m"),
            Self::Magenta => ("\x1b[1;35m", "\x1b[1;38;5;163m"),
            Self::YellowLamp => ("\x1b[30;43m", "\x1b[38;5;16;48;5;220m"),
            Self::GreenLamp => ("\x1b[30;42m", "\x1b[38;5;16;48;5;77m"),
            Self::RedLamp => ("\x1b[97;41m", "\x1b[38;5;231;48;5;160m"),
            Self::CyanLamp => ("\x1b[30;46m", "\x1b[38;5;231;48;5;32m"),
            Self::MagentaLamp => ("\x1b[97;45m", "\x1b[38;5;231;48;5;163m"),
            Self::UnlitLamp => ("\x1b[100m", "\x1b[48;5;244m"),
        };
        if many_colors { of_256 } else { of_8 }
    }
}

impl TextFormat {
    /// With no style and no symbol.
    pub fn plain(lang: Lang, columns: usize) -> Self {
        let charset = Charset::Utf8;
        Self {
            lang,
            color: false,
            many_colors: false,
            symbols: false,
            reader: false,
            columns,
            charset,
        }
    }

    pub fn within(self, columns: usize) -> Self {
        Self { columns, ..self }
    }

    /// `text` in `style`, for those who have colour.
    pub fn styled<T: Display>(self, style: Style, text: T) -> impl Display + use<T> {
        fmt::from_fn(move |f| match self.color && style != Style::Plain {
            true => write!(f, "{}{text}{}", style.sequence(self.many_colors), Style::RESET),
            false => text.fmt(f),
        })
    }
}

/// Rows of text, each ended by CRLF and no wider than the player's window.
#[derive(Clone)]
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

    /// Ends a line that is known to fit and holds no line break, such as a row of a small board.
    pub fn end_short_line(&mut self) {
        debug_assert!(super::width(&self.text[self.start..]) <= self.format.columns);
        self.push_str("\r\n");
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
            self.text.extend(self.format.color.then_some(Style::RESET));
            self.text.push_str("\r\n");
            self.start = self.text.len();
        }
    }

    /// The same text, with the rows that are wider than `columns` wrapped.
    pub fn wrapped(&self, columns: usize) -> Self {
        let mut page = Self::new(self.format.within(columns));
        self.text.lines().for_each(|row| page.push_str(row).end_line());
        page
    }

    /// The width of the widest row.
    pub fn columns(&self) -> usize {
        let width = |row| cells(row, self.format.charset).map(|(_, width)| width).sum();
        self.text.lines().map(width).max().unwrap_or(0)
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn rows(&self) -> usize {
        self.text.bytes().filter(|&byte| byte == b'\n').count()
    }

    /// For a page that is finished, and will be kept.
    pub fn shrink(&mut self) {
        self.text.shrink_to_fit();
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
