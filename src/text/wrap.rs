//! Measuring and wrapping text in terminal columns.
//!
//! The wrapper is our own because it guards against forgery: whatever a player types, each row after
//! the first is indented and none is wider than the window, so none can pass for the server's.

use std::fmt::{self, Display};
use std::ops::Range;

use super::Charset;

const INDENT: usize = 2;

/// Each character of `text`, with the columns it takes.
pub fn cells(text: &str, charset: Charset) -> impl Iterator<Item = (char, usize)> {
    // Some terminals draw a narrow symbol as a wide emoji when U+FE0F follows it.
    text.chars().map(move |c| (c, if c == '\u{fe0f}' { 1 } else { charset.char_width(c) }))
}

pub fn width(text: &str) -> usize {
    cells(text, Charset::Utf8).map(|(_, width)| width).sum()
}

/// `text` with spaces after it up to `columns`. `{:<n}` would count characters, not columns.
pub fn padded(text: impl Display, columns: usize) -> impl Display {
    let text = text.to_string();
    let blanks = columns.saturating_sub(width(&text));
    fmt::from_fn(move |f| write!(f, "{text}{:blanks$}", ""))
}

/// The width of the widest of `texts`, or 0 if there are none.
pub fn widest(texts: impl Iterator<Item: AsRef<str>>) -> usize {
    texts.map(|text| width(text.as_ref())).max().unwrap_or(0)
}

/// Cut to `columns`, with a mark if that leaves anything out.
pub fn shortened(name: &str, columns: usize) -> String {
    if width(name) <= columns {
        return name.into();
    }
    let starts = name.char_indices().map(|(end, _)| &name[..end]);
    format!("{}~", starts.take_while(|start| width(start) < columns).last().unwrap_or_default())
}

/// How far the rows of a wrapped `line` are indented, after the first.
pub fn indent(line: &str, columns: usize) -> usize {
    let leading = line.len() - line.trim_start_matches(' ').len();
    (leading + INDENT).min(columns / 2)
}

/// The part of `line` that goes in each row, if no row is to be wider than `columns`.
pub fn wrap(line: &str, columns: usize, charset: Charset) -> Vec<Range<usize>> {
    let indent = indent(line, columns);
    let mut rows = Vec::new();
    let mut row = 0..0;
    let mut used = 0;
    let mut at = 0;
    for word in line.split_inclusive(' ') {
        let needed: usize = cells(word.trim_end_matches(' '), charset).map(|(_, n)| n).sum();
        let mut moves_down = needed > 0 && used + needed > columns && indent + needed <= columns;
        for (c, width) in cells(word, charset) {
            if moves_down || (c != ' ' && width > 0 && used + width > columns) {
                rows.push(row.start..row.start + line[row].trim_end_matches(' ').len());
                row = at..at;
                used = indent;
                moves_down = false;
            }
            at += c.len_utf8();
            used += width;
            // Spaces past the edge are left out: they would wrap by themselves.
            if used <= columns {
                row.end = at;
            }
        }
    }
    rows.push(row);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::fuzz;
    use crate::text::{Lang, Style, StyledText, TextFormat};

    fn wrapped(line: &str, columns: usize, charset: Charset) -> String {
        let mut out =
            StyledText::new(TextFormat { charset, ..TextFormat::plain(Lang::En, columns) });
        out.push_str(line).end_line();
        out.as_str().into()
    }

    #[test]
    fn a_style_stays_on_its_words_when_they_are_wrapped_or_cut() {
        let mut out = StyledText::new(TextFormat { color: true, ..TextFormat::plain(Lang::En, 8) });
        out.push_str("one ").push_styled(Style::Bold, "two three").push_str(" 4").end_line();
        assert_eq!(out.encoded(), "one \x1b[1mtwo\x1b[0m\r\n  \x1b[1mthree\x1b[0m\r\n  4\r\n");
        out.keep_rows(1);
        assert_eq!(out.encoded(), "one \x1b[1mtwo\x1b[0m\r\n");
    }

    #[test]
    fn wrapping_loses_no_word_fits_the_window_and_indents() {
        fuzz::run(("[a한][a한 ]{0,200}", 20..81_usize), |(text, columns)| {
            let wrapped = wrapped(&text, columns, Charset::Utf8);
            assert_eq!(String::from_iter(wrapped.split_whitespace()), text.replace(' ', ""));
            assert!(wrapped.lines().all(|row| width(row) <= columns));
            assert!(wrapped.lines().skip(1).all(|row| row.starts_with("  ")));
        });
    }

    #[test]
    fn symbols_are_wrapped_at_the_width_that_they_may_be_drawn_at() {
        for (symbol, charset, rows) in
            [("★", Charset::Utf8, 1), ("★", Charset::Cp949, 2), ("❤\u{fe0f}", Charset::Utf8, 2)]
        {
            let wrapped = wrapped(&symbol.repeat(15), 20, charset);
            assert_eq!(wrapped.lines().count(), rows);
        }
    }
}
