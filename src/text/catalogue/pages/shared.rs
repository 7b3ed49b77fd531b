//! The words that more than one page has.

use super::page_words;

page_words! {
    /// The connection, people, games and contests.
    pub const WORDS;
    other_language => en("한국어") ko("English"),
    cancel => en("Cancel") ko("취소"),
    close => en("Close") ko("닫기"),
    failed => en("That did not work. Please try again.") ko("문제가 생겼습니다. 다시 해 보세요."),
    connecting => en("Connecting…") ko("접속 중…"),
    offline => en("Offline. Reconnecting…") ko("접속이 끊겼습니다. 다시 접속하는 중…"),
    blocked =>
        en("The server is there, but something blocks the connection. Try another network or browser, or tell the host.")
        ko("서버는 켜져 있지만 연결이 막혀 있습니다. 다른 네트워크나 브라우저를 쓰거나 방장에게 알려 주세요."),
    not_sent =>
        en("You are offline. Try again when you are back.")
        ko("접속이 끊겼습니다. 연결되면 다시 해 보세요."),
    clocks_stopped => en("No clock is running.") ko("시간도 멈춥니다."),
    come_back => en("Join again") ko("다시 접속하기"),
    play_here => en("Play here instead") ko("여기서 이어하기"),
    goodbye_shutdown => en("The server has stopped.") ko("서버가 종료되었습니다."),
    goodbye_replaced =>
        en("You are playing in another tab or on another device.")
        ko("다른 탭이나 기기에서 접속 중입니다."),

    name => en("Name") ko("이름"),
    new_name => en("New name") ko("새 이름"),
    n_here => en("{n} here") ko("{n}명 접속 중"),
    doing_away => en("offline") ko("접속 끊김"),
    game => en("Game") ko("게임"),
    games => en("Games") ko("전적"),
    tab_records => en("Records") ko("기록"),
    won_drawn_lost => en("{won}W {drawn}D {lost}L") ko("{won}승 {drawn}무 {lost}패"),

    contest_title => en("{format}: {game}") ko("{game} {format}"),
    same_secret => en("All hunt the same number") ko("모두 같은 정답"),
    state_open => en("Contest open") ko("참가자 모집 중"),
    state_running => en("Under way") ko("진행 중"),
    state_over => en("Final result") ko("최종 결과"),
    state_stopped => en("Ended early") ko("중단된 대회"),
    get_ready => en("Get ready!") ko("준비하세요!"),
    round_done => en("After round {number} of {of}") ko("{number}/{of}라운드 완료"),
    standings => en("Standings") ko("순위표"),
    no_entrants => en("Nobody has joined yet.") ko("아직 참가자가 없습니다."),
    rank => en("Rank") ko("순위"),
    points => en("Points") ko("점수"),
    time => en("Time") ko("시간"),
    nobody_scored => en("Nobody scored.") ko("득점한 사람이 없습니다."),
    also_placed => en("Sharing a place with them: {n} more") ko("외 {n}명 공동 순위"),
    bracket => en("Bracket") ko("대진표"),
    bye => en("bye") ko("부전승"),
}
