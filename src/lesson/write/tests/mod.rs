mod messages;
mod oracle;
mod verdicts;

use super::{Solutions, Step, Submission, Verdict};
use crate::language::Lang;

fn judge_with(step: Step, text: &str, passed: &Solutions) -> Verdict {
    Submission { step, text: text.into(), passed: passed.clone(), lang: Lang::En }.judge()
}

fn judge(step: Step, text: &str) -> Verdict {
    judge_with(step, text, &Solutions::default())
}

/// The step's signature on line 1, and `body` from line 2.
fn function(step: Step, body: &str) -> String {
    format!("{} {{\n{body}\n}}", step.signatures()[0])
}

/// Right functions, in the styles of beginners and of textbooks.
#[rustfmt::skip]
const STYLES: &[(Step, &str)] = &[
    (Step::Enqueue, "int enqueue(Queue *p, int e) {\n  if (p == NULL || p->tail == SIZE) return 0;\n  (*p).data[(*p).tail] = e;\n  ++p->tail;\n  return 1;\n}"),
    (Step::Enqueue, "void enqueue(Queue *q, int x) {\n  q->tail += 1;\n  q->data[q->tail - 1] = x;\n}"),
    (Step::Dequeue, "int dequeue(Queue *q) {\n  return is_empty(q) ? -1 : q->data[q->head++];\n}"),
    (Step::Dequeue, "int dequeue(Queue *q) {\n  int card = q->data[0], i;\n  for (i = 0; i < q->tail - 1; i++)\n    q->data[i] = q->data[i + 1];\n  q->tail--;\n  return card;\n}"),
    (Step::Push, "void push(Stack *s, int x) {\n  s->data[s->top + 1] = x;\n  s->top++;\n  book[x] = 1;\n}"),
    (Step::Pop, "int pop(Stack *st) {\n  st->top--;\n  return st->data[st->top + 1];\n}"),
    (Step::Play, "void play(Queue *q) {\n  int card = dequeue(q), i = s.top;\n  while (i >= 0 && s.data[i] != card) i--;\n  push(&s, card);\n  if (i < 0) return;\n  for (; s.top >= i; s.top--)\n    enqueue(q, s.data[s.top]);\n}"),
    (Step::Play, "void take(Queue *q, int card) {\n  int taken = pop(&s);\n  book[taken] = 0;\n  enqueue(q, taken);\n  if (taken != card) take(q, card);\n}\nvoid play(Queue *q) {\n  int card = dequeue(q);\n  if (book[card]++ == 0) push(&s, card);\n  else enqueue(q, card), take(q, card);\n}"),
    (Step::Play, "void play(Queue *q) {\n  int won[15] = {0}, n = 0, card = dequeue(q);\n  Stack *table = &s;\n  if (book[card] == 0) {\n    push(table, card);\n    book[card] = 1;\n    return;\n  }\n  won[n++] = card;\n  while (1) {\n    won[n] = pop(table);\n    book[won[n]] = 0;\n    if (won[n++] == card) break;\n  }\n  for (int i = 0; i < n; i++) enqueue(q, won[i]);\n}"),
    (Step::Play, "void play(Queue *q) {\n  Queue run;\n  int card = dequeue(q), seen = 0;\n  run.head = run.tail = 0;\n  for (int i = 0; i <= s.top; i++) {\n    if (s.data[i] != card) continue;\n    seen = 2;\n  }\n  push(&s, card);\n  while (seen) {\n    seen -= s.data[s.top] == card;\n    enqueue(&run, pop(&s));\n  }\n  while (!is_empty(&run)) enqueue(q, dequeue(&run));\n}"),
    (Step::Ring, "void enqueue(Queue *q, int x) {\n  q->data[q->tail++ % SIZE] = x;\n}\nint dequeue(Queue *q) {\n  return q->data[q->head++ % SIZE];\n}"),
    (Step::Ring, "void enqueue(Queue *q, int x) {\n  q->tail = (q->tail + 1) % SIZE;\n  q->data[q->tail] = x;\n}\nint dequeue(Queue *q) {\n  q->head = (q->head + 1) % SIZE;\n  return q->data[q->head];\n}"),
    (Step::Ring, "void enqueue(Queue *q, int x) {\n  q->data[q->tail++] = x;\n  if (q->tail == 13) q->tail = 0;\n}\nint dequeue(Queue *q) {\n  int x = q->data[q->head++];\n  q->head %= SIZE;\n  return x;\n}"),
];
