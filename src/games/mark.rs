//! X and O, for the games that are played with them: their seats, their words and their looks.

use super::Perspective;
use crate::model::Seat;
use crate::text::{Arg, Bitmap, Ink, Lang, Phrase, Style, StyledText, phrases};

/// X has the first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    X,
    O,
}

phrases! {
    pub enum Text<'a> {
        YouPlay { mark: Arg<'a>, who: Arg<'a> } => en("You play {mark} against {who}.") ko("나는 {mark}, 상대는 {who}입니다."),
        YourTurn => en("Your turn.") ko("내 차례입니다."),
        OrArrows => en("or arrows + Enter") ko("또는 방향키+Enter"),
        Wins { mark: &'a str, who: Arg<'a> } => en("{mark} wins ({who}).") ko("{who}({mark})의 승리입니다."),
        Side { mark: Arg<'a>, who: Arg<'a> } => en("{mark} is {who}.") ko("{mark}: {who}"),
    }
}

impl Mark {
    pub fn of(seat: Seat) -> Self {
        if seat == Self::X.seat() { Self::X } else { Self::O }
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }

    pub fn as_str(self) -> &'static str {
        ["X", "O"][self as usize]
    }

    pub fn style(self) -> Style {
        [Style::Cyan, Style::Magenta][self as usize]
    }

    /// Writes a line that names this mark, with the mark in its colour.
    pub fn tell(self, phrase: impl Phrase, out: &mut StyledText) {
        out.line_with(phrase, self.style(), self.as_str());
    }

    /// The colour and the letter with which to draw [`Self::large`].
    pub fn ink(self) -> Ink {
        [Ink(Style::CyanLamp, 'X'), Ink(Style::MagentaLamp, 'O')][self as usize]
    }

    /// Draws the mark on three rows or more. It looks square with about twice as many columns.
    pub fn large(self, rows: usize, columns: usize) -> Bitmap {
        let stroke = if columns < 6 { 1 } else { (columns / 5).max(2) };
        Bitmap::from_fn(rows, columns, |y, x| match self {
            Self::X => {
                let start = (y * (columns - stroke) + rows / 2) / (rows - 1);
                [x, columns - 1 - x].iter().any(|x| (start..start + stroke).contains(x))
            }
            Self::O => {
                let from_centre = |at: usize, size: usize| (2 * at + 1) as f32 / size as f32 - 1.0;
                let radius = from_centre(y, rows).hypot(from_centre(x, columns));
                (1.0 - 2.0 * stroke as f32 / columns as f32..=1.0).contains(&radius)
            }
        })
    }

    /// Tells a player which mark is theirs, and who their opponent is.
    pub fn introduce(perspective: Perspective, out: &mut StyledText) {
        if let Some(me) = perspective.me
            && let Some(other) = perspective.opponent()
        {
            let mark = Self::of(me);
            let who = &perspective.full_name(other, out.format.lang);
            mark.tell(Text::YouPlay { mark: &mark.as_str(), who }, out);
        }
    }

    /// For a replay: who had which mark.
    pub fn name_sides(perspective: Perspective, out: &mut StyledText) {
        for mark in [Self::X, Self::O] {
            let who = &perspective.full_name(mark.seat(), out.format.lang);
            mark.tell(Text::Side { mark: &mark.as_str(), who }, out);
        }
    }

    /// Says that it is this mark's turn. Its own player is also told `how` to move.
    pub fn announce_turn(self, perspective: Perspective, how: impl Phrase, out: &mut StyledText) {
        if perspective.me == Some(self.seat()) {
            out.push_styled_phrase(Style::Good, Text::YourTurn).line(how);
        } else {
            perspective.wait_for(self.seat(), out);
        }
    }

    /// What [`super::GameView::keys`] says, in a game where a move can also be pointed at.
    pub fn keys(how_to_type: impl Phrase, is_my_turn: bool, lang: Lang) -> Vec<String> {
        let ways = [how_to_type.to(lang).to_string(), Text::OrArrows.to(lang).to_string()];
        if is_my_turn { ways.into() } else { Vec::new() }
    }

    /// Adds to the line that this mark has won.
    pub fn announce_win(self, perspective: Perspective, out: &mut StyledText) {
        let who = &perspective.who(self.seat()).to(out.format.lang);
        out.push_phrase(Text::Wins { mark: self.as_str(), who });
    }
}
