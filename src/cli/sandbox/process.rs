//! Runs a command that may do anything, within limits, and ends all that it started.

use std::fs::File;
use std::io::{self, PipeReader, Write};
#[cfg(unix)]
use std::os::fd::OwnedFd as Descriptor;
#[cfg(windows)]
use std::os::windows::io::OwnedHandle as Descriptor;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use subprocess::{Communicator, Exec, ExitStatus, Job, Redirection};
use walkdir::WalkDir;

use super::{MAX_DISK, system};
use crate::cli::input::MAX_OUTPUT;

/// Between two looks at whether a program has ended.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Between two looks at its memory and folder.
const WATCH_INTERVAL: Duration = Duration::from_millis(50);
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

/// What the program has printed. Each stream is kept up to [`MAX_OUTPUT`].
struct Streams {
    pipes: Communicator,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Streams {
    fn of(job: &mut Job) -> io::Result<Self> {
        let pipes = job.communicate()?.limit_time(POLL_INTERVAL).limit_size(MAX_OUTPUT);
        Ok(Self { pipes, stdout: Vec::new(), stderr: Vec::new() })
    }

    /// Reads until the pipes close, or for a moment.
    fn read(&mut self) -> io::Result<()> {
        let result = self.pipes.read_to(&mut self.stdout, &mut self.stderr);
        self.stdout.truncate(MAX_OUTPUT);
        self.stderr.truncate(MAX_OUTPUT);
        result.or_else(|error| if error.kind() == io::ErrorKind::TimedOut { Ok(()) } else { Err(error) })
    }

    fn is_flooded(&self) -> bool {
        self.stdout.len() == MAX_OUTPUT
    }
}

pub fn run(command: Exec, folder: &Path, input: Option<&str>, limits: Limits) -> io::Result<Finished> {
    // We keep the reading end too, to see afterwards what is left in the pipe.
    let (mut reader, mut writer) = io::pipe()?;
    // A deal fits in the pipe's buffer.
    writer.write_all(input.unwrap_or_default().as_bytes())?;
    let open_writer = input.is_none().then_some(writer);
    let mut group = Group::start(command, reader.try_clone()?)?;
    let mut streams = Streams::of(&mut group.0)?;

    let started = Instant::now();
    let end = watch(&group.0, &mut streams, folder, limits.clock)?;
    drop((group, open_writer));
    let took = started.elapsed();

    streams.read()?;
    let end = if streams.is_flooded() { End::Flooded } else { end };
    let unread = io::copy(&mut reader, &mut io::sink())?;
    let has_read = unread < input.unwrap_or_default().len() as u64;
    Ok(Finished { end, took, stdout: streams.stdout, stderr: streams.stderr, has_read })
}

/// Waits until the program ends or passes a limit.
fn watch(job: &Job, streams: &mut Streams, folder: &Path, clock: Duration) -> io::Result<End> {
    let started = Instant::now();
    let mut watched = started;
    loop {
        // Most programs end within the first wait, and are then read at one go.
        match job.wait_timeout(POLL_INTERVAL)? {
            Some(status) if system::is_out_of_cpu(status) => return Ok(End::OutOfCpu),
            Some(status) if !status.success() && is_over_disk_limit(folder) => return Ok(End::OutOfDisk),
            Some(status) => return Ok(End::Exited(status)),
            None if streams.is_flooded() => return Ok(End::Flooded),
            None if is_interrupted() || started.elapsed() > clock => return Ok(End::OutOfClock),
            None if watched.elapsed() < WATCH_INTERVAL => {}
            None if is_over_disk_limit(folder) => return Ok(End::OutOfDisk),
            None if system::is_out_of_memory(job.pid()) => return Ok(End::OutOfMemory),
            None => watched = Instant::now(),
        }
        streams.read()?;
    }
}

fn is_over_disk_limit(folder: &Path) -> bool {
    let files = WalkDir::new(folder).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
    files.map(|file| file.len().max(SMALLEST_FILE)).sum::<u64>() >= MAX_DISK
}

/// A process and its descendants, which all end when this is dropped.
struct Group(Job);

impl Group {
    fn start(command: Exec, stdin: PipeReader) -> io::Result<Self> {
        static STARTING: Mutex<()> = Mutex::new(());

        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        // Elsewhere than on Linux, two programs that start at once would inherit each other's pipes.
        let _alone = cfg!(not(target_os = "linux")).then(|| STARTING.lock());
        let stdin = File::from(Descriptor::from(stdin));
        command.stdin(stdin).stdout(Redirection::Pipe).stderr(Redirection::Pipe).start().map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        super::unix::end_group(self.0.pid());
        // On Windows, the launcher takes its job with it. This fails only if nothing is left to end.
        let _ = self.0.kill();
    }
}
