//! A step of a stored game, on a terminal that is a projector.

use super::names::versus;
use crate::games::{Canvas, Perspective, Scratch};
use crate::message::Slide;
use crate::model::{Name, Participant};
use crate::text::{ContestMsg, Phrase, Style, StyledText};

/// A note begins with whose it is, and what its table's columns are.
const HEADING_ROWS: usize = 3;

pub fn draw(slide: &Slide, rows: usize, out: &mut StyledText) {
    let &Slide { step, steps, ref view, .. } = slide;
    let lang = out.format.lang;
    let limit = out.rows() + rows;
    let spec = slide.game.spec();
    let stand_in =
        |number| Participant::Person(Name::stored(&ContestMsg::Seat { number }.to_text(lang)));
    let players = match &slide.named {
        Some((_, players)) => players.clone(),
        None => (1..=spec.seats()).map(stand_in).collect(),
    };
    let game = &spec.ruleset.heading(lang);
    out.push_styled_phrase(Style::Bold, ContestMsg::Slide { game, step, steps });
    if slide.named.is_some() {
        out.push_str(": ").push(versus(&players, lang));
    }
    out.end_line();

    let perspective = Perspective { players: &players, me: None, level: None };
    let notes = view.slide_notes();
    let is_over = step == steps;
    let mut reveal = StyledText::new(out.format);
    if is_over {
        view.reveal(perspective, &mut reveal);
    }
    let height = rows.saturating_sub(3);
    let least = view.least_size();
    if !notes.is_empty() {
        let rows_each = limit.saturating_sub(out.rows() + reveal.rows()) / notes.len();
        for (note, player) in notes.iter().zip(&players) {
            let mut text = StyledText::new(out.format);
            if notes.len() > 1 {
                text.push_styled(Style::Cyan, player.to(lang)).end_line();
            }
            note.tell(&mut text);
            append_newest(&text, rows_each, out);
        }
    } else if out.format.reader || height < least.rows || out.format.columns < least.columns {
        view.last_move(perspective, out);
    } else {
        view.picture(
            perspective,
            Canvas { rows: height, scratch: &Scratch::default(), over: is_over },
            out,
        );
        view.caption(perspective, is_over, out);
    }
    out.append(&reveal);
}

/// Adds as much of `text` as fits `rows`: its headings, and the newest rows under them.
fn append_newest(text: &StyledText, rows: usize, out: &mut StyledText) {
    let headings = HEADING_ROWS.min(rows / 2);
    let left_out = headings..headings + text.rows().saturating_sub(rows);
    for (index, row) in text.rows_as_spans().enumerate() {
        if !left_out.contains(&index) {
            out.push_spans(&row).end_row();
        }
    }
}
