//! The league: everyone plays everyone the same number of times.
//!
//! It has no rounds. A pair starts as soon as both are free, so one slow game holds up nobody else.

use std::cmp::Reverse;

use super::points::by_sonneborn_berger;
use super::{
    EntrantNo, FormatRules, Length, Pair, Pairing, Play, PlayedGame, Readiness, Stage, Team,
    Tiebreak,
};
use crate::model::PlayTime;
use crate::text::Word;

pub const FORMAT: FormatRules = FormatRules {
    word: Word::new("league", "리그").or(&["리그전", "roundrobin", "round-robin"]),
    arguments: Word::new("GAME [GAMES]", "<게임> [<판 수>]"),
    about: Word::new(
        "Everyone plays everyone. A win is 2 points, and a draw 1.",
        "모든 참가자와 겨룹니다. 이기면 2점, 비기면 1점입니다.",
    ),
    length: Length {
        usual: 2,
        most: 100,
        label: Word::new("Games a pair", "상대별 판 수"),
        terms: Word::new("{n} game{} a pair", "상대마다 {n}판"),
    },
    least_entrants: 2,
    most_entrants: 64,
    late_entry: false,
    has_bracket: false,
    can_be_manual: false,
    tiebreak: Some(Tiebreak::SonnebornBerger),
    play: Play::InPairs(|plan, ratings, _| Box::new(League::new(ratings.len(), plan.length))),
    tally: by_sonneborn_berger,
};

pub struct League {
    games_a_pair: u16,
    /// The games that each has yet to play against each other.
    left: Vec<Vec<u16>>,
}

/// Which games are taken first. Nobody waits for someone who is away while they could be playing.
#[derive(Clone, Copy, PartialEq)]
enum Priority {
    SomeoneWithdrawn,
    Playable,
    SomeoneAway,
}

impl League {
    pub fn new(entrants: usize, games_a_pair: u16) -> Self {
        let row = |a| (0..entrants).map(|b| if a == b { 0 } else { games_a_pair }).collect();
        Self { games_a_pair, left: (0..entrants).map(row).collect() }
    }

    fn games_left(&self, entrant: EntrantNo) -> u32 {
        self.left[entrant].iter().copied().map(u32::from).sum()
    }

    /// A pair alternate the first move. The sum of their numbers says who starts, so that with an
    /// odd number of games everyone has the extra first move against half of their opponents.
    fn sides(&self, a: EntrantNo, b: EntrantNo) -> Pair {
        let played = usize::from(self.games_a_pair - self.left[a][b]);
        let low = a.min(b);
        let high = a.max(b);
        if (a + b + played).is_multiple_of(2) { [low, high] } else { [high, low] }
    }
}

impl Pairing for League {
    fn due(&self, field: &[Readiness], _: &[Option<Team>], _: PlayTime) -> Vec<Pair> {
        let priority = |a: EntrantNo, b: EntrantNo| match [field[a], field[b]] {
            _ if self.left[a][b] == 0 => None,
            both if both.contains(&Readiness::Withdrawn) => Some(Priority::SomeoneWithdrawn),
            both if both.contains(&Readiness::Away) => Some(Priority::SomeoneAway),
            _ => Some(Priority::Playable),
        };

        // Whoever has most to play picks first, since the league lasts as long as they do.
        let mut free =
            Vec::from_iter((0..field.len()).filter(|&a| field[a] != Readiness::Occupied));
        free.sort_by_cached_key(|&entrant| Reverse(self.games_left(entrant)));
        let mut pairs = Vec::new();
        for wanted in [Priority::SomeoneWithdrawn, Priority::Playable, Priority::SomeoneAway] {
            let mut at = 0;
            while let Some(&a) = free.get(at) {
                let others =
                    free[at + 1..].iter().copied().filter(|&b| priority(a, b) == Some(wanted));
                match others.min_by_key(|&b| Reverse(self.left[a][b])) {
                    Some(b) => {
                        free.retain(|&entrant| entrant != a && entrant != b);
                        pairs.push(self.sides(a, b));
                    }
                    None => at += 1,
                }
            }
        }
        pairs
    }

    fn record(&mut self, game: PlayedGame) {
        let [a, b] = game.pair;
        self.left[a][b] -= 1;
        self.left[b][a] -= 1;
    }

    fn has_games_left(&self, entrant: EntrantNo, _: PlayTime) -> bool {
        self.games_left(entrant) > 0
    }

    fn stage(&self) -> Stage {
        let entrants = self.left.len() as u32;
        let of = entrants * (entrants - 1) / 2 * u32::from(self.games_a_pair);
        let left: u32 = (0..self.left.len()).map(|entrant| self.games_left(entrant)).sum();
        Stage::Games { played: of - left / 2, of }
    }
}
