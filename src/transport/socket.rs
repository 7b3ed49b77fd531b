//! What the operating system is asked for: a listener, descriptors, addresses and socket options.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::tcp::OwnedReadHalf;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tracing::warn;

/// The default of 128 is too few for a crowd that arrives at once.
const BACKLOG: u32 = 4096;

/// Descriptors kept for the store, the runtime and clients who are being turned away.
const SPARE_DESCRIPTORS: u64 = 64;

/// A peer that has vanished, such as a laptop that slept, is noticed within some four minutes.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new().with_time(Duration::from_secs(60));
const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(20);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this allows a quick restart. On Windows it would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    if address.is_ipv6() && address.ip().is_unspecified() {
        SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub fn tune(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let socket = SockRef::from(stream);
    // Telnet's "synch" marks one byte as urgent. Out of line, it would go missing from the stream.
    socket.set_out_of_band_inline(true)?;
    socket.set_tcp_keepalive(&KEEPALIVE.with_interval(KEEPALIVE_INTERVAL))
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

/// The addresses at which a listener on `bound` can be reached, loopback last.
pub fn join_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let reachable =
        usable.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() || bound.is_ipv6());
    reachable.chain([Ipv4Addr::LOCALHOST.into()]).collect()
}

/// Reads until the kernel says that there is no more.
///
/// Tokio's own reader takes a short read to mean that. But a read also stops short at telnet's
/// urgent byte, and what follows it would then lie unread until the client sent something else.
pub struct Reader(pub OwnedReadHalf);

impl AsyncRead for Reader {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let stream = self.0.as_ref();
        loop {
            ready!(stream.poll_read_ready(cx))?;
            match stream.try_read_buf(buf) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return Poll::Ready(result.map(drop)),
            }
        }
    }
}
