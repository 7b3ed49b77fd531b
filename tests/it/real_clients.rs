//! Real clients, each on a pseudo-terminal. They run only with `--ignored`.

use portable_pty::CommandBuilder;

use crate::server::Server;
use crate::terminal::Terminal;
#[cfg(feature = "ssh")]
use crate::waiting::wait_for;

impl Terminal {
    fn run(command: &str, server: &Server) -> Self {
        let command = command.replace("PORT", &server.address.port().to_string());
        let mut command =
            CommandBuilder::from_argv(command.split_whitespace().map(Into::into).collect());
        command.env("TERM", "xterm");
        command.env("LC_ALL", "C.UTF-8");
        command.env("HOME", server.path(""));
        Self::start(command)
    }
}

/// Wins a game with a name whose bytes telnet is apt to take for commands.
fn plays(command: &str, has_screen: bool) {
    plays_on(&Server::start(""), command, has_screen);
}

fn plays_on(server: &Server, command: &str, has_screen: bool) -> Terminal {
    let mut terminal = Terminal::run(command, server);
    terminal.press("", "lobby>");
    // A person is slower than the negotiation; this waits for its three round trips instead.
    for setting in ["symbols off", "reader off", "charset utf-8"] {
        terminal.press(&format!("{setting}\r"), &format!("Done: {setting}"));
    }
    let typed = if has_screen { "name 한이은가\x7f\r" } else { "name 한이은\r" };
    terminal.press(typed, "Your name is 한이은");
    terminal.press("틱택토\r", "Waiting for an opponent");
    let mut bob = server.join("Bob");
    bob.ask("1", "You play O against 한이은.");
    terminal.press("", "Your turn");
    let first = if has_screen { "\x1b[A\x1b[A\x1b[D\r" } else { "1\r" };
    for (keys, cell, reply) in [(first, 1, "4"), ("2\r", 2, "5")] {
        terminal.press(keys, &format!("X plays {cell}"));
        bob.send(reply);
        terminal.press("", &format!("O plays {reply}"));
    }
    terminal.press("3\r", "You win");
    terminal.press("", if has_screen { "X has three in a" } else { "X | X | X" });
    bob.see("You lose");
    terminal.press("quit\r", "Goodbye");
    terminal
}

#[test]
#[ignore = "needs GNU inetutils telnet"]
fn gnu_telnet_plays_on_a_screen() {
    plays("inetutils-telnet 127.0.0.1 PORT", true);
}

#[test]
#[ignore = "needs busybox"]
fn busybox_telnet_plays_on_a_screen() {
    plays("busybox telnet 127.0.0.1 PORT", true);
}

#[test]
#[ignore = "needs PuTTY's plink"]
fn plink_plays_on_a_screen() {
    plays("plink -telnet -P PORT 127.0.0.1", true);
}

#[test]
#[ignore = "needs PuTTY's plink"]
fn raw_plink_plays_in_lines() {
    plays("plink -raw -P PORT 127.0.0.1", false);
}

#[test]
#[ignore = "needs OpenBSD nc"]
fn openbsd_nc_plays_in_lines() {
    plays("nc.openbsd 127.0.0.1 PORT", false);
}

#[test]
#[ignore = "needs socat"]
fn socat_plays_in_lines() {
    plays("socat - TCP:127.0.0.1:PORT", false);
}

#[cfg(feature = "ssh")]
#[test]
#[ignore = "needs OpenSSH"]
fn openssh_plays_on_a_screen() {
    let server = Server::start("");
    let mut terminal = plays_on(&server, &format!("{} 127.0.0.1", server.ssh_command()), true);
    assert!(wait_for("the client to exit", || terminal.process.try_wait().unwrap()).success());
    let korean = format!("{} -o SetEnv=LANG=ko_KR.UTF-8 127.0.0.1", server.ssh_command());
    Terminal::run(&korean, &server).press("", "숫자 야구");
}

#[cfg(feature = "ssh")]
#[test]
#[ignore = "needs PuTTY's plink"]
fn plink_plays_on_a_screen_over_ssh() {
    let server = Server::start("");
    let (port, key) = (server.ssh_address().unwrap().port(), server.after("SSH fingerprint: "));
    let options = format!("-batch -no-antispoof -noagent -hostkey {}", key.unwrap());
    let mut terminal =
        plays_on(&server, &format!("plink -ssh {options} -P {port} a@127.0.0.1"), true);
    assert!(wait_for("the client to exit", || terminal.process.try_wait().unwrap()).success());
}
