//! Measuring and wrapping text in terminal columns. Colour sequences take none.
//!
//! The wrapper is our own because it guards against forgery: whatever a player types, each row after
//! the first is indented and none is wider than the window, so none can pass for the server's.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthChar;

use super::Charset;

const INDENT: usize = 2;

pub fn char_width(c: char) -> usize {
    c.width().unwrap_or(0)
}

/// Each character of `text`, with the columns it takes.
pub fn cells(text: &str, charset: Charset) -> impl Iterator<Item = (char, usize)> {
    let mut in_color = false;
    text.chars().map(move |c| {
        let hidden = in_color || c == '\x1b';
        in_color = hidden && c != 'm';
        // Some terminals draw a narrow symbol as a wide emoji when this follows it.
        let columns = if c == '\u{fe0f}' { 1 } else { charset.char_width(c) };
        (c, if hidden { 0 } else { columns })
    })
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

/// Cut to `columns`, with a mark if that leaves anything out.
pub fn shortened(name: &str, columns: usize) -> String {
    if width(name) <= columns {
        return name.into();
    }
    let starts = name.char_indices().map(|(end, _)| &name[..end]);
    format!("{}~", starts.take_while(|start| width(start) < columns).last().unwrap_or_default())
}

/// Appends `line` to `out` as rows of at most `columns`, each ended by CRLF.
pub fn wrap(line: &str, columns: usize, charset: Charset, out: &mut String) {
    let leading = line.len() - line.trim_start_matches(' ').len();
    let indent = (leading + INDENT).min(columns / 2);
    let new_row = |out: &mut String| {
        out.truncate(out.trim_end_matches(' ').len());
        out.push_str("\r\n");
        out.extend(std::iter::repeat_n(' ', indent));
        indent
    };
    let mut used = 0;
    for word in line.split_inclusive(' ') {
        let needed: usize =
            cells(word.trim_end_matches(' '), charset).map(|(_, width)| width).sum();
        if needed > 0 && used + needed > columns && indent + needed <= columns {
            used = new_row(out);
        }
        for (c, width) in cells(word, charset) {
            if c != ' ' && width > 0 && used + width > columns {
                used = new_row(out);
            }
            // Spaces past the edge are dropped: they would wrap by themselves.
            if c != ' ' || used < columns {
                out.push(c);
            }
            used += width;
        }
    }
    out.push_str("\r\n");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::fuzz;

    #[test]
    fn wrapping_loses_no_word_fits_the_window_and_indents() {
        fuzz::run(("[a한][a한 ]{0,200}", 20..81_usize), |(text, columns)| {
            let mut wrapped = String::new();
            wrap(&text, columns, Charset::Utf8, &mut wrapped);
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
            let mut wrapped = String::new();
            wrap(&symbol.repeat(15), 20, charset, &mut wrapped);
            assert_eq!(wrapped.lines().count(), rows);
        }
    }
}
