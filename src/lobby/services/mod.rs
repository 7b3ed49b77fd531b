//! What the lobby does besides seating players. Each service owns its state, and is lent whatever
//! else it needs to look at. None of them moves a player.

mod accounts;
mod bans;
mod chat;
mod fanout;
mod host_keys;
mod limits;
mod networks;
mod recent;

pub use accounts::{AccountChange, Accounts};
pub use bans::Bans;
pub use chat::Chat;
pub use fanout::ChatFanout;
pub use host_keys::{HostKeys, INVITATION_LASTS, Route};
pub use limits::Limits;
pub use networks::{Networks, ReadInterfaces};
pub use recent::{Leaver, REMEMBERED_FOR, RecentPlayers, Sighting};
