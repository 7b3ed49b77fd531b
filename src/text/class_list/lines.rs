//! Cutting pasted text into lines of cells.

use unicode_normalization::UnicodeNormalization;

use super::{ListError, MOST_LINES, spaces, words};
use crate::text::{is_visible, plain_digits, tidy};

/// A quote that is still open after this many lines is a stray one.
const MOST_LINES_IN_A_CELL: usize = 6;

/// A line that is not empty.
pub struct Line {
    /// The whole line, as the host is shown it.
    pub text: String,
    pub cells: Vec<String>,
    /// The column of the first cell. Only lists set out with spaces need any but 0.
    pub first_column: usize,
    /// Whether all of its text comes before any separator, as a title's does.
    pub is_plain_text: bool,
    /// Whether it starts with a label such as 담임, so that a name after it is not a pupil's.
    pub starts_as_footer: bool,
    pub has_title_word: bool,
}

pub fn split(text: &str) -> Result<Vec<Line>, ListError> {
    let text = cleaned(text);
    let typed: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if typed.len() > MOST_LINES {
        return Err(ListError::TooManyRows);
    }
    let separator = separator(&typed);
    let mut lines = Vec::new();
    for record in records(&typed, separator) {
        let cells = cells(&record, separator.unwrap_or(b'\t'));
        let text = tidy(&cells.join(" ")).into_owned();
        let Some(first) = cells.iter().find(|cell| !cell.is_empty()) else { continue };
        let starts_as_footer = words::is_footer(first);
        let is_plain_text = cells.iter().skip(1).all(String::is_empty);
        let has_title_word = words::is_title(&text);
        lines.push(Line {
            text,
            cells,
            first_column: 0,
            is_plain_text,
            starts_as_footer,
            has_title_word,
        });
    }
    if separator.is_none() {
        spaces::cut_into_cells(&mut lines);
    }
    Ok(lines)
}

fn cleaned(text: &str) -> String {
    let plain = |c: char| match c {
        '\t' => Some('\t'),
        '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '、' => Some(','),
        // These are the full-width forms of ASCII.
        '！'..='～' => c.nfkc().next(),
        _ if c.is_whitespace() => Some(' '),
        _ => is_visible(c).then_some(c),
    };
    // Composing comes first, since the loose parts of a Hangul syllable count as invisible.
    plain_digits(&text.nfc().filter_map(plain).collect::<String>())
}

/// None if the list has only spaces between its cells.
fn separator(typed: &[&str]) -> Option<u8> {
    // The punctuation of a title or a footer says nothing about the rows.
    let mut rows = typed.to_vec();
    rows.retain(|line| !words::is_title(line) && !words::is_footer(line));
    if rows.is_empty() {
        rows = typed.to_vec();
    }
    if rows.iter().any(|row| row.trim().contains('\t')) {
        return Some(b'\t');
    }
    let semicolons = rows.iter().filter(|row| row.contains(';')).count();
    let commas = rows.iter().filter(|row| row.contains(',')).count();
    let surnames_first = rows.iter().filter(|row| is_surname_first(row)).count();
    let commas_are_in_names = surnames_first > 1 && surnames_first * 2 > commas;
    if semicolons * 3 > rows.len() {
        Some(b';')
    } else if commas * 3 > rows.len() && !commas_are_in_names {
        Some(b',')
    } else {
        None
    }
}

/// Whether the line is like `Smith, John`, and not like `Ann Lee, Sue Lee` or `김민수, 남`.
fn is_surname_first(line: &str) -> bool {
    let Some((surname, given)) = line.trim().split_once(", ") else { return false };
    let surname = surname.trim_start_matches(|c: char| !c.is_alphabetic());
    let is_part = |part: &str| {
        words::is_name(part) && words::syllables(part).is_none() && !part.contains(',')
    };
    is_part(surname) && is_part(given) && !(surname.contains(' ') && given.contains(' '))
}

/// Joins the lines of each quoted cell, and removes the quotes of a line that has a stray one.
fn records(mut typed: &[&str], separator: Option<u8>) -> Vec<String> {
    let mut records = Vec::new();
    while let Some(first) = typed.first() {
        let length = record_length(typed, separator);
        records.push(match length {
            Some(length) => typed[..length].join(" "),
            None => first.replace('"', ""),
        });
        typed = &typed[length.unwrap_or(1)..];
    }
    records
}

/// How many lines the first record takes, or None if its quote is never properly closed.
fn record_length(typed: &[&str], separator: Option<u8>) -> Option<usize> {
    let mut open_cell: Option<String> = None;
    for (index, line) in typed.iter().take(MOST_LINES_IN_A_CELL).enumerate() {
        for c in line.chars() {
            if c != '"' {
                if let Some(cell) = &mut open_cell {
                    cell.push(c);
                }
            } else if let Some(cell) = open_cell.take() {
                // Two stray quotes would make a cell of the rows between them.
                let is_one_cell = match separator {
                    Some(separator) => !cell.contains(char::from(separator)),
                    None => words::heading(&cell).is_some(),
                };
                if cell.contains('\n') && !is_one_cell {
                    return None;
                }
            } else {
                open_cell = Some(String::new());
            }
        }
        match &mut open_cell {
            Some(cell) => cell.push('\n'),
            None => return Some(index + 1),
        }
    }
    None
}

fn cells(record: &str, separator: u8) -> Vec<String> {
    // A reader is slow to set up, and only quotes need one.
    if !record.contains('"') {
        return record.split(char::from(separator)).map(|cell| tidy(cell).into_owned()).collect();
    }
    // The reader sees a quote only at the very start of a cell.
    let record = record.replace(", \"", ",\"");
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(separator);
    match builder.from_reader(record.as_bytes()).records().next() {
        Some(Ok(cells)) => cells.iter().map(|cell| tidy(cell).into_owned()).collect(),
        _ => vec![tidy(&record).into_owned()],
    }
}
