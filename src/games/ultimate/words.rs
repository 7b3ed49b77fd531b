//! Ultimate tic-tac-toe in every language, for terminals and for the player's page.

use super::position::{Boards, Move};
use crate::games::PageModule;
use crate::games::cell::Cell;
use crate::text::{Arg, page_words, phrases, reasons};

reasons! {
    pub enum IllegalMove {
        NotAMove { example: Move } = "bad_move" =>
            en("That is not a move. Type a board and then a cell, such as {example}, or help.")
            ko("판 번호와 칸 번호를 이어서 입력하세요(예: {example}). 명령은 '도움말'에 있습니다."),
        OffBoard { example: Move } = "off_board" =>
            en("Boards and cells go from 1 to 9. Type a board and then a cell, such as {example}.")
            ko("판과 칸의 번호는 1~9입니다. 판, 칸 순서로 입력하세요(예: {example})."),
        NeedsBoard { example: Move } = "needs_board" =>
            en("You may pick any open board, so type it before the cell, such as {example}.")
            ko("열린 판 어디에나 둘 수 있으니 판 번호도 함께 입력하세요(예: {example})."),
        WrongBoard { example: Move } = "wrong_board" =>
            en("You must play on board {}. Type a cell of it, such as {} or {example}.", example.board, example.cell)
            ko("이번에는 {}번 판에 두어야 합니다. 칸 번호를 입력하세요(예: {} 또는 {example}).", example.board, example.cell),
        Closed { board: Cell, open: Boards } = "board_closed" =>
            en("Board {board} is closed. Play on an open one: {open}.")
            ko("{board}번 판은 이미 끝났습니다. 둘 수 있는 판: {open}"),
        Taken { chosen: Move, example: Move } = "cell_taken" =>
            en("Cell {} of board {} is taken. Pick a free one, such as {example}.", chosen.cell, chosen.board)
            ko("{}번 판 {}번 칸은 이미 찼습니다. 빈칸을 골라 주세요(예: {example}).", chosen.board, chosen.cell),
        NotYourTurn = "not_your_turn" =>
            en("Not yet: wait for your opponent to move.")
            ko("아직 상대 차례입니다. 잠시만 기다려 주세요."),
    }
}

phrases! {
    pub enum Text<'a> {
        Rules =>
            en("Ultimate tic-tac-toe: nine small boards. Three in a line win the game.\n\
                Three in a row wins a board. A move is a board and a cell, numbered alike:\n  \
                1 2 3   53 is board 5, cell 3.\n  \
                4 5 6   That sends your opponent\n  \
                7 8 9   to play on board 3.\n\
                A board that is won or full is closed: whoever is sent there picks another.\n\
                If all are closed and nobody has a line, the game is drawn.")
            ko("얼티밋 틱택토: 작은 판 아홉 개 중 세 개를 한 줄로 차지하면 이깁니다.\n\
                세 칸을 이으면 그 판을 차지합니다. 판, 칸 순서로 번호를 입력합니다.\n  \
                1 2 3   53은 5번 판 3번 칸.\n  \
                4 5 6   그러면 상대는\n  \
                7 8 9   3번 판에 두어야 합니다.\n\
                누가 차지했거나 꽉 찬 판으로 가게 되면 열린 판 어디에나 둘 수 있습니다.\n\
                한 줄도 잇지 못한 채 모든 판이 닫히면 무승부입니다."),
        Goal =>
            en("Win three boards in a line. The cell you pick is your opponent's next board.")
            ko("판 세 개를 한 줄로 차지하세요. 내가 둔 칸 번호가 상대가 둘 판 번호입니다."),

        Plays { mark: Arg<'a>, chosen: Move } =>
            en("{mark} plays {chosen}.")
            ko("{mark}가 {}번 판 {}번 칸에 두었습니다.", chosen.board, chosen.cell),
        Takes { mark: Arg<'a>, chosen: Move } =>
            en("{mark} plays {chosen} and takes board {}.", chosen.board)
            ko("{mark}가 {}번 칸에 두어 {}번 판을 차지했습니다.", chosen.cell, chosen.board),
        Fills { mark: Arg<'a>, chosen: Move } =>
            en("{mark} plays {chosen} and fills board {}.", chosen.board)
            ko("{mark}가 {}번 칸에 두어 {}번 판이 꽉 찼습니다.", chosen.cell, chosen.board),
        OnBoard { board: Cell } => en(" Board {board}: type a cell (1-9).") ko(" {board}번 판의 칸(1-9)을 입력하세요."),
        OnAnyBoard { example: Move } =>
            en(" Any open board: type it and a cell, such as {example}.")
            ko(" 열린 판을 골라 판과 칸을 입력하세요. 예: {example}"),
        KeysOnBoard { board: Cell } => en("Board {board}: type 1-9") ko("{board}번 판: 1-9 입력"),
        KeysOnAnyBoard { example: Move } => en("Any board, as in {example}") ko("판과 칸 입력(예: {example})"),
        BoardOpen { board: Cell } => en("Board {board}: ") ko("{board}번 판: "),
        BoardWon { mark: &'a str } => en("won by {mark}.") ko("{mark}가 차지."),
        BoardFull => en("full.") ko("꽉 참."),
        BoardEmpty => en("empty.") ko("비어 있음."),
        MarksOn { mark: &'a str, cells: &'a str } => en("{mark} on {cells}; ") ko("{mark} {cells}. "),
        FreeCells { cells: &'a str } => en("free {cells}.") ko("빈칸 {cells}."),
        ThreeInALine { mark: &'a str } as three_boards => en("{mark} has three boards in a line.") ko("{mark}가 판 세 개를 이었습니다."),
        AllClosed as all_closed => en("Every board is closed, with no line.") ko("한 줄도 잇지 못한 채 모든 판이 닫혔습니다."),

        Hint { best: Move } => en("Hint: try {best}") ko("힌트: {best}"),
        Chance { percent: u8 } =>
            en(" (an estimate: your chances are about {percent}%).")
            ko(" (추정치이며, 승률은 약 {percent}%입니다)"),
        Review => en("Review of your last game. The chances are estimates.") ko("지난 게임 복기 (승률은 추정치입니다)"),
        Mistake { number: usize, mark: Arg<'a>, chosen: Move, before: u8, after: u8, better: Move } =>
            en("{number:3}. {mark} on {chosen}: {before}% fell to {after}%; {better} looks better.")
            ko("{number:3}. {mark} {chosen}: 승률 {before}% -> {after}%, 추천 수 {better}"),
        NoMistake as no_clear_mistake => en("No move looks like a clear mistake.") ko("뚜렷한 실수는 보이지 않습니다."),
    }
}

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
    review_is_estimate =>
        en("These are the coach's estimates, and may be wrong.")
        ko("승률과 추천 수는 코치의 추정이라 틀릴 수도 있습니다."),
    nth_move =>
        en("Move {n}: {mark} on board {board}, cell {cell}.")
        ko("{n}수: {mark}, {board}번 판 {cell}번 칸."),
    chances_fell =>
        en("Chances fell from {chance_before}% to {chance}%. Board {board}, cell {cell} (in green) looks better.")
        ko("승률이 {chance_before}%에서 {chance}%로 떨어졌습니다. 추천 수는 {board}번 판 {cell}번 칸(초록색)입니다."),
}
