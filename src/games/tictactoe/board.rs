//! Cells, marks and the board.

use std::fmt;

use super::IllegalMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }

    pub fn as_str(self) -> &'static str {
        ["X", "O"][self as usize]
    }
}

/// One of the nine cells, held as 0 to 8 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const CENTRE: Self = Self(4);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// `number` is 1 to 9.
    pub fn numbered(number: u8) -> Option<Self> {
        (1..=9).contains(&number).then(|| Self(number - 1))
    }

    /// `x` and `y` are 1 to 3.
    pub fn at(x: u8, y: u8) -> Option<Self> {
        ((1..=3).contains(&x) && (1..=3).contains(&y)).then(|| Self((y - 1) * 3 + x - 1))
    }

    /// Reads `2`, or the same cell as x and y: `2 1`, `2,1`, `(2, 1)` or `21`.
    pub fn parse(text: &str) -> Result<Self, IllegalMove> {
        let bare = text.strip_prefix('(').and_then(|t| t.strip_suffix(')'));
        let bare = bare.unwrap_or(text);
        if !bare.bytes().all(|b| b.is_ascii_digit() || b" ,".contains(&b)) {
            return Err(IllegalMove::NotAMove);
        }
        let mut digits = bare.bytes().filter(u8::is_ascii_digit).map(|b| b - b'0');
        match (digits.next(), digits.next(), digits.next()) {
            (None, ..) => Err(IllegalMove::NotAMove),
            (Some(number), None, _) => Self::numbered(number).ok_or(IllegalMove::OffBoard),
            (Some(x), Some(y), None) => Self::at(x, y).ok_or(IllegalMove::OffBoard),
            _ => Err(IllegalMove::OffBoard),
        }
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn x(self) -> u8 {
        self.0 % 3 + 1
    }

    pub fn y(self) -> u8 {
        self.0 / 3 + 1
    }

    pub fn as_str(self) -> &'static str {
        ["1", "2", "3", "4", "5", "6", "7", "8", "9"][usize::from(self.0)]
    }

    fn bit(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// Rows, columns and diagonals as sets of cells. Each octal digit is one row of the board.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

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
        let cells = self.0[mark as usize] | cell.bit();
        (LINES.iter()).any(|line| line & cell.bit() != 0 && line & !cells == 0)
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
