//! Runs the program in a folder of its own.

use std::fs;
use std::io::{self, Write};
use std::process::Output;
use std::sync::LazyLock;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_cat-fishing");
pub const TEXTBOOK: &str = "2 4 1 2 5 6\n3 1 3 5 6 4\n";
pub const ANSWER: &str = "B胜利\nB的手牌：1 6 5 2 3 4 1 \n桌上的牌：3 4 5 6 2 \n";

/// Whether this machine can confine programs. If not, the tests run them unconfined, and say once what they skip.
pub static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
    let trial = Command::new(PROGRAM).args(["test", "--lang", "en", "--", PROGRAM]).output().unwrap();
    let why = String::from_utf8_lossy(&trial.stderr);
    let is_refused = why.contains("cannot be confined");
    if is_refused {
        assert!(std::env::var_os("MUST_CONFINE").is_none(), "{why}");
        // Not `eprintln!`, which the test runner would swallow.
        io::stderr().write_all(format!("SKIPPED: the tests of confinement. {why}").as_bytes()).unwrap();
    }
    !is_refused
});

/// The words of a command line, with `--unconfined` if `test` needs it here.
pub fn words(line: &str) -> Vec<&str> {
    let mut words: Vec<&str> = line.split_whitespace().collect();
    if words.first() == Some(&"test") && !words.contains(&"--unconfined") && !*CAN_CONFINE {
        words.insert(1, "--unconfined");
    }
    words
}

pub fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into()
}

pub fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The user's current folder.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(in_english(words(line))).current_dir(&self.0);
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }
}

/// Before any `--`, and unless the test names a language.
fn in_english(mut words: Vec<&str>) -> Vec<&str> {
    if !words.contains(&"--lang") {
        let at = words.iter().position(|&word| word == "--").unwrap_or(words.len());
        words.splice(at..at, ["--lang", "en"]);
    }
    words
}

#[track_caller]
pub fn text(output: Output, code: i32) -> String {
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}{}", String::from_utf8_lossy(&output.stderr));
    text
}

pub fn parsed(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Marks a class, and holds each program's line to the fields given for it.
#[track_caller]
pub fn assert_marks(flags: &str, class: &[(&str, Vec<u8>, Value)]) {
    let folder = class.iter().fold(Folder::new(), |folder, (name, source, _)| folder.with(name, source));
    let temporary = Folder::new();
    let mut command = folder.command(&format!("test --json {flags}"));
    let output = command.args(class.iter().map(|(name, ..)| name)).env("TMPDIR", temporary.0.path()).output().unwrap();
    let all_right = class.iter().all(|(.., expected)| expected["verdict"] == "right");
    let marks = parsed(&text(output, if all_right { 0 } else { 1 }));
    assert_eq!(marks.len(), class.len());
    for (mark, (name, _, expected)) in marks.iter().zip(class) {
        assert_eq!(mark["program"], *name);
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(mark[field], *value, "{mark}");
        }
    }
    assert_eq!(folder.names().len(), class.len(), "files were left beside the programs");
    assert_eq!(temporary.names(), [""; 0]);
}

pub fn run(arguments: &str, stdin: impl Into<Vec<u8>>) -> Output {
    let folder = Folder::new();
    folder.command(arguments).write_stdin(stdin).output().unwrap()
}

pub fn stdout(arguments: &str, stdin: impl Into<Vec<u8>>) -> String {
    let output = run(arguments, stdin);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn refusal(arguments: &str, stdin: impl Into<Vec<u8>>) -> String {
    let output = run(arguments, stdin);
    assert_eq!((output.status.code(), &*output.stdout), (Some(2), &[][..]), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

pub fn cases(name: &str) -> Vec<Value> {
    parsed(&fs::read_to_string(format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap())
}
