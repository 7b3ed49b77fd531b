//! How the computer's thinking is divided among the games that are waiting for a move.
//!
//! It works in rounds. A round is every move that is waiting, and has one budget however many those
//! are, so a crowd makes the computer weaker and not slower. A move waits for two rounds at most:
//! the one under way, and its own.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::IpAddr;

use super::ThinkerJob;

/// The least that one move gets, so that the computer still sees a threat in the largest crowd.
const FEWEST_NODES: u32 = 300;

/// A move that is waiting, with the address of the computer's opponent.
pub type WaitingMove = (IpAddr, ThinkerJob);

/// Runs one round. Each address gets an equal part of `nodes`, which its games then share.
pub fn think_round(moves: impl IntoIterator<Item = WaitingMove>, nodes: u32) {
    let mut by_address = BTreeMap::<IpAddr, Vec<ThinkerJob>>::new();
    for (address, job) in moves {
        by_address.entry(address).or_default().push(job);
    }
    let part = nodes / by_address.len().max(1) as u32;
    let mut shares = Vec::new();
    for jobs in by_address.into_values() {
        let share = part / jobs.len() as u32;
        shares.extend(jobs.into_iter().map(|job| (share, job)));
    }
    // Whoever has one game does not wait behind someone who has hundreds.
    shares.sort_by_key(|&(share, _)| Reverse(share));
    for (share, job) in shares {
        job.run(share.max(FEWEST_NODES));
    }
}
