//! What a winner sees: a trophy, and confetti around the board. Nothing moves, so nothing flickers.

use super::frame::Frame;
use super::layout::Area;
use crate::games::Size;
use crate::text::{Bitmap, Ink, Style};

const TROPHY: [&[u8; 9]; 6] =
    [b"#########", b"# ##### #", b" ####### ", b"   ###   ", b"    #    ", b"  #####  "];

const CONFETTI: [(char, Style); 5] = [
    ('*', Style::Warning),
    ('+', Style::Cyan),
    ('o', Style::Good),
    ('*', Style::Magenta),
    ('\'', Style::Bad),
];
/// On average, one cell in this many has a piece of confetti.
const SPARSENESS: usize = 14;

/// Draws it at the top of `pane`, if that leaves `rows_for_words`, and returns what is left.
pub fn trophy(pane: Area, rows_for_words: usize, frame: &mut Frame) -> Area {
    let high = TROPHY.len();
    let wide = 2 * TROPHY[0].len();
    let scale =
        (pane.rows.saturating_sub(rows_for_words + 2) / high).min(pane.columns / wide).min(2);
    if scale == 0 {
        return pane;
    }
    let size = Size { rows: high * scale, columns: wide * scale };
    let cup =
        Bitmap::from_fn(size.rows, size.columns, |y, x| TROPHY[y / scale][x / (2 * scale)] == b'#');
    let top = Area { rows: size.rows + 2, ..pane };
    let mut out = frame.text_for(pane);
    cup.draw(Ink(Style::YellowLamp, '#'), &mut out);
    frame.write(top.centre(size), &out, 0);
    pane.below(top.rows)
}

/// Scatters it over `stage`, clear of `board` and of the caption on its last row.
pub fn confetti(stage: Area, board: Area, frame: &mut Frame) {
    let is_on_board = |y: usize, x: usize| {
        let is_level = (board.top..board.top + board.rows).contains(&y);
        let is_between = x + 2 >= board.left && x < board.left + board.columns + 2;
        is_level && (is_between || y + 1 == board.top + board.rows)
    };
    for y in stage.top..stage.top + stage.rows {
        for x in (stage.left..stage.left + stage.columns - 1).filter(|&x| !is_on_board(y, x)) {
            // Any mixing will do that shows no pattern, and is the same at every draw.
            let seed = ((y * 251 + x) as u32).wrapping_mul(0x9e37_79b9);
            let chance = (seed.rotate_left(15).wrapping_mul(0x85eb_ca6b) >> 16) as usize;
            if let Some(&(piece, style)) = CONFETTI.get(chance % (SPARSENESS * CONFETTI.len())) {
                frame.label(y, x, style, piece);
            }
        }
    }
}
