//! What a connection is sent. All of it comes from the lobby, except where it says "room".

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::{
    ClaimState, ClassEvent, HostAction, Outsider, Overview, PlayerStatus, Profile, Progress,
    Report, RoomSender, Scoreboard, SignOut, Urgency,
};
use crate::formats::{ContestInfo, Standings};
use crate::games::{Advice, Ending, GameName, Lineup, Ruleset, View};
use crate::model::{ClassName, Code, ContestId, GameId, HintCost, Name, RoomId, Seat, TurnClocks};
use crate::text::{Dismissal, Reason, SafeText};

/// Something that has happened, or an answer. Sending one never waits.
#[derive(Debug)]
pub enum Event {
    /// From the lobby or the room: the request in flight is dealt with, so the next line may run.
    Done,
    /// From the lobby or the room: the request in flight changed nothing. `Done` follows.
    Refused(Box<dyn Reason>),
    /// The request in flight will be carried out if the very next line repeats it.
    Confirm,
    Status(Arc<PlayerStatus>),
    Account(AccountEvent),
    Matchmaking(MatchmakingEvent),
    Game(GameEvent),
    Chat(ChatEvent),
    Contest(ContestEvent),
    Class(ClassEvent),
    Host(HostEvent),
    Report(Box<Report>),
    /// The connection is a projector, and this is the latest to show. It comes once a second at most.
    Scoreboard(Arc<Scoreboard>),
    /// It is a player again.
    ProjectorOff,
    /// The connection is live, or with `None` no longer. It comes again after `resume`.
    Live(Option<Box<Profile>>),
    /// To one that is live or a screen, and has no seat, once a second at most. Only the latest matters.
    Overview(Arc<Overview>),
    /// The games stand still. A newcomer gets this too, after the welcome.
    Paused(Pause),
    PlayOn,
    /// The connection must say this and close.
    Bye(Farewell),
}

impl Event {
    /// Whether other players can cause any number of these, and play can go on without them.
    pub fn is_chatter(&self) -> bool {
        use ChallengeState::{Lapsed, Off, Received};
        match self {
            Self::Chat(ChatEvent::Line(line)) => {
                matches!(line.channel, Channel::SaidBy(..) | Channel::ToldBy(_))
            }
            Self::Matchmaking(MatchmakingEvent::Challenge(Received | Lapsed | Off, ..)) => true,
            Self::Class(ClassEvent::Claim(ClaimState::Received, _)) => true,
            _ => false,
        }
    }

    /// Whether it may be more than a healthy client takes in one write.
    pub fn is_long_list(&self) -> bool {
        match self {
            Self::Scoreboard(_) | Self::Overview(_) => true,
            Self::Report(report) => matches!(
                **report,
                Report::Who(_)
                    | Report::Games(_)
                    | Report::Matches(_)
                    | Report::Standings(..)
                    | Report::Roll { .. }
                    | Report::Season { .. }
            ),
            _ => false,
        }
    }
}

/// Why the games stand still.
#[derive(Clone, Debug)]
pub enum Pause {
    Host(Option<Arc<SafeText>>),
    /// Most of a contest's entrants are out of reach. Once they are back, it ends after this count.
    Outage(Option<Duration>),
}

/// News of the player's own name, code and record.
#[derive(Debug)]
pub enum AccountEvent {
    /// The first event of every connection, with a guest's name.
    Welcome(Name),
    Named(Name),
    NamedByHost(Name),
    /// Whether players may now choose their names.
    NamesSwitched(bool),
    /// Asked for, or sent unasked at a guest's first game.
    Code(Code),
    /// The same at a registered player's. Others may be looking, so a terminal does not show it.
    LastingCode(Code),
    /// The host has replaced the code. A terminal does not show this one either.
    Recoded(Code),
    Registered(Name, Code),
    ForgetWarning,
    /// The record is deleted, by its player or by the host. `Named` follows.
    Forgotten,
    /// The connection is no longer the player of that name, and is in no game. `Named` follows.
    SignedOut(SignOut, Name),
}

/// News of finding an opponent. Each name is the other side's.
#[derive(Debug)]
pub enum MatchmakingEvent {
    Waiting(Ruleset),
    /// To a newcomer, after the welcome: who has waited longest for that game.
    OtherWaits(Ruleset, Name),
    Cancelled,
    Rematch(RematchState, Name),
    Challenge(ChallengeState, Ruleset, Name),
    FriendLink(Box<FriendLink>),
    /// The player has followed that one's link. The challenge comes when both are free.
    Invited(Ruleset, Name),
}

/// What a player sends to a friend who is not here yet.
#[derive(Debug)]
pub struct FriendLink {
    pub key: Code,
    pub ruleset: Ruleset,
    /// To the player's page, with the key in it. `None` if the pages are off.
    pub link: Option<String>,
}

/// What has become of an offer of a rematch, as one of its two sides hears it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RematchState {
    Sent,
    Received,
    Off,
}

/// What has become of a challenge, as one of its two sides hears it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeState {
    Sent,
    Received,
    #[serde(rename = "declined")]
    DeclinedByThem,
    #[serde(rename = "declined")]
    DeclinedByMe,
    Lapsed,
    /// It was taken back, or one side is no longer free.
    Off,
}

/// News of the game that the player is in or is watching.
#[derive(Debug)]
pub enum GameEvent {
    /// The first event of a game. The room's `Position` follows.
    Seated(Seating),
    /// From the room. It says which, since a room's last events may reach a watcher who has left.
    Room(RoomId, RoomEvent),
    /// The last event of a game. The player is already free.
    Ended(Arc<Ending>),
    /// Takes the place of `Ended` in a derby. The player is free, and the ending is kept secret.
    Sealed,
    /// That ending, once the round is over, with the player's seat unless they only watched. They
    /// are in no other game.
    Revealed(Arc<Ending>, Option<Seat>),
    /// The ending of the player's last game, for one who has come back since. They are in no game.
    Missed(Arc<Ending>, Seat, Seen),
    StoppedWatching,
    /// With what it costs, in a game that ranks by its average.
    Hint(Box<dyn Advice>, Option<HintCost>),
    Review(Box<dyn Advice>, ReviewOf),
}

/// Which game a review is of.
#[derive(Clone, Copy, Debug)]
pub struct ReviewOf {
    pub game: GameName,
    /// `None` if the store does not have it.
    pub id: Option<GameId>,
}

/// Whether a player has seen how their last game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    /// They had no connection then.
    No,
    /// It was sent, but they have asked for nothing since, so their link may have been dead.
    Perhaps,
    Yes,
}

/// Which game a connection has been put in.
#[derive(Debug)]
pub struct Seating {
    pub lineup: Arc<Lineup>,
    /// `None` for a watcher.
    pub seat: Option<(Seat, RoomSender)>,
}

/// What a room tells its players and watchers.
#[derive(Debug)]
pub enum RoomEvent {
    /// The first thing that a player or a watcher hears from the room.
    Position(View, TurnClocks),
    /// The position after anyone's move.
    Moved(View, TurnClocks),
    /// This much time is left for the player's move.
    Hurry(Duration),
    /// A player has dropped. It comes again whenever their grace starts or stops running.
    Away(Seat, HeldFor),
    Back(Seat),
    /// After either of those, since a clock stands still while its player is away.
    Clocks(TurnClocks),
    /// The player in that seat has a new name, which is in this lineup.
    Renamed(Seat, Arc<Lineup>),
    /// The player's move, given back unplayed because the games are paused.
    MoveReturned(String),
}

/// How long the seat of a player who has dropped is held.
#[derive(Clone, Copy, Debug)]
pub struct HeldFor {
    pub grace: Duration,
    /// It runs only while the game waits for their move.
    pub is_running: bool,
}

/// News of the contest.
#[derive(Debug)]
pub enum ContestEvent {
    /// To everyone when it opens, starts and ends, and to a newcomer after the welcome.
    Announced(Arc<ContestInfo>, Audience),
    /// To everyone, when it is running again after a restart.
    Continued(Arc<ContestInfo>),
    /// To a newcomer: a restart has cut it off, and it waits for the host.
    Interrupted(ContestInfo),
    Joined(ContestId),
    /// The connection has resumed as an entrant.
    Rejoined(ContestId),
    Withdrawn(ContestId, Withdrawal),
    /// So many games that were due have been forfeited to the player.
    Walkovers(ContestId, u32),
    Progress(Box<Progress>, Urgency),
    /// To everyone, after the announcement of its end. An entrant gets the index of their row.
    Final(Arc<Standings>, Option<usize>),
}

/// Who is hearing of a contest. Each has something else to do about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Host,
    Entrant,
    Newcomer,
    Other,
}

/// Why an entrant is no longer in the running.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    Own,
    #[serde(rename = "host")]
    ByHost,
    /// They lost twice in a row by time or absence.
    Missed,
    /// It happened before this connection resumed as them, as when a full contest needed their
    /// place.
    Earlier,
}

/// What others say, and news of who may.
#[derive(Debug)]
pub enum ChatEvent {
    Line(Arc<ChatLine>),
    /// Whether the player now ignores this other.
    Ignoring(Name, bool),
    /// Whether the player is now muted.
    Muted(bool),
    /// Whether chat is now on.
    Switched(bool),
    /// From the connection itself: this many messages were left out while its client was behind.
    Skipped(u32),
}

/// One line of chat, shared by all who hear it.
#[derive(Debug)]
pub struct ChatLine {
    pub channel: Channel,
    pub text: SafeText,
}

/// Who said a line, and how.
#[derive(Debug)]
pub enum Channel {
    SaidBy(Name, Listeners),
    ToldBy(Name),
    /// The teller's own copy.
    ToldTo(Name),
    Announced,
}

/// Whom a line of `say` is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listeners {
    Lobby,
    /// The players and watchers of that game, even if it has just ended.
    Room(RoomId),
}

/// Answers and news for the host.
#[derive(Debug)]
pub enum HostEvent {
    Unlocked,
    Did(HostAction),
    /// The first `reset`, of one player or of everyone. `Confirm` follows.
    ResetWarning(Option<Name>),
    /// The first `class delete`, with the number of pupils. `Confirm` follows.
    DeleteWarning(ClassName, usize),
    /// The first `shutdown`. `Confirm` follows.
    ShutdownWarning,
    Invited(Box<HostInvitation>),
    /// It stands in for the key, until it ends.
    Pass(String),
    /// The connection is no longer the host.
    Locked,
    /// The first time that it happens.
    TurnedAway(Outsider),
}

/// A key that works once, from anywhere.
#[derive(Debug)]
pub struct HostInvitation {
    pub key: Code,
    pub lasts: Duration,
    /// To the panel, with the key in it. `None` if the pages are off.
    pub link: Option<String>,
}

/// Why a connection ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Farewell {
    Quit,
    Shutdown,
    /// Another connection has resumed as this player.
    Replaced,
    Kicked,
    Dismissed(Dismissal),
}

/// Lets a mailbox be sent any kind of event, without the variant of [`Event`] that wraps it.
macro_rules! wrapped_by {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Event {
            fn from(event: $kind) -> Self {
                Self::$variant(event)
            }
        }
    )*};
}
wrapped_by!(Account(AccountEvent), Matchmaking(MatchmakingEvent), Game(GameEvent));
wrapped_by!(Chat(ChatEvent), Contest(ContestEvent), Class(ClassEvent), Host(HostEvent));

impl From<HostAction> for Event {
    fn from(action: HostAction) -> Self {
        Self::Host(HostEvent::Did(action))
    }
}

impl From<Report> for Event {
    fn from(report: Report) -> Self {
        Self::Report(Box::new(report))
    }
}
