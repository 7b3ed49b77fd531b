//! When a screen is drawn, and how much of it: a whole frame, the clock, or only what is typed.

use std::time::Duration;

use super::answer::Answer;
use super::frame::Frame;
use super::layout::Layout;
use super::messages::Lasts;
use super::{Scene, Screen, header};
use crate::frontend::REDRAW_WAITS_AT;
use crate::frontend::terminal::editor::Editor;
use crate::frontend::terminal::lines;
use crate::model::PlayTime;
use crate::session::{CurrentGame, SessionState};

const BELL: u8 = 0x07;

/// Frames are costly, and keys are not rate-limited as lines are. So a frame that is due sooner
/// than this after the last must wait for a slot, which limits such work across all players.
const FREE_FRAME_AFTER: Duration = Duration::from_secs(2);

impl Screen {
    pub fn needs_slot(&self, now: PlayTime) -> bool {
        let is_soon = self.last_frame.is_some_and(|last| now < last + FREE_FRAME_AFTER);
        is_soon && (self.has_news || self.has_entered)
    }

    pub fn give_slot(&mut self) {
        self.last_frame = None;
    }

    /// Adds to `out` whatever brings the terminal up to date.
    pub fn draw(&mut self, scene: Scene, editor: &Editor, out: &mut Vec<u8>) {
        if self.is_closing {
            // The session has let go of any game, so only one that has ended can be drawn again.
            if self.has_news && (self.last_board.is_some() || !self.was_in_game) {
                self.draw_frame(scene, out);
            }
            return self.window.let_go(out);
        }
        let SessionState { game, ready, name, now, .. } = scene.state;
        let is_unseen = name.is_none() || game.is_some_and(|game| game.view().is_none());
        // As in line mode, a new prompt says that the last line has been dealt with.
        let awaits_answer = self.has_entered && !self.has_news && !ready;
        if is_unseen || awaits_answer || self.needs_slot(now) || out.len() >= REDRAW_WAITS_AT {
            return;
        }
        let format = self.format();
        if self.has_news || self.has_entered {
            self.draw_frame(scene, out);
            self.window.prompt(&lines::prompt(scene.state, format), out);
        } else if game.is_some() && self.layout(scene).has_header {
            let mut frame = Frame::new(1, format);
            header::draw(scene, None, &mut frame);
            self.window.tick(frame, editor.is_empty(), out);
        }
        self.window.echo(editor, game.is_some_and(CurrentGame::hides_digits), out);
    }

    fn draw_frame(&mut self, scene: Scene, out: &mut Vec<u8>) {
        if scene.state.status.waiting.is_none() {
            self.messages.drop(Lasts::WhileWaiting);
        }
        // An answer that fits among the messages need not cover anything.
        let pane = self.layout_for(self.game_in_view(scene)).messages;
        let fits = |answer: &mut Answer| pane.is_some_and(|pane| answer.suits(pane));
        if let Some(answer) = self.answer.take_if(fits) {
            self.messages.add(answer.into_text(), Lasts::UntilNextGame);
        }
        let layout = self.layout(scene);
        if let Some(answer) = &mut self.answer {
            answer.count_screenfuls(layout.stage);
        }
        if layout.messages.is_some() || self.answer.as_ref().is_some_and(Answer::is_history) {
            self.messages.mark_read();
        }
        let frame = self.compose(scene, &layout);
        if std::mem::take(&mut self.rings) {
            out.push(BELL);
        }
        let has_key_line = layout.key_line.is_some() && scene.scoreboard.is_none();
        self.window.show(frame, has_key_line, out);
        self.last_frame = Some(scene.state.now);
        self.has_news = false;
        self.has_entered = false;
    }

    pub(super) fn game_in_view<'a>(&'a self, scene: Scene<'a>) -> Option<&'a CurrentGame> {
        scene.state.game.or(self.last_board.as_ref().map(|last| &last.game))
    }

    fn layout(&self, scene: Scene) -> Layout {
        match &self.answer {
            Some(answer) => {
                Layout::for_answer(self.preferences.client, answer.size(self.columns()))
            }
            None => self.layout_for(self.game_in_view(scene)),
        }
    }

    fn layout_for(&self, game: Option<&CurrentGame>) -> Layout {
        match game.and_then(CurrentGame::view) {
            Some(view) => Layout::for_game(self.preferences.client, view.least_size()),
            None => {
                let newest = self.messages.all(false).next_back();
                let rows = newest.map_or(0, |text| text.wrapped(self.columns()).rows());
                Layout::for_lobby(self.preferences.client, rows)
            }
        }
    }
}
