//! A started channel as a [`Wire`]: a stream of keys, and beside it the size of the window.

use std::io;
use std::sync::Arc;

use russh::server::{Handle, Msg};
use russh::{ChannelId, ChannelStream};
use tokio::sync::watch;
use tokio::time::Instant;

use super::login::Started;
use crate::config::Config;
use crate::frontend::{Capabilities, Terminal};
use crate::session::{CurrentGame, Frontend, SessionState, Setting};
use crate::text::Lang;
use crate::transport::stream::{Protocol, StreamWire};
use crate::transport::{FloodGate, Wire};

pub struct SshWire {
    stream: StreamWire<ChannelStream<Msg>, Keys>,
    client: watch::Receiver<Capabilities>,
    ssh: Handle,
    channel: ChannelId,
}

impl SshWire {
    pub fn new(started: Started, ssh: Handle, config: Arc<Config>, gate: FloodGate) -> Self {
        let Started { channel, mut client, korean, command } = started;
        let mut terminal = Terminal::new(config);
        if let Some(charset) = korean {
            // Any terminal can have these two.
            let _ = terminal.apply(Setting::Lang(Lang::Ko), None);
            let _ = terminal.apply(Setting::Charset(charset), None);
        }
        terminal.set_capabilities(*client.borrow_and_update(), None);
        if !command.is_empty() {
            for byte in command.into_iter().chain([b'\n']) {
                terminal.receive(byte);
            }
        }
        let id = channel.id();
        let keys = Keys { terminal, last_read: Instant::now() };
        let stream = StreamWire::new(channel.into_stream(), keys, gate);
        Self { stream, client, ssh, channel: id }
    }
}

impl Wire for SshWire {
    type Frontend = Terminal;

    fn frontend(&mut self) -> &mut Terminal {
        self.stream.frontend()
    }

    async fn exchange(&mut self, state: SessionState<'_>) -> io::Result<()> {
        tokio::select! {
            biased;
            exchanged = self.stream.exchange(state) => exchanged,
            Ok(()) = self.client.changed() => {
                self.stream.frontend().set_capabilities(*self.client.borrow(), state.game);
                Ok(())
            }
        }
    }

    fn backlog(&self) -> usize {
        self.stream.backlog()
    }

    /// Without an exit status, `ssh` would report a failure.
    async fn close(&mut self, state: SessionState<'_>) -> io::Result<()> {
        self.stream.send_last(state).await?;
        // These fail only if the client has gone already.
        let _ = self.ssh.exit_status_request(self.channel, 0).await;
        let _ = self.ssh.eof(self.channel).await;
        let _ = self.ssh.close(self.channel).await;
        Ok(())
    }
}

/// A channel's bytes are the terminal's own, with no commands among them.
struct Keys {
    terminal: Terminal,
    last_read: Instant,
}

impl Protocol for Keys {
    type Frontend = Terminal;

    fn frontend(&mut self) -> &mut Terminal {
        &mut self.terminal
    }

    fn wants_bytes(&self) -> bool {
        self.terminal.wants_bytes()
    }

    fn receive(&mut self, bytes: &[u8], _: Option<&CurrentGame>) -> io::Result<()> {
        if bytes.is_empty() {
            self.terminal.end_input();
        }
        let before = std::mem::replace(&mut self.last_read, Instant::now());
        self.terminal.note_silence(self.last_read - before);
        for &byte in bytes {
            self.terminal.receive(byte);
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
