//! The cells of a grid of three by three, and the lines through them.

use std::fmt;

use super::Arrow;

/// One of the nine cells, held as 0 to 8 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const CENTRE: Self = Self(4);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// `y` is 1 to 3.
    pub fn row(y: u8) -> impl Iterator<Item = Self> {
        (1..=3).filter_map(move |x| Self::at(x, y))
    }

    /// `number` is 1 to 9.
    pub fn numbered(number: u8) -> Option<Self> {
        (1..=9).contains(&number).then(|| Self(number - 1))
    }

    /// `x` and `y` are 1 to 3.
    pub fn at(x: u8, y: u8) -> Option<Self> {
        ((1..=3).contains(&x) && (1..=3).contains(&y)).then(|| Self((y - 1) * 3 + x - 1))
    }

    /// From 0.
    pub fn index(self) -> usize {
        self.0.into()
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

    /// The next cell that way, unless this one is at the edge.
    pub fn beside(self, arrow: Arrow) -> Option<Self> {
        match arrow {
            Arrow::Up => Self::at(self.x(), self.y() - 1),
            Arrow::Down => Self::at(self.x(), self.y() + 1),
            Arrow::Left => Self::at(self.x() - 1, self.y()),
            Arrow::Right => Self::at(self.x() + 1, self.y()),
        }
    }

    /// The bit that stands for this cell in a set of cells.
    pub fn bit(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// Rows, columns and diagonals as sets of cells. Each octal digit is one row of the grid.
pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Whether a set of cells has a line through `cell`, or would have with that one added.
pub fn makes_line(cells: u16, cell: Cell) -> bool {
    LINES.iter().any(|line| line & cell.bit() != 0 && line & !(cells | cell.bit()) == 0)
}

/// The digits of a move such as `21`, `2 1` or `(2, 1)`. `None` if it has anything else, or none.
pub fn typed_digits(text: &str) -> Option<Vec<u8>> {
    let bare = text.strip_prefix('(').and_then(|t| t.strip_suffix(')')).unwrap_or(text);
    let typed = bare.bytes().filter(|byte| !b" ,".contains(byte));
    let digits = typed.map(|byte| byte.is_ascii_digit().then(|| byte - b'0'));
    digits.collect::<Option<Vec<u8>>>().filter(|digits| !digits.is_empty())
}
