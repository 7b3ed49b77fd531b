//! `dugout export`.

use std::fs;
use std::path::Path;
use std::process::Output;

use tempfile::TempDir;

use crate::dialogue::{PAIRED, dialogue};
use crate::server::{BINARY, command};

fn run(folder: &Path, args: &str) -> Output {
    command(BINARY, folder).args(args.split(' ')).output().unwrap()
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

    fs::write(folder.join("out.csv"), "an earlier export").unwrap();
    assert!(run(&folder, "export games --out out.csv").status.success());
    assert_eq!(fs::read(folder.join("out.csv")).unwrap(), run(&folder, "export games").stdout);
}

#[test]
fn a_store_of_an_earlier_format_is_exported_and_left_as_it_is() {
    let stores: [&[u8]; 2] =
        [include_bytes!("../fixtures/store-1.db"), include_bytes!("../fixtures/store-2.db")];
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
    let (folder, store) = (folder.path(), include_bytes!("../fixtures/store-2.db"));
    assert!(refused(folder, "export games --store none.db --out a.csv").contains("holds no store"));
    assert!(refused(folder, "--no-store export games --out a.csv").contains("nothing to export"));
    for name in ["s.db", "other.db"] {
        fs::write(folder.join(name), store).unwrap();
    }
    for out in ["s.db", "./s.db-wal", "other.db"] {
        let args = format!("export players --store s.db --out {out}");
        assert!(refused(folder, &args).contains("belongs to a store"));
    }
    let args = "export players --store s.db --out no/such/a.csv";
    assert!(refused(folder, args).contains("cannot be written"));
    assert_eq!(fs::read(folder.join("s.db")).unwrap(), store);
}
