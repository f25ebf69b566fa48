//! How a program died, in words.

use subprocess::ExitStatus;

use crate::language::{Lang, say};

#[derive(Clone, Copy)]
pub enum Crash {
    BadMemoryAccess,
    DivisionByZero,
    Other,
}

impl Crash {
    /// None if the program exited by itself, with any code.
    #[cfg(unix)]
    pub fn of(status: ExitStatus) -> Option<Self> {
        Some(match status.signal()? {
            libc::SIGSEGV | libc::SIGBUS => Self::BadMemoryAccess,
            libc::SIGFPE => Self::DivisionByZero,
            _ => Self::Other,
        })
    }

    /// Windows reports an exception as an exit code in a range of its own.
    #[cfg(windows)]
    pub fn of(status: ExitStatus) -> Option<Self> {
        use windows_sys::Win32::Foundation::{STATUS_ACCESS_VIOLATION, STATUS_INTEGER_DIVIDE_BY_ZERO};

        match status.code()?.cast_signed() {
            STATUS_ACCESS_VIOLATION => Some(Self::BadMemoryAccess),
            STATUS_INTEGER_DIVIDE_BY_ZERO => Some(Self::DivisionByZero),
            code => (0xc000_0001..=0xc000_ffff).contains(&code.cast_unsigned()).then_some(Self::Other),
        }
    }
}

pub fn in_words(status: ExitStatus, lang: Lang) -> String {
    match (Crash::of(status), status.code().map(u32::cast_signed)) {
        (Some(Crash::BadMemoryAccess), _) => {
            say!(
                lang,
                "非法访问内存，常见原因是数组越界。",
                "It touched memory that is not its own, as an index out of bounds does."
            )
        }
        (Some(Crash::DivisionByZero), _) => {
            say!(lang, "算术错误，常见原因是除以 0。", "It made an arithmetic error, as a division by zero does.")
        }
        (None, Some(code)) => say!(lang, "程序出错退出，退出码是 {code}。", "It failed with exit code {code}."),
        _ => say!(lang, "程序异常终止（{status}）。", "It ended abnormally ({status})."),
    }
}

/// The line of standard error that says most. Python, Java and Node each name the exception on an unindented one.
pub fn complaint(errors: &str) -> Option<&str> {
    let lines = errors.lines().filter(|line| line.starts_with(|first: char| !first.is_whitespace()));
    // Java repeats the options that we gave it.
    let mut lines = lines.filter(|line| !line.contains("JDK_JAVA_OPTIONS"));
    lines.clone().rfind(|line| names_exception(line)).or_else(|| lines.next_back())
}

/// Whether a [`complaint`] names an exception, other than that of a wait for a key at the end of the input.
pub fn is_own_exception(complaint: &str) -> bool {
    names_exception(complaint) && !["EOFError", "NoSuchElementException"].iter().any(|name| complaint.contains(name))
}

fn names_exception(line: &str) -> bool {
    line.contains("Error") || line.contains("Exception")
}

/// Whether a [`complaint`] is that the system refused something.
pub fn is_refusal(complaint: &str) -> bool {
    ["Permission", "EACCES", "EPERM", "AccessDenied"].iter().any(|word| complaint.contains(word))
}
