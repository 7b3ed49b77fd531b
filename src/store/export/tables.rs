//! The columns of each export. Scripts read them, so add only at the end of a row.

use rusqlite::Connection;

use super::labels::Label;
use super::sheet::{Cell, Sheet, SheetError};
use crate::formats::{Breakdown, Standings};
use crate::games::{GameName, Records};
use crate::model::{Cause, ContestId, GameId, Ranking, SeatResult, Standing};
use crate::store::{OpenError, file, sql};

/// Rows read at a time. Between two reads the store is not held, so a reader who has stopped, as
/// at a pager, does not make its log grow.
const PAGE: u32 = 1000;

/// A store, in whichever format it has. Only a server migrates one.
pub struct Source {
    db: Connection,
    format: i64,
}

impl Source {
    pub fn new(db: Connection) -> Result<Self, OpenError> {
        db.pragma_update(None, "query_only", true)?;
        let format = file::known_format(&db)?;
        Ok(Self { db, format })
    }

    pub fn standings(&self, contest: Option<ContestId>) -> Result<Option<Standings>, OpenError> {
        Ok(if self.format < 3 { None } else { sql::standings(&self.db, contest)? })
    }

    pub fn players(&self, sheet: &mut dyn Sheet) -> Result<(), SheetError> {
        let mut headings = vec![Cell::term("name", Label::Name)];
        let columns = record_columns();
        headings.extend(columns.iter().map(|&(name, figure)| record_heading(name, figure)));
        sheet.row(&headings)?;

        for (player, name) in sql::players_by_name(&self.db)? {
            let records = sql::totals(&self.db, self.format, player)?;
            let mut cells = vec![Cell::Text(name)];
            cells.extend(columns.iter().map(|&(name, figure)| record_cell(name, figure, &records)));
            sheet.row(&cells)?;
        }
        Ok(())
    }

    pub fn games(&self, sheet: &mut dyn Sheet) -> Result<(), SheetError> {
        sheet.row(&[
            Cell::term("id", Label::GameNumber),
            Cell::term("ended", Label::Ended),
            Cell::term("game", Label::Game),
            Cell::term("player1", Label::Player { seat: 1 }),
            Cell::term("result1", Label::ResultOf { seat: 1 }),
            Cell::term("player2", Label::Player { seat: 2 }),
            Cell::term("result2", Label::ResultOf { seat: 2 }),
            Cell::term("cause", Label::HowItEnded),
            Cell::term("hinted", Label::Hinted),
            Cell::term("transcript", Label::Moves),
            Cell::term("contest", Label::Contest),
        ])?;

        // Games that end from now on are left out, or a busy server could keep this going for ever.
        let last = sql::last_game(&self.db)?;
        let mut after = GameId(0);
        loop {
            let page = sql::game_rows(&self.db, self.format, after, last, PAGE)?;
            let Some(end) = page.last() else {
                return Ok(());
            };
            after = end.id;
            for game in page {
                sheet.row(&game_cells(game))?;
            }
        }
    }
}

/// One column of a player's record at one game.
#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Won,
    Lost,
    Drawn,
    Rating,
    Average,
}

fn record_columns() -> Vec<(GameName, Figure)> {
    let mut columns = Vec::new();
    for name in GameName::all() {
        columns.extend([Figure::Won, Figure::Lost, Figure::Drawn].map(|figure| (name, figure)));
        match name.ranking() {
            Ranking::Rating => columns.push((name, Figure::Rating)),
            Ranking::Average { .. } => columns.push((name, Figure::Average)),
            Ranking::Unranked => {}
        }
    }
    // Spreadsheets count on where a column is, so one that came later stays behind the older ones.
    columns.sort_by_key(|&(name, figure)| {
        name.is_new() || (figure == Figure::Average && !name.spec().ruleset.is_usual())
    });
    columns
}

fn record_heading(name: GameName, figure: Figure) -> Cell {
    let (key, label) = match figure {
        Figure::Won => ("won", Label::WonAt { game: name }),
        Figure::Lost => ("lost", Label::LostAt { game: name }),
        Figure::Drawn => ("drawn", Label::DrawnAt { game: name }),
        Figure::Rating => ("rating", Label::RatingAt { game: name }),
        Figure::Average => ("average", Label::AverageAt { game: name }),
    };
    Cell::term(format!("{}_{key}", name.key()), label)
}

fn record_cell(name: GameName, figure: Figure, records: &Records) -> Cell {
    let record = records.get(name);
    match (figure, record.standing(name.ranking())) {
        (Figure::Won, _) => Cell::whole(record.won),
        (Figure::Lost, _) => Cell::whole(record.lost),
        (Figure::Drawn, _) => Cell::whole(record.drawn),
        (_, Some(Standing::Rating { rating, .. })) => Cell::whole(rating),
        (_, Some(Standing::Average { score, .. })) => Cell::Average(score),
        (_, None) => Cell::Empty,
    }
}

fn game_cells(game: sql::GameRow) -> [Cell; 11] {
    let [player1, result1, player2, result2] = game.seats;
    let result = |key| stored_term(key, |key| SeatResult::from_key(key).map(Label::from));
    let player = |name| stored_term(name, |name| (name == "computer").then_some(Label::Computer));
    [
        Cell::Whole(game.id.0),
        Cell::Moment(game.ended),
        stored_term(game.game, game_title),
        player1.map_or(Cell::Empty, player),
        result1.map_or(Cell::Empty, result),
        player2.map_or(Cell::Empty, player),
        result2.map_or(Cell::Empty, result),
        stored_term(game.cause, |key| Cause::from_key(key).map(Label::from)),
        Cell::whole(game.hinted),
        Cell::Text(game.transcript),
        game.contest.map_or(Cell::Empty, Cell::Whole),
    ]
}

/// What has no label is given as it is stored.
fn stored_term(key: String, label: impl Fn(&str) -> Option<Label>) -> Cell {
    match label(&key) {
        Some(label) => Cell::Term(key, label),
        None => Cell::Text(key),
    }
}

fn game_title(key: &str) -> Option<Label> {
    Some(Label::Title { game: GameName::Of(GameName::named(key)?.spec().ruleset) })
}

pub fn contest(standings: &Standings, sheet: &mut dyn Sheet) -> Result<(), SheetError> {
    let mut headings = vec![
        Cell::term("rank", Label::Rank),
        Cell::term("name", Label::Name),
        Cell::term("points", Label::Points),
    ];
    match standings.rows.first().map(|row| &row.breakdown) {
        Some(Breakdown::Rounds(points, _)) => {
            let round = |number| Cell::term(format!("round{number}"), Label::Round { number });
            headings.extend((1..=points.len()).map(round));
        }
        _ => headings.extend([
            Cell::term("won", Label::Won),
            Cell::term("drawn", Label::Drawn),
            Cell::term("lost", Label::Lost),
        ]),
    }
    sheet.row(&headings)?;

    for row in &standings.rows {
        let name = row.name.as_ref().map_or(Cell::Empty, |name| Cell::Text(name.to_string()));
        let mut cells = vec![Cell::Whole(row.rank as i64), name, Cell::whole(row.points)];
        match &row.breakdown {
            Breakdown::Rounds(points, _) => cells.extend(points.iter().copied().map(Cell::whole)),
            Breakdown::Games(totals) => {
                cells.extend([totals.won, totals.drawn, totals.lost].map(Cell::whole));
            }
        }
        sheet.row(&cells)?;
    }
    Ok(())
}
