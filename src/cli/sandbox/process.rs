//! Runs a command that may do anything, within limits, and ends all that it started.

use std::io::{self, PipeReader, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use walkdir::WalkDir;

use super::{MAX_DISK, system};
use crate::cli::input::MAX_OUTPUT;

const SHORTEST_POLL: Duration = Duration::from_micros(50);
const LONGEST_POLL: Duration = Duration::from_millis(10);
/// Between two looks at a program's memory and folder.
const WATCH_INTERVAL: Duration = Duration::from_millis(50);
/// Only a process that has left its group holds the pipes open for long.
const PIPE_DRAIN_TIMEOUT: Duration = Duration::from_secs(5);
/// Even an empty file takes this much of a disk.
const SMALLEST_FILE: u64 = 4096;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ctrl+C does not reach another process group, so we live on to end each one.
pub fn catch_interruption() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// Other work on the machine does not use this up.
    pub cpu: Duration,
    /// For a program that waits for ever and so uses no CPU time.
    pub clock: Duration,
}

impl Limits {
    /// The limit on the clock is wide, so that a busy machine does not reach it.
    pub fn of(cpu: Duration) -> Self {
        Self { cpu, clock: cpu.saturating_mul(3).saturating_add(Duration::from_secs(10)) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    OutOfCpu,
    OutOfClock,
    /// It printed more than we keep.
    Flooded,
    OutOfDisk,
    OutOfMemory,
}

impl End {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }

    pub fn is_timeout(self) -> bool {
        matches!(self, Self::OutOfCpu | Self::OutOfClock)
    }
}

pub struct Finished {
    pub end: End,
    pub took: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Whether it took anything from its standard input.
    pub has_read: bool,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

#[derive(Default)]
struct Streams {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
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

pub fn run(command: Command, folder: &Path, input: Option<&str>, limits: Limits) -> io::Result<Finished> {
    // We keep the reading end too, to see afterwards what is left in the pipe.
    let (mut reader, mut writer) = io::pipe()?;
    // A deal fits in the pipe's buffer.
    writer.write_all(input.unwrap_or_default().as_bytes())?;
    let open_writer = input.is_none().then_some(writer);
    let mut group = Group::start(command, reader.try_clone()?)?;
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(group.0.stdout().take().expect("a pipe"), Chunk::Stdout, sender.clone())?;
    forward(group.0.stderr().take().expect("a pipe"), Chunk::Stderr, sender)?;

    let started = Instant::now();
    let mut streams = Streams::default();
    let end = watch(&mut group, &chunks, &mut streams, folder, limits.clock)?;
    drop((group, open_writer));

    let ended = Instant::now();
    while let Ok(chunk) = chunks.recv_timeout(PIPE_DRAIN_TIMEOUT.saturating_sub(ended.elapsed())) {
        streams.add(chunk);
    }
    let unread = io::copy(&mut reader, &mut io::sink())?;
    let has_read = unread < input.unwrap_or_default().len() as u64;
    Ok(Finished { end, took: ended - started, stdout: streams.stdout, stderr: streams.stderr, has_read })
}

/// Collects the output until the program ends or passes a limit.
fn watch(
    group: &mut Group,
    chunks: &Receiver<Chunk>,
    streams: &mut Streams,
    folder: &Path,
    clock: Duration,
) -> io::Result<End> {
    let started = Instant::now();
    let mut watched = started;
    let mut poll = SHORTEST_POLL;
    loop {
        match chunks.recv_timeout(LONGEST_POLL) {
            Ok(chunk) => streams.add(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            // The pipes close just before the exit, as a rule.
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(poll);
                poll = LONGEST_POLL.min(poll * 2);
            }
        }
        match group.0.inner_mut().try_wait()? {
            Some(status) if system::is_out_of_cpu(status) => return Ok(End::OutOfCpu),
            Some(status) if !status.success() && is_over_disk_limit(folder) => return Ok(End::OutOfDisk),
            Some(status) => return Ok(End::Exited(status)),
            None if streams.stdout.len() >= MAX_OUTPUT => return Ok(End::Flooded),
            None if is_interrupted() || started.elapsed() > clock => return Ok(End::OutOfClock),
            None if watched.elapsed() < WATCH_INTERVAL => {}
            None if is_over_disk_limit(folder) => return Ok(End::OutOfDisk),
            None if system::is_out_of_memory(group.0.id()) => return Ok(End::OutOfMemory),
            None => watched = Instant::now(),
        }
    }
}

fn is_over_disk_limit(folder: &Path) -> bool {
    let files = WalkDir::new(folder).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
    files.map(|file| file.len().max(SMALLEST_FILE)).sum::<u64>() >= MAX_DISK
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
    fn start(mut command: Command, stdin: PipeReader) -> io::Result<Self> {
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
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
