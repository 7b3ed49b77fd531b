//! Styled text on its way to one player.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::ops::Range;

use super::wrap::{cells, indent, wrap};
use super::{Phrase, Style, TextFormat};

/// Room for a move with its board, so that most texts are allocated once.
const USUAL_BYTES: usize = 512;

/// A stretch of one row, all in one style.
pub type Span<'a> = (Style, &'a str);

/// Rows of text, each ended by CRLF and no wider than the player's window.
#[derive(Clone)]
pub struct StyledText {
    pub format: TextFormat,
    text: String,
    /// The parts of `text` that are not plain, in order. Without colour there are none.
    styles: Vec<(Range<usize>, Style)>,
    /// Where the unfinished line starts.
    start: usize,
}

impl StyledText {
    pub fn new(format: TextFormat) -> Self {
        Self { format, text: String::new(), styles: Vec::new(), start: 0 }
    }

    /// Adds to the current line.
    pub fn push_str(&mut self, text: &str) -> &mut Self {
        self.buffer().push_str(text);
        self
    }

    /// Adds any value to the current line.
    pub fn push(&mut self, text: impl Display) -> &mut Self {
        // Writing to a `String` cannot fail.
        let _ = write!(self.buffer(), "{text}");
        self
    }

    pub fn push_styled(&mut self, style: Style, text: impl Display) -> &mut Self {
        let from = self.text.len();
        self.push(text);
        self.set_style(from..self.text.len(), style);
        self
    }

    /// Adds a phrase to the current line, in the player's language.
    pub fn push_phrase(&mut self, phrase: impl Phrase) -> &mut Self {
        self.push(phrase.to(self.format.lang))
    }

    pub fn push_styled_phrase(&mut self, style: Style, phrase: impl Phrase) -> &mut Self {
        self.push_styled(style, phrase.to(self.format.lang))
    }

    pub fn push_spans(&mut self, spans: &[Span]) -> &mut Self {
        for &(style, text) in spans {
            self.push_styled(style, text);
        }
        self
    }

    pub fn push_first_row(&mut self, other: &Self) -> &mut Self {
        self.push_spans(&other.rows_as_spans().next().unwrap_or_default())
    }

    /// Adds blanks until the current line is that wide.
    pub fn pad_to(&mut self, columns: usize) -> &mut Self {
        self.push(" ".repeat(columns.saturating_sub(self.column())))
    }

    /// Adds a phrase and ends the line.
    pub fn line(&mut self, phrase: impl Phrase) {
        self.push_phrase(phrase).end_line();
    }

    /// Adds a phrase in `style` and ends the line.
    pub fn styled_line(&mut self, style: Style, phrase: impl Phrase) {
        self.push_styled_phrase(style, phrase).end_line();
    }

    /// Like [`Self::line`], with `style` on the first place in it that reads `word`.
    pub fn line_with(&mut self, phrase: impl Phrase, style: Style, word: &str) {
        let from = self.text.len();
        if let Some(at) = self.push_phrase(phrase).text[from..].find(word) {
            self.set_style(from + at..from + at + word.len(), style);
        }
        self.end_line();
    }

    /// Ends the current line, wrapping it if need be.
    pub fn end_line(&mut self) {
        let line = &self.text[self.start..];
        if line.len() <= self.format.columns && !line.as_bytes().contains(&b'\n') {
            return self.end_row();
        }
        let long = self.take_line();
        let mut offset = 0;
        for line in long.text.split('\n') {
            let rows = wrap(line, self.format.columns, self.format.charset);
            for (index, row) in rows.into_iter().enumerate() {
                self.pad_to(if index == 0 { 0 } else { indent(line, self.format.columns) });
                self.push_spans(&long.spans(offset + row.start..offset + row.end)).end_row();
            }
            offset += line.len() + 1;
        }
    }

    /// Adds the finished rows of another text.
    pub fn append(&mut self, other: &Self) {
        for row in other.rows_as_spans() {
            self.push_spans(&row).end_row();
        }
    }

    /// Drops all rows after the first `count`.
    pub fn keep_rows(&mut self, count: usize) {
        self.start = self.text.split_inclusive('\n').take(count).map(str::len).sum();
        self.take_line();
    }

    /// The same text, with the rows that are wider than `columns` wrapped.
    pub fn wrapped(&self, columns: usize) -> Self {
        let mut wrapped = Self::new(self.format.within(columns));
        for row in self.rows_as_spans() {
            wrapped.push_spans(&row).end_line();
        }
        wrapped
    }

    /// The width of the current line so far.
    pub fn column(&self) -> usize {
        self.width(&self.text[self.start..])
    }

    /// The width of the widest row.
    pub fn columns(&self) -> usize {
        self.text.lines().map(|row| self.width(row)).max().unwrap_or(0)
    }

    pub fn rows(&self) -> usize {
        self.text.matches('\n').count()
    }

    /// The text without its styles.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn rows_as_spans(&self) -> impl Iterator<Item = Vec<Span<'_>>> {
        let mut next = 0;
        self.text.split_inclusive('\n').map(move |row| {
            let start = next;
            next += row.len();
            self.spans(start..start + row.trim_end_matches(['\r', '\n']).len())
        })
    }

    /// The text with its styles as escape sequences for a terminal.
    pub fn encoded(&self) -> Cow<'_, str> {
        if self.styles.is_empty() {
            return Cow::Borrowed(&self.text);
        }
        let mut out = String::with_capacity(2 * self.text.len());
        for (style, text) in self.spans(0..self.text.len()) {
            self.format.encode(style, text, &mut out);
        }
        Cow::Owned(out)
    }

    /// Frees spare memory, for a text that is finished and will be kept.
    pub fn shrink(&mut self) {
        self.text.shrink_to_fit();
        self.styles.shrink_to_fit();
    }

    /// Empties the text and gives up its memory. The allocator then hands the next player the same
    /// block, which is still in the CPU's cache. A buffer kept for each player would not be.
    pub fn clear(&mut self) {
        *self = Self::new(self.format);
    }

    fn spans(&self, part: Range<usize>) -> Vec<Span<'_>> {
        let mut spans = Vec::new();
        let mut at = part.start;
        let first = self.styles.partition_point(|(range, _)| range.end <= part.start);
        for (range, style) in
            self.styles[first..].iter().take_while(|(range, _)| range.start < part.end)
        {
            let from = range.start.max(at);
            spans.push((Style::Plain, &self.text[at..from]));
            at = range.end.min(part.end);
            spans.push((*style, &self.text[from..at]));
        }
        spans.push((Style::Plain, &self.text[at..part.end]));
        spans
    }

    fn set_style(&mut self, part: Range<usize>, style: Style) {
        if self.format.color && style != Style::Plain && !part.is_empty() {
            self.styles.push((part, style));
        }
    }

    /// Removes all that follows the finished rows, and returns it.
    fn take_line(&mut self) -> Self {
        let mut line = Self::new(self.format);
        line.push_spans(&self.spans(self.start..self.text.len()));
        self.text.truncate(self.start);
        self.styles.retain(|(range, _)| range.start < self.start);
        line
    }

    /// Ends a line that is known to fit, such as a row of a small board, without measuring it.
    pub fn end_row(&mut self) {
        self.push_str("\r\n");
        self.start = self.text.len();
    }

    fn width(&self, text: &str) -> usize {
        cells(text, self.format.charset).map(|(_, width)| width).sum()
    }

    fn buffer(&mut self) -> &mut String {
        if self.text.capacity() == 0 {
            self.text.reserve(USUAL_BYTES);
        }
        &mut self.text
    }
}
