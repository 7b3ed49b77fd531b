//! Hints and reviews: from the request, through the queue and the thinker, to the answer.

use futures::FutureExt;

use super::shares::{Asker, Question};
use super::{Completion, Handled, Lobby, Reply};
use crate::games::{Advice, Saved, StoredGame, View};
use crate::message::{Action, GameEvent, ReviewOf};
use crate::model::{GameId, Participant, Seat};
use crate::text::Refusal;
use crate::thinker::ThinkerError;

impl Lobby {
    pub(super) fn ask_for_hint(&mut self, asker: Asker, view: View) -> Handled {
        let (_, seat) = self.roster[asker.player].seat().ok_or(Refusal::NotInGame)?;
        self.queue_question(Question { asker, review_of: None, view, seat })
    }

    pub(super) fn ask_for_review(&mut self, asker: Asker) -> Handled {
        let Some(last) = &self.roster[asker.player].last else {
            return self.review_round_game(asker);
        };
        let view = last.ending.view.clone().ok_or(Refusal::NoLastGame)?;
        let id = if let Saved::As(receipt) = &last.ending.saved { Some(receipt.id) } else { None };
        let review_of = Some(ReviewOf { game: last.ending.lineup.spec.name(), id });
        self.queue_question(Question { asker, review_of, view, seat: last.seat })
    }

    pub(super) fn review_round_game(&mut self, asker: Asker) -> Handled {
        self.require_free(asker.player)?;
        let (game, view) = self.contests.game_to_review(asker.player)?;
        let review_of = Some(ReviewOf { game, id: None });
        self.queue_question(Question { asker, review_of, view, seat: Seat(0) })
    }

    pub(super) fn look_for_game_to_review(&self, asker: &Asker, game: GameId) -> Handled {
        self.require_free(asker.player)?;
        let job = self.accounts.store()?.game_of(asker.player, game);
        Ok(Reply::Later(job.map(Completion::StoredForReview).boxed()))
    }

    /// The second half of that. The host may review anyone's game, as its first player.
    pub(super) fn review_stored(
        &mut self,
        asker: Asker,
        found: Option<(Option<Seat>, StoredGame)>,
    ) -> Handled {
        let (own_seat, StoredGame { id, name, players, view, .. }) =
            found.ok_or(Refusal::NoSuchGame)?;
        let mut people =
            Seat::all(players.len()).filter(|seat| players[seat.index()] != Participant::Computer);
        let for_host = people.next().filter(|_| self.is_host(asker.player));
        let seat = own_seat.or(for_host).ok_or(Refusal::NotYourGame)?;
        let review_of = Some(ReviewOf { game: name, id: Some(id) });
        self.queue_question(Question { asker, review_of, view, seat })
    }

    fn queue_question(&mut self, question: Question) -> Handled {
        self.shares.coach.push(question);
        self.keep_coach_busy();
        Ok(Reply::Queued)
    }

    fn keep_coach_busy(&mut self) {
        if let Some(question) = self.shares.coach.next() {
            let Question { asker, seat, .. } = question;
            let advice = self.thinker.advise(question.topic(), question.view.clone(), seat);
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
        let Question { asker, review_of, view, seat } = question;
        let advice = advice?;
        if let Some(game) = review_of {
            return Ok(Reply::with(GameEvent::Review(advice, game)));
        }
        // Only a hint that reaches its player costs anything.
        let player = self.roster.connected_as(asker.conn).map(|id| &self.roster[id]);
        let (room, _) = player.and_then(|player| player.seat()).ok_or(Refusal::NotInGame)?;
        // The game that it was for may have made way for a contest's.
        self.permit(asker.player, Action::Hint)?;
        Ok(Reply::with(GameEvent::Hint(advice, self.rooms.note_hint(room, view.has_moved(seat)))))
    }
}
