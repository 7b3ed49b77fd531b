//! `iam`, and the host's `admit` and `deny`.

use serde_json::json;

use crate::classes::{after_a_contest, answer, classroom};
use crate::dialogue::{Dialogue, PAIRED, dialogue};
use crate::server::HOST_KEY;

fn with_host(play: Dialogue) -> Dialogue {
    play.then(&format!("Boss> host {HOST_KEY} => You are the host"))
}

#[test]
fn the_host_lets_a_guest_who_dropped_back_into_their_game() {
    with_host(dialogue(PAIRED)).then(
        "Ann> 5 => X plays 5
         Bob drops
         Ann: The connection to Bob dropped
         New> name Bob => ! That name is held
         New> iam Bob => Asked the host
         Boss: Claim: New says that they are Bob
         Boss> admit Bob => Admitted Bob
         New: Your name is Bob
         New: Your turn
         New> 1 => O plays 1
         Ann: O plays 1",
    );
}

#[test]
fn whoever_was_connected_becomes_a_guest_and_cannot_come_back_even_after_a_restart() {
    let mut play = with_host(dialogue("Ann> register => Registered\nAnn> 2 => Inning 1")).then(
        "New> iam Ann => Asked the host
         Boss> admit Ann => Admitted
         New: Inning 1
         Ann: The host has let someone else in as Ann
         Ann> resign => ! You are not playing
         Ann> resume {Ann} => ! Nobody has that code",
    );
    let code = play.client("New").ask("code", "Your code is ");
    play.server.crash_and_restart();
    play.then(&format!(
        "Cat> resume {{Ann}} => ! Nobody has\nCat> resume {code} => Your name is Ann"
    ));
}

#[test]
fn a_claim_waits_for_a_host_can_be_denied_and_needs_someone_to_be() {
    let play = dialogue(
        "Ann> register => Registered
         Bob> iam Nobody => ! Nobody has played under that name
         Cat> iam Bob => ! Someone here has that name
         Bob> iam Ann => Asked the host",
    );
    let mut program = play.server.connect();
    program.send("json\nname Dan\niam ann");
    let sent = program.event(&["claim"]);
    assert!(sent["state"] == "sent" && sent["name"] == "Ann" && sent["by"] == "Dan", "{sent}");
    with_host(play).then(
        "Boss: Claim: Bob says
         Boss: Claim: Dan says
         Bob> admit Ann => ! Only the host
         Boss> admit Ann => ! Several ask
         Boss> deny Ann Dan => Denied
         Bob> cancel => Cancelled
         Boss> admit Ann => ! Nobody is asking
         Ann> stats => Record of Ann",
    );
    assert_eq!(program.event(&["claim"])["state"], "denied");
}

#[test]
fn an_asker_who_is_playing_finishes_first_and_that_game_goes_to_the_record() {
    with_host(dialogue("Ann> register => Registered\nAnn drops")).then(
        "New> iam Ann => Asked the host
         New> 2 => Inning 1
         New> 012 => 012:
         Boss> admit Ann => Admitted
         New: The host agrees
         New> resign => You lose
         New: Your name is Ann
         New> stats => baseball: 0 won, 1 lost",
    );
}

#[test]
fn only_the_first_claim_of_a_pupil_and_of_a_browser_before_any_contest_skips_the_host() {
    classroom().then(
        "Ann> browser shared
         Ann> iam 2 => Your name is Mina_Kim
         Ann> iam 1 => Asked the host
         Ann> quit => Goodbye
         Bob> iam 2 => Asked the host
         Cat> browser shared
         Cat> iam 1 => Asked the host
         Bob> iam 1 => Your name is O'Neil",
    );
    after_a_contest().then("Cat> iam 3 => Asked the host");
}

#[test]
fn deny_undoes_a_false_claim_and_strikes_out_only_what_was_played_under_it() {
    let mut play = after_a_contest().then(
        "Boss> class off => Closed
         Boss> class 3학년 1반 => Opened
         Ann> 2 => Inning 1
         Ann> 012 => 012:
         Ann> resign => You lose
         Ann> iam O'Neil => Your name is O'Neil
         Bob> iam 최지우 => Your name is 최지우
         Boss> contest league tictactoe 1 => Contest open
         Boss> start all => The contest begins
         Ann: You play
         Ann> resign => You lose
         Boss: Contest over
         Boss> stats O'Neil => tictactoe: 1 won, 1 lost",
    );
    let code = play.client("Ann").ask("code", "Your code is ");
    play.server.crash_and_restart();
    let play = play.then(&format!(
        "Head> host {HOST_KEY} => You are the host
         Liar> resume {code} => Your name is O'Neil
         Liar> 2 => Inning 1
         Liar> 012 => 012:
         Head> deny O'Neil => Denied the claim to be O'Neil, and struck out
         Liar: The host says that you are not O'Neil
         Liar> resume {code} => ! Nobody has that code
         Head> deny O'Neil => ! Nobody is asking
         Head> stats O'Neil => tictactoe: 1 won, 0 lost
         Head: baseball: 0 won, 0 lost
         Head> stats 최지우 => tictactoe: 1 won, 0 lost"
    ));
    assert_eq!(answer(&play, "history O'Neil", "history")["games"].as_array().unwrap().len(), 1);
    let season = answer(&play, "season", "season");
    assert!(
        season["players"][0]["name"] == "O'Neil"
            && season["players"][0]["points"] == json!([2, null]),
        "{season}"
    );
}

#[test]
fn a_false_claim_in_a_running_contest_loses_its_row_and_the_pupil_can_enter() {
    let play = classroom().then(
        "Liar> iam 2 => Your name is Mina_Kim
         Bob> iam 1 => Your name is O'Neil
         Boss> contest derby => Contest open
         Boss> start all => The contest begins
         Liar: Inning 1
         Liar> 012 => 012:
         Mina> iam 2 => Asked the host
         Boss> deny Mina_Kim Mina_Kim => Denied the claim to be Mina_Kim, and struck out
         Boss> admit Mina_Kim => Admitted
         Mina: Your name is Mina_Kim
         Boss> next => You ended the round
         Mina> join => You joined the contest
         Mina> history => No games are stored
         Boss> stop => Contest over",
    );
    let rows = answer(&play, "standings", "standings")["players"].clone();
    let names = Vec::from_iter(rows.as_array().unwrap().iter().map(|row| row["name"].as_str()));
    assert!(
        names.len() == 3 && names.contains(&None) && names.contains(&Some("Mina_Kim")),
        "{rows}"
    );
}

#[test]
fn an_answer_that_comes_after_its_asker_has_left_does_not_hit_the_real_pupil() {
    classroom().then(
        "Mina> iam 2 => Your name is Mina_Kim
         Liar> iam 2 => Asked the host
         Liar> quit
         Liar is gone
         Boss> deny Mina_Kim => Denied the claim to be Mina_Kim.
         Mina> stats => Record of Mina_Kim",
    );
}

#[test]
fn whoever_was_denied_cannot_take_that_name_again_but_can_take_their_own() {
    classroom().then(
        "Ann> iam 2 => Your name is Mina_Kim
         Boss> deny 2 => Denied
         Ann> iam 2 => Asked the host
         Ann> iam 1 => Your name is O'Neil
         Bob> iam 2 => Your name is Mina_Kim",
    );
}

#[test]
fn an_admission_that_waits_for_a_game_can_be_taken_back() {
    classroom().then(
        "Mina> iam 2 => Your name is Mina_Kim
         Liar> iam 2 => Asked the host
         Liar> 2 => Inning 1
         Boss> admit Mina_Kim => Admitted
         Boss> deny Mina_Kim => Denied the claim to be Mina_Kim.
         Liar: You were not let in
         Liar> resign => You lose
         Liar> stats => Record of Liar
         Mina> stats => Record of Mina_Kim",
    );
}

#[test]
fn whoever_quits_the_game_that_an_admission_waits_for_puts_nobody_out() {
    classroom().then(
        "Mina> iam 2 => Your name is Mina_Kim
         Other> iam 2 => Asked the host
         Other> 2 => Inning 1
         Boss> admit Mina_Kim => Admitted
         Other> quit
         Other is gone
         Mina> stats => Record of Mina_Kim",
    );
}

#[test]
fn a_registered_player_can_ask_for_their_own_name_while_a_namesake_is_on_the_roll() {
    classroom().then(
        "Jo> register => Registered
         Boss> enrol Jo => Enrolled Jo2
         New> iam Jo => Asked the host whether you are Jo.
         Boss> admit Jo => Admitted Jo.",
    );
}

#[test]
fn a_pupil_who_is_admitted_out_of_class_gets_a_code_for_that_visit_only() {
    let mut play = classroom();
    let lasting = play.client("Boss").ask("recode 최지우", "New code for 최지우: ");
    let mut play = play.then(
        "Boss> class off => Closed
         Ann> iam 최지우 => Asked the host
         Boss> admit 최지우 => Admitted
         Ann: Your name is 최지우",
    );
    let code = play.client("Ann").ask("code", "Your code is ");
    play.then(&format!(
        "Bob> resume {code} => Your name is 최지우
         Bob> quit
         Bob is gone
         Cat> resume {code} => ! Nobody has that code
         Cat> resume {lasting} => Your name is 최지우"
    ));
}
