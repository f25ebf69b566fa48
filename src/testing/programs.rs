//! Builds and runs real programs, among them those of `tests/programs`. Needs `cc` and `python3`.

use assert_cmd::Command;
use enumset::enum_set;
use itertools::Itertools;
use tempfile::TempDir;

use crate::exercise::{CodeLanguage, Mistake, Mistakes};
use crate::keyed::Keyed;

pub struct Runnable {
    language: CodeLanguage,
    folder: TempDir,
}

impl Runnable {
    pub fn new(language: CodeLanguage, source: &str) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(if language == CodeLanguage::C { "main.c" } else { "main.py" }), source)
            .unwrap();
        if language == CodeLanguage::C {
            let flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-o", "main", "main.c"];
            Command::new("cc").current_dir(&folder).args(flags).assert().success();
        }
        Self { language, folder }
    }

    pub fn run(&self, stdin: &str) -> String {
        self.run_with(&[], stdin)
    }

    /// For a program that plays one deal after another, and ends each result with an empty line.
    pub fn results(&self, arguments: &[&str], inputs: &[String]) -> Vec<String> {
        let text = self.run_with(arguments, &inputs.concat());
        let mut lines = text.lines();
        inputs.iter().map(|_| lines.by_ref().take_while(|line| !line.is_empty()).join("\n")).collect()
    }

    fn run_with(&self, arguments: &[&str], stdin: &str) -> String {
        let (program, script): (_, &[&str]) = match self.language {
            CodeLanguage::C => (self.folder.path().join("main"), &[]),
            CodeLanguage::Python => ("python3".into(), &["-S", "main.py"]),
        };
        let mut command = Command::new(program);
        command.args(script).args(arguments).current_dir(&self.folder).env("PYTHONUTF8", "1");
        String::from_utf8(command.write_stdin(stdin).assert().success().get_output().stdout.clone()).unwrap()
    }
}

/// Its arguments are a fault, the players whose code has it, and the language to print in.
pub struct Specimen {
    pub name: &'static str,
    language: CodeLanguage,
    /// The listed mistakes that it cannot be told to make.
    lacks: Mistakes,
    unlisted: &'static [&'static str],
}

#[derive(Debug)]
pub struct Fault {
    pub name: &'static str,
    pub halves: &'static str,
    pub mistake: Option<Mistake>,
}

pub const SPECIMENS: [Specimen; 3] = [
    Specimen {
        name: "textbook.c",
        language: CodeLanguage::C,
        lacks: Mistakes::empty(),
        unlisted: &[
            "never-dequeued",
            "one-too-deep",
            "unset",
            "tail-slip",
            "assignment",
            "matches-itself",
            "print-bounds",
            "small-table",
            "small-queue",
        ],
    },
    Specimen {
        name: "ring.c",
        language: CodeLanguage::C,
        lacks: enum_set!(Mistake::LateEnd | Mistake::PairOnly | Mistake::BookNotCleared),
        unlisted: &["one-too-deep", "head-slip", "matches-itself"],
    },
    Specimen {
        name: "lists.py",
        language: CodeLanguage::Python,
        lacks: enum_set!(Mistake::BookNotCleared),
        unlisted: &["never-dequeued", "one-too-deep", "assignment", "matches-itself", "print-bounds"],
    },
];

impl Specimen {
    pub fn build(&self) -> Runnable {
        let path = format!("{}/tests/programs/{}", env!("CARGO_MANIFEST_DIR"), self.name);
        Runnable::new(self.language, &std::fs::read_to_string(path).unwrap())
    }

    pub fn faults(&self) -> Vec<Fault> {
        let listed = (!self.lacks).iter().map(|mistake| (mistake.key(), Some(mistake)));
        let all = listed.chain(self.unlisted.iter().map(|&name| (name, None)));
        all.cartesian_product(["A", "B", "AB"])
            .map(|((name, mistake), halves)| Fault { name, halves, mistake })
            // B's turn ends the round, so B's test for the end cannot come late.
            .filter(|fault| (fault.mistake, fault.halves) != (Some(Mistake::LateEnd), "B"))
            .collect()
    }
}
