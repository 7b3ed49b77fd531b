//! Tic-tac-toe in every language. A phrase with a key is the pages' too.

use crate::games::cell::Cell;
use crate::text::{Arg, phrases, plural, reasons};

reasons! {
    pub enum IllegalMove {
        NotAMove = "bad_move" =>
            en("That is not a move. Type a cell (1-9), or x and y (2 1), or help.")
            ko("칸 번호(1-9)나 x와 y(2 1)를 입력하세요. 명령은 '도움말'에 있습니다."),
        OffBoard = "off_board" =>
            en("That is off the board. Type a cell from 1 to 9, or x and y from 1 to 3.")
            ko("판에 없는 칸입니다. 칸 번호는 1~9, x와 y는 1~3입니다."),
        Taken { cell: u8, free: u8 } = "cell_taken" =>
            en("Cell {cell} is taken. Pick a free one, such as {free}.")
            ko("{cell}번 칸은 이미 찼습니다. {free}번처럼 빈칸을 골라 주세요."),
        NotYourTurn = "not_your_turn" =>
            en("Not yet: wait for your opponent to move.")
            ko("아직 상대 차례입니다. 잠시만 기다려 주세요."),
    }
}

phrases! {
    pub enum Text<'a> {
        Rules =>
            en("Tic-tac-toe: X and O take turns to mark a cell, and X starts.\n\
                The first with three in a row, across, down or slanting, is the winner.\n  \
                1 2 3   Type a cell's number,\n  \
                4 5 6   or x (column), y (row).\n  \
                7 8 9   So 2 and 2 1 are one cell.")
            ko("틱택토: X와 O가 번갈아 한 칸씩 표시합니다. X가 먼저 둡니다.\n\
                가로, 세로, 대각선으로 세 칸을 먼저 이으면 이깁니다.\n  \
                1 2 3   칸 번호를 입력하거나\n  \
                4 5 6   x(가로), y(세로)를 씁니다.\n  \
                7 8 9   예: '2'와 '2 1'은 같은 칸"),

        Plays { mark: Arg<'a>, cell: Cell } =>
            en("{mark} plays {cell} (x {}, y {}).", cell.x(), cell.y())
            ko("{mark}가 {cell}번 칸에 두었습니다 (x {}, y {}).", cell.x(), cell.y()),
        HowToType => en(" Type a cell (1-9), or x and y.") ko(" 칸 번호(1-9)나 x와 y를 입력하세요."),
        Keys => en("Type 1-9") ko("1-9 입력"),
        FreeCells => en("free cells") ko("빈칸"),
        Row { y: u8 } => en("Row {y}: ") ko("{y}번째 줄: "),
        Free as cell_free => en("free") ko("빈칸"),
        ThreeInARow { mark: &'a str } as three_in_a_row => en("{mark} has three in a row.") ko("{mark}가 세 칸을 이었습니다."),
        BoardFull as board_full => en("The board is full, with no three in a row.") ko("아무도 세 칸을 잇지 못했습니다."),

        Hint { cell: Cell } => en("Hint: try {cell}") ko("힌트: {cell}번 칸"),
        WinsNow => en(" (it makes three in a row).") ko(" (세 칸을 이어 바로 이깁니다)"),
        Blocks => en(" (it blocks your opponent's line).") ko(" (상대의 줄을 막습니다)"),
        ForcesWin => en(" (from there you can force a win).") ko(" (계속 잘 두면 반드시 이깁니다)"),
        HoldsDraw => en(" (from there you can hold at least a draw).") ko(" (계속 잘 두면 적어도 비깁니다)"),
        LastsLongest =>
            en(" (perfect play beats you now, but this holds out longest).")
            ko(" (상대가 실수하지 않으면 지지만 가장 오래 버팁니다)"),
        Review => en("Review of your game") ko("게임 복기"),
        Flawless { mark: &'a str } =>
            en("You were {mark}, and made no mistake. Well played!")
            ko("나는 {mark}였고, 실수가 하나도 없었습니다. 잘했어요!"),
        Mistakes { mark: &'a str, count: usize } =>
            en("You were {mark}, and can learn from {count} move{}.", plural(count))
            ko("나는 {mark}였습니다. 다시 볼 만한 수가 {count}개 있습니다."),
        MissedLine { number: usize, cell: Cell, better: Cell } =>
            en("On your move {number} you played {cell}, but {better} would have made three in a row.")
            ko("내 {number}번째 수는 {cell}번 칸이었는데, {better}번 칸이면 세 칸을 이을 수 있었습니다."),
        MissedBlock { number: usize, cell: Cell, better: Cell } =>
            en("On your move {number} you played {cell}, but you had to block a line on {better}.")
            ko("내 {number}번째 수는 {cell}번 칸이었는데, {better}번 칸에서 상대의 줄을 막아야 했습니다."),
        LostWin { number: usize, cell: Cell, better: Cell } =>
            en("On your move {number} you played {cell}, but with {better} you could have forced a win.")
            ko("내 {number}번째 수는 {cell}번 칸이었는데, {better}번 칸이면 반드시 이길 수 있었습니다."),
        LostDraw { number: usize, cell: Cell, better: Cell } =>
            en("On your move {number} you played {cell}, which lets your opponent win; {better} was safe.")
            ko("내 {number}번째 수인 {cell}번 칸은 상대에게 이길 길을 열어 줍니다. {better}번 칸이 안전했습니다."),
    }
}
