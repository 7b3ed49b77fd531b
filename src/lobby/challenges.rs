//! Challenges. One stands only while both sides are connected and in no game.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::Failure;
use super::roster::Roster;
use super::status::require;
use crate::games::Ruleset;
use crate::message::{ChallengeState, MatchmakingEvent, Offer, OfferMeant};
use crate::model::{Alarm, Name, PlayClock, PlayTime, PlayerId};
use crate::text::Refusal;

const LIFETIME: Duration = Duration::from_secs(60);
const MAX_SENT: usize = 32;
/// They can all be called off at once, and the news of that must fit in a mailbox.
const MAX_RECEIVED: usize = 256;

/// Nobody reads more at once. The rest come up as these are answered.
const MAX_OFFERED: usize = 4;

/// The challenger, then the challenged.
type Pair = (PlayerId, PlayerId);

/// One player's invitation to another.
pub struct Challenge {
    pub pair: Pair,
    pub ruleset: Ruleset,
    /// What the two were called when it was made. Each knows it by the other's name, and is not
    /// told if that changes.
    names: [Name; 2],
    lapses_at: PlayTime,
}

impl Challenge {
    /// The news of it for the challenger, then for the challenged.
    pub fn news(&self, [for_from, for_to]: [ChallengeState; 2]) -> [MatchmakingEvent; 2] {
        let [from, to] = self.names.clone();
        [
            MatchmakingEvent::Challenge(for_from, self.ruleset, to),
            MatchmakingEvent::Challenge(for_to, self.ruleset, from),
        ]
    }

    /// An ignored challenger is not told of being ignored: the challenge just goes unanswered.
    fn tell_both(&self, roster: &mut Roster, states: [ChallengeState; 2]) {
        let (from, to) = self.pair;
        let [for_from, for_to] = self.news(states);
        roster.send(from, for_from);
        roster.send_unless_ignored(from, to, for_to);
        roster.mark(from);
        roster.mark(to);
    }
}

/// The open challenges.
pub struct Challenges {
    open: BTreeMap<Pair, Challenge>,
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
        Self {
            open: Default::default(),
            received: Default::default(),
            lapses: Default::default(),
            alarm: Alarm::default(),
            clock,
        }
    }

    pub fn require_room_for(&self, from: PlayerId, to: PlayerId) -> Result<(), Failure> {
        require(self.received_by(to).len() < MAX_RECEIVED, Refusal::ManyChallengesReceived)?;
        require(!self.open.contains_key(&(from, to)), Refusal::AlreadyChallenged)?;
        require(self.sent_by(from).len() < MAX_SENT, Refusal::ManyChallenges)
    }

    pub fn send(&mut self, roster: &mut Roster, from: PlayerId, to: PlayerId, ruleset: Ruleset) {
        let lapses_at = self.clock.now().play + LIFETIME;
        let names = [from, to].map(|id| roster[id].name.clone());
        let challenge = Challenge { pair: (from, to), ruleset, names, lapses_at };
        challenge.tell_both(roster, [ChallengeState::Sent, ChallengeState::Received]);
        self.open.insert((from, to), challenge);
        self.lapses.insert((lapses_at, (from, to)));
        self.received.insert((to, from));
    }

    pub fn ruleset_of(&self, pair: Pair) -> Option<Ruleset> {
        self.open.get(&pair).map(|challenge| challenge.ruleset)
    }

    pub fn names_challenged_by(&self, me: PlayerId) -> Vec<Name> {
        self.sent_by(me).iter().map(|pair| self.open[pair].names[1].clone()).collect()
    }

    pub fn offers_to(&self, roster: &Roster, me: PlayerId) -> Vec<Offer> {
        let offer = |pair: &Pair| {
            let Challenge { names: [from, _], ruleset, .. } = &self.open[pair];
            Offer { from: from.clone(), ruleset: *ruleset, is_rematch: false }
        };
        self.heard_by(roster, me).iter().take(MAX_OFFERED).map(offer).collect()
    }

    /// Without those from people whom the player ignores.
    fn heard_by(&self, roster: &Roster, me: PlayerId) -> Vec<Pair> {
        let mut open = self.received_by(me);
        open.retain(|&(from, _)| !roster.ignores.ignores(me, from));
        open
    }

    /// Waits until a challenge's minute is up, and tells both sides. Cancel-safe.
    pub async fn lapse_next(&mut self, roster: &mut Roster) {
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
        self.end(roster, pair, ChallengeState::Lapsed);
    }

    /// Ends the challenges that a player has sent.
    pub fn take_back(&mut self, roster: &mut Roster, me: PlayerId) {
        for pair in self.sent_by(me) {
            self.end(roster, pair, ChallengeState::Off);
        }
    }

    /// Ends the challenges that a player has sent or received.
    pub fn call_off_all(&mut self, roster: &mut Roster, me: PlayerId) {
        self.take_back(roster, me);
        for pair in self.received_by(me) {
            self.end(roster, pair, ChallengeState::Off);
        }
    }

    fn end(&mut self, roster: &mut Roster, pair: Pair, how: ChallengeState) {
        if let Some(challenge) = self.take(pair) {
            challenge.tell_both(roster, [how; 2]);
        }
    }

    /// Takes the challenge that `accept` or `decline` means, if any. A name means the challenger who has
    /// it, or else one who had it when they challenged.
    pub fn pick(
        &mut self,
        roster: &Roster,
        me: PlayerId,
        meant: &OfferMeant,
    ) -> Result<Option<Challenge>, Refusal> {
        if meant.is_rematch {
            return Ok(None);
        }
        let mut open = self.heard_by(roster, me);
        if let Some(name) = &meant.name {
            match open.iter().find(|&&(from, _)| roster.owner(name) == Some(from)) {
                Some(&pair) => open = vec![pair],
                None => open.retain(|pair| self.open[pair].names[0].key() == *name),
            }
        }
        match open[..] {
            [] => Ok(None),
            [pair] => Ok(self.take(pair)),
            _ => Err(Refusal::WhichChallenge),
        }
    }

    /// Ends a challenge without a word to either side.
    pub fn take(&mut self, (from, to): Pair) -> Option<Challenge> {
        let challenge = self.open.remove(&(from, to))?;
        self.received.remove(&(to, from));
        self.lapses.remove(&(challenge.lapses_at, (from, to)));
        Some(challenge)
    }

    pub fn sent_by(&self, player: PlayerId) -> Vec<Pair> {
        self.open.range(starting_with(player)).map(|(&pair, _)| pair).collect()
    }

    pub fn received_by(&self, player: PlayerId) -> Vec<Pair> {
        self.received.range(starting_with(player)).map(|&(to, from)| (from, to)).collect()
    }

    #[cfg(test)]
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        assert_eq!([self.received.len(), self.lapses.len()], [self.open.len(); 2]);
        self.open.keys().copied()
    }
}
