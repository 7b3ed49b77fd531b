//! Bytes on the wire: pipes, junk, telnet commands, charsets and display settings.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use socket2::SockRef;

use crate::client::PROBE;
use crate::dialogue::{Dialogue, PAIRED, dialogue};
use crate::server::Server;

fn piped(settings: &str, input: &[u8]) -> Vec<u8> {
    Server::start(settings).connect().pipe(input)
}

fn piped_text(input: &str) -> String {
    String::from_utf8(piped("telnet.probe = false", input.as_bytes())).unwrap()
}

#[test]
fn lines_sent_ahead_run_in_order_with_any_kind_of_enter() {
    for enter in ["\n", "\r", "\r\n", "\r\0"] {
        let output = piped_text(&"2\n012\n0x\x0845\nquit\nhelp\n".replace('\n', enter));
        let starts =
            ["Inning 1", "012: ", "Inning 2", "045: ", "You lose", "The number", "Goodbye"];
        let mut lines = output.split("\r\n");
        assert!(starts.iter().all(|start| lines.any(|line| line.starts_with(start))), "{output}");
        assert_eq!(Vec::from_iter(lines), [""]);
    }
}

#[test]
fn the_end_of_input_is_quit_in_the_lobby_and_a_drop_in_a_game() {
    assert!(piped_text("who").contains("(you)\r\nGoodbye"));
    let mut play = dialogue("Ann> 1 => Waiting");
    play.server.connect().pipe(b"name Bob\n1\n");
    play.client("Ann").see("The connection to Bob dropped");
}

#[test]
fn nc_gets_the_probe_and_then_only_ascii_unless_it_asks_for_more() {
    let output = piped("", b"3\n5\nhint\nresign\nreview\n2\n012\nresign\nstats\ntop\nhistory\n");
    let text = output.strip_prefix(PROBE).unwrap();
    assert!(text.iter().all(|byte| (b' '..=b'~').contains(byte) || b"\r\n".contains(byte)));
    assert!(piped_text("colour on\n2\n").contains("\x1b[1mInning 1"));
    assert!(piped_text("color on\ncolor off\n2\n").contains("\nInning 1"));
    assert!(piped_text("symbols on\n2\n012\n").contains(['🟡', '🟢', '🔴']));
}

#[test]
fn a_screen_reader_gets_the_board_in_words_and_nc_cannot_have_a_screen() {
    dialogue(PAIRED).then(
        "Ann> reader on => Row 1: 1 free, 2 free, 3 free.
         Ann> 5 => Row 2: 4 free, 5 X, 6 free.
         Ann> mode screen => ! This client cannot do screen mode
         Ann> mode line => Done: mode line
         Ann> reader maybe => ! Type it like this: reader on|off",
    );
}

#[test]
fn cp949_works_in_both_directions() {
    let mut play = dialogue("Ann> charset cp949 => Done\nBob joins");
    let encoded = |text| encoding_rs::EUC_KR.encode(text).0.into_owned();
    play.client("Ann").write(&encoded("이름 민아\n말 안녕\n"));
    play.client("Bob").see("[민아] 안녕");
    play.client("Bob").write(&encoded("야구\n"));
    assert!(play.client("Bob").see("! ").contains("charset cp949"));
    let output = play.server.connect().pipe(&encoded("charset cp949\nlang ko\n종료\n"));
    assert!(output.ends_with(&encoded("안녕히 가세요! 또 놀러 오세요.\r\n")));
}

#[test]
fn a_line_of_megabytes_is_refused_once_and_the_connection_lives() {
    let mut play = dialogue(PAIRED);
    play.client("Ann").write(&vec![b'5'; 8 << 20]);
    play.then(
        "Bob hears nothing
         Ann> 5 => ! That line is too long (limits.line_bytes)
         Ann> 5 => X plays 5
         Bob> host open-sesame
         Bob> status =>   limits.line_bytes: 1",
    );
}

#[test]
fn junk_and_unfinished_sequences_touch_nobody_else() {
    let play = Dialogue::with("limits.lines_per_second = 0").then(PAIRED);
    let mut junk = vec![0; 2000];
    for seed in 0..50 {
        StdRng::seed_from_u64(seed).fill_bytes(&mut junk);
        play.server.connect().pipe(&junk);
    }
    for start in [&b"\xff"[..], b"\xff\xfb", b"\xff\xfa\x18", b"\x1b[", b"\xed\x95"] {
        let output = play.server.connect().pipe(&[start, &[b'1'; 100_000]].concat());
        assert!(output.ends_with(b"Goodbye! Thanks for playing.\r\n"));
    }
    play.then("Ann hears nothing\nAnn> 5\nBob: X plays 5");
}

#[test]
fn ctrl_c_quits_but_in_a_game_first_says_how_to_resign() {
    const CTRL_C: &[u8] = b"\xff\xf4\xff\xfd\x06";
    let mut play = dialogue(PAIRED);
    play.client("Ann").write(CTRL_C);
    play.client("Ann").see("! You are in a game. Type resign");
    play.client("Ann").write(b"\x03");
    play = play.then("Ann: You lose\nAnn is gone\nBob: You win");
    play.client("Bob").write(b"\x04");
    play.then("Bob is gone");
    let output = piped("", &[CTRL_C, b"who\n"].concat());
    assert!(output.ends_with(b"\xff\xfb\x06\r\nGoodbye! Thanks for playing.\r\n"));
}

#[test]
fn telnets_urgent_byte_loses_and_delays_nothing() {
    let server = Server::start("");
    let mut ann = server.join("Ann");
    for _ in 0..20 {
        SockRef::from(ann.socket()).send_out_of_band(b"wh\xff").unwrap();
        ann.write(b"\xf2o\n");
        ann.see("Players here");
    }
}

#[test]
fn a_web_or_ssh_client_is_closed_with_nothing_run() {
    let mut play = dialogue("Ann joins");
    let long = format!("GET /{} HTTP/1.1", "x".repeat(5000));
    for opening in ["POST / HTTP/1.1", &long, "OPTIONS * HTTP/1.1", "SSH-2.0-OpenSSH_10.0"] {
        let stranger = play.server.connect();
        stranger.write(&opening.as_bytes()[..2]);
        let output =
            stranger.pipe(format!("{}\r\nHost: x\r\n\r\nsay hello\r\n", &opening[2..]).as_bytes());
        assert!(
            output.ends_with(b"lobby> ") || output.ends_with(b"lang ko\r\n"),
            "{}",
            output.escape_ascii()
        );
    }
    play = play.then("Ann hears nothing");
    play.server.connect().pipe(b"GET me in\nsay POST / HTTP/1.1\n");
    assert!(play.client("Ann").see("[").ends_with("] POST / HTTP/1.1"));
}

#[test]
fn a_typo_in_a_game_is_no_move_and_names_its_command() {
    dialogue(PAIRED).then(
        "Ann> resing => ! That is not a command. Did you mean: resign
         Ann> ㅗ디ㅔ => ! Your keyboard is set to Hangul
         Ann> 포기 => You lose
         Ann> chalenge Bob => ! That is not a command. Did you mean: challenge",
    );
}
