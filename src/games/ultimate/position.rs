//! The nine boards as sets of bits, and the rules over them. The search plays millions of moves a
//! second here, so what it asks about a board is looked up.

use std::fmt;

use rand::{Rng, RngExt};

use crate::games::cell::{Cell, LINES};
use crate::games::mark::Mark;
use crate::model::Verdict;

const ALL: u16 = 0o777;

/// What is worth knowing of one set of cells.
#[derive(Clone, Copy)]
struct SetFacts {
    has_line: bool,
    /// The cells that would each complete a line.
    winning: u16,
    count: u8,
    /// The first `count` are its cells, as indices.
    members: [u8; 9],
}

static SETS: [SetFacts; 512] = {
    let mut sets = [SetFacts { has_line: false, winning: 0, count: 0, members: [0; 9] }; 512];
    let mut set = 0;
    while set < 512 {
        let facts = &mut sets[set as usize];
        let mut index = 0;
        while index < 9 {
            if set & 1 << index != 0 {
                facts.members[facts.count as usize] = index as u8;
                facts.count += 1;
            }
            index += 1;
        }
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !set;
            facts.has_line |= missing == 0;
            facts.winning |= if missing.count_ones() == 1 { missing } else { 0 };
            line += 1;
        }
        set += 1;
    }
    sets
};

fn facts(set: u16) -> &'static SetFacts {
    &SETS[usize::from(set & ALL)]
}

fn members(set: u16) -> impl Iterator<Item = Cell> {
    let facts = facts(set);
    facts.members[..facts.count.into()].iter().filter_map(|index| Cell::numbered(index + 1))
}

/// One of the 81 cells. A board is numbered as a cell is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub board: Cell,
    pub cell: Cell,
}

impl Move {
    /// As it is typed: 53 is board 5, cell 3.
    pub fn number(self) -> u8 {
        10 * self.board.number() + self.cell.number()
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Some(Self { board: Cell::numbered(number / 10)?, cell: Cell::numbered(number % 10)? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Some of the nine boards. It is written as a list of their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boards(u16);

impl Boards {
    pub fn has(self, board: Cell) -> bool {
        self.0 & board.bit() != 0
    }

    /// `Some` if there is just one.
    pub fn only(self) -> Option<Cell> {
        members(self.0).next().filter(|board| board.bit() == self.0)
    }
}

impl fmt::Display for Boards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(members(self.0).map(Cell::as_str)).join(", "))
    }
}

/// All that decides how a game can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// By mark, and then by board.
    cells: [[u16; 9]; 2],
    /// The boards that each mark has won.
    won: [u16; 2],
    /// The boards that are won or full.
    closed: u16,
    /// The boards on which the mover may play. Empty once the game is over.
    allowed: u16,
    mover: Mark,
}

impl Position {
    pub const START: Self =
        Self { cells: [[0; 9]; 2], won: [0; 2], closed: 0, allowed: ALL, mover: Mark::X };

    pub fn mover(&self) -> Mark {
        self.mover
    }

    pub fn allowed(&self) -> Boards {
        Boards(self.allowed)
    }

    pub fn is_closed(&self, board: Cell) -> bool {
        Boards(self.closed).has(board)
    }

    pub fn at(&self, Move { board, cell }: Move) -> Option<Mark> {
        let holds = |mark: &Mark| self.cells[*mark as usize][board.index()] & cell.bit() != 0;
        [Mark::X, Mark::O].into_iter().find(holds)
    }

    /// Who has won that board.
    pub fn owner(&self, board: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| Boards(self.won[mark as usize]).has(board))
    }

    /// The boards in the line that has won the game.
    pub fn winning_line(&self) -> Boards {
        let won = self.won[self.mover.other() as usize];
        Boards(LINES.iter().filter(|&line| line & !won == 0).fold(0, |all, line| all | line))
    }

    pub fn is_over(&self) -> bool {
        self.allowed == 0
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let last = self.mover.other();
        if facts(self.won[last as usize]).has_line {
            return Some(Verdict::Won(last.seat()));
        }
        self.is_over().then_some(Verdict::Drawn)
    }

    /// In rising order.
    pub fn legal(&self) -> impl Iterator<Item = Move> {
        let on = |board| members(self.free(board)).map(move |cell| Move { board, cell });
        members(self.allowed).flat_map(on)
    }

    /// Each legal move is equally likely.
    pub fn random_move(&self, rng: &mut impl Rng) -> Option<Move> {
        let free = |board| facts(self.free(board));
        let count: u8 = members(self.allowed).map(|board| free(board).count).sum();
        let mut skipped = (count > 0).then(|| rng.random_range(0..count))?;
        for board in members(self.allowed) {
            let free = free(board);
            if skipped < free.count {
                let cell = Cell::numbered(free.members[usize::from(skipped)] + 1)?;
                return Some(Move { board, cell });
            }
            skipped -= free.count;
        }
        None
    }

    /// Whether the mover can win the game in one move.
    pub fn has_winning_move(&self) -> bool {
        let me = self.mover as usize;
        let wins =
            |board: Cell| facts(self.cells[me][board.index()]).winning & self.free(board) != 0;
        members(facts(self.won[me]).winning & self.allowed).any(wins)
    }

    /// The move must be legal.
    pub fn play(&mut self, Move { board, cell }: Move) {
        let me = self.mover as usize;
        self.cells[me][board.index()] |= cell.bit();
        if facts(self.cells[me][board.index()]).has_line {
            self.won[me] |= board.bit();
            self.closed |= board.bit();
        } else if self.free(board) == 0 {
            self.closed |= board.bit();
        }
        self.allowed = if facts(self.won[me]).has_line {
            0
        } else if self.is_closed(cell) {
            ALL & !self.closed
        } else {
            cell.bit()
        };
        self.mover = self.mover.other();
    }

    fn free(&self, board: Cell) -> u16 {
        ALL & !(self.cells[0][board.index()] | self.cells[1][board.index()])
    }
}
