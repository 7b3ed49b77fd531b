//! The words of a workbook: its headings, and what stands in its cells for each key of the store.

use crate::formats::Tiebreak;
use crate::games::GameName;
use crate::model::{Cause, SeatResult};
use crate::text::{Lang, Word, phrases};

phrases! {
    /// A heading of a player's record has two lines, so that its column can be narrow.
    pub enum Label {
        Players => en("Players") ko("선수"),
        Games => en("Games") ko("게임"),
        NumberedContest { id: i64 } => en("Contest {id}") ko("대회 {id}"),

        Name => en("Name") ko("이름"),
        WonAt { game: GameName } => en("{}\nWon", game.heading(Lang::En)) ko("{}\n승", game.heading(Lang::Ko)),
        LostAt { game: GameName } => en("{}\nLost", game.heading(Lang::En)) ko("{}\n패", game.heading(Lang::Ko)),
        DrawnAt { game: GameName } => en("{}\nDrawn", game.heading(Lang::En)) ko("{}\n무", game.heading(Lang::Ko)),
        RatingAt { game: GameName } => en("{}\nRating", game.heading(Lang::En)) ko("{}\n레이팅", game.heading(Lang::Ko)),
        AverageAt { game: GameName } => en("{}\nAverage", game.heading(Lang::En)) ko("{}\n평균", game.heading(Lang::Ko)),

        GameNumber => en("No.") ko("번호"),
        Ended => en("Ended") ko("끝난 시각"),
        Game => en("Game") ko("게임"),
        Player { seat: u8 } => en("Player {seat}") ko("선수 {seat}"),
        ResultOf { seat: u8 } => en("Result {seat}") ko("결과 {seat}"),
        HowItEnded => en("How it ended") ko("끝난 이유"),
        Hinted => en("Hint used") ko("힌트 사용"),
        Moves => en("Moves") ko("진행 기록"),
        Contest => en("Contest") ko("대회"),

        Rank => en("Rank") ko("순위"),
        Points => en("Points") ko("점수"),
        Round { number: usize } => en("Round {number}") ko("{number}라운드"),
        DecidedBy => en("Place decided by") ko("순위를 가른 기준"),
        TiebreakFigure => en("Its figure") ko("기준 값"),
        ByTime => en("Less time, in seconds") ko("걸린 시간(초)"),
        BySonnebornBerger => en("Points of those beaten (Sonneborn-Berger)") ko("이긴 상대의 점수(소네본-베르거)"),
        ByBuchholz => en("Points of those met (Buchholz)") ko("만난 상대의 점수(부흐홀츠)"),
        ByStillIn => en("Still in") ko("탈락하지 않음"),
        ByThinkingTime => en("A level match, by thinking time") ko("동점 경기, 쓴 시간"),
        BySeed => en("A level match, by seed") ko("동점 경기, 시드"),
        ByAbsence => en("Did not play") ko("경기하지 않음"),
        ByUnplayed => en("No game played") ko("치른 경기 없음"),
        Team => en("Team") ko("팀"),
        TeamRank => en("Team's rank") ko("팀 순위"),
        TeamPoints => en("Team's mean") ko("팀 평균"),
        ContestsEntered => en("Contests") ko("참가한 대회"),
        DerbyRounds => en("Derbies\nRounds") ko("더비\n라운드"),
        DerbyFinds => en("Derbies\nFound") ko("더비\n맞힌 횟수"),
        DerbyPoints => en("Derbies\nPoints") ko("더비\n점수"),
        Loss => en("Innings lost a round\n(lower is better)") ko("라운드당 손해 이닝\n(낮을수록 좋음)"),
        Slips => en("Slips") ko("단서 놓침"),

        Season => en("Season") ko("시즌"),
        Number => en("No.") ko("번호"),
        SeasonContest { id: i64, format: Word, day: String } =>
            en("Contest {id}, {}\n{day}", format.en)
            ko("대회 {id} {}\n{day}", format.ko),
        SeasonTotal =>
            en("Total\n(1 a contest, and 1 for each entrant below)")
            ko("합계\n(대회마다 참가 1점 + 나보다 아래인 사람 수)"),
        Absent => en("absent") ko("결석"),

        Title { game: GameName } => en("{}", game.heading(Lang::En)) ko("{}", game.heading(Lang::Ko)),
        Computer => en("Computer") ko("컴퓨터"),
        Won => en("Won") ko("승"),
        Lost => en("Lost") ko("패"),
        Drawn => en("Drawn") ko("무"),
        Played => en("Played out") ko("끝까지 진행"),
        Resigned => en("Resigned") ko("기권"),
        Quit => en("A player left") ko("도중에 나감"),
        Dropped => en("Connection lost") ko("접속 끊김"),
        Time => en("Out of time") ko("시간 초과"),
        Removed => en("Removed by the host") ko("방장이 내보냄"),
        Shutdown => en("The server stopped") ko("서버 종료"),
        Fault => en("A fault in the server") ko("서버 오류"),
        Stopped => en("Stopped for a contest") ko("대회로 중단"),
    }
}

impl From<SeatResult> for Label {
    fn from(result: SeatResult) -> Self {
        match result {
            SeatResult::Won => Self::Won,
            SeatResult::Lost => Self::Lost,
            SeatResult::Drawn => Self::Drawn,
        }
    }
}

impl From<Tiebreak> for Label {
    fn from(tiebreak: Tiebreak) -> Self {
        match tiebreak {
            Tiebreak::Time => Self::ByTime,
            Tiebreak::SonnebornBerger => Self::BySonnebornBerger,
            Tiebreak::Buchholz => Self::ByBuchholz,
            Tiebreak::StillIn => Self::ByStillIn,
            Tiebreak::ThinkingTime => Self::ByThinkingTime,
            Tiebreak::Seed => Self::BySeed,
            Tiebreak::Absent => Self::ByAbsence,
            Tiebreak::Unplayed => Self::ByUnplayed,
        }
    }
}

impl From<Cause> for Label {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Played => Self::Played,
            Cause::Resigned => Self::Resigned,
            Cause::Quit => Self::Quit,
            Cause::Dropped => Self::Dropped,
            Cause::Time => Self::Time,
            Cause::Removed => Self::Removed,
            Cause::Shutdown => Self::Shutdown,
            Cause::Fault => Self::Fault,
            Cause::Stopped => Self::Stopped,
        }
    }
}
