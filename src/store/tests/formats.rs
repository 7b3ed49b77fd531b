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

#[test]
fn the_hashes_of_guests_addresses_become_numbers_and_leave_the_file() {
    let (_folder, path) = place();
    fs::write(&path, include_bytes!("../../../tests/fixtures/store-4.db")).unwrap();
    let hashes = "UPDATE records SET opponents = '[-54321,7,-43210]';
                  UPDATE players SET guest_games = '[[-54321,10],[-43210,11],[-54321,12]]'";
    Connection::open(&path).unwrap().execute_batch(hashes).unwrap();
    drop(StoreWorker::open(&path, 1000).unwrap());
    assert_eq!(rows(&path, "SELECT DISTINCT opponents FROM records"), ["[-1,7,-2]"]);
    let games = rows(&path, "SELECT DISTINCT guest_games FROM players");
    assert_eq!(games, ["[[-1,10],[-2,11],[-1,12]]"]);
    assert!(!fs::read(&path).unwrap().windows(6).any(|bytes| bytes == b"-54321"));
}

#[test]
fn what_is_stored_is_the_same_whatever_the_guests_addresses_were() {
    let stored = [[2, 3, 2], [77, 5, 77]].map(|hosts| {
        let (_folder, path) = place();
        let mut fixture = TestStore::open(&path);
        fixture.worker.clock = || 1000;
        fixture.save_account(ANN);
        for (guest, host) in (10..).map(PlayerId).zip(hosts) {
            let seats = vec![seat(ANN, host + 1), seat(guest, host)];
            fixture.save(FinishedGame { seats, ..beats(ANN, BOB) }).unwrap();
        }
        rows(&path, "SELECT opponents FROM records UNION ALL SELECT guest_games FROM players")
    });
    assert_eq!(stored[0], ["[-1,-2]", "[[-1,1000],[-2,1000],[-1,1000]]"]);
    assert_eq!(stored[0], stored[1]);
}
