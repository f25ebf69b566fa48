//! Recognises a program that deals its own cards, and judges it on those if they are known.

use std::time::Duration;

use itertools::Itertools;

use super::build::Runnable;
use super::exam::{Attempt, Exam, Question};
use super::process;
use crate::cli::input::decode_lossy;
use crate::game::{Deal, Player, Rank};
use crate::grading::{Judgement, Mistakes, explain};
use crate::language::{Lang, say};
use crate::notation::{Claim, Output};

/// How long a program gets to show that it plays without any input.
const PATIENCE: Duration = Duration::from_secs(2);

pub enum OwnDeal {
    Unknown,
    RightForTextbook,
    /// It prints its deal.
    Shown {
        hands: [String; 2],
        is_right: bool,
        mistakes: Mistakes,
    },
}

impl OwnDeal {
    /// None if what the program prints follows from the deal that it is given.
    pub fn of(program: &Runnable, attempts: &[Attempt], exam: &Exam) -> Option<Self> {
        let played = attempts.iter().filter(|attempt| shows_a_game(&attempt.graded.output)).collect_vec();
        let [first, _, ..] = played[..] else { return None };
        let is_fixed = played.iter().map(|attempt| attempt.graded.claim()).all_equal()
            && !first.graded.claim().is_empty()
            || played.iter().map(|attempt| &attempt.text).all_equal();
        let changes = |attempt: &&Attempt| {
            let again = attempt.question.put_to(program, exam.timeout, attempts);
            again.is_ok_and(|again| again.graded.output != attempt.graded.output)
        };
        // A fault, too, can make a program print the same winner each time, or other rubbish each time.
        let has_own_cards = played.iter().all(|attempt| looks_dealt(attempt.graded.claim()));
        let is_own = (is_fixed || played.iter().any(changes)) && (has_own_cards || plays_unasked(program, first, exam));
        is_own.then(|| Self::judge(first, exam))
    }

    fn judge(attempt: &Attempt, exam: &Exam) -> Self {
        let shown = attempt.graded.output.other_deal.as_ref();
        let question = Question::new(shown.unwrap_or(&Deal::textbook()), exam.setup);
        let run = question.grade(&attempt.text);
        match (shown, run.judgement) {
            (Some(_), Judgement::Right | Judgement::Wrong) => Self::Shown {
                hands: Player::BOTH.map(|player| question.written.hand(player, " ")),
                is_right: run.is_right(),
                mistakes: explain(exam.setup.rules, &[&run]).first().copied().unwrap_or_default(),
            },
            (None, Judgement::Right) if !run.claim().is_slight() => Self::RightForTextbook,
            _ => Self::Unknown,
        }
    }

    pub fn mistakes(&self) -> Mistakes {
        if let Self::Shown { mistakes, .. } = self { *mistakes } else { Mistakes::empty() }
    }

    pub fn message(&self, lang: Lang) -> String {
        let known = match self {
            Self::Unknown => None,
            Self::RightForTextbook => {
                Some(say!(lang, "按课本例题来看，它的输出是对的。", "Its output is right for the textbook deal."))
            }
            Self::Shown { hands: [a, b], is_right, .. } => {
                let how = if *is_right { say!(lang, "是对的", "right") } else { say!(lang, "不对", "wrong") };
                Some(say!(
                    lang,
                    "对它打印的那副牌（{a} 对 {b}），结果{how}。",
                    "It is {how} for the deal that it shows, {a} against {b}."
                ))
            }
        };
        let cause = say!(
            lang,
            "程序没有用给它的牌局，而是自己发牌或读文件。请改成从标准输入读入手牌。",
            "It deals its own cards, or reads a file. It must read the hands from standard input to be marked."
        );
        lang.sentences([cause].into_iter().chain(known))
    }
}

fn shows_a_game(output: &Output) -> bool {
    !output.claim.is_empty() || !output.log.is_empty() || output.has_unread
}

fn looks_dealt(claim: &Claim) -> bool {
    let cards = claim.cards();
    !cards.iter().all_equal() && cards.iter().all(|card| (0..Rank::COUNT.into()).contains(card))
}

/// Whether it gets as far as in `attempt` while its input stays open and empty.
fn plays_unasked(program: &Runnable, attempt: &Attempt, exam: &Exam) -> bool {
    let has_played = |printed: &[u8]| {
        let output = attempt.question.grade(&decode_lossy(printed)).output;
        shows_a_game(&output) && output.claim.is_empty() == attempt.graded.claim().is_empty()
    };
    process::run(program.command(), None, PATIENCE.min(exam.timeout), has_played)
        .is_ok_and(|run| has_played(&run.streams.stdout))
}
