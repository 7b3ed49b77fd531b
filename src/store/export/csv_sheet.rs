//! A table as CSV, which is for programs.

use std::io::{self, Write};

use super::sheet::{Cell, Sheet, SheetError};
use crate::text;

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl From<csv::Error> for SheetError {
    fn from(error: csv::Error) -> Self {
        Self::Write(match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }
}

pub struct CsvSheet<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> CsvSheet<'a> {
    pub fn new(out: &'a mut dyn Write) -> Result<Self, SheetError> {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        Ok(Self(csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out)))
    }

    pub fn finish(mut self) -> Result<(), SheetError> {
        Ok(self.0.flush()?)
    }
}

impl Sheet for CsvSheet<'_> {
    fn row(&mut self, cells: &[Cell]) -> Result<(), SheetError> {
        Ok(self.0.write_record(cells.iter().map(field))?)
    }
}

/// Every cell goes through here, so none is ever taken for a formula.
fn field(cell: &Cell) -> String {
    let text = cell.text();
    // Some spreadsheets skip spaces first, and take the full-width signs too.
    let is_formula = text::fold(&text).trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_as_a_formula_does_or_breaks_out_of_its_row() {
        let mut out = Vec::new();
        let mut sheet = CsvSheet::new(&mut out).unwrap();
        let texts = ["=1+1", "+1", "-A1", "@SUM", " =1", "\t=1", "＝1", "a,\"b\r\n", "민-아"];
        sheet.row(&texts.map(|text| Cell::Text(text.into()))).unwrap();
        sheet.finish().unwrap();
        let expected = "\u{feff}'=1+1,'+1,'-A1,'@SUM,' =1,'=1,'＝1,\"a,\"\"b\",민-아\r\n";
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
