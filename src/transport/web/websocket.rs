//! The WebSocket: each text message in is a line, and each one out is a JSON event.
//!
//! tungstenite reads and writes the frames, but never the socket. So output that is ready together
//! is one write, and an idle connection keeps no buffer for it, however much it was once sent.

use std::io::{self, Read, Write};
use std::net::IpAddr;
use std::sync::Arc;

use hyper::{StatusCode, header};
use hyper_util::rt::TokioIo;
use tokio::time::Instant;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tungstenite::protocol::{CloseFrame, Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message, handshake};

use super::Site;
use super::response::{self, Request, Response, refusal};
use crate::config::Config;
use crate::frontend::MessageFrontend;
use crate::model::Transport;
use crate::session::{BadLine, CurrentGame, SessionState};
use crate::text::Lang;
use crate::transport::stream::{Protocol, StreamWire};
use crate::transport::{Admission, ClientStream, Link, connection};

/// It grows for a message that needs more. Nearly every line is far shorter.
const READ_BUFFER: usize = 256;
/// A message this much over `limits.line_bytes` is still read to its end and refused, as a paste
/// into the chat may be. A longer one closes the connection.
const TOLERATED_EXCESS: usize = 16 * 1024;

/// Answers the handshake, and starts the task that takes the stream over once that has been sent.
pub async fn open<S: ClientStream>(
    request: Request,
    address: IpAddr,
    link: Option<Arc<dyn Link>>,
    site: &Site,
) -> Response {
    let Ok(response) =
        handshake::server::create_response_with_body(&request, || response::whole(""))
    else {
        let has = |name| request.headers().contains_key(name);
        if has(header::SEC_WEBSOCKET_KEY) && !has(header::UPGRADE) {
            site.proxies.note_no_upgrade();
        }
        return refusal(StatusCode::BAD_REQUEST, "This is a WebSocket, of version 13.");
    };
    let admission = Admission::request(site.lobby.clone(), address, link, Transport::Web).await;
    let admission = admission.map(|admitted| admitted.speaking(preferred_language(&request)));
    let upgrade = hyper::upgrade::on(request);
    let config = site.config.clone();
    let gate = site.gate.clone();
    site.players.spawn(async move {
        let mut wire = {
            let Ok(Ok(parts)) = upgrade.await.map(|taken| taken.downcast::<TokioIo<S>>()) else {
                return;
            };
            let mut socket = WebSocket::new(config.clone());
            socket.decode(&parts.read_buf);
            StreamWire::new(parts.io.into_inner(), socket, gate.clone())
        };
        connection::serve(&mut wire, admission, &config, &gate).await;
    });
    response
}

/// The first that we speak, of those that the browser lists. It lists the best first.
fn preferred_language(request: &Request) -> Option<Lang> {
    let listed = request.headers().get(header::ACCEPT_LANGUAGE)?.to_str().ok()?;
    listed.split(',').find_map(|tag| match tag.trim().split(['-', ';']).next() {
        Some("ko") => Some(Lang::Ko),
        Some("en") => Some(Lang::En),
        _ => None,
    })
}

/// The protocol after its handshake, with a [`MessageFrontend`] behind it.
struct WebSocket {
    frames: WebSocketContext,
    frontend: MessageFrontend,
    unsent: Vec<u8>,
    close_code: CloseCode,
    last_pong: Option<Instant>,
}

impl WebSocket {
    fn new(config: Arc<Config>) -> Self {
        let longest = Some(config.limits.line_bytes + TOLERATED_EXCESS);
        let limits = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_message_size(longest)
            .max_frame_size(longest);
        Self {
            frames: WebSocketContext::new(Role::Server, Some(limits)),
            frontend: MessageFrontend::new(config),
            unsent: Vec::new(),
            close_code: CloseCode::Normal,
            last_pong: None,
        }
    }

    /// Whatever ends the input, the lines that came before it still run.
    fn decode(&mut self, bytes: &[u8]) {
        let mut buffers = Buffers { input: bytes, output: &mut self.unsent };
        self.close_code = loop {
            match self.frames.read(&mut buffers) {
                Ok(Message::Text(line)) => self.frontend.receive(&line),
                Ok(Message::Pong(_)) => self.last_pong = Some(Instant::now()),
                Ok(Message::Ping(_) | Message::Frame(_)) => {}
                Err(Error::Io(_)) => return,
                Ok(Message::Close(_)) => break CloseCode::Normal,
                Ok(Message::Binary(_)) => break CloseCode::Unsupported,
                Err(Error::Capacity(_)) => {
                    self.frontend.receive_bad(BadLine::TooLong);
                    break CloseCode::Size;
                }
                Err(Error::Utf8(_)) => break CloseCode::Invalid,
                Err(_) => break CloseCode::Protocol,
            }
        };
        self.frontend.end_input();
    }

    fn send(&mut self, frame: Frame) {
        self.unsent.reserve(frame.len());
        // Writing to a `Vec` cannot fail.
        let _ = frame.format(&mut self.unsent);
    }
}

impl Protocol for WebSocket {
    type Frontend = MessageFrontend;

    fn frontend(&mut self) -> &mut MessageFrontend {
        &mut self.frontend
    }

    fn wants_bytes(&self) -> bool {
        self.frontend.wants_input()
    }

    fn receive(&mut self, bytes: &[u8], _: Option<&CurrentGame>) -> io::Result<()> {
        match bytes {
            [] => self.frontend.end_input(),
            _ => self.decode(bytes),
        }
        Ok(())
    }

    fn draw(&mut self, state: SessionState) {
        for event in self.frontend.take_events(state, self.unsent.len()) {
            self.send(Frame::message(event, OpCode::Data(Data::Text), true));
        }
    }

    /// A browser answers this by itself, even for a tab that is hidden.
    fn ask_for_answer(&mut self) {
        self.send(Frame::ping(Vec::new()));
    }

    fn last_answer(&self) -> Option<Instant> {
        self.last_pong
    }

    fn finish(&mut self) {
        self.send(Frame::close(Some(CloseFrame { code: self.close_code, reason: "".into() })));
    }

    fn unsent(&mut self) -> &mut Vec<u8> {
        &mut self.unsent
    }
}

/// What tungstenite takes for the socket: the bytes that have come, and a place for its pongs.
struct Buffers<'a> {
    input: &'a [u8],
    output: &'a mut Vec<u8>,
}

impl Read for Buffers<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.input {
            [] => Err(io::ErrorKind::WouldBlock.into()),
            _ => self.input.read(buffer),
        }
    }
}

impl Write for Buffers<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::session::{Frontend, Input};
    use crate::sim::fuzz;

    /// The inputs, the replies and the code to close with.
    fn outcome(bytes: &[u8], read_size: usize) -> (Vec<Input>, Vec<u8>, CloseCode) {
        let mut socket = WebSocket::new(Arc::default());
        for read in bytes.chunks(read_size) {
            if !socket.frontend.has_hung_up() {
                socket.decode(read);
            }
        }
        let inputs = std::iter::from_fn(|| socket.frontend.next_input(None));
        (
            inputs.take_while(|input| *input != Input::End).collect(),
            socket.unsent,
            socket.close_code,
        )
    }

    #[test]
    fn fuzz_frames_mean_the_same_wherever_a_read_ends() {
        fuzz::run((fuzz::frames(), 1..20_usize).boxed(), |(bytes, read_size)| {
            let whole = outcome(&bytes, usize::MAX);
            assert!(whole.1.len() <= bytes.len(), "more was sent than was received");
            assert_eq!(outcome(&bytes, read_size), whole);
        });
    }
}
