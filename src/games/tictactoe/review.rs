//! The review of a game, from perfect play: the reader's own mistakes, each on its board.

use serde::Serialize;
use serde_json::{Value, json};

use super::TicTacToe;
use super::advice::{Hint, Why, hint};
use super::board::Board;
use super::computer::value;
use super::lines::grid_in_words;
use super::words::Text;
use crate::games::cell::Cell;
use crate::games::mark::Mark;
use crate::games::{Advice, in_words};
use crate::text::{Lang, Style, StyledText};

/// The result that a mistake gave up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ThrewAway {
    Win,
    Draw,
}

/// One move of a review.
#[derive(Debug)]
pub struct Note {
    before: Board,
    cell: Cell,
    /// What the move lost, and the move that would have kept it.
    pub mistake: Option<(ThrewAway, Hint)>,
}

#[derive(Debug)]
pub struct Review {
    reader: Mark,
    pub notes: Vec<Note>,
    end: Board,
}

pub(super) fn review(game: &TicTacToe, reader: Mark) -> Review {
    let note = |(before, cell): (Board, Cell)| {
        let lost = match (value(before).signum(), -value(before.with(cell)).signum()) {
            (1, ..1) => Some(ThrewAway::Win),
            (0, -1) => Some(ThrewAway::Draw),
            _ => None,
        };
        Note { before, cell, mistake: lost.zip(hint(before)) }
    };
    Review { reader, notes: game.steps().map(note).collect(), end: game.board }
}

impl Review {
    /// Nothing, unless the move was a mistake of the reader's.
    fn sentence(&self, &Note { before, cell, ref mistake }: &Note) -> Option<Text<'static>> {
        let (lost, hint) = mistake.as_ref().filter(|_| before.mover() == self.reader)?;
        let number = before.marks() / 2 + 1;
        let better = hint.cell;
        Some(match (hint.why, lost) {
            (Why::WinsNow, _) => Text::MissedLine { number, cell, better },
            (Why::Blocks, _) => Text::MissedBlock { number, cell, better },
            (_, ThrewAway::Win) => Text::LostWin { number, cell, better },
            (_, ThrewAway::Draw) => Text::LostDraw { number, cell, better },
        })
    }

    fn summary(&self) -> Text<'static> {
        let mark = self.reader.as_str();
        match self.notes.iter().filter_map(|note| self.sentence(note)).count() {
            0 => Text::Flawless { mark },
            count => Text::Mistakes { mark, count },
        }
    }
}

/// `moves` are the cell that was played and a better one, to be pointed out.
fn draw(board: Board, moves: Option<(Cell, Cell)>, out: &mut StyledText) {
    if out.format.reader {
        return grid_in_words(board, out);
    }
    let (played, better) = moves.unzip();
    for y in 1..=3 {
        out.push_str("    ");
        for cell in Cell::row(y) {
            match board.at(cell) {
                Some(mark) if Some(cell) == played => {
                    out.push_styled(Style::Bad, format_args!("[{}]", mark.as_str()))
                }
                Some(mark) => out.push_styled(mark.style(), format_args!(" {} ", mark.as_str())),
                None if Some(cell) == better => {
                    out.push_styled(Style::Good, format_args!("*{cell}*"))
                }
                None => out.push_styled(Style::Dim, format_args!(" {cell} ")),
            };
            out.push_str(if cell.x() < 3 { "|" } else { "" });
        }
        out.end_line();
    }
}

impl Advice for Review {
    fn tell(&self, out: &mut StyledText) {
        out.styled_line(Style::Bold, Text::Review);
        out.line(self.summary());
        let mut is_flawless = true;
        for note in &self.notes {
            if let (Some(sentence), Some((_, better))) = (self.sentence(note), &note.mistake) {
                out.line(sentence);
                draw(note.before.with(note.cell), Some((note.cell, better.cell)), out);
                is_flawless = false;
            }
        }
        if is_flawless {
            draw(self.end, None, out);
        }
    }

    fn json(&self, lang: Lang) -> Value {
        let moves = self.notes.iter().map(|note| {
            json!({
                "mark": note.before.mover().as_str(),
                "move": note.cell.as_str(),
                "threw_away": note.mistake.as_ref().map(|(lost, _)| lost),
                "best": note.mistake.as_ref().map(|(_, better)| better.cell.as_str()),
                "yours": note.before.mover() == self.reader,
                "says": in_words(self.sentence(note), lang),
            })
        });
        json!({
            "moves": Vec::from_iter(moves),
            "seat": self.reader.seat().0,
            "summary": in_words([self.summary()], lang),
        })
    }
}
