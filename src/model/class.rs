//! A class is a named list of people, and a lesson is one time that it is open.

use std::fmt;
use std::sync::Arc;

use super::{ClassId, Name, NameKey};
use crate::text::{self, Refusal, SafeText};

pub const MOST_PUPILS: usize = text::class_list::MOST_ROWS;
const LONGEST_CLASS_NAME: usize = 30;
const LONGEST_LISTED_NAME: usize = 60;

/// As the host wrote it. It is always safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassName(Arc<str>);

impl ClassName {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let name = Self::stored(text::unbracketed(&text::tidy(typed)));
        let fits = name.0.chars().count() <= LONGEST_CLASS_NAME;
        if fits && !compared(&name.0).is_empty() { Ok(name) } else { Err(Refusal::BadClassName) }
    }

    pub fn stored(name: &str) -> Self {
        Self(SafeText::new(name).as_str().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whatever the case and the spaces: `3학년1반` is `3학년 1반`.
    pub fn is_same(&self, other: &Self) -> bool {
        compared(&self.0) == compared(&other.0)
    }
}

impl fmt::Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A pupil's name as the class's list has it. Unlike a player's, it need not be the only one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedName {
    text: Arc<str>,
    key: Arc<str>,
}

impl ListedName {
    pub fn new(name: &str) -> Self {
        let text = SafeText::new(name);
        Self { key: compared(text.as_str()).into(), text: text.as_str().into() }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The same for two that differ only in case or in spaces.
    pub fn key(&self) -> &str {
        &self.key
    }
}

fn compared(name: &str) -> String {
    text::fold(name).replace([' ', '_'], "").replace('’', "'")
}

/// One row of a list, for someone who may not be a pupil yet.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedPupil {
    pub number: Option<u32>,
    pub listed: ListedName,
    /// What they will be called, unless someone else is.
    pub name: Name,
    /// Of that name. It is slow to make, so it is made before the list reaches the lobby.
    pub key: NameKey,
}

impl ListedPupil {
    pub fn new(number: Option<u32>, typed: &str) -> Result<Self, Refusal> {
        let typed = text::tidy(typed);
        if typed.chars().count() > LONGEST_LISTED_NAME || !typed.contains(char::is_alphanumeric) {
            return Err(Refusal::BadPupilName);
        }
        let listed = ListedName::new(&text::class_list::closed_up(text::unbracketed(&typed)));
        let name = Name::nearest_to(listed.as_str())?;
        Ok(Self { number, listed, key: name.key(), name })
    }
}

/// What makes a registered player a pupil.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub class: ClassId,
    /// `None` once they are taken off the roll. Their record then waits, and goes with the class.
    pub number: Option<u32>,
    pub listed: ListedName,
}

/// What is stored of the time that a class is open.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub class: ClassId,
    /// Random, so that a page can tell this lesson from last week's.
    pub number: u32,
    /// When a pupil was last here, or else when it opened, in seconds since 1970.
    pub last_seen: i64,
    /// From then on there are points to steal, so every claim goes to the host.
    pub has_had_contest: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_name_is_kept_whole_and_gives_the_nearest_name_that_a_player_can_have() {
        for (typed, listed, name) in [
            ("O’Neil", "O’Neil", "O'Neil"),
            ("김  솔", "김솔", "김솔"),
            ("Smith, John Jr.", "Smith, John Jr.", "Smith_John_Jr"),
            ("Maria Guadalupe Ortiz", "Maria Guadalupe Ortiz", "Maria_Guadalupe"),
            ("Robert 'Bob' Lee", "Robert 'Bob' Lee", "Robert_Bob_Lee"),
            ("Host", "Host", "Host2"),
            ("Q", "Q", "Q2"),
            ("=Ann\u{202e}", "=Ann", "Ann"),
        ] {
            let pupil = ListedPupil::new(None, typed).unwrap();
            assert_eq!((pupil.listed.as_str(), pupil.name.as_str()), (listed, name));
        }
        for bad in ["", "---", "🎉", &"a".repeat(61)] {
            assert_eq!(ListedPupil::new(None, bad), Err(Refusal::BadPupilName));
        }
    }

    #[test]
    fn a_suffix_fits_and_cannot_be_read_as_part_of_a_number() {
        let second = |name| Name::parse(name).unwrap().with_suffix(2).to_string();
        assert_eq!(
            ["김민수", "bot1", "abcdefghijklmnop"].map(second),
            ["김민수2", "bot1-2", "abcdefghijklmno2"]
        );
    }
}
