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
    outage_waits =>
        en("Many are offline, so we wait. Nobody loses time.")
        ko("여러 명의 접속이 끊겨 기다립니다. 시간도 멈춥니다."),
    outage_ends =>
        en("The connection is back. We play on in {n}…")
        ko("다시 연결되었습니다. {n}초 후에 이어서 합니다."),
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

    place_may_be => en("Place {n} may be {digits}.") ko("{n}번째 자리 후보: {digits}."),

    contest_title => en("{format}: {game}") ko("{game} {format}"),
    same_secret => en("All hunt the same number") ko("모두 같은 정답"),
    state_open => en("Contest open") ko("참가자 모집 중"),
    state_running => en("Under way") ko("진행 중"),
    state_over => en("Final result") ko("최종 결과"),
    state_stopped => en("Ended early") ko("중단된 대회"),
    enough_rounds => en("Enough rounds to find a winner") ko("우승자를 가릴 만큼 진행"),
    waits_for_host => en("Waiting for the host") ko("방장을 기다리는 중"),
    restarted =>
        en("The server was restarted. The points are kept, and the host can go on.")
        ko("서버가 다시 켜졌습니다. 점수는 그대로이며, 방장이 대회를 이어서 진행할 수 있습니다."),
    next_host => en("The host will start the next round.") ko("방장이 다음 라운드를 시작할 때까지 기다려 주세요."),
    last_games =>
        en("Time is up. The last games are being played out.")
        ko("시간이 끝났습니다. 하던 경기만 마저 진행합니다."),
    get_ready => en("Get ready!") ko("준비하세요!"),
    round_done => en("After round {number} of {of}") ko("{number}/{of}라운드 완료"),
    standings => en("Standings") ko("순위표"),
    no_entrants => en("Nobody has joined yet.") ko("아직 참가자가 없습니다."),
    rank => en("Rank") ko("순위"),
    points => en("Points") ko("점수"),
    time => en("Time") ko("시간"),
    nobody_scored => en("Nobody scored.") ko("득점한 사람이 없습니다."),
    nobody_played => en("No game was played, so there are no medals.") ko("치른 경기가 없어 메달은 없습니다."),
    finish_found => en("found it +{points}") ko("정답 +{points}"),
    finish_missed => en("not found") ko("못 맞힘"),
    paired_with => en("against {name}") ko("상대: {name}"),
    bracket => en("Bracket") ko("대진표"),
    bye => en("bye") ko("부전승"),

    team => en("Team") ko("팀"),
    team_n => en("Team {team}") ko("{team}팀"),
    in_teams => en("{count} teams") ko("{count}개 팀"),
    team_size => en("Size") ko("인원"),
    n_members => en("{count} player{}") ko("{count}명"),
    team_average => en("Average") ko("평균 점수"),

    tie_time => en("tie: time {figure}") ko("동점: 시간 {figure}"),
    tie_sonneborn_berger => en("tie: opponents {figure}") ko("동점: 상대 점수 {figure}"),
    tie_buchholz => en("tie: opponents {figure}") ko("동점: 상대 점수 {figure}"),
    tie_still_in => en("tie: who was still in") ko("동점: 탈락 여부"),
    tie_thinking_time => en("level match: thinking time") ko("비긴 경기: 생각한 시간"),
    tie_seed => en("level match: starting order") ko("비긴 경기: 시작 순위"),
    tie_absent => en("did not turn up") ko("경기 불참"),
    tie_unplayed => en("no game played") ko("치른 경기 없음"),
    tie_rule_time => en("Same points? Whoever took less time is ahead.") ko("점수가 같으면 시간을 덜 쓴 사람이 앞섭니다."),
    tie_rule_sonneborn_berger =>
        en("Same points? Whoever beat stronger opponents is ahead.")
        ko("점수가 같으면 더 강한 상대를 이긴 사람이 앞섭니다."),
    tie_rule_buchholz =>
        en("Same points? Whoever met stronger opponents is ahead.")
        ko("점수가 같으면 더 강한 상대와 겨룬 사람이 앞섭니다."),
    tie_rule_still_in =>
        en("Same points? Whoever was still in is ahead.")
        ko("점수가 같으면 탈락하지 않은 사람이 앞섭니다."),
    tie_rule_thinking_time =>
        en("A level match goes to whoever thought for less time.")
        ko("비긴 경기는 생각한 시간이 짧은 사람이 이깁니다."),
    tie_rule_seed =>
        en("A match that is level in time too goes to whoever started higher.")
        ko("생각한 시간까지 같으면 시작 순위가 높은 사람이 이깁니다."),
    tie_rule_absent => en("Those who turned up come first.") ko("경기에 나온 사람이 앞섭니다."),
    tie_rule_unplayed => en("Those who have played a game come first.") ko("경기를 치른 사람이 앞섭니다."),
    level_by_thinking_time => en("thought faster") ko("더 빨리 생각해 승리"),
    level_by_seed => en("started higher") ko("시작 순위가 높아 승리"),
    final_was_level => en("The final ended level.") ko("결승은 동점이었습니다."),
}
