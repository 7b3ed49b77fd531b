//! Puzzles on the pages: their module, and the words that only they use.

use super::words::Text;
use crate::games::PageModule;
use crate::text::page_words;

pub const PAGE: PageModule = PageModule { name: "puzzle", words: [WORDS, Text::FOR_PAGES] };

page_words! {
    pub const WORDS;
    blurb_puzzle => en("Work it out from the clues") ko("단서만 보고 정답 추리하기"),
    puzzle_rules =>
        en("Each clue is a guess and its lamps. Only one number fits them all, so you need no luck. You have three tries.")
        ko("단서는 누군가 부른 수와 그 결과예요. 모든 단서에 맞는 수는 딱 하나라서 운이 필요 없어요. 기회는 세 번이에요."),
    puzzle_at => en("{level} puzzle") ko("퍼즐: {level}"),
    streak => en("{days} day{} in a row") ko("{days}일 연속"),
    streak_goes_on =>
        en("{days} day{} in a row! There is a new puzzle tomorrow.")
        ko("{days}일 연속 성공! 내일 새 퍼즐이 나와요."),
    daily_again =>
        en("Only the day's first go counts for your streak.")
        ko("연속 기록에는 그날의 첫 도전만 들어가요."),
    clues => en("Clues") ko("단서"),
    puzzle_goal => en("Which number fits every clue?") ko("모든 단서에 맞는 수는 무엇일까요?"),
    tries_left => en("Tries left: {n}") ko("남은 기회 {n}번"),
    fits_every_clue => en("It fits every clue.") ko("모든 단서에 맞아요."),
    breaks_clue =>
        en("No: clue {n} would be {score}.")
        ko("이 수라면 {n}번 단서가 {score}일 거예요."),
    puzzle_solved => en("Solved!") ko("정답입니다!"),
    puzzle_missed => en("Not this time") ko("아쉬워요!"),
    solved_on => en("You got it on try {n}.") ko("{n}번 만에 맞혔어요."),
    give_up => en("Give up") ko("그만 풀기"),
    give_up_warning => en("Give up this puzzle?") ko("이 퍼즐을 그만 풀까요?"),
    you_gave_up => en("You gave up.") ko("여기까지 풀었어요."),
    solution => en("Solution") ko("풀이"),
    another_puzzle => en("Next puzzle") ko("다음 퍼즐"),
    puzzle_made_way => en("Back to the contest!") ko("이제 대회로 돌아갑니다!"),
    way_to_answer => en("Step by step") ko("차근차근 풀어 보기"),
}
