//! Some games cannot tell a usual mistake from a slip that is on no list. Such a game does not name the mistake.

use crate::exercise::{Depth, Faulty, GameStats, Mistake, Mistakes};
use crate::game::{BATCH_LIMIT, Deal, Outcome, Play, Position};
use crate::grading::graded_run::GradedRun;

/// For a run that a program with the mistakes of `set` reproduces: whether it is evidence of this one.
pub(crate) fn is_told_apart(mistake: Mistake, set: Mistakes, run: &GradedRun) -> bool {
    let rules = run.exercise.rules;
    let has_match = |test: fn(Depth) -> bool| matches(&run.deal, Faulty::new(rules, set)).into_iter().any(test);
    let has_whole_log = run.log.as_ref().is_some_and(|log| log.is_whole() && log.shows_all);
    match mistake {
        // From a search that misses the bottom card.
        Mistake::NeverCaptures | Mistake::PairOnly => has_match(|found| found.below > 0),
        // From losing the equal card, and from printing the hand from its second card.
        Mistake::PlayedCardLost => {
            let rest_of_hand = run.expected.as_ref().and_then(|expected| expected.hand.get(1..));
            has_match(|found| found.above > 0) && run.claim().hand.as_deref() != rest_of_hand
        }
        // From losing the equal card in the winner's only capture.
        Mistake::LastCardDropped if !has_whole_log => {
            let game = GameStats::of(&run.deal, rules, BATCH_LIMIT);
            let captures_by = |player| game.captures.iter().filter(|capture| capture.player == player).count();
            game.outcome.and_then(Outcome::winner).is_none_or(|winner| captures_by(winner) > 1)
        }
        _ => true,
    }
}

/// Where the equal card lay, for each card that met one. The program's game must end.
fn matches(deal: &Deal, program: Faulty) -> Vec<Depth> {
    let mut position = Position::start(deal);
    let mut matches = Vec::new();
    loop {
        let table = position.table.clone();
        let played = program.play(&mut position);
        matches.extend(Depth::of(played.card.rank(), &table));
        if played.outcome.is_some() {
            return matches;
        }
    }
}
