//! Behind a proxy: whose request it really is, and telling the host of a setting that is wrong.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use hyper::HeaderMap;
use ipnet::IpNet;
use tracing::warn;

const FORWARDED_FOR: &str = "x-forwarded-for";

pub const WRONG_ORIGIN: &str = "Only this server's own pages may ask for that. If dugout is behind \
    a proxy, set web.link to the link that players open.";

/// `web.proxies`. Any client can cause these warnings, so each is logged only once.
pub struct Proxies {
    trusted: Vec<IpNet>,
    unlisted: Once,
    silent: Once,
    wrong_origin: Once,
    no_upgrade: Once,
}

impl Proxies {
    pub fn new(trusted: Vec<IpNet>) -> Self {
        let [unlisted, silent, wrong_origin, no_upgrade] = [const { Once::new() }; 4];
        Self { trusted, unlisted, silent, wrong_origin, no_upgrade }
    }

    /// Each proxy adds whom it heard from at the end. So the list is read backwards, and all that
    /// stands before the first stranger is that stranger's own invention.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all(FORWARDED_FOR).into_iter();
        let hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let mut client = peer;
        for hop in hops.rev() {
            match parse_hop(hop) {
                Some(address) if self.is_trusted(client) => client = address,
                _ => break,
            }
        }
        if headers.contains_key(FORWARDED_FOR) && !self.is_trusted(peer) {
            self.unlisted.call_once(|| {
                warn!(
                    "{peer} seems to be a proxy, so all who come through it count as one address. \
                     If it is yours, add it to web.proxies"
                );
            });
        }
        client
    }

    /// For a request from a page at `web.link`.
    pub fn expect_forwarded(&self, peer: IpAddr, headers: &HeaderMap) {
        if self.is_trusted(peer) && !headers.contains_key(FORWARDED_FOR) {
            self.silent.call_once(|| {
                warn!("the proxy at {peer} sends no X-Forwarded-For, so everyone counts as it");
            });
        }
    }

    pub fn note_wrong_origin(&self) {
        self.wrong_origin.call_once(|| warn!("a page's Origin was not its Host. {WRONG_ORIGIN}"));
    }

    /// For a browser's WebSocket that arrives as a plain request.
    pub fn note_no_upgrade(&self) {
        self.no_upgrade.call_once(|| {
            warn!(
                "a WebSocket has lost its Upgrade header. A proxy must pass on that and Connection"
            );
        });
    }

    fn is_trusted(&self, address: IpAddr) -> bool {
        self.trusted.iter().any(|network| network.contains(&address))
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(hop).ok()?.trim();
    let address = text.parse().or_else(|_| text.parse().map(|both: SocketAddr| both.ip()));
    Some(address.ok()?.to_canonical())
}

#[cfg(test)]
mod tests {
    use hyper::header::HeaderValue;

    use super::*;
    use crate::sim::fuzz;

    fn client(peer: &str, lines: &[&[u8]]) -> String {
        let proxies =
            Proxies::new(["127.0.0.1/32", "10.9.0.0/16"].map(|n| n.parse().unwrap()).into());
        let mut headers = HeaderMap::new();
        for value in lines.iter().flat_map(|line| HeaderValue::from_bytes(line)) {
            headers.append(FORWARDED_FOR, value);
        }
        proxies.client(peer.parse().unwrap(), &headers).to_string()
    }

    #[test]
    fn the_client_is_the_last_address_that_a_listed_proxy_vouches_for() {
        for (peer, lines, wanted) in [
            ("127.0.0.1", "203.0.113.5", "203.0.113.5"),
            ("127.0.0.1", "127.0.0.1, 203.0.113.5", "203.0.113.5"),
            ("127.0.0.1", "192.168.0.1, 203.0.113.5,10.9.0.1", "203.0.113.5"),
            ("127.0.0.1", "192.168.0.1\n203.0.113.5:4711", "203.0.113.5"),
            ("127.0.0.1", "[2001:db8::1]:4711", "2001:db8::1"),
            ("127.0.0.1", "::ffff:203.0.113.5", "203.0.113.5"),
            ("127.0.0.1", "203.0.113.5, unknown", "127.0.0.1"),
            ("127.0.0.1", "", "127.0.0.1"),
            ("192.168.0.9", "127.0.0.1", "192.168.0.9"),
        ] {
            let lines = Vec::from_iter(lines.lines().map(str::as_bytes));
            assert_eq!(client(peer, &lines), wanted, "{lines:?}");
        }
    }

    #[test]
    fn fuzz_what_a_client_puts_before_its_own_address() {
        fuzz::run(fuzz::authority(), |bytes| {
            assert_eq!(client("127.0.0.1", &[&bytes, b"203.0.113.5"]), "203.0.113.5");
            assert_eq!(client("203.0.113.5", &[&bytes]), "203.0.113.5");
        });
    }
}
