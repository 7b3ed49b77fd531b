//! A table as an `.xlsx` workbook, which is for people.
//!
//! Each finished row goes to a temporary file that has no name, so memory does not grow with the
//! table.

use std::io::{self, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};

use super::labels::Label;
use super::sheet::{Cell, Sheet, SheetError};
use crate::text::{self, Lang, Phrase};

/// The most rows that a worksheet can have. A longer table goes on in another.
const MOST_ROWS: u32 = 1_048_576;
/// In characters. A longer cell is whole all the same, and shows when it is selected.
const WIDEST: usize = 60;
/// Letters are wider than the digits in which a width is counted, and bold ones more so.
const WIDTH_PER_CHARACTER: f64 = 1.15;
const MARGIN: f64 = 2.0;
/// In points. It has room for two lines, since LibreOffice does not make the row taller by itself.
const HEADING_HEIGHT: f64 = 34.0;

impl From<XlsxError> for SheetError {
    fn from(error: XlsxError) -> Self {
        Self::Write(match error {
            XlsxError::IoError(error) => error,
            other => io::Error::other(other.to_string()),
        })
    }
}

pub struct WorkbookSheet {
    book: Workbook,
    title: Label,
    lang: Lang,
    styles: Styles,
    /// Every worksheet starts with them.
    headings: Vec<Cell>,
    /// Of the widest cell so far in each column, in characters.
    widths: Vec<usize>,
    most_rows: u32,
    /// In the last worksheet.
    next_row: u32,
}

struct Styles {
    heading: Format,
    text: Format,
    whole: Format,
    average: Format,
    moment: Format,
}

impl WorkbookSheet {
    pub fn new(title: Label, lang: Lang) -> Self {
        let centred = || Format::new().set_align(FormatAlign::Center);
        let heading = centred().set_bold().set_background_color(0xE2EFE4).set_text_wrap();
        let styles = Styles {
            heading: heading.set_align(FormatAlign::VerticalCenter),
            // Marked as text, a name such as 0312 stays one even when its cell is edited.
            text: Format::new().set_num_format("@").set_indent(1),
            whole: centred(),
            average: centred().set_num_format("0.00"),
            moment: centred().set_num_format("yyyy-mm-dd hh:mm:ss"),
        };
        Self {
            book: Workbook::new(),
            title,
            lang,
            styles,
            headings: Vec::new(),
            widths: Vec::new(),
            most_rows: MOST_ROWS,
            next_row: 0,
        }
    }

    pub fn finish(mut self, out: &mut (dyn Write + Send)) -> Result<(), SheetError> {
        for worksheet in self.book.worksheets_mut() {
            for (column, &width) in (0..).zip(&self.widths) {
                let width = width.min(WIDEST) as f64 * WIDTH_PER_CHARACTER + MARGIN;
                worksheet.set_column_width(column, width)?;
            }
        }
        self.book.save_to_writer(&mut *out)?;
        Ok(out.flush()?)
    }

    fn start_worksheet(&mut self) -> Result<(), XlsxError> {
        let title = self.title.to_text(self.lang);
        let name = match self.book.worksheets().len() {
            0 => title,
            earlier => format!("{title} ({})", earlier + 1),
        };
        let worksheet = self.book.add_worksheet_with_constant_memory()?;
        worksheet.set_name(name)?;
        worksheet.set_freeze_panes(1, 1)?;
        worksheet.set_row_height(0, HEADING_HEIGHT)?;
        self.next_row = 0;
        self.write_row(&self.headings.clone())
    }

    fn write_row(&mut self, cells: &[Cell]) -> Result<(), XlsxError> {
        let last = self.book.worksheets().len() - 1;
        let sheet = self.book.worksheet_from_index(last)?;
        let row = self.next_row;
        let styles = &self.styles;
        for ((column, cell), widest) in (0..).zip(cells).zip(&mut self.widths) {
            let shown = match cell {
                Cell::Term(_, label) => label.to_text(self.lang),
                _ => cell.text(),
            };
            *widest = shown.lines().map(text::width).fold(*widest, usize::max);
            match cell {
                Cell::Empty => continue,
                Cell::Text(_) | Cell::Term(..) => {
                    let style = if row == 0 { &styles.heading } else { &styles.text };
                    sheet.write_string_with_format(row, column, shown, style)?
                }
                Cell::Whole(number) => {
                    sheet.write_number_with_format(row, column, *number as f64, &styles.whole)?
                }
                Cell::Average(number) => {
                    sheet.write_number_with_format(row, column, *number, &styles.average)?
                }
                Cell::Moment(text) => {
                    let moment = ExcelDateTime::parse_from_str(text)?;
                    sheet.write_datetime_with_format(row, column, moment, &styles.moment)?
                }
            };
        }
        self.next_row += 1;
        Ok(())
    }
}

impl Sheet for WorkbookSheet {
    fn is_workbook(&self) -> bool {
        true
    }

    fn row(&mut self, cells: &[Cell]) -> Result<(), SheetError> {
        if self.headings.is_empty() {
            self.headings = cells.to_vec();
            self.widths = vec![0; cells.len()];
            return Ok(self.start_worksheet()?);
        }
        if self.next_row == self.most_rows {
            self.start_worksheet()?;
        }
        Ok(self.write_row(cells)?)
    }
}

#[cfg(test)]
mod tests {
    use calamine::{Reader, Xlsx};

    use super::*;

    #[test]
    fn a_table_that_is_too_long_for_a_worksheet_goes_on_in_the_next() {
        let mut sheet = WorkbookSheet::new(Label::Games, Lang::En);
        sheet.most_rows = 3;
        sheet.row(&[Cell::term("id", Label::GameNumber)]).unwrap();
        for number in 1..=6 {
            sheet.row(&[Cell::Whole(number)]).unwrap();
        }
        let mut bytes = Vec::new();
        sheet.finish(&mut bytes).unwrap();

        let worksheets = Xlsx::new(io::Cursor::new(bytes)).unwrap().worksheets();
        let found = Vec::from_iter(worksheets.iter().map(|(name, range)| {
            let cells = Vec::from_iter(range.cells().map(|(_, _, cell)| cell.to_string()));
            format!("{name}: {}", cells.join(" "))
        }));
        assert_eq!(found, ["Games: No. 1 2", "Games (2): No. 3 4", "Games (3): No. 5 6"]);
    }
}
