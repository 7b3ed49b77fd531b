//! The derby: in each round everyone hunts a secret, and scores by how soon they find it.

use std::time::Duration;

use super::{
    Bracket, Breakdown, ContestPlan, ContestResult, Counted, FormatRules, Length, Play, Score,
    Tally, Tiebreak,
};
use crate::text::Word;

pub const FORMAT: FormatRules = FormatRules {
    word: Word::new("derby", "더비").or(&["홈런더비"]),
    arguments: Word::new("[ROUNDS] [same] [digits=4]", "[<라운드 수>] [같은수] [자릿수=4]"),
    about: Word::new(
        "The fewer guesses you need, the more points you get. Time breaks ties.",
        "적은 이닝에 맞힐수록 점수가 높습니다. 동점이면 빨리 맞힌 사람이 앞섭니다.",
    ),
    length: Length {
        usual: 5,
        most: 50,
        label: Word::new("Rounds", "라운드 수"),
        terms: Word::new("{n} round{}", "{n}라운드"),
    },
    least_entrants: 1,
    most_entrants: 500,
    late_entry: true,
    has_bracket: false,
    can_be_manual: true,
    tiebreak: Some(Tiebreak::Time),
    play: Play::InRounds { points, puzzle_level: None },
    tally,
};

/// The last inning is worth 1, and each before it one more.
fn points(innings: u8, found_in: u32) -> u32 {
    (u32::from(innings) + 1).saturating_sub(found_in)
}

/// Of equals, whoever took less time is ahead. A round without a find takes its whole length, or
/// giving up at once would beat trying.
fn tally(_: ContestPlan, entrants: usize, results: &[ContestResult]) -> Tally {
    let counted = Counted::of(results);
    let score = |entrant| {
        let mut points = Vec::new();
        let mut time = Duration::ZERO;
        for (length, find) in counted.finds_of(entrant) {
            points.push(find.map_or(0, |find| find.points));
            time += find.map_or(length, |find| find.time);
        }
        // To the millisecond, as the table is stored.
        let millis = time.as_millis() as u64;
        Score {
            points: points.iter().sum(),
            tiebreak: -(millis as i64),
            decided_by: None,
            breakdown: Breakdown::Rounds(points, Duration::from_millis(millis)),
        }
    };
    Tally { scores: (0..entrants).map(score).collect(), bracket: Bracket::new() }
}
