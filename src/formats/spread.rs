//! Keeps teammates apart in a knockout's bracket.
//!
//! Two teammates *crowd* each other, the more the sooner they could meet. Entrants change places
//! for as long as that lessens the crowding. This leaves no game between teammates in the first round
//! that could be avoided: while another game has nobody of their team, changing with it is a gain.

use std::cmp::Reverse;

use super::knockout::bracket_order;

/// `lines` is the first round from top to bottom, 512 long at most, with `None` opposite each bye.
/// `teams` has each entrant's team. Whoever has a bye keeps one.
pub fn spread_teams(lines: &mut [Option<usize>], teams: &[Option<u8>]) {
    let size = lines.len();
    let seeds = bracket_order(size);
    // The weakest move first, so that the top seeds seldom need to.
    let mut taken: Vec<usize> = (0..size).filter(|&line| lines[line].is_some()).collect();
    taken.sort_by_key(|&line| Reverse(seeds[line]));
    let (with_bye, with_game): (Vec<usize>, Vec<usize>) =
        taken.iter().partition(|&&line| lines[line ^ 1].is_none());

    let mut crowding = Crowding::new(lines.iter().map(|&entrant| teams[entrant?]).collect());
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for group in [&with_game, &with_bye] {
            for &line in group {
                let gains = group.iter().map(|&other| (crowding.gain(line, other), other));
                // Of equal gains, the nearest seed upsets the seeding least.
                let best = gains.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, other)| {
                    (gain, Reverse(seeds[line].abs_diff(seeds[other])))
                });
                if let Some((_, other)) = best {
                    lines.swap(line, other);
                    crowding.swap(line, other);
                    has_changed = true;
                }
            }
        }
    }
}

/// How much teammates on these two lines crowd each other: 64 times less for each round later.
fn closeness(line: usize, other: usize) -> i64 {
    // The highest bit in which two lines differ is the round in which they meet.
    (line ^ other).checked_ilog2().map_or(0, |round| 1 << 48 >> (6 * round))
}

struct Crowding {
    team_on_line: Vec<Option<u8>>,
    /// For each team, how much its members would crowd one of their own on each line.
    by_team: Vec<Vec<i64>>,
}

impl Crowding {
    fn new(team_on_line: Vec<Option<u8>>) -> Self {
        let size = team_on_line.len();
        let teams = team_on_line.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        let mut crowding = Self { team_on_line, by_team: vec![vec![0; size]; teams] };
        for line in 0..size {
            crowding.count(line, 1);
        }
        crowding
    }

    /// Counts whoever is on `line` in with a `sign` of 1, or out with -1.
    fn count(&mut self, line: usize, sign: i64) {
        let Some(team) = self.team_on_line[line] else { return };
        let crowding = &mut self.by_team[usize::from(team)];
        for round in 0..crowding.len().ilog2() {
            // The opponent in this round comes from one block of lines, all as close as each other.
            let first = ((line >> round) ^ 1) << round;
            let change = sign * closeness(line, first);
            for sum in &mut crowding[first..first + (1 << round)] {
                *sum += change;
            }
        }
    }

    /// How much less crowding there would be if these two changed places.
    fn gain(&self, line: usize, other: usize) -> i64 {
        if self.team_on_line[line] == self.team_on_line[other] {
            return 0;
        }
        let gain_of_move = |from: usize, to: usize| {
            let Some(team) = self.team_on_line[from] else { return 0 };
            let crowding = &self.by_team[usize::from(team)];
            // The crowding at `to` counts the mover too, who will have left.
            crowding[from] - (crowding[to] - closeness(from, to))
        };
        gain_of_move(line, other) + gain_of_move(other, line)
    }

    fn swap(&mut self, line: usize, other: usize) {
        self.count(line, -1);
        self.count(other, -1);
        self.team_on_line.swap(line, other);
        self.count(line, 1);
        self.count(other, 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A bracket in which each entrant's number is their seed.
    fn seeded(entrants: usize) -> Vec<Option<usize>> {
        let size = entrants.next_power_of_two();
        bracket_order(size).into_iter().map(|seed| (seed < entrants).then_some(seed)).collect()
    }

    fn spread(teams: &[Option<u8>]) -> Vec<Option<usize>> {
        let mut lines = seeded(teams.len());
        spread_teams(&mut lines, teams);
        lines
    }

    /// The teams of those who play in the first round, in order.
    fn playing(lines: &[Option<usize>], teams: &[Option<u8>]) -> Vec<Option<u8>> {
        let games = lines.chunks(2).filter(|sides| !sides.contains(&None));
        games.flatten().flatten().map(|&entrant| teams[entrant]).collect()
    }

    fn clashes(playing: &[Option<u8>]) -> usize {
        playing.chunks(2).filter(|game| game[0].is_some() && game[0] == game[1]).count()
    }

    /// Tries every way to pair them.
    fn fewest_clashes(playing: &[Option<u8>]) -> usize {
        let paired_with = |opponent| {
            let mut order = playing.to_vec();
            order.swap(1, opponent);
            clashes(&order[..2]) + fewest_clashes(&order[2..])
        };
        (1..playing.len()).map(paired_with).min().unwrap_or(0)
    }

    /// Every entrant with whether they have a bye, and which lines are empty.
    fn what_must_stay(lines: &[Option<usize>]) -> (Vec<(usize, bool)>, Vec<bool>) {
        let with_bye = |line: usize| Some((lines[line]?, lines[line ^ 1].is_none()));
        let mut entrants: Vec<_> = (0..lines.len()).filter_map(with_bye).collect();
        entrants.sort_unstable();
        (entrants, lines.iter().map(Option::is_none).collect())
    }

    #[test]
    fn teammates_meet_in_the_first_round_only_if_they_must() {
        let choices = [None, Some(0), Some(1), Some(2)];
        for entrants in 2..=13 {
            // Each number, written in base four, is one way to put the entrants in teams.
            let ways = 4_usize.pow(entrants);
            for way in (0..ways).step_by((ways / 2000) | 1) {
                let team_of = |entrant| choices[way / 4_usize.pow(entrant) % 4];
                let teams: Vec<_> = (0..entrants).map(team_of).collect();
                let lines = spread(&teams);
                assert_eq!(what_must_stay(&lines), what_must_stay(&seeded(teams.len())));
                let playing = playing(&lines, &teams);
                assert_eq!(clashes(&playing), fewest_clashes(&playing), "{teams:?}");
            }
        }
    }

    #[test]
    fn nobody_moves_without_a_teammate() {
        assert_eq!(spread(&[None; 11]), seeded(11));
        assert_eq!(spread(&Vec::from_iter((0..11).map(Some))), seeded(11));
    }

    #[test]
    fn the_weaker_teammate_changes_with_the_nearest_seed_in_the_other_half() {
        let teams = [Some(0), None, None, None, None, None, None, Some(0)];
        assert_eq!(spread(&teams), [0, 6, 3, 4, 1, 7, 2, 5].map(Some));
    }

    #[test]
    fn teams_of_four_get_a_quarter_of_the_bracket_each() {
        for entrants in [16, 64, 512] {
            let teams: Vec<_> =
                (0..entrants).map(|entrant| Some((entrant % (entrants / 4)) as u8)).collect();
            for quarter in spread(&teams).chunks(entrants / 4) {
                let mut present: Vec<_> = quarter.iter().flatten().map(|&one| teams[one]).collect();
                present.sort_unstable();
                assert_eq!(present, teams[..entrants / 4]);
            }
        }
    }
}
