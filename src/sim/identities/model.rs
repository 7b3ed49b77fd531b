//! Who may be whom, by the rules of docs/classes.md. It knows only what connections were told.

use std::collections::{BTreeMap, BTreeSet};

/// A pupil goes by name, since the host enrols them before any event has their number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Pupil(String),
    Other(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Browser(u32),
    Terminal(u32),
}

pub struct Pupil {
    pub class: String,
    pub is_on_roll: bool,
}

#[derive(Debug)]
pub struct KnownCode {
    pub owner: Who,
    pub is_for_lesson: bool,
    /// It must work. A guest's need not, since they may have been let go.
    pub is_promised: bool,
    /// Why it must never work again.
    pub ended_by: Option<&'static str>,
}

pub struct Lesson {
    pub class: String,
    pub number: u64,
    pub has_had_contest: bool,
    /// The claims that stand. One that the host has undone leaves its device free for another pupil.
    pub claims: BTreeMap<Who, Device>,
    pub undone: BTreeSet<(Who, Device)>,
}

#[derive(Default)]
pub struct Model {
    pub pupils: BTreeMap<String, Pupil>,
    pub lesson: Option<Lesson>,
    pub is_contest_running: bool,
    /// Those who have entered the latest contest. They outlast a restart that cuts it off.
    pub entrants: BTreeSet<Who>,
    pub codes: BTreeMap<String, KnownCode>,
    /// Who was last seen with each name that is no pupil's.
    pub others: BTreeMap<String, i64>,
    pub registered: BTreeSet<Who>,
    /// The numbers that anyone has had since the server started.
    pub numbers: BTreeSet<i64>,
    /// Those who dropped while a game or a contest held them, and so may still be listed as away.
    pub held: BTreeSet<Who>,
    /// The names of the pupils of deleted classes.
    pub erased: Vec<String>,
}

impl Model {
    pub fn who_is(&self, name: &str) -> Option<Who> {
        if self.pupils.contains_key(name) {
            return Some(Who::Pupil(name.into()));
        }
        self.others.get(name).map(|&number| Who::Other(number))
    }

    pub fn is_open(&self, class: &str) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.class == class)
    }

    pub fn is_on_open_roll(&self, who: &Who) -> bool {
        let Who::Pupil(name) = who else { return false };
        self.pupils.get(name).is_some_and(|pupil| pupil.is_on_roll && self.is_open(&pupil.class))
    }

    /// The reason why the open class does not let that device be that player, if there is one.
    pub fn bar_to_claim(&self, who: &Who, device: Device) -> Option<&'static str> {
        let Some(lesson) = &self.lesson else { return Some("no class is open") };
        if !self.is_on_open_roll(who) {
            Some("they are not on the roll")
        } else if lesson.claims.contains_key(who) {
            Some("the pupil has been claimed")
        } else if lesson.claims.values().any(|&other| other == device) {
            Some("the device has claimed a pupil")
        } else if lesson.undone.contains(&(who.clone(), device)) {
            Some("the host has undone that claim")
        } else if lesson.has_had_contest {
            Some("a contest has started")
        } else {
            None
        }
    }

    pub fn note_claim(&mut self, who: &Who, device: Device) {
        if self.is_on_open_roll(who) {
            self.lesson.as_mut().unwrap().claims.insert(who.clone(), device);
        }
    }

    /// A code that is known already stays as it is, even if it has ended.
    pub fn note_code(&mut self, code: &str, owner: &Who, is_for_lesson: bool) {
        let is_promised = self.is_on_open_roll(owner) || self.registered.contains(owner);
        let known = KnownCode { owner: owner.clone(), is_for_lesson, is_promised, ended_by: None };
        self.codes.entry(code.into()).or_insert(known);
    }

    pub fn end_codes(&mut self, why: &'static str, is_meant: impl Fn(&KnownCode) -> bool) {
        for code in self.codes.values_mut().filter(|code| is_meant(code)) {
            code.ended_by.get_or_insert(why);
            code.is_promised = false;
        }
    }

    /// `open` is the class and the lesson's number, as the host's status has them.
    pub fn note_lesson(&mut self, open: Option<(&str, u64)>) {
        if open.map(|(_, number)| number) == self.lesson.as_ref().map(|lesson| lesson.number) {
            return;
        }
        self.end_codes("the end of its lesson", |code| code.is_for_lesson);
        self.lesson = open.map(|(class, number)| Lesson {
            class: class.into(),
            number,
            has_had_contest: self.is_contest_running,
            claims: BTreeMap::new(),
            undone: BTreeSet::new(),
        });
    }

    pub fn note_contest(&mut self, is_running: bool) {
        self.is_contest_running = is_running;
        if let Some(lesson) = &mut self.lesson {
            lesson.has_had_contest |= is_running;
        }
    }

    pub fn undo_claim(&mut self, who: &Who) {
        let lesson = self.lesson.as_mut().expect("a claim was undone outside a lesson");
        let device = lesson.claims.remove(who).expect("a claim that nobody made was undone");
        lesson.undone.insert((who.clone(), device));
        self.put_out("`deny`", who);
    }

    /// A pupil's lasting code ends only if it was the last that they came by, which no event tells.
    pub fn put_out(&mut self, why: &'static str, who: &Who) {
        let is_pupil = matches!(who, Who::Pupil(_));
        self.end_codes(why, |code| code.owner == *who && (code.is_for_lesson || !is_pupil));
        for code in self.codes.values_mut().filter(|code| code.owner == *who) {
            code.is_promised = false;
        }
    }

    pub fn unenrol(&mut self, name: &str) {
        let who = Who::Pupil(name.into());
        self.pupils.get_mut(name).unwrap().is_on_roll = false;
        let lesson = self.lesson.as_mut().unwrap();
        lesson.claims.remove(&who);
        // A pupil who has not played is erased, and comes back as someone new.
        lesson.undone.retain(|(pupil, _)| *pupil != who);
        for code in self.codes.values_mut().filter(|code| code.owner == who) {
            code.is_promised = false;
        }
        self.end_codes("`unenrol`", |code| code.owner == who && code.is_for_lesson);
    }

    pub fn delete_class(&mut self, class: &str) {
        let gone = Vec::from_iter(self.pupils.extract_if(.., |_, pupil| pupil.class == class));
        for (name, pupil) in gone {
            self.end_codes("`class delete`", |code| code.owner == Who::Pupil(name.clone()));
            // One who was unenrolled may have left the class, and then a guest's games keep the name.
            let was_a_guests = self.others.keys().any(|other| other.eq_ignore_ascii_case(&name));
            if pupil.is_on_roll || !was_a_guests {
                self.erased.push(name);
            }
        }
    }

    /// A new server knows no guest but those of a contest that was cut off, and may give the others'
    /// numbers again. Nor is it told of the claims that were undone.
    pub fn restart(&mut self, was_cut_off: bool) {
        if !was_cut_off {
            self.entrants.clear();
        }
        let kept = &self.registered | &self.entrants;
        let is_gone = |who: &Who| matches!(who, Who::Other(_)) && !kept.contains(who);
        self.end_codes("a restart", |code| is_gone(&code.owner));
        self.numbers.clear();
        self.held = self.entrants.clone();
        self.is_contest_running = false;
        if let Some(lesson) = &mut self.lesson {
            lesson.undone.clear();
        }
    }
}
