//! Number baseball on the pages: its module, and the words that only they use.

use super::words::Text;
use crate::games::PageModule;
use crate::text::page_words;

pub const PAGE: PageModule = PageModule { name: "baseball", words: [WORDS, Text::FOR_PAGES] };

page_words! {
    pub const WORDS;
    blurb_baseball => en("Find three secret digits") ko("숨은 숫자 세 개 맞히기"),
    blurb_race => en("Find them before your rival") ko("둘이서 같은 정답 찾기"),
    blurb_duel => en("Hunt each other's secret") ko("둘이서 서로 낸 숫자 맞히기"),
    baseball_rules =>
        en("You get one guess in each inning, and the lamps say how close it was. A guess may start with 0.")
        ko("이닝마다 한 번 부르면 얼마나 가까운지 전광판에 불이 켜집니다. 부를 때는 0으로 시작해도 됩니다."),
    rules_race =>
        en("In a race both hunt one secret, and see only each other's lamps. The first to find it wins; both in one inning is a draw.")
        ko("먼저 맞히기 야구에서는 둘이 같은 수를 찾고, 상대가 부른 수는 결과만 보입니다. 먼저 맞히면 이기고, 같은 이닝에 맞히면 비깁니다."),
    rules_duel =>
        en("In a duel each picks the secret that the other hunts, and sees only the other's lamps. The first to find it wins; both in one inning is a draw.")
        ko("문제 내기 야구에서는 상대가 맞힐 비밀 숫자를 서로 정하고, 상대가 부른 수는 결과만 보입니다. 먼저 맞히면 이기고, 같은 이닝에 맞히면 비깁니다."),
    baseball_keys =>
        en("With a keyboard, type the digits and press Enter. Shift and a digit changes its note.")
        ko("키보드로는 숫자를 입력하고 Enter를 누르세요. Shift와 숫자를 함께 누르면 메모가 바뀝니다."),
    means_strike => en("Strike: right digit, right place") ko("스트라이크: 숫자도 자리도 맞음"),
    means_ball => en("Ball: right digit, wrong place") ko("볼: 숫자만 맞음"),
    means_out => en("Out: none of the digits") ko("아웃: 맞는 숫자가 없음"),
    baseball_example => en("If the secret is {secret}:") ko("정답이 {secret}일 때:"),
    out => en("OUT") ko("아웃"),
    guesses => en("Guesses") ko("부른 수"),
    keypad => en("Keypad") ko("숫자판"),
    your_guess => en("Your guess") ko("부를 수"),
    guess => en("Guess") ko("부르기"),
    erase => en("Erase") ko("지우기"),
    notes => en("Notes") ko("메모"),
    notes_help =>
        en("Notes: tap once to rule out, twice to rule in")
        ko("메모: 한 번 누르면 제외, 두 번 누르면 포함"),
    note_open => en("Note on {n}: none") ko("{n} 메모: 없음"),
    note_out => en("Note on {n}: ruled out") ko("{n} 메모: 제외"),
    note_in => en("Note on {n}: ruled in") ko("{n} 메모: 포함"),
    verdict_home_run => en("Home run") ko("홈런"),
    verdict_sound => en("Good thinking") ko("좋은 추리"),
    verdict_probe => en("Smart probe") ko("영리한 탐색"),
    verdict_costly => en("A slower way") ko("돌아간 길"),
    verdict_slip => en("Missed a clue") ko("놓친 단서"),
    secrets_left => en("Possible secrets: {before} → {remaining}") ko("남은 후보: {before}개 → {remaining}개"),
    grid_key =>
        en("Each box is one place of the number. Lit digits can still be there, and red ones were just ruled out.")
        ko("상자 하나가 한 자리예요. 밝은 숫자는 아직 올 수 있고, 빨간 숫자는 방금 지워졌어요."),
    secret_rules =>
        en("Pick {n} different digits for your opponent to find. The first cannot be 0.")
        ko("상대가 맞힐 서로 다른 숫자 {n}개를 고르세요. 첫 자리에 0은 안 됩니다."),
    secret_is_set =>
        en("Your secret is set. Waiting for your opponent's.")
        ko("비밀 숫자를 정했습니다. 상대가 정하면 시작합니다."),
    secret_on_its_way => en("Your secret is on its way…") ko("비밀 숫자를 보내는 중…"),
    secrets => en("Secrets") ko("비밀 숫자"),
    is_choosing => en("choosing…") ko("정하는 중…"),
    has_chosen => en("ready") ko("준비 완료"),
    your_secret => en("Your secret") ko("내 비밀 숫자"),
    digits_typed => en("{n} digit{} typed") ko("{n}자리 입력함"),
    set_secret => en("Set") ko("정하기"),
    random_secret => en("Random") ko("랜덤으로 정하기"),
    has_a_secret => en("{name} has chosen a secret.") ko("{name}의 비밀 숫자가 정해졌습니다."),
    secret_of => en("{name}'s secret was {secret}.") ko("{name}의 비밀 숫자는 {secret}입니다."),
}
