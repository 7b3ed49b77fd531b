//! Grading a derby's round while it is played, so that little is left to do when it ends.
//!
//! The thinker is given each game as its own player sees it, and so never a secret.

use std::collections::BTreeMap;

use futures::FutureExt;
use futures::future::{BoxFuture, OptionFuture};
use tokio::sync::oneshot;

use super::Contest;
use super::field::Entrant;
use super::schedule::Decisions;
use crate::formats::{EntrantNo, Reasoning};
use crate::games::{Grade, MOST_LOSS_FOR_NO_FIND, Viewer};
use crate::message::Grades;
use crate::model::Seat;

type Batch = Vec<(EntrantNo, Graded)>;

/// The grades of the open round's games, as far as they have been worked out.
#[derive(Default)]
pub struct Gradebook(BTreeMap<EntrantNo, Graded>);

#[derive(Clone, Copy)]
pub struct Graded {
    /// The length of the game's transcript at the time. It grows with every move.
    as_of: usize,
    /// `None` if the thinker failed. The round must end all the same.
    grade: Option<Grade>,
}

impl Gradebook {
    pub fn enter(&mut self, batch: Batch) {
        self.0.extend(batch);
    }

    pub fn grade_of(&self, entrant: EntrantNo) -> Option<Grade> {
        self.0.get(&entrant)?.grade
    }

    pub fn is_up_to_date(&self, entrant: EntrantNo, transcript: &str) -> bool {
        self.0.get(&entrant).is_some_and(|graded| graded.as_of == transcript.len())
    }

    /// For a game that is over, and up to date if it had any guess.
    pub fn final_grade(
        &self,
        entrant: EntrantNo,
        has_guessed: bool,
        is_found: bool,
    ) -> Option<Reasoning> {
        if !has_guessed {
            return Some(Reasoning::of_round(MOST_LOSS_FOR_NO_FIND, 0));
        }
        let grade = self.grade_of(entrant)?;
        let loss = if is_found { grade.loss } else { grade.loss_without_a_find() };
        Some(Reasoning::of_round(loss, grade.slips))
    }
}

/// The contest's dealings with the thinker. One batch of games is with it at a time.
#[derive(Default)]
pub struct Grading {
    batch: Option<BoxFuture<'static, Batch>>,
    /// Hosts who have asked for the grades, and so are owed every move that was made by then.
    pub askers: Vec<oneshot::Sender<Grades>>,
    /// Those of them for whom the batch is enough.
    askers_of_batch: Vec<oneshot::Sender<Grades>>,
}

impl Grading {
    /// Waits for the batch, if there is one. Cancel-safe.
    pub async fn next_batch(&mut self) -> Option<Batch> {
        let graded = OptionFuture::from(self.batch.as_mut()).await;
        self.batch = None;
        graded
    }
}

impl Contest {
    /// If the thinker is free, gives it the games whose grades are behind, and answers the askers
    /// who need wait for no more.
    pub(super) fn keep_grading(&mut self, decisions: &Decisions) {
        if decisions.has_ended_round {
            // Or its grades would land in the next round.
            self.grading.batch = None;
        }
        if self.grading.batch.is_some() {
            return;
        }
        let behind = self.schedule.as_ref().map_or(Vec::new(), |one| one.ungraded(&self.field));
        let mut answerable = std::mem::take(&mut self.grading.askers_of_batch);
        if behind.is_empty() {
            answerable.append(&mut self.grading.askers);
        } else {
            self.grading.askers_of_batch.append(&mut self.grading.askers);
            self.grading.batch = Some(self.grade(behind).boxed());
        }
        for asker in answerable {
            let entrants = self.field.iter().enumerate();
            let grade = |(no, one): (_, &Entrant)| one.player().zip(self.field.grades.grade_of(no));
            let _ = asker.send(entrants.filter_map(grade).collect());
        }
    }

    fn grade(&self, behind: Vec<(EntrantNo, String)>) -> impl Future<Output = Batch> + use<> {
        let as_seen = |(entrant, transcript): &(EntrantNo, String)| {
            let view = self.info.plan.ruleset.restore(transcript)?.view(Viewer::Player(Seat(0)));
            Some((view, self.field.grades.grade_of(*entrant).unwrap_or_default()))
        };
        let games: Option<Vec<_>> = behind.iter().map(as_seen).collect();
        let answer = self.services.thinker.clone().grade(games.unwrap_or_default());
        async move {
            let mut grades = answer.await.unwrap_or_default().into_iter();
            let graded = |(entrant, transcript): (EntrantNo, String)| {
                (entrant, Graded { as_of: transcript.len(), grade: grades.next() })
            };
            behind.into_iter().map(graded).collect()
        }
    }
}
