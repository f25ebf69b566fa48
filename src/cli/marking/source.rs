//! One source file: its language, whether a program may start in it, and which other files it uses.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::java::Classes;
use super::tokens::{Start, pattern, tokens};
use crate::cli::input::decode;

static READING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"scanf|\bcin\b|getchar|gets\b|System\.in\b|input\(|stdin|Sync\(0"));
pub static INCLUDE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"#\s*include\s*([<"])([^>"\n]+)[>"]"#));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Header,
    Java,
    Python,
    JavaScript,
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match extension(file).as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "h" | "hpp" => Some(Self::Header),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Header)
    }
}

pub struct Source {
    /// Relative to the submission's folder.
    pub path: PathBuf,
    pub language: Language,
    pub bytes: Vec<u8>,
    pub text: String,
    pub start: Start,
    pub reads_input: bool,
    /// What other files call it, and what it calls them.
    names: Vec<String>,
    mentions: HashSet<String>,
}

impl Source {
    pub fn new(path: PathBuf, language: Language, bytes: Vec<u8>) -> Self {
        let text = decode(&bytes);
        let reads_input = READING.is_match(&text);
        let (start, names, mentions) = match language {
            Language::C | Language::Cpp | Language::Header => {
                let included = INCLUDE.captures_iter(&text).map(|include| base_name(&include[2]));
                (start_of_c(&text), vec![base_name(&path.to_string_lossy())], included.collect())
            }
            Language::Java => {
                let classes = Classes::of(&text);
                (classes.start(), classes.names(), tokens(&text).flat_map(words).collect())
            }
            Language::Python | Language::JavaScript => {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let is_import = |line: &&str| ["import ", "from ", "require("].iter().any(|word| line.contains(word));
                let imported = text.lines().filter(is_import).flat_map(words);
                let is_likely = reads_input || stem.eq_ignore_ascii_case("main");
                (if is_likely { Start::Likely } else { Start::Perhaps }, vec![stem.into()], imported.collect())
            }
        };
        Self { path, language, bytes, text, start, reads_input, names, mentions }
    }

    /// Whether other files call it by this name.
    pub fn is_called(&self, name: &String) -> bool {
        self.names.contains(name)
    }

    pub fn uses(&self, other: &Self) -> bool {
        let is_kin = self.language == other.language || self.links_with(other);
        is_kin && other.names.iter().any(|name| self.mentions.contains(name) && !self.is_called(name))
    }

    /// In C only the linker knows which files a program needs, so it may be any that has no `main` of its own.
    pub fn may_need(&self, other: &Self) -> bool {
        self.uses(other) || self.links_with(other) && other.start != Start::Likely
    }

    fn links_with(&self, other: &Self) -> bool {
        self.language.is_native() && other.language.is_native()
    }
}

pub fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Without its folders, and in lower case, since Windows ignores case.
pub fn base_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && !matches!(symbol, '_' | '-')).map(String::from)
}

fn start_of_c(text: &str) -> Start {
    let mut conditions = 0;
    let mut start = Start::No;
    for pair in tokens(text).tuple_windows() {
        match pair {
            ("#if" | "#ifdef" | "#ifndef", _) => conditions += 1,
            ("#endif", _) => conditions -= 1,
            ("main" | "_tmain", "(") if conditions > 0 => start = Start::Perhaps,
            ("main" | "_tmain", "(") => return Start::Likely,
            _ => {}
        }
    }
    start
}
