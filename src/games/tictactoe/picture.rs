//! The board on a screen, at any size from 5 rows up. A free cell shows what to type.

use super::TicTacToe;
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::{Canvas, Cursor, Size};
use crate::text::{Ink, Style, StyledText};

pub const LEAST: Size = Size { rows: 5, columns: 11 };

/// Its rows are odd, so that one is in the middle.
fn largest_cell(rows: usize, columns: usize) -> Size {
    let sizes = (3..=17).rev().step_by(2).map(|rows| Size { rows, columns: 2 * rows + 3 });
    let mut fitting =
        sizes.filter(|cell| 3 * cell.rows + 2 <= rows && 3 * cell.columns + 2 <= columns);
    fitting.next().unwrap_or(Size { rows: 1, columns: if columns >= 30 { 7 } else { 3 } })
}

pub(super) fn draw(game: &TicTacToe, canvas: Canvas, page: &mut StyledText) {
    let size = largest_cell(canvas.rows, page.format.columns);
    for y in 1..=3 {
        for row in 0..size.rows {
            for cell in Cell::row(y) {
                let is_pointed = canvas.scratch.cursor == Some(Cursor(cell.number()));
                cell_row(
                    game,
                    cell,
                    is_pointed,
                    size,
                    row,
                    page.push_str(if cell.x() > 1 { "|" } else { "" }),
                );
            }
            page.end_line();
        }
        if y < 3 {
            page.push([(); 3].map(|()| "-".repeat(size.columns)).join("+")).end_line();
        }
    }
}

/// Brackets carry the meaning; colour only repeats it.
fn cell_row(
    game: &TicTacToe,
    cell: Cell,
    is_pointed: bool,
    size: Size,
    row: usize,
    page: &mut StyledText,
) {
    let mark = game.board.at(cell);
    let is_winning = mark.is_some_and(|mark| game.board.makes_line(mark, cell));
    let (left, right, style) = match mark {
        _ if is_pointed => ('[', ']', Style::Inverse),
        None => (' ', ' ', Style::Dim),
        Some(_) if is_winning => ('*', '*', Style::GreenLamp),
        Some(mark) if game.moves().last() == Some(&cell) => ('(', ')', mark.style()),
        Some(mark) => (' ', ' ', mark.style()),
    };
    let is_middle = row == size.rows / 2;
    let Some(mark) = mark.filter(|_| size.rows > 1 && !is_pointed) else {
        let (margin, text) =
            (" ".repeat((size.columns - 3) / 2), mark.map_or(cell.as_str(), Mark::as_str));
        match is_middle {
            true => page
                .push_str(&margin)
                .push_styled(style, format_args!("{left}{text}{right}"))
                .push_str(&margin),
            false => page.push(" ".repeat(size.columns)),
        };
        return;
    };
    // The largest marks stand clear of the rules.
    let clearance = usize::from(size.rows > 5);
    let high = size.rows - 2 * clearance;
    let (wide, Ink(own, letter)) = (2 * high - 1, mark.ink());
    let (ink, bitmap) = (Ink(if is_winning { style } else { own }, letter), mark.large(high, wide));
    let (left, right) = if is_middle { (left, right) } else { (' ', ' ') };
    let margin = " ".repeat((size.columns - wide) / 2 - 2);
    page.push_str(&margin).push_styled(Style::Bold, left).push_str(" ");
    bitmap.draw_row(row.wrapping_sub(clearance), ink, page);
    page.push_str(" ").push_styled(Style::Bold, right).push_str(&margin);
}
