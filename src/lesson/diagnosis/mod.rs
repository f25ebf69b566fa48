//! Looks for the fewest mistakes that reproduce a learner's outputs exactly.

mod fix;
mod mistake;
mod wording;

use itertools::Itertools;

pub(crate) use fix::fix;
pub(crate) use mistake::{Faulty, Mistake, Mistakes};

use super::hazard::overflow;
use super::marked::Marked;
use crate::game::Rules;

const MOST_MISTAKES: usize = 3;
/// Slight answers, such as a winner alone, name a cause only if there are this many, and then only a single mistake.
const ENOUGH_SLIGHT: usize = 8;

/// Every smallest set of mistakes that fits all of these runs of one program, in the order of [`Mistake`].
pub(crate) fn explain(rules: Rules, runs: &[&Marked]) -> Vec<Mistakes> {
    let is_telling = |run: &&Marked| !run.right && !run.claim().is_slight();
    let most = match runs.iter().copied().any(|run| is_telling(&run)) {
        true => MOST_MISTAKES,
        false if runs.len() >= ENOUGH_SLIGHT => 1,
        false => 0,
    };
    let candidates = Mistake::in_play() | Mistake::IN_PRINT;
    for size in 1..=most {
        let sets = candidates.iter().combinations(size).map(Mistakes::from_iter);
        let fitting: Vec<Mistakes> = sets.filter(|&set| fits_all(Faulty::new(rules, set), runs)).collect();
        if !fitting.is_empty() {
            return fitting;
        }
    }
    Vec::new()
}

/// How a run bears on a faulty program.
#[derive(PartialEq)]
enum Fit {
    /// The program prints just this.
    Reproduces,
    /// The program hangs or overruns its arrays here, after which it may print anything.
    Allows,
    Refutes,
}

fn fits_all(program: Faulty, runs: &[&Marked]) -> bool {
    let mut reproduces_a_fault = false;
    program.is_possible()
        && runs.iter().all(|run| {
            let fit = fit(program, run);
            reproduces_a_fault |= fit == Fit::Reproduces && !run.right;
            fit != Fit::Refutes
        })
        && reproduces_a_fault
}

fn fit(program: Faulty, run: &Marked) -> Fit {
    match program.run(&run.deal) {
        Ok(printed) if !run.claim().is_empty() && run.claim().fits(&printed) => Fit::Reproduces,
        Ok(_) if !run.right && overflow(&run.deal, program.variant()).is_some() => Fit::Allows,
        Ok(_) => Fit::Refutes,
        Err(_) if !run.right || run.expected.is_none() => Fit::Allows,
        Err(_) => Fit::Refutes,
    }
}
