//! Runs a command that may do anything, within limits, and ends all that it started.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::input::MAX_OUTPUT;

const SHORTEST_POLL: Duration = Duration::from_micros(50);
const LONGEST_POLL: Duration = Duration::from_millis(10);
/// A program that has printed nothing for this long may have no more to say.
const SILENCE: Duration = Duration::from_millis(100);
/// The wait for the pipes to close. Only a process that has left its group holds them open for long.
const LAST_WORDS: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ctrl+C does not reach another process group, so we live on to end each one.
pub fn catch_interruption() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    /// It was still running when we stopped waiting.
    Stopped,
    Flooded,
}

impl End {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

#[derive(Default)]
pub struct Streams {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Streams {
    fn add(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Stdout(bytes) if self.stdout.len() < MAX_OUTPUT => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) if self.stderr.len() < MAX_OUTPUT => self.stderr.extend(bytes),
            _ => {}
        }
    }
}

pub struct Finished {
    pub end: End,
    pub took: Duration,
    pub streams: Streams,
}

/// With no `input`, the command's standard input stays open and empty.
/// When the command falls silent, `is_enough` says from its standard output whether to stop it before `timeout`.
pub fn run(
    command: Command,
    input: Option<&str>,
    timeout: Duration,
    is_enough: impl Fn(&[u8]) -> bool,
) -> io::Result<Finished> {
    let mut group = Group::start(command)?;
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(group.0.stdout().take().expect("a pipe"), Chunk::Stdout, sender.clone())?;
    forward(group.0.stderr().take().expect("a pipe"), Chunk::Stderr, sender)?;
    if let Some(input) = input {
        // A deal fits in the pipe's buffer, and a program is free not to read it.
        let _ = group.0.stdin().take().expect("a pipe").write_all(input.as_bytes());
    }

    let started = Instant::now();
    let mut streams = Streams::default();
    let mut unjudged_since = None;
    let mut poll = SHORTEST_POLL;
    let end = loop {
        match chunks.recv_timeout(LONGEST_POLL) {
            Ok(chunk) => {
                streams.add(chunk);
                unjudged_since = Some(Instant::now());
            }
            Err(RecvTimeoutError::Timeout) => {}
            // The pipes close just before the exit, as a rule.
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(poll);
                poll = LONGEST_POLL.min(poll * 2);
            }
        }
        if let Some(status) = group.0.inner_mut().try_wait()? {
            break End::Exited(status);
        }
        if streams.stdout.len() >= MAX_OUTPUT {
            break End::Flooded;
        }
        let fell_silent = unjudged_since.take_if(|since| since.elapsed() > SILENCE).is_some();
        if is_interrupted() || started.elapsed() > timeout || fell_silent && is_enough(&streams.stdout) {
            break End::Stopped;
        }
    };
    drop(group);

    let ended = Instant::now();
    while let Some(chunk) = LAST_WORDS.checked_sub(ended.elapsed()).and_then(|left| chunks.recv_timeout(left).ok()) {
        streams.add(chunk);
    }
    Ok(Finished { end, took: ended - started, streams })
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let pump = move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(wrap(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(pump).map(drop)
}

/// A process and its descendants, which all end when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    fn start(mut command: Command) -> io::Result<Self> {
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if nothing is left to end.
        let _ = self.0.start_kill();
        let leader = self.0.inner_mut();
        let _ = leader.start_kill();
        let _ = leader.wait();
    }
}
