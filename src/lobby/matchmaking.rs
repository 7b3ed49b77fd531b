//! Finding opponents: the queues, rematches and challenges. Once it has found everyone for a game
//! it returns a [`MatchRequest`], and the lobby starts that.

use std::collections::BTreeMap;

use super::challenges::Challenges;
use super::player::Wait;
use super::roster::Roster;
use super::{Handled, Reply};
use crate::games::{MatchSpec, Ruleset};
use crate::message::{ChallengeState, MatchRequest, MatchmakingEvent, Occupant, RematchState};
use crate::model::{Name, NameKey, PlayClock, PlayerId};
use crate::text::Refusal;

/// Only this many offers of one rematch are passed on, so that asking and cancelling cannot be
/// used to pester.
const OFFERS: u8 = 3;

/// Who is waiting to play whom. A wait for a rematch is only a mark on the player.
pub struct Matchmaking {
    pub challenges: Challenges,
    /// Whoever has waited longest is first. Several wait only if they ignore one another.
    queues: BTreeMap<Ruleset, Vec<PlayerId>>,
}

impl Matchmaking {
    pub fn new(clock: PlayClock) -> Self {
        Self {
            challenges: Challenges::new(clock),
            queues: Ruleset::for_two().map(|ruleset| (ruleset, Vec::new())).collect(),
        }
    }

    /// Puts a free player in the queue, unless the game needs nobody else or someone wants it too.
    pub fn play(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
        spec: MatchSpec,
    ) -> Option<MatchRequest> {
        let ruleset = spec.ruleset;
        if !spec.is_between_people() {
            let mut occupants = vec![Occupant::Person(me)];
            if let Some(computer) = spec.computer {
                occupants.insert(usize::from(computer.goes_second), Occupant::Computer);
            }
            return Some(MatchRequest::new(spec, occupants));
        }
        let asked_for_me =
            self.challenges.challengers_of(me).into_iter().chain(roster.last_opponents(me));
        let mut candidates = self.queues[&ruleset].iter().copied().chain(asked_for_me);
        let suits = |&other: &PlayerId| {
            !roster.ignores.either_ignores(me, other) && self.has_asked(roster, other, me, ruleset)
        };
        if let Some(other) = candidates.find(suits) {
            return Some(self.pair(other, me, ruleset));
        }
        if roster[me].wait() != Some(Wait::Queue(ruleset)) {
            self.end_wait(roster, me);
            self.queues.entry(ruleset).or_default().push(me);
            roster[me].set_wait(Some(Wait::Queue(ruleset)));
        }
        roster.send(me, MatchmakingEvent::Waiting(ruleset));
        None
    }

    /// Challenges another free player, unless they have asked for that very game already.
    pub fn challenge(
        &mut self,
        roster: &Roster,
        me: PlayerId,
        them: PlayerId,
        ruleset: Ruleset,
    ) -> Option<MatchRequest> {
        if !self.has_asked(roster, them, me, ruleset) {
            self.challenges.send(roster, me, them, ruleset);
            return None;
        }
        // A program may be waiting to hear that its challenge went out.
        roster.send(
            me,
            MatchmakingEvent::Challenge(ChallengeState::Sent, ruleset, roster[them].name.clone()),
        );
        Some(self.pair(them, me, ruleset))
    }

    /// Two in a queue between whom nothing stands any longer. `player` is one of them.
    pub fn pair_in_queue(&mut self, roster: &Roster, player: PlayerId) -> Option<MatchRequest> {
        let Some(Wait::Queue(ruleset)) = roster[player].wait() else {
            return None;
        };
        let queue = &self.queues[&ruleset];
        let other =
            queue.iter().copied().find(|&other| self.has_asked(roster, other, player, ruleset))?;
        let first = queue.iter().copied().find(|&id| id == player || id == other)?;
        Some(self.pair(first, if first == player { other } else { player }, ruleset))
    }

    /// Whether `asker` has plainly asked for a game that one with `other` would be: by a challenge,
    /// by `again`, or by waiting for anyone.
    fn has_asked(
        &self,
        roster: &Roster,
        asker: PlayerId,
        other: PlayerId,
        ruleset: Ruleset,
    ) -> bool {
        let by_waiting = match roster[asker].wait() {
            Some(Wait::Queue(wanted)) => {
                wanted == ruleset && asker != other && !roster.ignores.either_ignores(asker, other)
            }
            Some(Wait::Rematch) => {
                last_ruleset(roster, asker) == Some(ruleset)
                    && roster.last_opponents(asker).contains(&other)
            }
            None => false,
        };
        by_waiting || self.challenges.ruleset_of((asker, other)) == Some(ruleset)
    }

    /// Whoever asked first has the first seat. The game answers any challenge between the two.
    fn pair(&mut self, first: PlayerId, second: PlayerId, ruleset: Ruleset) -> MatchRequest {
        self.challenges.take((first, second));
        self.challenges.take((second, first));
        MatchRequest::new(
            MatchSpec::of_people(ruleset),
            [first, second].map(Occupant::Person).into(),
        )
    }

    /// Takes up a challenge, or if there is none an offer of a rematch.
    pub fn accept(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
        name: Option<&NameKey>,
    ) -> Result<Option<MatchRequest>, Refusal> {
        match self.challenges.pick(roster, me, name) {
            Err(Refusal::NoChallenge) if wanting_rematch(roster, me, name).is_some() => {
                self.again(roster, me)
            }
            picked => {
                picked.map(|challenge| Some(self.pair(challenge.pair.0, me, challenge.ruleset)))
            }
        }
    }

    /// Turns down a challenge, or if there is none an offer of a rematch.
    pub fn decline(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
        name: Option<&NameKey>,
    ) -> Handled {
        use ChallengeState::{DeclinedByMe, DeclinedByThem};
        match (self.challenges.pick(roster, me, name), wanting_rematch(roster, me, name)) {
            (Ok(challenge), _) => {
                let [for_them, answer] = challenge.news([DeclinedByThem, DeclinedByMe]);
                roster.send(challenge.pair.0, for_them);
                Ok(Reply::with(answer))
            }
            (Err(Refusal::NoChallenge), Some((other, ruleset))) => {
                let answer =
                    MatchmakingEvent::Challenge(DeclinedByMe, ruleset, roster[other].name.clone());
                call_off_rematch(roster, other, me);
                Ok(Reply::with(answer))
            }
            (Err(refusal), _) => Err(refusal.into()),
        }
    }

    /// Offers a free player's last opponents a rematch, unless they have all asked for it already.
    pub fn again(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
    ) -> Result<Option<MatchRequest>, Refusal> {
        let last = roster[me].last.as_ref().ok_or(Refusal::NoLastGame)?;
        let (spec, others) = (last.ending.lineup.spec, roster.last_opponents(me));
        if others.len() + 1 < spec.people() {
            return Err(Refusal::OpponentGone);
        }
        if others.iter().all(|&other| roster[other].wait() == Some(Wait::Rematch)) {
            let mut occupants = last.occupants.to_vec();
            if spec.is_between_people() {
                occupants.rotate_left(1);
            }
            return Ok(Some(MatchRequest::new(spec, occupants)));
        }
        if let [other] = others[..]
            && self.has_asked(roster, other, me, spec.ruleset)
        {
            return Ok(Some(self.pair(other, me, spec.ruleset)));
        }
        let is_news = roster[me].wait() != Some(Wait::Rematch) && note_offer(roster, me);
        self.leave_queue(roster, me);
        roster[me].set_wait(Some(Wait::Rematch));
        for other in others {
            let news = |state, about: PlayerId| {
                MatchmakingEvent::Rematch(state, roster[about].name.clone())
            };
            roster.send(me, news(RematchState::Sent, other));
            if is_news {
                roster.send_unless_ignored(me, other, news(RematchState::Received, me));
            }
        }
        Ok(None)
    }

    pub fn cancel(&mut self, roster: &mut Roster, me: PlayerId) -> Handled {
        let waited = roster[me].wait().is_some();
        if waited {
            self.end_wait(roster, me);
        }
        let challenged = self.challenges.take_back(roster, me);
        match roster[me].seat() {
            _ if waited || challenged => Ok(Reply::with(MatchmakingEvent::Cancelled)),
            Some(_) => Err(Refusal::InGame.into()),
            None => Err(Refusal::NothingToCancel.into()),
        }
    }

    /// Takes a player who is no longer to be had out of all queues, rematches and challenges.
    pub fn withdraw(&mut self, roster: &mut Roster, me: PlayerId) {
        self.end_wait(roster, me);
        self.challenges.call_off_all(roster, me);
    }

    /// The caller must then change the player's place.
    pub fn leave_queue(&mut self, roster: &Roster, me: PlayerId) {
        if let Some(Wait::Queue(ruleset)) = roster[me].wait() {
            self.queues.entry(ruleset).or_default().retain(|&waiting| waiting != me);
        }
    }

    /// Ends a player's own wait, and that of anyone who is waiting for a rematch with them.
    fn end_wait(&mut self, roster: &mut Roster, me: PlayerId) {
        self.leave_queue(roster, me);
        roster[me].set_wait(None);
        for other in roster.last_opponents(me) {
            if roster[other].wait() == Some(Wait::Rematch) {
                call_off_rematch(roster, other, me);
            }
        }
    }

    /// Whoever has waited longest for each game that anyone waits for.
    pub fn first_in_queues(&self, roster: &Roster) -> Vec<(Ruleset, Name)> {
        let first =
            self.queues.iter().filter_map(|(&ruleset, queue)| Some((ruleset, *queue.first()?)));
        first.map(|(ruleset, id)| (ruleset, roster[id].name.clone())).collect()
    }

    pub fn queues(&self) -> &BTreeMap<Ruleset, Vec<PlayerId>> {
        &self.queues
    }
}

fn last_ruleset(roster: &Roster, player: PlayerId) -> Option<Ruleset> {
    roster[player].last.as_ref().map(|last| last.ending.lineup.spec.ruleset)
}

/// Who has offered `me` a rematch, and of what. A name must be theirs, or the one in the offer.
fn wanting_rematch(
    roster: &Roster,
    me: PlayerId,
    name: Option<&NameKey>,
) -> Option<(PlayerId, Ruleset)> {
    let is_meant = |&other: &PlayerId| {
        let offered_as = roster[other].last.as_ref().and_then(|last| last.offered_as.as_ref());
        roster[other].wait() == Some(Wait::Rematch)
            && !roster.ignores.ignores(me, other)
            && name.is_none_or(|name| roster.owner(name) == Some(other) || offered_as == Some(name))
    };
    roster.last_opponents(me).into_iter().find(is_meant).zip(last_ruleset(roster, me))
}

fn call_off_rematch(roster: &mut Roster, waiter: PlayerId, other: PlayerId) {
    roster[waiter].set_wait(None);
    roster.send(waiter, MatchmakingEvent::Rematch(RematchState::Off, roster[other].name.clone()));
}

/// Notes an offer of a rematch, and returns whether it may be passed on.
fn note_offer(roster: &mut Roster, me: PlayerId) -> bool {
    let name = roster[me].name.key();
    let Some(last) = roster[me].last.as_mut().filter(|last| last.offers < OFFERS) else {
        return false;
    };
    last.offers += 1;
    last.offered_as = Some(name);
    true
}
