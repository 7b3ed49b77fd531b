//! What the host can ask for, and what they are told was done.

use std::fmt;
use std::net::IpAddr;

use crate::formats::ContestPlan;
use crate::model::{Code, Name, NameKey};
use crate::text::{SafeText, phrases, plural};

/// Whose address to ban.
#[derive(Clone, Debug, PartialEq)]
pub enum BanTarget {
    Name(NameKey),
    Address(IpAddr),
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
    EndRound,
    Withdraw(NameKey),
    /// `Invited`.
    Invite,
    /// `Pass`.
    Pass,
    /// `Locked` also goes to all who stop being hosts.
    Lock,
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
            Self::EndRound => write!(f, "next"),
            Self::StopContest => write!(f, "stop"),
            Self::Withdraw(_) => write!(f, "withdraw"),
            Self::Invite => write!(f, "invite host"),
            Self::Pass => write!(f, "pass"),
            Self::Lock => write!(f, "lock"),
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
            Self::Withdrew { name } => ("withdraw", name),
            Self::EndedRound => ("next", &"all"),
        }
    }

    /// For a change to the bans: whether the store has it.
    pub fn saved(&self) -> Option<bool> {
        match *self {
            Self::Banned { saved, .. }
            | Self::BannedFor { saved, .. }
            | Self::Unbanned { saved, .. } => Some(saved),
            _ => None,
        }
    }
}
