//! Which key each byte, and the end of each escape sequence, stands for. These are xterm's in all
//! its modes, with rxvt's and the Linux console's, and a shell's keys for editing.

use crate::games::Arrow;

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
    WordLeft,
    WordRight,
    EraseLine,
    EraseToEnd,
    EraseWord,
    EraseNextWord,
    /// Puts back what the last of those four erased.
    Yank,
    Transpose,
    PageUp,
    PageDown,
    Redraw,
    Escape,
    Interrupt,
    EndOfFile,
}

/// The bits of xterm's modifier number, after taking one from it.
const ALT: u32 = 2;
const CTRL: u32 = 4;

fn is_held(modifiers: u32, keys: u32) -> bool {
    modifiers.saturating_sub(1) & keys != 0
}

/// A byte of ASCII by itself.
pub fn plain_key(byte: u8) -> Option<Key> {
    // A control character is Ctrl and the letter that is 64 further on.
    Some(match (byte, byte ^ 0x40) {
        (b' '..=b'~', _) => Key::Char(char::from(byte)),
        (b'\t', _) => Key::Char(' '),
        (b'\r' | b'\n', _) => Key::Enter,
        (0x08 | 0x7f, _) => Key::Backspace,
        (_, b'A') => Key::Home,
        (_, b'B') => Key::Arrow(Arrow::Left),
        (_, b'C') => Key::Interrupt,
        (_, b'D') => Key::EndOfFile,
        (_, b'E') => Key::End,
        (_, b'F') => Key::Arrow(Arrow::Right),
        (_, b'K') => Key::EraseToEnd,
        (_, b'L') => Key::Redraw,
        (_, b'N') => Key::Arrow(Arrow::Down),
        (_, b'P') => Key::Arrow(Arrow::Up),
        (_, b'T') => Key::Transpose,
        (_, b'U') => Key::EraseLine,
        (_, b'W') => Key::EraseWord,
        (_, b'Y') => Key::Yank,
        (_, b'[') => Key::Escape,
        _ => return None,
    })
}

/// With Alt held. Any other is typed as if it were not.
pub fn alt_key(byte: u8) -> Option<Key> {
    match byte {
        b'b' => Some(Key::WordLeft),
        b'f' => Some(Key::WordRight),
        b'd' => Some(Key::EraseNextWord),
        0x08 | 0x7f => Some(Key::EraseWord),
        _ => None,
    }
}

/// A sequence that ends with a letter, such as `ESC [ 1 ; 5 D`.
pub fn cursor_key(last: u8, modifiers: u32) -> Option<Key> {
    Some(match last {
        b'C' if is_held(modifiers, ALT | CTRL) => Key::WordRight,
        b'D' if is_held(modifiers, ALT | CTRL) => Key::WordLeft,
        b'A' => Key::Arrow(Arrow::Up),
        b'B' => Key::Arrow(Arrow::Down),
        b'C' => Key::Arrow(Arrow::Right),
        b'D' => Key::Arrow(Arrow::Left),
        b'F' => Key::End,
        b'H' => Key::Home,
        _ => return None,
    })
}

/// A sequence that names its key by a number, such as `ESC [ 3 ~`. Those over 200 are Sun's.
pub fn tilde_key([number, modifiers, _]: [u32; 3]) -> Option<Key> {
    match number {
        1 | 7 | 214 => Some(Key::Home),
        4 | 8 | 220 => Some(Key::End),
        3 if is_held(modifiers, ALT | CTRL) => Some(Key::EraseNextWord),
        3 => Some(Key::Delete),
        5 | 216 => Some(Key::PageUp),
        6 | 222 => Some(Key::PageDown),
        _ => None,
    }
}

/// The keypad in application mode, where another program may have left it.
pub fn keypad_key(last: u8) -> Option<Key> {
    match last {
        b'j'..=b'y' | b'M' | b'I' => plain_key(last - 0x40),
        b'X' => Some(Key::Char('=')),
        b' ' => Some(Key::Char(' ')),
        // These two are rxvt's arrows with Ctrl.
        b'c' => Some(Key::WordRight),
        b'd' => Some(Key::WordLeft),
        _ => None,
    }
}

/// Any key with its modifiers, as xterm's `modifyOtherKeys` sends it.
pub fn modified_key(code: u32, modifiers: u32) -> Option<Key> {
    let c = char::from_u32(code)?;
    match u8::try_from(c).ok().filter(u8::is_ascii) {
        None => (!c.is_control()).then_some(Key::Char(c)),
        Some(byte) if is_held(modifiers, CTRL) && byte.is_ascii_alphabetic() => {
            plain_key(byte & 0x1f)
        }
        Some(byte) if is_held(modifiers, ALT) => alt_key(byte).or(plain_key(byte)),
        Some(byte) => plain_key(byte),
    }
}
