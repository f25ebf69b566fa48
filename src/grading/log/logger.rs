//! The functions that a learner can paste into a program to make it print a log.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::exercise::CodeLanguage;
use crate::language::{Lang, say};

/// A small function that prints the piles, for one kind of program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[serde(from = "u8", into = "u8")]
pub(crate) enum Logger {
    #[default]
    C = 1,
    Cpp,
    Python,
    Java,
}

/// As the page stores it. There, 0 is C too.
impl From<u8> for Logger {
    fn from(stored: u8) -> Self {
        Self::VARIANTS.iter().copied().find(|&logger| u8::from(logger) == stored).unwrap_or_default()
    }
}

impl From<Logger> for u8 {
    fn from(logger: Logger) -> Self {
        logger as u8
    }
}

impl From<CodeLanguage> for Logger {
    fn from(language: CodeLanguage) -> Self {
        match language {
            CodeLanguage::C => Self::C,
            CodeLanguage::Python => Self::Python,
        }
    }
}

impl Logger {
    /// The function, to be pasted above the learner's own code.
    pub fn function(self) -> &'static str {
        match self {
            Self::C => include_str!("functions/log.c"),
            Self::Cpp => include_str!("functions/containers.cpp"),
            Self::Python => include_str!("functions/lists.py"),
            Self::Java => include_str!("functions/collections.java"),
        }
    }

    /// A call of it, with the names of the listings.
    pub fn call(self) -> &'static str {
        match self {
            Self::C => {
                "fishlog(q1.data, q1.head, q1.tail, q2.data, q2.head, q2.tail, sizeof q1.data / sizeof(int), s.data, 0, s.top);"
            }
            Self::Cpp | Self::Java => "fishlog(q1, q2, s);",
            Self::Python => "fishlog(q1, q2, s)",
        }
    }

    /// Where the function and the call go, and what to pass. With `` `code` `` marks.
    pub fn instructions(self, lang: Lang) -> String {
        let place = match self {
            Self::C | Self::Cpp => say!(lang, "文件的最前面", "at the top of your file"),
            Self::Python => say!(lang, "你的代码前面", "above your own code"),
            Self::Java => say!(lang, "类里面、`main` 的前面", "inside your class, above `main`"),
        };
        let arguments = match self {
            Self::C => say!(
                lang,
                "先传两人的数组、队首和队尾（最后一张牌的下一格），再传数组的长度，最后传桌面的数组和它第一张、最后一张牌的下标。",
                "Pass each hand's array, head and tail (the slot after its last card), then the arrays' size, then the table's array with its first and last index."
            ),
            Self::Java => say!(
                lang,
                "依次传入 A 的手牌、B 的手牌和桌上的牌；桌上的牌要从底到顶排列，`Stack` 和 `ArrayList` 就是这样。",
                "Pass A's hand, B's hand and the table, which must list its bottom card first, as a `Stack` or an `ArrayList` does."
            ),
            Self::Cpp | Self::Python => say!(
                lang,
                "依次传入 A 的手牌、B 的手牌和桌上的牌，变量名换成你自己的。",
                "Pass A's hand, B's hand and the table, by your own names for them."
            ),
        };
        let stack = match self {
            Self::C => say!(
                lang,
                "*注意下标*：下面的调用假定栈从 `data[0]` 存起。如果从 `data[1]` 存起，把 `0` 改成 `1`；如果 `top` 指向最后一张牌的下一格，就传 `top - 1`。",
                " *Mind the indexes.* The call below takes the stack to start at `data[0]`. If yours starts at `data[1]`, change the `0` to `1`. If `top` is past the last card, pass `top - 1`."
            ),
            Self::Cpp | Self::Python | Self::Java => String::new(),
        };
        say!(
            lang,
            "把函数粘贴到{place}，在 A 和 B 每次出牌、收牌之后，判断游戏是否结束之前，各调用一次。{arguments}{stack}",
            "Paste the function {place}, and call it after A's turn and after B's, before the test for the end. {arguments}{stack}"
        )
    }
}
