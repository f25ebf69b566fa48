//! Playing one deal.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::Command;
use proptest::prelude::*;

use crate::support::*;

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
        assert_eq!(parsed(&stdout(&arguments, format!("{}{}", case["a"], case["b"])))[0], case["expect"], "{case}");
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
fn pasted_deals_are_read_right_or_refused() {
    for case in cases("pasted-deals") {
        let text = case["text"].as_str().unwrap();
        if case["refuse"].is_string() || case["may_refuse"] == true && !run("", text).status.success() {
            assert!(refusal("", text).starts_with("cat-fishing: "), "{case}");
        } else {
            assert_eq!(
                stdout("--format trace", text),
                stdout("--format trace", format!("{}{}", case["a"], case["b"])),
                "{case}"
            );
        }
    }
}

#[test]
fn a_guess_is_refused_with_the_likely_reading_in_a_form_that_is_read() {
    let message = refusal("", "2 4 1 2 5 6\n3 1 3 5 6 4\n0 0");
    let reading = &message[message.find("\nA: ").unwrap()..];
    assert_eq!(stdout("--format link", reading), "?a=2,4,1,2,5,6,3&b=1,3,5,6,4,0,0\n");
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
    ] {
        fs::write(folder.path().join("牌.txt"), bytes).unwrap();
        Command::new(PROGRAM).current_dir(&folder).arg("牌.txt").assert().success().stdout(ANSWER);
    }
}

#[test]
fn bad_input_is_refused_in_the_readers_language() {
    assert_eq!(refusal("--lang zh", "1 z\n2"), "cat-fishing: A 的第 2 张：“z”不是牌。请用 0–13 或 A X T J Q K。\n");
    assert_eq!(refusal("", vec![b'1'; 70_000]), "cat-fishing: The text is too long: the limit is 64 KiB.\n");
    assert_eq!(
        refusal("", *b"1\0 \x002\0"),
        "cat-fishing: stdin is not text in UTF-8, GBK, or UTF-16 with a byte order mark.\n"
    );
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: prop::test_runner::RngSeed::Fixed(2412), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_get_an_answer_or_a_refusal(bytes in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"12A \n\0"[..])], 0..12)) {
        let output = run("", bytes);
        prop_assert!(matches!((output.status.code(), output.stdout.is_empty(), output.stderr.is_empty()), (Some(0), false, _) | (Some(2), true, false)));
    }
}
