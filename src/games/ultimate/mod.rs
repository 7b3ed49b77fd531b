//! Ultimate tic-tac-toe: nine small boards, where each move says on which the next must be made.

mod advice;
mod json;
mod lines;
mod page;
mod picture;
mod position;
mod search;
#[cfg(test)]
mod tests;
mod words;

use rand::rngs::StdRng;

use super::cell::{Cell, typed_digits};
use super::mark::Mark;
use super::{Advice, Analysis, Game, GameInfo, Level, Options, Viewer, boxed};
use crate::model::{Ranking, Seat, Verdict};
use crate::text::Word;
use position::{Move, Position};
use search::search;
use words::{IllegalMove, Text};

pub const GAME: GameInfo = GameInfo {
    word: Word::new("ultimate", "얼티밋").or(&[
        "ultimatetictactoe",
        "ultimatetic-tac-toe",
        "얼티밋틱택토",
    ]),
    seats: 2,
    is_puzzle: false,
    options: &[Options::NONE],
    arguments: Word::NONE,
    ranking: Ranking::Rating,
    title: |_| Word::new("ultimate tic-tac-toe", "얼티밋 틱택토"),
    blurb: Word::new(
        "Ultimate tic-tac-toe: nine boards in one",
        "얼티밋 틱택토: 아홉 판을 한 번에",
    ),
    moves: |_| Word::new("board, cell", "판과 칸 번호"),
    rules: |_, _, out| out.line(Text::Rules),
    start: |_, _, _, _| boxed(Ultimate::NEW),
    restore: |_, transcript| Ultimate::restore(transcript).map(boxed),
    page: page::PAGE,
    #[cfg(test)]
    test_support: tests::SUPPORT,
};

/// So few that the normal level finds obvious moves, but misses deeper ones.
const NORMAL_PLAYOUTS: u32 = 200;

/// A game with its moves in order. It hides nothing, so it is its own view.
#[derive(Clone, Debug, PartialEq)]
struct Ultimate {
    position: Position,
    moves: Vec<Move>,
}

/// A move as it was typed. The board may be left out when there is no choice of one.
struct TypedMove {
    board: Option<Cell>,
    cell: Cell,
}

impl Ultimate {
    const NEW: Self = Self { position: Position::START, moves: Vec::new() };

    fn restore(transcript: &str) -> Option<Self> {
        let mut game = Self::NEW;
        for text in transcript.split_whitespace() {
            game.play(game.position.mover().seat(), game.parse(text).ok()?).ok()?;
        }
        Some(game)
    }

    /// Each move, with the position before it.
    fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(Position::START, |position, &chosen| {
            let before = *position;
            position.play(chosen);
            Some((before, chosen))
        })
    }

    /// The game as it was after so many moves.
    fn rewound(&self, moves: usize) -> Self {
        let position = self.steps().nth(moves).map_or(self.position, |(before, _)| before);
        Self { position, moves: self.moves[..moves].into() }
    }

    /// A legal move to show in instructions, on `board` if that is allowed.
    fn example(&self, board: Option<Cell>) -> Move {
        // Avoid a move such as 55, which would not show that the board comes first.
        let clarity = |one: &Move| (Some(one.board) != board, one.board == one.cell);
        self.position.legal().min_by_key(clarity).unwrap_or_default()
    }
}

impl Game for Ultimate {
    type Move = TypedMove;
    type IllegalMove = IllegalMove;
    type View = Self;

    fn parse(&self, text: &str) -> Result<TypedMove, IllegalMove> {
        let example = self.example(None);
        let numbered = |digit| Cell::numbered(digit).ok_or(IllegalMove::OffBoard { example });
        match typed_digits(text).ok_or(IllegalMove::NotAMove { example })?[..] {
            [cell] => Ok(TypedMove { board: None, cell: numbered(cell)? }),
            [board, cell] => Ok(TypedMove { board: Some(numbered(board)?), cell: numbered(cell)? }),
            _ => Err(IllegalMove::OffBoard { example }),
        }
    }

    fn play(&mut self, seat: Seat, typed: TypedMove) -> Result<(), IllegalMove> {
        if !self.may_move(seat) {
            return Err(IllegalMove::NotYourTurn);
        }
        let open = self.position.allowed();
        let example = self.example(typed.board);
        let board = typed.board.or(open.only()).ok_or(IllegalMove::NeedsBoard { example })?;
        if !open.has(board) {
            return Err(match open.only() {
                Some(_) => IllegalMove::WrongBoard { example },
                None => IllegalMove::Closed { board, open },
            });
        }
        let chosen = Move { board, cell: typed.cell };
        if self.position.at(chosen).is_some() {
            return Err(IllegalMove::Taken { chosen, example });
        }
        self.position.play(chosen);
        self.moves.push(chosen);
        Ok(())
    }

    fn may_move(&self, seat: Seat) -> bool {
        self.position.mover().seat() == seat && !self.position.is_over()
    }

    fn verdict(&self) -> Option<Verdict> {
        self.position.verdict()
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    /// The moves in order: `53 35 51`.
    fn transcript(&self) -> String {
        Vec::from_iter(self.moves.iter().map(Move::to_string)).join(" ")
    }
}

impl Analysis for Ultimate {
    fn computer_move(&self, _: Seat, level: Level, nodes: u32, rng: &mut StdRng) -> Option<String> {
        let chosen = match level {
            Level::Easy => self.position.random_move(rng)?,
            Level::Normal => search(&self.position, nodes.min(NORMAL_PLAYOUTS), rng)?.best,
            Level::Hard => search(&self.position, nodes, rng)?.best,
        };
        Some(chosen.to_string())
    }

    fn hint(&self, _: Seat, nodes: u32) -> Option<Box<dyn Advice>> {
        Some(Box::new(advice::hint(self, nodes)?))
    }

    fn review(&self, seat: Seat, nodes: u32) -> Option<Box<dyn Advice>> {
        Some(Box::new(advice::review(self, Mark::of(seat), nodes)?))
    }
}
