//! Number baseball in every language. A phrase with a key is the pages' too.

use crate::text::{Arg, phrases, plural, reasons};

reasons! {
    pub enum IllegalMove {
        NotAGuess { count: u8, example: &'static str } = "bad_move" =>
            en("That is not a guess. Type {count} different digits, such as {example}, or help.")
            ko("서로 다른 숫자 {count}개를 입력하세요(예: {example}). 명령은 '도움말'에 있습니다."),
        OneDigit { count: u8 } = "bad_move" =>
            en("A guess is {count} digits. For a note on one, use the arrow keys in screen mode.")
            ko("숫자 {count}개를 입력하세요. 메모는 화면 모드에서 방향키로 할 수 있습니다."),
        WrongLength { count: u8, example: &'static str } = "wrong_length" =>
            en("A guess has exactly {count} digits, such as {example}. That cost no inning.")
            ko("숫자 {count}개를 입력해 주세요(예: {example}). 이닝은 그대로입니다."),
        Repeated { digit: u8, example: &'static str } = "repeated_digit" =>
            en("The digit {digit} is repeated. All must differ, as in {example}. That cost no inning.")
            ko("같은 숫자({digit})는 한 번만 쓸 수 있습니다(예: {example}). 이닝은 그대로입니다."),
        Tried { inning: usize } = "already_guessed" =>
            en("You tried that in inning {inning}. Guess something new«, or type board».")
            ko("{inning}이닝에 이미 불렀던 수입니다. 다른 수를 불러 보세요«(기록은 '판')»."),
        BadSecret { count: u8 } = "bad_secret" =>
            en("A secret is {count} different digits, the first not 0.« Type one, or random.»")
            ko("비밀 숫자는 0으로 시작하지 않는 서로 다른 숫자 {count}개입니다.« '랜덤'도 됩니다.»"),
        AlreadyChosen = "not_your_turn" =>
            en("Your secret is set. Wait until your opponent has chosen too.")
            ko("비밀 숫자는 이미 정했습니다. 상대가 정할 때까지 기다려 주세요."),
        AlreadyGuessed = "not_your_turn" =>
            en("You have guessed in this inning. Wait for your opponent's guess.")
            ko("이번 이닝에는 이미 불렀습니다. 상대가 부를 때까지 기다려 주세요."),
    }
}

phrases! {
    pub enum Text<'a> {
        Rules { innings: u8, count: u8, secret: &'a str, near: &'a str, out: &'a str } =>
            en("Number baseball: find {count} secret digits in {innings} inning{}, one guess in each.\n\
                The digits all differ and the first is not 0, though a guess may start with 0.\n\
                A strike is a right digit in its place; a ball is a right digit elsewhere.\n  \
                Say the secret is {secret}. Guessing {near} gets a strike (the 7) and two balls.\n  \
                Guessing {out} is an out: none of those digits is in the secret.", plural(innings))
            ko("숫자 야구: {innings}이닝 안에 숨은 숫자 {count}개를 맞힙니다. 이닝마다 한 번 부릅니다.\n\
                숫자는 서로 다르고 첫 자리는 0이 아닙니다. 부를 때는 0으로 시작해도 됩니다.\n\
                숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼입니다.\n  \
                정답이 {secret}일 때 {near}의 결과는 1스트라이크(7) 2볼입니다.\n  \
                {out}에는 맞는 숫자가 없어서 아웃입니다."),
        RaceRules =>
            en("\nIn a race both hunt one secret, and see only the counts of each other's guesses.\n\
                The first to find it is the winner; both in one inning is a tie.")
            ko("\n대결에서는 둘이 같은 정답을 찾고, 상대가 부른 수는 결과만 보입니다.\n\
                먼저 맞히면 이기고, 같은 이닝에 둘 다 맞히면 무승부입니다."),
        DuelRules =>
            en("\nA duel is a race in which each picks the other's secret, or types random.")
            ko("\n듀얼은 대결과 같지만, 상대가 맞힐 비밀 숫자를 서로 정합니다('랜덤'도 가능)."),

        Duelling { who: Arg<'a> } =>
            en("You duel {who}: each hunts the other's secret.")
            ko("상대는 {who}입니다. 서로 낸 숫자를 맞혀 보세요."),
        Choose as choose_secret => en("Choose your secret") ko("비밀 숫자를 정하세요"),
        HowToChoose { count: u8 } =>
            en(": {count} different digits, the first not 0, or random.")
            ko(": 서로 다른 숫자 {count}개(첫 자리는 0 제외) 또는 '랜덤'"),
        YouChose { who: Arg<'a> } =>
            en("Your secret is set. Now {who} must choose one.")
            ko("비밀 숫자를 정했습니다. {who}도 정하면 시작합니다."),
        HasChosen { who: Arg<'a> } => en("The secret of {who} is set.") ko("{who}의 비밀 숫자가 정해졌습니다."),
        AreChoosing as both_choose => en("The players are choosing their secrets.") ko("두 선수가 비밀 숫자를 정하고 있습니다."),
        BothChose as play_ball => en("Both secrets are set. Play ball!") ko("둘 다 정했습니다. 플레이 볼!"),
        OwnSecret { secret: Arg<'a> } as own_secret_was => en("Your secret was {secret}.") ko("내가 낸 숫자는 {secret}입니다."),
        SecretFor { secret: Arg<'a>, who: Arg<'a> } =>
            en("The number was {secret} for {who} to find.")
            ko("{who}의 정답은 {secret}입니다."),

        Goal { count: u8 } as baseball_goal =>
            en("Find the {count} secret digits. They all differ, and the first is not 0.")
            ko("서로 다른 숫자 {count}개를 맞혀 보세요. 정답의 첫 자리는 0이 아닙니다."),
        Key =>
            en("Strike: right digit, right place. Ball: right digit, wrong place.")
            ko("숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼입니다."),
        HowToGuess { count: u8, example: &'a str } =>
            en("Type {count} digits, such as {example}.")
            ko("숫자 {count}개를 입력하세요. 예: {example}"),
        ZeroIsFine => en(" A guess may start with 0.") ko(" (부를 때는 0으로 시작해도 됩니다)"),
        LastChance as last_chance => en("Last chance: find it now to tie.") ko("마지막 기회! 맞히면 무승부입니다."),
        FoundFirst => en("Found! Your rival has one guess to tie.") ko("정답! 상대의 마지막 기회만 남았습니다."),
        Racing { who: Arg<'a> } => en("You race {who} for one secret.") ko("상대는 {who}입니다. 같은 정답을 먼저 맞혀 보세요."),
        KeysToChoose { count: u8 } => en("Type {count} digits, or random") ko("숫자 {count}개 또는 '랜덤' 입력"),
        KeysToGuess { count: u8 } => en("Type {count} digits") ko("숫자 {count}개 입력"),
        KeysForNotes => en("arrows: notes") ko("방향키: 메모"),
        KeysToNote => en("Up: in, Down: out") ko("위: 있음, 아래: 없음"),
        KeysTried => en("(1): tried") ko("(1): 불러 본 숫자"),
        NotesKey => en("(1) tried  +1+ in  x1x out") ko("(1) 불러 봄  +1+ 있음  x1x 없음"),
        Me => en("you") ko("나"),
        Inning { number: usize, of: u8 } as inning_of => en("Inning {number} of {of}") ko("{number}/{of}이닝"),
        Strikes { count: u8 } as strikes => en("{count} strike{}", plural(count)) ko("{count}스트라이크"),
        Balls { count: u8 } as balls => en("{count} ball{}", plural(count)) ko("{count}볼"),
        Out => en("out") ko("아웃"),
        GuessBy { who: Arg<'a> } => en("Guess by {who}: ") ko("{who}의 공격: "),
        GuessesOf { who: Arg<'a> } => en("The guesses of {who}:") ko("{who}의 공격 기록:"),
        Found { innings: usize } as home_run =>
            en("Home run in {innings} inning{}!", plural(innings))
            ko("{innings}이닝 만에 홈런!"),
        OutOfInnings =>
            en("The innings ran out, but that was a good try.")
            ko("이닝이 모두 끝났습니다. 다음엔 꼭 맞혀 보세요!"),
        Outrun => en("Your opponent found it first. Good try!") ko("상대가 먼저 맞혔습니다. 아깝네요!"),
        BothFound => en("Both found it in the same inning.") ko("같은 이닝에 둘 다 맞혔습니다."),
        NobodyFound => en("Nobody found it.") ko("아무도 맞히지 못했습니다."),
        Secret { secret: Arg<'a> } as secret_was => en("The number was {secret}.") ko("정답은 {secret}입니다."),
    }
}
