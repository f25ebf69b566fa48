//! One run of a learner's program, held against the right game.

use super::log::LogVerdict;
use crate::game::{Deal, History};
use crate::notation::numbers::{dealt, surplus};
use crate::notation::{Answer, Claim, Output, Printed, Said, huawei_result};

pub(crate) struct GradedRun {
    pub deal: Deal,
    pub output: Output,
    /// The right result, if the game has one.
    pub expected: Option<Printed>,
    /// Whether all that was printed is right. False if nothing was.
    pub right: bool,
    /// The text that an online judge wants, and whether it would accept this one.
    pub wanted: String,
    pub exact: bool,
    pub log: Option<LogVerdict>,
}

impl GradedRun {
    /// `output` is what was understood of `text`.
    pub fn new(deal: &Deal, history: &History, text: &str, output: Output) -> Self {
        let claim = &output.claim;
        let expected =
            if claim.card.is_some() { Some(huawei_result(deal, history.rules)) } else { Printed::of(&history.ending) };
        let log = LogVerdict::of(&output, history);
        let right = match &expected {
            _ if claim.is_empty() => log.as_ref().is_some_and(LogVerdict::is_whole),
            Some(expected) => claim.fits(expected),
            None => admits_no_result(claim, deal),
        };
        let wanted = Answer::usual_for(history.rules.preset()).print(deal, history.rules, &history.ending);
        Self { deal: deal.clone(), exact: as_judged(text) == as_judged(&wanted), wanted, output, expected, right, log }
    }

    pub fn claim(&self) -> &Claim {
        &self.output.claim
    }

    /// Whether it printed anything that can be judged.
    pub fn is_readable(&self) -> bool {
        !self.claim().is_empty() || self.log.is_some()
    }
}

/// A game without an end may be printed as it stands at any turn, but not with cards that were never dealt.
fn admits_no_result(claim: &Claim, deal: &Deal) -> bool {
    matches!(claim.said, Some(Said::NoWinner | Said::NeverEnds)) && surplus(&claim.cards(), &dealt(deal)).is_empty()
}

/// A judge ignores only spaces at the end of a line, the kind of line end, and empty lines at the end.
fn as_judged(text: &str) -> Vec<&str> {
    text.trim_end_matches([' ', '\r', '\n']).lines().map(|line| line.trim_end_matches([' ', '\r'])).collect()
}
