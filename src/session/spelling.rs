//! Which command or game a line starts with, however it is spelt, and which it may have meant.

use std::fmt::{self, Formatter};
use std::sync::LazyLock;

use super::commands::{COMMANDS, Command, Group, Verb};
use crate::games::GameName;
use crate::model::Code;
use crate::text::{self, Lang, Msg, Phrase, Reason, Word};

/// As in `tic tac toe`.
const MOST_WORDS: usize = 3;
/// Longer than any spelling, in bytes.
const LONGEST: usize = 40;

/// What a line starts with.
#[derive(Clone, Copy)]
pub enum Keyword {
    Game(GameName),
    Command(&'static Command),
}

impl Keyword {
    /// Forgives spaces, the quotes that the help puts round a command, and a full stop.
    pub fn named(typed: &str) -> Option<Self> {
        let mut word = plain(typed);
        word.retain(|c| !" _'\"`‘’“”".contains(c));
        let word = word.trim_end_matches(['.', ':', '!', ')']);
        let game = GameName::named(word.trim_end_matches('번'));
        game.map(Self::Game).or_else(|| Command::named(word).map(Self::Command))
    }

    /// Each way to read the start of a tidy line, with the rest of it. The longest comes first.
    pub fn readings(line: &str) -> Vec<(Self, &str)> {
        let ends = line.match_indices(' ').map(|(at, _)| at).chain([line.len()]);
        let mut found = Vec::new();
        for end in ends.take(MOST_WORDS).take_while(|&end| end <= LONGEST) {
            let Some(keyword) = Self::named(&line[..end]) else { continue };
            found.insert(0, (keyword, line[end..].trim_start()));
            // What follows these is the player's own text, whatever it looks like.
            if keyword.is_one_of(&[Verb::Say, Verb::SayTo, Verb::Tell, Verb::Announce]) {
                break;
            }
        }
        found
    }

    pub fn is_one_of(self, verbs: &[Verb]) -> bool {
        matches!(self, Self::Command(command) if verbs.contains(&command.verb))
    }

    fn word(self) -> Word {
        match self {
            Self::Game(name) => name.word(),
            Self::Command(command) => command.word,
        }
    }
}

/// The form in which commands, their keywords and moves are read. None is long, and folding can be
/// slow, so the rest of a long text is left off, with a mark that makes sure it is refused.
pub fn plain(typed: &str) -> String {
    let folded = match typed.split_at(typed.floor_char_boundary(2 * LONGEST)) {
        (whole, "") => text::fold(whole),
        (start, _) => text::fold(start) + "?",
    };
    if folded.is_ascii() { folded } else { text::plain_digits(&folded) }
}

/// Where the code or the host key starts, in a line that is for one or was meant to be.
pub fn secret_start(line: &str) -> Option<usize> {
    let is_secret = |keyword: Keyword| keyword.is_one_of(&[Verb::Resume, Verb::Host]);
    let start = line.len() - line.trim_start_matches(|c: char| c.is_whitespace() || c == '/').len();
    let spaces = line[start..].match_indices(char::is_whitespace).take(MOST_WORDS);
    let splits = spaces.map(|(at, space)| (&line[start..start + at], start + at + space.len()));
    let mut splits = splits.take_while(|(word, _)| word.len() <= LONGEST);
    let spelt = splits.clone().find_map(|(word, rest)| Some((Keyword::named(word)?, rest)));
    let meant = || splits.find_map(|(word, rest)| Some((nearest(word, true)?.keyword, rest)));
    spelt.or_else(meant).filter(|&(keyword, _)| is_secret(keyword)).map(|(_, rest)| rest)
}

/// Whether a line is a code as the server shows one, with no command before it.
pub fn is_bare_code(line: &str) -> bool {
    line.len() == "XXXXX-XXXXX".len() && line.find('-') == Some(5) && Code::parse(line).is_some()
}

/// One spelling of a keyword, with the keys that type it.
struct Spelling {
    keyword: Keyword,
    text: &'static str,
    keys: String,
}

static SPELLINGS: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let keywords = GameName::all().map(Keyword::Game).chain(COMMANDS.iter().map(Keyword::Command));
    let spellings = keywords.flat_map(|keyword| {
        let Word { en, ko, also } = keyword.word();
        let texts = [en, ko].into_iter().chain(also.iter().copied());
        texts.map(move |text| Spelling { keyword, text, keys: text::keystrokes(text) })
    });
    spellings.collect()
});

/// Compares keys and not letters, so one measure finds typos in either language, and a word that
/// was typed with the keyboard in the other.
fn nearest(word: &str, is_host: bool) -> Option<&'static Spelling> {
    let keys = Some(word).filter(|word| word.len() <= LONGEST).map(text::keystrokes)?;
    let slips = match keys.len() {
        ..3 => return None,
        3..7 => 1,
        _ => 2,
    };
    let is_allowed = |spelling: &&Spelling| {
        is_host || !matches!(spelling.keyword, Keyword::Command(c) if c.group == Group::Hosting)
    };
    let distance = |spelling: &Spelling| {
        // In the other alphabet, a near miss is more likely some other word.
        let is_near = spelling.text.is_ascii() == word.is_ascii() && spelling.keys.len() > 2;
        match spelling.keys.len().abs_diff(keys.len()) {
            _ if spelling.keys == keys => Some(0),
            _ if !is_near => None,
            _ if spelling.keys.starts_with(&keys) && keys.len() > 3 => Some(slips),
            apart if apart > slips => None,
            _ => Some(strsim::osa_distance(&spelling.keys, &keys)).filter(|&found| found <= slips),
        }
    };
    let candidates =
        SPELLINGS.iter().filter(is_allowed).filter_map(|one| Some((distance(one)?, one)));
    candidates.min_by_key(|&(distance, _)| distance).map(|(_, spelling)| spelling)
}

/// The refusal of a line that is close to a command. It is never run, since it may not be that one.
#[derive(Debug)]
pub struct NearMiss {
    meant: Word,
    /// The spelling that was aimed at is the English one.
    in_english: bool,
    wrong_keyboard: bool,
    /// The reason that the line would otherwise have been given.
    key: &'static str,
}

impl NearMiss {
    pub fn of(line: &str, is_host: bool, key: &'static str) -> Option<Self> {
        let word = line.split(' ').next().filter(|word| word.starts_with(char::is_alphabetic))?;
        let Spelling { keyword, text, .. } = nearest(word, is_host)?;
        let in_english = text.is_ascii();
        Some(Self {
            meant: keyword.word(),
            in_english,
            wrong_keyboard: in_english != word.is_ascii(),
            key,
        })
    }
}

impl Phrase for NearMiss {
    fn write(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        // English stays ASCII, for terminals that have nothing else.
        let command = &self.meant.text(if self.in_english { Lang::En } else { lang });
        match (self.wrong_keyboard, self.in_english) {
            (false, _) => Msg::DidYouMean { command },
            (true, true) => Msg::KeyboardOnHangul { command },
            (true, false) => Msg::KeyboardOnEnglish { command },
        }
        .write(lang, f)
    }
}

impl Reason for NearMiss {
    fn key(&self) -> &'static str {
        self.key
    }
}
