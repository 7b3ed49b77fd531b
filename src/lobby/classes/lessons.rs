//! Opening and closing a class. A lesson is one time that it is open.

use std::time::Duration;

use rand::RngExt;
use tokio::time::Instant;
use tracing::info;

use super::{Class, OpenLesson};
use crate::lobby::Lobby;
use crate::lobby::reply::{Failure, Handled};
use crate::lobby::status::require;
use crate::message::{HostAction, SignOut, Withdrawal};
use crate::model::{ClassId, ClassName, CodeHash, ContestId, Lesson, PlayerId, unix_time};
use crate::store::ClassChange;
use crate::text::Refusal;

const MOST_CLASSES: usize = 200;
/// A class that none of its pupils has come to for this long was left open by mistake.
const CLOSES_AFTER: Duration = Duration::from_hours(2);
/// How often the store is told that pupils are here, so that a restart knows how long ago that was.
const SAVE_INTERVAL: Duration = Duration::from_mins(1);

impl Lobby {
    /// Opening the class that is open changes nothing.
    pub(in crate::lobby) fn open_class(&mut self, name: ClassName) -> Handled {
        self.accounts.store()?;
        let known = self.classes.named(&name);
        let mut changes = Vec::new();
        if known.is_none() || known != self.classes.open_class() {
            self.require_lesson_may_end()?;
            let class = match known {
                Some(class) => class,
                None => {
                    let class = self.add_class(name.clone())?;
                    changes.push(ClassChange::Add(class, name));
                    class
                }
            };
            require(!self.classes.all[&class].is_being_deleted, Refusal::NoSuchClass)?;
            changes.push(ClassChange::Lesson(Some(self.begin_lesson(class))));
        }
        let name = self.classes.open_name().ok_or(Refusal::NoClass)?.clone();
        let pupils = self.classes.roll().count();
        Ok(self.after_saving_classes(changes, move |saved| HostAction::OpenedClass {
            name,
            pupils,
            saved,
        }))
    }

    fn add_class(&mut self, name: ClassName) -> Result<ClassId, Failure> {
        require(self.classes.all.len() < MOST_CLASSES, Refusal::ManyClasses)?;
        self.classes.last_id += 1;
        let id = ClassId(self.classes.last_id);
        self.classes.all.insert(id, Class::new(name));
        Ok(id)
    }

    fn begin_lesson(&mut self, class: ClassId) -> Lesson {
        self.end_lesson();
        // A class that is coming in needs to see how to join, and not the last one's podium.
        self.contests.stop_showing_previous();
        self.projectors.take_down_stored();
        let number = self.rng.random();
        let lesson = Lesson {
            class,
            number,
            last_seen: unix_time(),
            has_had_contest: self.contests.is_running(),
        };
        self.classes.open = Some(OpenLesson::new(lesson));
        info!(class = class.0, "class opened");
        self.spread_class_news();
        lesson
    }

    pub(in crate::lobby) fn close_class(&mut self) -> Handled {
        let name = self.classes.open_name().ok_or(Refusal::NoClass)?.clone();
        self.require_lesson_may_end()?;
        self.end_lesson();
        let changes = vec![ClassChange::Lesson(None)];
        Ok(self.after_saving_classes(changes, |saved| HostAction::ClosedClass { name, saved }))
    }

    /// Pupils who lost their codes in the middle of a contest could not come back to it.
    pub(super) fn require_lesson_may_end(&self) -> Result<(), Failure> {
        require(self.classes.open.is_none() || !self.contests.is_running(), Refusal::ClassInContest)
    }

    /// This also ends the visits of pupils who were admitted out of class. The caller must tell the store.
    pub(super) fn end_lesson(&mut self) {
        for (code, pupil) in std::mem::take(&mut self.roster.lesson_codes) {
            self.dismiss_if_here_by(pupil, code);
        }
        let Some(open) = self.classes.open.take() else { return };
        info!(class = open.lesson.class.0, "class closed");
        self.drop_claims_to(|lobby, player| lobby.classes.is_pupil(player));
        self.spread_class_news();
    }

    /// For a code that has ended. A pupil who came by one that lasts may stay.
    pub(super) fn dismiss_if_here_by(&mut self, pupil: PlayerId, code: CodeHash) {
        if self.roster.get(pupil).is_some_and(|player| player.code.hash() == code) {
            self.roster[pupil].is_dismissed = true;
        }
    }

    /// Lets a dismissed pupil finish their game, unless they have dropped and so never can.
    pub(in crate::lobby) fn see_dismissed_out(&mut self, id: PlayerId) {
        if !self.roster[id].is_dismissed {
            return;
        }
        if self.require_free(id).is_ok() {
            self.roster[id].is_dismissed = false;
            self.withdraw(id, Withdrawal::ByHost);
            self.sign_out(id, SignOut::LessonOver);
            self.stop_keeping(id);
        } else if self.roster[id].mailbox.is_none() {
            self.void_friendly_game(id);
        }
    }

    /// For a contest that has just started.
    pub(in crate::lobby) fn hold_contest_in_lesson(&mut self, contest: ContestId) {
        let Some(class) = self.classes.open_class() else { return };
        self.note_contest_in_lesson();
        self.save_classes(ClassChange::Contest(contest, class));
    }

    /// From now on a claim goes to the host.
    pub(in crate::lobby) fn note_contest_in_lesson(&mut self) {
        let Some(open) = &mut self.classes.open else { return };
        open.lesson.has_had_contest = true;
        let lesson = open.lesson;
        self.save_classes(ClassChange::LessonGoesOn(lesson));
    }

    /// Closes a class that was left open, and otherwise notes whether any of its pupils is here.
    pub(in crate::lobby) fn watch_lesson(&mut self) {
        let is_attended = self.classes.roll().any(|(_, id)| self.roster.is_connected(id));
        let Some(open) = &mut self.classes.open else { return };
        // Only the calendar counts the time that the server was off, or its computer asleep. Pupils
        // still seem connected just after a sleep, so this comes first.
        let by_calendar = Duration::from_secs((unix_time() - open.lesson.last_seen).max(0) as u64);
        if by_calendar.max(open.seen.elapsed()) >= CLOSES_AFTER && !self.contests.is_running() {
            self.end_lesson();
            return self.save_classes(ClassChange::Lesson(None));
        }
        if is_attended {
            open.seen = Instant::now();
            open.lesson.last_seen = unix_time();
        }
        if open.seen >= open.saved + SAVE_INTERVAL {
            open.saved = open.seen;
            let lesson = open.lesson;
            self.save_classes(ClassChange::LessonGoesOn(lesson));
        }
    }
}
