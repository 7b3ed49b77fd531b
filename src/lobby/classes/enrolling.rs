//! Putting pupils on the open class's roll, one by one or as a list, and taking them off.

use std::collections::HashMap;

use futures::FutureExt;
use tokio::sync::oneshot;

use super::matching::{Candidate, Namesake, match_with_pupils};
use crate::lobby::Lobby;
use crate::lobby::name_index::NameIndex;
use crate::lobby::reply::{Completion, Handled, Reply};
use crate::lobby::shares::Asker;
use crate::message::{Enrolment, HostAction, PastedList};
use crate::model::{ClassId, ListedPupil, MOST_PUPILS, Name, NameKey, PlayerId, Pupil};
use crate::store::ClassChange;
use crate::text::Refusal;

/// What one row becomes, and who it is.
type Plan = (Enrolment, Enrolled);

enum Enrolled {
    Already(PlayerId),
    /// With the key of the name that they will have.
    Newly(NameKey),
}

impl Lobby {
    pub(in crate::lobby) fn enrol(&mut self, host: &Asker, row: ListedPupil) -> Handled {
        self.require_no_secret(host, row.listed.as_str())?;
        let class = self.class_to_change()?;
        let plans = self.plan_enrolment(class, vec![row], Namesake::NewPupil)?;
        let Enrolment { name, number, .. } = plans[0].0.clone();
        let changes = self.carry_out_enrolment(class, &plans);
        Ok(self.after_saving_classes(changes, move |saved| HostAction::Enrolled {
            name,
            number,
            saved,
        }))
    }

    pub(in crate::lobby) fn enrol_list(
        &mut self,
        list: PastedList,
        responder: oneshot::Sender<Result<Vec<Enrolment>, Refusal>>,
    ) {
        let planned = match self.class_to_change() {
            Ok(class) if class == list.class => {
                self.plan_enrolment(class, list.rows, Namesake::SamePupil)
            }
            _ => Err(Refusal::NoClass),
        };
        let mut saving = None;
        if let (Ok(plans), true) = (&planned, list.is_final) {
            let changes = self.carry_out_enrolment(list.class, plans);
            saving =
                self.accounts.store().ok().map(|store| {
                    store.wait_for(store.change_classes(changes), Reply::STORE_PATIENCE)
                });
        }
        let answer = planned.map(|plans| plans.into_iter().map(|(row, _)| row).collect());
        tokio::spawn(async {
            // If it fails, the store keeps trying and the panel says so.
            if let Some(saving) = saving {
                let _ = saving.await;
            }
            let _ = responder.send(answer);
        });
    }

    fn class_to_change(&self) -> Result<ClassId, Refusal> {
        let open = self.classes.open_class();
        open.filter(|class| !self.classes.all[class].is_being_deleted).ok_or(Refusal::NoClass)
    }

    fn plan_enrolment(
        &self,
        class: ClassId,
        rows: Vec<ListedPupil>,
        namesake: Namesake,
    ) -> Result<Vec<Plan>, Refusal> {
        let pupils = self.classes.pupils_of(class).filter(|&(id, _)| !self.accounts.is_erasing(id));
        let named = pupils.filter_map(|(id, pupil)| {
            Some(Candidate { id, pupil, name: self.accounts.name_of(&self.roster, id)? })
        });
        let known = match_with_pupils(&rows, named.collect(), namesake);
        let numbers = self.classes.roll().map(|(number, _)| number);
        let mut highest =
            numbers.chain(rows.iter().filter_map(|row| row.number)).max().unwrap_or(0);
        let mut new_names = NewNames::default();
        let mut plans = Vec::new();
        for (row, known) in rows.into_iter().zip(known) {
            let old_number = known.and_then(|id| self.classes.pupils[&id].number);
            let number = row.number.or(old_number).unwrap_or_else(|| {
                highest += 1;
                highest
            });
            let old_name =
                known.and_then(|id| Some((self.accounts.name_of(&self.roster, id)?, id)));
            let (name, who) = match old_name {
                Some((name, id)) => (name.clone(), Enrolled::Already(id)),
                None => new_names.pick(&row, |name| self.is_free_for_pupil(name)),
            };
            plans.push((
                Enrolment { number, listed: row.listed, name, new: old_number.is_none() },
                who,
            ));
        }
        let added = plans.iter().filter(|(row, _)| row.new).count();
        if self.classes.count_on_roll(class) + added > MOST_PUPILS {
            return Err(Refusal::ClassFull);
        }
        if !self.accounts.has_room_for(added) {
            return Err(Refusal::StoreFull);
        }
        Ok(plans)
    }

    /// A guest gives way. They are most likely that very pupil, and can then pick the name from the list.
    fn is_free_for_pupil(&self, name: &NameKey) -> bool {
        let mut rivals = self.roster.names.rivals(name);
        rivals.all(|id| !self.accounts.is_registered(id) && !self.accounts.is_changing(id))
    }

    fn carry_out_enrolment(&mut self, class: ClassId, plans: &[Plan]) -> Vec<ClassChange> {
        let mut changes = Vec::new();
        for (Enrolment { number, listed, name, .. }, known) in plans {
            let (id, account) = match known {
                Enrolled::Already(id) => (*id, None),
                Enrolled::Newly(key) => {
                    // A guest's new name might be this very one.
                    while let Some(guest) = self.roster.names.rival(key, PlayerId(0)) {
                        self.take_name_from(guest);
                    }
                    let (id, account) =
                        self.accounts.add_pupil(&mut self.roster, name.clone(), key, &mut self.rng);
                    (id, Some(account))
                }
            };
            let pupil = Pupil { class, number: Some(*number), listed: listed.clone() };
            self.classes.put_pupil(id, pupil.clone());
            self.roster.mark(id);
            changes.push(ClassChange::Pupil(id, pupil, account));
        }
        changes
    }

    pub(in crate::lobby) fn unenrol(&mut self, name: &NameKey) -> Handled {
        self.class_to_change()?;
        let id = self.find_on_roll(name)?.ok_or(Refusal::NotOnRoll)?;
        self.accounts.require_settled(id)?;
        let name = self.accounts.name_of(&self.roster, id).ok_or(Refusal::NotOnRoll)?.clone();
        let pupil = Pupil { number: None, ..self.classes.pupils[&id].clone() };
        self.classes.remove_pupil(id);
        self.classes.put_pupil(id, pupil.clone());
        if let Some(code) = self.roster.end_lesson_code(id) {
            self.dismiss_if_here_by(id, code);
        }
        self.drop_claims_to(|_, player| player == id);
        self.roster.mark(id);

        let store = self.accounts.store()?;
        let saving = store.change_classes([ClassChange::Pupil(id, pupil, None)]);
        let saving = store.wait_for(saving, Reply::STORE_PATIENCE);
        let has_played = store.has_played(id);
        let job = async move {
            let saved = saving.await.is_ok();
            let is_blank = saved && has_played.await == Ok(false);
            Completion::Unenrolled {
                pupil: id,
                is_blank,
                answer: HostAction::Unenrolled { name, saved },
            }
        };
        Ok(Reply::Later(job.boxed()))
    }

    /// A pupil who has played keeps their record, in case they are enrolled again. One who has not was
    /// most likely a mistake, and is erased so that the name is free.
    pub(in crate::lobby) fn finish_unenrolling(
        &mut self,
        id: PlayerId,
        is_blank: bool,
        answer: HostAction,
    ) -> Handled {
        let is_off_roll = self.classes.pupils.get(&id).is_some_and(|pupil| pupil.number.is_none());
        if is_blank
            && is_off_roll
            && self.roster.get(id).is_none()
            && !self.accounts.is_changing(id)
        {
            return self.erase(id, Some(answer));
        }
        Ok(Reply::with(answer))
    }
}

/// The names that one list has been given so far.
#[derive(Default)]
struct NewNames {
    given: NameIndex,
    /// Or a list of one name 500 times would try 125,000 suffixes.
    last_suffix: HashMap<String, usize>,
}

impl NewNames {
    fn pick(&mut self, row: &ListedPupil, is_free: impl Fn(&NameKey) -> bool) -> (Name, Enrolled) {
        let suffix = self.last_suffix.entry(row.name.to_string()).or_insert(1);
        let mut name = row.name.clone();
        let mut key = row.key.clone();
        while !is_free(&key) || self.given.rivals(&key).next().is_some() {
            *suffix += 1;
            name = row.name.with_suffix(*suffix);
            key = name.key();
        }
        self.given.insert(&key, PlayerId(0));
        (name, Enrolled::Newly(key))
    }
}
