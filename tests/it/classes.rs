//! Classes through real sockets: the roll, lessons, the season, and children's names.

use std::fs;

use calamine::Data;
use serde_json::{Value, json};

use crate::dialogue::Dialogue;
use crate::export::{exported, refused, workbook};
use crate::server::HOST_KEY;

/// Boss has opened a class of three, and nobody has come yet.
pub fn classroom() -> Dialogue {
    Dialogue::with("contest.break_seconds = 0").then(&format!(
        "Boss> host {HOST_KEY} => You are the host
         Boss> class 3학년 1반 => Opened class 3학년 1반
         Boss> enrol 2 Mina Kim => Enrolled Mina_Kim
         Boss> enroll 1 O'Neil => Enrolled O'Neil
         Boss> enrol 최지우 => Enrolled 최지우 as number 3"
    ))
}

/// The answer to one line, for a new program that is no host.
pub fn answer(play: &Dialogue, line: &str, kind: &str) -> Value {
    let mut client = play.server.connect();
    client.send(&format!("json\n{line}"));
    client.event(&[kind, "refused"])
}

/// Ann is Mina and Bob is O'Neil. Bob wins a league of one game, and 최지우 is absent.
pub fn after_a_contest() -> Dialogue {
    classroom().then(
        "Ann> iam mina kim => Your name is Mina_Kim
         Bob> iam 1 => Your name is O'Neil
         Visitor joins
         Boss> contest league tictactoe 1 => Contest open
         Boss> start all => The contest begins
         Ann: You play
         Ann> resign => You lose
         Boss: Contest over",
    )
}

#[test]
fn the_roll_is_by_number_and_says_who_is_here() {
    let play = classroom().then(
        "Ann> iam o’neil => Your name is O'Neil
         Ann> roll => Class 3학년 1반: 1 of 3 here
         Ann> enrol 9 Me => ! Only the host",
    );
    let row =
        |number, name, here| json!({"number": number, "name": name, "here": here, "claimed": here});
    let rows = [row(1, "O'Neil", true), row(2, "Mina_Kim", false), row(3, "최지우", false)];
    assert_eq!(
        answer(&play, "roll", "roll"),
        json!({"event": "roll", "class": "3학년 1반", "players": rows})
    );
}

#[test]
fn the_later_of_two_with_one_name_gets_a_suffix_and_is_still_found_by_it_in_their_class() {
    let play = classroom().then(
        "Boss> enrol 3 최지우 => Enrolled 최지우 as number 3
         Boss> enrol 4 최 지우 => Enrolled 최지우2 as number 4
         Jo> register => Registered
         Sol joins
         Boss> class Chess club => Opened class Chess club, with 0 pupils
         Boss> enrol 최지우 => Enrolled 최지우3
         Boss> enrol Jo => Enrolled Jo2
         Boss> enrol Sol => Enrolled Sol as
         Sol: Your name is
         Sol> iam Sol => Your name is Sol
         Ann> iam 최지우 => Your name is 최지우3
         Boss> classes => Classes: 2",
    );
    assert_eq!(
        exported(&play.server.path(""), "season chess club"),
        ["number,name,total", "1,최지우,0", "2,Jo,0", "3,Sol,0"]
    );
}

#[test]
fn a_pupil_cannot_change_or_delete_their_record_and_their_code_ends_with_the_lesson() {
    let mut play = classroom().then(
        "Ann> iam 2 => Your name is Mina_Kim
         Ann> name Other => ! The host keeps a pupil's
         Ann> forget => ! The host keeps a pupil's
         Ann> register => ! The host keeps a pupil's
         Ann> 2 => Inning 1
         Ann> 012 => 012:",
    );
    let code = play.client("Ann").ask("code", "Your code is ");
    let lasting = play.client("Boss").ask("recode 최지우", "New code for 최지우: ");
    play.then(&format!(
        "Bob> iam 최지우 => Your name is 최지우
         Boss> class off => Closed class
         Bob: The lesson is over
         Cat> resume {code} => ! Nobody has that code
         Cat> resume {lasting} => Your name is 최지우
         Ann> resign => You lose
         Ann: The lesson is over
         Ann> stats => baseball: 0 won, 0 lost
         Boss> class 3학년1반 => Opened class 3학년 1반, with 3 pupils
         Ann> iam 2 => Your name is Mina_Kim
         Ann> stats => baseball: 0 won, 1 lost
         Boss> class off => Closed class
         Cat> stats => Record of 최지우"
    ));
}

#[test]
fn a_lesson_goes_on_after_kill_9_with_its_codes_and_claims() {
    let mut play = classroom().then("Ann> iam 2 => Your name is Mina_Kim");
    let code = play.client("Ann").ask("code", "Your code is ");
    play.server.crash_and_restart();
    play.then(&format!(
        "Bob> iam 2 => Asked the host
         Bob> iam 1 => Your name is O'Neil
         Cat> resume {code} => Your name is Mina_Kim"
    ));
}

#[test]
fn a_class_that_was_left_open_is_closed_at_a_start_two_hours_later() {
    let mut play = classroom().then("Ann> iam 2 => Your name is Mina_Kim");
    let code = play.client("Ann").ask("code", "Your code is ");
    play.server.kill();
    let db = rusqlite::Connection::open(play.server.path("test.db")).unwrap();
    db.execute("UPDATE lesson SET last_seen = last_seen - 7200", []).unwrap();
    drop(db);
    play.server.crash_and_restart();
    play.then(&format!("Bob> roll => ! No class is open\nBob> resume {code} => ! Nobody has that"));
}

#[test]
fn the_season_weighs_contests_alike_and_shows_absences() {
    let mut play = after_a_contest().then(
        "Cat> iam 3 => Asked the host
         Boss> admit 최지우 => Admitted
         Bob> quit => Goodbye
         Boss> contest derby 1 => Contest open
         Visitor> join => You joined
         Boss> start all => The contest begins
         Boss> class off => ! The class is in a contest
         Ann: Inning 1
         Visitor> resign
         Cat> resign",
    );
    let mut batter = crate::client::Batter::new();
    while !batter.swing(play.client("Ann")) {}
    let play = play.then(
        "Boss: Contest over
         Boss> class off => Closed class
         Boss> contest derby 1 => Contest open
         Boss> start all => The contest begins
         Boss> stop => Contest over
         Boss> season 3학년 1반 => Season of 3학년 1반: 2 contests",
    );
    let season = answer(&play, "season 3학년 1반", "season");
    let found = season["players"][0]["points"][1].as_u64().unwrap();
    let row = |rank, name, points, total, number, loss: &Value, slips: Value| {
        json!({"rank": rank, "name": name, "points": points, "total": total, "number": number,
            "loss": loss, "slips": slips, "losses": [null, loss]})
    };
    let loss = &answer(&play, "standings 2", "standings")["players"][0]["loss"];
    assert!(loss.is_f64());
    let rows = [
        row(1, "Mina_Kim", json!([0, found]), 1 + 3, 2, loss, json!(0)),
        row(2, "O'Neil", json!([2, null]), 2, 1, &Value::Null, Value::Null),
        row(3, "최지우", json!([null, 0]), 1, 3, &json!(3.0), json!(0)),
    ];
    assert_eq!((&season["contests"], &season["players"]), (&json!([1, 2]), &json!(rows)));

    let folder = play.server.path("");
    let mina = format!("2,Mina Kim,0,{found},4");
    assert_eq!(
        exported(&folder, "season 3학년 1반"),
        ["number,name,contest1,contest2,total", "1,O'Neil,2,,2", &mina, "3,최지우,,0,1"]
    );
    let (_, rows) = workbook(&folder, "season 3학년 1반");
    let text = |text: &str| Data::String(text.into());
    assert_eq!(
        rows[1][..5],
        [Data::Float(1.0), text("O'Neil"), Data::Float(2.0), text("absent"), Data::Float(2.0)]
    );
    assert_eq!(rows[1][5..], [Data::Empty, Data::Empty]);
    assert_eq!(rows[3][5..], [Data::Float(3.0), Data::Float(0.0)]);
    for table in ["contest 1", "players", "games"] {
        let lines = exported(&folder, table).concat();
        assert!(lines.contains("Mina Kim") && !lines.contains("Mina_Kim"), "{lines}");
    }
    assert!(refused(&folder, "export season 9반").contains("has no class 9반"));
    let csv = play.server.request(None, "POST /export/season-1.csv", "Host: localhost", HOST_KEY);
    assert!(csv.body.contains(&mina), "{}", csv.body);
}

#[test]
fn a_closed_class_is_named_only_in_its_results() {
    let play = classroom()
        .then("Ann> iam 2 => Your name is\nBob> iam 1 => Your name is\nAnn> 1 => Waiting\nBob> 1 => You play O")
        .moves(["Ann", "Bob"], "1 4 2 5 3")
        .then("Ann: You win");
    assert_eq!(answer(&play, "top tictactoe", "top")["players"][0]["name"], "Mina_Kim");
    let play = play.then("Boss> class off => Closed\nBoss> stats Mina_Kim => tictactoe: 1 won");
    assert_eq!(answer(&play, "top tictactoe", "top")["players"], json!([]));
    assert_eq!(answer(&play, "season 3학년 1반", "season")["players"], json!([]));
    for line in ["stats Mina_Kim", "history Mina_Kim", "ignore Mina_Kim", "roll", "classes"] {
        assert_eq!(answer(&play, line, "")["event"], "refused", "{line}");
    }
    let board = answer(&play, "projector", "scoreboard").to_string();
    let log = play.server.log();
    assert!(
        !board.contains("Mina") && !log.contains("Mina") && !log.contains("3학년"),
        "{board}\n{log}"
    );
}

#[test]
fn the_next_class_does_not_find_the_last_ones_podium_on_the_wall() {
    let play = after_a_contest();
    assert_eq!(answer(&play, "projector", "scoreboard")["contest"]["id"], 1);
    let play = play.then("Boss> class 2반 => Opened");
    let board = answer(&play, "projector", "scoreboard");
    assert!(board["class"] == "2반" && !board.to_string().contains("Neil"), "{board}");
}

#[test]
fn deleting_a_class_erases_its_names_from_the_file_and_keeps_the_results() {
    let play = after_a_contest().then(
        "Boss> unenrol O'Neil => Unenrolled O'Neil
         Ann> 2 => Inning 1
         Ann> 012 => 012:
         Boss> class delete 3학년 1반 => This erases 3학년 1반
         Boss> roll => Class 3학년 1반
         Boss> class delete 3학년 1반 => This erases 3학년 1반
         Boss> class delete 3학년 1반 => Deleted class
         Ann: Your name is
         Boss> classes => Classes: 0
         Boss> name 최지우 => Your name is 최지우",
    );
    let standings = answer(&play, "standings 1", "standings");
    assert!(standings["players"][0]["points"] == 2 && standings["players"][0]["name"].is_null());
    for file in ["test.db", "test.db-wal"] {
        let bytes = fs::read(play.server.path(file)).unwrap();
        for name in ["Mina", "Neil", "최지우", "3학년"].map(str::as_bytes) {
            assert!(!bytes.windows(name.len()).any(|window| window == name), "{file}");
        }
    }
}

#[test]
fn unenrolling_keeps_a_record_for_a_return_and_frees_a_name_that_never_played() {
    after_a_contest().then(
        "Boss> unenrol O'Neil => Unenrolled
         Bob: The lesson is over
         Boss> unenrol 최지우 => Unenrolled
         Boss> unenrol 최지우 => ! The open class has no such pupil
         Boss> roll => Class 3학년 1반: 1 of 1 here
         Visitor> name 최지우 => Your name is 최지우
         Boss> enrol 7 O'Neil => Enrolled O'Neil as number 7
         Boss> stats O'Neil => tictactoe: 1 won",
    );
}

#[test]
fn two_friends_hear_nothing_of_classes() {
    let server = crate::server::Server::start("");
    let text = String::from_utf8_lossy(&server.connect().pipe(b"help\nquit\n")).to_lowercase();
    assert!(
        text.contains("challenge")
            && ["class", "roll", "season"].iter().all(|word| !text.contains(word)),
        "{text}"
    );
}

#[test]
fn a_class_with_no_list_keeps_nobody_out_of_a_contest() {
    crate::dialogue::dialogue(&format!(
        "Ann joins
         Boss> host {} => You are the host
         Boss> class My class => Opened class
         Boss> contest derby
         Boss> start all
         Ann: Round 1 of 5",
        crate::server::HOST_KEY
    ));
}
