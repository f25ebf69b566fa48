//! Check's side of the conversation: from all that a learner has pasted to all that the page says.

mod fields;
mod question;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use itertools::Itertools;

pub(crate) use question::{Advice, Attempt, Fields, Finding, Question, RungState, RungStatus};

use super::diagnosis::explain;
use super::graded_run::{GradedRun, Judgement};
use super::read::Output;
use super::report::{Reporter, why_nothing};
use crate::exercise::{Exercise, Rung, Skill};
use crate::game::{Deal, History, Rules, TURN_LIMIT};
use crate::language::{Lang, say};
use crate::notation::Claim;

/// Most games are worked out in no time, but the longest take seconds.
const GAMES_KEPT: usize = 32;

/// Keeps what is slow to work out between one question and the next.
#[derive(Default)]
pub(crate) struct Tutor {
    ladder: Option<(Exercise, Vec<Rung>)>,
    games: Vec<(Deal, Rc<History>)>,
}

struct Graded<'a> {
    attempt: &'a Attempt,
    run: GradedRun,
}

impl Tutor {
    pub fn advise(&mut self, question: &Question) -> Advice {
        let &Question { exercise, lang, .. } = question;
        // A long game is worked out now, while the learner runs their program, so that the verdict need not wait.
        self.history(&question.deal, exercise.rules);
        let mut runs =
            question.others.iter().filter_map(|attempt| self.grade(attempt, exercise, lang).ok()).collect_vec();
        notice_leftovers(&mut runs);
        let mut fields = Fields::default();
        let finding = question.current.as_ref().map(|attempt| {
            let current = match self.grade(attempt, exercise, lang) {
                Ok(current) => current,
                Err(why) => return Finding::Unreadable(why),
            };
            fields = Fields::of(current.run.claim(), attempt.written.faces, lang);
            runs.push(current);
            notice_leftovers(&mut runs);
            let (current, others) = runs.split_last().expect("it was just added");
            self.find(question, current, others)
        });
        let rungs = self.rungs(exercise, &runs);
        let skills = rungs.iter().filter(|rung| rung.deal == question.deal).map(|rung| rung.skill);
        Advice {
            skills: skills.collect(),
            rungs: rungs.chunk_by(|one, next| one.skill == next.skill).map(|deals| status(deals, &runs)).collect(),
            passed: rungs
                .iter()
                .map(|rung| rung.deal.clone())
                .filter(|deal| state(deal, &runs) == RungState::Passed)
                .collect(),
            fields,
            finding,
        }
    }

    /// A cause comes from this run alone, since an earlier failure may have been mended.
    fn find(&mut self, question: &Question, Graded { attempt, run }: &Graded<'_>, others: &[Graded<'_>]) -> Finding {
        let &Question { exercise, lang, language, .. } = question;
        let rules = exercise.rules;
        let history = self.history(&run.deal, rules);
        let reporter = Reporter { history: &history, faces: attempt.written.faces, language, lang };
        if attempt.hung {
            return Finding::Hang(reporter.hang(run));
        }
        let Some(mut report) = reporter.report(run, &explain(rules, &[run])) else {
            return Finding::Unreadable(why_unreadable(&attempt.text, &run.output, lang));
        };
        let is_warned = others.iter().any(|other| reporter.wording(&other.run, &other.attempt.text).is_some());
        report.rest.extend(reporter.wording(run, &attempt.text).filter(|_| !is_warned));
        Finding::Report(report)
    }

    /// The error says which of the learner's corrections is no card.
    fn grade<'a>(&mut self, attempt: &'a Attempt, exercise: Exercise, lang: Lang) -> Result<Graded<'a>, String> {
        let mut output = Output::read(&attempt.text, &attempt.written, exercise.answer());
        if attempt.hung {
            // Only its log counts: it never came to a result.
            output.claim = Claim::default();
        } else if let Some(fields) = &attempt.fields {
            output.claim = fields.claim(lang)?;
            output.caveats = Default::default();
        }
        let deal = &attempt.written.deal;
        let mut run = GradedRun::new(exercise, deal, &self.history(deal, exercise.rules), &attempt.text, output);
        if attempt.hung {
            run.judgement = Judgement::Wrong;
        }
        Ok(Graded { attempt, run })
    }

    /// Each deal costs a trip to the compiler, so the page asks for more than one only where it has nothing else to go by.
    fn rungs(&mut self, exercise: Exercise, runs: &[Graded<'_>]) -> Vec<Rung> {
        self.ladder.take_if(|(made_for, _)| *made_for != exercise);
        let (_, rungs) = self.ladder.get_or_insert_with(|| (exercise, exercise.ladder()));
        let (winners, others): (Vec<_>, Vec<_>) = rungs.iter().cloned().partition(|rung| rung.skill == Skill::Winner);
        let mut results = runs.iter().map(|graded| &graded.run).filter(|run| run.claim().winner().is_some());
        let has_winner_alone = results.next_back().is_some_and(GradedRun::has_winner_alone);
        others
            .into_iter()
            .unique_by(|rung| rung.skill)
            .chain(winners.into_iter().filter(|_| has_winner_alone))
            .collect()
    }

    fn history(&mut self, deal: &Deal, rules: Rules) -> Rc<History> {
        if let Some((_, history)) = self.games.iter().find(|(known, history)| known == deal && history.rules == rules) {
            return Rc::clone(history);
        }
        let history = Rc::new(History::of(deal, rules, TURN_LIMIT));
        self.games.insert(0, (deal.clone(), Rc::clone(&history)));
        self.games.truncate(GAMES_KEPT);
        history
    }
}

/// A text whose cards are right for one deal belongs to that deal, wherever else it was checked.
fn notice_leftovers(runs: &mut [Graded<'_>]) {
    let right = runs.iter().filter(|graded| graded.run.is_right() && !graded.run.claim().is_slight());
    let right = right.map(|graded| graded.attempt).collect_vec();
    for Graded { attempt, run } in runs.iter_mut().filter(|graded| !graded.attempt.hung) {
        if let Some(owner) = right.iter().find(|other| other.text == attempt.text && other.written.deal != run.deal) {
            run.output.other_deal = Some(owner.written.deal.clone());
        }
    }
}

/// The latest run that was certainly right or wrong for this deal decides.
fn state(deal: &Deal, runs: &[Graded<'_>]) -> RungState {
    let of_run = |run: &GradedRun| match run.judgement {
        Judgement::Right => Some(RungState::Passed),
        Judgement::Wrong if run.output.other_deal.is_none() => Some(RungState::Failed),
        Judgement::Wrong | Judgement::Unsure(_) | Judgement::Nothing => None,
    };
    let mut latest_first = runs.iter().rev().map(|graded| &graded.run).filter(|run| run.deal == *deal);
    latest_first.find_map(of_run).unwrap_or(RungState::Untried)
}

/// `rungs` are those of one skill, which stands at the first that has not passed.
fn status(rungs: &[Rung], runs: &[Graded<'_>]) -> RungStatus {
    let Rung { skill, deal, .. } =
        rungs.iter().find(|rung| state(&rung.deal, runs) != RungState::Passed).unwrap_or(&rungs[0]);
    RungStatus { skill: *skill, deal: deal.clone(), state: state(deal, runs) }
}

fn why_unreadable(text: &str, output: &Output, lang: Lang) -> String {
    let why = why_nothing(output, lang);
    if text.trim().is_empty() {
        say!(
            lang,
            "请先粘贴程序的输出，或者在下面直接填写结果。",
            "Paste your program’s output first, or fill in its result below."
        )
    } else if output.is_source {
        why
    } else {
        say!(
            lang,
            "{why}请在下面填上程序打印的内容；如果程序报错了，请点“程序卡死或崩溃了”。",
            "{why} Fill in below what the program printed. If it failed, press “It hangs or crashes”."
        )
    }
}
