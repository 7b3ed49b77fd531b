use proptest::prelude::*;

use super::*;
use crate::sim::fuzz;
use crate::text::width;

/// A keyboard and an editor, joined as a session joins them.
struct Wire {
    keyboard: Keyboard,
    editor: Editor,
    charset: Charset,
    lines: Vec<Result<String, BadLine>>,
    replies: Vec<u8>,
}

impl Wire {
    const LINE_BYTES: usize = 64;

    fn new(charset: Charset) -> Self {
        let (mut keyboard, editor) = (Keyboard::default(), Editor::new(Self::LINE_BYTES));
        keyboard.probed();
        Self { keyboard, editor, charset, lines: Vec::new(), replies: Vec::new() }
    }

    fn feed(&mut self, bytes: &[u8]) {
        self.keyboard.receive(bytes, &mut self.replies);
        while let Some(key) = self.keyboard.next_key(self.charset) {
            self.editor.press(key);
            if key == Key::Enter {
                let line = self.editor.take(self.charset);
                let _ = line.as_ref().inspect(|line| self.editor.remember(line));
                self.lines.push(line);
            }
        }
    }

    /// Feeds `bytes` whole and in pieces of `step`, and checks that it makes no difference.
    fn fed(bytes: &[u8], step: usize, charset: Charset) -> Self {
        let (mut whole, mut split) = (Self::new(charset), Self::new(charset));
        whole.feed(bytes);
        bytes.chunks(step).for_each(|piece| split.feed(piece));
        assert_eq!((&whole.lines, &whole.replies), (&split.lines, &split.replies));
        assert_eq!(whole.keyboard.client(), split.keyboard.client());
        whole
    }
}

fn wire(bytes: &[u8]) -> Wire {
    Wire::fed(bytes, 1, Charset::Utf8)
}

fn lines(bytes: impl AsRef<[u8]>) -> Vec<String> {
    wire(bytes.as_ref()).lines.into_iter().map(Result::unwrap).collect()
}

#[test]
fn cr_lf_crlf_and_cr_nul_are_each_one_enter() {
    assert_eq!(lines("a\rb\nc\r\nd\r\0\r\n\n\r"), ["a", "b", "c", "d", "", "", ""]);
}

#[test]
fn keys_edit_the_line() {
    let cases = [
        ("ab\x7fc\x08d", "ad"),
        ("\x7f가나\x7f다", "가다"),
        ("\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}\u{11af}\x7f", "한"),
        ("one two \x17three", "one three"),
        ("gone\x15kept", "kept"),
        ("가다\x1b[D나\x1bOC라", "가나다라"),
        ("bc\x1b[Ha\x1b[3~\x1b[Fd", "acd"),
        ("a\x1a\x07\tb", "a b"),
    ];
    for (typed, line) in cases {
        assert_eq!(lines(format!("{typed}\r")), [line]);
    }
}

#[test]
fn history_goes_back_and_returns_to_the_half_typed_line() {
    let typed = "one\rtwo\r\x1b[A\x1b[A\x1b[A\rdra\x1b[A\x1b[Bft\r";
    assert_eq!(lines(typed), ["one", "two", "one", "draft"]);
}

#[test]
fn unknown_sequences_vanish_without_a_trace() {
    let junk: [&[u8]; 9] = [
        b"\x1b[1;31m",
        b"\x1b[15~",
        b"\x1b[[A",
        b"\x1b(B",
        b"\x1b]0;title\x07",
        b"\x1bPq\x1b\\",
        b"\xff\xf1\xff\xed",
        b"\xff\xfb\x63",
        b"\xff\xfa\x63a\r\n\xff\xffb\xff\xf0",
    ];
    for junk in junk {
        assert_eq!(lines([b"a", junk, b"b\n"].concat()), ["ab"], "{junk:?}");
    }
    assert_eq!(lines(b"a\x1b[1\nb\x1b]0;x\nc\xff\n"), ["a", "b", "c"]);
}

#[test]
fn a_long_or_unreadable_line_is_refused_once_and_the_next_is_whole() {
    let bytes = [&[b'x'; 100_000][..], b"\n\xea\xb0\nok\n"].concat();
    let expected = [Err(BadLine::TooLong), Err(BadLine::Unreadable), Ok("ok".into())];
    assert_eq!(wire(&bytes).lines, expected);
}

#[test]
fn each_charset_reads_its_own_hangul_and_refuses_the_others() {
    let (cp949, utf8) = (&b"\xbe\xdf\xb1\xb8 \x8c\x63\n"[..], "야구\n".as_bytes());
    let read = |bytes, charset| Wire::fed(bytes, 1, charset).lines.remove(0);
    assert_eq!(read(cp949, Charset::Cp949), Ok("야구 똠".into()));
    assert_eq!(read(cp949, Charset::Utf8), Err(BadLine::Unreadable));
    assert_eq!(read(utf8, Charset::Cp949), Err(BadLine::Unreadable));
    let mut out = Vec::new();
    Charset::Cp949.encode("야🎉é", &mut out);
    assert_eq!(out, b"\xbe\xdf???");
}

/// DO BINARY, DO NAWS and TTYPE SEND; then WILL ECHO and WILL SGA.
const ASK: &[u8] = b"\xff\xfd\x00\xff\xfd\x1f\xff\xfa\x18\x01\xff\xf0";
const OFFER: &[u8] = b"\xff\xfb\x01\xff\xfb\x03";

fn named(terminal: &str) -> Vec<u8> {
    [b"\xff\xfb\x18\xff\xfa\x18\x00", terminal.as_bytes(), b"\xff\xf0"].concat()
}

/// Checks what a client is sent, whether it gets colour and a screen, and that its line is kept.
#[track_caller]
fn serves(sends: &[u8], replies: &[&[u8]], (color, screen): (bool, bool)) {
    let wire = wire(&["이".as_bytes(), sends, "름\r\n".as_bytes()].concat());
    assert_eq!(wire.replies, replies.concat());
    assert_eq!(
        wire.keyboard.client(),
        Client { color, echo: screen, screen, columns: 80, rows: 24 }
    );
    assert_eq!(wire.lines, [Ok("이름".into())]);
}

#[test]
fn gnu_telnet_gets_a_screen() {
    let sends = b"\xff\xfb\x18\xff\xfb\x00\xff\xfb\x1f\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0\
        \xff\xfa\x18\x00XTERM-256COLOR\xff\xf0\xff\xfd\x01\xff\xfd\x03";
    serves(sends, &[ASK, OFFER], (true, true));
}

#[test]
fn busybox_telnet_gets_a_screen_though_it_refuses_binary() {
    let sends = [&named("xterm"), &b"\xff\xfc\x00\xff\xfd\x01\xff\xfd\x03"[..]].concat();
    serves(&sends, &[ASK, OFFER], (true, true));
}

#[test]
fn putty_speaks_first_and_gets_a_screen() {
    let sends = b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\
        \xff\xfd\x03\xff\xfb\x00\xff\xfa\x18\x00XTERM\xff\xf0";
    let replies = b"\xff\xfd\x1f\xff\xfe\x20\xff\xfd\x00\xff\xfa\x18\x01\xff\xf0\xff\xfe\x27\
        \xff\xfb\x01\xff\xfe\x03\xff\xfb\x03";
    serves(sends, &[replies], (true, true));
}

#[test]
fn a_mud_client_gets_colour_and_a_dumb_terminal_nothing() {
    for mud in ["TINTIN++", "Mudlet", "mushclient"] {
        serves(&named(mud), &[ASK], (true, false));
    }
    serves(&named("dumb"), &[ASK], (false, false));
}

#[test]
fn nc_and_curl_get_plain_lines() {
    serves(b"", &[], (false, false));
    serves(b"\xff\xfc\x18", &[], (false, false));
    let curl = b"\xff\xfc\x18\xff\xfb\x1f\xff\xfa\x1f\x00\x00\x00\x00\xff\xf0";
    serves(curl, &[b"\xff\xfd\x1f"], (false, false));
}

#[test]
fn echo_waits_for_the_client_to_agree() {
    serves(&named("ANSI"), &[ASK, OFFER], (true, false));
    serves(&[&named("ANSI"), &b"\xff\xfe\x01"[..]].concat(), &[ASK, OFFER], (true, false));
}

#[test]
fn every_timing_mark_is_answered_and_telnet_keys_are_keys() {
    let (mut keyboard, mut replies) = (Keyboard::default(), Vec::new());
    keyboard.receive(b"\xff\xf4\xff\xfd\x06\xff\xed\xff\xfd\x06\xff\xec", &mut replies);
    assert_eq!(replies, b"\xff\xfb\x06\xff\xfb\x06");
    let keys = Vec::from_iter(std::iter::from_fn(|| keyboard.next_key(Charset::Utf8)));
    assert_eq!(keys, [Key::Interrupt, Key::EndOfFile]);
}

#[test]
fn an_absurd_window_is_clamped() {
    let size = |naws: &[u8]| {
        let client = wire(&[b"\xff\xfa\x1f", naws, b"\xff\xf0"].concat()).keyboard.client();
        (client.columns, client.rows)
    };
    assert_eq!(size(&[0xff; 8]), (250, 100));
    assert_eq!(size(&[0, 1, 0, 1]), (20, 2));
}

#[test]
fn a_peer_that_argues_with_every_answer_is_soon_left_alone() {
    let mut wire = wire(b"\xff\xfd\x01");
    for _ in 0..2000 {
        let retort = if wire.replies.ends_with(b"\xfb\x01") { 0xfe } else { 0xfd };
        wire.replies.clear();
        wire.feed(&[0xff, retort, 1]);
    }
    assert!(wire.replies.is_empty());
}

#[test]
fn fuzz_telnet() {
    fuzz::run((fuzz::telnet(), 1..9_usize), |(bytes, step)| {
        let wire = Wire::fed(&bytes, step, Charset::Utf8);
        assert!(wire.replies.len() <= 5 * bytes.len());
        assert!(!wire.replies.windows(3).any(|reply| reply == b"\xff\xfb\x00"), "WILL BINARY");
    });
}

#[test]
fn fuzz_keys() {
    let charset = prop::sample::select(&[Charset::Utf8, Charset::Cp949][..]);
    fuzz::run((fuzz::keys(), 1..9_usize, charset), |(bytes, step, charset)| {
        // Whatever came before, Enter brings the keyboard back to its senses.
        let wire = Wire::fed(&[&bytes[..], b"\r\nok\r\n"].concat(), step, charset);
        assert_eq!(wire.lines.last(), Some(&Ok("ok".into())));
        for line in wire.lines.iter().flatten() {
            assert!(line.len() <= Wire::LINE_BYTES && !line.contains(char::is_control));
        }
    });
}

#[test]
fn the_echo_always_shows_what_the_editor_holds() {
    let keys = ["a", "한", " ", "\x7f", "\x1b[D", "\x1b[C", "\x1b[3~", "\x01", "\x05", "\x17"];
    fuzz::run(prop::collection::vec(prop::sample::select(keys.to_vec()), 0..20), |keys| {
        let (mut wire, mut echo) = (Wire::new(Charset::Utf8), Echo::default());
        let mut terminal = vt100::Parser::default();
        for key in keys {
            let mut out = Vec::new();
            wire.feed(key.as_bytes());
            echo.update(&wire.editor, 79, Charset::Utf8, &mut out);
            terminal.process(&out);
            let ((before, after), screen) = (wire.editor.halves(), terminal.screen());
            assert_eq!(screen.contents().trim_end(), format!("{before}{after}").trim_end());
            assert_eq!(screen.cursor_position(), (0, width(before) as u16));
        }
    });
}
