//! A class's marks, as a table, JSON or CSV. Each is written a row at a time.

use console::measure_text_width;
use itertools::Itertools;
use serde_json::json;

use super::grade::Grade;
use super::mark::Mark;
use super::notes::detail;
use super::program::Program;
use super::suite::Suite;
use crate::cli::terminal::{self, safe};
use crate::game::Player;
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::numbers;

/// Without this, Excel and WPS read the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The score has two columns, since a spreadsheet takes 3/10 for a date.
const CSV_COLUMNS: [&str; 11] =
    ["program", "verdict", "exact", "passed", "rungs", "failed", "a", "b", "mistakes", "notes", "passes_with"];

/// Its columns are as wide as anything that may come to stand in them.
pub struct Table {
    heading: Vec<String>,
    widths: Vec<usize>,
    lang: Lang,
}

impl Table {
    pub fn new(programs: &[Program], suite: &Suite, lang: Lang) -> Self {
        let columns = [
            (say!(lang, "程序", "Program"), programs.iter().map(|program| safe(&program.name())).collect()),
            (say!(lang, "结论", "Verdict"), Grade::all().map(|grade| grade.name(lang)).collect()),
            (say!(lang, "通过", "Passed"), vec!["10/10".into()]),
            (say!(lang, "逐字一致", "Exact"), Vec::new()),
            (
                say!(lang, "最简单的失败", "Simplest failure"),
                suite.rungs.iter().map(|rung| rung.skill.name(lang)).collect(),
            ),
            (say!(lang, "说明", "Notes"), Vec::new()),
        ];
        let width = |(name, cells): &(String, Vec<String>)| {
            cells.iter().map(|cell| measure_text_width(cell)).fold(measure_text_width(name), usize::max)
        };
        Self { widths: columns.iter().map(width).collect(), heading: columns.map(|(name, _)| name).into(), lang }
    }

    pub fn heading(&self) -> String {
        terminal::table_row(&self.heading, &self.widths) + "\n"
    }

    pub fn row(&self, mark: &Mark) -> String {
        let lang = self.lang;
        let cells = [
            safe(&mark.program.name()),
            mark.verdict().name(lang),
            format!("{}/{}", mark.rungs_passed(), mark.skills().len()),
            if mark.is_exact() { say!(lang, "是", "yes") } else { say!(lang, "否", "no") },
            mark.failed().map(|failed| mark.suite.skill(failed.test).name(lang)).unwrap_or_default(),
            safe(&notes(mark, lang)),
        ];
        terminal::table_row(&cells, &self.widths) + "\n"
    }

    pub fn summary(&self, right: usize, all: usize) -> String {
        say!(
            self.lang,
            "\n{all} 个程序中有 {right} 个正确。单独测试一个程序，可以看到详细的原因。\n",
            "\nRight: {right} of {all}. Test a program alone to see its cause in full.\n"
        )
    }
}

pub fn json_row(mark: &Mark, lang: Lang) -> String {
    let failed = mark.failed().map(|failed| {
        let hand = |player| numbers::of(failed.graded.deal.hand(player).iter().copied());
        json!({ "rung": mark.suite.skill(failed.test).key(), "a": hand(Player::A), "b": hand(Player::B) })
    });
    let object = json!({
        "program": mark.program.name(),
        "verdict": mark.verdict().key(),
        "exact": mark.is_exact(),
        "failed": failed,
        "mistakes": mark.mistakes().iter().map(Keyed::key).collect_vec(),
        "detail": detail(mark, lang).as_deref().map(safe),
        "checked": mark.checked().iter().map(Keyed::key).collect_vec(),
        "passes_with": passes_with(mark),
    });
    format!("{object}\n")
}

pub fn csv_heading() -> String {
    format!("{BYTE_ORDER_MARK}{}", csv_line(CSV_COLUMNS.map(String::from)))
}

pub fn csv_row(mark: &Mark, lang: Lang) -> String {
    let failed = mark.failed();
    let hand = |player| failed.map(|failed| failed.test.written.hand(player, " ")).unwrap_or_default();
    csv_line([
        mark.program.name(),
        mark.verdict().key().into(),
        mark.is_exact().to_string(),
        mark.rungs_passed().to_string(),
        mark.skills().len().to_string(),
        failed.map_or("", |failed| mark.suite.skill(failed.test).key()).into(),
        hand(Player::A),
        hand(Player::B),
        mark.mistakes().iter().map(Keyed::key).join(" "),
        notes(mark, lang),
        passes_with(mark).unwrap_or_default().join(" "),
    ])
}

fn csv_line(cells: [String; CSV_COLUMNS.len()]) -> String {
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    sheet.write_record(cells.map(|cell| inert(&cell))).expect("writing to memory does not fail");
    String::from_utf8_lossy(&sheet.into_inner().expect("nor does flushing it")).into()
}

fn passes_with(mark: &Mark) -> Option<Vec<String>> {
    mark.better_exercise.as_ref().filter(|better| better.passes_all).map(|better| better.flags.clone())
}

fn notes(mark: &Mark, lang: Lang) -> String {
    let mistakes =
        mark.mistakes().iter().map(|mistake| terminal::unmarked(&mistake.does(mark.suite.exercise.rules, lang)));
    let detail = detail(mark, lang);
    let wording = (mark.verdict() == Grade::Right && !mark.is_exact() && detail.is_none()).then(|| {
        say!(lang, "结果正确，但和题目要求的格式不是逐字一致", "right, but not word for word in the exercise’s format")
    });
    mistakes.chain(detail).chain(wording).join(&say!(lang, "；", "; "))
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn inert(cell: &str) -> String {
    let cell = safe(cell);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
