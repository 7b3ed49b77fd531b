//! Learning what a client can do, without ever waiting for it (RFC 1143).
//!
//! The server asks one question, the terminal's type. Only a client that answers is sent more,
//! so nc sees nothing else. The server never asks to disable an option, which leaves three of
//! the RFC's states.

use super::decoder::{DO, DONT, IAC, SB, SE, WILL, WONT};
use crate::frontend::Capabilities;

const BINARY: u8 = 0;
const ECHO: u8 = 1;
const SGA: u8 = 3;
const TIMING_MARK: u8 = 6;
const TTYPE: u8 = 24;
const NAWS: u8 = 31;
const IS: u8 = 0;
const SEND: u8 = 1;

/// DO TTYPE, then blanks over whatever a client without telnet printed for it.
pub const PROBE: &[u8] = &[IAC, DO, TTYPE, b'\r', b' ', b' ', b' ', b'\r'];

/// Enough to ask about every option twice each way. A peer that argues on is not answered.
const MAX_REQUESTS: u16 = 1024;

/// These edit their own line, and some take server echo to mean that a password is being typed.
const MUD_CLIENTS: [&str; 4] = ["TINTIN", "MUD", "MUSHCLIENT", "TINYFUGUE"];

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    No,
    Asked,
    Yes,
}

#[derive(Clone, Copy, PartialEq)]
enum TerminalKind {
    Dumb,
    Mud,
    Ansi,
}

/// Where each option stands, and what the client has said of itself.
#[derive(Default)]
pub struct Negotiation {
    ttype: State,
    binary: State,
    naws: State,
    echo: State,
    sga: State,
    /// These two are never asked for, but RFC 1123 has them agreed to.
    binary_output: State,
    their_sga: State,
    terminal: Option<TerminalKind>,
    many_colors: bool,
    window: (u16, u16),
    requests: u16,
}

impl Negotiation {
    pub fn probed(&mut self) {
        self.ttype = State::Asked;
    }

    /// What is known of the client so far.
    pub fn capabilities(&self) -> Capabilities {
        let echo = self.echo == State::Yes;
        let color = matches!(self.terminal, Some(TerminalKind::Mud | TerminalKind::Ansi));
        let screen = echo && matches!(self.terminal, None | Some(TerminalKind::Ansi));
        let owes_answer = match self.terminal {
            None => self.ttype == State::Yes,
            Some(_) => self.echo == State::Asked,
        };
        Capabilities {
            color,
            many_colors: self.many_colors,
            echo,
            screen,
            screen_pending: owes_answer && !screen,
            ..Capabilities::default()
        }
        .in_window(self.window.0, self.window.1)
    }

    pub fn option(&mut self, verb: u8, option: u8, out: &mut Vec<u8>) {
        if (verb, option) == (DO, TIMING_MARK) {
            return out.extend([IAC, WILL, TIMING_MARK]);
        }
        if self.requests == MAX_REQUESTS {
            return;
        }
        self.requests += 1;

        let wanted = matches!(verb, WILL | DO);
        let (yes, no) = match verb {
            WILL | WONT => (DO, DONT),
            _ => (WILL, WONT),
        };
        let Some(state) = self.state(yes, option) else {
            if wanted {
                out.extend([IAC, no, option]);
            }
            return;
        };
        let before = std::mem::replace(state, if wanted { State::Yes } else { State::No });
        match (before, wanted) {
            (State::No, true) => out.extend([IAC, yes, option]),
            (State::Yes, false) => out.extend([IAC, no, option]),
            // An answer to our own request, or no change. Replying is what makes loops.
            _ => {}
        }
        if (verb, option) == (WILL, TTYPE) && before != State::Yes {
            // Without BINARY, GNU telnet takes some bytes of Hangul for commands.
            self.ask(DO, BINARY, out);
            self.ask(DO, NAWS, out);
            out.extend([IAC, SB, TTYPE, SEND, IAC, SE]);
        }
    }

    pub fn sub(&mut self, payload: &[u8], out: &mut Vec<u8>) {
        match *payload {
            [NAWS, w1, w0, h1, h0] => {
                self.window = (u16::from_be_bytes([w1, w0]), u16::from_be_bytes([h1, h0]));
            }
            [TTYPE, IS, ref name @ ..] if self.ttype == State::Yes && self.terminal.is_none() => {
                let name = String::from_utf8_lossy(name).to_ascii_uppercase();
                let terminal = TerminalKind::named(&name);
                self.many_colors = Capabilities::has_many_colors(&name);
                self.terminal = Some(terminal);
                if terminal == TerminalKind::Ansi {
                    self.ask(WILL, ECHO, out);
                    self.ask(WILL, SGA, out);
                }
            }
            _ => {}
        }
    }

    fn ask(&mut self, verb: u8, option: u8, out: &mut Vec<u8>) {
        if let Some(state @ State::No) = self.state(verb, option) {
            *state = State::Asked;
            out.extend([IAC, verb, option]);
        }
    }

    /// The state of an option that the server is willing to say `verb` to.
    fn state(&mut self, verb: u8, option: u8) -> Option<&mut State> {
        match (verb, option) {
            (DO, TTYPE) => Some(&mut self.ttype),
            (DO, BINARY) => Some(&mut self.binary),
            (DO, NAWS) => Some(&mut self.naws),
            (WILL, ECHO) => Some(&mut self.echo),
            (WILL, SGA) => Some(&mut self.sga),
            (WILL, BINARY) => Some(&mut self.binary_output),
            (DO, SGA) => Some(&mut self.their_sga),
            _ => None,
        }
    }
}

impl TerminalKind {
    fn named(name: &str) -> Self {
        match name {
            "" | "DUMB" | "UNKNOWN" => Self::Dumb,
            _ if MUD_CLIENTS.iter().any(|mud| name.contains(mud)) => Self::Mud,
            _ => Self::Ansi,
        }
    }
}
