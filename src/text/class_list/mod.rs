//! Reading a class list that a teacher pastes from a spreadsheet or types by hand.
//!
//! `lines` cuts the text into cells, with `spaces` for a list that has no other separator.
//! `columns` finds the names and the numbers, and `pupils` tells pupils from titles and footers.
//! All of them ask `words` what a piece of text looks like.

mod columns;
mod lines;
mod pupils;
mod spaces;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeSet;

use columns::Table;
use pupils::Reading;
pub use words::{closed_up, number};

pub const MOST_ROWS: usize = 500;
pub const MOST_BYTES: usize = 64 * 1024;
/// Room for every pupil to take several lines. A longer text is refused before it is studied.
const MOST_LINES: usize = 4 * MOST_ROWS;
const NAMES_IN_A_CHOICE: usize = 3;
const MOST_LEFT_OUT: usize = 20;
const MOST_LEFT_OUT_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct ListRow {
    /// From 1 to 999,999.
    pub number: Option<u32>,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClassList {
    /// Each way to read the names (a column, two columns joined, or several columns in turn), as
    /// its first three names.
    pub choices: Vec<Vec<String>>,
    /// An index into `choices`. None if it is unclear, and the host must pick; `rows` is then empty.
    pub chosen: Option<usize>,
    pub rows: Vec<ListRow>,
    /// The first lines that gave no pupil and are not the header, cut short for the host to see.
    pub left_out: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListError {
    TooLong,
    TooManyRows,
    NoNames,
}

/// `choice` is the host's pick among the `choices` of the same text. Out of range counts as none.
pub fn read(text: &str, choice: Option<usize>) -> Result<ClassList, ListError> {
    if text.len() > MOST_BYTES {
        return Err(ListError::TooLong);
    }
    let lines = lines::split(text)?;
    let table = Table::new(&lines);
    let found = table.readings();
    if found.readings.is_empty() {
        return Err(ListError::NoNames);
    }
    let chosen = match choice {
        Some(pick) if pick < found.readings.len() => Some(pick),
        _ if found.first_is_sure => Some(0),
        _ => None,
    };
    let reading = &found.readings[chosen.unwrap_or(0)];
    if reading.rows.len() > MOST_ROWS {
        return Err(ListError::TooManyRows);
    }
    Ok(ClassList {
        choices: found.readings.iter().map(first_names).collect(),
        chosen,
        rows: if chosen.is_some() { reading.rows.clone() } else { Vec::new() },
        left_out: left_out(&table, &reading.lines_read),
    })
}

fn first_names(reading: &Reading) -> Vec<String> {
    reading.rows.iter().take(NAMES_IN_A_CHOICE).map(|row| row.name.clone()).collect()
}

fn left_out(table: &Table, lines_read: &BTreeSet<usize>) -> Vec<String> {
    let mut shown = Vec::new();
    for (index, line) in table.lines.iter().enumerate() {
        if shown.len() < MOST_LEFT_OUT && !lines_read.contains(&index) && !table.is_header(index) {
            shown.push(line.text.chars().take(MOST_LEFT_OUT_CHARS).collect());
        }
    }
    shown
}
