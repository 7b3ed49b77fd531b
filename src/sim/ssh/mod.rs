//! SSH over pipes, with russh's own client.

mod abuse;
mod hosting;
mod playing;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use russh::client::{self, Handle, Msg};
use russh::keys::PublicKeyOrCertificate;
use russh::{Channel, ChannelMsg};
use tokio::io::DuplexStream;
use tokio::task::JoinHandle;
use tokio::task::coop::unconstrained;
use tokio::time::timeout;

use super::{ROOMY_PIPE, World};
use crate::model::{SshKey, Transport};
use crate::transport::ssh::{self, SshService};

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

impl World {
    /// Connects to the SSH port from `10.0.0.host`. The task is the server's.
    fn ssh_task(&mut self, host: u8) -> (DuplexStream, JoinHandle<()>) {
        let (ours, theirs) = tokio::io::duplex(ROOMY_PIPE);
        let (config, lobby, gate) = (self.config.clone(), self.handle.clone(), self.gate.clone());
        let service = SshService::new(config, lobby, gate, &SshKey::from_seed([7; 32]));
        (
            ours,
            tokio::spawn(ssh::serve(theirs, Ipv4Addr::new(10, 0, 0, host).into(), service.into())),
        )
    }

    /// Runs the server until a client's step is done, which must take no time.
    async fn see_to<T>(&mut self, step: impl Future<Output = T>) -> T {
        let mut done = None;
        self.run_until(async { done = timeout(Duration::from_secs(1), step).await.ok() }).await;
        done.expect("the client was left hanging")
    }

    /// Logs in and opens a channel, but does not start it.
    async fn ssh_with(&mut self, settings: client::Config) -> SshPeer {
        let pipe = self.ssh_task(9).0;
        self.see_to(async {
            let mut ssh = client::connect_stream(Arc::new(settings), pipe, Trusting).await.unwrap();
            assert!(ssh.authenticate_none("anyone").await.unwrap().success());
            let channel = ssh.channel_open_session().await.unwrap();
            SshPeer { ssh, channel, answers: Vec::new(), status: None, closed: false }
        })
        .await
    }

    async fn ssh(&mut self) -> SshPeer {
        self.ssh_with(client::Config::default()).await
    }

    /// A player with no terminal, who has read the welcome.
    async fn join_by_ssh(&mut self, name: &str) -> SshPeer {
        let mut peer = self.ssh().await;
        peer.channel.request_shell(false).await.unwrap();
        let told = peer.ask(self, &format!("name {name}\n")).await;
        super::heard(&told, &format!("Your name is {name}"));
        peer
    }

    fn ssh_players(&self) -> i64 {
        self.handle.metrics().connections(Transport::Ssh).get()
    }
}

struct SshPeer {
    ssh: Handle<Trusting>,
    channel: Channel<Msg>,
    /// Whether each request that wanted an answer was granted.
    answers: Vec<bool>,
    status: Option<u32>,
    closed: bool,
}

impl SshPeer {
    async fn receive(&mut self, world: &mut World) -> Vec<u8> {
        world.settle().await;
        let mut bytes = Vec::new();
        while !self.closed
            && let Some(message) = unconstrained(self.channel.wait()).now_or_never()
        {
            match message {
                Some(ChannelMsg::Data { data }) => bytes.extend(data),
                Some(ChannelMsg::Success) => self.answers.push(true),
                Some(ChannelMsg::Failure) => self.answers.push(false),
                Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
                Some(ChannelMsg::Close) | None => self.closed = true,
                Some(_) => {}
            }
        }
        bytes
    }

    async fn text(&mut self, world: &mut World) -> String {
        String::from_utf8(self.receive(world).await).unwrap()
    }

    async fn ask(&mut self, world: &mut World, keys: &str) -> String {
        world.see_to(self.channel.data(keys.as_bytes())).await.unwrap();
        self.text(world).await
    }

    async fn request_terminal(&self, name: &str, columns: u32, rows: u32) {
        self.channel.request_pty(true, name, columns, rows, 0, 0, &[]).await.unwrap();
    }
}
