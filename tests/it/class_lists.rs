//! A list that is pasted into the panel. How each kind is read is tested beside the reader.

use serde_json::{Value, json};

use crate::classes::{answer, classroom};
use crate::dialogue::Dialogue;
use crate::export::exported;
use crate::server::HOST_KEY;

fn paste(play: &Dialogue, path: &str, list: &str) -> (u16, Value) {
    let body = format!("{HOST_KEY}\n{list}");
    let reply = play.server.request(None, &format!("POST /class/{path}"), "Host: localhost", &body);
    (reply.status, serde_json::from_str(&reply.body).unwrap())
}

fn roll(play: &Dialogue) -> String {
    let roll = answer(play, "roll", "roll");
    let row = |row: &Value| format!("{} {}", row["number"], row["name"].as_str().unwrap());
    Vec::from_iter(roll["players"].as_array().unwrap().iter().map(row)).join(", ")
}

#[test]
fn a_list_is_shown_before_it_is_enrolled_and_pasting_again_doubles_nobody() {
    let play = classroom().then("Boss> class 2반 => Opened");
    let list = "2027학년도 3학년 2반 명렬표\n\n성명\t번호\t성별\n김 솔\t１\t여\n김민수\t2\t남\n\t\t\n김민수\t3\t남\n최지우\t4\t여\n";
    let (_, preview) = paste(&play, "2/preview", list);
    assert_eq!(
        preview["pupils"][2],
        json!({"number": 3, "listed": "김민수", "name": "김민수2", "new": true})
    );
    assert_eq!(preview["left_out"], json!(["2027학년도 3학년 2반 명렬표"]));
    assert_eq!(roll(&play), "");

    for again in [list, list, "최지우\n김민수\n김민수\n김솔"] {
        assert_eq!(paste(&play, "2/enrol", again).0, 200);
        assert_eq!(roll(&play), "1 김솔, 2 김민수, 3 김민수2, 4 최지우2");
    }
    paste(&play, "2/enrol", "1 강하늘\n2 김솔\n3 김민수\n4 김민수\n5 최지우");
    assert_eq!(roll(&play), "1 강하늘, 2 김솔, 3 김민수, 4 김민수2, 5 최지우2");
    for _ in 0..2 {
        paste(&play, "2/enrol", "31 김솔");
        assert!(
            roll(&play).starts_with("1 강하늘, 2 김솔, ")
                && roll(&play).ends_with("5 최지우2, 31 김솔2")
        );
    }
}

#[test]
fn a_name_that_was_mended_by_rename_is_the_same_pupil_in_either_list() {
    let play = classroom().then("Boss> rename 최지우 최지유 => Renamed");
    for name in ["최지우", "최지유"] {
        paste(&play, "1/enrol", &format!("3\t{name}"));
        assert_eq!(roll(&play), "1 O'Neil, 2 Mina_Kim, 3 최지유");
        assert_eq!(exported(&play.server.path(""), "season 3학년 1반")[3], format!("3,{name},0"));
    }
}

#[test]
fn an_unclear_list_enrols_nobody_until_the_host_picks_a_column() {
    let play = classroom().then("Boss> class 2반 => Opened");
    let list = "김민수\t박영희\n이서연\t정철수\n강하늘\t윤미정";
    let (_, asked) = paste(&play, "2/enrol", list);
    assert!(asked["chosen"].is_null() && asked["choices"][1][0] == "박영희", "{asked}");
    paste(&play, "2/enrol?choice=1", list);
    assert_eq!(roll(&play), "1 박영희, 2 정철수, 3 윤미정");
}

#[test]
fn a_list_is_refused_past_its_limits_for_a_class_that_is_not_open_and_without_the_key() {
    let play = classroom();
    let of =
        |count| String::from_iter((0..count).map(|number| format!("{}\t김민수\n", number + 4)));
    for (path, list, reason) in [
        ("1/enrol", of(501), "list_too_long"),
        ("1/enrol", "a".repeat(65_537), "list_too_long"),
        ("1/enrol", of(498), "class_full"),
        ("1/enrol", "1\n2\n".into(), "no_names"),
        ("2/enrol", of(1), "no_class"),
    ] {
        assert_eq!(paste(&play, path, &list).1["reason"], reason);
    }
    let stranger =
        play.server.request(None, "POST /class/1/preview", "Host: localhost", "guess\n최지우");
    assert!(stranger.status == 403 && !stranger.body.contains("최지우"));
    assert_eq!(roll(&play), "1 O'Neil, 2 Mina_Kim, 3 최지우");

    paste(&play, "1/enrol", &of(497));
    assert!(roll(&play).ends_with("500 김민수497"));
    play.then("Boss> enrol One more => ! A class has 500 pupils at most");
}
