use super::{function, judge};
use crate::lesson::write::{Step, Verdict};

fn said(verdict: &Verdict) -> String {
    format!("{} {}", verdict.headline, verdict.sentences.join(" "))
}

#[test]
fn each_slip_is_named_with_its_line_and_its_values() {
    #[rustfmt::skip]
    let slips = [
        (Step::Enqueue, "q->data[q->tail] = x // first\n\nq->tail++;", "Line 2 has a mistake. A `;` is missing"),
        (Step::Enqueue, "q->data[q->tail = x;", "Line 2 has a mistake. A `]` is missing"),
        (Step::Enqueue, "if (x > 0 {\n}", "Line 2 has a mistake. A `)` is missing"),
        (Step::Enqueue, "if x > 0 x = 1;", "Line 2 has a mistake. A `(` is missing"),
        (Step::Enqueue, "if (x) {\nx = 1;", "Line 4 has a mistake. The code ends here"),
        (Step::Enqueue, "}\nq->tail++;", "Line 3 cannot be run. `q` is outside"),
        (Step::Enqueue, "if (x); x = 1; else x = 2;", "This `else` does not come straight after"),
        (Step::Enqueue, "if (x) {\nx = 1;\nelse {\n}", "Line 4 has a mistake. This `else` does not come straight after an `if`. See if a `}` is missing"),
        (Step::Enqueue, "/* one\ntwo */ q->tail++）;", "Line 3 has a mistake. “）” is a Chinese full-width character. Type `)`"),
        (Step::Enqueue, "tail++;", "as in `q->tail`"),
        (Step::Enqueue, "q->rear++;", "`q` has no `rear`. It has `data`, `head`, `tail`"),
        (Step::Enqueue, "q[1] = x;", "`q` is not an array"),
        (Step::Enqueue, "int x;", "`x` is in use already"),
        (Step::Enqueue, "printf(\"full\");", "Line 2 goes beyond the C that this page runs"),
        (Step::Enqueue, "int *p;", "The page does not run `int *p`"),
        (Step::Enqueue, "*(q->data + q->tail) = x;", "`q->data` is a whole array"),
        (Step::Enqueue, "q->data = x;", "write `q->data[index]`"),
        (Step::Dequeue, "retrun q->head;", "lost at `retrun q`"),
        (Step::Enqueue, "int big[5000];", "4096"),
        (Step::Enqueue, "q->data[q->tail] = x;\nq->tail = q->tail++;", "Line 3 cannot go on. This statement changes `q1.tail`"),
        (Step::Enqueue, "q->data[q->tail++] = x + 0 * q->tail;", "This statement changes `q1.tail`"),
        (Step::Enqueue, "q->data[q->tail] = x;", "Now `head` is 0 and `tail` is 0"),
        (Step::Dequeue, "return q->data[q->tail];", "It should return 2 but returned 0"),
        (Step::Dequeue, "int x;\nreturn x;", "Line 3 cannot go on. `x` is used before"),
        (Step::Dequeue, "return 1 / q->head;", "is 0"),
        (Step::Dequeue, "return dequeue(q);", "Calls are 24 deep"),
        (Step::Push, "st->data[st->top] = x;", "Line 2 goes out of bounds. Here `st->top` is -1. There is no `s.data[-1]`"),
        (Step::Push, "s->top++;", "`s.top`"),
        (Step::Push, "st->top + 1;\nst->data[st->top] = x;", "Look at line 2: it works out a value"),
        (Step::Pop, "if (st->top == -1);\nreturn -1;", "Look at line 2: a `;`"),
        (Step::Dequeue, "return q->data[q->head];\nq->head++;", "Look at line 2: what follows that `return`"),
        (Step::Dequeue, "if (q->head = q->tail) return 0;\nreturn 1;", "Look at line 2: the `=` in the condition"),
        (Step::Play, "do { int y = 1; } while (y);", "`y` was declared inside braces"),
        (Step::Play, "int book[14] = {0};", "Look at line 2: it declares a new variable, which hides the global"),
        (Step::Play, "push(&s, q->data[q->head]);", "should leave the hand"),
        (Step::Play, "push(&s, dequeue(q));", "The played card comes first, and then the table’s from the top down"),
        (Step::Play, "Queue &hand = q1;", "C++ reference"),
        (Step::Play, "push(s, 1);", "add `&`: `&s`"),
        (Step::Play, "dequeue(&q);", "`q` is a pointer already"),
        (Step::Play, "push(q, 1);", "This needs `Stack *`, and `q` is `Queue *`"),
        (Step::Play, "push(1);", "`push` takes 2 arguments, and is given 1"),
        (Step::Play, "card = 1;", "`card` has not been declared. Here you have `q`, `q1`"),
        (Step::Play, "int x = push(&s, 1);", "`push(&s, 1)` returns nothing"),
        (Step::Play, "\npop(&s);", "Line 3 goes out of bounds. It stopped inside the call to `pop`"),
        (Step::Play, "int i;\nwhile (1)\nfor (i = 0; i < 30; i++);", "Line 3 keeps looping"),
        (Step::Play, "int i;\nfor (i = 0; i < 30; i++)\nwhile (1);", "Line 4 keeps looping"),
    ];
    for (step, body, expected) in slips {
        let said = said(&judge(step, &function(step, body)));
        assert!(said.contains(expected), "{body}: {said}");
    }
}

#[test]
fn what_stands_outside_the_function_is_named() {
    for (above, expected) in [
        ("int count = 0;", "no new global variables"),
        ("void enqueue(Queue *q, int x);", "with no `;` between"),
        ("#include <stdio.h>", "Write only this step’s function"),
    ] {
        let said = said(&judge(Step::Enqueue, &format!("{above}\n{}", Step::Enqueue.ours())));
        assert!(said.starts_with("Line 1") && said.contains(expected), "{said}");
    }
}

#[test]
fn a_ring_without_its_brackets_is_told_so() {
    let verdict = judge(Step::Ring, &Step::Ring.ours().replace("(q->tail + 1)", "q->tail + 1"));
    assert!(said(&verdict).contains("line 3: `%` is worked out before `+`"), "{}", said(&verdict));
}

#[test]
fn a_ring_with_one_end_that_goes_round_is_told_of_the_other() {
    let verdict = judge(Step::Ring, &Step::Ring.ours().replace("(q->head + 1) % SIZE", "q->head + 1"));
    assert!(said(&verdict).contains("both must go round"), "{}", said(&verdict));
}

#[test]
fn a_slot_that_a_ring_never_uses_is_drawn_as_no_card() {
    let verdict = judge(Step::Ring, &Step::Ring.ours().replace("% SIZE", "% 12"));
    let slots = verdict.frames.iter().flat_map(|frame| &frame.picture.rows).flat_map(|row| row.slots.iter().flatten());
    let last: Vec<_> = slots.filter(|slot| slot.index == 12).collect();
    assert!(!last.is_empty() && last.iter().all(|slot| slot.value.is_none()));
}

#[test]
fn book_is_mentioned_only_if_the_turn_read_a_flag_that_disagreed() {
    let stale = judge(Step::Play, &Step::Play.ours().replace("book[taken] = 0", "book[card] = 0"));
    assert!(said(&stale).contains("the table had no 8, yet `book[8]` was still 1"), "{}", said(&stale));
    let never_set = judge(Step::Play, &Step::Play.ours().replace("book[card] = 1;", ""));
    assert!(said(&never_set).contains("the table had a 2, yet `book[2]` was 0"), "{}", said(&never_set));
    for text in [function(Step::Play, "push(&s, dequeue(q));"), Step::Play.ours().replace("enqueue(q, card);", "")] {
        let verdict = judge(Step::Play, &text);
        assert!(!said(&verdict).contains("book") && !verdict.mismatches.is_empty(), "{}", said(&verdict));
    }
}

#[test]
fn the_plain_queue_runs_off_the_ring_s_array() {
    let verdict = judge(Step::Ring, &Step::Ring.starter());
    assert_eq!(verdict.line, Some(2));
    assert!(said(&verdict).contains("data[13]") && said(&verdict).contains("假溢出"), "{}", said(&verdict));
}
