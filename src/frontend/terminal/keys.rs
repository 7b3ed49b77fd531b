//! Bytes to keys: every kind of Enter, control keys, escape sequences and multi-byte characters.

use std::collections::VecDeque;

use crate::games::Arrow;
use crate::text::{Charset, Decoded};

/// One key press, whichever bytes this terminal uses for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Never a control character. Bytes that are no character come as U+FFFD.
    Char(char),
    Enter,
    Backspace,
    Delete,
    Arrow(Arrow),
    Home,
    End,
    EraseLine,
    EraseWord,
    Interrupt,
    EndOfFile,
}

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Ground,
    /// An LF or NUL here belongs to the Enter that was already given.
    AfterCr,
    Escape,
    /// After `ESC (` and the like, which run to a final byte.
    Intermediate,
    /// After `ESC [` or `ESC O`, with the number read so far.
    Control(u8),
    /// After `ESC ]` and the like, which run to BEL or `ESC \`.
    String,
}

/// Remembers how far into a sequence or a character the last bytes got.
#[derive(Default)]
pub struct KeyDecoder {
    state: State,
    /// The first bytes of a character.
    partial: Vec<u8>,
}

impl KeyDecoder {
    /// Takes bytes until they make a key, or run out.
    pub fn next(&mut self, bytes: &mut VecDeque<u8>, charset: Charset) -> Option<Key> {
        loop {
            let byte = bytes.pop_front()?;
            let key = if self.partial.is_empty() {
                self.push(byte)
            } else {
                self.partial.push(byte);
                None
            };
            if self.partial.is_empty() {
                match key {
                    Some(key) => return Some(key),
                    None => continue,
                }
            }
            let c = match charset.decode(&self.partial) {
                Decoded::Incomplete => continue,
                Decoded::Char(c) => c,
                Decoded::Invalid => {
                    // The byte that broke the character may be good by itself: an Enter, say.
                    if self.partial.len() > 1 {
                        bytes.push_front(byte);
                    }
                    char::REPLACEMENT_CHARACTER
                }
            };
            self.partial.clear();
            if !c.is_control() {
                return Some(Key::Char(c));
            }
        }
    }

    fn push(&mut self, byte: u8) -> Option<Key> {
        self.state = match (std::mem::take(&mut self.state), byte) {
            (State::AfterCr, b'\n' | 0) | (State::String, BEL) => State::Ground,
            (State::Escape, b'[' | b'O') => State::Control(0),
            (State::Escape, b']' | b'P' | b'X' | b'^' | b'_') => State::String,
            (State::Escape | State::Intermediate, 0x20..=0x2f) => State::Intermediate,
            (State::Escape | State::Intermediate, 0x30..=0x7e) => State::Ground,
            (State::Control(n), b'0'..=b'9') => {
                State::Control(n.saturating_mul(10).saturating_add(byte - b'0'))
            }
            (State::Control(n), 0x20..=0x3f) => State::Control(n),
            // The Linux console sends its function keys as `ESC [ [ A`.
            (State::Control(0), b'[') => State::Intermediate,
            (State::Control(n), 0x40..=0x7e) => return control_key(n, byte),
            (State::String, 0x20..) => State::String,
            // Anything else ends a sequence, so that an unfinished one cannot swallow an Enter.
            _ => return self.ground(byte),
        };
        None
    }

    fn ground(&mut self, byte: u8) -> Option<Key> {
        match byte {
            b' '..=b'~' => return Some(Key::Char(char::from(byte))),
            b'\t' => return Some(Key::Char(' ')),
            b'\r' => {
                self.state = State::AfterCr;
                return Some(Key::Enter);
            }
            b'\n' => return Some(Key::Enter),
            0x08 | 0x7f => return Some(Key::Backspace),
            0x01 => return Some(Key::Home),
            0x03 => return Some(Key::Interrupt),
            0x04 => return Some(Key::EndOfFile),
            0x05 => return Some(Key::End),
            0x15 => return Some(Key::EraseLine),
            0x17 => return Some(Key::EraseWord),
            ESC => self.state = State::Escape,
            0x80.. => self.partial.push(byte),
            _ => {}
        }
        None
    }
}

fn control_key(number: u8, last: u8) -> Option<Key> {
    match (number, last) {
        (_, b'A') => Some(Key::Arrow(Arrow::Up)),
        (_, b'B') => Some(Key::Arrow(Arrow::Down)),
        (_, b'C') => Some(Key::Arrow(Arrow::Right)),
        (_, b'D') => Some(Key::Arrow(Arrow::Left)),
        (0, b'H') | (1 | 7, b'~') => Some(Key::Home),
        (0, b'F') | (4 | 8, b'~') => Some(Key::End),
        (3, b'~') => Some(Key::Delete),
        _ => None,
    }
}
