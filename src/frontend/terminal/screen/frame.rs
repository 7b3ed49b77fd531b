//! A picture of the whole window, and the bytes that turn one such picture into another.
//!
//! The unit of change is the span: styled text with no wide gap in it. A phrase is thus always sent
//! whole, for scripts that read the stream, and half of a wide character is never written over.

use std::fmt::{Display, Write as _};
use std::iter::repeat_n;

use super::layout::Area;
use crate::text::{Page, Style, TextFormat, cells};

/// So many plain blanks part two spans.
const GAP: usize = 2;
/// Up to this many blanks are no longer than the sequence that would skip them.
const FEW_BLANKS: usize = 6;
pub const ERASE_TO_END: &str = "\x1b[K";

/// It starts and ends with no style on.
#[derive(Clone, PartialEq)]
struct Span {
    left: usize,
    right: usize,
    text: String,
}

pub struct Frame {
    pub format: TextFormat,
    /// The spans of each, from left to right.
    rows: Vec<Vec<Span>>,
}

/// Moves the cursor. Both are counted from 0.
pub fn go_to(row: usize, column: usize, out: &mut String) {
    let _ = match column {
        0 => write!(out, "\x1b[{}H", row + 1),
        _ => write!(out, "\x1b[{};{}H", row + 1, column + 1),
    };
}

impl Frame {
    /// A blank one, as wide as `format` says.
    pub fn new(rows: usize, format: TextFormat) -> Self {
        Self { format, rows: vec![Vec::new(); rows] }
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// For text that is to go in `area`.
    pub fn page_for(&self, area: Area) -> Page {
        Page::new(self.format.within(area.columns))
    }

    /// Writes one piece of text, which must fit.
    pub fn label(&mut self, top: usize, left: usize, style: Style, text: impl Display) {
        let text = self.format.styled(style, text).to_string();
        self.write_text(Area { top, left, rows: 1, columns: self.format.columns - left }, &text, 0);
    }

    /// Writes as much of `page` as fits, from its row `first` on.
    pub fn write(&mut self, area: Area, page: &Page, first: usize) {
        self.write_text(area, page.as_str(), first);
    }

    fn write_text(&mut self, area: Area, text: &str, first: usize) {
        // A style may run on from a row that was wrapped.
        let mut style = String::new();
        for (index, row) in text.lines().enumerate().take(first + area.rows) {
            let spans = self.spans(row, area, &mut style);
            if let Some(row) =
                index.checked_sub(first).and_then(|y| self.rows.get_mut(area.top + y))
            {
                row.extend(spans);
                row.sort_by_key(|span| span.left);
            }
        }
    }

    fn spans(&self, row: &str, area: Area, style: &mut String) -> Vec<Span> {
        let (mut spans, mut column) = (Vec::<Span>::new(), area.left);
        // Every piece but the first starts with the rest of a colour sequence.
        for (index, piece) in row.split('\x1b').enumerate() {
            let (sequence, text) =
                piece.split_once('m').filter(|_| index > 0).unwrap_or(("", piece));
            match sequence {
                "[0" => style.clear(),
                // Text may have been written before the player turned colour off.
                _ if index == 0 || !self.format.color => {}
                _ => style.extend(["\x1b", sequence, "m"]),
            }
            let mut is_styled = false;
            for (c, width) in cells(text, self.format.charset) {
                let left = column;
                column += width;
                if column > area.left + area.columns || (c == ' ' && style.is_empty()) {
                    continue;
                }
                if spans.last().is_none_or(|span| left >= span.right + GAP) {
                    spans.push(Span { left, right: left, text: String::new() });
                }
                let Some(span) = spans.last_mut() else { continue };
                span.text.extend(repeat_n(' ', left - span.right));
                if !style.is_empty() && !std::mem::replace(&mut is_styled, true) {
                    span.text.push_str(style);
                }
                span.text.push(c);
                span.right = column;
            }
            if let Some(span) = spans.last_mut().filter(|_| is_styled) {
                span.text.push_str(Style::RESET);
            }
        }
        spans
    }

    /// Takes on the rows of `new`, which may have fewer, and adds to `out` what does the same to a
    /// terminal.
    pub fn change_to(&mut self, new: Self, out: &mut String) {
        for (y, (old, new)) in self.rows.iter_mut().zip(new.rows).enumerate() {
            if *old != new {
                change_row(y, old, &new, out);
                *old = new;
            }
        }
    }
}

fn change_row(y: usize, old: &[Span], new: &[Span], out: &mut String) {
    let gone = Vec::from_iter(old.iter().filter(|span| !new.contains(span)));
    // The cursor's column, once it is on this row, and the end of the last span that was passed.
    let (mut cursor, mut passed) = (None, 0);
    let mut reach = |column: usize, then: usize, passed: usize, out: &mut String| {
        match cursor.filter(|&at| at >= passed && column - at <= FEW_BLANKS) {
            Some(at) => out.extend(repeat_n(' ', column - at)),
            None => go_to(y, column, out),
        }
        cursor = Some(then);
    };
    for span in new {
        for stale in &gone {
            let (left, right) = (stale.left.max(passed), stale.right.min(span.left));
            if left < right {
                reach(left, right, passed, out);
                out.extend(repeat_n(' ', right - left));
            }
        }
        if !old.contains(span) {
            reach(span.left, span.right, passed, out);
            out.push_str(&span.text);
        }
        passed = span.right;
    }
    if gone.last().is_some_and(|stale| stale.right > passed) {
        reach(passed, passed, passed, out);
        out.push_str(ERASE_TO_END);
    } else if new.last().is_some_and(|last| !last.text.is_ascii() && !old.contains(last)) {
        // A terminal may draw a symbol narrower than it was measured.
        out.push_str(ERASE_TO_END);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::sim::fuzz;
    use crate::text::Lang;

    const AREA: Area = Area { top: 0, left: 0, rows: 3, columns: 30 };

    fn emulator() -> vt100::Parser {
        let mut emulator = vt100::Parser::default();
        emulator.set_size(4.try_into().unwrap(), 31.try_into().unwrap());
        emulator
    }

    /// Each cell's character and colours. A blank is a blank, whether written or erased.
    fn looks(emulator: &vt100::Parser) -> Vec<String> {
        let places = (0..3).flat_map(|y| (0..31).map(move |x| (y, x)));
        let cells = places.map(|(y, x)| emulator.screen().cell(y, x).unwrap());
        let look =
            |c: &vt100::Cell| format!("{}{:?}{:?}", c.contents().trim(), c.fgcolor(), c.bgcolor());
        cells.map(look).collect()
    }

    #[test]
    fn fuzz_any_run_of_changes_leaves_what_writing_the_last_frame_whole_would() {
        let format = TextFormat { color: true, ..TextFormat::plain(Lang::En, AREA.columns) };
        let style =
            prop::sample::select(&[Style::Plain, Style::Plain, Style::Bad, Style::GreenLamp][..]);
        let row = prop::collection::vec((style, "[am한 ]{0,2}| {2,5}"), 0..6);
        let frames = prop::collection::vec(prop::collection::vec(row, 3), 1..6);
        fuzz::run(frames, |frames| {
            let (mut shown, mut changed) = (Frame::new(AREA.rows, format), emulator());
            for rows in frames {
                let (mut page, mut frame) = (Page::new(format), Frame::new(AREA.rows, format));
                for row in rows {
                    row.iter().for_each(|(style, text)| _ = page.push_styled(*style, text));
                    page.end_line();
                }
                frame.write(AREA, &page, 0);
                let (mut out, mut whole) = (String::new(), emulator());
                shown.change_to(frame, &mut out);
                changed.process(out.as_bytes());
                whole.process(page.as_str().as_bytes());
                assert_eq!(looks(&changed), looks(&whole));
            }
        });
    }
}
