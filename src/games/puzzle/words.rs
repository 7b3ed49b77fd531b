//! Puzzles in every language.

use crate::games::baseball::{Digits, Number, ScoreInWords};
use crate::text::{Lang, Word, phrases, plural, reasons};

reasons! {
    pub enum IllegalMove {
        NotAnAnswer = "bad_move" =>
            en("That is not an answer. Type 3 different digits«, or help».")
            ko("서로 다른 숫자 3개를 입력하세요.« 명령은 '도움말'에 있습니다.»"),
        WrongLength = "wrong_length" =>
            en("The answer has exactly 3 digits. That cost no try.")
            ko("숫자 3개를 입력해 주세요. 기회는 그대로입니다."),
        Repeated { digit: u8 } = "repeated_digit" =>
            en("The digit {digit} is repeated, and all must differ. That cost no try.")
            ko("같은 숫자({digit})는 한 번만 쓸 수 있습니다. 기회는 그대로입니다."),
        StartsWithZero = "bad_secret" =>
            en("The answer never starts with 0. That cost no try.")
            ko("정답은 0으로 시작하지 않습니다. 기회는 그대로입니다."),
        Tried = "already_guessed" =>
            en("You have tried that already. That cost no try.")
            ko("이미 냈던 답입니다. 기회는 그대로입니다."),
        Over = "not_your_turn" => en("This puzzle is over.") ko("이미 끝난 퍼즐입니다."),
    }
}

phrases! {
    pub enum Text {
        Rules =>
            en("A puzzle shows some guesses of number baseball, with their strikes and balls.\n\
                Exactly one number fits them all: three different digits, the first not 0.\n\
                You have 3 tries, and a wrong one is told which clue it breaks.\n\
                Type puzzle easy, puzzle normal or puzzle hard, or daily for today's.")
            ko("야구 퍼즐: 숫자 야구에서 부른 수와 그 결과가 단서로 주어집니다.\n\
                단서에 모두 맞는 수는 단 하나입니다(서로 다른 숫자 3개, 첫 자리는 0 제외).\n\
                기회는 3번이고, 틀리면 어느 단서와 맞지 않는지 알려 드립니다.\n\
                '퍼즐 쉬움', '퍼즐 보통', '퍼즐 어려움'이나 '오늘의퍼즐'을 입력하세요."),
        AtLevel { level: Word } => en("Puzzle ({})", level.en) ko("야구 퍼즐({})", level.ko),
        Daily as daily => en("Today's puzzle") ko("오늘의 퍼즐"),
        Goal =>
            en("One number fits all these clues. Its 3 digits differ, and the first is not 0.")
            ko("단서에 모두 맞는 단 하나의 수를 찾으세요(서로 다른 숫자 3개, 첫 자리는 0 제외)."),
        Clue { number: usize } => en("Clue {number}") ko("단서 {number}"),
        TryOf { number: usize, of: u8 } => en("Try {number} of {of}") ko("{number}번째 기회(총 {of}번)"),
        Tries => en("Tries:") ko("낸 답:"),
        Breaks { answer: Shown, clue: usize, score: ScoreInWords } =>
            en("{answer} breaks clue {clue}: it would have been {}.", score.to(Lang::En))
            ko("{answer}: {clue}번 단서와 맞지 않습니다. 결과가 {}일 테니까요.", score.to(Lang::Ko)),
        Fits { answer: Shown } => en("{answer} fits every clue.") ko("{answer}: 모든 단서에 맞습니다."),
        Solved { tries: usize } =>
            en("Solved in {tries} tr{}!", if *tries == 1 { "y" } else { "ies" })
            ko("{tries}번 만에 풀었습니다!"),
        OutOfTries => en("The tries ran out, but that was a good effort.") ko("기회를 모두 썼습니다. 다음엔 꼭 풀어 보세요!"),
        Secret { secret: Number } => en("The number was {secret}.") ko("정답은 {secret}입니다."),

        Hint => en("Hint: ") ko("힌트: "),
        Review => en("Review of your puzzle") ko("퍼즐 복기"),
        WayToAnswer => en("One way to the answer") ko("풀이"),
        Unsolved => en("Check each answer against every clue before you give it.") ko("답을 내기 전에 모든 단서에 맞는지 하나씩 확인해 보세요."),
        StillToTry =>
            en("You still have your go at today's puzzle, so its answer stays secret.")
            ko("오늘의 퍼즐에 다시 도전할 수 있으므로 풀이는 아직 비밀입니다."),
        StepNumber { number: usize } => en("step {number}") ko("{number}단계"),
        FromClues { clues: Listed } =>
            en("Look at clue{} {}{}.", plural(&(clues.0.len() as u64)), clues.joined(" and "), if clues.0.len() > 1 { " together" } else { "" })
            ko("{}번 단서를 {}보세요.", clues.joined(", "), if clues.0.len() > 1 { "함께 " } else { "" }),
        Absent { digits: Digits } => en("The secret has no {}.", Listed::of(*digits).joined(" or ")) ko("정답에 없는 숫자: {}.", digits.joined(", ")),
        Present { digits: Digits } => en("It must have {}.", Listed::of(*digits).joined(" and ")) ko("꼭 들어가는 숫자: {}.", digits.joined(", ")),
        PlaceIs { place: Word, digits: Digits } =>
            en("The {} digit is {}.", place.en, Listed::of(*digits).joined(" or "))
            ko("{} 자리는 {}입니다.", place.ko, digits.joined(" 또는 ")),
        PlaceIsNot { place: Word, digits: Digits } =>
            en("The {} digit is not {}.", place.en, Listed::of(*digits).joined(" or "))
            ko("{} 자리에 올 수 없는 숫자: {}.", place.ko, digits.joined(", ")),
        OnlyLeft { answer: String } => en("That leaves only {answer}.") ko("이제 남은 수는 {answer}뿐입니다."),
    }
}

/// A number, or what stands for one that the reader may not see.
#[derive(Clone, Copy)]
pub struct Shown(pub Option<Number>);

impl std::fmt::Display for Shown {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Some(number) => number.fmt(f),
            None => f.write_str("???"),
        }
    }
}

/// Numbers in a sentence: "1, 2 and 4".
#[derive(Clone)]
pub struct Listed(pub Vec<usize>);

impl Listed {
    fn of(digits: Digits) -> Self {
        Self((0..10).filter(|&digit| digits.has(digit)).map(usize::from).collect())
    }

    fn joined(&self, before_last: &str) -> String {
        let mut words = Vec::from_iter(self.0.iter().map(usize::to_string));
        let last = words.pop().unwrap_or_default();
        if words.is_empty() { last } else { format!("{}{before_last}{last}", words.join(", ")) }
    }
}
