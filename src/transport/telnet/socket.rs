//! Reading a TCP socket without losing what follows telnet's urgent byte.
//!
//! Tokio takes a short read to mean that the socket is empty, which saves a second read for every
//! line. But a read also stops short at an urgent byte, and what follows it would then lie unread
//! until the client sent something else. Linux can say when such a byte is waiting, so there only
//! that case costs more. Elsewhere every line takes the second read.

use std::io;

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;

pub fn prepare(stream: TcpStream) -> io::Result<impl AsyncRead + AsyncWrite + Unpin> {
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

    use tokio::io::unix::AsyncFd;
    use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};

    /// Tokio's own socket cannot ask epoll for [`Interest::PRIORITY`], which is the urgent byte.
    pub struct Socket(AsyncFd<TcpStream>);

    pub fn wrap(stream: tokio::net::TcpStream) -> io::Result<Socket> {
        let interest = Interest::READABLE | Interest::WRITABLE | Interest::PRIORITY;
        #[expect(
            deprecated,
            reason = "it is unsound for a type that does not own its descriptor, and a TcpStream does"
        )]
        AsyncFd::with_interest(stream.into_std()?, interest).map(Socket)
    }

    impl AsyncRead for Socket {
        fn poll_read(
            self: Pin<&mut Self>,
            cx: &mut Context<'_>,
            buf: &mut ReadBuf<'_>,
        ) -> Poll<io::Result<()>> {
            loop {
                let mut readable = ready!(self.0.poll_read_ready(cx))?;
                let space = buf.initialize_unfilled();
                // This reads only once an urgent byte (or the end of the stream) has been reported,
                // and goes on doing so until nothing is left.
                let count = match self.0.try_io(Interest::PRIORITY, |mut socket| socket.read(space))
                {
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
                return Poll::Ready(count.map(|count| buf.advance(count)));
            }
        }
    }

    impl AsyncWrite for Socket {
        fn poll_write(
            self: Pin<&mut Self>,
            cx: &mut Context<'_>,
            bytes: &[u8],
        ) -> Poll<io::Result<usize>> {
            loop {
                let mut writable = ready!(self.0.poll_write_ready(cx))?;
                if let Ok(written) = writable.try_io(|socket| socket.get_ref().write(bytes)) {
                    return Poll::Ready(written);
                }
            }
        }

        fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
            Poll::Ready(Ok(()))
        }

        fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
            Poll::Ready(self.0.get_ref().shutdown(Shutdown::Write))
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

    pub fn wrap(stream: TcpStream) -> io::Result<Join<Reader, OwnedWriteHalf>> {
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
}
