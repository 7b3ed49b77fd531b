//! A network that can go out. Nothing closes then: bytes wait, and nothing is acknowledged.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, DuplexStream, ReadBuf};
use tokio::time::Instant;

use crate::transport::{ClientStream, Link};

/// One client's way to the server.
#[derive(Default)]
pub struct Wifi(Mutex<State>);

#[derive(Default)]
struct State {
    out_since: Option<Instant>,
    reader: Option<Waker>,
}

impl Wifi {
    pub fn set_out(&self, is_out: bool) {
        let mut state = self.0.lock().unwrap();
        state.out_since = is_out.then(|| state.out_since.unwrap_or_else(Instant::now));
        if let Some(reader) = state.reader.take() {
            reader.wake();
        }
    }

    pub fn is_out(&self) -> bool {
        self.0.lock().unwrap().out_since.is_some()
    }
}

impl Link for Wifi {
    fn set_watched(&self, _: bool) {}

    fn silence(&self) -> Option<Duration> {
        Some(self.0.lock().unwrap().out_since.map_or(Duration::ZERO, |since| since.elapsed()))
    }
}

/// The server's end of a pipe that goes over that.
pub struct OverWifi(pub DuplexStream, pub Arc<Wifi>);

impl ClientStream for OverWifi {
    fn link(&self) -> Option<Arc<dyn Link>> {
        Some(self.1.clone())
    }
}

impl ClientStream for DuplexStream {
    fn link(&self) -> Option<Arc<dyn Link>> {
        None
    }
}

impl AsyncRead for OverWifi {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.1.is_out() {
            self.1.0.lock().unwrap().reader = Some(cx.waker().clone());
            return Poll::Pending;
        }
        Pin::new(&mut self.0).poll_read(cx, buffer)
    }
}

/// The pipe stands for the kernel's buffer. The client does not read from it during an outage.
impl AsyncWrite for OverWifi {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(cx, bytes)
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(cx)
    }
}
