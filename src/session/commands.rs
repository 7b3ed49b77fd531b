//! The table of commands. It drives both parsing and help; games come from their own table.

use Group::{Basics, Classroom, Contests, Display, Hosting, Programs, Records, Together};

use crate::message::{Action, PlayerStatus};
use crate::text::{Refusal, Word};

/// Which command a line is, whatever its spelling. They are in the order of [`COMMANDS`].
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Name, Who, Board, Resign, Cancel, Again, Code, Resume, Host, Help, Rules, Quit, Hint, Review,
    Daily,
    Challenge, Invite, Friend, Accept, Decline, Games, Watch, Leave, Say, Tell, Ignore,
    Register, Stats, Top, History, Replay, Forget, Iam,
    Join, Withdraw, Standings, Contests, Projector,
    Roll, Season,
    Lang, Color, Mode, Symbols, Reader, Charset, Json,
    Live, Move, SayTo, Ping, Result, Browser,
    Kick, Ban, Unban, Mute, Unmute, Announce, Chat, Status, Release, Rename, Names, Recode, Reset,
    Pause, Unpause, Contest, Start, Next, Stop, Enter, Team, Matches, Played, Show, Pass,
    Lock, Admit, Deny, Class, Classes, Enrol, Unenrol, Set, Shutdown,
}

/// Where help lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Basics,
    Together,
    Records,
    Contests,
    /// Help lists these unasked only while a class is open.
    Classroom,
    Display,
    /// For programs. Help explains one when asked, and lists none.
    Programs,
    /// Hidden from all but the host.
    Hosting,
}

/// A row of [`COMMANDS`].
#[derive(Clone, Copy)]
pub struct Command {
    pub verb: Verb,
    pub word: Word,
    pub args: Word,
    pub help: Word,
    pub group: Group,
}

pub const ALL: Word = Word::new("all", "전체").or(&["모두"]);
pub const HOST: Word = Word::new("host", "방장");
const NONE: Word = Word::NONE;
// Korean has no capitals, so angle brackets mark what the player must replace.
const NAME: Word = Word::new("NAME", "<이름>");
const MAYBE_NAME: Word = Word::new("[NAME]", "[<이름>]");
const MAYBE_ALL: Word = Word::new("[all]", "[전체]");
const MAYBE_ID: Word = Word::new("[ID]", "[<번호>]");
const CLAIM: Word = Word::new("NAME [BY]", "<이름> [<요청한 사람>]");
const TEXT: Word = Word::new("TEXT", "<내용>");
const SWITCH: Word = Word::new("on|off", "켜기|끄기");

/// Each row has the command's spellings, what follows it, and its line of help.
#[rustfmt::skip]
pub static COMMANDS: &[Command] = &[
    row(Basics, Verb::Name, w("name", "이름").or(&["닉네임", "nick"]), w("NAME", "<새 이름>"),
        w("Change your name", "이름 바꾸기")),
    row(Basics, Verb::Who, w("who", "접속자").or(&["누구", "players"]), MAYBE_ALL,
        w("See who is here", "접속한 사람 보기")),
    row(Basics, Verb::Board, w("board", "판").or(&["보드"]), NONE,
        w("Show the game again", "게임판 다시 보기")),
    row(Basics, Verb::Resign, w("resign", "기권").or(&["포기", "항복", "giveup", "surrender"]), NONE,
        w("Give up and return to the lobby", "게임을 포기하고 로비로 가기")),
    row(Basics, Verb::Cancel, w("cancel", "취소"), NONE,
        w("Stop waiting, and take back your challenges", "대기와 보낸 도전장 취소하기")),
    row(Basics, Verb::Again, w("again", "다시").or(&["재대결", "한판더", "다시하기", "rematch"]), NONE,
        w("Play the last game again", "같은 게임 한 판 더 하기")),
    row(Basics, Verb::Code, w("code", "코드"), NONE,
        w("Show the code that brings you back", "다시 접속할 때 쓸 내 코드 보기")),
    row(Basics, Verb::Resume, w("resume", "이어하기"), w("CODE", "<코드>"),
        w("Get your name and your game back", "코드로 내 이름과 하던 게임 불러오기")),
    row(Basics, Verb::Host, HOST, w("KEY", "<키>"),
        w("Unlock the commands of whoever runs the server", "방장 키를 입력해 방장 되기")),
    row(Basics, Verb::Help, w("help", "도움말").or(&["?", "menu", "메뉴", "도움"]), w("[COMMAND|all]", "[<명령>|전체]"),
        w("List the commands, or explain one", "명령 목록이나 자세한 설명 보기")),
    row(Basics, Verb::Rules, w("rules", "규칙").or(&["rule", "룰"]), w("[GAME]", "[<게임>]"),
        w("Read the rules, with an example", "게임 규칙과 예시 보기")),
    row(Basics, Verb::Quit, w("quit", "종료").or(&["exit", "끝내기"]), NONE,
        w("Leave the server; a game in progress is lost", "접속 종료(게임 중이면 기권패)")),
    row(Basics, Verb::Hint, w("hint", "힌트"), NONE,
        w("Ask the coach, at a cost to your average", "코치에게 힌트 받기(평균에는 불리해요)")),
    row(Basics, Verb::Review, w("review", "복기"), w("[ID|round]", "[<번호>|라운드]"),
        w("Go over your last game, or a stored one, with the coach", "방금 한 게임이나 지난 게임을 코치와 돌아보기")),
    row(Basics, Verb::Daily, w("daily", "오늘의퍼즐").or(&["오늘", "오늘퍼즐", "오늘의문제", "today"]), NONE,
        w("Solve today's puzzle, and keep up your streak", "하루 한 문제 풀고 연속 기록 이어 가기")),

    row(Together, Verb::Challenge, w("challenge", "도전").or(&["도전장"]), w("NAME [GAME]", "<이름> [<게임>]"),
        w("Invite one person to a game", "도전장 보내기")),
    row(Together, Verb::Invite, w("invite", "초대"), w("[GAME|host]", "[<게임>|방장]"),
        w("Get a link for a friend, or as host a key for your phone", "친구에게 보낼 링크나 방장 휴대폰용 일회용 키 만들기")),
    row(Together, Verb::Friend, w("friend", "친구"), w("KEY", "<키>"),
        w("Take up the invitation that a friend has sent you", "친구가 보낸 초대 받기")),
    row(Together, Verb::Accept, w("accept", "수락").or(&["yes", "y", "ok", "네", "예", "응", "좋아요"]), MAYBE_NAME,
        w("Take up a challenge", "받은 도전 수락하기")),
    row(Together, Verb::Decline, w("decline", "거절").or(&["no", "n", "아니요", "아니오", "아니"]), MAYBE_NAME,
        w("Turn down a challenge", "받은 도전 거절하기")),
    row(Together, Verb::Games, w("games", "게임목록"), MAYBE_ALL,
        w("List the games being played", "진행 중인 게임 보기")),
    row(Together, Verb::Watch, w("watch", "관전"), NAME,
        w("Follow that player's game", "그 사람의 게임 구경하기")),
    row(Together, Verb::Leave, w("leave", "나가기"), NONE,
        w("Stop watching, or being a projector", "관전이나 전광판 끝내기")),
    row(Together, Verb::Say, w("say", "말").or(&["말하기"]), TEXT,
        w("Talk to your game, or to the lobby", "같은 게임이나 로비에 있는 사람들과 채팅하기")),
    row(Together, Verb::Tell, w("tell", "귓속말"), w("NAME TEXT", "<이름> <내용>"),
        w("Talk to one person", "한 사람에게만 말하기")),
    row(Together, Verb::Ignore, w("ignore", "무시"), NAME,
        w("Hear nothing from that person; repeat to undo", "그 사람의 채팅과 도전 무시하기(한 번 더 입력하면 해제)")),

    row(Records, Verb::Register, w("register", "등록"), NONE,
        w("Keep your name and record for next time", "이름과 전적을 저장해 다음에도 쓰기")),
    row(Records, Verb::Stats, w("stats", "전적"), MAYBE_NAME,
        w("Show wins, losses and ratings", "승패와 레이팅 보기")),
    row(Records, Verb::Top, w("top", "순위").or(&["순위표", "랭킹", "ladder", "ranking", "leaderboard"]), w("[GAME]", "[<게임>]"),
        w("Show the best players", "순위표 보기")),
    row(Records, Verb::History, w("history", "기록"), MAYBE_NAME,
        w("List recent games", "최근 게임 목록 보기")),
    row(Records, Verb::Replay, w("replay", "다시보기"), w("ID", "<번호>"),
        w("Show a stored game, move by move", "지난 게임을 한 수씩 다시 보기")),
    row(Records, Verb::Forget, w("forget", "탈퇴"), NONE,
        w("Delete your record and free your name", "등록한 이름과 전적 삭제하기")),
    row(Records, Verb::Iam, w("iam", "나는").or(&["저는"]), NAME,
        w("Be who you were before, without a code", "코드 없이 전에 쓰던 이름으로 들어가기")),

    row(Contests, Verb::Join, w("join", "참가").or(&["참여", "참가하기"]), NONE,
        w("Enter the contest", "대회에 참가하기")),
    row(Contests, Verb::Withdraw, w("withdraw", "참가취소").or(&["불참"]), w("[NAME [void]]", "[<이름> [무효]]"),
        w("Leave the contest, keeping your points", "대회에서 빠지기(점수는 유지)")),
    row(Contests, Verb::Standings, w("standings", "대회순위"), MAYBE_ID,
        w("Show the contest's whole table", "대회 전체 순위 보기")),
    row(Contests, Verb::Contests, w("contests", "대회목록"), NONE,
        w("List the stored contests", "지난 대회 목록 보기")),
    row(Contests, Verb::Projector, w("projector", "전광판").or(&["프로젝터", "scoreboard"]), NONE,
        w("Turn this terminal into a live scoreboard", "이 터미널을 실시간 전광판으로 쓰기")),

    row(Classroom, Verb::Roll, w("roll", "명단").or(&["출석부"]), NONE,
        w("List the open class, and who is here", "학급 명단과 접속한 학생 보기")),
    row(Classroom, Verb::Season, w("season", "시즌"), w("[CLASS]", "[<학급>]"),
        w("Show each pupil's results in the class's contests", "학급의 대회별 점수와 합계 보기")),

    row(Display, Verb::Lang, w("lang", "언어").or(&["language"]), w("en|ko", "영어|한국어"),
        w("Switch between English and Korean", "한국어와 영어 중에서 고르기")),
    row(Display, Verb::Color, w("color", "색상").or(&["colour", "색"]), SWITCH,
        w("Turn colour on or off", "색상 켜고 끄기")),
    row(Display, Verb::Mode, w("mode", "모드"), w("screen|line", "화면|줄"),
        w("Redraw the board in place, or scroll plain lines", "게임판을 한 화면에 고정할지, 한 줄씩 내려 쓸지 고르기")),
    row(Display, Verb::Symbols, w("symbols", "기호").or(&["이모지"]), SWITCH,
        w("Use emoji for strikes, balls and wins", "스트라이크, 볼, 승리를 이모지로 표시하기")),
    row(Display, Verb::Reader, w("reader", "낭독"), SWITCH,
        w("Describe the board in words, for screen readers", "화면 낭독기용으로 게임판을 글로 설명하기")),
    row(Display, Verb::Charset, w("charset", "문자셋"), w("utf-8|cp949", "utf-8|cp949"),
        w("Pick cp949 if Korean text looks garbled", "한글이 깨져 보일 때 문자셋 바꾸기")),
    row(Display, Verb::Json, w("json", "제이슨"), NONE,
        w("Get one JSON object a line, for programs", "프로그램용 JSON 출력으로 바꾸기")),

    row(Programs, Verb::Live, w("live", "실시간"), SWITCH,
        w("In JSON, also get the lobby and your place as they change", "로비와 내 순위가 바뀔 때마다 JSON으로 받기")),
    row(Programs, Verb::Move, w("move", "두기"), w("MOVE", "<수>"),
        w("Make a move that can never be taken for a command", "명령으로 잘못 읽힐 걱정 없이 수 두기")),
    row(Programs, Verb::SayTo, w("sayto", "지정채팅"), w("lobby|ROOM TEXT", "로비|<방 번호> <내용>"),
        w("Talk to the lobby or to that game, wherever you are now", "지금 어디에 있든 로비나 그 게임에 채팅 보내기")),
    row(Programs, Verb::Ping, w("ping", "핑"), NONE,
        w("Check that the server is there", "서버가 응답하는지 확인하기")),
    row(Programs, Verb::Result, w("result", "결과"), NONE,
        w("Get the ending of your last game again", "지난 게임의 결과 다시 받기")),
    row(Programs, Verb::Browser, w("browser", "브라우저"), w("TOKEN", "<식별값>"),
        w("Say which browser this connection is in", "이 접속이 어느 브라우저의 것인지 알리기")),

    row(Hosting, Verb::Kick, w("kick", "강퇴"), NAME,
        w("Disconnect a player", "그 사람을 서버에서 내보내기")),
    row(Hosting, Verb::Ban, w("ban", "차단"), w("NAME|ADDRESS [MINUTES]", "<이름>|<주소> [<분>]"),
        w("Keep out the address of someone who is here, or just was", "접속 중이거나 방금 나간 사람의 주소 차단하기")),
    row(Hosting, Verb::Unban, w("unban", "차단해제"), w("ADDRESS", "<주소>"),
        w("Let a banned address in again", "주소 차단 풀기")),
    row(Hosting, Verb::Mute, w("mute", "채팅금지"), NAME,
        w("Stop a player's chat and changes of name", "그 사람의 채팅과 이름 변경 막기")),
    row(Hosting, Verb::Unmute, w("unmute", "채팅허용"), NAME,
        w("Let a muted player chat again", "채팅 금지 풀기")),
    row(Hosting, Verb::Announce, w("announce", "공지"), TEXT,
        w("Tell everyone", "모두에게 공지하기")),
    row(Hosting, Verb::Chat, w("chat", "채팅"), SWITCH,
        w("Switch all chat on or off", "전체 채팅 켜고 끄기")),
    row(Hosting, Verb::Status, w("status", "상태"), NONE,
        w("Show players, games, uptime, bans and refusals", "접속자, 게임, 가동 시간, 차단 현황 보기")),
    row(Hosting, Verb::Release, w("release", "이름해제"), NAME,
        w("Take a name off all tables and games, and delete its record", "순위표와 게임에서 이름을 지우고 그 전적 삭제하기")),
    row(Hosting, Verb::Rename, w("rename", "개명"), w("NAME NEW", "<이름> <새 이름>"),
        w("Change anyone's name, here or gone; they cannot change it back", "나간 사람까지 누구든 이름 정해 주기(본인은 바꿀 수 없음)")),
    row(Hosting, Verb::Names, w("names", "이름선택"), SWITCH,
        w("Let players choose their names, or not", "이름 바꾸기를 허용하거나 막기")),
    row(Hosting, Verb::Recode, w("recode", "코드재발급"), NAME,
        w("Make a new code for someone who has lost theirs", "코드를 잃어버린 사람에게 새 코드 발급하기")),
    row(Hosting, Verb::Reset, w("reset", "초기화"), w("NAME|all", "<이름>|전체"),
        w("Start ratings and averages afresh, as for a new term", "레이팅과 평균 초기화하기(새 학기 등)")),
    row(Hosting, Verb::Pause, w("pause", "일시정지"), w("[TEXT]", "[<내용>]"),
        w("Stop every clock and game, and show the text", "모든 게임과 시간을 멈추고 안내 문구 띄우기")),
    row(Hosting, Verb::Unpause, w("unpause", "재개").or(&["정지해제"]), NONE,
        w("Let the games go on", "멈춘 게임 계속하기")),
    row(Hosting, Verb::Contest, w("contest", "대회").or(&["대회열기"]), w("FORMAT ...", "<방식> ..."),
        w("Open a contest for the whole room", "모두가 함께하는 대회 열기")),
    row(Hosting, Verb::Start, w("start", "시작").or(&["대회시작"]), MAYBE_ALL,
        w("Begin the contest; with all, everyone here is entered", "대회 시작하기('전체'를 붙이면 접속자 모두 참가)")),
    row(Hosting, Verb::Next, w("next", "다음").or(&["다음라운드"]), NONE,
        w("End a derby's round now, or start one that waits for you", "더비 라운드를 바로 끝내거나, 기다리는 라운드 시작하기")),
    row(Hosting, Verb::Stop, w("stop", "중단").or(&["중지", "대회중단", "대회종료"]), NONE,
        w("End the contest now, with the standings so far", "지금 순위대로 대회 끝내기")),
    row(Hosting, Verb::Enter, w("enter", "참가시키기").or(&["참가허용"]), NAME,
        w("Enter a latecomer, or let back someone you withdrew", "늦게 온 사람이나 제외했던 사람을 대회에 넣기")),
    row(Hosting, Verb::Team, w("team", "팀").or(&["모둠"]), w("NAME N", "<이름> <팀 번호>"),
        w("Move an entrant to another team", "참가자를 다른 팀으로 옮기기")),
    row(Hosting, Verb::Matches, w("matches", "경기현황"), NONE,
        w("See who is to move in each game, and since when", "경기마다 누구 차례인지, 얼마나 기다렸는지 보기")),
    row(Hosting, Verb::Played, w("played", "대회게임"), MAYBE_ID,
        w("List a contest's games, with their numbers", "대회에서 한 게임의 번호 보기")),
    row(Hosting, Verb::Show, w("show", "띄우기").or(&["보여주기"]),
        w("contest|game ID, or next|back|off|half|all", "대회|게임 <번호>, 다음|이전|끄기|절반"),
        w("Put up a past contest or game, or hide the table's lower half", "전광판에 지난 대회나 게임을 띄우거나 아래쪽 순위 가리기")),
    row(Hosting, Verb::Pass, w("pass", "출입증"), NONE,
        w("Make a key that lasts 12 hours, across restarts", "서버를 다시 켜도 12시간 동안 쓰는 키 만들기")),
    row(Hosting, Verb::Lock, w("lock", "잠금").or(&["잠그기"]), NONE,
        w("Stop being the host, and end your pass", "방장 그만두기(출입증도 끝남)")),
    row(Hosting, Verb::Admit, w("admit", "승인"), CLAIM,
        w("Agree that someone is the player that they say", "본인이라는 요청 들어주기")),
    row(Hosting, Verb::Deny, w("deny", "거부"), CLAIM,
        w("Refuse that, or undo a false claim and strike out its games", "요청을 거부하거나, 잘못 들어온 사람과 그 기록 빼기")),
    row(Hosting, Verb::Class, w("class", "학급"), w("NAME|off|delete NAME", "<학급>|닫기|삭제 <학급>"),
        w("Open a class, new or old; close it; or erase one", "학급 열기(없으면 만들기), 닫기, 삭제하기")),
    row(Hosting, Verb::Classes, w("classes", "학급목록"), NONE,
        w("List the classes", "학급 목록 보기")),
    row(Hosting, Verb::Enrol, w("enrol", "명단추가").or(&["enroll"]), w("[NUMBER] NAME", "[<번호>] <이름>"),
        w("Add a pupil to the open class", "열려 있는 학급에 학생 넣기")),
    row(Hosting, Verb::Unenrol, w("unenrol", "명단삭제").or(&["unenroll"]), NAME,
        w("Take a pupil off the open class's list", "학급 명단에서 학생 빼기")),
    row(Hosting, Verb::Set, w("set", "설정"),
        w("address IP|auto, or words|allow LIST|none", "주소 <IP>|자동, 금지어|허용 <목록>|없음"),
        w("Replace a setting that status shows: set words idiot, dumb", "'상태'에 나오는 설정 바꾸기. 예: 설정 금지어 바보, 멍청이")),
    row(Hosting, Verb::Shutdown, w("shutdown", "서버끄기"), NONE,
        w("Tell everyone, and stop the server", "모두에게 알리고 서버 끄기")),
];

const fn w(en: &'static str, ko: &'static str) -> Word {
    Word::new(en, ko)
}

const fn row(group: Group, verb: Verb, word: Word, args: Word, help: Word) -> Command {
    Command { verb, word, args, help, group }
}

impl Verb {
    /// Whether it makes sense to offer this to a player just now.
    pub fn is_offered(self, status: &PlayerStatus) -> bool {
        status.can.has(match self {
            Self::Challenge => Action::Play,
            Self::Again => Action::Again,
            Self::Cancel => Action::Cancel,
            Self::Accept => Action::Accept,
            Self::Decline => Action::Decline,
            Self::Watch => Action::Watch,
            Self::Leave => Action::Leave,
            Self::Hint => Action::Hint,
            Self::Review => Action::Review,
            Self::Daily => Action::Puzzle,
            Self::Join => Action::Join,
            Self::Withdraw => Action::Withdraw,
            Self::Say => Action::Say,
            Self::Name => Action::Name,
            _ => return true,
        })
    }
}

impl Command {
    pub fn named(folded: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|command| command.word.matches(folded))
    }

    pub fn usage(&self) -> Refusal {
        Refusal::Usage { verb: self.word, args: self.args }
    }
}
