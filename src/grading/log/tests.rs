use std::fs::{self, File};
use std::process::Command;

use itertools::Itertools;
use proptest::prelude::*;

use super::{LogEnd, LogVerdict, Logger};
use crate::game::{Deal, History, Pile, Rules};
use crate::grading::Output;
use crate::notation::numbers::{Piles, piles_of};
use crate::notation::{Answer, MAX_TEXT, trace_line};
use crate::testing::{any_deal, any_rules, cases, deal, deal_of, seeded, values};

fn history(deal: &Deal) -> History {
    History::of(deal, Rules::default(), 100_000)
}

fn read(text: &str, deal: &Deal) -> Output {
    Output::read(text, &deal.clone().into(), Answer::Classic)
}

fn verdict(text: &str, deal: &Deal) -> Option<LogVerdict> {
    let output = read(text, deal);
    LogVerdict::of(&output, !output.claim.is_empty(), &history(deal))
}

fn end_of(verdict: Option<LogVerdict>) -> Option<(u32, LogEnd)> {
    verdict.map(|verdict| (verdict.right_until, verdict.end))
}

fn wrong_turn(verdict: Option<LogVerdict>) -> Option<u32> {
    if let LogEnd::Differs { turn, .. } = verdict?.end { Some(turn) } else { None }
}

/// Ways to print a turn. `{M}` is who played and `{H}` their hand.
const STYLES: &[&str] = &[
    "{n}: A={A} B={B} T={T}\n",
    "{n} A: {A} | B: {B} | table: {T}\n",
    "第{n}轮\n小哼手中的牌：{A}\n小哈手中的牌：{B}\n桌上的牌：{T}\n\n",
    "--- Round {n} ---\ntable: {T}\nPlayer 1: {A}\nPlayer 2: {B}\n",
    "{M}出牌：7\n{M}的手牌：{H}\n桌面：{T}\n",
    "{M} plays 7, hand: {H}, table: {T}\n",
    "{M}出牌后，桌上的牌：{T}\n",
    "turn {n} q1: {A} q2: {B}\n",
    "花猫：[{A}] 黑猫：[{B}] 桌面：[{T}]\n",
];

fn printed(style: &str, turn: u32, piles: &Piles) -> String {
    let mover = if turn % 2 == 1 { Pile::A } else { Pile::B };
    let text = style.replace("{n}", &turn.to_string()).replace("{M}", if mover == Pile::A { "A" } else { "B" });
    let places = [("{A}", Pile::A), ("{B}", Pile::B), ("{T}", Pile::Table), ("{H}", mover)];
    places.iter().fold(text, |text, &(place, pile)| text.replace(place, &piles[pile].iter().join(" ")))
}

fn log_of(style: &str, turns: impl Iterator<Item = u32>, history: &History) -> String {
    turns.map(|turn| printed(style, turn, &piles_of(&history.position(turn)))).collect()
}

#[test]
fn every_recorded_log_is_followed_to_its_fault() {
    for case in cases("logs") {
        let deal = deal_of(&case);
        let found = verdict(case["output"].as_str().unwrap(), &deal).unwrap();
        let range = values(&case["right_until"]);
        assert!((range[0].into()..=range[1].into()).contains(&found.right_until), "{found:?} {case}");
    }
}

#[test]
fn a_result_is_no_log() {
    for case in cases("learner-outputs").into_iter().chain(cases("partial-outputs")) {
        let deal = deal_of(&case);
        let text = case["output"].as_str().unwrap();
        assert_eq!(verdict(text, &deal), None, "{text}");
    }
    let echoed = "A: 2 4 1 2 5 6\nB: 3 1 3 5 6 4\ntable:\nA:\nB: 1 6 5\ntable: 3 4\nB wins";
    assert_eq!(verdict(echoed, &Deal::textbook()), None);
}

#[test]
fn the_end_of_a_log_is_told() {
    let deal = Deal::textbook();
    let history = history(&deal);
    let last = history.turns();
    let end = |text: String| end_of(verdict(&text, &deal));
    let until = |turn| log_of(STYLES[0], 1..=turn, &history);
    assert_eq!(end(until(1)), Some((1, LogEnd::Stops)));
    assert_eq!(end(until(last - 1)), Some((last - 1, LogEnd::Stops)));
    assert_eq!(end(until(last - 1) + "B wins"), Some((last - 1, LogEnd::Whole)));
    assert_eq!(end(until(last) + "A= B=6 5 T=3 4 1"), Some((last, LogEnd::GoesOn)));
    assert!(read(&until(last), &deal).claim.is_empty());
    assert_eq!(end(log_of("[{A}] [{B}] [{T}]\n", 1..=last, &history)), None);
}

#[test]
fn a_pile_left_blank_above_the_next_number_is_empty() {
    let text = "1: A=4 1 2 5 6 B=3 1 3 5 6 4 T=2\n2: A=4 1 2 5 6 B=1 3 5 6 4 T=\n3: A=1 2 5 6 B=1 3 5 6 4 T=2 3 4";
    assert_eq!(wrong_turn(verdict(text, &Deal::textbook())), Some(2));
}

#[test]
fn an_endless_log_is_compared_up_to_the_size_limit() {
    let deal = deal(&[1, 1, 1], &[2, 2, 2]);
    let history = history(&deal);
    let line = |turn| trace_line(turn, &history.position(history.first_showing(turn)));
    let text = (1..6000).map(line).join("");
    let output = read(&text, &deal);
    assert!(output.cut && output.claim.is_empty());
    let lines = text[..MAX_TEXT].matches('\n').count() as u32;
    assert_eq!(end_of(LogVerdict::of(&output, false, &history)), Some((lines, LogEnd::Stops)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_trace_is_whole_under_any_rules(deal in any_deal(6), rules in any_rules()) {
        let history = History::of(&deal, rules, 100_000);
        if history.ending.outcome.is_over() && (2..300).contains(&history.turns()) {
            let trace = (1..=history.turns()).map(|turn| trace_line(turn, &history.position(turn))).join("");
            let found = LogVerdict::of(&Output::read(&trace, &deal.into(), Answer::Classic), false, &history);
            prop_assert_eq!(found, Some(LogVerdict { right_until: history.turns(), end: LogEnd::Whole, shows_all: true }), "{}", trace);
        }
    }

    #[test]
    fn a_log_in_any_style_is_followed(cards in prop::collection::vec(1..10u8, 12), opening: bool, wrong in 3..10u32) {
        let deal = deal(&cards[..6], &cards[6..]);
        let history = history(&deal);
        let last = history.turns();
        if !history.ending.outcome.is_over() || last > 300 {
            return Ok(());
        }
        let result = Answer::Classic.print(&deal, Rules::default(), &history.ending);
        for style in STYLES {
            let first = u32::from(!opening || style.contains("{M}"));
            let whole = log_of(style, first..=last, &history) + &result;
            prop_assert_eq!(end_of(verdict(&whole, &deal)), Some((last, LogEnd::Whole)), "{}", whole);
            prop_assert_eq!(read(&whole, &deal).claim, read(&result, &deal).claim, "{}", whole);

            let mut piles = piles_of(&history.position(wrong));
            piles.values_mut().for_each(|pile| pile.extend([0, 0]));
            let faulty = log_of(style, first..wrong, &history) + &printed(style, wrong, &piles);
            prop_assert_eq!(wrong_turn(verdict(&faulty, &deal)), Some(wrong), "{}", faulty);

            if !style.contains("{H}") {
                let rounds = log_of(style, (2..=last + 1).step_by(2), &history);
                prop_assert_eq!(verdict(&rounds, &deal).map(|verdict| verdict.end), Some(LogEnd::Whole), "{}", rounds);
            }
        }
    }
}

/// Pastes the logger into that program of `tests/programs/logged`, runs `script` on the textbook deal, and reads its log.
fn first_wrong_turn(logger: Logger, file: &str, script: &str) -> Option<u32> {
    let source = fs::read_to_string(format!("{}/tests/programs/logged/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let marks = [("FUNCTION", logger.function()), ("CALL", logger.call())];
    let pasted = marks.iter().fold(source, |source, (mark, code)| {
        source.replace(&format!("/* {mark} */"), code).replace(&format!("# {mark}"), code)
    });
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), pasted).unwrap();
    fs::write(folder.path().join("deal"), "2 4 1 2 5 6\n3 1 3 5 6 4\n").unwrap();
    let input = File::open(folder.path().join("deal")).unwrap();
    let run = Command::new("sh").args(["-c", script]).current_dir(&folder).stdin(input).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    wrong_turn(verdict(&String::from_utf8(run.stdout).unwrap(), &Deal::textbook()))
}

const C89: &str = "cc -std=c89 -pedantic -Wall -Wextra -Werror *.c && ./a.out";

#[test]
fn the_logger_for_c_arrays_finds_the_fault() {
    // B's first capture.
    assert_eq!(first_wrong_turn(Logger::C, "arrays.c", C89), Some(6));
}

#[test]
fn the_logger_for_a_ring_buffer_finds_the_fault() {
    let history = history(&Deal::textbook());
    let overflow = (1..history.turns()).find(|&turn| history.position(turn).sizes().0.iter().any(|&size| size >= 8));
    assert!(overflow.is_some());
    assert_eq!(first_wrong_turn(Logger::C, "ring.c", C89), overflow);
}

#[test]
fn the_logger_for_cpp_finds_the_fault() {
    // Turn 6 takes the 4 from between two 3s, and B plays the next 4 at turn 12.
    let script = "c++ -std=c++98 -Wall -Wextra -Werror containers.cpp && ./a.out";
    assert_eq!(first_wrong_turn(Logger::Cpp, "containers.cpp", script), Some(12));
}

#[test]
fn the_logger_for_python_finds_the_fault() {
    // The captures `1 1`, `3 4 3` and `2 2` read the same both ways.
    let history = history(&Deal::textbook());
    let first = (1..).find(|&turn| history.turn(turn).unwrap().order_shows());
    assert_eq!(first_wrong_turn(Logger::Python, "lists.py", "python3 lists.py"), first);
}

#[test]
fn the_logger_for_java_finds_the_fault() {
    // A's second 2 should take the first, at the bottom of the table.
    assert_eq!(first_wrong_turn(Logger::Java, "Main.java", "javac -Xlint -Werror Main.java && java Main"), Some(7));
}
