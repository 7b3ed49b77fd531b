//! Migrating a store of an earlier format.

use super::*;

fn format_1(sql: &str) -> (TempDir, PathBuf) {
    let (folder, path) = place();
    fs::write(&path, include_bytes!("../../../tests/fixtures/store-1.db")).unwrap();
    Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    (folder, path)
}

fn rows(path: &Path, select: &str) -> Vec<String> {
    let db = Connection::open(path).unwrap();
    let mut select = db.prepare(select).unwrap();
    select.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn format_1_keeps_its_values_and_its_opponents_are_counted_from_its_games() {
    let (_folder, path) = format_1("");
    let old = "SELECT concat_ws(' ', player, game, won, lost, drawn, format('%!.17g %!.17g %!.17g',
               rating, deviation, volatility), ranked, ranked_won, ranked_score) FROM records";
    let before = rows(&path, old);
    drop(StoreWorker::open(&path, 1000).unwrap());
    assert_eq!(rows(&path, old), before);
    let new = "SELECT concat_ws(' ', game, rated, last_rated, json_array_length(opponents))
               FROM records JOIN players ON id = player WHERE name = 'Ann' AND rated > 0";
    // Each is against 민아, and against guests who all count as one.
    assert_eq!(rows(&path, new), ["race 2 1798191213 2", "tictactoe 4 1798191213 2"]);
}

#[test]
fn a_format_1_store_that_cannot_be_read_is_not_migrated() {
    for damage in ["UPDATE records SET won = -1", "DROP TABLE bans"] {
        let (_folder, path) = format_1(damage);
        assert!(matches!(StoreWorker::open(&path, 1000), Err(OpenError::Corrupt(_))));
        assert_eq!(rows(&path, "SELECT concat(user_version) FROM pragma_user_version"), ["1"]);
    }
}

#[test]
fn what_format_1_had_deleted_is_cleared_out_of_the_file() {
    let (_folder, path) = format_1(
        "PRAGMA secure_delete = false; INSERT INTO players VALUES (90, 'LongGone', x'00');
         DELETE FROM players WHERE id = 90",
    );
    let holds = || fs::read(&path).unwrap().windows(8).any(|window| window == b"LongGone");
    assert!(holds());
    drop(StoreWorker::open(&path, 1000).unwrap());
    assert!(!holds());
}
