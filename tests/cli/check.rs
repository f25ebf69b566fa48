//! `cat-fishing check`, on outputs like learners' own.

use serde_json::{Value, json};

use crate::programs::C;
use crate::support::*;

/// Each case of a file, with what `check --json` says of it. That is null if it refuses to judge.
fn checked_cases(name: &str) -> Vec<(Value, Value)> {
    let check = |case: Value| {
        let folder = Folder::new().with("deal", format!("{}\n{}\n", case["a"], case["b"]));
        let flags = case["flags"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let mut command = folder.command("check --json deal -");
        let output = command.args(flags).write_stdin(case["output"].as_str().unwrap()).output().unwrap();
        let verdict: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let code = match verdict["verdict"].as_str() {
            Some("correct") => 0,
            Some(_) => 1,
            None => 2,
        };
        assert_eq!(output.status.code(), Some(code), "{case}");
        (case, verdict)
    };
    cases(name).into_iter().map(check).collect()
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
fn check_crosses_no_right_output_and_ticks_no_wrong_one() {
    for (case, got) in checked_cases("claims") {
        let verdict = got["verdict"].as_str().unwrap_or("nothing");
        assert!(case["verdict"].as_array().unwrap().contains(&json!(verdict)), "{got} for {case}");
        for field in ["exact", "right_until"] {
            assert!(case[field].is_null() || got[field] == case[field], "{got} for {case}");
        }
    }
}

#[test]
fn a_log_that_stops_is_told_the_turn_in_which_it_stops() {
    let log = "A=[4 1 2 5 6] B=[3 1 3 5 6 4] T=[2]\nA=[4 1 2 5 6] B=[1 3 5 6 4] T=[2 3]\n";
    let report = text(Folder::new().with("deal", TEXTBOOK).with("log", log).run("check deal log"), 1);
    assert!(report.contains("agrees up to turn 2, and stops in turn 3"), "{report}");
}

#[test]
fn an_output_over_the_limit_is_refused_and_not_cut() {
    let folder =
        Folder::new().with("deal", TEXTBOOK).with("output", ANSWER.to_owned() + &"\n".repeat(1 << 20) + "A wins");
    let refused = folder.run("check deal output");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("1 MiB"));
    assert_eq!(text(refused, 2), "");
}

#[test]
fn check_reads_any_encoding() {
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
    for output in [gbk(&format!("{ANSWER}请按任意键继续. . .")), gbk(&ANSWER.replace("胜利", "胜"))] {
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
        "test --input zero --low 0 a.c",
        "test --low 10 a.c",
        "test --cards 1 a.c",
    ] {
        assert_eq!(text(folder.run(line), 2), "", "{line}");
    }
}
