//! Deleting a class. Like any erasure, it changes nothing here until the store has done it.

use futures::FutureExt;

use crate::lobby::Lobby;
use crate::lobby::reply::{Completion, Failure, Handled, Reply};
use crate::lobby::services::AccountChange;
use crate::message::{Event, HostAction, HostEvent};
use crate::model::{ClassId, ClassName};
use crate::store::{ClassChange, StoreError};
use crate::text::Refusal;

impl Lobby {
    pub(in crate::lobby) fn delete_class(&mut self, name: &ClassName, confirmed: bool) -> Handled {
        self.accounts.store()?;
        let found = self.classes.named(name).filter(|id| !self.classes.all[id].is_being_deleted);
        let id = found.ok_or(Refusal::NoSuchClass)?;
        if self.classes.open_class() == Some(id) {
            self.require_lesson_may_end()?;
        }
        let class = &self.classes.all[&id];
        if !confirmed {
            let warning =
                HostEvent::DeleteWarning(class.name.clone(), self.classes.count_on_roll(id));
            return Ok(Reply::Now(vec![warning.into(), Event::Confirm]));
        }
        let pupils = class.pupils.clone();
        for &pupil in &pupils {
            self.accounts.require_settled(pupil)?;
        }
        for pupil in pupils {
            self.accounts.note_erasing(pupil);
            if self.roster.get(pupil).is_some() {
                // Or its end would store the name again.
                self.void_friendly_game(pupil);
                self.stop_waiting_and_watching(pupil);
            }
        }
        self.classes.all.entry(id).and_modify(|class| class.is_being_deleted = true);
        let job = self.accounts.store()?.change_classes([ClassChange::Delete(id)]);
        Ok(Reply::Later(job.map(move |done| Completion::ClassErased(id, done.map(drop))).boxed()))
    }

    pub(in crate::lobby) fn finish_deleting_class(
        &mut self,
        id: ClassId,
        result: Result<(), StoreError>,
    ) -> Handled {
        let class = self.classes.all.get_mut(&id).ok_or(Refusal::NoSuchClass)?;
        class.is_being_deleted = false;
        let name = class.name.clone();
        for pupil in class.pupils.clone() {
            // The host is answered once, below.
            let _ = self.finish_account_change(pupil, AccountChange::Erase(None), result.clone());
        }
        result.map_err(Failure::NotSaved)?;
        if self.classes.open_class() == Some(id) {
            self.end_lesson();
        }
        self.classes.all.remove(&id);
        Ok(Reply::with(HostAction::DeletedClass { name }))
    }
}
