//! Bytes to keys: every kind of Enter, control keys, escape sequences and multi-byte characters.

use std::collections::VecDeque;
use std::time::Duration;

use super::keymap::{Key, alt_key, cursor_key, keypad_key, modified_key, plain_key, tilde_key};
use crate::text::{Charset, Decoded};

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
/// `ESC [` and `ESC O`, as a terminal with 8-bit controls sends them.
const CSI: u8 = 0x9b;
const SS3: u8 = 0x8f;

/// Alt and a letter come as Esc and that letter, in one packet. After this long it was two keys.
const ALT_WITHIN: Duration = Duration::from_millis(50);
/// A slow network may hold up the rest of an arrow key for this long.
const SEQUENCE_WITHIN: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Ground,
    /// An LF or NUL here belongs to the Enter that was already given.
    AfterCr,
    /// After Esc, with how long the line has been quiet since.
    Escape(Duration),
    /// After `ESC (` and the like, which take one more byte.
    Intermediate,
    /// After `ESC [`.
    Control(Parameters),
    /// After `ESC O`, or `ESC ?` from a VT52.
    Keypad(Parameters),
    /// After `ESC ]` and the like, which run to BEL or `ESC \`.
    String,
}

/// The first three numbers of a sequence, as far as they have come.
#[derive(Clone, Copy, Default)]
struct Parameters {
    numbers: [u32; 3],
    index: usize,
}

impl Parameters {
    fn with(mut self, byte: u8) -> Self {
        match (byte, self.numbers.get_mut(self.index)) {
            (b'0'..=b'9', Some(n)) => {
                *n = n.saturating_mul(10).saturating_add((byte - b'0').into())
            }
            (b';', Some(_)) => self.index += 1,
            _ => {}
        }
        self
    }
}

/// Remembers how far into a sequence or a character the last bytes got.
#[derive(Default)]
pub struct KeyDecoder {
    state: State,
    /// The first bytes of a character.
    partial: Vec<u8>,
}

impl KeyDecoder {
    /// Notes that no byte came for `length`, which is all that tells Esc from a sequence's start.
    pub fn silence(&mut self, length: Duration) {
        match self.state {
            State::Escape(_) => self.state = State::Escape(length),
            State::Intermediate | State::String if length >= SEQUENCE_WITHIN => {
                self.state = State::Ground
            }
            _ => {}
        }
    }

    /// Takes bytes until they make a key, or run out. `live` says that the client sends each key as
    /// it is pressed. Otherwise Esc and a letter were probably not pressed together.
    pub fn next(&mut self, bytes: &mut VecDeque<u8>, charset: Charset, live: bool) -> Option<Key> {
        loop {
            let byte = bytes.pop_front()?;
            let key = match (self.state, byte) {
                _ if !self.partial.is_empty() => self.continue_character(byte, bytes, charset),
                (State::Escape(quiet), _) => {
                    self.after_escape(byte, quiet, live).unwrap_or_else(|| {
                        bytes.push_front(byte);
                        Some(Key::Escape)
                    })
                }
                (State::Ground | State::AfterCr, CSI | SS3) if live && charset == Charset::Utf8 => {
                    let start = if byte == CSI { State::Control } else { State::Keypad };
                    self.state = start(Parameters::default());
                    None
                }
                (State::String, 0x20..) => None,
                (_, 0x80..) => {
                    self.state = State::Ground;
                    self.continue_character(byte, bytes, charset)
                }
                _ => self.push(byte),
            };
            if key.is_some() {
                return key;
            }
        }
    }

    fn continue_character(
        &mut self,
        byte: u8,
        bytes: &mut VecDeque<u8>,
        charset: Charset,
    ) -> Option<Key> {
        self.partial.push(byte);
        let c = match charset.decode(&self.partial) {
            Decoded::Incomplete => return None,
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
        (!c.is_control()).then_some(Key::Char(c))
    }

    /// `None` if `byte` has nothing to do with the Esc before it.
    fn after_escape(&mut self, byte: u8, quiet: Duration, live: bool) -> Option<Option<Key>> {
        self.state = State::Ground;
        self.state = match byte {
            b'[' => State::Control(Parameters::default()),
            b'O' if quiet < SEQUENCE_WITHIN => State::Keypad(Parameters::default()),
            _ if quiet >= ALT_WITHIN => return None,
            b']' | b'P' | b'X' | b'^' | b'_' => State::String,
            b'(' | b')' | b'*' | b'+' | b'#' | b'%' => State::Intermediate,
            b'\\' => State::Ground,
            _ if !live => return None,
            b'?' => State::Keypad(Parameters::default()),
            b'A'..=b'D' => return Some(cursor_key(byte, 0)),
            _ => return alt_key(byte).map(Some),
        };
        Some(None)
    }

    fn push(&mut self, byte: u8) -> Option<Key> {
        self.state = match (std::mem::take(&mut self.state), byte) {
            (State::AfterCr, b'\n' | 0)
            | (State::String, BEL)
            | (State::Intermediate, 0x20..=0x7e) => State::Ground,
            // rxvt ends a shifted key with `$`.
            (State::Control(so_far), b'$') if so_far.index == 0 => {
                return tilde_key(so_far.numbers);
            }
            (State::Control(so_far), 0x20..=0x3f) => State::Control(so_far.with(byte)),
            // The Linux console sends its function keys as `ESC [ [ A`.
            (State::Control(_), b'[') => State::Intermediate,
            (State::Control(Parameters { numbers, .. }), 0x40..=0x7e) => {
                return match (byte, numbers) {
                    (b'u', [code, modifiers, _]) | (b'~', [27, modifiers, code]) => {
                        modified_key(code, modifiers)
                    }
                    (b'~' | b'^' | b'z', _) => tilde_key(numbers),
                    (_, [_, modifiers, _]) => cursor_key(byte, modifiers),
                };
            }
            (State::Keypad(so_far), b'0'..=b'9' | b';') => State::Keypad(so_far.with(byte)),
            (State::Keypad(Parameters { numbers, .. }), 0x20..=0x7e) => {
                return keypad_key(byte).or_else(|| cursor_key(byte, numbers[0].max(numbers[1])));
            }
            // Anything else ends a sequence, so that an unfinished one cannot swallow an Enter.
            (_, ESC) => State::Escape(Duration::ZERO),
            (_, b'\r') => {
                self.state = State::AfterCr;
                return Some(Key::Enter);
            }
            _ => return plain_key(byte),
        };
        None
    }
}
