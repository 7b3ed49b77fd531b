//! Each format, for every size from 2 to 64, with games that end in any order and any way.

mod fairness;
mod swiss_and_teams;

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::arena::Arena;
use super::knockout::Knockout;
use super::league::League;
use super::swiss::Swiss;
use super::*;
use crate::games::tests::ruleset;
use crate::model::{ContestId, SeatResult};

use SeatResult::{Drawn, Lost, Won};

/// A field that plays whatever is due, a second at a time.
struct Trial {
    rng: StdRng,
    field: Vec<Readiness>,
    teams: Vec<Option<Team>>,
    draws: Vec<RoundDraw>,
    /// How many seconds a game may take.
    lengths: Range<u64>,
    now: PlayTime,
    in_play: Vec<(Pair, PlayTime)>,
    games: Vec<PlayedGame>,
    /// Entrants now and then drop, withdraw and come back.
    is_unruly: bool,
}

impl Trial {
    fn new(entrants: usize, seed: u64, is_unruly: bool) -> Self {
        let (rng, field) = (StdRng::seed_from_u64(seed), vec![Readiness::Ready; entrants]);
        let (now, in_play, games, draws) = Default::default();
        Self {
            rng,
            field,
            teams: vec![None; entrants],
            draws,
            lengths: 1..8,
            now,
            in_play,
            games,
            is_unruly,
        }
    }

    /// `check` sees the field after each second's pairing.
    fn play_out(
        mut self,
        format: &mut dyn Pairing,
        mut check: impl FnMut(&Self),
    ) -> Vec<PlayedGame> {
        let entrants = self.field.len();
        let mut had_games = vec![true; entrants];
        while had_games.contains(&true) || !self.in_play.is_empty() {
            assert!(self.now.since(PlayTime::default()).as_secs() < 100_000, "it never ends");
            self.start_games(format);
            check(&self);
            self.now = self.now + Duration::from_secs(1);
            self.finish_games(format);
            for (entrant, had) in had_games.iter_mut().enumerate() {
                let has = format.has_games_left(entrant, self.now);
                assert!(*had || !has, "someone who had finished has games again");
                *had = has;
            }
            let someone = &mut self.field[self.rng.random_range(0..entrants)];
            if self.is_unruly && *someone != Readiness::Occupied {
                let states = [Readiness::Ready, Readiness::Away, Readiness::Withdrawn];
                *someone = *states.choose(&mut self.rng).unwrap();
            }
        }
        self.games
    }

    fn start_games(&mut self, format: &mut dyn Pairing) {
        if let Some(job) = format.next_draw(&self.field, &self.teams) {
            let draws = self.draws.iter().cloned().map(ContestResult::Draw);
            let games = self.games.iter().copied().map(ContestResult::Game);
            let points = game_points(self.field.len(), &Vec::from_iter(draws.chain(games)));
            self.draws.push(job(&points));
            format.begin_round(self.draws.last().unwrap());
        }
        let mut seen = self.field.clone();
        for pair in format.due(&self.field, &self.teams, self.now) {
            for entrant in pair {
                let before = std::mem::replace(&mut seen[entrant], Readiness::Occupied);
                assert_ne!(before, Readiness::Occupied, "someone is in two games");
            }
            let is_here = pair.map(|entrant| self.field[entrant] == Readiness::Ready);
            if is_here == [true; 2] {
                pair.iter().for_each(|&entrant| self.field[entrant] = Readiness::Occupied);
                let length = Duration::from_secs(self.rng.random_range(self.lengths.clone()));
                self.in_play.push((pair, self.now + length));
            } else {
                self.record(format, pair, is_here.map(|here| if here { Won } else { Lost }));
            }
        }
    }

    fn finish_games(&mut self, format: &mut dyn Pairing) {
        let now = self.now;
        for (pair, _) in Vec::from_iter(self.in_play.extract_if(.., |(_, ends)| *ends <= now)) {
            pair.iter().for_each(|&entrant| self.field[entrant] = Readiness::Ready);
            let results =
                *[[Won, Lost], [Lost, Won], [Drawn, Drawn]].choose(&mut self.rng).unwrap();
            self.record(format, pair, results);
        }
    }

    fn record(&mut self, format: &mut dyn Pairing, pair: Pair, results: [SeatResult; 2]) {
        let thinking = [(); 2].map(|()| Duration::from_secs(self.rng.random_range(0..4)));
        let game = PlayedGame { pair, results, ended: self.now, thinking, forfeit: None };
        format.record(game);
        self.games.push(game);
    }
}

/// Every size, once with a field that behaves and once with one that does not.
fn trials() -> impl Iterator<Item = (usize, Trial)> {
    let both = |n| [false, true].map(|is_unruly| (n, Trial::new(n, n as u64, is_unruly)));
    (2..=64).flat_map(both)
}

/// An entrant's games, each as the opponent and the result.
fn games_of(entrant: EntrantNo, games: &[PlayedGame]) -> Vec<(EntrantNo, SeatResult)> {
    let own = games.iter().filter_map(|game| {
        let seat = game.pair.iter().position(|&one| one == entrant)?;
        Some((game.pair[1 - seat], game.results[seat]))
    });
    own.collect()
}

fn count(own: &[(EntrantNo, SeatResult)], wanted: SeatResult) -> u32 {
    own.iter().filter(|(_, result)| *result == wanted).count() as u32
}

/// How many more games they began than their opponents did.
fn extra_first_moves(entrant: EntrantNo, games: &[PlayedGame]) -> i32 {
    games
        .iter()
        .map(|game| i32::from(game.pair[0] == entrant) - i32::from(game.pair[1] == entrant))
        .sum()
}

fn table(format: &str, length: u16, entrants: usize, results: &[ContestResult]) -> Standings {
    let format = Format::named(format).unwrap();
    let plan = ContestPlan::plain(format, ruleset("race"), length);
    let contest = ContestInfo { id: ContestId(1), plan, state: ContestState::Over };
    Standings::count(contest, &vec![RowLabel::default(); entrants], results)
}

fn knockout_table(ratings: &[i32], games_a_match: u16, games: &[PlayedGame]) -> Standings {
    let mut results = vec![ContestResult::Seeding(ratings.to_vec())];
    results.extend(games.iter().copied().map(ContestResult::Game));
    table("knockout", games_a_match, ratings.len(), &results)
}

/// Counts points and Sonneborn-Berger again from the games, and checks the order by them.
fn check_recount(format: &str, entrants: usize, games: &[PlayedGame]) {
    let own = Vec::from_iter((0..entrants).map(|entrant| games_of(entrant, games)));
    let points = Vec::from_iter(own.iter().map(|own| 2 * count(own, Won) + count(own, Drawn)));
    let share = |&(other, result): &(EntrantNo, SeatResult)| match result {
        Won => f64::from(points[other]),
        Drawn => f64::from(points[other]) / 2.0,
        Lost => 0.0,
    };
    let tiebreaks = Vec::<f64>::from_iter(own.iter().map(|own| own.iter().map(share).sum()));
    let merit =
        |entrant: EntrantNo| (!own[entrant].is_empty(), points[entrant], tiebreaks[entrant]);
    let results = Vec::from_iter(games.iter().copied().map(ContestResult::Game));
    for StandingsRow { rank, entrant, points: scored, breakdown, .. } in
        table(format, 1, entrants, &results).rows
    {
        let [won, drawn, lost] = [Won, Drawn, Lost].map(|result| count(&own[entrant], result));
        let totals = GameTotals { won, drawn, lost, tiebreak: Some(tiebreaks[entrant]) };
        assert_eq!((scored, breakdown), (points[entrant], Breakdown::Games(totals)));
        assert_eq!(rank, 1 + (0..own.len()).filter(|&other| merit(other) > merit(entrant)).count());
    }
}

#[test]
fn in_a_league_every_pair_meets_as_often_as_stated_with_balanced_sides() {
    for (index, (entrants, trial)) in trials().enumerate() {
        let games_a_pair = [2, 1, 3][index % 3];
        let mut league = League::new(entrants, games_a_pair);
        let games = trial.play_out(&mut league, |_| {});
        let mut begun = BTreeMap::<Pair, u16>::new();
        games.iter().for_each(|game| *begun.entry(game.pair).or_default() += 1);
        for a in 0..entrants {
            for b in 0..a {
                let [ab, ba] = [[a, b], [b, a]].map(|pair| begun.get(&pair).copied().unwrap_or(0));
                assert!(ab + ba == games_a_pair && ab.abs_diff(ba) <= 1, "{a} and {b}: {ab}, {ba}");
            }
            assert!(extra_first_moves(a, &games).abs() <= 1);
        }
        let all = games.len() as u32;
        assert_eq!(league.stage(), Stage::Games { played: all, of: all });
        check_recount("league", entrants, &games);
    }
}

#[test]
fn in_a_league_no_two_wait_who_could_be_playing_each_other() {
    for (entrants, trial) in
        trials().filter(|(entrants, trial)| *entrants <= 20 && !trial.is_unruly)
    {
        trial.play_out(&mut League::new(entrants, 2), |trial| {
            let free = (0..entrants).filter(|&entrant| trial.field[entrant] == Readiness::Ready);
            for a in free.clone() {
                let own = games_of(a, &trial.games);
                let met = |b| own.iter().filter(|(other, _)| *other == b).count();
                assert!(free.clone().all(|b| a == b || met(b) == 2));
            }
        });
    }
}

fn arena_of(seconds: u64) -> Arena {
    Arena::new(PlayTime::default() + Duration::from_secs(seconds))
}

#[test]
fn an_arena_leaves_two_unpaired_only_for_ten_seconds_after_a_game_with_each_other() {
    for (entrants, trial) in trials() {
        let (mut arena, ends) = (arena_of(120), PlayTime::default() + Duration::from_secs(120));
        let games = trial.play_out(&mut arena, |trial| {
            let last = |one| trial.games.iter().rfind(|game| game.pair.contains(&one));
            let free = (0..entrants).filter(|&entrant| trial.field[entrant] == Readiness::Ready);
            for a in free.clone().filter(|_| trial.now < ends) {
                for b in free.clone().filter(|&b| b < a) {
                    let [of_a, of_b] = [a, b].map(|one| last(one).expect("a newcomer is waiting"));
                    assert!(of_a.pair.contains(&b) || of_b.pair.contains(&a), "strangers wait");
                    assert!(
                        trial.now < of_a.ended.min(of_b.ended) + arena::PATIENCE,
                        "a long wait"
                    );
                }
            }
        });
        assert!(games.iter().all(|game| game.ended < ends + Duration::from_secs(8)));
        assert!((0..entrants).all(|entrant| extra_first_moves(entrant, &games).abs() <= 2));
        check_recount("arena", entrants, &games);
    }
}

#[test]
fn a_busy_arena_never_repeats_an_opponent_and_an_arena_of_two_does() {
    for (entrants, trial) in trials().filter(|(_, trial)| !trial.is_unruly) {
        let games = trial.play_out(&mut arena_of(120), |_| {});
        let repeats =
            |entrant| games_of(entrant, &games).windows(2).any(|two| two[0].0 == two[1].0);
        assert_eq!((0..entrants).any(repeats), entrants == 2, "with {entrants}");
    }
}

#[test]
fn a_knockout_has_one_winner_and_one_match_fewer_than_entrants() {
    for (index, (entrants, trial)) in trials().enumerate() {
        let games_a_match = [2, 1, 3][index % 3];
        let mut knockout = Knockout::new(&vec![1500; entrants], games_a_match);
        let games = trial.play_out(&mut knockout, |_| {});
        let Standings { bracket, rows, .. } =
            knockout_table(&vec![1500; entrants], games_a_match, &games);
        let matches =
            Vec::from_iter(bracket.iter().flatten().filter(|one| !one.sides.contains(&None)));
        assert_eq!(matches.len(), entrants - 1);

        for one in &matches {
            let [a, b] = one.sides.map(Option::unwrap);
            let theirs =
                games.iter().filter(|game| game.pair.contains(&a) && game.pair.contains(&b));
            let theirs = Vec::from_iter(theirs.copied());
            let own = [a, b].map(|entrant| games_of(entrant, &theirs));
            assert_eq!(one.points, own.map(|own| 2 * count(&own, Won) + count(&own, Drawn)));
            assert!(extra_first_moves(a, &theirs).abs() <= 1);
            let time = |who| -> Duration {
                theirs.iter().map(|game| game.thinking[usize::from(game.pair[1] == who)]).sum()
            };
            let (winner, extra) =
                (one.winner.unwrap(), theirs.len().saturating_sub(games_a_match.into()));
            if one.points[0] == one.points[1] {
                assert!(extra == 2 && time(winner) <= time(a + b - winner));
            } else {
                assert!(extra <= 2 && (winner == a) == (one.points[0] > one.points[1]));
            }
        }
        assert_eq!((Some(rows[0].entrant), rows[1].rank), (bracket.last().unwrap()[0].winner, 2));
        for StandingsRow { entrant, points, breakdown, .. } in rows {
            let through = bracket.iter().flatten().filter(|one| one.winner == Some(entrant));
            // A match that both sides lost throughout earns nothing.
            let through = through.filter(|one| one.sides.contains(&None) || one.points != [0; 2]);
            let [won, drawn, lost] =
                [Won, Drawn, Lost].map(|r| count(&games_of(entrant, &games), r));
            let totals = GameTotals { won, drawn, lost, tiebreak: None };
            assert_eq!((points, breakdown), (through.count() as u32, Breakdown::Games(totals)));
        }
    }
}

#[test]
fn the_top_seeds_have_the_byes_and_meet_last() {
    for entrants in 2..=64_usize {
        // The last to join is the best, and the better always wins.
        let ratings = Vec::from_iter(0..entrants as i32);
        let mut knockout = Knockout::new(&ratings, 1);
        let mut games = Vec::new();
        let byes = knockout_table(&ratings, 1, &[])
            .bracket
            .remove(0)
            .into_iter()
            .filter_map(|one| one.winner);
        let mut byes = Vec::from_iter(byes);
        byes.sort();
        assert_eq!(byes, Vec::from_iter(2 * entrants - entrants.next_power_of_two()..entrants));

        let now = PlayTime::default();
        while let Some(&pair) = knockout.due(&vec![Readiness::Ready; entrants], &[], now).first() {
            let results = if pair[0] > pair[1] { [Won, Lost] } else { [Lost, Won] };
            let game = PlayedGame {
                pair,
                results,
                ended: now,
                thinking: Default::default(),
                forfeit: None,
            };
            knockout.record(game);
            games.push(game);
        }
        for StandingsRow { rank, entrant, .. } in knockout_table(&ratings, 1, &games).rows {
            assert_eq!(rank, (entrants - entrant).next_power_of_two() / 2 + 1);
        }
    }
}

#[test]
fn a_derby_ranks_by_points_and_then_by_time() {
    for entrants in 2..=64 {
        let mut rng = StdRng::seed_from_u64(entrants as u64);
        let mut results = Vec::new();
        let Play::InRounds { points: points_for, .. } = derby::FORMAT.play else { panic!() };
        let mut expected = vec![(0, 0); entrants];
        for length in [5, 7, 6] {
            let mut finds = BTreeMap::new();
            for (entrant, (points, seconds)) in expected.iter_mut().enumerate() {
                let (inning, time) = (rng.random_range(1..=4), rng.random_range(3..=5));
                if inning <= 3 {
                    finds.insert(
                        entrant,
                        Find { points: points_for(3, inning), time: Duration::from_secs(time) },
                    );
                }
                *points += [3, 2, 1, 0][inning as usize - 1];
                *seconds += if inning <= 3 { time } else { length };
            }
            results.push(ContestResult::Round(PlayedRound {
                length: Duration::from_secs(length),
                finds,
                grades: BTreeMap::new(),
            }));
        }
        for StandingsRow { rank, entrant, points: scored, .. } in
            table("derby", 3, entrants, &results).rows
        {
            let (points, seconds) = expected[entrant];
            let is_ahead =
                |other: &&(u32, u64)| other.0 > points || (other.0 == points && other.1 < seconds);
            assert_eq!((rank, scored), (1 + expected.iter().filter(is_ahead).count(), points));
        }
    }
}
