//! The row of ten digits under the scoreboard: which have been tried, and the player's own notes.

use super::Digits;
use crate::games::{Arrow, Cursor, Scratch};
use crate::text::{Style, StyledText};

/// What a player thinks of a digit.
#[derive(Clone, Copy, Default, PartialEq)]
enum Note {
    #[default]
    Unsure,
    In,
    Out,
}

/// One for each digit.
type Notes = [Note; 10];

/// The first press only brings the cursor up. Up and down mark a digit, or take the mark off.
pub fn press(arrow: Arrow, scratch: &mut Scratch) {
    let Some(Cursor(digit)) = scratch.cursor else {
        scratch.cursor = Some(Cursor(0));
        return;
    };
    let mut notes: Notes = scratch.notes();
    let note = &mut notes[usize::from(digit)];
    match arrow {
        Arrow::Left => scratch.cursor = Some(Cursor((digit + 9) % 10)),
        Arrow::Right => scratch.cursor = Some(Cursor((digit + 1) % 10)),
        Arrow::Up => *note = if *note == Note::In { Note::Unsure } else { Note::In },
        Arrow::Down => *note = if *note == Note::Out { Note::Unsure } else { Note::Out },
    }
    scratch.set_notes(notes);
}

/// Draws the ten digits. Signs show all that colour does, since a terminal may have none.
pub fn draw(tried: Digits, scratch: &Scratch, out: &mut StyledText) {
    let gap = " ".repeat((out.format.columns.saturating_sub(30) / 9).min(4));
    for (digit, note) in (0..).zip(scratch.notes::<Notes>()) {
        let (left, right, style) = match note {
            Note::In => ('+', '+', Style::GreenLamp),
            Note::Out => ('x', 'x', Style::RedLamp),
            Note::Unsure if tried.has(digit) => ('(', ')', Style::Dim),
            Note::Unsure => (' ', ' ', Style::Bold),
        };
        out.push_str(if digit > 0 { &gap } else { "" });
        if scratch.cursor == Some(Cursor(digit)) {
            out.push_styled(Style::Inverse, '>');
            out.push_styled(style, format_args!("{digit}{right}"));
        } else {
            out.push_styled(style, format_args!("{left}{digit}{right}"));
        }
    }
    out.end_line();
}
