//! Colours, and the rest of how one player's text is written.

use super::{Charset, Lang};

/// How text is written for one player: their language, their window and their settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// Text must be readable on white and on black. So the 256-colour styles are of middling
    /// brightness, and the 8-colour ones avoid yellow and bold green or cyan, which can look pale.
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
        Self { lang, columns, ..Self::default() }
    }

    pub fn within(self, columns: usize) -> Self {
        Self { columns, ..self }
    }

    /// Adds `text` in `style` as a terminal takes it. This is the last step: nothing reads it back.
    pub fn encode(self, style: Style, text: &str, out: &mut String) {
        if self.color && style != Style::Plain {
            out.extend([style.sequence(self.many_colors), text, Style::RESET]);
        } else {
            out.push_str(text);
        }
    }
}
