//! The verdict that `cat-fishing test` gives each kind of program.

use serde_json::json;

use crate::programs::*;
use crate::support::*;

#[test]
fn right_programs_are_right_whatever_their_habits() {
    let exact = json!({ "verdict": "right", "exact": true, "failed": null, "mistakes": [] });
    let right = json!({ "verdict": "right", "exact": false, "failed": null });
    let old = c_ending("system(\"pause\"); getchar(); exit(37);").replace("int main", "void main");
    let chatty = c_starting(r#"printf("请输入：\n"); fclose(fopen("litter", "w"));"#);
    assert_marks(
        "",
        &[
            ("张三 作业.c", gbk(C), exact.clone()),
            ("OLD.C", old.replace("int hand", "static new; int hand").into(), json!({ "verdict": "right" })),
            ("visual.cxx", utf_16(&C.replace("int main", "void main")), exact),
            ("chatty.c", chatty.into(), right.clone()),
            ("waits.py", gbk(&format!("{PYTHON}input()")), right.clone()),
            ("declared.py", gbk(&format!("# coding: gbk\n{PYTHON}")), right.clone()),
            ("李四.java", gbk(JAVA), right),
        ],
    );
}

#[test]
fn faulty_programs_do_not_spoil_the_rest() {
    let only = |verdict| json!({ "verdict": verdict, "exact": false, "mistakes": [] });
    assert_marks(
        "",
        &[
            ("left.c", MATCH_LEFT.into(), json!({ "verdict": "wrong", "mistakes": ["match-left"] })),
            ("null.c", c_ending("*(volatile int *)0 = 1;").into(), only("crashed")),
            ("raises.py", "[].pop()".into(), only("crashed")),
            ("throws.js", "throw new Error('no')".into(), only("crashed")),
            ("floods.c", c_starting(r#"getchar(); for (;;) printf("%99s\n", "again");"#).into(), only("hung")),
            ("hello.c", c_starting(r#"return !puts("hello");"#).into(), only("unreadable")),
            ("broken.c", "#include <no/conio.h>".into(), json!({ "verdict": "not-built", "failed": null })),
            ("essay.txt", "hello".into(), only("not-built")),
            ("right.c", C.into(), json!({ "verdict": "right" })),
        ],
    );
}

#[test]
fn a_program_is_marked_on_what_it_prints() {
    let winner_only = printing(PYTHON, r#"print("AB"[p], "wins")"#);
    let counted =
        printing(PYTHON, r#"print("AB"[p], len(hands[p]), " ".join(hands[p]), len(table), " ".join(table), sep="\n")"#);
    let sizes = r#"    print(f"桌面: {table}  玩家1: {len(hands[0])}张  玩家2: {len(hands[1])}张")"#;
    let with_sizes = printing(PYTHON, r#"print(f"玩家{p + 1}赢了，手牌:", *hands[p])"#)
        .replace("    p = 1", &format!("{sizes}\n    p = 1"));
    let ring = |size| {
        C.replace(
            "i = head[p]; i < tail[p];",
            &format!("i = head[p]; i < head[p] + tail[p] % {size} - head[p] % {size};"),
        )
    };
    let wrong = json!({ "verdict": "wrong" });
    assert_marks(
        "",
        &[
            ("winner.py", winner_only.clone().into(), json!({ "verdict": "right", "checked": ["winner"] })),
            ("bottom_up.py", winner_only.replace("reversed", "list").into(), wrong.clone()),
            (
                "counted.py",
                counted.clone().into(),
                json!({ "verdict": "right", "checked": ["winner", "hand", "table"] }),
            ),
            ("reversed.py", counted.replace("join(table)", "join(table[::-1])").into(), wrong.clone()),
            ("sizes.py", with_sizes.into(), json!({ "verdict": "right", "checked": ["winner", "hand", "log"] })),
            ("ring_50.c", ring(50).into(), wrong.clone()),
            ("ring_100.c", ring(100).into(), wrong),
        ],
    );
}

#[test]
fn a_right_program_is_told_what_was_not_checked() {
    let named = printing(PYTHON, r#"print(["小明", "小红"][p] + "赢了\n手牌：", *hands[p], "\n桌上的牌：", *table)"#);
    let no_table = printing(PYTHON, r#"print("AB"[p] + "胜利\n手牌：", *hands[p])"#);
    let unchecked = |part: &str| json!({ "verdict": "right", "detail": format!("Not checked, as it was not printed or not understood: {part}.") });
    assert_marks(
        "",
        &[
            ("named.py", named.into(), unchecked("the winner")),
            ("no_table.py", no_table.into(), unchecked("the table")),
            ("whole.py", PYTHON.into(), json!({ "verdict": "right", "detail": null })),
        ],
    );
}

#[test]
fn a_program_that_does_not_end_is_judged_on_what_it_printed() {
    let waits = c_ending("while (getchar() != 'q');");
    assert_marks("--timeout 1", &[("waits.c", waits.into(), json!({ "verdict": "right", "exact": false }))]);
    let folder = Folder::new().with("loops.c", c_starting("for (getchar();;);"));
    let advice = text(folder.run("test --timeout 0.1 loops.c"), 1);
    assert!(advice.starts_with("loops.c: hung") && advice.contains("not tried"), "{advice}");
    let chatters = PYTHON.replace("reversed", "list") + "import time\nwhile True: print(end='.'); time.sleep(0.02)";
    let advice = text(Folder::new().with("chatters.py", chatters).run("test --timeout 1 chatters.py"), 1);
    assert!(advice.starts_with("chatters.py: wrong") && advice.contains("not tried"), "{advice}");
}

#[test]
fn a_program_that_deals_its_own_cards_gets_no_ticks() {
    let winner_only = |program: &str| printing(program, r#"print("AB"[p], "wins")"#);
    let textbook = dealing("[[2, 4, 1, 2, 5, 6], [3, 1, 3, 5, 6, 4]]");
    let random = dealing("[random.sample(range(1, 10), 6) for _ in 'AB']")
        .replace("while all(hands):", "for _ in range(999):\n    if not all(hands): break");
    let endless = dealing("[[1, 1, 1], [2, 2, 2]]");
    let own = json!({ "verdict": "ignores-input", "mistakes": [], "failed": null, "checked": [] });
    assert_marks(
        "--timeout 2",
        &[
            ("textbook.py", textbook.clone().into(), own.clone()),
            ("faulty.py", textbook.replace("*table)", "*table[::-1])").into(), own.clone()),
            ("winner.py", winner_only(&textbook).into(), own.clone()),
            ("pauses.py", (winner_only(&textbook) + "\ninput()").into(), own.clone()),
            ("pauses_first.py", format!("input()\n{random}").into(), own.clone()),
            ("random.py", random.clone().into(), own.clone()),
            ("random_winner.py", winner_only(&random).into(), own.clone()),
            ("endless.py", endless.clone().into(), own.clone()),
            ("endless_log.py", endless.replace("    p = 1", "    print('table:', table)\n    p = 1").into(), own),
            ("guesses.py", "input()\nprint('B wins')".into(), json!({ "verdict": "wrong", "mistakes": [] })),
        ],
    );
    let advice = text(Folder::new().with("a.py", textbook).run("test a.py"), 1);
    assert!(advice.contains("never reads") && !advice.contains('✓'), "{advice}");
}

/// To a program, a sleep looks just like a busy machine.
#[test]
fn time_in_which_a_program_does_not_run_is_not_held_against_it() {
    let slow = format!("import time\ntime.sleep(1.1)\n{PYTHON}");
    assert_marks("--timeout 1 --cards 2", &[("slow.py", slow.into(), json!({ "verdict": "right" }))]);
}

#[test]
fn a_program_that_has_no_time_to_read_is_not_said_to_ignore_its_input() {
    let slow = format!("import time\nwhile time.process_time() < 0.5: pass\n{PYTHON}");
    assert_marks("--timeout 0.1", &[("slow.py", slow.into(), json!({ "verdict": "hung" }))]);
}

#[test]
fn a_right_log_with_no_result_passes_nothing() {
    let log = printing(PYTHON, "")
        .replace("    p = 1", "    print('A =', hands[0], 'B =', hands[1], 'T =', table)\n    p = 1");
    assert_marks("", &[("log.py", log.into(), json!({ "verdict": "unreadable" }))]);
}

#[test]
fn a_log_that_stops_is_not_wrong_for_that() {
    let log = "    print('A =', hands[0], 'B =', hands[1], 'T =', table)\n";
    // It logs before each turn, and so not after the last. Its result is in words that are not known.
    let program = printing(PYTHON, "print(['小明', '小红'][p] + '笑到了最后')")
        .replace("while all(hands):\n", &format!("while all(hands):\n{log}"));
    assert_marks("", &[("log.py", program.into(), json!({ "verdict": "unreadable" }))]);
}

#[test]
fn a_program_that_fails_while_it_prints_is_told_that_and_no_more() {
    let after_winner = |code: &str| printing(PYTHON, &format!("print('AB'[p] + '胜利', flush=True)\n{code}"));
    let only = |verdict| json!({ "verdict": verdict, "mistakes": [] });
    let both = "No cards were found in its output, so only the winner was checked. \
        It exits with code 1, not 0, which an online judge refuses.";
    assert_marks(
        "--timeout 1",
        &[
            ("raises.py", after_winner("print('手牌：' + hands[p])").into(), only("crashed")),
            ("stuck.c", C.replace("for (i = 0; i < top; i++)", "while (top);").into(), only("hung")),
            ("floods.c", C.replace("i < tail[p]; i++", "i < tail[p];").into(), only("hung")),
            ("pauses.py", after_winner("input()").into(), json!({ "verdict": "right", "detail": both })),
        ],
    );
}
