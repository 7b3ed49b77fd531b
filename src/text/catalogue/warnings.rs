//! What a player is told about their input as a whole, rather than about one line.

use super::reasons;

reasons! {
    pub enum Warning {
        Interrupted = "interrupted" =>
            en("You are in a game. Type resign to give up; quit or Ctrl-C again leaves.")
            ko("게임 중입니다. 포기하려면 '기권', 나가려면 '종료'나 Ctrl-C를 입력하세요."),
        TooFast = "too_fast" =>
            en("Too many lines too fast (limits.lines_per_second). They will be read slowly.")
            ko("입력이 너무 빠릅니다(limits.lines_per_second). 천천히 차례로 처리합니다."),
        PasteDropped = "paste_dropped" =>
            en("That looked like a paste, so the rest of it was thrown away.")
            ko("붙여 넣은 글 같아서 나머지는 무시했습니다."),
        IdleSoon { seconds: u64 } = "idle_warning" =>
            en("You seem idle (limits.idle_seconds). Press Enter within {seconds} s to stay.")
            ko("입력이 없습니다(limits.idle_seconds). {seconds}초 안에 Enter를 눌러 주세요."),
    }
}
