//! What a terminal can do, what its player has chosen, and what the two come to.

use crate::session::Setting;
use crate::text::{Charset, Lang, Refusal, TextFormat};

/// The least window that holds a board, its messages and a prompt.
const SCREEN_COLUMNS: usize = 32;
const SCREEN_ROWS: usize = 10;

/// Text is wrapped here even in a wider window.
const TEXT_COLUMNS: usize = 80;

/// What a transport has learnt of its client's terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub color: bool,
    /// Not just 8 colours, but 256.
    pub many_colors: bool,
    /// The client sends each key and shows only what the server echoes.
    pub echo: bool,
    /// The cursor can be moved, so a board can be redrawn in place.
    pub screen: bool,
    /// The client has begun to tell of itself, and its next answers may give it a screen.
    pub screen_pending: bool,
    pub columns: usize,
    pub rows: usize,
}

/// Plain lines, as for nc.
impl Default for Capabilities {
    fn default() -> Self {
        Self {
            color: false,
            many_colors: false,
            echo: false,
            screen: false,
            screen_pending: false,
            columns: 80,
            rows: 24,
        }
    }
}

impl Capabilities {
    /// Whether a terminal of that name is known to have 256 colours.
    pub fn has_many_colors(name: &str) -> bool {
        name.contains("256") || name.to_ascii_lowercase().starts_with("xterm")
    }

    /// Sets the window size that the client gave, which may be 0 or absurdly large.
    pub fn in_window(self, columns: u16, rows: u16) -> Self {
        let size = |given: u16, default, least, most| match given {
            0 => default,
            _ => usize::from(given).clamp(least, most),
        };
        let columns = size(columns, self.columns, 20, 250);
        let rows = size(rows, self.rows, 2, 100);
        Self { columns, rows, ..self }
    }
}

/// All that decides how one player's output looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Preferences {
    pub client: Capabilities,
    pub lang: Lang,
    pub charset: Charset,
    pub json: bool,
    pub reader: bool,
    /// `None` leaves it to what the client can do.
    color: Option<bool>,
    screen: bool,
    symbols: bool,
}

impl Preferences {
    pub fn new(lang: Lang) -> Self {
        Self { lang, screen: true, ..Self::default() }
    }

    pub fn with(mut self, setting: Setting) -> Result<Self, Refusal> {
        match setting {
            Setting::Screen(true) if !self.client.screen => return Err(Refusal::NoScreen),
            Setting::Screen(true) if !self.fits_screen() => return Err(Refusal::SmallWindow),
            Setting::Screen(on) => {
                self.screen = on;
                self.reader = self.reader && !on;
            }
            Setting::Color(on) => self.color = Some(on),
            Setting::Symbols(on) => self.symbols = on,
            Setting::Reader(on) => self.reader = on,
            Setting::Lang(lang) => self.lang = lang,
            Setting::Charset(charset) => self.charset = charset,
        }
        Ok(self)
    }

    pub fn is_screen(&self) -> bool {
        self.wants_screen() && self.client.screen && self.fits_screen()
    }

    /// Whether line mode is only a stopgap, until the negotiation ends or the window grows.
    pub fn awaits_screen(&self) -> bool {
        let is_too_small = self.client.screen && !self.fits_screen();
        self.wants_screen() && (self.client.screen_pending || is_too_small)
    }

    pub fn format(&self) -> TextFormat {
        TextFormat {
            lang: self.lang,
            color: !self.json && self.color.unwrap_or(self.client.color && !self.reader),
            many_colors: self.client.many_colors,
            symbols: self.symbols && self.charset == Charset::Utf8 && !self.reader,
            reader: self.reader,
            columns: self.client.columns.min(TEXT_COLUMNS),
            charset: self.charset,
        }
    }

    fn wants_screen(&self) -> bool {
        self.screen && !self.reader && !self.json
    }

    fn fits_screen(&self) -> bool {
        self.client.columns >= SCREEN_COLUMNS && self.client.rows >= SCREEN_ROWS
    }
}
