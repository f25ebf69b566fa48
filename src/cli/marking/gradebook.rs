//! A class's marks, as a table, JSON or CSV.

use std::io;
use std::iter;

use itertools::Itertools;
use serde_json::json;

use super::grade::Grade;
use super::mark::Mark;
use super::terminal::{self, safe};
use crate::game::Player;
use crate::keyed::Keyed;
use crate::language::{Lang, say};

/// Without this, Excel and WPS read the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn table(marks: &[Mark], lang: Lang) -> String {
    let heading = vec![
        say!(lang, "程序", "Program"),
        say!(lang, "结论", "Verdict"),
        say!(lang, "通过", "Passed"),
        say!(lang, "逐字一致", "Exact"),
        say!(lang, "最简单的失败", "Simplest failure"),
        say!(lang, "说明", "Notes"),
    ];
    let rows = marks.iter().map(|mark| {
        vec![
            safe(&mark.program.name()),
            mark.verdict().name(lang),
            format!("{}/{}", mark.rungs_passed(), mark.skills().len()),
            if mark.is_exact() { say!(lang, "是", "yes") } else { say!(lang, "否", "no") },
            mark.failed().map(|failed| failed.question.skill.name(lang)).unwrap_or_default(),
            safe(&notes(mark, lang)),
        ]
    });
    let table = terminal::table(&iter::once(heading).chain(rows).collect_vec());
    let right = marks.iter().filter(|mark| mark.verdict() == Grade::Right).count();
    let all = marks.len();
    let summary = say!(
        lang,
        "{all} 个程序中有 {right} 个正确。单独测试一个程序，可以看到详细的原因。",
        "Right: {right} of {all}. Test a program alone to see its cause in full."
    );
    format!("{table}\n\n{summary}\n")
}

pub fn json(marks: &[Mark], lang: Lang) -> String {
    let line = |mark: &Mark| {
        let failed = mark.failed().map(|failed| {
            let hand = |player| failed.graded.deal.hand(player).iter().map(|rank| rank.value()).collect_vec();
            json!({ "rung": failed.question.skill.key(), "a": hand(Player::A), "b": hand(Player::B) })
        });
        let object = json!({
            "program": mark.program.name(),
            "verdict": mark.verdict().key(),
            "exact": mark.is_exact(),
            "failed": failed,
            "mistakes": mark.mistakes().iter().map(Keyed::key).collect_vec(),
            "detail": mark.detail(lang).as_deref().map(safe),
            "checked": mark.checked().iter().map(Keyed::key).collect_vec(),
        });
        format!("{object}\n")
    };
    marks.iter().map(line).collect()
}

pub fn csv(marks: &[Mark], lang: Lang) -> io::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    // Two columns for the score, since a spreadsheet takes 3/10 for a date.
    sheet.write_record(["program", "verdict", "exact", "passed", "rungs", "failed", "a", "b", "mistakes", "notes"])?;
    for mark in marks {
        let failed = mark.failed();
        let hand = |player| failed.map(|failed| failed.question.written.hand(player, " ")).unwrap_or_default();
        let cells = [
            mark.program.name(),
            mark.verdict().key().into(),
            mark.is_exact().to_string(),
            mark.rungs_passed().to_string(),
            mark.skills().len().to_string(),
            failed.map_or("", |failed| failed.question.skill.key()).into(),
            hand(Player::A),
            hand(Player::B),
            mark.mistakes().iter().map(Keyed::key).join(" "),
            notes(mark, lang),
        ];
        sheet.write_record(cells.map(|cell| inert(&cell)))?;
    }
    sheet.into_inner().map_err(|error| error.into_error())
}

fn notes(mark: &Mark, lang: Lang) -> String {
    let mistakes = mark.mistakes().iter().map(|mistake| terminal::unmarked(&mistake.does(mark.exam.rules, lang)));
    let wording = (mark.verdict() == Grade::Right && !mark.is_exact() && mark.detail(lang).is_none())
        .then(|| say!(lang, "结果正确，但格式不同，OJ 会判错", "right, but an online judge would refuse the wording"));
    mistakes.chain(mark.detail(lang)).chain(wording).join(&say!(lang, "；", "; "))
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn inert(cell: &str) -> String {
    let cell = safe(cell);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
