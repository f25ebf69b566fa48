//! Sends the programs of `tests/programs` up the classic ladder, with each fault in each half.

use itertools::Itertools;

use super::ladder;
use crate::game::Rules;
use crate::grading::tests::diagnosis::mark;
use crate::grading::tests::programs::{Fault, SPECIMENS};
use crate::grading::{Mistake, Mistakes, explain};
use crate::notation::InputForm;

#[test]
fn each_program_is_caught_in_every_fault() {
    let rules = Rules::default();
    let rungs = ladder(rules, 6);
    let inputs = rungs.iter().map(|rung| InputForm::Lines.write(&rung.deal)).collect_vec();
    for program in SPECIMENS {
        let built = program.build();
        let climb = |arguments: [&str; 3]| {
            let results = built.results(&arguments, &inputs);
            rungs.iter().zip(results).map(|(rung, result)| mark(&result, &rung.deal, rules)).collect_vec()
        };
        for wording in ["zh", "en"] {
            assert!(climb(["none", "AB", wording]).iter().all(|run| run.is_right()), "{} in {wording}", program.name);
        }
        for Fault { name, halves, mistake } in program.faults() {
            let case = format!("{} with {name} in {halves}", program.name);
            let runs = climb([name, halves, "zh"]);
            assert!(runs.iter().any(|run| !run.is_right()), "{case} passes");
            let named = explain(rules, &runs.iter().collect_vec());
            let truth =
                Vec::from_iter(mistake.filter(|&mistake| mistake != Mistake::BookNotCleared).map(Mistakes::only));
            assert!(named == truth || (halves != "AB" && named.is_empty()), "{case} is called {named:?}");
        }
    }
}
