//! The words of the lobby, and those that all games share.
//!
//! Scripts match on the English phrases listed in docs/json.md. Never reword how one starts,
//! and never start another line with one.

use super::{Arg, phrases, plural};

phrases! {
    pub enum Msg<'a> {
        Welcome => en("Welcome to dugout!") ko("dugout에 오신 것을 환영합니다!"),
        YourName { name: Arg<'a> } as your_name_is => en("Your name is {name}") ko("내 이름: {name}"),
        PickAGame =>
            en("Type a number and press Enter to play. If you are new, try 2.")
            ko("하고 싶은 게임의 번호를 입력하고 Enter를 누르세요. 처음이라면 2번부터!"),
        AlsoTry =>
            en("You can also type name NAME, who, rules, help or quit.")
            ko("다른 명령: 이름 <새 이름>, 접속자, 규칙, 도움말, 종료"),
        OtherLanguage =>
            en("For Korean (hangugeo), type: lang ko")
            ko("Garbled? Type: charset cp949   English: lang en"),
        LobbyPrompt => en("lobby") ko("로비"),
        WaitingPrompt => en("waiting") ko("대기"),
        ProjectorPrompt => en("projector") ko("전광판"),
        ContestPrompt => en("contest") ko("대회"),
        WatchingPrompt => en("watching") ko("관전"),
        Goodbye as goodbye_quit => en("Goodbye! Thanks for playing.") ko("안녕히 가세요! 또 놀러 오세요."),
        PlainGoodbye => en("Goodbye.") ko("안녕히 가세요."),
        ShuttingDown => en("The server is shutting down.") ko("서버를 종료합니다."),
        Replaced =>
            en("Your code was used on another connection, which takes over from this one.")
            ko("다른 곳에서 내 코드로 접속해서 이쪽 접속은 종료합니다."),
        Kicked as goodbye_kicked => en("The host has removed you from the server.") ko("방장이 서버에서 내보냈습니다."),

        StillHere => en("Yes, dugout is here.") ko("네, dugout은 잘 돌아가고 있습니다."),
        DidYouMean { command: Arg<'a> } =>
            en("That is not a command. Did you mean: {command}")
            ko("없는 명령입니다. 혹시 '{command}'인가요?"),
        KeyboardOnHangul { command: Arg<'a> } =>
            en("Your keyboard is set to Hangul. Switch it to English, and type: {command}")
            ko("키보드가 한글로 되어 있습니다. 한/영 키를 누르고 입력하세요: {command}"),
        KeyboardOnEnglish { command: Arg<'a> } =>
            en("Your keyboard is set to English. Switch it to Hangul, or type: {command}")
            ko("키보드가 영문으로 되어 있습니다. 한/영 키를 누르고 입력하세요: {command}"),
        HelpLobby => en("Type one of these and press Enter:") ko("원하는 명령을 입력하고 Enter를 누르세요."),
        MakeAMove => en("Make your move") ko("내 차례에 입력합니다"),
        HelpMore =>
            en("For more on one of them, type help COMMAND. For every command, help all.")
            ko("설명은 '도움말 <명령>', 모든 명령은 '도움말 전체'로 보세요. < >는 빼고 씁니다."),
        OtherSpellings { words: Arg<'a> } => en("  Also typed as: {words}") ko("  같은 명령: {words}"),
        Setting { name: Arg<'a>, value: Arg<'a> } =>
            en("Done: {name} {value}")
            ko("설정을 바꿨습니다: {name} {value}"),

        Waiting { game: Arg<'a> } =>
            en("Waiting for an opponent for {game}. Type cancel to stop.")
            ko("{game} 상대를 기다리는 중입니다. 그만두려면 '취소'를 입력하세요."),
        SendFriend { game: Arg<'a> } =>
            en("To invite a friend to {game}, send them this, and stay connected.")
            ko("친구에게 아래 {game} 초대를 보내고, 접속한 채로 기다려 주세요."),
        FriendTypes { key: Arg<'a> } =>
            en("At a terminal they join, and type: friend {key}")
            ko("터미널에서는 접속한 뒤 이렇게 입력합니다: 친구 {key}"),
        InvitedBy { name: Arg<'a>, game: Arg<'a> } =>
            en("{name} has invited you to {game}. The challenge comes when you are both free.")
            ko("{name} 님의 {game} 초대입니다. 둘 다 준비되면 도전장이 옵니다."),
        OrComputer { command: Arg<'a> } =>
            en("To play the computer instead, type: {command}")
            ko("기다리지 않고 컴퓨터와 하려면: {command}"),
        OtherWaits { name: Arg<'a>, game: Arg<'a>, line: Arg<'a> } =>
            en("Type {line} to play {game} with {name}, who is waiting.")
            ko("{name} 님이 {game} 상대를 기다립니다. 같이 하려면 '{line}' 입력!"),
        FollowsPlayers =>
            en("If they play again you will watch that too. Just wait, or type leave.")
            ko("그대로 기다리면 재대결도 이어서 관전합니다. 그만 보려면 '나가기'를 입력하세요."),
        Cancelled =>
            en("Cancelled. You are no longer waiting for anyone.")
            ko("대기를 취소했습니다."),
        RematchAsked { name: Arg<'a> } =>
            en("You asked {name} for a rematch. Type cancel to stop waiting.")
            ko("{name} 님에게 재대결을 신청했습니다. 그만두려면 '취소'를 입력하세요."),
        RematchOffered { name: Arg<'a> } =>
            en("Rematch? Your opponent {name} wants one. Type again to play.")
            ko("{name} 님이 재대결을 신청했습니다! 한 판 더 하려면 '다시'를 입력하세요."),
        RematchOff { name: Arg<'a> } as rematch_off =>
            en("The rematch with {name} is off.")
            ko("{name} 님과의 재대결이 취소되었습니다."),
        ChallengeReceived { name: Arg<'a>, game: Arg<'a> } =>
            en("Challenge from {name} to play {game}. Type accept or decline.")
            ko("{name} 님이 {game} 도전장을 보냈습니다! '수락' 또는 '거절'을 입력하세요."),
        ChallengeSent { name: Arg<'a>, game: Arg<'a> } =>
            en("You challenged {name} to {game}. It lasts a minute.")
            ko("{name} 님에게 {game} 도전장을 보냈습니다. 1분 동안 답을 기다립니다."),
        ChallengeDeclined { name: Arg<'a> } as challenge_declined =>
            en("Your challenge was declined by {name}.")
            ko("{name} 님이 도전을 거절했습니다."),
        ChallengeTurnedDown { name: Arg<'a> } =>
            en("You declined to play {name}.")
            ko("{name} 님의 도전을 거절했습니다."),
        ChallengeLapsed { name: Arg<'a> } as challenge_lapsed =>
            en("The challenge between you and {name} has lapsed.")
            ko("{name} 님과의 도전이 시간 초과로 취소되었습니다."),
        ChallengeOff { name: Arg<'a> } as challenge_off =>
            en("The challenge between you and {name} is off.")
            ko("{name} 님과의 도전이 취소되었습니다."),

        Computer => en("the computer") ko("컴퓨터"),
        Forgotten as forgotten_player => en("(forgotten)") ko("(탈퇴한 사람)"),
        Person { name: Arg<'a> } => en("{name}") ko("{name} 님"),
        Versus as versus => en(" vs ") ko(" 대 "),
        YouWatch { game: Arg<'a>, players: Arg<'a> } =>
            en("You are watching {game}: {players}. Type leave to stop.")
            ko("{players}의 {game} 경기를 관전합니다. 그만 보려면 '나가기'를 입력하세요."),
        StoppedWatching => en("You are back in the lobby.") ko("로비로 돌아왔습니다."),
        ComputerChoosing => en("The computer is choosing...") ko("컴퓨터가 생각 중입니다..."),
        WaitingFor { who: Arg<'a> } => en("It is {who}'s turn.") ko("{who} 차례입니다."),
        Hurry { seconds: u64 } =>
            en("Hurry: {seconds} second{} left to move, or you lose on time.", plural(seconds))
            ko("{seconds}초 남았습니다! 시간을 넘기면 시간패입니다."),
        Away { who: Arg<'a>, seconds: u64 } =>
            en("The connection to {who} dropped. The seat is held for {seconds} second{}.", plural(seconds))
            ko("{who}의 접속이 끊겼습니다. {seconds}초 동안 기다립니다."),
        AwayOffTurn { who: Arg<'a>, seconds: u64 } =>
            en("The connection to {who} dropped. The seat is held for {seconds} second{} once their move is awaited.", plural(seconds))
            ko("{who}의 접속이 끊겼습니다. 그 사람 차례가 되면 {seconds}초 동안 기다립니다."),
        Back { who: Arg<'a> } => en("The game goes on: {who} is back.") ko("{who}이 돌아왔습니다. 게임을 계속합니다."),
        YourCode { code: Arg<'a> } => en("Your code is {code}") ko("내 코드: {code}"),
        LastGame { game: Arg<'a>, players: Arg<'a> } =>
            en("Your last game is over: {game}, {players}")
            ko("하던 게임이 끝났습니다: {game}, {players}"),
        CodeUse =>
            en("If you are cut off, reconnect and type resume and that code.")
            ko("접속이 끊기면 다시 들어와 '이어하기 <코드>'를 입력하세요."),

        YouWin as result_won => en("You win!") ko("이겼습니다!"),
        YouLose as result_lost => en("You lose.") ko("졌습니다."),
        YouLoseByForfeit => en("You lose.") ko("기권패입니다."),
        YouLoseOnTime => en("You lose.") ko("시간패입니다."),
        Draw as result_drawn => en("Draw.") ko("비겼습니다."),
        Winner { who: Arg<'a> } => en("The winner is {who}.") ko("{who}의 승리입니다!"),
        NoWinner => en("The game is over.") ko("게임이 끝났습니다."),
        Void as counts_for_nobody => en("The game has stopped, and counts for nobody.") ko("게임이 중단되어 기록에 남지 않습니다."),
        YouResigned as you_resigned => en("You resigned. Better luck next time!") ko("다음엔 꼭 이겨 보세요!"),
        YouLeft => en("You left the game.") ko("게임 도중에 나갔습니다."),
        YouTimedOut => en("You ran out of time.") ko("제한 시간이 지났습니다."),
        Resigned { who: Arg<'a> } => en("Player {who} resigned.") ko("{who}이 기권했습니다."),
        Quit { who: Arg<'a> } => en("Player {who} left the game.") ko("{who}이 게임에서 나갔습니다."),
        Dropped { who: Arg<'a> } => en("The connection to {who} dropped.") ko("{who}의 접속이 끊겼습니다."),
        TimedOut { who: Arg<'a> } => en("Time ran out for {who}.") ko("{who}이 제한 시간을 넘겼습니다."),
        Removed { who: Arg<'a> } => en("The host removed {who}.") ko("방장이 {who}을 내보냈습니다."),
        AllGone => en("Nobody moved in time.") ko("모두 제한 시간을 넘겼습니다."),
        Fault => en("Something went wrong in the server. Sorry!") ko("서버에 문제가 생겼습니다. 죄송합니다."),
        Uncounted =>
            en("You had not made a move, so this game does not count.")
            ko("한 번도 입력하지 않은 판이라 기록에 남지 않습니다."),
        NotSaved as not_saved =>
            en("This result was not saved yet. The server will keep trying.")
            ko("이번 결과는 아직 저장하지 못했습니다. 서버가 계속 다시 시도합니다."),
        SomeUnsaved =>
            en("Some results are not saved yet. The server keeps trying: leave it running.")
            ko("아직 저장하지 못한 결과가 있습니다. 계속 시도하는 중이니 서버를 끄지 마세요."),
        RatingChange { before: i32, after: i32 } =>
            en("Your rating: {before} -> {after} ({:+})", after - before)
            ko("내 레이팅: {before} -> {after} ({:+})", after - before),
        Provisional => en(" (provisional)") ko(" (배치 중)"),
        UnratedNoMove as unrated_no_move =>
            en("Not rated, since a player had not moved.")
            ko("한 수도 두지 않은 사람이 있어 레이팅에 반영되지 않습니다."),
        UnratedSameGuests as unrated_same_guests =>
            en("Not rated: with friends who keep no record, only five games a day count.")
            ko("기록을 남기지 않는 친구와는 하루에 다섯 판까지만 레이팅이 바뀝니다."),
        HintMadePractice =>
            en("This game is now practice, and is left out of your average.")
            ko("이번 판은 연습 게임으로 바뀌어 평균에 반영되지 않습니다."),
        HintMadeLoss =>
            en("In your average this game now counts as a loss, however it ends.")
            ko("도중에 힌트를 받았으니 이번 판은 맞혀도 평균에는 패배로 반영됩니다."),
        Streak { days: u32 } => en("daily streak {days}") ko("오늘의 퍼즐 {days}일 연속"),
        StreakGoesOn { days: u32 } =>
            en("Your streak is {days} day{}. There is a new puzzle tomorrow.", plural(days))
            ko("{days}일 연속 성공입니다! 내일 새 퍼즐이 나옵니다."),
        GuestStreak { days: u32 } =>
            en("Your streak is {days} day{}. Type register to keep it for tomorrow's puzzle.", plural(days))
            ko("{days}일 연속 성공입니다! 내일도 이어 가려면 '등록'을 입력하세요."),
        DailyMissed => en("A new streak can start with tomorrow's puzzle.") ko("내일 나오는 퍼즐로 연속 기록을 새로 시작해 보세요."),
        DailyAgain => en("Only your first go of the day counts towards your streak.") ko("연속 기록에는 그날의 첫 도전만 들어갑니다."),
        AfterGame =>
            en("You can now type: again (same game), review (tips) or help (menu).")
            ko("한 판 더 하려면 '다시', 돌아보려면 '복기', 메뉴는 '도움말'을 입력하세요."),

        Here { count: usize } => en("Players here: {count}") ko("접속자 {count}명"),
        AndMore { count: usize } => en("...and {count} more.") ko("...외 {count}개"),
        You => en(" (you)") ko(" (나)"),
        InLobby as doing_lobby => en("in the lobby") ko("로비"),
        Queued { game: Arg<'a> } as doing_waiting => en("waiting for {game}") ko("{game} 대기 중"),
        Playing { game: Arg<'a> } as doing_playing => en("playing {game}") ko("{game} 하는 중"),
        Watching { game: Arg<'a> } as doing_watching => en("watching {game}") ko("{game} 관전 중"),
        Absent => en("dropped; seat held") ko("접속 끊김(자리 유지)"),
        NoGames => en("No game is being played. Type help to start one.") ko("진행 중인 게임이 없습니다."),
        Games { count: usize } =>
            en("Games being played: {count}. Type watch NAME to follow one.")
            ko("진행 중인 게임은 {count}개입니다. '관전 <이름>'으로 구경해 보세요."),
        Watchers { count: usize } => en(" ({count} watching)") ko(" ({count}명 관전 중)"),

        Told { name: Arg<'a>, text: Arg<'a> } => en("[{name} to you] {text}") ko("[{name} 님의 귓속말] {text}"),
        YouTold { name: Arg<'a>, text: Arg<'a> } => en("[to {name}] {text}") ko("[{name} 님에게 귓속말] {text}"),
        Announced { text: Arg<'a> } => en("[host] {text}") ko("[방장 공지] {text}"),
        Ignoring { name: Arg<'a> } =>
            en("You now ignore {name}. The same command undoes it.")
            ko("{name} 님의 채팅과 도전을 무시합니다. 한 번 더 입력하면 풀립니다."),
        Hearing { name: Arg<'a> } => en("You hear {name} again.") ko("{name} 님의 채팅이 다시 보입니다."),

        Registered { name: Arg<'a> } =>
            en("Registered as {name}. Your name and record are saved.")
            ko("{name} 님, 등록되었습니다! 이제 이름과 전적이 저장됩니다."),
        KeepCode =>
            en("Write it down. Next time, type resume and that code.")
            ko("코드를 꼭 적어 두세요. 다음에 올 때 '이어하기 <코드>'를 입력하면 됩니다."),
        ForgetWarning =>
            en("This deletes your record and frees your name. To do it, type forget again.")
            ko("탈퇴하면 이름과 전적이 삭제됩니다. 계속하려면 '탈퇴'를 한 번 더 입력하세요."),
        Erased =>
            en("Your record is deleted and your old name is free.")
            ko("탈퇴했습니다. 이름과 전적이 삭제되었습니다."),
        RecordOf { name: Arg<'a> } => en("Record of {name}") ko("{name} 님의 전적"),
        GuestRecord =>
            en("A guest's record ends on leaving; register keeps it.")
            ko("게스트의 전적은 나가면 사라집니다. 남기려면 '등록'을 입력하세요."),
        WonLost { won: u32, lost: u32 } => en("{won} won, {lost} lost") ko("{won}승 {lost}패"),
        Drawn { drawn: u32 } => en(", {drawn} drawn") ko(" {drawn}무"),
        Rating { rating: i32 } => en("rating {rating}") ko("레이팅 {rating}"),
        Average { score: f64, unit: Arg<'a> } => en("average {score:.2} {unit}") ko("평균 {score:.2}{unit}"),
        GameCount { count: u32 } => en("{count} game{}", plural(count)) ko("{count}판"),
        Best { game: Arg<'a> } => en("Best at {game}") ko("{game} 순위"),
        PlaceTakes { games: u32 } => en(" (a place takes {games} games)") ko(" ({games}판부터 정식 순위)"),
        PlaceTakesOpponents { games: u32, opponents: usize } =>
            en(" (a place takes {games} games and {opponents} opponents)")
            ko(" ({opponents}명 이상과 {games}판을 하면 정식 순위)"),
        GuestsAreOne =>
            en("Friends on one computer or network count as one person until they register.")
            ko("같은 곳의 친구들은 '등록'을 하기 전까지 모두 한 명으로 셉니다."),
        Unplaced => en(", no place yet") ko(", 순위 미정"),
        OwnLine => en("You:") ko("나:"),
        NothingRanked => en(" not on this ladder yet") ko(" 아직 순위에 없습니다"),
        NobodyRanked => en("  Nobody yet.") ko("  아직 아무도 없습니다."),
        HistoryOf { name: Arg<'a> } =>
            en("Recent games of {name}. Type replay ID to see one, or review ID.")
            ko("{name} 님의 최근 게임입니다. 명령: 다시보기 <번호>, 복기 <번호>"),
        NoHistory { name: Arg<'a> } => en("No games are stored for {name}.") ko("{name} 님은 아직 게임 기록이 없습니다."),
        Won => en("won") ko("승"),
        Lost => en("lost") ko("패"),
        Drew => en("drew") ko("무"),
        Against { who: Arg<'a> } => en(" against {who}") ko(" (상대: {who})"),
        ReplayOf { id: Arg<'a>, game: Arg<'a>, players: Arg<'a>, when: Arg<'a> } =>
            en("Game #{id}, {when}, {game}: {players}")
            ko("게임 #{id}, {when}, {game}: {players}"),

        YouHost =>
            en("You are the host. Type help to see your commands.")
            ko("방장이 되었습니다. 방장 명령은 '도움말'에서 확인하세요."),
        MinutesLeft { minutes: u64 } => en(" ({minutes} min left)") ko(" ({minutes}분 남음)"),
        PassCodeOn =>
            en("Give it to that player alone. The old code no longer works.")
            ko("본인에게만 알려 주세요. 예전 코드는 이제 쓸 수 없습니다."),
        CodeInUse =>
            en("Whoever has that name now can see it. If it is not theirs, kick and recode.")
            ko("그 이름으로 접속한 사람에게도 보입니다. 본인이 아니면 강퇴 후 재발급하세요."),
        YouAreRecoded =>
            en("The host has replaced your code. Type code to see the new one.")
            ko("방장이 새 코드를 발급했습니다. '코드'를 입력해 확인하세요."),
        HostChoseName => en("The host chose that name for you.") ko("방장이 정해 준 이름입니다."),
        PlayerRenamed { who: Arg<'a> } =>
            en("The host has renamed a player in this game, who is now {who}.")
            ko("방장이 선수 이름을 바꿨습니다. 이제 {who}입니다."),
        NamesOn => en("Players may choose their names.") ko("누구나 자기 이름을 바꿀 수 있습니다."),
        NamesOff => en("Only the host can change names.") ko("이름은 방장만 바꿀 수 있습니다."),
        Skipped { count: u32 } as chat_skipped =>
            en("Chat was left out while your connection was behind: {count} message{}.", plural(count))
            ko("화면이 밀려서 채팅 {count}개를 건너뛰었습니다."),
        ListThemAll { command: Arg<'a> } => en(" Type {command} for more.") ko(" (더 보려면 '{command}')"),
        UntilRestart as until_restart =>
            en("That is not saved, so a restart now would undo it.")
            ko("저장되지 않아서 지금 서버를 다시 켜면 원래대로 돌아갑니다."),
        HostInvitation { key: Arg<'a> } => en("Host invitation: {key}") ko("방장 초대 키: {key}"),
        InvitationUse { seconds: u64 } =>
            en("On the other device, type host and that key. It works once, for {seconds} seconds.")
            ko("다른 기기에서 '방장'과 이 키를 입력하세요. {seconds}초 안에 한 번만 쓸 수 있습니다."),
        InvitationLink { link: Arg<'a> } => en("Or open {link}") ko("브라우저에서는 {link}"),
        HostPass { key: Arg<'a> } => en("Host pass: {key}") ko("방장 출입증: {key}"),
        PassUse =>
            en("It works as the host key for 12 hours, across restarts, or until you type lock.")
            ko("서버를 다시 켜도 12시간 동안 방장 키로 쓸 수 있습니다. 끝내려면 '잠금'입니다."),
        NoLongerHost => en("You are no longer the host.") ko("이제 방장이 아닙니다."),
        NotLocal { address: Arg<'a> } =>
            en("Turned away {address}: not on a local network.")
            ko("내부 네트워크가 아니라서 접속을 막았습니다: {address}"),
        GoPublic =>
            en("To let it in, list the networks in server.allow, or start with --public.")
            ko("허용하려면 server.allow에 네트워크를 적거나 --public으로 서버를 켜세요."),
        NotListed { address: Arg<'a> } =>
            en("Turned away {address}: not in server.allow.")
            ko("server.allow에 없어서 접속을 막았습니다: {address}"),
        AddToList =>
            en("To let it in, add its network there, or start with --public.")
            ko("허용하려면 그 네트워크를 추가하거나 --public으로 서버를 켜세요."),
        ResetWarning { name: Arg<'a> } =>
            en("This starts the ratings and averages of {name} afresh.")
            ko("{name} 님의 레이팅과 평균을 초기화합니다."),
        ResetAllWarning =>
            en("This starts everyone's ratings and averages afresh.")
            ko("모두의 레이팅과 평균을 초기화합니다."),
        ShutdownWarning =>
            en("This stops the server for everyone. To do it, send the same line again.")
            ko("서버가 꺼지고 모두의 접속이 끊깁니다. 계속하려면 한 번 더 입력하세요."),
        StatusLink { link: Arg<'a> } => en("Link: {link}") ko("링크: {link}"),
        StatusAddresses { list: Arg<'a> } => en("Addresses: {list}") ko("주소: {list}"),
        StatusWords { list: Arg<'a> } => en("Blocked words: {list}") ko("금지어: {list}"),
        StatusAllow { list: Arg<'a> } => en("Also let in: {list}") ko("추가로 허용한 네트워크: {list}"),
        ResetAgain =>
            en("Names, totals and stored games stay. To do it, send the same line again.")
            ko("이름, 승패, 게임 기록은 남습니다. 계속하려면 한 번 더 입력하세요."),
        Paused => en("Paused by the host. No clock is running.") ko("방장이 게임을 일시정지했습니다. 시간도 멈춥니다."),
        PausedFor { text: Arg<'a> } => en("Paused: {text}") ko("일시정지: {text}"),
        PlayOn as play_on => en("Play on! The clocks are running again.") ko("게임을 재개합니다! 시간이 다시 흐릅니다."),
        GamesArePaused => en("The games are paused.") ko("지금은 일시정지 중입니다."),
        YouAreMuted => en("The host has muted you.") ko("방장이 내 채팅을 금지했습니다."),
        YouAreUnmuted => en("The host lets you chat again.") ko("채팅 금지가 풀렸습니다."),
        ChatOn => en("Chat is on.") ko("채팅이 켜져 있습니다."),
        ChatOff => en("Chat is off.") ko("채팅이 꺼져 있습니다."),
        StatusCounts { players: usize, held: usize, registered: usize, games: usize, finished: u64 } =>
            en("Players: {players} connected, {held} dropped, {registered} registered\nGames: {games} in play, {finished} finished")
            ko("인원: 접속 {players}명, 끊김 {held}명, 등록 {registered}명\n게임: 진행 중 {games}판, 완료 {finished}판"),
        Uptime { hours: u64, minutes: u64, seconds: u64 } =>
            en("Uptime: {hours} h {minutes} min {seconds} s")
            ko("가동 시간: {hours}시간 {minutes}분 {seconds}초"),
        Bans { count: usize } => en("Bans: {count}") ko("차단한 주소: {count}개"),
        Refusals => en("Refusals, by limit:") ko("제한에 걸린 횟수:"),
    }
}
