//! Reading what follows `contest`.

use std::sync::LazyLock;

use super::game_words;
use crate::formats::{ContestPlan, Format};
use crate::games::Ruleset;
use crate::text::{Refusal, Word, unbracketed};

const SAME: Word = Word::new("same", "같은수").or(&["같은", "같이"]);
const DIGITS: Word = Word::new("digits", "자릿수").or(&["자리"]);
const SECONDS: Word = Word::new("seconds", "초").or(&["시간"]);
const TEAMS: Word = Word::new("teams", "팀").or(&["모둠", "team"]);
const MANUAL: Word = Word::new("manual", "수동");
/// What may follow a number, as in `10 minutes`.
const UNITS: [&str; 10] =
    ["m", "min", "minutes", "games", "rounds", "분", "판", "회", "라운드", "수"];

static FORMATS: LazyLock<Word> =
    LazyLock::new(|| Word::NONE.then_one_of(Format::all().map(|format| format.rules().word)));
static GAMES: LazyLock<Word> = LazyLock::new(|| {
    let usual = Ruleset::for_two().filter(|ruleset| ruleset.is_usual());
    Word::NONE.then_one_of(usual.map(Ruleset::word))
});

/// `folded` is a format, and then what that format takes.
pub fn parse(folded: &str) -> Result<ContestPlan, Refusal> {
    let words = folded.split(' ').filter(|word| !UNITS.contains(word));
    let mut words: Vec<&str> = words.map(unbracketed).collect();
    let format = words.first().and_then(|word| Format::named(word));
    let format = format.ok_or(Refusal::NoSuchFormat { formats: *FORMATS })?;
    let rules = format.rules();
    let usage = Refusal::ContestUsage { format: rules.word, args: rules.arguments };
    words.remove(0);

    let mut same_secret = false;
    let mut digits = None;
    let mut seconds = None;
    let mut teams = 0;
    let mut is_manual = false;
    let mut rest = Vec::new();
    for word in words {
        match word.split_once('=') {
            Some((option, value)) if DIGITS.matches(option) => digits = Some(value),
            Some((option, value)) if SECONDS.matches(option) => {
                let most = ContestPlan::MOST_SECONDS;
                seconds = Some(option_value(SECONDS, value, 1, most)?);
            }
            Some((option, value)) if TEAMS.matches(option) => {
                teams = option_value(TEAMS, value, 2, ContestPlan::MOST_TEAMS.into())? as u8;
            }
            Some(_) => return Err(usage),
            None if MANUAL.matches(word) && rules.can_be_manual => is_manual = true,
            None if MANUAL.matches(word) => return Err(Refusal::NoRoundsToHold),
            None if format.is_a_hunt() && SAME.matches(word) => same_secret = true,
            None => rest.push(word),
        }
    }
    let is_number =
        |word: &mut &str| word.trim_start_matches(['-', '+']).starts_with(char::is_numeric);
    let length = match rest.pop_if(is_number) {
        Some(typed) => length(typed, format)?,
        None => rules.length.usual,
    };
    let named = game_words::ruleset(&rest.join(" "));
    let mut ruleset = match format.own_game() {
        Some(own) if rest.is_empty() => own,
        Some(own) => named.filter(|game| game.with_usual_options() == own).ok_or(usage)?,
        None => {
            let for_two = named.filter(|game| game.is_for_two());
            for_two.ok_or(Refusal::ContestGame { format: rules.word, games: *GAMES })?
        }
    };
    if let Some(digits) = digits {
        ruleset = ruleset.with_digits(digits).ok_or(usage)?;
    }
    Ok(ContestPlan { format, ruleset, length, same_secret, seconds, teams, is_manual })
}

fn option_value(option: Word, typed: &str, least: u16, most: u16) -> Result<u16, Refusal> {
    let value = typed.parse().ok().filter(|value| (least..=most).contains(value));
    value.ok_or(Refusal::ContestOption { option, least, most })
}

fn length(typed: &str, format: Format) -> Result<u16, Refusal> {
    let rules = format.rules();
    let most = rules.length.most;
    let number = UNITS.iter().find_map(|unit| typed.strip_suffix(unit)).unwrap_or(typed);
    match number.parse() {
        Ok(length) if (1..=most).contains(&length) => Ok(length),
        _ => Err(Refusal::ContestLength { format: rules.word, args: rules.arguments, most }),
    }
}
