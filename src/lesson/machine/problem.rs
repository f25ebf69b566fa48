//! Why a text cannot be run, and how that is said.

use super::syntax::line_at;
use crate::language::{Lang, plural, say};

/// In bytes.
pub(crate) const MAX_SOURCE: usize = 8 << 10;
/// Of statements and expressions inside one another.
pub(super) const MAX_DEPTH: usize = 40;
/// The `int`s that one function's variables may hold.
pub(super) const MAX_FRAME: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub line: Option<usize>,
    pub problem: Problem,
}

/// Each string is a piece of the learner's code, or a name.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    // It may be C, but the machine does not run it.
    TooLong,
    TooDeep,
    TooManyVariables,
    OtherC(String),
    Text,
    Directive(String),
    Global,
    Struct,
    Bool,
    ArrayLength,
    // One or the other.
    NotAscii(char),
    WholeArray(String),
    Prototype,
    Unexpected(String),
    OutsideFunction(String),
    UnknownFunction { name: String, known: Vec<String> },
    Mismatch { code: String, found: String, wanted: String },
    // A slip.
    Wide(char, char),
    Missing(&'static str),
    Unfinished,
    LoneElse,
    Reference,
    OutOfScope(String),
    UnknownName { name: String, known: Vec<String> },
    BareMember { name: String, meant: String },
    UncalledFunction(String),
    NoSuchMember { of: String, member: String, known: Vec<String> },
    NeedsArrow { of: String, member: String },
    NeedsDot { of: String, member: String },
    NeedsAddress(String),
    NeedlessAddress(String),
    NotAnArray(String),
    NotAVariable(String),
    NoValue(String),
    ArgumentCount { name: String, wanted: usize, found: usize },
    NameTaken(String),
    OutsideLoop(String),
    ReturnsValue(String),
    ReturnsNothing(String),
    Signature(String),
}

impl Refusal {
    pub(super) fn at(code: &str, position: usize, problem: Problem) -> Self {
        Self { line: Some(line_at(code, position)), problem }
    }

    /// Where, and whether the fault is the text's or the machine's.
    pub fn headline(&self, lang: Lang) -> String {
        use Problem::*;
        let place = match self.line {
            Some(line) => say!(lang, "第 {line} 行", "Line {line}"),
            None => say!(lang, "这段代码", "This code"),
        };
        match self.problem {
            TooLong | TooDeep | TooManyVariables | OtherC(_) | Text | Directive(_) | Global | Struct | Bool
            | ArrayLength => {
                say!(lang, "{place}超出了本页能运行的 C。", "{place} goes beyond the C that this page runs.")
            }
            NotAscii(_)
            | WholeArray(_)
            | Prototype
            | Unexpected(_)
            | OutsideFunction(_)
            | UnknownFunction { .. }
            | Mismatch { .. } => {
                say!(lang, "{place}运行不了。", "{place} cannot be run.")
            }
            _ => say!(lang, "{place}写错了。", "{place} has a mistake."),
        }
    }
}

impl Problem {
    pub fn message(&self, lang: Lang) -> String {
        let list = |names: &[String]| {
            names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(&say!(lang, "、", ", "))
        };
        match self {
            Self::TooLong => say!(lang, "最多只能有 {} KB。", "It may be {} KB at most.", MAX_SOURCE >> 10),
            Self::TooDeep => say!(
                lang,
                "括号、语句或运算套了 {MAX_DEPTH} 层以上。",
                "Brackets, statements or operators are nested more than {MAX_DEPTH} deep."
            ),
            Self::TooManyVariables => say!(
                lang,
                "一个函数的变量合起来最多只能放 {MAX_FRAME} 个 `int`。",
                "The variables of one function may hold {MAX_FRAME} `int`s at most."
            ),
            Self::OtherC(code) => say!(
                lang,
                "本页不支持 `{code}`。用 `int` 变量和数组、`Queue`、`Stack`、`if` 和循环就够了。",
                "The page does not run `{code}`. You need only `int` variables and arrays, `Queue`, `Stack`, `if` and loops."
            ),
            Self::Text => say!(
                lang,
                "本页不支持字符串、字符和 `printf`，请删掉这一句再运行。变量的值在运行后都看得到。",
                "The page runs no strings, characters or `printf`. Leave that statement out; a run shows you every value."
            ),
            Self::Directive(code) => say!(
                lang,
                "本页不支持 `{code}`。这里只写这一步的函数，程序的其余部分已经有了。",
                "The page does not run `{code}`. Write only this step’s function here; the rest of the program is given."
            ),
            Self::Global => say!(
                lang,
                "本页不支持新的全局变量，请把它移到函数里面。",
                "The page runs no new global variables. Move it inside the function."
            ),
            Self::Prototype => say!(
                lang,
                "函数头的 `)` 后面要直接跟 `{{`，不能有分号。本页也不支持单独的函数声明。",
                "A `{{` must follow the function’s `)`, with no `;` between. The page runs no prototypes."
            ),
            Self::WholeArray(code) => say!(
                lang,
                "`{code}` 是整个数组。要用其中的一格，请写成 `{code}[下标]`；本页不支持指针运算。",
                "`{code}` is a whole array. For one slot, write `{code}[index]`; the page runs no pointer arithmetic."
            ),
            Self::Struct => say!(
                lang,
                "这里不写 `struct`，直接写 `Queue` 或 `Stack`。",
                "Leave out `struct`, and write `Queue` or `Stack` alone."
            ),
            Self::Bool => say!(
                lang,
                "请把 `bool` 写成 `int`，`true` 写成 1，`false` 写成 0。",
                "Write `int` for `bool`, 1 for `true` and 0 for `false`."
            ),
            Self::Reference => say!(
                lang,
                "类型后面的 `&` 是 C++ 的引用。C 里要写 `*`，成员用 `->`。",
                "A `&` after a type is a C++ reference. In C, write `*`, and reach the members with `->`."
            ),
            Self::OutOfScope(name) => say!(
                lang,
                "`{name}` 是在上面的花括号或 `for` 里声明的，出来就不能用了。把它的声明移到函数开头。",
                "`{name}` was declared inside braces or a `for` above, and is gone outside them. Declare it at the top of the function."
            ),
            Self::NotAscii(symbol) => say!(
                lang,
                "“{symbol}”只能写在注释里，也就是 `//` 的后面。",
                "“{symbol}” may stand only in a comment, after `//`."
            ),
            Self::ArrayLength => say!(
                lang,
                "数组的长度要写成一个正整数或 `SIZE`，初值也不能比它多。",
                "An array’s length must be a positive number or `SIZE`, with no more values than that."
            ),
            // A backquote would end the mark for code.
            Self::Unexpected(found) => say!(
                lang,
                "读到 `{}` 就读不懂了：可能是笔误，也可能是本页不支持的写法。",
                "The page is lost at `{}`. It is a slip, or else C that the page does not run.",
                found.replace('`', "ˋ")
            ),
            Self::OutsideFunction(found) => say!(
                lang,
                "`{}` 在函数的花括号外面，而本页只能运行完整的函数。看看 `{{` 和 `}}` 是否配对。",
                "`{}` is outside the function’s braces, and the page runs only whole functions. See that each `{{` has its `}}`.",
                found.replace('`', "ˋ")
            ),
            Self::UnknownFunction { name, known } => say!(
                lang,
                "这一行之前没有叫 `{name}` 的函数。自己写的函数要放在上面，本页也没有库函数。现在能调用的有 {}。",
                "No function `{name}` comes before this line. A helper of yours must stand above it, and the page has no library. You can call {}.",
                list(known)
            ),
            Self::Mismatch { code, found, wanted } => say!(
                lang,
                "这里需要 `{wanted}`，而 `{code}` 是 `{found}`。",
                "This needs `{wanted}`, and `{code}` is `{found}`."
            ),
            Self::Wide(wide, ascii) => say!(
                lang,
                "“{wide}”是中文输入法打出的全角字符，要换成英文的 `{ascii}`。",
                "“{wide}” is a Chinese full-width character. Type `{ascii}` in its place."
            ),
            Self::Missing(";") => say!(lang, "末尾少了分号 `;`。", "A `;` is missing at its end."),
            Self::Missing("}") => say!(
                lang,
                "到这里代码就结束了，前面却还有 `{{` 没有配上 `}}`。",
                "The code ends here, and a `{{` above still lacks its `}}`."
            ),
            Self::Missing(token) => say!(lang, "少了 `{token}`。", "A `{token}` is missing."),
            Self::Unfinished => say!(lang, "代码到这里还没写完。", "The code breaks off here."),
            Self::LoneElse => say!(
                lang,
                "这个 `else` 前面没有紧挨着的 `if`。看看它前面是不是少了 `}}`，`if` 下面的多条语句是不是没加 `{{ }}`，或者 `if (…)` 后面多了分号。",
                "This `else` does not come straight after an `if`. See if a `}}` is missing before it, if several statements lack their `{{ }}`, or if a `;` follows `if (…)`."
            ),
            Self::UnknownName { name, known } => say!(
                lang,
                "`{name}` 没有声明过。这里能用的有 {}。",
                "`{name}` has not been declared. Here you have {}.",
                list(known)
            ),
            Self::BareMember { name, meant } => say!(
                lang,
                "`{name}` 是结构体的成员，要写明是谁的，比如 `{meant}`。",
                "`{name}` is a member of a struct, so say whose it is, as in `{meant}`."
            ),
            Self::UncalledFunction(name) => say!(
                lang,
                "`{name}` 是函数，调用时要加上括号和参数。",
                "`{name}` is a function. To call it, add brackets and its arguments."
            ),
            Self::NoSuchMember { of, member, known } if known.is_empty() => {
                say!(lang, "`{of}` 不是结构体，没有 `{member}`。", "`{of}` is not a struct, so it has no `{member}`.")
            }
            Self::NoSuchMember { of, member, known } => {
                say!(lang, "`{of}` 没有 `{member}`，只有 {}。", "`{of}` has no `{member}`. It has {}.", list(known))
            }
            Self::NeedsArrow { of, member } => say!(
                lang,
                "`{of}` 是指针，请把 `{of}.{member}` 写成 `{of}->{member}`。",
                "`{of}` is a pointer, so it takes `->` and not `.`: `{of}->{member}`."
            ),
            Self::NeedsDot { of, member } => say!(
                lang,
                "`{of}` 不是指针，请把 `{of}->{member}` 写成 `{of}.{member}`。",
                "`{of}` is not a pointer, so it takes `.` and not `->`: `{of}.{member}`."
            ),
            Self::NeedsAddress(code) => {
                say!(lang, "这里需要指针，少了 `&`：写成 `&{code}`。", "This needs a pointer, so add `&`: `&{code}`.")
            }
            Self::NeedlessAddress(code) => say!(
                lang,
                "`{code}` 已经是指针了，前面不用加 `&`。",
                "`{code}` is a pointer already, so leave out the `&`."
            ),
            Self::NotAnArray(code) => {
                say!(lang, "`{code}` 不是数组，后面不能跟 `[ ]`。", "`{code}` is not an array, so it takes no `[ ]`.")
            }
            Self::NotAVariable(code) => say!(
                lang,
                "`{code}` 不是变量，不能修改它，也不能取它的地址。",
                "`{code}` is not a variable, so it cannot be changed and has no address."
            ),
            Self::NoValue(code) => {
                say!(
                    lang,
                    "`{code}` 没有返回值，不能当成数来用。",
                    "`{code}` returns nothing, so it has no value to use."
                )
            }
            Self::ArgumentCount { name, wanted, found } => {
                let s = plural(*wanted);
                say!(
                    lang,
                    "`{name}` 要 {wanted} 个参数，这里给了 {found} 个。",
                    "`{name}` takes {wanted} argument{s}, and is given {found}."
                )
            }
            Self::NameTaken(name) => say!(
                lang,
                "`{name}` 这个名字已经有了，不能再声明一次。",
                "The name `{name}` is in use already, and cannot be declared again."
            ),
            Self::OutsideLoop(word) => say!(lang, "`{word}` 只能写在循环里。", "`{word}` belongs inside a loop."),
            Self::ReturnsValue(name) => say!(
                lang,
                "`{name}` 是 `void` 函数，`return` 后面不能跟值。",
                "`{name}` is a `void` function, so its `return` takes no value."
            ),
            Self::ReturnsNothing(name) => say!(
                lang,
                "`{name}` 要返回一个 `int`，`return` 后面少了值。",
                "`{name}` returns an `int`, so its `return` needs a value."
            ),
            Self::Signature(signature) => say!(
                lang,
                "程序要调用的是 `{signature}`。参数可以改名，函数名和类型不能改。",
                "The program calls `{signature}`. You may rename its parameters, but not change its name or types."
            ),
        }
    }
}
