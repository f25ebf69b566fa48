//! Wherever the machine says right or wrong, the C compiler's build of the same functions must agree.

use std::fmt::Write;

use assert_cmd::Command;
use itertools::Itertools;

use super::{STYLES, function, judge};
use crate::game::{Dealer, Pile, Player};
use crate::keyed::Keyed;
use crate::lesson::write::calls::{Grain, Script};
use crate::lesson::write::games::games;
use crate::lesson::write::{Solutions, Step, VerdictKind};
use crate::testing::mutate::mutants;

const OPERATORS: &str = "* / % + - << >> < <= > >= == != & ^ | && ||";

/// With no brackets but those that it draws, so that precedence decides.
fn expression(dealer: &mut Dealer, depth: u32) -> String {
    let operators = OPERATORS.split(' ').collect_vec();
    let kind = if depth == 0 { 0 } else { 1 + dealer.below(7) };
    let operator = operators[dealer.below(operators.len() as u32) as usize];
    let prefix = ["-", "!", "~", "+"][dealer.below(4) as usize];
    let number = ["1", "2", "3", "7", "010", "0x5"][dealer.below(6) as usize];
    let mut part = || expression(dealer, depth - 1);
    match kind {
        0 => number.into(),
        1 => format!("{prefix}({})", part()),
        2 => format!("{} ? {} : {}", part(), part(), part()),
        _ => format!("{} {operator} {}", part(), part()),
    }
}

fn candidates() -> Vec<(Step, String)> {
    let ours = Step::all().map(|step| (step, step.ours()));
    let right = ours.chain(STYLES.iter().map(|&(step, text)| (step, text.into()))).collect_vec();
    let mutated =
        right.iter().flat_map(|(step, text)| mutants(&format!("{text}\n")).into_iter().map(|text| (*step, text)));
    let mut dealer = Dealer::seeded(29);
    let generated = (0..150).map(|_| {
        let body = format!("st->data[++st->top] = x + (({}) % 3 == 1);", expression(&mut dealer, 3));
        (Step::Push, function(Step::Push, &body))
    });
    right.iter().cloned().chain(mutated).chain(generated).unique_by(|(_, text)| text.clone()).collect()
}

/// The rows of the harness's table of calls.
fn checks(step: Step) -> String {
    let mut code = String::new();
    for script in games(step).into_iter().map(|deal| Script::new(deal, Grain::Turns)) {
        let calls = script.calls.iter().map(|call| {
            let piles = [Pile::A, Pile::B, Pile::Table]
                .map(|pile| call.after[pile].iter().map(|&card| char::from(b'a' + card as u8)).join(""));
            let queue = if call.pile == Player::A.into() { "&q1" } else { "&q2" };
            format!("{{'{}', {queue}, {}, \"{}\"}},", &call.function.key()[..1], call.card, piles.join("\", \""))
        });
        writeln!(code, "{{'n'}}, {}", calls.format("")).unwrap();
    }
    code
}

/// Whether each text's build plays every game rightly.
fn compiler_s_verdicts(listed: Step, texts: &[&(Step, String)]) -> Vec<bool> {
    let listing = listed.listing().text;
    let declarations = &listing[listing.find("typedef").unwrap()..listing.find("void enqueue").unwrap()];
    let (size, is_ring) = (listed.queue_size(), u8::from(listed == Step::Ring));
    let mut source = format!("#include <stdio.h>\n#define SIZE {size}\n#define RING {is_ring}\n{declarations}");
    for (number, (step, text)) in texts.iter().enumerate() {
        let names = ["enqueue", "dequeue", "push", "pop", "play", "take"];
        source.extend(names.map(|name| format!("#undef {name}\n#define {name} {name}_{number}\n")));
        source.extend(
            Solutions::parts(listed).iter().map(|part| if part == step { text.clone() } else { part.ours() } + "\n"),
        );
        writeln!(source, "void add_{number}(Queue *q, int x) {{ enqueue(q, x); }}").unwrap();
    }
    let builds = (0..texts.len()).map(|number| format!("{{add_{number}, dequeue_{number}, play_{number}}},")).join("");
    let harness = include_str!("../../../../tests/programs/oracle.c.in");
    source += &harness.replace("/* calls */", &checks(listed)).replace("/* builds */", &builds);

    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("main.c"), source).unwrap();
    let strict =
        ["-Werror=implicit-function-declaration", "-Werror=int-conversion", "-Werror=incompatible-pointer-types"];
    Command::new("cc").current_dir(&folder).args(strict).args(["-o", "main", "main.c"]).assert().success();
    let output = Command::new(folder.path().join("main")).assert().success().get_output().stdout.clone();
    output.into_iter().map(|mark| mark == b'y').collect()
}

#[test]
fn the_compiler_agrees_on_each_function_that_is_called_right_or_wrong() {
    let candidates = candidates();
    let judged = candidates.iter().map(|candidate| (candidate, judge(candidate.0, &candidate.1).kind));
    let judged = judged.filter(|(_, kind)| matches!(kind, VerdictKind::Right | VerdictKind::Wrong)).collect_vec();
    let right = judged.iter().filter(|(_, kind)| *kind == VerdictKind::Right).count();
    println!("{} functions, {right} right and {} wrong", candidates.len(), judged.len() - right);
    assert!(right > 100 && judged.len() - right > 200);
    for listed in [Step::Play, Step::Ring] {
        let (texts, kinds): (Vec<_>, Vec<_>) = judged
            .iter()
            .copied()
            .filter(|((step, _), _)| Solutions::parts(listed)[0] == Solutions::parts(*step)[0])
            .unzip();
        for (((_, text), kind), is_right) in texts.iter().zip(kinds).zip_eq(compiler_s_verdicts(listed, &texts)) {
            assert_eq!(kind == VerdictKind::Right, is_right, "{text}");
        }
    }
}
