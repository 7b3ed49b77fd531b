//! Names, and the one notion of "the same name" by which they are chosen, reserved and found.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use crate::text::{self, Lang, Refusal, SafeText};

/// A player's name as they spell it. It is always safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

/// A name as it is compared. It may be any word that was typed.
#[derive(Clone, Debug)]
pub struct NameKey {
    /// Without its case or Unicode form. No two players share one.
    spelling: String,
    /// No new name may share one with another player's, though two stored names may.
    looks: [Look; 2],
}

/// One way to read a name, as a hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look(u64);

const LONGEST: usize = 16;
const SEPARATORS: &str = "_-'";
/// Of a folded name. One ligature can unfold into a whole phrase.
const MOST_BYTES: usize = 8 * LONGEST;

/// The server's own words for someone. An announcement starts with the last.
const RESERVED: [&str; 9] =
    ["computer", "host", "all", "컴퓨터", "방장", "호스트", "전체", "모두", "방장공지"];

/// What passes for the host, so that only a host may take one.
const FOR_HOSTS: [&str; 3] = ["teacher", "admin", "선생님"];

const ANIMALS: [&str; 24] = [
    "Bear", "Bison", "Crane", "Deer", "Dino", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Heron",
    "Koala", "Lark", "Lion", "Magpie", "Moose", "Otter", "Owl", "Panda", "Robin", "Seal", "Swan",
    "Tiger", "Whale",
];

/// Not a translation: 곰, 여우, 제비 and 백조 are also things to call someone.
#[rustfmt::skip]
const KOREAN_ANIMALS: [&str; 24] = [
    "강아지", "고래", "고양이", "공룡", "기린", "까치", "꿀벌", "나비", "다람쥐", "돌고래", "부엉이", "사슴",
    "사자", "수달", "오리", "참새", "치타", "코알라", "토끼", "판다", "펭귄", "표범", "햄스터", "호랑이",
];

impl Name {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let name = as_one_word(&text::tidy(typed));
        // Dropping the brackets would give the name 새_이름 to all who copy `이름 <새 이름>`.
        if text::unbracketed(&name) != name {
            return Err(Refusal::BracketedName);
        }
        let is_a_word = |c: char| matches!(c.script(), Script::Hangul | Script::Han);
        let least = if name.starts_with(is_a_word) { 1 } else { 2 };
        let well_formed = (least..=LONGEST).contains(&name.chars().count())
            && name.chars().all(is_allowed)
            && !name.split('\'').any(str::is_empty)
            && text::fold(&name).len() <= MOST_BYTES
            && !name.starts_with(is_combining_mark)
            && SafeText::new(&name).as_str() == name;
        if !well_formed {
            return Err(Refusal::BadName);
        }
        let bare = bare_key(&name);
        static KEYS: LazyLock<Vec<NameKey>> = LazyLock::new(|| RESERVED.map(NameKey::new).into());
        if KEYS.iter().any(|word| word.looks_like(&bare)) {
            return Err(Refusal::ReservedName);
        }
        if text::is_obscene(&name) {
            return Err(Refusal::ObsceneName);
        }
        Ok(Self(name.into()))
    }

    /// The nearest that a player can have to someone's real name.
    pub fn nearest_to(real: &str) -> Result<Self, Refusal> {
        let allowed = String::from_iter(as_one_word(real).chars().filter(|&c| is_allowed(c)));
        let words = Vec::from_iter(
            allowed.split('_').map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty()),
        );
        let name = String::from_iter(words.join("_").chars().take(LONGEST));
        let name = name.trim_end_matches(['_', '\'']);
        // One that is too short, or is one of the server's words, will do with a number.
        Self::parse(name).or_else(|_| Self::parse(&format!("{name}2")))
    }

    /// For the second who has this name, the third, and so on.
    pub fn with_suffix(&self, number: usize) -> Self {
        let joint = if self.0.ends_with(char::is_numeric) { "-" } else { "" };
        let suffix = format!("{joint}{number}");
        let start = String::from_iter(self.0.chars().take(LONGEST - suffix.len()));
        Self((start + &suffix).into())
    }

    /// With or without a number after it.
    pub fn is_for_hosts(&self) -> bool {
        static KEYS: LazyLock<Vec<NameKey>> = LazyLock::new(|| FOR_HOSTS.map(NameKey::new).into());
        let bare = bare_key(self.0.trim_end_matches(char::is_numeric));
        KEYS.iter().any(|word| word.looks_like(&bare))
    }

    /// A name from the store. It is not judged again: the rules may have changed since.
    pub fn stored(name: &str) -> Self {
        Self(SafeText::new(name).as_str().into())
    }

    /// An animal with a number up to `highest`.
    pub fn random(rng: &mut impl Rng, lang: Lang, highest: u32) -> Self {
        let animals = match lang {
            Lang::En => &ANIMALS,
            Lang::Ko => &KOREAN_ANIMALS,
        };
        let animal = animals.choose(rng).unwrap_or(&animals[0]);
        Self(format!("{animal}{}", rng.random_range(1..=highest)).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> NameKey {
        NameKey::new(&self.0)
    }
}

fn is_allowed(c: char) -> bool {
    (c.is_alphanumeric() || is_combining_mark(c) || SEPARATORS.contains(c)) && text::is_visible(c)
}

/// Phones and word processors curl an apostrophe.
fn as_one_word(typed: &str) -> String {
    typed.replace(' ', "_").replace(['’', '‘'], "'")
}

/// Without separators or marks. A terminal that lacks a mark shows the name without it.
fn bare_key(name: &str) -> NameKey {
    let bare = name.nfd().filter(|&c| !is_combining_mark(c) && !SEPARATORS.contains(c));
    NameKey::new(&String::from_iter(bare))
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl NameKey {
    pub fn new(typed: &str) -> Self {
        let typed = text::unbracketed(typed);
        // Reading looks is slow, and a line may be long. One that is cut here is nobody's name.
        let name = String::from_iter(as_one_word(typed).chars().take(2 * LONGEST));
        let spelling = text::fold(&name);
        let looks =
            text::readings(if spelling.len() > MOST_BYTES { "" } else { &name }).map(|reading| {
                let mut hasher = DefaultHasher::new();
                reading.hash(&mut hasher);
                Look(hasher.finish())
            });
        Self { spelling, looks }
    }

    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    pub fn looks(&self) -> [Look; 2] {
        self.looks
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.looks.iter().any(|look| other.looks.contains(look))
    }
}

impl PartialEq for NameKey {
    fn eq(&self, other: &Self) -> bool {
        self.spelling == other.spelling
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_name_is_2_to_16_visible_letters_of_any_script() {
        for good in [
            "Jo",
            "김민아",
            "a_b-9",
            "नमस्ते",
            "Ελένη",
            "abcdefghijklmnop",
            "솔",
            "李",
            "Ali",
            "O'Neil",
        ] {
            assert_eq!(Name::parse(good).unwrap().as_str(), good);
        }
        let long = "abcdefghijklmnopq";
        let hidden = ["a\u{3164}", "a\u{200b}b", "ab\u{fe0f}", "\u{301}ab"];
        for bad in ["", "a", long, "ﷺﷺﷺﷺ", "é", "a!", "🎉🎉", "'ab", "ab'"].iter().chain(&hidden)
        {
            assert_eq!(Name::parse(bad), Err(Refusal::BadName), "{bad:?}");
        }
        assert_eq!(Name::parse("Kim  Mina").unwrap().as_str(), "Kim_Mina");
        let disguised = [
            "hоst",
            "НOST",
            "h0st",
            "hóst",
            "_host_",
            "ho'st",
            "cornputer",
            "AII",
            "전체",
            "방장 공지",
        ];
        for reserved in
            ["HOST", "Computer", "ｈｏｓｔ", "hos\u{338}t", "컴퓨터"].iter().chain(&disguised)
        {
            assert_eq!(Name::parse(reserved), Err(Refusal::ReservedName), "{reserved}");
        }
    }

    #[test]
    fn every_name_for_a_guest_could_be_chosen_fits_cp949_and_looks_like_no_other() {
        let mut looks = BTreeSet::new();
        for animal in ANIMALS.iter().chain(&KOREAN_ANIMALS) {
            let name = Name::parse(&format!("{animal}99999")).unwrap();
            let (_, _, lacks_a_letter) = encoding_rs::EUC_KR.encode(name.as_str());
            assert!(!lacks_a_letter && looks.insert(name.key().looks), "{name}");
        }
    }

    #[test]
    fn names_look_alike_as_people_read_them() {
        let alike = |a, b| NameKey::new(a).looks_like(&NameKey::new(b));
        for (a, b) in
            [("Mina", "Minа"), ("Mina", "МINA"), ("Bill", "biII"), ("Tom", "T0rn"), ("a b", "A_B")]
        {
            assert!(alike(a, b) && alike(b, a), "{a} {b}");
        }
        for (a, b) in [
            ("Lia", "Lla"),
            ("민아", "미나"),
            ("수아", "시우"),
            ("은수", "인서"),
            ("Ann", "Anna"),
            ("Jose", "José"),
        ] {
            assert!(!alike(a, b), "{a} {b}");
        }
        let syllables =
            BTreeSet::from_iter(('가'..='힣').map(|c| NameKey::new(&c.to_string()).looks));
        assert_eq!(syllables.len(), 11_172);
        let bots =
            Vec::from_iter((1..=500).map(|n| Name::parse(&format!("bot{n}")).unwrap().key()));
        assert!(
            bots.iter().all(|bot| bots.iter().filter(|other| other.looks_like(bot)).count() == 1)
        );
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
}
