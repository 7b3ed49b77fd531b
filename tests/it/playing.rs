//! The two games, and every way in which they end.

use std::thread;

use crate::client::{Batter, result};
use crate::dialogue::{Dialogue, PAIRED, dialogue};
use crate::server::Server;

const SIDES: [&str; 2] = ["Ann", "Bob"];

#[test]
fn three_in_a_row_wins_and_both_are_back_in_the_lobby() {
    dialogue(PAIRED).moves(SIDES, "1 4 2 5 9 6").then(
        "Ann: You lose. O has three in a row
         Bob: You win! O has three in a row
         Bob> 2 => Inning 1 of 11
         Ann> 1 => Waiting for an opponent",
    );
}

#[test]
fn a_line_on_the_ninth_move_wins_and_a_full_board_without_one_draws() {
    dialogue(PAIRED).moves(SIDES, "1 2 3 4 6 5 8 7 9").then("Ann: You win\nBob: You lose");
    dialogue(PAIRED).moves(SIDES, "1 2 3 5 4 6 8 7 9").then("Ann: Draw\nBob: Draw");
}

#[test]
fn a_wrong_move_is_refused_and_costs_no_turn() {
    dialogue(PAIRED).then(
        "Bob> 5 => ! Not yet
         Ann> 0 => ! That is off the board
         Ann> 4 1 => ! That is off the board
         Ann> middle => ! That is not a move
         Ann> baseball => ! You are in a game
         Bob hears nothing
         Ann> (2, 1) => X plays 2 (x 2, y 1)
         Bob: Your turn
         Bob> 21 => ! Cell 2 is taken
         Bob> 1,3 => O plays 7
         Bob> board =>  1     | X |             1 . 3",
    );
}

#[test]
fn resigning_quitting_and_dropping_each_lose_and_the_other_is_told_why() {
    dialogue(PAIRED).then("Ann> resign => You lose\nBob: You win! Player Ann resigned");
    dialogue(PAIRED).then("Ann> quit => You lose\nAnn is gone\nBob: You win! Player Ann left");
    let impatient = Dialogue::with("games.grace_seconds = 0").then(PAIRED);
    impatient.then("Ann drops\nBob: You win! The connection to Ann dropped");
}

#[test]
fn the_computer_is_x_at_every_level_and_hard_is_not_beaten() {
    let server = Server::start("");
    let mut ann = server.join("Ann");
    for (line, level) in [("3", "normal"), ("computer easy", "easy"), ("computer HARD", "hard")] {
        ann.ask(line, &format!("You play O against the computer ({level})"));
        ann.see("The computer is choosing");
        let mut free = Vec::from_iter('1'..='9');
        let ending = loop {
            let line = ann.line().unwrap();
            if let Some((_, cell)) = line.split_once(" plays ") {
                free.retain(|&c| !cell.starts_with(c));
            } else if line.starts_with("Your turn") {
                ann.send(&free[0].to_string());
            } else if ["You win", "You lose", "Draw"].iter().any(|end| line.starts_with(end)) {
                break line;
            }
        };
        assert!(level != "hard" || !ending.starts_with("You win"));
    }
    ann.ask("computer impossible", "! Type it like this: computer [easy|normal|hard]");
}

#[test]
fn three_strikes_win_at_baseball() {
    let server = Server::start("");
    let (mut ann, mut batter) = (server.join("Ann"), Batter::new());
    ann.ask("2", "Inning 1 of 11");
    while !batter.swing(&mut ann) {}
    ann.see("You win");
    ann.see(&format!("The number was {}", batter.guess()));
}

#[test]
fn a_bad_guess_costs_no_inning_and_every_result_is_true() {
    let mut play = Dialogue::with("games.innings = 3").then(
        "Ann> baseball => Inning 1 of 3
         Ann> 0 1 2 => 012:
         Ann> 12 => ! A guess has exactly 3 digits
         Ann> 1234 => ! A guess has exactly 3 digits
         Ann> 122 => ! The digit 2 is repeated
         Ann> abc => ! That is not a guess
         Ann> 0,1,2 => ! You tried that in inning 1
         Ann> board => 012:
         Ann: Inning 2 of 3
         Ann> ０３４ => Inning 3 of 3
         Ann> 056 => You lose. The innings ran out",
    );
    let ann = play.client("Ann");
    let secret = ann.see("The number was ");
    for guess in ["012", "034", "056"] {
        let plural = |count| if count == 1 { "" } else { "s" };
        let told = match result(guess, &secret[..3]) {
            (0, 0) => "out".into(),
            (s, b) => format!("{s} strike{}, {b} ball{}", plural(s), plural(b)),
        };
        assert!(ann.transcript.contains(&format!("{guess}: {told}")));
    }
}

#[test]
fn a_solo_game_counts_only_after_a_move_and_resigning_tells_the_number() {
    dialogue(
        "Ann> 2
         Ann> resign => The number was
         Ann> stats => baseball: 0 won, 0 lost
         Ann> again
         Ann> 012
         Ann> resign => The number was
         Ann> stats => baseball: 0 won, 1 lost
         Ann> baseball 4 => Find the 4 secret digits
         Ann> 012 => ! A guess has exactly 4 digits
         Ann> 0123 => 0123:
         Ann> hint => Hint: try",
    );
}

#[test]
fn a_hundred_games_at_once_cross_no_messages() {
    let server = Server::start("");
    let tables = Vec::from_iter((0..100).map(|n| {
        let (mut x, mut o) = (server.join(&format!("x{n}")), server.join(&format!("o{n}")));
        x.ask("1", "Waiting for an opponent");
        o.ask("1", &format!("You play O against x{n}."));
        // Each table turns the drawn game a different way, so that a stray move would show.
        let turned = |cell: usize| (0..n % 4).fold(cell, |c, _| c % 3 * 3 + 2 - c / 3) + 1;
        (n, [x, o], [0, 1, 2, 4, 3, 5, 7, 6, 8].map(turned))
    }));
    thread::scope(|scope| {
        for (n, mut players, cells) in tables {
            scope.spawn(move || {
                for (turn, cell) in cells.into_iter().enumerate() {
                    players[turn % 2].send(&format!("say {n}\n{cell}"));
                    for player in &mut players {
                        assert_eq!(player.see("["), format!("{}{n}] {n}", ["x", "o"][turn % 2]));
                        let told = player.see(["X plays ", "O plays "][turn % 2]);
                        assert!(told.starts_with(&cell.to_string()));
                    }
                }
                for player in &mut players {
                    player.see("Draw");
                    assert_eq!(
                        player.transcript.iter().filter(|l| l.contains(" plays ")).count(),
                        9
                    );
                }
            });
        }
    });
}
