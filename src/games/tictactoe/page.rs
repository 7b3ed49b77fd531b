//! Tic-tac-toe on the pages: its module, and the words that only they use.

use super::words::Text;
use crate::games::PageModule;
use crate::text::page_words;

pub const PAGE: PageModule = PageModule { name: "tictactoe", words: [WORDS, Text::FOR_PAGES] };

page_words! {
    pub const WORDS;
    blurb_tictactoe => en("Against another person") ko("다른 사람과 세 칸 잇기"),
    tictactoe_rules =>
        en("X and O take turns to mark a cell, and X starts. The first with three in a row, across, down or slanting, wins. With a keyboard, press 1 to 9, or use the arrows and Enter.")
        ko("X부터 번갈아 한 칸씩 표시합니다. 가로, 세로, 대각선으로 세 칸을 먼저 이으면 이깁니다. 키보드로는 1~9를 누르거나 방향키와 Enter를 쓰세요."),
    tictactoe_board => en("Board") ko("판"),
    cell => en("Cell {n}: {mark}") ko("칸 {n}: {mark}"),
    plays_cell => en("{mark} plays {n}.") ko("{mark}가 {n}번 칸에 두었습니다."),
    try_cell => en("Try {n}.") ko("{n}번 칸에 두세요."),
    why_wins => en("It makes three in a row.") ko("바로 이깁니다."),
    why_blocks => en("It blocks their line.") ko("상대의 줄을 막습니다."),
    why_forces_win => en("From there you can force a win.") ko("계속 잘 두면 이깁니다."),
    why_holds_draw => en("It holds at least a draw.") ko("적어도 비길 수 있습니다."),
    why_lasts_longest => en("It holds out longest.") ko("가장 오래 버팁니다."),
    mistakes_key =>
        en("Your move has a red frame, and a better one has a green star.")
        ko("빨간 테두리는 내가 둔 곳, 초록 별은 더 좋은 곳이에요."),
}
