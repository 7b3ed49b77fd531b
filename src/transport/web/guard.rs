//! Keeping other sites out.
//!
//! Any page in the world can make a visitor's browser open a WebSocket to this server, and then
//! `Origin` gives it away. Or it can have its own name point at our address, and then `Host` does.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use hyper::HeaderMap;
use hyper::header::{HOST, HeaderName, ORIGIN};

use crate::config;

/// What a browser's address bar has between `//` and `/`.
#[derive(Debug, PartialEq)]
pub struct Host {
    /// In lower case. An IPv6 address has its brackets.
    name: String,
    port: Option<u16>,
}

impl Host {
    fn parse(text: &str) -> Option<Self> {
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
        (config::is_host_name(name) || host.ip().is_some()).then_some(host)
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

    /// Whether a request with these headers is from one of our own pages, or from no page at all.
    pub fn is_origin_of(&self, headers: &HeaderMap) -> bool {
        !headers.contains_key(ORIGIN) || only(headers, ORIGIN).is_some_and(|text| self.is(text))
    }

    /// Behind a proxy that adds TLS, our own origin starts with `https`.
    fn is(&self, origin: &str) -> bool {
        let (usual_port, rest) = match origin.split_once("://") {
            Some(("http", rest)) => (80, rest),
            Some(("https", rest)) => (443, rest),
            _ => return false,
        };
        let port = |host: &Self| host.port.unwrap_or(usual_port);
        Self::parse(rest).is_some_and(|other| other.name == self.name && port(&other) == port(self))
    }
}

/// It has no character that means anything in a header or a link.
impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

/// The names by which the server may be reached. Any IP address is allowed too, since no other
/// site can be at one that leads here.
pub struct Guard {
    names: Vec<String>,
}

impl Guard {
    /// `own` is this computer's name, which a LAN also knows with `.local` after it.
    pub fn new(own: &str, configured: &[String]) -> Self {
        let own = own.to_ascii_lowercase();
        let short = own.split('.').next().unwrap_or_default();
        let usual = ["localhost".into(), format!("{short}.local"), short.into(), own.clone()];
        let names = usual.into_iter().filter(|name| config::is_host_name(name));
        Self { names: names.chain(configured.iter().cloned()).collect() }
    }

    /// `None` unless the request names one host, and that is allowed.
    pub fn host(&self, headers: &HeaderMap) -> Option<Host> {
        let host = Host::parse(only(headers, HOST)?)?;
        (host.is_one_of(&self.names) || host.ip().is_some()).then_some(host)
    }
}

fn only(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    let mut values = headers.get_all(name).into_iter();
    let first = values.next()?;
    if values.next().is_some() { None } else { first.to_str().ok() }
}

#[cfg(test)]
mod tests {
    use hyper::header::HeaderValue;

    use super::*;
    use crate::sim::fuzz;

    fn headers(name: HeaderName, values: &[&str]) -> HeaderMap {
        values.iter().map(|value| (name.clone(), value.parse().unwrap())).collect()
    }

    fn guard() -> Guard {
        Guard::new("Teacher-PC.school.kr", &["games.example".into()])
    }

    #[test]
    fn a_host_is_an_address_or_one_of_our_names() {
        let allows = |values: &[&str]| guard().host(&headers(HOST, values)).is_some();
        let good = "10.0.0.1 10.0.0.1:80 [::1] [::1]:8023 LocalHost:1 localhost. teacher-pc:8023 \
                    teacher-pc.local teacher-pc.school.kr games.example:8023";
        let bad = "evil.example localhost.evil.example 10.0.0.1.evil.example a.games.example ::1 \
                   [::1 [10.0.0.1] localhost: localhost:+1 localhost:65536 evil@localhost \
                   localhost/x localhost:1:2 .local 0x7f.1";
        good.split(' ').for_each(|host| assert!(allows(&[host]), "{host}"));
        bad.split(' ').for_each(|host| assert!(!allows(&[host]), "{host}"));
        assert!(!allows(&[]) && !allows(&[""]) && !allows(&["localhost", "localhost"]));
    }

    #[test]
    fn an_origin_must_have_the_same_name_and_port() {
        let fits = |host, values: &[&str]| {
            Host::parse(host).unwrap().is_origin_of(&headers(ORIGIN, values))
        };
        assert!(fits("10.0.0.1:8023", &[]) && fits("[::1]:8023", &["http://[::1]:8023"]));
        assert!(fits("Games.example", &["https://games.example"]) && fits("a:80", &["http://a"]));
        for other in [
            "null",
            "",
            "http://a",
            "http://a:8024",
            "http://b:8023",
            "file://a:8023",
            "http://a:8023.b",
            "http://a:8023/",
        ] {
            assert!(!fits("a:8023", &[other]), "{other}");
        }
        assert!(!fits("a:8023", &["http://a:8023", "http://b:8023"]));
    }

    #[test]
    fn fuzz_hosts_and_origins() {
        let ours = Host::parse("localhost:8023").unwrap();
        fuzz::run(fuzz::authority(), |bytes| {
            let Ok(value) = HeaderValue::from_bytes(&bytes) else { return };
            let headers = HeaderMap::from_iter([(HOST, value.clone()), (ORIGIN, value)]);
            if let Some(host) = guard().host(&headers) {
                let text = host.to_string();
                assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c)));
                assert!(!text.contains("evil") && Host::parse(&text) == Some(host));
            }
            let is_ours = |rest: &[u8]| rest.to_ascii_lowercase().starts_with(b"://localhost:");
            assert!(!ours.is_origin_of(&headers) || is_ours(&bytes[4..]) || is_ours(&bytes[5..]));
        });
    }
}
