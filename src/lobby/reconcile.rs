//! Bringing everything into line, once after each thing that the lobby deals with.
//!
//! A handler changes only what its request is about, and the roster marks whom that touched. All
//! that follows for those players is done here, so no handler can forget any of it.

use std::sync::Arc;

use super::Lobby;
use crate::formats::ContestState;
use crate::message::Event;
use crate::model::PlayerId;

/// Server-wide state. When any of it changes, every player's status is worked out again.
#[derive(Default, PartialEq)]
pub struct Switches {
    is_paused: bool,
    is_chat_on: bool,
    are_names_on: bool,
    /// Unless there is none, or it is being stopped.
    contest: Option<ContestState>,
}

impl Lobby {
    pub(super) fn reconcile(&mut self) {
        let switches = Switches {
            is_paused: self.pause.is_some(),
            is_chat_on: self.chat.is_on,
            are_names_on: !self.choices.are_names_off,
            contest: self.contests.active().ok().map(|contest| contest.state),
        };
        if switches != self.switches {
            self.switches = switches;
            self.roster.mark_all();
        }
        self.carry_out_admissions();
        while let Some(id) = self.roster.next_marked() {
            if self.roster.get(id).is_some() {
                self.see_dismissed_out(id);
                self.update_entrant(id);
                self.keep_code_for_continuing(id);
                self.rooms.show_current_name(&self.roster, id);
                self.update_status(id);
                // Whether a rematch is on offer depends on both sides, unless one is playing.
                if let Some(opponent) = self.roster.last_opponent_here(id)
                    && !self.roster.is_marked(opponent)
                    && self.roster[opponent].seat().is_none()
                {
                    self.update_status(opponent);
                }
            }
            self.retire_if_done(id);
        }
        // Last, so that a connection knows where it stands before it runs its next line.
        for conn in self.answered.drain(..) {
            if let Some(mailbox) = self.roster.mailbox_of(conn) {
                mailbox.send(Event::Done);
            }
        }
    }

    fn update_status(&mut self, id: PlayerId) {
        let player = &self.roster[id];
        if player.mailbox.is_none() {
            return;
        }
        let status = self.status_of(id);
        if player.status.as_deref() != Some(&status) {
            self.roster.tell_status(id, Arc::new(status));
        }
    }
}
