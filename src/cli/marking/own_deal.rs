//! Recognises a program that does not play the deal that it is given, from evidence that a slow run cannot fake.

use std::time::Duration;

use itertools::Itertools;

use super::build::Runnable;
use super::exam::{Exam, TestRun};
use super::not_built::NotBuilt;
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
    /// `has_cause` is whether a usual mistake explains the attempts.
    pub fn of(
        program: &Runnable,
        attempts: &[TestRun],
        exam: &Exam,
        has_cause: bool,
    ) -> Result<Option<Self>, NotBuilt> {
        if attempts.iter().any(|attempt| attempt.has_read) {
            return Ok((!has_cause && is_unrelated(program, attempts, exam)?).then_some(Self::Unrelated));
        }
        if attempts.iter().any(|attempt| matches!(attempt.end, End::Exited(_)) && shows_a_game(&attempt.graded.output))
        {
            return Ok(Some(Self::NeverReads));
        }
        let is_busy = |attempt: &TestRun| matches!(attempt.end, End::OutOfCpu | End::Flooded) && !attempt.has_read;
        let Some(busy) = attempts.iter().find(|attempt| is_busy(attempt)) else { return Ok(None) };
        let had_time =
            exam.limits.cpu >= START_TIME || is_busy(&busy.question.put_to(program, Limits::of(START_TIME))?);
        Ok(had_time.then_some(Self::NeverReadsNorEnds))
    }
}

/// Only runs that ended by themselves count, since the others may have been cut off anywhere.
fn is_unrelated(program: &Runnable, attempts: &[TestRun], exam: &Exam) -> Result<bool, NotBuilt> {
    let has_played = |attempt: &TestRun| matches!(attempt.end, End::Exited(_)) && shows_a_game(&attempt.graded.output);
    let played = attempts.iter().filter(|attempt| has_played(attempt)).collect_vec();
    let [first, _, ..] = played[..] else { return Ok(false) };
    let is_fixed = played.iter().map(|attempt| attempt.graded.claim()).all_equal() && !first.graded.claim().is_empty()
        || played.iter().map(|attempt| &attempt.text).all_equal();
    let changes = |attempt: &&TestRun| {
        let again = attempt.question.put_to(program, exam.limits);
        again.is_ok_and(|again| has_played(&again) && again.graded.output != attempt.graded.output)
    };
    if !is_fixed && !played.iter().any(changes) {
        return Ok(false);
    }
    // A fault, too, can make a program print the same winner each time, or other rubbish each time.
    Ok(played.iter().all(|attempt| looks_dealt(attempt.graded.claim())) || plays_unasked(program, first, exam)?)
}

fn shows_a_game(output: &Output) -> bool {
    !output.claim.is_empty() || !output.log.is_empty() || output.caveats.has_unread
}

fn looks_dealt(claim: &Claim) -> bool {
    let cards = claim.cards();
    !cards.iter().all_equal() && cards.iter().all(|card| (0..Rank::COUNT.into()).contains(card))
}

/// Whether it gets as far as in `attempt` while its input stays open and empty.
fn plays_unasked(program: &Runnable, attempt: &TestRun, exam: &Exam) -> Result<bool, NotBuilt> {
    let finished = program.run(None, Limits { clock: START_TIME + 4 * attempt.took, ..exam.limits })?;
    let output = attempt.question.judge(&finished).graded.output;
    Ok(shows_a_game(&output) && output.claim.is_empty() == attempt.graded.claim().is_empty())
}
