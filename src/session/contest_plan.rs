//! Reading what follows `contest`.

use std::sync::LazyLock;

use super::game_words;
use crate::games::{GameName, Ruleset};
use crate::message::{ContestPlan, Format};
use crate::text::{Refusal, Word, unbracketed};

const SAME: Word = Word::new("same", "같은수").or(&["같은", "같이"]);
/// What may follow a number, as in `10 minutes`.
const UNITS: [&str; 10] =
    ["m", "min", "minutes", "games", "rounds", "분", "판", "회", "라운드", "수"];

/// `folded` is a format, and then what that format takes.
pub fn parse(folded: &str) -> Result<ContestPlan, Refusal> {
    static FORMATS: LazyLock<Word> = LazyLock::new(|| {
        Word::NONE.then_one_of(Format::ALL.iter().map(|format| format.rules().word))
    });
    static GAMES: LazyLock<Word> =
        LazyLock::new(|| Word::NONE.then_one_of(Ruleset::for_two().map(|ruleset| ruleset.word())));

    let words = folded.split(' ').filter(|word| !UNITS.contains(word));
    let mut words = Vec::from_iter(words.map(unbracketed));
    let format = words.first().and_then(|word| Format::named(word));
    let format = format.ok_or(Refusal::NoSuchFormat { formats: *FORMATS })?;
    let rules = format.rules();
    words.remove(0);

    let is_derby = format == Format::Derby;
    let same_secret = is_derby && words.extract_if(.., |word| SAME.matches(word)).count() > 0;
    let is_number =
        |word: &mut &str| word.trim_start_matches(['-', '+']).starts_with(char::is_numeric);
    let length = words.pop_if(is_number);
    let wrong_length =
        Refusal::ContestLength { format: rules.word, args: rules.arguments, most: rules.longest };
    let ruleset = match game_words::name(&words.join(" ")).and_then(GameName::ruleset) {
        _ if is_derby && words.is_empty() => Ruleset::first_with_seats(1),
        _ if is_derby => return Err(Refusal::DerbyGame),
        Some(ruleset) if ruleset.is_for_two() => ruleset,
        _ => return Err(Refusal::ContestGame { format: rules.word, games: *GAMES }),
    };
    let length = match length {
        None => rules.usual_length,
        Some(typed) => {
            let digits = UNITS.iter().find_map(|unit| typed.strip_suffix(unit)).unwrap_or(typed);
            digits
                .parse()
                .ok()
                .filter(|length| (1..=rules.longest).contains(length))
                .ok_or(wrong_length)?
        }
    };
    Ok(ContestPlan { format, ruleset, length, same_secret })
}
