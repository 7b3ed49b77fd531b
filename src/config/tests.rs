use serde::de::value::Error;
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use toml::Table;

use super::*;

const SHIPPED: &str = include_str!("../../config.toml");

#[test]
fn the_shipped_file_shows_every_key_at_its_default() {
    assert_eq!(SHIPPED.parse::<Config>().unwrap(), Config::default());
    let table: Table = SHIPPED.parse().unwrap();
    assert_eq!(
        file::keys().len(),
        table.values().map(|keys| keys.as_table().unwrap().len()).sum::<usize>()
    );
    for key in file::keys() {
        let (section, name) = key.split_once('.').unwrap();
        assert!(table[section].get(name).is_some(), "{key} is missing");
    }
}

/// The names of a struct's fields, as a file must spell them. A derived `Deserialize` starts by
/// telling its deserializer those, so this one notes them down and gives up.
fn field_names<T: DeserializeOwned>() -> &'static [&'static str] {
    struct NoteFields<'a>(&'a mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for NoteFields<'_> {
        type Error = Error;

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &'static str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Error> {
            *self.0 = fields;
            self.deserialize_any(visitor)
        }

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
            Err(de::Error::custom("there is no input"))
        }

        forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut names: &[&str] = &[];
    let _ = T::deserialize(NoteFields(&mut names));
    names
}

#[test]
fn the_listed_keys_are_the_fields_of_the_sections() {
    let sections = [
        ("server", field_names::<ServerSettings>()),
        ("telnet", field_names::<TelnetSettings>()),
        ("web", field_names::<WebSettings>()),
        ("ssh", field_names::<SshSettings>()),
        ("games", field_names::<GameSettings>()),
        ("contest", field_names::<ContestSettings>()),
        ("limits", field_names::<LimitSettings>()),
        ("host", field_names::<HostSettings>()),
        ("store", field_names::<StoreSettings>()),
    ];
    let keys =
        sections.map(|(section, names)| names.iter().map(move |name| format!("{section}.{name}")));
    assert_eq!(file::keys(), Vec::from_iter(keys.into_iter().flatten()));
}

#[test]
fn a_wrong_setting_names_its_key_and_what_is_allowed() {
    let cases = [
        ("games.innings = 0", "games.innings must be a whole number from 1 to 99"),
        ("games.innings = '9 innings'", "games.innings must be a whole number from 1 to 99"),
        ("limits.idle_seconds = -1", "limits.idle_seconds must be a whole number from 0"),
        ("games.inings = 9", "games.inings is an unknown key; the keys include games.innings"),
        ("innings = 9", "innings is an unknown key; the keys include games.innings"),
        ("[gmaes]", "gmaes is an unknown key"),
        ("[game]\ninnings = 9", "game.innings is an unknown key; the keys include games.innings"),
        ("games = 9", "games is an unknown key; the keys include games.innings"),
        ("server.motd = 2026-12-25", "server.motd must be text in quotes"),
        ("server.language = 'fr'", "server.language must be \"en\" or \"ko\""),
        ("server.allow = ['lan']", "server.allow must be a list of networks"),
        ("server.listen = 70000", "server.listen must be an address and port"),
        ("web.listen = 'on'", "web.listen must be \"auto\", \"off\", an address and port"),
        ("web.hosts = ['http://pc:8023']", "web.hosts must be a list of names"),
        ("telnet.probe = 1", "telnet.probe must be true or false"),
        ("host.key = 'short'", "host.key must have 8 characters or more"),
        ("# Old Mac line ends\r[games]\rinnings = 9", "line 1 is not valid TOML"),
        ("web.link = 'club.example.org'", "web.link must be a link such as \"https://"),
        ("web.link = 'https://example.org/dugout/'", "web.link must be a link such as"),
        ("web.link = 'https://a.example/\"><b>'", "web.link must be"),
        ("web.proxies = ['nginx']", "web.proxies must be a list of networks"),
        ("server.language = ''", "server.language is empty"),
        ("limits.line_bytes = 1", "limits.line_bytes must be a whole number from 32 to 1048576"),
        (
            "limits.line_bytes = 32\nhost.key = 'a secret that is longer than a line'",
            "host.key is too long",
        ),
        ("[host]\nkey = unquoted-secret", "line 2 (key) is not valid TOML"),
    ];
    for (text, expected) in cases {
        let message = text.parse::<Config>().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{text}: {message}");
        assert!(!message.contains("secret"));
    }
}

#[test]
fn an_address_may_be_short() {
    let cases =
        [("2400", "0.0.0.0:2400"), ("localhost:2400", "127.0.0.1:2400"), ("[::1]:0", "[::1]:0")];
    for (short, full) in cases {
        assert_eq!(parse_address(short), full.parse().ok());
    }
    for bad in ["", "localhost", "1.2.3.4", "::1", "example.org:23"] {
        assert_eq!(parse_address(bad), None, "{bad}");
    }
}

#[test]
fn a_value_is_read_as_it_was_meant() {
    let same = [
        ("web.link = ' HTTPS://Club.Example.org'", "web.link = 'https://club.example.org/'"),
        ("server.language = 'KO'", "server.language = 'ko'"),
        ("server.language = ' ｋｏ_KR.UTF-8'", "server.language = 'ko'"),
        ("games.innings = \"9\"", "games.innings = 9"),
        ("web.listen = false", "web.listen = ' OFF'"),
        ("web.listen = 8080", "web.listen = '0.0.0.0:8080'"),
        ("web.hosts = ['Games.Example.']", "web.hosts = ['games.example']"),
        ("server.chat = 'Off'", "server.chat = false"),
        ("server.allow = [' １０.0.0.0/8 ']", "server.allow = ['10.0.0.0/8']"),
    ];
    for (written, meant) in same {
        assert_eq!(written.parse::<Config>().unwrap(), meant.parse().unwrap());
        assert_ne!(written.parse::<Config>().unwrap(), Config::default());
    }
}

#[test]
fn a_slip_of_the_editor_or_of_habit_is_named() {
    let huge = format!("server.motd = '{}'", "x".repeat(10 << 20));
    let cases = [
        (
            r#"store.path = "C:\Users\me\dugout.db""#,
            "backslash starts an escape. Put a Windows path in single quotes",
        ),
        (r#"store.path = "C:\temp\new.db""#, "single quotes"),
        (r#"store.path = "D:\club\""#, "single quotes"),
        ("games.innings\u{a0}= 9", "a no-break space (U+00A0)"),
        ("server.motd =\u{3000}'안녕'", "an unusual space"),
        ("server.language = “ko”", "a curly quote"),
        ("games.innings ＝ 9", "a full-width character"),
        ("\u{200b}[games]", "an invisible character"),
        ("```toml\n[games]\n```", "the ``` lines"),
        ("[games]\rinnings = 9", "CR alone"),
        ("server.chat = False", "in lower case"),
        ("limits.connections = 10,000", "no commas"),
        ("games.turn_seconds = 30s", "no unit"),
        ("server.language = 한국어", "must be in quotes"),
        ("games.innings =", "no value"),
        ("innings: 9", "not by a colon"),
        ("games.innings = 9\ngames.innings = 8", "duplicate"),
        (&huge, "server.motd must have 0 to 4000 characters"),
    ];
    for (text, cause) in cases {
        let message = text.parse::<Config>().unwrap_err().to_string();
        assert!(message.contains(cause), "{cause}: {message}");
    }
    assert!(r"store.path = 'C:\Users\me\dugout.db'".parse::<Config>().is_ok());
}
