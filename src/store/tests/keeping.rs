//! Which games are kept, and that a forgotten name is not.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

fn solo(player: PlayerId) -> FinishedGame {
    won(kind("baseball"), &[player], "472/11 0:472")
}

fn games_in(path: &Path) -> i64 {
    let count = "SELECT count(*) FROM games";
    Connection::open(path).unwrap().query_row(count, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_flood_of_games_leaves_each_registered_player_their_last_ten_and_no_more() {
    let (_folder, path) = place();
    let mut fixture = TestStore::new(StoreWorker::open(&path, 5).unwrap().0);
    [ANN, BOB].into_iter().for_each(|player| fixture.save_account(player));
    (0..12).for_each(|_| _ = fixture.save(beats(ANN, BOB)));
    let flood = |fixture: &mut TestStore| (0..50).for_each(|_| _ = fixture.save(solo(PlayerId(9))));
    flood(&mut fixture);
    assert_eq!((fixture.history(BOB), games_in(&path)), (Vec::from_iter((3..=12).rev()), 15));
    // Ann's old games stay for Bob, until he has gone.
    (0..25).for_each(|_| _ = fixture.save(solo(ANN)));
    flood(&mut fixture);
    assert_eq!((fixture.history(BOB).len(), games_in(&path)), (10, 25));
    fixture.ask(|store| store.erase(BOB)).unwrap();
    assert_eq!((fixture.history(ANN).len(), games_in(&path)), (10, 15));
}

#[test]
fn a_lower_limit_is_reached_in_small_steps_and_a_save_takes_only_one() {
    let (_folder, path) = place();
    let mut fixture = TestStore::new(StoreWorker::open(&path, 1_000_000).unwrap().0);
    let waiting = Vec::from_iter((1..3000).map(|_| fixture.store.save(solo(BOB))));
    fixture.save(solo(BOB)).unwrap();
    drop((fixture, waiting));
    let mut fixture = TestStore::new(StoreWorker::open(&path, 10).unwrap().0);
    fixture.save(solo(BOB)).unwrap();
    assert_eq!(games_in(&path), 2800);
    assert!(fixture.worker.prune_some() && games_in(&path) == 2600);
    while fixture.worker.prune_some() {}
    assert_eq!(games_in(&path), 10);
}

/// Enough happens first for SQLite to have split, merged and freed many pages.
#[test]
fn an_erased_name_and_the_hash_of_its_code_are_nowhere_in_the_file_or_its_log() {
    let (_folder, path) = place();
    let (mut fixture, rng) =
        (TestStore::new(StoreWorker::open(&path, 2000).unwrap().0), &mut StdRng::seed_from_u64(1));
    let mut players = Vec::from_iter((1..=300).map(PlayerId));
    players.iter().for_each(|&player| fixture.save_account(player));
    let holds = |bytes: &[u8]| {
        let files =
            [path.clone(), path.with_extension("db-wal")].map(|file| fs::read(file).unwrap());
        files.concat().windows(bytes.len()).any(|window| window == bytes)
    };
    while players.len() > 150 {
        let games = (0..60).map(|_| rng.random_range(1..players.len()));
        let waiting =
            Vec::from_iter(games.map(|n| fixture.store.save(beats(players[n], players[n - 1]))));
        let gone = players.swap_remove(rng.random_range(0..players.len()));
        let (name, hash) = (name(gone), Sha256::digest(gone.0.to_be_bytes()));
        assert!(holds(name.as_str().as_bytes()) && holds(&hash));
        fixture.worker.scrubber.skip_rest();
        fixture.ask(|store| store.erase(gone)).unwrap();
        assert!(!holds(name.as_str().as_bytes()) && !holds(&hash), "{name}");
        drop(waiting);
    }
}
