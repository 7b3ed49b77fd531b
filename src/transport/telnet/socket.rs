//! A TCP socket that does not lose its place at telnet's urgent byte.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use socket2::SockRef;
use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

pub fn prepare(stream: TcpStream) -> io::Result<tokio::io::Join<Reader, OwnedWriteHalf>> {
    // Telnet's "synch" marks one byte as urgent. Out of line, it would go missing from the stream.
    SockRef::from(&stream).set_out_of_band_inline(true)?;
    let (reader, writer) = stream.into_split();
    Ok(tokio::io::join(Reader(reader), writer))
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
