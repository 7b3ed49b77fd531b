//! Ultimate tic-tac-toe on the pages: its module, and the words that only they use.

use super::words::Text;
use crate::games::PageModule;
use crate::text::page_words;

pub const PAGE: PageModule = PageModule { name: "ultimate", words: [WORDS, Text::FOR_PAGES] };

page_words! {
    pub const WORDS;
    blurb_ultimate => en("Nine boards in one") ko("아홉 판을 한 번에"),
    ultimate_goal =>
        en("There are nine small boards. Three in a row wins a board, and three boards in a line win the game. X starts.")
        ko("작은 판 아홉 개에서 X부터 번갈아 둡니다. 세 칸을 이으면 그 판을 차지하고, 판 세 개를 한 줄로 이으면 이깁니다."),
    ultimate_sending =>
        en("The cell that you pick is the board on which your opponent must play. Here X took a top right cell, so O must play on the top right board.")
        ko("내가 둔 칸의 위치가 상대가 둘 판을 정합니다. 아래에서는 X가 오른쪽 위 칸에 두었으니 O는 오른쪽 위 판에 두어야 합니다."),
    ultimate_closed =>
        en("A board that is won or full is closed. Whoever is sent there may pick any open one. If all are closed with no line, it is a draw.")
        ko("누가 차지했거나 꽉 찬 판은 닫힙니다. 닫힌 판으로 가게 되면 열린 판 어디에나 둘 수 있습니다. 한 줄도 잇지 못한 채 모든 판이 닫히면 비깁니다."),
    ultimate_keys =>
        en("With a keyboard, press 1 to 9 for the cell; if several boards are lit, for the board first. Or use the arrows and Enter.")
        ko("키보드로는 칸 번호(1~9)를 누르세요. 둘 수 있는 판이 여럿이면 판 번호부터 누릅니다. 방향키와 Enter로도 둘 수 있습니다."),
    nine_boards => en("Nine boards") ko("아홉 판"),
    small_board_idle => en("Board {board}") ko("{board}번 판"),
    small_board_lit => en("Board {board} is in play") ko("{board}번 판에 둘 차례입니다"),
    small_board_won => en("Board {board} is won by {mark}") ko("{board}번 판은 {mark}가 차지했습니다"),
    small_board_full => en("Board {board} is full") ko("{board}번 판이 꽉 찼습니다"),
    ultimate_cell => en("Board {board}, cell {cell}: {mark}") ko("{board}번 판, 칸 {cell}: {mark}"),
    turn_on_board => en("Your turn, on board {board}") ko("내 차례: {board}번 판에 두세요"),
    turn_anywhere => en("Your turn, on any lit board") ko("내 차례: 밝은 판 어디에나 두세요"),
    tap_to_pick => en("Tap a cell on a lit board, and then Play.") ko("밝은 판에서 칸을 고른 뒤 ‘두기’를 누르세요."),
    play_picked => en("Play") ko("두기"),
    sends_to => en("This sends your opponent to board {board}.") ko("여기에 두면 상대는 {board}번 판에 둡니다."),
    sends_anywhere =>
        en("This lets your opponent pick any open board.")
        ko("여기에 두면 상대는 열린 판 어디에나 둘 수 있습니다."),
    ends_game => en("This ends the game.") ko("여기에 두면 게임이 끝납니다."),
    plays_on_board =>
        en("{mark} plays board {board}, cell {cell}.")
        ko("{mark}가 {board}번 판 {cell}번 칸에 두었습니다."),
    try_on_board =>
        en("Try board {board}, cell {cell}. Your chances are an estimated {chance}%.")
        ko("힌트: {board}번 판 {cell}번 칸 (추정 승률 {chance}%)"),
}
