//! What Linux and macOS share: limits on a process, and becoming another program.

use std::convert::Infallible;
use std::ffi::{CString, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{io, ptr};

use itertools::Itertools;
use rlimit::Resource;

use super::MAX_DISK;

/// Never raises a limit that the user has set lower.
pub fn cap(resource: Resource, most: u64) -> io::Result<()> {
    let (soft, hard) = resource.get()?;
    resource.set(soft.min(most), hard.min(most.saturating_add(1)))
}

pub fn limit(cpu: Duration) -> io::Result<()> {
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

/// Unlike the standard library's `exec`, this does not run a text file as a shell script.
pub fn exec(command: &[OsString]) -> io::Result<Infallible> {
    let words: Vec<CString> = command.iter().map(|word| CString::new(word.as_bytes())).try_collect()?;
    let pointers = words.iter().map(|word| word.as_ptr()).chain([ptr::null()]).collect_vec();
    // SAFETY: the pointers are to C strings that outlive the call, and the list ends with a null.
    unsafe { libc::execv(pointers[0], pointers.as_ptr()) };
    Err(io::Error::last_os_error())
}

pub fn is_not_a_program(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::ENOEXEC | libc::EACCES))
}

pub fn is_out_of_cpu(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(libc::SIGPROF | libc::SIGXCPU))
}
