//! What Linux and macOS share: a child that gives up its rights between its fork and its exec.

use std::ffi::OsString;
use std::time::Duration;
use std::{io, ptr};

use rlimit::Resource;
use subprocess::{Exec, ExecExt, ExitStatus};

use super::MAX_DISK;

/// Runs `words` in a process group of its own, within the limits. `confine` is called in the child, so it may make
/// system calls and no more.
pub fn command(
    words: &[OsString],
    cpu: Duration,
    mut confine: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
) -> Exec {
    let command = Exec::cmd(&words[0]).args(&words[1..]).setpgid();
    // SAFETY: the closure allocates nothing and takes no lock, which another thread may have held at the fork.
    unsafe { command.pre_exec(move || confine().and_then(|()| limit(cpu))) }
}

/// Ends all that `leader` started, even if it has ended itself.
pub fn end_group(leader: u32) {
    // SAFETY: it takes numbers alone. It fails only if nothing is left to end.
    unsafe { libc::killpg(leader.cast_signed(), libc::SIGKILL) };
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

pub fn is_not_a_program(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::ENOEXEC | libc::EACCES))
}

pub fn is_out_of_cpu(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(libc::SIGPROF | libc::SIGXCPU))
}
