//! Compiles and runs the listings, and the lines that Learn tells a learner to add to them.

use std::path::Path;

use strum::VariantArray;

use super::diagnosis::diagnose;
use super::programs::Runnable;
use crate::game::{Deal, Ending, History, Match, Pickup, Player, Rank, Rules, TURN_LIMIT};
use crate::grading::diagnosis::fix;
use crate::grading::*;
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::lesson::*;
use crate::notation::{Answer, WrittenDeal};
use crate::testing::{cases, deal};

const LANGUAGES: [CodeLanguage; 2] = [CodeLanguage::C, CodeLanguage::Python];

fn stdin(deal: &Deal) -> String {
    Player::BOTH.map(|player| WrittenDeal::from(deal.clone()).hand(player, " ") + "\n").concat()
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
fn a_chinese_page_has_no_english_comment() {
    for language in LANGUAGES {
        let listing = listing(language).commented_in(Lang::Zh);
        let comments: Vec<_> =
            listing.text.lines().flat_map(tokens).filter(|token| token.0 == Syntax::Comment).collect();
        assert_eq!((comments.len(), comments.iter().find(|token| token.1.is_ascii())), (9, None));
        assert!(Runnable::new(language, &listing.text).run(&stdin(&Deal::textbook())).starts_with("B胜利"));
    }
}

/// As the programs report them. `slots` is the size of a ring.
fn variables(memory: &Memory, slots: Option<usize>) -> String {
    let wrap = |index: usize| slots.map_or(index, |slots| index % slots);
    let value = |rank: Option<Rank>| rank.map_or(0, Rank::value);
    let [a, b] = memory.queues.0.each_ref().map(|queue| format!("{} {}", wrap(queue.head), wrap(queue.tail)));
    let queue = &memory.queues[memory.mover];
    let front = value(queue.get(slots.map_or(queue.head, |slots| queue.index_in_ring(wrap(queue.head), slots))));
    let flag = u8::from(memory.book.has(Rank::new(3).unwrap()));
    let [second, fourth] = [1, 3].map(|index| value(memory.stack.get(index).copied()));
    let [card, taken] = [memory.card, memory.taken].map(value);
    format!("{} {a} {b} {} {flag} {front} {second} {fourth} {card} {taken}", memory.mover as u8, memory.top)
}

#[test]
fn the_lit_lines_and_the_memory_are_those_of_a_real_run() {
    for (deal, ring) in
        [(Deal::textbook(), false), (Deal::textbook(), true), (deal(&[13, 0, 13, 7], &[7, 12, 0]), true)]
    {
        let history = History::of(&deal, Rules::default(), TURN_LIMIT);
        let slots = ring.then(|| Listing::ring_slots(&deal));
        for language in LANGUAGES {
            // Before each statement, the program reports its line and its variables.
            let listing = Listing::new(language, &deal, 0, ring);
            let mut source = lines(&listing);
            // A loop's own line runs again and again, but a report put above it would not.
            let is_reported = |line: Line| !matches!(line, Line::AnyLeft | Line::NextIndex | Line::PrintCell);
            for place in Line::VARIANTS.iter().filter(|&&line| is_reported(line)).map(|&line| listing.place(line)).rev()
            {
                let variables = format!(
                    "{place}, p, head[0], tail[0], head[1], tail[1], top, book[3], queue[p][head[p]], stack[1], stack[3], card, taken"
                );
                let report = match language {
                    CodeLanguage::C => format!(r#"printf("\n@{}\n", {variables});"#, " %d".repeat(13)),
                    CodeLanguage::Python => format!("print('\\n@', {variables})"),
                };
                insert(&mut source, place, &report);
            }
            let source = source
                .join("\n")
                .replace("p, card, taken;", "p, card = 0, taken = 0;")
                .replace("\np = 0", "\np = card = taken = 0");
            let output = Runnable::new(language, &source).run(&stdin(&deal));
            let mut reported = output.lines().filter(|line| line.starts_with('@'));

            let mut output = String::new();
            for turn in 0..history.turns() {
                // Made afresh for each turn, as after a seek.
                let mut memory = Memory::after(&history, turn);
                for step in walk(&history, turn + 1) {
                    if is_reported(step.line) {
                        let expected = format!("@ {} {}", listing.place(step.line), variables(&memory, slots));
                        assert_eq!(reported.next().unwrap(), expected, "{:?} of turn {}", step.line, turn + 1);
                    }
                    memory.run(step);
                }
                output = memory.output;
            }
            assert_eq!(output, Runnable::new(language, &listing.text).run(&stdin(&deal)));
            assert_eq!(reported.next(), None);
        }
    }
}

#[test]
fn each_way_to_capture_that_is_offered_as_a_fix_plays_by_its_rules() {
    let settings = Match::all()
        .flat_map(|matching| Pickup::all().map(move |pickup| Rules { matching, pickup, ..Rules::default() }));
    for (rules, language) in settings.flat_map(|rules| LANGUAGES.map(|language| (rules, language))) {
        let (listing, mut source) = (listing(language), lines(&listing(language)));
        let (first, last) =
            (listing.place(Line::Keep), listing.place(Line::Until) + usize::from(language == CodeLanguage::Python));
        let lines = fix(Mistake::MatchLeft, rules, language, Lang::Zh).lines().count();
        insert(&mut source, first, &fix(Mistake::MatchLeft, rules, language, Lang::Zh));
        source.drain(first + lines..=last + lines);
        let enqueue = match language {
            CodeLanguage::C => {
                "#pragma GCC diagnostic ignored \"-Wunused-variable\"\n#define enqueue(p, x) (queue[p][tail[p]++] = (x))\n"
            }
            CodeLanguage::Python => "def enqueue(p, x):\n    queue[p][tail[p]] = x\n    tail[p] += 1\n",
        };
        let program = Runnable::new(language, &(enqueue.to_owned() + &source.join("\n")));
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
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faulty");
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
