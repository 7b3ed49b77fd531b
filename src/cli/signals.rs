//! Being asked to stop: by Ctrl-C, by the system, or by the closing of the terminal.

use std::time::Duration;
use std::{io, process, thread};

use futures::future::select_all;

/// Longer than an orderly shutdown ever takes, and within the five seconds that Windows allows
/// after its window is closed.
const EXIT_DEADLINE: Duration = Duration::from_millis(4500);

/// Finishes when the server is asked to stop. It listens from now on, so that a signal sent as soon
/// as the banner shows is not missed.
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    let signal = any_stop_signal()?;
    Ok(async {
        signal.await;
        exit_soon();
    })
}

/// A log that nobody reads can block its last write for ever.
pub fn exit_soon() {
    let _ = thread::Builder::new().spawn(|| {
        thread::sleep(EXIT_DEADLINE);
        process::exit(0);
    });
}

#[cfg(unix)]
fn any_stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let hangup = (!hangup_is_ignored()).then(SignalKind::hangup);
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup);
    let mut signals = kinds.map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(async move {
        select_all(signals.iter_mut().map(|one| Box::pin(one.recv()))).await;
    })
}

/// Under `nohup` the server must outlive its terminal, and listening for SIGHUP would undo that.
/// Asking the system takes `unsafe`. A child inherits the setting, so this sees if one survives.
#[cfg(unix)]
fn hangup_is_ignored() -> bool {
    let child = process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    child.is_ok_and(|status| status.success())
}

#[cfg(windows)]
fn any_stop_signal() -> io::Result<impl Future<Output = ()>> {
    use futures::FutureExt;
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let mut interrupt = ctrl_c()?;
    let mut break_key = ctrl_break()?;
    let mut close = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        let keys = [interrupt.recv().boxed(), break_key.recv().boxed()];
        select_all(keys.into_iter().chain([close.recv().boxed(), shutdown.recv().boxed()])).await;
    })
}
