//! What forfeits, byes and struck-out games are worth, and the reasons that are given for places.

use super::*;

fn game(pair: Pair, results: [SeatResult; 2], forfeit: Option<Forfeit>) -> ContestResult {
    let (ended, thinking) = Default::default();
    ContestResult::Game(PlayedGame { pair, results, ended, thinking, forfeit })
}

fn beats(winner: EntrantNo, loser: EntrantNo) -> ContestResult {
    game([winner, loser], [Won, Lost], None)
}

/// Each row's entrant, rank, points and reason.
fn places(table: &Standings) -> Vec<(EntrantNo, usize, u32, Option<Tiebreak>)> {
    table.rows.iter().map(|row| (row.entrant, row.rank, row.points, row.decided_by)).collect()
}

#[test]
fn nobody_ranks_above_a_player_by_forfeits_alone() {
    for format in ["arena", "league", "swiss"] {
        let mut results = vec![game([0, 1], [Won, Lost], Some(Forfeit::NoMove)); 8];
        results.push(beats(2, 3));
        let table = table(format, 1, 4, &results);
        let unplayed = Some(Tiebreak::Unplayed);
        assert_eq!(
            places(&table),
            [(2, 1, 2, None), (3, 2, 0, None), (0, 3, 16, unplayed), (1, 4, 0, unplayed)]
        );
        assert!(!table.is_on_podium(&table.rows[2]));
    }
}

#[test]
fn two_who_both_quit_a_knockout_come_last() {
    for forfeit in [None, Some(Forfeit::NoMove)] {
        let absent = Some(Forfeit::Absent);
        let mut results = vec![ContestResult::Seeding(vec![1500; 4])];
        results.extend(vec![game([0, 3], [Lost, Lost], absent); 3]);
        results.extend([game([1, 2], [Won, Lost], forfeit), game([0, 1], [Lost, Won], absent)]);
        let table = table("knockout", 1, 4, &results);
        let ranks = Vec::from_iter(table.rows.iter().map(|row| (row.entrant, row.rank)));
        assert_eq!(ranks, [(1, 1), (2, 2), (0, 3), (3, 3)]);
        assert_eq!(table.rows.iter().filter(|row| table.is_on_podium(row)).count(), 2);
    }
}

#[test]
fn a_knockout_that_is_stopped_at_once_has_no_podium() {
    for entrants in 2..=64 {
        let table = knockout_table(&vec![1500; entrants], 2, &[]);
        assert!(table.rows.iter().all(|row| row.rank == 1 && row.points == 0));
        assert!(!table.rows.iter().any(|row| table.is_on_podium(row)));
    }
}

#[test]
fn a_bye_or_a_walkover_alone_earns_no_medal() {
    let bye = ContestResult::Draw(RoundDraw { pairs: vec![[1, 2]], bye: Some(0) });
    let walkover = game([0, 1], [Won, Lost], Some(Forfeit::Absent));
    for (format, result) in [("swiss", bye), ("league", walkover)] {
        let table = table(format, 1, 3, &[result]);
        assert_eq!(places(&table)[0], (0, 1, 2, Some(Tiebreak::Unplayed)));
        assert!(!table.rows.iter().any(|row| table.is_on_podium(row)), "{format}");
    }
}

#[test]
fn a_level_match_says_whether_time_or_the_seed_decided_it() {
    for (seconds, why, winner) in [([2, 1], Tiebreak::ThinkingTime, 1), ([1, 1], Tiebreak::Seed, 0)]
    {
        let (thinking, ended) = (seconds.map(Duration::from_secs), PlayTime::default());
        let drawn =
            PlayedGame { pair: [0, 1], results: [Drawn; 2], thinking, ended, forfeit: None };
        let table = knockout_table(&[1500; 2], 2, &[drawn; 4]);
        assert_eq!(table.bracket[0][0].decided_by, Some(why));
        assert_eq!(places(&table), [(winner, 1, 1, Some(why)), (1 - winner, 2, 0, Some(why))]);
    }
}

#[test]
fn a_reason_stands_beside_exactly_those_places_that_points_did_not_decide() {
    for (entrants, trial) in trials().take(40) {
        let games = trial.play_out(&mut League::new(entrants, 1), |_| {});
        let results = Vec::from_iter(games.into_iter().map(ContestResult::Game));
        let rows = table("league", 1, entrants, &results).rows;
        for row in &rows {
            let is_parted = rows.iter().any(|one| one.points == row.points && one.rank != row.rank);
            assert_eq!(row.decided_by, is_parted.then_some(Tiebreak::SonnebornBerger));
        }
    }
}

#[test]
fn struck_out_games_count_for_neither_side_and_later_ones_do_once_readmitted() {
    let mut results = vec![beats(0, 1), beats(1, 2), beats(2, 0), ContestResult::StruckOut(0)];
    results.push(beats(2, 0));
    let points = |results: &[ContestResult]| {
        let mut rows = table("arena", 1, 3, results).rows;
        rows.sort_by_key(|row| row.entrant);
        Vec::from_iter(rows.iter().map(|row| row.points))
    };
    assert_eq!(points(&results), [0, 2, 0]);
    results.extend([ContestResult::Readmitted(0), beats(0, 2)]);
    assert_eq!(points(&results), [2, 2, 0]);
}

#[test]
fn equal_players_in_an_arena_get_within_two_games_of_each_other() {
    // Where games vary by half their length, chance can make it three.
    let paces = [(5..6, 2), (5..7, 2), (4..7, 3)];
    for entrants in [3, 5, 7, 9, 13] {
        for (seed, (lengths, allowed)) in (0..60).zip(paces.iter().cloned().cycle()) {
            let trial = Trial { lengths, ..Trial::new(entrants, seed, false) };
            let games = trial.play_out(&mut arena_of(600), |_| {});
            let counts = (0..entrants).map(|entrant| games_of(entrant, &games).len());
            let (least, most) = (counts.clone().min().unwrap(), counts.max().unwrap());
            assert!(
                most - least <= allowed,
                "{least} to {most} games, with {entrants} in seed {seed}"
            );
        }
    }
}

#[test]
fn the_upper_half_never_shows_who_is_last() {
    let shown = |results: &[ContestResult]| table("arena", 1, 6, results).top_half();
    assert_eq!(shown(&[]), 6);
    assert_eq!(shown(&[beats(0, 1), beats(2, 3), beats(4, 5)]), 3);
    assert_eq!(shown(&[beats(0, 1), beats(0, 2), beats(0, 3), beats(0, 4), beats(0, 5)]), 1);
}
