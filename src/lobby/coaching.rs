//! Hints and reviews: from the request, through the queue and the thinker, to the answer.

use futures::FutureExt;

use super::shares::{Asker, Question};
use super::{Completion, Handled, Lobby, Reply};
use crate::games::{Advice, View};
use crate::message::{Action, GameEvent};
use crate::text::Refusal;
use crate::thinker::{CoachTopic, ThinkerError};

impl Lobby {
    pub(super) fn ask_for_hint(&mut self, asker: Asker, view: View) -> Handled {
        let (_, seat) = self.roster[asker.player].seat().ok_or(Refusal::NotInGame)?;
        self.queue_question(Question { asker, topic: CoachTopic::Hint, view, seat })
    }

    pub(super) fn ask_for_review(&mut self, asker: Asker) -> Handled {
        let last = self.roster[asker.player].last.as_ref().ok_or(Refusal::NoLastGame)?;
        let view = last.ending.view.clone().ok_or(Refusal::NoLastGame)?;
        self.queue_question(Question { asker, topic: CoachTopic::Review, view, seat: last.seat })
    }

    fn queue_question(&mut self, question: Question) -> Handled {
        self.shares.coach.push(question);
        self.keep_coach_busy();
        Ok(Reply::Queued)
    }

    fn keep_coach_busy(&mut self) {
        if let Some(question) = self.shares.coach.next() {
            let Question { asker, topic, seat, .. } = question;
            let advice = self.thinker.advise(topic, question.view.clone(), seat);
            let job = advice.map(|advice| Completion::Advice(question, advice));
            self.answer(asker.conn, Ok(Reply::Later(job.boxed())));
        }
    }

    pub(super) fn give_advice(
        &mut self,
        question: Question,
        advice: Result<Box<dyn Advice>, ThinkerError>,
    ) -> Handled {
        self.shares.coach.answered();
        for conn in self.shares.coach.take_abandoned() {
            self.answer(conn, Err(Refusal::CoachBusy.into()));
        }
        self.keep_coach_busy();
        let Question { asker, topic, view, seat } = question;
        let advice = advice?;
        if topic == CoachTopic::Review {
            return Ok(Reply::with(GameEvent::Review(advice)));
        }
        // Only a hint that reaches its player costs anything.
        let player = self.roster.connected_as(asker.conn).map(|id| &self.roster[id]);
        let (room, _) = player.and_then(|player| player.seat()).ok_or(Refusal::NotInGame)?;
        // The game that it was for may have made way for a contest's.
        self.permit(asker.player, Action::Hint)?;
        Ok(Reply::with(GameEvent::Hint(advice, self.rooms.note_hint(room, view.has_moved(seat)))))
    }
}
