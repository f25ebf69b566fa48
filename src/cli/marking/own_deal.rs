//! Recognises a program that does not play the deal that it is given, from evidence that a slow run cannot fake.

use std::time::Duration;

use itertools::Itertools;

use super::build::Runnable;
use super::not_built::NotBuilt;
use super::suite::{Suite, TestRun};
use crate::cli::sandbox::{End, Limits};
use crate::game::Rank;
use crate::grading::Output;
use crate::notation::Claim;

/// More CPU time than any language needs to start and read a line.
const START_TIME: Duration = Duration::from_secs(2);

pub enum OwnDeal {
    /// It prints a game, and leaves its input in the pipe.
    NeverReads,
    /// It leaves its input in the pipe, and does not end.
    NeverReadsNorEnds,
    /// It reads, perhaps only to pause, but its result does not follow from the deal.
    Unrelated,
}

impl OwnDeal {
    /// `has_cause` is whether a usual mistake explains the runs.
    pub fn of(program: &Runnable, runs: &[TestRun], suite: &Suite, has_cause: bool) -> Result<Option<Self>, NotBuilt> {
        if runs.iter().any(|run| run.has_read) {
            return Ok((!has_cause && is_unrelated(program, runs, suite)?).then_some(Self::Unrelated));
        }
        if runs.iter().any(|run| matches!(run.end, End::Exited(_)) && shows_a_game(&run.graded.output)) {
            return Ok(Some(Self::NeverReads));
        }
        let is_busy = |run: &TestRun| matches!(run.end, End::OutOfCpu | End::Flooded) && !run.has_read;
        let Some(busy) = runs.iter().find(|run| is_busy(run)) else { return Ok(None) };
        let had_time = suite.limits.cpu >= START_TIME || is_busy(&busy.test.put_to(program, Limits::of(START_TIME))?);
        Ok(had_time.then_some(Self::NeverReadsNorEnds))
    }
}

/// Only runs that ended by themselves count, since the others may have been cut off anywhere.
fn is_unrelated(program: &Runnable, runs: &[TestRun], suite: &Suite) -> Result<bool, NotBuilt> {
    let has_played = |run: &TestRun| matches!(run.end, End::Exited(_)) && shows_a_game(&run.graded.output);
    let played = runs.iter().filter(|run| has_played(run)).collect_vec();
    let [first, _, ..] = played[..] else { return Ok(false) };
    let is_fixed = played.iter().map(|run| run.graded.claim()).all_equal() && !first.graded.claim().is_empty()
        || played.iter().map(|run| &run.text).all_equal();
    let changes = |run: &&TestRun| {
        let again = run.test.put_to(program, suite.limits);
        again.is_ok_and(|again| has_played(&again) && again.graded.output != run.graded.output)
    };
    if !is_fixed && !played.iter().any(changes) {
        return Ok(false);
    }
    // A fault, too, can make a program print the same winner each time, or other rubbish each time.
    Ok(played.iter().all(|run| looks_dealt(run.graded.claim())) || plays_unasked(program, first, suite)?)
}

fn shows_a_game(output: &Output) -> bool {
    !output.claim.is_empty() || !output.log.is_empty() || output.caveats.has_unread
}

fn looks_dealt(claim: &Claim) -> bool {
    let cards = claim.cards();
    !cards.iter().all_equal() && cards.iter().all(|card| (0..Rank::COUNT.into()).contains(card))
}

/// Whether it gets as far as in `run` while its input stays open and empty.
fn plays_unasked(program: &Runnable, run: &TestRun, suite: &Suite) -> Result<bool, NotBuilt> {
    let finished = program.run(None, Limits { clock: START_TIME + 4 * run.took, ..suite.limits })?;
    let output = run.test.judge(&finished).graded.output;
    Ok(shows_a_game(&output) && output.claim.is_empty() == run.graded.claim().is_empty())
}
