//! Why a program was stopped, and how that is said.

use super::Machine;
use super::recording::Event;
use crate::language::{Grouped, Lang, say};
use crate::lesson::picture::Location;

/// A loop that has gone round no more often than this is not what used the steps up.
const FEW_ROUNDS: usize = 20;

#[derive(Debug)]
pub(crate) struct Fault {
    /// In the text on the learner's screen. None if no function of that text was running.
    pub line: Option<usize>,
    /// The function that it happened in, if that is not on the screen.
    pub inside: Option<String>,
    pub cause: Cause,
}

#[derive(Debug)]
pub(crate) enum Cause {
    /// `location` is where the cell would be, if the array is a global.
    OutOfBounds {
        array: String,
        length: usize,
        index: i32,
        index_code: String,
        location: Option<Location>,
    },
    Unset(String),
    NoReturn(String),
    DivisionByZero,
    Overflow,
    NullPointer,
    UnknownOrder(String),
    TooManyCalls(usize),
    /// With the open loop that has gone round most often.
    TooManySteps(Option<OpenLoop>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenLoop {
    pub line: usize,
    pub rounds: usize,
    /// How many calls were open when it began.
    pub depth: usize,
}

impl OpenLoop {
    /// Takes the blame for too many steps, unless a loop inside this one has gone round more often.
    pub(super) fn blame_for(self, mut cause: Box<Cause>) -> Box<Cause> {
        if let Cause::TooManySteps(blamed) = &mut *cause
            && self.rounds > blamed.map_or(FEW_ROUNDS, |inner| inner.rounds)
        {
            *blamed = Some(self);
        }
        cause
    }
}

impl Machine<'_> {
    pub(super) fn fault(&mut self, cause: Cause) -> Fault {
        if let Cause::TooManySteps(Some(OpenLoop { line, depth, .. })) = cause {
            self.calls.truncate(depth);
            self.go_to(line);
        }
        let inside = self.calls.last().filter(|call| !call.function.is_shown).map(|call| call.function.name.clone());
        self.calls.truncate(self.calls.iter().rposition(|call| call.function.is_shown).map_or(0, |index| index + 1));
        if let Some((recording, call)) = self.recording.as_mut().zip(self.calls.last()) {
            recording.forget_from(call.frame + call.function.frame_size);
        }
        self.record(Event::Stopped);
        Fault { line: self.calls.last().map(|call| call.line), inside, cause }
    }

    pub(super) fn out_of_bounds(&self, first: usize, length: usize, index: i32, index_code: &str) -> Cause {
        let array = self.name_of(first).trim_end_matches("[0]").into();
        let location = self.memory.location_of(first).map(|first| Location::Slot(first.array(), index));
        Cause::OutOfBounds { array, length, index, index_code: index_code.into(), location }
    }
}

impl Fault {
    pub fn headline(&self, lang: Lang) -> String {
        let place = match self.line {
            Some(line) => say!(lang, "第 {line} 行", "Line {line}"),
            None => say!(lang, "程序", "The program"),
        };
        match self.cause {
            Cause::OutOfBounds { .. } => say!(lang, "{place}越界了。", "{place} goes out of bounds."),
            Cause::TooManySteps(Some(_)) if self.inside.is_none() => {
                say!(lang, "{place}的循环一直没有结束。", "{place} keeps looping.")
            }
            _ => say!(lang, "{place}运行不下去了。", "{place} cannot go on."),
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        let inside = self
            .inside
            .iter()
            .map(|name| say!(lang, "停在它调用的 `{name}` 里。", "It stopped inside the call to `{name}`."));
        lang.sentences(inside.chain([self.cause.message(lang)]))
    }
}

impl Cause {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::OutOfBounds { array, length, index, index_code, .. } => {
                let last = length - 1;
                let bounds = say!(
                    lang,
                    "`{array}` 的下标只能是 0 到 {last}，没有 `{array}[{index}]`。",
                    "There is no `{array}[{index}]`: the indexes of `{array}` run from 0 to {last}."
                );
                let value = say!(lang, "这时 `{index_code}` 的值是 {index}。", "Here `{index_code}` is {index}.");
                lang.sentences((*index_code != index.to_string()).then_some(value).into_iter().chain([bounds]))
            }
            Self::Unset(name) => say!(
                lang,
                "`{name}` 还没有赋过值，就被拿来用了。",
                "`{name}` is used before it has been given a value."
            ),
            Self::NoReturn(name) => say!(
                lang,
                "`{name}` 要返回一个 `int`，却没有遇到 `return` 就结束了。",
                "`{name}` must return an `int`, and came to its end with no `return`."
            ),
            Self::DivisionByZero => say!(lang, "`/` 或 `%` 的右边是 0。", "The right side of a `/` or `%` is 0."),
            Self::Overflow => say!(lang, "算出的结果 `int` 表示不了。", "An `int` cannot hold the result."),
            Self::NullPointer => say!(lang, "用到的指针是 `NULL`。", "It follows a pointer that is `NULL`."),
            Self::UnknownOrder(name) => say!(
                lang,
                "这条语句改了 `{name}`，别处又用到或改了它。C 没有规定谁先谁后，换个编译器结果就可能不同。请拆成两条语句。",
                "This statement changes `{name}`, and elsewhere uses or changes it too. C does not say which comes first, so compilers may differ. Make it two statements."
            ),
            Self::TooManyCalls(most) => say!(
                lang,
                "函数调用已经套了 {most} 层，还没有返回，本页就此停下。",
                "Calls are {most} deep and none has returned, so the page stopped here."
            ),
            Self::TooManySteps(Some(OpenLoop { rounds, .. })) => say!(
                lang,
                "循环转了 {} 圈，本页就此停下。它的条件什么时候才会不成立？",
                "The page stopped the loop after {} rounds. When will its condition fail?",
                Grouped(rounds)
            ),
            Self::TooManySteps(None) => {
                say!(
                    lang,
                    "这一次调用的步数太多，本页就此停下。",
                    "This call takes too many steps, so the page stopped it."
                )
            }
        }
    }
}
