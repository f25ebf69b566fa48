//! The few lines that mend each mistake, in the names of the listings.

use crate::exercise::{CodeLanguage, Mistake};
use crate::game::{End, Match, Next, Pickup, Rules};

/// What the program should do under `rules`. The lines work in the listings, with plain arrays and with rings.
/// None if the listings have no place for them.
pub(crate) fn fix(mistake: Mistake, rules: Rules, language: CodeLanguage) -> Option<&'static str> {
    let (c, python) = match mistake {
        Mistake::MatchLeft
        | Mistake::PairOnly
        | Mistake::BottomUp
        | Mistake::PlayedCardLost
        | Mistake::RunUnreversed
        | Mistake::TakesAll => capture(rules),
        Mistake::LateEnd | Mistake::PlaysAgain | Mistake::WinnerSwapped
            if (rules.next, rules.end) == (Next::Pass, End::Now) =>
        {
            (
                "play(&q1);\nif (is_empty(&q1)) {\n  show('B', &q2);\n  return 0;\n}\nplay(&q2);\nif (is_empty(&q2)) {\n  show('A', &q1);\n  return 0;\n}",
                "play(q1)\nif is_empty(q1):\n    show(\"B\", q2)\n    break\nplay(q2)\nif is_empty(q2):\n    show(\"A\", q1)\n    break",
            )
        }
        Mistake::LateEnd | Mistake::PlaysAgain | Mistake::WinnerSwapped | Mistake::BookNotCleared => return None,
        Mistake::NeverCaptures => ("push(&s, card);\nbook[card] = 1;", "push(s, card)\nbook[card] = 1"),
        Mistake::HandAsStack => (
            "int x = q->data[q->head];\nq->head = (q->head + 1) % SIZE;\nreturn x;",
            "x = q.data[q.head]\nq.head = (q.head + 1) % SIZE\nreturn x",
        ),
        Mistake::LastCardDropped => (
            "while (!is_empty(q))\n  printf(\"%d \", dequeue(q));",
            "while not is_empty(q):\n    print(dequeue(q), end=\" \")",
        ),
        Mistake::TableReversed => (
            "for (i = 0; i <= s.top; i++)\n  printf(\"%d \", s.data[i]);",
            "for i in range(s.top + 1):\n    print(s.data[i], end=\" \")",
        ),
    };
    Some(if language == CodeLanguage::C { c } else { python })
}

/// In C and in Python.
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
