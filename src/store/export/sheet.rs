//! CSV that a spreadsheet opens as it was meant.

use std::fmt::Display;
use std::io::{self, Write};

use crate::text::{self, SafeText};

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Which end of an export failed.
#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error(transparent)]
    Read(#[from] rusqlite::Error),
    #[error(transparent)]
    Write(#[from] io::Error),
}

impl From<csv::Error> for SheetError {
    fn from(error: csv::Error) -> Self {
        Self::Write(match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }
}

/// A table that is written a cell at a time.
pub struct Sheet<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> Sheet<'a> {
    pub fn new(out: &'a mut dyn Write) -> Result<Self, SheetError> {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        Ok(Self(csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out)))
    }

    /// Every cell goes through here, so none is ever taken for a formula.
    pub fn cell(&mut self, value: impl Display) -> Result<(), SheetError> {
        let text = SafeText::new(&value.to_string());
        // Some spreadsheets skip spaces first, and take the full-width signs too.
        let is_formula = text::fold(text.as_str()).trim_start().starts_with(['=', '+', '-', '@']);
        let quote = if is_formula { "'" } else { "" };
        Ok(self.0.write_field(format!("{quote}{text}"))?)
    }

    /// An empty cell for `None`.
    pub fn optional(&mut self, value: Option<impl Display>) -> Result<(), SheetError> {
        self.cell(value.map(|value| value.to_string()).unwrap_or_default())
    }

    pub fn cells(&mut self, values: impl IntoIterator<Item: Display>) -> Result<(), SheetError> {
        values.into_iter().try_for_each(|value| self.cell(value))
    }

    pub fn end_row(&mut self) -> Result<(), SheetError> {
        Ok(self.0.write_record(None::<&str>)?)
    }

    pub fn finish(mut self) -> Result<(), SheetError> {
        Ok(self.0.flush()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_as_a_formula_does_or_breaks_out_of_its_row() {
        let mut out = Vec::new();
        let mut sheet = Sheet::new(&mut out).unwrap();
        sheet
            .cells(["=1+1", "+1", "-A1", "@SUM", " =1", "\t=1", "＝1", "a,\"b\r\n", "민-아"])
            .unwrap();
        sheet.end_row().unwrap();
        sheet.finish().unwrap();
        let expected = "\u{feff}'=1+1,'+1,'-A1,'@SUM,' =1,'=1,'＝1,\"a,\"\"b\",민-아\r\n";
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
