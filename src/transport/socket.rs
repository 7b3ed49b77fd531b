//! A client's TCP socket: reading it without losing what follows telnet's urgent byte, and on
//! Linux giving up in time on a client that has vanished.
//!
//! Tokio takes a short read to mean that the socket is empty, which saves a second read for every
//! line. But a read also stops short at an urgent byte, and what follows it would then lie unread
//! until the client sent something else. Linux can say when such a byte is waiting, so there only
//! that case costs more. Elsewhere every line takes the second read.

use std::io;

use socket2::SockRef;
use tokio::net::TcpStream;

pub use platform::Socket;

pub fn prepare(stream: TcpStream) -> io::Result<Socket> {
    // Out of line, the urgent byte would go missing from the stream.
    SockRef::from(&stream).set_out_of_band_inline(true)?;
    platform::wrap(stream)
}

#[cfg(target_os = "linux")]
mod platform {
    use std::io::{self, ErrorKind, Read, Write};
    use std::net::{Shutdown, TcpStream};
    use std::pin::Pin;
    use std::task::{Context, Poll, ready};
    use std::time::Duration;

    use socket2::SockRef;
    use tokio::io::unix::AsyncFd;
    use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};

    /// Keepalive is silent while output is unacknowledged, and Linux then tries for a quarter of an
    /// hour. This cuts that short. It may start just before keepalive would have given up, so it is
    /// half of the four minutes.
    const GIVE_UP_AFTER: Duration = Duration::from_secs(120);
    /// That limit would also drop a client that is there but paused, once its window is full. So it
    /// is lifted when this much has been sent since the client last sent anything.
    const SMALLEST_WINDOW: usize = 32 * 1024;

    /// Tokio's own socket cannot ask epoll for [`Interest::PRIORITY`], which is the urgent byte.
    pub struct Socket {
        fd: AsyncFd<TcpStream>,
        sent_since_heard: usize,
    }

    impl Socket {
        fn note_traffic(&mut self, sent_since_heard: usize) {
            let limit = |sent| (sent < SMALLEST_WINDOW).then_some(GIVE_UP_AFTER);
            if limit(sent_since_heard) != limit(self.sent_since_heard) {
                let _ = SockRef::from(&self.fd).set_tcp_user_timeout(limit(sent_since_heard));
            }
            self.sent_since_heard = sent_since_heard;
        }
    }

    pub fn wrap(stream: tokio::net::TcpStream) -> io::Result<Socket> {
        // Some kernels that stand in for Linux lack this, and play need not.
        let _ = SockRef::from(&stream).set_tcp_user_timeout(Some(GIVE_UP_AFTER));
        let interest = Interest::READABLE | Interest::WRITABLE | Interest::PRIORITY;
        #[expect(
            deprecated,
            reason = "it is unsound for a type that does not own its descriptor, and a TcpStream does"
        )]
        let fd = AsyncFd::with_interest(stream.into_std()?, interest)?;
        Ok(Socket { fd, sent_since_heard: 0 })
    }

    impl AsyncRead for Socket {
        fn poll_read(
            mut self: Pin<&mut Self>,
            cx: &mut Context<'_>,
            buf: &mut ReadBuf<'_>,
        ) -> Poll<io::Result<()>> {
            loop {
                let mut readable = ready!(self.fd.poll_read_ready(cx))?;
                let space = buf.initialize_unfilled();
                // This reads only once an urgent byte (or the end of the stream) has been reported,
                // and goes on doing so until nothing is left.
                let count =
                    match self.fd.try_io(Interest::PRIORITY, |mut socket| socket.read(space)) {
                        Err(error) if error.kind() == ErrorKind::WouldBlock => {
                            let Ok(count) = readable.try_io(|socket| socket.get_ref().read(space))
                            else {
                                continue;
                            };
                            // If an urgent byte has come since, epoll has yet to report it, and will.
                            if count.as_ref().is_ok_and(|count| (1..space.len()).contains(count)) {
                                readable.clear_ready();
                            }
                            count
                        }
                        urgent => urgent,
                    };
                self.note_traffic(0);
                return Poll::Ready(count.map(|count| buf.advance(count)));
            }
        }
    }

    impl AsyncWrite for Socket {
        fn poll_write(
            mut self: Pin<&mut Self>,
            cx: &mut Context<'_>,
            bytes: &[u8],
        ) -> Poll<io::Result<usize>> {
            loop {
                let mut writable = ready!(self.fd.poll_write_ready(cx))?;
                if let Ok(written) = writable.try_io(|socket| socket.get_ref().write(bytes)) {
                    let sent =
                        self.sent_since_heard.saturating_add(*written.as_ref().unwrap_or(&0));
                    self.note_traffic(sent);
                    return Poll::Ready(written);
                }
            }
        }

        fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
            Poll::Ready(Ok(()))
        }

        fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
            Poll::Ready(self.fd.get_ref().shutdown(Shutdown::Write))
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use std::io;
    use std::pin::Pin;
    use std::task::{Context, Poll, ready};

    use tokio::io::{AsyncRead, Join, ReadBuf};
    use tokio::net::TcpStream;
    use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

    /// Reads until the kernel says that there is no more.
    pub struct Reader(OwnedReadHalf);

    pub type Socket = Join<Reader, OwnedWriteHalf>;

    pub fn wrap(stream: TcpStream) -> io::Result<Socket> {
        let (reader, writer) = stream.into_split();
        Ok(tokio::io::join(Reader(reader), writer))
    }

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
        client.write_all(b"\n").unwrap();
        socket.read_u8().await.unwrap();
        assert_eq!(limit(), Some(120));
    }
}
