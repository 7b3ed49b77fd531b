//! Where an address is: on this computer, on a network that may connect, or outside.

use std::net::IpAddr;
use std::time::Duration;

use ipnet::IpNet;
use tokio::time::Instant;
use tracing::warn;

use crate::message::Outsider;

/// A laptop may join another network while the server runs, so what was read goes stale.
const FRESH_FOR: Duration = Duration::from_secs(1);
/// No real network is wider. Some VPNs claim the whole internet as theirs.
const WIDEST_PREFIX: u8 = 8;

/// Gives each of this computer's addresses, with the width of its network.
pub type ReadInterfaces = fn() -> Vec<IpNet>;

pub struct Networks {
    /// `server.allow`. Empty means the local ones.
    allow: Vec<IpNet>,
    /// Those that the host has let in besides.
    allowed_by_host: Vec<IpNet>,
    read_interfaces: ReadInterfaces,
    interfaces: Vec<IpNet>,
    read_at: Instant,
    /// The first who was turned away for being outside them.
    pub first_outsider: Option<Outsider>,
    /// Someone has been let in from a device other than this computer.
    pub has_other_device: bool,
}

impl Networks {
    pub fn new(allow: Vec<IpNet>, read_interfaces: ReadInterfaces) -> Self {
        let interfaces = read_interfaces();
        Self {
            allow,
            read_interfaces,
            interfaces,
            read_at: Instant::now(),
            first_outsider: None,
            allowed_by_host: Vec::new(),
            has_other_device: false,
        }
    }

    /// If that lets the first outsider in, the next one is news again.
    pub fn allow_for_host(&mut self, networks: Vec<IpNet>) {
        self.first_outsider.take_if(|outsider| is_in(&networks, outsider.address));
        self.allowed_by_host = networks;
    }

    pub fn note_visit(&mut self, address: IpAddr) {
        if !self.has_other_device && !address.is_loopback() {
            self.has_other_device = !self.is_this_computer(address);
        }
    }

    /// Logs and returns only the first outsider, who may be a friend. The rest may be all the
    /// scanners of the internet.
    pub fn note_outsider(&mut self, address: IpAddr) -> Option<Outsider> {
        if self.first_outsider.is_some() {
            return None;
        }
        let has_list = !self.allow.is_empty();
        let (why, remedy) = if has_list {
            ("is not in server.allow", "add its network there")
        } else {
            ("is not on a local network", "list the networks in server.allow")
        };
        warn!(
            "{address} was turned away, since it {why}. To let it in, {remedy}; \
             or to let everyone in, start dugout with --public"
        );
        self.first_outsider = Some(Outsider { address, has_list });
        self.first_outsider
    }

    pub fn allow(&mut self, address: IpAddr) -> bool {
        if is_in(&self.allowed_by_host, address) {
            return true;
        }
        if !self.allow.is_empty() {
            return is_in(&self.allow, address);
        }
        let is_attached = |own: &IpNet| own.prefix_len() >= WIDEST_PREFIX && own.contains(&address);
        is_private(address)
            || self.is_this_computer(address)
            || self.interfaces().iter().any(is_attached)
    }

    pub fn is_this_computer(&mut self, address: IpAddr) -> bool {
        self.interfaces().iter().any(|own| own.addr() == address)
    }

    fn interfaces(&mut self) -> &[IpNet] {
        if self.read_at.elapsed() >= FRESH_FOR {
            self.interfaces = (self.read_interfaces)();
            self.read_at = Instant::now();
        }
        &self.interfaces
    }
}

fn is_in(networks: &[IpNet], address: IpAddr) -> bool {
    networks.iter().any(|network| network.contains(&address))
}

/// Whether the internet does not route it.
fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => {
            // 100.64.0.0/10 is for carriers' own networks, and Tailscale uses it too.
            let is_shared = matches!(address.octets(), [100, 64..=127, ..]);
            address.is_loopback() || address.is_private() || address.is_link_local() || is_shared
        }
        IpAddr::V6(address) => {
            address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    fn networks(list: &str) -> Vec<IpNet> {
        list.split_whitespace().map(|network| network.parse().unwrap()).collect()
    }

    fn allowed<'a>(networks: &mut Networks, addresses: &'a str) -> Vec<&'a str> {
        addresses.split_whitespace().filter(|one| networks.allow(one.parse().unwrap())).collect()
    }

    #[tokio::test]
    async fn by_default_only_private_and_attached_networks_are_let_in() {
        let interfaces = || networks("203.0.113.7/24 2001:db8:1::5/64 198.51.100.9/0");
        let mut networks = Networks::new(Vec::new(), interfaces);
        let inside = "127.0.0.2 ::1 10.255.255.255 172.16.0.0 172.31.255.255 192.168.0.1 \
                      100.64.0.0 100.127.255.255 169.254.1.1 fc00::1 fdff::1 fe80::1 \
                      203.0.113.200 2001:db8:1::9 198.51.100.9";
        let outside = "11.0.0.0 172.15.255.255 172.32.0.0 192.169.0.1 100.63.255.255 100.128.0.0 \
                       203.0.114.1 198.51.100.10 2001:db8:2::9 fe00::1";
        assert_eq!(allowed(&mut networks, inside), Vec::from_iter(inside.split_whitespace()));
        assert_eq!(allowed(&mut networks, outside), [""; 0]);
    }

    #[tokio::test]
    async fn a_list_of_the_hosts_own_is_all_that_is_let_in() {
        let mut networks = Networks::new(networks("198.51.100.0/24"), Vec::new);
        assert_eq!(allowed(&mut networks, "10.0.0.1 198.51.100.1 127.0.0.1"), ["198.51.100.1"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_change_of_network_is_followed() {
        static HAS_MOVED: AtomicBool = AtomicBool::new(false);
        let interfaces = || {
            let has_moved = HAS_MOVED.load(Ordering::Relaxed);
            networks(if has_moved { "198.51.100.7/24" } else { "203.0.113.7/24" })
        };
        let mut networks = Networks::new(Vec::new(), interfaces);
        assert_eq!(allowed(&mut networks, "203.0.113.1 198.51.100.1"), ["203.0.113.1"]);
        HAS_MOVED.store(true, Ordering::Relaxed);
        tokio::time::sleep(FRESH_FOR).await;
        assert_eq!(allowed(&mut networks, "203.0.113.1 198.51.100.1"), ["198.51.100.1"]);
    }
}
