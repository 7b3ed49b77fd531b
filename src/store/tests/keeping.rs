//! Which games are kept, and that a forgotten name is not.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

const PEST: PlayerId = PlayerId(9);

fn play(fixture: &mut TestStore, count: usize, game: &FinishedGame) {
    (0..count).for_each(|_| _ = fixture.save(game.clone()).unwrap());
}

#[test]
fn a_flood_by_a_guest_or_a_registered_player_prunes_only_their_own_games() {
    for is_registered in [false, true] {
        let mut fixture = TestStore::new(StoreWorker::in_memory(100));
        fixture.save_account(ANN);
        if is_registered {
            fixture.save_account(PEST);
        }
        let (here, gone) = (PlayerId(3), PlayerId(4));
        play(&mut fixture, 20, &solo(ANN));
        play(&mut fixture, 12, &solo(here));
        play(&mut fixture, 3, &solo(gone));
        fixture.store.guests_left(&mut vec![gone]);
        play(&mut fixture, 2, &beats(PEST, ANN));
        play(&mut fixture, 5, &FinishedGame { contest: Some(FIRST_CONTEST), ..solo(PEST) });
        play(&mut fixture, 1000, &solo(PEST));
        let games = fixture.games();
        assert_eq!(games[..42], Vec::from_iter(1..=42));
        let reserved = if is_registered { 20 } else { 10 };
        assert_eq!(games.len(), 100 + reserved + 5);
    }
}

#[test]
fn a_crowd_of_passing_guests_prunes_no_registered_player_and_no_present_guests_history() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(100));
    fixture.save_account(ANN);
    play(&mut fixture, 30, &solo(ANN));
    play(&mut fixture, 8, &solo(BOB));
    for guest in (10..500).map(PlayerId) {
        play(&mut fixture, 1, &solo(guest));
        fixture.store.guests_left(&mut vec![guest]);
    }
    assert_eq!(fixture.games()[..38], Vec::from_iter(1..=38));
    assert_eq!(fixture.games().len(), 110);
}

#[test]
fn each_registered_player_keeps_their_last_ten_and_a_forgotten_ones_go_first() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1));
    [ANN, BOB].into_iter().for_each(|player| fixture.save_account(player));
    play(&mut fixture, 12, &beats(ANN, BOB));
    play(&mut fixture, 50, &solo(ANN));
    assert_eq!(fixture.history(BOB), Vec::from_iter((3..=12).rev()));
    assert_eq!(fixture.history(ANN), Vec::from_iter((53..=62).rev()));
    assert_eq!(fixture.games().len(), 21);
    fixture.ask(|store| store.erase(BOB)).unwrap();
    assert_eq!((fixture.history(ANN).len(), fixture.games().len()), (10, 11));
}

#[test]
fn a_lower_limit_is_reached_in_small_steps_and_a_save_takes_only_one() {
    let (_folder, path) = place();
    let mut fixture = TestStore::new(StoreWorker::open(&path, 1_000_000).unwrap().0);
    (1..3000).for_each(|_| drop(fixture.store.save(solo(BOB))));
    fixture.save(solo(BOB)).unwrap();
    drop(fixture);
    let mut fixture = TestStore::new(StoreWorker::open(&path, 10).unwrap().0);
    fixture.save(solo(BOB)).unwrap();
    assert_eq!(fixture.games().len(), 2800);
    fixture.worker.do_upkeep();
    assert_eq!(fixture.games().len(), 2600);
    fixture.rest();
    assert_eq!(fixture.games(), Vec::from_iter(2992..=3001));
}

#[test]
fn whatever_happens_the_store_stays_within_its_limit_and_no_number_is_used_twice() {
    for seed in 0..20 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut fixture = TestStore::new(StoreWorker::in_memory(15));
        let mut players = [1, 2, 3, 4].map(PlayerId);
        let mut last_id = 0;
        for newcomer in (5..400).map(PlayerId) {
            let one = rng.random_range(0..4);
            let (player, other) = (players[one], players[(one + 1) % 4]);
            match rng.random_range(0..20) {
                0 => fixture.save_account(player),
                1 | 2 => {
                    fixture.ask(|store| store.erase(player)).unwrap();
                    players[one] = newcomer;
                }
                3 => {
                    fixture.worker.set_failing_halfway(true);
                    assert!(fixture.save(solo(player)).is_err());
                    fixture.worker.set_failing_halfway(false);
                }
                roll => {
                    let game = if roll < 12 { solo(player) } else { beats(player, other) };
                    let id = fixture.save(game).unwrap().id.0;
                    assert!(id > last_id);
                    last_id = id;
                    let count = "SELECT count(*) FROM players";
                    let registered: u32 =
                        fixture.worker.db().query_row(count, [], |row| row.get(0)).unwrap();
                    assert!(fixture.games().len() <= 15 + 10 * registered as usize + 1);
                }
            }
        }
    }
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
