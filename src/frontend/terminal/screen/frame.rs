//! A picture of the whole window, and the bytes that turn one such picture into another.
//!
//! The unit of change is the run: styled text with no wide gap in it. A phrase is thus always sent
//! whole, for scripts that read the stream, and half of a wide character is never written over.

use std::fmt::{Display, Write as _};
use std::iter::repeat_n;

use super::layout::Area;
use crate::text::{Span, Style, StyledText, TextFormat, cells};

/// This many plain blanks in a row end one run and start the next.
const GAP: usize = 2;
/// Up to this many blanks are no longer than the sequence that would skip them.
const FEW_BLANKS: usize = 6;
pub const ERASE_TO_END: &str = "\x1b[K";

/// A run is kept as the bytes that draw it, which start and end with no style on.
#[derive(Clone, PartialEq)]
struct Run {
    left: usize,
    right: usize,
    bytes: String,
}

pub struct Frame {
    pub format: TextFormat,
    /// The runs of each row, from left to right.
    rows: Vec<Vec<Run>>,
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
    pub fn text_for(&self, area: Area) -> StyledText {
        StyledText::new(self.format.within(area.columns))
    }

    /// Writes one piece of text, which must fit.
    pub fn label(&mut self, top: usize, left: usize, style: Style, text: impl Display) {
        let area = Area { top, left, rows: 1, columns: self.format.columns - left };
        self.write_row(area, top, &[(style, &text.to_string())]);
    }

    /// Writes as much of `styled` as fits, from its row `first` on.
    pub fn write(&mut self, area: Area, styled: &StyledText, first: usize) {
        for (y, spans) in (area.top..).zip(styled.rows_as_spans().skip(first).take(area.rows)) {
            self.write_row(area, y, &spans);
        }
    }

    fn write_row(&mut self, area: Area, y: usize, spans: &[Span]) {
        let mut runs = Vec::<Run>::new();
        let mut column = area.left;
        for &(style, text) in spans {
            // The text may have been written before the player turned colour off.
            let is_plain = style == Style::Plain || !self.format.color;
            // Plain blanks are left out, so they part a plain span into words.
            let words: Vec<&str> = if is_plain { text.split(' ').collect() } else { vec![text] };
            for (index, word) in words.into_iter().enumerate() {
                let left = column + usize::from(index > 0);
                let (shown, width) =
                    self.cut(word, (area.left + area.columns).saturating_sub(left));
                column = if shown == word { left + width } else { area.left + area.columns };
                if shown.is_empty() {
                    continue;
                }
                let near = runs.pop_if(|run| left < run.right + GAP);
                let mut run = near.unwrap_or(Run { left, right: left, bytes: String::new() });
                run.bytes.extend(repeat_n(' ', left - run.right));
                self.format.encode(style, shown, &mut run.bytes);
                run.right = left + width;
                runs.push(run);
            }
        }
        if let Some(row) = self.rows.get_mut(y) {
            row.extend(runs);
            row.sort_by_key(|run| run.left);
        }
    }

    /// As much of `text` as fits in `room`, and its width.
    fn cut<'a>(&self, text: &'a str, room: usize) -> (&'a str, usize) {
        let mut end = 0;
        let mut used = 0;
        for (c, width) in cells(text, self.format.charset) {
            if used + width > room {
                break;
            }
            end += c.len_utf8();
            used += width;
        }
        (&text[..end], used)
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

fn change_row(y: usize, old: &[Run], new: &[Run], out: &mut String) {
    let gone = Vec::from_iter(old.iter().filter(|run| !new.contains(run)));
    // The cursor's column, once it is on this row.
    let mut cursor = None;
    // The end of the last run that was passed.
    let mut passed = 0;
    let mut reach = |column: usize, then: usize, passed: usize, out: &mut String| {
        match cursor.filter(|&at| at >= passed && column - at <= FEW_BLANKS) {
            Some(at) => out.extend(repeat_n(' ', column - at)),
            None => go_to(y, column, out),
        }
        cursor = Some(then);
    };
    for run in new {
        for stale in &gone {
            let left = stale.left.max(passed);
            let right = stale.right.min(run.left);
            if left < right {
                reach(left, right, passed, out);
                out.extend(repeat_n(' ', right - left));
            }
        }
        if !old.contains(run) {
            reach(run.left, run.right, passed, out);
            out.push_str(&run.bytes);
        }
        passed = run.right;
    }
    if gone.last().is_some_and(|stale| stale.right > passed) {
        reach(passed, passed, passed, out);
        out.push_str(ERASE_TO_END);
    } else if new.last().is_some_and(|last| !last.bytes.is_ascii() && !old.contains(last)) {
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
                let (mut styled, mut frame) =
                    (StyledText::new(format), Frame::new(AREA.rows, format));
                for row in rows {
                    row.iter().for_each(|(style, text)| _ = styled.push_styled(*style, text));
                    styled.end_line();
                }
                frame.write(AREA, &styled, 0);
                let (mut out, mut whole) = (String::new(), emulator());
                shown.change_to(frame, &mut out);
                changed.process(out.as_bytes());
                whole.process(styled.encoded().as_bytes());
                assert_eq!(looks(&changed), looks(&whole));
            }
        });
    }
}
