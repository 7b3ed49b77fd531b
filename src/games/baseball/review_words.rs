//! What the coach says of number baseball. Pages are sent these sentences ready made.

use super::number::{Number, Score};
use crate::text::{Lang, Phrase, phrases, plural};

phrases! {
    pub enum Text {
        Hint { guess: Number } => en("Hint: try {guess}") ko("힌트: {guess}"),
        Remain { count: usize } =>
            en(" ({count} secret{} remain{}).", plural(count), if *count == 1 { "s" } else { "" })
            ko(" (남은 후보 {count}개)"),
        FitsAll => en("It fits every clue, so it may be the secret.") ko("모든 단서에 맞는 수라서 정답일 수도 있습니다."),
        RuledOut =>
            en("It cannot be the secret, but it tells the rest apart best.")
            ko("정답일 수는 없지만 남은 후보를 가장 잘 가려냅니다."),
        HintAnySecret => en("Hint: try random, which nobody can foresee.") ko("힌트: '랜덤'으로 정하면 아무도 예상할 수 없습니다."),

        Review => en("Review of your game") ko("게임 복기"),
        NoGuesses => en("You made no guess.") ko("부른 수가 없습니다."),
        OnlyOne => en("Home run! The clues left only this one.") ko("홈런! 단서에 맞는 단 하나의 수였습니다."),
        OneOf { count: usize } => en("Home run! It was one of {count} still possible.") ko("홈런! 후보 {count}개 중에서 맞혔습니다."),
        GoodStart => en("A good start.") ko("좋은 출발입니다."),
        Best => en("Great guess: none was better.") ko("훌륭합니다! 최선의 수였습니다."),
        Sound => en("Good guess: it fits every clue.") ko("좋습니다! 모든 단서에 맞는 수입니다."),
        Fits => en("It fits every clue.") ko("모든 단서에 맞는 수입니다."),
        Contradicts { guess: Number, inning: usize, score: ScoreInWords } =>
            en("{guess} cannot be it: inning {inning} would have been {}.", score.to(Lang::En))
            ko("정답이 {guess}일 수는 없습니다. 그렇다면 {inning}이닝 결과가 {}일 테니까요.", score.to(Lang::Ko)),
        StartsWithZero { guess: Number } =>
            en("{guess} cannot be it: no secret starts with 0.")
            ko("정답이 {guess}일 수는 없습니다. 정답은 0으로 시작하지 않으니까요."),
        Probe => en("But it is a good probe, which tells the rest apart.") ko("그래도 남은 후보를 잘 가려내는 좋은 탐색이었습니다."),
        OnlyLeft { better: Number } => en("The clues left only {better}.") ko("단서에 맞는 수는 {better}뿐이었습니다."),
        CouldWin { better: Number } =>
            en("{better} fits every clue, so it might have won.")
            ko("{better}처럼 단서에 맞는 수를 부르면 바로 맞힐 수도 있습니다."),
        Narrows { better: Number, before: usize, at_most: usize, own: usize } =>
            en("Of {before} secrets, {better} would leave {at_most} at most, and this up to {own}.")
            ko("후보 {before}개 중 최대 {own}개가 남는 수입니다. {better}처럼 부르면 많아야 {at_most}개만 남습니다."),
        Evener { better: Number, before: usize } =>
            en("{better} would sort the {before} secrets into groups that are quicker to finish.")
            ko("{better}처럼 부르면 후보 {before}개가 더 잘 나뉘어 빨리 맞힐 수 있습니다."),

        Took { innings: usize, par: f64 } =>
            en("You took {innings} inning{}. Best play takes {par:.1} on average.", plural(innings))
            ko("{innings}이닝 만에 맞혔습니다. 가장 잘 불러도 평균 {par:.1}이닝이 걸립니다."),
        GoodLuck { loss: f64, luck: f64 } =>
            en("Your choices added {loss:.1}, and good luck took off {luck:.1}.")
            ko("고른 수 때문에 {loss:.1}이닝이 늘었고, 운이 좋아 {luck:.1}이닝이 줄었습니다."),
        BadLuck { loss: f64, luck: f64 } =>
            en("Your choices added {loss:.1}, and bad luck added {luck:.1}.")
            ko("고른 수 때문에 {loss:.1}이닝, 운이 따르지 않아 {luck:.1}이닝이 늘었습니다."),
        NoLuck { loss: f64 } =>
            en("Your choices added {loss:.1}, and luck made no difference.")
            ko("고른 수 때문에 {loss:.1}이닝이 늘었고, 운의 영향은 없었습니다."),
        Narrowed { from: usize, to: usize } =>
            en("You narrowed {from} secrets down to {to}.")
            ko("후보를 {from}개에서 {to}개로 줄였습니다."),
        Estimated => en("With four digits, these figures are estimates.") ko("네 자리 게임이라 이 값들은 추정치입니다."),
        NoSlips => en("You made good use of the clues. Well done!") ko("단서를 잘 활용했습니다. 멋져요!"),
        CheckFirst =>
            en("Tip: before you guess, try your number against each earlier inning.")
            ko("팁: 부르기 전에 그 수가 앞 이닝의 결과와 모두 맞는지 확인해 보세요."),

        CouldBeIt { guess: Number } => en("{guess} fitted every clue so far.") ko("{guess}: 그때까지의 단서에 모두 맞는 수입니다."),
        HomeRun => en("Home run!") ko("홈런!"),

        StillPossible => en("What was still possible") ko("남아 있던 숫자"),
        AtTheStart => en("start") ko("처음"),
        Place { number: usize } =>
            en("{} digit", ["1st", "2nd", "3rd", "4th"][number - 1])
            ko("{} 자리", ["첫째", "둘째", "셋째", "넷째"][number - 1]),
        LeftColumn => en("left") ko("후보"),
        Left { count: usize } => en("{count} left.") ko("후보 {count}개."),
    }
}

/// A result inside a sentence: "a strike and two balls".
#[derive(Clone, Copy)]
pub struct ScoreInWords(pub Score);

impl Phrase for ScoreInWords {
    fn write(&self, lang: Lang, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Score { strikes, balls } = self.0;
        let mut parts = Vec::new();
        for (count, en, ko) in [(strikes, "strike", "스트라이크"), (balls, "ball", "볼")] {
            let amount = ["no", "a", "two", "three", "four"][usize::from(count)];
            match lang {
                _ if count == 0 => {}
                Lang::En => parts.push(format!("{amount} {en}{}", plural(&count))),
                Lang::Ko => parts.push(format!("{count}{ko}")),
            }
        }
        let (out, between) = if lang == Lang::En { ("an out", " and ") } else { ("아웃", " ") };
        if parts.is_empty() { f.write_str(out) } else { f.write_str(&parts.join(between)) }
    }
}
