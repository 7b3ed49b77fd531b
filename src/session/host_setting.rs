//! Reading what follows the host's `set`.

use super::spelling::plain;
use crate::config::parse_network;
use crate::message::HostSetting;
use crate::text::{self, SafeText, Word};

const ADDRESS: Word = Word::new("address", "주소");
const WORDS: Word = Word::new("words", "금지어");
const ALLOW: Word = Word::new("allow", "허용");
const AUTO: Word = Word::new("auto", "자동");
const NONE: Word = Word::new("none", "없음");

/// The commas of every keyboard.
const COMMAS: [char; 3] = [',', '，', '、'];

pub fn parse(typed: &str) -> Option<HostSetting> {
    let (name, value) = typed.split_once(' ').unwrap_or((typed, ""));
    let name = plain(name);
    let folded = text::fold(value);
    // Whoever leaves the list out wants to see it, and must not lose it.
    if value.is_empty() {
        return None;
    }
    let list = if NONE.matches(&folded) { "" } else { value };
    if ADDRESS.matches(&name) && AUTO.matches(&folded) {
        Some(HostSetting::Address(None))
    } else if ADDRESS.matches(&name) {
        Some(HostSetting::Address(Some(folded.parse().ok()?)))
    } else if WORDS.matches(&name) {
        let words = items(list).map(|word| SafeText::new(word).as_str().to_owned());
        Some(HostSetting::Words(words.collect()))
    } else if ALLOW.matches(&name) {
        let list = text::fold(list);
        let networks = items(&list).flat_map(str::split_whitespace).map(parse_network);
        Some(HostSetting::Allow(networks.collect::<Option<_>>()?))
    } else {
        None
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(COMMAS).map(str::trim).filter(|item| !item.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_the_same_however_it_is_typed() {
        let words = Some(HostSetting::Words(vec!["바보".into(), "dumb head".into()]));
        for typed in
            ["words 바보, dumb head", "금지어 바보，dumb head,", "WORDS ,바보 、 dumb head"]
        {
            assert_eq!(parse(typed), words, "{typed}");
        }
        let networks = ["203.0.113.0/24", "2001:db8::1/128"].map(|one| one.parse().unwrap());
        for typed in ["allow 203.0.113.0/24, 2001:db8::1", "허용 203.0.113.0/24 2001:DB8::1"] {
            assert_eq!(parse(typed), Some(HostSetting::Allow(networks.into())), "{typed}");
        }
        assert_eq!(parse("words none"), Some(HostSetting::Words(Vec::new())));
        assert_eq!(parse("주소 자동"), Some(HostSetting::Address(None)));
    }

    #[test]
    fn a_value_that_cannot_be_read_sets_nothing() {
        for typed in [
            "",
            "words",
            "allow",
            "address",
            "address wlan0",
            "allow 10.0.0.0/8, school",
            "colour red",
        ] {
            assert_eq!(parse(typed), None, "{typed}");
        }
    }
}
