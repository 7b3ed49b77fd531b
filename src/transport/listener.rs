//! Listening: the accept loop, and what is asked of the operating system for it.
//!
//! - It **owns** one listening socket.
//! - It **hears** new connections from the operating system.
//! - It **sends** each, with its address, to the transport that listens on that port.

use std::io;
use std::io::ErrorKind::{ConnectionAborted, ConnectionReset};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use if_addrs::{IfAddr, Interface};
use ipnet::IpNet;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tracing::{debug, warn};

use super::FloodGate;
use super::socket::{self, Socket};

/// Accepting fails mostly for want of descriptors, and only time gives those back.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// The default of 128 is too few for a crowd that arrives at once.
const BACKLOG: u32 = 4096;

/// Descriptors kept for the store, the runtime and clients who are being refused.
const SPARE_DESCRIPTORS: u64 = 64;

const MOST_VISITORS: u64 = 2048;

/// A port that is listening.
pub struct Port {
    pub listener: TcpListener,
    /// With the real port, if 0 was asked for.
    pub address: SocketAddr,
    /// Where others can reach it, the likeliest first.
    pub join: Vec<SocketAddr>,
}

impl Port {
    pub fn open(wanted: SocketAddr) -> io::Result<Self> {
        let socket = if wanted.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Unix this allows a quick restart. On Windows it would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        if wanted.is_ipv6() && wanted.ip().is_unspecified() {
            SockRef::from(&socket).set_only_v6(false)?;
        }
        socket.bind(wanted)?;
        let listener = socket.listen(BACKLOG)?;
        let address = listener.local_addr()?;
        let with_port = |ip| SocketAddr::new(ip, address.port());
        let join = join_addresses(address.ip()).into_iter().map(with_port).collect();
        Ok(Self { listener, address, join })
    }
}

/// Hands each client to `serve` with its address, until this future is dropped.
pub async fn accept(
    listener: TcpListener,
    gate: &FloodGate,
    mut serve: impl FnMut(Socket, IpAddr),
) {
    let mut failing = false;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                failing = false;
                if let Err(error) = tune(&stream) {
                    debug!(%error, "a socket option was refused");
                }
                match socket::prepare(stream) {
                    Ok(socket) => serve(socket, peer.ip().to_canonical()),
                    Err(error) => debug!(%error, "a new socket cannot be used"),
                }
                // A crowd comes in one at a time, with everyone's moves in between.
                gate.slot().await;
            }
            // That one client gave up while it waited, which Windows reports as a reset. The next
            // need not suffer for it.
            Err(error) if matches!(error.kind(), ConnectionAborted | ConnectionReset) => {}
            Err(error) => {
                if !failing {
                    warn!(%error, "cannot accept connections; trying again");
                }
                failing = true;
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

fn tune(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    socket::keep_alive(stream, socket::KEEPALIVE)
}

/// Raises the descriptor limit as far as allowed, and returns how many of `wanted` will fit.
pub fn connection_cap(wanted: usize) -> usize {
    let Ok(descriptors) = rlimit::increase_nofile_limit(u64::MAX) else {
        return wanted;
    };
    let usable = descriptors - SPARE_DESCRIPTORS.min(descriptors / 2);
    let cap = wanted.min(usable.try_into().unwrap_or(usize::MAX));
    if cap < wanted {
        warn!(descriptors, "the descriptor limit lowers limits.connections from {wanted} to {cap}");
    }
    cap
}

/// How many plain HTTP connections may be open. A browser opens six, and a class has one address.
pub fn visitor_cap() -> usize {
    // They last for seconds, so they borrow descriptors that players may never need.
    let descriptors = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    (descriptors / 4).clamp(1, MOST_VISITORS) as usize
}

/// Each of this computer's addresses, with the width of its network.
pub fn interfaces() -> Vec<IpNet> {
    let network = |interface: Interface| match interface.addr {
        IfAddr::V4(own) => IpNet::new(own.ip.into(), own.prefixlen).ok(),
        IfAddr::V6(own) => IpNet::new(own.ip.into(), own.prefixlen).ok(),
    };
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(network).collect()
}

/// The addresses at which a listener on `bound` can be reached, loopback last.
fn join_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let mut reachable = Vec::from_iter(usable.filter(|one| one.ip().is_ipv4() || bound.is_ipv6()));
    reachable.sort_by_key(|interface| {
        unlikeliness(interface.is_oper_up(), &interface.name, interface.ip())
    });
    reachable.iter().map(Interface::ip).chain([Ipv4Addr::LOCALHOST.into()]).collect()
}

/// The QR code has room for one address, and a laptop has several that lead nowhere: those of
/// containers, virtual machines and VPNs.
fn unlikeliness(is_up: bool, name: &str, ip: IpAddr) -> impl Ord + use<> {
    const VIRTUAL: [&str; 11] =
        ["docker", "br-", "bridge", "veth", "vir", "vm", "vbox", "tun", "utun", "wg", "tailscale"];
    let is_virtual = VIRTUAL.iter().any(|start| name.to_ascii_lowercase().starts_with(start));
    (!is_up, is_virtual, ip.is_ipv6())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_real_network_comes_before_virtual_ones() {
        let mut interfaces = [
            (false, "Ethernet", "192.168.1.5"),
            (true, "vEthernet (WSL)", "172.20.0.1"),
            (true, "docker0", "172.17.0.1"),
            (true, "wlan0", "2001:db8::5"),
            (true, "Wi-Fi", "10.1.2.3"),
        ];
        interfaces.sort_by_key(|&(is_up, name, ip)| unlikeliness(is_up, name, ip.parse().unwrap()));
        let names = interfaces.map(|(_, name, _)| name);
        assert_eq!(names, ["Wi-Fi", "wlan0", "vEthernet (WSL)", "docker0", "Ethernet"]);
    }
}
