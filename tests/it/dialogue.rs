//! Tests written as what each player types and reads.
//!
//! | Line | Meaning |
//! |---|---|
//! | `Ann> 5` | Ann sends that line. `{Bob}` in it is Bob's code. |
//! | `Ann: X plays 5` | Ann reads on to a line that starts so, with no refusal on the way. |
//! | `Ann> 5 => X plays 5` | Both. |
//! | `Ann joins` | Ann connects and takes that name. Any first mention does that too. |
//! | `Ann drops` | Ann's connection closes. |
//! | `Ann is gone` | The server says goodbye to Ann, and hangs up. |
//! | `Ann hears nothing` | No line has come for Ann, not even an unread one. |

use std::collections::HashMap;

use crate::client::Client;
use crate::server::Server;

/// Ann has X and Bob has O, and both have read all that came.
pub const PAIRED: &str = "
    Ann> 1 => Waiting for an opponent
    Bob> 1 => You play O against Ann
    Bob: It is Ann's turn
    Ann: You play X against Bob
    Ann: Your turn
";

pub struct Dialogue {
    pub server: Server,
    clients: HashMap<String, Client>,
    codes: HashMap<String, String>,
}

pub fn dialogue(script: &str) -> Dialogue {
    Dialogue::with("").then(script)
}

impl Dialogue {
    pub fn with(settings: &str) -> Self {
        Self::at(Server::start(settings))
    }

    pub fn at(server: Server) -> Self {
        Self { server, clients: HashMap::new(), codes: HashMap::new() }
    }

    pub fn client(&mut self, name: &str) -> &mut Client {
        if !self.clients.contains_key(name) {
            self.admit(name, self.server.connect());
        }
        self.clients.get_mut(name).unwrap()
    }

    pub fn admit(&mut self, name: &str, client: Client) {
        let mut client = client.named(name);
        self.codes.insert(name.into(), client.ask("code", "Your code is "));
        client.line();
        self.clients.insert(name.into(), client);
    }

    pub fn code(&self, name: &str) -> &str {
        &self.codes[name]
    }

    pub fn then(mut self, script: &str) -> Self {
        for step in script.lines().map(str::trim).filter(|step| !step.is_empty()) {
            println!("{step}");
            let fill = |step: String, (name, code)| step.replace(&format!("{{{name}}}"), code);
            let step = self.codes.iter().map(|(n, c)| (n, c.as_str())).fold(step.into(), fill);
            let (name, rest) = step.split_at(step.find(['>', ':', ' ']).unwrap());
            let client = self.client(name);
            match rest.split_at(1) {
                (">", typed) => match typed.trim_start().split_once(" => ") {
                    Some((line, answer)) => _ = client.ask(line, answer),
                    None => client.send(typed.trim_start()),
                },
                (":", start) => _ = client.see(&start[1..]),
                (_, "joins") => {}
                (_, "drops") => _ = self.clients.remove(name),
                (_, "hears nothing") => assert_eq!(client.news(), [""; 0]),
                (_, "is gone") => {
                    client.see("Goodbye");
                    assert_eq!(client.line(), None);
                    self.clients.remove(name);
                }
                _ => panic!("what does {step:?} mean?"),
            }
        }
        self
    }

    /// Plays tic-tac-toe cells in turn, and checks that both players see each.
    pub fn moves(self, [x, o]: [&str; 2], cells: &str) -> Self {
        let turns = cells.split(' ').zip([(x, "X"), (o, "O")].into_iter().cycle());
        turns.fold(self, |dialogue, (cell, (mover, mark))| {
            let told = format!("{mark} plays {cell}");
            dialogue.then(&format!("{mover}> {cell}\n{x}: {told}\n{o}: {told}"))
        })
    }
}
