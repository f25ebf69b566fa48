//! How one program fares on the whole ladder.

use enumset::EnumSet;
use itertools::Itertools;

use super::better_setup::{BetterSetup, OtherSetups};
use super::build::Workshop;
use super::exam::{Attempt, Exam, is_asked};
use super::grade::Grade;
use super::not_built::NotBuilt;
use super::own_deal::OwnDeal;
use super::process::End;
use super::program::Program;
use crate::cli::terminal::quoted_line;
use crate::grading::{Judgement, Mistakes, Part, Skill, explain, reproduces, why_nothing};
use crate::language::{Lang, say};

/// After this many waits in vain, the longer games are left untried. The simplest failure is known by then.
const MOST_TIMEOUTS: usize = 2;

pub struct Mark<'a> {
    pub program: &'a Program,
    pub exam: &'a Exam,
    /// The shortest game first. There are none if the program cannot be judged.
    pub attempts: Vec<Attempt<'a>>,
    /// Every smallest set of mistakes that fits all the games that end.
    pub explanations: Vec<Mistakes>,
    pub better_setup: Option<BetterSetup>,
    obstacle: Option<Obstacle>,
}

/// Why a program cannot be judged.
enum Obstacle {
    NotBuilt(NotBuilt),
    OwnDeal(OwnDeal),
}

impl<'a> Mark<'a> {
    pub fn new(program: &'a Program, exam: &'a Exam, workshop: &Workshop, others: &OtherSetups) -> Self {
        let mut mark =
            Self { program, exam, attempts: Vec::new(), explanations: Vec::new(), better_setup: None, obstacle: None };
        mark.obstacle = mark.examine(workshop, others).err();
        mark
    }

    fn examine(&mut self, workshop: &Workshop, others: &OtherSetups) -> Result<(), Obstacle> {
        let exam = self.exam;
        let runnable = workshop.build(self.program).map_err(Obstacle::NotBuilt)?;
        let attempts = exam
            .climb(&runnable, |attempts| has_timed_out_enough(attempts, exam))
            .map_err(|_| Obstacle::NotBuilt(NotBuilt::Foreign))?;
        if !attempts.iter().all(Attempt::is_right) {
            let runs = attempts.iter().map(|attempt| &attempt.graded).filter(|run| run.expected.is_some());
            self.explanations = explain(exam.setup.rules, &runs.collect_vec());
            // A fixed deal always has the same winner, and so does a program that never captures.
            let has_cause =
                !self.explanations.is_empty() && !attempts.iter().any(|attempt| attempt.graded.has_winner_alone());
            if !has_cause && let Some(own_deal) = OwnDeal::of(&runnable, &attempts, exam) {
                return Err(Obstacle::OwnDeal(own_deal));
            }
        }
        if !exam.is_mostly_passed(&attempts) {
            self.better_setup = others.search(&runnable, &attempts);
        }
        self.attempts = attempts;
        Ok(())
    }

    pub fn mistakes(&self) -> Mistakes {
        match &self.obstacle {
            Some(Obstacle::OwnDeal(own_deal)) => own_deal.mistakes(),
            _ => self.explanations.first().copied().unwrap_or_default(),
        }
    }

    /// Whether the mistakes print just what this attempt printed.
    pub fn explains(&self, attempt: &Attempt) -> bool {
        !self.explanations.is_empty() && reproduces(self.mistakes(), self.exam.setup.rules, &attempt.graded)
    }

    /// The failure that teaches most: a game that ends, with a cause or at least a certain fault, and the shortest such.
    pub fn failed(&self) -> Option<&Attempt<'a>> {
        self.attempts.iter().filter(|attempt| !attempt.is_right()).min_by_key(|attempt| {
            let is_unsure = matches!(attempt.graded.judgement, Judgement::Unsure(_));
            (self.exam.skill(attempt.question) == Skill::Endless, is_unsure, !self.explains(attempt))
        })
    }

    pub fn verdict(&self) -> Grade {
        match self.obstacle {
            Some(Obstacle::NotBuilt(_)) => Grade::NotBuilt,
            Some(Obstacle::OwnDeal(_)) => Grade::IgnoresInput,
            None => self.failed().map_or(Grade::Right, |attempt| attempt.verdict),
        }
    }

    /// The rungs that this program is marked on.
    pub fn skills(&self) -> Vec<Skill> {
        let skills = self.exam.rungs.iter().map(|rung| rung.skill).unique();
        skills.filter(|&skill| is_asked(skill, &self.attempts)).collect()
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
        self.won().map(|attempt| attempt.graded.checked()).reduce(|common, parts| common & parts).unwrap_or_default()
    }

    /// What the exercise asks for, and no game's output gave.
    fn unchecked(&self) -> EnumSet<Part> {
        let missing =
            |attempt: &Attempt| attempt.question.grade(&attempt.graded.wanted).checked() - attempt.graded.checked();
        self.won().map(missing).reduce(|common, parts| common & parts).unwrap_or_default()
    }

    fn won(&self) -> impl Iterator<Item = &Attempt<'a>> {
        self.attempts.iter().filter(|attempt| attempt.question.history.ending.outcome.winner().is_some())
    }

    /// Whether it fails every deal for no known cause, so that it may never have read one.
    pub fn is_baffling(&self) -> bool {
        let has_cause = self.obstacle.is_some() || self.better_setup.is_some() || !self.explanations.is_empty();
        !has_cause && self.rungs_passed() == 0
    }

    /// Whether an online judge would accept every run.
    pub fn is_exact(&self) -> bool {
        self.verdict() == Grade::Right
            && self.attempts.iter().all(|attempt| attempt.graded.exact && attempt.end.is_success())
    }

    /// A line on what the verdict and the mistakes leave unsaid. It may quote the program.
    pub fn detail(&self, lang: Lang) -> Option<String> {
        let detail = match (&self.obstacle, self.failed()) {
            (Some(Obstacle::NotBuilt(why)), _) => Some(why.message(&self.program.name(), lang)),
            (Some(Obstacle::OwnDeal(own_deal)), _) => Some(own_deal.message(lang)),
            (None, Some(failed)) => self.how_it_failed(failed, lang),
            (None, None) => self.shortcoming(lang),
        };
        let better = self.better_setup.as_ref().map(|better| better.message(lang));
        let given = self.is_baffling().then(|| {
            say!(
                lang,
                "测试只输入两手牌，不回答菜单或别的提问。",
                "The test types the two hands alone, and answers no menu or other question."
            )
        });
        Some(lang.sentences([better, detail, given].into_iter().flatten())).filter(|line| !line.is_empty())
    }

    /// Of a right program.
    fn shortcoming(&self, lang: Lang) -> Option<String> {
        if self.checked() == Part::Winner {
            return Some(say!(
                lang,
                "程序没有打印牌，所以只核对了赢家。",
                "It prints no cards, so only the winner was checked."
            ));
        }
        let unchecked = self.unchecked();
        if !unchecked.is_empty() {
            let parts = unchecked.iter().map(|part| part.name(lang)).join(&say!(lang, "、", ", "));
            return Some(say!(
                lang,
                "没有核对{parts}：程序没有打印，或者没能读懂。",
                "Not checked, as it was not printed or not understood: {parts}."
            ));
        }
        Some(match self.attempts.iter().map(|attempt| attempt.end).find(|end| !end.is_success())? {
            End::Exited(status) => say!(
                lang,
                "程序的退出码是 {}，不是 0，OJ 会判运行错误。",
                "It exits with code {}, not 0, which an online judge refuses.",
                status.code()?
            ),
            End::Stopped | End::Flooded => say!(
                lang,
                "程序打印结果后没有退出，OJ 会判超时。",
                "It prints the result and then does not end, which an online judge refuses."
            ),
        })
    }

    fn how_it_failed(&self, failed: &Attempt, lang: Lang) -> Option<String> {
        let seconds = self.exam.timeout.as_secs_f64();
        Some(match (failed.verdict, failed.end) {
            (Grade::Crashed, End::Exited(status)) => match &failed.complaint {
                Some(complaint) => format!("{} ({status})", quoted_line(complaint)),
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
            _ => return None,
        })
    }
}

fn has_timed_out_enough(attempts: &[Attempt], exam: &Exam) -> bool {
    attempts.iter().filter(|attempt| !attempt.is_right() && attempt.took > exam.timeout).count() == MOST_TIMEOUTS
}
