//! The built `cat-fishing` program, run as a user would run it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Output, Stdio};

use assert_cmd::Command;
use proptest::prelude::*;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_cat-fishing");
const TEXTBOOK: &str = "2 4 1 2 5 6\n3 1 3 5 6 4\n";
const ANSWER: &str = "B胜利\nB的手牌：1 6 5 2 3 4 1 \n桌上的牌：3 4 5 6 2 \n";

fn run(arguments: &str, stdin: impl Into<Vec<u8>>) -> Output {
    Command::new(PROGRAM).args(arguments.split_whitespace()).env("LANGUAGE", "en").write_stdin(stdin).output().unwrap()
}

fn stdout(arguments: &str, stdin: impl Into<Vec<u8>>) -> String {
    let output = run(arguments, stdin);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(arguments: &str, stdin: impl Into<Vec<u8>>) -> String {
    let output = run(arguments, stdin);
    assert_eq!((output.status.code(), &*output.stdout), (Some(2), &[][..]), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn cases(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().map(parsed).collect()
}

#[test]
fn classic_cases_come_out_byte_for_byte() {
    for case in cases("classic-output") {
        assert_eq!(stdout("", case["stdin"].as_str().unwrap()), case["stdout"]);
    }
}

#[test]
fn every_switch_setting_gives_its_result() {
    for case in cases("rule-switches") {
        let flags = case["rules"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(key, value)| format!(" --{key} {}", value.as_str().unwrap()));
        let arguments = flags.fold("--format json".to_owned(), |all, flag| all + &flag);
        assert_eq!(parsed(&stdout(&arguments, format!("{}{}", case["a"], case["b"]))), case["expect"], "{case}");
    }
}

#[test]
fn typed_deals_are_read_or_refused_for_their_cause() {
    let mut causes = [
        "There are no cards",
        "5 cards cannot be split evenly",
        "Hand A, card 3: “14” is not a card",
        "Hand A, card 2: “-2” is not a card",
        "Hand A, card 2: “2.5” is not a card",
        "Hand B, card 2: “z” is not a card",
        "could be a ten, or 1 then 0",
        "says 5, but it holds 3 cards",
        "Hand B is missing",
        "“12” could be one card or two",
        "“6” could be hand A or a length",
        "could be read across or down",
        "Hand A, card 3: “l” is not a card",
        "Hand B is missing",
    ]
    .into_iter();
    for case in cases("typed-deals") {
        let text = case["text"].as_str().unwrap();
        if case["refuse"].is_string() {
            let message = refusal("", text);
            assert!(message.contains(causes.next().unwrap()), "{case}: {message}");
        } else {
            let plain = format!("{}{}", case["a"], case["b"]);
            assert_eq!(stdout("--format trace", text), stdout("--format trace", plain), "{case}");
        }
    }
    assert_eq!(causes.next(), None);
}

#[test]
fn pasted_deals_are_read_right_or_the_doubt_is_told() {
    for case in cases("pasted-deals") {
        let output = run("--format link", case["text"].as_str().unwrap());
        if case["refuse"].is_string() {
            assert_eq!(output.status.code(), Some(2), "{case}");
        } else if output.stderr.is_empty() {
            let plain = format!("{}{}", case["a"], case["b"]);
            assert_eq!(
                stdout("--format trace", case["text"].as_str().unwrap()),
                stdout("--format trace", plain),
                "{case}"
            );
        } else {
            assert_eq!(case["may_refuse"], true, "{case}");
        }
    }
}

#[test]
fn every_census_case_is_counted_exactly() {
    for case in cases("census") {
        let arguments = format!(
            "census --json --cards {} --ranks {} --rules {}",
            case["cards"],
            case["ranks"],
            case["rules"].as_str().unwrap()
        );
        let mut expected = case["expect"].clone();
        expected["undecided"] = json!(0);
        assert_eq!(parsed(&stdout(&arguments, "")), expected);
    }
}

#[test]
fn a_census_is_the_same_on_any_number_of_threads() {
    let report = |threads| stdout(&format!("census --cards 5 --ranks 10 --threads {threads}"), "");
    assert_eq!(report(1), report(5));
    assert!(report(2).contains("50.043%   5,004,252,900  A wins"));
    assert!(refusal("census --cards 9 --ranks 3", "").contains("1..=8"));
    assert!(refusal("census --cards 2 --ranks 14", "").contains("1..=13"));
}

#[test]
fn each_format_prints_what_it_promises() {
    for (arguments, stdin, expected) in [
        ("", "1 1 1\n2 2 2", "永不结束\nA的手牌：1 1 1 \nB的手牌：2 2 2 \n桌上的牌：\n"),
        ("--end turn", "10 3", "平局\nA的手牌：\nB的手牌：\n桌上的牌：10 3 \n"),
        ("", "X\nK Q", "B胜利\nB的手牌：13 12 \n桌上的牌：10 \n"),
        ("--rules lanqiao", "5\n1 10 11 12 13", "AXJQK\n"),
        ("--format lanqiao", "1 1 1\n2 2 2", "-1\n"),
        ("--rules huawei", "[5],[7,9,4]", "9\n"),
        ("--rules huawei", "[5],[7]", "7\n"),
        // Turn 10,000 stands like turn 4 of this 28-turn cycle: a 2 is alone on the table.
        ("--format huawei", "[1,1,1],[2,2,2]", "2\n"),
        ("--format trace", "1 2\n1", "1: A=2 B=1 T=1\n2: A=2 B=1 1 T=\n3: A= B=1 1 T=2\n"),
        ("--format link --rules pairs", "K 2\n3", "?a=K,2&b=3&rules=pairs\n"),
        ("--format link --base /fish/ --jack sweep", "1 2", "/fish/?a=1&b=2&jack=sweep\n"),
    ] {
        assert_eq!(stdout(arguments, stdin), expected, "{arguments}");
    }
}

#[test]
fn files_read_alike_in_every_encoding_that_windows_saves() {
    let text = "样例输入\r\n小哼：2，4，1，2，5，6\r\n小哈：３、1、3、5、6、4。\r\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let (marked, folder) = (format!("\u{feff}{text}"), tempfile::tempdir().unwrap());
    for bytes in [
        marked.clone().into_bytes(),
        encoding_rs::GBK.encode(text).0.into_owned(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ] {
        fs::write(folder.path().join("牌.txt"), bytes).unwrap();
        Command::new(PROGRAM).current_dir(&folder).arg("牌.txt").assert().success().stdout(ANSWER);
    }
}

#[test]
fn bad_input_is_refused_in_the_readers_language() {
    assert_eq!(refusal("--lang zh", "1 z\n2"), "cat-fishing: A 的第 2 张：“z”不是牌。请用 0–13 或 A X T J Q K。\n");
    assert_eq!(refusal("", vec![b'1'; 70_000]), "cat-fishing: The text is too long: the limit is 64 KiB.\n");
    assert_eq!(refusal("", [b'1', 0xff]), "cat-fishing: stdin is not text in UTF-8, UTF-16 or GBK.\n");
    assert!(refusal("no-such-file", "").starts_with("cat-fishing: Cannot read no-such-file"));
    assert!(refusal("--base /fish/", TEXTBOOK).contains("--format link"));
    assert!(refusal("--rules poker", TEXTBOOK).contains("first-printing"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let piped = Stdio::piped;
    let mut command = std::process::Command::new(PROGRAM);
    let mut child = command.args(["--format", "trace"]).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all("1 2 3 4 5 6 7 ".repeat(100).as_bytes()).unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().starts_with("1: A=2 3"));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
}

/// Writes cases to a new folder; returns it with what the program said on its two streams.
fn write_cases(arguments: &str) -> (tempfile::TempDir, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let output = cases_in(&folder, arguments);
    assert!(output.status.success());
    (folder, String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn cases_in(folder: &tempfile::TempDir, arguments: &str) -> Output {
    let arguments = format!("cases --lang en --out set {arguments}");
    Command::new(PROGRAM).current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

fn case_file(folder: &tempfile::TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join("set").join(name)).unwrap()
}

#[test]
fn exported_cases_pass_the_listing_and_fail_its_faulty_copies() {
    let (folder, said, warned) = write_cases("--count 4 --seed 9");
    assert_eq!((&*said, &*warned), ("Wrote 4 cases to set.\nBetween them they expose all 11 usual mistakes.\n", ""));
    let listing = include_str!("../src/lesson/code/listings/cat_fishing.c")
        .replace("(TURNS + 2000)", "1000")
        .replace("100000", "900");
    // Popping an empty stack must fail for certain, not by luck.
    let listing = listing.replace("taken = pop(&s);", "if (s.top < 0) { puts(\"empty\"); return; }\ntaken = pop(&s);");
    let passes = |source: &str| {
        fs::write(folder.path().join("main.c"), source).unwrap();
        Command::new("cc").current_dir(&folder).args(["-o", "main", "main.c"]).assert().success();
        (1..=4).all(|number| {
            let output = Command::new(folder.path().join("main"))
                .write_stdin(case_file(&folder, &format!("{number}.in")))
                .output()
                .unwrap();
            output.stdout == case_file(&folder, &format!("{number}.out")).as_bytes()
        })
    };
    assert!(passes(&listing));
    for (right, wrong) in [
        ("book[card] = 1;", ""),
        ("card = dequeue(q);", "card = q->data[--q->tail];"),
        ("\", name);", "\", 'A' + 'B' - name);"),
        ("while (!is_empty(q))", "while (q->head < q->tail - 1)"),
        ("s.data[i]", "s.data[s.top - i]"),
        ("book[taken] = 0;", "book[card] = 0;"),
    ] {
        assert!(!passes(&listing.replace(right, wrong)), "{wrong}");
    }
    for switch in ["--match leave", "--end round", "--pickup bottom", "--next again", "--match pair"] {
        let differs = |number| {
            stdout(switch, case_file(&folder, &format!("{number}.in"))) != case_file(&folder, &format!("{number}.out"))
        };
        assert!((1..=4).any(differs), "{switch}");
    }
}

#[test]
fn cases_follow_their_seed_and_their_contest() {
    for preset in ["lanqiao", "huawei", "first-printing"] {
        let [one, again, other] =
            [3, 3, 4].map(|seed| write_cases(&format!("--count 3 --seed {seed} --rules {preset} --low 1 --high 13")).0);
        assert_eq!(case_file(&one, "3.in"), case_file(&again, "3.in"));
        assert_ne!(case_file(&one, "3.in"), case_file(&other, "3.in"));
        assert_eq!(stdout(&format!("--rules {preset}"), case_file(&one, "3.in")), case_file(&one, "3.out"));
    }
}

#[test]
fn cases_say_what_they_miss_and_overwrite_nothing_unasked() {
    let (folder, said, warned) = write_cases("--count 1 --seed 1 --cards 3");
    assert!(
        !said.contains("expose all") && warned.starts_with("--count is too small to expose these mistakes: "),
        "{warned}"
    );
    assert!(write_cases("--count 9 --seed 1 --rules lanqiao").2.ends_with("winner-swapped, table-reversed\n"));

    fs::remove_file(folder.path().join("set/1.in")).unwrap();
    let before = case_file(&folder, "1.out");
    assert_eq!(cases_in(&folder, "--count 2 --seed 2").status.code(), Some(2));
    assert_eq!(
        (case_file(&folder, "1.out"), folder.path().join("set").read_dir().unwrap().count()),
        (before.clone(), 1)
    );
    assert!(cases_in(&folder, "--count 2 --seed 2 --force").status.success());
    assert_ne!(case_file(&folder, "1.out"), before);
    assert_eq!(cases_in(&folder, "--count 9 --seed 2 --force --cards 1 --high 1").status.code(), Some(2));
}

fn names_in(folder: &tempfile::TempDir) -> Vec<String> {
    let entries = folder.path().join("set").read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn cases_never_mix_two_sets() {
    let (folder, _, _) = write_cases("--count 4 --seed 1");
    let set = folder.path().join("set");
    for own in ["01.in", "notes.out"] {
        fs::write(set.join(own), "").unwrap();
    }
    let forced = cases_in(&folder, "--count 2 --seed 2 --force");
    assert!(String::from_utf8(forced.stderr).unwrap().contains("Removed 4 files of the earlier set."));
    assert_eq!(names_in(&folder), ["01.in", "1.in", "1.out", "2.in", "2.out", "notes.out"]);

    for name in ["1.in", "1.out"] {
        fs::remove_file(set.join(name)).unwrap();
    }
    assert_eq!(cases_in(&folder, "--count 1 --seed 3").status.code(), Some(2));
    fs::create_dir(set.join("9.in")).unwrap();
    assert_eq!(cases_in(&folder, "--count 1 --seed 3 --force").status.code(), Some(2));
    assert_eq!(names_in(&folder), ["01.in", "2.in", "2.out", "9.in", "notes.out"]);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_folder_as_it_was() {
    let (folder, _, _) = write_cases("--count 1 --seed 1");
    let before = case_file(&folder, "1.in");
    // As on a full disk, no file may grow.
    let script = r#"trap '' XFSZ; ulimit -f 0; exec "$0" cases --out set --count 3 --seed 2 --force"#;
    Command::new("sh").args(["-c", script, PROGRAM]).current_dir(&folder).assert().code(2);
    assert_eq!((names_in(&folder), case_file(&folder, "1.in")), (vec!["1.in".into(), "1.out".into()], before));
}

#[test]
fn cases_on_the_ladder_need_no_other_flag_and_say_what_does_not_fit() {
    let (_, said, warned) = write_cases("--ladder");
    assert_eq!((said.lines().next(), &*warned), (Some("Wrote 20 cases to set."), ""));
    let (_, _, warned) = write_cases("--ladder --count 2 --high 2");
    assert!(
        warned.contains("too small for the whole ladder") && warned.contains("outside --low and --high"),
        "{warned}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: prop::test_runner::RngSeed::Fixed(2412), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_get_an_answer_or_a_refusal(bytes in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"12A \n\0"[..])], 0..12)) {
        let output = run("", bytes);
        prop_assert!(matches!((output.status.code(), output.stdout.is_empty(), output.stderr.is_empty()), (Some(0), false, _) | (Some(2), true, false)));
    }
}
