//! How a player is known: by a name and a secret code. And the key that makes one the host.

use std::fmt;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use sha2::{Digest, Sha256};
use unicode_normalization::char::is_combining_mark;

use crate::text::{self, Refusal, SafeText};

/// A player's name as they spell it. It is always safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

/// A name without its case or Unicode form. No two players share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NameKey(String);

const RESERVED: [&str; 5] = ["computer", "host", "컴퓨터", "방장", "호스트"];
const ANIMALS: [&str; 24] = [
    "Bear", "Bison", "Crane", "Deer", "Dino", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Heron",
    "Koala", "Lark", "Lion", "Magpie", "Moose", "Otter", "Owl", "Panda", "Robin", "Seal", "Swan",
    "Tiger", "Whale",
];

impl Name {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "_-".contains(c);
        let well_formed = (2..=16).contains(&typed.chars().count())
            && typed.chars().all(allowed)
            && !typed.starts_with(is_combining_mark)
            && SafeText::new(typed).as_str() == typed;
        if !well_formed {
            return Err(Refusal::BadName);
        }
        // A terminal that lacks a mark shows the name without it.
        if RESERVED.contains(&text::fold(typed).replace(is_combining_mark, "").as_str()) {
            return Err(Refusal::ReservedName);
        }
        Ok(Self(typed.into()))
    }

    /// A name from the store. It is not judged again: the rules may have changed since.
    pub fn stored(name: &str) -> Self {
        Self(SafeText::new(name).as_str().into())
    }

    /// An animal with a number up to `highest`.
    pub fn random(rng: &mut impl Rng, highest: u32) -> Self {
        let animal = ANIMALS.choose(rng).unwrap_or(&ANIMALS[0]);
        Self(format!("{animal}{}", rng.random_range(1..=highest)).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> NameKey {
        NameKey::new(&self.0)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl NameKey {
    pub fn new(typed: &str) -> Self {
        Self(text::fold(typed))
    }
}

/// A key may be any word that was typed, so it is made safe to show.
impl fmt::Display for NameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        SafeText::new(&self.0).fmt(f)
    }
}

/// Ten characters of Crockford's base 32. Whoever knows it is that player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code([u8; 10]);

/// What is stored of a code, and what it is looked up by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodeHash(pub [u8; 32]);

const CROCKFORD: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

impl Code {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self([(); 10].map(|()| CROCKFORD[rng.random_range(0..CROCKFORD.len())]))
    }

    /// Forgives case, hyphens, spaces and the letters that look like 0 and 1.
    pub fn parse(typed: &str) -> Option<Self> {
        let letters = typed.bytes().filter(|byte| !b"- ".contains(byte));
        let letters = letters.map(|byte| match byte.to_ascii_uppercase() {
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
pub struct HostKey([u8; 32]);

impl HostKey {
    pub fn new(key: &str) -> Self {
        Self(Sha256::digest(text::tidy(key).as_bytes()).into())
    }
}

impl PartialEq for HostKey {
    fn eq(&self, other: &Self) -> bool {
        subtle::ConstantTimeEq::ct_eq(&self.0[..], &other.0[..]).into()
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
    fn a_name_is_2_to_16_visible_letters_of_any_script() {
        for good in ["Jo", "김민아", "a_b-9", "नमस्ते", "Ελένη", "abcdefghijklmnop"]
        {
            assert_eq!(Name::parse(good).unwrap().as_str(), good);
        }
        let long = "abcdefghijklmnopq";
        let hidden = ["a\u{3164}", "a\u{200b}b", "ab\u{fe0f}", "\u{301}ab"];
        for bad in ["", "a", long, "a b", "a!", "🎉🎉"].iter().chain(&hidden) {
            assert_eq!(Name::parse(bad), Err(Refusal::BadName), "{bad:?}");
        }
        for reserved in ["HOST", "Computer", "ｈｏｓｔ", "hos\u{338}t", "컴퓨터"] {
            assert_eq!(Name::parse(reserved), Err(Refusal::ReservedName));
        }
    }

    #[test]
    fn names_are_equal_whatever_their_case_or_form() {
        let pairs = [
            ("Mina", "ｍＩＮＡ"),
            ("Straße", "STRASSE"),
            ("STRAẞE", "strasse"),
            ("ΟΔΟΣ", "οδος"),
            ("é1", "e\u{301}1"),
        ];
        for (a, b) in pairs {
            assert_eq!(NameKey::new(a), NameKey::new(b));
        }
    }

    #[test]
    fn a_code_forgives_case_hyphens_and_lookalikes() {
        let code = Code::parse("o1abc il9xz").unwrap();
        assert_eq!(code.to_string(), "01ABC-119XZ");
        assert_eq!(Code::parse("01ABC-119XZ"), Some(code));
        for bad in ["", "01ABC-119X", "01ABC-119XZ0", "01ABC-119XU"] {
            assert_eq!(Code::parse(bad), None);
        }
    }
}
