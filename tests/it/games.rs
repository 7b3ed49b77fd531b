//! The computer in every game, ultimate tic-tac-toe and the duel, through real sockets.

use crate::dialogue::dialogue;

#[test]
fn with_first_the_player_is_x_and_stays_x_in_the_next_game() {
    dialogue(
        "Ann> computer hard first => You play X against the computer (hard)
         Ann> 5 => X plays 5
         Ann: O plays
         Ann> resign => You lose
         Ann> again => You play X against the computer (hard)
         Ann> resign => You lose
         Ann> computer baseball => ! Type it like this: computer [",
    );
}

#[test]
fn a_race_against_the_computer_has_hints_and_counts_only_in_the_computers_record() {
    let mut play = dialogue(
        "Ann> computer race hard => You race the computer (hard)
         Ann> hint => Hint: try 123
         Ann> 012 => Inning 2 of 11
         Ann> resign => You lose
         Ann: The guesses of the computer: 123
         Ann> stats => race: 0 won, 0 lost",
    );
    let ann = play.client("Ann");
    ann.send("json\nstats\nhistory");
    let records = &ann.event(&["stats"])["records"];
    assert_eq!([&records["computer"]["lost"], &records["race"]["lost"]], [1, 0]);
    assert_eq!(ann.event(&["history"])["games"][0]["game"], "race");
}
