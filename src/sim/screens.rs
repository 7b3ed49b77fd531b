//! Whole screens, as a terminal emulator shows them. `INSTA_UPDATE=always` renews the pictures.

use std::fmt::Write;

use vt100::Color;

use super::{Peer, ROOMY_PIPE, World};
use crate::text::width;

pub const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

/// A player at a terminal that lets the server echo.
pub struct Terminal {
    peer: Peer,
    pub emulator: vt100::Parser,
    rang: bool,
}

impl Terminal {
    pub async fn new(world: &mut World, size: (u8, u8), lines: &str) -> Self {
        let mut peer = world.connect(1, ROOMY_PIPE);
        peer.send(b"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0\xff\xfd\x01\xff\xfd\x03");
        let mut terminal = Self { peer, emulator: vt100::Parser::default(), rang: false };
        terminal.resize(size);
        terminal.press(world, lines).await;
        terminal
    }

    fn resize(&mut self, (columns, rows): (u8, u8)) {
        let size = |n| u16::from(n).try_into().unwrap();
        self.emulator.set_size(size(rows), size(columns));
        self.peer.send(&[0xff, 0xfa, 0x1f, 0, columns, 0, rows, 0xff, 0xf0]);
    }

    /// Types `keys`, waits for all that follows, and returns the screen.
    pub async fn press(&mut self, world: &mut World, keys: &str) -> String {
        self.peer.send(keys.as_bytes());
        world.settle().await;
        let mut bytes = self.peer.receive().into_iter();
        while let Some(byte) = bytes.next() {
            self.rang |= byte == 0x07;
            match byte {
                // The server's one subnegotiation has six bytes, and its other commands three.
                0xff if bytes.next() == Some(0xfa) => _ = bytes.nth(3),
                0xff => _ = bytes.next(),
                _ => self.emulator.process(&[byte]),
            }
        }
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        let rows = screen.rows(0, screen.size().1.get());
        Vec::from_iter(rows.map(|row| row.trim_end().to_owned())).join("\n").trim_end().into()
    }

    /// Adds the screen to `album`, with the window's right edge.
    pub async fn shoot(&mut self, world: &mut World, keys: &str, album: &mut String) {
        let screen = self.press(world, keys).await;
        let columns = usize::from(self.emulator.screen().size().1.get());
        writeln!(album, "{}+ after {keys:?}", "-".repeat(columns)).unwrap();
        for row in screen.lines() {
            writeln!(album, "{row}{}|", " ".repeat(columns - width(row))).unwrap();
        }
    }

    /// The background of the last place where `text` is shown.
    fn background(&self, text: &str) -> Color {
        let screen = self.emulator.screen();
        let rows = (0..).zip(screen.rows(0, 80));
        let places = rows.filter_map(|(y, row)| Some((y, width(&row[..row.rfind(text)?]) as u16)));
        let (y, x) = places.last().unwrap();
        screen.cell(y, x).unwrap().bgcolor()
    }
}

/// Every language, mode and size: the name of its pictures, its world and its player.
async fn every_setup() -> Vec<(String, World, Terminal)> {
    let mut setups = Vec::new();
    for (lang, name) in [("en", "Mina"), ("ko", "민아")] {
        for mode in ["screen", "line"] {
            for size in [(80, 24), (40, 12)] {
                let mut world = World::new("", 7);
                let lines = format!("lang {lang}\rmode {mode}\rname {name}\r");
                let terminal = Terminal::new(&mut world, size, &lines).await;
                setups.push((format!("{lang}_{mode}_{}x{}", size.0, size.1), world, terminal));
            }
        }
    }
    setups
}

#[tokio::test(start_paused = true)]
async fn tictactoe_looks_right_in_every_language_mode_and_size() {
    for (setup, mut world, mut mina) in every_setup().await {
        let (world, mut album) = (&mut world, String::new());
        let mut bob = world.join("Bob").await;
        mina.press(world, "1\r").await;
        world.ask(&mut bob, "1").await;
        mina.shoot(world, "", &mut album).await;
        mina.press(world, "1\r").await;
        world.ask(&mut bob, "4").await;
        mina.shoot(world, "4\r", &mut album).await;
        mina.press(world, "2\r").await;
        world.ask(&mut bob, "5").await;
        mina.shoot(world, "3\r", &mut album).await;
        insta::assert_snapshot!(format!("tictactoe_{setup}"), album);
    }
}

/// The secret that the seed of [`every_setup`] deals.
const SECRET: &str = "749";

#[tokio::test(start_paused = true)]
async fn baseball_looks_right_in_every_language_mode_and_size() {
    for (setup, mut world, mut mina) in every_setup().await {
        let (world, mut album) = (&mut world, String::new());
        mina.shoot(world, "2\r", &mut album).await;
        mina.shoot(world, "123\r456\r789\r11\r", &mut album).await;
        mina.shoot(world, &format!("{SECRET}\r"), &mut album).await;
        insta::assert_snapshot!(format!("baseball_{setup}"), album);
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

#[tokio::test(start_paused = true)]
async fn arrows_pick_a_cell_only_on_an_empty_line_and_a_stray_enter_plays_nothing() {
    let (mut world, mut mina, mut bob) = at_the_board().await;
    assert!(!mina.press(&mut world, "\r\r").await.contains("plays"));
    assert!(mina.press(&mut world, UP).await.contains("[5]"));
    let typing = mina.press(&mut world, &format!("wo{LEFT}h{UP}")).await;
    assert!(typing.ends_with("X> who") && !typing.contains('['), "{typing}");
    assert!(mina.press(&mut world, &format!("\x15{UP}{UP}{LEFT}{LEFT}")).await.contains("[1]"));
    assert!(mina.press(&mut world, "\r").await.contains("(X)| 2 | 3"));
    world.ask(&mut bob, "5").await;
    assert!(mina.press(&mut world, "\r").await.contains("O plays 5"));
    assert_eq!(bob.text(), "");
}

#[tokio::test(start_paused = true)]
async fn a_message_leaves_half_typed_input_whole_and_rings_no_bell() {
    for mode in ["screen", "line"] {
        let (mut world, mut mina, mut bob) = at_the_board().await;
        mina.press(&mut world, &format!("mode {mode}\rsay 안세요{LEFT}{LEFT}")).await;
        mina.rang = false;
        world.ask(&mut bob, "say hello\x07").await;
        let screen = mina.press(&mut world, "녕하").await;
        assert!(screen.contains("\n[Bob] hello\n") && screen.ends_with("X> say 안녕하세요"));
        assert_eq!((mina.emulator.screen().cursor_position().1, mina.rang), (13, false));
    }
}

#[tokio::test(start_paused = true)]
async fn the_board_stays_when_the_input_ends_right_after_a_move() {
    let (mut world, mut mina, _bob) = at_the_board().await;
    mina.press(&mut world, "").await;
    mina.peer.send(b"5\r");
    mina.peer.end_input();
    assert!(mina.press(&mut world, "").await.contains("4 |(X)| 6"));
}

#[tokio::test(start_paused = true)]
async fn a_resized_window_is_redrawn_and_a_tiny_one_gets_lines() {
    let (mut world, mut mina, _bob) = at_the_board().await;
    mina.press(&mut world, "sa").await;
    mina.resize((36, 24));
    let narrow = mina.press(&mut world, "").await;
    assert!(
        narrow.matches("4 | 5 | 6").count() == 1 && narrow.ends_with("Enter.\nX> sa"),
        "{narrow}"
    );
    mina.resize((24, 24));
    assert!(mina.press(&mut world, "").await.contains("1   2   3  x"));
    assert!(mina.press(&mut world, "\x15mode screen\r").await.contains("! The window is too"));
}

#[tokio::test(start_paused = true)]
async fn the_winning_line_and_the_lamps_are_coloured() {
    let (mut world, mut mina, mut bob) = at_the_board().await;
    for (x, o) in [("1\r", "4"), ("2\r", "5")] {
        mina.press(&mut world, x).await;
        world.ask(&mut bob, o).await;
    }
    mina.press(&mut world, "3\r").await;
    assert_eq!(mina.background("*X*"), Color::Idx(2));
    // Whatever the secret, these put each of its digits but 0 in every place.
    mina.press(&mut world, "2\r").await;
    let guesses = ["123", "231", "312", "456", "564", "645", "789", "897", "978"];
    mina.press(&mut world, &(guesses.join("\r") + "\r")).await;
    assert_eq!([mina.background("(S)"), mina.background("(B)")], [3, 2].map(Color::Idx));
}

#[tokio::test(start_paused = true)]
async fn the_lobby_has_a_history_that_keeps_no_secret_and_hangul_names_line_up() {
    let mut world = World::new("", 7);
    let _bob = world.join("Bob").await;
    let mut mina = Terminal::new(&mut world, (80, 24), "name 민아\rwho\rhost my-key\r").await;
    let screen = mina.press(&mut world, UP).await;
    assert!(screen.contains("- 민아  in the lobby (you)\n- Bob   in the lobby"), "{screen}");
    assert!(screen.ends_with("lobby> who"));
}
