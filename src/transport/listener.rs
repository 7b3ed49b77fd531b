//! Listening: the accept loop, and what is asked of the operating system for it.
//!
//! - It **owns** one listening socket.
//! - It **hears** new connections from the operating system.
//! - It **sends** each, with its address, to the transport that listens on that port.

use std::io;
use std::io::ErrorKind::{ConnectionAborted, ConnectionReset};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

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
        Ok(Self { listener, address })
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
