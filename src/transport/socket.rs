//! A client's TCP socket: reading it without losing what follows telnet's urgent byte, and
//! noticing in time that the client has vanished.

use std::io::{self, ErrorKind};
use std::net::Shutdown;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use super::{ClientStream, Link};

/// The silence before the first keepalive probe, and between the next. A quiet peer that has
/// vanished, such as a laptop that slept, is noticed within some four minutes.
pub const KEEPALIVE: [Duration; 2] = [Duration::from_secs(60), Duration::from_secs(20)];
/// Windows and macOS drop a link after eight to ten of these in vain. That is how an outage shows
/// there, since they cannot be asked about silence.
const KEEPALIVE_WHILE_WATCHED: [Duration; 2] = [Duration::from_secs(1); 2];
/// On Linux an entrant's terminal outlasts a long outage, so that nobody has to find their code.
const GIVE_UP_WHILE_WATCHED: Duration = Duration::from_mins(15);
/// Linux sends no keepalive probes while output is unacknowledged, and retransmits for 15 minutes
/// instead. This limit cuts that short. It may start just as keepalive was about to give up, so it
/// is half of the four minutes within which a dead client must be noticed.
const GIVE_UP_AFTER: Duration = Duration::from_secs(120);
/// That limit would also drop a client that is there but paused, once its window is full. So it
/// is lifted when this much has been sent since the client last sent anything.
const SMALLEST_WINDOW: usize = 32 * 1024;

pub struct Socket {
    link: Arc<TcpLink>,
}

/// It is shared, since HTTP and SSH each keep the [`Socket`] to themselves.
struct TcpLink {
    stream: TcpStream,
    is_watched: AtomicBool,
    sent_since_heard: AtomicUsize,
}

pub fn prepare(stream: TcpStream) -> io::Result<Socket> {
    // Without this, the kernel takes telnet's urgent byte out of the stream.
    SockRef::from(&stream).set_out_of_band_inline(true)?;
    give_up_after(&stream, Some(GIVE_UP_AFTER));
    let link = TcpLink { stream, is_watched: false.into(), sent_since_heard: 0.into() };
    Ok(Socket { link: Arc::new(link) })
}

pub fn keep_alive(stream: &TcpStream, [first, next]: [Duration; 2]) -> io::Result<()> {
    SockRef::from(stream)
        .set_tcp_keepalive(&TcpKeepalive::new().with_time(first).with_interval(next))
}

#[cfg(target_os = "linux")]
fn give_up_after(stream: &TcpStream, limit: Option<Duration>) {
    // Some emulations of Linux lack this option. The game works without it.
    let _ = SockRef::from(stream).set_tcp_user_timeout(limit);
}

#[cfg(not(target_os = "linux"))]
fn give_up_after(_: &TcpStream, _: Option<Duration>) {}

impl Link for TcpLink {
    fn set_watched(&self, is_watched: bool) {
        self.is_watched.store(is_watched, Ordering::Relaxed);
        let keepalive = if is_watched { KEEPALIVE_WHILE_WATCHED } else { KEEPALIVE };
        // This fails only if the client has gone already.
        let _ = keep_alive(&self.stream, keepalive);
        give_up_after(&self.stream, self.time_limit());
    }

    #[cfg(target_os = "linux")]
    fn silence(&self) -> Option<Duration> {
        super::tcp_silence::between(self.stream.local_addr().ok()?, self.stream.peer_addr().ok()?)
            .ok()
    }

    #[cfg(not(target_os = "linux"))]
    fn silence(&self) -> Option<Duration> {
        None
    }
}

impl ClientStream for Socket {
    fn link(&self) -> Option<Arc<dyn Link>> {
        Some(self.link.clone())
    }
}

impl TcpLink {
    /// How long output may now go unacknowledged.
    fn time_limit(&self) -> Option<Duration> {
        if self.is_watched.load(Ordering::Relaxed) {
            return Some(GIVE_UP_WHILE_WATCHED);
        }
        (self.sent_since_heard.load(Ordering::Relaxed) < SMALLEST_WINDOW).then_some(GIVE_UP_AFTER)
    }

    fn note_traffic(&self, sent_since_heard: usize) {
        let before = self.time_limit();
        self.sent_since_heard.store(sent_since_heard, Ordering::Relaxed);
        let limit = self.time_limit();
        if limit != before {
            give_up_after(&self.stream, limit);
        }
    }
}

/// Tokio's own reading takes a short read to mean that the socket is empty. But a read also stops
/// short at an urgent byte, and what follows it would lie unread until the client sent more. So
/// this reads until the kernel says that there is nothing left.
impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        loop {
            ready!(self.link.stream.poll_read_ready(cx))?;
            match self.link.stream.try_read_buf(buf) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                result => {
                    self.link.note_traffic(0);
                    return Poll::Ready(result.map(drop));
                }
            }
        }
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = loop {
            ready!(self.link.stream.poll_write_ready(cx))?;
            match self.link.stream.try_write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                result => break result?,
            }
        };
        let sent = self.link.sent_since_heard.load(Ordering::Relaxed).saturating_add(written);
        self.link.note_traffic(sent);
        Poll::Ready(Ok(written))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(SockRef::from(&self.link.stream).shutdown(Shutdown::Write))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::time::Duration;

    use tokio::io::AsyncReadExt;
    use tokio::net::TcpListener;
    use tokio::time::timeout;

    use super::*;

    /// All three parts are sent before the runtime looks at the socket, so one report from the
    /// kernel covers them, and nothing later can wake a reader that stopped at the urgent byte.
    #[tokio::test]
    async fn what_follows_an_urgent_byte_is_read_whatever_came_before_it() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        client.set_nodelay(true).unwrap();
        let mut socket = prepare(listener.accept().await.unwrap().0).unwrap();
        for before in [&b"wh"[..], b"who\r\n", b"", b"\xff\xf4", &[b'x'; 64], &[b'x'; 3000]] {
            client.write_all(before).unwrap();
            SockRef::from(&client).send_out_of_band(b"\xff").unwrap();
            client.write_all(b"\xf2who\n").unwrap();
            let (expected, mut received) = ([before, b"\xff\xf2who\n"].concat(), Vec::<u8>::new());
            while received.len() < expected.len() {
                let mut space = [0; 64];
                let read = timeout(Duration::from_secs(30), socket.read(&mut space));
                let count = read.await.expect("input is stranded").unwrap();
                received.extend(&space[..count]);
            }
            assert_eq!(received, expected);
        }
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn unacknowledged_output_has_a_time_limit_except_while_the_window_may_be_full() {
        use tokio::io::AsyncWriteExt;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let stream = listener.accept().await.unwrap().0;
        let (same, mut socket) =
            (SockRef::from(&stream).try_clone().unwrap(), prepare(stream).unwrap());
        let limit = || same.tcp_user_timeout().unwrap().map(|limit| limit.as_secs());
        socket.write_all(b"[Ann to you] hello").await.unwrap();
        assert_eq!(limit(), Some(120));
        socket.write_all(&[b'x'; 40_000]).await.unwrap();
        assert_eq!(limit(), None);
        socket.link.set_watched(true);
        assert_eq!(limit(), Some(15 * 60));
        socket.link.set_watched(false);
        assert_eq!(limit(), None);
        client.write_all(b"\n").unwrap();
        socket.read_u8().await.unwrap();
        assert_eq!(limit(), Some(120));
    }
}
