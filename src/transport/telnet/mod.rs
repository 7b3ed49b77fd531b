//! Telnet, and plain TCP as nc speaks it, on one port.
//!
//! Every client starts with plain lines. One that answers the probe is offered more.

mod decoder;
mod negotiation;
mod socket;
mod strangers;
#[cfg(test)]
mod tests;

use std::future::poll_fn;
use std::io;
use std::mem::MaybeUninit;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpListener;
use tokio::task::yield_now;
use tokio::time::{Instant, Sleep, sleep_until};
use tokio_util::task::TaskTracker;
use tracing::debug;

use super::{Admission, FloodGate, Wire, connection, listener};
use crate::config::Config;
use crate::frontend::Terminal;
use crate::message::LobbyHandle;
use crate::session::{CurrentGame, Frontend, Output, SessionState};
use decoder::{DATA_MARK, Decoder, IAC, Item};
use negotiation::{Negotiation, PROBE};
use strangers::StrangerCheck;

/// The most that is read at once.
const READ_BYTES: usize = 1024;

/// Serves each client in a task of its own, until this future is dropped.
pub async fn listen(
    port: TcpListener,
    config: Arc<Config>,
    lobby: LobbyHandle,
    tasks: &TaskTracker,
) {
    let gate = FloodGate::new();
    listener::accept(port, &gate, |stream, address| match socket::prepare(stream) {
        Ok(stream) => {
            drop(tasks.spawn(serve(stream, address, config.clone(), lobby.clone(), gate.clone())))
        }
        Err(error) => debug!(%error, "a new socket cannot be used"),
    })
    .await;
}

/// One client's task. It takes any stream, so that tests can run it in paused time over a pipe.
pub async fn serve<S>(
    stream: S,
    address: IpAddr,
    config: Arc<Config>,
    lobby: LobbyHandle,
    gate: FloodGate,
) where
    S: AsyncRead + AsyncWrite + Unpin,
{
    let admission = Admission::request(lobby, address).await;
    let mut wire = TelnetWire::new(stream, config.clone(), gate.clone());
    if admission.is_ok() && config.telnet.probe {
        wire.probe();
    }
    connection::serve(&mut wire, admission, &config, &gate).await;
}

/// A stream of bytes with a [`Terminal`] behind it. Telnet commands stop here.
struct TelnetWire<S> {
    stream: S,
    decoder: Decoder,
    negotiation: Negotiation,
    terminal: Terminal,
    strangers: StrangerCheck,
    last_read: Instant,
    gate: FloodGate,
    /// `Some` while the gate is holding this client back.
    held_back: Option<Pin<Box<Sleep>>>,
    backlog: usize,
}

impl<S> TelnetWire<S> {
    fn new(stream: S, config: Arc<Config>, gate: FloodGate) -> Self {
        let (decoder, negotiation) = Default::default();
        Self {
            stream,
            decoder,
            negotiation,
            terminal: Terminal::new(config),
            strangers: StrangerCheck::new(),
            last_read: Instant::now(),
            gate,
            held_back: None,
            backlog: 0,
        }
    }

    /// Asks what terminal the client is. Nothing waits for the answer, since nc sends none.
    fn probe(&mut self) {
        self.terminal.unsent().extend_from_slice(PROBE);
        self.negotiation.probed();
    }

    /// Telnet's replies go out ahead of any text that is not yet drawn: after Ctrl-C, a client
    /// throws away all that comes before its answer.
    fn receive(&mut self, bytes: &[u8], game: Option<&CurrentGame>) {
        let Self { decoder, negotiation, terminal, .. } = self;
        let mut was_asked = false;
        for &byte in bytes {
            match decoder.push(byte) {
                None => {}
                Some(Item::Data(byte)) => terminal.receive(byte),
                Some(Item::Option(verb, option)) => {
                    negotiation.option(verb, option, terminal.unsent())
                }
                Some(Item::Sub(payload)) => negotiation.sub(payload, terminal.unsent()),
                Some(Item::AreYouThere) => was_asked = true,
                // Nothing is held back that could be thrown away, so only the mark is left to send.
                Some(Item::AbortOutput) => terminal.unsent().extend([IAC, DATA_MARK]),
            }
        }
        terminal.set_capabilities(negotiation.capabilities(), game);
        if was_asked {
            terminal.show(Output::StillHere, game);
        }
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> TelnetWire<S> {
    /// Writes as much as the stream will take now. If that is not all, the task is woken later.
    fn write_some(&mut self, cx: &mut Context<'_>) -> io::Result<()> {
        let unsent = self.terminal.unsent();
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
        match buffer.filled() {
            [] => self.terminal.end_input(),
            bytes if self.strangers.is_stranger(bytes) => {
                return Poll::Ready(Err(io::Error::other("it is a web or SSH client")));
            }
            bytes => {
                let before = std::mem::replace(&mut self.last_read, Instant::now());
                self.terminal.note_silence(self.last_read - before);
                self.receive(bytes, game);
            }
        }
        Poll::Ready(Ok(buffer.filled().len()))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> Wire for TelnetWire<S> {
    type Frontend = Terminal;

    fn frontend(&mut self) -> &mut Terminal {
        &mut self.terminal
    }

    async fn exchange(&mut self, state: SessionState<'_>) -> io::Result<()> {
        self.terminal.draw(state);
        let count = poll_fn(|cx| {
            let was_behind = self.backlog > 0;
            self.write_some(cx)?;
            if was_behind && self.backlog == 0 {
                return Poll::Ready(Ok(0));
            }
            if self.terminal.wants_bytes() { self.poll_read(cx, state.game) } else { Poll::Pending }
        });
        // A full buffer is a flood, which must not keep the thread.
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

    /// Closing with input unread would send a reset, and the client would lose the goodbye.
    async fn close(&mut self, state: SessionState<'_>) -> io::Result<()> {
        self.terminal.draw(state);
        self.stream.write_all(self.terminal.unsent()).await?;
        self.stream.shutdown().await?;
        let mut unread = Vec::with_capacity(READ_BYTES);
        while self.stream.read_buf(&mut unread).await? > 0 {
            unread.clear();
            yield_now().await;
        }
        Ok(())
    }
}
