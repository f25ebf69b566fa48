//! What a mark's verdict and mistakes leave unsaid, in a sentence or two. These may quote the program.

use itertools::Itertools;
use subprocess::ExitStatus;

use super::crash;
use super::grade::Grade;
use super::mark::{Mark, Obstacle};
use super::other_exercises::BetterExercise;
use super::own_deal::OwnDeal;
use super::suite::TestRun;
use crate::cli::sandbox::{End, Limits, MAX_DISK};
use crate::cli::terminal::quoted_line;
use crate::grading::{Judgement, Part, why_nothing};
use crate::language::{Lang, say};

pub fn detail(mark: &Mark, lang: Lang) -> Option<String> {
    let detail = match (&mark.obstacle, mark.failed()) {
        (Some(Obstacle::NotBuilt(why)), _) => Some(why.message(&mark.program.name(), lang)),
        (Some(Obstacle::OwnDeal(own_deal)), _) => Some(of_own_deal(own_deal, lang)),
        (None, Some(failed)) => of_failure(failed, mark.suite.limits, lang),
        (None, None) => Some(lang.sentences(of_unchecked(mark, lang).into_iter().chain(of_untidy_end(mark, lang)))),
    };
    let better = mark.better_exercise.as_ref().map(|better| of_better_exercise(better, lang));
    Some(lang.sentences(better.into_iter().chain(detail))).filter(|line| !line.is_empty())
}

fn of_own_deal(own_deal: &OwnDeal, lang: Lang) -> String {
    let evidence = match own_deal {
        OwnDeal::NeverReads => say!(lang, "程序没有读入给它的手牌。", "It never reads the hands that it is given."),
        OwnDeal::NeverReadsNorEnds => say!(
            lang,
            "程序一直不结束，也没有读入给它的手牌：可能是自己发牌，也可能在读入之前就陷入了死循环。",
            "It does not end, and never reads the hands that it is given. It may deal its own, or be stuck before it reads."
        ),
        OwnDeal::Unrelated => {
            say!(lang, "程序的结果和给它的手牌无关。", "Its result does not follow from the hands that it is given.")
        }
    };
    lang.sentences([
        evidence,
        say!(lang, "程序要从标准输入读入手牌，才能评分。", "It must play the hands on standard input to be marked."),
    ])
}

fn of_better_exercise(BetterExercise { flags, passes_all }: &BetterExercise, lang: Lang) -> String {
    let how = match flags.is_empty() {
        true => say!(lang, "去掉参数再测", "Tested with no flags"),
        false => say!(lang, "改用参数 {} 再测", "Tested with {} alone", flags.join(" ")),
    };
    match passes_all {
        true => say!(lang, "{how}，它能通过每一关。", "{how}, it passes every rung."),
        false => say!(lang, "{how}，它能通过大部分牌局。", "{how}, it passes most deals."),
    }
}

fn of_unchecked(mark: &Mark, lang: Lang) -> Option<String> {
    if mark.checked() == Part::Winner {
        return Some(say!(
            lang,
            "输出里没有读到牌，所以只核对了赢家。",
            "No cards were found in its output, so only the winner was checked."
        ));
    }
    let unchecked = mark.unchecked();
    let parts = unchecked.iter().map(|part| part.name(lang)).join(&say!(lang, "、", ", "));
    (!unchecked.is_empty()).then(|| {
        say!(
            lang,
            "没有核对{parts}：程序没有打印，或者没能读懂。",
            "Not checked, as it was not printed or not understood: {parts}."
        )
    })
}

fn of_untidy_end(mark: &Mark, lang: Lang) -> Option<String> {
    Some(match mark.runs.iter().map(|run| run.end).find(|end| !end.is_success())? {
        End::Exited(status) => say!(
            lang,
            "程序的退出码是 {}，不是 0，OJ 会判运行错误。",
            "It exits with code {}, not 0, which an online judge refuses.",
            status.code()?.cast_signed()
        ),
        _ => say!(
            lang,
            "程序打印结果后没有退出，OJ 会判超时。",
            "It prints the result and then does not end, which an online judge refuses."
        ),
    })
}

fn of_failure(failed: &TestRun, limits: Limits, lang: Lang) -> Option<String> {
    Some(match (failed.verdict, failed.end) {
        (Grade::Crashed, End::Exited(status)) => of_crash(failed, status, lang),
        (_, End::OutOfDisk) => {
            say!(lang, "程序写入的文件超过了 {} MiB。", "It wrote {} MiB of files, which is the limit.", MAX_DISK >> 20)
        }
        (_, End::OutOfMemory) => say!(lang, "程序用的内存超过了限制。", "It used more memory than the limit."),
        (Grade::Hung, End::Flooded) => {
            say!(
                lang,
                "程序输出了 1 MiB 还没有结束。如果有大量调试输出，请去掉。",
                "It had printed 1 MiB and not ended. Take out any long output for debugging."
            )
        }
        (Grade::Hung, End::OutOfCpu) => {
            say!(
                lang,
                "用了 {} 秒 CPU 时间还没有结束。",
                "It was still running after {} s of CPU time.",
                limits.cpu.as_secs_f64()
            )
        }
        (Grade::Hung, _) => {
            say!(
                lang,
                "等了 {} 秒还没有结束。程序里如果有 sleep，请去掉。",
                "It had not ended after {} s on the clock. Take out any sleep.",
                limits.clock.as_secs()
            )
        }
        (Grade::Unreadable, _) if failed.text.trim().is_empty() => {
            say!(lang, "程序没有向标准输出打印任何内容。", "It prints nothing on standard output.")
        }
        (Grade::Unreadable, _) => match failed.graded.judgement {
            Judgement::Unsure(uncertainty) => say!(lang, "{}。", "{}.", uncertainty.message(lang)),
            _ => why_nothing(&failed.graded.output, lang),
        },
        _ => return None,
    })
}

fn of_crash(failed: &TestRun, status: ExitStatus, lang: Lang) -> String {
    let mut sentences = vec![crash::in_words(status, lang)];
    if !failed.has_read {
        sentences.push(say!(
            lang,
            "出错时还没有读入手牌（手牌来自标准输入，不在文件里）。",
            "It had not yet read the hands, which come on standard input and not in a file."
        ));
    }
    if failed.complaint.as_deref().is_some_and(crash::is_refusal) {
        sentences.push(say!(
            lang,
            "不加 --unconfined 时，被测程序只能在 TMPDIR 里写文件。",
            "Unless it is run with --unconfined, a program may write only in TMPDIR."
        ));
    }
    sentences.extend(failed.complaint.as_deref().map(quoted_line));
    lang.sentences(sentences)
}
