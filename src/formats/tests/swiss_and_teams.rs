//! The Swiss as a whole contest, and teams in each format. `swiss_draw` has the tests of one round.

use std::collections::BTreeSet;

use super::*;

fn in_teams(mut trial: Trial, teams: usize) -> Trial {
    trial.teams =
        (0..trial.field.len()).map(|entrant| Some((entrant % teams + 1) as Team)).collect();
    trial
}

#[test]
fn in_a_swiss_nobody_meets_twice_and_ties_go_by_buchholz() {
    for (entrants, trial) in trials() {
        let rounds = entrants.next_power_of_two().ilog2() as u16;
        let is_unruly = trial.is_unruly;
        let mut draws = Vec::new();
        let games = trial.play_out(&mut Swiss::new(rounds), |trial| draws = trial.draws.clone());
        let byes = Vec::from_iter(draws.iter().filter_map(|draw| draw.bye));
        let own = Vec::from_iter((0..entrants).map(|entrant| games_of(entrant, &games)));
        let mut points = Vec::new();
        for (entrant, own) in own.iter().enumerate() {
            let byes = byes.iter().filter(|&&bye| bye == entrant).count();
            assert_eq!(BTreeSet::from_iter(own.iter().map(|game| game.0)).len(), own.len());
            assert!(byes <= 1 && extra_first_moves(entrant, &games).abs() <= 2);
            assert!(is_unruly || own.len() + byes == usize::from(rounds));
            points.push(2 * (count(own, Won) + byes as u32) + count(own, Drawn));
        }

        let mut results = Vec::from_iter(draws.into_iter().map(ContestResult::Draw));
        results.extend(games.into_iter().map(ContestResult::Game));
        for row in table("swiss", rounds, entrants, &results).rows {
            let buchholz: u32 = own[row.entrant].iter().map(|&(other, _)| points[other]).sum();
            let Breakdown::Games(totals) = row.breakdown else { panic!() };
            assert_eq!((row.points, totals.tiebreak), (points[row.entrant], Some(buchholz.into())));
        }
    }
}

#[test]
fn a_swiss_with_more_rounds_than_opponents_ends_when_all_have_met() {
    let games = Trial::new(4, 1, false).play_out(&mut Swiss::new(9), |_| {});
    assert_eq!(games.len(), 6);
}

#[test]
fn in_a_class_in_fours_teammates_do_not_meet_until_a_bracket_forces_it() {
    let trial = || in_teams(Trial::new(28, 1, false), 7);
    let are_rivals = |game: &PlayedGame| game.pair[0] % 7 != game.pair[1] % 7;
    assert!(trial().play_out(&mut Swiss::new(5), |_| {}).iter().all(are_rivals));
    assert!(trial().play_out(&mut arena_of(120), |_| {}).iter().all(are_rivals));
    let seeds = seed_teams_apart(&[1500; 28], &trial().teams);
    for one in &knockout_table(&seeds, 1, &[]).bracket[0] {
        assert_ne!(one.sides[0].map(|side| side % 7), one.sides[1].map(|side| side % 7));
    }
}

#[test]
fn teammates_who_are_alone_in_an_arena_play_each_other() {
    assert!(!in_teams(Trial::new(2, 1, false), 1).play_out(&mut arena_of(60), |_| {}).is_empty());
}

#[test]
fn a_team_scores_the_mean_of_its_members() {
    let mut rows = table("arena", 1, 6, &[]).rows;
    for (row, (team, points)) in
        rows.iter_mut().zip([(1, 4), (1, 0), (1, 2), (2, 2), (3, 5), (3, 0)])
    {
        row.team = Some(team);
        row.points = points;
    }
    let teams = teams::team_rows(&rows).into_iter().map(|row| (row.team, row.rank, row.mean));
    assert_eq!(Vec::from_iter(teams), [(3, 1, 2.5), (1, 2, 2.0), (2, 2, 2.0)]);
}
