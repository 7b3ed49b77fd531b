//! Reading a whole file, and saying which line or key is wrong with it.

use serde::de::value::Error;
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use toml::Table;

use super::sections::{
    HostSettings, LimitSettings, ServerSettings, SshSettings, StoreSettings, TelnetSettings,
    WebSettings,
};
use super::{Config, ConfigError, ContestSettings, GameSettings, syntax};

/// Apart from [`Config`], so that serde is no part of the public API.
#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    server: ServerSettings,
    telnet: TelnetSettings,
    web: WebSettings,
    ssh: SshSettings,
    games: GameSettings,
    contest: ContestSettings,
    limits: LimitSettings,
    host: HostSettings,
    store: StoreSettings,
}

pub fn parse(text: &str) -> Result<Config, ConfigError> {
    let table: Table = text.parse().map_err(|error| syntax::explain(text, &error))?;
    check_keys(&table)?;
    // From the text again, since the table would pass a date off as a string.
    let document =
        toml::Deserializer::parse(text).map_err(|error| syntax::explain(text, &error))?;
    let File { server, telnet, web, ssh, games, contest, limits, host, store } =
        serde_path_to_error::deserialize(document).map_err(|error| {
            ConfigError(format!("{} {}", error.path(), error.inner().message()))
        })?;
    check_key_fits(&table, limits.line_bytes)?;
    Ok(Config { server, telnet, web, ssh, games, contest, limits, host, store })
}

/// Every key, as `section.name`.
pub fn keys() -> Vec<String> {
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

/// A key that is too long to type would lock the host out.
fn check_key_fits(table: &Table, line_bytes: usize) -> Result<(), ConfigError> {
    let key = table.get("host").and_then(|host| host.get("key")?.as_str());
    let needed = "host ".len() + key.map_or(0, str::len);
    if needed > line_bytes {
        let problem = format!("host.key is too long to type unless limits.line_bytes is {needed}");
        return Err(ConfigError(problem));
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
