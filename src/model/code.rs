//! The secrets: a player's code, and the key that makes one the host.

use std::fmt;

use rand::{Rng, RngExt};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::text;

/// Ten characters of Crockford's base 32. Whoever knows it is that player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code([u8; 10]);

/// What is stored of a code, and what it is looked up by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodeHash(pub [u8; 32]);

const CROCKFORD: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Room for a sentence around a code. Searching more would let anyone slow the server.
const MOST_PASTED: usize = 160;

impl Code {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self([(); 10].map(|()| CROCKFORD[rng.random_range(0..CROCKFORD.len())]))
    }

    /// Forgives case, the letters that look like 0 and 1, the Korean keyboard, and whatever a chat
    /// program or a word processor has put in or around a pasted code.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = &typed[..typed.floor_char_boundary(MOST_PASTED)];
        // 2X3 may have been taken for a product.
        let typed = text::plain_digits(&typed.replace('×', "x"));
        // A word with a code's hyphen is likelier than a word that happens to have ten letters.
        let (hyphenated, other): (Vec<_>, Vec<_>) = typed.split(' ').partition(|w| w.contains('-'));
        let mut candidates = [typed.as_str()].into_iter().chain(hyphenated).chain(other);
        candidates.find_map(|text| Self::spelt_by(text).or(Self::spelt_by(&text::keystrokes(text))))
    }

    /// The code in the letters and digits of `text`, if it has just ten.
    fn spelt_by(text: &str) -> Option<Self> {
        let plain = String::from_iter(text::fold(text).chars().filter(char::is_ascii_alphanumeric));
        let letters = plain.bytes().map(|byte| match byte.to_ascii_uppercase() {
            b'O' => Some(b'0'),
            b'I' | b'L' => Some(b'1'),
            other => CROCKFORD.contains(&other).then_some(other),
        });
        let letters: Vec<u8> = letters.collect::<Option<_>>()?;
        letters.try_into().ok().map(Self)
    }

    pub fn hash(&self) -> CodeHash {
        CodeHash(Sha256::digest(self.0).into())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (left, right) = self.0.split_at(5);
        write!(f, "{}-{}", left.escape_ascii(), right.escape_ascii())
    }
}

/// Shows nothing, so that no log can hold a code.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

/// The host key, or a try at it. Held as a hash, so that comparing takes one time for any length.
#[derive(Clone)]
pub struct HostKey {
    exact: [u8; 32],
    /// Of a try: the code that it could be. Of the key: the code that it is, if the server made it.
    code: Option<CodeHash>,
}

impl HostKey {
    /// A key that the host chose. Its case and its punctuation count.
    pub fn chosen(key: &str) -> Self {
        let visible = key.chars().filter(|&c| text::is_visible(c) || c.is_whitespace());
        let plain = text::plain_digits(&text::tidy(&String::from_iter(visible)));
        Self { exact: Sha256::digest(plain.as_bytes()).into(), code: None }
    }

    /// What someone typed, or a key that the server made, which is forgiven all that a code is.
    pub fn new(text: &str) -> Self {
        Self { code: Code::parse(text).map(|code| code.hash()), ..Self::chosen(text) }
    }

    pub fn is_opened_by(&self, typed: &Self) -> bool {
        self == typed || self.code.zip(typed.code).is_some_and(|(a, b)| a.0.ct_eq(&b.0).into())
    }
}

impl PartialEq for HostKey {
    fn eq(&self, other: &Self) -> bool {
        self.exact.ct_eq(&other.exact).into()
    }
}

impl fmt::Debug for HostKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("HostKey(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_forgives_case_hyphens_and_lookalikes() {
        let code = Code::parse("o1abc il9xz").unwrap();
        assert_eq!(code.to_string(), "01ABC-119XZ");
        assert_eq!(Code::parse("01ABC-119XZ"), Some(code));
        for bad in ["", "01ABC-119X", "01ABC-119XZ0", "01ABC-119XU"] {
            assert_eq!(Code::parse(bad), None);
        }
    }

    #[test]
    fn a_code_survives_being_pasted() {
        let pasted = [
            "2X3AB-CDEFG\u{200b}",
            "\u{feff}\u{200e}2X3AB\u{ad}\u{2011}CDEFG\u{3164}",
            "“2×3AB – CDEFG”.",
            "`2X3AB—CDEFG`",
            "**<2x3ab_cdefg>**",
            "２Ｘ３ＡＢ－ＣＤＥＦＧ",
            "2X3ABㅡCDEFG",
            "Your code is 2X3AB-CDEFG",
            "내 코드: 2X3AB-CDEFG입니다",
            "2ㅌ3뮤-ㅊㅇㄷㅀ",
        ];
        for text in pasted {
            assert_eq!(
                Code::parse(text).map(|code| code.to_string()).as_deref(),
                Some("2X3AB-CDEFG"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_made_key_is_forgiven_what_a_code_is_and_a_chosen_one_only_what_is_invisible() {
        let opens = |key: &HostKey, typed| key.is_opened_by(&HostKey::new(typed));
        let (made, chosen) = (HostKey::new("2X3AB-CDEFG"), HostKey::chosen("2X3AB-CDEFG"));
        assert!(opens(&made, "2x3ab cdefg") && !opens(&made, "2X3AB-CDEFH") && !opens(&made, "x"));
        assert!(opens(&chosen, "2X3AB-CDEFG\u{200b}") && !opens(&chosen, "2x3ab cdefg"));
    }
}
