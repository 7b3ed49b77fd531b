//! The table of commands. It drives both parsing and help; games come from their own table.

use std::sync::LazyLock;

use crate::message::{Action, PlayerStatus};
use crate::text::{Help, Refusal, Word};

/// Which command a line is, whatever its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Name,
    Who,
    Board,
    Resign,
    Cancel,
    Help,
    Rules,
    Quit,
    Color,
    Mode,
    Symbols,
    Reader,
    Lang,
    Charset,
    Json,
    Live,
    Move,
    Ping,
    Again,
    Challenge,
    Accept,
    Decline,
    Games,
    Watch,
    Leave,
    Say,
    SayTo,
    Tell,
    Ignore,
    Code,
    Resume,
    Hint,
    Review,
    Register,
    Stats,
    Top,
    History,
    Replay,
    Forget,
    Host,
    Kick,
    Ban,
    Unban,
    Mute,
    Unmute,
    Announce,
    Chat,
    Status,
    Release,
    Rename,
    Names,
    Recode,
    Reset,
    Pause,
    Unpause,
    Join,
    Withdraw,
    Standings,
    Contests,
    Projector,
    Contest,
    Start,
    Next,
    Stop,
    Invite,
    Pass,
    Lock,
}

/// Where help lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Basics,
    Together,
    Records,
    Contests,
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
    pub help: Help,
    pub group: Group,
}

pub const ON: Word = Word::new("on", "켜기").or(&["켬", "켜"]);
pub const OFF: Word = Word::new("off", "끄기").or(&["끔", "꺼"]);
pub const ALL: Word = Word::new("all", "전체").or(&["모두"]);
pub const HOST: Word = Word::new("host", "방장");
pub const LOBBY: Word = Word::new("lobby", "로비");
pub const SCREEN: Word = Word::new("screen", "화면");
pub const LINE: Word = Word::new("line", "줄");
pub const ENGLISH: Word = Word::new("en", "영어").or(&["english"]);
pub const KOREAN: Word = Word::new("ko", "한국어").or(&["korean", "kr", "한글"]);
pub const UTF8: Word = Word::new("utf-8", "utf-8").or(&["utf8"]);
pub const CP949: Word = Word::new("cp949", "cp949").or(&["euc-kr", "euckr"]);

const NONE: Word = Word::NONE;
// Korean has no capitals, so angle brackets mark what the player must replace.
const NAME: Word = Word::new("NAME", "<이름>");
const MAYBE_NAME: Word = Word::new("[NAME]", "[<이름>]");
const MAYBE_ALL: Word = Word::new("[all]", "[전체]");
const TEXT: Word = Word::new("TEXT", "<내용>");
const SWITCH: Word = Word::new("on|off", "켜기|끄기");

#[rustfmt::skip]
pub static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    use Group::*;
    fn w(en: &'static str, ko: &'static str) -> Word {
        Word::new(en, ko)
    }
    fn row(verb: Verb, word: Word, args: Word, help: Help, group: Group) -> Command {
        Command { verb, word, args, help, group }
    }
    vec![
        row(Verb::Name, w("name", "이름").or(&["닉네임", "nick"]), w("NAME", "<새 이름>"), Help::Name, Basics),
        row(Verb::Who, w("who", "접속자").or(&["누구", "players"]), MAYBE_ALL, Help::Who, Basics),
        row(Verb::Board, w("board", "판").or(&["보드"]), NONE, Help::Board, Basics),
        row(Verb::Resign, w("resign", "기권").or(&["포기", "항복", "giveup", "surrender"]), NONE, Help::Resign, Basics),
        row(Verb::Cancel, w("cancel", "취소"), NONE, Help::Cancel, Basics),
        row(Verb::Again, w("again", "다시").or(&["재대결", "한판더", "다시하기", "rematch"]), NONE, Help::Again, Basics),
        row(Verb::Code, w("code", "코드"), NONE, Help::Code, Basics),
        row(Verb::Resume, w("resume", "이어하기"), w("CODE", "<코드>"), Help::Resume, Basics),
        row(Verb::Host, HOST, w("KEY", "<키>"), Help::Host, Basics),
        row(Verb::Help, w("help", "도움말").or(&["?", "menu", "메뉴", "도움"]), w("[COMMAND|all]", "[<명령>|전체]"), Help::Commands, Basics),
        row(Verb::Rules, w("rules", "규칙").or(&["rule", "룰"]), w("[GAME]", "[<게임>]"), Help::Rules, Basics),
        row(Verb::Quit, w("quit", "종료").or(&["exit", "끝내기"]), NONE, Help::Quit, Basics),

        row(Verb::Challenge, w("challenge", "도전").or(&["도전장"]), w("NAME [GAME]", "<이름> [<게임>]"), Help::Challenge, Together),
        row(Verb::Accept, w("accept", "수락").or(&["yes", "y", "ok", "네", "예", "응", "좋아요"]), MAYBE_NAME, Help::Accept, Together),
        row(Verb::Decline, w("decline", "거절").or(&["no", "n", "아니요", "아니오", "아니"]), MAYBE_NAME, Help::Decline, Together),
        row(Verb::Games, w("games", "게임목록"), MAYBE_ALL, Help::Games, Together),
        row(Verb::Watch, w("watch", "관전"), NAME, Help::Watch, Together),
        row(Verb::Leave, w("leave", "나가기"), NONE, Help::Leave, Together),
        row(Verb::Say, w("say", "말").or(&["말하기"]), TEXT, Help::Say, Together),
        row(Verb::Tell, w("tell", "귓속말"), w("NAME TEXT", "<이름> <내용>"), Help::Tell, Together),
        row(Verb::Ignore, w("ignore", "무시"), NAME, Help::Ignore, Together),

        row(Verb::Hint, w("hint", "힌트"), NONE, Help::Hint, Basics),
        row(Verb::Review, w("review", "복기"), NONE, Help::Review, Basics),

        row(Verb::Register, w("register", "등록"), NONE, Help::Register, Records),
        row(Verb::Stats, w("stats", "전적"), MAYBE_NAME, Help::Stats, Records),
        row(Verb::Top, w("top", "순위").or(&["순위표", "랭킹", "ladder", "ranking", "leaderboard"]), w("[GAME]", "[<게임>]"), Help::Top, Records),
        row(Verb::History, w("history", "기록"), MAYBE_NAME, Help::History, Records),
        row(Verb::Replay, w("replay", "다시보기"), w("ID", "<번호>"), Help::Replay, Records),
        row(Verb::Forget, w("forget", "탈퇴"), NONE, Help::Forget, Records),

        row(Verb::Join, w("join", "참가").or(&["참여", "참가하기"]), NONE, Help::Join, Contests),
        row(Verb::Withdraw, w("withdraw", "참가취소").or(&["불참"]), MAYBE_NAME, Help::Withdraw, Contests),
        row(Verb::Standings, w("standings", "대회순위"), w("[ID]", "[<번호>]"), Help::Standings, Contests),
        row(Verb::Contests, w("contests", "대회목록"), NONE, Help::Contests, Contests),
        row(Verb::Projector, w("projector", "전광판").or(&["프로젝터", "scoreboard"]), NONE, Help::Projector, Contests),
        row(Verb::Lang, w("lang", "언어").or(&["language"]), w("en|ko", "영어|한국어"), Help::Lang, Display),
        row(Verb::Color, w("color", "색상").or(&["colour", "색"]), SWITCH, Help::Color, Display),
        row(Verb::Mode, w("mode", "모드"), w("screen|line", "화면|줄"), Help::Mode, Display),
        row(Verb::Symbols, w("symbols", "기호").or(&["이모지"]), SWITCH, Help::Symbols, Display),
        row(Verb::Reader, w("reader", "낭독"), SWITCH, Help::Reader, Display),
        row(Verb::Charset, w("charset", "문자셋"), w("utf-8|cp949", "utf-8|cp949"), Help::Charset, Display),
        row(Verb::Json, w("json", "제이슨"), NONE, Help::Json, Display),

        row(Verb::Live, w("live", "실시간"), SWITCH, Help::Live, Programs),
        row(Verb::Move, w("move", "두기"), w("MOVE", "<수>"), Help::Move, Programs),
        row(Verb::SayTo, w("sayto", "지정채팅"), w("lobby|ROOM TEXT", "로비|<방 번호> <내용>"), Help::SayTo, Programs),
        row(Verb::Ping, w("ping", "핑"), NONE, Help::Ping, Programs),
        row(Verb::Kick, w("kick", "강퇴"), NAME, Help::Kick, Hosting),
        row(Verb::Ban, w("ban", "차단"), w("NAME|ADDRESS [MINUTES]", "<이름>|<주소> [<분>]"), Help::Ban, Hosting),
        row(Verb::Unban, w("unban", "차단해제"), w("ADDRESS", "<주소>"), Help::Unban, Hosting),
        row(Verb::Mute, w("mute", "채팅금지"), NAME, Help::Mute, Hosting),
        row(Verb::Unmute, w("unmute", "채팅허용"), NAME, Help::Unmute, Hosting),
        row(Verb::Announce, w("announce", "공지"), TEXT, Help::Announce, Hosting),
        row(Verb::Chat, w("chat", "채팅"), SWITCH, Help::Chat, Hosting),
        row(Verb::Status, w("status", "상태"), NONE, Help::Status, Hosting),
        row(Verb::Release, w("release", "이름해제"), NAME, Help::Release, Hosting),
        row(Verb::Rename, w("rename", "개명"), w("NAME NEW", "<이름> <새 이름>"), Help::Rename, Hosting),
        row(Verb::Names, w("names", "이름선택"), SWITCH, Help::Names, Hosting),
        row(Verb::Recode, w("recode", "코드재발급"), NAME, Help::Recode, Hosting),
        row(Verb::Reset, w("reset", "초기화"), w("NAME|all", "<이름>|전체"), Help::Reset, Hosting),
        row(Verb::Pause, w("pause", "일시정지"), w("[TEXT]", "[<내용>]"), Help::Pause, Hosting),
        row(Verb::Unpause, w("unpause", "재개").or(&["정지해제"]), NONE, Help::Unpause, Hosting),
        row(Verb::Contest, w("contest", "대회").or(&["대회열기"]), w("FORMAT ...", "<방식> ..."), Help::Contest, Hosting),
        row(Verb::Start, w("start", "시작").or(&["대회시작"]), MAYBE_ALL, Help::Start, Hosting),
        row(Verb::Next, w("next", "다음").or(&["다음라운드"]), NONE, Help::Next, Hosting),
        row(Verb::Stop, w("stop", "중단").or(&["중지", "대회중단", "대회종료"]), NONE, Help::Stop, Hosting),
        row(Verb::Invite, w("invite", "초대"), HOST, Help::Invite, Hosting),
        row(Verb::Pass, w("pass", "출입증"), NONE, Help::Pass, Hosting),
        row(Verb::Lock, w("lock", "잠금").or(&["잠그기"]), NONE, Help::Lock, Hosting),
    ]
});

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
