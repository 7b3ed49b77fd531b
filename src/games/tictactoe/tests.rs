use std::collections::HashSet;

use rand::SeedableRng;

use super::advice::{Why, hint};
use super::computer::{candidates, value};
use super::review::{ThrewAway, review};
use super::*;
use crate::games::TestSupport;
use crate::games::mark::Mark;
use crate::text::{Lang, StyledText, TextFormat};

pub const SUPPORT: TestSupport = TestSupport {
    illegal_moves: IllegalMove::samples,
    random_move: |state, rng| {
        let cells = (1..).zip(state["board"].as_str().unwrap().chars());
        let free = Vec::from_iter(cells.filter(|&(_, mark)| mark == '.'));
        free.choose(rng).map_or(0, |&(number, _)| number).to_string()
    },
};

const X: Seat = Seat(0);
const O: Seat = Seat(1);

fn game(moves: &str) -> TicTacToe {
    TicTacToe::restore(moves).unwrap()
}

/// Every game that one legal move leads to. The rules decide which moves those are.
fn successors(game: TicTacToe) -> impl Iterator<Item = TicTacToe> {
    let tries = [X, O].into_iter().flat_map(|seat| Cell::all().map(move |cell| (seat, cell)));
    tries.filter_map(move |(seat, cell)| {
        let mut next = game;
        next.play(seat, cell).ok().map(|()| next)
    })
}

/// One game for each reachable position.
fn positions() -> Vec<TicTacToe> {
    let (mut seen, mut found) = (HashSet::new(), vec![TicTacToe::default()]);
    let mut index = 0;
    while let Some(&game) = found.get(index) {
        found.extend(successors(game).filter(|next| seen.insert(next.board)));
        index += 1;
    }
    found
}

fn open_positions() -> impl Iterator<Item = TicTacToe> {
    positions().into_iter().filter(|game| game.verdict().is_none())
}

/// Open, won by X, won by O, drawn.
fn class(game: TicTacToe) -> usize {
    let classes = [None, Some(Verdict::Won(X)), Some(Verdict::Won(O)), Some(Verdict::Drawn)];
    classes.iter().position(|&class| class == game.verdict()).unwrap()
}

#[test]
fn there_are_5478_positions() {
    let mut counts = [0; 4];
    positions().into_iter().for_each(|game| counts[class(game)] += 1);
    assert_eq!(counts, [4520, 626, 316, 16]);
}

#[test]
fn there_are_255168_games() {
    fn walk(game: TicTacToe, counts: &mut [u32; 4]) {
        counts[class(game)] += 1;
        successors(game).for_each(|next| walk(next, counts));
    }
    let mut counts = [0; 4];
    walk(TicTacToe::default(), &mut counts);
    assert_eq!(counts[1..], [131_184, 77_904, 46_080]);
}

#[test]
fn with_best_play_the_mover_wins_2836_draws_1052_and_loses_632() {
    let count = |sign| open_positions().filter(|game| value(game.board).signum() == sign).count();
    assert_eq!([1, 0, -1].map(count), [2836, 1052, 632]);
}

#[test]
fn the_positions_that_are_easy_to_misjudge() {
    assert_eq!(game("1 2 3 4 6 5 8 7 9").verdict(), Some(Verdict::Won(X)));
    assert_eq!(game("1 2 4 5 7").verdict(), Some(Verdict::Won(X)));
    assert_eq!(game("1 2 3 5 4 6 8 7 9").verdict(), Some(Verdict::Drawn));
}

#[test]
fn hard_loses_no_game_whatever_it_picks_and_whatever_the_replies() {
    fn games(board: Board, computer: Mark) -> u32 {
        assert_ne!(board.winner(), Some(computer.other()), "{board:?}");
        let moves = match board.mover() == computer {
            _ if board.is_over() => return 1,
            true => candidates(Level::Hard, board),
            false => board.free().collect(),
        };
        assert!(!moves.is_empty());
        moves.into_iter().map(|cell| games(board.with(cell), computer)).sum()
    }
    assert!(games(Board::default(), Mark::X) > 1000);
    assert!(games(Board::default(), Mark::O) > 1000);
}

#[test]
fn normal_takes_a_win_then_blocks_and_is_otherwise_as_free_as_easy() {
    for TicTacToe { board, .. } in open_positions() {
        let free = Vec::from_iter(board.free());
        let those = |wanted: &dyn Fn(Cell) -> bool| {
            Some(Vec::from_iter(board.free().filter(|&c| wanted(c)))).filter(|v| !v.is_empty())
        };
        let wins = those(&|cell| board.with(cell).winner().is_some());
        let blocks = those(&|cell| board.makes_line(board.mover().other(), cell));
        assert_eq!(candidates(Level::Normal, board), wins.or(blocks).unwrap_or(free.clone()));
        assert_eq!(candidates(Level::Easy, board), free);
    }
}

#[test]
fn hard_varies_its_opening() {
    let (game, mut rng) = (TicTacToe::default(), StdRng::seed_from_u64(1));
    let openings = (0..200).map(|_| game.computer_move(X, Level::Hard, 0, &mut rng).unwrap());
    assert_eq!(HashSet::<String>::from_iter(openings).len(), 9);
}

#[test]
fn a_move_is_a_cell_or_x_then_y() {
    for text in ["2", "2 1", "2,1", "(2, 1)", "21"] {
        assert_eq!(parse_cell(text).map(Cell::number), Ok(2), "{text}");
    }
    for text in ["0", "10", "4 1", "1 4", "123"] {
        assert_eq!(parse_cell(text), Err(IllegalMove::OffBoard), "{text}");
    }
    for text in ["", "()", "a1", "-1", "2.1", "(2"] {
        assert_eq!(parse_cell(text), Err(IllegalMove::NotAMove), "{text}");
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut played = game("5");
    assert_eq!(played.play(X, Cell::default()), Err(IllegalMove::NotYourTurn));
    assert_eq!(played.play(O, Cell::CENTRE), Err(IllegalMove::Taken { cell: 5, free: 1 }));
    assert_eq!(played, game("5"));
}

#[test]
fn every_position_is_read_back_from_its_transcript() {
    for position in positions() {
        assert_eq!(game(&position.transcript()), position);
    }
    assert_eq!(TicTacToe::restore("5 5"), None);
}

#[test]
fn a_hint_keeps_the_value_of_every_position_and_its_reason_is_true() {
    for game in open_positions() {
        let (hint, board) = (hint(game.board).unwrap(), game.board);
        let after = board.with(hint.cell);
        assert_eq!(-value(after), value(board));
        assert!(match hint.why {
            Why::WinsNow => after.winner().is_some(),
            Why::ForcesWin => value(board) > 0,
            Why::Blocks => board.makes_line(after.mover(), hint.cell),
            Why::HoldsDraw => value(board) == 0,
            Why::LastsLongest => value(board) < 0,
        });
    }
}

#[test]
fn a_review_names_the_moves_that_threw_away_a_draw_and_a_win() {
    let notes = review(&game("5 2 8 1"), Mark::X).notes;
    let lost =
        Vec::from_iter(notes.iter().map(|note| note.mistake.as_ref().map(|&(lost, _)| lost)));
    assert_eq!(lost, [None, Some(ThrewAway::Draw), Some(ThrewAway::Win), None]);
}

#[test]
fn a_review_tells_each_player_only_of_their_own_mistake_and_shows_it_on_the_board() {
    let told = |reader| {
        let mut out = StyledText::new(TextFormat::plain(Lang::En, 80));
        review(&game("5 2 8 1"), reader).tell(&mut out);
        out.as_str().to_owned()
    };
    let [x, o] = [Mark::X, Mark::O].map(told);
    assert!(
        x.contains("You were X, and can learn from 1 move") && x.contains("you played 8"),
        "{x}"
    );
    assert!(x.contains("[X]") && !x.contains("[O]") && x.matches('*').count() == 2, "{x}");
    assert!(o.contains("you played 2") && o.contains("[O]") && !o.contains("played 8"), "{o}");
}
