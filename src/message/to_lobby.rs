//! What the lobby is sent.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use super::{
    Action, ContestOrder, ContestTerms, Enrolment, HostCommand, Keeping, Listeners, Mailbox,
    PastedList,
};
use crate::formats::EntrantNo;
use crate::games::{Ending, MatchSpec, Ruleset, View};
use crate::metrics::Metrics;
use crate::model::{
    BrowserId, ClassName, Code, ConnId, ContestId, GameId, HostKey, Limit, NameKey, OwnAddress,
    PlayClock, PlayerId, Transport,
};
use crate::text::{Dismissal, Lang, Refusal, SafeText};

/// A cheap handle on the lobby, for connections and other actors.
#[derive(Clone)]
pub struct LobbyHandle {
    sender: mpsc::Sender<ToLobby>,
    last_conn: Arc<AtomicU64>,
    clock: PlayClock,
    metrics: Metrics,
}

impl LobbyHandle {
    /// Each connection has one request in flight at most, so the inbox is seldom near this.
    /// This capacity costs nothing until it is used.
    const INBOX: usize = 1 << 16;

    /// A handle, and the lobby's inbox.
    pub fn channel() -> (Self, mpsc::Receiver<ToLobby>) {
        let (sender, inbox) = mpsc::channel(Self::INBOX);
        let clock = PlayClock::start();
        let metrics = Metrics::new();
        (Self { sender, last_conn: Arc::default(), clock, metrics }, inbox)
    }

    /// Anyone may read it. Only the lobby pauses it, and only the contest doubts it.
    pub fn clock(&self) -> &PlayClock {
        &self.clock
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    /// Every transport numbers its connections here, so no two have the same id.
    pub fn new_conn_id(&self) -> ConnId {
        ConnId(self.last_conn.fetch_add(1, Ordering::Relaxed) + 1)
    }

    /// A closed lobby is no error here: it says goodbye through each mailbox, or closes that too.
    pub async fn send(&self, message: ToLobby) {
        // The inbox is hardly ever full. The future that waits for room is large, so it is boxed
        // rather than carried by every connection's task.
        let waiting = match self.sender.try_send(message) {
            Err(TrySendError::Full(message)) => Box::pin(self.sender.send(message)),
            Ok(()) | Err(TrySendError::Closed(_)) => return,
        };
        let _ = waiting.await;
    }

    /// Finishes when the server shuts down, for whoever has no mailbox yet.
    #[cfg(feature = "ssh")]
    pub async fn closed(&self) {
        self.sender.closed().await;
    }

    /// For a caller that cannot wait, such as a destructor. If the inbox is full, a task waits.
    pub fn send_detached(&self, message: ToLobby) {
        if let Err(TrySendError::Full(message)) = self.sender.try_send(message)
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            let lobby = self.clone();
            runtime.spawn(async move { lobby.send(message).await });
        }
    }

    /// Whether that address may see the pages. A lobby that has closed has room for nobody.
    pub async fn check_visitor(&self, address: IpAddr) -> Result<(), Dismissal> {
        let (responder, reply) = oneshot::channel();
        self.send(ToLobby::Visit(address, responder)).await;
        reply.await.unwrap_or(Err(Dismissal::ServerFull))
    }

    pub async fn check_key(&self, address: IpAddr, key: HostKey) -> Result<(), Refusal> {
        let (responder, reply) = oneshot::channel();
        self.send(ToLobby::TryKey(address, Box::new(key), responder)).await;
        reply.await.unwrap_or(Err(Refusal::StoreFailed))
    }

    /// The caller has checked the host's key.
    pub async fn enrol(&self, list: PastedList) -> Result<Vec<Enrolment>, Refusal> {
        let (responder, reply) = oneshot::channel();
        self.send(ToLobby::Enrol(Box::new(list), responder)).await;
        reply.await.unwrap_or(Err(Refusal::StoreFailed))
    }

    /// Has a game played like any other, and returns a future of its ending. Dropping that does not
    /// stop the game.
    pub async fn start_match(
        &self,
        request: MatchRequest,
    ) -> impl Future<Output = Result<Arc<Ending>, MatchError>> + use<> {
        let (responder, reply) = oneshot::channel();
        self.send(ToLobby::Match(Box::new(request), responder)).await;
        async { reply.await.unwrap_or(Err(MatchError::LobbyClosed)) }
    }
}

/// All that the lobby's inbox takes.
#[derive(Debug)]
pub enum ToLobby {
    /// From a transport, before it spends anything on a client. It is answered at once, with why
    /// the client is turned away if it is.
    Admit(ConnId, IpAddr, Transport, oneshot::Sender<Result<(), Dismissal>>),
    /// From the web, for a request that makes no player. It is answered at once, like `Admit`, but
    /// takes no place.
    Visit(IpAddr, oneshot::Sender<Result<(), Dismissal>>),
    /// From the web, for a download. It counts as a try at the key, and is answered once the store
    /// has all that has been shown, or has failed to take it.
    TryKey(IpAddr, Box<HostKey>, oneshot::Sender<Result<(), Refusal>>),
    /// From the web, for the host. It is answered with what each row becomes, once that is saved.
    Enrol(Box<PastedList>, oneshot::Sender<Result<Vec<Enrolment>, Refusal>>),
    /// From an admitted connection that is ready to play. It is answered through the mailbox, with
    /// `Welcome` and `Done`, or with `Bye`. A browser may have asked for a language.
    Join(Mailbox, Option<Lang>),
    /// From a connection, for a line that its session cannot deal with alone.
    Request(ConnId, Request),
    /// From a connection that waits for the coach, and whose client will send nothing more. It is
    /// not answered, but that question may then be refused.
    HungUp(ConnId),
    /// From a program that has watched a game, and then asked for something else. It does not
    /// expect to be put into the rematch. This is not answered.
    MovedOn(ConnId),
    /// The connection has a screen, and is to be sent the overview from now on.
    ShowsLobby(ConnId),
    /// From a connection that enforced a limit by itself. The lobby counts it, and does not answer.
    LimitMet(Limit),
    /// The last message from every connection. It is not answered.
    Leave(ConnId, Departure),
    /// From an actor that organises games. It is answered once: with an error at once, or with the
    /// ending. A contest hears that before the players do, and must then have it shown.
    Match(Box<MatchRequest>, MatchResponder),
    Contest(ContestOrder),
    /// From the server: the computer's network has changed, and these are its addresses now.
    Addresses(Vec<OwnAddress>),
}

pub type MatchResponder = oneshot::Sender<Result<Arc<Ending>, MatchError>>;

/// A game to start, and who is to play it.
#[derive(Clone, Debug)]
pub struct MatchRequest {
    pub spec: MatchSpec,
    /// In the order of their seats.
    pub occupants: Vec<Occupant>,
    pub contest: Option<ContestTerms>,
    /// In a contest, whose rows the result will go to.
    pub entrants: Vec<EntrantNo>,
    pub keeping: Option<Keeping>,
}

impl MatchRequest {
    /// For a game outside any contest.
    pub fn new(spec: MatchSpec, occupants: Vec<Occupant>) -> Self {
        Self { spec, occupants, contest: None, entrants: Vec::new(), keeping: None }
    }
}

/// Who is to sit in one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(PlayerId),
    Computer,
}

impl Occupant {
    pub fn person(&self) -> Option<PlayerId> {
        match *self {
            Self::Person(id) => Some(id),
            Self::Computer => None,
        }
    }
}

/// Why a match did not start. Nothing has changed for any of its players.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error("the occupants do not fit the game's seats")]
    WrongOccupants,
    /// Lists every person who cannot play, and not just the first.
    #[error("not everyone can play: {0:?}")]
    Unavailable(Vec<(PlayerId, Unavailable)>),
    #[error("the games are paused")]
    Paused,
    #[error("the lobby has closed")]
    LobbyClosed,
}

/// Why a person cannot be seated now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    NotConnected,
    InAnotherGame,
    /// The store is deleting this player's record, and the name is about to change.
    BeingForgotten,
    /// The game is a contest's, and they have withdrawn or it is being stopped.
    NotInTheRunning,
    /// The game is not a contest's, and they are in the running in one.
    InTheRunning,
}

/// How a connection ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// Any game is lost at once.
    Quit,
    /// The connection was cut off in a game, in a contest or while live, so its player may be kept.
    Dropped,
}

/// A player's command. The lobby answers with the events named here or with [`Event::Refused`],
/// and then always with [`Event::Done`].
///
/// [`Event::Refused`]: super::Event::Refused
/// [`Event::Done`]: super::Event::Done
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// `Seated` if the game can start, and otherwise `Waiting`.
    Play(MatchSpec),
    /// `Seated`.
    Daily,
    /// `Cancelled`.
    Cancel,
    /// `Seated`, or `Rematch` to both sides while one has yet to ask.
    Again,
    /// `Challenge`, to both sides.
    Challenge(NameKey, Ruleset),
    /// `FriendLink`.
    InviteFriend(Ruleset),
    /// `Invited`. `None` is text that is no key at all.
    FollowFriendLink(Option<Code>),
    /// `Seated`, to both sides.
    Accept(OfferMeant),
    /// `Challenge`, to both sides.
    Decline(OfferMeant),
    /// `Seated`, with no seat.
    Watch(NameKey),
    /// `StoppedWatching`, or for a projector `ProjectorOff`.
    StopWatching,
    /// A chat `Line`, to the speaker and to those listeners.
    Say(Listeners, SafeText),
    /// A chat `Line`, to both sides.
    Tell(NameKey, SafeText),
    /// `Ignoring`.
    Ignore(NameKey),
    /// `Named`. This is as it was typed, since a player's code is answered as by `Resume`.
    Rename(String),
    /// `Code`.
    Code,
    /// `Named`, and `Seated` if that player is in a game. `None` is text that is no code at all,
    /// which counts as a wrong try too.
    Resume(Option<Code>),
    /// Always refused. It is a code with no command, and the lobby must know if it was the host key.
    BareCode(Option<Code>),
    /// As by `Resume`, or else a `Claim` to the asker and to each host. This too is as it was typed.
    Claim(String),
    /// Nothing, unless the browser has a mute to pass on.
    Browser(BrowserId),
    /// `Registered`.
    Register,
    /// `ForgetWarning` and `Confirm`; once confirmed, `Forgotten` and `Named`.
    Forget {
        confirmed: bool,
    },
    /// `Hint`. The view is the asker's own, so the coach learns no secret from it.
    Hint(View),
    /// `Review`.
    Review(GameMeant),
    /// `Missed`, whether it was or not.
    LastEnding,
    /// The `Report` called `Who`, or `Games`.
    List(ListOf, ListLength),
    /// This and the next three are each answered by the `Report` of the same name.
    Stats(Option<NameKey>),
    Top(Option<Ruleset>),
    History(Option<NameKey>),
    Replay(GameId),
    /// `Joined`, and `Code`.
    JoinContest,
    /// `Withdrawn`.
    Withdraw,
    /// The `Report` of that contest, or else of this one or the last.
    Standings(Option<ContestId>),
    /// The `Report` of that name.
    Contests,
    /// The `Report` of that name.
    Roll,
    /// The `Report` of that class, or else of the open one.
    Season(Option<ClassName>),
    /// `Scoreboard`.
    Projector,
    /// `Live`, and when switching it on an `Overview` too.
    Live(bool),
    /// `Unlocked`, which makes this connection the host.
    Unlock(HostKey),
    Host(HostCommand),
}

/// Which game `review` is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameMeant {
    Last,
    /// The last in a derby's round, whatever puzzles came after it.
    OfRound,
    Stored(GameId),
}

/// Which offer `accept` or `decline` is for. Nothing need be said if there is only one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OfferMeant {
    pub name: Option<NameKey>,
    /// Not any challenge from that player.
    pub is_rematch: bool,
}

impl Request {
    /// What the player's status must allow, for the lobby to look at this request at all.
    pub fn action(&self) -> Option<Action> {
        Some(match self {
            Self::Play(spec) if spec.is_puzzle() => Action::Puzzle,
            Self::Daily => Action::Puzzle,
            Self::Play(_) | Self::Challenge(..) => Action::Play,
            Self::Again => Action::Again,
            Self::Cancel => Action::Cancel,
            Self::Accept(_) => Action::Accept,
            Self::Decline(_) => Action::Decline,
            Self::Watch(_) => Action::Watch,
            Self::StopWatching => Action::Leave,
            Self::Hint(_) => Action::Hint,
            Self::Review(GameMeant::Last) => Action::Review,
            Self::JoinContest => Action::Join,
            Self::Withdraw => Action::Withdraw,
            Self::Say(..) | Self::Tell(..) => Action::Say,
            // `Rename` is checked later, since its text may be a code, with which anyone may
            // resume.
            _ => return None,
        })
    }

    pub fn asks_for_game(&self) -> bool {
        matches!(
            self.action(),
            Some(Action::Play | Action::Puzzle | Action::Again | Action::Accept)
        )
    }

    /// A projector is no player. But it may be the host's only terminal.
    pub fn suits_a_projector(&self) -> bool {
        matches!(
            self,
            Self::Projector
                | Self::Live(_)
                | Self::StopWatching
                | Self::Unlock(_)
                | Self::BareCode(_)
                | Self::Host(_)
                | Self::List(..)
                | Self::Standings(_)
                | Self::Contests
                | Self::Top(_)
                | Self::Roll
                | Self::Season(_)
        )
    }
}

/// What `who` and `games` list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListOf {
    Players,
    Games,
}

/// How much of a list is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListLength {
    /// The newest few.
    Short,
    /// Enough for a whole class, and few enough to send to each of them every second.
    Overview,
    /// Sorted by name.
    All,
}

impl ListLength {
    /// A short list fits a screen, and costs the same in any crowd.
    pub fn rows(self) -> usize {
        match self {
            Self::Short => 20,
            Self::Overview => 60,
            Self::All => 500,
        }
    }
}
