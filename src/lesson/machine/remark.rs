//! Code that is legal but seldom meant. It is pointed out only when the function fails, and never decides a verdict.

use crate::language::{Lang, say};

#[derive(Clone, Copy)]
pub(crate) struct Remark {
    pub(super) line: usize,
    pub(super) kind: RemarkKind,
}

#[derive(Clone, Copy)]
pub(super) enum RemarkKind {
    NoEffect,
    AfterReturn,
    EmptyBody,
    AssignmentAsTest,
    SumWithoutBrackets,
    HidesGlobal,
}

impl Remark {
    pub fn message(self, lang: Lang) -> String {
        let line = self.line;
        match self.kind {
            RemarkKind::NoEffect => say!(
                lang,
                "留意第 {line} 行：它算出了一个值，却没有存到任何地方。",
                "Look at line {line}: it works out a value and stores it nowhere."
            ),
            RemarkKind::AfterReturn => say!(
                lang,
                "留意第 {line} 行：`return` 之后的语句不会执行。",
                "Look at line {line}: what follows that `return` never runs."
            ),
            RemarkKind::EmptyBody => say!(
                lang,
                "留意第 {line} 行：条件后面紧跟着 `;` 或 `{{}}`，所以后面的语句不受这个条件控制。",
                "Look at line {line}: a `;` or `{{}}` comes straight after the condition, so it controls nothing."
            ),
            RemarkKind::SumWithoutBrackets => say!(
                lang,
                "留意第 {line} 行：`%` 比 `+` 先算，要给加法加上括号。",
                "Look at line {line}: `%` is worked out before `+`, so the sum needs brackets."
            ),
            RemarkKind::HidesGlobal => say!(
                lang,
                "留意第 {line} 行：它声明了一个新变量，把同名的全局变量挡住了。",
                "Look at line {line}: it declares a new variable, which hides the global of that name."
            ),
            RemarkKind::AssignmentAsTest => say!(
                lang,
                "留意第 {line} 行：条件里的 `=` 是赋值，比较要用 `==`。",
                "Look at line {line}: the `=` in the condition assigns, and `==` compares."
            ),
        }
    }
}
