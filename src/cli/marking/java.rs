//! The names that Java's tools need, which a file renamed for handing in no longer gives.

use itertools::Itertools;

use super::tokens::{Start, tokens};

const USUAL_CLASS: &str = "Main";

/// The classes of one file.
pub struct Classes<'a> {
    package: Option<&'a str>,
    classes: Vec<Class<'a>>,
}

#[derive(Default)]
struct Class<'a> {
    name: &'a str,
    /// What `java` calls it: `Outer$Inner` for a nested class.
    binary_name: String,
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
        // For each open brace, the class that it belongs to.
        let mut scopes: Vec<Option<usize>> = Vec::new();
        let mut declared = None;
        for (word, next, after) in tokens(source).chain([""]).tuple_windows() {
            let inside = scopes.last().copied().flatten();
            match (word, inside) {
                ("{", _) => scopes.push(declared.take().or(inside)),
                ("}", _) => _ = scopes.pop(),
                ("package", _) => package = Some(next),
                ("public", None) => is_public = true,
                // `record` may also be the name of a variable.
                ("class" | "interface" | "enum" | "record", _) if word != "record" || after == "(" => {
                    let outer = inside.map(|outer| &classes[outer].binary_name[..]);
                    let binary_name = outer.into_iter().chain([next]).join("$");
                    declared = Some(classes.len());
                    classes.push(Class {
                        name: next,
                        binary_name,
                        is_public: std::mem::take(&mut is_public),
                        ..Class::default()
                    });
                }
                ("void", Some(class)) if next == "main" => classes[class].has_main = true,
                ("System.in", _) => scopes.iter().flatten().for_each(|&class| classes[class].reads_input = true),
                _ => {}
            }
        }
        Self { package, classes }
    }

    pub fn names(&self) -> Vec<String> {
        self.classes.iter().filter(|class| class.name == class.binary_name).map(|class| class.name.into()).collect()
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
        self.package.into_iter().chain([class.map_or(USUAL_CLASS, |class| &class.binary_name)]).join(".")
    }
}
