//! Settings: their defaults, and reading them from a TOML file.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use ipnet::IpNet;
use toml::{Table, Value};

use crate::model::HostKey;
use crate::text::{self, Lang, SafeText};

/// A server's settings. `config.toml` shows every key with its default.
///
/// ```
/// let mut config: dugout::Config = "games.innings = 9".parse()?;
/// config.set_listen("localhost:0")?;
/// config.set_store(None);
/// # Ok::<(), dugout::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub(crate) listen: SocketAddr,
    pub(crate) motd: Vec<SafeText>,
    pub(crate) language: Lang,
    pub(crate) chat: bool,
    pub(crate) allow: Vec<IpNet>,
    pub(crate) probe: bool,
    pub(crate) games: GameSettings,
    pub(crate) limits: LimitSettings,
    pub(crate) host_key: Option<HostKey>,
    pub(crate) store: StorePlace,
    pub(crate) keep_games: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GameSettings {
    pub innings: u8,
    pub bot_pause: Duration,
    pub turn: Option<Duration>,
    pub grace: Option<Duration>,
}

/// `None` is a limit that is turned off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LimitSettings {
    pub connections: usize,
    pub line_bytes: usize,
    pub output_bytes: usize,
    pub connections_per_address: Option<u32>,
    pub lines_per_second: Option<u32>,
    pub chat_per_minute: Option<u32>,
    pub idle: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StorePlace {
    DataDirectory,
    File(PathBuf),
    Nowhere,
}

/// A setting that cannot be used. The message names the file, the key and what is allowed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

const KEYS: [&str; 20] = [
    "server.listen",
    "server.motd",
    "server.language",
    "server.chat",
    "server.allow",
    "telnet.probe",
    "games.innings",
    "games.bot_pause_ms",
    "games.turn_seconds",
    "games.grace_seconds",
    "limits.connections",
    "limits.connections_per_address",
    "limits.line_bytes",
    "limits.output_bytes",
    "limits.lines_per_second",
    "limits.chat_per_minute",
    "limits.idle_seconds",
    "host.key",
    "store.path",
    "store.keep_games",
];
const ADDRESS: &str = "an address and port such as \"0.0.0.0:2323\", \"localhost:2400\" or \
    \"[::1]:2323\", or a port alone, from 0 to 65535";
const BILLION: u32 = 1_000_000_000;

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::UNSPECIFIED, 2323).into(),
            motd: Vec::new(),
            language: Lang::En,
            chat: true,
            allow: Vec::new(),
            probe: true,
            games: GameSettings {
                innings: 11,
                bot_pause: Duration::from_millis(600),
                turn: Some(Duration::from_secs(120)),
                grace: Some(Duration::from_secs(60)),
            },
            limits: LimitSettings {
                connections: 10_000,
                line_bytes: 1024,
                output_bytes: 65_536,
                connections_per_address: Some(256),
                lines_per_second: Some(20),
                chat_per_minute: Some(30),
                idle: Some(Duration::from_secs(1800)),
            },
            host_key: None,
            store: StorePlace::DataDirectory,
            keep_games: 100_000,
        }
    }
}

impl Config {
    /// Reads a TOML file over the defaults. A byte order mark and CRLF are fine.
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        let in_file = |problem| ConfigError(format!("{}: {problem}", path.display()));
        let bytes = std::fs::read(path).map_err(|e| in_file(format!("cannot be read: {e}")))?;
        // This follows a byte order mark, to UTF-16 too, which Notepad calls "Unicode".
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => text.parse().map_err(|ConfigError(problem)| in_file(problem)),
            (_, _, true) => Err(in_file("is not UTF-8 text; save it again as UTF-8".into())),
        }
    }

    /// Sets where to listen: `ADDR:PORT`, `localhost:PORT`, or a port on every interface.
    pub fn set_listen(&mut self, address: &str) -> Result<(), ConfigError> {
        let wrong = || ConfigError(format!("{address:?} must be {ADDRESS}"));
        self.listen = parse_address(address).ok_or_else(wrong)?;
        Ok(())
    }

    /// Sets the file that holds the records. With `None`, nothing is written to disk.
    pub fn set_store(&mut self, file: Option<PathBuf>) {
        self.store = file.map_or(StorePlace::Nowhere, StorePlace::File);
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        let Self { games, limits, .. } = self;
        match key {
            "server.listen" => self.listen = address(value)?,
            "server.motd" => self.motd = lines(string(value)?),
            "server.language" => self.language = language(value)?,
            "server.chat" => self.chat = switch(value)?,
            "server.allow" => self.allow = networks(value)?,
            "telnet.probe" => self.probe = switch(value)?,
            "games.innings" => games.innings = number(value, 1..=99)? as u8,
            "games.bot_pause_ms" => {
                games.bot_pause = Duration::from_millis(number(value, 0..=600_000)?.into());
            }
            "games.turn_seconds" => games.turn = seconds(value)?,
            "games.grace_seconds" => games.grace = seconds(value)?,
            "limits.connections" => limits.connections = number(value, 1..=BILLION)? as usize,
            "limits.connections_per_address" => limits.connections_per_address = limit(value)?,
            "limits.line_bytes" => limits.line_bytes = number(value, 1..=1 << 20)? as usize,
            "limits.output_bytes" => limits.output_bytes = number(value, 1..=1 << 30)? as usize,
            "limits.lines_per_second" => limits.lines_per_second = limit(value)?,
            "limits.chat_per_minute" => limits.chat_per_minute = limit(value)?,
            "limits.idle_seconds" => limits.idle = seconds(value)?,
            "host.key" => self.host_key = host_key(string(value)?)?,
            "store.path" => {
                self.store = match string(value)? {
                    "" => StorePlace::DataDirectory,
                    path => StorePlace::File(path.into()),
                }
            }
            "store.keep_games" => self.keep_games = number(value, 1..=BILLION)?,
            _ => return Err(unknown(key)),
        }
        Ok(())
    }
}

/// Reads TOML text over the defaults.
impl FromStr for Config {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Self, ConfigError> {
        let table: Table = text.parse().map_err(|error| syntax_error(text, &error))?;
        let mut config = Self::default();
        for (section, value) in &table {
            let known = KEYS.iter().any(|key| key.split('.').next() == Some(section));
            let Some(entries) = value.as_table().filter(|t| known || !t.is_empty()) else {
                return Err(ConfigError(format!("{section} {}", unknown(section))));
            };
            for (name, value) in entries {
                let key = format!("{section}.{name}");
                let set = config.set(&key, value);
                set.map_err(|problem| ConfigError(format!("{key} {problem}")))?;
            }
        }
        Ok(config)
    }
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

/// Offers the keys that share a section or a name with `key`, or else all of them.
fn unknown(key: &str) -> String {
    let related = |known: &&str| known.split('.').any(|a| key.split('.').any(|b| a == b));
    let near: Vec<&str> = KEYS.into_iter().filter(related).collect();
    let offered = if near.is_empty() { &KEYS[..] } else { &near };
    format!("is an unknown key; the keys include {}", offered.join(", "))
}

fn number(value: &Value, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = value.as_integer().and_then(|n| u32::try_from(n).ok());
    let (least, most) = (range.start(), range.end());
    (number.filter(|n| range.contains(n)))
        .ok_or_else(|| format!("must be a whole number from {least} to {most}, without quotes"))
}

fn limit(value: &Value) -> Result<Option<u32>, String> {
    Ok(Some(number(value, 0..=BILLION)?).filter(|&n| n > 0))
}

fn seconds(value: &Value) -> Result<Option<Duration>, String> {
    Ok(limit(value)?.map(|n| Duration::from_secs(n.into())))
}

fn switch(value: &Value) -> Result<bool, &'static str> {
    value.as_bool().ok_or("must be true or false, without quotes")
}

fn string(value: &Value) -> Result<&str, &'static str> {
    value.as_str().ok_or("must be text in quotes")
}

fn lines(text: &str) -> Vec<SafeText> {
    let lines = text.trim_end().lines();
    lines.map(|line| SafeText::new(&line.replace('\t', " "))).collect()
}

fn language(value: &Value) -> Result<Lang, &'static str> {
    match value.as_str() {
        Some("en") => Ok(Lang::En),
        Some("ko") => Ok(Lang::Ko),
        _ => Err("must be \"en\" or \"ko\""),
    }
}

fn host_key(key: &str) -> Result<Option<HostKey>, &'static str> {
    match text::tidy(key).chars().count() {
        _ if key.is_empty() => Ok(None),
        8.. => Ok(Some(HostKey::new(key))),
        _ => Err("must have 8 characters or more, or be \"\" for a random one"),
    }
}

fn networks(value: &Value) -> Result<Vec<IpNet>, &'static str> {
    let network = |value: &Value| {
        let text = value.as_str()?;
        let single = || text.parse::<IpAddr>().map(IpNet::from);
        text.parse().or_else(|_| single()).ok()
    };
    (value.as_array().and_then(|list| list.iter().map(network).collect()))
        .ok_or("must be a list of networks, such as [\"192.168.0.0/16\", \"::1\"]")
}

fn address(value: &Value) -> Result<SocketAddr, String> {
    let parsed = match value {
        Value::Integer(port) => parse_address(&port.to_string()),
        _ => value.as_str().and_then(parse_address),
    };
    parsed.ok_or_else(|| format!("must be {ADDRESS}"))
}

/// No name but `localhost` is looked up, because the server opens no outgoing connection.
fn parse_address(text: &str) -> Option<SocketAddr> {
    let text = text.trim();
    let (host, port) = text.rsplit_once(':').unwrap_or(("", text));
    let ip = match host.to_ascii_lowercase().as_str() {
        "" => Ipv4Addr::UNSPECIFIED,
        "localhost" => Ipv4Addr::LOCALHOST,
        _ => return text.parse().ok(),
    };
    Some((ip, port.parse().ok()?).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHIPPED: &str = include_str!("../../config.toml");

    #[test]
    fn the_shipped_file_shows_every_key_at_its_default() {
        assert_eq!(SHIPPED.parse::<Config>().unwrap(), Config::default());
        let table: Table = SHIPPED.parse().unwrap();
        for key in KEYS {
            let (section, name) = key.split_once('.').unwrap();
            assert!(table[section].get(name).is_some(), "{key} is missing");
        }
    }

    #[test]
    fn a_wrong_setting_names_its_key_and_what_is_allowed() {
        let cases = [
            ("games.innings = 0", "games.innings must be a whole number from 1 to 99"),
            ("games.innings = '9'", "games.innings must be a whole number from 1 to 99"),
            ("limits.idle_seconds = -1", "limits.idle_seconds must be a whole number from 0"),
            ("games.inings = 9", "games.inings is an unknown key; the keys include games.innings"),
            ("innings = 9", "innings is an unknown key; the keys include games.innings"),
            ("[gmaes]", "gmaes is an unknown key"),
            ("server.language = 'fr'", "server.language must be \"en\" or \"ko\""),
            ("server.allow = ['lan']", "server.allow must be a list of networks"),
            ("server.listen = 70000", "server.listen must be an address and port"),
            ("telnet.probe = 1", "telnet.probe must be true or false"),
            ("host.key = 'short'", "host.key must have 8 characters or more"),
            ("# Old Mac line ends\r[games]\rinnings = 9", "line 1 is not valid TOML"),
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
        let cases = [
            ("2400", "0.0.0.0:2400"),
            ("localhost:2400", "127.0.0.1:2400"),
            ("[::1]:0", "[::1]:0"),
        ];
        for (short, full) in cases {
            assert_eq!(parse_address(short), full.parse().ok());
        }
        for bad in ["", "localhost", "1.2.3.4", "::1", "example.org:23"] {
            assert_eq!(parse_address(bad), None, "{bad}");
        }
    }
}
