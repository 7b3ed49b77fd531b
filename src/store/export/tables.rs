//! The columns of each export. Scripts read them, so add only at the end of a row.

use rusqlite::{Connection, Row};

use super::labels::Label;
use super::sheet::{Cell, Sheet, SheetError};
use crate::formats::{
    Breakdown, Reasoning, Season, SeasonContest, Standings, StandingsRow, Tiebreak,
};
use crate::games::GameName;
use crate::model::{Cause, GameId, Name, Participant, Ranking, Record, SeatResult, Standing};
use crate::store::sql::{self, ListedNames};

pub fn players(db: &Connection, format: i64, sheet: &mut dyn Sheet) -> Result<(), SheetError> {
    let columns = record_columns();
    let mut headings = vec![Cell::term("name", Label::Name)];
    for (game, key, label, _) in &columns {
        headings.push(Cell::term(format!("{}_{key}", game.key()), label.clone()));
    }
    // A derby's rounds are in no record, and without these its players would seem to have none.
    headings.push(Cell::term("contests", Label::ContestsEntered));
    headings.push(Cell::term("derby_rounds", Label::DerbyRounds));
    headings.push(Cell::term("derby_found", Label::DerbyFinds));
    headings.push(Cell::term("derby_points", Label::DerbyPoints));
    headings.push(Cell::term("derby_loss", Label::Loss));
    headings.push(Cell::term("derby_slips", Label::Slips));
    sheet.row(&headings)?;

    for (player, name) in sql::players_by_name(db, format)? {
        let records = sql::totals(db, format, player)?;
        let mut cells = vec![Cell::Text(name)];
        for &(game, _, _, value) in &columns {
            cells.push(value(&records.get(game), game));
        }
        cells.extend(sql::contest_totals(db, format, player)?.map(Cell::Whole));
        cells.extend(reasoning_cells(Reasoning::of_all(sql::reasoning_of(db, format, player)?)));
        sheet.row(&cells)?;
    }
    Ok(())
}

/// One column of a player's record: its game, its key, its label, and how to get its value.
type Column = (GameName, &'static str, Label, fn(&Record, GameName) -> Cell);

fn record_columns() -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for game in GameName::all() {
        columns.push((game, "won", Label::WonAt { game }, |record, _| Cell::whole(record.won)));
        columns.push((game, "lost", Label::LostAt { game }, |record, _| Cell::whole(record.lost)));
        columns
            .push((game, "drawn", Label::DrawnAt { game }, |record, _| Cell::whole(record.drawn)));
        match game.ranking() {
            Ranking::Rating => columns.push((game, "rating", Label::RatingAt { game }, standing)),
            Ranking::Average { .. } => {
                columns.push((game, "average", Label::AverageAt { game }, standing))
            }
            Ranking::Unranked => {}
        }
    }
    // Spreadsheets count on where a column is, so one that came later stays behind the older ones.
    columns.sort_by_key(|&(game, key, ..)| {
        game.is_new() || (key == "average" && !game.spec().ruleset.is_usual())
    });
    columns
}

fn standing(record: &Record, game: GameName) -> Cell {
    match record.standing(game.ranking()) {
        Some(Standing::Rating { rating, .. }) => Cell::whole(rating),
        Some(Standing::Average { score, .. }) => Cell::Average(score),
        None => Cell::Empty,
    }
}

pub fn games(db: &Connection, format: i64, sheet: &mut dyn Sheet) -> Result<(), SheetError> {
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
    let last = sql::last_game(db)?;
    let mut after = GameId(0);
    loop {
        // The store is not held between batches, so a reader who stalls does not make its log grow.
        let batch = sql::game_rows(db, format, after, last, game_cells)?;
        if batch.is_empty() {
            return Ok(());
        }
        for (id, cells) in batch {
            sheet.row(&cells)?;
            after = id;
        }
    }
}

/// The columns of [`sql::game_rows`] are in the same order as the headings.
fn game_cells(row: &Row) -> rusqlite::Result<[Cell; 11]> {
    let result = |key: &str| SeatResult::from_key(key).map(Label::from);
    let player = |name: &str| (name == Participant::COMPUTER).then_some(Label::Computer);
    Ok([
        Cell::Whole(row.get(0)?),
        Cell::Moment(row.get(1)?),
        stored_term(row.get(2)?, game_title),
        stored_term(row.get(3)?, player),
        stored_term(row.get(4)?, result),
        stored_term(row.get(5)?, player),
        stored_term(row.get(6)?, result),
        stored_term(row.get(7)?, |key| Cause::from_key(key).map(Label::from)),
        Cell::whole(row.get::<_, bool>(8)?),
        Cell::Text(row.get(9)?),
        row.get::<_, Option<i64>>(10)?.map_or(Cell::Empty, Cell::Whole),
    ])
}

/// What has no label is given as it is stored.
fn stored_term(key: Option<String>, label: fn(&str) -> Option<Label>) -> Cell {
    let Some(key) = key else { return Cell::Empty };
    match label(&key) {
        Some(label) => Cell::Term(key, label),
        None => Cell::Text(key),
    }
}

fn game_title(key: &str) -> Option<Label> {
    Some(Label::Title { game: GameName::Of(GameName::named(key)?.spec().ruleset) })
}

pub fn contest(
    standings: &Standings,
    listed: &ListedNames,
    sheet: &mut dyn Sheet,
) -> Result<(), SheetError> {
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
    let is_graded = standings.is_graded();
    if is_graded {
        headings.extend(reasoning_headings());
    }
    let has_ties = standings.rows.iter().any(|row| row.decided_by.is_some());
    if has_ties {
        headings.push(Cell::term("decided_by", Label::DecidedBy));
        headings.push(Cell::term("tiebreak", Label::TiebreakFigure));
    }
    if !standings.teams.is_empty() {
        headings.push(Cell::term("team", Label::Team));
        headings.push(Cell::term("team_rank", Label::TeamRank));
        headings.push(Cell::term("team_points", Label::TeamPoints));
    }
    sheet.row(&headings)?;

    for row in &standings.rows {
        let listed = row.player.and_then(|player| listed.get(&player).cloned());
        let name =
            listed.or(row.name.as_ref().map(Name::to_string)).map_or(Cell::Empty, Cell::Text);
        let mut cells = vec![Cell::Whole(row.rank as i64), name, Cell::whole(row.points)];
        match &row.breakdown {
            Breakdown::Rounds(points, _) => cells.extend(points.iter().copied().map(Cell::whole)),
            Breakdown::Games(totals) => {
                cells.extend([totals.won, totals.drawn, totals.lost].map(Cell::whole));
            }
        }
        if is_graded {
            cells.extend(reasoning_cells(row.reasoning));
        }
        if has_ties {
            cells.extend(tiebreak_cells(row));
        }
        if let Some(team) = standings.teams.iter().find(|team| Some(team.team) == row.team) {
            cells.extend([
                Cell::whole(team.team),
                Cell::Whole(team.rank as i64),
                Cell::Average(team.mean),
            ]);
        }
        sheet.row(&cells)?;
    }
    Ok(())
}

fn reasoning_headings() -> [Cell; 2] {
    [Cell::term("loss", Label::Loss), Cell::term("slips", Label::Slips)]
}

fn reasoning_cells(reasoning: Option<Reasoning>) -> [Cell; 2] {
    match reasoning {
        Some(Reasoning { loss, slips, .. }) => [Cell::Average(loss), Cell::whole(slips)],
        None => [Cell::Empty, Cell::Empty],
    }
}

/// What decided the row's place, and the figure by which it did.
fn tiebreak_cells(row: &StandingsRow) -> [Cell; 2] {
    let Some(why) = row.decided_by else { return [Cell::Empty, Cell::Empty] };
    let figure = match (why, &row.breakdown) {
        (Tiebreak::Unplayed, _) => None,
        (_, Breakdown::Rounds(_, time)) => Some(time.as_secs_f64()),
        (_, Breakdown::Games(totals)) => totals.tiebreak,
    };
    [Cell::term(why.key(), why.into()), figure.map_or(Cell::Empty, Cell::Average)]
}

pub fn season(season: &Season, sheet: &mut dyn Sheet) -> Result<(), SheetError> {
    let mut headings = vec![Cell::term("number", Label::Number), Cell::term("name", Label::Name)];
    for SeasonContest { info, day } in &season.contests {
        let id = info.id.0;
        let label =
            Label::SeasonContest { id, format: info.plan.format.rules().word, day: day.clone() };
        headings.push(Cell::term(format!("contest{id}"), label));
    }
    headings.push(Cell::term("total", Label::SeasonTotal));
    // In CSV the total stays last, which is how a script finds it.
    let with_reasoning = sheet.is_workbook() && season.is_graded();
    if with_reasoning {
        headings.extend(reasoning_headings());
    }
    sheet.row(&headings)?;

    for row in &season.rows {
        let mut cells = vec![Cell::whole(row.number), Cell::Text(row.listed.as_str().into())];
        for points in &row.points {
            cells.push(points.map_or(Cell::term("", Label::Absent), Cell::whole));
        }
        cells.push(Cell::whole(row.total));
        if with_reasoning {
            cells.extend(reasoning_cells(row.reasoning()));
        }
        sheet.row(&cells)?;
    }
    Ok(())
}
