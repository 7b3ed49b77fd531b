//! The welcome, names, waiting and help.

use crate::dialogue::{Dialogue, PAIRED, dialogue};
use crate::server::Server;

#[rustfmt::skip]
const FIXED_PHRASES: &[&str] = &[
    "Waiting for an opponent", "You play", "Your turn", "X plays", "O plays", "You win", "You lose",
    "Draw", "The computer is choosing", "Inning", "The number was", "Goodbye", "Challenge from",
    "X wins", "O wins", "Your code is", "Hint:", "Registered", "You are the host", "! ", "#", "[",
];

#[test]
fn the_welcome_and_the_help_fit_a_screen_and_start_no_line_with_a_fixed_phrase() {
    let server = Server::start("telnet.probe = false\nserver.motd = 'You win nothing in room 3'");
    for line in ["", "help", "?", "rules", "help top"] {
        let output =
            String::from_utf8(server.connect().pipe(format!("{line}\n").as_bytes())).unwrap();
        assert!(
            output.is_ascii() && output.contains("room 3") && output.contains("\nYour name is")
        );
        let screens = Vec::from_iter(output.split("lobby> "));
        assert_eq!(screens.len(), 3, "{output}");
        for screen in &screens[..2] {
            assert!(screen.split("\r\n").count() <= 24, "{screen}");
            let fixed = |line: &str| FIXED_PHRASES.iter().any(|phrase| line.starts_with(phrase));
            assert!(screen.split("\r\n").all(|line| line.len() <= 80 && !fixed(line)), "{screen}");
        }
    }
}

#[test]
fn help_says_what_can_be_typed_here_and_now() {
    dialogue(PAIRED).then(
        "Ann> help =>   1-9, or x y
         Ann:   resign
         Ann> rules => Tic-tac-toe:
         Ann> help all =>   register
         Ann> help watch => watch NAME
         Ann> help me => ! There is no such command
         Cat> dance => ! That is not a command
         Cat> 9 => ! That is not a command
         Cat> board => ! You are not playing
         Cat> resign => ! You are not playing
         Cat> exit
         Cat is gone",
    );
}

#[test]
fn a_name_is_well_formed_and_unique_until_its_owner_leaves() {
    dialogue(
        "Ann> /NAME  민아 => Your name is 민아
         Bob> name \u{1106}\u{1175}\u{11ab}\u{110b}\u{1161} => ! Someone here has that name
         Cat> name BOB => ! Someone here has that name
         Cat> name x => ! A name is 2 to 16
         Cat> name Host => ! The server keeps that name
         Cat> name => ! Type it like this: name NAME
         Cat> name cAT => Your name is cAT
         Ann> quit
         Ann is gone
         Bob> name 민아 => Your name is 민아",
    );
}

#[test]
fn who_says_what_each_is_doing_and_cuts_a_long_list() {
    let mut play = dialogue(PAIRED).then(
        "Cat> race => Waiting for an opponent
         Dan> watch ann => You are watching
         Eve> who => Players here: 5
         Eve: - Eve  in the lobby (you)
         Eve: - Dan  watching tic-tac-toe
         Eve: - Cat  waiting for the baseball race
         Eve: - Bob  playing tic-tac-toe",
    );
    (0..25).for_each(|n| _ = play.client(&format!("Guest{n}")));
    play.then("Eve> who => Players here: 30\nEve: ...and 10 more");
}

#[test]
fn a_player_who_stops_waiting_in_any_way_is_never_paired() {
    dialogue(
        "Ann> ttt => Waiting for an opponent
         Ann> cancel => Cancelled
         Ann> cancel => ! You are not waiting
         Bob> tictactoe => Waiting for an opponent
         Bob> 2 => Inning 1
         Cat> 1 => Waiting for an opponent
         Cat> quit
         Cat is gone
         Dan> 1 => Waiting for an opponent
         Dan> 1 => Waiting for an opponent
         Ann> 1 => You play O against Dan",
    );
}

#[test]
fn whoever_is_left_at_the_moment_of_pairing_has_a_result_or_waits() {
    let server = Server::start("games.grace_seconds = 0");
    for n in 0..50 {
        let (mut leaver, mut stayer) =
            (server.join(&format!("leaver{n}")), server.join(&format!("stayer{n}")));
        leaver.ask("1", "Waiting for an opponent");
        // The order of the two alternates, and neither waits for the other.
        let leaver = (n % 2 == 0).then_some(leaver);
        stayer.send("1");
        drop(leaver);
        let done = |line: String| line.starts_with("Waiting for") || line.starts_with("You win");
        while !done(stayer.line().unwrap()) {}
        stayer.ask("quit", "Goodbye");
    }
}

#[test]
fn each_player_has_their_own_language_and_either_languages_commands() {
    Dialogue::with("").then(
        "민아> lang ko => 하고 싶은 게임의 번호를 입력하고
         민아> 틱택토 => 틱택토 상대를 기다리는 중입니다
         Bob> 틱택토 => You play O against 민아
         민아> ５ => X가 5번 칸에
         Bob: X plays 5
         민아> resign => 기권패입니다. 다음엔 꼭 이겨 보세요!
         민아> 야구 => 1/11이닝
         민아> 기권 => 정답은
         민아> 언어 영어 => Done: lang en
         민아> 종료
         민아 is gone",
    );
    let server = Server::start("server.language = 'ko'");
    server.connect().see("Garbled? Type: charset cp949   English: lang en");
}

#[test]
fn a_newcomer_who_cannot_come_in_is_told_which_limit_and_is_counted() {
    for (setting, key) in
        [("", "limits.connections"), ("_per_address", "limits.connections_per_address")]
    {
        let mut play = Dialogue::with(&format!("limits.connections{setting} = 2"));
        play = play.then("Ann> host open-sesame => You are the host\nBob joins");
        assert!(play.server.connect().see("! ").contains(&format!("({key})")));
        play.then(&format!("Ann> status =>   {key}: 1\nBob> quit\nBob is gone\nCat joins"));
    }
    let server = Server::start("server.allow = ['192.168.0.0/16']");
    assert!(server.connect().see("! ").contains("server.allow"));
    Server::start("server.allow = ['127.0.0.0/8']").join("Ann");
}
