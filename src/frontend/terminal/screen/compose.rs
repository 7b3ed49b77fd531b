//! Putting the parts of the screen together in one frame.

use super::frame::Frame;
use super::key_line::KeyLine;
use super::layout::{Area, Layout};
use super::messages::Shown;
use super::{LastBoard, Scene, Screen, celebration, header, lobby, messages};
use crate::frontend::terminal::lines;
use crate::games::{Canvas, Size};
use crate::message::{Progress, Scoreboard};
use crate::model::{Code, SeatResult};
use crate::session::CurrentGame;
use crate::text::{Phrase, ScreenMsg, Style, StyledText, width};

/// A pane of this many rows has room for a title, and for an entrant's place.
const HIGH_PANE: usize = 9;
/// A stage of this many rows keeps its picture clear of the header.
const ROWS_FOR_MARGIN: usize = 20;
/// The trophy is drawn only if it leaves this many rows for the words of the ending.
const ROWS_FOR_ENDING: usize = 10;
/// The most that a pause may take from a projector's scoreboard.
const PAUSE_ROWS: usize = 2;

impl Screen {
    pub(super) fn compose(&self, scene: Scene, layout: &Layout) -> Frame {
        let mut frame = Frame::new(self.preferences.client.rows - 1, self.format());
        if let Some(board) = scene.scoreboard {
            self.projector(board, scene, &mut frame);
            return frame;
        }
        let last = self.last_board.as_ref();
        if layout.has_header {
            header::draw(scene, last, &mut frame);
        }

        // A notice goes as near to the prompt as it fits, and must be seen even at the board's cost.
        let is_short = |notice: &&StyledText| {
            notice.rows() == 1
                && layout.key_line.is_some_and(|line| notice.columns() <= line.columns)
        };
        let short_notice = self.messages.notice().filter(is_short);
        let long_notice = self.messages.notice().filter(|notice| !is_short(notice));
        let mut stage = layout.stage;
        if layout.messages.is_none()
            && let Some(notice) = long_notice
        {
            let notice = notice.wrapped(stage.columns);
            stage.rows = stage.rows.saturating_sub(notice.rows());
            frame.write(layout.stage.below(stage.rows), &notice, 0);
        }

        let mut keys = KeyLine::new(self, scene, last);
        let game = if self.answer.is_none() { self.game_in_view(scene) } else { None };
        let has_won =
            game.is_some() && last.and_then(LastBoard::own_result) == Some(SeatResult::Won);
        match (&self.answer, game) {
            (Some(answer), _) => answer.draw(stage, &mut frame),
            (None, None) => lobby::draw(scene, stage, &mut frame),
            (None, Some(game)) => {
                let (board, caption) = self.game(game, last.is_some(), stage, &mut frame);
                if let Some(caption) = caption {
                    keys.add_caption(&caption);
                }
                if has_won {
                    celebration::confetti(stage, board, &mut frame);
                }
            }
        }

        if let Some(pane) = layout.messages {
            let mut rest = pane.below(usize::from(pane.is_beside() && pane.rows > HIGH_PANE));
            if has_won {
                rest = celebration::trophy(rest, ROWS_FOR_ENDING, &mut frame);
            }
            if game.is_some()
                && let Some(progress) = scene.progress
            {
                if rest.rows >= HIGH_PANE {
                    rest = place(progress, rest, &mut frame);
                } else if last.is_some() {
                    keys.put_wait_first(&progress.next);
                }
            }
            let shown = self.messages(rest, long_notice.is_some(), &mut frame);
            pane_border(pane, shown, &mut frame);
        }

        match (layout.key_line, short_notice) {
            (Some(line), Some(notice)) => frame.write(line, notice, 0),
            (Some(line), None) => keys.draw(line, &mut frame),
            (None, _) => {}
        }
        frame
    }

    fn messages(&self, mut pane: Area, with_notice: bool, frame: &mut Frame) -> Shown {
        let latest = |pane| messages::latest(self.messages.all(with_notice), pane);
        let (mut texts, shown) = latest(pane);
        // Keep a new code in view even in a small pane: the player needs it to reconnect.
        let is_hidden =
            |code: &&Code| !texts.iter().any(|text| text.as_str().contains(&code.to_string()));
        if let Some(code) = self.new_code.as_ref().filter(is_hidden) {
            let mut out = frame.text_for(pane);
            lines::your_code(code, &mut out);
            (texts, _) = latest(pane.below(out.rows()));
            texts.insert(0, out);
        }
        for text in texts {
            frame.write(pane, &text, 0);
            pane = pane.below(text.rows());
        }
        shown
    }

    /// Returns where the picture is, and its caption if that found no room.
    fn game(
        &self,
        game: &CurrentGame,
        over: bool,
        stage: Area,
        frame: &mut Frame,
    ) -> (Area, Option<StyledText>) {
        let Some(view) = game.view() else { return (stage, None) };
        let stage = stage.below(usize::from(stage.rows >= ROWS_FOR_MARGIN));
        let caption_rows = usize::from(stage.rows > view.least_size().rows);
        let mut picture = frame.text_for(stage);
        let mut caption = StyledText::new(frame.format);
        let canvas = Canvas { rows: stage.rows - caption_rows, scratch: &self.scratch, over };
        view.picture(game.perspective(), canvas, &mut picture);
        view.caption(game.perspective(), over, &mut caption);

        let caption_rows = caption_rows + usize::from(stage.rows > picture.rows() + 2);
        let block =
            stage.centre(Size { rows: picture.rows() + caption_rows, columns: picture.columns() });
        frame.write(block, &picture, 0);
        let fits = caption_rows > 0 && caption.columns() <= stage.columns;
        if fits {
            let row = Area { top: block.top + block.rows - 1, rows: 1, ..stage };
            frame.write(row.centre(Size { rows: 1, columns: caption.columns() }), &caption, 0);
        }
        (block, (!fits).then_some(caption))
    }

    /// The scoreboard has the whole window, but for what must be said under it.
    fn projector(&self, board: &Scoreboard, scene: Scene, frame: &mut Frame) {
        let whole = Area { top: 0, left: 0, rows: frame.rows(), columns: frame.format.columns };
        let mut table = frame.text_for(whole);
        let mut footer = frame.text_for(whole);
        if let Some(pause) = scene.state.pause {
            lines::paused(pause, &mut footer);
            footer.keep_rows(PAUSE_ROWS);
        }
        if let Some(notice) = self.messages.notice() {
            footer.append(&notice.wrapped(whole.columns));
        }
        footer.keep_rows(whole.rows - 1);
        let rows = whole.rows - footer.rows();
        lines::scoreboard::draw(board, rows, true, &mut table);
        frame.write(Area { rows, ..whole }, &table, 0);
        frame.write(whole.below(rows), &footer, 0);
    }
}

/// Keeps an entrant's place at the top of `pane`, and returns what is left.
fn place(progress: &Progress, pane: Area, frame: &mut Frame) -> Area {
    let mut out = frame.text_for(pane);
    lines::contest::progress(progress, &mut out);
    out.keep_rows(pane.rows / 2);
    frame.write(pane, &out, 0);
    pane.below(out.rows() + 1)
}

fn pane_border(pane: Area, shown: Shown, frame: &mut Frame) {
    let title = if shown == Shown::All { ScreenMsg::Messages } else { ScreenMsg::MoreMessages };
    let title = format!("-- {} ", title.to(frame.format.lang));
    let dashes = "-".repeat(pane.columns.saturating_sub(width(&title)));
    if !pane.is_beside() {
        return frame.label(pane.top - 1, 0, Style::Dim, title + &dashes);
    }
    for y in pane.top..pane.top + pane.rows {
        frame.label(y, pane.left - 2, Style::Dim, ':');
    }
    if pane.rows > HIGH_PANE {
        frame.label(pane.top, pane.left, Style::Dim, title + &dashes);
    }
}
