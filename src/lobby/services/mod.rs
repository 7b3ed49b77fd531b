//! What the lobby does besides seating players. Each service owns its state, and is lent whatever
//! else it needs to look at. None of them moves a player.

mod accounts;
mod chat;
mod fanout;
mod limits;
mod moderation;
mod recent;
mod reports;

pub use accounts::{AccountChange, Accounts};
pub use chat::Chat;
pub use limits::Limits;
pub use moderation::Moderation;
pub use recent::{Leaver, REMEMBERED_FOR, RecentPlayers, Sighting};
pub use reports::Reports;
