//! How one program fares on the whole ladder.

use enumset::EnumSet;
use itertools::Itertools;

use super::build::{NotBuilt, Tool, Workshop};
use super::exam::{Attempt, Exam};
use super::grade::Grade;
use super::process::End;
use super::program::Program;
use crate::grading::{Judgement, Mistakes, Part, Skill, explain, reproduces, why_nothing};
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
    /// Every smallest set of mistakes that fits all the games that end.
    pub explanations: Vec<Mistakes>,
    not_built: Option<NotBuilt>,
}

impl<'a> Mark<'a> {
    pub fn new(program: &'a Program, exam: &'a Exam, workshop: &Workshop) -> Self {
        let mut mark = Self { program, exam, attempts: Vec::new(), explanations: Vec::new(), not_built: None };
        match climb(program, exam, workshop) {
            Ok(attempts) => mark.attempts = attempts,
            Err(reason) => mark.not_built = Some(reason),
        }
        if mark.failed().is_some() {
            let runs = mark.attempts.iter().map(|attempt| &attempt.graded).filter(|run| run.expected.is_some());
            mark.explanations = explain(exam.rules, &runs.collect_vec());
        }
        mark
    }

    pub fn mistakes(&self) -> Mistakes {
        self.explanations.first().copied().unwrap_or_default()
    }

    /// Whether the mistakes print just what this attempt printed.
    pub fn explains(&self, attempt: &Attempt) -> bool {
        !self.explanations.is_empty() && reproduces(self.mistakes(), self.exam.rules, &attempt.graded)
    }

    /// The failure that teaches most: a game that ends, with a cause or at least a certain fault, and the shortest such.
    pub fn failed(&self) -> Option<&Attempt<'a>> {
        self.attempts.iter().filter(|attempt| attempt.verdict != Grade::Right).min_by_key(|attempt| {
            let is_unsure = matches!(attempt.graded.judgement, Judgement::Unsure(_));
            (attempt.question.skill == Skill::Endless, is_unsure, !self.explains(attempt))
        })
    }

    pub fn verdict(&self) -> Grade {
        match self.not_built {
            Some(_) => Grade::NotBuilt,
            None => self.failed().map_or(Grade::Right, |attempt| attempt.verdict),
        }
    }

    /// The rungs that this program is marked on.
    pub fn skills(&self) -> Vec<Skill> {
        let skills = self.exam.rungs.iter().map(|rung| rung.skill).unique();
        skills.filter(|&skill| skill != Skill::Winner || has_winner_alone(&self.attempts)).collect()
    }

    /// The verdict on the first of the rung's deals that was not right. None if that was not tried.
    pub fn verdict_on(&self, skill: Skill) -> Option<Grade> {
        let rungs = self.exam.rungs.iter().filter(|rung| rung.skill == skill);
        let attempts = rungs.map(|rung| self.attempts.iter().find(|attempt| attempt.graded.deal == rung.deal));
        attempts.map(|attempt| Some(attempt?.verdict)).find_or_first(|&verdict| verdict != Some(Grade::Right))?
    }

    pub fn rungs_passed(&self) -> usize {
        self.skills().into_iter().filter(|&skill| self.verdict_on(skill) == Some(Grade::Right)).count()
    }

    /// What was compared in every game that has a winner.
    pub fn checked(&self) -> EnumSet<Part> {
        let won = self.attempts.iter().filter(|attempt| attempt.question.history.ending.outcome.winner().is_some());
        won.map(|attempt| attempt.graded.checked()).reduce(|common, parts| common & parts).unwrap_or_default()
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
            (None, None) if self.checked() == Part::Winner => Some(say!(
                lang,
                "程序没有打印牌，所以只核对了赢家。",
                "It prints no cards, so only the winner was checked."
            )),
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
            (Grade::Unreadable, _) => match failed.graded.judgement {
                Judgement::Unsure(reservation) => say!(lang, "{}。", "{}.", reservation.message(lang)),
                _ => why_nothing(&failed.graded.output, lang),
            },
            _ if self.ignores_the_deal() => say!(lang, "每副牌的输出都一样。", "It prints the same for every deal."),
            _ => return None,
        })
    }
}

fn has_winner_alone(attempts: &[Attempt]) -> bool {
    attempts.iter().any(|attempt| attempt.graded.has_winner_alone())
}

fn climb<'a>(program: &Program, exam: &'a Exam, workshop: &Workshop) -> Result<Vec<Attempt<'a>>, NotBuilt> {
    let runnable = workshop.build(program)?;
    let mut attempts: Vec<Attempt> = Vec::new();
    for question in &exam.questions {
        if question.skill == Skill::Winner && !has_winner_alone(&attempts) {
            break;
        }
        let waits_after = attempts.iter().find(|attempt| attempt.lingered()).map(|attempt| attempt.graded.claim());
        attempts.push(question.put_to(&runnable, exam.timeout, waits_after).map_err(NotBuilt::CannotStart)?);
        let timeouts = attempts.iter().filter(|attempt| attempt.verdict == Grade::Hung && attempt.end == End::Stopped);
        if timeouts.count() == MOST_TIMEOUTS {
            break;
        }
    }
    Ok(attempts)
}
