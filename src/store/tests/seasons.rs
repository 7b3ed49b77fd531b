//! A long season, which is counted a piece at a time.

use super::*;
use crate::model::{ClassName, ListedName, Pupil};

const CLASS: ClassId = ClassId(1);

/// Ann is the class's one pupil, and is first of 500 in each of 10 contests.
fn long_season() -> TestStore {
    let mut fixture = TestStore::new(StoreWorker::in_memory(100));
    fixture.save_account(ANN);
    let pupil = Pupil { class: CLASS, number: Some(1), listed: ListedName::new("Ann") };
    let changes =
        [ClassChange::Add(CLASS, ClassName::stored("Red")), ClassChange::Pupil(ANN, pupil, None)];
    fixture.ask(|store| store.change_classes(changes)).unwrap();
    let fill = "CREATE TEMP TABLE numbers AS
            WITH RECURSIVE up (n) AS (SELECT 1 UNION SELECT n + 1 FROM up LIMIT 500) SELECT n FROM up;
        INSERT INTO contests (id, started, format, game, length, same, finished, bracket)
            SELECT n, 0, 'derby', 'baseball', 1, 0, 1, '[]' FROM numbers LIMIT 10;
        INSERT INTO class_contests SELECT id, 1 FROM contests;
        INSERT INTO entrants (contest, entrant, player, rank, points, withdrawn)
            SELECT id, n, n, n, 0, 0 FROM contests, numbers";
    fixture.worker.db().execute_batch(fill).unwrap();
    fixture
}

#[test]
fn a_result_is_saved_while_a_season_is_counted() {
    let mut fixture = long_season();
    let mut season = fixture.store.season(CLASS);
    fixture.save(solo(BOB)).unwrap();
    assert!((&mut season).now_or_never().is_none());
    for _ in 0..10 {
        fixture.save(solo(BOB)).unwrap();
    }
    assert_eq!(season.now_or_never().unwrap().unwrap().unwrap().rows[0].total, 10 * 500);
}

#[test]
fn a_season_that_keeps_changing_is_still_counted_and_has_the_changes() {
    let mut fixture = long_season();
    let mut season = fixture.store.season(CLASS);
    fixture.save(solo(BOB)).unwrap();
    fixture.worker.db().execute("DELETE FROM entrants WHERE player = 500", []).unwrap();
    for _ in 0..1000 {
        fixture.ask(|store| store.rename(ANN, name(ANN))).unwrap();
        if let Some(answer) = (&mut season).now_or_never() {
            assert_eq!(answer.unwrap().unwrap().rows[0].total, 10 * 499);
            return;
        }
    }
    panic!("the count never ends");
}
