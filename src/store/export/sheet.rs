//! What a table is made of, whichever kind of file it goes into.

use std::io;

use super::labels::Label;
use crate::text::SafeText;

/// Which end of an export failed.
#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error(transparent)]
    Read(#[from] rusqlite::Error),
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// One value, with its type, so that no spreadsheet has to guess.
#[derive(Clone)]
pub enum Cell {
    Empty,
    /// It stays as it is, even if it looks like a number or a date.
    Text(String),
    Whole(i64),
    /// It is shown to two decimal places.
    Average(f64),
    /// A date and a time of day, as `2025-03-14 09:26:53`.
    Moment(String),
    /// One of our own words: a fixed key for programs, and a label for people.
    Term(String, Label),
}

impl Cell {
    pub fn term(key: impl Into<String>, label: Label) -> Self {
        Self::Term(key.into(), label)
    }

    pub fn whole(number: impl Into<i64>) -> Self {
        Self::Whole(number.into())
    }

    /// The value as text. A term gives its key.
    pub fn text(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) | Self::Moment(text) | Self::Term(text, _) => {
                SafeText::new(text).to_string()
            }
            Self::Whole(number) => number.to_string(),
            Self::Average(number) => format!("{number:.2}"),
        }
    }
}

/// Takes a table a row at a time, so that it is never all in memory.
pub trait Sheet {
    /// The first row is the headings.
    fn row(&mut self, cells: &[Cell]) -> Result<(), SheetError>;

    fn is_workbook(&self) -> bool {
        false
    }
}
