//! Reading one value of each sort. An error finishes a sentence that starts with the key, and says
//! what is allowed. It never quotes the value, which may be the host key.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use ipnet::IpNet;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

use super::StorePlace;
use crate::model::HostKey;
use crate::text;
use crate::text::{Lang, SafeText};

pub const ADDRESS: &str = "an address and port such as \"0.0.0.0:2323\", \"localhost:2400\" or \
    \"[::1]:2323\", or a port alone, from 0 to 65535";
pub const BILLION: u32 = 1_000_000_000;

/// What `read` makes of the value, or else an error that it must be `allowed`.
fn checked<'de, D: Deserializer<'de>, T>(
    input: D,
    allowed: &str,
    read: impl FnOnce(Value) -> Option<T>,
) -> Result<T, D::Error> {
    let value = Value::deserialize(input).ok();
    value.and_then(read).ok_or_else(|| Error::custom(format!("must be {allowed}")))
}

pub fn number<'de, D: Deserializer<'de>, N: TryFrom<u32>, const LEAST: u32, const MOST: u32>(
    input: D,
) -> Result<N, D::Error> {
    let allowed = format!("a whole number from {LEAST} to {MOST}, without quotes");
    checked(input, &allowed, |value| {
        let number = u32::try_from(value.as_integer()?).ok()?;
        (LEAST..=MOST).contains(&number).then(|| number.try_into().ok())?
    })
}

pub fn millis<'de, D: Deserializer<'de>, const MOST: u32>(input: D) -> Result<Duration, D::Error> {
    number::<_, _, 0, MOST>(input).map(Duration::from_millis)
}

pub fn limit_or_off<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u32>, D::Error> {
    Ok(Some(number::<_, _, 0, BILLION>(input)?).filter(|&limit| limit > 0))
}

pub fn seconds_or_off<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Duration>, D::Error> {
    Ok(limit_or_off(input)?.map(|seconds| Duration::from_secs(seconds.into())))
}

pub fn switch<'de, D: Deserializer<'de>>(input: D) -> Result<bool, D::Error> {
    checked(input, "true or false, without quotes", |value| value.as_bool())
}

fn string<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    checked(input, "text in quotes", |value| value.as_str().map(String::from))
}

pub fn lines<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<SafeText>, D::Error> {
    Ok(string(input)?.replace('\t', " ").trim_end().lines().map(SafeText::new).collect())
}

pub fn language<'de, D: Deserializer<'de>>(input: D) -> Result<Lang, D::Error> {
    checked(input, "\"en\" or \"ko\"", |value| match value.as_str()? {
        "en" => Some(Lang::En),
        "ko" => Some(Lang::Ko),
        _ => None,
    })
}

pub fn host_key<'de, D: Deserializer<'de>>(input: D) -> Result<Option<HostKey>, D::Error> {
    let key = string(input)?;
    match text::tidy(&key).chars().count() {
        _ if key.is_empty() => Ok(None),
        8.. => Ok(Some(HostKey::new(&key))),
        _ => Err(Error::custom("must have 8 characters or more, or be \"\" for a random one")),
    }
}

pub fn store_place<'de, D: Deserializer<'de>>(input: D) -> Result<StorePlace, D::Error> {
    let path = string(input)?;
    Ok(if path.is_empty() { StorePlace::DataDirectory } else { StorePlace::File(path.into()) })
}

pub fn networks<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<IpNet>, D::Error> {
    let network = |value: &Value| {
        let text = value.as_str()?;
        text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).ok()
    };
    let allowed = "a list of networks, such as [\"192.168.0.0/16\", \"::1\"]";
    checked(input, allowed, |value| value.as_array()?.iter().map(network).collect())
}

pub fn address<'de, D: Deserializer<'de>>(input: D) -> Result<SocketAddr, D::Error> {
    checked(input, ADDRESS, |value| match value {
        Value::Integer(port) => parse_address(&port.to_string()),
        _ => parse_address(value.as_str()?),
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
