//! Files that must be refused, plain copies, and restores.

use super::*;

/// Spoils a good store, and returns why it will not open. It must be left as it was.
fn refusal(spoil: impl FnOnce(&Path)) -> OpenError {
    let (_folder, path) = place();
    let mut fixture = TestStore::open(&path);
    fixture.save_account(ANN);
    fixture.save(beats(ANN, BOB)).unwrap();
    drop(fixture);
    spoil(&path);
    let before = fs::read(&path).unwrap();
    let error = StoreWorker::open(&path, 1000).err().expect("it opened");
    assert!(fs::read(&path).unwrap() == before, "the file was changed");
    error
}

fn by_sql(sql: &str) -> impl FnOnce(&Path) {
    move |path| Connection::open(path).unwrap().execute_batch(sql).unwrap()
}

fn by_bytes(change: fn(&mut Vec<u8>)) -> impl FnOnce(&Path) {
    move |path| {
        let mut bytes = fs::read(path).unwrap();
        change(&mut bytes);
        fs::write(path, bytes).unwrap();
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named_for_what_it_is_and_left_alone() {
    use OpenError::{Corrupt, Foreign, Newer};
    assert!(matches!(refusal(by_bytes(|bytes| *bytes = b"my essay".to_vec())), Foreign));
    assert!(matches!(refusal(by_sql("PRAGMA application_id = 0")), Foreign));
    assert!(matches!(refusal(by_sql("PRAGMA user_version = 99")), Newer(99)));
    for table in ["players", "records", "games", "seats", "bans"] {
        assert!(matches!(refusal(by_sql(&format!("DROP TABLE {table}"))), Corrupt(_)));
    }
    assert!(matches!(refusal(by_sql("UPDATE records SET won = -1")), Corrupt(_)));
    assert!(matches!(refusal(by_bytes(|bytes| bytes.truncate(5000))), Corrupt(_)));
    assert!(matches!(refusal(by_bytes(|bytes| bytes[4096..].fill(0xaa))), Corrupt(_)));
    assert!(matches!(refusal(by_bytes(|bytes| bytes[..16].fill(0))), Corrupt(_)));
}

#[test]
fn a_store_is_open_to_one_server_at_a_time() {
    let (_folder, path) = place();
    let first = TestStore::open(&path);
    assert!(matches!(StoreWorker::open(&path, 1000), Err(OpenError::InUse)));
    drop(first);
    assert!(StoreWorker::open(&path, 1000).is_ok());
}

fn log_of(path: &Path) -> PathBuf {
    path.with_extension("db-wal")
}

/// The file and its log as `kill -9` would leave them now, in a folder of their own.
fn as_if_killed(path: &Path) -> (TempDir, PathBuf) {
    let (folder, copy) = place();
    fs::copy(path, &copy).unwrap();
    fs::copy(log_of(path), log_of(&copy)).unwrap();
    (folder, copy)
}

#[test]
fn once_the_store_has_rested_the_file_alone_is_whole_and_the_log_is_empty() {
    let ((_folder, path), (_other, copy)) = (place(), place());
    let mut fixture = TestStore::open(&path);
    (0..6).for_each(|_| _ = fixture.save(beats(ANN, BOB)));
    fixture.rest();
    fs::copy(&path, &copy).unwrap();
    assert_eq!(TestStore::open(&copy).games().len(), 6);
    assert!(fs::read(log_of(&path)).unwrap().is_empty());
}

#[test]
fn a_log_is_played_over_its_own_file_and_never_over_one_that_was_restored() {
    let (folder, path) = place();
    let mut fixture = TestStore::open(&path);
    fixture.save(beats(ANN, BOB)).unwrap();
    fixture.rest();
    let [plain_copy, backup, stranger] =
        ["copy.db", "backup.db", "other.db"].map(|name| folder.path().join(name));
    fs::copy(&path, &plain_copy).unwrap();
    fixture.save(beats(ANN, BOB)).unwrap();
    fixture.rest();
    sql::copy_into(fixture.worker.db(), backup.to_str().unwrap()).unwrap();
    fixture.save(beats(ANN, BOB)).unwrap();
    let mut other = TestStore::open(&stranger);
    (0..9).for_each(|_| _ = other.save(solo(ANN)));
    drop(other);

    let (_kept, untouched) = as_if_killed(&path);
    assert_eq!(TestStore::open(&untouched).games(), [1, 2, 3]);
    for (restored, games) in [(plain_copy, 1), (backup, 2), (stranger, 9)] {
        let (_kept, killed) = as_if_killed(&path);
        fs::copy(&restored, &killed).unwrap();
        assert!(matches!(StoreWorker::open(&killed, 1000), Err(OpenError::ForeignLog(_))));
        assert!(matches!(file::open_as_it_is(&killed), Err(OpenError::ForeignLog(_))));
        assert!(fs::read(&killed).unwrap() == fs::read(&restored).unwrap());
        fs::remove_file(log_of(&killed)).unwrap();
        assert_eq!(TestStore::open(&killed).games().len(), games);
    }
}

#[test]
fn the_first_writes_after_an_upgrade_are_not_played_over_a_restored_copy_of_the_old_file() {
    let old = include_bytes!("../../../tests/fixtures/store-4.db");
    let (_folder, path) = place();
    fs::write(&path, old).unwrap();
    let mut fixture = TestStore::open(&path);
    fixture.save(solo(PlayerId(999))).unwrap();
    let (_kept, killed) = as_if_killed(&path);
    fs::write(&killed, old).unwrap();
    assert!(matches!(StoreWorker::open(&killed, 1000), Err(OpenError::ForeignLog(_))));
}

#[test]
fn a_copy_that_is_put_back_while_the_server_runs_is_not_written_to() {
    let (folder, path) = place();
    let copy = folder.path().join("copy.db");
    let mut fixture = TestStore::open(&path);
    fixture.save(beats(ANN, BOB)).unwrap();
    fixture.rest();
    fs::copy(&path, &copy).unwrap();
    fixture.save(beats(ANN, BOB)).unwrap();
    fixture.rest();
    fs::copy(&copy, &path).unwrap();
    assert_eq!(fixture.save(beats(ANN, BOB)), Err(StoreError::Overwritten));
    drop(fixture);
    assert_eq!(TestStore::open(&path).games(), [1]);
}
