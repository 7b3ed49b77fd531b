//! A player at a terminal emulator.

use std::fmt::Write;

use vt100::Color;

use super::{Peer, ROOMY_PIPE, World};
use crate::text::width;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub const YELLOW: Color = Color::Idx(220);
pub const GREEN: Color = Color::Idx(77);
pub const RED: Color = Color::Idx(160);
const UNLIT: Color = Color::Idx(244);

/// What a client answers in each round trip: that it has a name, the name, and that the server may echo.
pub const NEGOTIATION: [&[u8]; 3] =
    [b"\xff\xfb\x18", b"\xff\xfa\x18\x00XTERM\xff\xf0", b"\xff\xfd\x01\xff\xfd\x03"];

/// A player at a terminal that lets the server echo.
pub struct Terminal {
    pub peer: Peer,
    pub emulator: vt100::Parser,
    pub rang: bool,
    /// What the last [`Self::press`] brought, without telnet's commands.
    pub received: Vec<u8>,
}

impl Terminal {
    pub async fn new(world: &mut World, size: (u8, u8), lines: &str) -> Self {
        let mut terminal = Self::connect(world);
        terminal.peer.send(&NEGOTIATION.concat());
        terminal.resize(size);
        terminal.press(world, lines).await;
        terminal
    }

    /// One of 80 by 24 that has said nothing of itself yet.
    pub fn connect(world: &mut World) -> Self {
        let peer = world.connect(1, ROOMY_PIPE);
        Self { peer, emulator: vt100::Parser::default(), rang: false, received: Vec::new() }
    }

    pub fn resize(&mut self, (columns, rows): (u8, u8)) {
        let size = |n| u16::from(n).try_into().unwrap();
        self.emulator.set_size(size(rows), size(columns));
        self.peer.send(&[0xff, 0xfa, 0x1f, 0, columns, 0, rows, 0xff, 0xf0]);
    }

    /// Types `keys`, waits for all that follows, and returns the screen.
    pub async fn press(&mut self, world: &mut World, keys: &str) -> String {
        self.peer.send(keys.as_bytes());
        world.settle().await;
        let mut bytes = self.peer.receive().into_iter();
        self.received.clear();
        while let Some(byte) = bytes.next() {
            self.rang |= byte == 0x07;
            match byte {
                // The server's one subnegotiation has six bytes, and its other commands three.
                0xff if bytes.next() == Some(0xfa) => _ = bytes.nth(3),
                0xff => _ = bytes.next(),
                _ => self.received.push(byte),
            }
        }
        self.emulator.process(&self.received);
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        let rows = screen.rows(0, screen.size().1.get());
        Vec::from_iter(rows.map(|row| row.trim_end().to_owned())).join("\n").trim_end().into()
    }

    /// Adds the screen to `album`. Under the top row, a coloured blank is shown as a shade.
    pub async fn shoot(&mut self, world: &mut World, keys: &str, album: &mut String) {
        self.press(world, keys).await;
        let screen = self.emulator.screen();
        let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
        let look = |y, x| {
            let cell = screen.cell(y, x).unwrap();
            match (cell.contents().trim(), cell.bgcolor()) {
                _ if cell.is_wide_continuation() => "",
                ("", UNLIT) => "░",
                ("", color) if y > 0 && (color != Color::Default || cell.inverse()) => "▓",
                ("", _) => " ",
                (text, _) => text,
            }
        };
        let row = |y| String::from_iter((0..columns).map(|x| look(y, x))).trim_end().to_owned();
        let picture = Vec::from_iter((0..rows).map(row)).join("\n");
        writeln!(album, "{}+ after {keys:?}\n{}", "-".repeat(columns.into()), picture.trim_end())
            .unwrap();
    }

    /// The background of the last place where `text` is shown.
    pub fn background(&self, text: &str) -> Color {
        let screen = self.emulator.screen();
        let rows = (0..).zip(screen.rows(0, 80));
        let places = rows.filter_map(|(y, row)| Some((y, width(&row[..row.rfind(text)?]) as u16)));
        let (y, x) = places.last().unwrap();
        screen.cell(y, x).unwrap().bgcolor()
    }
}

/// Mina, on an 80 by 24 screen, is to make the first move against Bob.
pub async fn at_the_board() -> (World, Terminal, Peer) {
    let mut world = World::new("", 7);
    let mina = Terminal::new(&mut world, (80, 24), "name 민아\r1\r").await;
    let mut bob = world.join("Bob").await;
    world.ask(&mut bob, "1").await;
    (world, mina, bob)
}
