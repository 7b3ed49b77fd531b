//! Reading which game is meant, and what follows a game's name: `baseball 4`, `computer race hard`.

use std::sync::LazyLock;

use super::spelling::{Keyword, plain};
use crate::games::{ComputerOpponent, Deal, GameName, Level, MatchSpec, Ruleset};
use crate::text::{Refusal, Word};

/// Takes the first seat from the computer.
const FIRST: Word = Word::new("first", "선공").or(&["먼저"]);

pub fn name(typed: &str) -> Option<GameName> {
    match Keyword::named(typed)? {
        Keyword::Game(name) => Some(name),
        Keyword::Command(_) => None,
    }
}

pub fn ruleset(typed: &str) -> Option<Ruleset> {
    name(typed)?.ruleset()
}

/// What a line that starts with `name` asks to play.
pub fn match_spec(name: GameName, args: &str) -> Result<MatchSpec, Refusal> {
    let args = plain(args);
    let spec = match name {
        // The menu shows a game's number and then its name, and some type both.
        _ if args.is_empty() || name.word().matches(&args) => Some(name.spec()),
        GameName::Of(ruleset) if ruleset.game().is_puzzle => {
            level_named(&args).map(|level| MatchSpec::of_puzzle(Deal::Fresh(level)))
        }
        GameName::Of(ruleset) => ruleset.with_digits(&args).map(MatchSpec::of_people),
        GameName::Computer => against_computer(&args),
    };
    spec.ok_or_else(|| Refusal::Usage { verb: name.word(), args: arguments(name) })
}

fn level_named(word: &str) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.word().matches(word))
}

/// Reads a game, a level and `first`. Each is optional, and they may come in any order.
fn against_computer(args: &str) -> Option<MatchSpec> {
    let mut level = None;
    let mut goes_second = false;
    let mut game = String::new();
    for word in args.split_whitespace() {
        match level_named(word) {
            Some(named) if level.is_none() => level = Some(named),
            _ if FIRST.matches(word) => goes_second = true,
            // A game's name may have spaces in it.
            _ => game += word,
        }
    }
    let named = if game.is_empty() { GameName::Computer } else { GameName::named(&game)? };
    let computer = Some(ComputerOpponent { level: level.unwrap_or_default(), goes_second });
    let ruleset = named.spec().ruleset;
    ruleset.is_for_two().then_some(MatchSpec { computer, ..MatchSpec::of_people(ruleset) })
}

/// What may follow `name`, as help shows it.
pub fn arguments(name: GameName) -> Word {
    static FOR_COMPUTER: LazyLock<Word> = LazyLock::new(|| {
        let levels = Word::NONE.then_one_of(Level::ALL.into_iter().map(Level::word));
        let game = Word::new("GAME", "<게임>");
        levels.then_one_of([game].into_iter()).then_one_of([FIRST].into_iter())
    });
    match name {
        GameName::Of(ruleset) if ruleset.is_usual() => ruleset.game().arguments,
        GameName::Of(_) => Word::NONE,
        GameName::Computer => *FOR_COMPUTER,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tests::{ruleset, spec};

    #[test]
    fn an_argument_picks_a_level_or_a_variant() {
        let parse = |name, argument| match_spec(GameName::named(name).unwrap(), argument).ok();
        let against = |name, level, goes_second| {
            Some(MatchSpec {
                computer: Some(ComputerOpponent { level, goes_second }),
                ..MatchSpec::of_people(ruleset(name))
            })
        };
        for argument in ["hard", "어려움", "tictactoe hard", "hard tic tac toe", "1 hard"] {
            assert_eq!(parse("computer", argument), against("computer", Level::Hard, false));
        }
        for argument in ["race easy first", "first easy 4", "숫자 야구 대결 쉬움 선공"] {
            assert_eq!(parse("computer", argument), against("race", Level::Easy, true));
        }
        assert_eq!(parse("computer", "first"), against("computer", Level::Normal, true));
        for argument in ["baseball", "easy hard", "0", "9", "chess", "race race"] {
            assert_eq!(parse("computer", argument), None, "{argument}");
        }
        assert_eq!(parse("race", "4"), Some(spec("race4")));
        assert_eq!(parse("computer", "duel 4 hard"), against("duel4", Level::Hard, false));
        assert_eq!(parse("baseball", "3"), Some(spec("baseball")));
        assert_eq!(parse("baseball", "4"), Some(spec("baseball4")));
        for (name, argument) in [("race", "5"), ("race", "hard"), ("baseball", "5"), ("ttt", "3")] {
            assert_eq!(parse(name, argument), None);
        }
        let shown = ["computer", "baseball", "race"]
            .map(|name| arguments(GameName::named(name).unwrap()).en);
        assert_eq!(shown, ["[easy|normal|hard] [GAME] [first]", "[4]", "[4]"]);
    }
}
