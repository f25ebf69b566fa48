//! `cat-fishing check` and `cat-fishing test`, on outputs and programs like learners' own.

use std::fs;
use std::process::Output;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_cat-fishing");
const TEXTBOOK: &str = "2 4 1 2 5 6\n3 1 3 5 6 4\n";
const ANSWER: &str = "B胜利\nB的手牌：1 6 5 2 3 4 1 \n桌上的牌：3 4 5 6 2 \n";

/// A right program, with comments where a test puts its faults.
const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
int hand[2][9999], head[2], tail[2], table[99], top;
int main() {
    int p, i, at, card;
    /*start*/
    for (p = 0; p < 2; p++) while (tail[p] < 6) scanf("%d", &hand[p][tail[p]++]);
    for (p = 0;; p = !p) {
        card = table[top++] = hand[p][head[p]++];
        for (at = 0; table[at] != card;) at++;
        if (at < top - 1) while (top > at) hand[p][tail[p]++] = table[--top];
        if (head[p] == tail[p]) break;
    }
    p = !p;
    printf("%c胜利\n%c的手牌：", 'A' + p, 'A' + p);
    for (i = head[p]; i < tail[p]; i++) printf("%d ", hand[p][i]);
    printf(top ? "\n桌上的牌：" : "\n桌上没有牌了");
    for (i = 0; i < top; i++) printf("%d ", table[i]);
    printf("\n");
    /*end*/
}
"#;

const PYTHON: &str = r#"hands = [input("请输入：").split() for _ in "AB"]
table, p = [], 0
while all(hands):
    table.append(hands[p].pop(0))
    at = table.index(table[-1])
    if at < len(table) - 1:
        hands[p] += reversed(table[at:])
        del table[at:]
    p = 1 - p
print("\n" + "AB"[p] + "胜利\n手牌：", *hands[p], "\n桌上的牌：", *table)
"#;

const JAVA: &str = r#"package cn.edu.homework;
import java.util.*;
// public class Old {
class Piles { List<Integer> a = new ArrayList<>(), b = new ArrayList<>(), table = new ArrayList<>(); }
public class Fishing {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Piles p = new Piles();
        for (int i = 0; i < 12; i++) (i < 6 ? p.a : p.b).add(in.nextInt());
        for (List<Integer> h = p.a; !p.a.isEmpty() && !p.b.isEmpty(); h = h == p.a ? p.b : p.a) {
            int at = p.table.indexOf(h.get(0));
            p.table.add(h.remove(0));
            while (at >= 0 && p.table.size() > at) h.add(p.table.remove(p.table.size() - 1));
        }
        System.out.println((p.b.isEmpty() ? "A胜利\n手牌：" + p.a : "B胜利\n手牌：" + p.b) + "\n桌上的牌：" + p.table);
    }
}
"#;

/// A right program for 蓝桥杯.
const CONTEST: &str = r#"hands = [list(input()), list(input())]
table, p = [], 0
for turn in range(20000):
    table.append(hands[p].pop(0))
    at = table.index(table[-1])
    if at < len(table) - 1:
        hands[p] += reversed(table[at:])
        del table[at:]
        continue
    p = 1 - p
    if not hands[1 - p]:
        break
print(-1 if all(hands) else "".join(hands[p]))
"#;

/// A right program for 华为OD.
const HUAWEI: &str = r#"import json
hands = json.loads("[" + input() + "]")
table, p = [], 0
for turn in range(10000):
    if not hands[p]:
        break
    table.append(hands[p].pop(0))
    sweeps = table[-1] == 11 and len(table) > 1
    at = 0 if sweeps else table.index(table[-1])
    if sweeps or at < len(table) - 1:
        hands[p] += table[at:]
        del table[at:]
    else:
        p = 1 - p
winner = [] if all(hands) else hands[0] + hands[1]
print((winner or table[::-1] or [0])[0])
"#;

const MATCH_LEFT: &str = include_str!("faulty/match_left.c");

fn c_starting(code: &str) -> String {
    C.replace("/*start*/", code)
}

fn c_ending(code: &str) -> String {
    C.replace("/*end*/", code)
}

/// A Python program with another last `print`.
fn printing(program: &str, result: &str) -> String {
    program[..program.rfind("print(").unwrap()].to_owned() + result
}

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into()
}

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The user's current folder.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(line.split_whitespace()).current_dir(&self.0).env("LANGUAGE", "en");
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    fn names(&self) -> Vec<String> {
        fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }
}

#[track_caller]
fn text(output: Output, code: i32) -> String {
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}{}", String::from_utf8_lossy(&output.stderr));
    text
}

fn parsed(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Marks a class, and holds each program's line to the fields given for it.
#[track_caller]
fn assert_marks(flags: &str, class: &[(&str, Vec<u8>, Value)]) {
    let folder = class.iter().fold(Folder::new(), |folder, (name, source, _)| folder.with(name, source));
    let temporary = Folder::new();
    let mut command = folder.command(&format!("test --json {flags}"));
    let output = command.args(class.iter().map(|(name, ..)| name)).env("TMPDIR", temporary.0.path()).output().unwrap();
    let all_right = class.iter().all(|(.., expected)| expected["verdict"] == "right");
    let marks = parsed(&text(output, if all_right { 0 } else { 1 }));
    assert_eq!(marks.len(), class.len());
    for (mark, (name, _, expected)) in marks.iter().zip(class) {
        assert_eq!(mark["program"], *name);
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(mark[field], *value, "{mark}");
        }
    }
    assert_eq!(folder.names().len(), class.len(), "files were left beside the programs");
    assert_eq!(temporary.names(), [""; 0]);
}

/// Each case of a file, with what `check --json` says of it.
fn checked_cases(name: &str) -> Vec<(Value, Value)> {
    let cases = fs::read_to_string(format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let check = |case: Value| {
        let folder = Folder::new().with("deal", format!("{}\n{}\n", case["a"], case["b"]));
        let flags = case["flags"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let mut command = folder.command("check --json deal -");
        let output = command.args(flags).write_stdin(case["output"].as_str().unwrap()).output();
        let verdict = serde_json::from_slice(&output.unwrap().stdout).unwrap_or_default();
        (case, verdict)
    };
    parsed(&cases).into_iter().map(check).collect()
}

#[test]
fn check_judges_learners_outputs() {
    for (case, got) in checked_cases("learner-outputs") {
        assert_eq!([&got["verdict"], &got["mistakes"]], [&case["verdict"], &case["mistakes"]], "{case}");
    }
}

#[test]
fn check_judges_the_parts_that_were_printed() {
    for (case, got) in checked_cases("partial-outputs") {
        assert_eq!([&got["verdict"], &got["mistakes"]], [&case["verdict"], &case["mistakes"]], "{case}");
        for (part, value) in case["read"].as_object().unwrap() {
            assert_eq!(got["read"][part], *value, "{case}");
        }
    }
}

#[test]
fn check_finds_where_a_log_goes_wrong() {
    for (case, got) in checked_cases("logs") {
        let [least, most] = [0, 1].map(|end| case["right_until"][end].as_u64());
        assert!((least..=most).contains(&got["right_until"].as_u64()), "{got} for {case}");
    }
}

#[test]
fn check_claims_only_what_it_knows() {
    for (case, got) in checked_cases("verdicts") {
        assert_eq!(got["verdict"].as_str().map(|verdict| verdict == "correct"), case["passes"].as_bool(), "{case}");
        assert!(case["checked"].is_null() || got["checked"] == case["checked"], "{got} for {case}");
        let [least, most] = [0, 1].map(|end| case["right_until"][end].as_u64());
        assert!(least.is_none() || (least..=most).contains(&got["right_until"].as_u64()), "{got} for {case}");
    }
}

#[test]
fn check_reads_any_encoding_and_stray_bytes() {
    let check = |output: Vec<u8>| {
        let folder = Folder::new().with("output", output);
        parsed(&text(folder.command("check - output --json").write_stdin(TEXTBOOK).output().unwrap(), 0)).remove(0)
    };
    let read = json!({ "winner": "b", "hand": [1, 6, 5, 2, 3, 4, 1], "table": [3, 4, 5, 6, 2] });
    let checked = ["winner", "hand", "table"];
    for output in [ANSWER.into(), gbk(ANSWER), utf_16(ANSWER)] {
        let exact = json!({ "verdict": "correct", "read": read, "mistakes": [], "exact": true, "right_until": null, "checked": checked });
        assert_eq!(check(output), exact);
    }
    for output in [
        [b"\xff\0\xff\n", ANSWER.as_bytes()].concat(),
        [ANSWER.into(), gbk("请按任意键继续. . .")].concat(),
        gbk(&ANSWER.replace("胜利", "胜")),
    ] {
        let verdict = check(output);
        assert_eq!([&verdict["read"], &verdict["exact"]], [&read, &json!(false)]);
    }
}

#[test]
fn check_writes_plain_and_safe_text() {
    let folder = Folder::new()
        .with("deal", TEXTBOOK)
        .with("swapped", ANSWER.replace('B', "A"))
        .with("noisy", format!("\x07\n{ANSWER}"));
    let report = text(folder.run("check deal swapped"), 1);
    assert!(
        report.contains("Your program seems to") && !report.contains('`') && !report.contains("should *"),
        "{report}"
    );
    assert!(text(folder.run("check deal noisy"), 0).contains('\u{fffd}'));
}

#[test]
fn input_that_cannot_be_used_exits_2() {
    let folder = Folder::new().with("deal", TEXTBOOK).with("hello", "hello").with("a.c", C);
    for line in [
        "check deal hello",
        "check deal absent",
        "check hello deal",
        "check - -",
        "test",
        "test a.c absent.c",
        "test a.c -- sh",
        "test -- ./absent",
        "test --json --csv a.c",
        "test --timeout 0 a.c",
        "test --input java a.c",
    ] {
        assert_eq!(text(folder.run(line), 2), "", "{line}");
    }
}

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
            ("floods.c", c_starting(r#"for (;;) printf("%99s\n", "again");"#).into(), only("hung")),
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
fn a_program_that_passes_nothing_is_shown_its_output_and_what_it_was_given() {
    let menu = c_starting(r#"puts("1.start 2.rules"); scanf("%d%d", &i, &at);"#);
    let advice = text(Folder::new().with("menu.c", menu).run("test --timeout 1 menu.c"), 1);
    assert!(advice.contains("no menu") && advice.contains("1.start 2.rules"), "{advice}");
}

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
fn only_a_program_that_fails_long_games_alone_is_told_of_its_arrays() {
    let folder = Folder::new()
        .with("small.c", C.replace("hand[2][9999]", "hand[2][100]"))
        .with("endless.py", CONTEST.replace("for turn in range(20000)", "while True"));
    assert!(text(folder.run("test small.c"), 1).contains("slots"));
    let advice = text(folder.run("test --rules lanqiao --timeout 2 endless.py"), 1);
    assert!(advice.contains("repeats turn") && !advice.contains("slot"), "{advice}");
}

#[test]
fn a_program_that_does_not_end_is_judged_on_what_it_printed() {
    let waits = c_ending("while (getchar() != 'q');");
    assert_marks("--timeout 1", &[("waits.c", waits.into(), json!({ "verdict": "right", "exact": false }))]);
    let folder = Folder::new().with("loops.c", c_starting("for (;;);"));
    let advice = text(folder.run("test --timeout 0.1 loops.c"), 1);
    assert!(advice.starts_with("loops.c: hung") && advice.contains("not tried"), "{advice}");
    let chatters = PYTHON.replace("reversed", "list") + "import time\nwhile True: print(end='.'); time.sleep(0.02)";
    let advice = text(Folder::new().with("chatters.py", chatters).run("test --timeout 1 chatters.py"), 1);
    assert!(advice.starts_with("chatters.py: wrong") && advice.contains("not tried"), "{advice}");
}

#[test]
fn one_program_gets_the_deal_the_cause_and_the_link() {
    let folder = Folder::new().with("left.c", MATCH_LEFT);
    let advice = text(folder.run("test left.c --base https://example.org/"), 1);
    for part in ["✗", "simplest deal", "Expected", "Got", "seems to", "https://example.org/?a=", "view=learn"] {
        assert!(advice.contains(part), "no {part} in {advice}");
    }
    let advice = text(folder.command("test left.c").env("LANGUAGE", "zh_CN").output().unwrap(), 1);
    assert!(advice.contains("可能的错误"), "{advice}");
}

#[test]
fn a_program_is_built_as_its_own_tools_would() {
    let exact = json!({ "verdict": "right", "exact": true });
    let inexact = json!({ "verdict": "right", "exact": false });
    let under = |top: &str, program: &str| format!("{top}\n{program}").into_bytes();
    let local = c_starting("\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n");
    let console = "COORD corner = {0, 0}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), corner);";
    let visual = c_ending("Sleep(9); _getch();").replace("/*start*/", &format!("_getch(); {console}"));
    let visual = visual.replace("scanf", "scanf_s");
    let asks_again = c_ending(r#"for (char key = 0; key != 'n';) { printf("again? (y/n) "); scanf(" %c", &key); }"#);
    let repeats = C.replace("    p = !p;\n", "    for (p = !p;;) {\n").replace("/*end*/", "}");
    let self_test = "class Queue { public static void main(String[] a) { System.out.println(1); } }";
    assert_marks(
        "",
        &[
            ("freopen.cpp", local.into(), exact.clone()),
            ("no_return.cpp", under("int nothing() {}", &c_starting("register int r; nothing();")), exact.clone()),
            (
                "data.cpp",
                under("#include <bits/stdc++.h>\nusing namespace std;\nint data[9];", &c_starting("data[0] = 1;")),
                exact.clone(),
            ),
            ("modern.cpp", under("#include <optional>\nstd::optional<int> none;", C), exact.clone()),
            ("inline.c", under("inline int one() { return 1; }", &c_starting("one();")), exact.clone()),
            ("really_cpp.c", under("void keep(int &card) {}", C), exact.clone()),
            ("visual.c", under("#include \"StdAfx.h\"\n#include <Windows.h>\n#include <conio.h>", &visual), exact),
            ("returns_1.c", c_ending("return 1;").into(), inexact.clone()),
            ("asks_again.c", asks_again.into(), inexact.clone()),
            ("repeats.c", repeats.into(), inexact.clone()),
            (
                "two_mains.java",
                format!("{}{self_test}", JAVA.replace("public class Fishing", "class Game")).into(),
                inexact,
            ),
            ("python_2.py", "print 'A'".into(), json!({ "verdict": "not-built" })),
        ],
    );
}

#[test]
fn a_class_of_folders_gets_a_row_each() {
    let in_parts =
        C.replace("int hand[2][9999], head[2], tail[2], table[99], top;", "#include \"..\\头文件\\Piles.H\"");
    let header = "/* 队列和栈 */\nextern int hand[2][9999], head[2], tail[2], table[99], top;";
    let piles = "#include \"piles.h\"\nint hand[2][9999], head[2], tail[2], table[99], top;\n#ifdef TEST\nint main() {}\n#endif\n";
    let java_piles = JAVA.lines().find(|line| line.starts_with("class Piles")).unwrap();
    let folder = Folder::new()
        .with("01 张三/作业 一/源文件/主程序.c", gbk(&in_parts))
        .with("01 张三/作业 一/源文件/piles.c", piles)
        .with("01 张三/作业 一/头文件/piles.h", gbk(header))
        .with("01 张三/作业 一/build/CMakeFiles/CMakeCCompilerId.c", "int main() {}")
        .with("01 张三/实验报告.docx", "report")
        .with("02 李四/src/游戏.java", gbk(&JAVA.replace(java_piles, "")))
        .with("02 李四/src/Piles.java", format!("package cn.edu.homework; import java.util.*; {java_piles}"))
        .with("02 李四/test/PilesTest.java", "import org.junit.Test; class PilesTest {}")
        .with("03 王五/main.py", "import 游戏")
        .with("03 王五/游戏.py", gbk(PYTHON))
        .with("04 赵六/fish.cpp", gbk(MATCH_LEFT))
        .with("05 钱七/实验报告.docx", "report")
        .with("06 孙八/第一版.c", C)
        .with("06 孙八/第二版.c", C)
        .with("07 周九/作业.rar", "archive")
        .with("08 吴十.zip", "archive")
        .with("09 郑一.go", "package main")
        .with("10 冯二/main.py", "print('Hi, PyCharm')")
        .with("10 冯二/fish.py", PYTHON)
        .with("11 陈三/Main.java", "public class Main { public static void main(String[] a) {} }")
        .with("11 陈三/Fishing.java", JAVA)
        .with("12 褚四/main.c", "int main() {}")
        .with("12 褚四/fish.c", C)
        .with("13 卫五/main.py", "import game")
        .with("13 卫五/game.py", PYTHON)
        .with("13 卫五/old.py", PYTHON)
        .with("14 蒋六/小猫 钓鱼.c", "int main( {}");
    let class = [
        ("01 张三", "right", ""),
        ("02 李四", "right", ""),
        ("03 王五", "right", ""),
        ("04 赵六", "wrong", ""),
        ("05 钱七", "not-built", "no source"),
        ("06 孙八", "not-built", "06 孙八/*"),
        ("07 周九", "not-built", "Unpack"),
        ("08 吴十.zip", "not-built", "Unpack"),
        ("09 郑一.go", "not-built", "test -- COMMAND"),
        ("10 冯二", "right", ""),
        ("11 陈三", "right", ""),
        ("12 褚四", "right", ""),
        ("13 卫五", "not-built", "several"),
        ("14 蒋六", "not-built", "小猫 钓鱼.c:1"),
        ("01 张三/作业 一/源文件/主程序.c", "not-built", ""),
        ("03 王五/游戏.py", "right", ""),
    ];
    let output = folder.command("test --json").args(class.map(|(name, ..)| name)).output().unwrap();
    let marks = parsed(&text(output, 1));
    assert_eq!(marks.len(), class.len());
    for (mark, (name, verdict, advice)) in marks.iter().zip(class) {
        assert_eq!([&mark["program"], &mark["verdict"]], [name, verdict], "{mark}");
        assert!(mark["detail"].as_str().unwrap_or_default().contains(advice), "{mark}");
    }
    let lone = Folder::new().with("main.c", c_starting("shuffle();"));
    assert!(text(lone.run("test main.c"), 1).contains("pass their folder"));
}

#[test]
fn a_program_that_deals_its_own_cards_gets_no_ticks() {
    let dealing = |hands: &str| format!("import random\nhands = {hands}{}", &PYTHON[PYTHON.find('\n').unwrap()..]);
    let winner_only = |program: &str| printing(program, r#"print("AB"[p], "wins")"#);
    let textbook = dealing("[[2, 4, 1, 2, 5, 6], [3, 1, 3, 5, 6, 4]]");
    let random = dealing("[random.sample(range(1, 10), 6) for _ in 'AB']")
        .replace("while all(hands):", "for _ in range(999):\n    if not all(hands): break");
    let shown = textbook.replace("table, p =", "print('A:', *hands[0]); print('B:', *hands[1])\ntable, p =");
    let own =
        |mistakes: &[&str]| json!({ "verdict": "ignores-input", "mistakes": mistakes, "failed": null, "checked": [] });
    assert_marks(
        "",
        &[
            ("textbook.py", textbook.clone().into(), own(&[])),
            ("faulty.py", textbook.replace("*table)", "*table[::-1])").into(), own(&[])),
            ("winner.py", winner_only(&textbook).into(), own(&[])),
            ("shown.py", shown.replace("*table)", "*table[::-1])").into(), own(&["table-reversed"])),
            ("pauses.py", (winner_only(&textbook) + "\ninput()").into(), own(&[])),
            ("random.py", random.clone().into(), own(&[])),
            ("random_winner.py", winner_only(&random).into(), own(&[])),
            ("guesses.py", "input()\nprint('B wins')".into(), json!({ "verdict": "wrong" })),
        ],
    );
    let advice = text(Folder::new().with("a.py", textbook).run("test a.py"), 1);
    assert!(advice.contains("right for the textbook deal") && !advice.contains('✓'), "{advice}");
}

#[test]
fn a_program_for_another_exercise_is_told_its_flags() {
    let with = |flags: &[&str]| json!({ "passes_with": flags });
    let ends_at_zero = C.replace(
        "while (tail[p] < 6) scanf(\"%d\", &hand[p][tail[p]++]);",
        "while (card = 1, scanf(\"%d\", &card), card) hand[p][tail[p]++ % 9999] = card;",
    );
    assert_marks(
        "--timeout 1",
        &[
            ("contest.py", CONTEST.into(), with(&["--rules", "lanqiao"])),
            ("huawei.py", HUAWEI.into(), with(&["--rules", "huawei"])),
            ("five.c", C.replace("< 6", "< 5").into(), with(&["--cards", "5"])),
            ("counted.c", c_starting(r#"scanf("%d", &i);"#).into(), with(&["--input", "counted"])),
            ("hangs.c", ends_at_zero.into(), with(&["--input", "zero"])),
            ("left.c", MATCH_LEFT.into(), json!({ "passes_with": null })),
            ("right.c", C.into(), json!({ "verdict": "right", "passes_with": null })),
        ],
    );
    let gives_up = Folder::new().with("a.py", CONTEST.replace("20000", "1000"));
    assert!(text(gives_up.run("test a.py"), 1).contains("With --rules lanqiao it passes most deals."));
}

#[test]
fn scanf_s_takes_a_size_after_each_text() {
    let reads = r#"char a[9], b[9]; scanf_s("%s%s", a, 9, b, 9); for (i = 0; i < 6; i++) hand[0][tail[0]++] = a[i] == 'A' ? 1 : a[i] - '0', hand[1][tail[1]++] = b[i] == 'A' ? 1 : b[i] - '0';"#;
    assert_marks("--input packed", &[("packed.c", c_starting(reads).into(), json!({ "verdict": "right" }))]);
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::new().with("a.c", C).with("A.java", JAVA);
    let table = text(folder.command("test a.c A.java").env("PATH", "").output().unwrap(), 1);
    assert!(table.contains("Cannot find gcc") && table.contains("Cannot find javac"), "{table}");
}

#[test]
fn the_sheet_has_a_byte_order_mark_and_no_formula() {
    let folder = Folder::new().with("=1+1,王五.c", C).with("@b.c", "#include <no/conio.h>");
    let sheet = text(folder.run("test --csv =1+1,王五.c @b.c"), 1);
    assert!(sheet.starts_with("\u{feff}program,verdict,"), "{sheet}");
    assert!(sheet.contains("\r\n\"'=1+1,王五.c\",right,") && sheet.contains("\r\n'@b.c,not-built,"), "{sheet}");
    assert!(sheet.contains("no/conio.h"), "{sheet}");
}

#[test]
fn the_sheet_says_why_a_right_program_is_not_exact() {
    let folder = Folder::new().with("exact.c", C).with("reworded.c", C.replace("胜利", " wins"));
    let sheet = text(folder.run("test --csv exact.c reworded.c"), 0);
    let warned: Vec<bool> = sheet.lines().skip(1).map(|row| row.contains("not word for word")).collect();
    assert_eq!(warned, [false, true], "{sheet}");
}

#[test]
fn the_help_warns_of_the_rights_that_programs_have() {
    assert!(text(Folder::new().run("test --help"), 0).contains("your own rights"));
}

#[cfg(unix)]
mod through_a_shell {
    use std::collections::HashSet;
    use std::io::{BufRead, BufReader, Read};
    use std::os::unix::fs::PermissionsExt;
    use std::process::{self, Stdio};

    use super::*;

    #[test]
    fn a_command_gets_each_deal_once_and_the_shortest_first() {
        let folder = Folder::new().with("record.sh", "tr '\\n' / >> deals; echo >> deals");
        let mark = parsed(&text(folder.run("test --json --input zero -- sh record.sh"), 1)).remove(0);
        let deals = fs::read_to_string(folder.0.path().join("deals")).unwrap();
        assert_eq!(deals.lines().collect::<HashSet<_>>().len(), deals.lines().count());
        // The search for other flags follows the ladder, and begins with the usual form.
        let deals: Vec<_> = deals.lines().take_while(|deal| deal.ends_with(" 0/")).collect();
        let turns = |deal: &str| {
            let played = folder.command("--format trace").write_stdin(deal.replace(" 0/", "\n")).output().unwrap();
            text(played, 0).lines().count()
        };
        assert!(deals.len() > 5 && deals.iter().copied().map(turns).is_sorted());
        let [a, b] = ["a", "b"].map(|hand| mark["failed"][hand].to_string().replace(',', " ").replace(['[', ']'], ""));
        assert_eq!(deals[0], format!("{a} 0/{b} 0/"));
    }

    #[test]
    fn a_stub_of_a_tool_is_named_or_passed_over() {
        let folder = Folder::new().with("a.py", PYTHON).with("stubs/python3", "#!/bin/sh\nexit 0\n");
        let stubs = folder.0.path().join("stubs");
        fs::set_permissions(stubs.join("python3"), fs::Permissions::from_mode(0o755)).unwrap();
        let alone = folder.command("test --csv a.py").env("PATH", &stubs).output().unwrap();
        assert!(String::from_utf8_lossy(&alone.stderr).contains("python3 does not work"));
        assert!(text(alone, 1).contains("a.py,not-built"));
        let path = format!("{}:{}", stubs.display(), std::env::var("PATH").unwrap());
        text(folder.command("test a.py").env("PATH", path).output().unwrap(), 0);
    }

    #[test]
    fn a_row_appears_before_a_later_program_ends_and_outlasts_ctrl_c() {
        let folder = Folder::new().with("a.c", C).with("b.c", c_starting("for (;;);"));
        let mut command = process::Command::new(PROGRAM);
        command.args(["test", "--json", "--timeout", "60", "a.c", "b.c"]).current_dir(&folder.0).stdout(Stdio::piped());
        let mut marker = command.spawn().unwrap();
        let mut rows = BufReader::new(marker.stdout.take().unwrap()).lines();
        assert_eq!(parsed(&rows.next().unwrap().unwrap())[0]["verdict"], "right");
        interrupt(marker.id());
        assert!(rows.next().is_none());
        assert_eq!(marker.wait().unwrap().code(), Some(130));
    }

    fn interrupt(id: u32) {
        Command::new("sh").args(["-c", &format!("kill -INT {id}")]).assert().success();
    }

    #[test]
    fn our_own_program_is_exact_under_every_preset() {
        for preset in ["classic", "pairs", "first-printing", "lanqiao", "huawei"] {
            let mut command = Folder::new().command(&format!("test --json --rules {preset} --"));
            let output = command.args([PROGRAM, "--rules", preset]).current_dir(".").output().unwrap();
            assert_eq!(parsed(&text(output, 0))[0]["exact"], true, "{preset}");
        }
    }

    /// Tests a script whose child holds the pipes and, unless it is ended, writes to a FIFO. Gives the exit code.
    fn exit_code_with_no_survivor(then: &str, flags: &[&str], meanwhile: impl Fn(u32)) -> Option<i32> {
        let script = format!("[ -e once ] && exit; : > once; exec 3> fifo; (sleep 20; echo survived >&3) & {then}");
        let folder = Folder::new();
        let fifo = folder.0.path().join("fifo");
        Command::new("mkfifo").arg(&fifo).assert().success();
        let mut command = process::Command::new(PROGRAM);
        command.arg("test").args(flags).args(["--", "sh", "-c", &script]).current_dir(&folder.0).stdout(Stdio::null());
        let mut marker = command.spawn().unwrap();
        let mut fifo = fs::File::open(fifo).unwrap();
        meanwhile(marker.id());
        let mut written = String::new();
        fifo.read_to_string(&mut written).unwrap();
        let status = marker.wait().unwrap();
        assert_eq!(written, "");
        status.code()
    }

    #[test]
    fn an_exit_or_a_timeout_ends_all_that_a_program_started() {
        assert_eq!(exit_code_with_no_survivor("exit", &[], drop), Some(1));
        assert_eq!(exit_code_with_no_survivor("wait", &["--timeout", "1"], drop), Some(1));
    }

    #[test]
    fn ctrl_c_ends_all_that_a_program_started() {
        assert_eq!(exit_code_with_no_survivor("wait", &["--timeout", "60"], interrupt), Some(130));
    }
}
