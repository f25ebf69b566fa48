use proptest::prelude::*;

use super::*;
use crate::keyed::Keyed;
use crate::testing::seeded;
use crate::ui::state::stored;

fn at(step: Step) -> Write {
    Write { step, ..Write::default() }
}

fn answer(write: &Write) -> WriteAction {
    let question = write.submission(Lang::En).unwrap();
    WriteAction::Judged(Answered { answer: Ok(Rc::new(question.judge())), question: Rc::new(question) })
}

fn run(write: &mut Write, step: Step, text: &str) {
    for action in [WriteAction::Open(step), WriteAction::Edit(text.into()), WriteAction::Run] {
        write.apply(action);
    }
    write.apply(answer(write));
}

fn tap(write: &mut Write, code: &str) {
    write.apply(WriteAction::Insert(write.step.tray().iter().find(|line| **line == code).unwrap()));
}

#[test]
fn the_tray_alone_writes_each_function_as_the_listing_has_it() {
    for step in Step::all().filter(|&step| step != Step::Ring) {
        let mut write = at(step);
        for line in step.ours().lines().filter(|line| line.starts_with(' ')) {
            tap(&mut write, line.trim());
        }
        assert_eq!(write.text(), step.ours());
    }
    let mut write = at(Step::Ring);
    for (line, code) in [(3, "q->tail = (q->tail + 1) % SIZE;"), (8, "q->head = (q->head + 1) % SIZE;")] {
        write.apply(WriteAction::Tap(line));
        write.apply(WriteAction::RemoveLine);
        tap(&mut write, code);
    }
    assert_eq!(write.text(), Step::Ring.ours());
}

#[test]
fn a_verdict_on_an_older_text_is_dropped() {
    let mut write = at(Step::Push);
    write.apply(WriteAction::Edit(Step::Push.ours()));
    write.apply(WriteAction::Run);
    let late = answer(&write);
    write.apply(WriteAction::RemoveLine);
    write.apply(WriteAction::Run);
    write.apply(late);
    assert!(write.replay().is_none() && write.works[Step::Push].state() == RungState::Untried);
}

#[test]
fn work_in_another_tab_ends_a_verdict_only_if_the_verdict_rests_on_it() {
    let typed = Work { text: Some("int".into()), ..Work::default() };
    let passed = Work { passed: Some(Step::Pop.ours()), ..Work::default() };
    for (step, work, stays) in [(Step::Pop, &typed, true), (Step::Pop, &passed, false), (Step::Push, &typed, false)] {
        let mut write = at(Step::Push);
        tap(&mut write, Step::Push.tray()[0]);
        write.apply(WriteAction::Run);
        write.apply(answer(&write));
        write.apply(WriteAction::Recall(step, work.clone()));
        assert_eq!((write.replay().is_some(), write.can_undo_tap()), (stays, step != Step::Push));
    }
}

#[test]
fn a_play_that_leaned_on_another_function_leaves_the_program_when_that_changes() {
    let mut write = Write::default();
    let leaning = Step::Play.ours().replace("book[card] = 1;", "");
    run(&mut write, Step::Push, "void push(Stack *st, int x) { st->data[++st->top] = x; book[x] = 1; }");
    run(&mut write, Step::Play, &leaning);
    assert_eq!(write.works[Step::Play].state(), RungState::Passed);
    run(&mut write, Step::Push, &Step::Push.ours());
    assert_eq!(write.works[Step::Play], Work { text: Some(leaning), passed: None, has_failed: false });
}

#[test]
fn stored_work_keeps_its_form() {
    let work = Work { text: Some("a".into()), passed: Some("b".into()), has_failed: true };
    assert_eq!(stored::decode("1:01016101016201"), Some(work));
    assert_eq!(stored::decode("1:05"), Some(Step::Ring));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_taps_lose_a_signature_or_put_a_line_outside_the_function(
        step in prop::sample::select(Step::all().collect::<Vec<_>>()),
        taps in prop::collection::vec((0..3, 0..20usize), 0..40),
    ) {
        let mut write = at(step);
        let frame = |text: String| text.lines().filter(|line| !line.is_empty() && !line.starts_with(' ')).map(String::from).collect::<Vec<_>>();
        let before = frame(write.text());
        for (kind, number) in taps {
            write.apply(match kind {
                0 => WriteAction::Tap(number + 1),
                1 => WriteAction::RemoveLine,
                _ => WriteAction::Insert(step.tray()[number % step.tray().len()]),
            });
        }
        prop_assert_eq!(frame(write.text()), before);
        let is_enclosed = write.text().ends_with("\n}") && !write.text().contains("\n}\n ");
        prop_assert!(is_enclosed);
        while write.can_undo_tap() {
            write.apply(WriteAction::UndoTap);
        }
        prop_assert_eq!(write.text(), step.starter());
    }
}
