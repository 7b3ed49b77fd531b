//! The row of ten digits under the scoreboard: which have been tried, and the player's own notes.

use super::Scoresheet;
use crate::games::canvas::Note;
use crate::games::{Arrow, Scratch};
use crate::model::Seat;
use crate::text::{Page, Style};

/// The first press only brings the pencil up. Up and down mark a digit, or take the mark off.
pub fn press(arrow: Arrow, scratch: &mut Scratch) {
    let Some(at) = scratch.pencil else { return scratch.pencil = Some(0) };
    let (count, note) = (scratch.notes.len(), &mut scratch.notes[at]);
    match arrow {
        Arrow::Left => scratch.pencil = Some((at + count - 1) % count),
        Arrow::Right => scratch.pencil = Some((at + 1) % count),
        Arrow::Up => *note = if *note == Note::In { Note::Unsure } else { Note::In },
        Arrow::Down => *note = if *note == Note::Out { Note::Unsure } else { Note::Out },
    }
}

/// The signs carry the meaning; colour only repeats it.
pub fn draw(sheet: &Scoresheet, me: Seat, scratch: Scratch, page: &mut Page) {
    let gap = " ".repeat((page.format.columns.saturating_sub(30) / 9).min(4));
    let is_tried = |digit| {
        sheet.by(me).filter_map(|one| one.guess).any(|guess| guess.digits().contains(&digit))
    };
    for (digit, note) in (0..).zip(scratch.notes) {
        let (left, right, style) = match note {
            Note::In => ('+', '+', Style::GreenLamp),
            Note::Out => ('x', 'x', Style::RedLamp),
            Note::Unsure if is_tried(digit) => ('(', ')', Style::Dim),
            Note::Unsure => (' ', ' ', Style::Bold),
        };
        page.push_str(if digit > 0 { &gap } else { "" });
        match scratch.pencil == Some(digit.into()) {
            true => page
                .push_styled(Style::Inverse, '>')
                .push_styled(style, format_args!("{digit}{right}")),
            false => page.push_styled(style, format_args!("{left}{digit}{right}")),
        };
    }
    page.end_line();
}
