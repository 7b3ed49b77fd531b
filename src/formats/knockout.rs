//! The knockout: a bracket of matches, with byes for the top seeds.

use std::cmp::Ordering;
use std::time::Duration;

use super::points::{game_totals, points_for};
use super::results::games;
use super::spread::spread_teams;
use super::{
    Bracket, BracketMatch, Breakdown, ContestPlan, ContestResult, Counted, EntrantNo, Forfeit,
    FormatRules, Length, Pair, Pairing, Play, PlayedGame, Readiness, Score, Stage, Tally, Team,
    Tiebreak,
};
use crate::model::{PlayTime, SeatResult};
use crate::text::Word;

pub const FORMAT: FormatRules = FormatRules {
    word: Word::new("knockout", "토너먼트").or(&["knock-out", "tournament"]),
    arguments: Word::new("GAME [GAMES]", "<게임> [<판 수>]"),
    about: Word::new(
        "Win your match to go on. A level one gets extra games; then the quicker wins.",
        "이기면 진출! 동점이면 연장전, 그래도 같으면 시간을 덜 쓴 쪽이 이깁니다.",
    ),
    length: Length {
        usual: 2,
        most: 100,
        label: Word::new("Games a match", "경기별 판 수"),
        terms: Word::new("{n} game{} a match", "경기마다 {n}판"),
    },
    least_entrants: 2,
    most_entrants: 500,
    late_entry: false,
    has_bracket: true,
    can_be_manual: true,
    tiebreak: None,
    play: Play::InPairs(|plan, ratings, _| {
        Box::new(Knockout { is_in_step: plan.is_manual, ..Knockout::new(ratings, plan.length) })
    }),
    tally,
};

/// A level match gets this many more games at most. The first that is won decides it.
const EXTRA_GAMES: u16 = 2;

pub struct Knockout {
    games_a_match: u16,
    /// No match starts until the whole round before it is over.
    is_in_step: bool,
    /// Each entrant's seed, from 0 for the best.
    seeds: Vec<usize>,
    rounds: Vec<Vec<Match>>,
    /// The round and the match that each entrant has reached. The winner is one past the last round.
    places: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Default)]
struct Match {
    score: BracketMatch,
    games: u16,
    thinking: [Duration; 2],
}

/// The seeds from the top of a bracket to its bottom, so that the best meet last: 0 3 1 2 for four.
pub fn bracket_order(size: usize) -> Vec<usize> {
    match size {
        1 => vec![0],
        _ => bracket_order(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect(),
    }
}

/// The entrants from the best. Of equals, whoever joined first is seeded higher.
fn by_seed(ratings: &[i32]) -> Vec<EntrantNo> {
    let mut by_seed = Vec::from_iter(0..ratings.len());
    by_seed.sort_by_key(|&entrant| -i64::from(ratings[entrant]));
    by_seed
}

/// Figures to seed by in place of `ratings`, which keep teammates apart for as long as they can.
pub fn seed_teams_apart(ratings: &[i32], teams: &[Option<Team>]) -> Vec<i32> {
    let by_seed = by_seed(ratings);
    let seeds = bracket_order(ratings.len().next_power_of_two().max(2));
    let mut lines = Vec::from_iter(seeds.iter().map(|&seed| by_seed.get(seed).copied()));
    spread_teams(&mut lines, teams);
    let mut figures = vec![0; ratings.len()];
    for (seed, entrant) in seeds.into_iter().zip(lines) {
        if let Some(entrant) = entrant {
            figures[entrant] = -(seed as i32);
        }
    }
    figures
}

impl Knockout {
    /// `ratings` has one for each entrant.
    pub fn new(ratings: &[i32], games_a_match: u16) -> Self {
        let by_seed = by_seed(ratings);
        let size = ratings.len().next_power_of_two().max(2);
        let mut knockout = Self {
            games_a_match,
            is_in_step: false,
            seeds: vec![0; ratings.len()],
            rounds: (1..=size.ilog2()).map(|round| vec![Match::default(); size >> round]).collect(),
            places: vec![(0, 0); ratings.len()],
        };
        for (line, seed) in bracket_order(size).into_iter().enumerate() {
            if let Some(&entrant) = by_seed.get(seed) {
                knockout.seeds[entrant] = seed;
                knockout.place(entrant, 0, line);
            }
        }
        for index in 0..size / 2 {
            if let [Some(entrant), None] = knockout.rounds[0][index].score.sides {
                knockout.send_on(entrant);
            }
        }
        knockout
    }

    /// `line` counts the sides of that round's matches, from the top.
    fn place(&mut self, entrant: EntrantNo, round: usize, line: usize) {
        self.places[entrant] = (round, line / 2);
        if let Some(matches) = self.rounds.get_mut(round) {
            matches[line / 2].score.sides[line % 2] = Some(entrant);
        }
    }

    fn send_on(&mut self, winner: EntrantNo) {
        let (round, index) = self.places[winner];
        self.rounds[round][index].score.winner = Some(winner);
        self.place(winner, round + 1, index);
    }

    fn is_knocked_out(&self, entrant: EntrantNo) -> bool {
        let (round, index) = self.places[entrant];
        self.rounds.get(round).is_some_and(|matches| matches[index].score.winner.is_some())
    }

    /// The side that has won, once the games that are left cannot change that.
    fn winning_side(&self, played: &Match, sides: Pair) -> Option<usize> {
        let [first, second] = played.score.points;
        let games_left = u32::from(self.games_a_match.saturating_sub(played.games));
        let order = if first.abs_diff(second) > 2 * games_left {
            second.cmp(&first)
        } else if played.games >= self.games_a_match + EXTRA_GAMES {
            let merit = |side: usize| (played.thinking[side], self.seeds[sides[side]]);
            merit(0).cmp(&merit(1))
        } else {
            return None;
        };
        Some(usize::from(order == Ordering::Greater))
    }
}

impl Pairing for Knockout {
    fn due(&self, field: &[Readiness], _: &[Option<Team>], _: PlayTime) -> Vec<Pair> {
        let open = if self.is_in_step { usize::from(self.rounds_over()) + 1 } else { usize::MAX };
        let undecided =
            self.rounds.iter().take(open).flatten().filter(|one| one.score.winner.is_none());
        let next_game = |one: &Match| {
            let mut pair = [one.score.sides[0]?, one.score.sides[1]?];
            pair.rotate_left(usize::from(one.games % 2));
            pair.iter().all(|&entrant| field[entrant] != Readiness::Occupied).then_some(pair)
        };
        undecided.filter_map(next_game).collect()
    }

    fn record(&mut self, game: PlayedGame) {
        let (round, index) = self.places[game.pair[0]];
        let mut played = self.rounds[round][index];
        let mut sides = game.pair;
        for (seat, entrant) in game.pair.into_iter().enumerate() {
            let side = usize::from(played.score.sides[1] == Some(entrant));
            played.score.points[side] += points_for(game.results[seat]);
            played.thinking[side] += game.thinking[seat];
            sides[side] = entrant;
        }
        played.games += 1;
        let winning_side = self.winning_side(&played, sides);
        if winning_side.is_some() && played.score.points[0] == played.score.points[1] {
            let is_by_time = played.thinking[0] != played.thinking[1];
            played.score.decided_by =
                Some(if is_by_time { Tiebreak::ThinkingTime } else { Tiebreak::Seed });
        }
        self.rounds[round][index] = played;
        if let Some(side) = winning_side {
            self.send_on(sides[side]);
        }
    }

    fn has_games_left(&self, entrant: EntrantNo, _: PlayTime) -> bool {
        self.places[entrant].0 < self.rounds.len() && !self.is_knocked_out(entrant)
    }

    fn rounds_over(&self) -> u16 {
        let is_over = |round: &&Vec<Match>| round.iter().all(|one| one.score.winner.is_some());
        self.rounds.iter().take_while(is_over).count() as u16
    }

    fn stage(&self) -> Stage {
        Stage::StillIn((0..self.places.len()).filter(|&one| !self.is_knocked_out(one)).count())
    }
}

/// A point for each round that was got through. A bye counts once its entrant has had a game, and a
/// match that both sides forfeited never does.
fn tally(plan: ContestPlan, entrants: usize, results: &[ContestResult]) -> Tally {
    let counted = Counted::of(results);
    let totals = game_totals(entrants, &counted);
    let level = |totals| Score {
        points: 0,
        tiebreak: 0,
        decided_by: None,
        breakdown: Breakdown::Games(totals),
    };
    let mut scores: Vec<Score> = totals.into_iter().map(level).collect();
    let Some(ContestResult::Seeding(ratings)) = results.first() else {
        return Tally { scores, bracket: Bracket::new() };
    };
    let mut knockout = Knockout::new(ratings, plan.length);
    // `None` until they have had a game.
    let mut has_turned_up = vec![None; entrants];
    for &game in games(results) {
        knockout.record(game);
        for (entrant, result) in game.pair.into_iter().zip(game.results) {
            let was_there = result != SeatResult::Lost || game.forfeit != Some(Forfeit::Absent);
            *has_turned_up[entrant].get_or_insert(false) |= was_there;
        }
    }
    let shown = |round: &Vec<Match>| round.iter().map(|one| one.score).collect();
    let bracket: Bracket = knockout.rounds.iter().map(shown).collect();
    for one in bracket.iter().flatten() {
        for entrant in one.sides.into_iter().flatten() {
            // Later rounds come later, so this leaves what decided their last match.
            scores[entrant].decided_by = one.decided_by;
        }
        let is_earned = one.sides.contains(&None) || one.points != [0; 2];
        if let Some(winner) = one.winner
            && is_earned
            && has_turned_up[winner] == Some(true)
            && !counted.is_struck_out(winner)
        {
            scores[winner].points += 1;
        }
    }

    // Of equals, whoever is still in is ahead, and whoever never turned up is behind.
    let is_out = |entrant: &EntrantNo| knockout.is_knocked_out(*entrant);
    let points_of_losers =
        Vec::from_iter((0..entrants).filter(is_out).map(|one| scores[one].points));
    for (entrant, score) in scores.iter_mut().enumerate() {
        if has_turned_up[entrant] == Some(false) || counted.is_struck_out(entrant) {
            score.tiebreak = -1;
            score.decided_by = Some(Tiebreak::Absent);
        } else if !is_out(&entrant) {
            score.tiebreak = 1;
            if points_of_losers.contains(&score.points) {
                score.decided_by = Some(Tiebreak::StillIn);
            }
        }
    }
    Tally { scores, bracket }
}
