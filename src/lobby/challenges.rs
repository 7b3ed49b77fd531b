//! Challenges. One stands only while both sides are connected and in no game.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use futures::StreamExt;
use tokio_util::time::{DelayQueue, delay_queue};

use super::{Answer, Handled, Lobby};
use crate::games::Kind;
use crate::message::{ChallengeState, Event, MatchmakingEvent};
use crate::model::{NameKey, PlayerId};
use crate::text::Refusal;

const LIFETIME: Duration = Duration::from_secs(60);
const MAX_SENT: usize = 32;
/// They can all be called off at once, and the news of that must fit in a mailbox.
const MAX_RECEIVED: usize = 256;

/// The challenger, then the challenged.
pub type Pair = (PlayerId, PlayerId);

#[derive(Default)]
pub struct Challenges {
    open: BTreeMap<Pair, (Kind, delay_queue::Key)>,
    /// The same pairs the other way round, for finding those that a player has received.
    received: BTreeSet<(PlayerId, PlayerId)>,
    lapses: DelayQueue<Pair>,
}

fn starting_with(player: PlayerId) -> RangeInclusive<Pair> {
    (player, PlayerId(i64::MIN))..=(player, PlayerId(i64::MAX))
}

impl Challenges {
    /// Takes the next challenge whose minute is up. Cancel-safe.
    pub async fn next_lapsed(&mut self) -> Option<(Pair, Kind)> {
        let (from, to) = self.lapses.next().await?.into_inner();
        self.received.remove(&(to, from));
        self.open.remove(&(from, to)).map(|(kind, _)| ((from, to), kind))
    }

    fn add(&mut self, (from, to): Pair, kind: Kind) {
        self.open.insert((from, to), (kind, self.lapses.insert((from, to), LIFETIME)));
        self.received.insert((to, from));
    }

    fn take(&mut self, (from, to): Pair) -> Option<Kind> {
        let (kind, timer) = self.open.remove(&(from, to))?;
        self.received.remove(&(to, from));
        self.lapses.remove(&timer);
        Some(kind)
    }

    fn sent_by(&self, player: PlayerId) -> Vec<Pair> {
        self.open.range(starting_with(player)).map(|(&pair, _)| pair).collect()
    }

    fn received_by(&self, player: PlayerId) -> Vec<Pair> {
        self.received.range(starting_with(player)).map(|&(to, from)| (from, to)).collect()
    }

    #[cfg(test)]
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        assert_eq!([self.received.len(), self.lapses.len()], [self.open.len(); 2]);
        self.open.keys().copied()
    }
}

impl Lobby {
    pub(super) fn challenge(&mut self, me: PlayerId, name: &NameKey, kind: Kind) -> Handled {
        self.require_free(me)?;
        let them = self.roster.other(me, name)?;
        self.require_free(them).or(Err(Refusal::Busy))?;
        if self.challenges.received_by(them).len() >= MAX_RECEIVED {
            return Err(Refusal::Besieged);
        }
        match self.challenges.sent_by(me) {
            sent if sent.contains(&(me, them)) => return Err(Refusal::AlreadyChallenged),
            sent if sent.len() >= MAX_SENT => return Err(Refusal::ManyChallenges),
            _ => self.spend_chat(me, "")?,
        }
        self.challenges.add((me, them), kind);
        self.tell_both((me, them), kind, ChallengeState::Sent, ChallengeState::Received);
        Ok(Answer::Given)
    }

    pub(super) fn accept(&mut self, me: PlayerId, name: Option<NameKey>) -> Handled {
        let (pair, kind) = self.pick(me, name)?;
        // If each had challenged the other, this answers both.
        self.challenges.take((me, pair.0));
        self.start(kind.into(), vec![pair.0, me])
    }

    pub(super) fn decline(&mut self, me: PlayerId, name: Option<NameKey>) -> Handled {
        let (pair, kind) = self.pick(me, name)?;
        self.tell_both(pair, kind, ChallengeState::DeclinedByThem, ChallengeState::DeclinedByMe);
        Ok(Answer::Given)
    }

    pub(super) fn lapse(&mut self, (pair, kind): (Pair, Kind)) {
        self.tell_both(pair, kind, ChallengeState::Lapsed, ChallengeState::Lapsed);
    }

    /// Ends the challenges that a player has sent. Returns whether there were any.
    pub(super) fn withdraw_challenges(&mut self, me: PlayerId) -> bool {
        let sent = self.challenges.sent_by(me);
        sent.iter().for_each(|&pair| self.call_off(pair));
        !sent.is_empty()
    }

    pub(super) fn end_challenges(&mut self, me: PlayerId) {
        self.withdraw_challenges(me);
        for pair in self.challenges.received_by(me) {
            self.call_off(pair);
        }
    }

    fn call_off(&mut self, pair: Pair) {
        if let Some(kind) = self.challenges.take(pair) {
            self.tell_both(pair, kind, ChallengeState::Off, ChallengeState::Off);
        }
    }

    /// Takes the challenge that `accept` or `decline` means.
    fn pick(&mut self, me: PlayerId, name: Option<NameKey>) -> Result<(Pair, Kind), Refusal> {
        self.require_free(me)?;
        let named = name.map(|name| self.roster.owner(&name));
        let mut open = self.challenges.received_by(me);
        open.retain(|(from, _)| !self.roster[me].ignoring.contains(from));
        open.retain(|&(from, _)| named.is_none_or(|named| named == Some(from)));
        match open[..] {
            [] => Err(Refusal::NoChallenge),
            [pair] => Ok((pair, self.challenges.take(pair).ok_or(Refusal::NoChallenge)?)),
            _ => Err(Refusal::WhichChallenge),
        }
    }

    /// An ignored challenger is not told of being ignored: the challenge just goes unanswered.
    fn tell_both(
        &self,
        (from, to): Pair,
        kind: Kind,
        for_from: ChallengeState,
        for_to: ChallengeState,
    ) {
        let name = |id| self.roster[id].name.clone();
        self.roster
            .send(from, Event::Matchmaking(MatchmakingEvent::Challenge(for_from, kind, name(to))));
        if !self.roster[to].ignoring.contains(&from) {
            self.roster.send(
                to,
                Event::Matchmaking(MatchmakingEvent::Challenge(for_to, kind, name(from))),
            );
        }
    }
}
