use proptest::prelude::*;

use super::echo::Echo;
use super::*;
use crate::session::BadLine;
use crate::sim::fuzz;
use crate::text::{Charset, width};

/// A key decoder and an editor, joined as a terminal joins them.
struct Typist {
    keys: KeyDecoder,
    editor: Editor,
    charset: Charset,
    lines: Vec<Result<String, BadLine>>,
}

impl Typist {
    const LINE_BYTES: usize = 64;

    fn new(charset: Charset) -> Self {
        let (keys, editor) = (KeyDecoder::default(), Editor::new(Self::LINE_BYTES));
        Self { keys, editor, charset, lines: Vec::new() }
    }

    fn feed(&mut self, bytes: &[u8]) {
        let mut bytes = VecDeque::from(bytes.to_vec());
        while let Some(key) = self.keys.next(&mut bytes, self.charset, true) {
            self.editor.press(key);
            if key == Key::Enter {
                let line = self.editor.line(self.charset).map(String::from);
                self.editor.finish_line(line.is_ok());
                self.lines.push(line);
            }
        }
    }

    /// Feeds `bytes` whole and in pieces of `step`, and checks that it makes no difference.
    fn fed(bytes: &[u8], step: usize, charset: Charset) -> Self {
        let (mut whole, mut split) = (Self::new(charset), Self::new(charset));
        whole.feed(bytes);
        bytes.chunks(step).for_each(|piece| split.feed(piece));
        assert_eq!(whole.lines, split.lines);
        whole
    }
}

fn typist(bytes: &[u8]) -> Typist {
    Typist::fed(bytes, 1, Charset::Utf8)
}

fn lines(bytes: impl AsRef<[u8]>) -> Vec<String> {
    typist(bytes.as_ref()).lines.into_iter().map(Result::unwrap).collect()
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
        // A shell's keys: Ctrl-B, -F, -D, -K, -Y and -T; Alt-b, -f, -d and Backspace.
        ("abcd\x02\x02\x02\x06\x04", "abd"),
        ("one two\x1bb\x0b\x01\x19 \x05x", "two one x"),
        ("hlep\x02\x02\x14\x05 가나\x14", "help 나가"),
        ("one two three\x01\x1bf\x1bd\x05\x1b\x7fx", "one x"),
        // The keypad in application mode, of xterm and of a VT52.
        (
            "\x1bOp\x1bOq\x1bOy\x1bOl\x1bO \x1bOm\x1bOn\x1bOj\x1bOk\x1bOo\x1bOX\x1bO2u\x1b?r",
            "019, -.*+/=52",
        ),
        // With modifiers, and in the modes of other terminals.
        ("b c\x1b[1;5D\x1b[1;2Ha\x1b[1;5C\x1b[3;5~\x1b[8$!", "ab!"),
        ("bc\x1bOHa\x1b[220zd\x1bD\x1b[3;2~", "abc"),
        ("x\x1b[27;5;117~\x1b[27;2;65~\x1b[54620;1u\x1b[53;3u", "A한5"),
        ("\x1b[200~pasted\x1b[201~\x1bOP\x1b[E\x1b[5~\x1b[Z", "pasted"),
    ];
    for (typed, line) in cases {
        assert_eq!(lines(format!("{typed}\r")), [line]);
    }
}

#[test]
fn the_keypads_enter_is_enter_and_8_bit_controls_are_keys() {
    assert_eq!(lines(b"5\x1bOMac\x9bDb\x8fM\x1b[27;2;13~"), ["5", "abc", ""]);
}

#[test]
fn esc_by_itself_swallows_nothing() {
    let typed = |millis, rest: &str| {
        let mut typist = Typist::new(Charset::Utf8);
        typist.feed(b"\x1b");
        typist.keys.silence(Duration::from_millis(millis));
        typist.feed(format!("{rest}\r").as_bytes());
        typist.lines.remove(0).unwrap()
    };
    for rest in ["who", "board", "9", "(2, 1)", "?", "OK", "Pause", "도움말", " a", ""] {
        assert_eq!(typed(600, rest), rest);
    }
    assert_eq!([typed(0, "who"), typed(0, "9"), typed(60, "board")], ["who", "9", "board"]);
    assert_eq!([typed(5000, "[Ax"), typed(300, "Ou")], ["x", "5"]);
}

#[test]
fn backspace_erases_as_many_columns_as_the_charset_draws() {
    for (charset, columns) in [(Charset::Utf8, 1), (Charset::Cp949, 2)] {
        for symbol in ['★', '①', 'Ω'] {
            let (mut editor, mut echo, mut out) = (Editor::new(64), Echo::default(), Vec::new());
            for key in [Key::Char(symbol), Key::Backspace] {
                out.clear();
                editor.press(key);
                echo.update(&editor, 79, charset, &mut out);
            }
            assert_eq!(
                out,
                ["\x08", " ", "\x08"].map(|part| part.repeat(columns)).concat().as_bytes()
            );
        }
    }
}

#[test]
fn history_goes_back_and_returns_to_the_half_typed_line() {
    let typed = "one\rtwo\r\x1b[A\x1b[A\x1b[A\rdra\x1b[A\x1b[Bft\r";
    assert_eq!(lines(typed), ["one", "two", "one", "draft"]);
}

#[test]
fn unknown_sequences_vanish_without_a_trace() {
    let junk: [&[u8]; 6] =
        [b"\x1b[1;31m", b"\x1b[15~", b"\x1b[[A", b"\x1b(B", b"\x1b]0;title\x07", b"\x1bPq\x1b\\"];
    for junk in junk {
        assert_eq!(lines([b"a", junk, b"b\n"].concat()), ["ab"], "{junk:?}");
    }
    assert_eq!(lines(b"a\x1b[1\nb\x1b]0;x\n"), ["a", "b"]);
}

#[test]
fn a_long_or_unreadable_line_is_refused_once_and_the_next_is_whole() {
    let bytes = [&[b'x'; 100_000][..], b"\n\xea\xb0\nok\n"].concat();
    let expected = [Err(BadLine::TooLong), Err(BadLine::Unreadable), Ok("ok".into())];
    assert_eq!(typist(&bytes).lines, expected);
}

#[test]
fn each_charset_reads_its_own_hangul_and_refuses_the_others() {
    let (cp949, utf8) = (&b"\xbe\xdf\xb1\xb8 \x8c\x63\n"[..], "야구\n".as_bytes());
    let read = |bytes, charset| Typist::fed(bytes, 1, charset).lines.remove(0);
    assert_eq!(read(cp949, Charset::Cp949), Ok("야구 똠".into()));
    assert_eq!(read(cp949, Charset::Utf8), Err(BadLine::Unreadable));
    assert_eq!(read(utf8, Charset::Cp949), Err(BadLine::Unreadable));
    let mut out = Vec::new();
    Charset::Cp949.encode("야🎉é", &mut out);
    assert_eq!(out, b"\xbe\xdf???");
}

#[test]
fn fuzz_keys() {
    let charset = prop::sample::select(&[Charset::Utf8, Charset::Cp949][..]);
    fuzz::run((fuzz::keys(), 1..9_usize, charset), |(bytes, step, charset)| {
        // Whatever came before, Enter brings the keyboard back to its senses.
        let typist = Typist::fed(&[&bytes[..], b"\r\nok\r\n"].concat(), step, charset);
        assert_eq!(typist.lines.last(), Some(&Ok("ok".into())));
        for line in typist.lines.iter().flatten() {
            assert!(line.len() <= Typist::LINE_BYTES && !line.contains(char::is_control));
        }
    });
}

#[test]
fn the_echo_always_shows_what_the_editor_holds() {
    let keys = [
        "a", "한", " ", "\x7f", "\x1b[D", "\x1b[C", "\x1b[3~", "\x01", "\x05", "\x17", "\x0b",
        "\x14", "\x19", "\x1bb", "\x1bd",
    ];
    fuzz::run(prop::collection::vec(prop::sample::select(keys.to_vec()), 0..20), |keys| {
        let (mut typist, mut echo) = (Typist::new(Charset::Utf8), Echo::default());
        let mut terminal = vt100::Parser::default();
        terminal.set_size(2.try_into().unwrap(), 200.try_into().unwrap());
        for key in keys {
            let mut out = Vec::new();
            typist.feed(key.as_bytes());
            echo.update(&typist.editor, 199, Charset::Utf8, &mut out);
            terminal.process(&out);
            let ((before, after), screen) = (typist.editor.halves(), terminal.screen());
            assert_eq!(screen.contents().trim_end(), format!("{before}{after}").trim_end());
            assert_eq!(screen.cursor_position(), (0, width(before) as u16));
        }
    });
}
