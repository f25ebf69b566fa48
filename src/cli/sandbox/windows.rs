//! A process of low integrity can write only where the label is low too. A job limits its memory and CPU time.
//! Neither stops it from reading, or from using the network.

use std::convert::Infallible;
use std::ffi::OsString;
use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::process::{self, Command};
use std::time::Duration;
use std::{io, ptr};

use subprocess::ExitStatus;
use windows_sys::Win32::Foundation::{ERROR_BAD_EXE_FORMAT, ERROR_EXE_MACHINE_TYPE_MISMATCH, ERROR_NOT_ENOUGH_QUOTA};
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, ConvertStringSidToSidW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    GetLengthSid, LABEL_SECURITY_INFORMATION, SID_AND_ATTRIBUTES, SetFileSecurityW, SetTokenInformation,
    TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_JOB_TIME, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::SystemServices::SE_GROUP_INTEGRITY;
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};
use windows_sys::core::BOOL;
use windows_sys::w;

use super::MAX_MEMORY;

const MOST_PROCESSES: u32 = 64;

/// Runs in the launcher. The handles and buffers below are never freed, since that process ends with the program.
pub fn launch(words: &[OsString], cpu: Duration, confined_to: Option<&Path>) -> io::Result<Infallible> {
    // SAFETY: it takes flags alone. The program inherits them, so that its crash opens no dialog.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    join_job(cpu, confined_to.is_some())?;
    if let Some(folder) = confined_to {
        label_low(folder)?;
        lower_own_integrity()?;
    }
    let status = Command::new(&words[0]).args(&words[1..]).status()?;
    process::exit(status.code().expect("every process on Windows has an exit code"))
}

pub fn is_not_a_program(error: &io::Error) -> bool {
    matches!(error.raw_os_error().map(i32::cast_unsigned), Some(ERROR_BAD_EXE_FORMAT | ERROR_EXE_MACHINE_TYPE_MISMATCH))
}

pub fn is_out_of_cpu(status: ExitStatus) -> bool {
    status.code() == Some(ERROR_NOT_ENOUGH_QUOTA)
}

/// The job itself holds a program to [`MAX_MEMORY`].
pub fn is_out_of_memory(_process: u32) -> bool {
    false
}

fn join_job(cpu: Duration, is_confined: bool) -> io::Result<()> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let basic = &mut limits.BasicLimitInformation;
    basic.LimitFlags = JOB_OBJECT_LIMIT_JOB_TIME | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    basic.PerJobUserTimeLimit = (cpu.as_nanos() / 100) as i64;
    if is_confined {
        basic.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        basic.ActiveProcessLimit = MOST_PROCESSES;
        limits.JobMemoryLimit = MAX_MEMORY as usize;
    }
    let size = size_of_val(&limits) as u32;
    // SAFETY: `limits` is of the class and size that are named. If no job was made, the next call fails.
    unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        check(SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size))?;
        check(AssignProcessToJobObject(job, GetCurrentProcess()))
    }
}

/// What is made in the folder inherits the label.
fn label_low(folder: &Path) -> io::Result<()> {
    let path: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut label = ptr::null_mut();
    // SAFETY: both strings end with a zero, and `label` is used only once it has been made.
    unsafe {
        let low = w!("S:(ML;OICI;NW;;;LW)");
        check(ConvertStringSecurityDescriptorToSecurityDescriptorW(low, SDDL_REVISION_1, &mut label, ptr::null_mut()))?;
        check(SetFileSecurityW(path.as_ptr(), LABEL_SECURITY_INFORMATION, label))
    }
}

fn lower_own_integrity() -> io::Result<()> {
    let mut token = ptr::null_mut();
    let mut low = ptr::null_mut();
    // SAFETY: `token` and `low` are used only once they have been made, and `label` is of the class that is named.
    unsafe {
        check(OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_DEFAULT, &mut token))?;
        check(ConvertStringSidToSidW(w!("S-1-16-4096"), &mut low))?;
        let label =
            TOKEN_MANDATORY_LABEL { Label: SID_AND_ATTRIBUTES { Sid: low, Attributes: SE_GROUP_INTEGRITY as u32 } };
        let size = size_of_val(&label) as u32 + GetLengthSid(low);
        check(SetTokenInformation(token, TokenIntegrityLevel, (&raw const label).cast(), size))
    }
}

fn check(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
