use itertools::Itertools;

use super::diagnosis::mark;
use crate::exercise::{Exercise, Mistake, Mistakes};
use crate::game::Rules;
use crate::grading::explain;
use crate::notation::InputForm;
use crate::testing::programs::{Fault, SPECIMENS};

/// Sends the programs of `tests/programs` up the classic ladder, with each fault in each half.
#[test]
fn each_program_is_caught_in_every_fault() {
    let rules = Rules::default();
    let rungs = Exercise::default().ladder();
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
