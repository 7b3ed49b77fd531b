use proptest::collection::vec;
use proptest::prelude::*;

use super::commands::COMMANDS;
use super::parse::{Intent, parse};
use super::*;
use crate::games::Kind;
use crate::message::HostCommand;
use crate::sim::fuzz;
use crate::text;
use crate::text::width;

fn request(line: &str) -> Request {
    match parse(line, false) {
        Ok(Intent::Lobby(request)) => request,
        _ => panic!("{line:?} asks nothing of the lobby"),
    }
}

#[test]
fn case_spaces_slash_language_and_unicode_form_make_no_difference() {
    let decomposed = "\u{110b}\u{1163}\u{1100}\u{116e}\u{3000}４";
    for line in ["baseball 4", "  /BaseBall   4 ", "야구 4", "２ 4", decomposed] {
        assert_eq!(
            request(line),
            Request::Play(Kind::named("baseball4").unwrap().into()),
            "{line}"
        );
    }
    assert_eq!(request("NAME MiNa"), Request::Rename(Name::parse("MiNa").unwrap()));
}

#[test]
fn no_two_commands_share_a_spelling_and_each_has_a_korean_one() {
    let words = COMMANDS.iter().map(|c| c.word).chain(Kind::all().map(|kind| kind.entry().word));
    let mut seen = std::collections::HashSet::new();
    for word in words {
        assert!(word.en.is_ascii() && !word.ko.is_ascii());
        for &spelling in [word.en, word.ko].iter().chain(word.also) {
            assert!(seen.insert(spelling) && text::fold(spelling) == spelling, "{spelling}");
        }
    }
}

#[test]
fn the_manuals_list_every_command() {
    let english = [include_str!("../../docs/playing.md"), include_str!("../../docs/hosting.md")];
    let (english, korean) = (english.concat(), include_str!("../../docs/ko.md"));
    for command in COMMANDS.iter() {
        assert!(english.contains(&format!("`{}", command.word.en)), "{}", command.word.en);
        assert!(korean.contains(&format!("`{}", command.word.ko)), "{}", command.word.ko);
    }
}

#[test]
fn fuzz_commands() {
    fuzz::run((fuzz::line(), any::<bool>()), |(line, in_game)| {
        let shared = match parse(&line, in_game) {
            Ok(Intent::Lobby(Request::Say(text) | Request::Tell(_, text))) => text.to_string(),
            Ok(Intent::Lobby(Request::Host(HostCommand::Announce(text)))) => text.to_string(),
            Ok(Intent::Lobby(Request::Host(order))) => order.to_string(),
            Ok(Intent::Lobby(Request::Rename(name))) => name.to_string(),
            _ => return,
        };
        assert!(shared.chars().all(text::is_visible) && !shared.trim().is_empty(), "{shared:?}");
    });
}

/// What a session in the lobby writes for `bytes`, if every request is answered with nothing.
fn output_for(bytes: &[u8]) -> Vec<u8> {
    let now = Instant::now();
    let mut session = Session::new(Arc::new("telnet.probe = false".parse().unwrap()), now);
    session.event(Event::Account(AccountEvent::Welcome(Name::parse("Mina").unwrap())));
    session.event(Event::Done);
    session.receive(bytes);
    while session.has_work() {
        session.advance(now);
        while session.next_action().is_some() {
            session.event(Event::Done);
        }
        session.output();
    }
    std::mem::take(session.output())
}

#[test]
fn every_help_and_rule_fits_80_columns_and_is_ascii_in_english() {
    let words = COMMANDS.iter().map(|c| c.word).chain(Kind::all().map(|kind| kind.entry().word));
    let asks = String::from_iter(words.map(|word| format!("help {0}\nrules {0}\n", word.en)));
    for lang in ["en", "ko"] {
        let output = output_for(format!("lang {lang}\nhelp\nrules\n{asks}").as_bytes());
        let output = String::from_utf8(output).unwrap();
        assert_eq!(output.is_ascii(), lang == "en");
        assert!(output.lines().count() > 200 && !output.contains('\x1b'));
        assert!(output.lines().all(|line| width(line) <= 80));
    }
}

#[test]
fn no_bytes_make_a_session_panic_or_say_much_more_than_it_heard() {
    let line = fuzz::line().prop_map(|line| format!("{line}\r\n").into_bytes());
    fuzz::run(vec(prop_oneof![line, fuzz::telnet(), fuzz::keys()], 0..4), |pieces| {
        let bytes = pieces.concat();
        assert!(output_for(&bytes).len() < 2000 + 1000 * bytes.len());
    });
}
