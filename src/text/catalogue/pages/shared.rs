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
    paused => en("Paused.") ko("일시정지"),
    clocks_stopped => en("No clock is running.") ko("시간도 멈춥니다."),
    come_back => en("Join again") ko("다시 접속하기"),
    play_here => en("Play here instead") ko("여기서 이어하기"),
    goodbye_quit =>
        en("You have left. Thanks for playing!")
        ko("안녕히 가세요! 또 놀러 오세요."),
    goodbye_shutdown => en("The server has stopped.") ko("서버가 종료되었습니다."),
    goodbye_replaced =>
        en("You are playing in another tab or on another device.")
        ko("다른 탭이나 기기에서 접속 중입니다."),
    goodbye_kicked => en("The host has removed you.") ko("방장이 서버에서 내보냈습니다."),
    goodbye_banned => en("The host has banned this address.") ko("방장이 차단한 주소입니다."),
    goodbye_idle =>
        en("Nothing happened for a long time, so you were signed out.")
        ko("오랫동안 입력이 없어 접속을 종료했습니다."),
    goodbye_output_overflow => en("The connection fell behind.") ko("연결이 너무 느립니다."),
    goodbye_server_full => en("The server is full.") ko("서버가 꽉 찼습니다."),
    goodbye_address_full =>
        en("Too many are connected from your address.")
        ko("같은 주소에서 너무 많이 접속했습니다."),
    goodbye_address_not_allowed =>
        en("Your network is not allowed on this server.")
        ko("이 네트워크에서는 접속할 수 없습니다."),
    goodbye_too_many_projectors =>
        en("Too many projectors are open at this address.")
        ko("이 주소에 전광판이 너무 많습니다."),

    name => en("Name") ko("이름"),
    new_name => en("New name") ko("새 이름"),
    the_computer => en("Computer") ko("컴퓨터"),
    forgotten_player => en("(forgotten)") ko("(탈퇴한 사람)"),
    n_here => en("{n} here") ko("{n}명 접속 중"),
    doing_lobby => en("in the lobby") ko("로비"),
    doing_waiting => en("waiting: {game}") ko("{game} 대기 중"),
    doing_playing => en("playing: {game}") ko("{game} 하는 중"),
    doing_watching => en("watching: {game}") ko("{game} 관전 중"),
    doing_away => en("offline") ko("접속 끊김"),
    game => en("Game") ko("게임"),
    games => en("Games") ko("전적"),
    tab_records => en("Records") ko("기록"),
    won_drawn_lost => en("{won}W {drawn}D {lost}L") ko("{won}승 {drawn}무 {lost}패"),
    not_saved =>
        en("This result is not saved yet. The server will keep trying.")
        ko("이 결과는 아직 저장하지 못했습니다. 서버가 계속 다시 시도합니다."),

    contest_title => en("{format}: {game}") ko("{game} {format}"),
    same_secret => en("All hunt the same number") ko("모두 같은 정답"),
    state_open => en("Contest open") ko("참가자 모집 중"),
    state_running => en("Under way") ko("진행 중"),
    state_over => en("Final result") ko("최종 결과"),
    state_stopped => en("Ended early") ko("중단된 대회"),
    get_ready => en("Get ready!") ko("준비하세요!"),
    round_of => en("Round {n} of {of}") ko("{n}/{of}라운드"),
    round_done => en("After round {n} of {of}") ko("{n}/{of}라운드 완료"),
    games_of => en("{played} of {of} games") ko("{played}/{of}판 완료"),
    games_so_far => en("{n} game{} played") ko("{n}판 완료"),
    still_in => en("{n} still in") ko("{n}명 남음"),
    standings => en("Standings") ko("순위표"),
    n_entrants => en("{n} entrant{}") ko("참가자 {n}명"),
    no_entrants => en("Nobody has joined yet.") ko("아직 참가자가 없습니다."),
    rank => en("Rank") ko("순위"),
    points => en("Points") ko("점수"),
    time => en("Time") ko("시간"),
    n_points => en("{n} point{}") ko("{n}점"),
    nobody_scored => en("Nobody scored.") ko("득점한 사람이 없습니다."),
    also_placed => en("Sharing a place with them: {n} more") ko("외 {n}명 공동 순위"),
    entrant_playing => en("playing") ko("경기 중"),
    entrant_away => en("offline") ko("접속 끊김"),
    entrant_withdrawn => en("withdrawn") ko("불참"),
    bracket => en("Bracket") ko("대진표"),
    last_n => en("Last {n}") ko("{n}강"),
    semi_finals => en("Semi-finals") ko("준결승"),
    final => en("Final") ko("결승"),
    bye => en("bye") ko("부전승"),
}
