//! Finding which columns hold the names and the numbers, by the header or else by what they hold.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::lines::Line;
use super::pupils::{self, Block, Reading};
use super::words::{self, Heading};

/// More than this would be no help to the host, and each takes a pass over the list.
const MOST_COLUMNS_OFFERED: usize = 8;

/// Cells are kept by the index of their line, so that empty ones cost nothing.
#[derive(Default)]
pub struct Column<'a> {
    title: Option<&'a str>,
    heading: Option<Heading>,
    pub cells: BTreeMap<usize, &'a str>,
    pub numbers: BTreeMap<usize, u32>,
    names: Vec<String>,
    distinct_names: usize,
}

pub struct Table<'a> {
    pub lines: &'a [Line],
    /// The index of the line that is the header.
    pub header: Option<usize>,
    pub columns: Vec<Column<'a>>,
}

pub struct Found {
    /// The likeliest is first, and none is empty.
    pub readings: Vec<Reading>,
    pub first_is_sure: bool,
}

/// How many headings the line has, or 0 if it is not a header.
fn headings_in(line: &Line) -> usize {
    let known = line.cells.iter().filter(|cell| words::heading(cell).is_some()).count();
    let has_names = line.cells.iter().any(|cell| words::heads_names(cell));
    let has_number = line.cells.iter().any(|cell| words::number(cell).is_some());
    let first = line.cells.iter().find(|cell| !cell.is_empty());
    // A surname or a label may be spelled like a heading, so one alone proves little.
    let first_heading = first.and_then(|cell| words::heading(cell));
    let starts_as_header = matches!(first_heading, Some(Heading::Name | Heading::Number));
    let is_header = if has_number { known > 1 && has_names } else { known > 1 || starts_as_header };
    if is_header { known } else { 0 }
}

impl<'a> Table<'a> {
    pub fn new(lines: &'a [Line]) -> Self {
        let headings: Vec<usize> = lines.iter().map(headings_in).collect();
        let headers = (0..lines.len()).filter(|&index| headings[index] > 0);
        let header = headers.min_by_key(|&index| Reverse(headings[index]));
        let width = lines.iter().map(|line| line.first_column + line.cells.len()).max();
        let mut columns = Vec::new();
        columns.resize_with(width.unwrap_or(0), Column::default);
        for (index, line) in lines.iter().enumerate() {
            // Merged cells spread a header over two lines.
            let is_by_header = header.is_some_and(|header| header.abs_diff(index) <= 1);
            for (column, cell) in columns[line.first_column..].iter_mut().zip(&line.cells) {
                if cell.is_empty() {
                    continue;
                }
                if headings[index] == 0 {
                    column.add(index, cell);
                } else if is_by_header && column.heading.is_none() {
                    column.title = Some(cell);
                    column.heading = words::heading(cell);
                }
            }
        }
        for column in &mut columns {
            column.distinct_names = BTreeSet::from_iter(&column.names).len();
        }
        Self { lines, header, columns }
    }

    /// Whether the line is the header, or a copy of it further down.
    pub fn is_header(&self, index: usize) -> bool {
        self.header.is_some_and(|header| self.lines[header].text == self.lines[index].text)
    }

    pub fn readings(&self) -> Found {
        let mut with_names: Vec<usize> = (0..self.columns.len()).collect();
        with_names.retain(|&at| self.columns[at].distinct_names > 0);
        let likely = self.likely_columns(&with_names);
        let mut readings = Vec::new();
        if let Some(blocks) = self.sure_blocks(&likely, &with_names) {
            readings.push(pupils::read(self, &blocks));
        }
        let mut first_is_sure = readings.iter().any(|reading| !reading.rows.is_empty());
        let unlikely = with_names.iter().filter(|at| likely.binary_search(at).is_err());
        for &at in likely.iter().chain(unlikely).take(MOST_COLUMNS_OFFERED) {
            readings.push(pupils::read(self, &[self.block(at, None)]));
        }
        for pair in likely.windows(2).take(MOST_COLUMNS_OFFERED) {
            if pair[0] + 1 == pair[1] {
                readings.push(pupils::read(self, &[self.block(pair[0], Some(pair[1]))]));
            }
        }
        readings.push(pupils::read(self, &self.side_by_side(&likely)));
        // `Ann Sue Tom` on a line of its own may be one pupil or three.
        if let Some(each_word) = readings.first().and_then(Reading::word_by_word) {
            first_is_sure &= self.header.is_some();
            readings.push(each_word);
        }
        let mut distinct: Vec<Reading> = Vec::new();
        for reading in readings {
            if !reading.rows.is_empty() && distinct.iter().all(|kept| !kept.has_names_of(&reading))
            {
                distinct.push(reading);
            }
        }
        Found { first_is_sure: first_is_sure || distinct.len() == 1, readings: distinct }
    }

    /// The columns that the header says hold names, or else those that look as if they do.
    fn likely_columns(&self, with_names: &[usize]) -> Vec<usize> {
        let mut likely = with_names.to_vec();
        likely.retain(|&at| self.columns[at].title.is_some_and(words::heads_names));
        if !likely.is_empty() {
            return likely;
        }
        likely = with_names.to_vec();
        likely.retain(|&at| self.columns[at].heading.is_none());
        let most = likely.iter().map(|&at| self.columns[at].distinct_names).max().unwrap_or(0);
        likely.retain(|&at| {
            let column = &self.columns[at];
            // Korean surnames repeat, and the last of several blocks may be short.
            let is_korean = column.names.iter().all(|name| {
                words::starts_with_surname(name) && matches!(words::syllables(name), Some(1 | 3))
            });
            let is_numbered = at > 0 && self.columns[at - 1].numbers.keys().eq(column.cells.keys());
            column.distinct_names * 2 >= most || is_korean || is_numbered
        });
        likely
    }

    /// The one right way to read the likely columns, if there is no doubt about it.
    fn sure_blocks(&self, likely: &[usize], with_names: &[usize]) -> Option<Vec<Block>> {
        if let [only] = *likely {
            return Some(vec![self.block(only, None)]);
        }
        if let [left, right] = *likely {
            let is_surname = |at: usize| self.columns[at].heading == Some(Heading::Surname);
            if is_surname(left) != is_surname(right) {
                let (surname, given) = if is_surname(left) { (left, right) } else { (right, left) };
                let is_korean = words::syllables(&self.columns[surname].names[0]).is_some();
                let (first, second) = if is_korean { (surname, given) } else { (given, surname) };
                return Some(vec![self.block(first, Some(second))]);
            }
        }
        let blocks = self.side_by_side(likely);
        let is_sure = self.is_one_line_of_names(with_names)
            || blocks.windows(2).all(|pair| self.carries_on(&pair[0], &pair[1]));
        is_sure.then_some(blocks)
    }

    /// Two words on a line may also be the halves of one name, unless they are whole Korean names.
    fn is_one_line_of_names(&self, with_names: &[usize]) -> bool {
        let columns = || with_names.iter().map(|&at| &self.columns[at]);
        let is_korean = columns().all(|column| words::is_usual_korean_name(&column.names[0]));
        columns().all(|column| column.names.len() == 1 && column.heading.is_none())
            && self.columns.iter().all(|column| column.numbers.is_empty())
            && (with_names.len() > 2 || is_korean)
    }

    /// Whether the right block is numbered as more of the same list, and not by marks or ages.
    fn carries_on(&self, left: &Block, right: &Block) -> bool {
        let (Some(left), Some(right)) = (left.numbers, right.numbers) else { return false };
        let start = self.columns[right].numbers.values().next();
        let follows = |number: &u32| start == Some(&(number + 1));
        self.columns[right].heading.is_some() || self.columns[left].numbers.values().any(follows)
    }

    fn block(&self, names: usize, rest_of_names: Option<usize>) -> Block {
        let numbers = self.number_column(names, 0..self.columns.len());
        // In `Player 1` and `Player 2` the number is all that tells the names apart.
        let column = &self.columns[names];
        if numbers == Some(names + 1) && column.distinct_names == 1 && column.names.len() > 2 {
            return Block { names, rest_of_names: numbers, numbers: None };
        }
        Block { names, rest_of_names, numbers }
    }

    /// A block for each column of names, with the numbers between it and its neighbour.
    fn side_by_side(&self, likely: &[usize]) -> Vec<Block> {
        let numbers_lead =
            likely.first().is_some_and(|&at| self.number_column(at, 0..at).is_some());
        let mut blocks = Vec::new();
        for (index, &names) in likely.iter().enumerate() {
            let start = if index == 0 { 0 } else { likely[index - 1] };
            let end = likely.get(index + 1).copied().unwrap_or(self.columns.len());
            let among = if numbers_lead { start..names } else { names..end };
            let numbers = self.number_column(names, among);
            blocks.push(Block { names, rest_of_names: None, numbers });
        }
        blocks
    }

    fn number_column(&self, names: usize, among: Range<usize>) -> Option<usize> {
        let pupils = self.columns[names].names.len();
        among.filter(|&at| self.columns[at].could_number(pupils)).max_by_key(|&at| {
            let column = &self.columns[at];
            let distinct = BTreeSet::from_iter(column.numbers.values()).len();
            let is_number = column.heading == Some(Heading::Number);
            (is_number, column.heading.is_some(), at < names, distinct, Reverse(at.abs_diff(names)))
        })
    }
}

impl<'a> Column<'a> {
    fn add(&mut self, line: usize, cell: &'a str) {
        self.cells.insert(line, cell);
        if let Some(number) = words::number(cell) {
            self.numbers.insert(line, number);
        } else if let Some(pupil) = words::pupil(cell) {
            self.names.push(pupil.name);
        }
    }

    fn could_number(&self, pupils: usize) -> bool {
        if self.title.is_some() {
            let is_headed = matches!(self.heading, Some(Heading::Number | Heading::Serial));
            return is_headed && !self.numbers.is_empty();
        }
        // A year or a class stays the same from row to row, and six digits are a date of birth.
        let mut changes: Vec<u32> = self.numbers.values().copied().collect();
        changes.retain(|&number| number < 100_000);
        changes.dedup();
        // Marks are in no order, and are far higher than the numbers of so few pupils would be.
        let is_high = changes.iter().any(|&number| number as usize > 2 * pupils + 30);
        let could_be_marks =
            is_high && !changes.is_sorted() && changes.iter().all(|&number| number <= 100);
        !could_be_marks
            && changes.len() * 2 > self.numbers.len()
            && self.numbers.len() * 2 >= pupils
    }
}
