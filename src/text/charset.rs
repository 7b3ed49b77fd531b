//! UTF-8, and CP949 for older Korean Windows consoles.

use encoding_rs::EUC_KR;
use unicode_width::UnicodeWidthChar;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Utf8,
    Cp949,
}

pub enum Decoded {
    Char(char),
    Incomplete,
    Invalid,
}

impl Charset {
    /// Reads the bytes so far of one character that is not ASCII.
    pub fn decode(self, bytes: &[u8]) -> Decoded {
        let first = |text: &str| text.chars().next().map_or(Decoded::Invalid, Decoded::Char);
        match (self, bytes) {
            (Self::Utf8, _) => match str::from_utf8(bytes) {
                Ok(text) => first(text),
                Err(error) if error.error_len().is_none() => Decoded::Incomplete,
                Err(_) => Decoded::Invalid,
            },
            (Self::Cp949, [0x81..=0xfe]) => Decoded::Incomplete,
            (Self::Cp949, _) => EUC_KR
                .decode_without_bom_handling_and_without_replacement(bytes)
                .map_or(Decoded::Invalid, |text| first(&text)),
        }
    }

    /// Whether `line` was typed in some other charset than this one.
    pub fn misread(self, line: &str) -> bool {
        if line.is_ascii() {
            return false;
        }
        // Hangul in UTF-8 often happens to be valid CP949 too, as nonsense.
        let is_utf8_hangul = |bytes: &[u8]| {
            str::from_utf8(bytes).is_ok_and(|text| text.contains(|c| ('가'..='힣').contains(&c)))
        };
        line.contains(char::REPLACEMENT_CHARACTER)
            || (self == Self::Cp949 && is_utf8_hangul(&EUC_KR.encode(line).0))
    }

    /// The columns that `c` takes. In CP949 that is its bytes, so ★ and ① are as wide as Hangul.
    pub fn char_width(self, c: char) -> usize {
        let is_encoded = || !EUC_KR.encode(c.encode_utf8(&mut [0; 4])).2;
        match c.width().unwrap_or(0) {
            ..2 if self == Self::Cp949 && !c.is_ascii() && is_encoded() => 2,
            width => width,
        }
    }

    pub fn width(self, text: &str) -> usize {
        text.chars().map(|c| self.char_width(c)).sum()
    }

    /// Neither charset uses the byte 255, so the result never needs telnet escaping.
    pub fn encode(self, text: &str, out: &mut Vec<u8>) {
        if self == Self::Utf8 || text.is_ascii() {
            return out.extend_from_slice(text.as_bytes());
        }
        for c in text.chars() {
            match EUC_KR.encode(c.encode_utf8(&mut [0; 4])) {
                (bytes, _, false) => out.extend_from_slice(&bytes),
                // As wide as the character that CP949 lacks, so that tables still line up.
                (_, _, true) => out.extend(std::iter::repeat_n(b'?', Self::Utf8.char_width(c))),
            }
        }
    }
}
