//! What the operating system says of this computer's networks.

use std::io;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};

use if_addrs::{IfAddr, Interface};
use ipnet::IpNet;

use crate::model::OwnAddress;

/// An address on the internet that belongs to nobody. Nothing is ever sent to it.
const FAR_AWAY: Ipv4Addr = Ipv4Addr::new(192, 88, 99, 1);

/// Each of this computer's addresses, with the width of its network.
pub fn interfaces() -> Vec<IpNet> {
    let network = |interface: Interface| match interface.addr {
        IfAddr::V4(own) => IpNet::new(own.ip.into(), own.prefixlen).ok(),
        IfAddr::V6(own) => IpNet::new(own.ip.into(), own.prefixlen).ok(),
    };
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(network).collect()
}

/// Those at which another device might reach this computer, the likeliest first.
pub fn own_addresses() -> Vec<OwnAddress> {
    let routed = default_route().ok();
    let mut all = if_addrs::get_if_addrs().unwrap_or_default();
    all.retain(|one| !one.is_loopback() && !one.is_link_local());
    all.sort_by_key(|one| unlikeliness(one.is_oper_up(), &one.name, one.ip(), routed));
    all.into_iter().map(|one| OwnAddress { address: one.ip(), interface: one.name }).collect()
}

/// Our address on the way to the internet. Connecting a UDP socket only asks which that is.
fn default_route() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect((FAR_AWAY, 9))?;
    Ok(socket.local_addr()?.ip())
}

/// A laptop has several addresses that lead nowhere: those of containers, virtual machines and
/// VPNs. Their names matter only on a network with no default route.
fn unlikeliness(is_up: bool, name: &str, ip: IpAddr, routed: Option<IpAddr>) -> impl Ord + use<> {
    const VIRTUAL: [&str; 11] =
        ["docker", "br-", "bridge", "veth", "vir", "vm", "vbox", "tun", "utun", "wg", "tailscale"];
    let is_virtual = VIRTUAL.iter().any(|start| name.to_ascii_lowercase().starts_with(start));
    (Some(ip) != routed, !is_up, is_virtual, ip.is_ipv6())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_order(routed: &str) -> [&'static str; 6] {
        let mut interfaces = [
            (false, "Ethernet", "192.168.1.5"),
            (true, "vEthernet (WSL)", "172.20.0.1"),
            (true, "docker0", "172.17.0.1"),
            (true, "wlan0", "2001:db8::5"),
            (true, "Ethernet 2", "192.168.56.1"),
            (true, "Wi-Fi", "10.1.2.3"),
        ];
        interfaces.sort_by_key(|&(is_up, name, ip)| {
            unlikeliness(is_up, name, ip.parse().unwrap(), routed.parse().ok())
        });
        interfaces.map(|(_, name, _)| name)
    }

    #[test]
    fn the_default_route_comes_first_and_then_real_networks() {
        let rest = ["wlan0", "vEthernet (WSL)", "docker0", "Ethernet"];
        assert_eq!(in_order("10.1.2.3")[..], [&["Wi-Fi", "Ethernet 2"], &rest[..]].concat());
        assert_eq!(in_order("none")[..], [&["Ethernet 2", "Wi-Fi"], &rest[..]].concat());
    }
}
