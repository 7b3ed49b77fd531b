//! The store's side of classes: each change to them, and what it does.

use rusqlite::Result;

use super::Account;
use super::sql;
use super::writer::Writer;
use crate::model::{BrowserId, ClassId, ClassName, CodeHash, ContestId, Lesson, PlayerId, Pupil};

pub enum ClassChange {
    Add(ClassId, ClassName),
    /// A new pupil comes with their account.
    Pupil(PlayerId, Pupil, Option<Account>),
    /// Ends any lesson, with its claims and codes, and perhaps begins another.
    Lesson(Option<Lesson>),
    /// The same lesson, with a later time or a contest.
    LessonGoesOn(Lesson),
    Contest(ContestId, ClassId),
    Claim(PlayerId, StoredClaim),
    /// Undoes the pupil's claim, and takes off their record all that was played under it.
    Strike(PlayerId),
    /// Erases the class and its pupils.
    Delete(ClassId),
}

/// That someone has become a pupil, in this lesson.
#[derive(Clone, Copy)]
pub struct StoredClaim {
    /// `None` once it has ended early.
    pub code: Option<CodeHash>,
    pub browser: Option<BrowserId>,
    /// The pupil's rows up to this contest are from before the claim.
    pub last_contest: ContestId,
}

/// What is read of classes at start-up.
#[derive(Default)]
pub struct StoredClasses {
    pub classes: Vec<(ClassId, ClassName)>,
    pub pupils: Vec<(PlayerId, Pupil)>,
    pub lesson: Option<Lesson>,
    pub claims: Vec<(PlayerId, StoredClaim)>,
}

impl Writer<'_> {
    pub(super) fn change_class(&mut self, change: &ClassChange) -> Result<()> {
        let db = self.db;
        match change {
            ClassChange::Add(class, name) => sql::add_class(db, *class, name),
            ClassChange::Pupil(player, pupil, account) => {
                if let Some(account) = account {
                    self.put_account(*player, account)?;
                }
                self.cache.set_class(*player, pupil.class);
                sql::put_pupil(db, *player, pupil)
            }
            ClassChange::Lesson(lesson) => sql::replace_lesson(db, lesson.as_ref()),
            ClassChange::LessonGoesOn(lesson) => sql::update_lesson(db, lesson),
            ClassChange::Contest(contest, class) => sql::add_class_contest(db, *contest, *class),
            ClassChange::Claim(player, claim) => sql::put_claim(db, *player, claim),
            ClassChange::Strike(player) => self.strike(*player),
            ClassChange::Delete(class) => {
                for player in sql::drop_class(db, *class)? {
                    self.erase(player)?;
                }
                self.scrubber.class_erased(db)
            }
        }
    }

    fn strike(&mut self, player: PlayerId) -> Result<()> {
        let before = sql::records_before_claim(self.db, player)?;
        let Some(games) = sql::strike_claim(self.db, player)? else { return Ok(()) };
        for (name, record) in before.iter() {
            self.cache.set_record(player, name, record);
        }
        self.write_whole_record(player)?;
        self.pruner.games_moved(self.db, &games, player, None, self.cache)?;
        self.pruner.take_games_back(self.db, player, self.cache)
    }
}
