//! Terminals: bytes in, lines out; styled text in, bytes out. No I/O and no clock.
//!
//! Input passes through [`telnet`], [`keys`] and [`editor`] in that order. Each is a small state
//! machine that takes a byte or a key at a time, so it cannot matter where a read ends.

mod echo;
mod editor;
mod keys;
mod negotiation;
mod telnet;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use echo::Echo;
pub use editor::{BadLine, Editor};
pub use keys::Key;
pub use negotiation::{Client, PROBE};

use keys::KeyDecoder;
use negotiation::Negotiation;
use telnet::{Item, Telnet};

use crate::text::Charset;

/// Turns a client's bytes into keys, and answers its telnet commands.
#[derive(Default)]
pub struct Keyboard {
    telnet: Telnet,
    negotiation: Negotiation,
    /// Decoded only when asked for, because an earlier line may change the charset.
    typed: VecDeque<u8>,
    keys: KeyDecoder,
}

impl Keyboard {
    /// Notes that [`PROBE`] was sent.
    pub fn probed(&mut self) {
        self.negotiation.probed();
    }

    /// Takes bytes from the wire. Telnet replies go to `replies` at once, ahead of any text:
    /// after Ctrl-C a client throws away all that comes before its answer.
    pub fn receive(&mut self, bytes: &[u8], replies: &mut Vec<u8>) {
        for &byte in bytes {
            match self.telnet.push(byte) {
                None => {}
                Some(Item::Data(byte)) => self.typed.push_back(byte),
                Some(Item::Option(verb, option)) => self.negotiation.option(verb, option, replies),
                Some(Item::Sub(payload)) => self.negotiation.sub(payload, replies),
            }
        }
    }

    pub fn next_key(&mut self, charset: Charset) -> Option<Key> {
        self.keys.next(&mut self.typed, charset)
    }

    pub fn has_input(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn client(&self) -> Client {
        self.negotiation.client()
    }
}
