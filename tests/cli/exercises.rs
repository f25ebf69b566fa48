//! `cat-fishing test` marks the exercise that was set, and finds the one that a program was written for.

use itertools::iproduct;
use rayon::prelude::*;
use serde_json::json;

use crate::programs::*;
use crate::support::*;

#[test]
fn contest_programs_meet_the_deals_that_a_contest_has() {
    let wrong = |mistakes: &[&str]| json!({ "verdict": "wrong", "mistakes": mistakes });
    let never_gives_up = CONTEST.replace("for turn in range(20000)", "while True");
    assert_marks(
        "--rules lanqiao --timeout 2",
        &[
            ("right.py", CONTEST.into(), json!({ "verdict": "right", "exact": true })),
            ("gives_up.py", CONTEST.replace("20000", "1000").into(), wrong(&[])),
            ("passes.py", CONTEST.replace("        continue\n", "").into(), wrong(&["plays-again"])),
            ("two_faults.py", never_gives_up.replace("reversed", "list").into(), wrong(&["bottom-up"])),
        ],
    );
    let eager = HUAWEI.replace(" and len(table) > 1", "");
    assert_marks(
        "--rules huawei",
        &[("right.py", HUAWEI.into(), json!({ "verdict": "right" })), ("eager.py", eager.into(), wrong(&[]))],
    );
}

#[test]
fn a_program_for_another_exercise_is_told_its_flags() {
    let with = |flags: &[&str]| json!({ "passes_with": flags });
    let ends_at_zero = C.replace(
        "while (tail[p] < 6) scanf(\"%d\", &hand[p][tail[p]++]);",
        "while (card = 1, scanf(\"%d\", &card), card) hand[p][tail[p]++ % 9999] = card;",
    );
    let counted_each = with_words(COUNTED_EACH);
    let sliced = with_words("[[next(words) for _ in range(10)], list(words)]");
    assert_marks(
        "--timeout 1",
        &[
            ("contest.py", CONTEST.into(), with(&["--rules", "lanqiao"])),
            ("huawei.py", HUAWEI.into(), with(&["--rules", "huawei"])),
            ("five.c", C.replace("< 6", "< 5").into(), with(&["--cards", "5"])),
            ("counted.c", c_starting(r#"scanf("%d", &i);"#).into(), with(&["--input", "counted"])),
            ("hangs.c", ends_at_zero.into(), with(&["--input", "zero"])),
            ("three.py", fixed_size(3).into(), with(&["--cards", "3"])),
            ("ten.py", fixed_size(10).into(), with(&["--cards", "10"])),
            ("each.py", counted_each.into(), with(&["--input", "counted-each"])),
            ("again.py", again(PYTHON).into(), with(&["--next", "again"])),
            (
                "each_again.py",
                again(&with_words(COUNTED_EACH)).into(),
                with(&["--next", "again", "--input", "counted-each"]),
            ),
            ("again_ten.py", again(&sliced).into(), with(&["--next", "again", "--cards", "10"])),
            // With two or three cards each, this fault never shows.
            (
                "deep.py",
                PYTHON.replace("reversed(table[at:])", "table[at:][::-1][:3] + table[at:-3]").into(),
                json!({ "passes_with": null }),
            ),
            ("left.c", MATCH_LEFT.into(), json!({ "passes_with": null })),
            ("right.c", C.into(), json!({ "verdict": "right", "passes_with": null })),
        ],
    );
    let gives_up = Folder::new().with("a.py", CONTEST.replace("20000", "1000"));
    assert!(text(gives_up.run("test a.py"), 1).contains("Tested with --rules lanqiao alone, it passes most deals."));
}

const COUNTED_EACH: &str = "[[next(words) for _ in range(int(next(words)))] for _ in 'AB']";

/// A program that takes its hands from an iterator over the words of its input.
fn with_words(hands: &str) -> String {
    dealing(hands).replace("hands =", "words = iter(sys.stdin.read().split())\nhands =")
}

fn fixed_size(cards: usize) -> String {
    with_words(&format!("[[next(words) for _ in range({cards})] for _ in 'AB']"))
}

/// The program, with a player who captures going on.
fn again(program: &str) -> String {
    printing(program, r#"print("AB"[not hands[0]], "wins\nhand:", *hands[not hands[0]], "\ntable:", *table)"#)
        .replace("del table[at:]", "del table[at:]\n        continue")
}

#[test]
fn a_changed_switch_is_still_the_textbooks_exercise() {
    let digits_only = again(PYTHON).replace(
        "table, p =",
        "assert all(len(card) == 1 and card.isdigit() for card in hands[0] + hands[1])\ntable, p =",
    );
    assert_marks("--next again", &[("again.py", digits_only.into(), json!({ "verdict": "right" }))]);
    let ten_flags = c_starting("")
        .replace("for (p = 0;; p", "for (i = 0; i < 12; i++) if (hand[i / 6][i % 6] > 9) abort();\nfor (p = 0;; p");
    assert_marks("--end turn --timeout 1", &[("flags.c", ten_flags.into(), json!({ "verdict": "wrong" }))]);
}

#[test]
fn a_program_is_exact_in_any_format_of_our_cases_unless_one_is_named() {
    let plain = printing(PYTHON, "print('AB'[p]); print(*hands[p]); print(*table)").replace("\"请输入：\"", "");
    for (flags, is_plain_exact, is_classic_exact) in
        [("", true, true), ("--format plain", true, false), ("--format classic", false, true)]
    {
        let right = |exact: bool| json!({ "verdict": "right", "exact": exact });
        assert_marks(
            flags,
            &[
                ("plain.py", plain.clone().into(), right(is_plain_exact)),
                ("classic.c", C.into(), right(is_classic_exact)),
            ],
        );
    }
}

#[test]
fn a_zero_is_dealt_only_when_it_is_asked_for() {
    let skips_zero = C.replace("if (at < top - 1)", "if (card && at < top - 1)");
    for (flags, verdict) in [("", "right"), ("--low 0", "wrong")] {
        assert_marks(flags, &[("zero.c", skips_zero.clone().into(), json!({ "verdict": verdict }))]);
    }
}

#[test]
fn a_fault_outside_the_list_is_given_no_mistake() {
    let unexplained = json!({ "verdict": "wrong", "mistakes": [] });
    assert_marks(
        "",
        &[
            (
                "equal_card_lost.py",
                PYTHON.replace("reversed(table[at:])", "reversed(table[at + 1:])").into(),
                unexplained.clone(),
            ),
            ("no_table_if_a_wins.py", PYTHON.replace("*table)", "*table[:99 * p])").into(), unexplained),
        ],
    );
}

#[test]
fn our_own_answer_is_exact_under_all_rules() {
    let switches = iproduct!(
        ["top", "bottom"],
        ["take", "leave", "pair"],
        ["pass", "again"],
        ["now", "round", "turn"],
        ["plain", "sweep"]
    );
    let mut all: Vec<String> = switches
        .map(|(pickup, matching, next, end, jack)| {
            format!("--pickup {pickup} --match {matching} --next {next} --end {end} --jack {jack}")
        })
        .collect();
    assert_eq!(all.len(), 72);
    all.extend(
        ["--rules lanqiao", "--rules huawei", "--format plain", "--format lanqiao", "--format huawei"]
            .map(String::from),
    );
    all.par_iter().for_each(|flags| {
        let folder = Folder::new();
        let output =
            folder.command(&format!("test --json {flags} --")).arg(PROGRAM).args(words(flags)).output().unwrap();
        assert_eq!(parsed(&text(output, 0))[0]["exact"], true, "{flags}");
    });
}
