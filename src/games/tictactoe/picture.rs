//! The board on a screen, at any size from 5 rows up. A free cell shows what to type.

use super::TicTacToe;
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::{Canvas, Cursor, Size};
use crate::text::{Ink, Style, StyledText};

pub const LEAST: Size = Size { rows: 5, columns: 11 };

/// The largest cell that fits. It has an odd number of rows, so that one is in the middle.
fn largest_cell(rows: usize, columns: usize) -> Size {
    let sizes = (3..=17).rev().step_by(2).map(|rows| Size { rows, columns: 2 * rows + 3 });
    let mut fitting =
        sizes.filter(|cell| 3 * cell.rows + 2 <= rows && 3 * cell.columns + 2 <= columns);
    fitting.next().unwrap_or(Size { rows: 1, columns: if columns >= 30 { 7 } else { 3 } })
}

pub(super) fn draw(game: &TicTacToe, canvas: Canvas, out: &mut StyledText) {
    let size = largest_cell(canvas.rows, out.format.columns);
    for y in 1..=3 {
        for row in 0..size.rows {
            for cell in Cell::row(y) {
                if cell.x() > 1 {
                    out.push_str("|");
                }
                cell_row(game, cell, canvas, size, row, out);
            }
            out.end_line();
        }
        if y < 3 {
            let rule = "-".repeat(size.columns);
            out.push(format_args!("{rule}+{rule}+{rule}")).end_line();
        }
    }
}

/// Draws one row of a cell. Brackets show all that colour does, since a terminal may have none.
fn cell_row(
    game: &TicTacToe,
    cell: Cell,
    canvas: Canvas,
    size: Size,
    row: usize,
    out: &mut StyledText,
) {
    let mark = game.board.at(cell);
    let is_pointed = canvas.scratch.cursor == Some(Cursor(cell.number()));
    let is_winning = mark.is_some_and(|mark| game.board.makes_line(mark, cell));
    let (left, right, style) = match mark {
        _ if is_pointed => ('[', ']', Style::Inverse),
        None => (' ', ' ', Style::Dim),
        Some(_) if is_winning => ('*', '*', Style::GreenLamp),
        Some(mark) if game.moves().last() == Some(&cell) => ('(', ')', mark.style()),
        Some(mark) => (' ', ' ', mark.style()),
    };
    let is_middle = row == size.rows / 2;
    if let Some(mark) = mark
        && size.rows > 1
        && !is_pointed
    {
        // The largest marks leave a blank row between themselves and the grid's lines.
        let clearance = usize::from(size.rows > 5);
        let high = size.rows - 2 * clearance;
        let wide = 2 * high - 1;
        let Ink(own, letter) = mark.ink();
        let ink = Ink(if is_winning { style } else { own }, letter);
        let margin = " ".repeat((size.columns - wide) / 2 - 2);
        out.push_str(&margin).push_styled(Style::Bold, if is_middle { left } else { ' ' });
        mark.large(high, wide).draw_row(row.wrapping_sub(clearance), ink, out.push_str(" "));
        out.push_str(" ").push_styled(Style::Bold, if is_middle { right } else { ' ' });
        out.push_str(&margin);
    } else if is_middle {
        let margin = " ".repeat((size.columns - 3) / 2);
        let text = mark.map_or(cell.as_str(), Mark::as_str);
        out.push_str(&margin).push_styled(style, format_args!("{left}{text}{right}"));
        out.push_str(&margin);
    } else {
        out.push(" ".repeat(size.columns));
    }
}
