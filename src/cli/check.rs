//! `cat-fishing check`.

use std::io::Write;

use serde_json::{Value, json};

use super::terminal::Terminal;
use super::{Failure, args, conclude, input, show};
use crate::exercise::{CodeLanguage, Exercise, Mistakes};
use crate::game::{History, Player, TURN_LIMIT};
use crate::grading::{GradedRun, Output, Reporter, Verdict, explain, why_nothing};
use crate::keyed::Keyed;
use crate::language::{Lang, say};

pub fn run(arguments: &args::Check, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    if input::is_stdin(&arguments.deal) && input::is_stdin(&arguments.output) {
        return Err(Failure::BadInput(say!(
            lang,
            "牌局和输出不能都来自标准输入。",
            "The deal and the output cannot both come from standard input."
        )));
    }
    let base = input::base(arguments.base.as_deref(), lang)?;
    let written = input::deal(Some(&arguments.deal), lang)?;
    let text = input::output(&arguments.output, lang)?;
    let rules = arguments.rules.rules();
    let history = History::of(&written.deal, rules, TURN_LIMIT);
    let exercise = Exercise::new(rules);
    let graded =
        GradedRun::new(exercise, &written.deal, &history, &text, Output::read(&text, &written, exercise.answer()));
    let reporter = Reporter { history: &history, faces: written.faces, language: CodeLanguage::default(), lang };
    let explanations = explain(rules, &[&graded]);
    let report =
        reporter.report(&graded, &explanations).ok_or_else(|| Failure::BadInput(why_nothing(&graded.output, lang)))?;
    let verdict = if arguments.json {
        format!("{}\n", as_json(&graded, report.verdict, explanations.first().copied().unwrap_or_default()))
    } else {
        let blocks = [report.lead, report.rest, Vec::from_iter(reporter.wording(&graded, &text))].concat();
        format!("{}\n\n{}\n", report.title, Terminal { written: &written, rules, base, lang }.blocks(&blocks))
    };
    show(&verdict, out)?;
    conclude(report.verdict == Verdict::Correct)
}

fn as_json(graded: &GradedRun, verdict: Verdict, mistakes: Mistakes) -> Value {
    let claim = graded.claim();
    json!({
        "verdict": verdict.key(),
        "read": { "winner": claim.winner().map(Player::key), "hand": claim.hand, "table": claim.table },
        "mistakes": mistakes.iter().map(Keyed::key).collect::<Vec<_>>(),
        "exact": !graded.exact.is_empty(),
        "right_until": graded.log.as_ref().map(|log| log.right_until),
        "checked": graded.checked().iter().map(Keyed::key).collect::<Vec<_>>(),
    })
}
