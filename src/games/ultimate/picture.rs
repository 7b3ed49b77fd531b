//! The nine boards, at any size from 9 rows up. A free cell that may be played shows what to type.

use super::Ultimate;
use super::position::Move;
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::{Canvas, Cursor, Size};
use crate::text::{Ink, Style, StyledText};

pub const LEAST: Size = Size { rows: 9, columns: 23 };

/// The columns of the smallest cell: its mark, and one before it.
const NARROWEST: usize = 2;

/// How large one cell is drawn.
#[derive(Clone, Copy)]
struct Scale {
    rows: usize,
    columns: usize,
    /// Blank rows between two rows of cells.
    gap: usize,
    /// Each board has a rule above it, with its number.
    has_rules: bool,
}

impl Scale {
    fn largest(rows: usize, columns: usize) -> Self {
        let sizes = [
            (5, 14, 1),
            (5, 12, 1),
            (4, 10, 1),
            (3, 8, 1),
            (1, 8, 2),
            (1, 6, 2),
            (1, 5, 1),
            (1, 4, 1),
            (1, 3, 0),
        ];
        let ruled = sizes.map(|(rows, columns, gap)| Self { rows, columns, gap, has_rules: true });
        let smallest = Self { rows: 1, columns: NARROWEST, gap: 0, has_rules: true };
        let fits = |scale: &Self| {
            3 * (scale.board_rows() + 1) <= rows && 3 * scale.board_columns() + 2 <= columns
        };
        (ruled.into_iter().chain([smallest]).find(fits))
            .unwrap_or(Self { has_rules: false, ..smallest })
    }

    fn board_rows(self) -> usize {
        3 * self.rows + 2 * self.gap
    }

    /// The narrowest cells have no margin on their right, so the board has one.
    fn board_columns(self) -> usize {
        (3 * self.columns).max(7)
    }
}

pub(super) fn draw(game: &Ultimate, canvas: Canvas, out: &mut StyledText) {
    let scale = Scale::largest(canvas.rows, out.format.columns);
    let picture = Picture { game, scale, canvas };
    for y in 1..=3 {
        if scale.has_rules {
            row_of_boards(y, "+", out, |board, out| picture.rule(board, out));
        }
        for row in 0..scale.board_rows() {
            row_of_boards(y, "|", out, |board, out| picture.board_row(board, row, out));
        }
    }
}

fn row_of_boards(y: u8, gap: &str, out: &mut StyledText, part: impl Fn(Cell, &mut StyledText)) {
    for board in Cell::row(y) {
        part(board, out);
        if board.x() < 3 {
            out.push_str(gap);
        }
    }
    out.end_line();
}

struct Picture<'a> {
    game: &'a Ultimate,
    scale: Scale,
    canvas: Canvas<'a>,
}

impl Picture<'_> {
    fn is_in_play(&self, board: Cell) -> bool {
        !self.canvas.over && self.game.position.allowed().has(board)
    }

    fn rule(&self, board: Cell, out: &mut StyledText) {
        let position = &self.game.position;
        let columns = self.scale.board_columns();
        let label = format!(" {board} ");
        if position.winning_line().has(board) {
            out.push_styled(Style::GreenLamp, format_args!("{label:*^columns$}"));
        } else if self.is_in_play(board) && position.allowed().only().is_some() {
            out.push_styled(Style::YellowLamp, format_args!("{label:=^columns$}"));
        } else {
            out.push(format_args!("{label:-^columns$}"));
        }
    }

    fn board_row(&self, board: Cell, row: usize, out: &mut StyledText) {
        let Scale { rows, columns, gap, has_rules } = self.scale;
        let position = &self.game.position;
        if let Some(mark) = position.owner(board) {
            let Ink(own, letter) = mark.ink();
            let style = if position.winning_line().has(board) { Style::GreenLamp } else { own };
            // On a tall board, leave a blank row above and below the mark.
            let margin = usize::from(self.scale.board_rows() > 7);
            let high = self.scale.board_rows() - 2 * margin;
            let space = Size { rows: high, columns: self.scale.board_columns() };
            return large(mark, Ink(style, letter), space, row.wrapping_sub(margin), out);
        }
        let y = row / (rows + gap) + 1;
        // Without rules, the blanks in a board's last row stand in for one.
        let blank = if !has_rules && y == 3 && board.y() < 3 { "_" } else { " " };
        let mut before = None;
        for spot in Cell::row(y as u8).map(|cell| Move { board, cell }) {
            if columns == NARROWEST {
                out.push_str(self.between(before.replace(spot), Some(spot)).unwrap_or(blank));
            }
            self.cell_row(spot, row % (rows + gap), out);
        }
        if columns == NARROWEST {
            out.push_str(self.between(before, None).unwrap_or(blank));
        }
    }

    /// The bracket, if any, for the one column that two of the narrowest cells share.
    fn between(&self, left: Option<Move>, right: Option<Move>) -> Option<&'static str> {
        let pointed = self.canvas.scratch.cursor.and_then(|Cursor(number)| Move::numbered(number));
        let last = self.game.moves.last().copied();
        let signs =
            [(pointed, right, "["), (pointed, left, "]"), (last, right, "("), (last, left, ")")];
        signs.into_iter().find(|(spot, at, _)| spot.is_some() && spot == at).map(|(.., sign)| sign)
    }

    /// Draws one row of a cell. Brackets show all that colour does, since a terminal may have none.
    fn cell_row(&self, spot: Move, row: usize, out: &mut StyledText) {
        let Scale { rows, columns, .. } = self.scale;
        let position = &self.game.position;
        let mark = position.at(spot);
        let is_last = self.game.moves.last() == Some(&spot);
        let is_pointed = self.canvas.scratch.cursor == Some(Cursor(spot.number()));
        let is_full = position.is_closed(spot.board);
        if let Some(mark) = mark
            && rows > 1
            && !is_pointed
        {
            let ink = if is_last { Ink(Style::YellowLamp, '#') } else { mark.ink() };
            return large(mark, ink, Size { rows, columns }, row, out);
        }
        if row != rows / 2 {
            out.push(blanks(columns));
            return;
        }
        let (text, style) = match (mark, position.allowed().only()) {
            (Some(mark), _) if is_last => (mark.as_str().into(), mark.ink().0),
            (Some(mark), _) if is_full => (mark.as_str().into(), Style::Dim),
            (Some(mark), _) => (mark.as_str().into(), mark.style()),
            (None, Some(_)) if self.is_in_play(spot.board) => (spot.cell.to_string(), Style::Bold),
            (None, None) if self.is_in_play(spot.board) && columns > 3 => {
                (spot.to_string(), Style::Dim)
            }
            (None, _) => (".".to_owned(), Style::Dim),
        };
        let style = if is_pointed { Style::Inverse } else { style };
        match (columns, is_pointed, is_last) {
            (NARROWEST, ..) => out.push_styled(style, text),
            (_, true, _) => centred(format!("[{text}]"), style, columns, out),
            (_, _, true) => centred(format!("({text})"), style, columns, out),
            _ => centred(text, style, columns, out),
        };
    }
}

fn centred(text: String, style: Style, columns: usize, out: &mut StyledText) -> &mut StyledText {
    let spare = columns - text.len();
    out.push(blanks(spare / 2)).push_styled(style, text).push(blanks(spare - spare / 2))
}

fn blanks(count: usize) -> String {
    " ".repeat(count)
}

/// One row of a mark in the middle of a space of that size.
fn large(mark: Mark, ink: Ink, Size { rows, columns }: Size, row: usize, out: &mut StyledText) {
    let wide = (2 * rows + columns % 2).min(columns - 2);
    let margin = blanks((columns - wide) / 2);
    mark.large(rows, wide).draw_row(row, ink, out.push_str(&margin));
    out.push_str(&margin);
}
