//! Every key of the configuration, with its type, its range and its default. `config.toml` says
//! what each means.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use ipnet::IpNet;
use serde::Deserialize;

use super::values::{self, BILLION, PortChoice, StorePlace};
use crate::model::HostKey;
use crate::text::{BlockedWords, Lang, SafeText};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    #[serde(deserialize_with = "values::address")]
    pub listen: SocketAddr,
    #[serde(deserialize_with = "values::motd")]
    pub motd: Vec<SafeText>,
    /// `None` for the computer's.
    #[serde(deserialize_with = "values::language")]
    pub language: Option<Lang>,
    #[serde(deserialize_with = "values::switch")]
    pub chat: bool,
    #[serde(deserialize_with = "values::networks")]
    pub allow: Vec<IpNet>,
    #[serde(deserialize_with = "values::blocked_words")]
    pub blocked_words: BlockedWords,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::UNSPECIFIED, 2323).into(),
            motd: Vec::new(),
            language: None,
            chat: true,
            allow: Vec::new(),
            blocked_words: BlockedWords::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct TelnetSettings {
    #[serde(deserialize_with = "values::switch")]
    pub probe: bool,
}

impl Default for TelnetSettings {
    fn default() -> Self {
        Self { probe: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct WebSettings {
    #[serde(deserialize_with = "values::port_choice")]
    pub listen: PortChoice,
    /// In lower case.
    #[serde(deserialize_with = "values::host_names")]
    pub hosts: Vec<String>,
    /// In lower case, and ending in `/`.
    #[serde(deserialize_with = "values::link")]
    pub link: Option<String>,
    #[serde(deserialize_with = "values::networks")]
    pub proxies: Vec<IpNet>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SshSettings {
    #[serde(deserialize_with = "values::port_choice")]
    pub listen: PortChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct GameSettings {
    #[serde(deserialize_with = "values::number::<_, _, 1, 99>")]
    pub innings: u8,
    #[serde(rename = "bot_pause_ms", deserialize_with = "values::millis::<_, 600_000>")]
    pub bot_pause: Duration,
    #[serde(rename = "turn_seconds", deserialize_with = "values::seconds_or_off")]
    pub turn: Option<Duration>,
    #[serde(rename = "grace_seconds", deserialize_with = "values::seconds_or_off")]
    pub grace: Option<Duration>,
}

impl Default for GameSettings {
    fn default() -> Self {
        Self {
            innings: 11,
            bot_pause: Duration::from_millis(600),
            turn: Some(Duration::from_secs(120)),
            grace: Some(Duration::from_secs(60)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct ContestSettings {
    #[serde(rename = "round_seconds", deserialize_with = "values::seconds_or_off")]
    pub round: Option<Duration>,
    #[serde(rename = "turn_seconds", deserialize_with = "values::seconds_or_off")]
    pub turn: Option<Duration>,
    #[serde(rename = "break_seconds", deserialize_with = "values::seconds::<_, 3600>")]
    pub rest: Duration,
}

impl Default for ContestSettings {
    fn default() -> Self {
        Self {
            round: Some(Duration::from_secs(300)),
            turn: Some(Duration::from_secs(45)),
            rest: Duration::from_secs(5),
        }
    }
}

/// `None` is a limit that is switched off.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct LimitSettings {
    #[serde(deserialize_with = "values::number::<_, _, 1, BILLION>")]
    pub connections: usize,
    #[serde(deserialize_with = "values::limit_or_off")]
    pub connections_per_address: Option<u32>,
    /// The least has room for `resume` and a code, in either language.
    #[serde(deserialize_with = "values::number::<_, _, 32, { 1 << 20 }>")]
    pub line_bytes: usize,
    #[serde(deserialize_with = "values::number::<_, _, 1, { 1 << 30 }>")]
    pub output_bytes: usize,
    #[serde(deserialize_with = "values::limit_or_off")]
    pub lines_per_second: Option<u32>,
    #[serde(deserialize_with = "values::limit_or_off")]
    pub chat_per_minute: Option<u32>,
    #[serde(rename = "idle_seconds", deserialize_with = "values::seconds_or_off")]
    pub idle: Option<Duration>,
}

impl Default for LimitSettings {
    fn default() -> Self {
        Self {
            connections: 10_000,
            connections_per_address: Some(256),
            line_bytes: 1024,
            output_bytes: 65_536,
            lines_per_second: Some(20),
            chat_per_minute: Some(30),
            idle: Some(Duration::from_secs(1800)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct HostSettings {
    /// `None` for a random one.
    #[serde(deserialize_with = "values::host_key")]
    pub key: Option<HostKey>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct StoreSettings {
    #[serde(deserialize_with = "values::store_place")]
    pub path: StorePlace,
    #[serde(deserialize_with = "values::number::<_, _, 1, BILLION>")]
    pub keep_games: u32,
}

impl Default for StoreSettings {
    fn default() -> Self {
        Self { path: StorePlace::DataDirectory, keep_games: 100_000 }
    }
}
