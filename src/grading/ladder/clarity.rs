//! How well a deal's printed result tells the listed mistakes from the right program, and from one another.

use super::Story;
use crate::game::{Deal, Ending, Jack, Rules};
use crate::grading::diagnosis::{Faulty, Mistake, Mistakes};
use crate::notation::{Answer, Claim, Printed};

/// A faulty game that takes this many times the right one's turns is taken not to end.
const PATIENCE: u32 = 8;

/// Less is better, and an earlier field matters more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ambiguity {
    /// Faulty programs that print the right answer.
    hidden: usize,
    /// Those that print nothing.
    silent: usize,
    /// Those that print the same as another.
    alike: usize,
    /// A program that leaves `book[]` set should fail only where it must, so that its failures point to the cause.
    has_rank_again: bool,
    /// And so should one whose table is too small.
    tallest_table: usize,
}

impl Ambiguity {
    /// `turns` is the length of the right game.
    pub fn of(deal: &Deal, rules: Rules, turns: u32) -> Self {
        let form = Answer::usual_for(rules.preset());
        let answer = |program: Faulty| {
            let ending = Ending::if_over(deal, program, PATIENCE * turns).ok()?;
            Some(program.misprint(Printed::of(&ending)?).claim(form))
        };
        let right = answer(Faulty::new(rules, Mistakes::empty()));
        let listed = (Mistake::in_play() | Mistake::IN_PRINT).iter().map(|mistake| Faulty::new(rules, mistake));
        let never_sweeps = Faulty::new(Rules { jack: Jack::Plain, ..rules }, Mistakes::empty());
        let answers: Vec<Option<Claim>> = listed.chain([never_sweeps]).map(answer).collect();
        let story = Story::of(deal, rules, turns);
        Self {
            hidden: answers.iter().filter(|&answer| *answer == right).count(),
            silent: answers.iter().filter(|answer| answer.is_none()).count(),
            alike: answers.iter().enumerate().filter(|&(index, answer)| answers[..index].contains(answer)).count(),
            has_rank_again: story.has_rank_again,
            tallest_table: story.tallest_table,
        }
    }
}
