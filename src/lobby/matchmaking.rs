//! Finding opponents: the queues, rematches and challenges. Once it has found everyone for a game
//! it returns a [`MatchRequest`], and the lobby starts that.

use std::collections::BTreeMap;

use super::challenges::Challenges;
use super::player::Wait;
use super::roster::Roster;
use super::status::require;
use super::{Failure, Handled, Reply};
use crate::games::{MatchSpec, Ruleset};
use crate::message::{
    ChallengeState, MatchRequest, MatchmakingEvent, Occupant, Offer, OfferMeant, RematchState,
};
use crate::model::{Name, PlayClock, PlayerId};
use crate::text::Refusal;

/// One rematch can be offered only this often, so that asking and cancelling cannot be used to pester.
const OFFERS: u8 = 3;

/// Who is waiting to play whom. A wait for a rematch is kept on the player, as a [`Wait`].
pub struct Matchmaking {
    pub challenges: Challenges,
    /// Whoever has waited longest is first. Several wait only if they ignore one another.
    pub queues: BTreeMap<Ruleset, Vec<PlayerId>>,
}

impl Matchmaking {
    pub fn new(clock: PlayClock) -> Self {
        let queues = Ruleset::for_two().map(|ruleset| (ruleset, Vec::new())).collect();
        Self { challenges: Challenges::new(clock), queues }
    }

    /// Puts a free player in the queue, unless the game needs nobody else or someone wants it too.
    pub fn play(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
        spec: MatchSpec,
    ) -> Option<MatchRequest> {
        if !spec.is_between_people() {
            let mut occupants = vec![Occupant::Person(me)];
            if let Some(computer) = spec.computer {
                occupants.insert(usize::from(computer.goes_second), Occupant::Computer);
            }
            return Some(MatchRequest::new(spec, occupants));
        }
        let ruleset = spec.ruleset;
        let challengers = self.challenges.received_by(me).into_iter().map(|(from, _)| from);
        let queued = self.queues[&ruleset].iter().copied();
        let mut candidates = queued.chain(challengers).chain(roster.last_opponent(me));
        let suits = |&other: &PlayerId| {
            !roster.ignores.either_ignores(me, other) && self.has_asked(roster, other, me, ruleset)
        };
        if let Some(other) = candidates.find(suits) {
            return Some(self.pair(other, me, ruleset));
        }
        if roster[me].wait() != Some(Wait::Queue(ruleset)) {
            self.end_waits_with(roster, me);
            self.queues.entry(ruleset).or_default().push(me);
            roster[me].set_wait(Some(Wait::Queue(ruleset)));
        }
        roster.send(me, MatchmakingEvent::Waiting(ruleset));
        None
    }

    /// Challenges another free player, unless they have asked for that very game already.
    pub fn challenge(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
        them: PlayerId,
        ruleset: Ruleset,
    ) -> Option<MatchRequest> {
        if !self.has_asked(roster, them, me, ruleset) {
            self.challenges.send(roster, me, them, ruleset);
            return None;
        }
        // A program may be waiting to hear that its challenge went out.
        let name = roster[them].name.clone();
        roster.send(me, MatchmakingEvent::Challenge(ChallengeState::Sent, ruleset, name));
        Some(self.pair(them, me, ruleset))
    }

    /// Two in a queue between whom nothing stands any longer. `player` is one of them.
    pub fn pair_in_queue(&mut self, roster: &Roster, player: PlayerId) -> Option<MatchRequest> {
        let Some(Wait::Queue(ruleset)) = roster[player].wait() else {
            return None;
        };
        let queue = &self.queues[&ruleset];
        let other = *queue.iter().find(|&&other| self.has_asked(roster, other, player, ruleset))?;
        let first = *queue.iter().find(|&&id| id == player || id == other)?;
        Some(self.pair(first, if first == player { other } else { player }, ruleset))
    }

    /// Whether `asker` has plainly asked for a game that one with `other` would be: by a challenge,
    /// by `again`, or by waiting for anyone.
    fn has_asked(&self, roster: &Roster, asker: PlayerId, other: PlayerId, game: Ruleset) -> bool {
        let by_waiting = match roster[asker].wait() {
            Some(Wait::Queue(wanted)) => {
                wanted == game && asker != other && !roster.ignores.either_ignores(asker, other)
            }
            Some(Wait::Rematch(with)) => with == other && last_ruleset(roster, asker) == Some(game),
            None => false,
        };
        by_waiting || self.challenges.ruleset_of((asker, other)) == Some(game)
    }

    /// Whoever asked first has the first seat. The game answers any challenge between the two.
    fn pair(&mut self, first: PlayerId, second: PlayerId, ruleset: Ruleset) -> MatchRequest {
        self.challenges.take((first, second));
        self.challenges.take((second, first));
        let occupants = [first, second].map(Occupant::Person);
        MatchRequest::new(MatchSpec::of_people(ruleset), occupants.into())
    }

    pub fn offers_to(&self, roster: &Roster, me: PlayerId) -> Vec<Offer> {
        let mut offers = self.challenges.offers_to(roster, me);
        if let Some((other, ruleset)) = rematch_offered(roster, me, &OfferMeant::default()) {
            offers.push(Offer { from: roster[other].name.clone(), ruleset, is_rematch: true });
        }
        offers
    }

    /// Takes up a challenge, or if none is meant an offer of a rematch.
    pub fn accept(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
        meant: &OfferMeant,
    ) -> Result<Option<MatchRequest>, Refusal> {
        if let Some(challenge) = self.challenges.pick(roster, me, meant)? {
            return Ok(Some(self.pair(challenge.pair.0, me, challenge.ruleset)));
        }
        rematch_offered(roster, me, meant).ok_or(Refusal::NoChallenge)?;
        Ok(self.again(roster, me))
    }

    /// Turns down a challenge, or if none is meant an offer of a rematch.
    pub fn decline(&mut self, roster: &mut Roster, me: PlayerId, meant: &OfferMeant) -> Handled {
        use ChallengeState::{DeclinedByMe, DeclinedByThem};
        if let Some(challenge) = self.challenges.pick(roster, me, meant)? {
            let [for_them, answer] = challenge.news([DeclinedByThem, DeclinedByMe]);
            roster.send(challenge.pair.0, for_them);
            roster.mark(challenge.pair.0);
            return Ok(Reply::with(answer));
        }
        let (other, ruleset) = rematch_offered(roster, me, meant).ok_or(Refusal::NoChallenge)?;
        call_off_rematch(roster, other, me);
        let name = roster[other].name.clone();
        Ok(Reply::with(MatchmakingEvent::Challenge(DeclinedByMe, ruleset, name)))
    }

    pub fn permit_again(&self, roster: &Roster, me: PlayerId) -> Result<(), Failure> {
        let last = roster[me].last.as_ref().ok_or(Refusal::NoLastGame)?;
        let spec = last.ending.lineup.spec;
        if !spec.is_between_people() {
            return Ok(());
        }
        let other = roster.last_opponent(me).ok_or(Refusal::OpponentGone)?;
        let is_new_offer = roster[me].wait() != Some(Wait::Rematch(other))
            && !self.has_asked(roster, other, me, spec.ruleset);
        require(!is_new_offer || last.offers < OFFERS, Refusal::ManyRematches)
    }

    /// Offers the last opponent a rematch, unless there was none or they have asked for it already.
    pub fn again(&mut self, roster: &mut Roster, me: PlayerId) -> Option<MatchRequest> {
        let last = roster[me].last.as_ref()?;
        let spec = last.ending.lineup.spec.again();
        let mut occupants = last.occupants.to_vec();
        let Some(other) = roster.last_opponent(me) else {
            return Some(MatchRequest::new(spec, occupants));
        };
        if roster[other].wait() == Some(Wait::Rematch(me)) {
            // They change sides.
            occupants.reverse();
            return Some(MatchRequest::new(spec, occupants));
        }
        if self.has_asked(roster, other, me, spec.ruleset) {
            return Some(self.pair(other, me, spec.ruleset));
        }
        roster.send(me, rematch_news(roster, RematchState::Sent, other));
        if roster[me].wait() != Some(Wait::Rematch(other)) {
            self.leave_queue(roster, me);
            roster[me].note_rematch_offer(other);
            roster.send_unless_ignored(me, other, rematch_news(roster, RematchState::Received, me));
        }
        None
    }

    pub fn cancel(&mut self, roster: &mut Roster, me: PlayerId) -> Reply {
        if roster[me].wait().is_some() {
            self.end_waits_with(roster, me);
        }
        self.challenges.take_back(roster, me);
        Reply::with(MatchmakingEvent::Cancelled)
    }

    /// Takes a player who is no longer to be had out of all queues, rematches and challenges.
    pub fn withdraw(&mut self, roster: &mut Roster, me: PlayerId) {
        self.end_waits_with(roster, me);
        self.challenges.call_off_all(roster, me);
    }

    /// The same for those who are about to sit down together. None is told that another of them
    /// has called off a rematch.
    pub fn withdraw_together(&mut self, roster: &mut Roster, people: &[PlayerId]) {
        for &id in people {
            if matches!(roster[id].wait(), Some(Wait::Rematch(with)) if people.contains(&with)) {
                roster[id].set_wait(None);
            }
        }
        for &id in people {
            self.withdraw(roster, id);
        }
    }

    fn leave_queue(&mut self, roster: &Roster, me: PlayerId) {
        if let Some(Wait::Queue(ruleset)) = roster[me].wait() {
            self.queues.entry(ruleset).or_default().retain(|&waiting| waiting != me);
        }
    }

    /// Ends a player's own wait, and that of anyone who is waiting for a rematch with them.
    fn end_waits_with(&mut self, roster: &mut Roster, me: PlayerId) {
        self.leave_queue(roster, me);
        if let Some(Wait::Rematch(other)) = roster[me].wait() {
            roster.send_unless_ignored(me, other, rematch_news(roster, RematchState::Off, me));
        }
        roster[me].set_wait(None);
        if let Some(other) = roster.last_opponent(me)
            && roster[other].wait() == Some(Wait::Rematch(me))
        {
            call_off_rematch(roster, other, me);
        }
    }

    /// Whoever has waited longest for each game that anyone waits for.
    pub fn first_in_queues(&self, roster: &Roster) -> Vec<(Ruleset, Name)> {
        let first = self.queues.iter().filter_map(|(&game, queue)| Some((game, *queue.first()?)));
        first.map(|(game, id)| (game, roster[id].name.clone())).collect()
    }
}

fn last_ruleset(roster: &Roster, player: PlayerId) -> Option<Ruleset> {
    roster[player].last.as_ref().map(|last| last.ending.lineup.spec.ruleset)
}

/// Who has offered `me` a rematch, and of what. A name must be theirs, or the one in the offer.
fn rematch_offered(
    roster: &Roster,
    me: PlayerId,
    meant: &OfferMeant,
) -> Option<(PlayerId, Ruleset)> {
    let other = roster.last_opponent(me)?;
    let last = roster[other].last.as_ref()?;
    let is_theirs =
        |name| roster.owner(name) == Some(other) || last.offered_as.as_ref() == Some(name);
    let is_offered = roster[other].wait() == Some(Wait::Rematch(me))
        && !roster.ignores.ignores(me, other)
        && meant.name.as_ref().is_none_or(is_theirs);
    is_offered.then_some((other, last.ending.lineup.spec.ruleset))
}

fn rematch_news(roster: &Roster, state: RematchState, about: PlayerId) -> MatchmakingEvent {
    MatchmakingEvent::Rematch(state, roster[about].name.clone())
}

fn call_off_rematch(roster: &mut Roster, waiter: PlayerId, other: PlayerId) {
    roster[waiter].set_wait(None);
    roster.send(waiter, rematch_news(roster, RematchState::Off, other));
}
