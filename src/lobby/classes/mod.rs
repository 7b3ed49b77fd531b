//! Classes: named lists of pupils, of which one is open at a time.
//!
//! A pupil is a registered player who needs no code, since the open class or the host says who they
//! are. What the host changes here holds at once, and the store keeps trying until it has it.
//!
//! | Part | Job |
//! |---|---|
//! | [`lessons`], [`news`] | Opening and closing a class, and telling everyone |
//! | [`enrolling`], [`matching`] | Putting pupils on its roll, and taking them off |
//! | [`claims`], [`answers`] | Someone's word that they are a player, and the host's on that |
//! | [`erasing`] | Deleting a class |
//! | [`reports`] | The roll, the list of classes and the season |

mod answers;
mod claims;
mod enrolling;
mod erasing;
#[cfg(test)]
pub mod faults;
mod lessons;
mod matching;
mod news;
mod reports;

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use tokio::time::Instant;

pub use claims::Claims;
pub use news::ClassNews;

use super::Lobby;
use super::reply::Reply;
use crate::message::{HostAction, LessonStatus};
use crate::model::{
    BrowserId, ClassId, ClassName, ConnId, ContestId, Lesson, ListedName, NameKey, PlayerId, Pupil,
};
use crate::store::{ClassChange, StoredClasses};
use crate::text::Refusal;

/// Every class, and the lesson.
pub struct Classes {
    all: BTreeMap<ClassId, Class>,
    pupils: HashMap<PlayerId, Pupil>,
    last_id: i64,
    open: Option<OpenLesson>,
}

struct Class {
    name: ClassName,
    /// With those who were taken off the roll.
    pupils: BTreeSet<PlayerId>,
    is_being_deleted: bool,
}

struct OpenLesson {
    lesson: Lesson,
    /// When a pupil was last here, and when the store was last told so.
    seen: Instant,
    saved: Instant,
    /// The pupils who have been claimed.
    attending: BTreeMap<PlayerId, Attendance>,
    /// Claims that the host has undone. The same device cannot make one of them again by itself.
    undone: BTreeSet<(PlayerId, Device)>,
}

/// How a pupil came to be claimed.
struct Attendance {
    /// `None` for a terminal from before a restart.
    device: Option<Device>,
    /// The pupil's rows up to this contest are from before the claim.
    last_contest: ContestId,
    /// Someone else has asked to be this pupil, and the host has not answered.
    is_asked_for: bool,
}

/// Each may claim one pupil in a lesson without the host.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Device {
    Browser(BrowserId),
    Connection(ConnId),
}

impl Class {
    fn new(name: ClassName) -> Self {
        Self { name, pupils: BTreeSet::new(), is_being_deleted: false }
    }
}

impl OpenLesson {
    fn new(lesson: Lesson) -> Self {
        let now = Instant::now();
        Self { lesson, seen: now, saved: now, attending: BTreeMap::new(), undone: BTreeSet::new() }
    }
}

impl Classes {
    pub fn new(stored: StoredClasses) -> Self {
        let all = BTreeMap::from_iter(
            stored.classes.into_iter().map(|(id, name)| (id, Class::new(name))),
        );
        let last_id = all.keys().last().map_or(0, |id| id.0);
        let mut open =
            stored.lesson.filter(|lesson| all.contains_key(&lesson.class)).map(OpenLesson::new);
        if let Some(open) = &mut open {
            for (pupil, claim) in stored.claims {
                let device = claim.browser.map(Device::Browser);
                let attendance =
                    Attendance { device, last_contest: claim.last_contest, is_asked_for: false };
                open.attending.insert(pupil, attendance);
            }
        }
        let mut classes = Self { all, pupils: HashMap::default(), last_id, open };
        for (id, pupil) in stored.pupils {
            classes.put_pupil(id, pupil);
        }
        classes
    }

    pub fn open_class(&self) -> Option<ClassId> {
        self.open.as_ref().map(|open| open.lesson.class)
    }

    pub fn open_name(&self) -> Option<&ClassName> {
        Some(&self.all[&self.open_class()?].name)
    }

    pub fn lesson_number(&self) -> Option<u32> {
        self.open.as_ref().map(|open| open.lesson.number)
    }

    /// Of any class.
    pub fn is_pupil(&self, id: PlayerId) -> bool {
        self.pupils.contains_key(&id)
    }

    /// Of the open class.
    pub fn is_on_roll(&self, id: PlayerId) -> bool {
        let is_listed =
            |pupil: &Pupil| pupil.number.is_some() && Some(pupil.class) == self.open_class();
        self.pupils.get(&id).is_some_and(is_listed)
    }

    pub fn status_of(&self, id: PlayerId) -> Option<LessonStatus> {
        let number = self.lesson_number()?;
        Some(LessonStatus {
            class: self.open_name()?.clone(),
            number,
            on_roll: self.is_on_roll(id),
        })
    }

    /// Whether a class is open that has anyone on its list.
    pub fn has_open_roll(&self) -> bool {
        let open = self.open_class().and_then(|id| self.all.get(&id));
        open.is_some_and(|class| !class.pupils.is_empty())
    }

    /// For a player whose record has been deleted.
    pub fn remove_pupil(&mut self, id: PlayerId) {
        let Some(pupil) = self.pupils.remove(&id) else { return };
        if let Some(class) = self.all.get_mut(&pupil.class) {
            class.pupils.remove(&id);
        }
        if let Some(open) = &mut self.open {
            open.attending.remove(&id);
        }
    }

    fn put_pupil(&mut self, id: PlayerId, pupil: Pupil) {
        if let Some(class) = self.all.get_mut(&pupil.class) {
            class.pupils.insert(id);
            self.pupils.insert(id, pupil);
        }
    }

    fn named(&self, name: &ClassName) -> Option<ClassId> {
        self.all.iter().find(|(_, class)| class.name.is_same(name)).map(|(&id, _)| id)
    }

    /// The oldest first, with those who were taken off the roll.
    fn pupils_of(&self, class: ClassId) -> impl Iterator<Item = (PlayerId, &Pupil)> {
        self.all[&class].pupils.iter().map(|id| (*id, &self.pupils[id]))
    }

    /// The pupils on the open class's roll, each with their number.
    fn roll(&self) -> impl Iterator<Item = (u32, PlayerId)> {
        let pupils = self.open_class().into_iter().flat_map(|class| self.pupils_of(class));
        pupils.filter_map(|(id, pupil)| Some((pupil.number?, id)))
    }

    fn count_on_roll(&self, class: ClassId) -> usize {
        self.pupils_of(class).filter(|(_, pupil)| pupil.number.is_some()).count()
    }

    fn attendance(&mut self, pupil: PlayerId) -> Option<&mut Attendance> {
        self.open.as_mut()?.attending.get_mut(&pupil)
    }

    pub fn is_claimed(&self, pupil: PlayerId) -> bool {
        self.open.as_ref().is_some_and(|open| open.attending.contains_key(&pupil))
    }

    /// Checks that nothing is kept of a pupil, a code or a claim that has ended.
    #[cfg(test)]
    pub fn audit(&self, roster: &super::Roster, accounts: &super::Accounts) {
        assert!(self.pupils.keys().all(|&id| accounts.is_registered(id)), "a pupil is left");
        let may_have_code = |&id: &PlayerId| self.is_claimed(id) || roster.get(id).is_some();
        assert!(roster.lesson_codes.values().all(may_have_code), "a code is left");
        let mut attending = self.open.iter().flat_map(|open| open.attending.keys());
        assert!(attending.all(|&id| self.is_on_roll(id)), "a claim is left");
    }
}

impl Lobby {
    /// The pupil of the open class who has that name as a player, or else on the list, or that number.
    fn find_on_roll(&self, name: &NameKey) -> Result<Option<PlayerId>, Refusal> {
        if let Some(pupil) = self.roster.owner(name).filter(|&id| self.classes.is_on_roll(id)) {
            return Ok(Some(pupil));
        }
        let listed = ListedName::new(name.spelling());
        let typed_number = crate::text::class_list::number(name.spelling());
        let is_meant = |&(number, id): &(u32, PlayerId)| {
            Some(number) == typed_number || self.classes.pupils[&id].listed.key() == listed.key()
        };
        let mut meant = self.classes.roll().filter(is_meant);
        match (meant.next(), meant.next()) {
            (first, None) => Ok(first.map(|(_, id)| id)),
            _ => Err(Refusal::WhichPupil),
        }
    }

    /// Whether only the host may be told of this player: a pupil, out of class and not here.
    pub(super) fn is_private(&self, id: PlayerId) -> bool {
        self.classes.is_pupil(id) && !self.classes.is_on_roll(id) && !self.roster.is_connected(id)
    }

    /// For a change that nobody waits for. The store tries again if it fails.
    fn save_classes(&self, change: ClassChange) {
        if let Ok(store) = self.accounts.store() {
            drop(store.change_classes([change]));
        }
    }

    /// Answers the host, who is told whether the changes could be saved.
    fn after_saving_classes(
        &self,
        changes: Vec<ClassChange>,
        answer: impl FnOnce(bool) -> HostAction + Send + 'static,
    ) -> Reply {
        let store = self.accounts.store().ok();
        Reply::after_saving(store, |store| store.change_classes(changes), answer)
    }
}
