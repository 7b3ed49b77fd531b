//! Delivering `say` to everyone in the lobby, a few listeners at a time.
//!
//! Each listener costs a write. Telling thousands at once would put them all ahead of every move
//! in every game, so this walks the roster in steps, and other tasks run in between.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::lobby::roster::Roster;
use crate::message::{ChatEvent, ChatLine, Event};
use crate::model::{ConnId, PlayerId};

/// Listeners told in one step. The simulation's crowd is small, and must take several too.
const STEP: usize = if cfg!(test) { 4 } else { 32 };

/// Lines delivered in one walk of the roster. They must fit in a mailbox.
const LINES_PER_WALK: usize = 32;

struct Queued {
    conn: ConnId,
    speaker: PlayerId,
    line: Arc<ChatLine>,
    /// The speaker was in a game, where the walk would pass them by, and has had it already.
    is_echoed: bool,
}

/// A speaker gets `Done` when the walk ends, so each connection has one line here at most.
#[derive(Default)]
pub struct ChatFanout {
    queue: VecDeque<Queued>,
    /// The walk under way: how many of the lines it delivers, and who was told last.
    walk: Option<(usize, PlayerId)>,
}

impl ChatFanout {
    /// Whether [`Self::deliver_some`] has work to do.
    pub fn is_delivering(&self) -> bool {
        !self.queue.is_empty()
    }

    /// In a small lobby the first step is the whole walk, so it is taken at once.
    pub fn add(&mut self, roster: &Roster, conn: ConnId, speaker: PlayerId, line: Arc<ChatLine>) {
        let is_echoed = roster[speaker].room().is_some();
        if is_echoed {
            roster.send(speaker, ChatEvent::Line(line.clone()));
        }
        self.queue.push_back(Queued { conn, speaker, line, is_echoed });
        if self.queue.len() == 1 {
            self.deliver_some(roster);
        }
    }

    pub fn deliver_some(&mut self, roster: &Roster) {
        let new_walk = (self.queue.len().min(LINES_PER_WALK), PlayerId(0));
        let (count, last) = self.walk.take().unwrap_or(new_walk);
        let listeners = roster
            .after(last)
            .filter(|&(id, player)| player.room().is_none() && !roster.is_projector(id));
        for (told, (listener, _)) in (1..).zip(listeners) {
            for Queued { speaker, line, is_echoed, .. } in self.queue.range(..count) {
                if !(*is_echoed && *speaker == listener) {
                    roster.send_unless_ignored(*speaker, listener, ChatEvent::Line(line.clone()));
                }
            }
            if told == STEP {
                self.walk = Some((count, listener));
                return;
            }
        }
        let speakers = self.queue.drain(..count).filter_map(|said| roster.mailbox_of(said.conn));
        for mailbox in speakers {
            mailbox.send(Event::Done);
        }
    }
}
