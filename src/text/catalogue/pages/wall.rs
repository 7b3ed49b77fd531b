//! What the projector's page says of a contest as it goes.

use super::page_words;

page_words! {
    /// The latest results, and the teams.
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
}
