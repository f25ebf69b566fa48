//! The few lines that mend each mistake, in the names of the listings.

use crate::exercise::{CodeLanguage, Mistake};
use crate::game::{End, Match, Next, Pickup, Rules};
use crate::language::{Lang, say};

/// What the program should do under `rules`.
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
        (Mistake::LateEnd, End::Turn) => say!(lang, "在 q 出牌之前判断", "before q moves"),
        (Mistake::PlaysAgain, _) if rules.next == Next::Pass => say!(lang, "收不收牌都换人", "capture or not"),
        (Mistake::HandAsStack, _) => say!(lang, "从队首取牌", "take the card at the head"),
        (Mistake::WinnerSwapped, _) => say!(lang, "A 的牌出完了，赢的是 B", "A has run out, so B wins"),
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
            End::Now | End::Turn => ("if (is_empty(q)) break;", "if is_empty(q):\n    break"),
            End::Round => {
                ("if (is_empty(&q2) || is_empty(&q1))\n  break;", "if is_empty(q2) or is_empty(q1):\n    break")
            }
        },
        Mistake::PlaysAgain => match rules.next {
            Next::Pass => ("q = (q == &q1) ? &q2 : &q1;", "q = q2 if q is q1 else q1"),
            Next::Again => {
                ("if (!captured)\n  q = (q == &q1) ? &q2 : &q1;", "if not captured:\n    q = q2 if q is q1 else q1")
            }
        },
        Mistake::NeverCaptures => ("push(&s, card);\nbook[card] = 1;", "push(s, card)\nbook[card] = 1"),
        Mistake::HandAsStack => ("card = q->data[q->head++];", "card = q.data[q.head]\nq.head += 1"),
        Mistake::WinnerSwapped => ("if (is_empty(&q1)) show('B', &q2);", "if is_empty(q1):\n    show(\"B\", q2)"),
        Mistake::LastCardDropped => (
            "for (i = q->head; i < q->tail; i++)\n  printf(\"%d \", q->data[i]);",
            "for i in range(q.head, q.tail):\n    print(q.data[i], end=\" \")",
        ),
        Mistake::TableReversed => (
            "for (i = 0; i <= s.top; i++)\n  printf(\"%d \", s.data[i]);",
            "for i in range(s.top + 1):\n    print(s.data[i], end=\" \")",
        ),
        Mistake::BookNotCleared => ("taken = pop(&s);\nbook[taken] = 0;", "taken = pop(s)\nbook[taken] = 0"),
    }
}

fn capture(rules: Rules) -> (&'static str, &'static str) {
    match (rules.matching, rules.pickup) {
        (Match::Take, Pickup::Top) => (
            "enqueue(q, card);\ndo {\n  taken = pop(&s);\n  book[taken] = 0;\n  enqueue(q, taken);\n} while (taken != card);",
            "enqueue(q, card)\ntaken = None\nwhile taken != card:\n    taken = pop(s)\n    book[taken] = 0\n    enqueue(q, taken)",
        ),
        (Match::Leave, Pickup::Top) => (
            "enqueue(q, card);\nwhile (s.data[s.top] != card) {\n  taken = pop(&s);\n  book[taken] = 0;\n  enqueue(q, taken);\n}",
            "enqueue(q, card)\nwhile s.data[s.top] != card:\n    taken = pop(s)\n    book[taken] = 0\n    enqueue(q, taken)",
        ),
        (Match::Take, Pickup::Bottom) => (
            "int at = 0, i;\nwhile (s.data[at] != card) at++;\nfor (i = at; i <= s.top; i++) {\n  book[s.data[i]] = 0;\n  enqueue(q, s.data[i]);\n}\nenqueue(q, card);\ns.top = at - 1;",
            "at = s.data.index(card)\nfor taken in s.data[at:s.top + 1]:\n    book[taken] = 0\n    enqueue(q, taken)\nenqueue(q, card)\ns.top = at - 1",
        ),
        (Match::Leave, Pickup::Bottom) => (
            "int at = 0, i;\nwhile (s.data[at] != card) at++;\nfor (i = at + 1; i <= s.top; i++) {\n  book[s.data[i]] = 0;\n  enqueue(q, s.data[i]);\n}\nenqueue(q, card);\ns.top = at;",
            "at = s.data.index(card)\nfor taken in s.data[at + 1:s.top + 1]:\n    book[taken] = 0\n    enqueue(q, taken)\nenqueue(q, card)\ns.top = at",
        ),
        (Match::Pair, _) => (
            "int at = 0, i;\nwhile (s.data[at] != card) at++;\nfor (i = at; i < s.top; i++)\n  s.data[i] = s.data[i + 1];\ns.top--;\nbook[card] = 0;\nenqueue(q, card);\nenqueue(q, card);",
            "at = s.data.index(card)\ns.data[at:s.top] = s.data[at + 1:s.top + 1]\ns.top -= 1\nbook[card] = 0\nenqueue(q, card)\nenqueue(q, card)",
        ),
    }
}
