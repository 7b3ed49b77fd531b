//! What counts, and who has a place.

use super::*;
use crate::model::{DAY, Ranking, Unrated};

fn store() -> TestStore {
    TestStore::new(StoreWorker::in_memory(1000))
}

fn beats_guest(winner: PlayerId, guest: i64, host: u8) -> FinishedGame {
    FinishedGame { seats: vec![seat(winner, 99), seat(PlayerId(guest), host)], ..beats(ANN, BOB) }
}

fn order(ladder: &Ladder<PlayerId>) -> Vec<(i64, bool)> {
    let ranking = ladder.ruleset.game().ranking;
    ladder.best.iter().map(|row| (row.who.0, row.record.has_place(ranking))).collect()
}

#[test]
fn a_game_in_which_one_never_moved_counts_as_won_and_lost_and_moves_no_rating() {
    let mut fixture = store();
    let receipt = fixture.save(FinishedGame { all_moved: false, ..beats(ANN, BOB) }).unwrap();
    assert_eq!(receipt.ratings, Err(Unrated::NoMove));
    assert_eq!(fixture.record(ANN, ruleset("tictactoe")), Record { won: 1, ..Record::default() });
    assert_eq!(fixture.record(BOB, ruleset("tictactoe")), Record { lost: 1, ..Record::default() });
    assert_eq!(fixture.top("tictactoe", ANN).own.rank, None);
}

#[test]
fn ninety_guests_of_one_address_are_one_opponent_and_five_rated_games_a_day() {
    let (_folder, path) = place();
    let mut rated = 0;
    for start in [100, 130, 160] {
        // A restart forgets neither the opponent nor the count.
        let mut fixture = TestStore::open(&path);
        fixture.save_account(ANN);
        for guest in start..start + 30 {
            match fixture.save(beats_guest(ANN, guest, 2)).unwrap().ratings {
                Ok(_) => rated += 1,
                Err(why) => assert_eq!(why, Unrated::SameGuests),
            }
        }
    }
    let mut fixture = TestStore::open(&path);
    fixture.worker.clock = || i64::from(u32::MAX);
    assert!(fixture.save(beats_guest(ANN, 200, 2)).unwrap().ratings.is_ok());
    let record = fixture.record(ANN, ruleset("tictactoe"));
    assert_eq!((rated, record.won, record.rated), (5, 91, 6));
    assert!(record.is_provisional() && !record.has_place(Ranking::Rating));
}

#[test]
fn the_guests_of_a_later_day_are_new_opponents_though_the_server_has_restarted() {
    let (_folder, path) = place();
    let days: [fn() -> i64; 3] = [|| 0, || DAY, || 2 * DAY];
    for (day, clock) in (0..).zip(days) {
        let mut fixture = TestStore::open(&path);
        fixture.worker.clock = clock;
        fixture.save_account(ANN);
        for guest in [10, 11] {
            fixture.save(beats_guest(ANN, guest, 2 + day)).unwrap();
        }
        assert_eq!(fixture.record(ANN, ruleset("tictactoe")).has_place(Ranking::Rating), day == 2);
    }
}

#[test]
fn a_place_takes_five_games_and_three_opponents_and_comes_before_any_rating() {
    let mut fixture = store();
    [ANN, BOB].into_iter().for_each(|player| fixture.save_account(player));
    (0..4).for_each(|_| _ = fixture.save(beats(ANN, BOB)));
    fixture.save(beats_guest(BOB, 10, 2)).unwrap();
    fixture.save(beats_guest(BOB, 11, 2)).unwrap();
    assert_eq!(order(&fixture.top("tictactoe", BOB))[0], (1, false));
    fixture.save(beats_guest(BOB, 12, 3)).unwrap();
    let ladder = fixture.top("tictactoe", ANN);
    assert_eq!((&order(&ladder)[..2], ladder.own.rank), (&[(2, true), (1, false)][..], Some(2)));
    assert!(ladder.best[0].record.points() < ladder.best[1].record.points());
}

#[test]
fn one_lucky_game_ranks_below_all_who_have_a_place_and_the_asker_is_found_further_down() {
    let mut fixture = store();
    let solo = |player, score| FinishedGame {
        score: Some(score),
        ..won(ruleset("baseball"), &[player], "472/11")
    };
    fixture.save(solo(BOB, 2)).unwrap();
    for player in (10..22).map(PlayerId) {
        (0..5).for_each(|_| _ = fixture.save(solo(player, 6)));
    }
    let ladder = fixture.top("baseball", BOB);
    assert_eq!(order(&ladder), Vec::from_iter((10..20).map(|id| (id, true))));
    assert_eq!((ladder.own.rank, ladder.own.who), (Some(13), BOB));
}

#[test]
fn a_rating_is_provisional_above_a_deviation_of_110_which_grows_with_days_away() {
    let mut fixture = store();
    [ANN, BOB].into_iter().for_each(|player| fixture.save_account(player));
    for game in 0..30 {
        let (winner, loser) = if game % 2 == 0 { (ANN, BOB) } else { (BOB, ANN) };
        let told = fixture.save(beats(winner, loser)).unwrap().ratings.unwrap()[0];
        assert_eq!(
            told.provisional,
            fixture.record(winner, ruleset("tictactoe")).rating.deviation > 110.0
        );
    }
    let clocks: [fn() -> i64; 4] = [|| DAY - 1, || 10 * DAY, || 100 * DAY, || 10_000 * DAY];
    let [today, soon, later, never] = clocks.map(|clock| {
        fixture.worker.clock = clock;
        fixture.record(ANN, ruleset("tictactoe"))
    });
    let variance = |record: Record| record.rating.deviation.powi(2);
    let daily = (today.rating.volatility * 173.7178).powi(2);
    assert!((variance(soon) - variance(today) - 10.0 * daily).abs() < 1e-6);
    assert_eq!([today, soon, later].map(|record| record.is_provisional()), [false, false, true]);
    assert_eq!((never.rating.deviation, never.points()), (350.0, today.points()));
    assert!(fixture.save(beats(ANN, BOB)).unwrap().ratings.unwrap()[0].provisional);
}

#[test]
fn a_reset_lasts_and_leaves_totals_games_and_other_players_alone() {
    let (_folder, path) = place();
    let mut fixture = TestStore::open(&path);
    [ANN, BOB].into_iter().for_each(|player| fixture.save_account(player));
    fixture.save(beats(ANN, BOB)).unwrap();
    for (whom, left) in [(Some(ANN), vec![(2, false)]), (None, vec![])] {
        fixture.ask(|store| store.reset(whom)).unwrap();
        assert_eq!(order(&fixture.top("tictactoe", ANN)), left);
        drop(fixture);
        fixture = TestStore::open(&path);
        assert_eq!(order(&fixture.top("tictactoe", ANN)), left);
    }
    assert_eq!(fixture.record(ANN, ruleset("tictactoe")), Record { won: 1, ..Record::default() });
    assert_eq!(fixture.history(ANN), [1]);
}
