//! What differs in Korean by more than its words.

use std::fs;

use tempfile::TempDir;

use crate::dialogue::dialogue;
use crate::server::{BINARY, Server};

#[test]
fn a_name_that_starts_a_line_is_followed_by_its_honorific() {
    dialogue(
        "민수> lang ko => 설정을 바꿨습니다
         지우> lang ko => 설정을 바꿨습니다
         지우> 도전 민수 => 민수 님에게 틱택토 도전장을 보냈습니다.
         민수: 지우 님이 틱택토 도전장을 보냈습니다!
         민수> 거절 => 지우 님의 도전을 거절했습니다.
         지우: 민수 님이 도전을 거절했습니다.
         지우> 전적 민수 => 민수 님의 전적",
    );
}

#[test]
fn the_rest_of_a_list_of_players_is_counted_as_people() {
    let server = Server::start("");
    let mut crowd = Vec::from_iter((0..60).map(|n| server.join(&format!("bot{n}"))));
    let rest = crowd[0].ask("lang ko\nwho", "...외 ");
    assert!(rest.ends_with("명 (더 보려면 '접속자 전체')"), "{rest}");
}

#[test]
fn a_placeholder_that_is_typed_as_it_is_shown_gets_a_refusal_that_helps() {
    dialogue(
        "지우> lang ko => 다른 명령: 이름 <새 이름>,
         지우> 이름 <새 이름> => ! < >는 빼고 원하는 이름만 입력하세요. 예: 이름 민수
         지우> 이름 <민수> => ! < >는 빼고 원하는 이름만 입력하세요. 예: 이름 민수
         지우> 다시보기 <3> => ! < >는 빼고 이렇게 입력해 주세요: 다시보기 <번호>
         지우> 색상 => ! 이렇게 입력해 주세요: 색상 켜기|끄기
         지우> 관전 <이름> => ! 그런 사람은 없습니다. '접속자'에서
         지우> 도움말 <명령> => ! 그런 명령은 없습니다. '도움말 관전'처럼
         지우> 이어하기 <코드> => ! 없는 코드입니다.
         지우> 방장 <키> => ! 방장 키가 틀렸습니다. 서버 시작 화면이나 host.key의 키를 < > 없이
         지우> 전적 <지우> => 지우 님의 전적",
    );
}

#[test]
fn a_guest_is_named_in_the_servers_language() {
    let korean = Server::start("server.language = 'ko'");
    let mut guest = korean.connect();
    let name = guest.see("내 이름: ");
    let animal = name.trim_end_matches(|c: char| c.is_ascii_digit());
    assert!(animal != name && animal.chars().all(|c| ('가'..='힣').contains(&c)), "{name}");
    korean.connect().ask(&format!("귓속말 {name} 안녕"), &format!("[{name} 님에게 귓속말] 안녕"));

    assert!(Server::start("").connect().see("Your name is ").is_ascii());
}

/// A server on a computer with that locale.
fn start_in_locale(locale: &str, settings: &str) -> Server {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("config.toml"), settings).unwrap();
    let args = ["-u", "LANGUAGE", &format!("LC_ALL={locale}"), BINARY, "--listen", "127.0.0.1:0"];
    Server::launch(folder, "env", &args)
}

#[cfg(target_os = "linux")]
#[test]
fn the_computers_language_is_followed_unless_the_settings_name_one() {
    for (locale, settings, welcome) in [
        ("ko_KR.UTF-8", "", "내 이름: "),
        ("ko_KR.UTF-8", include_str!("../../config.toml"), "내 이름: "),
        ("ko_KR.UTF-8", "server.language = 'en'", "Your name is "),
        ("fr_FR.UTF-8", "", "Your name is "),
        ("C", "server.language = 'ko'", "내 이름: "),
    ] {
        start_in_locale(locale, settings).connect().see(welcome);
    }
}

#[test]
fn a_korean_server_starts_with_the_lines_for_scripts_and_then_speaks_korean_alone() {
    let korean = start_in_locale("C", "server.language = 'ko'");
    let (fixed, rest) = korean.banner.split_once("\n기록 파일: ").unwrap();
    let for_scripts = ["Listening on ", "Web on ", "SSH on ", "SSH fingerprint: ", "Host key: "];
    assert!(fixed.lines().all(|line| for_scripts.iter().any(|start| line.starts_with(start))));
    assert!(rest.lines().skip(1).all(|line| !line.is_ascii()), "{rest}");

    assert!(rest.contains(&format!("\n방장 화면: http://{}/host\n", korean.web_address())));
    assert!(rest.contains(&format!("또는   nc 127.0.0.1 {}", korean.address.port())));
    let key = korean.after("방장 키:").unwrap().trim();
    assert!(fixed.ends_with(&format!("\nHost key: {key}")));
    korean.connect().ask(&format!("방장 <{key}>"), "방장이 되었습니다.");
}
