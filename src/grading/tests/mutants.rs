//! No mistake is named that a program does not have. The programs are every single edit of two right ones.

use std::fs;
use std::process::Command;

use itertools::Itertools;
use rayon::prelude::*;

use super::diagnosis::mark;
use crate::exercise::{CodeLanguage, Exercise, Faulty, Mistake, Mistakes};
use crate::game::{Both, Deal, Dealer, Ending, Play, Played, Position, Rules};
use crate::grading::{GradedRun, explain};
use crate::lesson::Listing;
use crate::notation::{InputForm, Printed};
use crate::testing::mutate::mutants;

/// Runs the program once for each deal in a process of its own, and ends each output with a form feed. What a run that
/// crashes or loops has printed stays in its buffer.
const HARNESS: &str = r#"
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
int mutant(void);
int main(int count, char **deals) {
    static char buffer[1 << 22];
    struct itimerval limit = {{0, 0}, {0, 20000}};
    struct rlimit no_core = {0, 0};
    for (int i = 1; i < count; i++) {
        if (!fork()) {
            setrlimit(RLIMIT_CORE, &no_core);
            setitimer(ITIMER_PROF, &limit, NULL);
            setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
            freopen(deals[i], "r", stdin);
            mutant();
            fflush(stdout);
            _exit(0);
        }
        wait(NULL);
        write(1, "\f", 1);
    }
}
"#;

/// A program with these mistakes in the code of one player, or of both.
#[derive(Clone, Copy)]
struct Halves(Both<Faulty>);

impl Play for Halves {
    fn play(self, position: &mut Position) -> Played {
        self.0[position.mover].play(position)
    }
}

/// Whether the program prints what these mistakes do on most deals where they show. It may have other faults besides.
fn is_true(set: Mistakes, runs: &[GradedRun]) -> bool {
    let rules = Rules::default();
    let has_it_in = |halves: [bool; 2]| {
        // A late end is in the loop that both halves share.
        let program =
            Halves(Both(halves.map(|has| Faulty::new(rules, if has { set } else { set & Mistake::LateEnd }))));
        let shows = |run: &GradedRun| {
            let ending = Ending::if_over(&run.deal, program, 300).ok()?;
            let printed = program.0[ending.outcome.winner()?].misprint(Printed::of(&ending)?);
            (Some(&printed) != run.expected.as_ref()).then(|| !run.claim().is_empty() && run.claim().fits(&printed))
        };
        let (alike, unlike): (Vec<bool>, Vec<bool>) = runs.iter().filter_map(shows).partition(|&is_alike| is_alike);
        alike.len() > 2 * unlike.len()
    };
    [[true, true], [true, false], [false, true]].into_iter().any(has_it_in)
}

#[test]
fn no_mutant_is_told_of_a_mistake_that_it_lacks() {
    let rules = Rules::default();
    let ladder = Exercise::default().ladder().into_iter().map(|rung| rung.deal).unique().collect_vec();
    let sample = (0..)
        .map(|number| Dealer::new(28, number).draw(6, 1, 9))
        .filter(|deal| Ending::if_over(deal, rules, 200).is_ok());
    let sample = sample.take(30).collect_vec();
    let folder = tempfile::tempdir().unwrap();
    let cc = |arguments: &[&str]| {
        Command::new("cc").arg("-w").args(arguments).current_dir(&folder).output().unwrap().status.success()
    };
    fs::write(folder.path().join("harness.c"), HARNESS).unwrap();
    assert!(cc(&["-c", "harness.c"]));
    let run = |program: &str, deals: &[Deal], name: &str| {
        let files = (0..deals.len()).map(|index| format!("{name}-{index}"));
        let output = Command::new(folder.path().join(program)).args(files).current_dir(&folder).output().unwrap();
        let texts = String::from_utf8_lossy(&output.stdout);
        texts.split('\x0c').zip(deals).map(|(text, deal)| mark(text, deal, rules)).collect_vec()
    };
    for (name, deals) in [("rung", &ladder), ("sample", &sample)] {
        for (index, deal) in deals.iter().enumerate() {
            fs::write(folder.path().join(format!("{name}-{index}")), InputForm::Lines.write(deal)).unwrap();
        }
    }

    let listing = Listing::new(CodeLanguage::C, &Deal::textbook(), 0, false).text.replace("100000", "2000");
    let right = [&listing, include_str!("../../../tests/programs/two_halves.c")];
    let all = right
        .into_iter()
        .flat_map(|source| mutants(source).into_iter().map(move |mutant| (source, mutant)))
        .collect_vec();
    let named = all.par_iter().enumerate().flat_map_iter(|(index, (source, mutant))| {
        let program = format!("mutant-{index}");
        fs::write(folder.path().join(format!("{program}.c")), mutant).unwrap();
        if !cc(&["-Dmain=mutant", "-o", &program, &format!("{program}.c"), "harness.o"]) {
            return Vec::new();
        }
        let rungs = run(&program, &ladder, "rung");
        // The page explains one output at a time, and a learner stops at the first rung that fails.
        let first_failure = Vec::from_iter(rungs.iter().find(|run| !run.is_right()));
        let sets = [explain(rules, &first_failure), explain(rules, &rungs.iter().collect_vec())].concat();
        let others = if sets.is_empty() { Vec::new() } else { run(&program, &sample, "sample") };
        let edit = source.lines().zip(mutant.lines()).enumerate().find(|(_, (old, new))| old != new);
        sets.into_iter().map(|set| (set, is_true(set, &others), format!("{edit:?}"))).collect()
    });
    let (true_ones, false_ones): (Vec<_>, Vec<_>) = named.partition(|&(_, is_true, _)| is_true);
    assert!(
        false_ones.is_empty(),
        "{}",
        false_ones.iter().map(|(set, _, edit)| format!("{set:?} for {edit}")).join("\n")
    );
    // Naming nothing at all would pass too.
    let kinds: Mistakes = true_ones.iter().flat_map(|&(set, ..)| set).collect();
    assert!(
        all.len() > 400 && kinds.is_superset(Mistake::PlayedCardLost | Mistake::NeverCaptures | Mistake::LateEnd),
        "{kinds:?}"
    );
}
