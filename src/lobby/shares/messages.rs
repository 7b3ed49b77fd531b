//! How much each player, and each address, may put in front of others in a minute.

use std::net::IpAddr;

use tokio::time::Instant;

use super::{Asker, MINUTE, Windows};
use crate::model::PlayerId;
use crate::text::Refusal;

/// An address gets an allowance for each of its connections, and this many for those who have left.
const SPARE_ALLOWANCES: u32 = 5;
/// But never more than a class has.
const MOST_ALLOWANCES: u32 = 30;
/// When an address has run out, those who were already there keep this part of their own allowance.
const RESERVED_PART: u32 = 5;
const CHALLENGES_WHILE_MUTED: u32 = 3;

/// An address has a budget for each, so that a neighbour's chat never keeps anyone from a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum MessageKind {
    Chat,
    Challenge,
}

#[derive(Default)]
struct AddressUse {
    count: u32,
    ran_out: Option<Instant>,
}

/// What has been sent in the last minute.
pub struct Messages {
    /// One player's allowance, which chat, challenges and new names share. `None` for no limit.
    allowance: Option<u32>,
    by_player: Windows<PlayerId, u32>,
    by_address: Windows<(IpAddr, MessageKind), AddressUse>,
    while_muted: Windows<PlayerId, u32>,
}

impl Messages {
    pub fn new(allowance: Option<u32>) -> Self {
        Self {
            allowance,
            by_player: Windows::new(MINUTE),
            by_address: Windows::new(MINUTE),
            while_muted: Windows::new(MINUTE),
        }
    }

    /// A new name is sent to nobody, so it costs its address nothing.
    pub fn spend_on_name(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let Some(allowance) = self.allowance else { return Ok(()) };
        take_one(self.by_player.value(player), allowance, Refusal::TooChatty)
    }

    pub fn spend(&mut self, asker: &Asker, kind: MessageKind) -> Result<(), Refusal> {
        let Some(allowance) = self.allowance else {
            return Ok(());
        };
        let own = self.by_player.value(asker.player);
        let there = self.by_address.value((asker.address, kind));
        let allowances = (asker.connections_there + SPARE_ALLOWANCES).min(MOST_ALLOWANCES);
        if *own < allowance && there.count >= allowance.saturating_mul(allowances) {
            let was_there = asker.arrived < *there.ran_out.get_or_insert_with(Instant::now);
            if !was_there || *own >= allowance.div_ceil(RESERVED_PART) {
                return Err(Refusal::AddressTooChatty);
            }
        }
        take_one(own, allowance, Refusal::TooChatty)?;
        there.count = there.count.saturating_add(1);
        Ok(())
    }

    /// `first_visit` stays the same when a muted guest reconnects.
    pub fn spend_on_muted_challenge(&mut self, first_visit: PlayerId) -> Result<(), Refusal> {
        let sent = self.while_muted.value(first_visit);
        take_one(sent, CHALLENGES_WHILE_MUTED, Refusal::MutedChallenges)
    }

    /// A registered player's count stays, since they may be back within the minute.
    pub fn guest_left(&mut self, guest: PlayerId) {
        self.by_player.take(&guest);
    }
}

fn take_one(used: &mut u32, limit: u32, refusal: Refusal) -> Result<(), Refusal> {
    if *used >= limit {
        return Err(refusal);
    }
    *used += 1;
    Ok(())
}
