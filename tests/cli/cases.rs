//! `cat-fishing cases`.

use std::fs;
use std::process::Output;

use assert_cmd::Command;

use crate::support::*;

/// Writes cases to a new folder; returns it with what the program said on its two streams.
fn write_cases(arguments: &str) -> (tempfile::TempDir, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let output = cases_in(&folder, arguments);
    assert!(output.status.success());
    (folder, String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn cases_in(folder: &tempfile::TempDir, arguments: &str) -> Output {
    let arguments = format!("cases --lang en --out set {arguments}");
    Command::new(PROGRAM).current_dir(folder).args(arguments.split_whitespace()).output().unwrap()
}

fn case_file(folder: &tempfile::TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join("set").join(name)).unwrap()
}

#[test]
fn exported_cases_pass_the_listing_and_fail_its_faulty_copies() {
    let (folder, said, warned) = write_cases("--count 4 --seed 9");
    assert_eq!((&*said, &*warned), ("Wrote 4 cases to set.\nBetween them they expose all 14 usual mistakes.\n", ""));
    let listing = include_str!("../../src/lesson/code/listings/cat_fishing.c")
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
fn cases_need_no_flag_and_keep_to_their_ranks() {
    for (flags, ranks) in
        [("", 1..=9), ("--ladder", 1..=9), ("--ladder --next again", 1..=9), ("--ladder --low 0 --high 5", 0..=5)]
    {
        let (folder, said, warned) = write_cases(flags);
        assert_eq!(
            (&*said, &*warned),
            ("Wrote 20 cases to set.\nBetween them they expose all 14 usual mistakes.\n", ""),
            "{flags}"
        );
        let inputs: String = (1..=20).map(|number| case_file(&folder, &format!("{number}.in"))).collect();
        let dealt: std::collections::BTreeSet<u8> =
            inputs.split_whitespace().map(|card| card.parse().unwrap()).collect();
        assert!(dealt.into_iter().eq(ranks), "{flags}");
    }
    assert!(write_cases("--ladder --count 2").2.contains("too small for the whole ladder"));
}
