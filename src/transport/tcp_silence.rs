//! Asking Linux how long ago the other end of a TCP connection last sent anything, as `ss -i` does.
//!
//! The socket option that says so cannot be read without `unsafe`. The same figures come in answer
//! to a netlink message, whose layout is in the manual page `sock_diag(7)`.

use std::io::{self, Read};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use socket2::{Domain, Protocol, Socket, Type};

const AF_NETLINK: i32 = 16;
const NETLINK_SOCK_DIAG: i32 = 4;
const SOCK_DIAG_BY_FAMILY: u16 = 20;
const NLM_F_REQUEST: u16 = 1;
const REQUEST_BYTES: u32 = 72;
const IPPROTO_TCP: u8 = 6;
/// The attribute that holds `struct tcp_info`.
const INET_DIAG_INFO: u16 = 2;
/// Where the attributes start in the answer.
const ATTRIBUTES_AT: usize = 88;
/// Where `tcp_info` has the milliseconds since data, and since an acknowledgement, last came.
const LAST_DATA_AT: usize = 52;
const LAST_ACK_AT: usize = 56;

pub fn between(own: SocketAddr, peer: SocketAddr) -> io::Result<Duration> {
    let protocol = Some(Protocol::from(NETLINK_SOCK_DIAG));
    let mut kernel = Socket::new(Domain::from(AF_NETLINK), Type::DGRAM.nonblocking(), protocol)?;
    kernel.send(&request(own, peer))?;
    // The kernel has answered by the time that `send` returns.
    let mut answer = [0; 1024];
    let length = kernel.read(&mut answer)?;
    silence_in(&answer[..length]).ok_or(io::ErrorKind::NotFound.into())
}

fn request(own: SocketAddr, peer: SocketAddr) -> Vec<u8> {
    let (family, interface) = match peer {
        SocketAddr::V4(_) => (Domain::IPV4, 0),
        SocketAddr::V6(peer) => (Domain::IPV6, peer.scope_id()),
    };
    let mut bytes = Vec::new();
    bytes.extend(REQUEST_BYTES.to_ne_bytes());
    bytes.extend(SOCK_DIAG_BY_FAMILY.to_ne_bytes());
    bytes.extend(NLM_F_REQUEST.to_ne_bytes());
    // No sequence number, and no sender.
    bytes.extend([0; 8]);
    bytes.extend([i32::from(family) as u8, IPPROTO_TCP, 1 << (INET_DIAG_INFO - 1), 0]);
    // In any state.
    bytes.extend([0xff; 4]);
    bytes.extend(own.port().to_be_bytes());
    bytes.extend(peer.port().to_be_bytes());
    for address in [own.ip(), peer.ip()] {
        match address {
            IpAddr::V4(ip) => bytes.extend(ip.octets().into_iter().chain([0; 12])),
            IpAddr::V6(ip) => bytes.extend(ip.octets()),
        }
    }
    bytes.extend(interface.to_ne_bytes());
    // With any cookie.
    bytes.extend([0xff; 8]);
    bytes
}

fn silence_in(answer: &[u8]) -> Option<Duration> {
    let mut attributes = answer.get(ATTRIBUTES_AT..)?;
    loop {
        let (&[a, b, c, d], value) = attributes.split_first_chunk()?;
        if u16::from_ne_bytes([c, d]) == INET_DIAG_INFO {
            let millis = |at: usize| Some(u32::from_ne_bytes(*value.get(at..)?.first_chunk()?));
            let least = millis(LAST_DATA_AT)?.min(millis(LAST_ACK_AT)?);
            return Some(Duration::from_millis(least.into()));
        }
        let length = usize::from(u16::from_ne_bytes([a, b]));
        attributes = attributes.get(length.max(4).next_multiple_of(4)..)?;
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::{TcpListener, TcpStream};
    use std::thread::sleep;
    use std::time::Instant;

    use super::*;

    #[test]
    fn it_is_the_time_since_the_client_last_sent_anything() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (mut server, peer) = listener.accept().unwrap();
        let own = server.local_addr().unwrap();
        sleep(Duration::from_millis(200));
        assert!(between(own, peer).unwrap() >= Duration::from_millis(180));

        let sent = Instant::now();
        client.write_all(b"x").unwrap();
        server.read_exact(&mut [0]).unwrap();
        // The kernel counts in ticks of 10 ms at most.
        assert!(between(own, peer).unwrap() <= sent.elapsed() + Duration::from_millis(20));
    }
}
