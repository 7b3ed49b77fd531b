//! What makes two names the same, and which words are blocked.

use std::fs;

use tempfile::TempDir;

use crate::dialogue::{Dialogue, dialogue};
use crate::server::Server;

#[test]
fn a_name_that_looks_like_the_hosts_or_anothers_is_refused() {
    dialogue(
        "Mina joins
         Pest> name h\u{43e}st => ! The server keeps that name
         Pest> name All => ! The server keeps that name
         Pest> name Min\u{430} => ! Someone here has that name, or one that looks like it
         Pest> tell Min\u{430} hi => [to Mina] hi
         Pest> name Kim  Sol => Your name is Kim_Sol
         Mina> stats kim sol => Record of Kim_Sol
         Pest> name 솔 => Your name is 솔
         Mina> name M\u{456}na => Your name is M\u{456}na",
    );
}

#[test]
fn two_stored_names_that_look_alike_both_keep_working() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("test.db");
    fs::write(&file, include_bytes!("../fixtures/store-1.db")).unwrap();
    let rename = "UPDATE players SET name = '\u{410}nn' WHERE name = '민아'";
    rusqlite::Connection::open(file).unwrap().execute(rename, []).unwrap();
    Dialogue::at(Server::start_in(folder, "")).then(
        "Cat> stats ann => tictactoe: 3 won
         Cat> stats \u{410}nn => tictactoe: 2 won
         Cat> name \u{391}nn => ! That name is registered
         One> resume GFZPM-EEXFP => Your name is Ann
         Two> resume MP292-64SJ7 => Your name is \u{410}nn
         One> name ANN => Your name is ANN
         Two> tell ann hi => [to ANN] hi
         One> tell \u{410}nn hi => [to \u{410}nn] hi
         One> forget\nOne> forget => Your record is deleted
         Cat> name Ann => ! That name is registered
         Two> register => Registered as \u{410}nn",
    );
}

#[test]
fn a_blocked_word_is_refused_in_names_and_chat() {
    Dialogue::with("server.blocked_words = ['idiot', '바보']").then(
        "Bob joins
         Ann> name Big_1D1OT => ! That has a word in it that the host has blocked
         Ann> say you I d i \u{43e} t => ! That has a word
         Ann> tell bob 바 보 => ! That has a word
         Bob hears nothing
         Ann> say an idiom => [Ann] an idiom",
    );
}

#[test]
fn words_and_digits_of_any_script_come_through_and_a_pasted_code_works() {
    dialogue(
        "Bob joins
         Ann> say 👩\u{200d}💻 می\u{200c}خواهم ４٣ => [Ann] 👩\u{200d}💻 می\u{200c}خواهم ４٣
         Ann> ٢ => Inning 1
         Ann> ० १ २ => 012: 
         New> {Ann} => ! That looks like a code
         New> \u{feff}resume “{Ann}\u{200b}”. => Your name is Ann",
    );
}
