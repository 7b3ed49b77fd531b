//! All that crosses between tasks, with a file for each direction.
//!
//! Nothing here is formatted text: each connection renders an event for its own language, terminal
//! and mode.

mod game;
mod mailbox;
mod report;
mod to_connection;
mod to_lobby;
mod to_room;

pub use game::{Ending, Lineup, Saved};
pub use mailbox::Mailbox;
pub use report::{Activity, Listing, Records, Report, Status, StoredGame};
pub use to_connection::{
    AccountEvent, ChallengeState, Channel, ChatEvent, ChatLine, Event, Farewell, GameEvent,
    HostAction, HostEvent, MatchmakingEvent, RematchState, RoomEvent, Seating,
};
pub use to_lobby::{
    Departure, HostCommand, LobbyHandle, MatchError, MatchRequest, MatchResponder, Occupant,
    Request, ToLobby, Unavailable,
};
pub use to_room::{RoomCommand, RoomRequest, RoomSender};
