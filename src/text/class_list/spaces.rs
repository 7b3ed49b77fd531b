//! Finding the cells of a list in which a space may either part two cells or be inside a name.

use super::lines::Line;
use super::words::{self, Heading};

/// The longest heading is spaced out like `생 년 월 일`.
const MOST_WORDS_IN_A_HEADING: usize = 4;

/// What the list as a whole shows, and one line alone could not.
struct Layout {
    /// Without such a column, the 남 of `이 수 남` is part of the name.
    has_sexes: bool,
    /// Without such a column, `이사벨 로페즈` is one name.
    has_text_after_names: bool,
}

pub fn cut_into_cells(lines: &mut [Line]) {
    let layout = layout(lines);
    for line in lines.iter_mut() {
        line.cells = header_cells(&line.text).unwrap_or_else(|| row_cells(&line.text, &layout));
    }
    // An empty cell leaves no trace among spaces, so the lines are lined up on their names.
    let name_column = lines.iter().map(cells_before_name).max().unwrap_or(0);
    for line in lines {
        line.first_column = name_column - cells_before_name(line);
    }
}

fn cells_before_name(line: &Line) -> usize {
    let heading = line.cells.iter().position(|cell| words::heads_names(cell));
    let name = || line.cells.iter().position(|cell| words::pupil(cell).is_some());
    heading.or_else(name).unwrap_or(line.cells.len())
}

fn layout(lines: &[Line]) -> Layout {
    let mut rows = 0;
    let mut with_sex = 0;
    let mut with_more_text = 0;
    let mut header_goes_on = false;
    for Line { text, .. } in lines {
        if let Some(cells) = header_cells(text) {
            let mut after_name = cells.iter().skip_while(|cell| !words::heads_names(cell));
            header_goes_on |= after_name.any(|cell| words::heading(cell) == Some(Heading::Other));
        } else if text.contains(char::is_alphabetic) && !words::is_footer(text) {
            let all: Vec<&str> = text.split(' ').collect();
            let has_sex = all.iter().any(|word| words::is_sex(word));
            let has_more_text = all.windows(2).any(|pair| {
                let is_long = |word| words::syllables(word).is_some_and(|count| count > 1);
                pair.iter().all(|word| is_long(word))
                    && pair.iter().any(|word| words::is_usual_korean_name(word))
            });
            if has_sex || !words::is_title(text) {
                rows += 1;
                with_sex += usize::from(has_sex);
                with_more_text += usize::from(has_more_text);
            }
        }
    }
    Layout {
        has_sexes: with_sex * 2 > rows,
        has_text_after_names: header_goes_on || with_more_text * 2 > rows,
    }
}

/// None if the line is not a header.
fn header_cells(text: &str) -> Option<Vec<String>> {
    let all: Vec<&str> = text.split(' ').collect();
    let mut rest = all.as_slice();
    let mut cells: Vec<String> = Vec::new();
    let mut known = 0;
    while !rest.is_empty() {
        let longest = rest.len().min(MOST_WORDS_IN_A_HEADING);
        let is_heading = |&length: &usize| words::heading(&rest[..length].concat()).is_some();
        let length = (1..=longest).rev().find(is_heading);
        known += usize::from(length.is_some());
        let (taken, later) = rest.split_at(length.unwrap_or(1));
        rest = later;
        let cell = taken.concat();
        match cells.last_mut() {
            // A surname and a given name will be one cell in the rows below.
            Some(last) if words::heads_names(last) && words::heads_names(&cell) => {
                *last = "name".to_string();
            }
            _ => cells.push(cell),
        }
    }
    let has_names = cells.iter().any(|cell| words::heads_names(cell));
    let starts_as_header = words::heading(cells.first()?).is_some();
    (has_names && starts_as_header && (known > 1 || cells.len() == 1)).then_some(cells)
}

fn row_cells(text: &str, layout: &Layout) -> Vec<String> {
    let mut all = Vec::new();
    for word in text.split(' ') {
        match words::leading_number(word) {
            Some((_, name)) => all.extend([&word[..word.len() - name.len()], name]),
            None => all.push(word),
        }
    }
    let is_text = |word: &str| word.starts_with(char::is_alphabetic) && !words::is_remark(word);
    let mut cells = Vec::new();
    for run in all.chunk_by(|left, right| is_text(left) && is_text(right)) {
        let sex = if layout.has_sexes { sex_position(run) } else { None };
        match sex {
            Some(at) => {
                cells.extend(names(&run[..at], layout));
                cells.push(run[at].to_string());
                cells.extend(names(&run[at + 1..], layout));
            }
            None => cells.extend(names(run, layout)),
        }
    }
    cells
}

/// In `남 궁 민 여` it is the last word, and in `여 김 남 희` the first.
fn sex_position(run: &[&str]) -> Option<usize> {
    if words::is_sex(run.first()?) && !words::is_sex(run.last()?) {
        return Some(0);
    }
    run.iter().rposition(|word| words::is_sex(word))
}

/// Joins words into one cell, up to where a Korean name plainly ends.
fn names(run: &[&str], layout: &Layout) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for word in run {
        match cells.last_mut() {
            Some(name) if !ends_before(name, word, layout) => {
                name.push(' ');
                name.push_str(word);
            }
            _ => cells.push(word.to_string()),
        }
    }
    cells
}

fn ends_before(name: &str, word: &str, layout: &Layout) -> bool {
    // No Korean name is this long, and a very long line must not be read over and over.
    if name.len() > 40 {
        return false;
    }
    let (Some(before), Some(next)) = (words::syllables(name), words::syllables(word)) else {
        return false;
    };
    if before < 2 || words::is_double_surname(name) || words::is_footer(name) {
        return false;
    }
    let is_whole = words::starts_with_surname(name) && next > 1;
    let is_sex_after_name = words::is_sex(word) && !name.contains(' ') && before > 2;
    let is_next_cell = is_whole || words::is_usual_korean_name(word);
    is_sex_after_name || (layout.has_text_after_names && is_next_cell && !words::is_footer(word))
}
