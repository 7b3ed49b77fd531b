//! Pictures made of coloured blanks: large marks, large digits and the like. Block characters would
//! be simpler, but they have no agreed width in East Asian terminals.

use super::{Style, StyledText};

/// How a picture is filled in: blanks in this style, or without colour this character.
#[derive(Clone, Copy)]
pub struct Ink(pub Style, pub char);

/// Each pixel is one character of the terminal.
pub struct Bitmap {
    columns: usize,
    pixels: Vec<bool>,
}

impl Bitmap {
    /// `is_on` is given the row and then the column.
    pub fn from_fn(rows: usize, columns: usize, is_on: impl Fn(usize, usize) -> bool) -> Self {
        let pixels = (0..rows * columns).map(|at| is_on(at / columns, at % columns)).collect();
        Self { columns, pixels }
    }

    pub fn draw(&self, ink: Ink, out: &mut StyledText) {
        for y in 0..self.pixels.len() / self.columns {
            self.draw_row(y, ink, out);
            out.end_line();
        }
    }

    /// Adds one row to the line, with all its columns. A row past the last is blank.
    pub fn draw_row(&self, y: usize, Ink(style, letter): Ink, out: &mut StyledText) {
        let blank = vec![false; self.columns];
        let row = self.pixels.chunks(self.columns).nth(y).unwrap_or(&blank);
        for run in row.chunk_by(|a, b| a == b) {
            let sign = if run[0] && !out.format.color { letter } else { ' ' };
            let style = if run[0] { style } else { Style::Plain };
            out.push_styled(style, sign.to_string().repeat(run.len()));
        }
    }
}
