//! Counts each stored contest again from its stored results.

use rusqlite::{Connection, Row};

use crate::formats::{
    ContestInfo, ContestPlan, ContestResult, ContestState, Format, RowLabel, Standings,
};
use crate::games::tests::ruleset;
use crate::model::ContestId;

pub fn select<T>(db: &Connection, sql: &str, read: impl Fn(&Row) -> T) -> Vec<T> {
    let mut select = db.prepare(sql).unwrap();
    select.query_map([], |row| Ok(read(row))).unwrap().map(Result::unwrap).collect()
}

/// The ranks and points that were stored must be what the results come to.
pub fn check_every_contest(db: &Connection) {
    let contests = select(db, "SELECT id, format, game, length FROM contests", |row| ContestInfo {
        id: ContestId(row.get_unwrap(0)),
        plan: ContestPlan::plain(
            Format::named(&row.get_unwrap::<_, String>(1)).unwrap(),
            ruleset(&row.get_unwrap::<_, String>(2)),
            row.get_unwrap(3),
        ),
        state: ContestState::Over,
    });
    for contest in contests {
        let which = format!("WHERE contest = {}", contest.id.0);
        let sql = format!("SELECT result FROM results {which} ORDER BY number");
        let results: Vec<ContestResult> =
            select(db, &sql, |row| serde_json::from_str(&row.get_unwrap::<_, String>(0)).unwrap());
        let sql = format!("SELECT entrant, rank, points FROM entrants {which} ORDER BY 2, 1");
        let stored: Vec<[u32; 3]> = select(db, &sql, |row| [0, 1, 2].map(|at| row.get_unwrap(at)));

        let counted = Standings::count(contest, &vec![RowLabel::default(); stored.len()], &results);
        let rows = counted.rows.iter().map(|row| [row.entrant as u32, row.rank as u32, row.points]);
        assert_eq!(rows.collect::<Vec<_>>(), stored, "{contest:?} differs when counted again");
    }
}
