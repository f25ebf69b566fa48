use proptest::prelude::*;

use super::{STYLES, function, judge, judge_with};
use crate::exercise::{CodeLanguage, Exercise};
use crate::game::{Ending, Pile, Rules};
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::lesson::MAX_SOURCE;
use crate::lesson::write::calls::{Grain, Script};
use crate::lesson::write::games::games;
use crate::lesson::write::{Solutions, Step, VerdictKind};
use crate::notation::{Answer, InputForm};
use crate::testing::programs::Runnable;
use crate::testing::{cases, seeded};

#[test]
fn the_sample_functions_get_their_verdicts_and_lines() {
    for case in cases("functions") {
        let step = Step::all().find(|step| case["function"] == step.key()).unwrap();
        let verdict = judge(step, case["source"].as_str().unwrap());
        assert!(case["verdict"].as_array().unwrap().contains(&verdict.kind.key().into()), "{case}: {verdict:?}");
        assert!(case["line"].is_null() || case["line"] == verdict.line.unwrap(), "{case}: {verdict:?}");
    }
}

#[test]
fn every_right_style_passes_and_no_starter_does() {
    let ours = Step::all().map(|step| (step, step.ours()));
    for (step, text) in ours.chain(STYLES.iter().map(|&(step, text)| (step, text.into()))) {
        let verdict = judge(step, &text);
        assert_eq!(verdict.kind, VerdictKind::Right, "{text}: {:?}", verdict.sentences);
        assert!(verdict.frames.iter().any(|frame| frame.line.is_some()), "{text}");
        assert_ne!(judge(step, &step.starter()).kind, VerdictKind::Right);
    }
}

#[test]
fn each_near_miss_of_a_tray_fails_in_the_place_of_any_line() {
    for step in Step::all() {
        let ours = step.ours();
        let lines: Vec<&str> = ours.lines().map(str::trim).collect();
        let misses: Vec<&str> = step.tray().iter().copied().filter(|code| !lines.contains(code)).collect();
        assert!((1..=2).contains(&misses.len()), "{step:?}");
        for (miss, index) in itertools::iproduct!(misses, 0..lines.len()).filter(|&(_, index)| !lines[index].is_empty())
        {
            let text = [&lines[..index], &[miss], &lines[index + 1..]].concat().join("\n");
            assert_ne!(judge(step, &text).kind, VerdictKind::Right, "{text}");
        }
    }
}

#[test]
fn the_games_are_in_order_use_every_rank_and_fill_the_table() {
    let scripts: Vec<Script> = games(Step::Play).into_iter().map(|deal| Script::new(deal, Grain::Turns)).collect();
    assert!(scripts.is_sorted_by_key(|script| script.history.turns()));
    assert!(scripts.iter().flat_map(|script| &script.calls).any(|call| call.after[Pile::Table].len() == 14));
}

#[test]
fn a_function_is_tried_even_if_their_play_never_calls_it() {
    let play = Step::Play.ours().replace("push(&s, card);", "s.data[++s.top] = card;");
    let passed = Solutions::default().with(Step::Play, Some(play));
    assert_eq!(judge_with(Step::Push, &function(Step::Push, ""), &passed).kind, VerdictKind::Wrong);
}

#[test]
fn a_ring_is_right_even_if_their_play_moves_head_by_itself() {
    for (first, needs_our_play) in [("card = q->data[q->head++];", true), ("card = dequeue(q);", false)] {
        let passed =
            Solutions::default().with(Step::Play, Some(Step::Play.ours().replace("card = dequeue(q);", first)));
        let verdict = judge_with(Step::Ring, &Step::Ring.ours(), &passed);
        assert_eq!((verdict.kind, verdict.needs_our_play), (VerdictKind::Right, needs_our_play));
    }
}

#[test]
fn the_whole_program_builds_and_plays_the_ladder() {
    for last in [Step::Play, Step::Ring] {
        // With the spaces of a paste from a web page.
        let pasted = |step: Step| {
            STYLES.iter().rfind(|style| style.0 == step).map(|style| style.1.replace("  ", "\u{a0}\u{3000}"))
        };
        let solutions = Solutions(enum_map::EnumMap::from_fn(pasted));
        assert_eq!(judge_with(last, &pasted(last).unwrap(), &solutions).kind, VerdictKind::Right);
        let program = Runnable::new(CodeLanguage::C, &solutions.source(last, Lang::Zh));
        for rung in Exercise::default().ladder() {
            let Ok(ending) = Ending::if_over(&rung.deal, Rules::default(), 100_000) else { continue };
            let answer = Answer::Classic.print(&rung.deal, Rules::default(), &ending);
            assert_eq!(program.run(&InputForm::Lines.write(&rung.deal)), answer);
        }
    }
}

#[test]
fn no_text_overflows_the_stack_of_a_worker() {
    let openings = ["(", "{", "!", "- ", "x=", "x?x:", "1+", "book[", "if(x)", "pop(", "1||1&&1*(", "do ", "x,"];
    let texts = openings.map(|opening| function(Step::Push, &(opening.repeat(MAX_SOURCE / opening.len() - 40) + "x;")));
    let deep_recursion = function(Step::Pop, &format!("{} return {}pop(st);", "if(1)".repeat(17), "!".repeat(18)));
    let judge_all = move || {
        assert!(texts.iter().all(|text| judge(Step::Push, text).kind == VerdictKind::Unreadable));
        assert_eq!(judge(Step::Pop, &deep_recursion).kind, VerdictKind::Stopped);
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(judge_all).unwrap().join().unwrap();
}

const PIECES: &str = "q - > . * & ( ) [ ] { } ; , = ++ 0 -1 99999 2147483647 s book int if else while do for return break \n /* // 牌 ` SIZE NULL play pop";

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_damaged_text_gets_a_verdict_about_its_own_lines(
        (step, text) in prop::sample::select(STYLES),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, prop::sample::select(PIECES.split(' ').collect::<Vec<_>>())), 1..3),
    ) {
        let mut symbols: Vec<char> = text.chars().collect();
        for (place, removed, added) in edits {
            let start = place.index(symbols.len());
            symbols.splice(start..symbols.len().min(start + removed), added.chars());
        }
        let text = String::from_iter(symbols);
        let verdict = judge(step, &text);
        let mut lines = verdict.frames.iter().filter_map(|frame| frame.line).chain(verdict.line);
        prop_assert!(lines.all(|line| (1..=text.split('\n').count()).contains(&line)));
        prop_assert!(verdict.sentences.iter().all(|sentence| sentence.matches('`').count() % 2 == 0));
    }
}
