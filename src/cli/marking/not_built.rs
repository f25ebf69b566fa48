use std::io;
use std::path::Path;

use super::tool::NoTool;
use crate::cli::terminal::quoted_line;
use crate::language::{Lang, say};

/// How linkers and `javac` say that something is defined nowhere, and compilers that a header is missing.
#[rustfmt::skip]
const UNDEFINED: &[&str] = &[
    "undefined reference", "undefined symbol", "Undefined symbols", "cannot find symbol", "找不到符号",
    ".h: No such file", ".h' file not found",
];

/// Why a submission could not be run.
#[derive(Clone)]
pub enum NotBuilt {
    NoTool(NoTool),
    NoSource,
    SeveralPrograms,
    Archive,
    /// It is neither source that we can build nor a program that starts.
    Foreign,
    /// With the compiler's first error.
    Refused(String),
    OverLimit,
    /// We could not prepare it or start it.
    OurFailure(String),
}

impl From<io::Error> for NotBuilt {
    fn from(error: io::Error) -> Self {
        Self::OurFailure(error.to_string())
    }
}

impl From<NoTool> for NotBuilt {
    fn from(no_tool: NoTool) -> Self {
        Self::NoTool(no_tool)
    }
}

impl NotBuilt {
    /// `errors` is all that a compiler said.
    pub fn refused(errors: &str) -> Self {
        let is_error =
            |line: &&str| ["error:", "Error", "错误"].iter().chain(UNDEFINED).any(|word| line.contains(word));
        Self::Refused(errors.lines().find(is_error).or_else(|| errors.lines().next()).unwrap_or_default().into())
    }

    /// `name` is the submission as the user wrote it.
    pub fn message(&self, name: &str, lang: Lang) -> String {
        match self {
            Self::NoTool(no_tool) => no_tool.message(lang),
            Self::NoSource => say!(
                lang,
                "文件夹里没有 C、C++、Java、Python 或 JavaScript 源文件。其他语言请用 cat-fishing test -- 命令。",
                "The folder has no source in C, C++, Java, Python or JavaScript. For another language, use cat-fishing test -- COMMAND."
            ),
            Self::SeveralPrograms => {
                let each = Path::new(name).join("*");
                say!(
                    lang,
                    "文件夹里有多个完整的程序。请只留下一个；如果每个文件都是一个程序，请写成 {}",
                    "The folder holds several whole programs. Keep one, or if each file is a program, pass {}",
                    each.display()
                )
            }
            Self::Archive => say!(lang, "这是压缩包，请先解压。", "It is in an archive. Unpack that first."),
            Self::Foreign => say!(
                lang,
                "它不是 C、C++、Java、Python 或 JavaScript 源文件，也无法直接运行。其他语言请用 cat-fishing test -- 命令。",
                "It is not C, C++, Java, Python or JavaScript source, and it does not run. For another language, use cat-fishing test -- COMMAND."
            ),
            Self::Refused(error) if Path::new(name).is_file() && UNDEFINED.iter().any(|word| error.contains(word)) => {
                say!(
                    lang,
                    "{}。如果程序分成了几个文件，请测试整个文件夹。",
                    "{}. If the program has several files, pass their folder.",
                    quoted_line(error)
                )
            }
            Self::Refused(error) => quoted_line(error),
            Self::OverLimit => say!(
                lang,
                "编译超出了时间、内存或磁盘的限制。",
                "The compiler passed its limit of time, memory or disk."
            ),
            Self::OurFailure(error) => say!(
                lang,
                "cat-fishing 没能启动它（{}）。这不说明程序有错，请再测一次。",
                "cat-fishing could not start it ({}). That says nothing about the program: mark it again.",
                quoted_line(error)
            ),
        }
    }
}
