//! A [`Wire`] over a stream of bytes, for the transports that have one.
//!
//! The reading, the writing and the flood limit are here. What the bytes mean is up to a
//! [`Protocol`], which has no I/O.

use std::future::poll_fn;
use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::task::yield_now;
use tokio::time::{Instant, Sleep, sleep_until};

use super::{FloodGate, Wire};
use crate::session::{CurrentGame, Frontend, SessionState};

/// The most that is read at once.
pub const READ_BYTES: usize = 1024;

/// What stands between a stream's bytes and a frontend.
pub trait Protocol {
    type Frontend: Frontend;

    fn frontend(&mut self) -> &mut Self::Frontend;

    /// Reading stops while this is false, which bounds what a client can make us hold.
    fn wants_bytes(&self) -> bool;

    /// Takes what the client has sent, which is empty at the end of the stream. An error drops
    /// the connection.
    fn receive(&mut self, bytes: &[u8], game: Option<&CurrentGame>) -> io::Result<()>;

    /// Adds all that the frontend has to show to the unsent bytes.
    fn draw(&mut self, state: SessionState);

    /// These two are as in [`Wire`].
    fn ask_for_answer(&mut self) {}

    fn last_answer(&self) -> Option<Instant> {
        None
    }

    /// Adds the bytes that end the stream, if the protocol has any.
    fn finish(&mut self) {}

    /// The wire drains these as it writes them.
    fn unsent(&mut self) -> &mut Vec<u8>;
}

/// One client's stream, and the protocol that is spoken over it.
pub struct StreamWire<S, P> {
    stream: S,
    pub protocol: P,
    gate: FloodGate,
    /// `Some` while the gate is holding this client back.
    held_back: Option<Pin<Box<Sleep>>>,
    backlog: usize,
}

impl<S: AsyncRead + AsyncWrite + Unpin, P: Protocol> StreamWire<S, P> {
    pub fn new(stream: S, protocol: P, gate: FloodGate) -> Self {
        Self { stream, protocol, gate, held_back: None, backlog: 0 }
    }

    pub async fn send_last(&mut self, state: SessionState<'_>) -> io::Result<()> {
        self.protocol.draw(state);
        self.protocol.finish();
        self.stream.write_all(self.protocol.unsent()).await
    }

    /// Writes as much as the stream will take now. If that is not all, the task is woken later.
    fn write_some(&mut self, cx: &mut Context<'_>) -> io::Result<()> {
        let unsent = self.protocol.unsent();
        while !unsent.is_empty() {
            match Pin::new(&mut self.stream).poll_write(cx, unsent)? {
                Poll::Pending => break,
                Poll::Ready(0) => return Err(io::ErrorKind::WriteZero.into()),
                // An idle connection keeps no buffer.
                Poll::Ready(count) if count == unsent.len() => *unsent = Vec::new(),
                Poll::Ready(count) => drop(unsent.drain(..count)),
            }
        }
        self.backlog = unsent.len();
        Ok(())
    }

    /// Gives how many bytes it has read. The buffer is on the stack, so that no connection needs one.
    fn poll_read(
        &mut self,
        cx: &mut Context<'_>,
        game: Option<&CurrentGame>,
    ) -> Poll<io::Result<usize>> {
        if let Some(wait) = &mut self.held_back {
            ready!(wait.as_mut().poll(cx));
            self.held_back = None;
        }
        let mut buffer = [MaybeUninit::uninit(); READ_BYTES];
        let mut buffer = ReadBuf::uninit(&mut buffer);
        ready!(Pin::new(&mut self.stream).poll_read(cx, &mut buffer))?;
        self.protocol.receive(buffer.filled(), game)?;
        Poll::Ready(Ok(buffer.filled().len()))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin, P: Protocol> Wire for StreamWire<S, P> {
    type Frontend = P::Frontend;

    fn frontend(&mut self) -> &mut P::Frontend {
        self.protocol.frontend()
    }

    async fn exchange(&mut self, state: SessionState<'_>) -> io::Result<()> {
        self.protocol.draw(state);
        let count = poll_fn(|cx| {
            let was_behind = self.backlog > 0;
            self.write_some(cx)?;
            if was_behind && self.backlog == 0 {
                return Poll::Ready(Ok(0));
            }
            if self.protocol.wants_bytes() { self.poll_read(cx, state.game) } else { Poll::Pending }
        });
        // A read that fills the buffer may be a flood, so it is paced and lets other tasks run.
        if count.await? == READ_BYTES {
            self.held_back =
                self.gate.count_read(READ_BYTES as u32).map(|until| Box::pin(sleep_until(until)));
            yield_now().await;
        }
        Ok(())
    }

    fn backlog(&self) -> usize {
        self.backlog
    }

    fn ask_for_answer(&mut self) {
        // A client that is not reading must not make its backlog grow.
        if self.backlog == 0 {
            self.protocol.ask_for_answer();
        }
    }

    fn last_answer(&self) -> Option<Instant> {
        self.protocol.last_answer()
    }

    async fn close(&mut self, state: SessionState<'_>) -> io::Result<()> {
        self.send_last(state).await?;
        hang_up(&mut self.stream).await
    }
}

/// Closing with input unread would send a reset, and the client would lose the goodbye.
pub async fn hang_up(stream: &mut (impl AsyncRead + AsyncWrite + Unpin)) -> io::Result<()> {
    stream.shutdown().await?;
    let mut unread = Vec::with_capacity(READ_BYTES);
    while stream.read_buf(&mut unread).await? > 0 {
        unread.clear();
        yield_now().await;
    }
    Ok(())
}
