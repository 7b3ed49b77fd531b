//! Rematches, challenges, watching, chat, coming back, the race and the coach.

use crate::client::Batter;
use crate::dialogue::{Dialogue, PAIRED, dialogue};
use crate::server::Server;

#[test]
fn a_rematch_starts_once_both_ask_with_sides_swapped() {
    dialogue("Ann> again => ! You have not finished a game").then(PAIRED).then(
        "Ann> resign => You lose
         Ann> again => You asked Bob for a rematch
         Bob: Rematch? Your opponent Ann
         Bob> again => You play X against Ann
         Ann: You play O against Bob
         Ann> resign => You lose
         Ann> again => You asked Bob
         Bob> quit
         Ann: The rematch with Bob is off
         Ann> again => ! Your last opponent has moved on",
    );
}

#[test]
fn a_challenge_is_accepted_or_declined_and_the_challenger_is_x() {
    dialogue(
        "Bob> accept => ! No such challenge
         Ann> challenge ann => ! That is you
         Ann> challenge nobody => ! Nobody here has that name
         Ann> challenge bob baseball => ! Type it like this
         Ann> challenge bob race => You challenged Bob to the baseball race
         Bob: Challenge from Ann
         Bob> decline
         Ann: Your challenge was declined by Bob
         Ann> challenge BOB => You challenged Bob
         Cat> challenge bob => You challenged Bob
         Bob> accept => ! Several people have challenged you
         Bob> accept ann => You play O against Ann
         Ann: You play X against Bob
         Cat: The challenge between you and Bob is off
         Cat> challenge bob => ! That player is in a game",
    );
}

#[test]
fn a_challenge_is_answered_and_ended_under_the_names_that_it_was_made_with() {
    dialogue(
        "Bob> accept => ! No such challenge
         Ann> challenge bob => You challenged Bob
         Bob: Challenge from Ann
         Ann> name Anna => Your name is Anna
         Bob> name Rob => Your name is Rob
         Bob> decline ann
         Ann: Your challenge was declined by Bob
         Ann> challenge rob => You challenged Rob
         Bob> name Bob => Your name is Bob
         Bob> baseball => Inning 1 of 11
         Ann: The challenge between you and Rob is off
         Cat> challenge anna => You challenged Anna
         Cat> name Kitty => Your name is Kitty
         Ann> accept cat => You play O against Kitty",
    );
}

#[test]
fn a_name_means_the_challenger_who_has_it_now_before_one_who_had_it() {
    dialogue(
        "Bob> accept => ! No such challenge
         Ann> challenge bob => You challenged Bob
         Ann> name Anna => Your name is Anna
         Cat> name Ann => Your name is Ann
         Cat> challenge bob => You challenged Bob
         Bob> decline ann
         Cat: Your challenge was declined by Bob
         Bob> accept anna => You play O against Anna",
    );
}

#[test]
fn a_rematch_is_accepted_under_the_name_that_it_was_offered_with() {
    dialogue(PAIRED).then(
        "Ann> resign => You lose
         Ann> again => You asked Bob for a rematch
         Bob: Rematch? Your opponent Ann
         Ann> name Anna => Your name is Anna
         Bob> accept cat => ! No such challenge
         Bob> accept ann => You play X against Anna",
    );
}

#[test]
fn two_challenges_accepted_at_once_make_one_game() {
    for _ in 0..10 {
        let mut play = dialogue(
            "Ann joins
             Bob> challenge ann => You challenged
             Ann> challenge bob => You challenged
             Cat joins
             Ann> accept
             Bob> accept",
        );
        let marks = ["Ann", "Bob"].map(|name| {
            // The later accept may be refused before or after the board is shown.
            let mut lines = std::iter::from_fn(|| play.client(name).line());
            lines.find_map(|line| line.strip_prefix("You play ")?.chars().next()).unwrap()
        });
        assert!(marks == ['X', 'O'] || marks == ['O', 'X']);
        play.then("Cat> games => Games being played: 1.");
    }
}

#[test]
fn an_accept_as_the_challenger_leaves_is_refused_or_won() {
    let server = Server::start("");
    for n in 0..40 {
        let (mut ann, mut bob) = (server.join(&format!("ann{n}")), server.join(&format!("bob{n}")));
        ann.ask(&format!("challenge bob{n}"), "You challenged");
        let mut steps = [(&ann, "quit"), (&bob, "accept")];
        steps.rotate_left(n % 2);
        steps.iter().for_each(|(client, line)| client.send(line));
        let done = |line: String| line.starts_with("! No such") || line.starts_with("You win");
        while !done(bob.line().unwrap()) {}
        bob.ask("games", "No game is being played");
    }
}

#[test]
fn a_watcher_follows_from_the_current_state_and_cannot_play() {
    let play = dialogue(PAIRED).moves(["Ann", "Bob"], "1 4").then(
        "Cat> watch nobody => ! Nobody here has that name
         Dan> watch cat => ! That player is not in a game
         Dan> leave => ! You are not watching
         Dan> watch ann => You are watching tic-tac-toe: Ann vs Bob
         Cat> watch bob =>  1   X |   |
         Cat> 2 => ! You are only watching
         Cat> resign => ! You are only watching
         Cat> games => - tic-tac-toe: Ann vs Bob (2 watching)
         Dan> leave => You are back in the lobby",
    );
    play.moves(["Ann", "Bob"], "2 5 3").then("Cat: X plays 3\nCat: X wins\nDan hears nothing");
}

#[test]
fn say_reaches_ones_game_or_the_lobby_and_tell_one_player() {
    dialogue(PAIRED).then(
        "Cat> watch ann => It is Ann's turn
         Dan joins
         Eve> say Hello There => [Eve] Hello There
         Dan: [Eve] Hello There
         Ann hears nothing
         Ann> say good luck => [Ann] good luck
         Bob: [Ann] good luck
         Cat: [Ann] good luck
         Dan hears nothing
         Dan> tell ann psst => [to Ann] psst
         Ann: [Dan to you] psst
         Bob hears nothing
         Dan> tell ann => ! Type it like this: tell NAME TEXT
         Eve> quit
         Eve is gone
         Dan hears nothing",
    );
}

#[test]
fn ignore_hides_chat_and_challenges_until_it_is_undone() {
    dialogue(
        "Bob joins
         Ann> ignore bob => You now ignore Bob
         Bob> name Disguise
         Bob> say hey
         Bob> tell ann hey
         Bob> challenge ann => You challenged Ann
         Ann hears nothing
         Ann> ignore disguise => You hear Disguise again
         Bob> say sorry
         Ann: [Disguise] sorry
         Ann> ignore disguise => You now ignore
         Bob> register
         Bob> quit
         Bob is gone
         Ann> ignore disguise => You hear Disguise again",
    );
}

#[cfg(unix)]
#[test]
fn chat_arrives_as_harmless_text_and_the_log_holds_no_secret() {
    let mut play = dialogue("Ann> host open-sesame => You are the host\nBob joins");
    let nasty = ["a\x1b[2J\x1b]0;x\x07\x07\u{9b}\u{202e}".as_bytes(), b"\xff\xfd\x01\xff\xf1b\n"];
    for verb in ["say ", "announce "] {
        play.client("Ann").write(&[verb.as_bytes(), &nasty.concat()].concat());
        assert!(play.client("Bob").see("[").ends_with("] ab"));
    }
    play.client("Ann").send(&format!("say {} You win", "x".repeat(74)));
    assert_eq!(play.client("Bob").see("[Ann] ").len(), 74);
    assert_eq!(play.client("Bob").line().unwrap(), "  You win");

    let mut play = play.then("Cat> resume {Bob} => Your name is Bob\nCat> register => Registered");
    play.server.stop("TERM");
    let log = play.server.log();
    assert!(
        log.contains("order=announce\n") && !log.contains(|c: char| c.is_control() && c != '\n')
    );
    assert!(!log.contains("open-sesame") && !log.contains(&play.code("Bob")[..5]));
}

#[test]
fn a_dropped_player_resumes_the_game_as_it_stands() {
    let mut play = dialogue(PAIRED).then(
        "Ann> 5 => X plays 5
         Bob drops
         Ann: The connection to Bob dropped
         New> resume 00000-00000 => ! Nobody has that code",
    );
    let sloppy = play.code("Bob").to_lowercase().replace('-', "");
    play.client("New").ask(&format!("resume {sloppy}"), "Your name is Bob");
    play.then("New:  2     | X |\nNew: Your turn\nNew> 1\nAnn: The game goes on\nAnn: O plays 1");
}

#[test]
fn resume_takes_over_from_a_connection_that_is_still_open() {
    dialogue(PAIRED).then(
        "New> resume {Ann} => Your name is Ann
         Ann: Your code was used on another connection
         Ann is gone
         Bob hears nothing
         New> 5
         Bob: X plays 5
         Bob> resume {Ann} => ! You are in a game",
    );
}

#[test]
fn in_a_race_nobody_sees_the_secret_or_a_rivals_guess_before_the_end() {
    let mut play = dialogue(
        "Ann> 4 => Waiting for an opponent
         Bob> race => Inning 1 of 11
         Cat> watch ann => Inning 1 of 11
         Dan> json
         Dan> watch bob => {\"event\":\"start\"
         Bob> hint => ! There are no hints in a game between people",
    );
    let mut batter = Batter::new();
    for wrong in (12..20).chain(23..26).map(|number| format!("0{number}")) {
        let found = batter.swing(play.client("Ann"));
        play.client("Ann").ask("098", "! You have guessed in this inning");
        play.client("Bob").ask(&format!("board\n{wrong}"), &format!("{wrong}: "));
        if found {
            break;
        }
        play.client("Ann").see("Inning");
    }
    let ends = [("Ann", "You win"), ("Bob", "You lose"), ("Cat", "The winner is Ann")];
    for (name, end) in ends.into_iter().chain([("Dan", "{\"event\":\"end\"")]) {
        let client = play.client(name);
        client.see(end);
        let game =
            client.transcript.iter().rev().skip(1).take_while(|l| !l.contains("If you are cut"));
        let game = game.filter(|line| !line.starts_with("Type 3 digits"));
        let words = game.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        let mut numbers = words.filter(|word| word.len() == 3 && word.parse::<u16>().is_ok());
        // Only Bob's guesses start with 0.
        assert!(numbers.all(|n| name == if n.starts_with('0') { "Bob" } else { "Ann" }), "{name}");
    }
    play.client("Bob").see(&format!("The number was {}", batter.guess()));
}

#[test]
fn following_the_coach_wins_baseball_within_six_innings() {
    let mut play = Dialogue::with("games.innings = 6").then(
        "Ann> hint => ! You are not playing
         Ann> 2
         Ann> hint => Hint: try 123 (648 secrets remain)",
    );
    let ann = play.client("Ann");
    loop {
        let guess = ann.ask("hint", "Hint: try ")[..3].to_owned();
        if ann.ask(&guess, &format!("{guess}: ")).starts_with("3 strikes") {
            break;
        }
    }
    assert!(ann.ask("review", "  1. 123: ").ends_with("A good start."));
    play.then("Ann> top baseball =>   Nobody yet\nAnn> 3\nAnn> hint => Hint: try");
}

#[test]
fn a_review_shows_the_move_that_lost_at_tic_tac_toe() {
    let play = dialogue(PAIRED).moves(["Ann", "Bob"], "5 2 1 3 9");
    play.then(
        "Bob: You lose\nBob> review => You were O\nBob: On your move 1 you played 2, which lets",
    );
}

#[test]
fn a_game_starts_whenever_both_have_plainly_asked_for_it() {
    for first in ["challenge bob race", "race", "again"] {
        for second in ["challenge ann race", "race", "again", "yes", "네"] {
            if first == "race" && ["yes", "네"].contains(&second) {
                continue;
            }
            let mut play = dialogue("Ann> race\nBob> race => Inning 1\nBob> resign\nAnn: You win");
            play.client("Ann").send(first);
            assert!(!play.client("Ann").news().concat().contains("You race"));
            play = play.then(&format!("Bob> {second} => You race Ann"));
            let news = play.client("Ann").news().concat();
            assert!(news.contains("You race Bob") && !news.contains("is off"), "{news}");
        }
    }
    dialogue(PAIRED).then(
        "Ann> resign\nAnn> again => You asked Bob
         Bob> no => You declined to play Ann
         Ann: The rematch with Bob is off
         Ann> challenge bob race => You challenged
         Bob> challenge ann tictactoe => You challenged
         Ann: Challenge from Bob",
    );
}

#[test]
fn nobody_is_paired_with_someone_they_ignore_and_a_registered_players_list_lasts() {
    let mut play = dialogue(
        "Pest> register => Registered
         Ann> ignore pest => You now ignore
         Ann> register => Registered
         Pest> 1 => Waiting for an opponent
         Ann> 1 => Waiting for an opponent
         Cat> 1 => You play O against Pest",
    );
    play.server.crash_and_restart();
    play.then(
        "One> resume {Ann} => Your name is Ann
         Two> resume {Pest} => Your name is Pest
         One> race => Waiting for an opponent
         One: To play the computer instead
         Two> race => Waiting for an opponent
         Two> challenge ann race => You challenged
         One hears nothing
         One> ignore pest => You hear Pest again
         Two: You race Ann",
    );
}

#[test]
fn whoever_waits_is_told_of_the_computer_and_a_newcomer_of_whoever_waits() {
    let play = dialogue(
        "Ann> 1 => To play the computer instead, type: computer
         Bob> 5 => To play the computer instead, type: computer ultimate",
    );
    let mut newcomer = play.server.connect();
    newcomer.see("Type 1 to play tic-tac-toe with Ann, who is waiting");
    newcomer.see("Type 5 to play ultimate tic-tac-toe with Bob, who is waiting");
    play.then("Bob> computer ultimate => You play O against the computer\nCy> 5 => Waiting");
}

#[test]
fn a_watcher_follows_a_rematch_unless_they_have_turned_to_something_else() {
    dialogue(PAIRED).then(
        "Cy> watch Ann => You are watching
         Di> watch Ann => You are watching
         Ed> watch Ann => You are watching
         Ann> resign => You lose
         Cy: If they play again you will watch that too
         Cy> say one more => [Cy] one more
         Di> leave => If they play again
         Di: You are back in the lobby
         Ed> 2 => Inning 1
         Ann> again => You asked Bob
         Bob> again => You play X
         Cy: You are watching tic-tac-toe: Bob vs Ann
         Bob> 5
         Cy: X plays 5
         Di> leave => ! You are not watching
         Ed> 012 => Inning 2
         Bob> resign => You lose
         Cy: If they play again
         Ann> 2 => Inning 1
         Cy> board => ! You are not",
    );
}
