//! Who awaits the player's answer to a challenge or to an offer of a rematch.

use crate::message::{ChallengeState, ChatEvent, Event, GameEvent, MatchmakingEvent, RematchState};
use crate::model::Name;

/// The screen asks only whether there are any, and the newest are the last to lapse.
const KEPT: usize = 8;

/// The oldest first.
#[derive(Default)]
pub struct Invitations(Vec<Name>);

impl Invitations {
    pub fn any(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn note(&mut self, event: &Event) {
        use ChallengeState::{DeclinedByMe, Lapsed, Off, Received};
        use MatchmakingEvent::{Challenge, Rematch};
        match event {
            Event::Matchmaking(
                Challenge(Received, _, from) | Rematch(RematchState::Received, from),
            ) => {
                if self.0.len() == KEPT {
                    self.0.remove(0);
                }
                self.0.push(from.clone());
            }
            Event::Matchmaking(
                Challenge(DeclinedByMe | Lapsed | Off, _, other) | Rematch(_, other),
            )
            | Event::Chat(ChatEvent::Ignoring(other, true)) => self.0.retain(|from| from != other),
            Event::Game(GameEvent::Seated(seating)) if seating.seat.is_some() => self.0.clear(),
            _ => {}
        }
    }
}
