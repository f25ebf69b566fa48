//! Check's side of the conversation: from all that a learner has pasted to all that the page says.

mod fields;
mod question;
mod request;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub(crate) use question::{Advice, Attempt, Fields, Finding, Logging, Question, RungState, RungStatus};
pub(crate) use request::Request;

use super::diagnosis::explain;
use super::graded_run::GradedRun;
use super::ladder::{Rung, ladder};
use super::report::{Block, Reporter, Verdict};
use crate::game::{Deal, History, Rules, TURN_LIMIT};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::{Claim, Output};

/// Most games are worked out in no time, but the longest take seconds.
const GAMES_KEPT: usize = 16;

/// Keeps what is slow to work out between one question and the next.
#[derive(Default)]
pub(crate) struct Tutor {
    ladder: Option<((Rules, usize), Vec<Rung>)>,
    games: Vec<(Deal, Rc<History>)>,
}

impl Tutor {
    pub fn advise(&mut self, question: &Question) -> Advice {
        let &Question { rules, lang, logger, .. } = question;
        let rungs = self.rungs(rules, question.cards);
        // A long game is worked out now, while the learner runs their program, so that the verdict need not wait.
        self.history(&question.deal, rules);
        let mut others = Vec::new();
        for attempt in &question.others {
            others.extend(self.mark(attempt, rules, lang).ok().map(|run| (attempt, run)));
        }
        let current = question.current.as_ref().map(|attempt| (attempt, self.mark(attempt, rules, lang)));

        let runs = others.iter().map(|(_, run)| run).chain(current.iter().flat_map(|(_, run)| run));
        let status = |rung: &Rung| RungStatus {
            key: rung.skill.key().into(),
            name: rung.skill.name(lang),
            deal: rung.deal.clone(),
            state: match runs.clone().find(|run| run.deal == rung.deal) {
                Some(run) if run.right => RungState::Passed,
                Some(_) => RungState::Failed,
                None => RungState::Untried,
            },
        };
        let evidence: Vec<&GradedRun> =
            others.iter().filter(|(attempt, _)| !attempt.outdated).map(|(_, run)| run).collect();
        Advice {
            rungs: rungs.iter().map(status).collect(),
            fields: match &current {
                Some((attempt, Ok(run))) => Fields::of(run.claim(), attempt.written.faces, lang),
                _ => Fields::default(),
            },
            finding: current.as_ref().map(|(attempt, run)| match run {
                Ok(run) => self.find(question, attempt, run, evidence, &rungs),
                Err(why) => Finding::Unreadable(why.clone()),
            }),
            logging: Logging {
                instructions: logger.instructions(lang),
                function: logger.function().into(),
                call: logger.call().into(),
            },
        }
    }

    fn find(
        &mut self,
        question: &Question,
        attempt: &Attempt,
        run: &GradedRun,
        mut evidence: Vec<&GradedRun>,
        rungs: &[Rung],
    ) -> Finding {
        let &Question { rules, lang, language, .. } = question;
        let history = self.history(&run.deal, rules);
        let alone = Reporter { history: &history, others: &[], faces: attempt.written.faces, language, lang };
        // A deal of the learner's own may have been tried with another program, so it never rules a cause out.
        if !evidence.is_empty() && (Reporter { others: &evidence, ..alone }).explanations(run).is_empty() {
            evidence.retain(|other| rungs.iter().any(|rung| rung.deal == other.deal));
        }
        let reporter = Reporter { others: &evidence, ..alone };
        if attempt.hung {
            return Finding::Hang(reporter.hang(run));
        }
        let mut report = reporter.report(run, &attempt.text);
        if report.verdict == Verdict::Unexplained && !evidence.is_empty() {
            report.blocks.extend(lookalike(run, rules, lang));
        }
        Finding::Report(report)
    }

    /// The error says why there is nothing to judge.
    fn mark(&mut self, attempt: &Attempt, rules: Rules, lang: Lang) -> Result<GradedRun, String> {
        let mut output = Output::read(&attempt.text, &attempt.written, rules);
        if attempt.hung {
            // Only its log counts: it never came to a result.
            output.claim = Claim::default();
        } else if let Some(fields) = &attempt.fields {
            output.claim = fields.claim(lang)?;
        }
        let deal = &attempt.written.deal;
        let mut run = GradedRun::new(deal, &self.history(deal, rules), &attempt.text, output);
        run.right &= !attempt.hung;
        if run.is_readable() || attempt.hung {
            Ok(run)
        } else {
            Err(why_unreadable(&attempt.text, run.output.cut, lang))
        }
    }

    fn rungs(&mut self, rules: Rules, cards: usize) -> Vec<Rung> {
        self.ladder.take_if(|(made_for, _)| *made_for != (rules, cards));
        let (_, rungs) = self.ladder.get_or_insert_with(|| ((rules, cards), ladder(rules, cards)));
        rungs.clone()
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

/// A mistake that reproduces this run, but not the program's others, still describes what this run did.
fn lookalike(run: &GradedRun, rules: Rules, lang: Lang) -> Option<Block> {
    let set = explain(rules, &[run]).into_iter().next().filter(|set| set.len() == 1)?;
    let does = set.iter().next()?.does(rules, lang);
    Some(Block::Note(say!(
        lang,
        "单看这副牌，程序像是“{does}”，但在别的牌局上并非如此。如果你中途改过程序，请点“重新开始”。",
        "On this deal alone the program seems to {does}, but not on the others. If you have changed it meanwhile, press Start again."
    )))
}

fn why_unreadable(text: &str, is_too_long: bool, lang: Lang) -> String {
    if text.trim().is_empty() {
        say!(
            lang,
            "请先粘贴程序的输出，或者在下面直接填写结果。",
            "Paste your program’s output first, or fill in its result below."
        )
    } else if is_too_long {
        say!(
            lang,
            "输出太长：只读了前 64 KiB，里面没有牌。只粘贴最后的结果就行。",
            "The output is too long: its first 64 KiB hold no cards. The result at its end is enough."
        )
    } else {
        say!(
            lang,
            "没能从这段文字里看出结果。请在下面填上程序打印的内容；如果程序报错了，请点“程序卡死或崩溃了”。",
            "No result was found in this text. Fill in below what the program printed. If it failed, press “It hangs or crashes”."
        )
    }
}
