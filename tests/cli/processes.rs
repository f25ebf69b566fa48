//! How `cat-fishing test` runs programs, and ends them.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{self, Stdio};

use assert_cmd::Command;

use crate::programs::*;
use crate::support::*;

#[test]
fn a_command_gets_each_deal_once_and_the_shortest_first() {
    let folder = Folder::new().with("record.sh", "tr '\\n' / >> deals; echo >> deals");
    let mark = parsed(&text(folder.run("test --unconfined --json --input zero -- sh record.sh"), 1)).remove(0);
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
fn no_run_sees_what_another_wrote() {
    // Only some deals leave a file, so that a folder is both kept and replaced.
    let litter = r#"if (fopen("litter", "r")) return 1; if (ungetc(getchar(), stdin) % 2) fopen("litter", "w");"#;
    let folder = Folder::new().with("a.c", c_starting(litter));
    text(folder.run("test a.c"), 0);
}

#[test]
fn a_program_that_prints_more_than_a_pipe_holds_is_read_to_its_end() {
    let chatter = r#"fprintf(stderr, "%2000000s", ""); printf("%200000s\n", "");"#;
    let folder = Folder::new().with("a.c", c_starting(chatter));
    text(folder.run("test a.c"), 0);
}

#[test]
fn a_row_appears_before_a_later_program_ends_and_outlasts_ctrl_c() {
    let folder = Folder::new().with("a.c", C).with("b.c", c_starting("for (;;);"));
    let mut command = process::Command::new(PROGRAM);
    command.args(words("test --json --timeout 60 a.c b.c")).current_dir(&folder.0).stdout(Stdio::piped());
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

/// Tests a script whose child holds the pipes and, unless it is ended, writes to a FIFO. Gives the exit code.
fn exit_code_with_no_survivor(then: &str, flags: &[&str], meanwhile: impl Fn(u32)) -> Option<i32> {
    let script = format!("[ -e once ] && exit; : > once; exec 3> fifo; (sleep 60; echo survived >&3) & {then}");
    let folder = Folder::new();
    let fifo = folder.0.path().join("fifo");
    Command::new("mkfifo").arg(&fifo).assert().success();
    let mut command = process::Command::new(PROGRAM);
    command
        .args(["test", "--unconfined"])
        .args(flags)
        .args(["--", "sh", "-c", &script])
        .current_dir(&folder.0)
        .stdout(Stdio::null());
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
