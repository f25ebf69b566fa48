//! The few lines that mend each mistake, in the names of the listings.

use super::Mistake;
use crate::game::{End, Match, Next, Pickup, Rules};
use crate::language::{Lang, say};
use crate::lesson::CodeLanguage;

/// What the program should do under `rules`. `enqueue(p, x)` stands for adding `x` to the tail of player `p`.
pub(crate) fn fix(mistake: Mistake, rules: Rules, language: CodeLanguage, lang: Lang) -> String {
    let (c, python) = code(mistake, rules);
    match (language, comment(mistake, rules, lang)) {
        (CodeLanguage::C, Some(comment)) => format!("/* {comment} */\n{c}"),
        (CodeLanguage::C, None) => c.into(),
        (CodeLanguage::Python, Some(comment)) => format!("# {comment}\n{python}"),
        (CodeLanguage::Python, None) => python.into(),
    }
}

fn comment(mistake: Mistake, rules: Rules, lang: Lang) -> Option<String> {
    Some(match (mistake, rules.end) {
        (Mistake::LateEnd, End::Now) => say!(lang, "每一手之后都判断，A 出完也要判断", "after every turn, A's too"),
        (Mistake::LateEnd, End::Round) => {
            say!(lang, "只在 B 出完、轮到 A 时判断", "only as the turn passes from B to A")
        }
        (Mistake::LateEnd, End::Turn) => say!(lang, "在 p 出牌之前判断", "before player p moves"),
        (Mistake::PlaysAgain, _) if rules.next == Next::Pass => say!(lang, "收不收牌都换人", "capture or not"),
        (Mistake::HandAsStack, _) => say!(lang, "从队首取牌", "take the card at the head"),
        (Mistake::WinnerSwapped, _) => say!(lang, "p 的牌出完了", "p has run out"),
        _ => return None,
    })
}

/// In C and in Python.
fn code(mistake: Mistake, rules: Rules) -> (&'static str, &'static str) {
    match mistake {
        Mistake::MatchLeft
        | Mistake::PairOnly
        | Mistake::BottomUp
        | Mistake::PlayedCardLost
        | Mistake::RunUnreversed
        | Mistake::TakesAll => capture(rules),
        Mistake::LateEnd => match rules.end {
            End::Now | End::Turn => ("if (head[p] == tail[p]) break;", "if head[p] == tail[p]:\n    break"),
            End::Round => (
                "if (head[1] == tail[1]) { w = 0; break; }\nif (head[0] == tail[0]) { w = 1; break; }",
                "if head[1] == tail[1] or head[0] == tail[0]:\n    w = 0 if head[1] == tail[1] else 1\n    break",
            ),
        },
        Mistake::PlaysAgain => match rules.next {
            Next::Pass => ("p = 1 - p;", "p = 1 - p"),
            Next::Again => ("if (!captured) p = 1 - p;", "if not captured:\n    p = 1 - p"),
        },
        Mistake::NeverCaptures => {
            ("stack[++top] = card;\nbook[card] = 1;", "top += 1\nstack[top] = card\nbook[card] = 1")
        }
        Mistake::HandAsStack => ("card = queue[p][head[p]++];", "card = queue[p][head[p]]\nhead[p] += 1"),
        Mistake::WinnerSwapped => ("int w = 1 - p;", "w = 1 - p"),
        Mistake::LastCardDropped => (
            "for (int i = head[w]; i < tail[w]; i++)\n  printf(\"%d \", queue[w][i]);",
            "for i in range(head[w], tail[w]):\n    print(queue[w][i], end=\" \")",
        ),
        Mistake::TableReversed => (
            "for (int i = 0; i <= top; i++)\n  printf(\"%d \", stack[i]);",
            "for i in range(top + 1):\n    print(stack[i], end=\" \")",
        ),
        Mistake::BookNotCleared => {
            ("taken = stack[top--];\nbook[taken] = 0;", "taken = stack[top]\ntop -= 1\nbook[taken] = 0")
        }
    }
}

fn capture(rules: Rules) -> (&'static str, &'static str) {
    match (rules.matching, rules.pickup) {
        (Match::Take, Pickup::Top) => (
            "enqueue(p, card);\ndo {\n  taken = stack[top--];\n  book[taken] = 0;\n  enqueue(p, taken);\n} while (taken != card);",
            "enqueue(p, card)\ntaken = None\nwhile taken != card:\n    taken = stack[top]\n    top -= 1\n    book[taken] = 0\n    enqueue(p, taken)",
        ),
        (Match::Leave, Pickup::Top) => (
            "enqueue(p, card);\nwhile (stack[top] != card) {\n  taken = stack[top--];\n  book[taken] = 0;\n  enqueue(p, taken);\n}",
            "enqueue(p, card)\nwhile stack[top] != card:\n    taken = stack[top]\n    top -= 1\n    book[taken] = 0\n    enqueue(p, taken)",
        ),
        (Match::Take, Pickup::Bottom) => (
            "int at = 0;\nwhile (stack[at] != card) at++;\nfor (int i = at; i <= top; i++) {\n  book[stack[i]] = 0;\n  enqueue(p, stack[i]);\n}\nenqueue(p, card);\ntop = at - 1;",
            "at = stack.index(card)\nfor taken in stack[at:top + 1]:\n    book[taken] = 0\n    enqueue(p, taken)\nenqueue(p, card)\ntop = at - 1",
        ),
        (Match::Leave, Pickup::Bottom) => (
            "int at = 0;\nwhile (stack[at] != card) at++;\nfor (int i = at + 1; i <= top; i++) {\n  book[stack[i]] = 0;\n  enqueue(p, stack[i]);\n}\nenqueue(p, card);\ntop = at;",
            "at = stack.index(card)\nfor taken in stack[at + 1:top + 1]:\n    book[taken] = 0\n    enqueue(p, taken)\nenqueue(p, card)\ntop = at",
        ),
        (Match::Pair, _) => (
            "int at = 0;\nwhile (stack[at] != card) at++;\nfor (int i = at; i < top; i++)\n  stack[i] = stack[i + 1];\ntop--;\nbook[card] = 0;\nenqueue(p, card);\nenqueue(p, card);",
            "at = stack.index(card)\nstack[at:top] = stack[at + 1:top + 1]\ntop -= 1\nbook[card] = 0\nenqueue(p, card)\nenqueue(p, card)",
        ),
    }
}
