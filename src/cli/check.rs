//! `cat-fishing check`.

use std::io::Write;

use serde_json::{Value, json};

use super::terminal::Terminal;
use super::{Failure, args, conclude, input};
use crate::game::{History, Player, TURN_LIMIT};
use crate::grading::{Block, GradedRun, Report, Reporter};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::lesson::CodeLanguage;
use crate::notation::Output;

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
    let graded = GradedRun::new(&written.deal, &history, &text, Output::read(&text, &written, rules));
    if !graded.is_readable() {
        return Err(Failure::BadInput(say!(
            lang,
            "输出里没有读到赢家、手牌或桌上的牌，无法判断。",
            "There is nothing to judge: no winner, hand or table was found in the output."
        )));
    }
    let reporter =
        Reporter { history: &history, others: &[], faces: written.faces, language: CodeLanguage::default(), lang };
    let report = reporter.report(&graded, &text);
    let verdict = if arguments.json {
        format!("{}\n", as_json(&report, graded.exact))
    } else {
        let terminal = Terminal { written: &written, rules, base, lang };
        format!("{}\n\n{}\n", report.title, terminal.blocks(&report.blocks))
    };
    conclude(verdict.as_bytes(), graded.right, out)
}

fn as_json(report: &Report, exact: bool) -> Value {
    let mistakes = report.blocks.iter().filter_map(|block| match block {
        Block::Mistake { id, .. } => id.as_ref(),
        _ => None,
    });
    let claim = &report.claim;
    json!({
        "verdict": report.verdict.key(),
        "read": { "winner": claim.winner().map(Player::key), "hand": claim.hand, "table": claim.table },
        "mistakes": mistakes.collect::<Vec<_>>(),
        "exact": exact,
        "right_until": report.right_until,
    })
}
