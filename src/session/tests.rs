use proptest::prelude::*;

use super::commands::COMMANDS;
use super::parse::{Intent, parse};
use super::*;
use crate::games::Kind;
use crate::message::HostCommand;
use crate::sim::fuzz;
use crate::text;
use crate::text::SafeText;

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
        assert!(
            SafeText::new(&shared).as_str() == shared && !shared.trim().is_empty(),
            "{shared:?}"
        );
    });
}
