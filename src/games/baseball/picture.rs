//! The scoreboard on a screen: the last guess in large digits beside its lamps, a row for each
//! inning, and the player's notes. A low window has only the last two.

use super::innings::InningsTable;
use super::number::Score;
use super::words::Text;
use super::{Digits, ScoredGuess, Scoresheet, notes};
use crate::games::{Canvas, Perspective, Size};
use crate::text::{Ink, Phrase, Style, StyledText, large_text, padded};

pub const LEAST: Size = Size { rows: 5, columns: 30 };
/// The large digits appear only if this many innings, or all, still fit under them.
const LEAST_INNINGS: usize = 8;
const GAP: usize = 2;

pub(super) fn draw(
    sheet: &Scoresheet,
    perspective: Perspective,
    canvas: Canvas,
    out: &mut StyledText,
) {
    let format = out.format;
    let mut display = StyledText::new(format);
    let seats = perspective.own_seat_first();

    let all = usize::from(sheet.innings);
    let fits = |scale: &usize| {
        let wanted = if *scale == 1 { all.min(LEAST_INNINGS) } else { 2 * all };
        display_columns(sheet, *scale) <= format.columns && 5 * scale + wanted + 4 <= canvas.rows
    };
    if let Some(scale) = (1..=3).rev().find(fits) {
        large_display(sheet, sheet.by(seats[0]).last(), scale, &mut display);
        display.end_line();
    }
    let mut rows = canvas.rows - display.rows();
    // Blank rows and the key to the notes get only what the innings do not need.
    let mut spare = rows.saturating_sub(all + usize::from(seats.len() > 1) + 1);
    let mut notes = StyledText::new(format);
    let mut key = StyledText::new(format);
    if let Some(me) = perspective.me
        && (!sheet.is_choosing() || rows > LEAST_INNINGS)
    {
        if spare > 0 {
            notes.end_line();
            spare -= 1;
        }
        let guesses = || sheet.by(me).filter_map(|scored| scored.guess);
        let tried = Digits::those_where(|digit| guesses().any(|one| one.digits().contains(&digit)));
        notes::draw(tried, canvas.scratch, &mut notes);
        if spare > 0 && format.columns > LEAST.columns + 2 {
            key.push_styled_phrase(Style::Dim, Text::NotesKey).end_line();
        }
        rows = rows.saturating_sub(notes.rows() + key.rows());
    }

    let table = InningsTable::fitted(sheet, perspective, seats, canvas.over, rows, format);
    let mut innings = StyledText::new(format);
    if sheet.is_choosing() && !canvas.over {
        sheet.tell_turn(perspective, false, &mut innings);
        for _ in innings.rows()..table.height() {
            innings.end_line();
        }
    } else {
        table.draw(&mut innings);
    }

    let parts = [display, innings, notes, key];
    let widest = parts.iter().map(StyledText::columns).max().unwrap_or(0);
    for part in parts {
        let margin = " ".repeat((widest - part.columns()) / 2);
        for row in part.rows_as_spans() {
            out.push_str(&margin).push_spans(&row).end_line();
        }
    }
}

fn display_columns(sheet: &Scoresheet, scale: usize) -> usize {
    let length = sheet.length as usize;
    (8 * length - 2 + GAP) * scale + "S".len() + length * 4 * scale
}

/// A guess, with lamps for its strikes, its balls and an out.
fn large_display(
    sheet: &Scoresheet,
    last: Option<&ScoredGuess>,
    scale: usize,
    out: &mut StyledText,
) {
    let length = sheet.length as usize;
    let format = out.format;
    let guess = last.and_then(|scored| scored.guess).map(|guess| guess.to_string());
    let ink = Ink(if guess.is_some() { Style::CyanLamp } else { Style::Inverse }, '#');
    let digits = large_text(&guess.unwrap_or("?".repeat(length)), scale);
    let Score { strikes, balls } =
        last.map_or(Score { strikes: 0, balls: 0 }, |scored| scored.score);
    let is_out = last.is_some_and(|scored| scored.score.is_out());
    let out_label = Text::Out.to(format.lang).to_string().to_uppercase();
    // Each bank has its label and that label's columns, its lamps, how many are lit, and their colour.
    // The word for an out is longer than a letter, and takes the place of a lamp.
    let banks = [
        ("S", 1, length, strikes, Style::YellowLamp),
        ("B", 1, length, balls, Style::GreenLamp),
        (&out_label, 1 + 4 * scale, 1, is_out.into(), Style::RedLamp),
    ];
    for y in 0..5 * scale {
        digits.draw_row(y, ink, out);
        out.push(" ".repeat(GAP * scale));
        if (y / scale).is_multiple_of(2) {
            let (label, columns, lamps, lit, colour) = banks[y / scale / 2];
            let label = if y % scale == (scale - 1) / 2 { label } else { "" };
            out.push_styled(Style::Bold, padded(label, columns));
            for lamp in 0..lamps {
                let is_lit = lamp < usize::from(lit);
                let style = if is_lit { colour } else { Style::UnlitLamp };
                let sign = if is_lit { "@" } else { "." };
                let face = if format.color { " " } else { sign };
                out.push(" ".repeat(scale)).push_styled(style, face.repeat(3 * scale));
            }
        }
        out.end_line();
    }
}
