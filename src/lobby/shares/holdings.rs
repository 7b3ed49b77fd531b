//! What outlasts a connection, and so costs memory that no connection pays for: held seats and
//! accounts. Only what an address still holds counts against it.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::time::Duration;

use tokio::time::Instant;

use super::{Asker, MINUTE, Windows};
use crate::model::PlayerId;
use crate::text::Refusal;

/// New accounts in an hour, for each connection that an address may have.
const ACCOUNTS_PER_CONNECTION: u32 = 4;

/// How much it matters that a seat is held, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SeatNeed {
    Solo,
    /// The other player is away too.
    Deserted,
    OpponentWaits,
}

/// The answer to a player who has dropped.
pub enum SeatShare {
    Held,
    /// Held, in place of this other player's, whom the caller must take out of their game.
    HeldInsteadOf(PlayerId),
    Refused,
}

/// The seats that are held now, by the address that each player dropped from.
pub struct HeldSeats {
    most: usize,
    per_address: Option<u32>,
    /// Each with how long its player had been here.
    held: BTreeMap<(IpAddr, PlayerId), Duration>,
}

impl HeldSeats {
    pub fn new(most: usize, per_address: Option<u32>) -> Self {
        Self { most, per_address, held: BTreeMap::new() }
    }

    /// If there is no room, the player whose need is least gives way, unless an opponent is waiting
    /// for them or the newcomer's need is less. Of equals it is whoever's stay was shortest, since a
    /// flood is made of short ones.
    pub fn hold(
        &mut self,
        address: IpAddr,
        player: PlayerId,
        stay: Duration,
        need: impl Fn(PlayerId) -> SeatNeed,
    ) -> SeatShare {
        let there = self.held.range((address, PlayerId(i64::MIN))..=(address, PlayerId(i64::MAX)));
        let rivals = if self.per_address.is_some_and(|most| there.clone().count() >= most as usize)
        {
            there
        } else if self.held.len() >= self.most {
            self.held.range(..)
        } else {
            self.held.insert((address, player), stay);
            return SeatShare::Held;
        };
        match rivals.map(|(&(address, rival), stay)| (need(rival), stay, rival, address)).min() {
            Some((least, _, rival, theirs))
                if least < SeatNeed::OpponentWaits && least <= need(player) =>
            {
                self.give_back(theirs, rival);
                self.held.insert((address, player), stay);
                SeatShare::HeldInsteadOf(rival)
            }
            _ => SeatShare::Refused,
        }
    }

    /// Does nothing if that seat is not held.
    pub fn give_back(&mut self, address: IpAddr, player: PlayerId) {
        self.held.remove(&(address, player));
    }

    #[cfg(test)]
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.held.keys().map(|&(_, player)| player)
    }
}

/// Who has registered from each address in the last hour.
pub struct Registrations {
    per_address: Option<u32>,
    made: Windows<IpAddr, Made>,
}

#[derive(Default)]
struct Made {
    players: BTreeSet<PlayerId>,
    /// When there was last room. Those who were here by then may still register.
    had_room: Option<Instant>,
}

impl Registrations {
    pub fn new(connections_per_address: Option<u32>) -> Self {
        let per_address =
            connections_per_address.map(|n| n.saturating_mul(ACCOUNTS_PER_CONNECTION));
        Self { per_address, made: Windows::new(60 * MINUTE) }
    }

    pub fn spend(
        &mut self,
        asker: &Asker,
        has_account: impl Fn(PlayerId) -> bool,
    ) -> Result<(), Refusal> {
        let Some(most) = self.per_address.map(|most| most as usize) else {
            return Ok(());
        };
        let made = self.made.value(asker.address);
        if made.players.len() >= most {
            made.players.retain(|&player| has_account(player));
        }
        if made.players.len() < most {
            made.had_room = Some(Instant::now());
        } else if made.had_room.is_none_or(|at| at <= asker.arrived) {
            return Err(Refusal::ManyAccounts);
        }
        made.players.insert(asker.player);
        Ok(())
    }
}
