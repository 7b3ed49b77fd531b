//! All that crosses between tasks. Nothing here is formatted text: each connection renders an
//! event for its own language, terminal and mode.

use std::fmt;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use crate::games::{Advice, GameChoice, Kind, Options, PerKind, View};
use crate::model::{
    Cause, Code, GameId, HostKey, Name, NameKey, Outcome, Participant, Record, SaveReceipt, Seat,
};
use crate::text::{Reason, Refusal, SafeText};

/// Requests name their connection, so that one replaced by `resume` can do nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(pub u64);

// From a connection to the lobby.

#[derive(Debug)]
pub enum ToLobby {
    Arrive(Mailbox, IpAddr),
    Request(ConnId, Request),
    /// The connection enforced a limit by itself. The lobby only counts it.
    Met(Limit),
    Leave(ConnId, Departure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    Quit,
    /// Cut off in a game, so the seat may be held.
    Dropped,
}

/// Each is answered by [`Event::Done`], after the events that it caused.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Play(GameChoice),
    Cancel,
    Again,
    Challenge(NameKey, Kind),
    Accept(Option<NameKey>),
    Decline(Option<NameKey>),
    Watch(NameKey),
    StopWatching,
    Who,
    Games,
    Say(SafeText),
    Tell(NameKey, SafeText),
    Ignore(NameKey),
    Rename(Name),
    Code,
    /// `None` is text that is no code at all, which counts as a wrong try too.
    Resume(Option<Code>),
    Hint(View),
    Review,
    Register,
    Forget {
        confirmed: bool,
    },
    Stats(Option<NameKey>),
    Top(Option<Kind>),
    History(Option<NameKey>),
    Replay(GameId),
    Unlock(HostKey),
    Host(HostCommand),
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    Kick(NameKey),
    Ban { name: NameKey, confirmed: bool },
    Unban(IpAddr),
    Mute(NameKey, bool),
    Announce(SafeText),
    Chat(bool),
    Status,
    Release(NameKey),
}

/// As it is logged.
impl fmt::Display for HostCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kick(name) => write!(f, "kick {name}"),
            Self::Ban { name, .. } => write!(f, "ban {name}"),
            Self::Unban(address) => write!(f, "unban {address}"),
            Self::Mute(name, true) => write!(f, "mute {name}"),
            Self::Mute(name, false) => write!(f, "unmute {name}"),
            Self::Announce(text) => write!(f, "announce {text}"),
            Self::Chat(on) => write!(f, "chat {}", if *on { "on" } else { "off" }),
            Self::Status => write!(f, "status"),
            Self::Release(name) => write!(f, "release {name}"),
        }
    }
}

// From a connection to a room.

/// Answered by [`Event::Done`], or by [`Event::Ended`] if the game ends first.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Move(String),
    Forfeit(Cause),
}

pub type RoomHandle = mpsc::Sender<(ConnId, Play)>;

// To a connection.

/// A channel allocates 32 of these at once for every connection, so the large ones are boxed.
#[derive(Debug)]
pub enum Event {
    Done,
    Refused(Box<dyn Reason>),
    /// The last line will be carried out if it is sent again. A warning comes with this.
    Confirm,
    Welcome(Name),
    Named(Name),
    Code(Code),
    Waiting(Kind),
    Cancelled,
    Rematch(Rematch, Name),
    Challenge(ChallengeState, Kind, Name),
    Seated(Box<Seating>),
    /// Tagged, because a room's last events may arrive after a watcher has left it.
    Room(RoomId, RoomEvent),
    Ended(Arc<Ending>),
    StoppedWatching,
    Chat(Arc<Chat>),
    Ignoring(Name, bool),
    Advice(Box<dyn Advice>),
    Report(Box<Report>),
    Registered(Box<(Name, Code)>),
    ForgetWarning,
    Forgotten,
    Host,
    Muted(bool),
    ChatSwitched(bool),
    Bye(Farewell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rematch {
    Asked,
    Offered,
    Off,
}

/// What has become of a challenge, as one of its two sides hears it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChallengeState {
    Sent,
    Received,
    Declined,
    TurnedDown,
    Lapsed,
    Off,
}

/// What never changes during a game.
#[derive(Debug, PartialEq)]
pub struct Lineup {
    pub room: RoomId,
    pub kind: Kind,
    pub options: Options,
    pub players: Vec<Participant>,
}

/// The players' names, for the log.
impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.players.iter().filter_map(Participant::id));
        f.write_str(&names.join(","))
    }
}

#[derive(Debug)]
pub struct Seating {
    pub lineup: Arc<Lineup>,
    /// `None` for a watcher.
    pub seat: Option<(Seat, RoomHandle)>,
}

#[derive(Debug)]
pub enum RoomEvent {
    /// The first thing that a player or a watcher hears from the room.
    Position(View),
    Moved(View),
    Hurry(Duration),
    Away(Seat, Duration),
    Back(Seat),
}

#[derive(Debug)]
pub struct Ending {
    pub lineup: Arc<Lineup>,
    pub outcome: Outcome,
    /// With nothing hidden. `None` if the room panicked.
    pub view: Option<View>,
    pub saved: Saved,
}

#[derive(Debug, PartialEq)]
pub enum Saved {
    As(SaveReceipt),
    Failed,
    /// A solo game that was left before the first move.
    Uncounted,
    /// There is no store, or no verdict.
    NotKept,
}

#[derive(Debug)]
pub struct Chat {
    pub channel: Channel,
    pub text: SafeText,
}

#[derive(Debug)]
pub enum Channel {
    SaidBy(Name),
    ToldBy(Name),
    ToldTo(Name),
    Announced,
}

/// The answer to a question.
#[derive(Debug)]
pub enum Report {
    /// The asker is first.
    Who(Listing<(Name, Activity)>),
    /// Each with its number of watchers.
    Games(Listing<(Arc<Lineup>, usize)>),
    Stats {
        name: Name,
        registered: bool,
        records: Box<Records>,
    },
    Top(Kind, Vec<(Name, Record)>),
    History(Name, Vec<(Seat, StoredGame)>),
    Replay(StoredGame),
    Did(HostAction),
    Status(Status),
}

impl From<Report> for Event {
    fn from(report: Report) -> Self {
        Self::Report(Box::new(report))
    }
}

/// A player's record at each kind of game.
pub type Records = PerKind<Record>;

#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub id: GameId,
    /// In seconds since 1970, and as the server's local time.
    pub ended: i64,
    pub ended_text: String,
    pub kind: Kind,
    pub players: Vec<Participant>,
    pub outcome: Outcome,
    pub view: View,
}

/// The start of a list that may be long.
#[derive(Debug)]
pub struct Listing<T> {
    pub shown: Vec<T>,
    pub total: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Nothing,
    Waiting(Kind),
    Playing(Kind),
    Watching(Kind),
    Away(Kind),
}

/// What a host's order did.
#[derive(Debug)]
pub enum HostAction {
    Kicked(Name),
    Ban { address: IpAddr, banned: bool, saved: bool },
    Muted(Name, bool),
    Released(Name),
}

#[derive(Debug)]
pub struct Status {
    pub players: usize,
    pub held: usize,
    pub registered: usize,
    pub games: usize,
    pub finished: u64,
    pub uptime: Duration,
    pub chat: bool,
    pub bans: Listing<IpAddr>,
    pub refusals: Vec<(Limit, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Farewell {
    Quit,
    Shutdown,
    Replaced,
    Kicked,
    Limit(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Connections,
    PerAddress,
    Allow,
    Ban,
    LineBytes,
    OutputBytes,
    LinesPerSecond,
    ChatPerMinute,
    Idle,
    WrongCodes,
    WrongKeys,
}

impl Limit {
    /// Each limit, with its name in `status` and what is said to whoever meets it.
    pub const ALL: [(Self, &str, Refusal); 11] = [
        (Self::Connections, "limits.connections", Refusal::ServerFull),
        (Self::PerAddress, "limits.connections_per_address", Refusal::AddressFull),
        (Self::Allow, "server.allow", Refusal::NotAllowed),
        (Self::Ban, "banned", Refusal::Banned),
        (Self::LineBytes, "limits.line_bytes", Refusal::LineTooLong),
        (Self::OutputBytes, "limits.output_bytes", Refusal::NotReading),
        (Self::LinesPerSecond, "limits.lines_per_second", Refusal::TooFast),
        (Self::ChatPerMinute, "limits.chat_per_minute", Refusal::TooChatty),
        (Self::Idle, "limits.idle_seconds", Refusal::Idle),
        (Self::WrongCodes, "wrong_codes", Refusal::ManyTries),
        (Self::WrongKeys, "wrong_keys", Refusal::ManyTries),
    ];

    pub fn key(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn refusal(self) -> Refusal {
        Self::ALL[self as usize].2
    }
}

/// The way to one connection.
#[derive(Clone, Debug)]
pub struct Mailbox {
    pub conn: ConnId,
    sender: mpsc::Sender<Event>,
}

impl Mailbox {
    const CAPACITY: usize = 1024;
    /// Slots kept for the news that the mailbox is full, with some over for senders that race.
    const RESERVE: usize = 32;

    pub fn new(conn: ConnId) -> (Self, mpsc::Receiver<Event>) {
        let (sender, events) = mpsc::channel(Self::CAPACITY);
        (Self { conn, sender }, events)
    }

    /// Never waits, so no player can stall the sender. Never skips an event and carries on,
    /// either: where one does not fit, the connection is told to end.
    pub fn send(&self, event: Event) {
        let fits = self.sender.capacity() > Self::RESERVE;
        let overflow = Event::Bye(Farewell::Limit(Limit::OutputBytes));
        // An error means that the connection has gone, or has been told to.
        let _ = self.sender.try_send(if fits { event } else { overflow });
    }

    pub fn refuse(&self, reason: impl Into<Box<dyn Reason>>) {
        self.send(Event::Refused(reason.into()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_limits_is_in_the_order_of_the_enum() {
        for (index, (limit, ..)) in Limit::ALL.into_iter().enumerate() {
            assert_eq!(limit as usize, index);
        }
    }

    #[test]
    fn an_event_stays_small() {
        assert!(size_of::<Event>() <= 32, "{}", size_of::<Event>());
    }

    #[test]
    fn a_full_mailbox_says_goodbye_before_it_loses_an_event() {
        let (mailbox, mut events) = Mailbox::new(ConnId(1));
        (0..5000).for_each(|_| mailbox.send(Event::Done));
        let received = Vec::from_iter(std::iter::from_fn(|| events.try_recv().ok()));
        let first_bye = received.iter().position(|e| matches!(e, Event::Bye(_)));
        assert_eq!(first_bye, Some(Mailbox::CAPACITY - Mailbox::RESERVE));
        assert_eq!(received.len(), Mailbox::CAPACITY);
    }
}
