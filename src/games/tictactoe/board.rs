//! The board, and how a cell of it is typed.

use super::IllegalMove;
use crate::games::cell::{Cell, LINES, makes_line, typed_digits};
use crate::games::mark::Mark;

/// Reads `2`, or the same cell as x and y: `2 1`, `2,1`, `(2, 1)` or `21`.
pub fn parse_cell(text: &str) -> Result<Cell, IllegalMove> {
    match typed_digits(text).ok_or(IllegalMove::NotAMove)?[..] {
        [number] => Cell::numbered(number),
        [x, y] => Cell::at(x, y),
        _ => None,
    }
    .ok_or(IllegalMove::OffBoard)
}

/// The cells of X and the cells of O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([u16; 2]);

impl Board {
    pub fn at(self, cell: Cell) -> Option<Mark> {
        let holds = |mark: &Mark| self.0[*mark as usize] & cell.bit() != 0;
        [Mark::X, Mark::O].into_iter().find(holds)
    }

    pub fn free(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.at(cell).is_none())
    }

    pub fn marks(self) -> usize {
        (self.0[0] | self.0[1]).count_ones() as usize
    }

    pub fn mover(self) -> Mark {
        [Mark::X, Mark::O][self.marks() % 2]
    }

    /// The board after the mover takes `cell`, which must be free.
    pub fn with(mut self, cell: Cell) -> Self {
        self.0[self.mover() as usize] |= cell.bit();
        self
    }

    /// Whether `mark` has a line through `cell`, or would have by taking it.
    pub fn makes_line(self, mark: Mark, cell: Cell) -> bool {
        makes_line(self.0[mark as usize], cell)
    }

    pub fn winner(self) -> Option<Mark> {
        let last = self.mover().other();
        let cells = self.0[last as usize];
        LINES.iter().any(|line| line & !cells == 0).then_some(last)
    }

    pub fn is_over(self) -> bool {
        self.marks() == 9 || self.winner().is_some()
    }
}
