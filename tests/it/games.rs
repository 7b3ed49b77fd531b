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

#[test]
fn at_ultimate_the_cell_names_the_next_board_and_a_wrong_move_costs_no_turn() {
    dialogue(
        "Ann> 5 => Waiting for an opponent
         Bob> ultimate => You play O against Ann
         Ann: Your turn. Any open board
         Ann> 5 => ! You may pick any open board
         Ann> 5 1 => X plays 51
         Bob: Your turn. Board 1
         Bob> 25 => ! You must play on board 1
         Cy> watch Ann => You are watching ultimate tic-tac-toe",
    )
    .then(
        "Bob> 5 => O plays 15
         Ann: O plays 15
         Ann> 2 => X plays 52
         Bob: X plays 52
         Bob> 25 => O plays 25
         Ann: O plays 25
         Ann> 3 => X plays 53 and takes board 5
         Bob: X plays 53
         Bob> 5 => O plays 35
         Cy: O plays 35
         Ann> reader on => Board 1: O on 5; free 1, 2, 3, 4, 6, 7, 8, 9.
         Ann: Board 5: won by X
         Ann> 59 => ! Board 5 is closed. Play on an open one: 1, 2, 3, 4, 6, 7, 8, 9
         Ann> hint => ! There
         Ann> 99 => X plays 99
         Bob> resign => You lose
         Ann: Your rating
         Ann> review => You were X
         Ann> replay 1 => X plays 51",
    );
}

#[test]
fn a_program_plays_ultimate_against_the_computer_from_the_legal_moves_alone() {
    let mut play = dialogue(
        "Ann> computer ultimate hard first => You play X against the computer (hard)
         Ann> hint => Hint: try
         Ann> resign => You lose",
    );
    let ann = play.client("Ann");
    ann.send("json\ncomputer ultimate easy");
    let end = loop {
        let event = ann.event(&["start", "move", "end"]);
        assert_eq!((&event["game"], &event["seat"]), (&"ultimate".into(), &1.into()));
        if event["event"] == "end" {
            break event;
        } else if event["your_turn"] == true {
            ann.send(&event["state"]["legal"][0].as_u64().unwrap().to_string());
        }
    };
    assert!(end["cause"] == "played" && end["rating"].is_null(), "{end}");
}

#[test]
fn a_duel_tells_nobody_a_secret_until_it_is_over() {
    let mut play = dialogue(
        "Ann> 6 => Waiting for an opponent
         Bob> duel => Choose your secret
         Ann: Choose your secret
         Cy> watch Ann => The players are choosing
         Ann> 072 => ! A secret is 3 different digits, the first not 0
         Ann> 472 => Your secret is set
         Bob: The secret of Ann is set
         Bob> 935 => Inning 1 of 11
         Ann: Inning 1 of 11
         Ann> 935 => 935: 3 strikes, 0 balls
         Bob: Last chance",
    );
    let watcher = play.client("Cy");
    watcher.send("board\njson");
    let seen = watcher.news_until("{\"event\":\"board").join("\n");
    assert!(seen.contains("3 strikes") && !seen.contains("935") && !seen.contains("472"), "{seen}");
    play.then(
        "Bob> 274 => 274: 1 strike, 2 balls
         Bob: You lose
         Bob: The number was 472
         Bob: Your secret was 935
         Ann: You win
         Ann: The number was 935
         Ann: Your rating
         Ann> replay 1 => The number was 935 for Ann to find",
    );
}

#[test]
fn in_a_duel_hard_finds_a_secret_within_six_innings() {
    let mut play = dialogue("Ann joins");
    let ann = play.client("Ann");
    ann.send("json\ncomputer duel hard");
    assert_eq!(ann.event(&["start"])["state"]["choosing"], true);
    ann.send("hint");
    assert_eq!(ann.event(&["hint"])["move"], "random");
    // No secret starts with 0, so Ann never finds the computer's.
    ann.send("472\n012\n013\n014\n015\n016\n017");
    let end = ann.event(&["end"]);
    assert_eq!(
        [&end["game"], &end["result"], &end["state"]["secrets"][1]],
        ["duel", "lost", "472"]
    );
}

#[test]
fn the_race_and_the_duel_can_have_four_digits_with_queues_and_records_of_their_own() {
    dialogue(
        "Ann> race 4 => Waiting for an opponent for the four-digit race
         Bob> race => Waiting for an opponent for the baseball race
         Bob> race4 => You race Ann
         Bob> 012 => ! A guess has exactly 4 digits
         Bob> resign => You lose
         Ann: You win
         Ann> challenge Bob duel4 => You challenged Bob to the four-digit duel
         Bob> accept => You duel Ann
         Bob> 472 => ! A secret is 4 different digits
         Bob> 4721 => Your secret is set
         Ann> 9350 => Both secrets are set
         Ann> 4721 => 4721: 4 strikes
         Bob> 0123 => You lose
         Bob> review => You narrowed 4536 secrets down to
         Bob> stats => duel: 0 won, 0 lost
         Bob: race4: 0 won, 1 lost
         Bob: duel4: 0 won, 1 lost
         Bob> top duel4 => Best at the four-digit duel
         Bob:   1. Ann
         Bob> computer race4 hard => You race the computer (hard)
         Bob> hint => Hint: try 1234 (4536 secrets remain)",
    );
}
