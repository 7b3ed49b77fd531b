//! Codes and names reach only those whom they are meant for.

use tempfile::TempDir;

use crate::dialogue::{Dialogue, PAIRED, dialogue};
use crate::server::{BINARY, Server};

#[test]
fn a_code_given_as_a_name_resumes_however_it_is_typed() {
    let mut play = dialogue("Jiwoo> register => Registered\nJiwoo drops");
    let code = play.code("Jiwoo").to_owned();
    let typed = [
        code.clone(),
        code.to_lowercase().replace('-', " "),
        code.replace('-', ""),
        format!("지우{code}"),
        format!("Your code is “{}”.", code.replace('-', "–")),
    ];
    play = play.then("Boss> host open-sesame\nBoss> names off => Only the host");
    for typed in typed {
        play.server.connect().ask(&format!("name {typed}"), "Your name is Jiwoo");
    }
}

#[test]
fn a_code_with_a_slip_in_it_is_no_name_but_a_name_of_that_shape_is() {
    let mut play = dialogue("Jiwoo> register => Registered");
    let code = play.code("Jiwoo").to_owned();
    let wrong = if code.ends_with('7') { '8' } else { '7' };
    for typed in
        [format!("{}{wrong}", &code[..10]), code[1..].into(), format!("{} code", &code[1..])]
    {
        play.client("Ann").ask(&format!("name {typed}"), "! That is nearly a code");
    }
    play.then(
        "Ann> name Marie-Clair => Your name is Marie-Clair\nAnn> name agent-00007 => Your name",
    );
}

#[test]
fn a_class_that_has_named_itself_at_one_address_does_not_let_a_mistyped_code_through() {
    let mut play = dialogue("Jiwoo> register => Registered");
    let code = play.code("Jiwoo").to_owned();
    for pupil in 0..31 {
        play.server.connect().ask(&format!("name Student{pupil:03}"), "Your name is Student");
    }
    play.client("Ann").ask(&format!("name {}", &code[..10]), "! That is nearly a code");
}

#[test]
fn a_chosen_key_is_kept_out_of_the_hosts_chat_and_cannot_be_guessed_through_anyone_elses() {
    dialogue(
        "Boss> host open-sesame
         Boss> say host open-sesame => ! That has a secret code in it
         Ann> say open-sesame => [Ann] open-sesame",
    );
}

#[test]
fn nobody_is_shown_a_working_code_or_key_in_any_text() {
    let server = Server::launch(TempDir::new().unwrap(), BINARY, &["--listen", "127.0.0.1:0"]);
    let key = server.after("Host key: ").unwrap().to_owned();
    let mut play = Dialogue::at(server).then(&format!("Ann joins\nBob joins\nBoss> host {key}"));
    let invitation = play.client("Boss").ask("invite host", "Host invitation: ");
    for secret in [play.code("Ann").to_owned(), key.clone(), invitation] {
        for line in [
            "say mine is X!",
            "tell bob X",
            "sayto lobby X",
            "announce X",
            "pause X",
            "rename bob X",
        ] {
            let line = line.replace('X', &secret.to_lowercase());
            play.client("Boss").ask(&line, "! That has a secret code in it");
        }
    }
    play.then(&format!(
        "Ann> name {key} => ! That has a secret code in it
         Bob hears nothing
         Ann> say ABCDE-12345 is no code
         Bob: [Ann] ABCDE-12345 is no code"
    ));
}

#[test]
fn obscene_names_are_refused_and_the_hosts_names_are_the_hosts() {
    let mut play =
        dialogue("Boss> host open-sesame\nAnn> name sh1t => ! That name has a rude word");
    for name in ["teacher", "Admin", "선생님", "선생님1", "ТEACHER", "_admin_"] {
        play.client("Ann").ask(&format!("name {name}"), "! Only the host may have that name");
    }
    play.then(
        "Ann> name Dickson => Your name is Dickson
         Boss> name 선생님 => Your name is 선생님
         Boss> rename dickson teacher => Renamed Dickson to teacher",
    );
}

#[test]
fn rename_and_release_reach_a_guest_who_has_left_in_the_table_and_after_a_restart_in_the_store() {
    let mut play = Dialogue::with("contest.break_seconds = 0").then(
        "Stinky joins
         Smelly joins
         Bob joins
         Boss> host open-sesame
         Boss> contest derby 1
         Boss> start all
         Stinky: Round 1\nStinky> 012\nStinky> resign
         Smelly: Round 1\nSmelly> 012\nSmelly> resign
         Bob: Round 1
         Bob> resign => Contest over
         Stinky: Contest over\nStinky> quit\nStinky is gone\nSmelly: Contest over\nSmelly> quit\nSmelly is gone
         Boss> rename STINKY Sol => Renamed Stinky to Sol",
    );
    let names = |play: &Dialogue| {
        let mut reader = play.server.connect();
        reader.send("json\nstandings\nreplay 1\nreplay 2");
        let table = reader.event(&["standings"]);
        let mut names = Vec::from_iter(
            table["players"].as_array().unwrap().iter().map(|row| &row["name"]).cloned(),
        );
        names.extend([(); 2].map(|()| reader.event(&["replay"])["players"][0].clone()));
        let mut names =
            Vec::from_iter(names.iter().map(|name| name.as_str().unwrap_or("-").to_owned()));
        names.sort();
        names.join(" ")
    };
    assert_eq!(names(&play), "Bob Smelly Smelly Sol Sol");
    play.server.crash_and_restart();
    play = play.then(
        "Head> host open-sesame
         Head> rename sol Sun => Renamed Sol to Sun
         Head> release smelly => Released Smelly
         Head> release smelly => ! That name is not registered
         Head> rename computer Hal => ! Nobody here has that name",
    );
    assert_eq!(names(&play), "- - Bob Sun Sun");
    let files = ["test.db", "test.db-wal"].map(|file| play.server.path(file));
    crate::waiting::wait_for("the name to leave the files", || {
        let bytes = files.each_ref().map(|file| std::fs::read(file).unwrap()).concat();
        (!bytes.windows(6).any(|window| window == b"Smelly")).then_some(())
    });
}

#[cfg(unix)]
#[test]
fn the_log_at_info_holds_no_name_and_no_text() {
    let script = r#"RUST_LOG=info exec "$0" --listen localhost:0"#;
    let server = Server::launch(TempDir::new().unwrap(), "sh", &["-c", script, BINARY]);
    let key = server.after("Host key: ").unwrap().to_owned();
    let mut play = Dialogue::at(server).then(PAIRED).then(&format!(
        "Ann> resign\nAnn> register => Registered
         Bob> host wrong-key => ! That is not
         Boss> host {key}
         Boss> announce Well done Ann
         Boss> mute Ann\nBoss> reset Ann\nBoss> recode Ann\nBoss> rename Bob Zed
         Boss> contest derby\nBoss> start all\nBoss> withdraw Zed\nBoss> kick Zed
         Boss> stop => Contest over
         Boss> release Ann => Released Ann
         Cat> resume {{Boss}} => Your name is Boss
         Cat> projector"
    ));
    play.server.stop("TERM");
    let log = play.server.log().to_lowercase();
    assert!(log.contains("game started") && log.contains("order=kick"), "{log}");
    let words = Vec::from_iter(log.split(|c: char| !c.is_alphanumeric()));
    for name in ["ann", "bob", "boss", "zed", "cat", "well"] {
        assert!(!words.contains(&name), "{name} is in:\n{log}");
    }
}
