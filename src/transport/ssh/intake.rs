//! The socket as russh sees it, with a bound on what one client can make it hold or do at once.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// The largest packet that RFC 4253 obliges us to take. russh would take 256 KiB, and keep the room.
const PACKET_BYTES: usize = 35_000;
/// After this much, the rest waits for the connection's next slot.
const BYTES_PER_SLOT: usize = 8 * 1024;

/// Bounds the reading of `stream`, and leaves its writing as it is.
pub fn bounded(stream: impl AsyncRead + AsyncWrite) -> impl AsyncRead + AsyncWrite + Unpin {
    let (stream, writer) = tokio::io::split(stream);
    tokio::io::join(Intake { stream, read_this_slot: 0 }, writer)
}

struct Intake<S> {
    stream: S,
    read_this_slot: usize,
}

impl<S: AsyncRead + Unpin> AsyncRead for Intake<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        // A packet's length may be encrypted, but russh asks for exactly the rest of each one.
        let wanted = buf.remaining();
        if wanted > PACKET_BYTES {
            return Poll::Ready(Err(io::Error::other("a packet is too large")));
        }
        let read = if self.read_this_slot < BYTES_PER_SLOT {
            Pin::new(&mut self.stream).poll_read(cx, buf)
        } else {
            cx.waker().wake_by_ref();
            Poll::Pending
        };
        self.read_this_slot = match read {
            Poll::Ready(_) => self.read_this_slot + wanted - buf.remaining(),
            Poll::Pending => 0,
        };
        read
    }
}
