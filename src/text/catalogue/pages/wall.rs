//! What the projector's page says of a contest as it goes.

use super::page_words;

page_words! {
    /// The latest results, the teams, the diamond, and a game that is gone through together.
    pub const WORDS;
    wall_announcement => en("The host says:") ko("방장 공지:"),
    wall_finished => en("{done} of {of} done") ko("{of}명 중 {done}명 완료"),
    wall_latest => en("Latest") ko("최근 결과"),
    wall_beat => en("{winner} beat {loser}") ko("{winner} 승 (상대 {loser})"),
    wall_forfeit => en("{winner} won by forfeit") ko("{winner} 기권승"),
    wall_drew => en("{one} drew with {other}") ko("{one} · {other} 무승부"),
    wall_no_winner => en("{one} and {other}: no winner") ko("{one} · {other} 승자 없음"),
    wall_everyone => en("Everyone, by name") ko("전체 참가자 (이름순)"),
    wall_teams => en("Teams") ko("팀 순위"),
    wall_team_scoring => en("The average of each team's points") ko("팀원들의 평균 점수"),
    wall_best_team => en("Best team:") ko("우승 팀:"),
    wall_join_at => en("Join at {address}") ko("접속 주소 {address}"),

    wall_field => en("The runners") ko("주자 현황"),
    wall_base_0 => en("At bat") ko("타석"),
    wall_base_1 => en("1st") ko("1루"),
    wall_base_2 => en("2nd") ko("2루"),
    wall_base_3 => en("3rd") ko("3루"),
    wall_base_4 => en("Home") ko("홈인"),
    wall_how_to_run => en("Narrow it down to reach the next base!") ko("후보를 줄이면 다음 베이스로!"),
    wall_how_to_score => en("Solve it for a home run!") ko("문제를 풀면 홈런!"),
    wall_home_run => en("HOME RUN!") ko("홈런!"),
    wall_leaders => en("In the lead") ko("현재 선두"),
    wall_away => en("{count} offline") ko("접속 끊김 {count}명"),
    wall_tap_for_sound => en("♪ Tap anywhere for sound") ko("♪ 화면을 누르면 소리가 켜집니다"),
    wall_mute => en("♪ Turn sound off") ko("♪ 소리 끄기"),
    wall_unmute => en("Turn sound on") ko("소리 켜기"),

    sharpest => en("Sharpest reasoner") ko("추리왕"),
    wall_sharpest_because =>
        en("Luck aside, the nearest to perfect play")
        ko("운을 빼고 보면 가장 뛰어난 추리"),

    wall_together => en("Let's think it through") ko("함께 생각해 봅시다"),
    wall_game_of => en("How {name} played") ko("{name} 님의 풀이"),
    wall_puzzle_of => en("{name}'s puzzle") ko("{name} 님이 받은 문제"),
    wall_player_n => en("Player {n}") ko("선수 {n}"),
    wall_secret => en("Secret") ko("정답"),
    wall_remaining => en("{n} possible") ko("남은 후보 {n}개"),
    wall_grid_key => en("The digits that each place can still have") ko("자리마다 아직 올 수 있는 숫자"),
    wall_first_step => en("Where would you start?") ko("여러분이라면 어떻게 시작할까요?"),
    wall_first_move => en("Where would you play first?") ko("여러분이라면 어디에 먼저 둘까요?"),
    wall_step_from_panel =>
        en("Step through the game from the host's panel.")
        ko("게임은 방장 화면에서 넘길 수 있습니다."),
}
