//! The words of contests. The rule on fixed phrases in [`super::messages`] holds here too.

use super::{Arg, Word, phrases, plural};

phrases! {
    pub enum ContestMsg<'a> {
        Plan { format: &'a str, game: &'a str, terms: &'a str } =>
            en("{} {format} of {game}, {terms}", if format.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" })
            ko("{game} {format}({terms})"),
        About { format: Word } => en("{}", format.en) ko("{}", format.ko),
        SameSecret => en(", all hunting the same secret") ko(", 모두 같은 정답"),

        EnoughRounds => en("enough rounds for a winner") ko("라운드 수 자동"),
        InTeams { count: u8 } => en(", in {count} teams") ko(", {count}팀"),
        Options =>
            en("Add seconds=N for a round or a move, teams=N, or manual to hold each round.")
            ko("옵션: 초=<수>(라운드나 한 수의 시간), 팀=<수>, 수동(라운드마다 방장이 시작)"),

        Open { what: Arg<'a> } as contest_opened => en("Contest open: {what}.") ko("{what} 대회가 열렸습니다!"),
        HowToJoin => en("Type join to enter.") ko("참가하려면 '참가'를 입력하세요."),
        HowToStart =>
            en("Type start all to enter everyone and begin, or start for those who join.")
            ko("모두와 시작하려면 '시작 전체', 신청자끼리 하려면 '시작'을 입력하세요."),
        Begins { what: Arg<'a> } => en("The contest begins: {what}.") ko("{what} 대회를 시작합니다!"),
        Continued { what: Arg<'a> } => en("The contest goes on: {what}.") ko("{what} 대회를 이어서 합니다."),
        UnderWay { what: Arg<'a> } => en("A contest is under way: {what}.") ko("{what} 대회가 진행 중입니다."),
        OpenLate { what: Arg<'a> } =>
            en("Contest open to latecomers: {what}.")
            ko("{what} 대회가 진행 중입니다. 지금도 참가할 수 있어요!"),
        HowToResume =>
            en("If you were in it and got cut off, type resume and your code instead.")
            ko("참가 중에 접속이 끊겼다면 '이어하기 <코드>'를 입력하세요."),
        HowToFollow =>
            en("Type standings to follow it, or watch NAME.")
            ko("'대회순위'나 '관전 <이름>'으로 구경할 수 있습니다."),
        HowToRun =>
            en("It runs by itself. Type standings to follow it, pause to hold it, or stop.")
            ko("대회는 자동으로 진행됩니다. '대회순위', '일시정지', '중단'을 쓸 수 있습니다."),
        HowToRunRounds =>
            en("It runs by itself. You can type standings, next (ends a round), pause or stop.")
            ko("자동으로 진행됩니다. 명령: 대회순위, 다음(라운드 끝내기), 일시정지, 중단"),
        Joined => en("You joined the contest.") ko("대회에 참가했습니다."),
        Rejoined => en("You are back in the contest.") ko("대회에 돌아왔습니다."),
        YouWithdrew as withdrawn_own => en("You have left the contest.") ko("대회 참가를 취소했습니다."),
        HostWithdrewYou as withdrawn_host => en("The host has withdrawn you from the contest.") ko("방장이 대회에서 제외했습니다."),
        MissedTooMuch as withdrawn_missed =>
            en("You were withdrawn: twice in a row, you ran out of time or were away.")
            ko("두 번 연속 시간을 넘기거나 자리를 비워 대회에서 제외되었습니다."),
        WasWithdrawn as withdrawn_earlier => en("You were withdrawn from the contest, but keep your points.") ko("대회에서 제외된 상태입니다. 점수는 남아 있습니다."),
        HowToRejoin => en("To play on, type join.") ko("다시 참가하려면 '참가'를 입력하세요."),
        MadeWay as made_way =>
            en("The game was stopped for the contest, and counts for nobody.")
            ko("대회 때문에 하던 게임을 멈췄습니다. 기록에는 남지 않습니다."),

        StoppedByHost =>
            en("The game was stopped with the contest, and counts for nobody.")
            ko("대회가 중단되어 이 게임은 기록에 남지 않습니다."),
        Walkovers { games: u32 } as walkover =>
            en("Your opponent did not play, so you get {games} game{} by forfeit.", plural(games))
            ko("상대가 나오지 않아 {games}판은 부전승입니다."),
        Projectors { names: Arg<'a> } => en("Projectors: {names}") ko("전광판: {names}"),

        Place { rank: usize, of: usize, points: u32 } as your_place =>
            en("Your place: {rank} of {of}, with {points} point{}.", plural(points))
            ko("내 순위: {of}명 중 {rank}위, {points}점"),
        EarlierPlace { rank: usize, of: usize, points: u32 } =>
            en("Before this round: place {rank} of {of}, with {points} point{}.", plural(points))
            ko("지난 라운드까지 {of}명 중 {rank}위, {points}점"),
        MatchStands { who: Arg<'a>, own: u32, theirs: u32 } =>
            en("Your match against {who} stands at {own}:{theirs}.")
            ko("{who}과의 경기는 현재 {own}:{theirs}입니다."),
        ExtraGame => en(" It goes to an extra game.") ko(" 연장전에 들어갑니다!"),
        MatchLost { who: Arg<'a>, own: u32, theirs: u32 } =>
            en("Your match against {who} ended {own}:{theirs}, and you are out.")
            ko("{who}과의 경기 결과는 {own}:{theirs}, 아쉽게도 탈락입니다."),
        OnTime => en("It was level, so it went to whoever had thought less.") ko("동점이라 시간을 덜 쓴 쪽이 이겼습니다."),
        OnSeed => en("It was level in time too, so it went to the higher seed.") ko("쓴 시간까지 같아 시드가 높은 쪽이 이겼습니다."),
        FinalOnSeed =>
            en("The final was level in time too, so it went to the higher seed.")
            ko("결승이 동점이고 쓴 시간도 같아 시드가 높은 쪽이 우승했습니다."),
        FinalOnTime =>
            en("The final was level, so it went to whoever had thought less.")
            ko("결승이 동점이라 시간을 덜 쓴 쪽이 우승했습니다."),
        Through as through => en("You are through to the next round.") ko("다음 라운드 진출입니다!"),
        KnockoutPoints =>
            en("A point is a round got through, by a win, or by a bye and then playing.")
            ko("점수는 통과한 라운드 수입니다(부전승 포함)."),
        RoundRanOut as round_ran_out => en("The round ended before you found it.") ko("맞히기 전에 라운드가 끝났습니다."),
        MorePeople { count: usize } => en("...and {count} more.") ko("...외 {count}명"),
        Round { number: u16, of: u16 } as round_of => en("Round {number} of {of}") ko("{number}/{of}라운드"),
        InRound { number: u16, of: u16 } => en("round {number} of {of}") ko("{number}/{of}라운드"),
        RoundsPlayed { played: u16, of: u16 } => en("{played} of {of} rounds played") ko("{played}/{of}라운드 완료"),
        AwaitRound { number: u16, seconds: u64 } =>
            en("Get ready: round {number} comes after a {seconds}-second break.")
            ko("{seconds}초 후 {number}라운드가 시작됩니다. 준비하세요!"),
        Hurry { seconds: u64 } =>
            en("Hurry: {seconds} second{} left in this round.", plural(seconds))
            ko("라운드 종료까지 {seconds}초 남았습니다!"),
        Found { points: u32 } => en("Found it! {points} point{} for this round.", plural(points)) ko("정답! {points}점을 얻었습니다."),
        NotFound => en("No points this time.") ko("이번 라운드는 0점입니다."),
        Hunting { names: Arg<'a> } => en(" Still hunting: {names}") ko(" 아직 푸는 중: {names}"),
        AndOthers { count: usize } => en(" and {count} more") ko(" 외 {count}명"),
        Meanwhile => en("While you wait, you can type puzzle.") ko("기다리는 동안 '퍼즐'을 풀어 보세요."),
        ReviewMeanwhile => en("While you wait, you can type review or puzzle.") ko("기다리는 동안 '복기'를 읽거나 '퍼즐'을 풀어 보세요."),
        WatchedIsDone =>
            en("That game is over, and its number stays secret until the round ends.")
            ko("관전하던 게임이 끝났습니다. 정답은 라운드가 끝나면 공개됩니다."),
        RoundOver { number: u16 } => en("The end of round {number}:") ko("{number}라운드 결과:"),
        ForYou { points: u32 } => en(" {points} point{} for you.", plural(points)) ko(" {points}점"),
        GamesPlayed { played: u32, of: u32 } as games_of => en("{played} of {of} games played") ko("{played}/{of}판 완료"),
        GamesSoFar { played: u32 } as games_so_far => en("{played} game{} played", plural(played)) ko("{played}판 완료"),
        StillIn { count: usize } as still_in => en("{count} still in") ko("{count}명 남음"),
        MinutesLeft { minutes: u64 } => en(", {minutes} min left") ko(", {minutes}분 남음"),
        AwaitStart as next_start =>
            en("The host will start it. Until then you can play as usual.")
            ko("방장이 시작할 때까지 자유롭게 게임하며 기다려 주세요."),
        AwaitGame { seconds: u64 } =>
            en("Get ready: your next game comes after a {seconds}-second break.")
            ko("{seconds}초 후 다음 판이 시작됩니다. 준비하세요!"),
        AwaitOwnGame as next_own_game =>
            en("Finish this game, and the contest will seat you.")
            ko("지금 하는 게임이 끝나면 대회 경기가 시작됩니다."),
        AwaitOpponent as next_opponent =>
            en("Your next game starts as soon as an opponent is free.")
            ko("상대가 준비되면 바로 다음 판이 시작됩니다."),
        AwaitAbsentee { who: Arg<'a>, seconds: u64 } =>
            en("Your opponent {who} has dropped, and has up to {seconds} s to come back.")
            ko("{who}의 접속이 끊겼습니다. 최대 {seconds}초 동안 기다립니다."),
        AwaitNextRound => en("You play again when the next round begins.") ko("다음 라운드가 시작되면 경기합니다."),
        HasBye => en("You have the bye in this round, which is worth a win.") ko("이번 라운드는 부전승입니다. 2점을 받고 쉬어 가세요."),
        AwaitHost => en("The host will start the next round.") ko("방장이 다음 라운드를 시작할 때까지 기다려 주세요."),
        HostToStart => en(", waiting for the host's next") ko(", 방장의 '다음'을 기다리는 중"),
        YourTeam { team: u8 } => en("You are in team {team}.") ko("내 팀: {team}팀"),
        TeamRow { rank: usize, team: u8, mean: f64 } =>
            en("{rank:3}. Team {team}: {mean:.2} points a member")
            ko("{rank:3}. {team}팀: 평균 {mean:.2}점"),
        Announcement { text: Arg<'a> } => en("From the host: {text}") ko("공지: {text}"),
        Teams => en("Teams:") ko("팀 순위:"),
        TeamColumn => en("team") ko("팀"),
        ByTime => en("by time") ko("시간 순"),
        BySonnebornBerger => en("by whom they beat") ko("이긴 상대의 점수 순"),
        ByBuchholz => en("by whom they met") ko("만난 상대의 점수 순"),
        ByStillIn => en("still in") ko("탈락 전"),
        ByThinkingTime => en("by thinking time") ko("쓴 시간으로 판정"),
        BySeed => en("by seed") ko("시드로 판정"),
        ByAbsence => en("did not play") ko("경기하지 않음"),
        ByUnplayed => en("no game played") ko("치른 경기 없음"),
        Scored { points: u32 } => en("found +{points}") ko("정답 +{points}"),
        Missed => en("not found") ko("못 맞힘"),
        NobodyScored => en("Nobody scored, so there is no podium.") ko("점수를 얻은 사람이 없어 입상자가 없습니다."),
        Matches { count: usize } => en("Matches in play: {count}") ko("진행 중인 경기: {count}개"),
        ToMove { names: Arg<'a>, seconds: u64 } => en(": {names} to move for {seconds} s") ko(": {names} 차례, {seconds}초째"),
        Hunt { inning: usize, remaining: usize, slips: u32 } =>
            en(", inning {inning}, {remaining} left, {slips} slip{}", plural(slips))
            ko(", {inning}이닝, 후보 {remaining}개, 단서 놓침 {slips}번"),
        Played { id: i64, count: usize } =>
            en("Games of contest {id}: {count}. Type show game ID, or show game ID anonymous.")
            ko("{id}번 대회의 게임 {count}판입니다. 전광판에 띄우려면: 띄우기 게임 <번호> [익명]"),
        Slide { game: Arg<'a>, step: usize, steps: usize } => en("{game}, step {step} of {steps}") ko("{game} {step}/{steps}단계"),
        Seat { number: usize } => en("Player {number}") ko("{number}번 선수"),
        IsAway { names: Arg<'a> } => en(" (away: {names})") ko(" (접속 끊김: {names})"),
        SameBrowser { name: Arg<'a> } => en(", same browser as {name}") ko(", {name} 님과 같은 브라우저"),
        AwaitEnd as next_end =>
            en("You have no games left. Watch or play others until the contest ends.")
            ko("내 경기는 모두 끝났습니다. 관전하거나 다른 게임을 하며 기다려 주세요."),

        CutOff { what: Arg<'a> } =>
            en("Contest cut off by a restart: {what}.")
            ko("서버가 다시 시작되어 {what} 대회가 멈췄습니다."),
        HowToGoOn =>
            en("It waits for the host's contest continue. If you were in it, type resume CODE.")
            ko("방장의 '대회 계속'을 기다립니다. 참가자는 '이어하기 <코드>'를 입력하세요."),
        HostToContinue => en(", waiting for the host to continue it") ko(", 방장이 이어 가기를 기다리는 중"),
        HowToContinue =>
            en("After a restart, contest continue takes up the one that was cut off.")
            ko("서버를 다시 켠 뒤에는 '대회 계속'으로 하던 대회를 이어 갑니다."),
        Outage =>
            en("Paused: most players are out of reach. Nobody loses time or points.")
            ko("일시정지: 많은 참가자의 접속이 끊겼습니다. 시간과 점수는 그대로입니다."),
        OutageEnds { seconds: u64 } =>
            en("Paused: most players are back. Play goes on in {seconds} seconds.")
            ko("일시정지: 참가자들이 돌아왔습니다. {seconds}초 후에 계속합니다."),

        Over { what: Arg<'a> } => en("Contest over: {what}.") ko("{what} 대회가 끝났습니다!"),
        OverEarly { what: Arg<'a> } => en("Contest over (stopped): {what}.") ko("{what} 대회가 중단되었습니다."),
        CalledOff => en("Contest over: it was called off before the start.") ko("대회가 취소되었습니다."),
        SeeTable =>
            en("Type standings for the whole table, or help for the menu.")
            ko("전체 순위는 '대회순위', 메뉴는 '도움말'을 입력하세요."),

        Heading { id: i64, what: Arg<'a> } => en("Standings of contest {id}, {what}") ko("{id}번 대회 순위: {what}"),
        NotSaved =>
            en("These standings were not saved yet. The server will keep trying.")
            ko("이 순위는 아직 저장하지 못했습니다. 서버가 계속 다시 시도합니다."),
        Stored => en("Contests. Type standings ID to see one.") ko("대회 목록입니다. '대회순위 <번호>'로 결과를 볼 수 있습니다."),
        NoneStored as no_contests_yet => en("No contest is stored yet.") ko("아직 저장된 대회가 없습니다."),
        Leader { name: Arg<'a> } => en(", first: {name}") ko(", 1위 {name}"),
        IsOpen => en("open for entry") ko("모집 중"),
        IsRunning => en("running") ko("진행 중"),
        IsOver => en("final") ko("최종 결과"),
        IsStopped => en("stopped") ko("중단됨"),
        Entrants { count: usize } as n_entrants => en("{count} entrant{}", plural(count)) ko("참가자 {count}명"),
        Points { points: u32 } as n_points => en("{points} point{}", plural(points)) ko("{points}점"),
        PointsColumn => en("points") ko("점수"),
        RoundColumn { number: usize } => en("R{number}") ko("{number}R"),
        TimeColumn => en("time") ko("시간"),
        LossColumn => en("loss") ko("손해"),
        SlipsColumn => en("slips") ko("놓침"),
        ReasoningKey =>
            en("Loss: innings a round behind best play. Slips: costly guesses against a clue.")
            ko("손해: 최선의 추리보다 라운드당 더 쓴 이닝. 놓침: 단서를 놓쳐 손해 본 횟수."),
        Sharpest { name: Arg<'a>, loss: f64 } =>
            en("Sharpest reasoner: {name}, {loss:.2} innings a round behind best play.")
            ko("추리왕: {name} (최선의 추리와 라운드당 {loss:.2}이닝 차이)"),
        WonColumn => en("won") ko("승"),
        DrawnColumn => en("drawn") ko("무"),
        LostColumn => en("lost") ko("패"),
        TiebreakColumn => en("tiebreak") ko("동점 판정"),
        RoundOf { size: usize } as last_n => en("Last {size}") ko("{size}강"),
        SemiFinals as semi_finals => en("Semi-finals") ko("준결승"),
        Final as final => en("Final") ko("결승"),
        Bracket => en("Bracket (in a match, a win is 2 and a draw 1):") ko("대진표(판마다 이기면 2점, 비기면 1점):"),
        GoesOn { name: Arg<'a> } => en(", won by {name}") ko(", 승자 {name}"),
        Bye => en("(bye)") ko("(부전승)"),
        JoinAt { ip: Arg<'a>, port: u16 } => en("To play: telnet {ip} {port}") ko("접속: telnet {ip} {port}"),
        OrNc { ip: Arg<'a>, port: u16 } => en("  or  nc {ip} {port}") ko("  또는  nc {ip} {port}"),
        OrBrowse { link: Arg<'a> } => en("Or open {link}") ko("브라우저: {link}"),
        PlayersHere { count: usize } => en("  ({count} here)") ko("  ({count}명 접속 중)"),
        Title { id: i64, what: Arg<'a> } => en("Contest {id}: {what}") ko("{id}번 대회: {what}"),
        TimeLeft { time: Arg<'a> } => en(", {time} left") ko(", 남은 시간 {time}"),
        Champion { name: Arg<'a> } => en("*** The winner is {name}! ***") ko("*** {name} 님 우승! ***"),
        NothingToShow => en("When the host opens a contest, it is shown here.") ko("방장이 대회를 열면 여기에 표시됩니다."),
        ProjectorHelp =>
            en("This is a projector. Type leave to end that. A host's commands work here too.")
            ko("전광판 화면입니다. 끝내려면 '나가기'를 입력하세요. 방장 명령도 쓸 수 있습니다."),
        Done => en("done") ko("완료"),
        Playing as entrant_playing => en("playing") ko("경기 중"),
        OnBase { base: u8 } => en("on base {base}") ko("{base}루"),
        Away as entrant_away => en("away") ko("접속 끊김"),
        Withdrawn as entrant_withdrawn => en("withdrawn") ko("불참"),
    }
}
