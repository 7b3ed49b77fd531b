//! Reading the pupils out of chosen columns, without the titles and footers that share them.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::Table;
use super::{ListRow, words};

/// The columns of one list. A page may have several lists side by side.
pub struct Block {
    pub names: usize,
    pub rest_of_names: Option<usize>,
    pub numbers: Option<usize>,
}

/// One way to read the whole text.
pub struct Reading {
    pub rows: Vec<ListRow>,
    /// The lines of which the host need not be told.
    pub lines_read: BTreeSet<usize>,
}

/// Pupils by the index of their line.
type Pupils = BTreeMap<usize, ListRow>;

impl Reading {
    pub fn has_names_of(&self, other: &Self) -> bool {
        self.rows.iter().map(|row| &row.name).eq(other.rows.iter().map(|row| &row.name))
    }

    /// If this is one pupil with no number, the reading in which each word is a pupil.
    pub fn word_by_word(&self) -> Option<Self> {
        let [ListRow { number: None, name }] = self.rows.as_slice() else { return None };
        let rows: Vec<ListRow> = name.split([' ', ',']).filter_map(words::pupil).collect();
        (rows.len() > 1).then(|| Self { rows, lines_read: self.lines_read.clone() })
    }
}

pub fn read(table: &Table, blocks: &[Block]) -> Reading {
    let mut found = Vec::new();
    let mut refused_lines = BTreeSet::new();
    for block in blocks {
        let pupils = read_block(table, block);
        let filled_lines = table.columns[block.names].cells.keys().copied();
        refused_lines.extend(filled_lines.filter(|line| !pupils.contains_key(line)));
        found.extend(pupils);
    }
    // Numbered blocks are read downwards in turn, and bare names across, as they were typed.
    if blocks.iter().all(|block| block.numbers.is_none()) {
        found.sort_by_key(|(line, _)| *line);
    }
    let mut lines_read: BTreeSet<usize> = found.iter().map(|(line, _)| *line).collect();
    // A pupil in one block must not hide that the same line was refused in another.
    lines_read.retain(|line| !refused_lines.contains(line));
    Reading { rows: found.into_iter().map(|(_, row)| row).collect(), lines_read }
}

fn read_block(table: &Table, block: &Block) -> Pupils {
    let mut names: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for column in [Some(block.names), block.rest_of_names].into_iter().flatten() {
        for (&line, cell) in &table.columns[column].cells {
            names.entry(line).or_default().push(cell);
        }
    }
    let no_numbers = BTreeMap::new();
    let numbers = block.numbers.map_or(&no_numbers, |column| &table.columns[column].numbers);
    // Where no name is level with a number, each pupil has two rows and the name is in the second.
    let numbers_are_above = names.keys().all(|line| !numbers.contains_key(line));
    let mut pupils = Pupils::new();
    for (line, parts) in names {
        let Some(mut pupil) = words::pupil(&parts.join(" ")) else { continue };
        let number_line = if numbers_are_above { line.saturating_sub(1) } else { line };
        pupil.number = numbers.get(&number_line).copied().or(pupil.number);
        let is_above_header = table.header.is_some_and(|header| line < header);
        let is_note = is_above_header || table.lines[line].starts_as_footer;
        if pupil.number.is_some() || !is_note {
            pupils.insert(line, pupil);
        }
    }
    if table.header.is_none() {
        remove_titles(table, &mut pupils);
    }
    remove_second_rows(&mut pupils);
    pupils
}

/// With no header to mark the start, a title shows only by being unlike the rows below it.
fn remove_titles(table: &Table, pupils: &mut Pupils) {
    let numbered = pupils.values().filter(|pupil| pupil.number.is_some()).count();
    let is_numbered_list = numbered * 2 >= pupils.len();
    let has_title_word = |line: usize| table.lines[line].has_title_word;
    let rows_have_title_words = pupils.keys().next_back().is_some_and(|&line| has_title_word(line));
    let mut titles = Vec::new();
    for ((&line, pupil), next) in pupils.iter().zip(pupils.values().skip(1)) {
        let is_worded_as_title = !rows_have_title_words && has_title_word(line);
        let is_odd = match pupil.number {
            None => is_numbered_list || is_worded_as_title,
            Some(number) => {
                let is_year = (2000..2100).contains(&number);
                let is_in_order = next.number.is_some_and(|next| next > number);
                !is_in_order && (is_year || is_worded_as_title)
            }
        };
        let is_alone = table.lines[line].is_plain_text;
        if !is_odd || !is_alone || words::is_usual_korean_name(&pupil.name) {
            break;
        }
        titles.push(line);
    }
    for line in titles {
        pupils.remove(&line);
    }
}

/// If every number has one more line under it, that line is the same pupil's name in another script.
fn remove_second_rows(pupils: &mut Pupils) {
    let rows: Vec<&ListRow> = pupils.values().collect();
    let is_one_pupil = |pair: &[&ListRow]| match pair {
        [upper, lower] => {
            let is_hangul = |row: &ListRow| words::syllables(&row.name).is_some();
            upper.number.is_some() && lower.number.is_none() && is_hangul(upper) != is_hangul(lower)
        }
        _ => false,
    };
    if rows.len() > 2 && rows.chunks(2).all(is_one_pupil) {
        pupils.retain(|_, pupil| pupil.number.is_some());
    }
}
