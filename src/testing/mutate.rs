//! Small edits to C source, like a beginner's slips.

/// Each text may be typed for the other.
#[rustfmt::skip]
const CONFUSIONS: &[(&str, &str)] = &[
    ("q1", "q2"), ("head", "tail"), ("==", "!="), (" < ", " <= "), ("+ 1", "- 1"), ("+ 1", "+ 2"), ("++", "--"),
    ("= 0", "= 1"), ("card", "taken"), ("'A'", "'B'"), ("A wins", "B wins"), ("&&", "||"), ("enqueue(q,", "enqueue(&q1,"),
    ("enqueue(q,", "enqueue(&q2,"), ("enqueue(q,", "push(&s,"), ("top]", "top - 1]"), ("top]", "top + 1]"), ("tail;", "tail - 1;"),
    ("head;", "head + 1;"), ("pop(&s)", "s.data[s.top]"), ("dequeue(q)", "q->data[--q->tail]"), ("++]", "]"), ("[t]", "[s.top]"),
];

/// Every source that differs from this one in one indented line: by a confusion, by losing the line, by repeating it, or
/// by swapping it with the next.
pub fn mutants(source: &str) -> Vec<String> {
    let lines: Vec<&str> = source.lines().collect();
    let is_statement = |line: &str| line.starts_with(' ') && line.ends_with(';') && !line.contains('}');
    let mut mutants = Vec::new();
    for (index, &line) in lines.iter().enumerate().filter(|(_, line)| line.starts_with(' ')) {
        let mut replace = |count: usize, new: &str| {
            mutants.push([&lines[..index], &[new], &lines[index + count..]].concat().join("\n"));
        };
        for (from, to) in CONFUSIONS.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            for (at, _) in line.match_indices(from) {
                replace(1, &[&line[..at], to, &line[at + from.len()..]].concat());
            }
        }
        if is_statement(line) {
            replace(1, ";");
            replace(1, &format!("{line}\n{line}"));
            if is_statement(lines[index + 1]) {
                replace(2, &format!("{}\n{line}", lines[index + 1]));
            }
        }
    }
    mutants
}
