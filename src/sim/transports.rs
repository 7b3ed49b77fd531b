//! What any other way in can rely on: admission, and a session that needs no terminal.

use std::collections::VecDeque;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use futures::FutureExt;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::task::JoinHandle;

use super::{HOST_KEY, ROOMY_PIPE, World, heard};
use crate::config::Config;
use crate::frontend::json;
use crate::message::Farewell;
use crate::session::{CurrentGame, Frontend, Input, Output, SessionState, Setting};
use crate::text::{Charset, Lang, Refusal, TextFormat};
use crate::transport;
use crate::transport::{Admission, Wire};

const ELSEWHERE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(10, 0, 0, 9));

/// A transport of whole messages, like a WebSocket: a line in, or a JSON event out.
struct MessageWire {
    incoming: UnboundedReceiver<&'static str>,
    lines: VecDeque<Input>,
    outgoing: UnboundedSender<Value>,
    config: Arc<Config>,
}

impl Frontend for MessageWire {
    fn next_input(&mut self, _: Option<&CurrentGame>) -> Option<Input> {
        self.lines.pop_front()
    }

    fn has_input(&self) -> bool {
        !self.lines.is_empty()
    }

    fn show(&mut self, output: Output, game: Option<&CurrentGame>) {
        let format = TextFormat {
            lang: Lang::En,
            color: false,
            symbols: false,
            reader: false,
            columns: 80,
            charset: Charset::Utf8,
        };
        if let Some(line) = json::encode(output, game, format, &self.config) {
            self.outgoing.send(serde_json::from_str(&line).unwrap()).unwrap();
        }
    }

    fn apply(&mut self, _: Setting, _: Option<&CurrentGame>) -> Result<(), Refusal> {
        Err(Refusal::NoScreen)
    }
}

impl Wire for MessageWire {
    type Frontend = Self;

    fn frontend(&mut self) -> &mut Self {
        self
    }

    async fn exchange(&mut self, _: SessionState<'_>) -> io::Result<()> {
        let line = self.incoming.recv().await.ok_or(io::ErrorKind::ConnectionReset)?;
        self.lines.push_back(Input::Line(line.into()));
        Ok(())
    }

    fn backlog(&self) -> usize {
        0
    }

    async fn close(&mut self, _: SessionState<'_>) -> io::Result<()> {
        Ok(())
    }
}

struct MessageClient {
    lines: UnboundedSender<&'static str>,
    events: UnboundedReceiver<Value>,
    task: JoinHandle<()>,
}

impl MessageClient {
    async fn start(world: &mut World, admission: Result<Admission, Farewell>) -> Self {
        let ((lines, incoming), (outgoing, events)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let (config, gate) = (world.config.clone(), world.gate.clone());
        let mut wire =
            MessageWire { incoming, lines: VecDeque::new(), outgoing, config: config.clone() };
        let task =
            tokio::spawn(
                async move { transport::serve(&mut wire, admission, &config, &gate).await },
            );
        world.settle().await;
        Self { lines, events, task }
    }

    /// Sends the lines, and returns the last event that has come.
    async fn ask(&mut self, world: &mut World, lines: &[&'static str]) -> Value {
        lines.iter().for_each(|line| self.lines.send(line).unwrap());
        world.settle().await;
        std::iter::from_fn(|| self.events.try_recv().ok()).last().unwrap()
    }
}

async fn admit(world: &mut World) -> Result<Admission, Farewell> {
    let asked = tokio::spawn(Admission::request(world.handle.clone(), ELSEWHERE));
    world.settle().await;
    asked.await.unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_client_with_no_terminal_plays_one_on_telnet_and_a_task_that_dies_counts_as_a_drop() {
    let mut world = World::new("", 1);
    let (mut ann, admission) = (world.join("Ann").await, admit(&mut world).await);
    let mut bob = MessageClient::start(&mut world, admission).await;
    assert_eq!(bob.ask(&mut world, &["name Bob", "1"]).await["event"], "waiting");
    heard(&world.ask(&mut ann, "1").await, "You play O against Bob");
    assert_eq!(bob.ask(&mut world, &["5"]).await["state"]["board"], "....X....");
    heard(&world.ask(&mut ann, "1").await, "X plays 5");
    assert_eq!(bob.ask(&mut world, &["1"]).await["reason"], "cell_taken");
    bob.task.abort();
    world.settle().await;
    heard(&ann.text(), "The connection to Bob dropped");
}

#[tokio::test(start_paused = true)]
async fn a_handshake_takes_a_place_but_is_no_player_and_giving_up_frees_the_place() {
    let mut world = World::new("limits.connections = 2", 1);
    let (mut ann, handshake) = (world.join("Ann").await, admit(&mut world).await);
    heard(&world.ask(&mut ann, "who").await, "Players here: 1");
    let refused = admit(&mut world).await;
    let mut late = MessageClient::start(&mut world, refused).await;
    assert_eq!(
        late.ask(&mut world, &[]).await,
        json!({"event": "goodbye", "reason": "server_full"})
    );
    drop(handshake);
    // So does giving up between the lobby's answer and reading it.
    let mut impatient = Box::pin(Admission::request(world.handle.clone(), ELSEWHERE));
    assert!(impatient.as_mut().now_or_never().is_none());
    world.settle().await;
    drop(impatient);
    world.join("Bob").await;
}

#[tokio::test(start_paused = true)]
async fn a_ban_also_stops_a_client_that_was_admitted_before_it() {
    let mut world = World::new("", 1);
    let (mut host, mut pest) = (world.join("Boss").await, world.connect(9, ROOMY_PIPE));
    world.ask(&mut pest, "name Pest").await;
    let admission = admit(&mut world).await;
    heard(&world.ask(&mut host, &format!("host {HOST_KEY}\nban pest")).await, "Banned 10.0.0.9");
    let mut slow = MessageClient::start(&mut world, admission).await;
    assert_eq!(slow.ask(&mut world, &[]).await, json!({"event": "goodbye", "reason": "banned"}));
    heard(&world.ask(&mut host, "status").await, "  banned: 1");
}
