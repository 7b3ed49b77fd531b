//! A stored game on the projectors, which the host goes through with the room a step at a time.

use futures::FutureExt;

use super::Lobby;
use super::reply::{Handled, Reply};
use crate::games::{StoredGame, View};
use crate::message::{HostAction, Slide};
use crate::model::GameId;
use crate::store::{StoreError, StoreReply};
use crate::text::Refusal;

pub struct ShownGame {
    stored: StoredGame,
    /// It is read again and again, since a name in it may yet be changed or erased.
    asked: Option<StoreReply<Option<StoredGame>>>,
    is_anonymous: bool,
    slides: Vec<View>,
    step: usize,
}

impl ShownGame {
    pub fn id(&self) -> GameId {
        self.stored.id
    }

    fn last_step(&self) -> usize {
        self.slides.len() - 1
    }

    pub fn slide(&self) -> Slide {
        Slide {
            game: self.stored.name,
            named: (!self.is_anonymous).then(|| (self.id(), self.stored.players.clone())),
            step: self.step,
            steps: self.last_step(),
            view: self.slides[self.step].clone(),
        }
    }
}

impl Lobby {
    pub(super) fn put_up_game(
        &mut self,
        found: Result<Option<StoredGame>, StoreError>,
        is_anonymous: bool,
    ) -> Handled {
        let stored = found?.ok_or(Refusal::NoSuchGame)?;
        let slides = stored.view.slides();
        self.projectors.game =
            Some(ShownGame { stored, asked: None, is_anonymous, slides, step: 0 });
        self.step_through_game(0)
    }

    /// It stops at either end. The projectors are told at once, since the room is looking at them.
    pub(super) fn step_through_game(&mut self, by: isize) -> Handled {
        let shown = self.projectors.game.as_mut().ok_or(Refusal::NoGameShown)?;
        let steps = shown.last_step();
        shown.step = shown.step.saturating_add_signed(by).min(steps);
        let action = HostAction::ShowsGame { id: shown.id().0, step: shown.step, steps };
        self.send_scoreboard();
        Ok(Reply::with(action))
    }

    pub(super) fn refresh_shown_game(&mut self) {
        let (Some(shown), Ok(store)) = (&mut self.projectors.game, self.accounts.store()) else {
            return;
        };
        if let Some(found) = shown.asked.as_mut().and_then(FutureExt::now_or_never) {
            shown.asked = None;
            match found {
                Ok(Some(stored)) => shown.stored = stored,
                // The store has dropped it.
                Ok(None) => {
                    self.projectors.game = None;
                    return;
                }
                Err(_) => {}
            }
        }
        let id = shown.id();
        shown.asked.get_or_insert_with(|| store.replay(id));
    }
}
