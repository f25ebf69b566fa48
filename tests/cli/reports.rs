//! What `cat-fishing test` says to one student, and the sheet for a class.

use crate::programs::*;
use crate::support::*;

#[test]
fn one_program_gets_the_deal_the_cause_and_the_link() {
    let folder = Folder::new().with("left.c", MATCH_LEFT);
    let advice = text(folder.run("test left.c --base https://example.org/"), 1);
    for part in ["✗", "simplest deal", "Expected", "Got", "seems to", "https://example.org/?a=", "view=learn"] {
        assert!(advice.contains(part), "no {part} in {advice}");
    }
    let advice = text(folder.run("test --lang zh left.c"), 1);
    assert!(advice.contains("可能的错误"), "{advice}");
}

#[test]
fn a_failed_rung_says_what_its_deal_tests() {
    let folder = Folder::new()
        .with("small.c", C.replace("hand[2][9999]", "hand[2][100]"))
        .with("endless.py", CONTEST.replace("for turn in range(20000)", "while True"));
    assert!(text(folder.run("test small.c"), 1).contains("slots"));
    let advice = text(folder.run("test --rules lanqiao --timeout 2 endless.py"), 1);
    assert!(advice.contains("repeats turn") && !advice.contains("slot"), "{advice}");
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
fn a_program_that_passes_nothing_is_shown_its_output() {
    let menu = c_starting(r#"puts("1.start 2.rules"); scanf("%d%d", &i, &at);"#);
    let advice = text(Folder::new().with("menu.c", menu).run("test --timeout 1 menu.c"), 1);
    assert!(advice.contains("1.start 2.rules"), "{advice}");
}
