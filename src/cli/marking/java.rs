//! The names that Java's tools need, which a file renamed for handing in no longer gives.

use itertools::Itertools;
use regex_lite::Regex;

const USUAL_CLASS: &str = "Main";
/// A comment, a string, a character, a word or a single mark.
const TOKEN: &str = r#"(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^\s{}()<>\[\];,"'/]+|\S"#;

pub struct Names {
    /// What `javac` insists that the file is called.
    pub file: String,
    /// The class with `main`, after its package.
    pub main_class: String,
}

impl Names {
    pub fn in_source(source: &str) -> Self {
        let token = Regex::new(TOKEN).expect("a valid pattern");
        let tokens = token.find_iter(source).map(|found| found.as_str()).filter(|token| !token.starts_with('/'));
        let mut package = None;
        let mut public_class = None;
        let mut main_class = None;
        let mut class = None;
        let mut is_public = false;
        let mut depth = 0;
        for pair in tokens.tuple_windows() {
            match pair {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                ("package", name) => package = Some(name),
                ("public", _) if depth == 0 => is_public = true,
                ("class" | "interface" | "enum" | "record", name) if depth == 0 => {
                    class = Some(name);
                    public_class = public_class.or(class.filter(|_| is_public));
                }
                ("void", "main") if main_class.is_none() || class == public_class => main_class = class,
                _ => {}
            }
        }
        Self {
            file: format!("{}.java", public_class.unwrap_or(USUAL_CLASS)),
            main_class: package.into_iter().chain([main_class.unwrap_or(USUAL_CLASS)]).join("."),
        }
    }
}
