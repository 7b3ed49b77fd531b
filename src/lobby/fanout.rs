//! Carrying `say` around the lobby, a few listeners at a time.
//!
//! Each listener costs a write. Telling thousands at once would put them all ahead of every move
//! in every game, so the fan-out walks the roster in steps, and other tasks run in between.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Answer, Handled, Lobby};
use crate::message::ChatLine;
use crate::model::{ConnId, PlayerId};

/// Listeners told in one step. The simulation's crowd is small, and must take several too.
const STEP: usize = if cfg!(test) { 4 } else { 32 };

/// Lines carried on one round. They must fit in a mailbox.
const ROUND: usize = 32;

struct Line {
    speaker: PlayerId,
    conn: Option<ConnId>,
    chat: Arc<ChatLine>,
}

/// A speaker is answered when the round ends, so each connection has one line here at most.
#[derive(Default)]
pub struct ChatFanout {
    lines: VecDeque<Line>,
    /// The round under way: how many of the lines it carries, and who was told last.
    round: Option<(usize, PlayerId)>,
}

impl ChatFanout {
    pub fn is_busy(&self) -> bool {
        !self.lines.is_empty()
    }
}

impl Lobby {
    pub(super) fn say_in_lobby(&mut self, speaker: PlayerId, chat: Arc<ChatLine>) -> Handled {
        let conn = self.roster[speaker].mailbox.as_ref().map(|mailbox| mailbox.conn);
        self.fanout.lines.push_back(Line { speaker, conn, chat });
        if self.fanout.lines.len() == 1 {
            self.cry();
        }
        Ok(Answer::Later)
    }

    pub(super) fn cry(&mut self) {
        let new_round = (self.fanout.lines.len().min(ROUND), PlayerId(0));
        let (carried, last) = self.fanout.round.take().unwrap_or(new_round);
        let listeners = self.roster.after(last).filter(|(_, player)| player.room().is_none());
        for (told, (listener, _)) in (1..).zip(listeners) {
            for line in self.fanout.lines.range(..carried) {
                self.deliver(line.speaker, listener, &line.chat);
            }
            if told == STEP {
                self.fanout.round = Some((carried, listener));
                return;
            }
        }
        let speakers =
            Vec::from_iter(self.fanout.lines.drain(..carried).flat_map(|line| line.conn));
        for conn in speakers {
            self.conclude(conn, Ok(Answer::Given));
        }
    }
}
