//! Finding opponents: the queues, rematches and challenges. Once it has found everyone for a game
//! it returns a [`MatchRequest`], and the lobby starts that.

use super::challenges::Challenges;
use super::player::Wait;
use super::roster::Roster;
use super::{Handled, Reply};
use crate::games::{GameChoice, PerKind, Seats};
use crate::message::{MatchRequest, MatchmakingEvent, Occupant, RematchState};
use crate::model::{PlayClock, PlayerId};
use crate::text::Refusal;

/// Only this many offers of one rematch are passed on, so that asking and cancelling cannot be
/// used to pester.
const OFFERS: u8 = 3;

/// Who is waiting to play whom. A wait for a rematch is only a mark on the player.
pub struct Matchmaking {
    pub challenges: Challenges,
    /// Whoever has waited longest is first.
    queues: PerKind<Vec<PlayerId>>,
}

impl Matchmaking {
    pub fn new(clock: PlayClock) -> Self {
        Self { challenges: Challenges::new(clock), queues: PerKind::default() }
    }

    /// Puts a free player in the queue, unless that is enough people for the game.
    pub fn play(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
        choice: GameChoice,
    ) -> Option<MatchRequest> {
        let (kind, seats) = (choice.kind, choice.kind.entry().seats);
        if roster[me].wait() != Some(Wait::Queue(kind)) {
            self.end_wait(roster, me);
            if self.queues[kind].len() + 1 == seats.people() {
                let computer = (seats == Seats::AgainstComputer).then_some(Occupant::Computer);
                let people = self.queues[kind].iter().copied().chain([me]).map(Occupant::Person);
                let occupants = computer.into_iter().chain(people).collect();
                return Some(MatchRequest { choice, occupants });
            }
            self.queues[kind].push(me);
            roster[me].set_wait(Some(Wait::Queue(kind)));
        }
        roster.send(me, MatchmakingEvent::Waiting(kind));
        None
    }

    /// Offers a free player's last opponents a rematch, unless they have all asked for it already.
    pub fn again(
        &mut self,
        roster: &mut Roster,
        me: PlayerId,
    ) -> Result<Option<MatchRequest>, Refusal> {
        let last = roster[me].last.as_ref().ok_or(Refusal::NoLastGame)?;
        let (choice, others) = (last.ending.lineup.choice(), roster.last_opponents(me));
        if others.len() + 1 < choice.kind.entry().seats.people() {
            return Err(Refusal::OpponentGone);
        }
        if others.iter().all(|&other| roster[other].wait() == Some(Wait::Rematch)) {
            let mut occupants = last.occupants.to_vec();
            if choice.kind.is_between_people() {
                occupants.rotate_left(1);
            }
            return Ok(Some(MatchRequest { choice, occupants }));
        }
        let is_news = roster[me].wait() != Some(Wait::Rematch) && count_offer(roster, me) <= OFFERS;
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
        if let Some(Wait::Queue(kind)) = roster[me].wait() {
            self.queues[kind].retain(|&waiting| waiting != me);
        }
    }

    /// Ends a player's own wait, and that of anyone who is waiting for a rematch with them.
    fn end_wait(&mut self, roster: &mut Roster, me: PlayerId) {
        self.leave_queue(roster, me);
        roster[me].set_wait(None);
        for other in roster.last_opponents(me) {
            if roster[other].wait() == Some(Wait::Rematch) {
                roster[other].set_wait(None);
                let name = roster[me].name.clone();
                roster.send(other, MatchmakingEvent::Rematch(RematchState::Off, name));
            }
        }
    }

    #[cfg(test)]
    pub fn queues(&self) -> &PerKind<Vec<PlayerId>> {
        &self.queues
    }
}

/// How often the player has now asked for this rematch.
fn count_offer(roster: &mut Roster, me: PlayerId) -> u8 {
    roster[me].last.as_mut().map_or(0, |last| {
        last.offers = last.offers.saturating_add(1);
        last.offers
    })
}
