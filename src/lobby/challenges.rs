//! Challenges. One stands only while both sides are connected and in no game.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::roster::Roster;
use crate::games::Kind;
use crate::message::{ChallengeState, MatchmakingEvent};
use crate::model::{Alarm, NameKey, PlayClock, PlayTime, PlayerId};
use crate::text::Refusal;

const LIFETIME: Duration = Duration::from_secs(60);
const MAX_SENT: usize = 32;
/// They can all be called off at once, and the news of that must fit in a mailbox.
const MAX_RECEIVED: usize = 256;

/// The challenger, then the challenged.
type Pair = (PlayerId, PlayerId);

/// The open challenges, each with when it lapses.
pub struct Challenges {
    open: BTreeMap<Pair, (Kind, PlayTime)>,
    /// The same pairs the other way round, for finding those that a player has received.
    received: BTreeSet<(PlayerId, PlayerId)>,
    /// And again, with the next to lapse first.
    lapses: BTreeSet<(PlayTime, Pair)>,
    alarm: Alarm,
    clock: PlayClock,
}

fn starting_with(player: PlayerId) -> RangeInclusive<Pair> {
    (player, PlayerId(i64::MIN))..=(player, PlayerId(i64::MAX))
}

impl Challenges {
    pub fn new(clock: PlayClock) -> Self {
        let (open, received, lapses, alarm) = Default::default();
        Self { open, received, lapses, alarm, clock }
    }

    pub fn require_room_for(&self, from: PlayerId, to: PlayerId) -> Result<(), Refusal> {
        if self.received_by(to).len() >= MAX_RECEIVED {
            Err(Refusal::ManyChallengesReceived)
        } else if self.open.contains_key(&(from, to)) {
            Err(Refusal::AlreadyChallenged)
        } else if self.sent_by(from).len() >= MAX_SENT {
            Err(Refusal::ManyChallenges)
        } else {
            Ok(())
        }
    }

    pub fn send(&mut self, roster: &Roster, from: PlayerId, to: PlayerId, kind: Kind) {
        let lapses_at = self.clock.now().play + LIFETIME;
        self.open.insert((from, to), (kind, lapses_at));
        self.lapses.insert((lapses_at, (from, to)));
        self.received.insert((to, from));
        tell_both(roster, (from, to), kind, [ChallengeState::Sent, ChallengeState::Received]);
    }

    pub fn kind_of(&self, pair: Pair) -> Option<Kind> {
        self.open.get(&pair).map(|&(kind, _)| kind)
    }

    pub fn challengers_of(&self, player: PlayerId) -> Vec<PlayerId> {
        self.received_by(player).into_iter().map(|(from, _)| from).collect()
    }

    /// Waits until a challenge's minute is up, and tells both sides. Cancel-safe.
    pub async fn lapse_next(&mut self, roster: &Roster) {
        let Some(&(due, pair)) = self.lapses.first() else {
            return std::future::pending().await;
        };
        loop {
            let now = self.clock.now();
            if due <= now.play {
                break;
            }
            self.alarm.ring_by(now.when(due)).await;
        }
        if let Some(kind) = self.take(pair) {
            tell_both(roster, pair, kind, [ChallengeState::Lapsed; 2]);
        }
    }

    /// Ends the challenges that a player has sent. Returns whether there were any.
    pub fn take_back(&mut self, roster: &Roster, me: PlayerId) -> bool {
        let sent = self.sent_by(me);
        sent.iter().for_each(|&pair| self.call_off(roster, pair));
        !sent.is_empty()
    }

    /// Ends the challenges that a player has sent or received.
    pub fn call_off_all(&mut self, roster: &Roster, me: PlayerId) {
        self.take_back(roster, me);
        for pair in self.received_by(me) {
            self.call_off(roster, pair);
        }
    }

    fn call_off(&mut self, roster: &Roster, pair: Pair) {
        if let Some(kind) = self.take(pair) {
            tell_both(roster, pair, kind, [ChallengeState::Off; 2]);
        }
    }

    /// Takes the challenge that `accept` or `decline` means.
    pub fn pick(
        &mut self,
        roster: &Roster,
        me: PlayerId,
        name: Option<&NameKey>,
    ) -> Result<(Pair, Kind), Refusal> {
        let named = name.map(|name| roster.owner(name));
        let mut open = self.received_by(me);
        open.retain(|(from, _)| !roster.ignores.ignores(me, *from));
        open.retain(|&(from, _)| named.is_none_or(|named| named == Some(from)));
        match open[..] {
            [] => Err(Refusal::NoChallenge),
            [pair] => Ok((pair, self.take(pair).ok_or(Refusal::NoChallenge)?)),
            _ => Err(Refusal::WhichChallenge),
        }
    }

    /// Ends a challenge without a word to either side.
    pub fn take(&mut self, (from, to): Pair) -> Option<Kind> {
        let (kind, lapses_at) = self.open.remove(&(from, to))?;
        self.received.remove(&(to, from));
        self.lapses.remove(&(lapses_at, (from, to)));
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

/// An ignored challenger is not told of being ignored: the challenge just goes unanswered.
fn tell_both(
    roster: &Roster,
    (from, to): Pair,
    kind: Kind,
    [for_from, for_to]: [ChallengeState; 2],
) {
    let news = |state, about: PlayerId| {
        MatchmakingEvent::Challenge(state, kind, roster[about].name.clone())
    };
    roster.send(from, news(for_from, to));
    roster.send_unless_ignored(from, to, news(for_to, from));
}
