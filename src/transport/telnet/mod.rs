//! Telnet, and plain TCP as nc speaks it, on one port.
//!
//! Every client starts with plain lines. One that answers the probe is offered more.

mod decoder;
mod negotiation;
mod strangers;
#[cfg(test)]
mod tests;

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::stream::{Protocol, StreamWire};
use super::{Admission, ClientStream, FloodGate, connection, listener};
use crate::config::Config;
use crate::frontend::Terminal;
use crate::message::LobbyHandle;
use crate::model::Transport;
use crate::session::{CurrentGame, Frontend, Output, SessionState};
use decoder::{DATA_MARK, Decoder, IAC, Item};
use negotiation::{Negotiation, PROBE};
use strangers::StrangerCheck;

/// Serves each client in a task of its own, until this future is dropped.
pub async fn listen(
    port: TcpListener,
    config: Arc<Config>,
    lobby: LobbyHandle,
    gate: FloodGate,
    tasks: &TaskTracker,
) {
    listener::accept(port, &gate, |stream, address| {
        tasks.spawn(serve(stream, address, config.clone(), lobby.clone(), gate.clone()));
    })
    .await;
}

/// One client's task. It takes any stream, so that tests can run it in paused time over a pipe.
pub async fn serve(
    stream: impl ClientStream,
    address: IpAddr,
    config: Arc<Config>,
    lobby: LobbyHandle,
    gate: FloodGate,
) {
    let admission = Admission::request(lobby, address, stream.link(), Transport::Telnet).await;
    let mut wire = StreamWire::new(stream, Telnet::new(config.clone()), gate.clone());
    if admission.is_ok() && config.telnet.probe {
        wire.protocol.probe();
    }
    connection::serve(&mut wire, admission, &config, &gate).await;
}

/// The protocol, with a [`Terminal`] behind it. Telnet commands stop here.
struct Telnet {
    decoder: Decoder,
    negotiation: Negotiation,
    terminal: Terminal,
    strangers: StrangerCheck,
    last_read: Instant,
}

impl Telnet {
    fn new(config: Arc<Config>) -> Self {
        Self {
            decoder: Decoder::default(),
            negotiation: Negotiation::default(),
            terminal: Terminal::new(config),
            strangers: StrangerCheck::new(),
            last_read: Instant::now(),
        }
    }

    /// Asks what terminal the client is. Nothing waits for the answer, since nc sends none.
    fn probe(&mut self) {
        self.terminal.unsent().extend_from_slice(PROBE);
        self.negotiation.probed();
    }

    /// Telnet's replies go out ahead of any text that is not yet drawn: after Ctrl-C, a client
    /// throws away all that comes before its answer.
    fn decode(&mut self, bytes: &[u8], game: Option<&CurrentGame>) {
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

impl Protocol for Telnet {
    type Frontend = Terminal;

    fn frontend(&mut self) -> &mut Terminal {
        &mut self.terminal
    }

    fn wants_bytes(&self) -> bool {
        self.terminal.wants_bytes()
    }

    fn receive(&mut self, bytes: &[u8], game: Option<&CurrentGame>) -> io::Result<()> {
        if bytes.is_empty() {
            self.terminal.end_input();
        } else if self.strangers.is_stranger(bytes) {
            return Err(io::Error::other("it is a web or SSH client"));
        } else {
            let before = std::mem::replace(&mut self.last_read, Instant::now());
            self.terminal.note_silence(self.last_read - before);
            self.decode(bytes, game);
        }
        Ok(())
    }

    fn draw(&mut self, state: SessionState) {
        self.terminal.draw(state);
    }

    fn unsent(&mut self) -> &mut Vec<u8> {
        self.terminal.unsent()
    }
}
