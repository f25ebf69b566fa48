//! Landlock confines files and signals. A seccomp filter refuses the calls that Landlock does not see.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, io};

use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rlimit::Resource;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use subprocess::Exec;

pub use super::unix::{is_not_a_program, is_out_of_cpu};
use super::{Access, Launch, MAX_MEMORY, unix};

/// An older kernel enforces as much of it as it knows.
const LANDLOCK: ABI = ABI::V6;
/// Not all of `/usr`, since containers often keep a user's work in `/usr/src`.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include", "/usr/share", "/usr/local", "/bin", "/lib",
    "/lib64", "/nix/store", "/proc", "/sys", "/dev/zero", "/dev/random", "/dev/urandom", "/etc/ld.so.cache",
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

/// What every user may read in `/etc`. A teacher who works as root may read more.
static SETTINGS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    const OTHERS_READ: u32 = 0o004;
    let paths = fs::read_dir("/etc").into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.metadata().is_ok_and(|about| about.permissions().mode() & OTHERS_READ != 0)).collect()
});

static CALLS: LazyLock<Result<BpfProgram, seccompiler::Error>> = LazyLock::new(filter_of_calls);

pub struct Confinement(RulesetCreated);

impl Confinement {
    pub fn new(launch: &Launch, folder: &Path) -> io::Result<Self> {
        let no_landlock = |_| io::Error::other("this kernel has no Landlock, which came with Linux 5.13");
        rules_for_files(landlock().map_err(no_landlock)?, launch, folder).map(Self).map_err(io::Error::other)
    }
}

pub fn command(words: &[OsString], cpu: Duration, confinement: Option<&Confinement>) -> io::Result<Exec> {
    let Some(Confinement(files)) = confinement else { return Ok(unix::command(words, cpu, || Ok(()))) };
    let mut files = Some(files.try_clone()?);
    let calls = CALLS.as_ref().map_err(io::Error::other)?;
    // The kernel counts all the user's threads against this limit, and not the program's alone.
    let threads = running_threads()? + MOST_THREADS;
    Ok(unix::command(words, cpu, move || {
        unix::cap(Resource::DATA, MAX_MEMORY)?;
        unix::cap(Resource::NPROC, threads)?;
        files.take().map(RulesetCreated::restrict_self).transpose().map_err(|_| io::Error::last_os_error())?;
        seccompiler::apply_filter(calls).map_err(|_| io::Error::last_os_error())
    }))
}

/// The kernel itself holds a program to [`MAX_MEMORY`].
pub fn is_out_of_memory(_process: u32) -> bool {
    false
}

fn landlock() -> Result<Ruleset, RulesetError> {
    let oldest = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    Ok(oldest.handle_access(AccessFs::from_all(ABI::V1))?.set_compatibility(CompatLevel::BestEffort))
}

fn rules_for_files(landlock: Ruleset, launch: &Launch, folder: &Path) -> Result<RulesetCreated, RulesetError> {
    let readable: Vec<&Path> = match &launch.access {
        Access::Anything => vec![Path::new("/")],
        Access::Only(own) => {
            SYSTEM.iter().map(Path::new).chain(settings(launch, folder).iter().chain(own).map(AsRef::as_ref)).collect()
        }
    };
    landlock
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], AccessFs::from_all(LANDLOCK)))
}

/// A program that we built needs none, and that long list would take more time than the program does.
fn settings(launch: &Launch, folder: &Path) -> &'static [PathBuf] {
    let is_built = folder.parent().is_some_and(|root| Path::new(&launch.words[0]).starts_with(root));
    if is_built { &[] } else { &SETTINGS }
}

fn filter_of_calls() -> Result<BpfProgram, seccompiler::Error> {
    let calls = REFUSED_CALLS.iter().chain(REFUSED_OLD_CALLS).map(|&call| (call, Vec::new()));
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let filter = SeccompFilter::new(calls.collect(), SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?;
    Ok(filter.try_into()?)
}

/// On the whole machine. The file reads like `0.1 0.2 0.3 2/523 9081`.
fn running_threads() -> io::Result<u64> {
    let load = fs::read_to_string("/proc/loadavg")?;
    load.split(['/', ' ']).nth(4).unwrap_or_default().parse().map_err(io::Error::other)
}
