//! Generated input for the parsers' tests: mostly pieces of their grammars, with some noise.

use std::time::{Duration, Instant};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::games::GameName;
use crate::session::COMMANDS;

const CASES: u32 = 2000;

/// Checks a fixed set of cases, or with `FUZZ_SECONDS` set, new ones for that long.
/// A failure is shrunk, and printed with its seed.
pub fn run<S: Strategy>(input: S, check: impl Fn(S::Value)) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    for seed in 0.. {
        let rng_seed = RngSeed::Fixed(seed);
        let config =
            Config { cases: CASES, rng_seed, failure_persistence: None, ..Config::default() };
        let result = TestRunner::new(config).run(&input, |value| {
            check(value);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("seed {seed}: {failure}"));
        if Instant::now() >= end {
            return println!("{} cases", (seed + 1) * u64::from(CASES));
        }
    }
}

fn mixture(pieces: &'static [&'static [u8]], noise: BoxedStrategy<u8>) -> BoxedStrategy<Vec<u8>> {
    let piece = prop_oneof![
        4 => select(pieces).prop_map(<[u8]>::to_vec),
        1 => noise.prop_map(|byte| vec![byte]),
    ];
    vec(piece, 0..80).prop_map(|pieces| pieces.concat()).boxed()
}

#[rustfmt::skip]
pub fn telnet() -> BoxedStrategy<Vec<u8>> {
    const PIECES: &[&[u8]] = &[
        b"\xff", b"\xff\xfb", b"\xff\xfc", b"\xff\xfd", b"\xff\xfe", b"\xff\xfa", b"\xff\xf0",
        b"\x00", b"\x01", b"\x03", b"\x06", b"\x18", b"\x1f", b"\xff\xfb\x18", b"\xff\xfd\x01",
        b"\xff\xfa\x18\x00", b"\xff\xfa\x1f\x00\x28\x00", b"XTERM", b"dumb", b"\r", b"\n", b"\xff\xf4",
    ];
    mixture(PIECES, any::<u8>().boxed())
}

/// Anything but 255, which starts a telnet command.
#[rustfmt::skip]
pub fn keys() -> BoxedStrategy<Vec<u8>> {
    const PIECES: &[&[u8]] = &[
        b"\x1b", b"\x1b[", b"\x1bO", b"\x1b]", b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D", b"3~",
        b"\x01", b"\x05", b"\x07", b"\x08", b"\x15", b"\x17", b"\x7f", b"\r", b"\n", b"\0", b" ",
        b"\x0b", b"\x14", b"\x19", b"\x1bb", b"\x1bd", b"\x1b?", b"\x9b", b"27;5;", b"1;", b"u", b"host ",
        b"word", b"\xed\x95\x9c", b"\xed\x95", b"\xc7\xd1", b"\xe1\x84\x92", b"\xe1\x85\xa1",
        b"\xcc\x81", b"\xc2\x9b", b"\xf0\x9f\x8e\x89", b"a long run of text that helps to overflow",
    ];
    mixture(PIECES, (0..255_u8).boxed())
}

/// What could be in a `Host` or an `Origin`.
#[rustfmt::skip]
pub fn authority() -> BoxedStrategy<Vec<u8>> {
    const PIECES: &[&[u8]] = &[
        b"http://", b"https://", b"localhost", b"http://localhost", b":8023", b":", b".", b"[", b"]", b"::1",
        b"[::1]", b"10.0.0.1", b"evil", b"@", b"/", b"%", b" ", b";", b"0", b"games.example",
    ];
    let piece = prop_oneof![9 => select(PIECES).prop_map(<[u8]>::to_vec), 1 => vec(any::<u8>(), 1)];
    vec(piece, 0..6).prop_map(|pieces| pieces.concat()).boxed()
}

/// WebSocket frames from a client, mostly sound, each masked with zeros.
#[rustfmt::skip]
pub fn frames() -> BoxedStrategy<Vec<u8>> {
    const SOUND: &[&[u8]] = &[
        b"\x81\x83\0\0\0\0who", b"\x81\x80\0\0\0\0", b"\x89\x81\0\0\0\0p", b"\x8a\x80\0\0\0\0",
        b"\x01\x82\0\0\0\0\xed\x95\x89\x80\0\0\0\0\x80\x81\0\0\0\0\x9c",
    ];
    const OTHERS: &[&[u8]] = &[
        b"\x82\x81\0\0\0\0b", b"\x88\x80\0\0\0\0", b"\x81\x03who", b"\x81\x81\0\0\0\0\xff", b"\x01\x80\0\0\0\0",
        b"\x80\x80\0\0\0\0", b"\x81\xfe\x00\x80\0\0\0\0", b"\x81\xff\x7f\xff\xff\xff\xff\xff\xff\xff",
    ];
    let piece = prop_oneof![
        20 => select(SOUND).prop_map(<[u8]>::to_vec),
        1 => select(OTHERS).prop_map(<[u8]>::to_vec),
        1 => vec(any::<u8>(), 1..4),
    ];
    vec(piece, 0..40).prop_map(|pieces| pieces.concat()).boxed()
}

/// SSH packets as they are before any key: mostly a key exchange, with parts wrong or out of order.
#[cfg(feature = "ssh")]
pub fn ssh_packets() -> BoxedStrategy<Vec<u8>> {
    const EXCHANGES: &[&str] = &[
        "curve25519-sha256",
        "mlkem768x25519-sha256",
        "x,curve25519-sha256,kex-strict-c-v00@openssh.com",
        "",
    ];
    const CIPHERS: &[&str] = &["chacha20-poly1305@openssh.com", "aes256-gcm@openssh.com", "none"];
    fn sized(bytes: &[u8]) -> Vec<u8> {
        [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
    }
    let offer =
        (select(EXCHANGES), select(CIPHERS), 0..2_u8).prop_map(|(exchange, cipher, guesses)| {
            let lists = [exchange, "ssh-ed25519", cipher, cipher, "", "", "none", "none", "", ""];
            [
                vec![20; 17],
                lists.map(|list| sized(list.as_bytes())).concat(),
                vec![guesses, 0, 0, 0, 0],
            ]
            .concat()
        });
    let share = (select(&[0, 31, 32, 32, 1216][..]), any::<u8>())
        .prop_map(|(length, byte)| [vec![30], sized(&vec![byte; length])].concat());
    let other =
        (select(&[1_u8, 2, 3, 4, 5, 20, 21, 30, 50, 80, 90, 94][..]), vec(any::<u8>(), 0..40))
            .prop_map(|(ruleset, rest)| [vec![ruleset], rest].concat());
    let packet = |payload: BoxedStrategy<Vec<u8>>| {
        let payload = prop_oneof![6 => payload, 1 => other.clone()];
        (payload, prop_oneof![9 => Just(4), 1 => any::<u8>()])
            .prop_map(|(payload, padding)| sized(&[vec![padding], payload, vec![0; 4]].concat()))
    };
    let exchange = [offer.boxed(), share.boxed(), Just(vec![21]).boxed()].map(packet);
    (exchange, vec(any::<u8>(), 0..80))
        .prop_map(|(packets, noise)| [packets.concat(), noise].concat())
        .boxed()
}

/// What could be meant as a move in any game.
pub fn moves() -> BoxedStrategy<String> {
    prop_oneof!["[0-9]{1,4}", "[1-9]{1,2}|random", "[0-9 ,()０-９a.-]{0,9}", ".{0,4}"].boxed()
}

/// A line of commands, arguments and other text.
#[rustfmt::skip]
pub fn line() -> BoxedStrategy<String> {
    const ARGUMENTS: &[&str] = &[
        "on", "off", "켜기", "screen", "line", "ko", "en", "cp949", "utf-8", "hard", "4", "#1", "/",
        "::1", "10.0.0.1", "Mina", "민아", "ABCDE-FGHJK", "You win", "\u{202e}", "\u{3164}", "\u{3000}",
        "first", "derby", "league", "same", "all", "99999999999", "10분",
    ];
    let words = COMMANDS.iter().map(|c| c.word).chain(GameName::all().map(GameName::word));
    let verbs = Vec::from_iter(words.flat_map(|word| [word.en, word.ko]));
    let verb = || select(verbs.clone()).prop_map(String::from);
    let any = || prop_oneof![verb(), select(ARGUMENTS).prop_map(String::from), moves(), ".{0,40}"];
    let words = (prop_oneof![3 => verb(), 1 => any()], vec(any(), 0..3));
    words.prop_map(|(first, rest)| format!("{first} {}", rest.join(" "))).boxed()
}
