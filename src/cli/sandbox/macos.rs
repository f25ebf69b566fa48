//! `sandbox-exec` confines the program. Limits on memory do not work here, so we watch it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::mem::MaybeUninit;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use subprocess::Exec;

pub use super::unix::{is_not_a_program, is_out_of_cpu};
use super::{Access, Launch, MAX_MEMORY, unix};

/// Of the processes in one group.
const MOST_WATCHED: usize = 64;

/// A later rule overrides an earlier one.
const START: &str = "(version 1) (allow default) (deny network*) (deny file-write*)
    (deny signal) (allow signal (target same-sandbox))";
const HIDE_USERS_FILES: &str = r#"(deny file-read-data
    (subpath "/Users") (subpath "/Volumes") (subpath "/private/tmp") (subpath "/private/var/folders"))"#;
/// Apple's compilers keep `xcrun_db` in the user's temporary folder.
const END: &str = r#"(allow file-read* file-write* (subpath (param "FOLDER")) (literal "/dev/null")
    (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))"#;
/// How a script and each kind of Mach-O file start.
const PROGRAM_MARKS: [&[u8]; 3] = [b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// The words that go before the program's own.
pub struct Confinement(Vec<OsString>);

impl Confinement {
    pub fn new(launch: &Launch, folder: &Path) -> io::Result<Self> {
        require_program(launch.words[0].as_ref())?;
        let mut words = vec!["/usr/bin/sandbox-exec".into(), parameter("FOLDER", folder)?];
        let mut profile = String::from(START);
        if let Access::Only(readable) = &launch.access {
            profile += HIDE_USERS_FILES;
            for (index, path) in readable.iter().enumerate() {
                words.push(parameter(&format!("READ{index}"), path)?);
                profile += &format!(r#"(allow file-read* (subpath (param "READ{index}")))"#);
            }
        }
        words.extend(["-p".into(), (profile + END).into()]);
        Ok(Self(words))
    }
}

pub fn command(words: &[OsString], cpu: Duration, confinement: Option<&Confinement>) -> io::Result<Exec> {
    let before = confinement.map_or(&[][..], |Confinement(words)| words);
    Ok(unix::command(&[before, words].concat(), cpu, || Ok(())))
}

/// Of the program or of any process in its group, such as the one that a compiler's driver starts.
pub fn is_out_of_memory(process: u32) -> bool {
    let leader = process.cast_signed();
    let mut group = [leader; MOST_WATCHED];
    // SAFETY: it writes no more than the size that it is told.
    unsafe { libc::proc_listpgrppids(leader, group.as_mut_ptr().cast(), size_of_val(&group) as i32) };
    group.into_iter().dedup().any(|member| memory_of(member) > MAX_MEMORY)
}

fn memory_of(process: libc::pid_t) -> u64 {
    let mut usage = MaybeUninit::<libc::rusage_info_v2>::zeroed();
    // SAFETY: the buffer is of the version that is asked for, and zeros are a valid value if the call fails.
    let usage = unsafe {
        libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V2, usage.as_mut_ptr().cast());
        usage.assume_init()
    };
    usage.ri_phys_footprint
}

/// A profile matches canonical paths alone.
fn parameter(name: &str, path: &Path) -> io::Result<OsString> {
    let mut parameter = OsString::from(format!("-D{name}="));
    parameter.push(path.canonicalize()?);
    Ok(parameter)
}

/// `sandbox-exec` would run a text file as a shell script, and its own failure would look like the program's.
fn require_program(path: &Path) -> io::Result<()> {
    let mut start = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut start)?;
    let is_executable = path.metadata()?.permissions().mode() & 0o111 != 0;
    match is_executable && PROGRAM_MARKS.iter().any(|mark| start.starts_with(mark)) {
        true => Ok(()),
        false => Err(io::Error::from_raw_os_error(libc::ENOEXEC)),
    }
}
