//! The secrets: a player's code, and the key that makes one the host.

use std::fmt;

use rand::{Rng, RngExt};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::text;

/// Ten characters of Crockford's base 32. Whoever knows it is that player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

/// What is stored of a code, and what it is looked up by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct CodeHash(pub [u8; 32]);

const LENGTH: usize = 10;
const CROCKFORD: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Room for a sentence around a code. Searching more would let anyone slow the server.
const MOST_PASTED: usize = 160;

impl Code {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self([(); LENGTH].map(|()| CROCKFORD[rng.random_range(0..CROCKFORD.len())]))
    }

    /// Forgives case, the letters that look like 0 and 1, the Korean keyboard, and whatever a chat
    /// program or a word processor has put in or around a pasted code.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = &typed[..typed.floor_char_boundary(MOST_PASTED)];
        // A word with a code's hyphen is likelier than a word that happens to have ten letters.
        let (hyphenated, other): (Vec<_>, Vec<_>) = typed.split(' ').partition(|w| w.contains('-'));
        let mut candidates = [typed].into_iter().chain(hyphenated).chain(other);
        candidates.find_map(|text| readings(text).iter().find_map(|letters| Self::spelt(letters)))
    }

    /// Every code that someone could read in `text`, whatever is around it or between its letters.
    pub fn all_in(text: &str) -> Vec<Self> {
        let readings = readings(text);
        let runs = readings.iter().flat_map(|letters| letters.windows(LENGTH));
        runs.filter_map(Self::spelt).collect()
    }

    /// The codes that `text` would be if one letter were wrong, missing, extra or out of order.
    pub fn one_slip_from(text: &str) -> Vec<Self> {
        let mut meant = Vec::new();
        for typed in readings(text).iter().filter(|typed| typed.len().abs_diff(LENGTH) <= 1) {
            for at in 0..=typed.len() {
                let (before, from) = typed.split_at(at);
                let after = from.get(1..).unwrap_or_default();
                for letter in CROCKFORD.chunks(1) {
                    meant.push([before, letter, after].concat());
                    meant.push([before, letter, from].concat());
                }
                meant.push([before, after].concat());
                if let [first, second, rest @ ..] = from {
                    meant.push([before, &[*second, *first], rest].concat());
                }
            }
        }
        meant.iter().filter_map(|letters| Self::spelt(letters)).collect()
    }

    fn spelt(letters: &[u8]) -> Option<Self> {
        let code = Self(letters.try_into().ok()?);
        letters.iter().all(|letter| CROCKFORD.contains(letter)).then_some(code)
    }

    pub fn hash(&self) -> CodeHash {
        CodeHash(Sha256::digest(self.0).into())
    }
}

/// The letters and digits of `text` as a code would have them, and those of the keys that type it.
fn readings(text: &str) -> Vec<Vec<u8>> {
    // 2X3 may have been taken for a product.
    let text = text::plain_digits(&text.replace('×', "x"));
    let as_in_code = |byte: u8| match byte.to_ascii_uppercase() {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    let letters = |text: &str| {
        Vec::from_iter(text::fold(text).bytes().filter(u8::is_ascii_alphanumeric).map(as_in_code))
    };
    let mut both = vec![letters(&text), letters(&text::keystrokes(&text))];
    both.dedup();
    both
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
    /// The text read as a code, if it is one. A key that the host chose never has this.
    code: Option<Code>,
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
        Self { code: Code::parse(text), ..Self::chosen(text) }
    }

    pub fn is_opened_by(&self, typed: &Self) -> bool {
        self == typed || typed.code.is_some_and(|code| self.is_code(code))
    }

    pub fn is_code(&self, code: Code) -> bool {
        self.code.is_some_and(|own| own.0.ct_eq(&code.0).into())
    }

    /// Whether the server made this key, rather than the host choosing it.
    pub fn was_made(&self) -> bool {
        self.code.is_some()
    }

    /// What is kept of a pass for this key. A chosen key is part of it, so that choosing another
    /// ends every pass. A made one is not, since each start makes another.
    pub fn pass_hash(&self, pass: &Self) -> [u8; 32] {
        let key = if self.was_made() { [0; 32] } else { self.exact };
        Sha256::digest([key, pass.exact].concat()).into()
    }
}

/// What is kept of a pass, which stands in for the host key for some hours.
#[derive(Clone, Copy, PartialEq)]
pub struct HostPass {
    pub hash: [u8; 32],
    /// In seconds since 1970.
    pub until: i64,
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
    fn a_code_is_found_anywhere_in_a_text() {
        let code = Code::parse("2X3AB-CDEFG").unwrap();
        let late = format!("{} 2x3ab-cdefg", "la ".repeat(300));
        for text in ["mine is2x3abcdefgok", "2 X 3 A B, C D E F G", "내코드2ㅌ3뮤-ㅊㅇㄷㅀ", &late]
        {
            assert!(Code::all_in(text).contains(&code), "{text}");
        }
        assert!(!Code::all_in("2X3AB and CDEFG").contains(&code));
    }

    #[test]
    fn any_one_slip_is_traced_back_to_the_code_and_two_are_not() {
        let code = Code::parse("2X3AB-CDEFG").unwrap();
        for typed in
            ["UX3AB-CDEFG", "2X3AB-CDEFH", "2X3AB-CDEF", "X3ABCDEFG", "2X3AAB-CDEFG", "2X3AC-BDEFG"]
        {
            assert!(Code::one_slip_from(typed).contains(&code), "{typed}");
        }
        assert!(!Code::one_slip_from("2X3AB-CDEHH").contains(&code));
        assert_eq!(Code::one_slip_from("Mina"), []);
    }

    #[test]
    fn a_made_key_is_forgiven_what_a_code_is_and_a_chosen_one_only_what_is_invisible() {
        let opens = |key: &HostKey, typed| key.is_opened_by(&HostKey::new(typed));
        let (made, chosen) = (HostKey::new("2X3AB-CDEFG"), HostKey::chosen("2X3AB-CDEFG"));
        assert!(opens(&made, "2x3ab cdefg") && !opens(&made, "2X3AB-CDEFH") && !opens(&made, "x"));
        assert!(opens(&chosen, "2X3AB-CDEFG\u{200b}") && !opens(&chosen, "2x3ab cdefg"));
    }
}
