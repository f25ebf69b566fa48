//! Sends the programs of `tests/programs` up the classic ladder, with each fault in each half. Needs `cc` and `python3`.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use tempfile::TempDir;

use super::{Rung, ladder};
use crate::game::Rules;
use crate::keyed::Keyed;
use crate::lesson::tests::diagnosis::mark;
use crate::lesson::{Marked, Mistake, Mistakes, explain};
use crate::notation::numbers::dealt;

struct Program {
    folder: TempDir,
    source: String,
    rungs: Vec<Rung>,
}

impl Program {
    fn new(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let source = format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"));
        let rungs = ladder(Rules::default(), 6);
        let hands = rungs.iter().flat_map(|rung| dealt(&rung.deal)).chunks(6);
        std::fs::write(folder.path().join("input"), hands.into_iter().map(|mut hand| hand.join(" ")).join("\n"))
            .unwrap();
        if name.ends_with(".c") {
            let flags = ["-Wall", "-Wextra", "-Werror", "-o", "program", &source];
            assert!(Command::new("cc").args(flags).current_dir(folder.path()).status().unwrap().success());
        }
        Self { folder, source, rungs }
    }

    fn climb(&self, fault: &str, halves: &str, wording: &str) -> Vec<Marked> {
        let built = self.folder.path().join("program");
        let mut command = Command::new(if built.exists() { &built } else { Path::new("python3") });
        command.args((!built.exists()).then_some(&self.source)).args([fault, halves, wording]).env("PYTHONUTF8", "1");
        let output = command.stdin(File::open(self.folder.path().join("input")).unwrap()).output().unwrap();
        assert!(output.status.success(), "{fault} in {halves}");
        let text = String::from_utf8(output.stdout).unwrap();
        let mut lines = text.lines();
        let mut next_result = || lines.by_ref().take_while(|line| !line.is_empty()).join("\n");
        self.rungs.iter().map(|rung| mark(&next_result(), &rung.deal, Rules::default())).collect()
    }
}

/// `lacks` are the listed mistakes that the program cannot be told to make, and `others` its unlisted faults.
fn check(name: &str, lacks: Mistakes, others: &[&str]) {
    let program = Program::new(name);
    for wording in ["zh", "en"] {
        assert!(program.climb("none", "AB", wording).iter().all(|run| run.right), "{wording}");
    }
    let listed = (!lacks).iter().map(|mistake| (mistake.key(), Some(mistake)));
    let faults = listed.chain(others.iter().map(|&fault| (fault, None))).collect_vec();
    for ((fault, mistake), halves) in faults.into_iter().cartesian_product(["A", "B", "AB"]) {
        // B's turn ends the round, so B's test for the end cannot come late.
        if mistake == Some(Mistake::LateEnd) && halves == "B" {
            continue;
        }
        let runs = program.climb(fault, halves, "zh");
        let caught = runs.iter().position(|run| !run.right).unwrap_or_else(|| panic!("{fault} in {halves} passes"));
        println!("{name}: {fault} in {halves} is caught by {}", program.rungs[caught].skill.key());
        let named = explain(Rules::default(), &runs.iter().collect_vec());
        let truth = Vec::from_iter(mistake.filter(|&mistake| mistake != Mistake::BookNotCleared).map(Mistakes::only));
        assert!(named == truth || (halves != "AB" && named.is_empty()), "{fault} in {halves} is called {named:?}");
    }
}

#[test]
fn the_textbook_program_is_caught_in_every_fault() {
    let in_a_capture = ["never-dequeued", "one-too-deep", "unset", "tail-slip", "assignment", "matches-itself"];
    let elsewhere = ["print-bounds", "small-table", "small-queue"];
    check("textbook.c", Mistakes::empty(), &[&in_a_capture[..], &elsewhere].concat());
}

#[test]
fn a_ring_buffer_is_caught_in_every_fault() {
    let lacks = Mistake::LateEnd | Mistake::PairOnly | Mistake::BookNotCleared;
    check("ring.c", lacks, &["one-too-deep", "head-slip", "matches-itself"]);
}

#[test]
fn python_lists_are_caught_in_every_fault() {
    let others = ["never-dequeued", "one-too-deep", "assignment", "matches-itself", "print-bounds"];
    check("lists.py", Mistake::BookNotCleared.into(), &others);
}
