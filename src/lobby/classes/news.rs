//! Telling everyone that a class has opened or closed, a few at a time.
//!
//! Each connection costs a write. Telling hundreds at once would put them all ahead of every move.

use std::collections::VecDeque;

use crate::lobby::Lobby;
use crate::message::ClassEvent;
use crate::model::{ClassName, ConnId};

/// Connections told in one step. A move that comes meanwhile waits for so many writes.
const STEP: usize = 8;

/// Who has yet to be told, each with the class that opened, or `None` if one closed.
#[derive(Default)]
pub struct ClassNews(VecDeque<(ConnId, Option<ClassName>)>);

impl ClassNews {
    /// Whether [`Lobby::deliver_class_news`] has work to do.
    pub fn is_delivering(&self) -> bool {
        !self.0.is_empty()
    }
}

impl Lobby {
    /// In a small lobby the first step tells everyone, so it is taken at once.
    pub(super) fn spread_class_news(&mut self) {
        let open = self.classes.open_name();
        for conn in self.roster.iter().filter_map(|(_, player)| player.conn()) {
            self.class_news.0.push_back((conn, open.cloned()));
        }
        self.deliver_class_news();
    }

    pub(in crate::lobby) fn deliver_class_news(&mut self) {
        for _ in 0..STEP {
            let Some((conn, open)) = self.class_news.0.pop_front() else { return };
            let Some(player) = self.roster.connected_as(conn) else { continue };
            // The lesson is in everyone's status, a host's too.
            self.roster.mark(player);
            if !self.is_host(player) {
                self.roster.send(player, open.map_or(ClassEvent::Closed, ClassEvent::Opened));
            }
        }
    }
}
