//! All that is said to the author of one program.

use itertools::Itertools;

use super::grade::Grade;
use super::mark::Mark;
use super::notes::detail;
use super::suite::{TestDeal, TestRun};
use crate::cli::terminal::{self, Terminal, indented, quoted_line, safe};
use crate::grading::{Block, Reporter};
use crate::language::{Lang, say};

const MOST_LINES: usize = 8;

pub fn write(mark: &Mark, base: &str, lang: Lang) -> String {
    let name = safe(&mark.program.name());
    let mut paragraphs = vec![say!(lang, "{name}：{}", "{name}: {}", mark.verdict().name(lang))];
    if !mark.runs.is_empty() {
        paragraphs.push(checklist(mark, lang));
    }
    paragraphs.extend(detail(mark, lang).as_deref().map(safe));
    if let Some(failed) = mark.failed() {
        paragraphs.extend(failure(mark, failed, base, lang));
    } else {
        paragraphs.extend(mark.runs.iter().find_map(|run| {
            let warning = reporter(mark, run, lang).wording(&run.graded, &run.text)?;
            Some(terminal_for(run, base, lang).blocks(&[warning]))
        }));
    }
    paragraphs.join("\n\n") + "\n"
}

fn checklist(mark: &Mark, lang: Lang) -> String {
    let rows = mark.skills().into_iter().map(|skill| {
        let name = skill.name(lang);
        match mark.verdict_on(skill) {
            Some(Grade::Right) => vec![format!("✓ {name}")],
            Some(verdict @ Grade::Unreadable) => vec![format!("? {name}"), verdict.name(lang)],
            Some(verdict) => vec![format!("✗ {name}"), verdict.name(lang)],
            None => vec![format!("- {name}"), say!(lang, "未测试", "not tried")],
        }
    });
    indented(&terminal::table(&rows.collect_vec()))
}

fn failure(mark: &Mark, failed: &TestRun, base: &str, lang: Lang) -> Vec<String> {
    let skill = mark.suite.skill(failed.test);
    let purpose = terminal::unmarked(&skill.purpose(lang));
    let skill = skill.name(lang);
    let input = indented(&failed.test.input);
    let mut paragraphs = vec![say!(
        lang,
        "出错的牌局中最简单的一副（{skill}）：\n{input}\n{purpose}",
        "The simplest deal that fails ({skill}):\n{input}\n{purpose}"
    )];
    if failed.verdict != Grade::Wrong
        || failed.graded.claim().is_empty()
        || !mark.explains(failed) && mark.rungs_passed() == 0
    {
        let wanted = indented(&failed.test.answer());
        let got = quoted(&failed.text, lang);
        paragraphs.push(say!(lang, "应该输出：\n{wanted}\n实际输出：\n{got}", "Expected:\n{wanted}\nGot:\n{got}"));
    }
    let terminal = terminal_for(failed, base, lang);
    paragraphs.extend(Some(terminal.blocks(&report(mark, failed, lang))).filter(|text| !text.is_empty()));
    paragraphs.push(terminal.invitation());
    paragraphs
}

fn report(mark: &Mark, run: &TestRun, lang: Lang) -> Vec<Block> {
    let reporter = reporter(mark, run, lang);
    let explanations = if mark.explains(run) { &mark.explanations[..] } else { &[] };
    match reporter.report(&run.graded, explanations) {
        Some(report) => [report.lead, report.rest].concat(),
        None if run.verdict == Grade::Unreadable => Vec::new(),
        None => reporter.hang(&run.graded),
    }
}

fn reporter<'a>(mark: &Mark, run: &'a TestRun, lang: Lang) -> Reporter<'a> {
    let TestDeal { history, written, .. } = run.test;
    Reporter { history, faces: written.faces, language: mark.program.language(), lang }
}

fn terminal_for<'a>(run: &'a TestRun, base: &'a str, lang: Lang) -> Terminal<'a> {
    Terminal { written: &run.test.written, rules: run.test.history.rules, base, lang }
}

/// The start of what a program printed.
fn quoted(text: &str, lang: Lang) -> String {
    if text.trim().is_empty() {
        return indented(&say!(lang, "（没有输出）", "(nothing)"));
    }
    let lines = text.lines().take(MOST_LINES).map(quoted_line);
    let more = text.lines().nth(MOST_LINES).map(|_| String::from("…"));
    indented(&lines.chain(more).join("\n"))
}
