use enum_map::EnumMap;

use super::*;
use crate::exercise::{Exercise, Skill};
use crate::game::{BATCH_LIMIT, Deal, History, Rules};
use crate::grading::tests::diagnosis::mark;
use crate::notation::Answer;
use crate::testing::deal;

/// B takes 3 4 1 3 at turn 6, and wins with 9 3 4 1 3 over a table of 5 2 9 8 7 6 4.
fn one_capture() -> (Deal, History) {
    let deal = deal(&[5, 3, 4, 9, 7, 4], &[2, 1, 3, 8, 6, 9]);
    let history = History::of(&deal, Rules::default(), BATCH_LIMIT);
    (deal, history)
}

fn facts(text: &str) -> String {
    let (deal, history) = one_capture();
    of_result(&mark(text, &deal, Rules::default()), &history, Faces::Numbers, Lang::En).join("\n")
}

#[test]
fn a_wrong_result_is_told_as_facts() {
    for (winner, hand, table, fact) in [
        ("B", "9 4 1 3", "5 2 9 8 7 6 4", "at turn 6, B plays 3 and should enqueue *3 4 1 3*"),
        ("B", "9 4 1 3", "5 2 9 8 7 6 4", "hand and table together: *3*"),
        ("B", "9 3 3 4 1 3", "5 2 9 8 7 6 4", "more often than it was dealt: *3*"),
        ("B", "9 0 4 1 3", "5 2 9 8 7 6 4", "Never dealt at all: *0*"),
        ("B", "0 0 0 0 3", "5 2 9 8 7 6 4", "Never dealt at all: *0*"),
        ("B", "9 3 1 4 3", "5 2 9 8 7 6 4", "*4 1* came in the opposite order"),
        ("B", "9 3 4 1", "5 2 3 9 8 7 6 4", "*3* should be in the winner’s hand"),
        ("B", "9 3 4 1 3 2", "5 9 8 7 6 4", "*2* should be on the table"),
        ("B", "9 3 4 1 3", "2 9 8 7 6 4", "only the printed *table*"),
        ("B", "9 3 4 1 3", "2 9 8 7 6 4", "too few at the *start* of the table"),
        ("B", "9 3 4 1 3", "5 2 9 8 7 6", "*one turn before that*"),
        ("A", "9 3 4 1 3", "5 2 9 8 7 6 4", "it is *B’s*"),
        ("A", "3 4 1 3", "5 2 9 8 7 6 4 9", "A holds them and wins"),
    ] {
        let found = facts(&format!("{winner}胜利\n{winner}的手牌：{hand}\n桌上的牌：{table}\n"));
        assert!(found.contains(fact), "{fact} in {found}");
    }
}

#[test]
fn what_was_not_printed_is_not_spoken_of() {
    let found = facts("B胜利\nB的手牌：9 4 1 3\n");
    assert!(!found.is_empty() && !found.contains("table"), "{found}");
}

#[test]
fn a_wrong_turn_is_held_against_what_it_should_do() {
    let mut theirs = EnumMap::default();
    theirs[Pile::Table] = Some(vec![5, 2, 3]);
    theirs[Pile::B] = Some(vec![8, 6, 9, 3, 4, 1]);
    assert_eq!(
        of_turn(6, &theirs, &one_capture().1, Faces::Numbers, Lang::Zh),
        "这一手 B 应该打出 3，再把 *3 4 1 3* 依次入队，但桌面多了 *3*；B 的手牌少了 *3*。"
    );
}

#[test]
fn runs_are_compared_only_if_some_pass_and_some_fail() {
    let rules = Rules::default();
    let rungs = Exercise::default().ladder();
    let together = |passed: &[Skill], failed: &[Skill]| {
        let climbed = rungs.iter().filter(|rung| passed.contains(&rung.skill) || failed.contains(&rung.skill));
        let runs = climbed.map(|rung| {
            let right = Answer::Classic.print(&rung.deal, rules, &History::of(&rung.deal, rules, BATCH_LIMIT).ending);
            mark(if failed.contains(&rung.skill) { "" } else { &right }, &rung.deal, rules)
        });
        of_runs(&runs.collect_vec().iter().collect_vec(), rules, Lang::En).join("\n")
    };
    assert_eq!(together(&[], &[Skill::ARun]), "");
    assert!(together(&[Skill::BRun], &[Skill::ARun]).contains("*A captures*"));
    let halves = together(&[Skill::BRun, Skill::ARun, Skill::APair], &[Skill::BPair]);
    assert!(halves.contains("*B captures*") && !halves.contains("*A captures*"), "{halves}");
    assert!(!together(&[Skill::BRun, Skill::ARun], &[Skill::FullTable]).contains("halves"));
    assert!(together(&[Skill::BRun], &[Skill::Long]).contains("152 slots"));
    assert!(together(&[Skill::BRankAgain], &[Skill::FullTable]).contains("nine cards"));
    assert!(together(&[Skill::BPair], &[Skill::BRankAgain, Skill::ARankAgain]).contains("`book[]`"));
}
