//! The scoreboard's rows of innings, in as many words as there is room for.

use super::number::Score;
use super::words::Text;
use super::{ScoredGuess, Scoresheet};
use crate::games::Perspective;
use crate::model::Seat;
use crate::text::{Lang, Phrase, Style, StyledText, TextFormat, shortened};

/// Between two players' columns.
const GAP: usize = 2;
/// With fewer rows than this, none is spent on the players' names.
const ROWS_FOR_NAMES: usize = 5;

pub struct InningsTable<'a> {
    sheet: &'a Scoresheet,
    perspective: Perspective<'a>,
    /// The viewer's own comes first.
    columns: Vec<Column>,
    has_names: bool,
    /// The rows of innings, the rows that each takes, and how many such lists stand side by side.
    rows: usize,
    spacing: usize,
    folds: usize,
}

#[derive(Clone, Copy)]
struct Column {
    seat: Seat,
    /// How many digits it shows of each guess: all or none.
    digits: usize,
    in_words: bool,
}

impl Column {
    fn width(self) -> usize {
        let between = if self.in_words { ": " } else { " " };
        let result = if self.in_words { "2 strikes, 0 balls" } else { "2S 0B" };
        result.len() + if self.digits > 0 { self.digits + between.len() } else { 0 }
    }

    fn draw(self, scored: Option<&ScoredGuess>, out: &mut StyledText) {
        let Some(&ScoredGuess { guess, score, .. }) = scored else {
            out.push_styled(Style::Dim, ".".repeat(self.digits.max(3)));
            return;
        };
        if let Some(guess) = guess {
            out.push(guess).push_str(if self.in_words { ": " } else { " " });
        }
        if self.in_words || score.is_out() {
            return push_score(score, true, out);
        }
        out.push_styled(lamp(Style::YellowLamp, score.strikes), format!("{}S", score.strikes));
        out.push_str(" ")
            .push_styled(lamp(Style::GreenLamp, score.balls), format!("{}B", score.balls));
    }
}

impl<'a> InningsTable<'a> {
    pub fn fitted(
        sheet: &'a Scoresheet,
        perspective: Perspective<'a>,
        seats: Vec<Seat>,
        is_over: bool,
        rows: usize,
        format: TextFormat,
    ) -> Self {
        let column = |seat| {
            let is_shown = perspective.me == Some(seat) && !is_over
                || sheet.by(seat).any(|one| one.guess.is_some());
            let digits = if is_shown { sheet.length as usize } else { 0 };
            Column { seat, digits, in_words: true }
        };
        let all = usize::from(sheet.innings);
        let has_names = seats.len() > 1 && rows >= ROWS_FOR_NAMES;
        let rows = rows.saturating_sub(has_names.into()).max(1);
        let mut table = Self {
            sheet,
            perspective,
            columns: seats.into_iter().map(column).collect(),
            has_names,
            rows: rows.min(all),
            spacing: if rows >= 2 * all { 2 } else { 1 },
            folds: 1,
        };
        // To make room, shorten results to `2S 0B`: the opponent's first, and then the viewer's.
        let must_fold = sheet.started() > table.rows;
        for index in (0..table.columns.len()).rev() {
            table.columns[index].in_words = !must_fold && table.fold_width() <= format.columns;
        }
        if must_fold {
            let most = ((format.columns + 1) / (table.fold_width() + 1)).max(1);
            table.folds = all.div_ceil(table.rows).min(most);
        }
        table
    }

    fn fold_width(&self) -> usize {
        "11".len() + self.columns.iter().map(|column| GAP + column.width()).sum::<usize>() - 1
    }

    pub fn height(&self) -> usize {
        usize::from(self.has_names) + (self.rows - 1) * self.spacing + 1
    }

    /// If not all innings fit, it shows the latest.
    pub fn draw(&self, out: &mut StyledText) {
        let lang = out.format.lang;
        let all = usize::from(self.sheet.innings);
        if self.has_names {
            let heading = |_, column: Column, out: &mut StyledText| {
                let name = if self.perspective.me == Some(column.seat) {
                    Text::Me.to(lang).to_string()
                } else {
                    self.perspective.short_name(column.seat, lang)
                };
                out.push_styled(Style::Bold, shortened(&name, column.width()));
            };
            self.row(out, |_| Some(String::new()), heading);
        }
        let first = self.sheet.started().saturating_sub(self.rows * self.folds);
        for y in 0..self.rows {
            if y > 0 && self.spacing > 1 {
                out.end_line();
            }
            let inning = |fold: usize| first + fold * self.rows + y;
            let number = |fold| (inning(fold) < all).then(|| (inning(fold) + 1).to_string());
            self.row(out, number, |fold, column, out| {
                column.draw(self.sheet.by(column.seat).nth(inning(fold)), out)
            });
        }
    }

    fn row(
        &self,
        out: &mut StyledText,
        number: impl Fn(usize) -> Option<String>,
        cell: impl Fn(usize, Column, &mut StyledText),
    ) {
        for fold in 0..self.folds {
            let Some(number) = number(fold) else { break };
            out.push_str(if fold > 0 { " " } else { "" })
                .push_styled(Style::Dim, format_args!("{number:>2}"));
            for (index, &column) in self.columns.iter().enumerate() {
                out.push(" ".repeat(if index == 0 { 1 } else { GAP }));
                let end = out.column() + column.width();
                cell(fold, column, out);
                out.pad_to(end);
            }
        }
        out.end_line();
    }
}

/// Adds a result in words. If `is_lit`, what was hit has a ballpark's colours: yellow strikes, green
/// balls and a red out.
pub fn push_score(score: Score, is_lit: bool, out: &mut StyledText) {
    let style = |lit, count| if is_lit { lamp(lit, count) } else { Style::Plain };
    let Score { strikes, balls } = score;
    if score.is_out() {
        out.push_styled_phrase(style(Style::RedLamp, 1), Text::Out);
        return;
    }
    // Korean leaves out a count of 0.
    let is_english = out.format.lang == Lang::En;
    if is_english || strikes > 0 {
        let text = Text::Strikes { count: strikes };
        out.push_styled_phrase(style(Style::YellowLamp, strikes), text);
    }
    if is_english {
        out.push_str(", ");
    } else if strikes > 0 && balls > 0 {
        out.push_str(" ");
    }
    if is_english || balls > 0 {
        out.push_styled_phrase(style(Style::GreenLamp, balls), Text::Balls { count: balls });
    }
}

/// The style of a count of strikes or balls: `lit`, or dim if the count is 0.
fn lamp(lit: Style, count: u8) -> Style {
    if count > 0 { lit } else { Style::Dim }
}
