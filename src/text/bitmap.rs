//! Pictures made of coloured blanks: large marks, large digits and the like. Block characters would
//! be simpler, but they have no agreed width in East Asian terminals.

use std::fmt::{self, Display};

use super::{Page, Style, TextFormat};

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

    pub fn draw(&self, ink: Ink, page: &mut Page) {
        for y in 0..self.pixels.len() / self.columns {
            page.push(self.row(y, ink, page.format)).end_line();
        }
    }

    /// One row, with all its columns. A row past the last is blank.
    pub fn row(&self, y: usize, Ink(style, letter): Ink, format: TextFormat) -> impl Display {
        fmt::from_fn(move |f| {
            let Some(row) = self.pixels.chunks(self.columns).nth(y) else {
                return write!(f, "{:1$}", "", self.columns);
            };
            row.chunk_by(|a, b| a == b).try_for_each(|run| match (run[0], format.color) {
                (false, _) => write!(f, "{:1$}", "", run.len()),
                (true, true) => format.styled(style, " ".repeat(run.len())).fmt(f),
                (true, false) => letter.to_string().repeat(run.len()).fmt(f),
            })
        })
    }
}
