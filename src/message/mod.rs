//! All that crosses between tasks, with a file for each direction.
//!
//! Nothing here is formatted text: each connection renders an event for its own language, terminal
//! and mode.

mod checkpoint;
mod classes;
mod from_contest;
mod hosting;
mod mailbox;
mod progress;
mod report;
mod room_command;
mod status;
mod to_connection;
mod to_contest;
mod to_lobby;
mod to_room;

pub use checkpoint::{
    Checkpoint, InterruptedContest, Keeping, KeptEntrant, KeptFinish, KeptGame, KeptRound,
    KeptSchedule, KeptSeat,
};
pub use classes::{
    Claim, ClaimState, ClassEvent, ClassRow, Enrolment, LessonStatus, PastedList, RollRow, SignOut,
};
pub use from_contest::{ContestOrder, ContestTerms, OutageNews, Urgency};
pub use hosting::{BanTarget, ClaimMeant, HostAction, HostCommand, HostSetting, OnTheWall};
pub use mailbox::{EventReceiver, Mailbox};
pub use progress::{Next, OwnMatch, Progress};
pub use report::{
    Activity, HostNotes, Listing, MatchState, Outsider, Overview, Presence, Profile, Report,
    Scoreboard, ServerStatus, Slide, StoredContest,
};
pub use room_command::{Holding, RoomCommand};
pub use status::{Action, Actions, Offer, PlayerStatus, Role, Waiting};
pub use to_connection::{
    AccountEvent, Audience, ChallengeState, Channel, ChatEvent, ChatLine, ContestEvent, Event,
    Farewell, FriendLink, GameEvent, HeldFor, HostEvent, HostInvitation, Listeners,
    MatchmakingEvent, Pause, RematchState, ReviewOf, RoomEvent, Seating, Seen, Withdrawal,
};
pub use to_contest::{ContestCommand, EntrantState, Grades, Origin};
pub use to_lobby::{
    Departure, GameMeant, ListLength, ListOf, LobbyHandle, MatchError, MatchRequest,
    MatchResponder, Occupant, OfferMeant, Request, ToLobby, Unavailable,
};
pub use to_room::{RoomRequest, RoomSender};
