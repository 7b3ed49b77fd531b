//! Separates telnet's commands from its data (RFC 854 and 855).
//!
//! This is our own because a command may be split between two reads, and a subnegotiation may never
//! end. libmudtelnet, libtelnet-rs, nectar, telnet and telnet-codec each fail on such input.

pub const IAC: u8 = 255;
pub const DONT: u8 = 254;
pub const DO: u8 = 253;
pub const WONT: u8 = 252;
pub const WILL: u8 = 251;
pub const SB: u8 = 250;
pub const SE: u8 = 240;
const ERASE_LINE: u8 = 248;
const ERASE_CHAR: u8 = 247;
const ARE_YOU_THERE: u8 = 246;
const ABORT_OUTPUT: u8 = 245;
const INTERRUPT: u8 = 244;
pub const DATA_MARK: u8 = 242;
const END_OF_FILE: u8 = 236;

/// What is kept of a subnegotiation. A terminal's name has at most 40 bytes (RFC 1091).
const MAX_SUB: usize = 48;

/// A byte of data, or a whole command.
#[derive(Debug, PartialEq, Eq)]
pub enum Item<'a> {
    Data(u8),
    /// WILL, WONT, DO or DONT, and its option.
    Option(u8, u8),
    /// A subnegotiation, starting with its option.
    Sub(&'a [u8]),
    AreYouThere,
    AbortOutput,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Data,
    Command,
    Option(u8),
    Sub,
    SubCommand,
}

/// Remembers how far into a command the last byte got.
#[derive(Default)]
pub struct Decoder {
    state: State,
    sub: Vec<u8>,
}

impl Decoder {
    pub fn push(&mut self, byte: u8) -> Option<Item<'_>> {
        match (std::mem::take(&mut self.state), byte) {
            (State::Data, IAC) => self.state = State::Command,
            (State::Data, _) => return Some(Item::Data(byte)),
            (State::Option(verb), _) => return Some(Item::Option(verb, byte)),
            (State::Sub, IAC) => self.state = State::SubCommand,
            (State::Sub, _) | (State::SubCommand, IAC) => {
                self.state = State::Sub;
                if self.sub.len() < MAX_SUB {
                    self.sub.push(byte);
                }
            }
            (State::SubCommand, SE) => return Some(Item::Sub(&self.sub)),
            (State::Command | State::SubCommand, ARE_YOU_THERE) => return Some(Item::AreYouThere),
            (State::Command | State::SubCommand, ABORT_OUTPUT) => return Some(Item::AbortOutput),
            // Any other command abandons an unfinished subnegotiation.
            (State::Command | State::SubCommand, _) => return self.command(byte).map(Item::Data),
        }
        None
    }

    /// A command that stands for a key becomes that key's byte.
    fn command(&mut self, byte: u8) -> Option<u8> {
        match byte {
            WILL..=DONT => self.state = State::Option(byte),
            SB => {
                self.sub.clear();
                self.state = State::Sub;
            }
            IAC => return Some(IAC),
            INTERRUPT => return Some(0x03),
            END_OF_FILE => return Some(0x04),
            ERASE_LINE => return Some(0x15),
            ERASE_CHAR => return Some(0x7f),
            // Not a command, so the IAC was junk. Losing an Enter to it would join two lines.
            b'\r' | b'\n' => return Some(byte),
            _ => {}
        }
        None
    }
}
