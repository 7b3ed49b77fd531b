//! Reading what follows `contest`.

use std::sync::LazyLock;

use super::parse::game;
use crate::games::Kind;
use crate::message::{ContestPlan, Format};
use crate::text::{Refusal, Word};

/// What may follow a number, as in `10 minutes`.
const UNITS: [&str; 9] = ["m", "min", "minutes", "games", "rounds", "분", "판", "회", "라운드"];

/// `folded` is a format, and then what that format takes.
pub fn parse(folded: &str) -> Result<ContestPlan, Refusal> {
    static FORMATS: LazyLock<Word> = LazyLock::new(|| {
        Word::NONE.then_one_of(Format::ALL.iter().map(|format| format.rules().word))
    });
    static GAMES: LazyLock<Word> = LazyLock::new(|| {
        Word::NONE.then_one_of(Kind::between_people().map(|kind| kind.entry().word))
    });

    let mut words = Vec::from_iter(folded.split(' ').filter(|word| !UNITS.contains(word)));
    let format = words.first().and_then(|word| Format::named(word));
    let format = format.ok_or(Refusal::NoSuchFormat { formats: *FORMATS })?;
    let rules = format.rules();
    words.remove(0);

    let length =
        words.pop_if(|word| word.trim_start_matches(['-', '+']).starts_with(char::is_numeric));
    let kind = game(&words.join(" ")).filter(|kind| kind.is_between_people());
    let kind = kind.ok_or(Refusal::ContestGame { format: rules.word, games: *GAMES })?;
    let length = match length {
        None => rules.usual_length,
        Some(typed) => {
            let digits = UNITS.iter().find_map(|unit| typed.strip_suffix(unit)).unwrap_or(typed);
            let length = digits.parse().ok().filter(|length| (1..=rules.longest).contains(length));
            let (format, args, most) = (rules.word, rules.arguments, rules.longest);
            length.ok_or(Refusal::ContestLength { format, args, most })?
        }
    };
    Ok(ContestPlan { format, kind, length })
}
