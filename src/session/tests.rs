use proptest::prelude::*;

use super::commands::COMMANDS;
use super::parse::{Intent, parse};
use super::spelling::NearMiss;
use super::*;
use crate::formats::Format;
use crate::games::GameName;
use crate::message::HostCommand;
use crate::sim::fuzz;
use crate::text;
use crate::text::{Lang, Phrase, SafeText};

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
        assert_eq!(request(line), Request::Play(crate::games::tests::spec("baseball4")), "{line}");
    }
    assert_eq!(request("NAME MiNa"), Request::Rename("MiNa".into()));
}

#[test]
fn no_two_commands_share_a_spelling_and_each_has_a_korean_one() {
    let words = COMMANDS.iter().map(|c| c.word).chain(GameName::all().map(GameName::word));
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
    let english = [
        include_str!("../../docs/playing.md"),
        include_str!("../../docs/hosting.md"),
        include_str!("../../docs/classes.md"),
    ];
    let (english, korean) = (english.concat(), include_str!("../../docs/ko.md"));
    for command in COMMANDS.iter() {
        assert!(english.contains(&format!("`{}", command.word.en)), "{}", command.word.en);
        assert!(korean.contains(&format!("`{}", command.word.ko)), "{}", command.word.ko);
    }
}

#[test]
fn korean_marks_each_placeholder_that_english_has_and_every_usage_fits_a_line() {
    let formats = Format::all().map(|format| format.rules().arguments);
    for args in COMMANDS.iter().map(|command| command.args).chain(formats) {
        let words = args.en.split([' ', '|', '[', ']']);
        let placeholders = words.filter(|word| word.starts_with(char::is_uppercase)).count();
        assert_eq!(args.ko.matches('<').count(), placeholders, "{}", args.ko);
    }
    for command in COMMANDS.iter() {
        let usage = format!("! {}", command.usage().to(Lang::Ko));
        assert!(text::width(&usage) <= 80, "{usage}");
    }
}

#[test]
fn the_brackets_of_a_placeholder_are_forgiven_round_a_real_value() {
    for line in [
        "관전 <민수>",
        "전적 <김 민수>",
        "귓속말 <민수> 안녕",
        "도전 <민수> 대결",
        "이어하기 <2X3AB-CDEFG>",
        "대회 더비 <3>",
        "대회 <리그> <틱택토> <4>",
    ] {
        assert_eq!(request(line), request(&line.replace(['<', '>'], "")), "{line}");
    }
    for line in ["대회 <방식>", "대회 더비 <라운드 수>", "대회 아레나 틱택토 <분>"]
    {
        assert!(parse(line, false).is_err(), "{line}");
    }
}

#[test]
fn fuzz_commands() {
    fuzz::run((fuzz::line(), any::<bool>()), |(line, in_game)| {
        assert!(secret_start(&line).is_none_or(|at| line.is_char_boundary(at)));
        NearMiss::of(&line, in_game, "");
        let shared = match parse(&line, in_game) {
            Ok(Intent::Say(text)) => text.to_string(),
            Ok(Intent::Lobby(Request::Say(_, text) | Request::Tell(_, text))) => text.to_string(),
            Ok(Intent::Lobby(Request::Host(HostCommand::Announce(text)))) => text.to_string(),
            Ok(Intent::Lobby(Request::Host(order))) => order.to_string(),
            Ok(Intent::Lobby(Request::Rename(typed))) => match Name::parse(&typed) {
                Ok(name) => name.to_string(),
                Err(_) => return,
            },
            _ => return,
        };
        assert!(
            SafeText::new(&shared).as_str() == shared && !shared.trim().is_empty(),
            "{shared:?}"
        );
    });
}

#[test]
fn what_follows_say_is_never_read_as_more_of_the_command() {
    for (line, text) in [("말 하기 싫다", "하기 싫다"), ("say to lobby hi", "to lobby hi")]
    {
        assert!(matches!(parse(line, false), Ok(Intent::Say(said)) if said.as_str() == text));
    }
}

#[test]
fn other_spellings_are_understood() {
    let same = [
        ("숫자 야구", "2"),
        ("숫자 야구 4", "baseball4"),
        ("숫자 야구 대결", "4"),
        ("Tic Tac Toe", "1"),
        ("number baseball", "2."),
        ("1 tictactoe", "1"),
        ("ban Bob 10 min", "ban bob 10분"),
        ("3번", "computer"),
        ("'순위표' 숫자 야구", "top baseball"),
        ("challenge Bob tic tac toe", "challenge bob"),
        ("게임 목록", "games"),
        ("다시 보기 3", "replay 3"),
        ("이름 해제 Bob", "release bob"),
        ("이름 해제", "name 해제"),
        ("Yes!", "accept"),
        ("네", "accept"),
    ];
    for (other, usual) in same {
        assert_eq!(request(other), request(usual), "{other}");
    }
    assert!(["포기", "give up"].iter().all(|line| matches!(parse(line, true), Ok(Intent::Resign))));
}

#[test]
fn a_near_miss_is_never_run_and_its_refusal_names_the_command_or_the_keyboard() {
    let told = |line: &str, lang| {
        let Ok(Intent::Other(text)) = parse(line, false) else { panic!("{line} was run") };
        NearMiss::of(&text, false, "").map(|near| near.to(lang).to_string())
    };
    for (line, lang, cause, command) in [
        ("chalenge Bob", Lang::En, "Did you mean", "challenge"),
        ("hlep", Lang::En, "Did you mean", "help"),
        ("chall", Lang::En, "Did you mean", "challenge"),
        ("도움멀", Lang::Ko, "혹시", "도움말"),
        ("ㅗ디ㅔ", Lang::En, "set to Hangul", "help"),
        ("ㄱㄷ냐후", Lang::Ko, "한글로", "resign"),
        ("ehdnaakf", Lang::Ko, "영문으로", "도움말"),
        ("rlrnjs", Lang::En, "set to English", "resign"),
    ] {
        let text = told(line, lang).expect(line);
        assert!(
            text.contains(cause) && text.contains(command) && text::width(&text) <= 78,
            "{text}"
        );
    }
    for line in ["dance", "hello", "춤", "x", "the", "kik Bob"] {
        assert_eq!(told(line, Lang::En), None, "{line}");
    }
}

#[test]
fn a_secret_is_found_behind_any_spelling_of_its_command() {
    for start in
        ["host ", " /HOST  ", "resume ", "이어 하기 ", "방장\u{3000}", "hsot ", "ㅗㅐㄴㅅ "]
    {
        let line = format!("{start}my key");
        assert_eq!(
            secret_start(&line).map(|at| line[at..].trim_start()),
            Some("my key"),
            "{start}"
        );
    }
    assert_eq!(["host", "say host me", "history Ann", "5 5"].map(secret_start), [None; 4]);
}
