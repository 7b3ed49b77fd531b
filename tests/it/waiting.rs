//! Waiting for other processes. Every wait has a deadline, so a fault fails its test and hangs none.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crate::client::PATIENCE;

/// Asks again and again until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "still waiting for {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

/// For work that may block, such as reading a pipe.
#[track_caller]
pub fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    result.recv_timeout(PATIENCE).ok()
}

/// A process that outstays the deadline is killed, and so has no exit code.
pub fn exit_of(process: &mut Child) -> ExitStatus {
    let began = Instant::now();
    loop {
        if let Some(status) = process.try_wait().unwrap() {
            return status;
        }
        if began.elapsed() > PATIENCE {
            process.kill().unwrap();
        }
        thread::sleep(Duration::from_millis(2));
    }
}

/// All that a process writes to its pipes, and how it ends.
pub fn output_of(mut process: Child) -> Output {
    let stdout = process.stdout.take().map(read_all);
    let stderr = process.stderr.take().map(read_all);
    let status = exit_of(&mut process);
    let [stdout, stderr] = [stdout, stderr].map(|reader| {
        reader.map(|bytes| bytes.recv_timeout(PATIENCE).unwrap().unwrap()).unwrap_or_default()
    });
    Output { status, stdout, stderr }
}

pub fn run(command: &mut Command) -> Output {
    let command = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    output_of(command.spawn().unwrap())
}

fn read_all(mut pipe: impl Read + Send + 'static) -> mpsc::Receiver<io::Result<Vec<u8>>> {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        sender.send(pipe.read_to_end(&mut bytes).map(|_| bytes))
    });
    result
}
