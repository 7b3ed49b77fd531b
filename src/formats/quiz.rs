//! The quiz: a derby of puzzles. In each round all get the same one with its digits swapped about,
//! so there is no luck in it and nothing to copy.

use super::{FormatRules, Play, derby};
use crate::games::{Level, PUZZLE_TRIES, Round};
use crate::text::Word;

pub const FORMAT: FormatRules = FormatRules {
    word: Word::new("quiz", "퀴즈").or(&["퍼즐퀴즈"]),
    arguments: Word::new("[ROUNDS]", "[<라운드 수>]"),
    about: Word::new(
        "Solve each puzzle for 3, 2 or 1 points, by try. Time breaks ties.",
        "첫 번째에 맞히면 3점, 다음은 2점, 1점입니다. 동점이면 빨리 푼 사람이 앞섭니다.",
    ),
    play: Play::InRounds { points, puzzle_level: Some(level) },
    ..derby::FORMAT
};

fn points(_innings: u8, solved_on: u32) -> u32 {
    (u32::from(PUZZLE_TRIES) + 1).saturating_sub(solved_on)
}

/// A third of the rounds at each level. Even a quiz of two ends with a hard one.
fn level(Round { number, of }: Round) -> Level {
    if number == of && of > 1 {
        return Level::Hard;
    }
    Level::ALL[usize::from(number - 1) * Level::ALL.len() / usize::from(of)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rounds_go_from_easy_to_hard() {
        let initials = |of| {
            String::from_iter((1..=of).map(|number| &level(Round { number, of }).word().en[..1]))
        };
        assert_eq!([1, 2, 3, 5, 9].map(initials), ["e", "eh", "enh", "eennh", "eeennnhhh"]);
    }
}
