//! What a page is told before it connects: its words, and the tables of games and contests.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;
use serde_json::{Value, json};

use crate::formats::Format;
use crate::games::{GameName, Level, MatchSpec, Ruleset};
use crate::model::Ranking;
use crate::text::{Lang, PAGE_WORDS, Word, capitalised, without_typing};

/// In English and then Korean, so that the page can pick.
type InBoth = [String; 2];

fn in_both(word: Word) -> InBoth {
    [word.en, word.ko].map(without_typing)
}

#[derive(Serialize)]
struct GameRow {
    key: &'static str,
    /// The key of the same game with its usual options.
    usual: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<u8>,
    module: &'static str,
    people: usize,
    ranking: Option<&'static str>,
    /// `heading` is for its card and its record, and `title` for one match of it.
    heading: InBoth,
    title: InBoth,
}

/// As JSON, with only the words that `script` can ask for, since a page must be small. It is for
/// our own pages, and no part of the protocol.
pub fn catalogue(script: &str) -> String {
    let names = HashSet::from_iter(script.split(['"', '`', '$', '}']));
    let words = words().filter(|(key, _)| can_be_made_of(key, &names));
    let words = words.map(|(key, word)| (key, in_both(word)));
    let menu = GameName::menu().into_iter().map(|(_, name)| name.key());
    let catalogue = json!({
        "words": BTreeMap::from_iter(words),
        "games": Vec::from_iter(GameName::all().map(game_row)),
        "menu": Vec::from_iter(menu),
        "levels": Level::ALL.map(|level| level.word().en),
        "formats": Vec::from_iter(Format::all().map(|format| format_row(format, script))),
    });
    catalogue.to_string()
}

fn words() -> impl Iterator<Item = (&'static str, Word)> {
    let of_games = Ruleset::page_modules().into_iter().flat_map(|module| module.words);
    PAGE_WORDS.into_iter().chain(of_games).flatten().copied()
}

/// A script names a key whole, or builds it as in `tab_${name}` or `${name}_warning`.
fn can_be_made_of(key: &str, names: &HashSet<&str>) -> bool {
    let is_built = |(at, _)| names.contains(&key[..=at]) || names.contains(&key[at..]);
    names.contains(key) || key.match_indices('_').any(is_built)
}

fn game_row(name: GameName) -> GameRow {
    let spec = name.spec();
    let usual = MatchSpec { ruleset: spec.ruleset.with_usual_options(), ..spec };
    GameRow {
        key: name.key(),
        usual: usual.name().key(),
        digits: spec.ruleset.options.digits,
        module: spec.ruleset.game().page.name,
        people: spec.people(),
        ranking: match name.ranking() {
            Ranking::Rating => Some("rating"),
            Ranking::Average { .. } => Some("average"),
            Ranking::Unranked => None,
        },
        heading: [Lang::En, Lang::Ko].map(|lang| name.heading(lang)),
        title: [Lang::En, Lang::Ko].map(|lang| spec.ruleset.heading(lang)),
    }
}

/// With only the fields that `script` names.
fn format_row(format: Format, script: &str) -> Value {
    let rules = format.rules();
    let title = [Lang::En, Lang::Ko].map(|lang| capitalised(rules.word.text(lang)));
    let mut row = json!({
        "key": format.key(),
        "usual": rules.length.usual,
        "longest": rules.length.most,
        "seats": format.seats(),
        "game": format.own_game().map(Ruleset::key),
        "can_be_same": format.is_a_hunt(),
        "has_bracket": rules.has_bracket,
        "can_be_manual": rules.can_be_manual,
        "title": title,
        "about": in_both(rules.about),
        "length_label": in_both(rules.length.label),
        "terms": in_both(rules.length.terms),
    });
    if let Value::Object(fields) = &mut row {
        fields.retain(|name, _| script.contains(name));
    }
    row
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use super::*;
    use crate::text::Dismissal;

    fn keys() -> BTreeSet<&'static str> {
        words().map(|(key, _)| key).collect()
    }

    fn scripts() -> String {
        let web = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web")).unwrap();
        let files = web.flat_map(|folder| fs::read_dir(folder.unwrap().path())).flatten();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    #[test]
    fn no_key_is_given_twice_and_both_languages_have_the_same_gaps() {
        assert_eq!(keys().len(), words().count());
        let gaps = |form: &'static str| {
            let gaps = form.split('{').skip(1).filter_map(|rest| rest.split('}').next());
            BTreeSet::from_iter(gaps.filter(|gap| !gap.is_empty()))
        };
        for (key, Word { en, ko, .. }) in words() {
            assert_eq!(gaps(en), gaps(ko), "{key}");
        }
    }

    /// Scripts fill gaps by name, so a phrase that they share must have no other kind.
    #[test]
    fn an_empty_gap_is_only_ever_a_plural_ending() {
        for (key, Word { en, ko, .. }) in words() {
            let follows_word = |(at, _)| en[..at].ends_with(char::is_alphabetic);
            assert!(!ko.contains("{}") && en.match_indices("{}").all(follows_word), "{key}");
        }
    }

    #[test]
    fn the_scripts_and_the_catalogue_have_the_same_keys() {
        let (scripts, keys) = (scripts(), keys());
        let calls = scripts.split("t(").zip(scripts.split("t(").skip(1));
        let mut families = Vec::new();
        for (_, call) in calls.filter(|(before, _)| !before.ends_with(char::is_alphanumeric)) {
            if let Some(rest) = call.strip_prefix('"') {
                let key = rest.split('"').next().unwrap();
                assert!(keys.contains(key), "the catalogue has no {key}");
            }
            families.extend(call.strip_prefix('`').and_then(|rest| rest.split('$').next()));
        }
        let for_games = scripts.split("wordFor(").filter_map(|call| call.split_once(", "));
        families.extend(for_games.filter_map(|(_, key)| key.strip_prefix('`')?.split('$').next()));
        for key in keys {
            let is_built = families.iter().any(|start| !start.is_empty() && key.starts_with(start));
            let stem = key.strip_suffix("_warning").unwrap_or(key);
            let is_named = [key, stem].iter().any(|name| scripts.contains(&format!("\"{name}\"")));
            assert!(is_built || is_named, "{key} is not used");
        }
    }

    #[test]
    fn a_page_gets_the_words_that_its_script_names_or_builds_and_no_others() {
        let script = r#"t("close"); t(`level_${level}`); t(`${action}_warning`)"#;
        let words = serde_json::from_str::<Value>(&catalogue(script)).unwrap()["words"].take();
        let has = |key: &str| words.get(key).is_some();
        assert!(has("close") && has("level_easy") && has("resign_warning"));
        assert!(keys().contains("season_rule") && !has("season_rule"));
    }

    #[test]
    fn every_game_and_goodbye_that_a_page_can_meet_has_words() {
        let dismissals =
            Dismissal::samples().into_iter().filter(|why| why.key() != "too_many_handshakes");
        let mut wanted = Vec::from_iter(dismissals.map(|why| format!("goodbye_{}", why.key())));
        wanted.extend(GameName::menu().iter().map(|(_, name)| format!("blurb_{}", name.key())));
        wanted.retain(|key| !keys().contains(key.as_str()));
        assert_eq!(wanted, [""; 0]);
    }
}
