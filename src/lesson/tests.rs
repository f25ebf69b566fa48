//! Compiles and runs the listings, and the lines that Learn tells a learner to add to them.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;

use crate::exercise::{CodeLanguage, Mistake};
use crate::game::{Deal, Ending, History, Match, Pickup, Rank, Rules, TURN_LIMIT};
use crate::grading::fix;
use crate::grading::tests::diagnosis::diagnose;
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::lesson::*;
use crate::notation::{Answer, InputForm, WrittenDeal};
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
    for (language, ring, lang) in itertools::iproduct!(LANGUAGES, [false, true], [Lang::Zh, Lang::En]) {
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

#[test]
fn each_way_to_capture_that_is_offered_as_a_fix_plays_by_its_rules() {
    let settings = Match::all()
        .flat_map(|matching| Pickup::all().map(move |pickup| Rules { matching, pickup, ..Rules::default() }));
    for (rules, language) in settings.flat_map(|rules| LANGUAGES.map(|language| (rules, language))) {
        let (listing, mut source) = (listing(language), lines(&listing(language)));
        let (first, last) = (
            listing.place(Line::EnqueueCard),
            listing.place(Line::TestTaken) + usize::from(language == CodeLanguage::Python),
        );
        let lines = fix(Mistake::MatchLeft, rules, language, Lang::Zh).lines().count();
        insert(&mut source, first, &fix(Mistake::MatchLeft, rules, language, Lang::Zh));
        source.drain(first + lines..=last + lines);
        if language == CodeLanguage::C {
            source.insert(0, r#"#pragma GCC diagnostic ignored "-Wunused-variable""#.into());
        }
        let program = Runnable::new(language, &source.join("\n"));
        let deals = cases("classic-output")
            .into_iter()
            .map(|case| WrittenDeal::parse(case["stdin"].as_str().unwrap()).unwrap().deal);
        let ended: Vec<_> =
            deals.filter_map(|deal| Some((Ending::if_over(&deal, rules, 1000).ok()?, deal))).take(8).collect();
        assert_eq!(ended.len(), 8);
        for (ending, deal) in ended {
            assert_eq!(
                program.run(&stdin(&deal)),
                Answer::Classic.print(&deal, rules, &ending),
                "{rules:?} {language:?}"
            );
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
