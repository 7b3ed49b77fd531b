//! What the host can ask for, and what they are told was done.

use std::fmt;
use std::net::IpAddr;

use ipnet::IpNet;

use crate::formats::{ContestPlan, Team};
use crate::model::{ClassName, Code, ContestId, GameId, ListedPupil, Name, NameKey};
use crate::text::{SafeText, phrases, plural};

/// Whose address to ban.
#[derive(Clone, Debug, PartialEq)]
pub enum BanTarget {
    Name(NameKey),
    Address(IpAddr),
}

/// Which claim `admit` or `deny` is for. `by` need not be said if there is only one for that name.
#[derive(Clone, Debug, PartialEq)]
pub struct ClaimMeant {
    pub name: NameKey,
    pub by: Option<NameKey>,
}

/// What the host wants of the projectors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnTheWall {
    Contest(ContestId),
    Game {
        id: GameId,
        is_anonymous: bool,
    },
    /// The next step of that game, or the one before.
    Next,
    Back,
    /// No game, if one is up. Otherwise whatever is going on, and no contest that is over.
    Usual,
    /// Whether to leave out the places in the lower half of a table.
    TopHalf(bool),
}

/// What `set` changes. Each replaces what was set before.
#[derive(Clone, Debug, PartialEq)]
pub enum HostSetting {
    /// The address to give out. `None` is the likeliest.
    Address(Option<IpAddr>),
    /// Words to block.
    Words(Vec<String>),
    /// Networks to let in.
    Allow(Vec<IpNet>),
}

/// A request that only the host may make. Each is answered by `Did`, unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    Kick(NameKey),
    /// If others share the address, it is first answered by `Confirm` and a refusal.
    Ban {
        target: BanTarget,
        /// `None` is for good.
        minutes: Option<u32>,
        confirmed: bool,
    },
    Unban(IpAddr),
    Mute(NameKey, bool),
    Rename(NameKey, Name),
    /// `NamesSwitched`, to everyone.
    Names(bool),
    Recode(NameKey),
    /// A chat `Line`, to everyone.
    Announce(SafeText),
    /// `Switched`, to everyone.
    Chat(bool),
    /// A `Report`.
    Status,
    Release(NameKey),
    /// Of one player, or of everyone. It is first answered by `ResetWarning` and `Confirm`.
    Reset {
        name: Option<NameKey>,
        confirmed: bool,
    },
    /// `Paused` also goes to everyone.
    Pause(Option<SafeText>),
    /// `PlayOn` also goes to everyone.
    Unpause,
    /// This and the next two are answered by `Announced`, to everyone.
    OpenContest(ContestPlan),
    StartContest {
        /// Everyone present is entered first.
        all: bool,
    },
    StopContest,
    /// `Announced` also goes to everyone.
    ContinueContest,
    NextRound,
    Enter(NameKey),
    Withdraw {
        name: NameKey,
        /// Their games are struck out too.
        void: bool,
    },
    Team(NameKey, Team),
    /// A `Report`.
    Matches,
    /// The `Report` of that contest, or else of this one or the last.
    Played(Option<ContestId>),
    Show(OnTheWall),
    /// `Invited`.
    Invite,
    /// `Pass`.
    Pass,
    /// `Locked` also goes to all who stop being hosts.
    Lock,
    Admit(ClaimMeant),
    Deny(ClaimMeant),
    /// It is made if it is new. `Opened` also goes to everyone.
    OpenClass(ClassName),
    CloseClass,
    /// It is first answered by `DeleteWarning` and `Confirm`.
    DeleteClass {
        name: ClassName,
        confirmed: bool,
    },
    /// A `Report`.
    Classes,
    Enrol(ListedPupil),
    Unenrol(NameKey),
    Set(HostSetting),
    /// It is first answered by `ShutdownWarning` and `Confirm`, and then by everyone's goodbye.
    Shutdown {
        confirmed: bool,
    },
}

/// As it is logged, with no name or text in it.
impl fmt::Display for HostCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kick(_) => write!(f, "kick"),
            Self::Ban { target: BanTarget::Name(_), .. } => write!(f, "ban"),
            Self::Ban { target: BanTarget::Address(address), .. } => write!(f, "ban {address}"),
            Self::Rename(..) => write!(f, "rename"),
            Self::Names(on) => write!(f, "names {}", if *on { "on" } else { "off" }),
            Self::Recode(_) => write!(f, "recode"),
            Self::Unban(address) => write!(f, "unban {address}"),
            Self::Mute(_, true) => write!(f, "mute"),
            Self::Mute(_, false) => write!(f, "unmute"),
            Self::Announce(_) => write!(f, "announce"),
            Self::Chat(on) => write!(f, "chat {}", if *on { "on" } else { "off" }),
            Self::Status => write!(f, "status"),
            Self::Release(_) => write!(f, "release"),
            Self::Reset { name: Some(_), .. } => write!(f, "reset"),
            Self::Reset { name: None, .. } => write!(f, "reset all"),
            Self::Pause(_) => write!(f, "pause"),
            Self::Unpause => write!(f, "unpause"),
            Self::OpenContest(plan) => {
                write!(f, "contest {} {}", plan.format.key(), plan.ruleset.key())
            }
            Self::StartContest { all } => write!(f, "start{}", if *all { " all" } else { "" }),
            Self::ContinueContest => write!(f, "contest continue"),
            Self::NextRound => write!(f, "next"),
            Self::StopContest => write!(f, "stop"),
            Self::Enter(_) => write!(f, "enter"),
            Self::Withdraw { void, .. } => {
                write!(f, "withdraw{}", if *void { " void" } else { "" })
            }
            Self::Team(_, team) => write!(f, "team {team}"),
            Self::Matches => write!(f, "matches"),
            Self::Played(_) => write!(f, "played"),
            Self::Show(_) => write!(f, "show"),
            Self::Invite => write!(f, "invite host"),
            Self::Pass => write!(f, "pass"),
            Self::Lock => write!(f, "lock"),
            Self::Admit(_) => write!(f, "admit"),
            Self::Deny(_) => write!(f, "deny"),
            Self::OpenClass(_) => write!(f, "class"),
            Self::CloseClass => write!(f, "class off"),
            Self::DeleteClass { .. } => write!(f, "class delete"),
            Self::Classes => write!(f, "classes"),
            Self::Enrol(_) => write!(f, "enrol"),
            Self::Unenrol(_) => write!(f, "unenrol"),
            Self::Set(HostSetting::Allow(networks)) => write!(f, "set allow {networks:?}"),
            Self::Set(_) => write!(f, "set"),
            Self::Shutdown { .. } => write!(f, "shutdown"),
        }
    }
}

phrases! {
    /// What a host's command did. One with no words is told to the whole room in another way.
    #[derive(Debug)]
    pub enum HostAction {
        Kicked { name: Name } => en("Kicked {name}.") ko("{name} 님을 강퇴했습니다."),
        Banned { address: IpAddr, saved: bool } =>
            en("Banned {address}. To undo it, type unban {address}")
            ko("주소를 차단했습니다. 풀려면: 차단해제 {address}"),
        BannedFor { address: IpAddr, minutes: u32, saved: bool } =>
            en("Banned {address} for {minutes} minute{}. To undo it, type unban {address}", plural(minutes))
            ko("주소를 {minutes}분 동안 차단했습니다. 풀려면: 차단해제 {address}"),
        Unbanned { address: IpAddr, saved: bool } => en("Unbanned {address}") ko("주소 {address}의 차단을 풀었습니다."),
        Renamed { old: Name, new: Name } =>
            en("Renamed {old} to {new}.")
            ko("{old} 님은 이제 {new} 님입니다."),
        Recoded { name: Name, code: Code, in_use: bool } =>
            en("New code for {name}: {code}")
            ko("{name} 님의 새 코드: {code}"),
        Muted { name: Name } => en("Muted {name}.") ko("{name} 님의 채팅을 금지했습니다."),
        Unmuted { name: Name } => en("Unmuted {name}.") ko("{name} 님의 채팅 금지를 풀었습니다."),
        Released { name: Name } =>
            en("Released {name}. The name is free and its record is deleted.")
            ko("{name} 님의 등록과 전적을 삭제했습니다. 이제 누구나 쓸 수 있는 이름입니다."),
        TookOff { name: Name } =>
            en("Released {name}. The name is off every table and stored game.")
            ko("순위표와 저장된 게임에서 {name} 님의 이름을 지웠습니다."),
        Reset { name: Name } =>
            en("Reset the ratings and averages of {name}.")
            ko("{name} 님의 레이팅과 평균을 초기화했습니다."),
        ResetAll => en("Reset everyone's ratings and averages.") ko("모두의 레이팅과 평균을 초기화했습니다."),
        Paused => en("Type unpause to let the games go on.") ko("게임을 계속하려면 '재개'를 입력하세요."),
        Unpaused => en("") ko(""),
        Locked => en("") ko(""),
        Withdrew { name: Name } => en("Withdrew {name} from the contest.") ko("{name} 님을 대회에서 제외했습니다."),
        EndedRound => en("You ended the round.") ko("라운드를 끝냈습니다."),
        Continued { id: i64 } => en("Contest {id} goes on from where it was cut off.") ko("{id}번 대회를 멈춘 곳에서 이어서 진행합니다."),
        GaveUp { id: i64 } => en("Contest {id} stays stopped, with the standings so far.") ko("{id}번 대회를 지금 순위대로 끝냈습니다."),
        BeganRound => en("You started the next round.") ko("다음 라운드를 시작했습니다."),
        Voided { name: Name } =>
            en("Withdrew {name} from the contest, and struck out their games.")
            ko("{name} 님을 대회에서 제외하고 경기 결과를 무효로 했습니다."),
        Entered { name: Name } => en("Entered {name} in the contest.") ko("{name} 님을 대회에 참가시켰습니다."),
        MovedToTeam { name: Name, team: Team } => en("Moved {name} to team {team}.") ko("{name} 님은 이제 {team}팀입니다."),
        ShowsContest { id: i64 } =>
            en("The projectors show contest {id}. To end that, type show off")
            ko("전광판에 {id}번 대회를 띄웠습니다. 내리려면: 띄우기 끄기"),
        ShowsGame { id: i64, step: usize, steps: usize } =>
            en("Game {id} is at step {step} of {steps}. Type show next, show back or show off.")
            ko("{id}번 게임 {step}/{steps}단계입니다. 명령: 띄우기 다음, 띄우기 이전, 띄우기 끄기"),
        ShowsUsual => en("The projectors show what is going on.") ko("전광판을 원래 화면으로 돌렸습니다."),
        ShowsHalf =>
            en("The projectors hide the lower half of the table. To undo it, type show all")
            ko("전광판에 위쪽 절반의 순위만 보여 줍니다. 되돌리려면: 띄우기 전체"),
        ShowsAll => en("The projectors show the whole table.") ko("전광판에 전체 순위를 보여 줍니다."),
        Admitted { name: Name } => en("Admitted {name}.") ko("{name} 님을 승인했습니다."),
        Denied { name: Name } => en("Denied the claim to be {name}.") ko("{name} 님이라는 요청을 거부했습니다."),
        StruckOut { name: Name, saved: bool } =>
            en("Denied the claim to be {name}, and struck out what was played under it.")
            ko("{name} 님으로 잘못 들어온 사람을 내보내고, 그동안의 기록을 뺐습니다."),
        OpenedClass { name: ClassName, pupils: usize, saved: bool } =>
            en("Opened class {name}, with {pupils} pupil{}. See roll, enrol and season.", plural(pupils))
            ko("학급을 열었습니다: {name}({pupils}명). '명단', '명단추가', '시즌'을 써 보세요."),
        ClosedClass { name: ClassName, saved: bool } => en("Closed class {name}.") ko("학급을 닫았습니다: {name}"),
        DeletedClass { name: ClassName } =>
            en("Deleted class {name} and its pupils.")
            ko("학급과 학생을 모두 삭제했습니다: {name}"),
        Enrolled { name: Name, number: u32, saved: bool } =>
            en("Enrolled {name} as number {number}.")
            ko("{name} 님을 {number}번으로 명단에 넣었습니다."),
        Unenrolled { name: Name, saved: bool } => en("Unenrolled {name}.") ko("{name} 님을 명단에서 뺐습니다."),
        SetAddress { address: IpAddr, saved: bool } =>
            en("The address to share is {address}")
            ko("안내할 주소를 정했습니다: {address}"),
        SetWords { count: usize, saved: bool } =>
            en("Your list now has {count} blocked word{}.", plural(count))
            ko("금지어를 {count}개로 정했습니다."),
        SetAllow { count: usize, saved: bool } =>
            en("Your list lets in {count} more network{}.", plural(count))
            ko("추가로 허용하는 네트워크를 {count}개로 정했습니다."),
    }
}

impl HostAction {
    /// The `command` and the `target` of JSON's `done`.
    pub fn summary(&self) -> (&'static str, &dyn fmt::Display) {
        match self {
            Self::Kicked { name } => ("kick", name),
            Self::Banned { address, .. } | Self::BannedFor { address, .. } => ("ban", address),
            Self::Unbanned { address, .. } => ("unban", address),
            Self::Renamed { new, .. } => ("rename", new),
            Self::Recoded { name, .. } => ("recode", name),
            Self::Muted { name } => ("mute", name),
            Self::Unmuted { name } => ("unmute", name),
            Self::Released { name } | Self::TookOff { name } => ("release", name),
            Self::Reset { name } => ("reset", name),
            Self::ResetAll => ("reset", &"all"),
            Self::Paused => ("pause", &"all"),
            Self::Unpaused => ("unpause", &"all"),
            Self::Locked => ("lock", &"all"),
            Self::Withdrew { name } | Self::Voided { name } => ("withdraw", name),
            Self::EndedRound | Self::BeganRound => ("next", &"all"),
            Self::Continued { id } => ("contest", id),
            Self::GaveUp { id } => ("stop", id),
            Self::Entered { name } => ("enter", name),
            Self::MovedToTeam { name, .. } => ("team", name),
            Self::ShowsContest { id } | Self::ShowsGame { id, .. } => ("show", id),
            Self::ShowsUsual => ("show", &"off"),
            Self::ShowsHalf => ("show", &"half"),
            Self::ShowsAll => ("show", &"all"),
            Self::Admitted { name } => ("admit", name),
            Self::Denied { name } | Self::StruckOut { name, .. } => ("deny", name),
            Self::OpenedClass { name, .. } | Self::DeletedClass { name } => ("class", name),
            Self::ClosedClass { .. } => ("class", &"off"),
            Self::Enrolled { name, .. } => ("enrol", name),
            Self::Unenrolled { name, .. } => ("unenrol", name),
            Self::SetAddress { .. } => ("set", &"address"),
            Self::SetWords { .. } => ("set", &"words"),
            Self::SetAllow { .. } => ("set", &"allow"),
        }
    }

    /// For a change to the bans, a class or a setting: whether the store has it.
    pub fn saved(&self) -> Option<bool> {
        match *self {
            Self::Banned { saved, .. }
            | Self::BannedFor { saved, .. }
            | Self::Unbanned { saved, .. }
            | Self::StruckOut { saved, .. }
            | Self::OpenedClass { saved, .. }
            | Self::ClosedClass { saved, .. }
            | Self::Enrolled { saved, .. }
            | Self::SetAddress { saved, .. }
            | Self::SetWords { saved, .. }
            | Self::SetAllow { saved, .. }
            | Self::Unenrolled { saved, .. } => Some(saved),
            _ => None,
        }
    }
}
