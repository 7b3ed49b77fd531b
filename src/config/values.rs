//! Reading one value of each sort. An error finishes a sentence that starts with the key, and says
//! what is allowed. It never quotes a value that may be the host key.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

use super::host::{Host, is_host_name};
use super::syntax::BACKSLASHES;
use crate::model::HostKey;
use crate::text::{self, BlockedWords, Lang, SafeText};

pub const ADDRESS: &str = "an address and port such as \"0.0.0.0:2323\", \"localhost:2400\" or \
    \"[::1]:2323\", or a port alone, from 0 to 65535";
pub const PORT_CHOICE: &str = "\"auto\", \"off\", an address and port such as \"0.0.0.0:8023\", or \
                               a port alone, from 0 to 65535";
/// Every newcomer is sent all of it. This is two screens full.
const MOTD_CHARS: usize = 4000;
pub const BILLION: u32 = 1_000_000_000;

/// Where a way in other than telnet listens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PortChoice {
    /// At telnet's address, on its own usual port or else on any.
    #[default]
    Auto,
    Off,
    At(SocketAddr),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorePlace {
    DataDirectory,
    File(PathBuf),
    Nowhere,
}

/// What `read` makes of the value, or else an error that it must be `allowed`.
fn checked<'de, D: Deserializer<'de>, T>(
    input: D,
    allowed: &str,
    read: impl FnOnce(Value) -> Option<T>,
) -> Result<T, D::Error> {
    let value = Value::deserialize(input).ok();
    value.and_then(read).ok_or_else(|| Error::custom(format!("must be {allowed}")))
}

/// Text in which case, width and the spaces around it mean nothing.
fn word(value: &Value) -> Option<String> {
    Some(text::fold(value.as_str()?).trim().into())
}

/// A number may be written with or without quotes.
fn word_or_number(value: &Value) -> Option<String> {
    value.as_integer().map(|number| number.to_string()).or_else(|| word(value))
}

pub fn number<'de, D: Deserializer<'de>, N: TryFrom<u32>, const LEAST: u32, const MOST: u32>(
    input: D,
) -> Result<N, D::Error> {
    let allowed = format!("a whole number from {LEAST} to {MOST}");
    checked(input, &allowed, |value| {
        let number: u32 = word_or_number(&value)?.parse().ok()?;
        (LEAST..=MOST).contains(&number).then(|| number.try_into().ok())?
    })
}

pub fn millis<'de, D: Deserializer<'de>, const MOST: u32>(input: D) -> Result<Duration, D::Error> {
    number::<_, _, 0, MOST>(input).map(Duration::from_millis)
}

pub fn seconds<'de, D: Deserializer<'de>, const MOST: u32>(input: D) -> Result<Duration, D::Error> {
    number::<_, _, 0, MOST>(input).map(Duration::from_secs)
}

pub fn limit_or_off<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u32>, D::Error> {
    Ok(Some(number::<_, _, 0, BILLION>(input)?).filter(|&limit| limit > 0))
}

pub fn seconds_or_off<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Duration>, D::Error> {
    Ok(limit_or_off(input)?.map(|seconds| Duration::from_secs(seconds.into())))
}

pub fn switch<'de, D: Deserializer<'de>>(input: D) -> Result<bool, D::Error> {
    checked(input, "true or false", |value| match word(&value).as_deref() {
        Some("true" | "on" | "yes") => Some(true),
        Some("false" | "off" | "no") => Some(false),
        _ => value.as_bool(),
    })
}

fn string<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    checked(input, "text in quotes", |value| value.as_str().map(String::from))
}

pub fn motd<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<SafeText>, D::Error> {
    let motd = string(input)?.replace('\t', " ");
    match motd.trim_end().chars().count() {
        ..=MOTD_CHARS => Ok(motd.trim_end().lines().map(SafeText::new).collect()),
        count => Err(Error::custom(format!("must have 0 to {MOTD_CHARS} characters, not {count}"))),
    }
}

pub fn language<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Lang>, D::Error> {
    let allowed = "\"en\" or \"ko\", or \"auto\" for the computer's";
    let given = checked(input, allowed, |value| word(&value))?;
    match parse_language(&given) {
        Some(lang) => Ok(Some(lang)),
        None if given == "auto" => Ok(None),
        None if given.is_empty() => Err(Error::custom(format!("is empty, and must be {allowed}"))),
        None => Err(Error::custom(format!("must be {allowed}, not {given:.20?}"))),
    }
}

/// Also takes a locale, such as `ko_KR.UTF-8`, and the language's name.
pub fn parse_language(text: &str) -> Option<Lang> {
    match text::fold(text).split(['-', '_', '.']).next()? {
        "en" | "english" | "영어" => Some(Lang::En),
        "ko" | "kr" | "korean" | "한국어" => Some(Lang::Ko),
        _ => None,
    }
}

pub fn blocked_words<'de, D: Deserializer<'de>>(input: D) -> Result<BlockedWords, D::Error> {
    let allowed = "a list of words in quotes, such as [\"idiot\", \"바보\"], with no empty one";
    checked(input, allowed, |value| {
        let words: Option<Vec<_>> = value.as_array()?.iter().map(Value::as_str).collect();
        BlockedWords::new(&words?)
    })
}

pub fn host_key<'de, D: Deserializer<'de>>(input: D) -> Result<Option<HostKey>, D::Error> {
    let key = string(input)?;
    match text::tidy(&key).chars().filter(|&c| text::is_visible(c)).count() {
        _ if key.is_empty() => Ok(None),
        8.. => Ok(Some(HostKey::chosen(&key))),
        _ => Err(Error::custom("must have 8 characters or more, or be \"\" for a random one")),
    }
}

pub fn store_place<'de, D: Deserializer<'de>>(input: D) -> Result<StorePlace, D::Error> {
    let path = string(input)?;
    // "C:\temp\new.db" is good TOML, with a tab and a line break in it.
    if path.contains(char::is_control) {
        return Err(Error::custom(format!("has a control character: {BACKSLASHES}")));
    }
    Ok(if path.is_empty() { StorePlace::DataDirectory } else { StorePlace::File(path.into()) })
}

pub fn networks<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<IpNet>, D::Error> {
    let network = |value: &Value| parse_network(&word(value)?);
    let allowed = "a list of networks, such as [\"192.168.0.0/16\", \"::1\"]";
    checked(input, allowed, |value| value.as_array()?.iter().map(network).collect())
}

/// An address alone is a network of one.
pub fn parse_network(text: &str) -> Option<IpNet> {
    text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).ok()
}

pub fn address<'de, D: Deserializer<'de>>(input: D) -> Result<SocketAddr, D::Error> {
    checked(input, ADDRESS, |value| parse_address(&word_or_number(&value)?))
}

pub fn port_choice<'de, D: Deserializer<'de>>(input: D) -> Result<PortChoice, D::Error> {
    checked(input, PORT_CHOICE, |value| match value {
        Value::Boolean(on) => Some(if on { PortChoice::Auto } else { PortChoice::Off }),
        _ => parse_port_choice(&word_or_number(&value)?),
    })
}

pub fn parse_port_choice(text: &str) -> Option<PortChoice> {
    match text::fold(text).trim() {
        "auto" => Some(PortChoice::Auto),
        "off" => Some(PortChoice::Off),
        address => parse_address(address).map(PortChoice::At),
    }
}

pub fn host_names<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    let name = |value: &Value| {
        Some(word(value)?.trim_end_matches('.').to_owned()).filter(|name| is_host_name(name))
    };
    let allowed =
        "a list of names such as [\"games.example.org\"], in ASCII and with no http:// or port";
    checked(input, allowed, |value| value.as_array()?.iter().map(name).collect())
}

/// The pages name each other from the root, so they cannot be under a path.
pub fn link<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    let allowed = "a link such as \"https://club.example.org/\", in ASCII and with no path";
    checked(input, allowed, |value| {
        let text = word(&value)?;
        if text.is_empty() {
            return Some(None);
        }
        let origin = text.trim_end_matches('/');
        Host::of_origin(origin)?;
        Some(Some(format!("{origin}/")))
    })
}

/// No name but `localhost` is looked up, because the server opens no outgoing connection.
pub fn parse_address(text: &str) -> Option<SocketAddr> {
    let text = text.trim();
    let (host, port) = text.rsplit_once(':').unwrap_or(("", text));
    let ip = match host.to_ascii_lowercase().as_str() {
        "" => Ipv4Addr::UNSPECIFIED,
        "localhost" => Ipv4Addr::LOCALHOST,
        _ => return text.parse().ok(),
    };
    Some((ip, port.parse().ok()?).into())
}
