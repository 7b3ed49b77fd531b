//! Keeping other sites out.
//!
//! Any page in the world can make a visitor's browser open a WebSocket to this server, and then
//! `Origin` gives it away. Or it can have its own name point at our address, and then `Host` does.

use hyper::HeaderMap;
use hyper::header::{HOST, HeaderName, ORIGIN};

use crate::config::{self, Host};

/// The names by which the server may be reached. Any IP address is allowed too, since no other
/// site can be at one that leads here.
pub struct Guard {
    names: Vec<String>,
    /// `web.link`, and its host.
    public_link: Option<String>,
    pub public_host: Option<Host>,
}

impl Guard {
    /// `own` is this computer's name, which a LAN also knows with `.local` after it.
    pub fn new(own: &str, configured: &[String], link: Option<&str>) -> Self {
        let own = own.to_ascii_lowercase();
        let short = own.split('.').next().unwrap_or_default();
        let usual = ["localhost".into(), format!("{short}.local"), short.into(), own.clone()];
        let mut names = Vec::from_iter(usual.into_iter().filter(|name| config::is_host_name(name)));
        names.extend_from_slice(configured);
        let public = link.and_then(|link| Host::of_origin(link.trim_end_matches('/')));
        let public_host = public.map(|(host, _)| host);
        names.extend(public_host.iter().map(|host| host.name.clone()));
        Self { names, public_link: link.map(String::from), public_host }
    }

    /// `None` unless the request names one host, and that is allowed.
    pub fn host(&self, headers: &HeaderMap) -> Option<Host> {
        let host = Host::parse(only(headers, HOST)?)?;
        (host.is_one_of(&self.names) || host.ip().is_some()).then_some(host)
    }

    /// Whether a request for `host` is from one of our own pages, or from no page at all. A page at
    /// `web.link` is ours, whatever a proxy has made of `Host`.
    pub fn trusts_origin(&self, host: &Host, headers: &HeaderMap) -> bool {
        !headers.contains_key(ORIGIN)
            || only(headers, ORIGIN).is_some_and(|origin| host.is_in(origin))
            || self.is_from_public_page(headers)
    }

    pub fn is_from_public_page(&self, headers: &HeaderMap) -> bool {
        let (Some(link), Some(host), Some(origin)) =
            (&self.public_link, &self.public_host, only(headers, ORIGIN))
        else {
            return false;
        };
        let has_same_scheme = origin.starts_with("https") == link.starts_with("https");
        has_same_scheme && host.is_in(origin)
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
        Guard::new(
            "Teacher-PC.school.kr",
            &["games.example".into()],
            Some("https://club.example:8443/"),
        )
    }

    #[test]
    fn a_host_is_an_address_or_one_of_our_names() {
        let allows = |values: &[&str]| guard().host(&headers(HOST, values)).is_some();
        let good = "10.0.0.1 10.0.0.1:80 [::1] [::1]:8023 LocalHost:1 localhost. teacher-pc:8023 \
                    teacher-pc.local teacher-pc.school.kr games.example:8023 club.example";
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
            guard().trusts_origin(&Host::parse(host).unwrap(), &headers(ORIGIN, values))
        };
        assert!(fits("10.0.0.1:8023", &[]) && fits("[::1]:8023", &["http://[::1]:8023"]));
        assert!(fits("Games.example", &["https://games.example"]) && fits("a:80", &["http://a"]));
        for from_proxy in ["127.0.0.1:8023", "club.example", "club.example:8443"] {
            assert!(fits(from_proxy, &["https://club.example:8443"]), "{from_proxy}");
        }
        for other in [
            "null",
            "",
            "http://a",
            "http://a:8024",
            "http://b:8023",
            "file://a:8023",
            "http://a:8023.b",
            "http://a:8023/",
            "https://club.example",
            "http://club.example:8443",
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
            assert!(
                !guard().trusts_origin(&ours, &headers)
                    || is_ours(&bytes[4..])
                    || is_ours(&bytes[5..])
            );
        });
    }
}
