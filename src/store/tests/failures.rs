//! A store that cannot be written, and what becomes of the changes meanwhile.

use super::*;
use crate::formats::{ContestInfo, ContestPlan, ContestState, Format};

#[test]
fn a_game_that_meets_a_locked_store_is_saved_before_the_next() {
    let (_folder, path) = place();
    let mut fixture = TestStore::open(&path);
    fixture.save_account(ANN);
    let other = Connection::open(&path).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(fixture.save(beats(ANN, BOB)), Err(StoreError::Locked));
    assert_eq!(fixture.record(ANN, ruleset("tictactoe")), Record::default());
    other.execute_batch("ROLLBACK").unwrap();
    assert_eq!(fixture.save(beats(ANN, BOB)).unwrap().ratings.unwrap()[0].before, 1662);
    assert_eq!(fixture.games(), [1, 2]);
}

#[test]
fn a_name_whose_only_game_is_waiting_can_be_found_and_taken_off() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1000));
    let key = name(BOB).key();
    fixture.worker.set_failing(true);
    assert!(fixture.save(solo(BOB)).is_err());
    assert_eq!(fixture.ask(|store| store.stored_name(key.clone())), Ok(Some(name(BOB))));
    assert!(fixture.ask(|store| store.relabel(key.clone(), None)).is_err());
    fixture.worker.set_failing(false);
    fixture.rest();
    assert_eq!(fixture.games(), [1]);
    assert_eq!(fixture.ask(|store| store.stored_name(key)), Ok(None));
}

#[test]
fn a_failure_halfway_through_a_game_saves_none_of_it() {
    let (_folder, path) = place();
    let mut fixture = TestStore::open(&path);
    [ANN, BOB].into_iter().for_each(|player| fixture.save_account(player));
    let other = Connection::open(&path).unwrap();
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON records WHEN new.player = 2
                BEGIN SELECT raise(ABORT, 'no room'); END";
    other.execute_batch(trap).unwrap();
    assert_eq!(fixture.save(beats(ANN, BOB)), Err(StoreError::Sqlite("no room".into())));
    assert_eq!(fixture.record(ANN, ruleset("tictactoe")), Record::default());
    let rows = "SELECT (SELECT count(*) FROM records) + (SELECT count(*) FROM games)";
    assert_eq!(other.query_row(rows, [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_full_disk_a_full_queue_and_a_stopped_thread_each_have_their_own_error() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1000));
    fixture.worker.fill_disk();
    let failure = (0..1000).find_map(|_| fixture.save(beats(ANN, BOB)).err());
    assert_eq!(failure, Some(StoreError::DiskFull));

    let mut waiting = Vec::from_iter((0..QUEUE).map(|_| fixture.store.erase(ANN)));
    assert_eq!(fixture.store.erase(ANN).now_or_never(), Some(Err(StoreError::QueueFull)));
    let mut guests = vec![BOB];
    fixture.store.guests_left(&mut guests);
    assert_eq!(guests, [BOB]);

    drop(fixture.queue);
    for reply in [waiting.swap_remove(0), fixture.store.erase(ANN)] {
        assert_eq!(reply.now_or_never(), Some(Err(StoreError::Stopped)));
    }
}

#[test]
fn a_game_that_its_room_stopped_waiting_for_is_still_saved() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1000));
    drop(fixture.store.save(beats(ANN, BOB)));
    assert_eq!((fixture.history(ANN), fixture.record(ANN, ruleset("tictactoe")).won), (vec![1], 1));
}

#[test]
fn what_failed_is_saved_once_and_in_order_as_if_nothing_had_failed() {
    let ends = [false, true].map(|fails| {
        let mut fixture = TestStore::new(StoreWorker::in_memory(1000));
        fixture.save_account(ANN);
        fixture.worker.set_failing_halfway(fails);
        for game in [beats(ANN, BOB), beats(ANN, BOB), beats(BOB, ANN)] {
            assert_eq!(fixture.save(game).is_err(), fails);
        }
        let _ = fixture.ask(|store| store.rename(ANN, Name::stored("Sol")));
        fixture.store.guests_left(&mut vec![BOB]);
        fixture.history(ANN);
        assert_eq!(fixture.store.is_behind(), fails);

        fixture.worker.set_failing_halfway(false);
        fixture.worker.clock = || 60;
        fixture.rest();
        assert!(!fixture.store.is_behind() && fixture.worker.remembered() == 1);
        let history = fixture.ask(|store| store.history(ANN)).unwrap();
        (history, fixture.record(ANN, ruleset("tictactoe")))
    });
    assert_eq!(ends[0].0.len(), 3);
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn a_change_that_was_refused_is_not_made_later() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1000));
    fixture.save_account(ANN);
    fixture.save(beats(ANN, BOB)).unwrap();
    let before = fixture.record(ANN, ruleset("tictactoe"));
    fixture.worker.set_failing(true);
    assert!(fixture.ask(|store| store.erase(ANN)).is_err());
    assert!(fixture.ask(|store| store.reset(None)).is_err());
    assert!(!fixture.store.is_behind());
    fixture.worker.set_failing(false);
    fixture.ask(Store::catch_up).unwrap();
    assert_eq!(fixture.record(ANN, ruleset("tictactoe")), before);
}

#[test]
fn a_flood_in_an_outage_is_bounded_and_leaves_room_for_a_contest() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1_000_000));
    fixture.worker.set_failing(true);
    (0..50_100).for_each(|_| drop(fixture.store.save(solo(BOB))));
    let plan = ContestPlan::plain(Format::named("derby").unwrap(), ruleset("baseball"), 1);
    for state in [ContestState::Running, ContestState::Over] {
        let standings = Standings::empty(ContestInfo { id: ContestId(1), plan, state });
        let round = FinishedGame { contest: Some(FIRST_CONTEST), ..solo(ANN) };
        assert!(
            fixture
                .ask(|store| store.save_contest(standings, Vec::new(), vec![round], None))
                .is_err()
        );
    }
    fixture.worker.set_failing(false);
    fixture.rest();
    assert_eq!((fixture.games().len(), fixture.history(ANN).len()), (50_002, 2));
    let stored = fixture.ask(|store| store.standings(None)).unwrap().unwrap();
    assert_eq!(stored.contest.state, ContestState::Over);
}

#[test]
fn all_the_changes_of_a_batch_share_one_commit() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1000));
    let before = sql::stamp(fixture.worker.db()).unwrap().commits;
    drop(fixture.store.save(beats(ANN, BOB)));
    drop(fixture.store.records(ANN));
    drop(fixture.store.unban([10, 0, 0, 1].into()));
    drop(fixture.store.save(solo(BOB)));
    fixture.save_account(ANN);
    assert_eq!(sql::stamp(fixture.worker.db()).unwrap().commits, before + 1);
    assert_eq!(fixture.games(), [1, 2]);
}
