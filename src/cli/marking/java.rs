//! The names that Java's tools need, which a file renamed for handing in no longer gives.

use itertools::Itertools;

use super::source::{Start, tokens};

const USUAL_CLASS: &str = "Main";

/// The outermost classes of one file.
pub struct Classes<'a> {
    package: Option<&'a str>,
    classes: Vec<Class<'a>>,
}

#[derive(Default)]
struct Class<'a> {
    name: &'a str,
    is_public: bool,
    has_main: bool,
    reads_input: bool,
}

impl Class<'_> {
    /// Any class may have a `main` that only tests it.
    fn start(&self) -> Start {
        match self.has_main {
            true if self.reads_input || self.name == USUAL_CLASS => Start::Likely,
            true => Start::Perhaps,
            false => Start::No,
        }
    }
}

impl<'a> Classes<'a> {
    pub fn of(source: &'a str) -> Self {
        let mut package = None;
        let mut classes: Vec<Class> = Vec::new();
        let mut is_public = false;
        let mut depth = 0;
        for pair in tokens(source).tuple_windows() {
            match (pair, classes.last_mut()) {
                (("{", _), _) => depth += 1,
                (("}", _), _) => depth -= 1,
                (("package", name), _) => package = Some(name),
                (("public", _), _) if depth == 0 => is_public = true,
                (("class" | "interface" | "enum" | "record", name), _) if depth == 0 => {
                    classes.push(Class { name, is_public: std::mem::take(&mut is_public), ..Class::default() });
                }
                (("void", "main"), Some(class)) => class.has_main = true,
                (("System.in", _), Some(class)) => class.reads_input = true,
                _ => {}
            }
        }
        Self { package, classes }
    }

    pub fn names(&self) -> Vec<String> {
        self.classes.iter().map(|class| class.name.into()).collect()
    }

    pub fn start(&self) -> Start {
        self.classes.iter().map(Class::start).max().unwrap_or(Start::No)
    }

    /// What `javac` insists that the file is called.
    pub fn file_name(&self) -> String {
        let class = self.classes.iter().find_or_first(|class| class.is_public);
        format!("{}.java", class.map_or(USUAL_CLASS, |class| class.name))
    }

    /// The class to run, after its package.
    pub fn main_class(&self) -> String {
        let likelihood =
            |class: &&Class| (class.start(), class.is_public || class.name == USUAL_CLASS, class.reads_input);
        let class = self.classes.iter().max_by_key(likelihood);
        self.package.into_iter().chain([class.map_or(USUAL_CLASS, |class| class.name)]).join(".")
    }
}
