//! The log, on standard error.

use std::io::{self, BufWriter, IsTerminal, Stderr, Write};
use std::time::Duration;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

/// Log lines that may wait for a slow reader. Past that they are dropped.
const LOG_BACKLOG: usize = 8192;

/// The log has a thread of its own, so that a paused terminal or a full pipe stalls no game.
pub fn start() -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(LOG_BACKLOG)
        .finish(Batched(BufWriter::new(io::stderr())));
    // On a terminal, a class's arrival would push the ways to join and the key off the screen.
    let usual = if io::stderr().is_terminal() { LevelFilter::WARN } else { LevelFilter::INFO };
    let filter = EnvFilter::builder().with_default_directive(usual.into()).from_env_lossy();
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
