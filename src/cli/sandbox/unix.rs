//! What Linux and macOS share: a child that gives up its rights between its fork and its exec.

use std::ffi::{CString, OsStr, OsString, c_char};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

use itertools::Itertools;
use rlimit::Resource;

use super::{Invocation, MAX_DISK};

/// Runs `words` within the limits. `confine` is called in the child, so it may make system calls and no more.
pub fn command(
    words: &[OsString],
    invocation: &Invocation,
    mut confine: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Command> {
    let arguments = CStrings::new(words.iter().cloned())?;
    let variables = invocation.variables.iter().map(|(name, value)| [name.as_os_str(), value].join(OsStr::new("=")));
    let variables = CStrings::new(variables)?;
    let cpu = invocation.cpu;
    let start = move || {
        confine()?;
        limit(cpu)?;
        Err(exec(&arguments, &variables))
    };
    let mut command = Command::new(&words[0]);
    // SAFETY: `start` allocates nothing and takes no lock, which another thread may have held at the fork.
    unsafe { command.pre_exec(start) };
    Ok(command)
}

/// Never raises a limit that the user has set lower.
pub fn cap(resource: Resource, most: u64) -> io::Result<()> {
    let (soft, hard) = resource.get()?;
    resource.set(soft.min(most), hard.min(most.saturating_add(1)))
}

fn limit(cpu: Duration) -> io::Result<()> {
    cap(Resource::CORE, 0)?;
    cap(Resource::FSIZE, MAX_DISK)?;
    // This one also holds for the program's children, but counts whole seconds. The timer is exact.
    cap(Resource::CPU, cpu.as_secs() + 1)?;
    let once = libc::itimerval {
        it_interval: libc::timeval { tv_sec: 0, tv_usec: 0 },
        it_value: libc::timeval { tv_sec: cpu.as_secs() as _, tv_usec: cpu.subsec_micros() as _ },
    };
    // SAFETY: `once` outlives the call, and the old value is not asked for.
    match unsafe { libc::setitimer(libc::ITIMER_PROF, &once, ptr::null_mut()) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Unlike the standard library's, this does not run a text file as a shell script.
fn exec(arguments: &CStrings, variables: &CStrings) -> io::Error {
    // SAFETY: both lists point at C strings that outlive the call, and end with a null.
    unsafe { libc::execve(arguments.pointers[0], arguments.pointers.as_ptr(), variables.pointers.as_ptr()) };
    io::Error::last_os_error()
}

struct CStrings {
    pointers: Vec<*const c_char>,
    _strings: Vec<CString>,
}

// SAFETY: the pointers are into its own strings, which never change.
unsafe impl Send for CStrings {}
unsafe impl Sync for CStrings {}

impl CStrings {
    fn new(words: impl Iterator<Item = OsString>) -> io::Result<Self> {
        let strings: Vec<CString> = words.map(|word| CString::new(word.into_vec())).try_collect()?;
        let pointers = strings.iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect();
        Ok(Self { pointers, _strings: strings })
    }
}

pub fn is_not_a_program(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::ENOEXEC | libc::EACCES))
}

pub fn is_out_of_cpu(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(libc::SIGPROF | libc::SIGXCPU))
}
