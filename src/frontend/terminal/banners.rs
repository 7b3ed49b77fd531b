//! What screen mode keeps just above the prompt: an entrant's place, and the host's pause.

use super::lines;
use crate::message::{ContestEvent, Event, Pause, Progress};
use crate::text::Page;

/// The most that the pause may take from the board.
pub const BANNER_ROWS: usize = 2;

#[derive(Default)]
pub struct Banners {
    progress: Option<Box<Progress>>,
    pause: Option<Pause>,
}

impl Banners {
    pub fn is_empty(&self) -> bool {
        self.progress.is_none() && self.pause.is_none()
    }

    /// Returns whether `event` has changed them.
    pub fn note(&mut self, event: &Event) -> bool {
        match event {
            Event::Paused(pause) => self.pause = Some(pause.clone()),
            Event::PlayOn => self.pause = None,
            Event::Contest(ContestEvent::Progress(news, _)) => self.progress = Some(news.clone()),
            Event::Contest(ContestEvent::Withdrawn(..) | ContestEvent::Final(..)) => {
                self.progress = None
            }
            _ => return false,
        }
        true
    }

    /// A board in a low window has no rows to spare for the contest.
    pub fn draw(&self, has_room: bool, page: &mut Page) {
        if let Some(progress) = self.progress.as_ref().filter(|_| has_room) {
            lines::contest::progress(progress, page);
        }
        if let Some(pause) = &self.pause {
            let before = page.rows();
            lines::paused(pause, page);
            page.keep_rows(before + BANNER_ROWS);
        }
    }
}
