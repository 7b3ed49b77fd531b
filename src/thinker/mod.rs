//! The coach: answers `hint` and `review` on a thread of its own, so that no move waits for it.

use tokio::sync::{mpsc, oneshot};

use crate::games::{Advice, View};
use crate::model::Seat;

/// Questions that may wait. Each connection has one at most.
const QUEUE: usize = 256;

#[derive(Clone, Copy, Debug)]
pub enum CoachTopic {
    Hint,
    Review,
}

pub struct Question {
    topic: CoachTopic,
    view: View,
    seat: Seat,
    reply: oneshot::Sender<Box<dyn Advice>>,
}

impl Question {
    pub fn answer(self) {
        let advice = match self.topic {
            _ if self.reply.is_closed() => None,
            CoachTopic::Hint => self.view.hint(self.seat),
            CoachTopic::Review => self.view.review(self.seat),
        };
        if let Some(advice) = advice {
            let _ = self.reply.send(advice);
        }
    }
}

pub struct Coach(mpsc::Sender<Question>);

impl Coach {
    /// A handle, and the questions that someone must answer.
    pub fn channel() -> (Self, mpsc::Receiver<Question>) {
        let (sender, questions) = mpsc::channel(QUEUE);
        (Self(sender), questions)
    }

    /// Starts the thread, which ends when the handle is dropped.
    pub fn start() -> std::io::Result<Self> {
        let (coach, mut questions) = Self::channel();
        std::thread::Builder::new().name("coach".into()).spawn(move || {
            while let Some(question) = questions.blocking_recv() {
                question.answer();
            }
        })?;
        Ok(coach)
    }

    /// Never waits. `None` if the queue is full.
    pub fn ask(
        &self,
        topic: CoachTopic,
        view: View,
        seat: Seat,
    ) -> Option<oneshot::Receiver<Box<dyn Advice>>> {
        let (reply, answer) = oneshot::channel();
        let question = Question { topic, view, seat, reply };
        self.0.try_send(question).ok().map(|()| answer)
    }
}
