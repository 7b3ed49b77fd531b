//! The arena: until the time is up, whoever is free is paired again.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::points::by_sonneborn_berger;
use super::{
    EntrantNo, FormatRules, Length, Pair, Pairing, Play, PlayedGame, Readiness, Stage, Team,
    Tiebreak,
};
use crate::model::PlayTime;
use crate::text::Word;

pub const FORMAT: FormatRules = FormatRules {
    word: Word::new("arena", "아레나"),
    arguments: Word::new("GAME [MINUTES]", "<게임> [<분>]"),
    about: Word::new(
        "After each game you are paired again. A win is 2 points, and a draw 1.",
        "한 판이 끝날 때마다 다음 상대를 만납니다. 이기면 2점, 비기면 1점입니다.",
    ),
    length: Length {
        usual: 15,
        most: 600,
        label: Word::new("Minutes", "시간(분)"),
        terms: Word::new("{n} minute{}", "{n}분"),
    },
    least_entrants: 2,
    most_entrants: 500,
    late_entry: true,
    has_bracket: false,
    can_be_manual: false,
    tiebreak: Some(Tiebreak::SonnebornBerger),
    play: Play::InPairs(|plan, _, begins| {
        Box::new(Arena::new(begins + Duration::from_mins(plan.length.into())))
    }),
    tally: by_sonneborn_berger,
};

/// Every result is kept in memory, so their number is limited. Only programs could play so many.
const MOST_GAMES: u32 = 250_000;
/// Two who have just played each other wait this long after that game for anyone else.
pub const PATIENCE: Duration = Duration::from_secs(10);

pub struct Arena {
    ends: PlayTime,
    /// Only for those who have played. It is a map because others may still enter.
    history: BTreeMap<EntrantNo, History>,
    /// The pairs who have played each other, with the lower number first.
    have_met: BTreeSet<Pair>,
    played: u32,
}

#[derive(Clone, Copy, Default)]
struct History {
    last_opponent: Option<EntrantNo>,
    free_since: PlayTime,
    /// How many more games they have begun than their opponents have.
    extra_first_moves: i32,
    games: u32,
}

/// Someone who could sit down now.
type Candidate = (EntrantNo, History);

impl Arena {
    pub fn new(ends: PlayTime) -> Self {
        Self { ends, history: BTreeMap::new(), have_met: BTreeSet::new(), played: 0 }
    }

    fn is_over(&self, now: PlayTime) -> bool {
        now >= self.ends || self.played >= MOST_GAMES
    }

    /// Pairs all who can have someone other than their last opponent, and leaves the rest.
    fn fresh_pairs(
        &self,
        waiting: &mut Vec<Candidate>,
        may_meet: impl Fn(Candidate, Candidate) -> bool,
    ) -> Vec<[Candidate; 2]> {
        let suits = |a, b| may_meet(a, b) && !is_repeat(a, b);
        let mut pairs = Vec::new();
        let mut at = 0;
        while let Some(&a) = waiting.get(at) {
            let others = (at + 1..waiting.len()).filter(|&other| suits(a, waiting[other]));
            // Best is someone who is due the other side. Then, since more games are more points,
            // someone who is short of them, and then someone new.
            let drawbacks = |b: Candidate| {
                let same_side = a.1.extra_first_moves * b.1.extra_first_moves > 0;
                (same_side, b.1.games, self.have_met.contains(&[a.0.min(b.0), a.0.max(b.0)]))
            };
            match others.take(CHOICES).min_by_key(|&other| drawbacks(waiting[other])) {
                Some(other) => {
                    let b = waiting.remove(other);
                    pairs.push([waiting.remove(at), b]);
                }
                None => at += 1,
            }
        }
        // If two are left who have just met, split a new pair to give each a fresh opponent.
        if let [a, b] = waiting[..]
            && let Some(pair) = pairs.iter_mut().find(|[c, d]| suits(a, *c) && suits(b, *d))
        {
            let d = std::mem::replace(&mut pair[1], a);
            pairs.push([b, d]);
            waiting.clear();
        }
        pairs
    }
}

/// How far down the queue an opponent is looked for, so that pairing 500 at once stays quick.
const CHOICES: usize = 8;

fn is_repeat((a, of_a): Candidate, (b, of_b): Candidate) -> bool {
    of_a.last_opponent == Some(b) || of_b.last_opponent == Some(a)
}

impl Pairing for Arena {
    fn due(&self, field: &[Readiness], teams: &[Option<Team>], now: PlayTime) -> Vec<Pair> {
        if self.is_over(now) {
            return Vec::new();
        }
        let ready = (0..field.len()).filter(|&entrant| field[entrant] == Readiness::Ready);
        let history = |entrant| self.history.get(&entrant).copied().unwrap_or_default();
        let mut waiting = Vec::from_iter(ready.map(|entrant| (entrant, history(entrant))));
        waiting.sort_by_key(|(_, history)| (history.free_since, history.games));

        let is_here = |&one: &usize| matches!(field[one], Readiness::Ready | Readiness::Occupied);
        let teams_here =
            BTreeSet::from_iter((0..field.len()).filter(is_here).map(|one| teams[one]));
        let may_meet =
            |a: Candidate, b: Candidate| teams_here.len() < 2 || teams[a.0] != teams[b.0];
        let mut pairs = self.fresh_pairs(&mut waiting, may_meet);
        if let Some(&a) = waiting.first()
            && now >= a.1.free_since + PATIENCE
            && let Some(&b) = waiting.iter().find(|&&b| b.0 != a.0 && may_meet(a, b))
        {
            pairs.push([a, b]);
        }
        let sides = |mut pair: [Candidate; 2]| {
            pair.sort_by_key(|(_, history)| history.extra_first_moves);
            pair.map(|(entrant, _)| entrant)
        };
        pairs.into_iter().map(sides).collect()
    }

    fn record(&mut self, game: PlayedGame) {
        let [first, second] = game.pair;
        for (entrant, other, extra) in [(first, second, 1), (second, first, -1)] {
            let history = self.history.entry(entrant).or_default();
            history.last_opponent = Some(other);
            history.free_since = game.ended;
            history.extra_first_moves += extra;
            history.games += 1;
        }
        self.have_met.insert([first.min(second), first.max(second)]);
        self.played += 1;
    }

    fn has_games_left(&self, _: EntrantNo, now: PlayTime) -> bool {
        !self.is_over(now)
    }

    fn stage(&self) -> Stage {
        Stage::GamesSoFar(self.played)
    }

    fn deadline(&self) -> Option<PlayTime> {
        Some(self.ends)
    }
}
