//! How one program fares on the whole ladder.

use itertools::Itertools;

use super::build::{NotBuilt, Tool, Workshop};
use super::exam::{Attempt, Exam};
use super::grade::Grade;
use super::process::End;
use super::program::Program;
use crate::grading::{Mistakes, Rung, explain};
use crate::language::{Lang, say};

/// After this many waits in vain, the longer games are left untried. The simplest failure is known by then.
const MOST_TIMEOUTS: usize = 2;
/// No more characters are quoted of a line of someone else's text.
pub const MOST_QUOTED: usize = 200;

pub struct Mark<'a> {
    pub program: &'a Program,
    pub exam: &'a Exam,
    /// The shortest game first.
    pub attempts: Vec<Attempt<'a>>,
    /// The smallest set that fits every attempt, or none.
    pub mistakes: Mistakes,
    not_built: Option<NotBuilt>,
}

impl<'a> Mark<'a> {
    pub fn new(program: &'a Program, exam: &'a Exam, workshop: &Workshop) -> Self {
        let mut mark = Self { program, exam, attempts: Vec::new(), mistakes: Mistakes::empty(), not_built: None };
        match climb(program, exam, workshop) {
            Ok(attempts) => mark.attempts = attempts,
            Err(reason) => mark.not_built = Some(reason),
        }
        if mark.failed().is_some() {
            let runs = mark.attempts.iter().map(|attempt| &attempt.graded).collect_vec();
            mark.mistakes = explain(exam.rules, &runs).first().copied().unwrap_or_default();
        }
        mark
    }

    /// The failure with the shortest game.
    pub fn failed(&self) -> Option<&Attempt<'a>> {
        self.attempts.iter().find(|attempt| attempt.verdict != Grade::Right)
    }

    pub fn verdict(&self) -> Grade {
        match self.not_built {
            Some(_) => Grade::NotBuilt,
            None => self.failed().map_or(Grade::Right, |attempt| attempt.verdict),
        }
    }

    /// None if the rung was not tried.
    pub fn verdict_on(&self, rung: &Rung) -> Option<Grade> {
        self.attempts.iter().find(|attempt| attempt.graded.deal == rung.deal).map(|attempt| attempt.verdict)
    }

    pub fn rungs_passed(&self) -> usize {
        self.exam.rungs.iter().filter(|rung| self.verdict_on(rung) == Some(Grade::Right)).count()
    }

    /// Whether an online judge would accept every run.
    pub fn is_exact(&self) -> bool {
        self.verdict() == Grade::Right
            && self.attempts.iter().all(|attempt| attempt.graded.exact && !attempt.lingered())
    }

    pub fn missing_tool(&self) -> Option<Tool> {
        if let Some(NotBuilt::Missing(tool)) = self.not_built { Some(tool) } else { None }
    }

    /// Whether it printed the same, and wrongly, whatever it was dealt.
    pub fn ignores_the_deal(&self) -> bool {
        let mut texts = self.attempts.iter().map(|attempt| &attempt.text);
        self.failed().is_some() && self.attempts.len() > 1 && texts.all_equal()
    }

    /// A line on what the verdict and the mistakes leave unsaid. It may quote the program.
    pub fn detail(&self, lang: Lang) -> Option<String> {
        let detail = match (&self.not_built, self.failed()) {
            (Some(reason), _) => Some(reason.message(lang)),
            (None, Some(failed)) => self.how_it_failed(failed, lang),
            (None, None) => self.attempts.iter().any(Attempt::lingered).then(|| {
                say!(
                    lang,
                    "程序打印结果后没有退出，OJ 会判超时。",
                    "It prints the result and then does not end, which an online judge refuses."
                )
            }),
        };
        detail.map(|line| line.chars().take(MOST_QUOTED).collect())
    }

    fn how_it_failed(&self, failed: &Attempt, lang: Lang) -> Option<String> {
        let seconds = self.exam.timeout.as_secs_f64();
        Some(match (failed.verdict, failed.end) {
            (Grade::Crashed, End::Exited(status)) => match &failed.complaint {
                Some(complaint) => format!("{complaint} ({status})"),
                None => status.to_string(),
            },
            (Grade::Hung, End::Flooded) => say!(lang, "程序不停地输出。", "It prints without end."),
            (Grade::Hung, _) => say!(lang, "{seconds} 秒后仍在运行。", "It was still running after {seconds} s."),
            (Grade::Unreadable, _) if failed.text.trim().is_empty() => {
                say!(lang, "程序没有任何输出。", "It prints nothing.")
            }
            (Grade::Unreadable, _) => {
                say!(lang, "输出里没有读到赢家、手牌或桌上的牌。", "No winner, hand or table was found in its output.")
            }
            _ if self.ignores_the_deal() => say!(lang, "每副牌的输出都一样。", "It prints the same for every deal."),
            _ => return None,
        })
    }
}

fn climb<'a>(program: &Program, exam: &'a Exam, workshop: &Workshop) -> Result<Vec<Attempt<'a>>, NotBuilt> {
    let runnable = workshop.build(program)?;
    let mut attempts: Vec<Attempt> = Vec::new();
    for question in &exam.questions {
        let waits_after = attempts.iter().find(|attempt| attempt.lingered()).map(|attempt| attempt.graded.claim());
        attempts.push(question.put_to(&runnable, exam.timeout, waits_after).map_err(NotBuilt::CannotStart)?);
        let timeouts = attempts.iter().filter(|attempt| attempt.verdict == Grade::Hung && attempt.end == End::Stopped);
        if timeouts.count() == MOST_TIMEOUTS {
            break;
        }
    }
    Ok(attempts)
}
