//! Ultimate tic-tac-toe in every language. A phrase with a key is the pages' too.

use super::position::{Boards, Move};
use crate::games::cell::Cell;
use crate::text::{Arg, phrases, plural, reasons};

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
        Review => en("Review of your game") ko("게임 복기"),
        NoMistake { mark: &'a str } =>
            en("You were {mark}, and made no clear mistake. Well played!")
            ko("나는 {mark}였고, 뚜렷한 실수가 없었습니다. 잘했어요!"),
        Mistakes { mark: &'a str, count: usize } =>
            en("You were {mark}, and can learn from {count} move{}. The chances are estimates.", plural(count))
            ko("나는 {mark}였습니다. 다시 볼 만한 수가 {count}개 있습니다(승률은 추정치)."),
        Mistake { number: usize, chosen: Move, before: u8, after: u8, better: Move } =>
            en("Your move {number} (board {}, cell {}) took your chances from {before}% to {after}%. \
                Board {}, cell {} looks better.", chosen.board, chosen.cell, better.board, better.cell)
            ko("내 {number}번째 수({}번 판 {}번 칸)로 승률이 {before}%에서 {after}%가 되었습니다. \
                {}번 판 {}번 칸이 더 좋아 보입니다.", chosen.board, chosen.cell, better.board, better.cell),
        BoardBefore { number: usize } => en("Before your move {number}:") ko("내 {number}번째 수를 두기 전:"),
    }
}
