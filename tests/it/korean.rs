//! What differs in Korean by more than its words.

use crate::dialogue::dialogue;
use crate::server::Server;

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
