//! The digits that are still possible in each place, as a picture.

use super::number::{Length, Number};
use super::review_words::Text;
use crate::text::{Style, StyledText, widest};

/// A set of digits, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Digits(u16);

impl Digits {
    pub fn those_where(is_in: impl Fn(u8) -> bool) -> Self {
        Self((0..10).filter(|&digit| is_in(digit)).map(|digit| 1 << digit).sum())
    }

    pub fn has(self, digit: u8) -> bool {
        self.0 & (1 << digit) != 0
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn joined(self, between: &str) -> String {
        let digits = (0..10).filter(|&digit| self.has(digit));
        Vec::from_iter(digits.map(|digit| digit.to_string())).join(between)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DigitGrid {
    length: Length,
    places: [Digits; 4],
}

impl DigitGrid {
    /// The columns of one place: its ten digits, and the gap before them.
    const PLACE_COLUMNS: usize = 12;

    pub fn of(length: Length, secrets: &[Number]) -> Self {
        let mut places = [Digits::default(); 4];
        for secret in secrets {
            for (place, digit) in places.iter_mut().zip(secret.digits()) {
                place.0 |= 1 << digit;
            }
        }
        Self { length, places }
    }

    pub fn of_places(length: Length, possible_at: impl Fn(usize) -> Digits) -> Self {
        let mut places = [Digits::default(); 4];
        for (place, digits) in places[..length as usize].iter_mut().enumerate() {
            *digits = possible_at(place);
        }
        Self { length, places }
    }

    pub fn places(&self) -> &[Digits] {
        &self.places[..self.length as usize]
    }

    /// The digits that are possible in any place.
    pub fn anywhere(&self) -> Digits {
        Digits(self.places.iter().fold(0, |all, place| all | place.0))
    }

    /// A string of digits for each place.
    pub fn json(&self) -> Vec<String> {
        self.places().iter().map(|place| place.joined("")).collect()
    }

    /// A table with a row for each grid: its label, the grid, and how many secrets are left.
    pub fn draw_table(rows: &[(String, Self, usize)], out: &mut StyledText) {
        let Some((_, first, _)) = rows.first() else { return };
        out.styled_line(Style::Bold, Text::StillPossible);
        let labels = widest(rows.iter().map(|(label, ..)| label));
        let grids = first.places().len() * Self::PLACE_COLUMNS;
        let is_wide = labels + grids + "  4536".len() <= out.format.columns;
        if is_wide && !out.format.reader {
            for index in 0..first.places().len() {
                out.pad_to(labels + index * Self::PLACE_COLUMNS + 2);
                out.push_styled_phrase(Style::Dim, Text::Place { number: index + 1 });
            }
            out.pad_to(labels + grids + 2).styled_line(Style::Dim, Text::LeftColumn);
        }
        for (label, grid, left) in rows {
            out.push_str(label);
            if out.format.reader {
                out.push_str(": ").push_phrase(Text::Left { count: *left });
                grid.describe(out);
            } else if is_wide {
                grid.draw("  ", out.pad_to(labels));
                out.push(format_args!("  {left:4}"));
            } else {
                out.push_str(": ").line(Text::Left { count: *left });
                grid.draw(" ", out);
            }
            out.end_line();
        }
    }

    fn draw(&self, gap: &str, out: &mut StyledText) {
        for place in self.places() {
            out.push_str(gap);
            let style = if place.count() == 1 { Style::Good } else { Style::Plain };
            for digit in 0..10 {
                if place.has(digit) {
                    out.push_styled(style, digit);
                } else {
                    out.push_styled(Style::Dim, '.');
                }
            }
        }
    }

    fn describe(&self, out: &mut StyledText) {
        for (number, place) in (1..).zip(self.places()) {
            out.push_str(" ").push_phrase(Text::Place { number });
            out.push(format_args!(": {}.", place.joined(", ")));
        }
    }
}
