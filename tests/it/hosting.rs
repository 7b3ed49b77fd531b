//! The host's commands.

use crate::dialogue::{Dialogue, PAIRED, dialogue};

const HOSTED: &str = "Boss> host open-sesame => You are the host";

#[test]
fn only_the_host_has_the_commands_or_sees_them_in_the_help() {
    let mut play = dialogue(HOSTED).then("Ann> host wrong-key => ! That is not the host key");
    let orders = ["kick boss", "ban boss", "unban ::1", "mute boss", "unmute boss", "announce hi"];
    for line in orders.iter().chain(&["chat off", "status", "release boss", "help kick"]) {
        play.client("Ann").ask(line, "! Only the host");
    }
    play.client("Ann").send("help");
    assert!(!play.client("Ann").news().concat().contains("kick"));
    play.then(
        "Boss> help => Hosting:  kick, ban
         New> resume {Boss} => Your name is Boss
         New> status => ! Only the host",
    );
}

#[test]
fn a_kicked_player_is_told_and_loses_at_once() {
    dialogue(PAIRED).then(HOSTED).then(
        "Boss> kick nobody => ! Nobody here has that name
         Boss> kick ann => Kicked Ann
         Ann: The host has removed you
         Ann is gone
         Bob: You win! The host removed Ann
         Boss> status => Players: 2 connected, 0 dropped
         Boss: Games: 0 in play, 1 finished",
    );
}

#[test]
fn the_host_controls_chat_and_is_always_heard() {
    Dialogue::with("server.chat = false").then(HOSTED).then(
        "Ann> say hi => ! The host has turned chat off
         Ann> 2 => Inning 1
         Boss> announce Five minutes left
         Ann: [host] Five minutes left
         Boss> chat on
         Boss> mute ann => Muted Ann
         Ann: The host has muted you
         Ann> tell boss hi => ! The host has muted you
         Boss> unmute ann => Unmuted Ann
         Ann> tell boss thanks
         Boss: [Ann to you] thanks",
    );
}

#[test]
fn release_frees_a_registered_name_and_its_code_stops_working() {
    dialogue(HOSTED).then(
        "Ann> register => Registered
         Ann> quit
         Ann is gone
         Bob> name ann => ! That name is registered
         Boss> release bob => ! That name is not registered
         Boss> release ann => Released Ann
         Bob> resume {Ann} => ! Nobody has that code
         Bob> name ann => Your name is ann",
    );
}

/// Linux alone has more than one loopback address without being asked.
#[cfg(target_os = "linux")]
#[test]
fn a_ban_is_by_address_asks_before_it_hits_others_and_lasts_across_restarts() {
    use crate::client::Client;
    let elsewhere =
        |play: &Dialogue| Client::connect(play.server.address, "127.0.0.2".parse().ok());
    let mut play = dialogue(HOSTED);
    for name in ["Ann", "Bob"] {
        play.admit(name, elsewhere(&play));
    }
    let mut play = play.then(
        "Cat joins
         Boss> ban cat => ! That player has your own address
         Boss> ban ann => ! That address is shared with 1 more
         Boss> who
         Boss> ban ann => ! That address is shared with 1 more
         Ann hears nothing
         Boss> ban ann => Banned 127.0.0.2
         Bob: ! The host has banned your address
         Bob is gone
         Boss drops",
    );
    play.server.crash_and_restart();
    elsewhere(&play).see("! The host has banned your address");
    let mut play = play.then(HOSTED).then(
        "Boss> status =>   127.0.0.2
         Boss:   banned: 1
         Boss> unban 127.0.0.3 => ! That address is not banned
         Boss> unban 127.0.0.2 => Unbanned",
    );
    elsewhere(&play).see("Welcome");
    play.server.stop("TERM");
    assert!(play.server.log().contains("host command host=Boss order=unban 127.0.0.2"));
}
