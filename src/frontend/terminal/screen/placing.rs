//! Where on the screen the words of each output go.

use super::messages::Lasts;
use crate::message::{
    AccountEvent, ChatEvent, ContestEvent, Event, GameEvent, HostEvent, MatchmakingEvent, Next,
    RematchState, RoomEvent, Urgency,
};
use crate::session::{CurrentGame, Output};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The screen shows it in another way.
    Nowhere,
    /// It must be read whole, so it covers the stage if need be.
    Answer,
    Messages(Lasts),
}

pub const NOTICE: Place = Place::Messages(Lasts::UntilNextLine);
const NEWS: Place = Place::Messages(Lasts::UntilNextGame);

pub fn place(output: Output, game: Option<&CurrentGame>) -> Place {
    match output {
        Output::Event(event) => place_event(event, game),
        Output::Warning(_) => NOTICE,
        Output::Board => match game.and_then(CurrentGame::view) {
            Some(view) if view.has_more_than_picture() => Place::Answer,
            _ => Place::Nowhere,
        },
        Output::Help { .. } | Output::Rules(_) => Place::Answer,
        _ => NEWS,
    }
}

/// Whether it warns that a turn or a round is about to end.
pub fn is_hurry(event: &Event) -> bool {
    match event {
        Event::Contest(ContestEvent::Progress(progress, Urgency::News)) => {
            matches!(progress.next, Next::Hurry(_))
        }
        _ => matches!(event, Event::Game(GameEvent::Room(_, RoomEvent::Hurry(_)))),
    }
}

fn place_event(event: &Event, game: Option<&CurrentGame>) -> Place {
    use AccountEvent::{ForgetWarning, Registered, Welcome};
    use GameEvent::{Hint, Review, Room};
    use MatchmakingEvent::{FriendLink, OtherWaits, Rematch, Waiting};
    match event {
        _ if is_hurry(event) => NOTICE,
        Event::Account(Welcome(_))
        | Event::Matchmaking(OtherWaits(..))
        | Event::Game(Room(_, RoomEvent::Moved(..)))
        | Event::Contest(ContestEvent::Progress(..)) => Place::Nowhere,
        Event::Refused(_) | Event::Game(Hint(..)) => NOTICE,
        Event::Report(_)
        | Event::Game(Review(..))
        | Event::Matchmaking(FriendLink(_))
        | Event::Account(Registered(..) | ForgetWarning)
        | Event::Host(
            HostEvent::Did(_) | HostEvent::ResetWarning(_) | HostEvent::DeleteWarning(..),
        )
        | Event::Host(HostEvent::Invited(_) | HostEvent::Pass(_) | HostEvent::ShutdownWarning) => {
            Place::Answer
        }
        // Nobody asked for it, so it must not cover a game.
        Event::Contest(ContestEvent::Final(..)) if game.is_none() => Place::Answer,
        Event::Matchmaking(Waiting(_) | Rematch(RematchState::Sent, _)) => {
            Place::Messages(Lasts::WhileWaiting)
        }
        Event::Chat(ChatEvent::Line(_)) => Place::Messages(Lasts::Always),
        _ => NEWS,
    }
}
