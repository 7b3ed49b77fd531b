//! Reading a whole file, and saying which line or key is wrong with it.

use serde::Deserialize;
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

/// Every key, as `section.name`. A test checks this against the structs and against `config.toml`.
pub fn keys() -> Vec<String> {
    let sections = [
        ("server", "listen motd language chat allow blocked_words"),
        ("telnet", "probe"),
        ("web", "listen hosts link proxies"),
        ("ssh", "listen"),
        ("games", "innings bot_pause_ms turn_seconds grace_seconds"),
        ("contest", "round_seconds turn_seconds break_seconds"),
        ("limits", "connections connections_per_address line_bytes output_bytes"),
        ("limits", "lines_per_second chat_per_minute idle_seconds"),
        ("host", "key"),
        ("store", "path keep_games"),
    ];
    let mut keys = Vec::new();
    for (section, names) in sections {
        keys.extend(names.split(' ').map(|name| format!("{section}.{name}")));
    }
    keys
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
