//! Reading what a browser's address bar has between `//` and `/`.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

/// A name or an address, and perhaps a port.
#[derive(Debug, PartialEq)]
pub struct Host {
    /// In lower case. An IPv6 address has its brackets.
    pub name: String,
    port: Option<u16>,
}

impl Host {
    pub fn parse(text: &str) -> Option<Self> {
        let (name, port) = match text.rsplit_once(':') {
            // Any colons are inside an IPv6 address.
            _ if text.ends_with(']') => (text, None),
            Some((name, port)) if port.bytes().all(|byte| byte.is_ascii_digit()) => {
                (name, Some(port.parse().ok()?))
            }
            Some(_) => return None,
            None => (text, None),
        };
        let host = Self { name: name.to_ascii_lowercase(), port };
        (is_host_name(name) || host.ip().is_some()).then_some(host)
    }

    /// The host in `https://club.example.org`, with the port that its scheme implies.
    pub fn of_origin(origin: &str) -> Option<(Self, u16)> {
        match origin.split_once("://")? {
            ("http", rest) => Some((Self::parse(rest)?, 80)),
            ("https", rest) => Some((Self::parse(rest)?, 443)),
            _ => None,
        }
    }

    pub fn ip(&self) -> Option<IpAddr> {
        match self.name.strip_prefix('[') {
            Some(rest) => rest.strip_suffix(']')?.parse::<Ipv6Addr>().ok().map(IpAddr::from),
            None => self.name.parse::<Ipv4Addr>().ok().map(IpAddr::from),
        }
    }

    /// A full name may end with a dot.
    pub fn is_one_of(&self, names: &[String]) -> bool {
        names.iter().any(|name| name == self.name.strip_suffix('.').unwrap_or(&self.name))
    }

    /// Whether a page from `origin` is at this host, with or without TLS.
    pub fn is_in(&self, origin: &str) -> bool {
        let Some((other, usual_port)) = Self::of_origin(origin) else { return false };
        let port = |host: &Self| host.port.unwrap_or(usual_port);
        other.name == self.name && port(&other) == port(self)
    }
}

/// It has no character that means anything in a header or a link.
impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

pub fn is_host_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte))
}
