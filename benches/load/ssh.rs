//! What an SSH connection weighs, and what SSH clients at their worst do to a quiet game.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use futures::future::join_all;
use russh::client::{self, Handle, Msg};
use russh::keys::PublicKeyOrCertificate;
use russh::{Channel, ChannelMsg, Error};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use crate::moves::seat;
use crate::process::{PATIENCE, Server, UNPACED};
use crate::stats::{latencies, millis};

const IDLE: usize = 1000;
const NUISANCES: usize = 100;

#[derive(Clone, Copy)]
enum Storm {
    Calm,
    /// Each logs in, reads the welcome, hangs up and comes back.
    Handshakes,
    /// Each stays, and asks for one key exchange after another.
    Rekeys,
    EndlessLines,
}

struct Trusting;

impl client::Handler for Trusting {
    type Error = Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Error> {
        Ok(true)
    }
}

struct SshClient {
    ssh: Handle<Trusting>,
    channel: Channel<Msg>,
}

impl SshClient {
    async fn join(address: SocketAddr, has_terminal: bool) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        // Closing then leaves no port waiting.
        stream.set_zero_linger().unwrap();
        let mut ssh = client::connect_stream(Arc::default(), stream, Trusting).await.unwrap();
        assert!(ssh.authenticate_none("bench").await.unwrap().success());
        let channel = ssh.channel_open_session().await.unwrap();
        if has_terminal {
            channel.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await.unwrap();
        }
        channel.request_shell(false).await.unwrap();
        let mut client = Self { ssh, channel };
        client.see("lobby").await;
        client
    }

    async fn see(&mut self, words: &str) {
        let mut text = String::new();
        while !text.contains(words) {
            let message = timeout(PATIENCE, self.channel.wait()).await.unwrap().unwrap();
            if let ChannelMsg::Data { data } = message {
                text += &String::from_utf8_lossy(&data);
            }
        }
    }

    async fn ping(&mut self) {
        self.channel.data(&b"ping\n"[..]).await.unwrap();
        self.see("here").await;
    }
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

fn server() -> Server {
    Server::dugout(&format!("{UNPACED}\nssh.listen = '127.0.0.1:0'"), None)
}

pub fn measure() {
    for (name, has_terminal) in [("with no terminal", false), ("on a screen of 80x24", true)] {
        let server = server();
        block_on(async {
            // The first pays for all the code that is paged in.
            let mut clients = vec![SshClient::join(server.ssh_address(), has_terminal).await];
            let (memory, cpu) = (server.memory(), server.cpu());
            for _ in 0..IDLE {
                clients.push(SshClient::join(server.ssh_address(), has_terminal).await);
            }
            let [memory, cpu] =
                [server.memory() - memory, server.cpu() - cpu].map(|all| all / IDLE as f64);
            println!("Idle, {name}: {memory:.1} KiB each, and {cpu:.0} µs to join");
        });
    }
    weather("calm", Storm::Calm);
    weather("repeating handshakes", Storm::Handshakes);
    weather("repeating key exchanges", Storm::Rekeys);
    weather("sending endless lines", Storm::EndlessLines);
}

/// Ten quiet games on telnet, and one SSH player who asks something small again and again.
fn weather(name: &str, storm: Storm) {
    let server = server();
    let mut games = seat(Vec::from_iter((0..20).map(|_| server.join())), false);
    let (address, is_over, rounds) =
        (server.ssh_address(), AtomicBool::new(false), AtomicUsize::new(0));
    let (cpu, start) = (server.cpu(), Instant::now());
    let goes_on = || !is_over.load(Ordering::Relaxed) && start.elapsed() < PATIENCE;
    thread::scope(|scope| {
        let nuisances = || (0..NUISANCES).map(|_| nuisance(address, storm, &goes_on, &rounds));
        scope.spawn(move || block_on(join_all(nuisances())));
        let pings = scope.spawn(|| block_on(pings(address, &goes_on)));
        let moves = games.leisurely(5000, Duration::from_millis(3)).latencies;
        let (seconds, memory) = (start.elapsed().as_secs_f64(), server.memory() / 1024.0);
        let (busy, rate) = ((server.cpu() - cpu) / 1e6 / seconds, rounds.load(Ordering::Relaxed));
        is_over.store(true, Ordering::Relaxed);
        let rate = rate as f64 / seconds;
        println!("\n{name}, {rate:.0} times a second; {busy:.2} cores, {memory:.0} MiB");
        println!("- a telnet move: {}", latencies(&moves));
        println!("- an SSH player's answer: {}", latencies(&pings.join().unwrap()));
    });
}

async fn pings(address: SocketAddr, goes_on: &impl Fn() -> bool) -> Vec<f64> {
    let (mut player, mut waits) = (SshClient::join(address, false).await, Vec::new());
    // A newcomer still queues with the handshakes, and a person would be reading the welcome.
    sleep(Duration::from_secs(3)).await;
    while goes_on() {
        let start = Instant::now();
        player.ping().await;
        waits.push(millis(start.elapsed()));
        sleep(Duration::from_millis(150)).await;
    }
    waits
}

async fn nuisance(
    address: SocketAddr,
    storm: Storm,
    goes_on: &impl Fn() -> bool,
    rounds: &AtomicUsize,
) {
    let mut client = SshClient::join(address, false).await;
    while goes_on() {
        match storm {
            Storm::Calm => return,
            Storm::Handshakes => client = SshClient::join(address, false).await,
            Storm::Rekeys => {
                client.ssh.rekey_soon().await.unwrap();
                client.ping().await;
            }
            Storm::EndlessLines => client.channel.data(&[b'x'; 4096][..]).await.unwrap(),
        }
        rounds.fetch_add(1, Ordering::Relaxed);
    }
}
