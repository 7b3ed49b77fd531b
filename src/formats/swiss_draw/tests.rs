use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::matching::cheapest_pairs;
use super::{Contender, Cost, Draw, draw};

/// A field that is dealt into `teams` teams in turn, or into none for 0.
fn new_field(size: usize, teams: usize) -> Vec<Contender> {
    let team = |index: usize| index.checked_rem(teams).map(|team| team as u8);
    (0..size).map(|index| Contender { team: team(index), ..Contender::default() }).collect()
}

fn play(field: &mut [Contender], round: &Draw, rng: &mut StdRng) {
    for &[first, second] in &round.pairs {
        let points = rng.random_range(0..=2);
        for (one, other, points) in [(first, second, points), (second, first, 2 - points)] {
            field[one].points += points;
            field[one].met.push(other);
            field[one].extra_first_moves += if one == first { 1 } else { -1 };
            field[one].moved_first_last = Some(one == first);
        }
    }
    if let Some(bye) = round.bye {
        field[bye].points += 2;
        field[bye].has_had_bye = true;
    }
}

fn assert_legal(field: &[Contender], round: &Draw) {
    let mut placed: Vec<usize> = round.pairs.iter().flatten().copied().chain(round.bye).collect();
    placed.sort_unstable();
    assert_eq!(placed, Vec::from_iter(0..field.len()));
    assert!(round.pairs.iter().all(|[first, second]| !field[*first].met.contains(second)));
    assert!(round.bye.is_none_or(|bye| !field[bye].has_had_bye));
}

/// A game's faults, worst kind first. They are counted here without the costs that `draw` uses.
fn game_faults(first: &Contender, second: &Contender) -> [u32; 5] {
    let teammates = u32::from(first.team.is_some() && first.team == second.team);
    let past = past_two(first.extra_first_moves + 1) + past_two(second.extra_first_moves - 1);
    let repeats = u32::from(first.moved_first_last == Some(true))
        + u32::from(second.moved_first_last == Some(false));
    [teammates, past, 0, first.points.abs_diff(second.points).pow(2), repeats]
}

fn past_two(extra_first_moves: i32) -> u32 {
    extra_first_moves.unsigned_abs().saturating_sub(2)
}

fn faults(field: &[Contender], round: &Draw) -> [u32; 5] {
    let games =
        round.pairs.iter().map(|&[first, second]| game_faults(&field[first], &field[second]));
    let bye =
        round.bye.map(|bye| [0, past_two(field[bye].extra_first_moves), field[bye].points, 0, 0]);
    games.chain(bye).fold([0; 5], |sum, more| std::array::from_fn(|kind| sum[kind] + more[kind]))
}

/// Every legal draw of those who are `waiting`, with each game the better way round.
fn all_draws(field: &[Contender], waiting: &[usize]) -> Vec<Draw> {
    let Some((&one, others)) = waiting.split_first() else {
        return vec![Draw::default()];
    };
    let mut draws = Vec::new();
    if waiting.len() % 2 == 1 && !field[one].has_had_bye {
        let rests = all_draws(field, others);
        draws.extend(rests.into_iter().map(|rest| Draw { bye: Some(one), ..rest }));
    }
    for &other in others.iter().filter(|other| !field[one].met.contains(other)) {
        let pair = std::cmp::min_by_key([one, other], [other, one], |&[first, second]| {
            game_faults(&field[first], &field[second])
        });
        let rest: Vec<usize> = others.iter().copied().filter(|&third| third != other).collect();
        for mut round in all_draws(field, &rest) {
            round.pairs.push(pair);
            draws.push(round);
        }
    }
    draws
}

fn legal_draws(field: &[Contender]) -> Vec<Draw> {
    all_draws(field, &Vec::from_iter(0..field.len()))
}

/// Whether `rounds` rounds can be played, if `round` is the first of them.
fn lasts(field: &[Contender], round: &Draw, rounds: u16) -> bool {
    let mut after = field.to_vec();
    play(&mut after, round, &mut StdRng::seed_from_u64(0));
    rounds == 1 || legal_draws(&after).iter().any(|next| lasts(&after, next, rounds - 1))
}

/// Plays tournaments with teams and latecomers until no draw is left, and checks every round.
fn compare_with_brute_force(tournaments: u64, largest: usize, rounds_left: u16) {
    for seed in 0..tournaments {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut field = new_field(rng.random_range(2..=largest), rng.random_range(0..4));
        loop {
            let mut draws = legal_draws(&field);
            draws.sort_by_cached_key(|round| faults(&field, round));
            let best_for = |rounds| draws.iter().find(|round| lasts(&field, round, rounds));
            let best = (1..=rounds_left).rev().find_map(|rounds| Some((best_for(rounds)?, rounds)));
            let drawn = draw(&field, rounds_left);
            assert_eq!(drawn.is_some(), best.is_some(), "seed {seed}");
            let Some((round, (best, rounds))) = drawn.zip(best) else { break };
            assert_legal(&field, &round);
            assert_eq!(faults(&field, &round), faults(&field, best), "seed {seed}");
            assert!(lasts(&field, &round, rounds), "seed {seed}");
            play(&mut field, &round, &mut rng);
            if field.len() < largest && rng.random_bool(0.2) {
                let team = rng.random_bool(0.5).then_some(0);
                field.push(Contender { team, ..Contender::default() });
            }
        }
    }
}

#[test]
fn a_last_round_is_the_best_draw_and_exists_whenever_any_does() {
    compare_with_brute_force(400, 10, 1);
}

#[test]
fn an_earlier_round_is_the_best_draw_of_those_that_last_longest() {
    compare_with_brute_force(100, 10, 3);
    compare_with_brute_force(100, 6, 5);
}

#[test]
fn a_small_field_can_play_until_everyone_has_met() {
    for size in 2..=12_usize {
        for seed in 0..12 {
            let mut rng = StdRng::seed_from_u64(seed);
            let mut field = new_field(size, seed as usize % 4);
            for rounds_left in (1..size.next_multiple_of(2) as u16).rev() {
                let round = draw(&field, rounds_left).unwrap();
                assert_legal(&field, &round);
                play(&mut field, &round, &mut rng);
            }
            assert_eq!(draw(&field, 1), None);
        }
    }
}

#[test]
fn fewer_than_two_have_no_draw() {
    assert_eq!(draw(&[], 1), None);
    assert_eq!(draw(&new_field(1, 0), 1), None);
}

#[test]
fn larger_fields_keep_teammates_apart_and_sides_balanced() {
    for (size, teams, rounds) in [(13, 0, 5), (30, 0, 9), (30, 2, 6), (500, 0, 9), (500, 7, 9)] {
        let mut rng = StdRng::seed_from_u64(1);
        let mut field = new_field(size, teams);
        for rounds_left in (1..=rounds).rev() {
            let round = draw(&field, rounds_left).unwrap();
            assert_legal(&field, &round);
            assert_eq!(draw(&field, rounds_left).as_ref(), Some(&round));
            let [teammates, past_balance, ..] = faults(&field, &round);
            assert_eq!((teammates, past_balance), (0, 0));
            if let Some(bye) = round.bye {
                let due_a_bye = field.iter().filter(|one| !one.has_had_bye);
                assert_eq!(due_a_bye.map(|one| one.points).min(), Some(field[bye].points));
            }
            play(&mut field, &round, &mut rng);
        }
    }
}

#[test]
fn a_large_field_that_has_not_met_is_paired_down_the_standings() {
    let mut rng = StdRng::seed_from_u64(2);
    let with_points = |_| Contender { points: rng.random_range(0..100), ..Contender::default() };
    let field: Vec<Contender> = (0..500).map(with_points).collect();
    let mut points: Vec<u32> = field.iter().map(|one| one.points).collect();
    points.sort_unstable();
    let least = points.chunks(2).map(|pair| (pair[1] - pair[0]).pow(2)).sum();
    assert_eq!(faults(&field, &draw(&field, 1).unwrap()), [0, 0, 0, least, 0]);
}

/// The least cost of pairing everyone, worked out for each set of vertices in turn.
fn least_cost(costs: &[Vec<Cost>]) -> Cost {
    let mut least = vec![0; 1 << costs.len()];
    for set in (1..least.len()).filter(|set| set.count_ones() % 2 == 0) {
        let one = set.trailing_zeros() as usize;
        let others = (one + 1..costs.len()).filter(|other| set & (1 << other) != 0);
        let total = |other: usize| costs[one][other] + least[set - (1 << one) - (1 << other)];
        least[set] = others.map(total).min().unwrap();
    }
    least[least.len() - 1]
}

#[test]
fn the_matching_is_the_cheapest_for_any_costs() {
    let mut rng = StdRng::seed_from_u64(3);
    for _ in 0..10_000 {
        let size = 2 * rng.random_range(1..=7);
        // Points on a map lie in clusters, which makes blossoms inside blossoms.
        let mut coordinate = || rng.random_range(0..100_i32);
        let places: Vec<_> = (0..size).map(|_| (coordinate(), coordinate())).collect();
        let noise = [1, 30, 10_000][rng.random_range(0..3)];
        let mut costs = vec![vec![100_000; size]; size];
        for (one, here) in places.iter().enumerate() {
            for (other, there) in places[..one].iter().enumerate() {
                let distance = (here.0 - there.0).abs() + (here.1 - there.1).abs();
                costs[one][other] = Cost::from(distance + rng.random_range(0..noise));
                costs[other][one] = costs[one][other];
            }
        }
        let pairs = cheapest_pairs(&costs);
        assert_eq!(BTreeSet::from_iter(pairs.iter().flatten()).len(), size);
        let total: Cost = pairs.iter().map(|&[one, other]| costs[one][other]).sum();
        assert_eq!(total, least_cost(&costs), "{costs:?}");
    }
}

#[test]
fn a_large_matching_costs_the_same_in_any_order() {
    let mut rng = StdRng::seed_from_u64(4);
    for _ in 0..200 {
        let mut places: Vec<[Cost; 2]> =
            (0..80).map(|_| [(); 2].map(|()| rng.random_range(0..200))).collect();
        let distance =
            |from: &[Cost; 2], to: &[Cost; 2]| (from[0] - to[0]).abs() + (from[1] - to[1]).abs();
        let totals = [(); 2].map(|()| {
            places.shuffle(&mut rng);
            let row = |from| places.iter().map(|to| distance(from, to)).collect();
            let pairs = cheapest_pairs(&Vec::from_iter(places.iter().map(row)));
            assert_eq!(BTreeSet::from_iter(pairs.iter().flatten()).len(), places.len());
            pairs.iter().map(|&[one, other]| distance(&places[one], &places[other])).sum::<Cost>()
        });
        assert_eq!(totals[0], totals[1]);
    }
}
