//! Landlock confines files and signals. A seccomp filter refuses the calls that Landlock does not see.

use std::convert::Infallible;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope,
    path_beneath_rules,
};
use rlimit::Resource;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::launcher::Launcher;
pub use super::unix::{is_not_a_program, is_out_of_cpu};
use super::{MAX_MEMORY, unix};

/// An older kernel enforces as much of it as it knows.
const LANDLOCK: ABI = ABI::V6;
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/proc", "/sys", "/dev/zero", "/dev/random",
    "/dev/urandom",
];
const MOST_THREADS: u64 = 512;

/// These calls have the same numbers on every processor, and `libc` does not name them all.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
#[rustfmt::skip]
const REFUSED_CALLS: &[i64] = &[
    // The network.
    libc::SYS_socket, libc::SYS_io_uring_setup,
    // Leaving the process group, by which we end all that a program started.
    libc::SYS_setsid, libc::SYS_setpgid,
    // Changing a file without opening it.
    libc::SYS_truncate, libc::SYS_fchmod, libc::SYS_fchmodat, FCHMODAT2, libc::SYS_fchown, libc::SYS_fchownat,
    libc::SYS_utimensat, libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, SETXATTRAT,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr, REMOVEXATTRAT,
];
#[cfg(target_arch = "x86_64")]
const REFUSED_OLD_CALLS: &[i64] =
    &[libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_OLD_CALLS: &[i64] = &[];

pub fn launch(launcher: &Launcher) -> io::Result<Infallible> {
    if !launcher.unconfined {
        unix::cap(Resource::DATA, MAX_MEMORY)?;
        // The kernel counts all the user's threads against this limit, and not the program's alone.
        unix::cap(Resource::NPROC, running_threads()? + MOST_THREADS)?;
        if confine_files(launcher).map_err(io::Error::other)? == RulesetStatus::NotEnforced {
            return Err(io::Error::other("this kernel has no Landlock, which came with Linux 5.13"));
        }
        refuse_calls().map_err(io::Error::other)?;
    }
    unix::limit(launcher.cpu())?;
    unix::exec(&launcher.command)
}

/// The kernel itself holds a program to [`MAX_MEMORY`].
pub fn is_out_of_memory(_process: u32) -> bool {
    false
}

fn confine_files(launcher: &Launcher) -> Result<RulesetStatus, RulesetError> {
    let readable: Vec<PathBuf> = match launcher.read_anything {
        true => vec!["/".into()],
        false => SYSTEM.iter().map(PathBuf::from).chain(settings(launcher)).chain(launcher.read.clone()).collect(),
    };
    let writable = [launcher.folder.clone(), "/dev/null".into()];
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(LANDLOCK)))?
        .restrict_self()?;
    Ok(status.ruleset)
}

/// A tool gets what every user may read in `/etc`, since a teacher who works as root may read more. A program that we
/// built needs only its libraries, and that long list would take more time than the program does.
fn settings(launcher: &Launcher) -> Vec<PathBuf> {
    const OTHERS_READ: u32 = 0o004;
    if launcher.folder.parent().is_some_and(|root| Path::new(&launcher.command[0]).starts_with(root)) {
        return vec!["/etc/ld.so.cache".into()];
    }
    let paths = fs::read_dir("/etc").into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.metadata().is_ok_and(|about| about.permissions().mode() & OTHERS_READ != 0)).collect()
}

fn refuse_calls() -> Result<(), seccompiler::Error> {
    let calls = REFUSED_CALLS.iter().chain(REFUSED_OLD_CALLS).map(|&call| (call, Vec::new()));
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let filter = SeccompFilter::new(calls.collect(), SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// On the whole machine. The file reads like `0.1 0.2 0.3 2/523 9081`.
fn running_threads() -> io::Result<u64> {
    let load = fs::read_to_string("/proc/loadavg")?;
    load.split(['/', ' ']).nth(4).unwrap_or_default().parse().map_err(io::Error::other)
}
