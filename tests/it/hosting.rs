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
    assert!(play.server.log().contains(" order=unban 127.0.0.2"));
}

#[test]
fn a_rename_shows_in_the_game_and_the_history_and_only_the_host_can_undo_it() {
    let mut play = dialogue(PAIRED).then(HOSTED).then(
        "Ann> resign\nAnn> register => Registered\nAnn> again\nBob> again => You play X
         Boss> rename ann => ! Type it like this: rename NAME NEW
         Boss> rename ann B0b => ! Someone here has that name
         Boss> rename ann Kim Sol => Renamed Ann to Kim_Sol
         Ann: Your name is Kim_Sol
         Bob: The host has renamed a player in this game, who is now Kim_Sol
         Bob> 5 => It is Kim_Sol's turn
         Boss> games => - tic-tac-toe: Bob vs Kim_Sol
         Ann> resign => You lose
         Ann> name Ann => ! The host chose your name",
    );
    for game in ["#2 ", "#1 "] {
        assert!(play.client("Bob").ask("history", game).ends_with("against Kim_Sol"));
    }
    play.server.crash_and_restart();
    play.then(
        "Head> host open-sesame
         Head> rename kim_sol Sol => Renamed Kim_Sol to Sol
         New> resume {Ann} => Your name is Sol
         New> name Ann => ! The host chose your name",
    );
}

#[test]
fn with_names_off_only_the_host_gives_names() {
    dialogue(HOSTED).then(
        "Ann joins
         Boss> names off => Only the host can change names
         Ann> name Annie => ! The host has turned off choosing names
         Boss> names on
         Ann: Players may choose their names
         Ann> name Annie => Your name is Annie",
    );
}

#[test]
fn recode_keeps_the_record_and_stops_the_old_code_and_no_terminal_shows_a_code_unasked() {
    let mut play = dialogue(HOSTED).then(
        "Boss> recode boss => ! That name is not registered
         Ann> register => Your code is",
    );
    let seen = play.client("Ann").transcript.len();
    play = play.then("Ann> 2\nAnn> 012\nAnn> resign => You lose");
    play.client("Boss").ask("recode ann", "New code for Ann: ");
    play = play
        .then("Boss: Whoever has that name now can see it\nAnn: The host has replaced your code");
    assert!(!play.client("Ann").transcript[seen..].concat().contains("Your code is"));
    play = play.then("Ann> quit\nAnn is gone");
    let code = play.client("Boss").ask("recode ann", "New code for Ann: ");
    play = play.then("New> resume {Ann} => ! Nobody has that code");
    play.server.crash_and_restart();
    play.then(&format!(
        "Late> resume {{Ann}} => ! Nobody has that code
         Late> resume {code} => Your name is Ann
         Late> stats => baseball: 0 won, 1 lost
         Late> code => Your code is {code}"
    ));
}

#[test]
fn all_lists_500_by_name_and_only_the_host_sees_addresses() {
    let mut play = Dialogue::with("limits.connections_per_address = 0").then(HOSTED);
    let mut bots = Vec::from_iter((1..=500).rev().map(|n| play.server.join(&format!("bot{n}"))));
    bots.iter_mut().take(30).for_each(|bot| _ = bot.ask("2", "Inning 1"));
    let names = Vec::from_iter((1..=500).map(|n| format!("bot{n}")));
    let boss = play.client("Boss");
    boss.ask("who", "...and 481 more. Type who all");
    boss.ask("who all", "- Boss    in the lobby (you), 127.0.0.1");
    names[..499]
        .iter()
        .for_each(|name| assert!(boss.line().unwrap().starts_with(&format!("- {name} "))));
    assert_eq!(boss.line().unwrap(), "...and 1 more.");
    let bot = &mut bots[499];
    bot.ask("games all", "Games being played: 30");
    (471..=500).for_each(|n| assert_eq!(bot.line().unwrap(), format!("- number baseball: bot{n}")));
    assert_eq!(bot.ask("접속자 전체", "- Boss "), "   in the lobby");
}

#[cfg(target_os = "linux")]
#[test]
fn a_ban_for_some_minutes_outlasts_a_restart_and_then_ends() {
    let mut play = dialogue(HOSTED)
        .then("Boss> ban 127.0.0.2 90 => Banned 127.0.0.2 for 90 minutes\nBoss drops");
    play.server.crash_and_restart();
    play = play.then(HOSTED).then("Boss> status =>   127.0.0.2 (90 min left)\nBoss drops");
    play.server.kill();
    let store = rusqlite::Connection::open(play.server.path("test.db")).unwrap();
    store.execute("UPDATE bans SET until = until - 90 * 60", []).unwrap();
    play.server.crash_and_restart();
    crate::client::Client::connect(play.server.address, "127.0.0.2".parse().ok()).see("Welcome");
}
