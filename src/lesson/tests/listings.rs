//! Compiles and runs the listings, and the lines that Learn tells a learner to add to them.

use std::path::Path;

use assert_cmd::Command;

use super::diagnosis::diagnose;
use crate::game::{Deal, Ending, History, Match, Pickup, Player, Rank, Rules, TURN_LIMIT};
use crate::keyed::Keyed;
use crate::lesson::diagnosis::fix;
use crate::lesson::*;
use crate::notation::{Answer, TypedDeal};
use crate::testing::{cases, deal};

const LANGUAGES: [Language; 2] = [Language::C, Language::Python];

struct Program {
    language: Language,
    folder: tempfile::TempDir,
}

impl Program {
    fn new(language: Language, source: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(if language == Language::C { "main.c" } else { "main.py" }), source).unwrap();
        if language == Language::C {
            let flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-o", "main", "main.c"];
            Command::new("cc").current_dir(&folder).args(flags).assert().success();
        }
        Self { language, folder }
    }

    fn run(&self, stdin: &str) -> String {
        let mut command =
            Command::new(if self.language == Language::C { self.folder.path().join("main") } else { "python3".into() });
        command.args(["-S", "main.py"]).current_dir(&self.folder).env("PYTHONUTF8", "1");
        String::from_utf8(command.write_stdin(stdin).assert().success().get_output().stdout.clone()).unwrap()
    }
}

fn stdin(deal: &Deal) -> String {
    Player::BOTH.map(|player| TypedDeal::from(deal.clone()).hand(player, " ") + "\n").concat()
}

fn listing(language: Language) -> Listing {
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
        let program = Program::new(language, &Listing::new(language, &Deal::textbook(), 0, ring).text);
        for case in cases("classic-output") {
            assert_eq!(program.run(case["stdin"].as_str().unwrap()), case["stdout"], "{language:?} {ring}");
        }
        assert_eq!(program.run("4 8 5 6 3 5\n5 3 2 6 6 3\n"), "未分胜负\n");
    }
}

#[test]
fn the_lit_lines_and_the_memory_are_those_of_a_real_run() {
    use Line::*;
    let all = [
        Read, Advance, Test, Raise, Push, Flag, Keep, GrowKept, Pop, Lower, Unflag, Store, GrowStored, Until, Empty,
        Pass,
    ];
    for (deal, ring) in
        [(Deal::textbook(), false), (Deal::textbook(), true), (deal(&[13, 0, 13, 7], &[7, 12, 0]), true)]
    {
        let history = History::of(&deal, Rules::default(), TURN_LIMIT);
        let slots = if ring { Listing::ring_slots(&deal) } else { usize::MAX };
        for language in LANGUAGES {
            // Before each statement, the program reports its line and its variables.
            let listing = Listing::new(language, &deal, 0, ring);
            let mut source = lines(&listing);
            for place in all.map(|line| listing.place(line)).into_iter().rev() {
                let variables =
                    format!("{place}, p, head[0], tail[0], head[1], tail[1], top, book[3], queue[p][head[p]]");
                let report = match language {
                    Language::C => format!(r#"printf("@ %d %d %d %d %d %d %d %d %d\n", {variables});"#),
                    Language::Python => format!("print('@', {variables})"),
                };
                insert(&mut source, place, &report);
            }
            let output = Program::new(language, &source.join("\n")).run(&stdin(&deal));
            let mut reported = output.lines().filter(|line| line.starts_with('@'));

            let mut before = Memory::after(&history, 0);
            for step in (1..=history.turns()).flat_map(|turn| walk(&history, turn)) {
                let [a, b] =
                    before.queues.0.each_ref().map(|queue| format!("{} {}", queue.head % slots, queue.tail % slots));
                let queue = &before.queues[before.mover];
                let index = if ring { queue.index_in_ring(queue.head % slots, slots) } else { queue.head };
                let front = queue.get(index).map_or(0, |rank| rank.value());
                let (place, mover) = (listing.place(step.line), before.mover as u8);
                assert_eq!(
                    reported.next().unwrap(),
                    format!(
                        "@ {place} {mover} {a} {b} {} {} {front}",
                        before.top,
                        u8::from(before.book.has(Rank::new(3).unwrap()))
                    )
                );
                before = step.memory;
            }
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
            (listing.place(Line::Keep), listing.place(Line::Until) + usize::from(language == Language::Python));
        let lines = fix(Mistake::MatchLeft, rules, language).lines().count();
        insert(&mut source, first, fix(Mistake::MatchLeft, rules, language));
        source.drain(first + lines..=last + lines);
        let enqueue = match language {
            Language::C => {
                "#pragma GCC diagnostic ignored \"-Wunused-variable\"\n#define enqueue(p, x) (queue[p][tail[p]++] = (x))\n"
            }
            Language::Python => "def enqueue(p, x):\n    queue[p][tail[p]] = x\n    tail[p] += 1\n",
        };
        let program = Program::new(language, &(enqueue.to_owned() + &source.join("\n")));
        let deals = cases("classic-output")
            .into_iter()
            .map(|case| TypedDeal::parse(case["stdin"].as_str().unwrap()).unwrap().deal);
        let ended: Vec<_> =
            deals.filter_map(|deal| Some((Ending::if_over(&deal, rules.into(), 1000).ok()?, deal))).take(8).collect();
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
        let language = if path.extension().unwrap() == "c" { Language::C } else { Language::Python };
        let output = Program::new(language, &std::fs::read_to_string(&path).unwrap()).run(&stdin(&deal));
        // Each file is named for its mistakes.
        let expected = path.file_stem().unwrap().to_str().unwrap().replace('_', "-");
        assert_eq!(diagnose(&output, &deal, Rules::default()).1.join("-and-"), expected, "{output}");
        programs += 1;
    }
    assert_eq!(programs, 5);
}
