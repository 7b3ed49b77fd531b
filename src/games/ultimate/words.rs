//! Ultimate tic-tac-toe in every language.

use super::position::{Boards, Move};
use crate::games::cell::Cell;
use crate::text::{Arg, phrases, reasons};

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
        Title => en("ultimate tic-tac-toe") ko("얼티밋 틱택토"),
        Blurb => en("Ultimate tic-tac-toe: nine boards in one") ko("얼티밋 틱택토: 아홉 판을 한 번에"),
        Rules =>
            en("Ultimate tic-tac-toe: nine small boards. Three in a row wins a board, and\n\
                three boards in a line win the game. Boards and cells are numbered alike:\n  \
                1 2 3   A move is the board and then the cell: 53 is board 5, cell 3.\n  \
                4 5 6   The cell sends your opponent to that board: after 53, to board 3.\n  \
                7 8 9   There the cell alone will do.\n\
                A board that is won or full is closed. Whoever is sent there may pick any\n\
                open one. If all are closed and nobody has a line, the game is drawn.")
            ko("얼티밋 틱택토: 작은 판 아홉 개에서 겨룹니다. 세 칸을 이으면 그 판을 차지하고,\n\
                판 세 개를 한 줄로 이으면 이깁니다. 판과 칸은 번호를 같은 순서로 매깁니다.\n  \
                1 2 3   판, 칸 순서로 입력합니다. 53은 5번 판의 3번 칸입니다.\n  \
                4 5 6   내가 둔 칸이 상대가 둘 판을 정합니다. 53 다음은 3번 판입니다.\n  \
                7 8 9   판이 정해졌을 때는 칸 번호만 입력해도 됩니다.\n\
                누가 차지했거나 꽉 찬 판은 닫힙니다. 닫힌 판으로 가게 되면 열린 판 어디에나\n\
                둘 수 있습니다. 한 줄도 잇지 못한 채 모든 판이 닫히면 무승부입니다."),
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
        ThreeInALine { mark: &'a str } => en("{mark} has three boards in a line.") ko("{mark}가 판 세 개를 이었습니다."),
        AllClosed => en("Every board is closed, with no line.") ko("한 줄도 잇지 못한 채 모든 판이 닫혔습니다."),

        Hint { best: Move } => en("Hint: try {best}") ko("힌트: {best}"),
        Chance { percent: u8 } =>
            en(" (an estimate: your chances are about {percent}%).")
            ko(" (추정치이며, 승률은 약 {percent}%입니다)"),
        Review => en("Review of your last game. The chances are estimates.") ko("지난 게임 복기 (승률은 추정치입니다)"),
        Mistake { number: usize, mark: Arg<'a>, chosen: Move, before: u8, after: u8, better: Move } =>
            en("{number:3}. {mark} on {chosen}: {before}% fell to {after}%; {better} looks better.")
            ko("{number:3}. {mark} {chosen}: 승률 {before}% -> {after}%, 추천 수 {better}"),
        NoMistake => en("No move looks like a clear mistake.") ko("뚜렷한 실수는 보이지 않습니다."),
    }
}
