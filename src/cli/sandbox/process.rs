//! Runs a command that may do anything, within limits, and ends all that it started.

use std::convert::Infallible;
use std::io::{self, PipeReader, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{mem, thread};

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

/// What a thread has read from one of the program's pipes, up to [`MAX_OUTPUT`].
#[derive(Clone, Default)]
struct Collected(Arc<Mutex<Vec<u8>>>);

impl Collected {
    /// `open` is dropped when the pipe closes.
    fn from(mut pipe: impl Read + Send + 'static, open: Sender<Infallible>) -> io::Result<Self> {
        let collected = Self::default();
        let mut writer = collected.clone();
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut pipe, &mut writer);
            drop(open);
        })?;
        Ok(collected)
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().expect("no thread panics with it")
    }

    fn is_full(&self) -> bool {
        self.bytes().len() >= MAX_OUTPUT
    }
}

impl Write for Collected {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_full() {
            self.bytes().extend(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn run(command: Command, folder: &Path, input: Option<&str>, limits: Limits) -> io::Result<Finished> {
    // We keep the reading end too, to see afterwards what is left in the pipe.
    let (mut reader, mut writer) = io::pipe()?;
    // A deal fits in the pipe's buffer.
    writer.write_all(input.unwrap_or_default().as_bytes())?;
    let open_writer = input.is_none().then_some(writer);
    let mut group = Group::start(command, reader.try_clone()?)?;
    let (open, pipes) = mpsc::channel();
    let stdout = Collected::from(group.0.stdout().take().expect("a pipe"), open.clone())?;
    let stderr = Collected::from(group.0.stderr().take().expect("a pipe"), open)?;

    let started = Instant::now();
    let end = watch(&mut group, &pipes, &stdout, folder, limits.clock)?;
    drop((group, open_writer));
    let took = started.elapsed();

    let _ = pipes.recv_timeout(PIPE_DRAIN_TIMEOUT);
    let unread = io::copy(&mut reader, &mut io::sink())?;
    let has_read = unread < input.unwrap_or_default().len() as u64;
    let [stdout, stderr] = [stdout, stderr].map(|collected| mem::take(&mut *collected.bytes()));
    Ok(Finished { end, took, stdout, stderr, has_read })
}

/// Waits until the program ends or passes a limit.
fn watch(
    group: &mut Group,
    pipes: &Receiver<Infallible>,
    stdout: &Collected,
    folder: &Path,
    clock: Duration,
) -> io::Result<End> {
    let started = Instant::now();
    let mut watched = started;
    let mut poll = SHORTEST_POLL;
    loop {
        // The pipes close just before the exit, as a rule.
        if pipes.recv_timeout(LONGEST_POLL) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(poll);
            poll = LONGEST_POLL.min(poll * 2);
        }
        match group.0.inner_mut().try_wait()? {
            Some(status) if system::is_out_of_cpu(status) => return Ok(End::OutOfCpu),
            Some(status) if !status.success() && is_over_disk_limit(folder) => return Ok(End::OutOfDisk),
            Some(status) => return Ok(End::Exited(status)),
            None if stdout.is_full() => return Ok(End::Flooded),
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
