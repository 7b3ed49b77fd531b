//! The ways in, and which of this computer's addresses to give out for them.

use std::fmt::Display;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use serde::{Deserialize, Serialize};

use super::Code;

/// One of this computer's addresses on a network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnAddress {
    pub address: IpAddr,
    /// As the system names it, such as `wlan0` or `Wi-Fi`.
    pub interface: String,
}

/// The lobby keeps this up to date. Start-up's directions and the pages follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct WaysIn {
    /// Where each listens. `None` is one that is off.
    pub telnet: SocketAddr,
    pub web: Option<SocketAddr>,
    pub ssh: Option<SocketAddr>,
    /// `web.link`.
    pub public_link: Option<String>,
    /// The likeliest first.
    pub own_addresses: Vec<OwnAddress>,
    /// The one that the host prefers. It may not be among them now.
    pub chosen: Option<OwnAddress>,
    /// Opens the panel for whoever starts dugout. It works once, and is then replaced.
    pub own_invitation: Code,
}

impl WaysIn {
    /// Where others can reach a port, the likeliest first and loopback last.
    pub fn reach(&self, port: SocketAddr) -> Vec<SocketAddr> {
        if !port.ip().is_unspecified() {
            return vec![port];
        }
        let addresses = self.addresses_of(port).into_iter().map(|own| own.address);
        let addresses = addresses.chain([Ipv4Addr::LOCALHOST.into()]);
        addresses.map(|address| SocketAddr::new(address, port.port())).collect()
    }

    /// The link to share. `None` if the pages are off.
    pub fn link(&self) -> Option<String> {
        let likeliest = self.reach(self.web?).first().map(http_link);
        self.public_link.clone().or(likeliest)
    }

    /// The address that is given out.
    pub fn address(&self) -> IpAddr {
        self.reach(self.web.unwrap_or(self.telnet))[0].ip()
    }

    /// Whether no other device can use the link.
    pub fn is_local_only(&self) -> bool {
        self.public_link.is_none() && self.address().is_loopback()
    }

    /// What the host can choose from, with the one in use first.
    pub fn choices(&self) -> Vec<OwnAddress> {
        let port = self.web.unwrap_or(self.telnet);
        if self.public_link.is_some() || !port.ip().is_unspecified() {
            return Vec::new();
        }
        self.addresses_of(port)
    }

    /// A router may give out another address next week, so the host's choice follows its interface.
    fn addresses_of(&self, port: SocketAddr) -> Vec<OwnAddress> {
        let mut usable = self.own_addresses.clone();
        usable.retain(|own| own.address.is_ipv4() || port.is_ipv6());
        if let Some(chosen) = &self.chosen {
            usable.sort_by_key(|own| (own != chosen, own.interface != chosen.interface));
        }
        usable
    }
}

pub fn http_link(address: impl Display) -> String {
    format!("http://{address}/")
}

#[cfg(test)]
impl WaysIn {
    /// A laptop that listens on every interface. `addresses` is as `wlan0=10.0.0.1 eth0=10.0.1.1`.
    pub fn of_laptop(addresses: &str) -> Self {
        let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
        Self {
            telnet: everywhere(2323),
            web: Some(everywhere(8023)),
            ssh: None,
            public_link: None,
            own_addresses: addresses.split_whitespace().map(OwnAddress::parse).collect(),
            chosen: None,
            own_invitation: Code::parse("0PEN5-E5AME").unwrap(),
        }
    }
}

#[cfg(test)]
impl OwnAddress {
    pub fn parse(text: &str) -> Self {
        let (interface, address) = text.split_once('=').unwrap();
        Self { address: address.parse().unwrap(), interface: interface.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_is_the_hosts_choice_or_its_interface_or_else_the_likeliest() {
        for (addresses, link) in [
            ("vpn=10.8.0.2 wlan0=192.168.0.7 wlan0=192.168.0.12", "http://192.168.0.12:8023/"),
            ("vpn=10.8.0.2 wlan0=192.168.5.9", "http://192.168.5.9:8023/"),
            ("eth0=10.1.1.1 vpn=10.8.0.2", "http://10.1.1.1:8023/"),
            ("wlan0=2001:db8::1 vpn=10.8.0.2", "http://10.8.0.2:8023/"),
            ("", "http://127.0.0.1:8023/"),
        ] {
            let chosen = Some(OwnAddress::parse("wlan0=192.168.0.12"));
            let ways = WaysIn { chosen, ..WaysIn::of_laptop(addresses) };
            assert_eq!(ways.link().unwrap(), link, "{addresses}");
        }
    }

    #[test]
    fn a_link_or_an_address_from_the_settings_leaves_nothing_to_choose() {
        let laptop = WaysIn::of_laptop("wlan0=192.168.0.12");
        let public = WaysIn { public_link: Some("https://a.example/".into()), ..laptop.clone() };
        let bound = WaysIn { web: "10.0.0.1:80".parse().ok(), ..laptop.clone() };
        assert_eq!(public.link().unwrap(), "https://a.example/");
        assert_eq!(bound.link().unwrap(), "http://10.0.0.1:80/");
        assert_eq!([public, bound, laptop].map(|ways| ways.choices().len()), [0, 0, 1]);
    }
}
