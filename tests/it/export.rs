//! `dugout export`.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::process::Output;

use calamine::{Data, Reader, Xlsx};
use tempfile::TempDir;

use crate::dialogue::{PAIRED, dialogue};
use crate::server::{BINARY, HOST_KEY, Server, command};
use crate::waiting;

const OLD_STORE: &[u8] = include_bytes!("../fixtures/store-2.db");
/// A spreadsheet would take each for something else in CSV. They are in the order of names.
const AWKWARD_NAMES: [&str; 8] = ["1E5", "2-1-07", "2번", "10번", "0312", "312", "-A1", "_x0041_"];

fn run(folder: &Path, args: &str) -> Output {
    waiting::run(command(BINARY, folder).args(args.split(' ')))
}

/// The lines of an export that must work.
pub fn exported(folder: &Path, args: &str) -> Vec<String> {
    let output = run(folder, &format!("export {args}"));
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    let text = text.strip_prefix('\u{feff}').expect("a byte order mark");
    text.split_terminator("\r\n").map(String::from).collect()
}

/// The message of an export that must fail and leave the folder as it was.
pub fn refused(folder: &Path, args: &str) -> String {
    let files = || fs::read_dir(folder).unwrap().count();
    let (before, output) = (files(), run(folder, args));
    assert_eq!((output.status.code(), &output.stdout[..], files()), (Some(1), &b""[..], before));
    String::from_utf8(output.stderr).unwrap()
}

/// The name and the rows of a workbook's only worksheet.
fn worksheet(bytes: Vec<u8>) -> (String, Vec<Vec<Data>>) {
    let mut worksheets = Xlsx::new(Cursor::new(bytes)).unwrap().worksheets();
    assert_eq!(worksheets.len(), 1);
    let (name, range) = worksheets.remove(0);
    (name, range.rows().map(Vec::from).collect())
}

pub fn workbook(folder: &Path, table: &str) -> (String, Vec<Vec<Data>>) {
    let output = run(folder, &format!("export {table} --out Out.XLSX --force"));
    assert!(output.status.success(), "{output:?}");
    worksheet(fs::read(folder.join("Out.XLSX")).unwrap())
}

/// The head and the body of the answer to a download, which need not be text.
fn download(server: &Server, name: &str) -> (String, Vec<u8>) {
    let mut stream = server.web_stream(None);
    let headers = format!("Host: localhost\r\nContent-Length: {}", HOST_KEY.len());
    write!(stream, "POST /export/{name} HTTP/1.0\r\n{headers}\r\n\r\n{HOST_KEY}").unwrap();
    let mut head = Vec::new();
    stream.read_to_end(&mut head).unwrap();
    let body = head.split_off(head.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(head).unwrap(), body)
}

fn text(words: &str) -> Data {
    Data::String(words.into())
}

#[test]
fn players_and_games_are_exported_while_the_server_runs() {
    let dialogue = dialogue(PAIRED).moves(["Ann", "Bob"], "1 4 2 5 3").then(
        "Ann> name 민아 => Your name is
         Ann> register => Registered
         Bob> name -1-1 => Your name is
         Bob> register => Registered
         Bob> computer => You play O
         Bob: X plays
         Bob> resign => You lose
         Bob> 2 => Inning 1
         Bob> 012 => Inning 2
         Bob> resign => You lose",
    );
    let folder = dialogue.server.path("");
    let players = exported(&folder, "players");
    assert!(
        players[0].starts_with("name,tictactoe_won,tictactoe_lost,tictactoe_drawn,tictactoe_r")
    );
    assert!(players[1].starts_with("'-1-1,0,1,0,1338,0,1,0,,0,0,0,"), "{players:?}");
    assert!(players[2].starts_with("민아,1,0,0,1662,0,0,0,,") && players.len() == 3);

    let games = exported(&folder, "games");
    assert!(games[1].contains(",tictactoe,Ann,won,Bob,lost,played,0,1 4 2 5 3"), "{games:?}");
    assert!(games[2].contains(",baseball,'-1-1,lost,,,resigned,0,") && games.len() == 3);
}

#[test]
fn a_workbook_has_names_as_text_numbers_as_numbers_and_dates_as_dates() {
    let server = Server::start("");
    let mut players = Vec::from_iter(AWKWARD_NAMES.iter().rev().map(|name| server.join(name)));
    for player in &mut players {
        player.ask("register", "Registered");
    }
    players[0].ask("2", "Inning 1");
    players[0].ask("012", "Inning 2");
    players[0].ask("resign", "You lose");
    let host = &mut players[1];
    host.ask(&format!("host {HOST_KEY}"), "You are the host");
    host.send("contest derby 1");
    host.ask("start all", "The contest begins");
    host.ask("stop", "Contest over");
    let folder = server.path("");

    let (title, rows) = workbook(&folder, "players");
    assert_eq!(title, "Players");
    assert_eq!(rows[0][..2], ["Name", "Tic-tac-toe\nWon"].map(text));
    assert_eq!(Vec::from_iter(rows[1..].iter().map(|row| row[0].clone())), AWKWARD_NAMES.map(text));
    assert_eq!(rows[8][5..8], [0.0, 1.0, 0.0].map(Data::Float));
    assert!(exported(&folder, "players")[3].starts_with("2번,"));

    let (_, rows) = workbook(&folder, "games");
    assert_eq!(rows[1][0], Data::Float(1.0));
    assert_eq!(rows[1][2..5], ["Number baseball", "_x0041_", "Lost"].map(text));
    assert_eq!(rows[1][5..9], [Data::Empty, Data::Empty, text("Resigned"), Data::Float(0.0)]);
    let Data::DateTime(ended) = &rows[1][1] else { panic!("{:?}", rows[1]) };
    let (year, month, day, hour, minute, second, _) = ended.to_ymd_hms_milli();
    let ended = format!("1,{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02},");
    assert!(exported(&folder, "games")[1].starts_with(&ended), "{ended}");

    let (title, rows) = workbook(&folder, "contest");
    assert_eq!(title, "Contest 1");
    assert_eq!(rows[0][..3], ["Rank", "Name", "Points"].map(text));
    let row = rows.iter().find(|row| row[1] == text("0312")).unwrap();
    assert_eq!(row[..3], [Data::Float(1.0), text("0312"), Data::Float(0.0)]);

    for (name, table) in [
        ("players.xlsx", "players"),
        ("games.xlsx", "games"),
        ("contest.xlsx", "contest"),
        ("contest-1.xlsx", "contest"),
    ] {
        let (head, body) = download(&server, name);
        let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
        assert!(head.contains(&format!("content-type: {kind}\r\n")), "{head}");
        assert_eq!(worksheet(body), workbook(&folder, table));
    }
    for name in ["contest-2.xlsx", "players.xls"] {
        assert!(download(&server, name).0.contains(" 404 "), "{name}");
    }
}

#[test]
fn a_workbook_is_in_the_servers_language_and_csv_is_not() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("test.db"), OLD_STORE).unwrap();
    let server = Server::start_in(folder, "server.language = 'ko'");
    let (title, rows) = workbook(&server.path(""), "games");
    assert_eq!(title, "게임");
    assert_eq!(rows[0][..5], ["번호", "끝난 시각", "게임", "선수 1", "결과 1"].map(text));
    for row in &rows[1..] {
        assert!([2, 4, 7].iter().all(|&column| !row[column].to_string().is_ascii()), "{row:?}");
    }
    assert_eq!(worksheet(download(&server, "games.xlsx").1), (title, rows));
    assert!(exported(&server.path(""), "games")[0].starts_with("id,ended,game,"));
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    fs::write(folder.join("s.db"), OLD_STORE).unwrap();
    for (out, start) in [("grades.xlsx", "PK"), ("class-journal", "\u{feff}id,")] {
        let args = format!("export games --store s.db --out {out}");
        assert!(run(folder, &args).status.success());
        fs::write(folder.join(out), "a year's marks").unwrap();
        assert!(refused(folder, &args).contains("add --force"));
        assert_eq!(fs::read_to_string(folder.join(out)).unwrap(), "a year's marks");
        assert!(run(folder, &format!("{args} --force")).status.success());
        assert!(fs::read(folder.join(out)).unwrap().starts_with(start.as_bytes()));
    }
    let printed = run(folder, "export games --store s.db").stdout;
    assert_eq!(fs::read(folder.join("class-journal")).unwrap(), printed);
}

#[cfg(unix)]
#[test]
fn standard_output_can_be_named_wherever_it_leads() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    fs::write(folder.join("s.db"), OLD_STORE).unwrap();
    let printed = run(folder, "export games --store s.db").stdout;
    let args = "export games --store s.db --out /dev/stdout";
    assert_eq!(run(folder, args).stdout, printed);
    let file = fs::File::create(folder.join("sent.csv")).unwrap();
    let process = command(BINARY, folder).args(args.split(' ')).stdout(file).spawn().unwrap();
    assert!(waiting::output_of(process).status.success());
    assert_eq!(fs::read(folder.join("sent.csv")).unwrap(), printed);
}

#[test]
fn no_file_of_any_store_is_written_even_with_force() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    for name in ["s.db", "club"] {
        fs::write(folder.join(name), OLD_STORE).unwrap();
    }
    for name in ["club-wal", "empty.db", "new", "new.lock"] {
        fs::write(folder.join(name), "").unwrap();
    }
    let mut outs = vec!["S.DB-WAL".to_string()];
    for store in ["./s.db", "club", "empty.db", "new", "later.db"] {
        let suffixes = ["", "-wal", "-shm", "-journal", ".lock", ".saving"];
        outs.extend(suffixes.map(|suffix| format!("{store}{suffix}")));
    }
    #[cfg(unix)]
    for (link, to) in [("a.csv", "club-wal"), ("b.csv", "club-shm"), ("c.xlsx", "b.csv")] {
        std::os::unix::fs::symlink(to, folder.join(link)).unwrap();
        outs.push(link.into());
    }
    for out in outs {
        let args = format!("export players --store s.db --force --out {out}");
        assert!(refused(folder, &args).contains("belongs to a store"), "{out}");
    }
    assert_eq!(fs::read(folder.join("s.db")).unwrap(), OLD_STORE);
    assert_eq!(fs::read(folder.join("club-wal")).unwrap(), b"");
}

#[test]
fn a_store_of_an_earlier_format_is_exported_and_left_as_it_is() {
    let stores: [&[u8]; 2] = [include_bytes!("../fixtures/store-1.db"), OLD_STORE];
    for bytes in stores {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("old.db"), bytes).unwrap();
        let players = exported(folder.path(), "players --store old.db");
        assert!(players.iter().any(|row| row.starts_with("민아,")), "{players:?}");
        assert!(exported(folder.path(), "games --store old.db").len() > 5);
        assert!(refused(folder.path(), "export contest --store old.db").contains("no contest yet"));
        assert_eq!(fs::read(folder.path().join("old.db")).unwrap(), bytes);
    }
}

#[test]
fn an_export_that_cannot_be_made_says_why_and_makes_no_file() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    assert!(refused(folder, "export games --store none.db --out a.csv").contains("holds no store"));
    assert!(refused(folder, "--no-store export games --out a.csv").contains("nothing to export"));
    fs::write(folder.join("s.db"), OLD_STORE).unwrap();
    for out in ["a.xls", "a.ODS", "a.xlsm"] {
        let args = format!("export players --store s.db --out {out}");
        assert!(refused(folder, &args).contains("Use .xlsx or .csv"));
    }
    for out in ["no/such/a.csv", "no/such/a.xlsx", "."] {
        let args = format!("export players --store s.db --out {out}");
        assert!(refused(folder, &args).contains("cannot be written"));
    }
}
