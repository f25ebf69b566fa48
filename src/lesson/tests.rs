//! Compiles and runs the listings, and the lines that Learn tells a learner to add to them.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::{Itertools, iproduct};

use crate::exercise::{CodeLanguage, Exercise, Mistake, Mistakes};
use crate::game::{Deal, Ending, History, Match, Pickup, Player, Rank, Rules, TURN_LIMIT};
use crate::grading::tests::diagnosis::{diagnose, mark};
use crate::grading::{Logger, fix};
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::lesson::*;
use crate::notation::{Answer, InputForm};
use crate::testing::programs::Runnable;
use crate::testing::{cases, deal};

const LANGUAGES: [CodeLanguage; 2] = [CodeLanguage::C, CodeLanguage::Python];

fn stdin(deal: &Deal) -> String {
    InputForm::Lines.write(deal)
}

fn listing(language: CodeLanguage) -> Listing {
    Listing::new(language, &Deal::textbook(), 0, false)
}

/// `lines` with `added` put before the one at `index`, at that one's depth.
fn insert(lines: &mut Vec<String>, index: usize, added: &str) {
    let depth = " ".repeat(lines[index].len() - lines[index].trim_start().len());
    lines.splice(index..index, added.lines().map(|line| format!("{depth}{line}")));
}

fn lines(listing: &Listing) -> Vec<String> {
    listing.text.lines().map(String::from).collect()
}

#[test]
fn the_listings_pass_the_classic_cases_with_arrays_and_with_rings() {
    for (language, ring) in LANGUAGES.into_iter().flat_map(|language| [(language, false), (language, true)]) {
        let program = Runnable::new(language, &Listing::new(language, &Deal::textbook(), 0, ring).text);
        for case in cases("classic-output") {
            assert_eq!(program.run(case["stdin"].as_str().unwrap()), case["stdout"], "{language:?} {ring}");
        }
        assert_eq!(program.run("4 8 5 6 3 5\n5 3 2 6 6 3\n"), "未分胜负\n");
    }
}

#[test]
fn a_chinese_page_has_no_english_comment_and_lights_the_same_lines() {
    for language in LANGUAGES {
        let listing = listing(language).commented_in(Lang::Zh);
        let comments: Vec<_> =
            listing.text.lines().flat_map(tokens).filter(|token| token.0 == Syntax::Comment).collect();
        assert_eq!((comments.len(), comments.iter().find(|token| token.1.is_ascii())), (5, None));
        assert!(Runnable::new(language, &listing.text).run(&stdin(&Deal::textbook())).starts_with("B胜利"));
        let history = History::of(&Deal::textbook(), Rules::default(), TURN_LIMIT);
        for step in (1..=history.turns()).flat_map(|turn| walk(&history, turn)) {
            assert_eq!(listing.place(step.line), self::listing(language).place(step.line), "{:?}", step.line);
        }
    }
}

#[test]
fn a_phone_shows_every_line_whole() {
    for (language, ring, lang) in iproduct!(LANGUAGES, [false, true], [Lang::Zh, Lang::En]) {
        for line in lines(&Listing::new(language, &Deal::textbook(), 0, ring).commented_in(lang)) {
            assert!(console::measure_text_width(&line) <= 38, "{line}");
        }
    }
}

/// As the programs report them. `slots` is the size of a ring.
fn variables(memory: &Memory, slots: Option<usize>) -> String {
    let wrap = |index: usize| slots.map_or(index, |slots| index % slots);
    let value = |rank: Option<Rank>| rank.map_or(0, Rank::value);
    let [a, b] = memory.queues.0.each_ref().map(|queue| {
        let front = value(queue.get(slots.map_or(queue.head, |slots| queue.index_in_ring(wrap(queue.head), slots))));
        format!("{} {} {front}", wrap(queue.head), wrap(queue.tail))
    });
    let flag = u8::from(memory.book.has(Rank::new(3).unwrap()));
    let [second, fourth] = [1, 3].map(|index| value(memory.stack.get(index).copied()));
    format!("{a} {b} {} {flag} {second} {fourth}", memory.top)
}

const GLOBALS: &str =
    "q1.head, q1.tail, q1.data[q1.head], q2.head, q2.tail, q2.data[q2.head], s.top, book[3], s.data[1], s.data[3]";

/// The local variable that a line reads, and its value.
fn local(line: Line, memory: &Memory) -> (&'static str, u8) {
    let (name, value) = match line {
        Line::MoveHead | Line::WriteTail | Line::WriteTop | Line::LowerTop => ("x", memory.x),
        Line::TestBook => ("card", memory.card),
        Line::Unflag => ("taken", memory.taken),
        _ => ("0", None),
    };
    (name, value.map_or(0, Rank::value))
}

#[test]
fn the_lit_lines_and_the_memory_are_those_of_a_real_run() {
    let deals = [(Deal::textbook(), false), (Deal::textbook(), true), (deal(&[7, 12, 0], &[13, 0, 13, 7]), true)];
    for ((deal, ring), language) in deals.iter().cloned().cartesian_product(LANGUAGES) {
        let history = History::of(&deal, Rules::default(), TURN_LIMIT);
        let slots = ring.then(|| Listing::ring_slots(&deal));
        let listing = Listing::new(language, &deal, 0, ring);

        let mut expected = Vec::new();
        let mut reports = BTreeMap::new();
        let mut output = String::new();
        for turn in 0..history.turns() {
            // Made afresh for each turn, as after a seek.
            let mut memory = Memory::after(&history, turn);
            for step in walk(&history, turn + 1) {
                // A report above a call comes once, and the printing is compared as a whole.
                if !matches!(step.line, Line::SetCard | Line::SetTaken) && memory.output.is_empty() {
                    let (place, (name, value)) = (listing.place(step.line), local(step.line, &memory));
                    expected.push(format!("@ {place} {value} {}", variables(&memory, slots)));
                    reports.insert(place, format!("{place}, {name}, {GLOBALS}"));
                }
                memory.run(step);
            }
            output = memory.output;
        }
        assert_eq!(output, Runnable::new(language, &listing.text).run(&stdin(&deal)));

        // Before each of those lines, the program reports its place and its variables.
        let mut source = lines(&listing);
        for (&place, values) in reports.iter().rev() {
            let report = match language {
                CodeLanguage::C => format!(r#"printf("@{}\n", {values});"#, " %d".repeat(12)),
                CodeLanguage::Python => format!("print('@', {values})"),
            };
            insert(&mut source, place, &report);
        }
        let reported = Runnable::new(language, &source.join("\n")).run(&stdin(&deal));
        let after_dealing = reported.lines().skip(2 * deal.size());
        assert_eq!(after_dealing.take_while(|line| line.starts_with('@')).collect_vec(), expected);
    }
}

/// The program with `fix` in the place of the lines from the first that holds `from` to the next that holds `to`.
fn mended(listing: &Listing, [from, to]: [&str; 2], fix: &str) -> String {
    let mut source = lines(listing);
    let first = source.iter().position(|line| line.contains(from)).unwrap();
    let last = first + source[first..].iter().position(|line| line.contains(to)).unwrap();
    let added = fix.lines().count();
    insert(&mut source, first, fix);
    source.drain(first + added..=last + added);
    source.join("\n")
}

/// The first and last line that a mistake's fix replaces.
fn place_of(mistake: Mistake, language: CodeLanguage) -> [&'static str; 2] {
    let (c, python) = match mistake {
        Mistake::LateEnd | Mistake::PlaysAgain | Mistake::WinnerSwapped => {
            (["play(&q1)", "show('A'"], ["play(q1)", "show(\"A\""])
        }
        Mistake::NeverCaptures => (["push(&s", "book[card] = 1"], ["push(s,", "book[card] = 1"]),
        Mistake::HandAsStack => (["x = q->data", "return x"], ["x = q.data", "return x"]),
        Mistake::LastCardDropped => (["while (!is_empty", "dequeue"], ["while not is_empty", "dequeue"]),
        Mistake::TableReversed => (["i <= s.top", "s.data[i]"], ["range(s.top", "s.data[i]"]),
        _ => (["enqueue(q, card)", "taken != card"], ["enqueue(q, card)", "break"]),
    };
    if language == CodeLanguage::C { c } else { python }
}

/// The deals of the ladder that end under these rules. Some go many times round a ring.
fn deals_under(rules: Rules) -> Vec<(Deal, Ending)> {
    let deals = Exercise::default().ladder().into_iter().map(|rung| rung.deal);
    let ended = deals.filter_map(|deal| Some((deal.clone(), Ending::if_over(&deal, rules, 1000).ok()?))).collect_vec();
    assert!(ended.len() >= 6);
    ended.into_iter().sorted_by_key(|(_, ending)| ending.turns).rev().step_by(3).collect()
}

#[test]
fn each_fix_works_in_each_skeleton() {
    let captures = iproduct!(Match::all(), [Pickup::Top, Pickup::Bottom])
        .map(|(matching, pickup)| (Mistake::MatchLeft, Rules { matching, pickup, ..Rules::default() }));
    let all = captures.chain(Mistakes::all().iter().map(|mistake| (mistake, Rules::default())));
    let fixes = all.unique_by(|&(mistake, rules)| fix(mistake, rules, CodeLanguage::C)).collect_vec();
    for (mistake, rules) in fixes {
        let deals = deals_under(rules);
        for (language, ring) in iproduct!(LANGUAGES, [false, true]) {
            let Some(code) = fix(mistake, rules, language) else { continue };
            let source = mended(&Listing::new(language, &Deal::textbook(), 0, ring), place_of(mistake, language), code);
            // The fix of the main loop ends where the listing's does, so what closed that loop's last `if` is left over.
            let source = source
                .replace("    }\n      return 0;\n    }", "    }")
                .replace("int card, taken;", "int card, taken = 0; (void)taken;");
            let program = Runnable::new(language, &source);
            for (deal, ending) in &deals {
                assert_eq!(program.run(&stdin(deal)), Answer::Classic.print(deal, rules, ending), "{source}");
            }
        }
    }
}

#[test]
fn each_logging_call_works_in_each_skeleton() {
    let rules = Rules::default();
    for ((language, logger), ring) in iproduct!(LANGUAGES.into_iter().zip([Logger::C, Logger::Python]), [false, true]) {
        let listing = Listing::new(language, &Deal::textbook(), 0, ring);
        let mut source = lines(&listing);
        for player in [Player::B, Player::A] {
            insert(&mut source, listing.place(Line::TestEmpty(player)), logger.call());
        }
        let program = Runnable::new(language, &format!("{}{}", logger.function(), source.join("\n")));
        for (deal, ending) in deals_under(rules) {
            let run = mark(&program.run(&stdin(&deal)), &deal, rules);
            assert!(run.is_right() && run.output.has_own_log, "{language:?} {ring}");
            assert_eq!(run.log.unwrap().right_until, ending.turns);
        }
    }
}

#[test]
fn the_real_output_of_faulty_programs_is_explained() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/faulty");
    let deal = deal(&[1, 9, 8, 3, 2, 7], &[7, 9, 6, 2, 7, 1]);
    let mut programs = 0;
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let language = if path.extension().unwrap() == "c" { CodeLanguage::C } else { CodeLanguage::Python };
        let output = Runnable::new(language, &std::fs::read_to_string(&path).unwrap()).run(&stdin(&deal));
        // Each file is named for its mistakes.
        let expected = path.file_stem().unwrap().to_str().unwrap().replace('_', "-");
        assert_eq!(diagnose(&output, &deal, Rules::default()).1.join("-and-"), expected, "{output}");
        programs += 1;
    }
    assert_eq!(programs, 5);
}
