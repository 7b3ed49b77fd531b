//! The names that users know games by: in the menu, in commands, in JSON and in the store.
//!
//! Scripts and stored games depend on them, so none may change. They are spelled here and nowhere
//! else. The rest of the server has only a [`Ruleset`] or a [`MatchSpec`].

use std::sync::LazyLock;

use super::{ComputerOpponent, MatchSpec, Ruleset};
use crate::model::Ranking;
use crate::text::{Lang, Word};

const COMPUTER: Word = Word::new("computer", "컴퓨터");
const COMPUTER_MENU_NUMBER: usize = 3;
/// The order of `stats` and of an export's columns. Later games follow in the table's order.
const RECORD_ORDER: [&str; 7] =
    ["tictactoe", "baseball", "computer", "race", "baseball4", "ultimate", "duel"];

/// Something that has a name, and a line in a player's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameName {
    Of(Ruleset),
    /// In the menu and in a record, this is any game against the computer. As the name of one
    /// match, it is tic-tac-toe against the computer.
    Computer,
}

/// Options other than the usual ones follow the game's own name: `race4`.
static NAMES: LazyLock<Vec<(GameName, Word)>> = LazyLock::new(|| {
    let mut names = vec![(GameName::Computer, COMPUTER)];
    for ruleset in Ruleset::all() {
        let mut word = ruleset.game().word;
        if !ruleset.is_usual()
            && let Some(digits) = ruleset.options.digits
        {
            let [en, ko] = [word.en, word.ko].map(|name| format!("{name}{digits}").leak());
            word = Word::new(en, ko);
        }
        names.push((GameName::Of(ruleset), word));
    }
    let place = |word: &Word| RECORD_ORDER.iter().position(|&key| key == word.en);
    names.sort_by_key(|(_, word)| place(word).unwrap_or(usize::MAX));
    names
});

impl GameName {
    /// In the order of a player's record.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|&(name, _)| name)
    }

    /// The games in the menu, each with its number.
    pub fn menu() -> Vec<(usize, Self)> {
        let mut names: Vec<Self> = Ruleset::usual().map(Self::Of).collect();
        names.insert(COMPUTER_MENU_NUMBER - 1, Self::Computer);
        (1..).zip(names).collect()
    }

    /// `folded` is any spelling of it after [`crate::text::fold`], or its number in the menu.
    pub fn named(folded: &str) -> Option<Self> {
        if let [digit @ b'1'..=b'9'] = folded.as_bytes() {
            return Self::menu().get(usize::from(digit - b'1')).map(|&(_, name)| name);
        }
        if COMPUTER.matches(folded) {
            return Some(Self::Computer);
        }
        let name = folded.trim_end_matches(|c: char| c.is_ascii_digit());
        let usual = Ruleset::usual().find(|ruleset| ruleset.game().word.matches(name))?;
        match &folded[name.len()..] {
            "" => Some(Self::Of(usual)),
            digits => usual.with_digits(digits).map(Self::Of),
        }
    }

    pub fn word(self) -> Word {
        let found = NAMES.iter().find(|&&(name, _)| name == self);
        found.expect("every ruleset comes from the table").1
    }

    /// As JSON and the store have it.
    pub fn key(self) -> &'static str {
        self.word().en
    }

    /// Whether it is a later game, which [`RECORD_ORDER`] does not list.
    pub fn is_new(self) -> bool {
        !RECORD_ORDER.contains(&self.key())
    }

    /// The match that a player gets by typing this name with no options.
    pub fn spec(self) -> MatchSpec {
        match self {
            Self::Of(ruleset) => MatchSpec::of_people(ruleset),
            Self::Computer => MatchSpec {
                computer: Some(ComputerOpponent::default()),
                ..MatchSpec::of_people(Ruleset::first_with_seats(2))
            },
        }
    }

    pub fn ruleset(self) -> Option<Ruleset> {
        match self {
            Self::Of(ruleset) => Some(ruleset),
            Self::Computer => None,
        }
    }

    /// Games against the computer never rank.
    pub fn ranking(self) -> Ranking {
        match self {
            Self::Of(ruleset) => ruleset.game().ranking,
            Self::Computer => Ranking::Unranked,
        }
    }

    /// The heading over its record, or on its card in the lobby.
    pub fn heading(self, lang: Lang) -> String {
        match self {
            Self::Of(ruleset) => ruleset.heading(lang),
            Self::Computer => Word::new("Against the computer", "컴퓨터 상대").text(lang).into(),
        }
    }

    /// Its line in the menu.
    pub fn blurb(self) -> Word {
        match self {
            Self::Of(ruleset) => ruleset.game().blurb,
            Self::Computer => Word::new(
                "Play the computer (help computer: games and levels)",
                "컴퓨터와 대결 (게임과 난이도는 '도움말 컴퓨터')",
            ),
        }
    }
}

impl Ruleset {
    /// Every ruleset that ranks its players, in the order of a player's record.
    pub fn ladders() -> Vec<Self> {
        let ranked = GameName::all().filter(|name| name.ranking() != Ranking::Unranked);
        ranked.filter_map(GameName::ruleset).collect()
    }

    pub fn word(self) -> Word {
        GameName::Of(self).word()
    }

    pub fn key(self) -> &'static str {
        self.word().en
    }

    /// The least that can be typed to play it: its number in the menu, or else its name.
    pub fn shortest_name(self, lang: Lang) -> String {
        match GameName::menu().into_iter().find(|&(_, name)| name == GameName::Of(self)) {
            Some((number, _)) => number.to_string(),
            None => self.word().text(lang).into(),
        }
    }
}

impl MatchSpec {
    /// What this one match is called.
    pub fn name(self) -> GameName {
        match self.computer {
            Some(_) if self.ruleset == GameName::Computer.spec().ruleset => GameName::Computer,
            _ => GameName::Of(self.ruleset),
        }
    }

    /// Which line of its players' records it goes into.
    pub fn record_name(self) -> GameName {
        match self.computer {
            Some(_) => GameName::Computer,
            None => GameName::Of(self.ruleset),
        }
    }
}
