//! What a player is told about their input as a whole, rather than about one line.

use super::reasons;

reasons! {
    pub enum Warning {
        Interrupted = "interrupted" =>
            en("You are in a game.« Type resign to give up; quit or Ctrl-C again leaves.»")
            ko("게임 중입니다.« '기권'으로 포기하거나, '종료'나 Ctrl-C로 나갈 수 있습니다.»"),
        TooFast = "too_fast" =>
            en("Too many lines too fast« (limits.lines_per_second)». They will be read slowly.")
            ko("입력이 너무 빠릅니다«(limits.lines_per_second)». 순서대로 천천히 처리합니다."),
        PasteDropped = "paste_dropped" =>
            en("That looked like a paste, so the rest of it was thrown away.")
            ko("잘못 붙여 넣은 글 같아서 나머지는 건너뛰었습니다."),
        IdleSoon { seconds: u64 } = "idle_warning" =>
            en("You seem idle« (limits.idle_seconds)». Press Enter within {seconds} s to stay.")
            ko("아직 계신가요? {seconds}초 안에 Enter를 눌러 주세요«(limits.idle_seconds)»."),
    }
}
