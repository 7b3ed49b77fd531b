//! Whose question the coach takes next. It is given one at a time, so that the order is decided
//! here, and a question can be withdrawn until its slot.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use super::Asker;
use crate::games::View;
use crate::message::ReviewOf;
use crate::model::{ConnId, Seat};
use crate::thinker::CoachTopic;

/// How long a question may wait once its client has stopped sending. That client has probably gone,
/// but a script that is still reading looks just the same.
const PATIENCE_AFTER_HANG_UP: Duration = Duration::from_secs(1);

/// A review that is waiting gets its slot when hints have had the coach for this long.
const HINTS_BETWEEN_REVIEWS: Duration = Duration::from_millis(500);

/// A hint or a review that has been asked for.
pub struct Question {
    pub asker: Asker,
    /// `None` for a hint.
    pub review_of: Option<ReviewOf>,
    pub view: View,
    pub seat: Seat,
}

impl Question {
    pub fn topic(&self) -> CoachTopic {
        if self.review_of.is_some() { CoachTopic::Review } else { CoachTopic::Hint }
    }
}

struct Waiting {
    question: Question,
    hung_up: Option<Instant>,
    /// When its address, and then its connection, last had a slot or else first appeared.
    address_served: u64,
    asker_served: Instant,
}

/// Each connection has one question here at most.
#[derive(Default)]
pub struct CoachQueue {
    waiting: Vec<Waiting>,
    /// When each connection last had a slot.
    served: HashMap<ConnId, Instant>,
    slots: u64,
    /// The coach's time that has gone on hints since the last review.
    spent_on_hints: Duration,
    /// What the coach is working on, and since when.
    busy: Option<(CoachTopic, Instant)>,
}

impl CoachQueue {
    pub fn push(&mut self, question: Question) {
        let Asker { conn, address, opened, .. } = question.asker;
        let neighbour = self.waiting.iter().find(|other| other.question.asker.address == address);
        self.waiting.push(Waiting {
            question,
            hung_up: None,
            address_served: neighbour.map_or(self.slots, |other| other.address_served),
            asker_served: self.served.get(&conn).copied().unwrap_or(opened),
        });
    }

    /// The next question, if the coach is free. Call [`Self::answered`] when it is again.
    ///
    /// Hints come first, so that no game waits behind a crowd of reviews. Addresses take
    /// slots, and at one address whoever has gone longest without an answer is first. So a new
    /// connection starts at the back.
    pub fn next(&mut self) -> Option<Question> {
        if self.busy.is_some() {
            return None;
        }
        let hints_first = self.spent_on_hints < HINTS_BETWEEN_REVIEWS;
        let order = |one: &Waiting| {
            let must_wait = (one.question.topic() == CoachTopic::Hint) != hints_first;
            (one.hung_up.is_some(), must_wait, one.address_served, one.asker_served)
        };
        let (index, _) = self.waiting.iter().enumerate().min_by_key(|(_, one)| order(one))?;
        let question = self.waiting.remove(index).question;
        let Asker { conn, address, .. } = question.asker;
        self.slots += 1;
        self.busy = Some((question.topic(), Instant::now()));
        self.served.insert(conn, Instant::now());
        // After any address that starts waiting during this slot.
        for one in self.waiting.iter_mut().filter(|one| one.question.asker.address == address) {
            one.address_served = self.slots + 1;
        }
        Some(question)
    }

    pub fn answered(&mut self) {
        self.spent_on_hints = match self.busy.take() {
            Some((CoachTopic::Hint, since)) => self.spent_on_hints + since.elapsed(),
            _ => Duration::ZERO,
        };
    }

    pub fn hung_up(&mut self, conn: ConnId) {
        if let Some(one) = self.waiting.iter_mut().find(|one| one.question.asker.conn == conn) {
            one.hung_up = Some(Instant::now());
        }
    }

    /// Takes out the questions that nobody seems to be waiting for. The caller must refuse them.
    pub fn take_abandoned(&mut self) -> Vec<ConnId> {
        let is_old = |one: &mut Waiting| {
            one.hung_up.is_some_and(|at| at.elapsed() >= PATIENCE_AFTER_HANG_UP)
        };
        self.waiting.extract_if(.., is_old).map(|one| one.question.asker.conn).collect()
    }

    pub fn connection_closed(&mut self, conn: ConnId) {
        self.waiting.retain(|one| one.question.asker.conn != conn);
        self.served.remove(&conn);
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.served.is_empty() && self.busy.is_none()
    }
}
