use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::TestSupport;
use crate::games::cell::makes_line;
use crate::games::mark::Mark;

pub const SUPPORT: TestSupport = TestSupport {
    illegal_moves: IllegalMove::samples,
    random_move: |state, rng| {
        state["legal"].as_array().unwrap().choose(rng).map_or("0".into(), |n| n.to_string())
    },
};

/// X has won board 5, and O has just sent X there.
const SENT_TO_A_WON_BOARD: &str = "51 15 52 25 53 35";

fn game(moves: &str) -> Ultimate {
    Ultimate::restore(moves).unwrap()
}

fn typed(game: &mut Ultimate, text: &str) -> Result<(), IllegalMove> {
    game.play(game.position.mover().seat(), game.parse(text)?)
}

fn at(number: u8) -> Move {
    Move::numbered(number).unwrap()
}

#[test]
fn the_move_sequences_up_to_length_7_have_the_known_counts() {
    fn walk(position: Position, counts: &mut [u32]) {
        let Some((count, deeper)) = counts.split_first_mut() else { return };
        for chosen in position.legal() {
            let mut next = position;
            next.play(chosen);
            *count += 1;
            walk(next, deeper);
        }
    }
    let mut counts = [0; 7];
    walk(Position::START, &mut counts);
    assert_eq!(counts, [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544]);
}

/// The rules again, from nothing but the list of moves: each board's winner, the game's, and
/// the legal moves.
fn by_the_book(moves: &[Move]) -> (Option<Verdict>, Vec<Move>) {
    let has_line = |cells: &[Cell]| {
        let set = cells.iter().map(|cell| cell.bit()).sum();
        cells.iter().any(|&cell| makes_line(set, cell))
    };
    let has_won = |seat: usize, board: Cell| {
        let theirs = moves.iter().skip(seat).step_by(2).filter(|one| one.board == board);
        has_line(&Vec::from_iter(theirs.map(|one| one.cell)))
    };
    let boards_of = |seat| Vec::from_iter(Cell::all().filter(|&board| has_won(seat, board)));
    if let Some(seat) = (0..2).find(|&seat| has_line(&boards_of(seat))) {
        return (Some(Verdict::Won(Seat(seat as u8))), Vec::new());
    }
    let mut legal = Vec::from_iter((11..100).filter_map(Move::numbered));
    legal.retain(|one| !moves.contains(one) && !has_won(0, one.board) && !has_won(1, one.board));
    if let Some(last) = moves.last().filter(|last| legal.iter().any(|one| one.board == last.cell)) {
        legal.retain(|one| one.board == last.cell);
    }
    (legal.is_empty().then_some(Verdict::Drawn), legal)
}

#[test]
fn random_games_follow_the_rules_to_their_end_and_every_other_move_is_refused() {
    let (rng, mut verdicts) = (&mut StdRng::seed_from_u64(1), Vec::new());
    for _ in 0..200 {
        let mut played = Ultimate::NEW;
        loop {
            let (verdict, legal) = by_the_book(&played.moves);
            assert_eq!(played.verdict(), verdict);
            let after = |number: u8| {
                let mut next = played.clone();
                typed(&mut next, &number.to_string()).ok().map(|()| next)
            };
            let taken = Vec::from_iter((10..100).filter_map(after));
            assert!(taken.iter().map(|next| *next.moves.last().unwrap()).eq(legal));
            let can_win = taken.iter().any(|next| matches!(next.verdict(), Some(Verdict::Won(_))));
            assert_eq!(played.position.has_winning_move(), can_win);
            let Some(chosen) = played.position.random_move(rng) else { break };
            played = after(chosen.number()).unwrap();
        }
        assert_eq!(game(&played.transcript()), played);
        verdicts.extend(played.verdict());
    }
    for verdict in [Verdict::Won(Seat(0)), Verdict::Won(Seat(1)), Verdict::Drawn] {
        assert!(verdicts.contains(&verdict));
    }
}

#[test]
fn a_move_is_a_board_and_a_cell_or_on_a_forced_board_the_cell_alone() {
    for text in ["37", "3 7", "3,7", "(3, 7)", "7"] {
        let mut played = game("53");
        assert_eq!((typed(&mut played, text), played), (Ok(()), game("53 37")));
    }
}

#[test]
fn a_refusal_names_a_move_that_is_allowed_and_changes_nothing() {
    use IllegalMove::*;
    let open = game(SENT_TO_A_WON_BOARD).position.allowed();
    assert_eq!(open.to_string(), "1, 2, 3, 4, 6, 7, 8, 9");
    for (moves, text, refusal) in [
        ("", "5", NeedsBoard { example: at(12) }),
        ("53", "41", WrongBoard { example: at(31) }),
        ("55", "5", Taken { chosen: at(55), example: at(51) }),
        ("53", "30", OffBoard { example: at(31) }),
        ("53", "312", OffBoard { example: at(31) }),
        ("53", "c1", NotAMove { example: at(31) }),
        (SENT_TO_A_WON_BOARD, "59", Closed { board: Cell::CENTRE, open }),
    ] {
        let mut played = game(moves);
        assert_eq!((typed(&mut played, text), played), (Err(refusal), game(moves)));
    }
}

type Player<'a> = &'a dyn Fn(&Ultimate, &mut StdRng) -> String;

fn computer(level: Level) -> impl Fn(&Ultimate, &mut StdRng) -> String {
    move |game, rng| game.computer_move(Seat(0), level, 5000, rng).unwrap()
}

/// Takes a small board when it can, and otherwise plays anywhere.
fn beginner(game: &Ultimate, rng: &mut StdRng) -> String {
    let takes_board = |&chosen: &Move| {
        let mut next = game.position;
        next.play(chosen);
        next.owner(chosen.board).is_some()
    };
    game.position.legal().find(takes_board).or(game.position.random_move(rng)).unwrap().to_string()
}

/// The points of the first in 40 games, with sides alternating.
fn points(players: [Player; 2]) -> f32 {
    let rng = &mut StdRng::seed_from_u64(2);
    let score = |own: usize| {
        let mut played = Ultimate::NEW;
        while played.verdict().is_none() {
            let text = players[(played.moves.len() + own) % 2](&played, rng);
            typed(&mut played, &text).unwrap();
        }
        match played.verdict() {
            Some(Verdict::Won(seat)) => f32::from(seat.index() == own),
            _ => 0.5,
        }
    };
    [0, 1].into_iter().cycle().take(40).map(score).sum()
}

#[test]
fn each_level_beats_the_one_below_and_a_beginner_beats_easy() {
    let [easy, normal, hard] = Level::ALL.map(computer);
    let scores = [points([&beginner, &easy]), points([&normal, &easy]), points([&hard, &normal])];
    println!("points of 40: {scores:?}");
    assert!(scores[0] >= 28.0 && scores[1] >= 36.0 && scores[2] >= 34.0, "{scores:?}");
}

/// A game in which the mover can win at once, and can also fail to.
fn one_move_from_a_win(rng: &mut StdRng) -> Ultimate {
    let mut played = Ultimate::NEW;
    while !played.position.has_winning_move() || played.position.legal().count() < 3 {
        match played.position.random_move(rng) {
            Some(chosen) => typed(&mut played, &chosen.to_string()).unwrap(),
            None => played = Ultimate::NEW,
        }
    }
    played
}

#[test]
fn a_hint_takes_a_win_that_is_there_and_a_review_finds_who_gave_it_away() {
    let (rng, mut mistakes) = (&mut StdRng::seed_from_u64(3), 0);
    for _ in 0..20 {
        let mut played = one_move_from_a_win(rng);
        let (hint, mover) = (advice::hint(&played, 300).unwrap(), played.position.mover());
        typed(&mut played, &hint.best.to_string()).unwrap();
        assert_eq!((hint.chance, played.verdict()), (100, Some(Verdict::Won(mover.seat()))));

        let notes = advice::review(&played, Mark::X, 30_000).unwrap().notes;
        assert!(notes.iter().map(|note| note.chosen).eq(played.moves.iter().copied()));
        let [.., blunder, last] = &notes[..] else { panic!() };
        assert_eq!(
            (notes[0].mark, blunder.after, last.after, last.better),
            (Mark::X, 0, 100, None)
        );
        mistakes += usize::from(blunder.better.is_some());
    }
    assert!(mistakes >= 5, "{mistakes}");
}
