//! Fair shares: how all that is scarce is divided, by player and by address.
//!
//! An address is the only thing that reconnecting does not renew, so every share has a part that is
//! counted by address. But a whole class may have one address, so none simply shuts it out: whoever
//! has behaved is served before whoever has not.
//!
//! | What is scarce | Shared out by |
//! |---|---|
//! | Other players' attention: chat, challenges, new names | [`messages`] |
//! | The coach | [`coach`] |
//! | Tries at a code or at the host key | [`tries`] |
//! | Held seats and new accounts | [`holdings`] |
//! | The time that long lists take | [`lists`] |
//!
//! Stored games are shared out where they are, by the store's pruning.

mod coach;
mod holdings;
mod lists;
mod messages;
mod tries;
mod window;

use std::net::IpAddr;

use tokio::time::Instant;

pub use coach::Question;
pub use holdings::{Registrations, SeatNeed, SeatShare};
pub use messages::MessageKind;
pub use tries::Tries;
pub use window::{MINUTE, Windows};

use coach::CoachQueue;
use holdings::HeldSeats;
use lists::ListSlots;
use messages::Messages;

use crate::config::Config;
use crate::model::{ConnId, PlayerId};

/// Who is asking for a share of something.
#[derive(Clone, Copy)]
pub struct Asker {
    pub conn: ConnId,
    pub player: PlayerId,
    pub address: IpAddr,
    /// When this connection was opened, and when its player came.
    pub opened: Instant,
    pub arrived: Instant,
    /// How many are open from that address, with this one.
    pub connections_there: u32,
}

/// Who has had how much of each.
pub struct Shares {
    pub messages: Messages,
    pub coach: CoachQueue,
    pub tries: Tries,
    pub seats: HeldSeats,
    pub registrations: Registrations,
    pub lists: ListSlots,
}

impl Shares {
    pub fn new(config: &Config) -> Self {
        let limits = &config.limits;
        Self {
            messages: Messages::new(limits.chat_per_minute),
            coach: CoachQueue::default(),
            tries: Tries::new(),
            seats: HeldSeats::new(limits.connections, limits.connections_per_address),
            registrations: Registrations::new(limits.connections_per_address),
            lists: ListSlots::new(),
        }
    }
}
