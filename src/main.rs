//! Flags, logging and signals.

use std::error::Error;
use std::io::{self, BufWriter, Stderr, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use dugout::{Config, Server};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

/// Every game allocates and frees a room's worth of small blocks, and this does that more cheaply.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const DEFAULT_CONFIG: &str = "config.toml";

/// Log lines that may wait for a slow reader. Past that they are dropped.
const LOG_BACKLOG: usize = 8192;

/// A game server for telnet and nc: tic-tac-toe and number baseball.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// Read settings from FILE [default: config.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Listen here, or on a port of every interface [default: 0.0.0.0:2323]
    #[arg(long, value_name = "ADDR:PORT")]
    listen: Option<String>,
    /// Keep records in FILE [default: dugout/dugout.db in the data directory]
    #[arg(long, value_name = "FILE")]
    store: Option<PathBuf>,
    /// Keep no records, and write nothing to disk
    #[arg(long, conflicts_with = "store")]
    no_store: bool,
    /// Say whether the configuration is good, and exit
    #[arg(long)]
    check_config: bool,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let default_file = Some(Path::new(DEFAULT_CONFIG)).filter(|path| path.exists());
    let file = flags.config.as_deref().or(default_file);
    let config = match configure(&flags, file) {
        Ok(config) => config,
        Err(error) => return fail(&*error, 2),
    };
    if flags.check_config {
        let source = file.map_or("the built-in defaults".into(), |file| file.display().to_string());
        print(&format!("The configuration is good ({source})."));
        return ExitCode::SUCCESS;
    }
    let _log = start_log();
    serve(config).map_or_else(|error| fail(&*error, 1), |()| ExitCode::SUCCESS)
}

fn configure(flags: &Flags, file: Option<&Path>) -> Result<Config, Box<dyn Error>> {
    let mut config = file.map(Config::load).transpose()?.unwrap_or_default();
    if let Some(address) = &flags.listen {
        config.set_listen(address).map_err(|error| format!("--listen {error}"))?;
    }
    if flags.no_store || flags.store.is_some() {
        config.set_store(flags.store.clone());
    }
    Ok(config)
}

/// One thread runs every task. A move is mostly system calls, so more threads cost more than
/// they give; the store and the thinker have threads of their own.
fn serve(config: Config) -> Result<(), Box<dyn Error>> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        // Seeing a few sockets through to their replies, while their state is still in the cache,
        // is cheaper than reading a thousand and then answering them all.
        .max_io_events_per_tick(16)
        .event_interval(128)
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let stop = stop_signal()?;
        let server = Server::start(config)?;
        print(&format!("{}\nPress Ctrl-C to stop.", server.banner()));
        server.run(stop).await;
        Ok(())
    })
}

/// The log has a thread of its own, so that a paused terminal or a full pipe stalls no game.
fn start_log() -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(LOG_BACKLOG)
        .finish(Batched(BufWriter::new(io::stderr())));
    let filter =
        EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    tracing_subscriber::fmt().with_env_filter(filter).with_target(false).with_writer(writer).init();
    guard
}

/// Rests after each flush. Lines then gather, and a busy server need not wake the log's thread
/// for every one of them.
struct Batched(BufWriter<Stderr>);

impl Write for Batched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()?;
        std::thread::sleep(Duration::from_millis(10));
        Ok(())
    }
}

/// Listens from now on, so that a signal sent as soon as the banner shows is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            biased;
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

/// Unlike `println!`, this does not panic when nobody is reading.
fn print(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}

fn fail(error: &dyn Error, status: u8) -> ExitCode {
    let _ = writeln!(io::stderr(), "dugout: {error}");
    ExitCode::from(status)
}
