//! Reading a whole file, and saying which line or key is wrong with it.

use serde::de::value::Error;
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use toml::Table;

use super::sections::{HostSettings, LimitSettings, ServerSettings, StoreSettings, TelnetSettings};
use super::{Config, ConfigError, GameSettings};

/// Apart from [`Config`], so that serde is no part of the public API.
#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    server: ServerSettings,
    telnet: TelnetSettings,
    games: GameSettings,
    limits: LimitSettings,
    host: HostSettings,
    store: StoreSettings,
}

pub fn parse(text: &str) -> Result<Config, ConfigError> {
    let table: Table = text.parse().map_err(|error| syntax_error(text, &error))?;
    check_keys(&table)?;
    // From the text again, since the table would pass a date off as a string.
    let document = toml::Deserializer::parse(text).map_err(|error| syntax_error(text, &error))?;
    let File { server, telnet, games, limits, host, store } =
        serde_path_to_error::deserialize(document).map_err(|error| {
            ConfigError(format!("{} {}", error.path(), error.inner().message()))
        })?;
    Ok(Config { server, telnet, games, limits, host, store })
}

/// Every key, as `section.name`.
pub fn keys() -> Vec<String> {
    let sections = [
        ("server", field_names::<ServerSettings>()),
        ("telnet", field_names::<TelnetSettings>()),
        ("games", field_names::<GameSettings>()),
        ("limits", field_names::<LimitSettings>()),
        ("host", field_names::<HostSettings>()),
        ("store", field_names::<StoreSettings>()),
    ];
    let keys =
        sections.map(|(section, names)| names.iter().map(move |name| format!("{section}.{name}")));
    keys.into_iter().flatten().collect()
}

/// Serde could refuse an unknown key, but could not offer the same name from another section.
fn check_keys(table: &Table) -> Result<(), ConfigError> {
    let keys = keys();
    for (section, value) in table {
        let known = keys.iter().any(|key| key.split('.').next() == Some(section));
        let Some(entries) = value.as_table().filter(|entries| known || !entries.is_empty()) else {
            return Err(unknown(section, &keys));
        };
        let mut given = entries.keys().map(|name| format!("{section}.{name}"));
        if let Some(key) = given.find(|key| !keys.contains(key)) {
            return Err(unknown(&key, &keys));
        }
    }
    Ok(())
}

/// Offers the keys that share a section or a name with `key`, or else all of them.
fn unknown(key: &str, keys: &[String]) -> ConfigError {
    let related = |known: &&String| known.split('.').any(|a| key.split('.').any(|b| a == b));
    let near = Vec::from_iter(keys.iter().filter(related).cloned());
    let offered = if near.is_empty() { keys } else { &near };
    ConfigError(format!("{key} is an unknown key; the keys include {}", offered.join(", ")))
}

/// Names the line and its key, but never quotes the value, which may be the host key.
fn syntax_error(text: &str, error: &toml::de::Error) -> ConfigError {
    let offset = error.span().map_or(0, |span| span.start);
    let index = text.bytes().take(offset).filter(|&b| b == b'\n').count();
    let key = text.lines().nth(index).and_then(|line| line.split_once('='));
    let key = key.map(|(key, _)| key.trim()).filter(|key| !key.contains(char::is_whitespace));
    let key = key.map_or(String::new(), |key| format!(" ({key})"));
    let (line, problem) = (index + 1, error.message());
    ConfigError(format!("line {line}{key} is not valid TOML: {problem}"))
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
